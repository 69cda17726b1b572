// The one way in which errors are removed: by displacement, once the step's motions are known, so that it adds no speed.
// It moves the bodies of the misplaced links, and all that is joined to them. Their other contacts may get no worse;
// one that does is misplaced in its turn, so the correction spreads only as far as it has to.
import { DEEP_OVERLAP, keepCentersOut, stoppedBodies } from "../../../collision/kernels";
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
  greater,
  length,
  linkOf,
  linkedContactSet,
  misplacedConstraintSet,
  misplacedContactSet,
  motions,
  world,
} from "../../../core/kernels";
import { fadeJointSlack } from "../handover";
import { struckBodies } from "../impacts/handler";
import { Island, beginRound, island, wasGathered } from "../island";
import { Row, RowKind, clearRows, rows } from "../row";
import { CORRECTION_STRIDE, SETTLED_JOINT_ERROR, SLIGHT_ERROR, WEDGED_SHARE } from "../tolerances";
import { closeJoints } from "./closure";
import { project, shifters, shortfallOf } from "./projection";
import { addContactRanges, addHoldRanges, storeSlack } from "./ranges";
import { doubtContactsOf, hideComingErrorsOf, hideErrors, hideStrayHolds, revealErrors } from "./slack";

const slots = new List<i32>();
const jointed = new Island();

/** A built-in solver has run in this step, with the errors hidden from it. */
let isEngaged = false;

export function engageCorrection(): void {
  isEngaged = true;
  fadeJointSlack();
  hideErrors();
}

export function correctErrors(): void {
  if (!isEngaged) return revealErrors();
  isEngaged = false;
  for (let i = 0; i < stoppedBodies.length; i++) hideComingErrorsOf(stoppedBodies[i]);
  for (let i = 0; i < struckBodies.length; i++) hideComingErrorsOf(struckBodies[i]);
  hideStrayHolds();
  if (!gatherMisplaced(island)) return;
  shifters.extendTo(bodies.length - 1);
  for (let i = 0; i < island.bodies.length; i++) {
    if (!motions[island.bodies[i]].stopped) shifters[island.bodies[i]].free(bodies[island.bodies[i]]);
  }
  project(island.bodies, rows, listRanges(island));
  const demand = greatestDemand();
  for (let i = 0; i < island.bodies.length; i++) limitToStride(island.bodies[i], demand);
  closeOpenJoints();
  for (let i = 0; i < rows.length; i++) noteShortfall(rows[i]);
  for (let i = 0; i < island.bodies.length; i++) applyShift(island.bodies[i]);
  storeSlack();
  for (let i = 0; i < island.bodies.length; i++) shifters.zero(island.bodies[i]);
}

/** Fills `rows`, and returns the index of the first that is against a wall. */
function listRanges(group: Island): i32 {
  clearRows();
  addHoldRanges(group.constraints, false);
  addContactRanges(group.contacts, false);
  const firstWall = rows.length;
  addContactRanges(group.contacts, true);
  return firstWall;
}

/** Joints have the last word, so bodies that are caught in each other's limbs do not pull those apart. */
function closeOpenJoints(): void {
  beginRound();
  for (let i = 0, count = rows.length; i < count && rows[i].kind === RowKind.Joint; i++) {
    if (!isOpen(rows[i])) continue;
    jointed.clear();
    reachEnds(jointed, constraintGraph, rows[i].source);
    if (jointed.bodies.length === 0) continue;
    completeGroup(jointed);
    addHoldRanges(jointed.constraints, true);
    addContactRanges(jointed.contacts, true);
    closeJoints(jointed, count);
    rows.length = count;
  }
}

function isOpen(hold: Row): bool {
  return misplacedConstraintSet.has(hold.source) || abs(shortfallOf(hold)) > SLIGHT_ERROR * hold.size;
}

/** Returns whether there is any. */
function gatherMisplaced(group: Island): bool {
  beginRound();
  group.clear();
  misplacedContactSet.listCommonInto(awakeContactSet, slots);
  for (let i = 0; i < slots.length; i++) reachEnds(group, contactGraph, slots[i]);
  misplacedConstraintSet.listCommonInto(awakeConstraintSet, slots);
  for (let i = 0; i < slots.length; i++) reachEnds(group, constraintGraph, slots[i]);
  completeGroup(group);
  return group.bodies.length > 0;
}

/** Adds all that is joined to its bodies, and lists their contacts. */
function completeGroup(group: Island): void {
  for (let i = 0; i < group.bodies.length; i++) group.followConstraints(group.bodies[i]);
  for (let i = 0; i < group.bodies.length; i++) {
    for (let edge = contactGraph.first(group.bodies[i]); edge !== NONE; edge = contactGraph.next(edge)) {
      const isOthersTurn = (edge & 1) === 1 && wasGathered(contactGraph.across(edge));
      if (linkedContactSet.has(linkOf(edge)) && !isOthersTurn) group.contacts.push(linkOf(edge));
    }
  }
}

function reachEnds(group: Island, graph: Graph, link: i32): void {
  group.reach(graph.bodyA(link));
  group.reach(graph.bodyB(link));
}

/** The most overlap that a row asks to have removed. */
function greatestDemand(): f64 {
  let demand: f64 = 0;
  for (let i = 0; i < rows.length; i++) demand = greater(demand, rows[i].lower);
  return demand;
}

function noteShortfall(row: Row): void {
  if (row.kind === RowKind.Joint) return;
  const shortfall = shortfallOf(row);
  shifters[row.bodyA].shortfall = greater(shifters[row.bodyA].shortfall, shortfall);
  shifters[row.bodyB].shortfall = greater(shifters[row.bodyB].shortfall, shortfall);
}

function thicknessOf(body: Body): f64 {
  return body.extent > 0 ? <f64>body.thickness : world.meter;
}

/** Contacts can be trusted for a stride only. A wedge must move further than its overlap, and is eased out so as not to jump. */
function limitToStride(slot: i32, demand: f64): void {
  const shifter = shifters[slot];
  const stride = min(CORRECTION_STRIDE * thicknessOf(bodies[slot]), demand);
  const distance = length(shifter.x, shifter.y);
  if (distance > stride) shifter.scale(stride / distance);
  if (abs(shifter.angle) > CORRECTION_STRIDE) shifter.scale(CORRECTION_STRIDE / abs(shifter.angle));
}

function applyShift(slot: i32): void {
  const body = bodies[slot];
  const shifter = shifters[slot];
  const thickness = thicknessOf(body);
  const distance = length(shifter.x, shifter.y);
  const travel = distance + abs(shifter.angle) * max<f64>(body.extent, thickness / 2);
  if (travel < max((SETTLED_JOINT_ERROR / 4) * min(thickness, world.meter), WEDGED_SHARE * shifter.shortfall))
    return shifter.scale(0);

  const motion = motions[slot];
  motion.shiftX += shifter.x;
  motion.shiftY += shifter.y;
  motion.shiftAngle += shifter.angle;
  body.mark(BodyFlag.Corrected);
  const isHeldBack = (motion.stopped || distance > motion.safeTravel / 2) && keepCentersOut(slot);
  doubtContactsOf(slot, isHeldBack || travel > DEEP_OVERLAP * thickness);
}
