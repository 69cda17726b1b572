// Bodies and shapes as `getBody` and `getShape` give them. A default that follows from other keys is left out, so that a
// copy with those changed is still sound.
import type { BodyDefinition, Geometry, ShapeDefinition } from "@saddle/core";
import { BODY_DEFAULTS, SHAPE_DEFAULTS, type WithKeys } from "../objects/defaults.js";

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
  const sensor = Boolean(shape.sensor || shape.fluid);
  const described = { type: shape.type, ...SHAPE_DEFAULTS, surfaceSpeed: 0, slip: 0, ...(shape as object), sensor };
  // The outline's defaults are inherited, so that a program that copies all but the keys that it gave has just a material.
  return Object.setPrototypeOf(described, geometryDefaults(shape)) as ShapeDescription;
}

export function withBodyDefaults(body: BodyDefinition): BodyDescription {
  return { ...BODY_DEFAULTS, drag: 0, ...body, shapes: body.shapes?.map(withShapeDefaults) } as BodyDescription;
}
