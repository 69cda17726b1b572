import type { VNode } from "preact";
import { ownCommands } from "../commands/edit.js";
import { dimensions } from "../document/store.js";
import { addsToSelection, selectTool } from "../editor/select-tool.js";
import { drawnMaterial, drawsStatic } from "../editor/shape-tools.js";
import { activeTool, toolbox } from "../editor/tools.js";
import { MaterialSelect } from "../inspector/material-rows.js";
import { CommandButton } from "./buttons.js";
import { Toggle } from "./controls.js";

export function Hint(): VNode {
  const tool = activeTool.value;
  const buttons = ownCommands.in(dimensions.value).atHand.filter((command) => command.enabled?.());
  return (
    <div class="hint card">
      <span>{toolbox.value.hintFor(tool)}</span>
      {buttons.length > 0 && (
        <div class="options buttons">
          {buttons.map((command) => (
            <CommandButton key={command.label} command={command} labelled />
          ))}
        </div>
      )}
      {tool === selectTool && (
        <label class="touch-only">
          Add
          <Toggle
            label="Add to the selection"
            on={addsToSelection.value}
            onChange={(on) => (addsToSelection.value = on)}
          />
        </label>
      )}
      {toolbox.value.solids.includes(tool) && (
        <div class="options">
          <label>
            Static
            <Toggle label="Draw static bodies" on={drawsStatic.value} onChange={(on) => (drawsStatic.value = on)} />
          </label>
          <label title="Material">
            <MaterialSelect
              label="Material to draw with"
              value={drawnMaterial.value}
              onChange={(chosen) => (drawnMaterial.value = chosen)}
            />
          </label>
        </div>
      )}
    </div>
  );
}
