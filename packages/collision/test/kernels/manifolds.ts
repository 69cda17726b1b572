// The narrow phase on pieces A and B. Directions and points are answered in the world's frame.
import { Contact, ContactFlag, fixedRecord, pieces } from "../../../core/kernels";
import { Collider, computeManifold, margins } from "../../kernels";
import { collide } from "../../kernels/2d/collide";
import { findClosestPoints } from "../../kernels/2d/gjk";
import { relativePose } from "../../kernels/2d/pose";
import { findSeparatingFace } from "../../kernels/2d/sat";
import { reuseManifold, staysApart } from "../../kernels/narrow/reuse";
import { A, B, answer, answerPair } from "./pieces";

export { REUSE_RANGE } from "../../kernels/tolerances";

const collider = new Collider();
const contact = fixedRecord<Contact>();

/** Takes a vector in A's frame. */
function answerFrom(originX: f64, originY: f64, x: f64, y: f64): void {
  const a = pieces[A];
  answerPair(originX + a.cos * x - a.sin * y, originY + a.sin * x + a.cos * y);
}

function placeHulls(): void {
  collider.pose = relativePose(pieces[A], pieces[B]);
  collider.placeHulls(pieces[A], pieces[B]);
}

/** The widest gap between the cores along the normal of any face. */
export function gapBySat(): f32 {
  placeHulls();
  findSeparatingFace(collider.hullA, collider.hullB);
  findSeparatingFace(collider.hullB, collider.hullA);
  return max(collider.hullA.extreme, collider.hullB.extreme);
}

/** Starts from a vertex of each core. Answers the distance, the normal, and the point on A's core. */
export function searchByGjk(indexA: i32, indexB: i32): void {
  const closest = collider.closest;
  placeHulls();
  findClosestPoints(collider.hullA, indexA, collider.hullB, indexB, closest);
  answer.clear();
  answer.push(closest.distance);
  answerFrom(0, 0, closest.normalX, closest.normalY);
  answerFrom(pieces[A].x, pieces[A].y, closest.x, closest.y);
}

/** Answers the gap and the normal, and then each point's place on A's surface and its separation. */
export function collidePair(reach: f32, tolerance: f32): void {
  collide(pieces[A], pieces[B], relativePose(pieces[A], pieces[B]), reach, tolerance, collider);
  answer.clear();
  answer.push(collider.gap);
  answerFrom(0, 0, collider.normalX, collider.normalY);
  if (collider.pointCount > 0) answerPoint(collider.position1, collider.height1, collider.separation1);
  if (collider.pointCount > 1) answerPoint(collider.position2, collider.height2, collider.separation2);
}

function answerPoint(position: f64, height: f64, separation: f64): void {
  const x = position * collider.normalY + height * collider.normalX;
  const y = height * collider.normalY - position * collider.normalX;
  answerFrom(pieces[A].x, pieces[A].y, x, y);
  answer.push(separation);
}

/** Gives the one contact a fresh manifold, or an axis that separates its pieces. */
export function computeContact(margin: f32, dt: f32): void {
  margins.dt = dt;
  contact.size = min(pieces[A].thickness, pieces[B].thickness);
  contact.margin = margin;
  computeManifold(contact, pieces[A], pieces[B], false, collider);
}

export function hasReusablePoints(): bool {
  return collider.pointCount > 0 && contact.is(ContactFlag.Reusable);
}

export function hasAxis(): bool {
  return contact.is(ContactFlag.Apart);
}

/** Answers the contact's normal and its least separation. */
export function readContact(): void {
  answer.clear();
  answerPair(contact.normalX, contact.normalY);
  answer.push(contact.separation);
}

export function reuseContact(): bool {
  return reuseManifold(contact, pieces[A], pieces[B]);
}

export function contactStaysApart(): bool {
  return staysApart(contact, pieces[A], pieces[B], collider);
}
