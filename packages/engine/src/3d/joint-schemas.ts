// What joints in space may hold. Keys are listed in an error, and saved, in the order in which they stand here.
import type { JointDefinition } from "@saddle/core/3d";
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
import { type Keys, type Schema, byType, object } from "../formats/schema/parse.js";
import { between, coordinate, flag, nonNegative, pair, range } from "../formats/schema/values.js";
import { MAX_CAMBER } from "./joint-plan.js";
import { direction, quaternion, vector } from "./values.js";

const common = commonJoints(vector);
const frames = { localFrameA: quaternion, localFrameB: quaternion };
const sharedAnchor = { bodyA: reference, anchor: vector, ...frames, ...pairKeys(vector) };
const sharedAxis = { axis: direction, localAxis: direction, ...sharedAnchor };
const winding = { turns: coordinate };
const hingeDrives = driveKeys(torqueLimit);

/** Like a linear spring, an angular one is the same in every direction and has no `rest`. */
const springs = { spring: linearSpring, linearSpring };

export const ballLimits: Keys = {
  swingLimit: between(0, Math.PI),
  twistLimits: pair(
    ([low, high]) => -Math.PI <= low && low <= high && high <= Math.PI,
    "two angles within ±π, [low, high], in that order",
  ),
};
const wheelKeys = {
  axle: direction,
  camber: between(-MAX_CAMBER, MAX_CAMBER),
  spring,
  limits: range,
  motor: hingeDrives.motor,
  steering: object({}, hingeDrives),
};
const aims = { offset: vector, velocity: vector, rotation: quaternion, angularVelocity: vector };

export const jointSchema: Schema<JointDefinition> = byType({
  ball: [bodyB, { ...sharedAxis, ...ballLimits, friction: nonNegative, spring: springs.spring }],
  revolute: [bodyB, { ...sharedAxis, ...hingeDrives, loose: flag, ...winding }],
  prismatic: [bodyB, { ...sharedAxis, ...driveKeys(forceLimit), loose: flag }],
  distance: common.distance,
  weld: [bodyB, { ...sharedAnchor, ...springs }],
  wheel: [bodyB, { ...sharedAxis, ...wheelKeys, ...winding }],
  rope: common.rope,
  motor: [bodyB, { ...sharedAnchor, ...aims, ...forceLimit, ...torqueLimit, ...springs }],
  mouse: common.mouse,
  gear: common.gear,
  pulley: common.pulley,
  tendon: common.tendon,
});
