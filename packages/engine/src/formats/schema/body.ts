import { MAX_CHAIN_VERTICES, MAX_POLYGON_VERTICES, MAX_SIZE } from "@saddle/collision";
import { BODY_TYPES, type BodyDefinition, type BodyProperties, type ShapeDefinition } from "@saddle/core";
import { MAX_COEFFICIENT, MAX_SHAPES } from "../../world/limits.js";
import { type Schema, byType, choice, list, object, oneOf } from "./parse.js";
import { between, coordinate, direction, flag, labels, nonNegative, positive, size, track, vector } from "./values.js";

const coefficient = between(0, MAX_COEFFICIENT);

/** JavaScript's bitwise operators give signed numbers, so `~LAYER` is taken as well. */
export const bits: Schema<number> = between(-(2 ** 31), 2 ** 32 - 1, "integer");

const material = {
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

export const shapeSchema: Schema<ShapeDefinition> = byType({
  box: [
    { width: size, height: size },
    { center: vector, angle: coordinate, ...material },
  ],
  circle: [{ radius: size }, { center: vector, ...material }],
  capsule: [{ a: vector, b: vector, radius: size }, material],
  polygon: [{ vertices: list(vector, 3, MAX_POLYGON_VERTICES) }, { radius: between(0, MAX_SIZE), ...material }],
  segment: [{ a: vector, b: vector }, material],
  chain: [{ vertices: list(vector, 2, MAX_CHAIN_VERTICES) }, { loop: flag, ...material }],
});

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
  inertia: positive,
  centerOfMass: vector,
  solver: oneOf(["dual", "primal"]),
  path: track(["time", "x", "y", "angle"]),
  ...labels,
};

const definition = {
  position: vector,
  angle: coordinate,
  velocity: vector,
  angularVelocity: coordinate,
  shapes: list(shapeSchema, 0, MAX_SHAPES),
  ...properties,
};

export const bodyPropertiesSchema: Schema<BodyProperties> = object({}, properties);
export const bodySchema: Schema<BodyDefinition> = object({}, definition);
export const bodyOnEntitySchema: Schema<BodyDefinition & { entity?: number }> = object(
  {},
  { ...definition, entity: between(1, 2 ** 31 - 1, "integer") },
);
