// Questions about where things are. Each takes its input from `query` and leaves its answers in `hits`, unsorted.
import { List, Piece, PieceFlag, bodies, fixedRecord, length, pieces, shapes } from "../../core/kernels";
import { BOX_ROUNDING, boxAround, boxAt, grown } from "./box";
import { hullA, hullB, isInOrder, pose } from "./collide";
import { Flight, NEVER, collideAt, timeOfTouch } from "./flight";
import { approach, findApproach } from "./gjk";
import { manifold } from "./manifold";
import { buildOutline, releaseOutline } from "./outline";
import { Ray, Span } from "./ray";
import { isBehind } from "./sides";
import { findPieces, foundPieces, tracePieces } from "./spatial-index";
import { CAST_TOLERANCE } from "./tolerances";

/** @shared */
export const enum Wanted {
  All,
  /** Hits beyond the nearest may be left out. */
  Nearest,
  Any,
}

/** @shared */
@unmanaged
export class Query {
  /** Of the query's shape, whose vertices are in `vertexInput` and whose origin is the ray's. */
  cos: f64 = 0;
  sin: f64 = 0;
  rounding: f64 = 0;
  mask: u32 = 0;
  /** A body entity, or 0. */
  excluded: i32 = 0;
  wanted: u8 = 0;
  sensors: bool = false;
}

/** One piece that a query found. @shared */
@unmanaged
export class Hit {
  /** Along a cast; otherwise between the shapes. Negative for a ray that starts inside, and for shapes that overlap. */
  distance: f64 = 0;
  /** On the piece, and out of it. A ray leaves the point unset. */
  x: f64 = 0;
  y: f64 = 0;
  normalX: f64 = 0;
  normalY: f64 = 0;
  /** Where a ray leaves the piece. */
  exit: f64 = 0;
  exitNormalX: f64 = 0;
  exitNormalY: f64 = 0;
  body: i32 = 0;
  shape: i32 = 0;
  /** The piece's slot, which breaks ties. */
  order: i32 = 0;
}

export const query = new Query();
export const ray = new Ray();
export const hits = new List<Hit>();

const span = new Span();
const probe = fixedRecord<Piece>();
const cast = new Flight();
const still = new Flight();

function isWanted(piece: Piece): bool {
  if (piece.is(PieceFlag.Sensor) && !query.sensors) return false;
  return (shapes[piece.shape].category & query.mask) !== 0 && bodies[piece.body].entity !== query.excluded;
}

function addHit(slot: i32, distance: f64): Hit {
  const hit = hits.append();
  hit.distance = distance;
  hit.body = bodies[pieces[slot].body].entity;
  hit.shape = shapes[pieces[slot].shape].entity;
  hit.order = slot;
  return hit;
}

function narrowSearch(distance: f64): void {
  if (query.wanted !== Wanted.All) ray.shorten(query.wanted === Wanted.Any ? -1 : distance);
}

export function traceRay(): void {
  hits.clear();
  ray.prepare(grown(boxAt(<f32>ray.x, <f32>ray.y), <f32>(abs(ray.x) + abs(ray.y)) * BOX_ROUNDING));
  tracePieces(ray, crossPiece);
}

function crossPiece(slot: i32): void {
  const piece = pieces[slot];
  if (!span.measure(ray, piece) || span.exit < 0 || span.enter > ray.length) return;
  if (!isWanted(piece) || isBehind(piece, ray.x, ray.y)) return;
  const body = bodies[piece.body];
  const hit = addHit(slot, span.enter);
  hit.normalX = body.cos * span.enterNormalX - body.sin * span.enterNormalY;
  hit.normalY = body.sin * span.enterNormalX + body.cos * span.enterNormalY;
  hit.exit = span.exit;
  hit.exitNormalX = body.cos * span.exitNormalX - body.sin * span.exitNormalY;
  hit.exitNormalY = body.sin * span.exitNormalX + body.cos * span.exitNormalY;
  if (span.enter >= 0) narrowSearch(span.enter);
}

function makeProbe(): void {
  hits.clear();
  buildOutline(probe, query.rounding);
  probe.cos = <f32>query.cos;
  probe.sin = <f32>query.sin;
  probe.x = ray.x + query.cos * probe.localX - query.sin * probe.localY;
  probe.y = ray.y + query.sin * probe.localX + query.cos * probe.localY;
}

/** Finds the pieces within `ray.length` of the query's shape. */
export function findNearby(): void {
  makeProbe();
  findPieces(grown(boxAround(probe), <f32>ray.length));
  for (let i = 0; i < foundPieces.length; i++) {
    const piece = pieces[foundPieces[i]];
    if (!isWanted(piece)) continue;
    const distance = measureDistance(piece, probe);
    if (distance <= ray.length) describeApproach(addHit(foundPieces[i], distance), piece);
  }
  releaseOutline(probe);
}

/** Fills `approach` in the piece's frame, and returns the distance between the rounded outlines. */
function measureDistance(piece: Piece, other: Piece): f64 {
  pose.set(piece, other);
  hullA.view(piece);
  hullB.view(other);
  pose.applyTo(hullB);
  findApproach(hullA, 0, hullB, 0);
  return approach.distance - piece.rounding - other.rounding;
}

function describeApproach(hit: Hit, piece: Piece): void {
  const x = approach.x + piece.rounding * approach.normalX;
  const y = approach.y + piece.rounding * approach.normalY;
  hit.x = piece.x + (piece.cos * x - piece.sin * y);
  hit.y = piece.y + (piece.sin * x + piece.cos * y);
  hit.normalX = piece.cos * approach.normalX - piece.sin * approach.normalY;
  hit.normalY = piece.sin * approach.normalX + piece.cos * approach.normalY;
}

export function traceShape(): void {
  makeProbe();
  ray.prepare(boxAround(probe));
  cast.launch(probe, ray.directionX, ray.directionY, 0);
  tracePieces(ray, castAtPiece);
  releaseOutline(probe);
}

/** How far a piece extends from its centre in a direction of the world. */
function extentAlong(piece: Piece, x: f64, y: f64): f64 {
  hullA.view(piece);
  hullA.support(<f32>(piece.cos * x + piece.sin * y), <f32>(piece.cos * y - piece.sin * x));
  return <f64>hullA.extreme + piece.rounding;
}

/** How far a piece reaches into the endless strip that the probe moves along. Negative if it is clear of it. */
function depthInPath(piece: Piece): f64 {
  const leftX = -ray.directionY;
  const leftY = ray.directionX;
  const offset = leftX * (piece.x - probe.x) + leftY * (piece.y - probe.y);
  const fromLeft = extentAlong(probe, leftX, leftY) + extentAlong(piece, -leftX, -leftY) - offset;
  const fromRight = extentAlong(probe, -leftX, -leftY) + extentAlong(piece, leftX, leftY) + offset;
  return min(fromLeft, fromRight);
}

function castAtPiece(slot: i32): void {
  const piece = pieces[slot];
  if (!isWanted(piece) || isBehind(piece, probe.x, probe.y)) return;
  const sizes = piece.radius + piece.rounding + probe.radius + probe.rounding;
  const tolerance = CAST_TOLERANCE * sizes;
  // A piece that only borders the path is slid along. At such a touch, the normal would close or not by rounding alone.
  if (depthInPath(piece) <= tolerance) return;
  still.launch(piece, 0, 0, 0);
  const inOrder = isInOrder(piece, probe);
  const a = inOrder ? still : cast;
  const b = inOrder ? cast : still;
  collideAt(a, b, 0, tolerance);
  const farthest = min(ray.length, length(piece.x - probe.x, piece.y - probe.y) + sizes);
  const distance = manifold.gap < -tolerance ? 0 : timeOfTouch(a, b, 0, farthest, 0, tolerance);
  if (distance === NEVER) return;

  // The manifold's normal is exact at a touch, where GJK's is lost in rounding; the point is GJK's.
  const side: f32 = inOrder ? 1 : -1;
  const normalX = side * (a.posed.cos * manifold.normalX - a.posed.sin * manifold.normalY);
  const normalY = side * (a.posed.sin * manifold.normalX + a.posed.cos * manifold.normalY);
  measureDistance(piece, cast.posed);
  const hit = addHit(slot, distance);
  describeApproach(hit, piece);
  hit.normalX = normalX;
  hit.normalY = normalY;
  narrowSearch(distance);
}

/** The index of the nearest of `hits`, which must not be empty. */
export function nearestHit(): i32 {
  let nearest = 0;
  for (let i = 1; i < hits.length; i++) {
    const gain = hits[nearest].distance - hits[i].distance;
    if (gain > 0 || (gain === 0 && hits[i].order < hits[nearest].order)) nearest = i;
  }
  return nearest;
}
