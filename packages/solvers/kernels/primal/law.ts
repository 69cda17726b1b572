import { List, fixedRecord, greater, lesser, unset } from "../../../core/kernels";
import { Block } from "./block";
import { Node, blockAt, fixedNode } from "./system";

/** A term of a Jacobian, between two nodes of which A is eliminated first. */
@unmanaged
export class Link {
  a: Node = unset<Node>();
  b: Node = unset<Node>();
  directionX: f64 = 0;
  directionY: f64 = 0;
  armA: f64 = 0;
  armB: f64 = 0;

  @inline
  get linkSpeed(): f64 {
    const a = this.a;
    const b = this.b;
    return (
      this.directionX * (b.vx - a.vx) + this.directionY * (b.vy - a.vy) + this.armB * b.omega - this.armA * a.omega
    );
  }

  /** The change in its speed that the last Newton step made. */
  @inline
  get linkStep(): f64 {
    const a = this.a;
    const b = this.b;
    return this.directionX * (b.x - a.x) + this.directionY * (b.y - a.y) + this.armB * b.spin - this.armA * a.spin;
  }

  @inline
  addToRightSide(impulse: f64): void {
    const a = this.a;
    const b = this.b;
    const x = impulse * this.directionX;
    const y = impulse * this.directionY;
    a.set(a.x - x, a.y - y, a.spin - impulse * this.armA);
    b.set(b.x + x, b.y + y, b.spin + impulse * this.armB);
  }
}

/** Of a row's own mass. */
const TRACE: f64 = 1e-9;

export const enum Bounds {
  None,
  /** It can only push. */
  Lower,
  /** Within ±`bound`. */
  Both,
  /** It takes no part. */
  Off,
}

/** A row as a law of impulse against speed: γ = clamp(preload − stiffness × (J u − target)). */
@unmanaged
export class Law extends Link {
  stiffness: f64 = 0;
  target: f64 = 0;
  preload: f64 = 0;
  bound: f64 = 0;
  impulse: f64 = 0;
  /** What Newton started from, for the barrier iteration to start from too. */
  guess: f64 = 0;
  /** For friction: the bound for each unit of impulse in `normal` and `secondNormal`, which may be `noLaw`. */
  friction: f64 = 0;
  normal: Law = unset<Law>();
  secondNormal: Law = unset<Law>();
  /** Between its two nodes. It is looked up when it is first needed. */
  block: Block = unset<Block>();
  /** A coupling's further terms, in `moreLinks`. */
  firstLink: i32 = 0;
  linkCount: i32 = 0;
  bounds: u8 = 0;
  /** Newton takes it to be at a bound. */
  isClamped: bool = false;
  /** 1 / (J M⁻¹ Jᵀ). */
  mass: f64 = 0;
  /** What its row was multiplied by, so that an angular row's speed is a linear one. */
  scale: f64 = 0;
  /** The part of the target that makes up for a curved path. */
  curvature: f64 = 0;

  @inline
  get speed(): f64 {
    let speed = this.linkSpeed;
    for (let i = 0; i < this.linkCount; i++) speed += moreLinks[this.firstLink + i].linkSpeed;
    return speed;
  }

  @inline
  get speedStep(): f64 {
    let step = this.linkStep;
    for (let i = 0; i < this.linkCount; i++) step += moreLinks[this.firstLink + i].linkStep;
    return step;
  }

  /** What the law gives at the present velocities, before its bounds. */
  @inline
  get wanted(): f64 {
    return this.preload - this.stiffness * (this.speed - this.target);
  }

  @inline
  clamp(impulse: f64): f64 {
    if (this.bounds === Bounds.Lower) return greater<f64>(impulse, 0);
    return this.bounds === Bounds.None ? impulse : greater(lesser(impulse, this.bound), -this.bound);
  }

  @inline
  get coulombBound(): f64 {
    return this.friction * (this.normal.impulse + this.secondNormal.impulse);
  }

  /** Makes it give the same impulse at any speed. The barrier iteration divides by the stiffness, so a trace is left. */
  holdImpulse(impulse: f64): void {
    this.preload = this.impulse = impulse;
    this.stiffness = TRACE * this.mass;
    this.bounds = <u8>Bounds.None;
  }

  /** Adds Jᵀ × an impulse to the right-hand side. */
  @inline
  push(impulse: f64): void {
    this.addToRightSide(impulse);
    for (let i = 0; i < this.linkCount; i++) moreLinks[this.firstLink + i].addToRightSide(impulse);
  }

  @inline
  addLoad(): void {
    this.a.load += abs(this.impulse);
    this.b.load += abs(this.impulse);
  }

  /** Adds Jᵀ × a weight × J to the matrix. */
  @inline
  stiffen(weight: f64): void {
    if (this.linkCount > 0) this.stiffenCoupling(weight);
    else this.stiffenAlong(weight, this.directionX, this.directionY, this.armA, this.armB);
  }

  /** The same for another Jacobian between its two nodes. */
  @inline
  stiffenAlong(weight: f64, x: f64, y: f64, armA: f64, armB: f64): void {
    if (this.block === unset<Block>()) this.block = blockAt(this.b, this.a);
    this.a.diagonal.addOuter(weight * x, weight * y, weight * armA, x, y, armA);
    this.b.diagonal.addOuter(weight * x, weight * y, weight * armB, x, y, armB);
    this.block.addOuter(weight * x, weight * y, weight * armB, -x, -y, -armA);
  }

  link(index: i32): Link {
    return index === 0 ? this : moreLinks[this.firstLink + index - 1];
  }

  /** Every end of every term meets every other. */
  private stiffenCoupling(weight: f64): void {
    const endCount = 2 * (this.linkCount + 1);
    for (let i = 0; i < endCount; i++) {
      for (let j = 0; j < endCount; j++) {
        const p = this.link(i >> 1);
        const q = this.link(j >> 1);
        const row = i & 1 ? p.b : p.a;
        const column = j & 1 ? q.b : q.a;
        if (row === fixedNode || row.place < column.place) continue;
        const w = (i ^ j) & 1 ? -weight : weight;
        const armP = i & 1 ? p.armB : p.armA;
        blockAt(row, column).addOuter(
          w * p.directionX,
          w * p.directionY,
          w * armP,
          q.directionX,
          q.directionY,
          j & 1 ? q.armB : q.armA,
        );
      }
    }
  }
}

/** One for each of `rows`, and then one for each rod's sway. */
export const laws = new List<Law>();
export const moreLinks = new List<Link>();
export const noLaw = fixedRecord<Law>();
