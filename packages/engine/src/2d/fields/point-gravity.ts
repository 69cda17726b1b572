import { type Input, type Vector, readPosition } from "@saddle/core";
import { type Attraction, pullOf } from "../../world/attraction.js";
import type { ForceField } from "./force-field.js";

/** The settings of a `pointGravity` field. */
export interface PointGravityOptions extends Attraction {
  /** m. Default [0, 0]. */
  readonly center?: Vector;
}

/** A pull towards a fixed point that falls with the square of the distance. Each body's `gravityScale` multiplies it. */
export function pointGravity(options: Input<PointGravityOptions>): ForceField {
  const pullAt = pullOf(options);
  const { center = [0, 0] } = options;
  const { 0: centerX, 1: centerY } = readPosition(center, "center");
  return (body, force) => {
    const x = centerX - body.x;
    const y = centerY - body.y;
    const pull = pullAt(body, x * x + y * y);
    force.x = pull * x;
    force.y = pull * y;
  };
}
