import { EntityKind, Phase, type Physics, checkObject, slotOf } from "@saddle/core";
import { interpolationLag } from "../world/state.js";
import { planarOf } from "./state.js";

/** Of a body's origin: m, and rad. */
export interface Pose {
  x: number;
  y: number;
  angle: number;
}

/** Where to draw a body after `advance`: between its last two poses. After `step` it is the body's pose. */
export function getInterpolatedPose(physics: Physics, body: number, out: Pose = { x: 0, y: 0, angle: 0 }): Pose {
  const state = planarOf(physics, Phase.InCallback);
  slotOf(state, body, EntityKind.Body);
  checkObject(out, "out");
  const { x, y, angle } = state.bodies.component;
  const previous = state.previousPoses;
  out.x = x[body];
  out.y = y[body];
  out.angle = angle[body];
  if (!previous.has(body)) return out;
  const behind = interpolationLag(state);
  const { columns } = previous;
  out.x += behind * (columns[0][body] - out.x);
  out.y += behind * (columns[1][body] - out.y);
  out.angle += behind * (columns[2][body] - out.angle);
  return out;
}
