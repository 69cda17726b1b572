// Rays, shape casts and distances in the plane. A query's shape borrows a block of `outlines` for as long as it runs.
import { List, Piece, bodies, pieces } from "../../../core/kernels";
import { BOX_ROUNDING, boxAround, boxAt, grown } from "../broad/box";
import { Ray } from "../broad/ray";
import { findPieces, tracePieces } from "../broad/spatial-index";
import { isInOrder } from "../contacts/contacts";
import { NEVER, collideAt, timeOfImpact } from "../continuous/time-of-impact";
import { buildOutline, releaseOutline } from "../narrow/outline";
import { hasBehind, isBehind } from "../narrow/sides";
import { Hit, Inquiry } from "../queries/inquiry";
import { CAST_TOLERANCE } from "../tolerances";
import { Collision } from "./collide";
import { ClosestPoints, findClosestPoints } from "./gjk";
import { reachAlong } from "./hull";
import { relativePose } from "./pose";

export function castRay(inquiry: Inquiry): void {
  const ray = inquiry.ray;
  inquiry.hits.clear();
  ray.prepare(grown(boxAt(<f32>ray.x, <f32>ray.y), <f32>(abs(ray.x) + abs(ray.y)) * BOX_ROUNDING));
  tracePieces<Inquiry>(ray, inquiry.search, crossPiece, inquiry);
}

function crossPiece(slot: i32, inquiry: Inquiry): void {
  const piece = pieces[slot];
  const ray = inquiry.ray;
  const span = inquiry.span;
  if (!span.measure(ray, piece) || span.exit < 0 || span.enter > ray.length) return;
  if (!inquiry.wants(piece) || isBehind(piece, ray.x, ray.y)) return;
  const body = bodies[piece.body];
  const hit = inquiry.addHit(slot, span.enter);
  hit.normalX = body.cos * span.enterNormalX - body.sin * span.enterNormalY;
  hit.normalY = body.sin * span.enterNormalX + body.cos * span.enterNormalY;
  hit.exit = span.exit;
  hit.exitNormalX = body.cos * span.exitNormalX - body.sin * span.exitNormalY;
  hit.exitNormalY = body.sin * span.exitNormalX + body.cos * span.exitNormalY;
  if (span.enter >= 0) inquiry.narrowTo(span.enter);
}

/** Its outline must be released again. */
function makeProbe(coordinates: List<f64>, inquiry: Inquiry): Piece {
  const probe = inquiry.probe;
  const query = inquiry.query;
  buildOutline(probe, coordinates, query.rounding);
  probe.cos = <f32>query.cos;
  probe.sin = <f32>query.sin;
  probe.x = inquiry.ray.x + query.cos * probe.localX - query.sin * probe.localY;
  probe.y = inquiry.ray.y + query.sin * probe.localX + query.cos * probe.localY;
  return probe;
}

/** Finds the pieces within the ray's length of the shape whose core has these coordinates. */
export function findPiecesNear(coordinates: List<f64>, inquiry: Inquiry): void {
  const probe = makeProbe(coordinates, inquiry);
  const range = inquiry.ray.length;
  const found = findPieces(grown(boxAround(probe), <f32>range), inquiry.search);
  inquiry.hits.clear();
  for (let i = 0; i < found.length; i++) {
    const piece = pieces[found[i]];
    if (!inquiry.wants(piece)) continue;
    const closest = closestPointsOf(piece, probe, inquiry.collider);
    const distance: f64 = closest.distance - piece.rounding - probe.rounding;
    if (distance <= range) placeHit(inquiry.addHit(found[i], distance), piece, closest);
  }
  releaseOutline(probe);
}

/** Of the cores, in the first piece's frame. */
function closestPointsOf(piece: Piece, other: Piece, collision: Collision): ClosestPoints {
  collision.pose = relativePose(piece, other);
  collision.placeHulls(piece, other);
  findClosestPoints(collision.hullA, 0, collision.hullB, 0, collision.closest);
  return collision.closest;
}

function placeHit(hit: Hit, piece: Piece, closest: ClosestPoints): void {
  const x = closest.x + piece.rounding * closest.normalX;
  const y = closest.y + piece.rounding * closest.normalY;
  hit.x = piece.x + (piece.cos * x - piece.sin * y);
  hit.y = piece.y + (piece.sin * x + piece.cos * y);
  hit.normalX = piece.cos * closest.normalX - piece.sin * closest.normalY;
  hit.normalY = piece.sin * closest.normalX + piece.cos * closest.normalY;
}

/** Moves the shape whose core has these coordinates along the ray. */
export function castShape(coordinates: List<f64>, inquiry: Inquiry): void {
  const probe = makeProbe(coordinates, inquiry);
  const ray = inquiry.ray;
  inquiry.hits.clear();
  ray.prepare(boxAround(probe));
  inquiry.cast.launch(probe, ray.directionX, ray.directionY, 0);
  tracePieces<Inquiry>(ray, inquiry.search, castAtPiece, inquiry);
  releaseOutline(probe);
}

/** How far a piece extends from its centre in a direction of the world. */
function extentAlong(piece: Piece, x: f64, y: f64): f64 {
  const reach: f64 = reachAlong(piece, <f32>(piece.cos * x + piece.sin * y), <f32>(piece.cos * y - piece.sin * x));
  return reach + piece.rounding;
}

/** How far a piece reaches into the endless strip that a probe moves along. Negative if it is clear of it. */
function depthInPath(piece: Piece, probe: Piece, ray: Ray): f64 {
  const leftX = -ray.directionY;
  const leftY = ray.directionX;
  const offset = leftX * (piece.x - probe.x) + leftY * (piece.y - probe.y);
  const fromLeft = extentAlong(probe, leftX, leftY) + extentAlong(piece, -leftX, -leftY) - offset;
  const fromRight = extentAlong(probe, -leftX, -leftY) + extentAlong(piece, leftX, leftY) + offset;
  return min(fromLeft, fromRight);
}

function castAtPiece(slot: i32, inquiry: Inquiry): void {
  const piece = pieces[slot];
  const probe = inquiry.probe;
  const collider = inquiry.collider;
  if (!inquiry.wants(piece) || hasBehind(piece, probe)) return;
  const sizes = piece.radius + piece.rounding + probe.radius + probe.rounding;
  const tolerance = CAST_TOLERANCE * sizes;
  // A piece that only borders the path is slid along. At such a touch, the normal would close or not by rounding alone.
  if (depthInPath(piece, probe, inquiry.ray) <= tolerance) return;
  inquiry.still.launch(piece, 0, 0, 0);
  const inOrder = isInOrder(piece, probe);
  const a = inOrder ? inquiry.still : inquiry.cast;
  const b = inOrder ? inquiry.cast : inquiry.still;
  collideAt(a, b, 0, tolerance, collider);
  const farthest = min(inquiry.ray.length, piece.distanceTo(probe) + sizes);
  const distance = collider.gap < -tolerance ? 0 : timeOfImpact(a, b, 0, farthest, 0, tolerance, collider);
  if (distance === NEVER) return;

  // The manifold's normal is exact at a touch, where GJK's is lost in rounding; the point is GJK's.
  const side: f32 = inOrder ? 1 : -1;
  const hit = inquiry.addHit(slot, distance);
  placeHit(hit, piece, closestPointsOf(piece, inquiry.cast.posed, collider));
  hit.normalX = side * collider.worldNormalX(a.posed);
  hit.normalY = side * collider.worldNormalY(a.posed);
  inquiry.narrowTo(distance);
}
