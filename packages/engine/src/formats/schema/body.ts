import { type AnyBody, type AnyShape, BODY_TYPES, COMBINE_RULES } from "@saddle/core/shared";
import { MAX_COEFFICIENT, MAX_MASS, MAX_RESTITUTION, MAX_SHAPES } from "../../world/limits.js";
import { type Keys, type Schema, choice, list, object, oneOf } from "./parse.js";
import { between, coordinate, flag, labels, nonNegative, positive, size } from "./values.js";

const coefficient = between(0, MAX_COEFFICIENT);

/** JavaScript's bitwise operators give signed numbers, so `~LAYER` is taken as well. */
export const bits: Schema<number> = between(-(2 ** 31), 2 ** 32 - 1, "integer");

/** The keys that a chain's link, or a contact, can have of its own. */
export const surfaceKeys = {
  friction: coefficient,
  restitution: between(0, MAX_RESTITUTION),
  surfaceSpeed: coordinate,
} satisfies Keys;

/** The keys that every shape takes. `conveyor` has the one for the motion of its surface. */
export function materialKeys(vector: Schema, direction: Schema, conveyor: Keys): Keys {
  return {
    density: nonNegative,
    friction: surfaceKeys.friction,
    staticFriction: coefficient,
    restitution: surfaceKeys.restitution,
    rollingResistance: coefficient,
    ...conveyor,
    slip: coefficient,
    frictionCombine: oneOf(COMBINE_RULES),
    restitutionCombine: oneOf(COMBINE_RULES),
    hitThreshold: nonNegative,
    fluid: object(
      { density: between(1 / MAX_MASS, MAX_MASS) },
      { damping: coefficient, drag: coefficient, velocity: vector },
    ),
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

/** `motion` are the keys for a body's pose and velocity, `fixedAxes` those for its locks, and the last those for its mass and path. */
export function bodySchemas(
  shape: Schema<AnyShape>,
  motion: Keys,
  fixedAxes: Keys,
  { inertia, centerOfMass, path }: Keys,
): BodySchemas {
  const properties = {
    type: oneOf(BODY_TYPES),
    enabled: flag,
    bullet: flag,
    fixedRotation: flag,
    ...fixedAxes,
    canSleep: flag,
    asleep: flag,
    sleepSpeed: size,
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
