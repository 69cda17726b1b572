import type { BodyDefinition, BodyType, Scene, ShapeDefinition } from "@saddle/core";
import { annotationOf, paintOf } from "../annotations.js";
import { STATIC_COLOR, bodyColor } from "../colors.js";

/**
 * The colour that a body gets by default, as 0xRRGGBB: blue if its first shape is a fluid, grey if static, green if
 * kinematic, and otherwise by its first shape, redder the denser it is.
 * `seed` varies the shade, which tells neighbours apart.
 */
export function defaultColor(body: { type?: BodyType; shapes?: readonly ShapeDefinition[] }, seed: number): number {
  return bodyColor(body, seed) ?? STATIC_COLOR;
}

export const colorOf = (body: BodyDefinition, index: number): number => paintOf(body) ?? defaultColor(body, index);

export const fallsToPlusY = ({ gravity }: Scene): boolean => (gravity?.[1] ?? 0) > 0;

/** Gravity points down the screen, unless the scene says otherwise. `otherwise` is the answer for one that does not. */
export function isYDown(scene: Scene, otherwise: boolean = fallsToPlusY(scene)): boolean {
  const recorded = annotationOf(scene, "yAxis");
  return recorded === "down" || recorded === "up" ? recorded === "down" : otherwise;
}
