import { greater, lesser } from "../math/lanes";
import { Floats, floatsAt } from "../storage/list";
import { Kinematics } from "./kinematics";
import { Piece } from "./piece";
import { PiecePose } from "./piece-pose";
import { RigidBody } from "./rigid-body";
import { world } from "./world";

export const MAX_POINTS: i32 = 2;

/** The separation of a point that is not there, m. No solver can close it. */
export const NO_POINT: f32 = 1e18;

/** A place among a contact's points: how far it is from the first towards the second, from 0 to 1. */
export type Spot = f32;

/**
 * A contact's manifold. The first 64 bytes are its constraint rows, in the groups of four that the dual solver
 * transposes. The tangent is (normalY, −normalX). An arm is the cross product of a body's lever with a row's direction.
 * Loads are stored as forces, not impulses, so that they outlast a change of step or of solver.
 */
@unmanaged
export class ContactPoints {
  normalX: f32 = 0;
  normalY: f32 = 0;
  /** One tangent row serves both points, as they lie on one line. */
  tangentArmA: f32 = 0;
  tangentArmB: f32 = 0;

  arm1A: f32 = 0;
  arm1B: f32 = 0;
  arm2A: f32 = 0;
  arm2B: f32 = 0;

  /** With the slack taken off. Negative in overlap. */
  separation1: f32 = 0;
  separation2: f32 = 0;
  friction: f32 = 0;
  flags: u32 = 0;

  force1: f32 = 0;
  force2: f32 = 0;
  frictionForce: f32 = 0;
  /** The normal impulse of the whole of the last step. */
  impulse: f32 = 0;

  /** B's pose in A's frame when the manifold was computed. */
  cachedX: f32 = 0;
  cachedY: f32 = 0;
  cachedCos: f32 = 0;
  cachedSin: f32 = 0;
  /** In A's frame. */
  cachedNormalX: f32 = 0;
  cachedNormalY: f32 = 0;
  cachedSeparation1: f32 = 0;
  cachedSeparation2: f32 = 0;

  /** Overlap that no load explains, as a negative separation, which the solver is not shown. If positive, a preload. */
  slack1: f32 = 0;
  slack2: f32 = 0;
  rollingTorque: f32 = 0;
  /** The feature id: which face of A meets which face of B. Forces carry over while it stays the same. */
  faces: u32 = 0;

  @inline
  get separations(): Floats {
    return floatsAt(this, offsetof<ContactPoints>("separation1"));
  }

  @inline
  get forces(): Floats {
    return floatsAt(this, offsetof<ContactPoints>("force1"));
  }

  @inline
  get slacks(): Floats {
    return floatsAt(this, offsetof<ContactPoints>("slack1"));
  }

  /** (x, y, cos, sin). */
  @inline
  get cachedPose(): v128 {
    return v128.load(changetype<usize>(this), offsetof<ContactPoints>("cachedX"));
  }

  set cachedPose(pose: v128) {
    v128.store(changetype<usize>(this), pose, offsetof<ContactPoints>("cachedX"));
  }

  @inline
  get pointCount(): i32 {
    return this.separation2 < <f32>0.5 * NO_POINT ? 2 : 1;
  }

  /** The least that the solver is shown. */
  @inline
  get separation(): f32 {
    return lesser(this.separation1, this.separation2);
  }

  /** The least that there really is. */
  @inline
  get trueSeparation(): f32 {
    return lesser(this.separation1 + this.slack1, this.separation2 + this.slack2);
  }

  @inline
  get leastSlack(): f32 {
    return lesser(this.slack1, this.slack2);
  }

  @inline
  get normalForce(): f32 {
    return this.force1 + this.force2;
  }

  /** Whether its load is on too few points to keep the bodies from tipping. */
  get leansOnCorner(): bool {
    return this.force1 > 0 !== this.force2 > 0;
  }

  /** Gravity along the normal. */
  get normalGravity(): f64 {
    return this.normalX * world.gravityX + this.normalY * world.gravityY;
  }

  @inline
  armAAt(point: i32): f32 {
    return floatsAt(this, offsetof<ContactPoints>("arm1A"))[2 * point];
  }

  @inline
  armBAt(point: i32): f32 {
    return floatsAt(this, offsetof<ContactPoints>("arm1B"))[2 * point];
  }

  @inline
  armAIn(spot: Spot): f32 {
    return this.arm1A + spot * (this.arm2A - this.arm1A);
  }

  @inline
  armBIn(spot: Spot): f32 {
    return this.arm1B + spot * (this.arm2B - this.arm1B);
  }

  /** The nearest point, or the middle of those that are within `tolerance` of it. */
  nearestSpot(tolerance: f32): Spot {
    if (abs(this.separation1 - this.separation2) <= tolerance) return 0.5;
    return this.separation2 < this.separation1 ? 1 : 0;
  }

  /** Where its load acts, if it has one. */
  get centerOfPressure(): Spot {
    return this.force2 / this.normalForce;
  }

  /** The place on A's surface that has an arm, with A posed as given. */
  pointX(a: PiecePose, arm: f32): f64 {
    return a.x - a.leverX + arm * this.normalY - this.tangentArmA * this.normalX;
  }

  pointY(a: PiecePose, arm: f32): f64 {
    return a.y - a.leverY - arm * this.normalX - this.tangentArmA * this.normalY;
  }

  /** How far a body's centre of mass is beyond the core of its piece, towards the other. `side` is 1 for A, and −1 for B. */
  @inline
  hangOf(piece: Piece, side: f32): f32 {
    return piece.isDynamic ? piece.rounding + (side > 0 ? this.tangentArmA : -this.tangentArmB) : 0;
  }

  /** The sine of the angle between its normal and another's. */
  angleTo(other: ContactPoints): f32 {
    return abs(this.normalX * other.normalY - this.normalY * other.normalX);
  }

  /** The cosine of that angle. */
  alignmentWith(other: ContactPoints): f32 {
    return this.normalX * other.normalX + this.normalY * other.normalY;
  }

  /** How fast the centres of its pieces pass each other. */
  passingSpeed(a: PiecePose, b: PiecePose): f32 {
    return abs((a.vx - b.vx) * this.normalY - (a.vy - b.vy) * this.normalX);
  }

  /** How fast its surfaces slide, beyond the speed that a conveyor asks for. */
  slidingSpeed(a: RigidBody, b: RigidBody, surfaceSpeed: f32): f64 {
    const passing = (b.vx - a.vx) * this.normalY - (b.vy - a.vy) * this.normalX;
    return abs(passing + b.spin * this.tangentArmB - a.spin * this.tangentArmA - surfaceSpeed);
  }

  /** Of the centres of mass, at the start of two motions. */
  @inline
  centersClosingSpeed(a: Kinematics, b: Kinematics): f64 {
    return (a.startX - b.startX) * this.normalX + (a.startY - b.startY) * this.normalY;
  }

  /** Whether A brings more of that than B. */
  isAClosingFaster(a: Kinematics, b: Kinematics): bool {
    return this.normalX * (a.startX + b.startX) + this.normalY * (a.startY + b.startY) > 0;
  }

  /** What a motion gains along the normal over the step. */
  @inline
  gainOf(motion: Kinematics): f64 {
    return this.normalX * (motion.endX - motion.startX) + this.normalY * (motion.endY - motion.startY);
  }

  /** Of any point, at the start of two motions. */
  @inline
  fastestClosingSpeed(a: Kinematics, b: Kinematics): f64 {
    const centers = this.centersClosingSpeed(a, b);
    const first = centers + (this.arm1A * a.startSpin - this.arm1B * b.startSpin);
    return greater(first, centers + (this.arm2A * a.startSpin - this.arm2B * b.startSpin));
  }

  @inline
  startClosingSpeedIn(spot: Spot, a: Kinematics, b: Kinematics): f64 {
    return this.centersClosingSpeed(a, b) + (this.armAIn(spot) * a.startSpin - this.armBIn(spot) * b.startSpin);
  }

  @inline
  endClosingSpeedIn(spot: Spot, a: Kinematics, b: Kinematics): f64 {
    const centers = (a.endX - b.endX) * this.normalX + (a.endY - b.endY) * this.normalY;
    return centers + (this.armAIn(spot) * a.endSpin - this.armBIn(spot) * b.endSpin);
  }

  /** J M⁻¹ Jᵀ along the normal. */
  @inline
  responseAt(point: i32, a: Kinematics, b: Kinematics): f64 {
    return a.responseAt(this.armAAt(point)) + b.responseAt(this.armBAt(point));
  }

  @inline
  responseIn(spot: Spot, a: Kinematics, b: Kinematics): f64 {
    return a.responseAt(this.armAIn(spot)) + b.responseAt(this.armBIn(spot));
  }

  /** Pushes two motions apart at the end of the step. */
  kickIn(spot: Spot, a: Kinematics, b: Kinematics, impulse: f64): void {
    a.kick(this.normalX, this.normalY, this.armAIn(spot), -impulse);
    b.kick(this.normalX, this.normalY, this.armBIn(spot), impulse);
  }

  /** How far two motions' moves open a point, to first order. */
  @inline
  openedAt(point: i32, a: Kinematics, b: Kinematics): f32 {
    const moved = this.normalX * (b.moveX - a.moveX) + this.normalY * (b.moveY - a.moveY);
    return <f32>(moved + this.armBAt(point) * b.turn - this.armAAt(point) * a.turn);
  }

  scaleForces(share: f32): void {
    this.force1 *= share;
    this.force2 *= share;
    this.frictionForce *= share;
    this.rollingTorque *= share;
  }

  clearForces(): void {
    this.force1 = this.force2 = this.frictionForce = this.rollingTorque = this.impulse = 0;
  }

  clearSlack(): void {
    this.slack1 = this.slack2 = 0;
  }
}
