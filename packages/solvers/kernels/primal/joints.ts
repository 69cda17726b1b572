// What a linear model of a joint misses over a whole step. Its anchors move on arcs, so the target is corrected for
// the curvature, without which a pendulum runs down. And it may be asked for more than it can bear.
import { Constraint, DIMENSIONS, List, Measure, NONE, Role, constraints, world } from "../../../core/kernels";
import { isUpperLimit, partOf } from "../rows/constraint-rows";
import { hasConstantJacobian } from "../rows/frame";
import { Rows } from "../rows/row";
import { Bounds, Law } from "./law";
import { advanceByNodes, speedAtNodes } from "./node-paths";
import { Problem } from "./problem";

function isCurved(constraint: Constraint): bool {
  return constraint.role === Role.Hold && !hasConstantJacobian(constraint.measure) && !constraint.coupled;
}

/** A slide's rate changes as its bodies turn, even at the same velocities. Its rotor has yet to follow that change. */
export function carryRotors(problem: Problem): void {
  const rows = problem.rows;
  const frame = rows.frame;
  for (let i = 0; rows.isJointAt(i); i++) {
    const rotor = constraints[rows[i].source];
    if (rotor.inertia === 0) continue;
    for (let slot = rows[i].source; slot !== NONE; slot = constraints[slot].nextTerm) {
      const term = constraints[slot];
      if (hasConstantJacobian(term.measure)) continue;
      frame.measure(term);
      const before = speedAtNodes(frame.jacobian, problem);
      advanceByNodes(frame, problem);
      rotor.lead += <f32>(before - speedAtNodes(frame.jacobian, problem));
    }
  }
}

/** Corrects the targets for the nodes' present velocities, and returns the largest change in any. */
export function correctForCurvature(problem: Problem): f64 {
  const rows = problem.rows;
  const frame = rows.frame;
  let largest: f64 = 0;
  for (let i = 0; rows.isJointAt(i); i++) {
    const row = rows[i];
    const constraint = constraints[row.source];
    if (!isCurved(constraint)) continue;
    frame.measure(constraint);
    const before = frame.value(partOf(row));
    advanceByNodes(frame, problem);
    const meanSpeed = ((frame.value(partOf(row)) - before) / world.dt) * (isUpperLimit(row) ? -1 : 1);
    const law = problem.laws[i];
    const curvature = (meanSpeed - speedAtNodes(row, problem)) * law.scale;
    const isActive = law.bounds === Bounds.None || law.impulse > 0;
    if (isActive) largest = max(largest, abs(curvature - law.curvature));
    law.target -= curvature - law.curvature;
    law.curvature = curvature;
  }
  return largest;
}

/** The impulse through the pin or rod whose first row is at an index, or 0 for any other row. @inline */
export function tensionAt(index: i32, rows: Rows, laws: List<Law>): f64 {
  const constraint = constraints[rows[index].source];
  if (!isCurved(constraint) || constraint.measure === Measure.Axis || constraint.measure === Measure.Angle) return 0;
  if (constraint.measure === Measure.Distance) return abs(laws[index].impulse);
  if (rows[index].part !== 0) return 0;
  let squared: f64 = 0;
  for (let i = index; i < index + DIMENSIONS; i++) squared += laws[i].impulse * laws[i].impulse;
  return sqrt(squared);
}

/** Makes the hold that is most over its strength, and any as much over, push with that strength alone. Returns whether there was one. */
export function yieldOverloaded(rows: Rows, laws: List<Law>): bool {
  let worst: f64 = 1;
  for (let i = 0; rows.isJointAt(i); i++) worst = max(worst, overloadAt(i, rows, laws));
  for (let i = 0; worst > 1 && rows.isJointAt(i); i++) {
    const overload = overloadAt(i, rows, laws);
    if (overload <= max(1, worst / 2)) continue;
    const end = i + constraints[rows[i].source].partCount;
    for (let j = i; j < end; j++) laws[j].holdImpulse(laws[j].impulse / overload);
  }
  return worst > 1;
}

/** Of the hold whose first row is at an index, or of a limit: its impulse as a share of the most that it can bear. @inline */
function overloadAt(index: i32, rows: Rows, laws: List<Law>): f64 {
  const hold = constraints[rows[index].source];
  const law = laws[index];
  if (hold.role !== Role.Hold || hold.strength === Infinity || law.preload !== 0) return 0;
  const impulse = hold.measure === Measure.Point ? tensionAt(index, rows, laws) : abs(law.impulse) * law.scale;
  return impulse / (hold.strength * world.dt);
}
