// Each type of joint, as a recipe over the primitives. Adding one touches no solver.
import {
  type BodyPair,
  type JointDefinition,
  Measure,
  type MotorJoint,
  type MouseJoint,
  type SlidingAnchor,
  type Vector,
} from "@saddle/core";
import {
  type Context,
  type Coordinate,
  type Primitive,
  drive,
  drives,
  follow,
  hold,
  pull,
  scaled,
  sharingBound,
} from "../primitives.js";

/** The first is the joint's coordinate, which can be read, pushed and geared; the rest are what it enforces. */
export type Recipe = readonly [Coordinate, ...Primitive[]];

const WORLD = 0;
const ORIGIN: Vector = [0, 0];
const X_AXIS: Vector = [1, 0];
const Y_AXIS: Vector = [0, 1];

/** m/s². A mouse joint's default strength, 100 g. */
const MOUSE_ACCELERATION = 981;

function measured(joint: BodyPair, measure: Measure, axis?: Vector, offset?: number): Coordinate {
  const { bodyA = WORLD, bodyB, localAnchorA = ORIGIN, localAnchorB = ORIGIN } = joint;
  return [
    {
      measure,
      bodyA: bodyA as number,
      bodyB: bodyB as number,
      anchorA: localAnchorA,
      anchorB: localAnchorB,
      axis,
      offset,
    },
  ];
}

function angleOf(joint: BodyPair & { referenceAngle?: number }): Coordinate {
  return measured(joint, Measure.Angle, undefined, joint.referenceAngle);
}

function pin(joint: BodyPair): Primitive {
  return hold(measured(joint, Measure.Point));
}

function travelOf(joint: SlidingAnchor): Coordinate {
  return measured(joint, Measure.Axis, joint.localAxis);
}

function rail(joint: SlidingAnchor): Primitive {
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
        ...(joint.loose ? [] : [rail(joint), hold(angleOf(joint))]),
      ];
    case "weld":
      return [
        angleOf(joint),
        ...(joint.spring ? pull(angleOf(joint), joint.spring, 0) : [hold(angleOf(joint))]),
        pin(joint),
      ];
    case "wheel": {
      const { spring, limits, motor } = joint;
      const suspension =
        spring || limits ? drives(travelOf(joint), { spring, limits }, 0, context) : [hold(travelOf(joint))];
      return [travelOf(joint), ...drives(angleOf(joint), { motor }, 0, context), ...suspension, rail(joint)];
    }
    case "distance": {
      const distance = measured(joint, Measure.Distance);
      const isFree = joint.loose || joint.spring || joint.limits || joint.motor || joint.servo;
      return [
        distance,
        ...(isFree ? drives(distance, joint, joint.length ?? 0, context) : [hold(distance, joint.length)]),
      ];
    }
    case "rope":
      return [measured(joint, Measure.Distance), hold(measured(joint, Measure.Distance), -Infinity, joint.length)];
    case "motor":
      return [angleOf(joint), ...motorJoint(joint, context)];
    case "mouse":
      return mouseJoint(joint, context);
    case "pulley": {
      const sideA = measured(
        { bodyB: joint.bodyA, localAnchorA: joint.groundAnchorA, localAnchorB: joint.localAnchorA },
        Measure.Distance,
      );
      const sideB = measured(
        { bodyB: joint.bodyB, localAnchorA: joint.groundAnchorB, localAnchorB: joint.localAnchorB },
        Measure.Distance,
      );
      const rope = [...scaled(sideB, joint.ratio ?? 1), ...sideA];
      return [rope, hold(rope, -Infinity, joint.length)];
    }
    case "gear": {
      const second = scaled(context.coordinateOf(joint.jointB as number), joint.ratio ?? 1);
      const sum = [...context.coordinateOf(joint.jointA as number), ...second];
      return [sum, hold(sum, joint.length)];
    }
    case "tendon": {
      const sum = joint.terms.flatMap((term) => scaled(context.coordinateOf(term.joint as number), term.coefficient));
      return [sum, ...drives(sum, joint, 0, context), ...(joint.length === undefined ? [] : [hold(sum, joint.length)])];
    }
  }
}

function motorJoint(joint: MotorJoint, context: Context): Primitive[] {
  const aim = (
    coordinate: Coordinate,
    target: number | undefined,
    speed: number,
    bound: number | undefined,
  ): Primitive[] =>
    target === undefined ? [drive(coordinate, speed, bound)] : follow(coordinate, { target }, bound, context);
  const { offset, velocity = ORIGIN, maxForce } = joint;
  return [
    ...aim(angleOf(joint), joint.angle, joint.angularVelocity ?? 0, joint.maxTorque),
    ...sharingBound(
      [X_AXIS, Y_AXIS].flatMap((axis, i) =>
        aim(measured(joint, Measure.Axis, axis), offset?.[i], velocity[i], maxForce),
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
    ...sharingBound([X_AXIS, Y_AXIS].flatMap((axis) => pull(measured(pair, Measure.Axis, axis), spring, 0, maxForce))),
  ];
}
