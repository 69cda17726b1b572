// Finds the least displacement that brings rows within their bounds, or as near as they can all come: accelerated
// gradient descent (Nesterov, with the restarts of O'Donoghue and Candès) on the sum of their squared errors. Because
// it only ever goes down that sum, it comes to rest where the errors cannot be removed. Walls are not negotiable, and
// are projected on after each step. The moves are shared out by size, and not by mass: it is only geometry.
import { List, clamp, greater } from "../../../core/kernels";
import { Row } from "../rows/row";
import { Term } from "../rows/term";
import { CORRECTION_WORK, LEAST_CORRECTION_PASSES, MOST_CORRECTION_PASSES, SETTLED_JOINT_ERROR } from "../tolerances";
import { Shift } from "./shift";

/** Changes the shifts, by slot, of some bodies. The rows that follow `firstWall` are against walls. A row's `size` scales its tolerance. */
export function project(moved: List<i32>, rows: List<Row>, firstWall: i32, shifts: List<Shift>): void {
  for (let i = 0; i < firstWall; i++) countRow(rows[i], shifts);
  for (let i = 0; i < rows.length; i++) rows[i].stiffness = resistanceOf(rows[i], i >= firstWall, shifts);
  const iterations = min(LEAST_CORRECTION_PASSES + CORRECTION_WORK / (rows.length + 1), MOST_CORRECTION_PASSES);
  for (let iteration = 1, run: f64 = 0; ; iteration++) {
    let worst: f64 = 0;
    let agreement: f64 = 0;
    for (let i = 0; i < firstWall; i++) worst = greater(worst, pullBy(rows[i], shifts));
    for (let i = 0; i < moved.length; i++) agreement += shifts[moved[i]].takeStep();
    for (let i = firstWall; i < rows.length; i++) {
      worst = greater(worst, pullBy(rows[i], shifts));
      shifts[rows[i].bodyA].takeStep();
      shifts[rows[i].bodyB].takeStep();
    }
    if (iteration === iterations || worst < SETTLED_JOINT_ERROR / 2) return;
    if (agreement <= 0) run = 0;
    for (let i = 0; i < moved.length; i++) shifts[moved[i]].coast(run / (run + 3));
    run++;
  }
}

function countRow(row: Row, shifts: List<Shift>): void {
  for (let i = 0; i < row.termCount; i++) {
    shifts[row.term(i).bodyA].rowCount++;
    shifts[row.term(i).bodyB].rowCount++;
  }
}

/** The pull that changes a row by a unit, even if every other row on its bodies pulls the same way. */
function resistanceOf(row: Row, isAlone: bool, shifts: List<Shift>): f64 {
  let response: f64 = 0;
  for (let i = 0; i < row.termCount; i++) {
    const term = row.term(i);
    const a = shifts[term.bodyA];
    const b = shifts[term.bodyB];
    response += (isAlone ? 1 : a.rowCount) * a.responseTo(term, true);
    response += (isAlone ? 1 : b.rowCount) * b.responseTo(term, false);
  }
  return response > 0 ? 1 / response : 0;
}

/** By how much a row must still change to be within its bounds. */
export function shortfallOf(row: Row, shifts: List<Shift>): f64 {
  const change = changeOf(row, shifts);
  return clamp(change, row.lower, row.upper) - change;
}

/** What the shifts make of a row. */
export function changeOf(row: Row, shifts: List<Shift>): f64 {
  let change = changeAlong(row, shifts);
  for (let i = 1; i < row.termCount; i++) change += changeAlong(row.term(i), shifts);
  return change;
}

/** @inline */
function changeAlong(term: Term, shifts: List<Shift>): f64 {
  return shifts[term.bodyB].along(term, false) - shifts[term.bodyA].along(term, true);
}

/** Returns its shortfall, as a share. */
function pullBy(row: Row, shifts: List<Shift>): f64 {
  const shortfall = shortfallOf(row, shifts);
  if (shortfall === 0) return 0;
  for (let i = 0; i < row.termCount; i++) {
    const term = row.term(i);
    shifts[term.bodyA].pull(term, true, -shortfall * row.stiffness);
    shifts[term.bodyB].pull(term, false, shortfall * row.stiffness);
  }
  return abs(shortfall) / row.size;
}
