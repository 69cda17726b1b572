import {
  cross,
  minus,
  plus,
  scaled,
  turnAbout,
  type BodyDefinition,
  type Point,
  type Scene,
  type Vector,
} from "@saddle/core/3d";
import { Vector3 } from "three";
import { AXES, UP, boundsOfBodies, byAxis, centerOf, mainAxisOf, sizeOf } from "../../document/3d/geometry.js";
import { merge } from "../../document/3d/merge.js";
import { rotation, transformWithLoads, translation } from "../../document/3d/transform.js";
import type { Selection } from "../../document/selection.js";
import { roundTo } from "../../geometry.js";
import { workbench } from "../../stage/3d/workbench.js";
import { gridStep } from "../../stage/camera.js";
import type { Arranger } from "../arranger.js";

/** m. The grid's spacing where there is no picture to go by. */
const BLIND_STEP = 0.25;

export function stepOfView(): number {
  const bench = workbench.value;
  return bench ? gridStep(1 / bench.pixelAt(bench.target)) : BLIND_STEP;
}

/** Of the world's level axes, the direction that is most nearly to the right in the picture. */
function rightOfView(): Vector {
  const camera = workbench.value?.camera;
  const right = camera ? new Vector3(1, 0, 0).applyQuaternion(camera.quaternion).toArray() : AXES[0];
  const axis = mainAxisOf(right);
  return scaled(AXES[axis], Math.sign(right[axis]));
}

export const SPACE_ARRANGER: Arranger = {
  middleOf: (bodies: readonly BodyDefinition[]) => centerOf(boundsOfBodies(bodies)),
  moved: (scene: Scene, selection: Selection, offset: Point) =>
    transformWithLoads(scene, selection, translation(offset)),
  turned: (scene: Scene, selection: Selection, pivot: Point, angle: number, axis: number) =>
    transformWithLoads(scene, selection, rotation(pivot, turnAbout(AXES[axis], angle))),
  merged: merge,
  // Up is away from the camera.
  offsetOfNudge: (x, y) => scaled(plus(scaled(rightOfView(), x), cross(UP, rightOfView()), y), stepOfView()),
  // Clear of the original, since bodies that overlap would fly apart.
  offsetOfCopy(bodies: readonly BodyDefinition[]) {
    const [right, step] = [rightOfView(), stepOfView()];
    return scaled(right, step * (Math.round(sizeOf(boundsOfBodies(bodies))[mainAxisOf(right)] / step) + 1));
  },
  // They stand on a point that is given, and otherwise keep their height.
  offsetOfPaste(bodies: readonly BodyDefinition[], at?: Point) {
    const bounds = boundsOfBodies(bodies);
    const offset = minus(at ?? workbench.value?.target.toArray() ?? centerOf(bounds), centerOf(bounds));
    return byAxis((axis) => (axis !== 1 ? roundTo(offset[axis], stepOfView()) : at ? at[1] - bounds.min[1] : 0));
  },
};
