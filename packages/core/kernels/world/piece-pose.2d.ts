import { length } from "../math/vector";
import { Body, BodyKind } from "./body";

/** Where a piece is, and how it moves. */
@unmanaged
export class PiecePose {
  /** Its centre in body coordinates. */
  localX: f64 = 0;
  localY: f64 = 0;
  /** Its centre in the world. */
  x: f64 = 0;
  y: f64 = 0;
  cos: f32 = 0;
  sin: f32 = 0;
  /** From the body's centre of mass to the piece's centre. */
  leverX: f32 = 0;
  leverY: f32 = 0;
  /** Of its centre. */
  vx: f32 = 0;
  vy: f32 = 0;
  spin: f32 = 0;

  /** x and y, as two f64 lanes. */
  @inline
  get center(): v128 {
    return v128.load(changetype<usize>(this), offsetof<PiecePose>("x"));
  }

  /** cos and sin, in the first two f32 lanes. */
  @inline
  get rotation(): v128 {
    return v128.load(changetype<usize>(this), offsetof<PiecePose>("cos"));
  }

  /** vx and vy, in the first two f32 lanes. */
  @inline
  get velocity(): v128 {
    return v128.load(changetype<usize>(this), offsetof<PiecePose>("vx"));
  }

  /** rad/s, whichever way. */
  @inline
  get turnRate(): f32 {
    return abs(this.spin);
  }

  get isAtCenterOfMass(): bool {
    return this.leverX === 0 && this.leverY === 0;
  }

  @inline get isMesh(): bool {
    return false;
  }

  /** What its rolling resistance is a share of. */
  @inline rollingRadius(rounding: f32): f32 {
    return rounding;
  }

  /** Whether it has the same place in its body. */
  isPlacedAs(other: PiecePose): bool {
    return this.localX === other.localX && this.localY === other.localY;
  }

  /** Between the centres. */
  distanceTo(other: PiecePose): f64 {
    return length(this.x - other.x, this.y - other.y);
  }

  /** From its centre to its body's centre of mass. */
  offsetIn(body: Body): f64 {
    return length(this.localX - body.localCenterX, this.localY - body.localCenterY);
  }

  /** Takes the pose and velocity that its body gives it. */
  @inline
  follow(body: Body): void {
    const leverX = body.leverX(this.localX, this.localY);
    const leverY = body.leverY(this.localX, this.localY);
    const spin = body.spin;
    this.x = body.centerX + leverX;
    this.y = body.centerY + leverY;
    this.cos = <f32>body.cos;
    this.sin = <f32>body.sin;
    // A static piece counts as turning about its own centre, which keeps its arms short however large its body is.
    const moves = body.kind !== BodyKind.Static;
    this.leverX = moves ? <f32>leverX : 0;
    this.leverY = moves ? <f32>leverY : 0;
    this.vx = <f32>(body.vx - spin * leverY);
    this.vy = <f32>(body.vy + spin * leverX);
    this.spin = <f32>spin;
  }

  stop(): void {
    this.vx = this.vy = this.spin = 0;
  }
}
