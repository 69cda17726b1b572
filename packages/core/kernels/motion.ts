import { List } from "./list";

/**
 * What a body does in the current step. The forces system fills in free flight; impacts, the solver and sweeps amend
 * it; integration applies it. It is all zeros for a body that is not awake. @shared
 */
@unmanaged
export class Motion {
  /** The velocity that the step starts with, as impacts have left it. */
  startX: f64 = 0;
  startY: f64 = 0;
  startSpin: f64 = 0;
  /** The velocity that it ends with. */
  endX: f64 = 0;
  endY: f64 = 0;
  endSpin: f64 = 0;
  /** How far those velocities carry it. */
  moveX: f64 = 0;
  moveY: f64 = 0;
  turn: f64 = 0;
  /** Displacement that no velocity accounts for: the correction of errors, and the part of a step before an impact. */
  shiftX: f64 = 0;
  shiftY: f64 = 0;
  shiftAngle: f64 = 0;
  inverseMass: f64 = 0;
  inverseInertia: f64 = 0;
  /** What the solver has added to the end velocity. */
  pushX: f32 = 0;
  pushY: f32 = 0;
  pushSpin: f32 = 0;
  /** The time of its last impact within the step, s. */
  lastImpact: f32 = 0;
  /** Moving less than this, it cannot pass through anything. */
  safeTravel: f32 = 0;
  extent: f32 = 0;
  /** The `SolverKind` that has dealt with it. */
  solver: u8 = 0;
  /** An impact has changed its velocity. */
  struck: bool = false;
  /** A sweep has cut its move short. */
  stopped: bool = false;
  /** How many bodies it bears on or is joined to, and how many of those are dynamic. NONE until an impact has had to know. */
  supports: i8 = 0;
  dynamicSupports: i8 = 0;

  /** Moves at the given velocity for the whole step, as implicit Euler has it. */
  @inline
  setImplicit(vx: f64, vy: f64, spin: f64, dt: f64): void {
    this.pushX += <f32>(vx - this.endX);
    this.pushY += <f32>(vy - this.endY);
    this.pushSpin += <f32>(spin - this.endSpin);
    this.endX = vx;
    this.endY = vy;
    this.endSpin = spin;
    this.moveX = vx * dt;
    this.moveY = vy * dt;
    this.turn = spin * dt;
  }

  /** The change in speed, along a line with this arm, that a unit of impulse along it gives. */
  @inline
  responseAt(arm: f64): f64 {
    return this.inverseMass + this.inverseInertia * arm * arm;
  }

  /** Applies an impulse at the end of the step. */
  @inline
  kick(directionX: f64, directionY: f64, arm: f64, impulse: f64): void {
    this.endX += this.inverseMass * impulse * directionX;
    this.endY += this.inverseMass * impulse * directionY;
    this.endSpin += this.inverseInertia * impulse * arm;
  }

  /** Lets it go only a share of the way. It keeps its velocity. */
  shorten(share: f64): void {
    this.moveX *= share;
    this.moveY *= share;
    this.turn *= share;
    this.shiftX *= share;
    this.shiftY *= share;
    this.shiftAngle *= share;
  }

  /** The one formula for free flight. It is exact under a constant force. */
  @inline
  flyFreely(dt: f64): void {
    this.moveX = 0.5 * dt * (this.startX + this.endX);
    this.moveY = 0.5 * dt * (this.startY + this.endY);
    this.turn = 0.5 * dt * (this.startSpin + this.endSpin);
  }
}

/** By body slot. */
export const motions = new List<Motion>();
