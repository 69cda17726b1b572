import type { Breakable, Drives, ForceLimit, JointDefinition, Motor, Servo, Spring, TorqueLimit } from "@saddle/core";
import { asBuilt, asPlaced, springRest } from "./defaults.js";
import {
  range,
  angle,
  animated,
  group,
  json,
  number,
  pair,
  rare,
  toggle,
  without,
  type Field,
  type Fields,
  type FieldsOf,
} from "./field.js";
import { LABEL_FIELDS } from "./fields.js";
import { toOtherBody, toWorldForm } from "./placing.js";

const inWorld = (label: string, unit?: string): Field => ({
  ...pair(label, unit, "auto"),
  computed: asPlaced,
  prepare: toWorldForm,
});
const inBody = (label: string, unit?: string): Field => rare({ ...pair(label, unit, "auto"), computed: asBuilt });
const body = (label: string, fallback?: string): Field => ({ kind: "body", label, fallback, prepare: toOtherBody });

const MAX_FORCE: FieldsOf<ForceLimit> = { maxForce: number("Max force", "N", "no limit") };
const MAX_TORQUE: FieldsOf<TorqueLimit> = { maxTorque: number("Max torque", "N m", "no limit") };

const TURNING = {
  position: "°",
  speed: "rad/s",
  effort: "N m",
  stiffness: "N m/rad",
  damping: "N m s/rad",
  inertia: "kg m²",
};
const SLIDING = { position: "m", speed: "m/s", effort: "N", stiffness: "N/m", damping: "N s/m", inertia: "kg" };

function drives(units: typeof SLIDING, limit: Fields): FieldsOf<Drives<unknown>> {
  const gains = {
    stiffness: number("Stiffness", units.stiffness, "rigid"),
    damping: number("Damping", units.damping, 0),
  };
  const motor: FieldsOf<Motor> = { speed: animated("Speed", units.speed, "0, or keyframes") };
  const servo: FieldsOf<Servo> = { target: animated("Target", units.position, "or keyframes"), ...gains };
  const spring: FieldsOf<Spring> = {
    ...gains,
    rest: { ...number("Rest at", units.position, "as built"), computed: springRest },
  };
  return {
    motor: group("Motor", { speed: 0 }, { ...motor, ...limit }),
    spring: group("Spring", { stiffness: 100, damping: 1 }, spring),
    servo: group("Servo", { target: 0 }, { ...servo, ...limit }),
    limits: range("Limits", units.position),
    friction: rare(number("Dry friction", units.effort, 0)),
    armature: rare(number("Armature", units.inertia, 0)),
  };
}

const BREAKABLE: FieldsOf<Breakable> = {
  ...LABEL_FIELDS,
  breakForce: rare(number("Breaks at", "N", "never")),
  breakTorque: rare(number("Breaks at torque", "N m", "never")),
  overloadForce: rare(number("Overloaded at", "N", "never")),
  overloadTorque: rare(number("Overl. at torque", "N m", "never")),
};
const bodyB = body("Body B");
const localAnchorB = inBody("Anchor in B", "m");
const anchor = inWorld("Anchor", "m");
const PAIR = {
  ...BREAKABLE,
  bodyA: body("Body A", "the world"),
  bodyB,
  collideConnected: rare(toggle("Bodies collide")),
  localAnchorA: inBody("Anchor in A", "m"),
  localAnchorB,
} as const;
const SHARED = { ...PAIR, anchor, referenceAngle: rare({ ...angle("Zero angle", "as built"), computed: asBuilt }) };
const AXIS = {
  ...SHARED,
  axis: inWorld("Axis"),
  localAxis: inBody("Axis in A"),
};
const length = { ...number("Length", "m", "as built"), computed: asBuilt };
const loose = rare(toggle("Loose"));
const ratio = number("Ratio", undefined, 1);
const SEPARATE = { ...PAIR, anchorA: inWorld("Anchor A", "m"), anchorB: inWorld("Anchor B", "m"), length };
export const turning = drives(TURNING, MAX_TORQUE);
const sliding = drives(SLIDING, MAX_FORCE);
const linearSpring = {
  ...sliding.spring,
  label: "Linear spring",
  fields: without(sliding.spring.fields ?? {}, "rest"),
};

export const JOINT_FIELDS: { readonly [Joint in JointDefinition as Joint["type"]]: FieldsOf<Omit<Joint, "type">> } = {
  revolute: { ...SHARED, ...turning, loose },
  prismatic: { ...AXIS, ...sliding, loose },
  distance: { ...SEPARATE, ...sliding, loose },
  weld: { ...SHARED, spring: turning.spring, linearSpring },
  wheel: { ...AXIS, motor: turning.motor, spring: sliding.spring, limits: sliding.limits },
  rope: SEPARATE,
  motor: {
    ...SHARED,
    offset: pair("Offset", "m", "none"),
    velocity: pair("Velocity", "m/s"),
    angle: angle("Angle", "none"),
    angularVelocity: number("Spin", "rad/s", 0),
    ...MAX_FORCE,
    ...MAX_TORQUE,
    spring: turning.spring,
    linearSpring,
  },
  mouse: {
    ...BREAKABLE,
    bodyB,
    anchor,
    localAnchorB,
    target: { ...pair("Target", "m", "anchor"), computed: asPlaced },
    maxForce: number("Max force", "N", "100 × weight"),
    frequency: number("Frequency", "Hz", 5),
    dampingRatio: number("Damping ratio", undefined, 0.7),
  },
  gear: {
    ...BREAKABLE,
    jointA: { kind: "joint", label: "Joint A" },
    jointB: { kind: "joint", label: "Joint B" },
    ratio,
    length: number("Constant", undefined, "as built"),
  },
  pulley: {
    ...SEPARATE,
    bodyA: body("Body A"),
    groundAnchorA: pair("Pulley A", "m"),
    groundAnchorB: pair("Pulley B", "m"),
    ratio,
  },
  tendon: {
    ...BREAKABLE,
    terms: json("Terms", '[{"joint": 0, "coefficient": 1}]'),
    length: number("Held at", undefined, "free"),
    ...sliding,
  },
};

/** What differs in a gear or tendon whose coordinate is an angle. */
export const ANGULAR_COUPLINGS: Partial<Record<string, Fields>> = {
  gear: { length: angle("Constant", "as built") },
  tendon: { length: angle("Held at", "free"), ...drives(TURNING, { maxForce: MAX_TORQUE.maxTorque }) },
};
