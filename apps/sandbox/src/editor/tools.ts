import { computed, signal } from "@preact/signals";
import { Hand } from "lucide";
import { PerDimension } from "../dimension.js";
import { dimensions, planeScene, selection } from "../document/store.js";
import { editsVertices, handlesOf } from "./handles.js";
import { MAIN_JOINT_TOOLS, MORE_JOINT_TOOLS } from "./joint-tools.js";
import { knifeTool } from "./knife-tool.js";
import { freehand, polygon, terrain } from "./outline-tools.js";
import { plank } from "./plank-tool.js";
import { selectTool } from "./select-tool.js";
import { box, capsule, circle, segment } from "./shape-tools.js";
import type { AnyTool, Tool } from "./tool.js";

export const panTool: Tool = {
  label: "Pan",
  icon: Hand,
  key: "H",
  hint: "Drag to pan. Scroll or pinch to zoom.",
  start: () => undefined,
};

const SOLID_TOOLS = [box, plank, circle, capsule, polygon, freehand];
const TOOL_GROUPS = [[selectTool, panTool, knifeTool], [...SOLID_TOOLS, terrain, segment], MAIN_JOINT_TOOLS];
const PLANE_TOOLS = [...TOOL_GROUPS.flat(), ...MORE_JOINT_TOOLS];

export interface Toolbox {
  /** Those that have a button of their own. The first is `selectTool`. */
  readonly groups: readonly (readonly AnyTool[])[];
  readonly moreJoints: readonly AnyTool[];
  /** Those that make bodies of the chosen material. */
  readonly solids: readonly AnyTool[];
  /** What to do next with a tool, in a line. */
  hintFor(tool: AnyTool): string;
  /** What the pointer does besides, for the list of shortcuts. */
  readonly pointing: readonly (readonly [label: string, keys: string])[];
}

function planeHint(chosen: AnyTool): string {
  if (chosen !== selectTool) return chosen.hint;
  if (editsVertices.value) return "Drag a vertex, or a midpoint to add one. Double-click one to remove it.";
  const handles = selection.value.bodies.length === 0 ? handlesOf(planeScene.value, selection.value, 1) : [];
  if (handles.some(({ kind }) => kind.endsWith("limit")))
    return "Drag a pink handle to set a limit. Double-click it to remove the limit.";
  const isBare = planeScene.value.bodies.length <= 1;
  return isBare ? "Pick a shape and drag to draw it. Then press Play." : selectTool.hint;
}

export const toolboxes = new PerDimension<Toolbox>({
  groups: TOOL_GROUPS,
  moreJoints: MORE_JOINT_TOOLS,
  solids: SOLID_TOOLS,
  hintFor: planeHint,
  pointing: [
    ["Add to the selection", "Shift+click"],
    ["Select what is beneath", "Click again"],
    ["Resize in proportion", "Shift+drag"],
    ["Take a body without its group or wheels", "Mod+drag"],
    ["Edit vertices", "Double click"],
    ["Context menu", "Right click"],
    ["Reverse snapping", "Alt+drag"],
    ["Pan", "Right drag"],
    ["Zoom", "Scroll, pinch"],
    ["Hold or throw, while playing", "Drag"],
  ],
});

export const toolbox = computed(() => toolboxes.in(dimensions.value));
export const tools = computed(() => [...toolbox.value.groups.flat(), ...toolbox.value.moreJoints]);

/** The one that was picked last. Undo may since have brought back a scene of the other dimension. */
export const tool = signal<AnyTool>(selectTool);
export const activeTool = computed(() => (tools.value.includes(tool.value) ? tool.value : selectTool));
export const planeTool = computed(() => PLANE_TOOLS.find((each) => each === tool.value) ?? selectTool);
