import { add, sub, zeros } from "../math/lanes";
import {
  Embedded,
  Matrix3,
  Twist,
  Vec3,
  Vector,
  dot,
  lengthOf,
  scaled,
  sizeBound,
  xOf,
  yOf,
  zOf,
} from "../math/vector";

/** The part of a motion that has coordinates. The angular part of a displacement is a rotation vector. */
@unmanaged
export class Kinematics {
  /** The velocity that the step starts with, as impacts have left it. */
  start!: Embedded<Twist>;
  /** The velocity that it ends with. */
  end!: Embedded<Twist>;
  /** How far those velocities carry it. */
  move!: Embedded<Twist>;
  /** Displacement that no velocity accounts for: the correction of errors, and the part of a step before an impact. */
  shift!: Embedded<Twist>;
  /** In the world's axes. */
  inverseInertia!: Embedded<Matrix3>;
  /** What the solver has added to the end velocity. */
  push!: Vec3;
  pushSpin!: Vec3;
  /** Of the principal axes, as that inertia has them. */
  inertiaAxes!: v128;
  /** What the gyroscopic term has added to the end spin. */
  precession!: v128;
  /** rad/s. In free flight, how its mean rate of turning differs from the mean of its spins, as its axis wanders. */
  wobble!: v128;
  inverseMass: f64 = 0;
  /** About the axis that it turns on most easily. */
  mostInverseInertia: f64 = 0;
  /** It has a joint, so its gyroscopic term is left to whichever solver takes it. */
  awaitsPrecession: bool = false;

  @inline get startSpeed(): f64 {
    return this.start.length;
  }

  @inline get endSpeed(): f64 {
    return this.end.length;
  }

  /** rad/s, whichever way. */
  @inline get startTurnRate(): f64 {
    return this.start.angular.length;
  }

  @inline get endTurnRate(): f64 {
    return this.end.angular.length;
  }

  @inline get canTurn(): bool {
    return this.mostInverseInertia > 0;
  }

  /** Whether a correction or an impact has displaced its centre. */
  @inline get isShifted(): bool {
    return !this.shift.isZero;
  }

  /** Whether the solver has changed the velocity of its centre. */
  @inline get isPushed(): bool {
    return xOf(this.push) !== 0 || yOf(this.push) !== 0 || zOf(this.push) !== 0;
  }

  /** How far its centre goes in all, and its whole turn. */
  @inline get displacement(): Vec3 {
    return add(this.move.lanes, this.shift.lanes);
  }

  @inline get turn(): Vec3 {
    return add(this.move.angular.lanes, this.shift.angular.lanes);
  }

  /** A bound on how far its velocities carry its centre. */
  @inline get moveBound(): f64 {
    return this.move.length;
  }

  /** A bound on the length of the path of a point within `lever` of the centre, but for the turn of a shift. */
  @inline pathBound(lever: f64): f64 {
    return this.moveBound + this.move.angular.length * lever + this.shift.sizeBound;
  }

  /** The same on how far such a point ends from where it began. */
  @inline displacementBound(lever: f64): f64 {
    return sizeBound(this.displacement) + lengthOf(this.turn) * lever;
  }

  startSpeedPast(other: Kinematics): f64 {
    return this.start.distanceTo(other.start);
  }

  /** The speed that its centre gains over a step, or that it moves at beyond its start velocity. */
  unrest(dt: f64): f64 {
    return max<f64>(
      this.end.distanceTo(this.start),
      lengthOf(sub(scaled(this.move.lanes, <f32>(1 / dt)), this.start.lanes)),
    );
  }

  stop(): void {
    this.start.clearTwist();
    this.end.clearTwist();
    this.precession = this.wobble = zeros();
    this.awaitsPrecession = false;
  }

  /** Takes away all that it does along and about some axes, given as bits. */
  stopAlong(axes: u8): void {
    this.start.clearFreedoms(axes);
    this.end.clearFreedoms(axes);
    this.move.clearFreedoms(axes);
    this.shift.clearFreedoms(axes);
  }

  /** Moves at the given velocity for the whole step, as implicit Euler has it. */
  @inline setImplicit(velocity: Twist, dt: f64): void {
    this.push = add(this.push, velocity.minus(this.end));
    this.pushSpin = add(this.pushSpin, velocity.angular.minus(this.end.angular));
    this.end.copyTwist(velocity);
    this.move.setScaled(velocity, dt);
    this.move.angular.setScaled(velocity.angular, dt);
  }

  /** The change in speed, along a line with this arm, that a unit of impulse along it gives. */
  @inline responseAt(arm: Vec3): f64 {
    return this.inverseMass + this.inverseInertia.between(arm, arm);
  }

  /** Adds what an impulse along a direction, with an arm, does to one of its twists. */
  @inline addResponse(twist: Twist, direction: Vec3, arm: Vec3, impulse: f64): void {
    twist.addLanes(direction, this.inverseMass * impulse);
    twist.angular.addLanes(this.inverseInertia.times(arm), impulse);
  }

  /** Lets it go only a share of the way. It keeps its velocity. */
  shorten(share: f64): void {
    this.move.scaleTwist(share);
    this.shift.scaleTwist(share);
  }

  /** The one formula for free flight. It is exact under a constant force. */
  @inline flyFreely(dt: f64): void {
    this.move.setTwistSum(this.start, this.end, 1);
    this.move.scaleTwist(0.5 * dt);
    this.move.angular.addLanes(this.wobble, dt);
  }

  /** Lets it go a share of the way, ride along with an obstacle for the rest, and step back. It keeps its velocity. */
  stopAt(share: f64, obstacle: Kinematics, back: Vector): void {
    this.move.scaleTwist(share);
    this.move.add(obstacle.move, 1 - share);
    if (obstacle.inverseMass === 0) this.move.angular.add(obstacle.move.angular, 1 - share);
    this.move.add(back);
  }

  readMove(move: Vector): void {
    move.copy(this.move);
  }

  /** Takes away any end velocity in a direction, of any length. */
  loseSpeedTowards(direction: Vector): void {
    const inward = this.end.dot(direction) / direction.squaredLength;
    if (inward > 0) this.end.add(direction, -inward);
  }

  /** What its centre gains along a direction over the step. */
  @inline gainAlong(direction: Vec3): f32 {
    return dot(this.end.minus(this.start), direction);
  }
}
