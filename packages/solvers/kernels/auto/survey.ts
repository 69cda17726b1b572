// Finds the islands that may need refining, and measures their need and their cost. A refined island is surveyed in
// every step. The others take turns, so that surveys cost a world of any size little, and one is looked at out of
// turn when a new or deep contact in it alone shows enough need.
import {
  BodyFlag,
  List,
  awakeBodies,
  awakeBodySet,
  bodies,
  contacts,
  greater,
  linkedContactSet,
  world,
} from "../../../core/kernels";
import { DualSolver } from "../dual/solver";
import { Group, Island } from "../islands/island";
import { Frame } from "../rows/frame";
import { assignments } from "../tiers/assignment";
import { Recovery, recoverForces } from "../tiers/recovery";
import { halvingsFor, halvingsForSpin } from "../tiers/spin";
import { budget, hardBound } from "./admission";
import { BodyLoad, assessContact, assessNeed, isSkimmed } from "./assessment";
import { Candidate } from "./candidate";
import { FREE_WORK, HYSTERESIS, MAX_TURN, MEMORY, VISIBLE_ERROR, WORK_PER_NEED } from "./constants";
import { edgeCountOf, iterationWorkOf, likelyIterationsOf, sliceWorkOf } from "./cost";
import { Need } from "./need";

/** With fewer awake bodies than this, every step is every island's turn. The period grows with their square, up to the longest. */
const SMALL_WORLD: f64 = 20;
const LONGEST_PERIOD: i32 = 64;

/** The work of a small island. One that small is cheap to survey at any time, and a step may survey that much unpaid. */
const SURVEY_WORK: f64 = 30;

/** The scratch of a step's surveys, and what they find. */
@unmanaged
export class Survey {
  candidates: List<Candidate> = new List<Candidate>();
  /** Of the candidates, one after another. */
  members: Group = new Group();
  island: Island = new Island();
  need: Need = new Need();
  loads: List<BodyLoad> = new List<BodyLoad>();
  frame: Frame = new Frame();
  recovery: Recovery = new Recovery();
  /** What this step may still spend on the forces of heaps that have just been loaded. */
  recoveryWork: f64 = 0;
}

/** After a change to a body, or to the whole world. */
export function requestSurvey(body: i32): void {
  assignments[body].nextSurvey = assignments[body].surveyPeriod = 0;
}

/** After a change that a game may make in every step, which must not have it walk a whole pile each time. */
export function hastenSurvey(body: i32): void {
  if (assignments[body].islandWork < SURVEY_WORK) requestSurvey(body);
}

/**
 * Fills the survey's candidates. `suspects` are contacts that may call for a look out of turn. A heap that has just been
 * loaded is first given its forces back, with `dual`, since its need follows from them.
 */
export function surveyIslands(suspects: List<i32>, survey: Survey, dual: DualSolver): void {
  const island = survey.island;
  survey.candidates.clear();
  survey.members.clear();
  survey.recoveryWork = hardBound();
  island.beginRound();
  for (let i = 0; i < awakeBodies.length; i++) {
    const slot = awakeBodies[i];
    const assignment = assignments[slot];
    if (!assignment.isRefined && world.stepCount < assignment.nextSurvey) continue;
    if (!bodies[slot].isDynamic || island.hasGathered(slot)) continue;
    if (gatherWithin(mayWait(slot) ? assignment.islandWork : Infinity, slot, island))
      addCandidate(island, survey, dual);
  }
  let spare = SURVEY_WORK;
  for (let i = 0; i < suspects.length; i++) spare -= surveyIfAlarming(suspects[i], spare, survey, dual);
}

function mayWait(slot: i32): bool {
  return !assignments[slot].isRefined && !bodies[slot].is(BodyFlag.PinnedToPrimal);
}

/** Gathers a body's island, unless it turns out to have joined one of more work than this, whose turn it then waits for. */
function gatherWithin(work: f64, seed: i32, island: Island): bool {
  island.clear();
  island.reach(seed);
  for (let i = 0; i < island.bodies.length; i++) {
    const met = assignments[island.bodies[i]];
    if (met.islandWork > max(work, SURVEY_WORK) && met.nextSurvey > world.stepCount && !met.isRefined) {
      for (let j = 0; j < i; j++) if (mayWait(island.bodies[j])) assignments[island.bodies[j]].waitFor(met);
      island.abandon();
      return false;
    }
    island.follow(island.bodies[i]);
  }
  return true;
}

/** Returns the work of an island that was surveyed although the contact's need could not pay for it. */
function surveyIfAlarming(slot: i32, spare: f64, survey: Survey, dual: DualSolver): f64 {
  if (!linkedContactSet.has(slot)) return 0;
  const contact = contacts[slot];
  const seed = contact.b.isDynamic ? contact.b.body : contact.a.body;
  const work = max<f64>(
    assignments[contact.a.body].islandWork + assignments[contact.b.body].islandWork,
    sliceWorkOf(2, 2),
  );
  if (work > budget() || survey.island.hasGathered(seed) || !awakeBodySet.has(seed)) return 0;
  const need = survey.need;
  assessContact(contact, need);
  const earned = WORK_PER_NEED * need.seen + FREE_WORK * need.hit;
  const shows = need.isVisible || isSkimmed(contact);
  const affordable = min(max(earned, shows ? spare : 0), budget());
  if (work >= affordable || !gatherWithin(affordable, seed, survey.island)) return 0;
  addCandidate(survey.island, survey, dual);
  return earned > work ? 0 : assignments[seed].islandWork;
}

/** Measures an island, and keeps it as a candidate if it has any need, or has had. */
function addCandidate(island: Group, survey: Survey, dual: DualSolver): void {
  const candidates = survey.candidates;
  const need = survey.need;
  candidates.extendTo(candidates.length);
  const candidate = candidates[candidates.length - 1];
  recall(island, candidate);
  if (island.linkCount === 0) candidate.need = candidate.deflection = 0;
  candidate.sliceWork = sliceWorkOf(island.bodies.length, island.linkCount);
  if (island.linkCount > 0 && candidate.sliceWork < budget()) {
    const mostSolves = <i32>(survey.recoveryWork / candidate.sliceWork);
    survey.recoveryWork -= candidate.sliceWork * recoverForces(island, mostSolves, survey.recovery, dual);
    assessNeed(island, need, survey.loads, survey.frame);
  } else {
    need.clear();
  }
  remember(island, candidate, need);

  candidate.need = max(need.seen, HYSTERESIS * candidate.need);
  candidate.deflection = max(need.deflection, HYSTERESIS * candidate.deflection);
  candidate.error = max(candidate.deflection, need.rebound) + need.bend;
  candidate.passingError = need.rebound + need.bend;
  candidate.halvingsForDeflection = halvingsFor(sqrt(max(candidate.deflection, need.rebound) / VISIBLE_ERROR));
  candidate.halvingsForTurn = halvingsFor(need.turn / MAX_TURN);
  candidate.isResting = need.isResting;
  if (!candidate.isNeedy && !candidate.wasRefined && (candidate.flags & BodyFlag.PinnedToPrimal) === 0) {
    candidates.pop();
    return;
  }
  candidate.primalHalvings = halvingsForSpin(island);
  const edges = edgeCountOf(island);
  candidate.iterationWork = iterationWorkOf(island, edges);
  candidate.linksPerEdge = island.linkCount / max(1, edges);
  // The running mean is slow to learn of newcomers, which count as they would on their own.
  const newShare = 1 - <f64>candidate.primalCount / island.bodies.length;
  candidate.likelyIterations +=
    min(1, HYSTERESIS * newShare) * max(0, likelyIterationsOf(island, need.stillness) - candidate.likelyIterations);
  candidate.takeMembersOf(island, survey.members);
}

/** Gives a candidate what its bodies remember. */
function recall(island: Group, candidate: Candidate): void {
  for (let i = 0; i < island.bodies.length; i++) {
    const assignment = assignments[island.bodies[i]];
    candidate.flags |= bodies[island.bodies[i]].flags;
    candidate.likelyIterations = greater<f64>(candidate.likelyIterations, assignment.iterations);
    if (!assignment.isRefined) continue;
    candidate.wasRefined = true;
    candidate.primalCount += i32(assignment.isPrimal);
    candidate.need += assignment.need;
    candidate.deflection += assignment.deflection;
  }
}

/** Turns come soon after a change, while the forces build up, and then further and further apart. */
function remember(island: Group, recalled: Candidate, need: Need): void {
  const size = <f64>awakeBodies.length / SMALL_WORLD;
  const longest = min(1 + <i32>min<f64>(size * size, LONGEST_PERIOD), LONGEST_PERIOD);
  const period = min(4 * <i32>assignments[island.bodies[0]].surveyPeriod + 3, longest);
  const nextSurvey = world.stepCount + period - (island.bodies[0] % (period / 2 + 1));
  const meanNeed = <f32>(meanOf(recalled.need, need.seen, need.stillness) / island.bodies.length);
  const meanDeflection = <f32>(meanOf(recalled.deflection, need.deflection, need.stillness) / island.bodies.length);
  // What the primal solver cost is forgotten only as the island moves, or a resting pile would try it again and again.
  const kept = <f32>(MEMORY + (1 - MEMORY) * need.stillness);
  for (let i = 0; i < island.bodies.length; i++) {
    const assignment = assignments[island.bodies[i]];
    assignment.surveyPeriod = <u8>period;
    assignment.nextSurvey = nextSurvey;
    assignment.islandWork = <f32>recalled.sliceWork;
    assignment.need = meanNeed;
    assignment.deflection = meanDeflection;
    assignment.iterations *= kept;
  }
}

/** What is seen of an error at rest is believed at once. In motion it may be a passing hit. */
function meanOf(before: f64, seen: f64, stillness: f64): f64 {
  return max(MEMORY * before + (1 - MEMORY) * seen, stillness * seen);
}

/** On entering the primal solver, the running mean starts from what was expected. */
export function rememberIterations(island: Group, expected: f64, iterations: f64): void {
  for (let i = 0; i < island.bodies.length; i++) {
    const assignment = assignments[island.bodies[i]];
    assignment.iterations = <f32>(MEMORY * expected + (1 - MEMORY) * iterations);
  }
}
