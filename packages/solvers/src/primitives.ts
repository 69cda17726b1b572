// The vocabulary of joint recipes. A coordinate is a sum of terms, and a rule says what is done about it.
import {
  type AnyBodyJoint,
  type AnyVector,
  type Drives,
  type ForceLimit,
  Measure,
  Role,
  type Servo,
  type Spring,
  type TorqueLimit,
} from "@saddle/core/shared";
import { valueAt } from "./tracks.js";

/** coefficient × (a measure between two bodies − offset). Bodies are entities, or 0 for the world. */
export interface Term {
  measure: Measure;
  bodyA: number;
  bodyB: number;
  /** In each body's coordinates. Default: its origin. */
  anchorA?: AnyVector;
  anchorB?: AnyVector;
  axis?: AnyVector;
  coefficient?: number;
  offset?: number;
}

export type Coordinate = readonly Term[];

export interface Rule {
  role: Role;
  low?: number;
  high?: number;
  speed?: number;
  stiffness?: number;
  damping?: number;
  inertia?: number;
  maxForce?: number;
  sharedBound?: number;
}

export interface Primitive {
  coordinate: Coordinate;
  rule: Rule;
}

/** The first is the joint's coordinate, which can be read, pushed and geared; the rest are what it enforces. */
export type Recipe = readonly [Coordinate, ...Primitive[]];

/** s. A servo without a stiffness closes its gap with this time constant: quick to the eye, and three steps long. */
const SERVO_TIME = 0.05;

/** m/s². A drive with no bound of its own, set against a limit, is bounded by this acceleration, so that the limit wins. */
const STALL_ACCELERATION = 1000;

/** In masses for each `SERVO_TIME`: so much damping that a servo without a stiffness is as good as rigid. */
const RIGID_DAMPING = 1e5;

/** What a recipe may ask about the world. */
export interface Context {
  time: number;
  dt: number;
  meter: number;
  /** The mass that a coordinate moves, roughly: for an angle, the inertia about its anchor. */
  massOf(coordinate: Coordinate): number;
  /** The coordinate of another joint, given as an entity. */
  coordinateOf(joint: number): Coordinate;
}

export type AnyBodyPair = Pick<AnyBodyJoint, "bodyA" | "bodyB" | "localAnchorA" | "localAnchorB">;

/** A measure between a joint's anchors. */
export function measured(joint: AnyBodyPair, measure: Measure, axis?: AnyVector, offset?: number): Coordinate {
  const { bodyA = 0, bodyB, localAnchorA: anchorA, localAnchorB: anchorB } = joint;
  return [{ measure, bodyA: bodyA as number, bodyB: bodyB as number, anchorA, anchorB, axis, offset }];
}

export function hold(coordinate: Coordinate, low: number = 0, high: number = low): Primitive {
  return { coordinate, rule: { role: Role.Hold, low, high } };
}

export function pin(joint: AnyBodyPair): Primitive {
  return hold(measured(joint, Measure.Point));
}

export function drive(coordinate: Coordinate, speed: number, maxForce: number | undefined): Primitive {
  return { coordinate, rule: { role: Role.Drive, speed, maxForce } };
}

export function springTo(coordinate: Coordinate, spring: Spring, rest: number, maxForce?: number): Primitive[] {
  const { stiffness, damping = 0 } = spring;
  const low = spring.rest ?? rest;
  return stiffness + damping > 0
    ? [{ coordinate, rule: { role: Role.Spring, low, high: low, stiffness, damping, maxForce } }]
    : [];
}

/** An armature, with the spring that acts on it. */
function armatureOf(coordinate: Coordinate, inertia: number, spring: Spring | undefined, rest: number): Primitive {
  const [elastic] = spring ? springTo(coordinate, spring, rest) : [];
  return { coordinate, rule: { ...elastic?.rule, role: Role.Spring, inertia } };
}

/** A rigid servo aims no further than the limits, which it would otherwise overpower. */
export function servoTo(
  coordinate: Coordinate,
  servo: Servo,
  maxForce: number | undefined,
  context: Context,
  [low, high]: readonly [number, number] = [-Infinity, Infinity],
): Primitive[] {
  const target = valueAt(servo.target, context.time + context.dt);
  if (servo.stiffness !== undefined)
    return springTo(coordinate, { stiffness: servo.stiffness, damping: servo.damping }, target, maxForce);
  const damping = (RIGID_DAMPING * context.massOf(coordinate)) / SERVO_TIME;
  return springTo(
    coordinate,
    { stiffness: damping / SERVO_TIME, damping },
    Math.min(Math.max(target, low), high),
    maxForce,
  );
}

/** What a motor joint asks of one coordinate. Its speed counts only without a target or a spring. */
interface Aim {
  target?: number;
  speed?: number;
  bound?: number;
  spring?: Spring;
}

export function aim(coordinate: Coordinate, { target, speed = 0, bound, spring }: Aim, context: Context): Primitive[] {
  return target === undefined && !spring
    ? [drive(coordinate, speed, bound)]
    : servoTo(coordinate, { ...spring, target: target ?? spring?.rest ?? 0 }, bound, context);
}

/** Makes the bound of drives at right angles one on their resultant, so that it is the same in every direction. */
export function sharingBound([first, ...others]: Primitive[]): Primitive[] {
  return first ? [{ ...first, rule: { ...first.rule, sharedBound: first.rule.maxForce } }, ...others] : [];
}

/** Whatever acts along a joint's free coordinate. Limits come last, as the solver lets later rows win. */
export function drives(
  coordinate: Coordinate,
  joint: Drives<ForceLimit & TorqueLimit>,
  rest: number,
  context: Context,
): Primitive[] {
  const { limits, motor, servo, spring, friction, armature } = joint;
  const scale = coordinate[0].measure === Measure.Angle ? 1 : context.meter;
  const boundOf = (limit: ForceLimit & TorqueLimit): number | undefined =>
    limit.maxForce ?? limit.maxTorque ?? (limits && STALL_ACCELERATION * scale * context.massOf(coordinate));
  return [
    ...(spring && !armature ? springTo(coordinate, spring, rest) : []),
    ...(friction ? [drive(coordinate, 0, friction)] : []),
    ...(motor && boundOf(motor) !== 0
      ? [drive(coordinate, valueAt(motor.speed ?? 0, context.time + context.dt / 2), boundOf(motor))]
      : []),
    ...(servo ? servoTo(coordinate, servo, boundOf(servo), context, limits) : []),
    ...(armature ? [armatureOf(coordinate, armature, spring, rest)] : []),
    ...(limits ? [hold(coordinate, limits[0], limits[1])] : []),
  ];
}

export function scaled(coordinate: Coordinate, factor: number): Coordinate {
  return coordinate.map((term) => ({ ...term, coefficient: (term.coefficient ?? 1) * factor }));
}
