// Finds the islands that may need refining, and measures their need and their cost. A refined island is surveyed in
// every step. The others take turns, so that surveys cost a world of any size little, and one is looked at out of
// turn when a new or deep contact in it alone shows enough need.
import { newOrDeepContacts } from "../../../collision/kernels";
import {
  BodyFlag,
  List,
  NONE,
  awakeBodies,
  awakeBodySet,
  bodies,
  contactGraph,
  contacts,
  greater,
  linkOf,
  linkedContactSet,
  world,
} from "../../../core/kernels";
import { assignments } from "../assignment";
import { Island, beginRound, island, wasGathered } from "../island";
import { budget } from "./admission";
import { Candidate, clearCandidates } from "./candidate";
import { HYSTERESIS, MAX_TURN, MEMORY, VISIBLE_ERROR, WORK_PER_NEED } from "./constants";
import { iterationWorkOf, likelyIterationsOf, sliceWorkOf } from "./cost";
import { Need, assessNeed, faceTurnOf, isSkimmed } from "./need";

/** With fewer awake bodies than this, every step is every island's turn. The period grows with their square, up to the longest. */
const SMALL_WORLD: f64 = 20;
const LONGEST_PERIOD: i32 = 64;

/** The work of an island that is cheap to walk, and that a step may spend on surveys out of turn which nothing pays for. */
const SURVEY_WORK: f64 = 30;

const need = new Need();

/** After a change to a body, or to the whole world. */
export function requestSurvey(body: i32): void {
  assignments[body].nextSurvey = assignments[body].surveyPeriod = 0;
}

/** After a change that a game may make in every step, which must not have it walk a whole pile each time. */
export function hastenSurvey(body: i32): void {
  if (assignments[body].islandWork < SURVEY_WORK) requestSurvey(body);
}

export function surveyIslands(candidates: List<Candidate>): void {
  clearCandidates();
  beginRound();
  for (let i = 0; i < awakeBodies.length; i++) {
    const slot = awakeBodies[i];
    const assignment = assignments[slot];
    if (!assignment.isRefined && world.stepCount < assignment.nextSurvey) continue;
    if (bodies[slot].isDynamic && !wasGathered(slot) && !joinsLargeIsland(slot)) survey(slot, candidates);
  }
  let spare = SURVEY_WORK;
  for (let i = 0; i < newOrDeepContacts.length; i++) spare -= surveyIfAlarming(newOrDeepContacts[i], spare, candidates);
  newOrDeepContacts.discard();
}

/** A newcomer to a large island waits for that island's turn. */
function joinsLargeIsland(slot: i32): bool {
  const assignment = assignments[slot];
  if (assignment.isRefined || bodies[slot].is(BodyFlag.PinnedToPrimal)) return false;
  for (let edge = contactGraph.first(slot); edge !== NONE; edge = contactGraph.next(edge)) {
    const other = assignments[contactGraph.across(edge)];
    if (!linkedContactSet.has(linkOf(edge)) || other.nextSurvey <= world.stepCount || other.islandWork < SURVEY_WORK)
      continue;
    if (assignment.islandWork >= other.islandWork) continue;
    assignment.nextSurvey = other.nextSurvey;
    assignment.surveyPeriod = other.surveyPeriod;
    assignment.islandWork = other.islandWork;
    return true;
  }
  return false;
}

/** Returns the work of an island that was surveyed although the contact's need could not pay for it. */
function surveyIfAlarming(slot: i32, spare: f64, candidates: List<Candidate>): f64 {
  if (!linkedContactSet.has(slot)) return 0;
  const contact = contacts[slot];
  const seed = contact.b.isDynamic ? contact.b.body : contact.a.body;
  const work = max<f64>(
    assignments[contact.a.body].islandWork + assignments[contact.b.body].islandWork,
    sliceWorkOf(2, 2),
  );
  if (work > budget() || wasGathered(seed) || !awakeBodySet.has(seed)) return 0;
  need.clear();
  need.addBody(contact.a.body);
  need.addBody(contact.b.body);
  need.addWeight(contact.a.body);
  need.addWeight(contact.b.body);
  need.addContact(contact, 0);
  need.addTurn(faceTurnOf(contact, abs(contact.a.spin) * world.dt));
  const pays = WORK_PER_NEED * need.seen > work;
  const shows = max(need.give, need.hit) > VISIBLE_ERROR || need.turn > MAX_TURN || isSkimmed(contact);
  if (!pays && !(shows && work < spare)) return 0;
  survey(seed, candidates);
  return pays ? 0 : assignments[seed].islandWork;
}

function survey(seed: i32, candidates: List<Candidate>): void {
  island.gather(seed);
  candidates.extendTo(candidates.length);
  const candidate = candidates[candidates.length - 1];
  recall(island, candidate);
  if (island.linkCount === 0) candidate.need = candidate.give = 0;
  candidate.sliceWork = sliceWorkOf(island.bodies.length, island.linkCount);
  if (island.linkCount > 0 && candidate.sliceWork < budget()) assessNeed(island, need);
  else need.clear();
  remember(island, candidate, need);

  candidate.need = max(need.seen, HYSTERESIS * candidate.need);
  candidate.give = max(need.give, HYSTERESIS * candidate.give);
  candidate.error = max(candidate.give, need.rebound) + need.bend;
  candidate.halvingsForGive = halvingsFor(sqrt(max(candidate.give, need.rebound) / VISIBLE_ERROR));
  candidate.halvingsForTurn = halvingsFor(need.turn / MAX_TURN);
  if (!candidate.isNeedy && !candidate.wasRefined && (candidate.flags & BodyFlag.PinnedToPrimal) === 0) {
    candidates.pop();
    return;
  }
  candidate.iterationWork = iterationWorkOf(island);
  // The running mean is slow to learn of newcomers, which count as they would on their own.
  const newShare = 1 - <f64>candidate.primalCount / island.bodies.length;
  candidate.likelyIterations +=
    min(1, HYSTERESIS * newShare) * max(0, likelyIterationsOf(island, need.stillness) - candidate.likelyIterations);
  candidate.takeMembersOf(island);
}

/** How often a number must be halved to come to 1 or less. */
function halvingsFor(excess: f64): i32 {
  return excess > 1 ? 32 - clz(<i32>ceil(min<f64>(excess, i16.MAX_VALUE)) - 1) : 0;
}

/** Gives a candidate what its bodies remember. */
function recall(island: Island, candidate: Candidate): void {
  for (let i = 0; i < island.bodies.length; i++) {
    const assignment = assignments[island.bodies[i]];
    candidate.flags |= bodies[island.bodies[i]].flags;
    candidate.likelyIterations = greater<f64>(candidate.likelyIterations, assignment.iterations);
    if (!assignment.isRefined) continue;
    candidate.wasRefined = true;
    candidate.primalCount += i32(assignment.isPrimal);
    candidate.need += assignment.need;
    candidate.give += assignment.give;
  }
}

/** Turns come soon after a change, while the forces build up, and then further and further apart. */
function remember(island: Island, recalled: Candidate, need: Need): void {
  const size = <f64>awakeBodies.length / SMALL_WORLD;
  const longest = min(1 + <i32>min<f64>(size * size, LONGEST_PERIOD), LONGEST_PERIOD);
  const period = min(4 * <i32>assignments[island.bodies[0]].surveyPeriod + 3, longest);
  const nextSurvey = world.stepCount + period - (island.bodies[0] % (period / 2 + 1));
  const meanNeed = <f32>(meanOf(recalled.need, need.seen, need.stillness) / island.bodies.length);
  const meanGive = <f32>(meanOf(recalled.give, need.give, need.stillness) / island.bodies.length);
  for (let i = 0; i < island.bodies.length; i++) {
    const assignment = assignments[island.bodies[i]];
    assignment.surveyPeriod = <u8>period;
    assignment.nextSurvey = nextSurvey;
    assignment.islandWork = <f32>recalled.sliceWork;
    assignment.need = meanNeed;
    assignment.give = meanGive;
    assignment.iterations *= <f32>MEMORY;
  }
}

/** What is seen of an error at rest is believed at once. In motion it may be a passing hit. */
function meanOf(before: f64, seen: f64, stillness: f64): f64 {
  return max(MEMORY * before + (1 - MEMORY) * seen, stillness * seen);
}

/** On entering the primal solver, the running mean starts from what was expected. */
export function rememberIterations(island: Island, expected: f64, iterations: f64): void {
  for (let i = 0; i < island.bodies.length; i++) {
    const assignment = assignments[island.bodies[i]];
    assignment.iterations = <f32>(MEMORY * expected + (1 - MEMORY) * iterations);
  }
}
