// Ready-made materials. Densities are relative to water's, which is the engine's default of 1.
import type { ShapeProperties } from "@saddle/core";
import type { AnyBody, AnyShape } from "../dimension.js";
import { annotated } from "./annotations.js";
import { isDynamic } from "./riders.js";

export interface Material {
  readonly name: string;
  /** Undefined is the colour that goes with the body's shape. */
  readonly color?: string;
  readonly properties: Pick<ShapeProperties, "density" | "friction" | "restitution"> & { fluid?: { density: number } };
}

export const MATERIALS: readonly Material[] = [
  { name: "default", properties: {} },
  { name: "wood", color: "#c8955a", properties: { density: 0.6, friction: 0.5, restitution: 0.2 } },
  { name: "steel", color: "#9fb0c6", properties: { density: 7.8, friction: 0.4, restitution: 0.1 } },
  { name: "stone", color: "#8d8a82", properties: { density: 2.6, friction: 0.8, restitution: 0 } },
  { name: "rubber", color: "#e2654f", properties: { density: 1.1, friction: 1.2, restitution: 0.8 } },
  { name: "ice", color: "#bfe8f7", properties: { density: 0.92, friction: 0.02, restitution: 0 } },
  { name: "foam", color: "#f3e9a6", properties: { density: 0.05, friction: 0.7, restitution: 0 } },
  { name: "water", properties: { fluid: { density: 1 } } },
];

/** What a material replaces. Static friction is among them because it may not be less than the friction. */
const REPLACED = ["density", "friction", "restitution", "staticFriction", "fluid"] as const;
type Replaced = (typeof REPLACED)[number];

export const hasInside = ({ type }: AnyShape): boolean => !["segment", "chain", "mesh", "heightfield"].includes(type);

/** A fluid makes the body static, since nothing would hold it up. */
export function madeOf<Body extends AnyBody>(body: Body, { color, properties }: Material): Body {
  const shapes = body.shapes?.map((shape) => {
    const plain = { ...shape };
    for (const key of REPLACED) Reflect.deleteProperty(plain, key);
    return properties.fluid && !hasInside(shape) ? shape : { ...plain, ...properties };
  });
  const anchored = properties.fluid && isDynamic(body) && { type: "static" as const };
  return annotated({ ...body, ...anchored, ...(shapes && { shapes }) }, "color", color);
}

/** The material that all of some bodies' shapes are made of. */
export function materialOf(bodies: readonly AnyBody[]): Material | undefined {
  const shapes = bodies.flatMap((body): readonly Partial<Record<Replaced, unknown>>[] => body.shapes ?? []);
  return MATERIALS.find(({ properties }: { properties: ShapeProperties }) =>
    shapes.every((shape) => REPLACED.every((key) => JSON.stringify(shape[key]) === JSON.stringify(properties[key]))),
  );
}
