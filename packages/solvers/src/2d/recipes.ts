// Each type of joint in the plane, as a recipe over the primitives. Adding one touches no solver.
import {
  type BodyPair,
  type JointDefinition,
  Measure,
  type MotorJoint,
  type SlidingAnchor,
  type Vector,
} from "@saddle/core";
import {
  type Context,
  type Coordinate,
  type Primitive,
  type Recipe,
  aim,
  drives,
  hold,
  measured,
  pin,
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

const X_AXIS: Vector = [1, 0];
const Y_AXIS: Vector = [0, 1];
const AXES = [X_AXIS, Y_AXIS];

function angleOf(joint: BodyPair & { referenceAngle?: number }): Coordinate {
  return measured(joint, Measure.Angle, undefined, joint.referenceAngle);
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
        ...softPin(joint, AXES),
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

function motorJoint(joint: MotorJoint, context: Context): Primitive[] {
  const { angle: target, angularVelocity: speed, maxTorque: bound, spring } = joint;
  return [...aim(angleOf(joint), { target, speed, bound, spring }, context), ...linearMotor(joint, AXES, context)];
}
