import {
  Body,
  Embedded,
  Matrix3,
  Motion,
  Twist,
  Vector,
  mixed,
  plusScaled,
  sub,
  world,
  xOf,
  yOf,
  zOf,
} from "../../../core/kernels";
import { Block, asColumn } from "./block";

/** Of the mass × lever², the inertia of a body that cannot turn. Its rows have no arms, so any would do. */
const LOCKED_INERTIA: f64 = 1;

/** The part of a node that has coordinates. As a twist it is the right-hand side, and after a solve the step. */
@unmanaged
export class NodeMotion extends Twist {
  velocity!: Embedded<Twist>;
  /** The velocity that it would end with if nothing held it. */
  private free!: Embedded<Twist>;
  /** The spin at which its extra inertia turns. */
  private meanSpin!: v128;
  /** Its body's own inertia, in the world's axes. */
  private xx: f64 = 0;
  private yy: f64 = 0;
  private zz: f64 = 0;
  private xy: f64 = 0;
  private yz: f64 = 0;
  private zx: f64 = 0;
  private leastInertia: f64 = 0;
  /** About every axis. */
  private extraInertia: f64 = 0;
  mass: f64 = 0;
  /** Turns an angular quantity into a linear one. */
  turningRadius: f64 = 0;

  /** Takes its body's own mass, inertia and free velocity. */
  takeInertia(motion: Motion): void {
    const mass = 1 / motion.inverseMass;
    this.setIsotropic(
      mass,
      motion.canTurn ? 1 / motion.mostInverseInertia : LOCKED_INERTIA * mass * this.turningRadius * this.turningRadius,
    );
    if (motion.canTurn) this.invert(motion.inverseInertia);
    this.free.copyTwist(motion.end);
  }

  takeVelocity(motion: Motion): void {
    this.velocity.copyTwist(motion.start);
  }

  /** For a problem of displacements: no velocity, and no right-hand side. */
  restWith(mass: f64, inertia: f64): void {
    this.setIsotropic(mass, inertia);
    this.velocity.clearTwist();
    this.clearTwist();
  }

  addInertia(inertia: f64): void {
    this.extraInertia += inertia;
  }

  /** Takes its body's own inertia, and more that turns at the body's mean spin. Returns whether the whole has more than doubled. */
  takeInertiaWith(extra: f64, body: Body, motion: Motion): bool {
    const own = motion.canTurn ? (this.xx + this.yy + this.zz) / 3 : 0;
    const before = this.extraInertia;
    this.extraInertia = extra;
    this.meanSpin = body.meanSpin;
    return own + extra > 2 * (own + before);
  }

  /** Sets the right-hand side to the momentum that it lacks. */
  @inline setMomentumGap(): void {
    const spin = this.velocity.angular;
    const x = this.free.angular.x - spin.x;
    const y = this.free.angular.y - spin.y;
    const z = this.free.angular.z - spin.z;
    this.setSum(this.free, this.velocity, -1);
    this.scale(this.mass);
    this.angular.set(
      this.xx * x + this.xy * y + this.zx * z,
      this.xy * x + this.yy * y + this.yz * z,
      this.zx * x + this.yz * y + this.zz * z,
    );
    if (this.extraInertia > 0) this.angular.addLanes(sub(this.meanSpin, spin.lanes), this.extraInertia);
  }

  /** The larger part of the right-hand side, as a linear impulse. */
  @inline get imbalance(): f64 {
    return max(this.linearSize, this.angularSize / this.turningRadius);
  }

  get linearSize(): f64 {
    return this.length;
  }

  get angularSize(): f64 {
    return this.angular.length;
  }

  /** A cheap bound on its speed. */
  get speedBound(): f64 {
    return this.velocity.sizeBound;
  }

  /** How far its velocity is from its free one. */
  get pushBound(): f64 {
    return this.velocity.distanceTo(this.free);
  }

  /** Into a block of zeros. Only its lower half is read. */
  @inline writeInertia(block: Block): void {
    for (let axis = 0; axis < 3; axis++) block.column(axis).put(axis, this.mass);
    block.column(3).put(3, this.xx + this.extraInertia);
    block.column(3).bottom = f64x2(this.xy, this.zx);
    block.column(4).bottom = f64x2(this.yy + this.extraInertia, this.yz);
    block.column(5).put(5, this.zz + this.extraInertia);
  }

  @inline factorPivot(block: Block): void {
    block.factor(this.mass, this.leastInertia + this.extraInertia);
  }

  mixInertiaInto(hash: u64): u64 {
    const diagonal = mixed(mixed(mixed(mixed(hash, this.mass), this.xx), this.yy), this.zz);
    return mixed(mixed(mixed(mixed(diagonal, this.xy), this.yz), this.zx), this.extraInertia);
  }

  @inline takeStep(): void {
    asColumn(this.velocity).addTimes(asColumn(this), 1);
  }

  saveVelocity(saved: Twist): void {
    saved.copyTwist(this.velocity);
  }

  restoreVelocity(saved: Twist): void {
    this.velocity.copyTwist(saved);
  }

  storeVelocity(motion: Motion): void {
    motion.setImplicit(this.velocity, world.dt);
  }

  /** Moves a body's mean velocity a share of the way to the node's. */
  pullMeanOf(body: Body, share: f64): void {
    body.meanVelocity = plusScaled(body.meanVelocity, sub(this.velocity.lanes, body.meanVelocity), <f32>share);
    body.meanSpin = plusScaled(body.meanSpin, sub(this.velocity.angular.lanes, body.meanSpin), <f32>share);
  }

  /** With its body's own inertia. */
  energyWith(motion: Motion): f64 {
    return this.energyAt(this.velocity, motion);
  }

  /** The same at that body's free velocity. */
  freeEnergyWith(motion: Motion): f64 {
    return this.energyAt(motion.end, motion);
  }

  addMomentumTo(sum: Vector, motion: Motion): void {
    sum.add(this.velocity, 1 / motion.inverseMass);
  }

  /** Keeps a share of its motion relative to a drift. */
  slowTowards(drift: Vector, share: f64, motion: Motion): void {
    this.velocity.scale(share);
    this.velocity.add(drift, 1 - share);
    if (motion.canTurn) this.velocity.angular.scale(share);
  }

  private setIsotropic(mass: f64, inertia: f64): void {
    this.mass = mass;
    this.xx = this.yy = this.zz = this.leastInertia = inertia;
    this.xy = this.yz = this.zx = this.extraInertia = 0;
  }

  /** By cofactors. */
  private invert(matrix: Matrix3): void {
    const xx: f64 = xOf(matrix.x);
    const xy: f64 = yOf(matrix.x);
    const zx: f64 = zOf(matrix.x);
    const yy: f64 = yOf(matrix.y);
    const yz: f64 = zOf(matrix.y);
    const zz: f64 = zOf(matrix.z);
    const scale = 1 / (xx * (yy * zz - yz * yz) + xy * (yz * zx - xy * zz) + zx * (xy * yz - yy * zx));
    this.xx = scale * (yy * zz - yz * yz);
    this.yy = scale * (zz * xx - zx * zx);
    this.zz = scale * (xx * yy - xy * xy);
    this.xy = scale * (yz * zx - xy * zz);
    this.yz = scale * (zx * xy - yz * xx);
    this.zx = scale * (xy * yz - yy * zx);
  }

  private energyAt(velocity: Twist, motion: Motion): f64 {
    const x = velocity.angular.x;
    const y = velocity.angular.y;
    const z = velocity.angular.z;
    const turning =
      this.xx * x * x + this.yy * y * y + this.zz * z * z + 2 * (this.xy * x * y + this.yz * y * z + this.zx * z * x);
    return (this.mass * velocity.squaredLength + (motion.canTurn ? turning : 0)) / 2;
  }
}
