// The primal solver, for one island.
import { DEEP_OVERLAP } from "../../../collision/kernels";
import {
  List,
  MAX_POINTS,
  SolverKind,
  Vector,
  clamp,
  contacts,
  invalidateContactSlack,
  motions,
  world,
} from "../../../core/kernels";
import { Group } from "../islands/island";
import { storeImpulses } from "../rows/listing";
import { Row, RowKind, Rows } from "../rows/row";
import {
  ALLOWED_ERROR,
  COARSEST_TOLERANCE,
  CURVATURE_TOLERANCE,
  FINEST_TOLERANCE,
  HIT_SPEED,
  LEAST_PUSH,
  MOVING_LENIENCY,
  SPEED_TOLERANCE,
} from "../tolerances";
import { Barriers, solveByBarrier } from "./barrier";
import { removeGainedEnergy } from "./energy";
import { MOST_OVERLAPS_PER_BODY } from "./fill";
import { carryRotors, correctForCurvature, yieldOverloaded } from "./joints";
import { solveByNewton } from "./newton";
import { Node } from "./node";
import { Problem } from "./problem";
import { restingDepthOf, stateProblem } from "./statement";
import { Tie, listTies, stiffenForTension, updateMeanVelocities } from "./tension";
import { Twist } from "./twist";

/** A chain that snaps taut is solved again with its new tension, at most this often. */
const MAX_TENSION_SOLVES: i32 = 3;

@unmanaged
export class PrimalSolver {
  problem: Problem = new Problem();
  barriers: Barriers = new Barriers();
  ties: List<Tie> = new List<Tie>();
  /** The velocities that Newton started from, for the barrier iteration to start from too. */
  guesses: List<Twist> = new List<Twist>();
  drift: Vector = new Vector();
  neededBarrier: bool = false;
  private iterationsAllowed: i32 = 0;

  /** Sets the iterations that the solves from now on may take between them. */
  allow(iterations: i32): void {
    this.iterationsAllowed = this.problem.iterationsLeft = iterations;
  }

  get iterationsTaken(): i32 {
    return this.iterationsAllowed - this.problem.iterationsLeft;
  }

  get strayHolds(): List<i32> {
    return this.problem.strayHolds;
  }
}

/**
 * Amends the island's motions and the forces of its links, within the iterations that the solver is allowed, and adds to
 * its `strayHolds`. Returns whether it converged. If not, the motions are as they were and the forces 0, for the dual solver.
 */
export function solveIsland(island: Group, solver: PrimalSolver): bool {
  if (island.linkCount === 0) {
    motions[island.bodies[0]].solver = <u8>SolverKind.Primal;
    return true;
  }
  if (isHeapOfOverlaps(island)) return giveUp(island);
  const problem = solver.problem;
  const rows = problem.rows;
  stateProblem(island, problem);
  solver.neededBarrier = false;
  const hasJoints = rows.isJointAt(0);
  const tolerance = toleranceForSpeed(problem.system.nodes);
  if (!(hasJoints ? solveWithJoints(solver, tolerance) : solveContacts(solver, tolerance))) return giveUp(island);
  const isInexact = solver.neededBarrier || hasJoints;
  if (isInexact && !island.isCarried) removeGainedEnergy(problem, island.isAnchored, solver.drift);
  storeForces(problem, tolerance > FINEST_TOLERANCE * world.meter || island.isCarried);
  storeVelocities(problem.system.nodes, isInexact);
  for (let i = 0; i < rows.length; i++)
    if (isTooDeep(rows[i], problem.rigidStiffness)) invalidateContactSlack(rows[i].source);
  return true;
}

function isHeapOfOverlaps(island: Group): bool {
  if (island.contacts.length <= MOST_OVERLAPS_PER_BODY * island.bodies.length) return false;
  let overlaps = 0;
  for (let i = 0; i < island.contacts.length; i++) {
    const contact = contacts[island.contacts[i]];
    overlaps += i32(contact.leastSlack < -DEEP_OVERLAP * contact.size && contact.a.isDynamic && contact.b.isDynamic);
  }
  return overlaps > MOST_OVERLAPS_PER_BODY * island.bodies.length;
}

/** The dual solver cannot start from the forces that this one has put on light bodies. */
function giveUp(island: Group): bool {
  island.scaleForces(0);
  return false;
}

function toleranceForSpeed(nodes: List<Node>): f64 {
  let fastest: f64 = 0;
  for (let i = 0; i < nodes.length; i++) fastest = max(fastest, nodes[i].speedBound);
  return clamp(SPEED_TOLERANCE * fastest, FINEST_TOLERANCE * world.meter, COARSEST_TOLERANCE * world.meter);
}

/** Newton's method, and if that does not settle, the barrier iteration from the same start. */
function solve(solver: PrimalSolver, tolerance: f64, leniency: f64 = 1): bool {
  const problem = solver.problem;
  const nodes = problem.system.nodes;
  const laws = problem.laws;
  const guesses = solver.guesses;
  if (problem.iterationsLeft <= 0) return false;
  guesses.setLength(nodes.length);
  for (let i = 0; i < nodes.length; i++) nodes[i].saveVelocity(guesses[i]);
  if (solveByNewton(problem, tolerance <= FINEST_TOLERANCE * world.meter)) return true;
  for (let i = 0; i < nodes.length; i++) nodes[i].restoreVelocity(guesses[i]);
  for (let i = 0; i < laws.length; i++) laws[i].impulse = laws[i].guess;
  solver.neededBarrier = true;
  return solveByBarrier(problem, tolerance, leniency, solver.barriers);
}

function solveContacts(solver: PrimalSolver, tolerance: f64): bool {
  return solve(solver, tolerance, 1 + (MOVING_LENIENCY * tolerance) / (COARSEST_TOLERANCE * world.meter));
}

function solveWithJoints(solver: PrimalSolver, tolerance: f64): bool {
  const problem = solver.problem;
  listTies(problem, solver.ties);
  stiffenForTension(problem, solver.ties);
  correctForCurvature(problem);
  for (let solves = 0; solves < MAX_TENSION_SOLVES; solves++) {
    if (!solve(solver, tolerance)) return false;
    const hasSnapped = stiffenForTension(problem, solver.ties);
    const hasBent =
      solves === 0 && !hasSnapped && correctForCurvature(problem) > max(CURVATURE_TOLERANCE * world.meter, tolerance);
    if (!yieldOverloaded(problem.rows, problem.laws) && !hasSnapped && !hasBent) return true;
  }
  return solve(solver, tolerance);
}

function storeForces(problem: Problem, wasMoving: bool): void {
  const rows = problem.rows;
  const laws = problem.laws;
  for (let i = 0; i < rows.length; i++) rows[i].impulse = laws[i].impulse * laws[i].scale;
  storeImpulses(rows);
  if (wasMoving) forgetHits(rows);
  carryRotors(problem);
}

/** After an exact solve, a body that nothing pushed keeps its exact free flight. */
function storeVelocities(nodes: List<Node>, isInexact: bool): void {
  updateMeanVelocities(nodes);
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    const motion = motions[node.body];
    motion.solver = <u8>SolverKind.Primal;
    if (node.load > 0 || node.pushBound > LEAST_PUSH * world.meter || isInexact) node.storeVelocity(motion);
  }
}

/** The force of a hit says nothing of the load to come. Taken for one, it would push the bodies apart in the next step. */
function forgetHits(rows: Rows): void {
  for (let i = 0; i < rows.length; i++) {
    if (rows[i].kind !== RowKind.Normal || rows[i].impulse === 0 || rows[i].startSpeed > -HIT_SPEED * world.meter)
      continue;
    for (let point = 0; point < MAX_POINTS; point++) contacts[rows[i].source].forces[point] = 0;
  }
}

function isTooDeep(row: Row, rigidStiffness: f64): bool {
  if (row.kind !== RowKind.Normal || row.error > -0.5 * ALLOWED_ERROR * row.size) return false;
  const opened = contacts[row.source].openedAt(row.part, motions[row.bodyA], motions[row.bodyB]);
  return row.error + opened + restingDepthOf(row, rigidStiffness) < -ALLOWED_ERROR * row.size;
}
