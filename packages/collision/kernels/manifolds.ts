// Collides the pieces of a contact, and stores the manifold as constraint rows.
import {
  BodyFlag,
  Contact,
  ContactFlag,
  List,
  Piece,
  PieceFlag,
  bodies,
  contacts,
  doubtContact,
  greater,
  lesser,
  linkedContactSet,
  world,
} from "../../core/kernels";
import { collide, pose } from "./collide";
import { unlinkContact } from "./contacts";
import { manifold } from "./manifold";
import { margins } from "./placement";
import { SEAMED, smoothSeam } from "./seams";
import { eitherIsBehind, isRestOfBodyPassing, meetsSolidSides } from "./sides";
import {
  DEEP_OVERLAP,
  FACE_BIAS,
  FORESIGHT_SLIDE,
  LANDING_DEPTH,
  LEAST_HANG,
  PRESSED_DEPTH,
  CAUGHT_DEPTH,
  SETTLED_ERROR,
} from "./tolerances";

/** Each is a Newton step towards the moment of touch; two settle whether a corner is hit or missed. */
const FORESIGHT_STEPS: i32 = 2;

/** Contacts that got a manifold in this step, or were found deep. Some may be listed twice, or have gone since. */
export const newOrDeepContacts = new List<i32>();

/** How B's present velocity would move it in A's frame over a step. */
@unmanaged
class Travel {
  /** Leaving out A's turning. */
  straightX: f32 = 0;
  straightY: f32 = 0;
  private x: f32 = 0;
  private y: f32 = 0;
  private turning: f32 = 0;

  /** Needs `pose` to be that of the same pieces. */
  @inline
  measure(a: Piece, b: Piece): void {
    const dt = margins.dt;
    const dx = (b.vx - a.vx) * dt;
    const dy = (b.vy - a.vy) * dt;
    this.straightX = a.cos * dx + a.sin * dy;
    this.straightY = a.cos * dy - a.sin * dx;
    // A circle's outline does not change as it turns.
    const turnA = a.vertexCount > 1 ? a.spin * dt : 0;
    this.x = this.straightX + turnA * pose.y;
    this.y = this.straightY - turnA * pose.x;
    this.turning = lesser(abs(b.spin - a.spin) * dt, 1) * b.radius;
  }

  @inline
  get most(): f32 {
    return abs(this.x) + abs(this.y) + this.turning;
  }

  /** The most by which a gap along this normal closes. */
  @inline
  closingAlong(normalX: f32, normalY: f32): f32 {
    return greater<f32>(0, this.turning - normalX * this.x - normalY * this.y);
  }
}

export const travel = new Travel();

/** Needs `pose` to be that of `a` and `b`, which are the contact's pieces or copies of them at another time. */
export function computeManifold(slot: i32, a: Piece, b: Piece): void {
  const contact = contacts[slot];
  const margin = margins.linking(contact);
  travel.measure(a, b);
  collide(a, b, margin + travel.most, FACE_BIAS * contact.margin);
  contact.unmark(ContactFlag.Reusable | ContactFlag.Apart | ContactFlag.Overlapping | ContactFlag.Rocking);
  if (manifold.gap - travel.closingAlong(manifold.normalX, manifold.normalY) > margin) return storeApart(slot);
  if (contact.is(ContactFlag.Sensor)) return storeSensed(contact, a);

  const lookedAhead = lookAhead(contact, a, b);
  const isPlain = ((a.flags | b.flags) & (SEAMED | PieceFlag.OneSided | PieceFlag.OneWay)) === 0;
  const wasAmended = !isPlain && amendManifold(slot, a, b);
  const wasLinked = linkedContactSet.has(slot);
  const isDeep = manifold.pointCount > 0 && manifold.separation < -DEEP_OVERLAP * contact.size;
  if (manifold.pointCount === 0) {
    unlinkContact(slot);
  } else {
    if (wasLinked && manifold.faces !== contact.faces) changeFaces(slot);
    storeManifold(contact, a, b);
    if (!wasLinked) link(slot);
    if (!wasLinked || isDeep) newOrDeepContacts.push(slot);
    if (lookedAhead > 0) takeBackLookAhead(contact, lookedAhead);
    if (isRocking(contact, a, b)) contact.mark(ContactFlag.Rocking);
  }
  if (isDeep && a.isDynamic !== b.isDynamic && manifold.separation < -PRESSED_DEPTH * contact.size)
    bodies[(a.isDynamic ? a : b).body].mark(BodyFlag.Pressed);
  cachePose(contact);
  if (lookedAhead === 0 && !wasAmended && !(isDeep && !isPlain) && !contact.is(ContactFlag.Rocking))
    contact.mark(ContactFlag.Reusable);
}

function isRocking(contact: Contact, a: Piece, b: Piece): bool {
  return greater(contact.hangOf(a, 1), contact.hangOf(b, -1)) > LEAST_HANG * contact.size;
}

/**
 * Overlap that bodies were put in is not the solver's to push out. A slight one is, under gravity: it may be the sag
 * that they were saved with. What they ran into by themselves is too, as their speed is the solver's to take.
 */
function link(slot: i32): void {
  linkedContactSet.add(slot);
  const contact = contacts[slot];
  const depth = (-manifold.separation - 2 * travel.most) / contact.size;
  if (depth <= 0) return;
  const flags = bodies[contact.a.body].flags | bodies[contact.b.body].flags;
  const wasPlaced = (flags & BodyFlag.Placed) !== 0 || world.filtersPairs;
  if ((flags & BodyFlag.Corrected) !== 0 || (wasPlaced && (world.gravity === 0 || depth > DEEP_OVERLAP)))
    doubtContact(slot);
}

function cachePose(contact: Contact): void {
  contact.cachedPose = pose.lanes;
  contact.cachedNormalX = manifold.normalX;
  contact.cachedNormalY = manifold.normalY;
}

function storeApart(slot: i32): void {
  const contact = contacts[slot];
  if (linkedContactSet.has(slot)) unlinkContact(slot);
  cachePose(contact);
  contact.cachedSeparation1 = manifold.gap;
  contact.unmark(ContactFlag.Passing | ContactFlag.Entered | ContactFlag.New);
  contact.mark(ContactFlag.Apart);
}

function storeSensed(contact: Contact, a: Piece): void {
  if (manifold.gap >= 0) return;
  contact.mark(ContactFlag.Overlapping);
  if (manifold.pointCount > 0) storeManifold(contact, a, contact.b);
}

/**
 * A speculative contact is a plane, and a body that would have missed a corner can still hit the corner's plane. So a
 * pair that is about to close is collided again where it will be then. Returns the share of the step skipped ahead.
 */
function lookAhead(contact: Contact, a: Piece, b: Piece): f32 {
  let ahead: f32 = 0;
  for (let i = 0; i < FORESIGHT_STEPS; i++) {
    const closing = -(manifold.normalX * travel.straightX + manifold.normalY * travel.straightY);
    if (manifold.gap <= 0 || manifold.gap >= closing * (1 - ahead)) break;
    const share = manifold.gap / closing;
    const slide = share * abs(manifold.normalY * travel.straightX - manifold.normalX * travel.straightY);
    if (slide < FORESIGHT_SLIDE * contact.size) break;
    ahead += share;
    pose.x += share * travel.straightX;
    pose.y += share * travel.straightY;
    collide(a, b, margins.linking(contact) + travel.most, FACE_BIAS * contact.margin);
  }
  return ahead;
}

function takeBackLookAhead(contact: Contact, ahead: f32): void {
  const closed = -ahead * (manifold.normalX * travel.straightX + manifold.normalY * travel.straightY);
  contact.separation1 += closed;
  contact.separation2 += closed;
}

/** Applies the rules of chains, seams and one-way shapes to `manifold`. Returns whether any of them had a say. */
export function amendManifold(slot: i32, a: Piece, b: Piece): bool {
  const contact = contacts[slot];
  if (eitherIsBehind(a, b)) {
    manifold.pointCount = 0;
    return true;
  }
  const wasSmoothed = manifold.pointCount > 0 && smoothSeam(contact, a, b);
  if (((a.flags | b.flags) & PieceFlag.OneWay) === 0) return wasSmoothed;

  const isSolid = judgeOneWay(contact, a, b);
  if (!isSolid) manifold.pointCount = 0;
  return wasSmoothed || !isSolid;
}

/**
 * Whether a one-way shape stops a piece depends on how the piece got there, and not on how deep it is. One that came
 * in from any other side passes, whichever way it goes, until it is clear again. One that is met for the first time
 * has landed if it is not much deeper than the sweeps let a falling piece sink.
 */
function judgeOneWay(contact: Contact, a: Piece, b: Piece): bool {
  const isOnSolidSide = meetsSolidSides(a, b);
  const wasPutInside = contact.is(ContactFlag.New) && manifold.gap < -CAUGHT_DEPTH * contact.size;
  const isInside = manifold.gap < -LANDING_DEPTH * contact.margin;
  contact.unmark(ContactFlag.New | ContactFlag.Entered);
  if (isRestOfBodyPassing(contact) || (isInside && (!isOnSolidSide || wasPutInside))) contact.mark(ContactFlag.Passing);
  else if (!isInside) contact.unmark(ContactFlag.Passing);
  if (isInside && contact.is(ContactFlag.Passing)) contact.mark(ContactFlag.Entered);
  return isOnSolidSide && !contact.is(ContactFlag.Passing);
}

/** A body that has tipped onto other faces still bears about the same load, and has about as much overlap to hide. */
function changeFaces(slot: i32): void {
  const contact = contacts[slot];
  if (lesser(contact.slack1, contact.slack2) < -SETTLED_ERROR * contact.size) doubtContact(slot);
  const force = contact.force1 + contact.force2;
  const second = manifold.separation2 < manifold.separation1;
  contact.force1 = second ? 0 : force;
  contact.force2 = second ? force : 0;
  contact.slack1 = contact.slack2 = 0;
}

/** Writes `manifold` into a contact, with B at `pose`. Each body's tangent arm reaches to its own surface. */
export function storeManifold(contact: Contact, a: Piece, b: Piece): void {
  const normalX = a.cos * manifold.normalX - a.sin * manifold.normalY;
  const normalY = a.sin * manifold.normalX + a.cos * manifold.normalY;
  const alongA = a.armX * normalY - a.armY * normalX;
  const alongB = b.armX * normalY - b.armY * normalX - (pose.x * manifold.normalY - pose.y * manifold.normalX);
  const heightOfB = pose.x * manifold.normalX + pose.y * manifold.normalY;
  const height = manifold.separation2 < manifold.separation1 ? manifold.height2 : manifold.height1;
  contact.normalX = normalX;
  contact.normalY = normalY;
  contact.tangentArmA = -(height + a.armX * normalX + a.armY * normalY);
  contact.tangentArmB = -(height + manifold.separation - heightOfB + b.armX * normalX + b.armY * normalY);
  contact.arm1A = manifold.position1 + alongA;
  contact.arm1B = manifold.position1 + alongB;
  contact.arm2A = manifold.position2 + alongA;
  contact.arm2B = manifold.position2 + alongB;
  contact.separation1 = contact.cachedSeparation1 = manifold.separation1;
  contact.separation2 = contact.cachedSeparation2 = manifold.separation2;
  contact.faces = manifold.faces;
}
