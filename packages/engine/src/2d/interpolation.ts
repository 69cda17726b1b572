import { Phase, type Physics, Use, checkObject, slotOf } from "@saddle/core";
import { type EngineState, engineOf } from "../world/state.js";

/** Of a body's origin: m, and rad. */
export interface Pose {
  x: number;
  y: number;
  angle: number;
}

/** The `Body` poses from before the last step of an `advance`, by entity id. */
export class PreviousPoses {
  x: Float64Array = new Float64Array();
  y: Float64Array = new Float64Array();
  angle: Float64Array = new Float64Array();
  private count: number = 0;

  record({ kernels }: EngineState): void {
    const columns = kernels.bodyColumns;
    this.count = columns.x.length;
    for (const name of ["x", "y", "angle"] as const) {
      if (this[name].length < this.count) this[name] = new Float64Array(columns.x.capacity);
      this[name].set(columns[name].items.subarray(0, this.count));
    }
  }

  has(body: number): boolean {
    return body < this.count && !Number.isNaN(this.x[body]);
  }

  /** For a body that is new or was teleported, which should not be seen to fly in. */
  forget(body: number): void {
    if (body < this.count) this.x[body] = NaN;
  }

  clear(): void {
    this.count = 0;
  }
}

/** Where to draw a body after `advance`: between its last two poses. After `step` it is the body's pose. */
export function getInterpolatedPose(physics: Physics, body: number, out: Pose = { x: 0, y: 0, angle: 0 }): Pose {
  const state = engineOf(physics, Phase.CallingBack);
  slotOf(state, body, Use.Body);
  checkObject(out, "out");
  const { x, y, angle } = state.bodies.component;
  const previous = state.previousPoses;
  out.x = x[body];
  out.y = y[body];
  out.angle = angle[body];
  if (!previous.has(body)) return out;
  const behind = Math.min(1, Math.max(0, 1 - state.kernels.world.timeOwed / state.settings.fixedStep));
  out.x += behind * (previous.x[body] - out.x);
  out.y += behind * (previous.y[body] - out.y);
  out.angle += behind * (previous.angle[body] - out.angle);
  return out;
}
