import { List, greater, isAtA, lesser, recordAfter, unset } from "../../../core/kernels";
import { Block } from "./block";
import { NodeTerm } from "./node-term";
import { LinearSystem } from "./system";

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
export class Law extends NodeTerm {
  stiffness: f64 = 0;
  target: f64 = 0;
  preload: f64 = 0;
  bound: f64 = 0;
  impulse: f64 = 0;
  /** What Newton started from, for the barrier iteration to start from too. */
  guess: f64 = 0;
  /** For friction: the bound for each unit of impulse in the laws of its contact's points, which follow one another. */
  friction: f64 = 0;
  firstNormal: Law = unset<Law>();
  lastNormal: Law = unset<Law>();
  /** It is looked up when it is first needed. */
  block: Block = unset<Block>();
  /** A coupling's further terms. */
  terms: List<NodeTerm> = unset<List<NodeTerm>>();
  firstTerm: i32 = 0;
  moreTerms: u16 = 0;
  bounds: u8 = 0;
  /** Newton takes it to be at a bound. */
  isClamped: bool = false;
  /** 1 / (J M⁻¹ Jᵀ). */
  mass: f64 = 0;
  /** What its row was multiplied by, so that an angular row's speed is a linear one. */
  scale: f64 = 0;
  /** The part of the target that makes up for a curved path. When joints are closed by displacement, that path's 1 / radius. */
  curvature: f64 = 0;

  @inline
  get speed(): f64 {
    let speed = this.ownSpeed;
    for (let i = 0; i < <i32>this.moreTerms; i++) speed += this.terms[this.firstTerm + i].ownSpeed;
    return speed;
  }

  @inline
  get speedStep(): f64 {
    let step = this.ownStep;
    for (let i = 0; i < <i32>this.moreTerms; i++) step += this.terms[this.firstTerm + i].ownStep;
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
    let normal = this.firstNormal;
    let load = normal.impulse;
    while (normal !== this.lastNormal) load += (normal = recordAfter(normal)).impulse;
    return this.friction * load;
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
    for (let i = 0; i < <i32>this.moreTerms; i++) this.terms[this.firstTerm + i].addToRightSide(impulse);
  }

  @inline
  addLoad(): void {
    this.a.load += abs(this.impulse);
    this.b.load += abs(this.impulse);
  }

  /** Adds Jᵀ × a weight × J to the matrix. */
  @inline
  stiffen(weight: f64, system: LinearSystem): void {
    if (this.moreTerms > 0) this.stiffenCoupling(weight, system);
    else this.addOuter(weight, this.blockIn(system));
  }

  /** Between its two nodes. */
  @inline
  blockIn(system: LinearSystem): Block {
    if (this.block === unset<Block>()) this.block = system.blockAt(this.b, this.a);
    return this.block;
  }

  private term(index: i32): NodeTerm {
    return index === 0 ? this : this.terms[this.firstTerm + index - 1];
  }

  /** Every end of every term meets every other. */
  private stiffenCoupling(weight: f64, system: LinearSystem): void {
    const endCount = 2 * (<i32>this.moreTerms + 1);
    for (let i = 0; i < endCount; i++) {
      for (let j = 0; j < endCount; j++) {
        const p = this.term(i >> 1);
        const q = this.term(j >> 1);
        const row = isAtA(i) ? p.a : p.b;
        const column = isAtA(j) ? q.a : q.b;
        if (!row.isFixed && row.place >= column.place)
          p.addProduct(isAtA(i), q, isAtA(j), weight, system.blockAt(row, column));
      }
    }
  }
}
