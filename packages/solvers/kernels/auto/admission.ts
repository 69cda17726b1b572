// Ranks the candidates by error for cost, and gives each in turn the best tier that it can pay for. An island earns work
// in proportion to its need, so what can hardly be seen costs hardly anything, and all together stay within the budget.
import {
  BodyFlag,
  List,
  awakeBodies,
  clamp,
  itemOf,
  rankOfFloat,
  sortKey,
  sortKeys,
  world,
} from "../../../core/kernels";
import { MAX_HALVINGS } from "../tolerances";
import { Candidate } from "./candidate";
import { BUDGET, GIFT, HYSTERESIS, MEMORY, PEAK, WORK_PER_NEED } from "./constants";
import { MOVING_ITERATIONS, sliceWorkOf } from "./cost";

const ranking = new List<u64>();

/** The work that this step may be expected to spend on refined islands. */
export function budget(): f64 {
  return generosity() * (BUDGET + sliceWorkOf(awakeBodies.length, 0));
}

/** The most work that the primal solver may really do in this step, whatever was expected. */
export function hardBound(): f64 {
  return PEAK * budget();
}

/** A `primalBudget` above 1 raises every amount. One below 1 admits fewer islands, and takes nothing from those that have the primal solver. */
function generosity(): f64 {
  return max(1, world.primalBudget);
}

/** What is left to spend in this step. */
@unmanaged
class Purse {
  budget: f64 = 0;
  /** A few steps' gifts, saved for a hit or a fast turn. What is taken from them grows back slowly. */
  savings: f64 = 0;
  /** Of the candidates that have yet to be served. */
  need: f64 = 0;
}

const purse = new Purse();

export function admit(candidates: List<Candidate>): void {
  const fullSavings = generosity() * (1 + HYSTERESIS) * GIFT;
  purse.budget = budget();
  purse.savings = fullSavings - world.giftsOwed;
  purse.need = rank(candidates);
  for (let i = 0; i < ranking.length; i++) {
    const candidate = candidates[itemOf(ranking[i])];
    if (candidate.flags & BodyFlag.PinnedToPrimal) candidate.set(true, 0);
    else if (!candidate.isPinned && candidate.isNeedy && world.primalBudget > 0) serve(candidate, purse);
    purse.need -= candidate.need;
  }
  world.giftsOwed = MEMORY * (fullSavings - purse.savings);
}

/** Fills `ranking`, and returns the sum of the needs. */
function rank(candidates: List<Candidate>): f64 {
  let total: f64 = 0;
  ranking.clear();
  for (let i = 0; i < candidates.length; i++) {
    total += candidates[i].need;
    ranking.push(sortKey(rankOfFloat(<f32>(-candidates[i].error / candidates[i].sliceWork)), i));
  }
  sortKeys(ranking);
  return total;
}

function serve(candidate: Candidate, purse: Purse): void {
  const gift = generosity() * GIFT;
  const earned = generosity() * WORK_PER_NEED * candidate.need;
  // The gift is shared among the world's dynamic bodies, and a passing error of a whole share may draw as much again from the savings.
  const due = (gift * candidate.bodyCount) / world.dynamicBodies;
  const drawn = purse.savings * min(1, candidate.passingError / (1 + HYSTERESIS));
  const given = due + drawn;
  // Where the budget is short, it is shared out by need, in portions large enough to buy something.
  const share = candidate.need < purse.need ? candidate.need / purse.need : 1;
  const portion = max(share * purse.budget, min(purse.budget, 2 * candidate.sliceWork));
  const thrift = min(1, world.primalBudget);
  const allowance = thrift * min(portion, earned + given);
  // To take the primal solver from what leans on it would bring that down, so it may spend the budget twice.
  const forPrimal = candidate.wasPrimal ? min(earned + HYSTERESIS * given, purse.budget + budget()) : allowance;

  candidate.maxIterations = <i32>(
    min<f64>((PEAK * min(forPrimal, earned + gift)) / candidate.iterationWork, i32.MAX_VALUE)
  );
  // Short of a cure, the savings go only to an error that is a good part of a body.
  const forRelief = thrift * min(portion, earned + drawn * min(1, candidate.passingError));
  if (!cure(candidate, forPrimal, allowance)) relieve(candidate, forRelief);
  const work = candidate.extraWorkOf(candidate.isPrimal, candidate.halvings);
  purse.budget -= work;
  purse.savings -= clamp(work - earned - due, 0, purse.savings);
}

/** Gives it a tier that leaves nothing to be seen, if it can pay for one. The primal solver removes all give, and only slices follow what turns. */
function cure(candidate: Candidate, forPrimal: f64, allowance: f64): bool {
  const canStart = candidate.wasPrimal || candidate.maxIterations >= 2 * MOVING_ITERATIONS;
  if (
    candidate.halvingsForGive > candidate.halvingsForTurn &&
    canStart &&
    candidate.extraWorkOf(true, 0) <= forPrimal
  ) {
    candidate.set(true, affordableHalvings(candidate, true, candidate.halvingsForTurn, allowance));
    return true;
  }
  // Slices that cure a sag only while a tremor blurs it would come and go in time with the tremor, and feed it.
  if (candidate.isResting || candidate.extraWorkOf(false, candidate.wantedHalvings) > allowance) return false;
  candidate.set(false, candidate.wantedHalvings);
  return true;
}

/** The middle tier: as many slices as it can pay for. Each halving removes three quarters of the error. */
function relieve(candidate: Candidate, allowance: f64): void {
  candidate.set(false, affordableHalvings(candidate, false, candidate.wantedHalvings, allowance));
}

function affordableHalvings(candidate: Candidate, isPrimal: bool, wanted: i32, allowance: f64): i32 {
  let halvings = min(wanted, MAX_HALVINGS);
  while (halvings > 0 && candidate.extraWorkOf(isPrimal, halvings) > allowance) halvings--;
  return halvings;
}
