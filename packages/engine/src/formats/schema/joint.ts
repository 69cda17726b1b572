import { MAX_TENDON_TERMS } from "../../world/limits.js";
import { type Keys, type Schema, type Variant, checked, list, object } from "./parse.js";
import { animated, between, coordinate, flag, labels, nonNegative, positive, range } from "./values.js";

export const reference = checked(
  (value) => typeof value === "string" || (Number.isInteger(value) && (value as number) >= 0),
  "a name, or an index or entity id",
  { type: ["string", "integer"], minimum: 0 },
);

const length = between(0, 1e12);
export const spring = object({ stiffness: nonNegative }, { damping: nonNegative, rest: coordinate });
export const linearSpring = object({ stiffness: nonNegative }, { damping: nonNegative });
export const forceLimit = { maxForce: nonNegative };
export const torqueLimit = { maxTorque: nonNegative };

export function driveKeys(limit: Keys): Keys {
  return {
    limits: range,
    motor: object({}, { speed: animated, ...limit }),
    servo: object({ target: animated }, { stiffness: nonNegative, damping: nonNegative, ...limit }),
    spring,
    friction: nonNegative,
    armature: nonNegative,
  };
}

const breakable = {
  breakForce: nonNegative,
  breakTorque: nonNegative,
  overloadForce: nonNegative,
  overloadTorque: nonNegative,
  ...labels,
};
export const bodyB = { bodyB: reference };
const terms = list(object({ joint: reference, coefficient: coordinate }), 1, MAX_TENDON_TERMS);

/** The optional keys of every joint between two bodies, but for `bodyA`. */
export function pairKeys(vector: Schema): Keys {
  return { collideConnected: flag, localAnchorA: vector, localAnchorB: vector, ...breakable };
}

/** The joints whose keys are the same in every space. */
export function commonJoints(
  vector: Schema,
): Record<"distance" | "rope" | "mouse" | "gear" | "pulley" | "tendon", Variant> {
  const twoAnchors = { anchorA: vector, anchorB: vector, length, ...pairKeys(vector) };
  const pull = { target: vector, frequency: between(1e-6, 1e6), dampingRatio: between(0, 1e6), ...forceLimit };
  return {
    distance: [bodyB, { bodyA: reference, ...twoAnchors, ...driveKeys(forceLimit), loose: flag }],
    rope: [bodyB, { bodyA: reference, ...twoAnchors }],
    mouse: [bodyB, { anchor: vector, localAnchorB: vector, ...pull, ...breakable }],
    gear: [
      { jointA: reference, jointB: reference },
      { ratio: coordinate, length: coordinate, ...breakable },
    ],
    pulley: [
      { bodyA: reference, ...bodyB, groundAnchorA: vector, groundAnchorB: vector },
      { ratio: positive, ...twoAnchors },
    ],
    tendon: [{ terms }, { length: coordinate, ...driveKeys(forceLimit), ...breakable }],
  };
}
