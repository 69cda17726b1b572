// What two shapes are made of where they touch.
import { COMBINE_RULES, getLocalPoint, getShape } from "@saddle/engine";
import type { CombineRule, Physics, ShapeDescription, Vector } from "@saddle/engine";
import { distanceToSegment, edgesOf } from "../../geometry.js";
import { least } from "../../lists.js";

const COMBINE: Record<CombineRule, (a: number, b: number) => number> = {
  "geometric-mean": (a, b) => Math.sqrt(a * b),
  average: (a, b) => (a + b) / 2,
  min: Math.min,
  multiply: (a, b) => a * b,
  max: Math.max,
};

/** The shape, and for a chain with the material of its link that is nearest to a point in the world. */
export function surfaceAt(physics: Physics, id: number, point: Vector): ShapeDescription {
  const shape = getShape(physics, id);
  if (shape.type !== "chain" || !shape.materials) return shape;
  const local = getLocalPoint(physics, physics.components.Shape.body[id], point);
  const links = edgesOf(shape.vertices, shape.loop);
  const nearest = least([...links.keys()], (link) => distanceToSegment(local, ...links[link]));
  return { ...shape, ...shape.materials[nearest ?? 0] };
}

export function frictionBetween(a: ShapeDescription, b: ShapeDescription): number {
  const stated = COMBINE_RULES.findLast((rule) => rule === a.frictionCombine || rule === b.frictionCombine);
  return COMBINE[stated ?? "geometric-mean"](a.friction, b.friction);
}
