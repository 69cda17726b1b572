// What a contact's cached pose saves: Erin Catto's contact recycling, from Box3D, and a separating axis that is kept.
import {
  Contact,
  ContactFlag,
  Piece,
  add,
  allX,
  allY,
  composed,
  cross,
  dot,
  inverseOf,
  lengthOf,
  lesser,
  mul,
  neg,
  rotated,
  sizeBound,
  splat,
  sub,
  subMul,
  sumOfLanes,
  wOf,
  xyz,
} from "../../../core/kernels";
import { reachAlong } from "../3d/convex";
import { placeIn, rotationIn } from "../3d/pose";
import { MOVING_REUSE_RANGE, MOVING_REUSE_STEPS } from "../3d/tolerances";
import { margins } from "../margins";
import { REUSE_RANGE } from "../tolerances";
import { Collider } from "./collider";

/** The levers stay as they are, and the separations follow to first order. Returns false if the pieces have moved too far. */
export function reuseManifold(contact: Contact, a: Piece, b: Piece): bool {
  const moved = sub(placeIn(a, b), xyz(contact.cachedPlace));
  const half = xyz(composed(rotationIn(a, b), inverseOf(contact.cachedRotation)));
  const drift = lengthOf(moved) + 2 * lengthOf(half) * b.reach;
  if (drift > REUSE_RANGE * contact.margin && drift > movingRangeOf(contact, a, b)) return false;

  const normal = contact.cachedNormal;
  const tangent = contact.cachedTangent;
  contact.setAxes(rotated(a.rotation, normal), rotated(a.rotation, tangent));
  const lever = v128.any_true(b.lever) ? sub(contact.leverB, contact.fromWorld(b.lever)) : contact.leverB;
  const aboutTangent = mul(add(contact.offsetsY, allY(lever)), splat(2 * dot(half, tangent)));
  const tilted = subMul(aboutTangent, add(contact.offsetsX, allX(lever)), splat(2 * dot(half, cross(normal, tangent))));
  contact.separationLanes = add(contact.cachedSeparations, add(tilted, splat(dot(normal, moved))));
  return true;
}

/** Motion hides an error in the levers, and soon ends it. So pieces that move keep a manifold for a few steps, within bounds. @inline */
function movingRangeOf(contact: Contact, a: Piece, b: Piece): f32 {
  const speed = lengthOf(sub(b.velocity, a.velocity)) + lengthOf(sub(b.spin, a.spin)) * b.reach;
  return lesser(MOVING_REUSE_STEPS * speed * margins.dt, lesser(MOVING_REUSE_RANGE * contact.size, contact.margin / 2));
}

/** For a contact that had no points when it was cached: whether it surely has none in this step. */
export function staysApart(contact: Contact, a: Piece, b: Piece, collider: Collider): bool {
  const range = REUSE_RANGE * contact.margin;
  collider.measureTravel(a, b);
  // Pieces that are near, but only graze each other, stay so while they keep still.
  if (contact.is(ContactFlag.Reusable))
    return collider.travel <= range && hasKeptStill(contact, a, b, range - collider.travel);
  // The axis turns with A, so only B's extent along it can have changed.
  const axis = rotated(a.rotation, contact.cachedNormal);
  const gap = dot(axis, b.center.minus(a.center)) - wOf(contact.cachedPlace) - reachAlong(b, neg(axis));
  return gap - collider.closingInWorld(axis) > margins.linking(contact) - range;
}

function hasKeptStill(contact: Contact, a: Piece, b: Piece, range: f32): bool {
  // Twice the chord between two quaternions bounds how far B's turning has moved its outline.
  const chord = sub(rotationIn(a, b), contact.cachedRotation);
  return (
    sizeBound(sub(placeIn(a, b), contact.cachedPlace)) + b.radius * 2 * sqrt(sumOfLanes(mul(chord, chord))) <= range
  );
}
