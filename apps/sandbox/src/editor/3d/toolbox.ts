import { selection, spaceScene } from "../../document/store.js";
import { axisKeyOf } from "../../document/3d/joint-geometry.js";
import { selectTool } from "../select-tool.js";
import type { AnyTool } from "../tool.js";
import type { Toolbox } from "../tools.js";
import { swingOf } from "./moving.js";
import { firstClick, progress } from "./state.js";
import { MAIN_JOINT_TOOLS, MORE_JOINT_TOOLS, SOLID_TOOLS, SPACE_TOOLS } from "./tools.js";

function hintFor(tool: AnyTool): string {
  if (tool !== selectTool)
    return (firstClick.value && SPACE_TOOLS.find((each) => each === tool)?.secondHint) ?? tool.hint;
  if (progress.value) return progress.value;
  const [scene, { bodies, joints }] = [spaceScene.value, selection.value];
  if (bodies.length > 0)
    return swingOf(scene, bodies)
      ? "Drag it to pull it back. Its Material sets how hard it hits."
      : "Drag the selection, or a handle.";
  const joint = scene.joints?.[joints[0]];
  if (joint?.type === "revolute") return "The pink line is the axis. Drag the body to swing it.";
  if (joint) return axisKeyOf(joint) ? "The pink line is the joint's axis." : "Drag a handle to move the joint.";
  return scene.bodies.length <= 1
    ? "Pick a shape and click the ground. Drag to look around."
    : "Click a body to select it, or drag it. Drag the background to look around.";
}

export const SPACE_TOOLBOX: Toolbox = {
  groups: [[selectTool], SOLID_TOOLS, MAIN_JOINT_TOOLS],
  moreJoints: MORE_JOINT_TOOLS,
  solids: SOLID_TOOLS,
  hintFor,
  pointing: [
    ["Add to the selection", "Shift+click"],
    ["Select a region", "Shift+drag"],
    ["Select what is behind", "Click again"],
    ["Take a body without its group or wheels", "Mod+drag"],
    ["Context menu", "Right click"],
    ["Reverse snapping", "Alt"],
    ["Look around", "Drag"],
    ["Pan", "Right drag"],
    ["Zoom", "Scroll, pinch"],
    ["Hold or throw, while playing", "Drag"],
  ],
};
