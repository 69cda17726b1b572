// The three built-in solvers. Each gives some islands a refined tier, and the dual solver then takes all that is left.
import {
  List,
  NONE,
  awakeBodies,
  awakeConstraintSet,
  awakeContactSet,
  bodies,
  linkedConstraintSet,
  linkedContactSet,
  listedContacts,
  motions,
  tally,
} from "../../core/kernels";
import { Tier, assignments, slicesOf } from "./assignment";
import { admit, hardBound } from "./auto/admission";
import { Candidate, candidates } from "./auto/candidate";
import { PEAK } from "./auto/constants";
import { rememberIterations, surveyIslands } from "./auto/survey";
import { engageCorrection } from "./correction/correction";
import { DualSolver } from "./dual/solver";
import { handOver } from "./handover";
import { Island, beginRound, island, wasGathered } from "./island";
import { solveByPrimalSolver } from "./primal/solver";
import { solveInSlices } from "./slices";
import { MAX_HALVINGS } from "./tolerances";

const plain = new Tier();
const primal = new Tier();
primal.set(true, 0);

const dual = new DualSolver();
const batch = new Island();
const remaining = new List<i32>();
const links = new List<i32>();

export function solveByDual(): void {
  beginRound();
  for (let i = 0; i < awakeBodies.length; i++) {
    if (!assignments[awakeBodies[i]].isRefined || wasGathered(awakeBodies[i])) continue;
    island.gather(awakeBodies[i]);
    handOver(island, plain);
  }
  engageCorrection();
  solvePlainly(false);
}

export function solveByPrimal(): void {
  engageCorrection();
  beginRound();
  for (let i = 0; i < awakeBodies.length; i++) {
    if (wasGathered(awakeBodies[i]) || !bodies[awakeBodies[i]].isDynamic) continue;
    island.gather(awakeBodies[i]);
    handOver(island, primal);
    solvePrimalIsland(island, primal, i32.MAX_VALUE);
  }
  solvePlainly(true);
}

/** The auto solver: survey, rank, admit, solve. */
export function solveByChoice(): void {
  surveyIslands(candidates);
  engageCorrection();
  admit(candidates);
  let workLeft = hardBound();
  for (let i = 0; i < candidates.length; i++) {
    const candidate = candidates[i];
    if (!candidate.isRefined && !candidate.wasRefined) continue;
    candidate.copyMembersTo(island);
    handOver(island, candidate);
    if (candidate.isPrimal) workLeft -= solvePrimalCandidate(island, candidate, workLeft);
  }
  for (let halvings = 1; halvings <= MAX_HALVINGS; halvings++) solveDualBatch(halvings);
  solvePlainly(candidates.length > 0);
}

/** Returns the work that it took. An island that is pinned to the primal solver is outside the budget. */
function solvePrimalCandidate(island: Island, candidate: Candidate, workLeft: f64): f64 {
  const before = tally.primalIterations;
  const limit = <i32>min<f64>(candidate.maxIterations, workLeft / candidate.iterationWork);
  const isSolved = solvePrimalIsland(island, candidate, candidate.isPinned ? i32.MAX_VALUE : limit);
  const iterations = tally.primalIterations - before;
  // A failure counts as many times its cost, so that it is not soon tried again.
  rememberIterations(
    island,
    candidate.likelyIterations,
    ((isSolved ? 1 : PEAK) * iterations) / slicesOf(candidate.halvings),
  );
  return candidate.isPinned ? 0 : iterations * candidate.iterationWork;
}

function solvePrimalIsland(island: Island, tier: Tier, maxIterations: i32): bool {
  const isSolved =
    tier.halvings > 0 ? solveInSlices(island, tier, maxIterations) : solveByPrimalSolver(island, maxIterations);
  tally.primalBodies += island.bodies.length;
  tally.primalIslands += i32(island.linkCount > 0);
  tally.primalFallbacks += i32(!isSolved);
  return isSolved;
}

/** Islands with as many slices are solved together, which fills the dual solver's lanes. */
function solveDualBatch(halvings: i32): void {
  let member = NONE;
  batch.clear();
  for (let i = 0; i < candidates.length; i++) {
    if (candidates[i].isPrimal || candidates[i].halvings !== halvings) continue;
    candidates[i].addMembersTo(batch);
    member = i;
  }
  if (member !== NONE) solveInSlices(batch, candidates[member], 0);
}

/** For the awake bodies that no solver has dealt with, and the kinematic ones. */
function solvePlainly(isAnySolved: bool): void {
  remaining.clear();
  for (let i = 0; isAnySolved && i < awakeBodies.length; i++) {
    const motion = motions[awakeBodies[i]];
    remaining.pushIf(motion.solver === 0 || motion.inverseMass === 0, awakeBodies[i]);
  }
  linkedContactSet.listCommonInto(awakeContactSet, listedContacts);
  linkedConstraintSet.listCommonInto(awakeConstraintSet, links);
  dual.solve(isAnySolved ? remaining : awakeBodies, listedContacts, links);
}
