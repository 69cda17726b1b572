// Ranks the candidates by error for cost, and gives each in turn the best tier that it can pay for. An island earns work
// in proportion to its need, so what can hardly be seen costs hardly anything, and all together stay within the budget.
import { BodyFlag, Keys, List, awakeBodies, clamp, itemOf, rankOfFloat, sortKey, world } from "../../../core/kernels";
import { MAX_HALVINGS } from "../tolerances";
import { Candidate } from "./candidate";
import { BUDGET, FREE_WORK, HYSTERESIS, MEMORY, PEAK, WORK_PER_NEED } from "./constants";
import { MOVING_ITERATIONS, sliceWorkOf } from "./cost";

/** The work that this step may be expected to spend on refined islands. */
export function budget(): f64 {
  return workScale() * (BUDGET + sliceWorkOf(awakeBodies.length, 0));
}

/** The most work that the primal solver may really do in this step, whatever was expected. */
export function hardBound(): f64 {
  return PEAK * budget();
}

/** A `primalBudget` above 1 raises every amount. One below 1 admits fewer islands, and takes nothing from those that have the primal solver. */
function workScale(): f64 {
  return max(1, world.primalBudget);
}

/** What is left to spend in this step. */
@unmanaged
export class Admission {
  budget: f64 = 0;
  /** A few steps' free work, kept for a hit or a fast turn. What is taken from it grows back slowly. */
  reserve: f64 = 0;
  /** Of the candidates that have yet to be served. */
  need: f64 = 0;
  ranking: Keys = new Keys();
}

/** Sets the tier of each candidate. */
export function admit(candidates: List<Candidate>, left: Admission): void {
  const ranking = left.ranking;
  const fullReserve = workScale() * (1 + HYSTERESIS) * FREE_WORK;
  left.budget = budget();
  left.reserve = fullReserve - world.reserveSpent;
  left.need = rank(candidates, ranking);
  for (let i = 0; i < ranking.length; i++) {
    const candidate = candidates[itemOf(ranking[i])];
    if (candidate.flags & BodyFlag.PinnedToPrimal) candidate.set(true, candidate.primalHalvings);
    else if (!candidate.isPinned && candidate.isNeedy && world.primalBudget > 0) serve(candidate, left);
    left.need -= candidate.need;
  }
  world.reserveSpent = MEMORY * (fullReserve - left.reserve);
}

/** Fills `ranking`, and returns the sum of the needs. */
function rank(candidates: List<Candidate>, ranking: Keys): f64 {
  let total: f64 = 0;
  ranking.clear();
  for (let i = 0; i < candidates.length; i++) {
    total += candidates[i].need;
    ranking.push(sortKey(rankOfFloat(<f32>(-candidates[i].error / candidates[i].sliceWork)), i));
  }
  ranking.sort();
  return total;
}

function serve(candidate: Candidate, left: Admission): void {
  const free = workScale() * FREE_WORK;
  const earned = workScale() * WORK_PER_NEED * candidate.need * candidate.premium;
  // The free work is shared among the world's dynamic bodies, and a passing error of a whole share may draw as much again from the reserve.
  const due = (free * candidate.bodyCount) / world.dynamicBodies;
  const drawn = left.reserve * min(1, candidate.passingError / (1 + HYSTERESIS));
  const given = due + drawn;
  // Where the budget is short, it is shared out by need, in portions large enough to buy something.
  const share = candidate.need < left.need ? candidate.need / left.need : 1;
  const portion = max(share * left.budget, min(left.budget, 2 * candidate.sliceWork));
  const restraint = min(1, world.primalBudget);
  const allowance = restraint * min(portion, earned + given);
  // To take the primal solver from what leans on it would bring that down, so it may spend the budget twice.
  const forPrimal = candidate.wasPrimal ? min(earned + HYSTERESIS * given, left.budget + budget()) : allowance;

  candidate.maxIterations = <i32>(
    min<f64>((PEAK * min(forPrimal, earned + free)) / candidate.iterationWork, i32.MAX_VALUE)
  );
  // Short of removing it, the reserve goes only to an error that is a good part of a body.
  const forReduction = restraint * min(portion, earned + drawn * min(1, candidate.passingError));
  if (!removeError(candidate, forPrimal, allowance)) reduceError(candidate, forReduction);
  const work = candidate.extraWorkOf(candidate.isPrimal, candidate.halvings);
  left.budget -= work;
  left.reserve -= clamp(work - earned - due, 0, left.reserve);
}

/** Gives it a tier that leaves nothing to be seen, if it can pay for one. The primal solver removes all deflection, and only slices follow what turns. */
function removeError(candidate: Candidate, forPrimal: f64, allowance: f64): bool {
  const canStart = candidate.wasPrimal || candidate.maxIterations >= 2 * MOVING_ITERATIONS;
  if (
    candidate.halvingsForDeflection > candidate.halvingsForTurn &&
    canStart &&
    candidate.extraWorkOf(true, candidate.primalHalvings) <= forPrimal
  ) {
    const halvings = affordableHalvings(candidate, true, candidate.halvingsForTurn, allowance);
    candidate.set(true, max(halvings, candidate.primalHalvings));
    return true;
  }
  // Slices that remove a sag only while a tremor blurs it would come and go in time with the tremor, and feed it.
  if (candidate.isResting || candidate.extraWorkOf(false, candidate.wantedHalvings) > allowance) return false;
  candidate.set(false, candidate.wantedHalvings);
  return true;
}

/** The middle tier: as many slices as it can pay for. Each halving removes three quarters of the error. */
function reduceError(candidate: Candidate, allowance: f64): void {
  candidate.set(false, affordableHalvings(candidate, false, candidate.wantedHalvings, allowance));
}

function affordableHalvings(candidate: Candidate, isPrimal: bool, wanted: i32, allowance: f64): i32 {
  let halvings = min(wanted, MAX_HALVINGS);
  while (halvings > 0 && candidate.extraWorkOf(isPrimal, halvings) > allowance) halvings--;
  return halvings;
}
