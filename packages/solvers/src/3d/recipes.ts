// Each type of joint in space, as a recipe over the primitives. Adding one touches no solver.
import {
  AngleKind,
  type BallJoint,
  type JointDefinition,
  Measure,
  type MotorJoint,
  NO_ROTATION,
  type Quaternion,
  type SharedAnchor,
  type Vector,
  type WeldJoint,
  type WheelJoint,
  composed,
  cosAndSin,
  rotated,
} from "@saddle/core/3d";
import {
  type Context,
  type Coordinate,
  type Primitive,
  type Recipe,
  aim,
  drive,
  drives,
  hold,
  measured,
  pin,
  scaled,
  sharingBound,
  springTo,
} from "../primitives.js";
import {
  distanceJoint,
  gearJoint,
  linearMotor,
  mouseJoint,
  pulleyJoint,
  ropeJoint,
  softPin,
  tendonJoint,
} from "../recipes.js";
import { AXES, X_AXIS, Y_AXIS, Z_AXIS, angleOf, rotationOf } from "./angles.js";

/** Makes a frame's y its x, and its x its y. */
const SWAP_XY: Quaternion = [Math.SQRT1_2, Math.SQRT1_2, 0, 0];

/** rad/s, on a chassis's inertia. An axle that does not steer is then about as stiff as a servo keeps one that does. */
const TOE_RATE = 100;
/** s. It is damped as a servo is. With much less, a car shimmies. */
const TOE_TIME = 0.05;

/** Takes a joint in its local form, with entities for its references. */
export function recipeFor(joint: JointDefinition, context: Context): Recipe {
  switch (joint.type) {
    case "ball":
      return ballJoint(joint);
    case "revolute": {
      const angle = angleOf(joint, AngleKind.Azimuth);
      return [angle, ...drives(angle, joint, 0, context), ...(joint.loose ? [] : [...alignAxes(joint), pin(joint)])];
    }
    case "prismatic": {
      const travel = travelOf(joint, X_AXIS);
      const holds = joint.loose ? [] : [...pointOnLine(joint), ...alignFrames(joint)];
      return [travel, ...drives(travel, joint, 0, context), ...holds];
    }
    case "weld":
      return weldJoint(joint);
    case "wheel":
      return wheelJoint(joint, context);
    case "motor":
      return motorJoint(joint, context);
    case "mouse":
      return mouseJoint(joint, AXES, context);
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

/** An axis of A's frame, in A's coordinates. */
function axisInA({ localFrameA = NO_ROTATION }: SharedAnchor, axis: Vector): Vector {
  return rotated(axis, localFrameA);
}

function travelOf(joint: SharedAnchor, axis: Vector): Coordinate {
  return measured(joint, Measure.Axis, axisInA(joint, axis));
}

function pointOnLine(joint: SharedAnchor): Primitive[] {
  return [Y_AXIS, Z_AXIS].map((axis) => hold(travelOf(joint, axis)));
}

function alignAxes(joint: SharedAnchor): Primitive[] {
  return [Y_AXIS, Z_AXIS].map((axis) => hold(angleOf(joint, AngleKind.Lean, axis)));
}

function alignFrames(joint: SharedAnchor): Primitive[] {
  return rotationOf(joint).map((angle) => hold(angle));
}

function ballJoint(joint: BallJoint): Recipe {
  const { spring, friction, twistLimits } = joint;
  const twist = angleOf(joint, AngleKind.Twist);
  return [
    twist,
    ...(spring ? rotationOf(joint).flatMap((angle) => springTo(angle, spring, 0)) : []),
    ...(friction ? sharingBound(rotationOf(joint).map((angle) => drive(angle, 0, friction))) : []),
    ...(twistLimits && twistLimits[1] - twistLimits[0] < 2 * Math.PI ? [hold(twist, ...twistLimits)] : []),
    ...swingCone(joint),
    pin(joint),
  ];
}

function swingCone(joint: BallJoint): Primitive[] {
  const { swingLimit = Math.PI } = joint;
  // A swing of 0 has no direction in which to be held.
  if (swingLimit === 0) return alignAxes(joint);
  return swingLimit < Math.PI ? [hold(angleOf(joint, AngleKind.Swing), -Infinity, swingLimit)] : [];
}

function weldJoint(joint: WeldJoint): Recipe {
  const { spring } = joint;
  return [
    angleOf(joint, AngleKind.Twist),
    ...(spring ? rotationOf(joint).flatMap((angle) => springTo(angle, spring, 0)) : alignFrames(joint)),
    ...softPin(joint, AXES),
  ];
}

/** The steering's drives come first, where `withWinding` looks for them, and so its limits cannot be taken for the spin's. */
function wheelJoint(joint: WheelJoint, context: Context): Recipe {
  const { spring, limits, motor, steering, camber = 0, localFrameB = NO_ROTATION } = joint;
  const travel = travelOf(joint, X_AXIS);
  const axle = { ...joint, localFrameB: composed(localFrameB, SWAP_XY) };
  return [
    travel,
    ...(steering ? drives(angleOf(joint, AngleKind.Azimuth), steering, 0, context) : lockedSteering(axle, context)),
    hold(angleOf(axle, AngleKind.Lean, X_AXIS), cosAndSin(camber)[1]),
    ...drives(spinOf(axle), { motor }, 0, context),
    ...(spring || limits ? drives(travel, { spring, limits }, 0, context) : [hold(travel)]),
    ...pointOnLine(joint),
  ];
}

/**
 * In the dual solver a hold yields by the inertia that it turns, which is a wheel's, while the load is a car's. An axle that
 * yielded more than a steered one would make the car pull, so a spring helps it.
 */
function lockedSteering(axle: SharedAnchor, context: Context): Primitive[] {
  const toe = (): Coordinate => angleOf(axle, AngleKind.Lean, Z_AXIS);
  const stiffness = TOE_RATE * TOE_RATE * context.massOf(toe());
  return [...springTo(toe(), { stiffness, damping: TOE_TIME * stiffness }, 0), hold(toe())];
}

/** A wheel's spin is the reverse of the way in which the suspension's axis goes round the axle, as the wheel sees it. */
function spinOf(axle: SharedAnchor): Coordinate {
  const { bodyA = 0, bodyB, localAnchorA, localAnchorB, localFrameA = NO_ROTATION, localFrameB } = axle;
  const fromWheel = {
    bodyA: bodyB,
    bodyB: bodyA,
    localAnchorA: localAnchorB,
    localAnchorB: localAnchorA,
    localFrameA: localFrameB,
    localFrameB: composed(localFrameA, SWAP_XY),
  };
  return scaled(angleOf(fromWheel, AngleKind.Azimuth), -1);
}

function motorJoint(joint: MotorJoint, context: Context): Recipe {
  const { rotation, angularVelocity, maxTorque: bound, spring, localFrameA = NO_ROTATION } = joint;
  const goal = rotation ? { ...joint, localFrameA: composed(localFrameA, rotation) } : joint;
  const turning = rotationOf(goal).flatMap((angle, i) =>
    aim(angle, { target: rotation && 0, speed: angularVelocity?.[i], bound, spring }, context),
  );
  const axes = AXES.map((axis) => axisInA(joint, axis));
  return [angleOf(joint, AngleKind.Twist), ...sharingBound(turning), ...linearMotor(joint, axes, context)];
}
