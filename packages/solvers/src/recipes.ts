// The recipes that are the same in every space: those that act on points, on lengths and on other joints.
import {
  type AnyBodyJoint,
  type AnyVector,
  type GearJoint,
  type LinearSpring,
  Measure,
  type Reference,
  type TendonJoint,
  isRod,
} from "@saddle/core/shared";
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
  scaled,
  sharingBound,
  springTo,
} from "./primitives.js";

interface AnyPulley extends AnyBodyJoint {
  bodyA: Reference;
  groundAnchorA: AnyVector;
  groundAnchorB: AnyVector;
  ratio?: number;
}

interface AnyWeld extends AnyBodyJoint {
  linearSpring?: LinearSpring;
}

interface AnyMotorJoint extends AnyWeld {
  offset?: AnyVector;
  velocity?: AnyVector;
  maxForce?: number;
}

interface AnyMouse extends AnyBodyJoint {
  target?: AnyVector;
  maxForce?: number;
  frequency?: number;
  dampingRatio?: number;
}

/** One for each dimension, at right angles, in A's coordinates. */
type Axes = readonly AnyVector[];

/** m/s². A mouse joint's default strength, 100 g. */
const MOUSE_ACCELERATION = 981;

export function softPin(joint: AnyWeld, axes: Axes): Primitive[] {
  const { linearSpring } = joint;
  if (!linearSpring) return [pin(joint)];
  return axes.flatMap((axis) => springTo(measured(joint, Measure.Axis, axis), linearSpring, 0));
}

/** The part of a motor joint that moves B's anchor. */
export function linearMotor(joint: AnyMotorJoint, axes: Axes, context: Context): Primitive[] {
  const { offset, velocity, maxForce: bound, linearSpring: spring } = joint;
  return sharingBound(
    axes.flatMap((axis, i) =>
      aim(measured(joint, Measure.Axis, axis), { target: offset?.[i], speed: velocity?.[i], bound, spring }, context),
    ),
  );
}

export function mouseJoint(joint: AnyMouse, axes: Axes, context: Context): Recipe {
  const pair = { bodyB: joint.bodyB, localAnchorA: joint.target, localAnchorB: joint.localAnchorB };
  const distance = measured(pair, Measure.Distance);
  const mass = context.massOf(distance);
  const omega = 2 * Math.PI * (joint.frequency ?? 5);
  const spring = { stiffness: mass * omega * omega, damping: 2 * mass * omega * (joint.dampingRatio ?? 0.7) };
  const maxForce = joint.maxForce ?? MOUSE_ACCELERATION * context.meter * mass;
  return [
    distance,
    ...sharingBound(axes.flatMap((axis) => springTo(measured(pair, Measure.Axis, axis), spring, 0, maxForce))),
  ];
}

export function distanceJoint(joint: AnyBodyJoint, context: Context): Recipe {
  const distance = measured(joint, Measure.Distance);
  if (isRod(joint)) return [distance, hold(distance, joint.length)];
  return [distance, ...drives(distance, joint, joint.length ?? 0, context)];
}

export function ropeJoint(joint: AnyBodyJoint): Recipe {
  const distance = measured(joint, Measure.Distance);
  return [distance, hold(distance, -Infinity, joint.length)];
}

export function pulleyJoint(joint: AnyPulley): Recipe {
  const side = (body: Reference, ground: AnyVector, anchor: AnyVector | undefined): Coordinate =>
    measured({ bodyB: body, localAnchorA: ground, localAnchorB: anchor }, Measure.Distance);
  const sideA = side(joint.bodyA, joint.groundAnchorA, joint.localAnchorA);
  const sideB = side(joint.bodyB, joint.groundAnchorB, joint.localAnchorB);
  const rope = [...scaled(sideB, joint.ratio ?? 1), ...sideA];
  return [rope, hold(rope, -Infinity, joint.length)];
}

export function gearJoint(joint: GearJoint, context: Context): Recipe {
  const second = scaled(context.coordinateOf(joint.jointB as number), joint.ratio ?? 1);
  const sum = [...context.coordinateOf(joint.jointA as number), ...second];
  return [sum, hold(sum, joint.length)];
}

export function tendonJoint(joint: TendonJoint, context: Context): Recipe {
  const sum = joint.terms.flatMap((term) => scaled(context.coordinateOf(term.joint as number), term.coefficient));
  return [sum, ...drives(sum, joint, 0, context), ...(joint.length === undefined ? [] : [hold(sum, joint.length)])];
}
