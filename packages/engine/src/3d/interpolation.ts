import { EntityKind, Phase, type Physics, checkObject, slotOf } from "@saddle/core/3d";
import { interpolationLag } from "../world/state.js";
import { spatialOf } from "./state.js";

/** Of a body's origin, m, and its rotation as a unit quaternion. */
export interface Pose {
  x: number;
  y: number;
  z: number;
  qx: number;
  qy: number;
  qz: number;
  qw: number;
}

/** Where to draw a body after `advance`: between its last two poses. After `step` it is the body's pose. */
export function getInterpolatedPose(physics: Physics, body: number, out: Pose = {} as Pose): Pose {
  const state = spatialOf(physics, Phase.InCallback);
  slotOf(state, body, EntityKind.Body);
  checkObject(out, "out");
  // A view asks for every body in every frame, so this makes no arrays.
  const { x, y, z, qx, qy, qz, qw } = state.bodies.component;
  out.x = x[body];
  out.y = y[body];
  out.z = z[body];
  out.qx = qx[body];
  out.qy = qy[body];
  out.qz = qz[body];
  out.qw = qw[body];
  if (state.previousPoses.has(body)) blend(out, state.previousPoses.columns, body, interpolationLag(state));
  return out;
}

/** Takes a pose a share of the way back. A step's turn is small enough for a straight line to stand for the arc. */
function blend(pose: Pose, before: readonly Float64Array[], body: number, share: number): void {
  pose.x += share * (before[0][body] - pose.x);
  pose.y += share * (before[1][body] - pose.y);
  pose.z += share * (before[2][body] - pose.z);
  const alignment =
    before[3][body] * pose.qx + before[4][body] * pose.qy + before[5][body] * pose.qz + before[6][body] * pose.qw;
  const length = Math.sqrt(1 - 2 * share * (1 - share) * (1 - Math.abs(alignment)));
  const own = (1 - share) / length;
  const other = (alignment < 0 ? -share : share) / length;
  pose.qx = own * pose.qx + other * before[3][body];
  pose.qy = own * pose.qy + other * before[4][body];
  pose.qz = own * pose.qz + other * before[5][body];
  pose.qw = own * pose.qw + other * before[6][body];
}
