import { add, zeros } from "../math/lanes";
import { Vec3, Vector, angleBound, composed, cross, lengthOf, rotated, vec3, vectorAt } from "../math/vector";
import { Body, BodyKind } from "./body";

/** What a piece's core is. A capsule's and a cylinder's lie along y. @shared */
export const enum PieceKind {
  Ball,
  Capsule,
  Cylinder,
  Box,
  Hull,
  Mesh,
}

/** Where a piece is, how it moves, and what its core is. */
@unmanaged
export class PiecePose {
  private localX: f64 = 0;
  private localY: f64 = 0;
  private localZ: f64 = 0;
  private x: f64 = 0;
  private y: f64 = 0;
  private z: f64 = 0;
  rotation!: v128;
  /** From the body's centre of mass to the piece's centre. */
  lever!: v128;
  /** Of its centre. */
  velocity!: v128;
  spin!: v128;
  /** In its body. */
  localRotation!: v128;
  /** Of the box about its centre that holds its core, in its own axes. */
  halfSize!: v128;
  kind: PieceKind = PieceKind.Ball;
  /** In a copy of a mesh that stands for one of its triangles: which. Else NONE. */
  part: i32 = 0;
  /** rad/s, whichever way. */
  turnRate: f32 = 0;
  /** Bounds on the speed of any point of its outline, and on how far one has ever gone, by teleport too. */
  private topSpeed: f32 = 0;
  odometer: f64 = 0;
  /** With its rounding. */
  volume: f32 = 0;

  /** Its centre in body coordinates. */
  @inline get local(): Vector {
    return vectorAt(this, offsetof<PiecePose>("localX"));
  }

  /** Its centre in the world. */
  @inline get center(): Vector {
    return vectorAt(this, offsetof<PiecePose>("x"));
  }

  @inline get isMesh(): bool {
    return this.kind === PieceKind.Mesh;
  }

  get isAtCenterOfMass(): bool {
    return !v128.any_true(f32x4.ne(this.lever, zeros()));
  }

  /** What its rolling resistance is a share of. */
  rollingRadius(rounding: f32): f32 {
    return this.kind === PieceKind.Cylinder ? f32x4.extract_lane(this.halfSize, 0) : rounding;
  }

  /** Whether it has the same size and place in its body. */
  isPlacedAs(other: PiecePose): bool {
    const isAlike = v128.and(
      f32x4.eq(this.localRotation, other.localRotation),
      f32x4.eq(this.halfSize, other.halfSize),
    );
    return this.kind === other.kind && i32x4.all_true(isAlike) && this.local.distanceTo(other.local) === 0;
  }

  /** Between the centres. */
  distanceTo(other: PiecePose): f64 {
    return this.center.distanceTo(other.center);
  }

  /** From its centre to its body's centre of mass. */
  offsetIn(body: Body): f64 {
    return this.local.distanceTo(body.localCenter);
  }

  /** Takes the pose and velocity that its body gives it. */
  @inline follow(body: Body): void {
    const offset = this.local.minus(body.localCenter);
    const rotation = composed(body.rotation, this.localRotation);
    const radius = lengthOf(this.halfSize);
    const x = this.x;
    const y = this.y;
    const z = this.z;
    if (v128.any_true(offset)) this.followAt(offset, body);
    else this.followCenter(body);
    this.turnRate = lengthOf(this.spin);
    this.topSpeed = lengthOf(this.velocity) + this.turnRate * radius;
    const moved = lengthOf(vec3(<f32>(this.x - x), <f32>(this.y - y), <f32>(this.z - z)));
    this.odometer += moved + radius * angleBound(rotation, this.rotation);
    this.rotation = rotation;
  }

  /** The most that its odometer will read after a time, at its present velocity. */
  @inline odometerAfter(time: f32): f64 {
    return this.odometer + this.topSpeed * time;
  }

  stop(): void {
    this.velocity = this.spin = zeros();
    this.turnRate = this.topSpeed = 0;
  }

  @inline private followCenter(body: Body): void {
    this.center.copy(body.center);
    this.lever = zeros();
    this.velocity = body.velocity;
    this.spin = body.spin;
  }

  private followAt(offset: Vec3, body: Body): void {
    body.readLever(this.local, this.center);
    this.center.add(body.center);
    // A static piece counts as turning about its own centre, which keeps its arms short however large its body is.
    this.lever = body.kind === BodyKind.Static ? zeros() : rotated(body.rotation, offset);
    this.spin = body.spin;
    this.velocity = add(body.velocity, cross(this.spin, this.lever));
  }
}
