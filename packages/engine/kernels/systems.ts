// The step's systems, in order, as TypeScript calls them. Each hands a kernel the parts of the workspace that it may
// touch, so this is also the flow of data through a step.
import {
  beginBroadPhase,
  findPairsAdaptively,
  findPairsBySorting,
  finishBroadPhase,
  offerPairAt,
  sendHitEvents,
  sendTouchEvents,
  sweepBodies,
} from "../../collision/kernels";
import {
  awakeBodies,
  awakeBodySet,
  awakeConstraintSet,
  awakeContactSet,
  constraints,
  sharedBoundSet,
  watchedJointSet,
  world,
} from "../../core/kernels";
import {
  countTurns,
  finishHandlingImpacts,
  handleImpacts,
  integrateBodies,
  predictMotions,
  removeErrors,
  sendOverloads,
  sleepStillIslands,
  solveAllByAuto,
  solveAllByDual,
  solveAllByPrimal,
  splitSharedBound,
  updateListedContacts,
  wakeWithinStep,
} from "../../solvers/kernels";
import { harnessImmersed } from "./fluids/buoyancy";
import { refreshEditedBodies } from "./objects/bodies";
import { steerBody, steeredSet } from "./objects/steering";
import { workspace } from "./workspace";

export function steerBodies(): void {
  const steered = workspace.slots;
  steeredSet.listInto(steered);
  for (let i = 0; i < steered.length; i++) steerBody(steered[i]);
}

/** If it returns true, a search must follow, and then `finishPairs`. */
export function beginPairs(): bool {
  refreshEditedBodies();
  return beginBroadPhase(workspace.pairs);
}

export function searchAdaptively(): void {
  findPairsAdaptively(workspace.bands, workspace.search, workspace.pairs);
}

export function sortAndSweep(): void {
  findPairsBySorting(workspace.bands, workspace.pairs);
}

export function offerActivePair(first: i32, second: i32): void {
  offerPairAt(first, second, workspace.pairs);
}

export function finishPairs(): void {
  finishBroadPhase(workspace.pairs, workspace.search);
}

export function updateContacts(): void {
  const narrow = workspace.narrow;
  narrow.beginStep();
  awakeContactSet.listInto(narrow.slots);
  updateListedContacts(narrow.slots, false, narrow);
}

/** Settles which bodies this step moves. */
export function updateIslands(): void {
  wakeWithinStep(workspace.narrow);
  awakeBodySet.listInto(awakeBodies);
}

export function applyFluids(): void {
  if (world.fluidShapes + world.harnesses > 0) harnessImmersed(awakeBodies, workspace.immersion);
}

export function applyForces(): void {
  const sharing = workspace.slots;
  predictMotions(awakeBodies, 0);
  sharedBoundSet.listCommonInto(awakeConstraintSet, sharing);
  for (let i = 0; i < sharing.length; i++) splitSharedBound(constraints[sharing[i]], workspace.frame);
}

export function resolveImpacts(): void {
  handleImpacts(workspace.impacts, workspace.narrow);
}

export function solveByAuto(): void {
  solveAllByAuto(workspace.solvers, workspace.correction, workspace.narrow);
}

export function solveByDual(): void {
  solveAllByDual(workspace.solvers, workspace.correction);
}

export function solveByPrimal(): void {
  solveAllByPrimal(workspace.solvers, workspace.correction, workspace.narrow);
}

export function finishImpacts(): void {
  finishHandlingImpacts(workspace.impacts);
}

export function sweepFastBodies(): void {
  sweepBodies(awakeBodies, workspace.sweep);
}

export function correctErrors(): void {
  const strayHolds = workspace.solvers.primal.strayHolds;
  removeErrors(workspace.correction, workspace.sweep.stoppedBodies, workspace.impacts.hitBodies, strayHolds);
  // Their own systems may be replaced before the next step.
  workspace.sweep.stoppedBodies.clear();
  workspace.impacts.hitBodies.clear();
}

export function integrate(): void {
  countTurns(workspace.slots, workspace.frame);
  integrateBodies(awakeBodies);
}

export function updateSleep(): void {
  sleepStillIslands(workspace.island);
}

export function reportHits(): void {
  if (world.watchedShapes === 0) return;
  awakeContactSet.listInto(workspace.slots);
  sendHitEvents(workspace.slots);
}

export function reportTouchChanges(): void {
  sendTouchEvents(workspace.narrow.touchCandidates);
}

export function reportOverloads(): void {
  watchedJointSet.listInto(workspace.slots);
  sendOverloads(workspace.slots, workspace.jointState, workspace.frame);
}
