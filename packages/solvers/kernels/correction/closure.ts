// Finds the least displacement that closes a jointed group, with the primal solver's direct method: a descent would
// take as many sweeps as a chain has links. It is Gauss-Newton on the squared errors. Each solve shows which limits
// and walls act, and the tensions. Those resist turning in the next solve, or a taut chain would zigzag.
import { Measure, bodies, clamp, constraints, length, motions, world } from "../../../core/kernels";
import { frame } from "../frame";
import { Island } from "../island";
import { linkLaw, shapeNodes } from "../primal/assembly";
import { Law, laws, moreLinks } from "../primal/law";
import { Node, UNSIGNED, beginMatrix, factorMatrix, nodes, solveSystem } from "../primal/system";
import { Row, RowKind, rows } from "../row";
import {
  CLOSING_WEIGHT,
  CORRECTION_STRIDE,
  MAX_CLOSING_SOLVES,
  MAX_CLOSING_TURN,
  SLIGHT_ERROR,
  WALL_WEIGHT,
} from "../tolerances";
import { changeOf, shifters } from "./projection";

/** Adds to the shifts of a group. The rows from `firstRow` on are the ranges of its holds, and of its contacts with walls. */
export function closeJoints(group: Island, firstRow: i32): void {
  shapeNodes(group.bodies, firstRow);
  let size: f64 = 0;
  for (let i = 0; i < nodes.length; i++) size += nodes[i].lever;
  laws.setLength(rows.length - firstRow);
  moreLinks.clear();
  for (let i = 0; i < laws.length; i++) buildLaw(rows[firstRow + i], laws[i], CLOSING_WEIGHT * size);
  for (let solves = 0, isSettled: bool = false; solves < MAX_CLOSING_SOLVES && !isSettled; solves++) {
    solve(WALL_WEIGHT * size);
    isSettled = true;
    for (let i = 0; i < laws.length; i++) if (reviseLaw(rows[firstRow + i], laws[i])) isSettled = false;
  }
  const share = shareToTake();
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    shifters[node.body].add(share * node.x, share * node.y, share * node.spin);
  }
}

/** A hold that is at a limit, or nearly, is first taken to stay there. A wall acts once something would go into it. */
function buildLaw(row: Row, law: Law, stiffness: f64): void {
  const isHold = row.kind === RowKind.Joint;
  const change = changeOf(row);
  row.lower -= change;
  row.upper -= change;
  const nearest = row.lower + row.upper > 0 ? row.lower : row.upper;
  linkLaw(row, law);
  law.stiffness = isHold ? stiffness : WALL_WEIGHT * stiffness;
  law.target = nearest * law.scale;
  law.isClamped = row.lower <= 0 && row.upper >= 0 && !(isHold && abs(nearest) < SLIGHT_ERROR * row.size);
  law.impulse = 0;
  law.curvature = isHold ? curvatureOf(row) : 0;
}

/** Of the circle on which a rod's end swings. */
function curvatureOf(row: Row): f64 {
  const hold = constraints[row.source];
  if (hold.measure !== Measure.Distance || hold.coupled) return 0;
  frame.measureAhead(hold);
  return 1 / max<f64>(length(frame.gapX, frame.gapY), row.size);
}

/** Leaves the displacement in the nodes' triples. */
function solve(stoppedWeight: f64): void {
  for (let i = 0; i < nodes.length; i++) weigh(nodes[i], stoppedWeight);
  for (let i = 0; i < laws.length; i++) {
    const law = laws[i];
    law.a.inertia += abs(law.impulse) * max(law.a.lever, abs(law.armA));
    law.b.inertia += abs(law.impulse) * max(law.b.lever, abs(law.armB));
  }
  beginMatrix();
  for (let i = 0; i < laws.length; i++) {
    const law = laws[i];
    if (law.isClamped) continue;
    law.stiffen(law.stiffness);
    law.push(law.stiffness * law.target);
    if (law.curvature > 0) law.stiffenAlong(abs(law.impulse) * law.curvature, -law.directionY, law.directionX, 0, 0);
  }
  factorMatrix(UNSIGNED);
  solveSystem();
}

/** By size, as a rod, and not by mass. A body that a sweep has stopped moves only if nothing else can. */
function weigh(node: Node, stoppedWeight: f64): void {
  node.mass = motions[node.body].stopped ? stoppedWeight : node.lever;
  node.inertia = (node.mass * node.lever * node.lever) / 3;
  node.set(0, 0, 0);
  node.vx = node.vy = node.omega = 0;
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
function shareToTake(): f64 {
  let speed: f64 = 0;
  let spin: f64 = 0;
  for (let i = 0; i < nodes.length; i++) {
    const motion = motions[nodes[i].body];
    speed = max(speed, length(motion.endX, motion.endY));
    spin = max(spin, abs(motion.endSpin));
  }
  const turn = min(CORRECTION_STRIDE + spin * world.dt, MAX_CLOSING_TURN);
  let share: f64 = 1;
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    const distance = length(node.x, node.y);
    const stride = CORRECTION_STRIDE * max(min<f64>(bodies[node.body].thickness, world.meter), distance);
    if (distance > 0) share = min(share, (stride + speed * world.dt) / distance);
    share = min(share, turn / abs(node.spin));
  }
  for (let i = 0; i < laws.length; i++) {
    const law = laws[i];
    const sway = law.directionX * (law.b.y - law.a.y) - law.directionY * (law.b.x - law.a.x);
    if (!law.isClamped) share = min(share, turn / abs(sway * law.curvature));
  }
  return share;
}
