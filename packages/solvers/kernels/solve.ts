// The three built-in solvers. Each gives some islands a refined tier, and the dual solver then takes all that is left.
import { NarrowPhase } from "../../collision/kernels";
import {
  UNSOLVED,
  awakeBodies,
  awakeConstraintSet,
  awakeContactSet,
  bodies,
  counters,
  linkedConstraintSet,
  linkedContactSet,
  motions,
} from "../../core/kernels";
import { Admission, admit, hardBound } from "./auto/admission";
import { Candidate } from "./auto/candidate";
import { PEAK } from "./auto/constants";
import { Survey, rememberIterations, surveyIslands } from "./auto/survey";
import { Correction, engageCorrection } from "./correction/correction";
import { DualSolver } from "./dual/solver";
import { Group, Island } from "./islands/island";
import { PrimalSolver, solveIsland } from "./primal/solver";
import { Frame } from "./rows/frame";
import { Tier, assignments, slicesOf } from "./tiers/assignment";
import { handOver } from "./tiers/handover";
import { Slicer, solveInSlices } from "./tiers/slices";
import { halvingsForSpin } from "./tiers/spin";
import { MAX_HALVINGS } from "./tolerances";

/** All that they work with. */
@unmanaged
export class Solvers {
  dual: DualSolver = new DualSolver();
  /** For slices and recoveries, which would spoil what the other keeps from step to step. */
  spareDual: DualSolver = new DualSolver();
  primal: PrimalSolver = new PrimalSolver();
  slicer: Slicer = new Slicer();
  survey: Survey = new Survey();
  admission: Admission = new Admission();
  island: Island = new Island();
  /** The bodies of a handover, of a batch of sliced islands, and of the plain step in turn. */
  group: Group = new Group();
  tier: Tier = new Tier();
  frame: Frame = new Frame();
}

export function solveAllByDual(solvers: Solvers, correction: Correction): void {
  const island = solvers.island;
  solvers.tier.set(false, 0);
  island.beginRound();
  for (let i = 0; i < awakeBodies.length; i++) {
    if (!assignments[awakeBodies[i]].isRefined || island.hasGathered(awakeBodies[i])) continue;
    island.gather(awakeBodies[i]);
    handOver(island, solvers.tier, solvers.group, solvers.frame);
  }
  engageCorrection(correction);
  solvePlainly(false, solvers.group, solvers.dual);
}

export function solveAllByPrimal(solvers: Solvers, correction: Correction, narrow: NarrowPhase): void {
  const island = solvers.island;
  engageCorrection(correction);
  island.beginRound();
  for (let i = 0; i < awakeBodies.length; i++) {
    if (island.hasGathered(awakeBodies[i]) || !bodies[awakeBodies[i]].isDynamic) continue;
    island.gather(awakeBodies[i]);
    solvers.tier.set(true, halvingsForSpin(island));
    handOver(island, solvers.tier, solvers.group, solvers.frame);
    solvePrimalIsland(island, solvers.tier, i32.MAX_VALUE, solvers, narrow);
  }
  solvePlainly(true, solvers.group, solvers.dual);
}

/** The auto solver: survey, rank, admit, solve. */
export function solveAllByAuto(solvers: Solvers, correction: Correction, narrow: NarrowPhase): void {
  const candidates = solvers.survey.candidates;
  const island = solvers.island;
  surveyIslands(narrow.newOrDeepContacts, solvers.survey, solvers.spareDual);
  engageCorrection(correction);
  admit(candidates, solvers.admission);
  let workLeft = hardBound();
  for (let i = 0; i < candidates.length; i++) {
    const candidate = candidates[i];
    if (!candidate.isRefined && !candidate.wasRefined) continue;
    candidate.copyMembersTo(island, solvers.survey.members);
    handOver(island, candidate, solvers.group, solvers.frame);
    if (candidate.isPrimal) workLeft -= solvePrimalCandidate(island, candidate, workLeft, solvers, narrow);
  }
  for (let halvings = 1; candidates.length > 0 && halvings <= MAX_HALVINGS; halvings++)
    solveDualBatch(halvings, solvers, narrow);
  solvePlainly(candidates.length > 0, solvers.group, solvers.dual);
}

/** Returns the work that it took. An island that is pinned to the primal solver is outside the budget. */
function solvePrimalCandidate(
  island: Group,
  candidate: Candidate,
  workLeft: f64,
  solvers: Solvers,
  narrow: NarrowPhase,
): f64 {
  const affordable = <i32>min<f64>(candidate.maxIterations, workLeft / candidate.iterationWork);
  const limit = candidate.isPinned ? i32.MAX_VALUE : affordable;
  const isSolved = solvePrimalIsland(island, candidate, limit, solvers, narrow);
  const iterations = solvers.primal.iterationsTaken;
  // A failure counts as many times its cost, so that it is not soon tried again.
  rememberIterations(
    island,
    candidate.likelyIterations,
    ((isSolved ? 1 : PEAK) * iterations) / slicesOf(candidate.halvings),
  );
  return candidate.isPinned ? 0 : iterations * candidate.iterationWork;
}

function solvePrimalIsland(island: Group, tier: Tier, maxIterations: i32, solvers: Solvers, narrow: NarrowPhase): bool {
  const primal = solvers.primal;
  primal.allow(maxIterations);
  const isSolved =
    tier.halvings > 0
      ? solveInSlices(island, tier, solvers.slicer, primal, solvers.spareDual, narrow)
      : solveIsland(island, primal);
  counters.primalIterations += primal.iterationsTaken;
  counters.primalBodies += island.bodies.length;
  counters.primalIslands += i32(island.linkCount > 0);
  counters.primalFallbacks += i32(!isSolved);
  return isSolved;
}

/** Islands with as many slices are solved together, which fills the dual solver's lanes. */
function solveDualBatch(halvings: i32, solvers: Solvers, narrow: NarrowPhase): void {
  const candidates = solvers.survey.candidates;
  const batch = solvers.group;
  batch.clear();
  for (let i = 0; i < candidates.length; i++) {
    if (!candidates[i].isPrimal && candidates[i].halvings === halvings)
      candidates[i].addMembersTo(batch, solvers.survey.members);
  }
  if (batch.bodies.length === 0) return;
  solvers.tier.set(false, halvings);
  solveInSlices(batch, solvers.tier, solvers.slicer, solvers.primal, solvers.spareDual, narrow);
}

/** For the awake bodies that no solver has dealt with, and the kinematic ones. It borrows the lists of `rest`. */
function solvePlainly(isAnySolved: bool, rest: Group, dual: DualSolver): void {
  const remaining = rest.bodies;
  remaining.clear();
  for (let i = 0; isAnySolved && i < awakeBodies.length; i++) {
    const motion = motions[awakeBodies[i]];
    remaining.pushIf(motion.solver === UNSOLVED || motion.inverseMass === 0, awakeBodies[i]);
  }
  linkedContactSet.listCommonInto(awakeContactSet, rest.contacts);
  linkedConstraintSet.listCommonInto(awakeConstraintSet, rest.constraints);
  dual.solve(isAnySolved ? remaining : awakeBodies, rest.contacts, rest.constraints);
}
