// The one way in which errors are removed: by displacement, once the step's motions are known, so that it adds no speed.
// It moves the bodies of the violated links, and all that is joined to them. Their other contacts may get no worse;
// one that does is violated in its turn, so the correction spreads only as far as it has to.
import { Backstop, DEEP_OVERLAP, keepCentersOut } from "../../../collision/kernels";
import {
  Body,
  BodyFlag,
  Graph,
  List,
  NONE,
  awakeConstraintSet,
  awakeContactSet,
  bodies,
  constraintGraph,
  contactGraph,
  edgeOf,
  greater,
  isAtA,
  linkedContactSet,
  motions,
  violatedConstraintSet,
  violatedContactSet,
  world,
} from "../../../core/kernels";
import { Group, Island } from "../islands/island";
import { Problem } from "../primal/problem";
import { Frame } from "../rows/frame";
import { Row, RowKind, Rows } from "../rows/row";
import { CORRECTION_STRIDE, SETTLED_JOINT_ERROR, SLIGHT_ERROR, WEDGED_SHARE } from "../tolerances";
import { closeJoints } from "./closure";
import { project, shortfallOf } from "./projection";
import { addContactRanges, addHoldRanges, storeSlack } from "./ranges";
import { Shift } from "./shift";
import {
  fadeJointSlack,
  hideComingErrorsOf,
  hideErrors,
  hideStrayHolds,
  invalidateSlackAround,
  revealErrors,
} from "./slack";

@unmanaged
export class Correction {
  /** A built-in solver has run in this step, with the errors hidden from it. */
  isEngaged: bool = false;
  /** The bodies that it moves, and those of them that are being closed as one jointed group. */
  moved: Island = new Island();
  jointed: Island = new Island();
  /** By body slot. Between corrections, none has a displacement or a mobility. */
  shifts: List<Shift> = new List<Shift>();
  /** Its rows are the ranges of the links. */
  problem: Problem = new Problem();
  slots: List<i32> = new List<i32>();
  backstop: Backstop = new Backstop();

  get frame(): Frame {
    return this.problem.rows.frame;
  }
}

/** Before a built-in solver runs. */
export function engageCorrection(correction: Correction): void {
  correction.isEngaged = true;
  fadeJointSlack(correction.slots);
  hideErrors(correction.slots, correction.frame);
}

/**
 * Adds to the shifts of the motions. It takes the bodies that sweeps and impacts have taken off their paths, and the
 * holds that the primal solver has left an error to.
 */
export function removeErrors(correction: Correction, stopped: List<i32>, hit: List<i32>, strayHolds: List<i32>): void {
  if (!correction.isEngaged) return revealErrors(correction.slots);
  correction.isEngaged = false;
  for (let i = 0; i < stopped.length; i++) hideComingErrorsOf(stopped[i], correction.frame);
  for (let i = 0; i < hit.length; i++) hideComingErrorsOf(hit[i], correction.frame);
  hideStrayHolds(strayHolds, correction.frame);
  if (gatherViolated(correction.moved, correction.slots)) displace(correction.moved, correction);
}

function displace(group: Group, correction: Correction): void {
  const moved = group.bodies;
  const shifts = correction.shifts;
  const rows = correction.problem.rows;
  shifts.extendTo(bodies.length - 1);
  for (let i = 0; i < moved.length; i++) if (!motions[moved[i]].stopped) shifts[moved[i]].free(bodies[moved[i]]);
  project(moved, rows, listRanges(group, rows), shifts);
  const demand = greatestDemand(rows);
  for (let i = 0; i < moved.length; i++) limitToStride(shifts[moved[i]], bodies[moved[i]], demand);
  closeOpenJoints(correction.jointed, correction.problem, shifts);
  for (let i = 0; i < rows.length; i++) noteShortfall(rows[i], shifts);
  for (let i = 0; i < moved.length; i++) applyShift(moved[i], shifts[moved[i]], correction.backstop);
  storeSlack(rows, shifts);
  for (let i = 0; i < moved.length; i++) shifts.zero(moved[i]);
}

/** Fills `rows`, and returns the index of the first that is against a wall. */
function listRanges(group: Group, rows: Rows): i32 {
  rows.empty();
  addHoldRanges(rows, group.constraints, false);
  addContactRanges(rows, group.contacts, false);
  const firstWall = rows.length;
  addContactRanges(rows, group.contacts, true);
  return firstWall;
}

/** Joints have the last word, so bodies that are caught in each other's limbs do not pull those apart. */
function closeOpenJoints(jointed: Island, problem: Problem, shifts: List<Shift>): void {
  const rows = problem.rows;
  jointed.beginRound();
  for (let i = 0, count = rows.length; i < count && rows[i].kind === RowKind.Joint; i++) {
    if (!isOpen(rows[i], shifts)) continue;
    jointed.clear();
    reachEnds(jointed, constraintGraph, rows[i].source);
    if (jointed.bodies.length === 0) continue;
    completeGroup(jointed);
    addHoldRanges(rows, jointed.constraints, true);
    addContactRanges(rows, jointed.contacts, true);
    closeJoints(jointed, count, problem, shifts);
    rows.length = count;
  }
}

function isOpen(hold: Row, shifts: List<Shift>): bool {
  return violatedConstraintSet.has(hold.source) || abs(shortfallOf(hold, shifts)) > SLIGHT_ERROR * hold.size;
}

/** Gathers the bodies of the violated links, and returns whether there are any. */
function gatherViolated(group: Island, slots: List<i32>): bool {
  group.beginRound();
  group.clear();
  violatedContactSet.listCommonInto(awakeContactSet, slots);
  for (let i = 0; i < slots.length; i++) reachEnds(group, contactGraph, slots[i]);
  violatedConstraintSet.listCommonInto(awakeConstraintSet, slots);
  for (let i = 0; i < slots.length; i++) reachEnds(group, constraintGraph, slots[i]);
  completeGroup(group);
  return group.bodies.length > 0;
}

/** Adds all that is joined to its bodies, and lists their contacts. */
function completeGroup(group: Island): void {
  for (let i = 0; i < group.bodies.length; i++) group.followConstraints(group.bodies[i]);
  for (let i = 0; i < group.bodies.length; i++) {
    for (let half = contactGraph.first(group.bodies[i]); half !== NONE; half = contactGraph.next(half)) {
      const isOthersTurn = !isAtA(half) && group.hasGathered(contactGraph.across(half));
      if (linkedContactSet.has(edgeOf(half)) && !isOthersTurn) group.contacts.push(edgeOf(half));
    }
  }
}

function reachEnds(group: Island, graph: Graph, slot: i32): void {
  group.reach(graph.bodyA(slot));
  group.reach(graph.bodyB(slot));
}

/** The most overlap that a row asks to have removed. */
function greatestDemand(rows: Rows): f64 {
  let demand: f64 = 0;
  for (let i = 0; i < rows.length; i++) demand = greater(demand, rows[i].lower);
  return demand;
}

function noteShortfall(row: Row, shifts: List<Shift>): void {
  if (row.kind === RowKind.Joint) return;
  const shortfall = shortfallOf(row, shifts);
  shifts[row.bodyA].shortfall = greater(shifts[row.bodyA].shortfall, shortfall);
  shifts[row.bodyB].shortfall = greater(shifts[row.bodyB].shortfall, shortfall);
}

function thicknessOf(body: Body): f64 {
  return body.extent > 0 ? <f64>body.thickness : world.meter;
}

/** Contacts can be trusted for a stride only. A wedge must move further than its overlap, and is eased out so as not to jump. */
function limitToStride(shift: Shift, body: Body, demand: f64): void {
  const stride = min(CORRECTION_STRIDE * thicknessOf(body), demand);
  const distance = shift.distance;
  if (distance > stride) shift.scale(stride / distance);
  if (shift.turnSize > CORRECTION_STRIDE) shift.scale(CORRECTION_STRIDE / shift.turnSize);
}

function applyShift(slot: i32, shift: Shift, backstop: Backstop): void {
  const body = bodies[slot];
  const thickness = thicknessOf(body);
  const distance = shift.distance;
  const travel = distance + shift.turnSize * max<f64>(body.extent, thickness / 2);
  if (travel < max((SETTLED_JOINT_ERROR / 4) * min(thickness, world.meter), WEDGED_SHARE * shift.shortfall))
    return shift.scale(0);

  const motion = motions[slot];
  shift.addTo(motion);
  body.mark(BodyFlag.Corrected);
  const isHeldBack = (motion.stopped || distance > motion.safeTravel / 2) && keepCentersOut(slot, backstop);
  invalidateSlackAround(slot, isHeldBack || travel > DEEP_OVERLAP * thickness);
}
