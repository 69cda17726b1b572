// Each type of joint in the plane, as a recipe over the primitives. Adding one touches no solver.
import {
  type BodyPair,
  type JointDefinition,
  Measure,
  type MotorJoint,
  type MouseJoint,
  type SlidingAnchor,
  type Spring,
  type Vector,
  type WeldJoint,
} from "@saddle/core";
import {
  type Context,
  type Coordinate,
  type Primitive,
  type Recipe,
  drive,
  drives,
  hold,
  measured,
  servoTo,
  springTo,
} from "../primitives.js";
import { distanceJoint, gearJoint, pulleyJoint, ropeJoint, tendonJoint } from "../recipes.js";

const ORIGIN: Vector = [0, 0];
const X_AXIS: Vector = [1, 0];
const Y_AXIS: Vector = [0, 1];

/** m/s². A mouse joint's default strength, 100 g. */
const MOUSE_ACCELERATION = 981;

function angleOf(joint: BodyPair & { referenceAngle?: number }): Coordinate {
  return measured(joint, Measure.Angle, undefined, joint.referenceAngle);
}

function pin(joint: BodyPair): Primitive {
  return hold(measured(joint, Measure.Point));
}

function softPin(joint: WeldJoint): Primitive[] {
  const { linearSpring } = joint;
  if (!linearSpring) return [pin(joint)];
  return [X_AXIS, Y_AXIS].flatMap((axis) => springTo(measured(joint, Measure.Axis, axis), linearSpring, 0));
}

function travelOf(joint: SlidingAnchor): Coordinate {
  return measured(joint, Measure.Axis, joint.localAxis);
}

function pointOnLine(joint: SlidingAnchor): Primitive {
  const axis = joint.localAxis ?? X_AXIS;
  return hold(measured(joint, Measure.Axis, [-axis[1], axis[0]]));
}

/** Takes a joint in its local form, with entities for its references. */
export function recipeFor(joint: JointDefinition, context: Context): Recipe {
  switch (joint.type) {
    case "revolute":
      return [angleOf(joint), ...drives(angleOf(joint), joint, 0, context), ...(joint.loose ? [] : [pin(joint)])];
    case "prismatic":
      return [
        travelOf(joint),
        ...drives(travelOf(joint), joint, 0, context),
        ...(joint.loose ? [] : [pointOnLine(joint), hold(angleOf(joint))]),
      ];
    case "weld":
      return [
        angleOf(joint),
        ...(joint.spring ? springTo(angleOf(joint), joint.spring, 0) : [hold(angleOf(joint))]),
        ...softPin(joint),
      ];
    case "wheel": {
      const { spring, limits, motor } = joint;
      const suspension =
        spring || limits ? drives(travelOf(joint), { spring, limits }, 0, context) : [hold(travelOf(joint))];
      return [travelOf(joint), ...drives(angleOf(joint), { motor }, 0, context), ...suspension, pointOnLine(joint)];
    }
    case "motor":
      return [angleOf(joint), ...motorJoint(joint, context)];
    case "mouse":
      return mouseJoint(joint, context);
    case "distance":
      return distanceJoint(joint, context);
    case "rope":
      return ropeJoint(joint);
    case "pulley":
      return pulleyJoint(joint);
    case "gear":
      return gearJoint(joint, context);
    case "tendon":
      return tendonJoint(joint, context);
  }
}

function motorJoint(joint: MotorJoint, context: Context): Primitive[] {
  const aim = (
    coordinate: Coordinate,
    target: number | undefined,
    speed: number,
    bound: number | undefined,
    spring: Spring | undefined,
  ): Primitive[] =>
    target === undefined && !spring
      ? [drive(coordinate, speed, bound)]
      : servoTo(coordinate, { ...spring, target: target ?? spring?.rest ?? 0 }, bound, context);
  const { offset, velocity = ORIGIN, maxForce } = joint;
  return [
    ...aim(angleOf(joint), joint.angle, joint.angularVelocity ?? 0, joint.maxTorque, joint.spring),
    ...sharingBound(
      [X_AXIS, Y_AXIS].flatMap((axis, i) =>
        aim(measured(joint, Measure.Axis, axis), offset?.[i], velocity[i], maxForce, joint.linearSpring),
      ),
    ),
  ];
}

function mouseJoint(joint: MouseJoint, context: Context): Recipe {
  const pair = { bodyB: joint.bodyB, localAnchorA: joint.target, localAnchorB: joint.localAnchorB };
  const distance = measured(pair, Measure.Distance);
  const mass = context.massOf(distance);
  const omega = 2 * Math.PI * (joint.frequency ?? 5);
  const spring = { stiffness: mass * omega * omega, damping: 2 * mass * omega * (joint.dampingRatio ?? 0.7) };
  const maxForce = joint.maxForce ?? MOUSE_ACCELERATION * context.meter * mass;
  return [
    distance,
    ...sharingBound(
      [X_AXIS, Y_AXIS].flatMap((axis) => springTo(measured(pair, Measure.Axis, axis), spring, 0, maxForce)),
    ),
  ];
}

/** Makes the bound of two drives at right angles one on their resultant, so that it is the same in every direction. */
function sharingBound([first, second]: Primitive[]): Primitive[] {
  return first ? [{ ...first, rule: { ...first.rule, sharedBound: first.rule.maxForce } }, second] : [];
}
