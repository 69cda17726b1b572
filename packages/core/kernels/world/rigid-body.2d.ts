import { unitVector } from "../math/trigonometry";
import { bodyColumns } from "./columns";

/** The part of a body that has coordinates: its pose, its inertia and the loads on it. */
@unmanaged
export class RigidBody {
  forceX: f64 = 0;
  forceY: f64 = 0;
  torque: f64 = 0;
  inverseMass: f64 = 0;
  inverseInertia: f64 = 0;
  /** The centre of mass, in the world. */
  centerX: f64 = 0;
  centerY: f64 = 0;
  cos: f64 = 0;
  sin: f64 = 0;
  localCenterX: f64 = 0;
  localCenterY: f64 = 0;
  /** A running mean of its velocity, for the primal solver's joints. */
  meanX: f32 = 0;
  meanY: f32 = 0;
  meanSpin: f32 = 0;
  /** Its row in the columns. 0 in a free slot, and for the ground. */
  entity: i32 = 0;

  @inline
  get angle(): f64 {
    return bodyColumns.angle[this.entity];
  }

  @inline
  get vx(): f64 {
    return bodyColumns.vx[this.entity];
  }

  @inline
  get vy(): f64 {
    return bodyColumns.vy[this.entity];
  }

  @inline
  get spin(): f64 {
    return bodyColumns.angularVelocity[this.entity];
  }

  /** From the centre of mass to a point given in body coordinates, in the world's axes. */
  @inline
  leverX(localX: f64, localY: f64): f64 {
    return this.cos * (localX - this.localCenterX) - this.sin * (localY - this.localCenterY);
  }

  @inline
  leverY(localX: f64, localY: f64): f64 {
    return this.sin * (localX - this.localCenterX) + this.cos * (localY - this.localCenterY);
  }

  /** The same for x and y at once, in two f64 lanes. */
  @inline
  leverTo(local: v128): v128 {
    const offset = f64x2.sub(local, v128.load(changetype<usize>(this), offsetof<RigidBody>("localCenterX")));
    const across = f64x2.mul(v128.shuffle<f64>(offset, offset, 1, 0), f64x2(-1, 1));
    return f64x2.add(f64x2.mul(f64x2.splat(this.cos), offset), f64x2.mul(f64x2.splat(this.sin), across));
  }

  @inline
  get center(): v128 {
    return v128.load(changetype<usize>(this), offsetof<RigidBody>("centerX"));
  }

  @inline
  setAngle(angle: f64): void {
    bodyColumns.angle[this.entity] = angle;
    v128.store(changetype<usize>(this), unitVector(angle), offsetof<RigidBody>("cos"));
  }

  @inline
  setVelocity(vx: f64, vy: f64, spin: f64): void {
    const entity = this.entity;
    bodyColumns.vx[entity] = vx;
    bodyColumns.vy[entity] = vy;
    bodyColumns.angularVelocity[entity] = spin;
  }

  stop(): void {
    this.setVelocity(0, 0, 0);
  }

  /** The axes are given as bits. */
  stopAlong(axes: u8): void {
    if (axes & 1) bodyColumns.vx[this.entity] = 0;
    if (axes & 2) bodyColumns.vy[this.entity] = 0;
  }

  resetRotation(): void {
    this.cos = 1;
    this.sin = 0;
  }

  resetMeanVelocity(): void {
    this.meanX = <f32>this.vx;
    this.meanY = <f32>this.vy;
    this.meanSpin = <f32>this.spin;
  }

  @inline
  clearLoads(): void {
    this.forceX = this.forceY = this.torque = 0;
  }

  @inline
  get canTurn(): bool {
    return this.inverseInertia > 0;
  }

  /** Takes the inertia that its component gives. */
  resetInertia(): void {
    const inertia = bodyColumns.inertia[this.entity];
    this.inverseInertia = inertia > 0 ? 1 / inertia : 0;
  }

  multiplyInertia(factor: f64): void {
    this.inverseInertia /= factor;
  }
}
