// The editing commands of 3D scenes alone.
import { scaled, type Vector } from "@saddle/core/3d";
import * as icons from "lucide";
import { AXES, UP, isAlong } from "../../document/3d/geometry.js";
import { axisOf, withAxis } from "../../document/3d/joint-geometry.js";
import { dropped } from "../../document/3d/resting.js";
import { transformWithLoads, translation } from "../../document/3d/transform.js";
import { replaceJoint } from "../../document/edits.js";
import { commit, selection, spaceScene } from "../../document/store.js";
import { stepOfView } from "../../editor/3d/arranger.js";
import { gizmoHold } from "../../editor/3d/gizmo.js";
import { hold } from "../../editor/3d/moving.js";
import { gizmoMode, jointEnd, type GizmoMode } from "../../editor/3d/state.js";
import { commitEdit } from "../../editor/results.js";
import { selectTool } from "../../editor/select-tool.js";
import { hasSelection } from "../../editor/selection-actions.js";
import { activeTool, tool } from "../../editor/tools.js";
import { notify } from "../../notices.js";
import { building, selectedBodies, type Command } from "../command.js";
import type { OwnCommands } from "../edit.js";

const gizmoCommand = (label: string, icon: icons.IconNode, key: string, mode: GizmoMode): Command => ({
  label,
  icon,
  keys: [key],
  run: () => ([tool.value, gizmoMode.value] = [selectTool, mode]),
  enabled: () => building() && hold(spaceScene.value, selection.value, mode, jointEnd.value) !== undefined,
  active: () => gizmoHold.value?.mode === mode,
});

const GIZMO = [
  gizmoCommand("Move", icons.Move3d, "W", "translate"),
  gizmoCommand("Turn", icons.Rotate3d, "E", "rotate"),
  gizmoCommand("Scale", icons.Scale3d, "R", "scale"),
];

function drop(): void {
  const edited = dropped(spaceScene.value, selection.value);
  if (edited.scene !== spaceScene.value) commitEdit(edited);
  else notify(edited.remarks?.[0] ?? "That is at rest already.");
}

const DROP: Command = {
  label: "Drop",
  icon: icons.ArrowDownToLine,
  keys: ["D"],
  run: drop,
  enabled: () => selectedBodies() > 0,
};

const lift = (label: string, key: string, squares: number): Command => ({
  label,
  keys: [key],
  run() {
    const offset = scaled(UP, squares * stepOfView());
    commit(transformWithLoads(spaceScene.value, selection.value, translation(offset)), { kind: "nudge" });
  },
  enabled: () => building() && hasSelection(),
});

/** The one selected joint, if it has an axis. */
function jointWithAxis(): { index: number; axis: Vector } | undefined {
  const { bodies, joints } = selection.value;
  const joint =
    building() && bodies.length === 0 && joints.length === 1 ? spaceScene.value.joints?.[joints[0]] : undefined;
  const axis = joint && axisOf(spaceScene.value, joint);
  return axis && { index: joints[0], axis };
}

const ALIGN = ["x", "y", "z"].map((letter, axis): Command => ({
  label: `Axis ${letter}`,
  run() {
    const [scene, [index]] = [spaceScene.value, selection.value.joints];
    if (scene.joints) commit(replaceJoint(scene, index, withAxis(scene, scene.joints[index], AXES[axis])));
  },
  enabled: () => jointWithAxis() !== undefined,
  active: () => isAlong(jointWithAxis()?.axis ?? [0, 0, 0], AXES[axis]),
}));

/** Beside the hint of another tool they would be in the way. */
const whileSelecting = (command: Command): Command => ({
  ...command,
  enabled: () => activeTool.value === selectTool && (command.enabled?.() ?? true),
});

export const SPACE_COMMANDS: OwnCommands = {
  arranging: [{ ...DROP, label: "Drop to rest" }],
  editing: [...GIZMO, lift("Raise", "PageUp", 1), lift("Lower", "PageDown", -1)],
  atHand: [...GIZMO, DROP, ...ALIGN].map(whileSelecting),
};
