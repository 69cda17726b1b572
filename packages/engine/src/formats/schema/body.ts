import { type AnyBody, type AnyShape, BODY_TYPES } from "@saddle/core/shared";
import { MAX_COEFFICIENT, MAX_SHAPES } from "../../world/limits.js";
import { type Keys, type Schema, choice, list, object, oneOf } from "./parse.js";
import { between, coordinate, flag, labels, nonNegative, positive } from "./values.js";

const coefficient = between(0, MAX_COEFFICIENT);

/** JavaScript's bitwise operators give signed numbers, so `~LAYER` is taken as well. */
export const bits: Schema<number> = between(-(2 ** 31), 2 ** 32 - 1, "integer");

/** The keys that every shape takes. */
export function materialKeys(direction: Schema): Keys {
  return {
    density: nonNegative,
    friction: coefficient,
    staticFriction: coefficient,
    restitution: between(0, 1),
    rollingResistance: coefficient,
    surfaceSpeed: coordinate,
    slip: coefficient,
    oneWay: choice((value) => (typeof value === "boolean" ? flag : direction), [flag, direction]),
    sensor: flag,
    group: between(-(2 ** 31), 2 ** 31 - 1, "integer"),
    category: bits,
    mask: bits,
    ...labels,
  };
}

export interface BodySchemas {
  readonly shape: Schema<AnyShape>;
  readonly bodyProperties: Schema<AnyBody>;
  readonly body: Schema<AnyBody>;
  readonly bodyOnEntity: Schema<AnyBody & { entity?: number }>;
}

/** `motion` are the keys for a body's pose and velocity. */
export function bodySchemas(
  shape: Schema<AnyShape>,
  motion: Keys,
  { inertia, centerOfMass, path }: Record<"inertia" | "centerOfMass" | "path", Schema>,
): BodySchemas {
  const properties = {
    type: oneOf(BODY_TYPES),
    enabled: flag,
    bullet: flag,
    fixedRotation: flag,
    canSleep: flag,
    gravityScale: coordinate,
    linearDamping: nonNegative,
    angularDamping: nonNegative,
    drag: nonNegative,
    mass: positive,
    inertia,
    centerOfMass,
    solver: oneOf(["dual", "primal"]),
    path,
    ...labels,
  };
  const definition = { ...motion, shapes: list(shape, 0, MAX_SHAPES), ...properties };
  return {
    shape,
    bodyProperties: object({}, properties),
    body: object({}, definition),
    bodyOnEntity: object({}, { ...definition, entity: between(1, 2 ** 31 - 1, "integer") }),
  };
}
