// The 3D parts of the document, the inspector and the editor.
import { SPACE_COMMANDS } from "../commands/3d/edit.js";
import { ownCommands } from "../commands/edit.js";
import { SPACE_MEASURES } from "../document/3d/measures.js";
import { measures } from "../document/measures.js";
import { SPACE_ARRANGER } from "../editor/3d/arranger.js";
import { attachEditor } from "../editor/3d/attach.js";
import { SPACE_TOOLBOX } from "../editor/3d/toolbox.js";
import { arrangers } from "../editor/arranger.js";
import { toolboxes } from "../editor/tools.js";
import { SPACE_TABLES } from "../inspector/3d/tables.js";
import { fieldTables } from "../inspector/tables.js";

measures.provide(SPACE_MEASURES);
fieldTables.provide(SPACE_TABLES);
arrangers.provide(SPACE_ARRANGER);
toolboxes.provide(SPACE_TOOLBOX);
ownCommands.provide(SPACE_COMMANDS);
attachEditor();
