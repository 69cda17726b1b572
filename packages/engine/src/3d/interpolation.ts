import { EntityKind, Phase, type Physics, checkObject, slotOf } from "@saddle/core/3d";
import { quat, vec3, vec4 } from "gl-matrix";
import { interpolationLag } from "../world/state.js";
import { positionOf, rotationOf } from "./body-records.js";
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
  const [position, rotation] = [positionOf(state, body), rotationOf(state, body)];
  if (state.previousPoses.has(body)) {
    const behind = interpolationLag(state);
    const [x, y, z, qx, qy, qz, qw] = state.previousPoses.columns;
    const before = [qx[body], qy[body], qz[body], qw[body]];
    vec3.lerp(position, position, [x[body], y[body], z[body]], behind);
    // A step's turn is small enough for a straight line to stand for the arc.
    if (quat.dot(before, rotation) < 0) vec4.negate(before, before);
    quat.normalize(rotation, quat.lerp(rotation, rotation, before, behind));
  }
  [out.x, out.y, out.z] = position;
  [out.qx, out.qy, out.qz, out.qw] = rotation;
  return out;
}
