import * as icons from "lucide";
import { NOTHING } from "../document/edits.js";
import { select } from "../document/store.js";
import { cancelGesture } from "../editor/gesture.js";
import { editsVertices, vertexSelection } from "../editor/handles.js";
import { selectTool } from "../editor/select-tool.js";
import { activeTool, tool } from "../editor/tools.js";
import { inspect, inspected } from "../run/reading/inspected.js";
import { runsModel, setMode, simulation } from "../run/sessions.js";
import { mode } from "../state.js";
import { building, type Command } from "./command.js";

/** Backs out of one thing at a time. */
function escape(): void {
  if (cancelGesture() || simulation.value?.playhead.unpose()) return;
  if (inspected.value) inspect(undefined);
  else if (!building()) setMode("build");
  else if (editsVertices.value) vertexSelection.value = undefined;
  else if (activeTool.value !== selectTool) tool.value = selectTool;
  else select(NOTHING);
}

export const ESCAPE: Command = { label: "Cancel, or go back", keys: ["Escape"], run: escape };

const modeCommand = (label: string, icon: icons.IconNode, key: string, target: typeof mode.value): Command => ({
  label,
  icon,
  keys: [key],
  run: () => setMode(target),
  active: () => (runsModel.value ? "run" : mode.value) === target,
});

export const MODES = {
  build: modeCommand("Build", icons.PencilRuler, "1", "build"),
  run: modeCommand("Run", icons.Play, "2", "run"),
  compare: modeCommand("Compare", icons.Columns2, "3", "compare"),
};
