// What a contact's cached pose saves: Erin Catto's contact recycling, from Box3D, and a separating axis that is kept.
import {
  Contact,
  ContactFlag,
  Piece,
  add,
  allX,
  allY,
  angleBound,
  composed,
  cross,
  dot,
  inverseOf,
  lengthOf,
  lesser,
  mul,
  neg,
  rotated,
  splat,
  sub,
  subMul,
  wOf,
  xyz,
} from "../../../core/kernels";
import { reachAlong } from "../3d/convex";
import { placeIn, rotationIn } from "../3d/pose";
import { MOVING_REUSE_MARGIN, MOVING_REUSE_RANGE, MOVING_REUSE_STEPS } from "../3d/tolerances";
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
  return lesser(
    MOVING_REUSE_STEPS * speed * margins.dt,
    lesser(MOVING_REUSE_RANGE * contact.size, MOVING_REUSE_MARGIN * contact.margin),
  );
}

/** For a contact that had no points when it was cached: whether it surely has none in this step. @inline */
export function staysApart(contact: Contact, a: Piece, b: Piece, collider: Collider): bool {
  if (contact.is(ContactFlag.Reusable)) return stillGrazes(contact, a, b, collider);
  return (
    a.odometerAfter(margins.dt) + b.odometerAfter(margins.dt) < contact.apartUntil ||
    axisSeparates(contact, a, b, collider)
  );
}

/** The axis turns with A, so only B's extent along it can have changed. */
function axisSeparates(contact: Contact, a: Piece, b: Piece, collider: Collider): bool {
  const axis = rotated(a.rotation, contact.cachedNormal);
  const gap = dot(axis, b.center.minus(a.center)) - wOf(contact.cachedPlace) - reachAlong(b, neg(axis));
  const spare = gap - margins.linking(contact) + REUSE_RANGE * contact.margin;
  collider.measureTravel(a, b);
  contact.keepApartFor(spare, a, b);
  return spare > collider.closingInWorld(axis);
}

/** Pieces that are near, but have no points, stay so while they keep still. */
function stillGrazes(contact: Contact, a: Piece, b: Piece, collider: Collider): bool {
  collider.measureTravel(a, b);
  const moved =
    lengthOf(sub(placeIn(a, b), contact.cachedPlace)) + b.radius * angleBound(rotationIn(a, b), contact.cachedRotation);
  return moved + collider.travel <= REUSE_RANGE * contact.margin + wOf(contact.cachedPlace);
}
