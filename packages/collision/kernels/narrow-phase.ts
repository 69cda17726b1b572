// Brings each awake contact up to date, as cheaply as it can: by reusing its manifold while the pieces have hardly
// moved relative to each other (Erin Catto's contact recycling, from Box2D), by seeing that an axis that separated
// them still does, or else by colliding them.
import {
  Contact,
  ContactFlag,
  List,
  Piece,
  PieceFlag,
  add,
  awakeBodySet,
  awakeContactSet,
  bodies,
  clamp,
  contacts,
  firstLane,
  lesser,
  linkedContactSet,
  listedContacts,
  misplacedContactSet,
  requestWake,
  sub,
  world,
} from "../../core/kernels";
import { overlap } from "./box";
import { pose, relativePose } from "./collide";
import { removeContact, unlinkContact } from "./contacts";
import { passesUsersFilter } from "./filter";
import { computeManifold, newOrDeepContacts, travel } from "./manifolds";
import { margins } from "./placement";
import { fatBoxes } from "./spatial-index";
import { LEAST_SLACK, RELEASE_GAP, REUSE_RANGE, SETTLED_ERROR, SLACK_FADE, STICKING_SPEED } from "./tolerances";

/** Contacts that may begin or end touching in this step. */
export const unsettledContacts = new List<i32>();
/** Contacts that may bounce in this step. */
export const bouncyContacts = new List<i32>();

const SPECIAL: ContactFlag = ContactFlag.Sticky | ContactFlag.Slack | ContactFlag.Bouncy;

export function updateContacts(): void {
  unsettledContacts.clear();
  bouncyContacts.clear();
  newOrDeepContacts.clear();
  awakeContactSet.listInto(listedContacts);
  for (let i = 0; i < listedContacts.length; i++) updateContact(listedContacts[i], false);
}

/** Pieces that have been posed within the step may be outside their boxes, which are then not looked at. */
export function updateContact(slot: i32, isWithinStep: bool): void {
  const contact = contacts[slot];
  const wasLinked = linkedContactSet.has(slot);
  const now = relativePose(contact.a, contact.b);
  if (!wasLinked || !reuseManifold(contact, contact.a, contact.b, now)) renew(slot, wasLinked, now, isWithinStep);
  else if (!restsPlainly(contact)) followUp(slot, true);
}

/** Whether there is nothing more to do for a contact whose manifold was reused, as for most in a pile. */
function restsPlainly(contact: Contact): bool {
  const isPlain = (contact.flags & (SPECIAL | ContactFlag.Touching)) === ContactFlag.Touching && !world.filtersPairs;
  return isPlain && !hasOpened(contact) && ((contact.a.flags | contact.b.flags) & PieceFlag.Asleep) === 0;
}

function hasOpened(contact: Contact): bool {
  return lesser(contact.separation1, contact.separation2) > RELEASE_GAP * contact.margin;
}

function renew(slot: i32, wasLinked: bool, now: v128, isWithinStep: bool): void {
  const contact = contacts[slot];
  if (!overlap(fatBoxes[contact.pieceA], fatBoxes[contact.pieceB]) && !isWithinStep) return lapse(slot);
  const a = contact.a;
  const b = contact.b;
  pose.lanes = now;
  if (wasLinked || !staysApart(contact, a, b)) computeManifold(slot, a, b);
  followUp(slot, wasLinked);
}

function followUp(slot: i32, wasLinked: bool): void {
  const contact = contacts[slot];
  if (world.filtersPairs) applyUsersFilter(slot);
  if (contact.is(SPECIAL)) applySpecialCases(slot);
  unsettledContacts.pushIf(isUnsettled(slot, contact), slot);
  if (((contact.a.flags | contact.b.flags) & PieceFlag.Asleep) !== 0) wakeOrRest(slot, wasLinked);
}

function lapse(slot: i32): void {
  const contact = contacts[slot];
  if (!contact.is(ContactFlag.Touching)) return removeContact(slot);
  unlinkContact(slot);
  contact.unmark(ContactFlag.Overlapping);
  contact.mark(ContactFlag.Lapsed);
  unsettledContacts.push(slot);
}

/** Bounds how far B's turning since the cached pose has moved its outline: the chord, for a unit radius. */
function turnSinceCached(contact: Contact): f32 {
  return abs(pose.cos - contact.cachedCos) + abs(pose.sin - contact.cachedSin);
}

/** The lever arms stay as they are, and the separations follow to first order, always from the cached pose. */
function reuseManifold(contact: Contact, a: Piece, b: Piece, now: v128): bool {
  if (!contact.is(ContactFlag.Reusable)) return false;
  const change = sub(now, contact.cachedPose);
  const sizes = f32x4.abs(change);
  const sums = add(sizes, v128.shuffle<f32>(sizes, sizes, 1, 0, 3, 2));
  if (firstLane(sums) + f32x4.extract_lane(sums, 2) * b.reach > REUSE_RANGE * contact.margin) return false;

  const normalX = a.cos * contact.cachedNormalX - a.sin * contact.cachedNormalY;
  const normalY = a.sin * contact.cachedNormalX + a.cos * contact.cachedNormalY;
  const turn = contact.cachedCos * f32x4.extract_lane(change, 3) - contact.cachedSin * f32x4.extract_lane(change, 2);
  const centerArm = b.armX * normalY - b.armY * normalX;
  const opened = contact.cachedNormalX * firstLane(change) + contact.cachedNormalY * f32x4.extract_lane(change, 1);
  contact.normalX = normalX;
  contact.normalY = normalY;
  contact.separation1 = contact.cachedSeparation1 + opened + (contact.arm1B - centerArm) * turn;
  contact.separation2 = contact.cachedSeparation2 + opened + (contact.arm2B - centerArm) * turn;
  return true;
}

function staysApart(contact: Contact, a: Piece, b: Piece): bool {
  if (!contact.is(ContactFlag.Apart | ContactFlag.Reusable)) return false;
  const dx = pose.x - contact.cachedX;
  const dy = pose.y - contact.cachedY;
  const turned = turnSinceCached(contact) * b.radius;
  const range = REUSE_RANGE * contact.margin;
  travel.measure(a, b);
  // Pieces that are near, but only graze each other, stay so while they keep still.
  if (contact.is(ContactFlag.Reusable)) return abs(dx) + abs(dy) + turned + travel.most <= range;
  const gap = contact.cachedSeparation1 + contact.cachedNormalX * dx + contact.cachedNormalY * dy - turned;
  return gap - travel.closingAlong(contact.cachedNormalX, contact.cachedNormalY) > margins.linking(contact) - range;
}

function applyUsersFilter(slot: i32): void {
  const contact = contacts[slot];
  if (!linkedContactSet.has(slot) && !contact.is(ContactFlag.Overlapping)) return;
  if (passesUsersFilter(contact.a, contact.b)) return;
  unlinkContact(slot);
  contact.unmark(ContactFlag.Overlapping);
  contact.mark(ContactFlag.Passing);
}

function applySpecialCases(slot: i32): void {
  const contact = contacts[slot];
  if (contact.is(ContactFlag.Bouncy) && !contact.is(ContactFlag.Apart)) bouncyContacts.push(slot);
  if (!linkedContactSet.has(slot)) return;
  if (contact.is(ContactFlag.Sticky)) chooseFriction(contact);
  if (contact.is(ContactFlag.Slack)) takeOffSlack(contact, !misplacedContactSet.has(slot));
}

function takeOffSlack(contact: Contact, fades: bool): void {
  contact.slack1 = slackLeft(contact.slack1, contact.separation1, contact.size, fades);
  contact.slack2 = slackLeft(contact.slack2, contact.separation2, contact.size, fades);
  contact.separation1 -= contact.slack1;
  contact.separation2 -= contact.slack2;
  if (contact.slack1 === 0 && contact.slack2 === 0) contact.unmark(ContactFlag.Slack);
}

/** Pieces that have come out of a hidden overlap may not go back into it. The last of one is not worth fading. */
function slackLeft(slack: f32, separation: f32, size: f32, fades: bool): f32 {
  if (slack > LEAST_SLACK * size) return slack * SLACK_FADE;
  const kept = fades && slack < -SETTLED_ERROR * size ? slack * SLACK_FADE : min<f32>(slack, 0);
  return clamp<f32>(separation, kept, 0);
}

function chooseFriction(contact: Contact): void {
  const a = bodies[contact.a.body];
  const b = bodies[contact.b.body];
  const sliding = (b.vx - a.vx) * contact.normalY - (b.vy - a.vy) * contact.normalX;
  const speed = sliding + b.spin * contact.tangentArmB - a.spin * contact.tangentArmA - contact.surfaceSpeed;
  const shapeA = contact.shapeA;
  const shapeB = contact.shapeB;
  const isStuck = abs(speed) < STICKING_SPEED * world.meter;
  contact.friction = sqrt(isStuck ? shapeA.staticFriction * shapeB.staticFriction : shapeA.friction * shapeB.friction);
}

function isUnsettled(slot: i32, contact: Contact): bool {
  const isTouching = contact.is(ContactFlag.Touching);
  if (!linkedContactSet.has(slot)) return isTouching !== contact.is(ContactFlag.Overlapping);
  return select(hasOpened(contact), true, isTouching);
}

/** For a contact with a sleeper: wakes it if something moving, or something new, has come to touch it. */
function wakeOrRest(slot: i32, wasLinked: bool): void {
  const bodyA = contacts[slot].a.body;
  const bodyB = contacts[slot].b.body;
  const hasMover = awakeBodySet.has(bodyA) || awakeBodySet.has(bodyB);
  if (linkedContactSet.has(slot) && (hasMover || !wasLinked)) {
    requestWake(bodyA);
    requestWake(bodyB);
  } else if (!hasMover) {
    awakeContactSet.delete(slot);
  }
}
