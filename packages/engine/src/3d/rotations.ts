import { type Rotation, type VectorLike, checkCoordinate, normalized, turnAbout } from "@saddle/core/3d";
import { parse } from "../formats/schema/parse.js";
import { direction } from "./values.js";

/**
 * The rotation by an angle in radians about an axis, with the same bits in every runtime. `Math.cos` and `Math.sin`
 * differ between browsers, and so do the quaternions that gl-matrix and three.js make from angles.
 */
export function axisAngle(axis: VectorLike, angle: number): Rotation {
  checkCoordinate(angle, "angle");
  return turnAbout(normalized(parse(direction, axis, "axis")), angle);
}
