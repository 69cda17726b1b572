// Bodies and shapes as `getBody` and `getShape` give them. A default that follows from other keys is left out, so that a
// copy with those changed is still sound.
import type { BodyDefinition, Geometry, ShapeDefinition } from "@saddle/core/3d";
import { BODY_DEFAULTS, SHAPE_DEFAULTS, type WithKeys } from "../objects/defaults.js";

const LOCKS = { fixedZ: false, fixedRotationX: false, fixedRotationY: false, fixedRotationZ: false };

/** A shape's definition with its constant defaults filled in. */
export type ShapeDescription = WithKeys<
  ShapeDefinition,
  keyof typeof SHAPE_DEFAULTS | "surfaceVelocity" | "slip" | "center" | "rotation" | "radius"
>;

/** A body's definition with its constant defaults filled in. `Body` has its mass and inertia. */
export interface BodyDescription extends WithKeys<
  BodyDefinition,
  keyof typeof BODY_DEFAULTS | keyof typeof LOCKS | "drag" | "position" | "rotation" | "velocity" | "angularVelocity"
> {
  shapes: readonly ShapeDescription[];
}

function geometryDefaults({ type }: Geometry): object {
  if (type === "box") return { center: [0, 0, 0], rotation: [0, 0, 0, 1], radius: 0 };
  return type === "sphere" ? { center: [0, 0, 0] } : type === "hull" ? { radius: 0 } : {};
}

/** The geometry's defaults are inherited, so that a program that copies all but the keys that it gave has just a material. */
export function withShapeDefaults(shape: ShapeDefinition): ShapeDescription {
  const sensor = Boolean(shape.sensor || shape.fluid);
  const described = {
    type: shape.type,
    ...SHAPE_DEFAULTS,
    surfaceVelocity: [0, 0, 0],
    slip: 0,
    ...(shape as object),
    sensor,
  };
  return Object.setPrototypeOf(described, geometryDefaults(shape)) as ShapeDescription;
}

export function withBodyDefaults(body: BodyDefinition): BodyDescription {
  return {
    ...BODY_DEFAULTS,
    ...LOCKS,
    drag: 0,
    ...body,
    shapes: body.shapes?.map(withShapeDefaults),
  } as BodyDescription;
}
