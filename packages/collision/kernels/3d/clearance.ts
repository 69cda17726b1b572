// A character's searches. Its shape keeps a gap, the skin, to every convex part: a piece, or a triangle of a mesh. The
// distance to such a part is convex in the position, so the gap along any axis bounds it, and Newton's steps never overshoot.
// Seams need no knowledge of neighbours: a part that is flush with the one slid along never comes within the skin.
import { Piece, Vec3, directionOf, dot, lesser, neg, sub, unrotated, vec3 } from "../../../core/kernels";
import { NEVER } from "../continuous/time-of-impact";
import { entersSolidSide } from "../narrow/sides";
import { Inquiry } from "../queries/inquiry";
import { Collision } from "./collide";
import { facesAway, isOnExposedEdge } from "./mesh-edges";
import { Vicinity } from "./vicinity";

/** Skins. A path that cuts no deeper than this into the gap is clear. It is twice what a character puts up with at rest. */
const GRAZE: f32 = 0.05;

/** Skins. A face that is within this of being nearest gives the normal, and an edge is let this much nearer than a face. */
const FACE_FAVOUR: f32 = 0.01;

/** Skins. A cast ends within this of the gap, and GJK measures ten times as finely. */
const ARRIVAL: f32 = 1e-3;

/** A path whose cosine with a normal is below this runs along the surface. Ten times what a character's slides leave. */
const ALONG: f32 = 1e-4;

/** Each step towards a part that is only grazed halves what is left. */
const MAX_ADVANCES: i32 = 32;

const QUICK_AXES: i32 = 3;

@unmanaged
export class CharacterInquiry extends Inquiry {
  vicinity: Vicinity = new Vicinity();
}

/** The gap to a part, with its point and normal left in the collision's `closest`. `isOverFace` tells a face's normal from an edge's. */
export function measureGap(piece: Piece, part: i32, mover: Piece, inquiry: CharacterInquiry): f32 {
  inquiry.collider.placeCores(piece, part, mover);
  return measurePlaced(inquiry);
}

function measurePlaced(inquiry: CharacterInquiry): f32 {
  const collision = inquiry.collider;
  const skin = <f32>inquiry.query.skin;
  const a = collision.a;
  const closest = collision.closest;
  closest.wantAnyGap();
  const guess = a.isTriangle ? a.faceNormal : directionOf(collision.place, vec3(0, 1, 0));
  const tolerance: f32 = 0.1 * ARRIVAL * skin;
  if (!inquiry.vicinity.measures(collision, guess, tolerance)) closest.find(a, collision.b, guess, tolerance);
  // The shortest way out of one triangle may be sideways, into the next.
  const isSunk = a.isTriangle && closest.distance < collision.rounding;
  if (isSunk && !isOnExposedEdge(a, closest.point, closest.normal, FACE_FAVOUR * skin))
    takesAxis(a.faceNormal, Infinity, collision);
  // Beside a seam, rounding decides between a face and its neighbour's edge. GJK's normal is rough on a curve, too.
  collision.isOverFace = takesAxis(a.faceTowards(closest.normal), FACE_FAVOUR * skin, collision);
  if (!collision.isOverFace) takesAxis(neg(collision.b.faceTowards(neg(closest.normal))), ARRIVAL * skin, collision);
  return closest.distance - collision.rounding;
}

function takesAxis(axis: Vec3, tolerance: f32, collision: Collision): bool {
  const closest = collision.closest;
  const distance = collision.gapAlong(axis) + collision.rounding;
  if (distance < closest.distance - tolerance) return false;
  closest.normal = axis;
  closest.distance = distance;
  return true;
}

/** The gap to a triangle that faces the mover. Where that is plainly no less than `range`, it is NEVER. */
export function gapToTriangle(mesh: Piece, part: i32, range: f32, inquiry: CharacterInquiry): f64 {
  const collision = inquiry.collider;
  const skin = <f32>inquiry.query.skin;
  collision.placeCores(mesh, part, inquiry.probe);
  if (facesAway(collision.a)) return NEVER;
  for (let i = 0; i < QUICK_AXES; i++)
    if (collision.gapAlong(quickAxis(i, collision)) > range - ARRIVAL * skin) return NEVER;
  return measurePlaced(inquiry);
}

/**
 * How far the mover goes before a part is a skin away, if that is less than `limit` and going on would cut into the skin.
 * For a part that is in the way at once, it is the depth in the skin, as a negative number.
 */
export function travelToSkin(piece: Piece, part: i32, limit: f64, inquiry: CharacterInquiry): f64 {
  const collision = inquiry.collider;
  const skin = <f32>inquiry.query.skin;
  const direction = unrotated(piece.rotation, inquiry.ray.direction.lanes);
  collision.placeCores(piece, part, inquiry.probe);
  if (piece.isMesh && missesTriangle(direction, limit, skin, collision)) return NEVER;

  let gap = measurePlaced(inquiry);
  const tooNear = lesser(gap, skin) - GRAZE * skin;
  let arrival = NEVER;
  let travel: f64 = 0;
  for (let i = 0; i < MAX_ADVANCES; i++) {
    const closing = -dot(collision.closest.normal, direction);
    const spare = gap - (collision.isOverFace ? skin : (1 - FACE_FAVOUR) * skin);
    if (arrival === NEVER && spare <= ARRIVAL * skin) {
      arrival = travel > 0 ? travel : lesser<f32>(spare, 0);
      if (arrival > limit || !isSolid(piece, inquiry)) return NEVER;
    }
    if (gap <= tooNear + ARRIVAL * skin) break;
    if (closing <= ALONG) return NEVER;
    travel += (arrival === NEVER ? spare : gap - tooNear) / closing;
    if (arrival === NEVER && travel > limit) return NEVER;
    gap = measureGap(piece, part, inquiry.cast.poseAt(travel), inquiry);
  }
  return arrival;
}

/** Without GJK, which most of the triangles under a character are spared. */
function missesTriangle(direction: Vec3, limit: f64, skin: f32, collision: Collision): bool {
  if (facesAway(collision.a)) return dot(collision.a.faceNormal, direction) <= 0;
  for (let i = 0; i < QUICK_AXES; i++) {
    const axis = quickAxis(i, collision);
    const closing = -dot(axis, direction);
    const spare = collision.gapAlong(axis) - skin;
    if (closing <= ALONG ? spare > -GRAZE * skin : spare + ARRIVAL * skin > (limit > 0 ? limit * closing : limit))
      return true;
  }
  return false;
}

/** Those that may show a triangle to be clear: its own normal, the way to a round foot, and the normal of a flat one. */
function quickAxis(index: i32, collision: Collision): Vec3 {
  const normal = collision.a.faceNormal;
  const corner = collision.a.corner(0);
  if (index === 0) return normal;
  if (index === 1) return directionOf(sub(collision.b.support(neg(normal)), corner), normal);
  return neg(collision.b.faceTowards(directionOf(corner, normal)));
}

/** Whether the part that was last measured is met from a side that is solid. */
function isSolid(piece: Piece, inquiry: CharacterInquiry): bool {
  const collision = inquiry.collider;
  inquiry.span.enterNormal = collision.closest.normal;
  return !(piece.isMesh && facesAway(collision.a)) && entersSolidSide(inquiry.span, piece);
}
