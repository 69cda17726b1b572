import { Body, Motion, Vector, mixed, world } from "../../../core/kernels";
import { Block } from "./block";
import { Twist } from "./twist";

/** Of the mass × lever², the inertia of a body that cannot turn. Its rows have no arms, so any would do. */
const LOCKED_INERTIA: f64 = 1;

/** The part of a node that has coordinates. As a twist it is the right-hand side, and after a solve the step. */
@unmanaged
export class NodeMotion extends Twist {
  vx: f64 = 0;
  vy: f64 = 0;
  omega: f64 = 0;
  /** The velocity that it would end with if nothing held it. */
  private freeX: f64 = 0;
  private freeY: f64 = 0;
  private freeSpin: f64 = 0;
  mass: f64 = 0;
  private inertia: f64 = 0;
  /** Turns an angular quantity into a linear one. */
  turningRadius: f64 = 0;

  /** Takes its body's own mass, inertia and free velocity. */
  takeInertia(motion: Motion): void {
    this.mass = 1 / motion.inverseMass;
    this.inertia = motion.canTurn
      ? 1 / motion.inverseInertia
      : LOCKED_INERTIA * this.mass * this.turningRadius * this.turningRadius;
    this.freeX = motion.endX;
    this.freeY = motion.endY;
    this.freeSpin = motion.endSpin;
  }

  takeVelocity(motion: Motion): void {
    this.vx = motion.startX;
    this.vy = motion.startY;
    this.omega = motion.startSpin;
  }

  /** For a problem of displacements: no velocity, and no right-hand side. */
  restWith(mass: f64, inertia: f64): void {
    this.mass = mass;
    this.inertia = inertia;
    this.vx = this.vy = this.omega = 0;
    this.clearTwist();
  }

  addInertia(inertia: f64): void {
    this.inertia += inertia;
  }

  /** Takes its body's own inertia, and more that turns at the body's mean spin. Returns whether the whole has more than doubled. */
  takeInertiaWith(extra: f64, body: Body, motion: Motion): bool {
    const before = this.inertia;
    this.takeInertia(motion);
    this.inertia += extra;
    this.freeSpin += (extra / this.inertia) * (body.meanSpin - this.freeSpin);
    return this.inertia > 2 * before;
  }

  /** Sets the right-hand side to the momentum that it lacks. */
  @inline
  setMomentumGap(): void {
    this.set(
      this.mass * (this.freeX - this.vx),
      this.mass * (this.freeY - this.vy),
      this.inertia * (this.freeSpin - this.omega),
    );
  }

  /** The largest part of the right-hand side, as a linear impulse. */
  @inline
  get imbalance(): f64 {
    return max(max(abs(this.x), abs(this.y)), abs(this.spin) / this.turningRadius);
  }

  /** A cheap bound on its speed. */
  get speedBound(): f64 {
    return abs(this.vx) + abs(this.vy);
  }

  /** The same on how far its velocity is from its free one. */
  get pushBound(): f64 {
    return abs(this.vx - this.freeX) + abs(this.vy - this.freeY);
  }

  /** Into a block of zeros. */
  @inline
  writeInertia(block: Block): void {
    block.m00 = block.m11 = this.mass;
    block.m22 = this.inertia;
  }

  @inline
  factorPivot(block: Block): void {
    block.factor(this.mass, this.inertia);
  }

  @inline
  mixInertiaInto(hash: u64): u64 {
    return mixed(mixed(hash, this.mass), this.inertia);
  }

  @inline
  takeStep(): void {
    this.vx += this.x;
    this.vy += this.y;
    this.omega += this.spin;
  }

  saveVelocity(saved: Twist): void {
    saved.set(this.vx, this.vy, this.omega);
  }

  restoreVelocity(saved: Twist): void {
    this.vx = saved.x;
    this.vy = saved.y;
    this.omega = saved.spin;
  }

  storeVelocity(motion: Motion): void {
    motion.setImplicit(this.vx, this.vy, this.omega, world.dt);
  }

  /** Moves a body's mean velocity a share of the way to the node's. */
  pullMeanOf(body: Body, share: f64): void {
    body.meanX += <f32>(share * (this.vx - body.meanX));
    body.meanY += <f32>(share * (this.vy - body.meanY));
    body.meanSpin += <f32>(share * (this.omega - body.meanSpin));
  }

  /** With its body's own inertia. */
  energyWith(motion: Motion): f64 {
    return energyAt(motion, this.vx, this.vy, this.omega);
  }

  /** The same at that body's free velocity. */
  freeEnergyWith(motion: Motion): f64 {
    return energyAt(motion, motion.endX, motion.endY, motion.endSpin);
  }

  addMomentumTo(sum: Vector, motion: Motion): void {
    sum.set(sum.x + this.vx / motion.inverseMass, sum.y + this.vy / motion.inverseMass);
  }

  /** Keeps a share of its motion relative to a drift. */
  slowTowards(drift: Vector, share: f64, motion: Motion): void {
    this.vx = drift.x + share * (this.vx - drift.x);
    this.vy = drift.y + share * (this.vy - drift.y);
    if (motion.canTurn) this.omega *= share;
  }
}

function energyAt(motion: Motion, vx: f64, vy: f64, spin: f64): f64 {
  return ((vx * vx + vy * vy) / motion.inverseMass + (motion.canTurn ? (spin * spin) / motion.inverseInertia : 0)) / 2;
}
