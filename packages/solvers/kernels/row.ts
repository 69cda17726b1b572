import { Constraint, List, motions } from "../../core/kernels";
import { Term } from "./frame";

/** @shared */
export const enum RowKind {
  Normal,
  Friction,
  Rolling,
  Joint,
}

/**
 * A contact or a joint as the solvers see it: one scalar constraint. A stiffness of infinity is rigid; a stiffness of
 * 0 with a damping of infinity holds the target speed rigidly. @shared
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
  /** For a contact: the length that its tolerances follow. */
  size: f32 = 0;
  /** The slot of its contact or constraint. */
  source: i32 = 0;
  /** For friction and rolling, its normal rows; for a coupling, its further terms in `couplingTerms`. */
  first: i32 = 0;
  count: i32 = 0;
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
    return index === 0 ? this : couplingTerms[this.first + index - 1];
  }

  /** Its rate at the bodies' start velocities. */
  get startSpeed(): f64 {
    let speed = startSpeedOf(this);
    for (let i = 1; i < this.termCount; i++) speed += startSpeedOf(this.term(i));
    return speed;
  }

  /** The change in its rate for a unit impulse along it: J M⁻¹ Jᵀ. */
  get response(): f64 {
    if (this.kind !== RowKind.Joint) return ownResponseOf(this);
    let sum: f64 = 0;
    for (let i = 0; i < this.termCount; i++) {
      for (let j = 0; j < this.termCount; j++) sum += responseOf(this.term(i), this.term(j));
    }
    return sum;
  }

  /** Adds an impulse to the bodies' start velocities. */
  push(impulse: f64): void {
    for (let i = 0; i < this.termCount; i++) {
      const term = this.term(i);
      pushBody(term.bodyA, term, term.armA, -impulse);
      pushBody(term.bodyB, term, term.armB, impulse);
    }
  }
}

export const rows = new List<Row>();
export const couplingTerms = new List<Term>();

export function clearRows(): void {
  rows.clear();
  couplingTerms.clear();
}

export function startSpeedOf(term: Term): f64 {
  const a = motions[term.bodyA];
  const b = motions[term.bodyB];
  const linear = term.directionX * (b.startX - a.startX) + term.directionY * (b.startY - a.startY);
  return linear + term.armB * b.startSpin - term.armA * a.startSpin;
}

function responseThrough(body: i32, aligned: f64, arms: f64): f64 {
  return motions[body].inverseMass * aligned + motions[body].inverseInertia * arms;
}

/** Of a term between two different bodies, to an impulse along it. */
export function ownResponseOf(term: Term): f64 {
  const aligned = term.directionX * term.directionX + term.directionY * term.directionY;
  return (
    responseThrough(term.bodyA, aligned, term.armA * term.armA) +
    responseThrough(term.bodyB, aligned, term.armB * term.armB)
  );
}

/** Of one term to an impulse along another, through the bodies that they share. */
function responseOf(p: Term, q: Term): f64 {
  const aligned = p.directionX * q.directionX + p.directionY * q.directionY;
  let sum: f64 = 0;
  if (p.bodyA === q.bodyA) sum += responseThrough(p.bodyA, aligned, p.armA * q.armA);
  if (p.bodyB === q.bodyB) sum += responseThrough(p.bodyB, aligned, p.armB * q.armB);
  if (p.bodyA === q.bodyB) sum -= responseThrough(p.bodyA, aligned, p.armA * q.armB);
  if (p.bodyB === q.bodyA) sum -= responseThrough(p.bodyB, aligned, p.armB * q.armA);
  return sum;
}

function pushBody(body: i32, term: Term, arm: f64, impulse: f64): void {
  const motion = motions[body];
  motion.startX += motion.inverseMass * impulse * term.directionX;
  motion.startY += motion.inverseMass * impulse * term.directionY;
  motion.startSpin += motion.inverseInertia * impulse * arm;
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
