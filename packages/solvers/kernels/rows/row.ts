import { Constraint, List, contactGraph, contacts, unset, world } from "../../../core/kernels";
import { Frame } from "./frame";
import { Term } from "./term";

/** @shared */
export const enum RowKind {
  Normal,
  Friction,
  Rolling,
  Joint,
}

/** What a term's direction turns with. In space, a hinge's rows follow an axis in each body. @shared */
export const enum Follows {
  World,
  BodyA,
  BodyB,
  Gap,
  Axes,
}

/**
 * A contact or a joint as the solvers see it: one scalar constraint. A stiffness of infinity is rigid; a stiffness of
 * 0 with a damping of infinity holds the target speed rigidly. The correction reads its bounds as a range of
 * displacement, and `correction/ranges.ts` says what its other fields then hold. @shared
 */
@unmanaged
export class Row extends Term {
  error: f64 = 0;
  targetSpeed: f64 = 0;
  stiffness: f64 = 0;
  damping: f64 = 0;
  /** Bounds on the step's impulse. */
  lower: f64 = 0;
  upper: f64 = 0;
  /** For friction and rolling: the bound, for each unit of impulse in the normal rows. */
  friction: f64 = 0;
  impulse: f64 = 0;
  /** For a contact, and in the correction: the length that its tolerances follow. */
  size: f32 = 0;
  /** The slot of its contact or constraint. */
  source: i32 = 0;
  /** For friction and rolling, its normal rows; for a coupling, its further terms in `terms`. */
  first: i32 = 0;
  count: i32 = 0;
  private terms: List<Term> = unset<List<Term>>();
  kind: u8 = 0;
  /** Which of its source's rows it is: a contact's point, a point's axis, or 1 for an upper limit. */
  part: u8 = 0;

  @inline
  get isCoupling(): bool {
    return this.kind === RowKind.Joint && this.count > 0;
  }

  get termCount(): i32 {
    return this.isCoupling ? this.count + 1 : 1;
  }

  term(index: i32): Term {
    return index === 0 ? this : this.terms[this.first + index - 1];
  }

  /** Starts a row with no stiffness, whose coupling's terms are to be in a list. */
  @inline
  begin(kind: RowKind, source: i32, part: i32, terms: List<Term>): void {
    this.kind = <u8>kind;
    this.source = source;
    this.part = <u8>part;
    this.terms = terms;
    this.first = this.count = 0;
    this.error = this.targetSpeed = this.stiffness = this.damping = this.friction = 0;
  }

  /** Its rate at the bodies' start velocities. */
  @inline
  get startSpeed(): f64 {
    let speed = this.ownStartSpeed;
    for (let i = 1; i < this.termCount; i++) speed += this.term(i).ownStartSpeed;
    return speed;
  }

  /** The change in its rate for a unit impulse along it: J M⁻¹ Jᵀ. */
  get response(): f64 {
    if (this.kind !== RowKind.Joint) return this.ownResponse;
    let sum: f64 = 0;
    for (let i = 0; i < this.termCount; i++) {
      for (let j = 0; j < this.termCount; j++) sum += this.term(i).responseTo(this.term(j));
    }
    return sum;
  }

  /** Adds an impulse to the bodies' start velocities. */
  @inline
  push(impulse: f64): void {
    for (let i = 0; i < this.termCount; i++) this.term(i).pushStart(impulse);
  }
}

/** Some rows, with the further terms of their couplings, and the scratch for stating more. */
@unmanaged
export class Rows extends List<Row> {
  terms: List<Term> = new List<Term>();
  frame: Frame = new Frame();

  /** Of rows and of terms. */
  empty(): void {
    this.clear();
    this.terms.clear();
  }

  @inline
  add(kind: RowKind, source: i32, part: i32): Row {
    const row = this.append();
    row.begin(kind, source, part, this.terms);
    return row;
  }

  /** Starts from a force that the contact bore in the last step. */
  addForContact(kind: RowKind, slot: i32, part: i32, force: f32): Row {
    const row = this.add(kind, slot, part);
    row.bodyA = contactGraph.bodyA(slot);
    row.bodyB = contactGraph.bodyB(slot);
    row.impulse = force * world.dt;
    row.size = contacts[slot].size;
    return row;
  }

  /** Makes a row one of friction or rolling, on `count` normal rows from `first` on. */
  boundByNormals(row: Row, friction: f32, first: i32, count: i32): void {
    row.damping = Infinity;
    row.friction = friction;
    row.first = first;
    row.count = count;
    this.updateBounds(row);
  }

  /** Gives such a row the bounds that its normal rows' present impulses allow. */
  @inline
  updateBounds(row: Row): void {
    let load = this[row.first].impulse;
    for (let i = 1; i < row.count; i++) load += this[row.first + i].impulse;
    row.upper = row.friction * load;
    row.lower = -row.upper;
  }

  /** Where joints come first: whether a row is one of theirs. */
  @inline
  isJointAt(index: i32): bool {
    return index < this.length && this[index].kind === RowKind.Joint;
  }
}

/** A spring's force is never wholly explicit, so that its row always has some weight to divide by. */
const LEAST_IMPLICITNESS: f64 = 0.01;

/**
 * How much of a spring's force is taken at the end of a step of length `dt` rather than at its start. A spring that is
 * soft for its step is explicit, and keeps its energy; one that is stiff is implicit, and stable. Besides the
 * bodies, whose `response` is given, it moves its own inertia.
 */
export function implicitness(spring: Constraint, response: f64, dt: f64): f64 {
  const stiffForStep = (4 * spring.stiffness * response * dt * dt) / (1 + response * spring.inertia);
  const squared = stiffForStep * stiffForStep;
  return max(LEAST_IMPLICITNESS, 1 - 1 / (1 + squared));
}
