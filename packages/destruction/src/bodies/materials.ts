import { type Input, type ShapeDefinition, type ShapeProperties, SaddleError, checkObject } from "@saddle/core";
import { readShape } from "../checks.js";

const GEOMETRY_KEYS = new Set(["type", "width", "height", "center", "angle", "radius", "a", "b", "vertices", "holes"]);

/** All that is said of a solid shape but its outline. */
export function materialOf(shape: ShapeDefinition): ShapeProperties {
  return Object.fromEntries(Object.entries(shape).filter(([key]) => !GEOMETRY_KEYS.has(key)));
}

export function isSameMaterial(a: ShapeProperties, b: ShapeProperties): boolean {
  const keys = Object.keys({ ...a, ...b }) as (keyof ShapeProperties)[];
  return keys.every((key) => JSON.stringify(a[key]) === JSON.stringify(b[key]));
}

/** A checked copy of `base` with a material laid over it. */
export function readMaterial(material: Input<ShapeProperties>, base: ShapeProperties = {}): ShapeProperties {
  checkObject(material, "material");
  const given = Object.entries(material).filter(([, value]) => value !== undefined);
  for (const [key] of given)
    if (GEOMETRY_KEYS.has(key)) throw new SaddleError("invalid-value", "a material has no outline", `material.${key}`);
  const read = materialOf(readShape({ ...base, ...Object.fromEntries(given), type: "circle", radius: 1 }, "material"));
  if (read.sensor || read.fluid)
    throw new SaddleError("invalid-value", "ground cannot be a sensor or a fluid", "material");
  return read;
}
