// Finds the least displacement that closes a jointed group, with the primal solver's direct method: a descent would
// take as many passes as a chain has links. It is Gauss-Newton on the squared errors. Each solve shows which limits
// and walls act, and the tensions. Those resist turning in the next solve, or a taut chain would zigzag.
import { List, Measure, bodies, clamp, constraints, motions, world } from "../../../core/kernels";
import { Group } from "../islands/island";
import { connectLaw, shapeNodes } from "../primal/assembly";
import { Law } from "../primal/law";
import { Node } from "../primal/node";
import { Problem } from "../primal/problem";
import { LinearSystem, UNSIGNED } from "../primal/system";
import { Frame } from "../rows/frame";
import { Row, RowKind } from "../rows/row";
import {
  CLOSING_WEIGHT,
  CORRECTION_STRIDE,
  MAX_CLOSING_SOLVES,
  MAX_CLOSING_TURN,
  SLIGHT_ERROR,
  WALL_WEIGHT,
} from "../tolerances";
import { changeOf } from "./projection";
import { Shift } from "./shift";

/** Adds to the shifts of a group. The rows from `firstRow` on are the ranges of its holds, and of its contacts with walls. */
export function closeJoints(group: Group, firstRow: i32, problem: Problem, shifts: List<Shift>): void {
  const rows = problem.rows;
  const laws = problem.laws;
  const nodes = problem.system.nodes;
  shapeNodes(group.bodies, firstRow, problem);
  let size: f64 = 0;
  for (let i = 0; i < nodes.length; i++) size += nodes[i].turningRadius;
  laws.setLength(rows.length - firstRow);
  problem.terms.clear();
  for (let i = 0; i < laws.length; i++) buildLaw(rows[firstRow + i], laws[i], CLOSING_WEIGHT * size, problem, shifts);
  for (let solves = 0, isSettled: bool = false; solves < MAX_CLOSING_SOLVES && !isSettled; solves++) {
    solve(laws, problem.system, WALL_WEIGHT * size);
    isSettled = true;
    for (let i = 0; i < laws.length; i++) if (reviseLaw(rows[firstRow + i], laws[i])) isSettled = false;
  }
  const share = shareToTake(laws, nodes);
  for (let i = 0; i < nodes.length; i++) shifts[nodes[i].body].add(nodes[i], share);
}

/** A hold that is at a limit, or nearly, is first taken to stay there. A wall acts once something would go into it. */
function buildLaw(row: Row, law: Law, stiffness: f64, problem: Problem, shifts: List<Shift>): void {
  const isHold = row.kind === RowKind.Joint;
  const change = changeOf(row, shifts);
  row.lower -= change;
  row.upper -= change;
  const nearest = row.lower + row.upper > 0 ? row.lower : row.upper;
  connectLaw(row, law, problem);
  law.stiffness = isHold ? stiffness : WALL_WEIGHT * stiffness;
  law.target = nearest * law.scale;
  law.isClamped = row.lower <= 0 && row.upper >= 0 && !(isHold && abs(nearest) < SLIGHT_ERROR * row.size);
  law.impulse = 0;
  law.curvature = isHold ? curvatureOf(row, problem.rows.frame) : 0;
}

/** Of the circle on which a rod's end swings. */
function curvatureOf(row: Row, frame: Frame): f64 {
  const hold = constraints[row.source];
  if (hold.measure !== Measure.Distance || hold.coupled) return 0;
  frame.measureAhead(hold);
  return 1 / max<f64>(frame.gap, row.size);
}

/** Leaves the displacement in the nodes. */
function solve(laws: List<Law>, system: LinearSystem, stoppedWeight: f64): void {
  const nodes = system.nodes;
  for (let i = 0; i < nodes.length; i++) weigh(nodes[i], stoppedWeight);
  for (let i = 0; i < laws.length; i++) {
    const law = laws[i];
    law.a.addInertia(abs(law.impulse) * max(law.a.turningRadius, law.armSizeA));
    law.b.addInertia(abs(law.impulse) * max(law.b.turningRadius, law.armSizeB));
  }
  system.beginMatrix();
  for (let i = 0; i < laws.length; i++) {
    const law = laws[i];
    if (law.isClamped) continue;
    law.stiffen(law.stiffness, system);
    law.push(law.stiffness * law.target);
    if (law.curvature > 0) law.addOuterAcross(abs(law.impulse) * law.curvature, law.blockIn(system));
  }
  system.factor(UNSIGNED);
  system.solve();
}

/** By size, as a rod, and not by mass. A body that a sweep has stopped moves only if nothing else can. */
function weigh(node: Node, stoppedWeight: f64): void {
  const mass = motions[node.body].stopped ? stoppedWeight : node.turningRadius;
  node.restWith(mass, (mass * node.turningRadius * node.turningRadius) / 3);
}

/** Returns whether the last solve was far wrong about it. */
function reviseLaw(row: Row, law: Law): bool {
  const change = law.speed;
  const tension = abs(law.impulse);
  const wasClamped = law.isClamped;
  law.target = clamp(change, row.lower * law.scale, row.upper * law.scale);
  law.isClamped = law.target === change && row.lower < row.upper;
  law.impulse = wasClamped ? 0 : law.stiffness * (law.target - change);
  // A tension that is small beside the bodies' own weights changes nothing.
  const slight = CORRECTION_STRIDE * row.size * row.size;
  return law.isClamped !== wasClamped || abs(law.impulse) > 2 * tension + slight;
}

/**
 * The same for all, which keeps the joints that are closed so. A group that is far out closes by a stride in each step,
 * and as far again as its fastest body goes.
 */
function shareToTake(laws: List<Law>, nodes: List<Node>): f64 {
  let speed: f64 = 0;
  let spin: f64 = 0;
  for (let i = 0; i < nodes.length; i++) {
    const motion = motions[nodes[i].body];
    speed = max(speed, motion.endSpeed);
    spin = max(spin, motion.endTurnRate);
  }
  const turn = min(CORRECTION_STRIDE + spin * world.dt, MAX_CLOSING_TURN);
  let share: f64 = 1;
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    const distance = node.linearSize;
    const stride = CORRECTION_STRIDE * max(min<f64>(bodies[node.body].thickness, world.meter), distance);
    if (distance > 0) share = min(share, (stride + speed * world.dt) / distance);
    share = min(share, turn / node.angularSize);
  }
  for (let i = 0; i < laws.length; i++) {
    const law = laws[i];
    if (!law.isClamped) share = min(share, turn / (law.stepAcross * law.curvature));
  }
  return share;
}
