import type { BodyType, ShapeDefinition } from "@saddle/core/3d";
import { INK, bodyColor, mixColors, shadeOf, shaded } from "../colors.js";

/** Lighter than in the plane, so that shadows show on it. */
const SCENERY_COLOR = 0x566179;
/** Everyday solids have a density of hundreds or thousands, and keep most of their shape's colour. */
const LIGHT_DECADES = 2;
/** No edges are drawn in space, so the darker bodies are darkened by up to this share, to part those that touch. */
const DARKENING = 0.22;

/**
 * The colour that a body gets by default, as 0xRRGGBB: blue if its first shape is a fluid, grey if static, green if
 * kinematic, and otherwise by its first shape, redder the denser it is.
 * `seed` varies the shade, which tells neighbours apart.
 */
export function defaultColor(body: { type?: BodyType; shapes?: readonly ShapeDefinition[] }, seed: number): number {
  const color = bodyColor(body, seed, LIGHT_DECADES);
  if (color === undefined) return shaded(SCENERY_COLOR, seed);
  return body.type === "kinematic" || body.shapes?.[0].fluid
    ? color
    : mixColors(color, INK, DARKENING * (1 - shadeOf(seed)));
}
