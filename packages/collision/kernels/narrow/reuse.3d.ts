// What a contact's cached pose saves: Erin Catto's contact recycling, from Box3D, and a separating axis that is kept.
import {
  Contact,
  ContactFlag,
  List,
  Piece,
  PieceFlag,
  PieceKind,
  Rotation,
  Vec3,
  add,
  allX,
  allY,
  composed,
  contacts,
  cross,
  dot,
  inverseOf,
  lengthOf,
  lesser,
  mul,
  neg,
  rotated,
  scaled,
  splat,
  sub,
  subMul,
  wOf,
  xyz,
  yAxisOf,
  zeros,
} from "../../../core/kernels";
import { reachAlong } from "../3d/convex";
import { placeIn, rotationIn } from "../3d/pose";
import { MOVING_REUSE_MARGIN, MOVING_REUSE_RANGE, MOVING_REUSE_STEPS } from "../3d/tolerances";
import { overlap } from "../broad/box";
import { fatBoxes } from "../broad/spatial-index";
import { margins } from "../margins";
import { REUSE_RANGE } from "../tolerances";
import { Collider } from "./collider";

/** The levers stay as they are, and the separations follow to first order. Returns false if the pieces have moved too far. */
export function reuseManifold(contact: Contact, a: Piece, b: Piece): bool {
  const moved = sub(placeIn(a, b), xyz(contact.cachedPlace));
  const half = halfTurnSince(contact.cachedRotation, rotationIn(a, b), b);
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

/** Half of a piece's turn from one rotation to another. That of a round one about its own axis changes nothing, and is left out. @inline */
function halfTurnSince(before: Rotation, now: Rotation, piece: Piece): Vec3 {
  if (piece.kind > PieceKind.Cylinder || !piece.isAtCenterOfMass) return xyz(composed(now, inverseOf(before)));
  if (piece.kind === PieceKind.Ball) return zeros();
  const from = yAxisOf(before);
  const to = yAxisOf(now);
  return dot(from, to) > 0 ? scaled(cross(from, to), 0.5) : from;
}

/** Motion hides an error in the levers, and soon ends it. So pieces that move keep a manifold for a few steps, within bounds. @inline */
function movingRangeOf(contact: Contact, a: Piece, b: Piece): f32 {
  const speed = lengthOf(sub(b.velocity, a.velocity)) + lengthOf(sub(b.spin, a.spin)) * b.reach;
  return lesser(
    MOVING_REUSE_STEPS * speed * margins.dt,
    lesser(MOVING_REUSE_RANGE * contact.size, MOVING_REUSE_MARGIN * contact.margin),
  );
}

/** A contact that has any of these but `Apart` must be examined. */
const EXAMINED: ContactFlag =
  ContactFlag.Apart | ContactFlag.Touching | ContactFlag.Modified | ContactFlag.Superseded | ContactFlag.Strayed;

/**
 * Lists all but the contacts that their odometers keep apart, which are most. With no branch to guess wrong, the processor
 * fetches many of them at once.
 */
export function listDoubtful(slots: List<i32>, collider: Collider): List<i32> {
  const doubtful = collider.doubtful;
  const dt = margins.dt;
  let count = 0;
  doubtful.setLength(slots.length);
  for (let i = 0; i < slots.length; i++) {
    const contact = contacts[slots[i]];
    const a = contact.a;
    const b = contact.b;
    const isPlain =
      i32((contact.flags & EXAMINED) === ContactFlag.Apart) & i32(((a.flags | b.flags) & PieceFlag.Asleep) === 0);
    const isFar = i32(a.odometerAfter(dt) + b.odometerAfter(dt) < contact.apartUntil);
    doubtful[count] = slots[i];
    count += 1 - (isPlain & isFar & i32(overlap(fatBoxes[contact.pieceA], fatBoxes[contact.pieceB])));
  }
  doubtful.length = count;
  return doubtful;
}

/** For a contact that had no points when it was cached: whether it surely has none in this step. @inline */
export function staysApart(contact: Contact, a: Piece, b: Piece, collider: Collider): bool {
  return contact.is(ContactFlag.Reusable)
    ? stillGrazes(contact, a, b, collider)
    : axisSeparates(contact, a, b, collider);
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
    lengthOf(sub(placeIn(a, b), contact.cachedPlace)) +
    2 * b.radius * lengthOf(halfTurnSince(contact.cachedRotation, rotationIn(a, b), b));
  return moved + collider.travel <= REUSE_RANGE * contact.margin + wOf(contact.cachedPlace);
}
