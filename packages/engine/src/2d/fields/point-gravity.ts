import {
  type Input,
  type Vector,
  checkNumber,
  checkObject,
  invalidValue,
  readPosition,
  unknownName,
} from "@saddle/core";
import type { ForceField } from "./force-field.js";

/** The settings of a `pointGravity` field. */
export interface PointGravityOptions {
  /** G × the attracting mass: the acceleration at a distance of 1, m³/s². A negative one repels. */
  readonly strength: number;
  /** m. Default [0, 0]. */
  readonly center?: Vector;
  /** Within this the pull falls linearly to 0, as inside a uniform planet, m. Default 0. */
  readonly radius?: number;
}

const OPTIONS = ["strength", "center", "radius"];

/** A pull towards a fixed point that falls with the square of the distance. Each body's `gravityScale` multiplies it. */
export function pointGravity(options: Input<PointGravityOptions>): ForceField {
  checkObject(options, "options");
  for (const key of Object.keys(options)) if (!OPTIONS.includes(key)) throw unknownName("option", key, OPTIONS);
  const { strength, center = [0, 0], radius = 0 } = options;
  checkNumber(strength, "strength");
  if (!(Number.isFinite(radius) && radius >= 0)) throw invalidValue("radius", "a finite number, 0 or more", radius);
  const { 0: centerX, 1: centerY } = readPosition(center, "center");
  return (body, force) => {
    const x = centerX - body.x;
    const y = centerY - body.y;
    const distance = Math.max(radius, Math.sqrt(x * x + y * y));
    if (distance === 0) return;
    const pull = (strength * body.mass * body.gravityScale) / (distance * distance * distance);
    force.x = pull * x;
    force.y = pull * y;
  };
}
