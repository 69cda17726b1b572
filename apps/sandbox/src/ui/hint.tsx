import type { VNode } from "preact";
import { planeScene, selection } from "../document/store.js";
import { editsVertices, handlesOf } from "../editor/handles.js";
import { addsToSelection, selectTool } from "../editor/select-tool.js";
import { drawnMaterial, drawsStatic } from "../editor/shape-tools.js";
import { SOLID_TOOLS, tool } from "../editor/tools.js";
import { MaterialSelect } from "../inspector/material-rows.js";
import { Toggle } from "./controls.js";

function hintText(): string {
  if (tool.value !== selectTool) return tool.value.hint;
  if (editsVertices.value) return "Drag a vertex, or a midpoint to add one. Double-click one to remove it.";
  const handles = selection.value.bodies.length === 0 ? handlesOf(planeScene.value, selection.value, 1) : [];
  if (handles.some(({ kind }) => kind.endsWith("limit")))
    return "Drag a pink handle to set a limit. Double-click it to remove the limit.";
  const isBare = planeScene.value.bodies.length <= 1;
  return isBare ? "Pick a shape and drag to draw it. Then press Play." : selectTool.hint;
}

export function Hint(): VNode {
  return (
    <div class="hint card">
      <span>{hintText()}</span>
      {tool.value === selectTool && (
        <label class="touch-only">
          Add
          <Toggle
            label="Add to the selection"
            on={addsToSelection.value}
            onChange={(on) => (addsToSelection.value = on)}
          />
        </label>
      )}
      {SOLID_TOOLS.includes(tool.value) && (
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
