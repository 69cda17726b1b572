import type { BodyType, ShapeDefinition } from "@saddle/core/3d";
import { bodyColor, shaded } from "../colors.js";

/** Lighter than in the plane, so that shadows show on it. */
const SCENERY_COLOR = 0x566179;

/**
 * The colour that a body gets by default, as 0xRRGGBB: blue if its first shape is a fluid, grey if static, green if
 * kinematic, and otherwise by its first shape, redder the denser it is.
 * `seed` varies the shade, which tells neighbours apart.
 */
export function defaultColor(body: { type?: BodyType; shapes?: readonly ShapeDefinition[] }, seed: number): number {
  return bodyColor(body, seed) ?? shaded(SCENERY_COLOR, seed);
}
