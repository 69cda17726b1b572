// The primal solver, for one island.
import { DEEP_OVERLAP } from "../../../collision/kernels";
import { List, SolverKind, clamp, contacts, doubtContact, motions, tally, world } from "../../../core/kernels";
import { scaleForces } from "../handover";
import { Island } from "../island";
import { Row, RowKind, rows } from "../row";
import { storeRows } from "../rows";
import {
  ALLOWED_ERROR,
  COARSEST_TOLERANCE,
  CURVATURE_TOLERANCE,
  FINEST_TOLERANCE,
  HIT_SPEED,
  LEAST_PUSH,
  MOST_OVERLAPS_PER_BODY,
  MOVING_LENIENCY,
  SPEED_TOLERANCE,
} from "../tolerances";
import { solveByBarrier } from "./barrier";
import { removeGainedEnergy } from "./energy";
import { carryRotors, correctForCurvature, giveWay, hasJoints } from "./joints";
import { laws } from "./law";
import { solveByNewton } from "./newton";
import { bearingDepth, buildProblem } from "./problem";
import { nodes } from "./system";
import { listTies, stiffenForTension, updateMeanVelocities } from "./tension";

/** A chain that snaps taut is solved again with its new tension, at most this often. */
const MAX_TENSION_SOLVES: i32 = 3;

/** The velocities that Newton started from, for the barrier iteration to start from too. */
const saved = new List<f64>();
let neededBarrier = false;

/** The count of `tally.primalIterations` at which the present island is given up. */
let lastIteration: i64 = 0;

/** Returns whether it converged. If not, the island's motions are as they were, for the dual solver. */
export function solveByPrimalSolver(island: Island, maxIterations: i32): bool {
  if (island.linkCount === 0) {
    motions[island.bodies[0]].solver = <u8>SolverKind.Primal;
    return true;
  }
  if (isHeapOfOverlaps(island)) return giveUp(island);
  buildProblem(island);
  neededBarrier = false;
  lastIteration = <i64>tally.primalIterations + maxIterations;
  const tolerance = toleranceForSpeed();
  if (!(hasJoints() ? solveWithJoints(tolerance) : solveContacts(tolerance))) return giveUp(island);
  if (!island.isCarried && (neededBarrier || hasJoints())) removeGainedEnergy(island.isAnchored);
  storeSolution(tolerance > FINEST_TOLERANCE * world.meter || island.isCarried);
  for (let i = 0; i < rows.length; i++) if (isTooDeep(rows[i])) doubtContact(rows[i].source);
  return true;
}

function isHeapOfOverlaps(island: Island): bool {
  if (island.contacts.length <= MOST_OVERLAPS_PER_BODY * island.bodies.length) return false;
  let overlaps = 0;
  for (let i = 0; i < island.contacts.length; i++) {
    const contact = contacts[island.contacts[i]];
    const isDeep = min(contact.slack1, contact.slack2) < -DEEP_OVERLAP * contact.size;
    overlaps += i32(isDeep && contact.a.isDynamic && contact.b.isDynamic);
  }
  return overlaps > MOST_OVERLAPS_PER_BODY * island.bodies.length;
}

/** The dual solver cannot start from the forces that this one has put on light bodies. */
function giveUp(island: Island): bool {
  scaleForces(island, 0);
  return false;
}

function toleranceForSpeed(): f64 {
  let fastest: f64 = 0;
  for (let i = 0; i < nodes.length; i++) fastest = max(fastest, abs(nodes[i].vx) + abs(nodes[i].vy));
  return clamp(SPEED_TOLERANCE * fastest, FINEST_TOLERANCE * world.meter, COARSEST_TOLERANCE * world.meter);
}

function solve(tolerance: f64, leniency: f64 = 1): bool {
  if (tally.primalIterations >= lastIteration) return false;
  saveState();
  if (solveByNewton(tolerance <= FINEST_TOLERANCE * world.meter)) return true;
  restoreState();
  neededBarrier = true;
  return solveByBarrier(tolerance, leniency, <i32>min<i64>(lastIteration - tally.primalIterations, i32.MAX_VALUE));
}

function solveContacts(tolerance: f64): bool {
  return solve(tolerance, 1 + (MOVING_LENIENCY * tolerance) / (COARSEST_TOLERANCE * world.meter));
}

function solveWithJoints(tolerance: f64): bool {
  listTies();
  stiffenForTension();
  correctForCurvature();
  for (let solves = 0; solves < MAX_TENSION_SOLVES; solves++) {
    if (!solve(tolerance)) return false;
    const hasSnapped = stiffenForTension();
    const hasBent =
      solves === 0 && !hasSnapped && correctForCurvature() > max(CURVATURE_TOLERANCE * world.meter, tolerance);
    if (!giveWay() && !hasSnapped && !hasBent) return true;
  }
  return solve(tolerance);
}

function saveState(): void {
  saved.clear();

  for (let i = 0; i < nodes.length; i++) {
    saved.push(nodes[i].vx);
    saved.push(nodes[i].vy);
    saved.push(nodes[i].omega);
  }
}

function restoreState(): void {
  for (let i = nodes.length - 1; i >= 0; i--) {
    nodes[i].omega = saved.pop();
    nodes[i].vy = saved.pop();
    nodes[i].vx = saved.pop();
  }
  for (let i = 0; i < laws.length; i++) laws[i].impulse = laws[i].guess;
}

function storeSolution(wasMoving: bool): void {
  for (let i = 0; i < rows.length; i++) rows[i].impulse = laws[i].impulse * laws[i].scale;
  storeRows();
  if (wasMoving) forgetHits();
  carryRotors();
  updateMeanVelocities();
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    const motion = motions[node.body];
    motion.solver = <u8>SolverKind.Primal;
    // A body that nothing pushed keeps its exact free flight.
    const pushed = abs(node.vx - node.freeX) + abs(node.vy - node.freeY);
    if (node.load > 0 || pushed > LEAST_PUSH * world.meter || neededBarrier || hasJoints())
      motion.setImplicit(node.vx, node.vy, node.omega, world.dt);
  }
}

/** The force of a hit says nothing of the load to come. Taken for one, it would push the bodies apart in the next step. */
function forgetHits(): void {
  for (let i = 0; i < rows.length; i++) {
    if (rows[i].kind !== RowKind.Normal || rows[i].impulse === 0 || rows[i].startSpeed > -HIT_SPEED * world.meter)
      continue;
    const contact = contacts[rows[i].source];
    contact.force1 = contact.force2 = 0;
  }
}

function isTooDeep(row: Row): bool {
  if (row.kind !== RowKind.Normal || row.error > -0.5 * ALLOWED_ERROR * row.size) return false;
  const opened = contacts[row.source].openedBy(motions[row.bodyA], motions[row.bodyB], <f32>row.armA, <f32>row.armB);
  return row.error + opened + bearingDepth(row) < -ALLOWED_ERROR * row.size;
}
