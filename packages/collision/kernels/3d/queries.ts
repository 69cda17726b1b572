// Rays, shape casts and distances in space. A query's hull borrows a block of `outlines` for as long as it runs.
import {
  List,
  NONE,
  Piece,
  PieceFlag,
  add,
  composed,
  copyRecord,
  directionOf,
  dot,
  fixedRecord,
  pieces,
  plusScaled,
  rotated,
  shapes,
  sizeBound,
  sub,
  unrotated,
  vec3,
  zeros,
} from "../../../core/kernels";
import { Box, turnedExtent } from "../broad/box";
import { slabFactorsOf } from "../broad/ray";
import { findPieces, tracePieces } from "../broad/spatial-index";
import { NEVER, collideAt, timeOfImpact } from "../continuous/time-of-impact";
import { OutlineInput, buildOutline, releaseOutline } from "../narrow/outline";
import { hasBehind } from "../narrow/sides";
import { Hit, Inquiry } from "../queries/inquiry";
import { CharacterInquiry, gapToTriangle, measureGap, travelToSkin } from "./clearance";
import { Collision } from "./collide";
import { reachAlong } from "./convex";
import { listTrianglesIn, meshOf } from "./mesh";
import { placeIn, rotationIn } from "./pose";
import { ROUNDING } from "./tolerances";

/** Of the pieces' sizes. GJK works in f32, so a cast comes no nearer to touching. */
const QUERY_TOLERANCE: f32 = 2e-6;

@unmanaged
export class SpatialInquiry extends CharacterInquiry {
  box: Box = fixedRecord<Box>();
  triangles: List<i32> = new List<i32>();
}

export function castRay(inquiry: SpatialInquiry): void {
  inquiry.hits.clear();
  inquiry.box.setAround(inquiry.ray.origin.lanes, zeros(), 0);
  inquiry.ray.prepare(inquiry.box);
  tracePieces<SpatialInquiry>(inquiry.ray, inquiry.search, crossPiece, inquiry);
}

function crossPiece(slot: i32, inquiry: SpatialInquiry): void {
  const piece = pieces[slot];
  const span = inquiry.span;
  if (!inquiry.wants(piece) || !span.measure(inquiry.ray, piece) || span.exit < 0 || span.enter > inquiry.ray.length)
    return;
  const hit = inquiry.addHit(slot, span.enter);
  hit.normal.setLanes(rotated(piece.rotation, span.enterNormal));
  hit.exit = span.exit;
  hit.exitNormal.setLanes(rotated(piece.rotation, span.exitNormal));
  if (span.enter >= 0) inquiry.narrowTo(span.enter);
}

/** It must be released again. */
function makeProbe(input: OutlineInput, inquiry: Inquiry): Piece {
  const probe = inquiry.probe;
  const orientation = inquiry.query.orientation;
  if (inquiry.query.isCharacter) copyOutline(probe, pieces[shapes[inquiry.query.mover].lastPiece]);
  else buildOutline(probe, input, inquiry.query.rounding);
  probe.rotation = composed(orientation.lanes, probe.localRotation);
  orientation.rotate(probe.local.x, probe.local.y, probe.local.z, probe.center);
  probe.center.add(inquiry.ray.origin);
  return probe;
}

function copyOutline(probe: Piece, piece: Piece): void {
  copyRecord(probe, piece);
  probe.flags = 0;
  probe.lever = zeros();
  probe.stop();
}

function releaseProbe(inquiry: Inquiry): void {
  if (!inquiry.query.isCharacter) releaseOutline(inquiry.probe);
}

function toleranceOf(piece: Piece, probe: Piece): f32 {
  return (
    QUERY_TOLERANCE * (probe.radius + probe.rounding + (piece.isMesh ? piece.thickness : piece.radius + piece.rounding))
  );
}

/**
 * Finds the pieces within the ray's length of a shape. A mesh counts by its nearest triangle, from either side. A character
 * finds only the fronts of triangles, and static pieces only within its skin.
 */
export function findPiecesNear(input: OutlineInput, inquiry: SpatialInquiry): void {
  const probe = makeProbe(input, inquiry);
  const query = inquiry.query;
  const farthest = min<f64>(inquiry.ray.length, f32.MAX_VALUE / 16);
  inquiry.box.setAroundPiece(probe, <f32>farthest);
  const found = findPieces(inquiry.box, inquiry.search);
  inquiry.hits.clear();
  for (let i = 0; i < found.length; i++) {
    const piece = pieces[found[i]];
    if (!inquiry.wants(piece)) continue;
    const reach = query.isCharacter && piece.is(PieceFlag.Static) ? min(query.skin, farthest) : farthest;
    const part = piece.isMesh ? nearestTriangleOf(piece, probe, <f32>reach, inquiry) : 0;
    if (part === NONE) continue;
    const distance = measureDistance(piece, part, probe, inquiry);
    if (distance <= reach) placeHit(inquiry.addHit(found[i], distance), piece, inquiry.collider);
  }
  releaseProbe(inquiry);
}

function nearestTriangleOf(mesh: Piece, probe: Piece, range: f32, inquiry: SpatialInquiry): i32 {
  const triangles = inquiry.triangles;
  let nearest = NONE;
  inquiry.box.setAroundPiece(probe, range);
  listTrianglesIn(mesh, inquiry.box, 0, triangles);
  for (let i = 0; i < triangles.length; i++) {
    const distance = inquiry.query.isCharacter
      ? <f32>gapToTriangle(mesh, triangles[i], range, inquiry)
      : measureDistance(mesh, triangles[i], probe, inquiry);
    if (distance > range) continue;
    range = distance;
    nearest = triangles[i];
  }
  return nearest;
}

/** By GJK for any two, as SAT's gap is less than the distance between corners. */
function measureDistance(piece: Piece, part: i32, other: Piece, inquiry: SpatialInquiry): f32 {
  if (inquiry.query.isCharacter) return measureGap(piece, part, other, inquiry);
  const collision = inquiry.collider;
  collision.placeCores(piece, part, other);
  const guess = piece.isMesh ? collision.a.faceNormal : directionOf(collision.place, vec3(0, 1, 0));
  collision.closest.wantAnyGap();
  if (!inquiry.vicinity.measures(collision, guess, toleranceOf(other, other)))
    collision.closest.find(collision.a, collision.b, guess, toleranceOf(piece, other));
  return collision.closest.distance - collision.rounding;
}

/** After `measureDistance`. */
function placeHit(hit: Hit, piece: Piece, collision: Collision): void {
  const closest = collision.closest;
  const point = plusScaled(add(closest.point, collision.place), closest.normal, piece.rounding);
  hit.point.setOffset(piece.center, rotated(piece.rotation, point));
  hit.normal.setLanes(rotated(piece.rotation, closest.normal));
}

/** Moves a shape along the ray. A character's stops a skin short. */
export function castShape(input: OutlineInput, inquiry: SpatialInquiry): void {
  const probe = makeProbe(input, inquiry);
  const direction = inquiry.ray.direction.lanes;
  inquiry.query.lead =
    dot(probe.center.minus(inquiry.ray.origin), direction) + reachAlong(probe, direction) + probe.rounding;
  inquiry.hits.clear();
  inquiry.box.setAroundPiece(probe, <f32>inquiry.query.skin);
  inquiry.ray.prepare(inquiry.box);
  inquiry.cast.launch(probe, direction, zeros());
  tracePieces<SpatialInquiry>(inquiry.ray, inquiry.search, castAtPiece, inquiry);
  releaseProbe(inquiry);
}

function castAtPiece(slot: i32, inquiry: SpatialInquiry): void {
  const piece = pieces[slot];
  const probe = inquiry.probe;
  const collider = inquiry.collider;
  if (!inquiry.wants(piece)) return;
  const sizes = piece.radius + piece.rounding + probe.radius + probe.rounding + inquiry.query.skin;
  let farthest = min(inquiry.ray.length, piece.distanceTo(probe) + sizes);
  let nearest = NONE;
  inquiry.still.launch(piece, zeros(), zeros());
  const parts = listPartsAlong(piece, farthest, inquiry);
  for (let i = 0; i < parts.length; i++) {
    inquiry.still.focusOn(parts[i]);
    const distance = inquiry.query.isCharacter
      ? travelToSkin(piece, parts[i], farthest, inquiry)
      : castAtPart(farthest, inquiry);
    if (distance === NEVER || (distance === farthest && nearest !== NONE)) continue;
    farthest = distance;
    nearest = parts[i];
  }
  if (nearest === NONE) return;
  measureDistance(piece, nearest, inquiry.cast.poseAt(max(farthest, 0)), inquiry);
  placeHit(inquiry.addHit(slot, farthest), piece, collider);
  inquiry.narrowTo(farthest);
}

/** Of a mesh, the triangles whose boxes the probe's passes through. A convex piece is one part. */
function listPartsAlong(piece: Piece, distance: f64, inquiry: SpatialInquiry): List<i32> {
  const parts = inquiry.triangles;
  parts.clear();
  if (!piece.isMesh) {
    parts.push(0);
    return parts;
  }
  const probe = inquiry.probe;
  const center = placeIn(piece, probe);
  const room = probe.rounding + <f32>inquiry.query.skin + toleranceOf(piece, probe) + ROUNDING * sizeBound(center);
  const extent = add(turnedExtent(rotationIn(piece, probe), probe.halfSize), vec3(room, room, room));
  const factors = slabFactorsOf(unrotated(piece.rotation, inquiry.ray.direction.lanes));
  meshOf(piece).findCrossed(
    meshOf(piece).root,
    sub(center, extent),
    add(center, extent),
    factors,
    <f32>distance,
    parts,
  );
  return parts;
}

/** How far the probe goes before it touches what `still` follows. What only borders its path is slid along. */
function castAtPart(farthest: f64, inquiry: Inquiry): f64 {
  const still = inquiry.still;
  const cast = inquiry.cast;
  const collider = inquiry.collider;
  const tolerance = toleranceOf(still.posed, inquiry.probe);
  if (hasBehind(still.posed, inquiry.probe)) return NEVER;
  collideAt(still, cast, 0, tolerance, collider);
  if (collider.gap < -tolerance) return 0;
  const distance = timeOfImpact(still, cast, 0, farthest, 0, tolerance, collider);
  if (distance === NEVER) return NEVER;
  // At such a touch the normal would close or not by rounding alone, but going on would never take it any deeper.
  const deeper = timeOfImpact(still, cast, distance, f32.MAX_VALUE, -4 * tolerance, tolerance, collider);
  return deeper === NEVER ? NEVER : distance;
}
