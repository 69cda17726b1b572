// Goes through an island's bodies and links, and adds up its need: what bears on what, what stands as a column, what turns.
import { RELEASE_GAP } from "../../../collision/kernels";
import {
  Constraint,
  Contact,
  List,
  Measure,
  Motion,
  NONE,
  Piece,
  Role,
  bodies,
  constraints,
  contacts,
  greater,
  motions,
  world,
} from "../../../core/kernels";
import { jointCompliance } from "../dual/substep";
import { Group } from "../islands/island";
import { leverageOn } from "../joints/levers";
import { holdResponseOf, sizeOf } from "../rows/deflection";
import { Frame } from "../rows/frame";
import { FULL_SIZE, HYSTERESIS } from "./constants";
import { Need, closingSpeedOf } from "./need";

/** What the links of a body need to know of it. */
@unmanaged
export class BodyLoad {
  /** The angle that it may turn in this step. */
  turn: f32 = 0;
  touches: i32 = 0;
  /** One link to the ground bears most of its weight, as with a drum, which is no load on what it tumbles. */
  isHeldUp: bool = false;
  /** A link to another body bears as much. */
  presses: bool = false;
  /** The first contact found with ground that it skims, or NONE. */
  skimmed: i32 = 0;
}

/** A body in a column touches one below it and one above, and has no joints. */
const COLUMN_TOUCHES: i32 = 2;

/** Fills `need`. `loads` is scratch, by body slot. */
export function assessNeed(island: Group, need: Need, loads: List<BodyLoad>, frame: Frame): void {
  need.clear();
  for (let i = 0; i < island.bodies.length; i++) need.addBody(island.bodies[i]);
  // One contact alone is solved exactly, however hard it is hit.
  if (island.linkCount === 1) need.ignoreHits();
  studyBodies(island, loads);
  const share = studyContacts(island, loads);
  for (let i = 0; i < island.bodies.length; i++)
    if (!loads[island.bodies[i]].isHeldUp || loads[island.bodies[i]].presses) need.addWeight(island.bodies[i]);
  const groundJoints = groundJointCountOf(island);
  // The dual solver takes many steps to find forces from nothing. Meanwhile a heap may slip, and a span drops.
  const isNewHeap = share > 0 && island.bodies.length > 1;
  const isNewSpan = groundJoints > 1 && world.gravity > 0 && areJointsUnloaded(island);
  if (isNewHeap || isNewSpan) need.hit = need.stillness * HYSTERESIS;
  let columnSag: f64 = 0;
  let columnHeight: f64 = 0;
  let columnLinks: f64 = 0;
  for (let i = 0; i < island.contacts.length; i++) {
    const contact = contacts[island.contacts[i]];
    const sag = need.addContact(contact, share) / contact.size;
    if (isInColumn(contact.a, loads) && isInColumn(contact.b, loads) && isTouching(contact) && world.gravity > 0) {
      columnLinks++;
      columnSag += sag;
      columnHeight += abs(contact.normalGravity) / world.gravity;
    }
    need.addTurn(faceTurnOf(contact, contact.a.isDynamic ? loads[contact.a.body].turn : contact.a.turnRate * world.dt));
    if (isSkimmed(contact)) need.addTurn(groundTurnAt(island.contacts[i], loads));
  }
  // A column magnifies its sag, and buckles once that, times its height in bodies, is about a body's width.
  // The loose bodies on a large pile are no column, however many they are.
  const purity = columnLinks / max(1, island.contacts.length);
  columnHeight *= purity * purity;
  const magnified = columnSag / max(1 - columnSag * columnHeight, 1 / (1 + columnHeight));
  need.addDeflection(magnified - columnSag, 0);
  const hung = groundJoints > 0 ? jointedWeightOf(island) / (2 * groundJoints) : 0;
  for (let i = 0; i < island.constraints.length; i++) addJoint(island.constraints[i], hung, need, loads, frame);
  need.showStretch();
}

/** A glance at one contact, as if its two bodies were all the island. */
export function assessContact(contact: Contact, need: Need): void {
  need.clear();
  need.addBody(contact.a.body);
  need.addBody(contact.b.body);
  need.addWeight(contact.a.body);
  need.addWeight(contact.b.body);
  need.addContact(contact, 0);
  need.addTurn(faceTurnOf(contact, contact.a.turnRate * world.dt));
}

function studyBodies(island: Group, loads: List<BodyLoad>): void {
  loads.setLength(bodies.length);
  for (let i = 0; i < island.bodies.length; i++) {
    const motion = motions[island.bodies[i]];
    const load = loads[island.bodies[i]];
    load.turn = <f32>(greater(motion.startTurnRate, motion.endTurnRate) * world.dt);
    load.touches = 0;
    load.isHeldUp = load.presses = false;
    load.skimmed = NONE;
  }
  for (let i = 0; i < island.constraints.length; i++) {
    const drive = constraints[island.constraints[i]];
    loads[drive.bodyA].touches = loads[drive.bodyB].touches = COLUMN_TOUCHES + 1;
    if (drive.measure !== Measure.Angle) noteFooting(drive.bodyA, drive.bodyB, forceOn(drive), loads);
    if (drive.role !== Role.Drive || drive.measure !== Measure.Angle) continue;
    foreseeDrive(drive, motions[drive.bodyA], loads[drive.bodyA]);
    foreseeDrive(drive, motions[drive.bodyB], loads[drive.bodyB]);
  }
}

/** @inline */
function noteFooting(bodyA: i32, bodyB: i32, force: f64, loads: List<BodyLoad>): void {
  noteBearing(bodyA, bodyB, force, loads[bodyA]);
  noteBearing(bodyB, bodyA, force, loads[bodyB]);
}

/** @inline */
function noteBearing(body: i32, other: i32, force: f64, load: BodyLoad): void {
  if (2 * force * motions[body].inverseMass <= world.gravity) return;
  if (motions[other].inverseMass > 0) load.presses = true;
  else load.isHeldUp = true;
}

function foreseeDrive(drive: Constraint, motion: Motion, load: BodyLoad): void {
  if (!motion.canTurn) return;
  const reachable = motion.startTurnRate + drive.maxForce * motion.mostInverseInertia * world.dt;
  load.turn = <f32>max<f64>(load.turn, min(abs(drive.speed), reachable) * world.dt);
}

/** Adds the contacts to `loads`. Returns the share of its weight that a contact carries on average, if the island stands and has no forces yet. */
function studyContacts(island: Group, loads: List<BodyLoad>): f64 {
  let feet: f64 = 0;
  let isLoaded: bool = false;
  for (let i = 0; i < island.contacts.length; i++) {
    const contact = contacts[island.contacts[i]];
    if (!isTouching(contact)) continue;
    loads[contact.a.body].touches++;
    loads[contact.b.body].touches++;
    if (contact.isLoaded) isLoaded = true;
    noteFooting(contact.a.body, contact.b.body, contact.normalForce, loads);
    if (contact.a.isDynamic !== contact.b.isDynamic) feet += abs(contact.normalGravity);
  }
  return isLoaded || feet === 0 ? 0 : 1 / max(2, feet / world.gravity);
}

function isTouching(contact: Contact): bool {
  return contact.isLoaded || contact.separation < RELEASE_GAP * contact.margin;
}

function isInColumn(piece: Piece, loads: List<BodyLoad>): bool {
  return !piece.isDynamic || loads[piece.body].touches <= COLUMN_TOUCHES;
}

/** A face turns with its body, which matters if it pushes the other piece or can reach it. @inline */
function faceTurnOf(contact: Contact, turnOfA: f64): f64 {
  if (contact.a.vertexCount === 1) return 0;
  return contact.separation < closingSpeedOf(contact) * world.dt + turnOfA * contact.a.reach + contact.margin
    ? turnOfA
    : 0;
}

function slideOf(contact: Contact): f64 {
  return contact.passingSpeed(contact.a, contact.b) * world.dt;
}

/** Whether a body crosses a good part of a piece of ground in one step. */
export function isSkimmed(contact: Contact): bool {
  return !contact.a.isDynamic && slideOf(contact) > contact.a.radius;
}

/**
 * Ground in short pieces turns from each to the next. A body loses speed by the square of the angle that it meets at
 * once, step after step, so this counts as if each substep needed a look of its own.
 */
function groundTurnAt(slot: i32, loads: List<BodyLoad>): f64 {
  const contact = contacts[slot];
  const load = loads[contact.b.body];
  if (load.skimmed === NONE) load.skimmed = slot;
  const other = contacts[load.skimmed];
  const angle: f64 = contact.angleTo(other);
  const apart = max<f64>(contact.a.distanceTo(other.a), contact.a.radius);
  return min(1, (world.substeps * angle * slideOf(contact)) / apart);
}

function bearsWeight(constraint: Constraint): bool {
  return constraint.role === Role.Hold && constraint.measure !== Measure.Angle;
}

/** How many joints it hangs from the ground by. */
function groundJointCountOf(island: Group): f64 {
  let groundJoints: f64 = 0;
  for (let i = 0; i < island.constraints.length; i++) {
    const hold = constraints[island.constraints[i]];
    groundJoints += f64(bearsWeight(hold) && bodies[hold.bodyA].isDynamic !== bodies[hold.bodyB].isDynamic);
  }
  return groundJoints;
}

function areJointsUnloaded(island: Group): bool {
  for (let i = 0; i < island.constraints.length; i++) {
    if (constraints[island.constraints[i]].isLoaded) return false;
  }
  return true;
}

function jointedWeightOf(island: Group): f64 {
  let mass: f64 = 0;
  for (let i = 0; i < island.constraints.length; i++) {
    const hold = constraints[island.constraints[i]];
    if (bearsWeight(hold)) mass += min(motions[hold.bodyA].mass, motions[hold.bodyB].mass);
  }
  return world.gravity * mass;
}

/** `hungWeight` is what a joint bears on average, of the bodies that hang from the ground. */
function addJoint(slot: i32, hungWeight: f64, need: Need, loads: List<BodyLoad>, frame: Frame): void {
  const hold = constraints[slot];
  if (hold.role === Role.Spring) need.addTurn(swingOf(hold, frame));
  if (hold.role !== Role.Hold) return;
  const force = isFresh(hold) ? max(forceOn(hold), hungWeight) : forceOn(hold);
  const response = isFresh(hold) ? worstResponseOf(hold) : holdResponseOf(slot, frame);
  const stretch = force * response * jointCompliance();
  const scale = sizeOf(hold, FULL_SIZE);
  need.addLoad(force, response, stretch, scale);
  if (hold.measure !== Measure.Angle) need.addStretch(stretch, scale);
  // Both solvers follow a lever's arc better than they do a face.
  need.addTurn(max(leverTurnOf(hold, true, loads), leverTurnOf(hold, false, loads)) / 2);
}

/**
 * The angle through which a spring's phase turns in a step. The solvers' error acts as a damper, so the spring's own
 * damping hides it, and a stretch that is small beside its bodies counts in proportion.
 */
function swingOf(spring: Constraint, frame: Frame): f64 {
  if (spring.coupled) return 0;
  frame.measure(spring);
  const ownResponse = frame.jacobian.ownResponse;
  const response = ownResponse / (1 + ownResponse * spring.inertia);
  const undamped = sqrt(spring.stiffness * response) - spring.damping * response;
  const stretch = abs(frame.value() - spring.low) / sizeOf(spring, FULL_SIZE);
  return undamped > 0 ? undamped * world.dt * min(1, stretch) : 0;
}

function isFresh(constraint: Constraint): bool {
  return constraint.isEquality && !constraint.isLoaded && constraint.measure !== Measure.Angle;
}

/** No more than the mean over the step, as for a contact. Until it bears one, the weight of its heavier body. @inline */
function forceOn(constraint: Constraint): f64 {
  if (!isFresh(constraint)) return min(constraint.forceSize, constraint.loadSize);
  return world.gravity * max(motions[constraint.bodyA].mass, motions[constraint.bodyB].mass);
}

/** To a force at the worst angle. */
function worstResponseOf(hold: Constraint): f64 {
  const responseA = motions[hold.bodyA].inverseMass * (1 + leverageOn(bodies[hold.bodyA], hold, true));
  const responseB = motions[hold.bodyB].inverseMass * (1 + leverageOn(bodies[hold.bodyB], hold, false));
  return responseA + responseB;
}

/** A wheel on its axle has no lever to turn. @inline */
function leverTurnOf(hold: Constraint, isA: bool, loads: List<BodyLoad>): f64 {
  const body = isA ? hold.bodyA : hold.bodyB;
  if (!motions[body].canTurn) return 0;
  return loads[body].turn * min(1, sqrt(leverageOn(bodies[body], hold, isA)));
}
