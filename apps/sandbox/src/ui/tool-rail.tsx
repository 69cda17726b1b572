import { Ellipsis } from "lucide";
import type { VNode } from "preact";
import { toolCommand } from "../commands/edit.js";
import { tool, toolbox } from "../editor/tools.js";
import { CommandButton } from "./buttons.js";
import { Menu } from "./menu.js";

export function ToolRail(): VNode {
  const { groups, moreJoints } = toolbox.value;
  const extra = moreJoints.find((each) => each === tool.value);
  return (
    <div class="tool-rail card" role="toolbar" aria-label="Tools">
      {groups.map((group, index) => (
        <>
          {index > 0 && <hr />}
          {group.map((each) => (
            <CommandButton command={toolCommand(each)} labelled />
          ))}
        </>
      ))}
      <Menu
        label="More joints"
        caption={extra?.label.split(" ")[0] ?? "More"}
        icon={extra?.icon ?? Ellipsis}
        groups={[moreJoints.map(toolCommand)]}
        beside
      />
    </div>
  );
}
