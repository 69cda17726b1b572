// Everything that has a keyboard shortcut. The keyboard and the list of shortcuts both go by this.
import { scene } from "../document/store.js";
import { tools } from "../editor/tools.js";
import { isOffered, type Command } from "./command.js";
import { ARRANGE, EDIT, RESHAPE, ownCommands, toolCommand } from "./edit.js";
import { FILE } from "./file.js";
import { ESCAPE, MODES } from "./modes.js";
import { RUN } from "./run.js";
import { VIEW } from "./view.js";

export function commandGroups(): Record<string, readonly Command[]> {
  const { arranging, editing } = ownCommands.of(scene.value);
  const groups: Record<string, readonly Command[]> = {
    Tools: tools.value.map(toolCommand),
    Editing: [...Object.values(EDIT), ...editing, ESCAPE],
    Shaping: [...arranging, ...Object.values(ARRANGE), ...Object.values(RESHAPE)],
    Running: [...Object.values(MODES), ...Object.values(RUN)],
    View: Object.values(VIEW),
    Files: Object.values(FILE),
  };
  return Object.fromEntries(Object.entries(groups).map(([name, commands]) => [name, commands.filter(isOffered)]));
}
