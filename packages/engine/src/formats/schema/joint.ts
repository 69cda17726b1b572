import type { JointDefinition } from "@saddle/core";
import { MAX_TENDON_TERMS } from "../../world/limits.js";
import { type Schema, byType, checked, list, object } from "./parse.js";
import {
  animated,
  between,
  coordinate,
  direction,
  flag,
  labels,
  nonNegative,
  positive,
  range,
  vector,
} from "./values.js";

const reference = checked(
  (value) => typeof value === "string" || (Number.isInteger(value) && (value as number) >= 0),
  "a name, or an index or entity id",
  { type: ["string", "integer"], minimum: 0 },
);

const length = between(0, 1e12);
const spring = object({ stiffness: nonNegative }, { damping: nonNegative, rest: coordinate });
const forceLimit = { maxForce: nonNegative };
const torqueLimit = { maxTorque: nonNegative };

function drives(limit: Record<string, Schema>): Record<string, Schema> {
  return {
    limits: range,
    motor: object({}, { speed: animated, ...limit }),
    servo: object({ target: animated }, { stiffness: nonNegative, damping: nonNegative, ...limit }),
    spring,
    friction: nonNegative,
    armature: nonNegative,
  };
}

const breakable = { breakForce: nonNegative, breakTorque: nonNegative, ...labels };
const bodyB = { bodyB: reference };
const pair = { collideConnected: flag, localAnchorA: vector, localAnchorB: vector, ...breakable };
const sharedAnchor = { bodyA: reference, anchor: vector, referenceAngle: coordinate, ...pair };
const slidingAnchor = { axis: direction, localAxis: direction, ...sharedAnchor };
const twoAnchors = { anchorA: vector, anchorB: vector, length, ...pair };
const aims = { offset: vector, velocity: vector, angle: coordinate, angularVelocity: coordinate };
const pull = { target: vector, frequency: between(1e-6, 1e6), dampingRatio: between(0, 1e6), ...forceLimit };
const terms = list(object({ joint: reference, coefficient: coordinate }), 1, MAX_TENDON_TERMS);

export const jointSchema: Schema<JointDefinition> = byType({
  revolute: [bodyB, { ...sharedAnchor, ...drives(torqueLimit), loose: flag }],
  prismatic: [bodyB, { ...slidingAnchor, ...drives(forceLimit), loose: flag }],
  distance: [bodyB, { bodyA: reference, ...twoAnchors, ...drives(forceLimit), loose: flag }],
  weld: [bodyB, { ...sharedAnchor, spring }],
  wheel: [bodyB, { ...slidingAnchor, spring, limits: range, motor: drives(torqueLimit).motor }],
  rope: [bodyB, { bodyA: reference, ...twoAnchors }],
  motor: [bodyB, { ...sharedAnchor, ...aims, ...forceLimit, ...torqueLimit }],
  mouse: [bodyB, { anchor: vector, localAnchorB: vector, ...pull, ...breakable }],
  gear: [
    { jointA: reference, jointB: reference },
    { ratio: coordinate, length: coordinate, ...breakable },
  ],
  pulley: [
    { bodyA: reference, ...bodyB, groundAnchorA: vector, groundAnchorB: vector },
    { ratio: positive, ...twoAnchors },
  ],
  tendon: [{ terms }, { length: coordinate, ...drives(forceLimit), ...breakable }],
});
