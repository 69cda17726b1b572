import type { VNode } from "preact";
import { commandGroups } from "../commands/groups.js";
import { toolbox } from "../editor/tools.js";
import { formatKeys } from "./buttons.js";
import { Modal } from "./modal.js";

/** What the keyboard does besides running commands. */
const OTHERS: Partial<Record<string, readonly (readonly [label: string, keys: string])[]>> = {
  Editing: [
    ["Copy", "Mod+C"],
    ["Cut", "Mod+X"],
    ["Paste", "Mod+V"],
    ["Nudge", "Arrows"],
  ],
  Running: [
    ["Drive turning motors", "← →"],
    ["Drive sliding motors", "↓ ↑"],
  ],
};

export function Shortcuts(): VNode {
  const all = commandGroups();
  const others: typeof OTHERS = { ...OTHERS, Pointer: toolbox.value.pointing };
  const groups = [...Object.keys(all), "Pointer"].map((group) => {
    const commands = (all[group] ?? []).flatMap(({ label, keys }) => (keys?.length ? [[label, keys[0]]] : []));
    return (
      <div>
        <h3>{group}</h3>
        {[...commands, ...(others[group] ?? [])].map(([label, keys]) => (
          <p>
            {label} <kbd>{formatKeys(keys)}</kbd>
          </p>
        ))}
      </div>
    );
  });
  return (
    <Modal label="Keyboard shortcuts" heading={<h2>Keyboard shortcuts</h2>}>
      <div class="shortcuts">{groups}</div>
    </Modal>
  );
}
