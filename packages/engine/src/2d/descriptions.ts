// Bodies and shapes as `getBody` and `getShape` give them. A default that follows from other keys is left out, so that a
// copy with those changed is still sound.
import type { BodyDefinition, Geometry, ShapeDefinition } from "@saddle/core";
import { DEFAULT_DENSITY, DEFAULT_FRICTION } from "../objects/body-plan.js";

/** A definition in which those of some keys that it can have are always there. */
type WithKeys<Definition, Keys> = Definition extends unknown
  ? Definition & Required<Pick<Definition, Keys & keyof Definition>>
  : never;

/** A shape's definition with its constant defaults filled in. */
export type ShapeDescription = WithKeys<
  ShapeDefinition,
  | "density"
  | "friction"
  | "restitution"
  | "rollingResistance"
  | "surfaceSpeed"
  | "slip"
  | "oneWay"
  | "sensor"
  | "group"
  | "category"
  | "mask"
  | "center"
  | "angle"
  | "radius"
  | "loop"
>;

/** A body's definition with its constant defaults filled in. `Body` has its mass and inertia. */
export interface BodyDescription extends WithKeys<
  BodyDefinition,
  | "type"
  | "enabled"
  | "bullet"
  | "fixedRotation"
  | "fixedX"
  | "fixedY"
  | "canSleep"
  | "gravityScale"
  | "linearDamping"
  | "angularDamping"
  | "drag"
  | "position"
  | "angle"
  | "velocity"
  | "angularVelocity"
> {
  shapes: readonly ShapeDescription[];
}

function geometryDefaults({ type }: Geometry): object {
  if (type === "box") return { center: [0, 0], angle: 0 };
  if (type === "circle") return { center: [0, 0] };
  return type === "polygon" ? { radius: 0 } : type === "chain" ? { loop: false } : {};
}

export function withShapeDefaults(shape: ShapeDefinition): ShapeDescription {
  const material = {
    density: DEFAULT_DENSITY,
    friction: DEFAULT_FRICTION,
    restitution: 0,
    rollingResistance: 0,
    surfaceSpeed: 0,
    slip: 0,
  };
  const filters = { oneWay: false, group: 0, category: 1, mask: 2 ** 32 - 1 };
  const sensor = Boolean(shape.sensor || shape.fluid);
  const described = { type: shape.type, ...material, ...filters, ...(shape as object), sensor };
  // The outline's defaults are inherited, so that a program that copies all but the keys that it gave has just a material.
  return Object.setPrototypeOf(described, geometryDefaults(shape)) as ShapeDescription;
}

export function withBodyDefaults(body: BodyDefinition): BodyDescription {
  const switches = { enabled: true, bullet: false, fixedRotation: false, fixedX: false, fixedY: false, canSleep: true };
  const forces = { gravityScale: 1, linearDamping: 0, angularDamping: 0, drag: 0 };
  return {
    type: "dynamic",
    ...switches,
    ...forces,
    ...body,
    shapes: body.shapes?.map(withShapeDefaults),
  } as BodyDescription;
}
