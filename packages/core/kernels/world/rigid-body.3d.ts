import { firstLane, largestLane, zeros } from "../math/lanes";
import { Orientation, Twist, Vec3, Vector, noRotation, twistAt, vec3, vectorAt, xOf } from "../math/vector";
import { bodyColumns } from "./columns";

/** The part of a body that has coordinates: its pose, its inertia and the loads on it. */
@unmanaged
export class RigidBody {
  forceX: f64 = 0;
  forceY: f64 = 0;
  forceZ: f64 = 0;
  torqueX: f64 = 0;
  torqueY: f64 = 0;
  torqueZ: f64 = 0;
  /** The centre of mass, in the world. */
  centerX: f64 = 0;
  centerY: f64 = 0;
  centerZ: f64 = 0;
  localCenterX: f64 = 0;
  localCenterY: f64 = 0;
  localCenterZ: f64 = 0;
  private qx: f64 = 0;
  private qy: f64 = 0;
  private qz: f64 = 0;
  private qw: f64 = 0;
  inverseMass: f64 = 0;
  /** Its row in the columns. 0 in a free slot, and for the ground. */
  entity: i32 = 0;
  /** What its inertia has been multiplied by, less 1. */
  private inertiaPadding: f32 = 0;
  /** Its orientation, rounded. */
  rotation!: v128;
  /** Of its principal moments of inertia, and the rotation of their axes in the body. */
  ownInverseMoments!: v128;
  principalAxes!: v128;
  /** A running mean of its velocity, for the primal solver's joints. */
  meanVelocity!: v128;
  meanSpin!: v128;
  /** What its links added to its spin in the last step, and as much of that as they added in the one before too. */
  lastPush!: v128;
  steadyPush!: v128;
  /** They changed its velocity in the last step. */
  wasPushed: bool = false;

  /** The force and the torque. */
  @inline get load(): Twist {
    return twistAt(this, offsetof<RigidBody>("forceX"));
  }

  @inline get center(): Vector {
    return vectorAt(this, offsetof<RigidBody>("centerX"));
  }

  @inline get localCenter(): Vector {
    return vectorAt(this, offsetof<RigidBody>("localCenterX"));
  }

  @inline get orientation(): Orientation {
    return changetype<Orientation>(changetype<usize>(this) + offsetof<RigidBody>("qx"));
  }

  @inline get velocity(): Vec3 {
    const entity = this.entity;
    return vec3(<f32>bodyColumns.vx[entity], <f32>bodyColumns.vy[entity], <f32>bodyColumns.vz[entity]);
  }

  @inline get spin(): Vec3 {
    const entity = this.entity;
    return vec3(<f32>bodyColumns.wx[entity], <f32>bodyColumns.wy[entity], <f32>bodyColumns.wz[entity]);
  }

  /** The same two in f64. */
  @inline readVelocity(out: Twist): void {
    const entity = this.entity;
    out.set(bodyColumns.vx[entity], bodyColumns.vy[entity], bodyColumns.vz[entity]);
    out.angular.set(bodyColumns.wx[entity], bodyColumns.wy[entity], bodyColumns.wz[entity]);
  }

  @inline setVelocity(vx: f64, vy: f64, vz: f64, wx: f64, wy: f64, wz: f64): void {
    const entity = this.entity;
    bodyColumns.vx[entity] = vx;
    bodyColumns.vy[entity] = vy;
    bodyColumns.vz[entity] = vz;
    bodyColumns.wx[entity] = wx;
    bodyColumns.wy[entity] = wy;
    bodyColumns.wz[entity] = wz;
  }

  @inline takeVelocity(velocity: Twist): void {
    this.setVelocity(velocity.x, velocity.y, velocity.z, velocity.angular.x, velocity.angular.y, velocity.angular.z);
  }

  /** From the centre of mass to a point given in body coordinates, in the world's axes. */
  @inline readLever(local: Vector, out: Vector): void {
    this.orientation.rotate(local.x - this.localCenterX, local.y - this.localCenterY, local.z - this.localCenterZ, out);
  }

  @inline setPoseColumns(x: f64, y: f64, z: f64, qx: f64, qy: f64, qz: f64, qw: f64): void {
    const entity = this.entity;
    bodyColumns.x[entity] = x;
    bodyColumns.y[entity] = y;
    bodyColumns.z[entity] = z;
    bodyColumns.qx[entity] = qx;
    bodyColumns.qy[entity] = qy;
    bodyColumns.qz[entity] = qz;
    bodyColumns.qw[entity] = qw;
  }

  /** After its centre or its orientation has changed: works out what follows from them. */
  @inline publishPose(): void {
    const center = this.center;
    const x = center.x;
    const y = center.y;
    const z = center.z;
    this.rotation = this.orientation.lanes;
    if (this.localCenter.isZero) return this.setPoseColumns(x, y, z, this.qx, this.qy, this.qz, this.qw);
    // The centre holds the lever for a moment.
    this.orientation.rotate(this.localCenterX, this.localCenterY, this.localCenterZ, center);
    this.setPoseColumns(x - center.x, y - center.y, z - center.z, this.qx, this.qy, this.qz, this.qw);
    center.set(x, y, z);
  }

  stop(): void {
    this.setVelocity(0, 0, 0, 0, 0, 0);
  }

  /** The axes are given as bits. */
  stopAlong(axes: u8): void {
    if (axes & 1) bodyColumns.vx[this.entity] = 0;
    if (axes & 2) bodyColumns.vy[this.entity] = 0;
    if (axes & 4) bodyColumns.vz[this.entity] = 0;
    if (axes & 8) bodyColumns.wx[this.entity] = 0;
    if (axes & 16) bodyColumns.wy[this.entity] = 0;
    if (axes & 32) bodyColumns.wz[this.entity] = 0;
  }

  resetRotation(): void {
    this.orientation.set(0, 0, 0, 1);
    this.rotation = this.principalAxes = noRotation();
  }

  resetMeanVelocity(): void {
    this.meanVelocity = this.velocity;
    this.meanSpin = this.spin;
  }

  @inline clearLoads(): void {
    this.load.clearTwist();
  }

  forgetPushes(): void {
    this.lastPush = this.steadyPush = zeros();
    this.wasPushed = false;
  }

  @inline get canTurn(): bool {
    return xOf(this.ownInverseMoments) > 0;
  }

  @inline get inverseMoments(): Vec3 {
    if (this.inertiaPadding === 0) return this.ownInverseMoments;
    return f32x4.div(this.ownInverseMoments, f32x4.splat(1 + this.inertiaPadding));
  }

  /** About the axis that it turns on most easily. */
  get mostInverseInertia(): f64 {
    return firstLane(largestLane(this.inverseMoments));
  }

  /** Takes the inertia that its component gives. */
  resetInertia(): void {
    this.inertiaPadding = 0;
  }

  multiplyInertia(factor: f64): void {
    this.inertiaPadding = <f32>((1 + this.inertiaPadding) * factor - 1);
  }
}
