// How much an island needs more than the dual solver's plain step: the errors that that would leave, each as a share of
// its thinner body, added up. A link that bears a force gives by an amount that follows from it, whether the force is
// a weight, a lever's, a spin's or a motor's, and whichever solver found it. One that bears none yet is judged by what
// is about to land on it. A link that turns is in error by the square of the angle.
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
  lesser,
  motions,
  world,
} from "../../../core/kernels";
import { jointGive } from "../dual/softness";
import { dualDepthOf, holdResponseOf, sizeOf } from "../give";
import { Island } from "../island";
import { leverageOn } from "../levers";
import { HIT_SPEED, NOMINAL_GRAVITY } from "../tolerances";
import { BLUR_SPEED, FULL_SIZE, HEAVY_RATIO, HYSTERESIS, VISIBLE_ERROR } from "./constants";

@unmanaged
export class Need {
  /** The measure of need: what can be seen of the errors, link by link. */
  seen: f64 = 0;
  /** The same with the errors that show only when they are added up. */
  give: f64 = 0;
  /** The deepest that a hit is about to go. */
  hit: f64 = 0;
  /** The error that only shorter slices would remove, and the greatest angle through which a link turns. */
  bend: f64 = 0;
  turn: f64 = 0;
  /** The greatest speed of any body. */
  private speed: f64 = 0;
  /** Twice the energy of the bodies' motion, and twice what the dual solver's links would hold as springs. */
  private kinetic: f64 = 0;
  private elastic: f64 = 0;
  private mass: f64 = 0;
  private heaviest: f64 = 0;
  /** The body with the most energy, which any hit may have behind it. */
  private ramMass: f64 = 0;
  private ramSpeed: f64 = 0;

  clear(): void {
    this.seen = this.give = this.hit = this.bend = this.turn = 0;
    this.speed = this.kinetic = this.elastic = this.mass = this.heaviest = this.ramMass = this.ramSpeed = 0;
  }

  /** How much of an error the island's motion lets be seen. */
  get stillness(): f64 {
    return 1 / (1 + this.speed / (BLUR_SPEED * world.meter));
  }

  /** A hit is over too soon for its depth to show, but the rebound does: of one to come, or of the energy that one has stored. */
  get rebound(): f64 {
    const stored = this.kinetic > 0 ? this.elastic / (this.elastic + this.kinetic) : 0;
    const share = stored * min(1, this.speed / (HIT_SPEED * world.meter));
    return max(this.hit, share * share);
  }

  /** The bodies come before the links. */
  addBody(body: i32): void {
    const speed = length(motions[body].startX, motions[body].startY);
    const mass = massOf(body);
    this.speed = greater(this.speed, speed);
    this.mass += mass;
    this.kinetic += mass * speed * speed;
    if (mass * speed * speed <= this.ramMass * this.ramSpeed * this.ramSpeed) return;
    this.ramMass = mass;
    this.ramSpeed = speed;
  }

  /** For a body that may come to rest its weight on the others. */
  addWeight(body: i32): void {
    this.heaviest = greater(this.heaviest, massOf(body));
  }

  ignoreHits(): void {
    this.ramMass = 0;
  }

  /**
   * Among bodies of like mass a link's give passes as they move. Under one that outweighs the link's own by `ratio`, it
   * stores energy and throws it back, which no motion hides.
   */
  addGive(share: f64, ratio: f64): void {
    const clarity = greater(this.stillness, lesser<f64>(ratio / HEAVY_RATIO - 1, 2));
    this.give += clarity * share;
    this.seen += clarity * greater<f64>(0, share - VISIBLE_ERROR);
  }

  /** `response` is the link's J M⁻¹ Jᵀ. No more of the heaviest body counts than the force could be the weight of. */
  addLoad(force: f64, response: f64, give: f64, scale: f64): void {
    this.elastic += force * give;
    this.addGive(give / scale, response * lesser(this.heaviest, force / (NOMINAL_GRAVITY * world.meter)));
  }

  addTurn(angle: f64): void {
    this.turn = greater(this.turn, angle);
    this.bend += (angle * angle) / 2;
  }

  /** Returns its depth. Until it bears a force it is taken to carry the body above it, or a share of the whole island if that is more. */
  addContact(contact: Contact, share: f64): f64 {
    const response = motions[contact.a.body].inverseMass + motions[contact.b.body].inverseMass;
    if (contact.isLoaded) {
      // A stiffer tier stops a hit sooner, and so with more force. The mean over the step does not depend on the tier.
      const force = min<f64>(contact.force1 + contact.force2, contact.impulse / world.dtBefore);
      const depth = (loadedDepthOf(contact) * force) / (contact.force1 + contact.force2);
      this.addLoad(force, response, depth, scaleOf(contact));
      return depth;
    }
    const closing = max(0, closingSpeedOf(contact));
    if (gapOf(contact) > closing * world.dt + RELEASE_GAP * contact.margin) return 0;
    const depthPerForce: f64 = dualDepthOf(contact, 1, 0, 0);
    const weight =
      abs(contact.fall) *
      max(share * this.mass, min(this.heaviest, massOf(contact.fall < 0 ? contact.b.body : contact.a.body)));
    this.addLoad(weight, response, depthPerForce * weight, scaleOf(contact));
    // The contact is a spring that takes up the hit's energy.
    const depthPerRootMass = sqrt(depthPerForce) / scaleOf(contact);
    const hitter = massOf(hitterOf(contact));
    this.hit = greater(this.hit, min(closing, this.ramSpeed) * sqrt(this.ramMass) * depthPerRootMass);
    if (this.ramMass > 0) this.addGive(closing * sqrt(hitter) * depthPerRootMass, hitter * response);
    return depthPerForce * weight;
  }
}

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
  // The dual solver takes many steps to find forces from nothing, and a heap may slip meanwhile.
  if (share > 0 && island.bodies.length > 1) need.hit = need.stillness * HYSTERESIS;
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
  for (let i = 0; i < island.constraints.length; i++) addJoint(island.constraints[i], need);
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

function scaleOf(contact: Contact): f64 {
  return min<f64>(contact.size, FULL_SIZE * world.meter);
}

function gapOf(contact: Contact): f32 {
  return lesser(contact.separation1, contact.separation2);
}

function isTouching(contact: Contact): bool {
  return contact.isLoaded || gapOf(contact) < RELEASE_GAP * contact.margin;
}

function isInColumn(piece: Piece): bool {
  return !piece.isDynamic || bearers[piece.body].touches <= COLUMN_TOUCHES;
}

function closingSpeedOf(contact: Contact): f64 {
  return contact.closingSpeed(motions[contact.a.body], motions[contact.b.body], 0, 0, false);
}

/** The body that brings more of the closing speed. */
function hitterOf(contact: Contact): i32 {
  const a = motions[contact.a.body];
  const b = motions[contact.b.body];
  return contact.normalX * (a.startX + b.startX) + contact.normalY * (a.startY + b.startY) > 0
    ? contact.a.body
    : contact.b.body;
}

function loadedDepthOf(contact: Contact): f64 {
  const first = dualDepthOf(contact, contact.force1, contact.arm1A, contact.arm1B);
  return greater(first, dualDepthOf(contact, contact.force2, contact.arm2A, contact.arm2B));
}

function massOf(body: i32): f64 {
  return motions[body].inverseMass > 0 ? 1 / motions[body].inverseMass : 0;
}

/** A face turns with its body, which matters if it pushes the other piece or can reach it. */
export function faceTurnOf(contact: Contact, turnOfA: f64): f64 {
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

function addJoint(slot: i32, need: Need): void {
  const hold = constraints[slot];
  if (hold.role !== Role.Hold) return;
  const force = forceOn(hold);
  const response = isFresh(hold) ? worstResponseOf(hold) : holdResponseOf(slot);
  need.addLoad(force, response, force * response * jointGive(), sizeOf(hold, FULL_SIZE * world.meter));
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
