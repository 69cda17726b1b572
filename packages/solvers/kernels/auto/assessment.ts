// Goes through an island's bodies and links, and adds up its need: what bears on what, what stands as a column, what turns.
import { RELEASE_GAP } from "../../../collision/kernels";
import {
  Constraint,
  Contact,
  List,
  Measure,
  NONE,
  Piece,
  Role,
  bodies,
  constraints,
  contacts,
  greater,
  length,
  motions,
  world,
} from "../../../core/kernels";
import { jointGive } from "../dual/softness";
import { holdResponseOf, sizeOf } from "../give";
import { Island } from "../island";
import { leverageOn } from "../levers";
import { FULL_SIZE, HYSTERESIS } from "./constants";
import { Need, closingSpeedOf, gapOf, massOf } from "./need";

/** What the links of a body need to know of it. */
@unmanaged
class Bearer {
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

/** By body slot, for the island's bodies. */
const bearers = new List<Bearer>();

export function assessNeed(island: Island, need: Need): void {
  need.clear();
  for (let i = 0; i < island.bodies.length; i++) need.addBody(island.bodies[i]);
  // One contact alone is solved exactly, however hard it is hit.
  if (island.linkCount === 1) need.ignoreHits();
  studyBodies(island);
  const share = countTouches(island);
  for (let i = 0; i < island.bodies.length; i++)
    if (!bearers[island.bodies[i]].isHeldUp || bearers[island.bodies[i]].presses) need.addWeight(island.bodies[i]);
  const hooks = hookCountOf(island);
  // The dual solver takes many steps to find forces from nothing. Meanwhile a heap may slip, and a span drops.
  const isNewHeap = share > 0 && island.bodies.length > 1;
  const isNewSpan = hooks > 1 && world.gravity > 0 && areJointsUnloaded(island);
  if (isNewHeap || isNewSpan) need.hit = need.stillness * HYSTERESIS;
  let columnGive: f64 = 0;
  let columnHeight: f64 = 0;
  let columnLinks: f64 = 0;
  for (let i = 0; i < island.contacts.length; i++) {
    const contact = contacts[island.contacts[i]];
    const give = need.addContact(contact, share) / contact.size;
    if (isInColumn(contact.a) && isInColumn(contact.b) && isTouching(contact) && world.gravity > 0) {
      columnLinks++;
      columnGive += give;
      columnHeight += abs(contact.fall) / world.gravity;
    }
    need.addTurn(
      faceTurnOf(contact, contact.a.isDynamic ? bearers[contact.a.body].turn : abs(contact.a.spin) * world.dt),
    );
    if (isSkimmed(contact)) need.addTurn(groundTurnAt(island.contacts[i]));
  }
  // A column magnifies its sag, and buckles once that, times its height in bodies, is about a body's width.
  // The loose bodies on a large pile are no column, however many they are.
  const purity = columnLinks / max(1, island.contacts.length);
  columnHeight *= purity * purity;
  const magnified = columnGive / max(1 - columnGive * columnHeight, 1 / (1 + columnHeight));
  need.addGive(magnified - columnGive, 0);
  const hung = hooks > 0 ? jointedWeightOf(island) / (2 * hooks) : 0;
  for (let i = 0; i < island.constraints.length; i++) addJoint(island.constraints[i], hung, need);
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
  need.addTurn(faceTurnOf(contact, abs(contact.a.spin) * world.dt));
}

function studyBodies(island: Island): void {
  bearers.setLength(bodies.length);
  for (let i = 0; i < island.bodies.length; i++) {
    const motion = motions[island.bodies[i]];
    const bearer = bearers[island.bodies[i]];
    bearer.turn = <f32>(greater(abs(motion.startSpin), abs(motion.endSpin)) * world.dt);
    bearer.touches = 0;
    bearer.isHeldUp = bearer.presses = false;
    bearer.skimmed = NONE;
  }
  for (let i = 0; i < island.constraints.length; i++) {
    const drive = constraints[island.constraints[i]];
    bearers[drive.bodyA].touches = bearers[drive.bodyB].touches = COLUMN_TOUCHES + 1;
    if (drive.measure !== Measure.Angle) noteFooting(drive.bodyA, drive.bodyB, forceOn(drive));
    if (drive.role !== Role.Drive || drive.measure !== Measure.Angle) continue;
    foreseeDrive(drive.bodyA, drive);
    foreseeDrive(drive.bodyB, drive);
  }
}

function noteFooting(bodyA: i32, bodyB: i32, force: f64): void {
  noteBearing(bodyA, bodyB, force);
  noteBearing(bodyB, bodyA, force);
}

function noteBearing(body: i32, other: i32, force: f64): void {
  if (2 * force * motions[body].inverseMass <= world.gravity) return;
  if (motions[other].inverseMass > 0) bearers[body].presses = true;
  else bearers[body].isHeldUp = true;
}

function foreseeDrive(body: i32, drive: Constraint): void {
  if (motions[body].inverseInertia === 0) return;
  const reachable = abs(motions[body].startSpin) + drive.maxForce * motions[body].inverseInertia * world.dt;
  bearers[body].turn = <f32>max<f64>(bearers[body].turn, min(abs(drive.speed), reachable) * world.dt);
}

/** Returns the share of its weight that a contact carries on average, if the island stands and has no forces yet. */
function countTouches(island: Island): f64 {
  let feet: f64 = 0;
  let isLoaded: bool = false;
  for (let i = 0; i < island.contacts.length; i++) {
    const contact = contacts[island.contacts[i]];
    if (!isTouching(contact)) continue;
    bearers[contact.a.body].touches++;
    bearers[contact.b.body].touches++;
    if (contact.isLoaded) isLoaded = true;
    noteFooting(contact.a.body, contact.b.body, contact.force1 + contact.force2);
    if (contact.a.isDynamic !== contact.b.isDynamic) feet += abs(contact.fall);
  }
  return isLoaded || feet === 0 ? 0 : 1 / max(2, feet / world.gravity);
}

function isTouching(contact: Contact): bool {
  return contact.isLoaded || gapOf(contact) < RELEASE_GAP * contact.margin;
}

function isInColumn(piece: Piece): bool {
  return !piece.isDynamic || bearers[piece.body].touches <= COLUMN_TOUCHES;
}

/** A face turns with its body, which matters if it pushes the other piece or can reach it. */
function faceTurnOf(contact: Contact, turnOfA: f64): f64 {
  if (contact.a.vertexCount === 1) return 0;
  return gapOf(contact) < closingSpeedOf(contact) * world.dt + turnOfA * contact.a.reach + contact.margin ? turnOfA : 0;
}

function slideOf(contact: Contact): f64 {
  return (
    abs((contact.a.vx - contact.b.vx) * contact.normalY - (contact.a.vy - contact.b.vy) * contact.normalX) * world.dt
  );
}

/** Whether a body crosses a good part of a piece of ground in one step. */
export function isSkimmed(contact: Contact): bool {
  return !contact.a.isDynamic && slideOf(contact) > contact.a.radius;
}

/**
 * Ground in short pieces turns from each to the next. A body loses speed by the square of the angle that it meets at
 * once, step after step, so this counts as if each substep needed a look of its own.
 */
function groundTurnAt(slot: i32): f64 {
  const contact = contacts[slot];
  const bearer = bearers[contact.b.body];
  if (bearer.skimmed === NONE) bearer.skimmed = slot;
  const other = contacts[bearer.skimmed];
  const angle: f64 = abs(contact.normalX * other.normalY - contact.normalY * other.normalX);
  const apart = max<f64>(length(contact.a.x - other.a.x, contact.a.y - other.a.y), contact.a.radius);
  return min(1, (world.substeps * angle * slideOf(contact)) / apart);
}

function bearsWeight(constraint: Constraint): bool {
  return constraint.role === Role.Hold && constraint.measure !== Measure.Angle;
}

/** How many joints it hangs from the ground by. */
function hookCountOf(island: Island): f64 {
  let hooks: f64 = 0;
  for (let i = 0; i < island.constraints.length; i++) {
    const hold = constraints[island.constraints[i]];
    hooks += f64(bearsWeight(hold) && bodies[hold.bodyA].isDynamic !== bodies[hold.bodyB].isDynamic);
  }
  return hooks;
}

function areJointsUnloaded(island: Island): bool {
  for (let i = 0; i < island.constraints.length; i++) {
    if (constraints[island.constraints[i]].force !== 0) return false;
  }
  return true;
}

function jointedWeightOf(island: Island): f64 {
  let mass: f64 = 0;
  for (let i = 0; i < island.constraints.length; i++) {
    const hold = constraints[island.constraints[i]];
    if (bearsWeight(hold)) mass += min(massOf(hold.bodyA), massOf(hold.bodyB));
  }
  return world.gravity * mass;
}

/** `hungWeight` is what a joint bears on average, of the bodies that hang from the ground. */
function addJoint(slot: i32, hungWeight: f64, need: Need): void {
  const hold = constraints[slot];
  if (hold.role !== Role.Hold) return;
  const force = isFresh(hold) ? max(forceOn(hold), hungWeight) : forceOn(hold);
  const response = isFresh(hold) ? worstResponseOf(hold) : holdResponseOf(slot);
  const give = force * response * jointGive();
  const scale = sizeOf(hold, FULL_SIZE * world.meter);
  need.addLoad(force, response, give, scale);
  if (hold.measure !== Measure.Angle) need.addStretch(give, scale);
  // Both solvers follow a lever's arc better than they do a face.
  need.addTurn(max(leverTurnOf(hold.bodyA, hold, 0), leverTurnOf(hold.bodyB, hold, 1)) / 2);
}

function isFresh(constraint: Constraint): bool {
  return (
    constraint.isEquality && constraint.force === 0 && constraint.forceY === 0 && constraint.measure !== Measure.Angle
  );
}

/** No more than the mean over the step, as for a contact. Until it bears one, the weight of its heavier body. */
function forceOn(constraint: Constraint): f64 {
  if (!isFresh(constraint))
    return min(length(constraint.force, constraint.forceY), length(constraint.load, constraint.loadY));
  return world.gravity * max(massOf(constraint.bodyA), massOf(constraint.bodyB));
}

/** To a force at the worst angle. */
function worstResponseOf(hold: Constraint): f64 {
  const responseA = motions[hold.bodyA].inverseMass * (1 + leverageOn(bodies[hold.bodyA], hold, 0));
  const responseB = motions[hold.bodyB].inverseMass * (1 + leverageOn(bodies[hold.bodyB], hold, 1));
  return responseA + responseB;
}

/** A wheel on its axle has no lever to turn. */
function leverTurnOf(body: i32, hold: Constraint, end: i32): f64 {
  if (motions[body].inverseInertia === 0) return 0;
  return bearers[body].turn * min(1, sqrt(leverageOn(bodies[body], hold, end)));
}
