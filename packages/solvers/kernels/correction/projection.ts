// Finds the least displacement that brings rows within their bounds, or as near as they can all come: accelerated
// gradient descent (Nesterov, with the restarts of O'Donoghue and Candès) on the sum of their squared errors. Because
// it only ever goes down that sum, it comes to rest where the errors cannot be removed. Walls are not negotiable, and
// are projected on after each step. The moves are shared out by size, and not by mass: it is only geometry.
import { Body, List, clamp, greater, world } from "../../../core/kernels";
import { Term } from "../frame";
import { Row } from "../row";
import { CORRECTION_WORK, LEAST_CORRECTION_SWEEPS, MOST_CORRECTION_SWEEPS, SETTLED_JOINT_ERROR } from "../tolerances";

/** A body as the correction moves it. */
@unmanaged
export class Shifter {
  /** Where the descent is now. */
  x: f64 = 0;
  y: f64 = 0;
  angle: f64 = 0;
  private lastX: f64 = 0;
  private lastY: f64 = 0;
  private lastAngle: f64 = 0;
  private stepX: f64 = 0;
  private stepY: f64 = 0;
  private stepAngle: f64 = 0;
  /** How hard it is pulled, in any direction. */
  private tension: f64 = 0;
  private extent: f64 = 0;
  /** 0 for a body that stays where it is. */
  mobility: f64 = 0;
  private turningMobility: f64 = 0;
  /** How many rows may pull on it at once. Each takes that share of its step. */
  rowCount: f64 = 0;

  /** The most by which one of its contacts is still out. */
  shortfall: f64 = 0;

  add(x: f64, y: f64, angle: f64): void {
    this.x += x;
    this.y += y;
    this.angle += angle;
  }

  scale(share: f64): void {
    this.x *= share;
    this.y *= share;
    this.angle *= share;
  }

  free(body: Body): void {
    const extent = (this.extent = body.extent > 0 ? body.extent : world.meter);
    this.rowCount = this.shortfall = this.tension = 0;
    this.mobility = 1 / extent;
    // As for a rod.
    this.turningMobility = body.inverseInertia > 0 ? (3 * this.mobility) / (extent * extent) : 0;
  }

  @inline
  along(term: Term, arm: f64): f64 {
    return term.directionX * this.x + term.directionY * this.y + arm * this.angle;
  }

  @inline
  responseTo(term: Term, arm: f64): f64 {
    const aligned = term.directionX * term.directionX + term.directionY * term.directionY;
    return this.mobility * aligned + this.turningMobility * arm * arm;
  }

  @inline
  pull(term: Term, arm: f64, amount: f64): void {
    this.stepX += amount * this.mobility * term.directionX;
    this.stepY += amount * this.mobility * term.directionY;
    this.stepAngle += amount * this.turningMobility * arm;
    this.tension += abs(amount) * (abs(term.directionX) + abs(term.directionY));
  }

  /** Moves as it has been pulled. Returns how much that goes the way that it was going. */
  @inline
  takeStep(): f64 {
    this.x += this.stepX;
    this.y += this.stepY;
    // Turning changes its levers. Left out, that would have a taut chain zigzag from side to side for ever.
    this.angle = (this.angle + this.stepAngle) / (1 + this.turningMobility * this.tension * this.extent);
    const agreement = this.stepX * (this.x - this.lastX) + this.stepY * (this.y - this.lastY);
    this.stepX = this.stepY = this.stepAngle = this.tension = 0;
    return agreement;
  }

  @inline
  coast(momentum: f64): void {
    const x = this.x;
    const y = this.y;
    const angle = this.angle;
    this.x += momentum * (x - this.lastX);
    this.y += momentum * (y - this.lastY);
    this.angle += momentum * (angle - this.lastAngle);
    this.lastX = x;
    this.lastY = y;
    this.lastAngle = angle;
  }
}

/** By body slot. Outside the correction, none has a shift or a mobility. */
export const shifters = new List<Shifter>();

/** Moves the shifters of some bodies. The rows that follow `firstWall` are against walls. A row's `size` scales its tolerance. */
export function project(moved: List<i32>, rows: List<Row>, firstWall: i32): void {
  for (let i = 0; i < firstWall; i++) countRow(rows[i]);
  for (let i = 0; i < rows.length; i++) rows[i].stiffness = resistanceOf(rows[i], i >= firstWall);
  const iterations = min(LEAST_CORRECTION_SWEEPS + CORRECTION_WORK / (rows.length + 1), MOST_CORRECTION_SWEEPS);
  for (let iteration = 1, run: f64 = 0; ; iteration++) {
    let worst: f64 = 0;
    let agreement: f64 = 0;
    for (let i = 0; i < firstWall; i++) worst = greater(worst, pullBy(rows[i]));
    for (let i = 0; i < moved.length; i++) agreement += shifters[moved[i]].takeStep();
    for (let i = firstWall; i < rows.length; i++) {
      worst = greater(worst, pullBy(rows[i]));
      shifters[rows[i].bodyA].takeStep();
      shifters[rows[i].bodyB].takeStep();
    }
    if (iteration === iterations || worst < SETTLED_JOINT_ERROR / 2) return;
    if (agreement <= 0) run = 0;
    for (let i = 0; i < moved.length; i++) shifters[moved[i]].coast(run / (run + 3));
    run++;
  }
}

function countRow(row: Row): void {
  for (let i = 0; i < row.termCount; i++) {
    shifters[row.term(i).bodyA].rowCount++;
    shifters[row.term(i).bodyB].rowCount++;
  }
}

/** The pull that changes a row by a unit, even if every other row on its bodies pulls the same way. */
function resistanceOf(row: Row, isAlone: bool): f64 {
  let response: f64 = 0;
  for (let i = 0; i < row.termCount; i++) {
    const term = row.term(i);
    const a = shifters[term.bodyA];
    const b = shifters[term.bodyB];
    response += (isAlone ? 1 : a.rowCount) * a.responseTo(term, term.armA);
    response += (isAlone ? 1 : b.rowCount) * b.responseTo(term, term.armB);
  }
  return response > 0 ? 1 / response : 0;
}

/** By how much a row must still change to be within its bounds. */
export function shortfallOf(row: Row): f64 {
  const change = changeOf(row);
  return clamp(change, row.lower, row.upper) - change;
}

/** What the shifters make of a row. */
export function changeOf(row: Row): f64 {
  let change = changeAlong(row);
  for (let i = 1; i < row.termCount; i++) change += changeAlong(row.term(i));
  return change;
}

function changeAlong(term: Term): f64 {
  return shifters[term.bodyB].along(term, term.armB) - shifters[term.bodyA].along(term, term.armA);
}

/** Returns its shortfall, as a share. */
function pullBy(row: Row): f64 {
  const shortfall = shortfallOf(row);
  if (shortfall === 0) return 0;
  for (let i = 0; i < row.termCount; i++) {
    const term = row.term(i);
    shifters[term.bodyA].pull(term, term.armA, -shortfall * row.stiffness);
    shifters[term.bodyB].pull(term, term.armB, shortfall * row.stiffness);
  }
  return abs(shortfall) / row.size;
}
