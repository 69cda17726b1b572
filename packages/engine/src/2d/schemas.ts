// What definitions in the plane may hold. Keys are listed in an error, and saved, in the order in which they stand here.
import { MAX_CHAIN_VERTICES, MAX_POLYGON_VERTICES, MAX_SIZE } from "@saddle/collision";
import {
  BROAD_PHASE_NAMES,
  type JointDefinition,
  MAX_COORDINATE,
  type Point,
  type ShapeDefinition,
  asPair,
} from "@saddle/core";
import { nullable } from "valibot";
import { bodySchemas, materialKeys, surfaceKeys } from "../formats/schema/body.js";
import {
  bodyB,
  commonJoints,
  driveKeys,
  forceLimit,
  linearSpring,
  pairKeys,
  reference,
  spring,
  torqueLimit,
} from "../formats/schema/joint.js";
import { type Schema, byType, list, object, oneOf } from "../formats/schema/parse.js";
import { sceneSchemas } from "../formats/schema/scene.js";
import {
  PAIR,
  between,
  coordinate,
  flag,
  format,
  pair,
  positive,
  range,
  size,
  track,
} from "../formats/schema/values.js";
import type { Schemas } from "../objects/planner.js";

const NUMBER = { type: "number" };
const VECTOR = { anyOf: [PAIR, { type: "object", properties: { x: NUMBER, y: NUMBER }, required: ["x", "y"] }] };

export const vector: Schema<Point> = pair(
  () => true,
  `two finite numbers, [x, y], within ±${format(MAX_COORDINATE)}`,
  VECTOR,
  asPair,
);

export const direction: Schema<Point> = pair(
  ([x, y]) => x * x + y * y > 0,
  "a direction: two finite numbers, [x, y], not both 0",
  VECTOR,
  asPair,
);

const material = materialKeys(vector, direction, { surfaceSpeed: surfaceKeys.surfaceSpeed });
const chainKeys = {
  loop: flag,
  solid: oneOf(["inside", "outside", "both"]),
  materials: list(nullable(object({}, surfaceKeys)), 0, MAX_CHAIN_VERTICES),
};
const ring = list(vector, 3, MAX_POLYGON_VERTICES);

export const shapeSchema: Schema<ShapeDefinition> = byType({
  box: [
    { width: size, height: size },
    { center: vector, angle: coordinate, ...material },
  ],
  circle: [{ radius: size }, { center: vector, ...material }],
  capsule: [{ a: vector, b: vector, radius: size }, material],
  polygon: [
    { vertices: ring },
    { holes: list(ring, 0, MAX_POLYGON_VERTICES), radius: between(0, MAX_SIZE), ...material },
  ],
  segment: [{ a: vector, b: vector }, material],
  chain: [{ vertices: list(vector, 2, MAX_CHAIN_VERTICES) }, { ...chainKeys, ...material }],
});

const body = bodySchemas(
  shapeSchema,
  { position: vector, angle: coordinate, velocity: vector, angularVelocity: coordinate },
  { fixedX: flag, fixedY: flag },
  { inertia: positive, centerOfMass: vector, path: track(["time", "x", "y", "angle"]) },
);

const common = commonJoints(vector);
const sharedAnchor = { bodyA: reference, anchor: vector, referenceAngle: coordinate, ...pairKeys(vector) };
const slidingAnchor = { axis: direction, localAxis: direction, ...sharedAnchor };
const aims = { offset: vector, velocity: vector, angle: coordinate, angularVelocity: coordinate };

const joint: Schema<JointDefinition> = byType({
  revolute: [bodyB, { ...sharedAnchor, ...driveKeys(torqueLimit), loose: flag }],
  prismatic: [bodyB, { ...slidingAnchor, ...driveKeys(forceLimit), loose: flag }],
  distance: common.distance,
  weld: [bodyB, { ...sharedAnchor, spring, linearSpring }],
  wheel: [bodyB, { ...slidingAnchor, spring, limits: range, motor: driveKeys(torqueLimit).motor }],
  rope: common.rope,
  motor: [bodyB, { ...sharedAnchor, ...aims, ...forceLimit, ...torqueLimit, spring, linearSpring }],
  mouse: common.mouse,
  gear: common.gear,
  pulley: common.pulley,
  tendon: common.tendon,
});

const scene = sceneSchemas(vector, body.body, joint, BROAD_PHASE_NAMES);

export const schemas: Schemas = { ...body, joint, ...scene };
