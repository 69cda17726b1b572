// Ghost collisions. A body that slides over flush pieces sinks a little, and would catch on the corner of the next.
// That corner is not really exposed: a neighbour continues the surface. So when a manifold lies wholly on a corner,
// and a neighbour that touches the corner rises above the manifold's plane, the normal is one that the union of the
// two does not have, and the piece's own exposed face is used instead. The neighbours are found as they are
// needed, so nothing is precomputed, and it works across bodies, chains and the parts of a concave shape.
import {
  Contact,
  List,
  NONE,
  Piece,
  PieceFlag,
  contactGraph,
  contacts,
  fixedRecord,
  greater,
  linkOf,
  pieces,
} from "../../core/kernels";
import { boxAt, grown } from "./box";
import { RelativePose, approachPoint, hullA, hullB, pose } from "./collide";
import { findContact } from "./contacts";
import { mayCollide } from "./filter";
import { approach } from "./gjk";
import { Hull, Quad, Vertex } from "./hull";
import { manifold } from "./manifold";
import { findObstacles, foundPieces } from "./spatial-index";
import { SEAM_DEPTH, SEAM_GAP, SEAM_SLOPE } from "./tolerances";

/** Of the way between a manifold's points. Cover is looked for this far in from each, clear of a neighbour's thin tip. */
const COVER_INSET: f32 = 0.1;

/** A search of the spatial index costs about as much as trying this many of the mover's contacts. */
const MOST_WALKED: i32 = 8;

const neighbours = new List<i32>();
const neighbour = new Hull();
const neighbourPose = new RelativePose();
const probe = changetype<Vertex>(fixedRecord<Quad>());

/** Pieces that can be flush with others. */
export const SEAMED: PieceFlag = PieceFlag.Static | PieceFlag.Kinematic | PieceFlag.Compound;

/** Mends `manifold`, just computed for a contact whose pieces are posed as `a` and `b`. Returns whether it did. */
export function smoothSeam(contact: Contact, a: Piece, b: Piece): bool {
  if (a.is(SEAMED) && a.rounding === 0 && b.isDynamic && smoothCorner(contact, b, true)) return true;
  return b.is(SEAMED) && b.rounding === 0 && a.isDynamic && smoothCorner(contact, a, false);
}

function smoothCorner(contact: Contact, mover: Piece, groundIsA: bool): bool {
  const ground = groundIsA ? hullA : hullB;
  const side: f32 = groundIsA ? 1 : -1;
  const index = cornerUnderManifold(ground, groundIsA, SEAM_DEPTH * contact.size);
  if (index === NONE) return arePointsCovered(contact, groundIsA) && dropManifold();
  const corner = ground.vertex(index);
  if (!findHidingNeighbour(contact, groundIsA, corner, side * manifold.normalX, side * manifold.normalY)) return false;

  const face = exposedFace(ground, index, groundIsA ? pose.x : 0, groundIsA ? pose.y : 0);
  if (ground.count > 2 && isFaceCovered(contact, groundIsA, ground, face, index)) return dropManifold();
  const normalX = ground.vertex(face).normalX;
  const normalY = ground.vertex(face).normalY;
  if (side * (normalX * manifold.normalX + normalY * manifold.normalY) > 1 - SEAM_SLOPE * SEAM_SLOPE) return false;
  // In a hollow the face's plane runs on under the neighbour, so the mover can be given notice of it.
  const extension = risesAbove(corner, normalX, normalY) ? greater<f32>(manifold.gap, 0) + contact.margin : 0;

  const gap = manifold.gap;
  if (groundIsA) {
    hullB.view(mover);
    pose.applyTo(hullB);
    manifold.clipToFaceOfA(hullA, face, hullB, extension);
  } else {
    manifold.clipToFaceOfB(hullA, hullB, face, extension);
  }
  if (manifold.separation < min<f32>(gap, 0) - SEAM_DEPTH * contact.size) manifold.pointCount = 0;
  return true;
}

function dropManifold(): bool {
  manifold.pointCount = 0;
  return true;
}

function isGroundsOwnNormal(ground: Hull, groundIsA: bool): bool {
  const face = ground.vertex(groundIsA ? manifold.faces >> 16 : manifold.faces & 0xffff);
  return abs(face.normalX * manifold.normalY - face.normalY * manifold.normalX) < SEAM_SLOPE;
}

/** The vertex of the ground that the manifold's nearer point is within `range` of, unless the manifold lies along a face of it. */
function cornerUnderManifold(ground: Hull, groundIsA: bool, range: f32): i32 {
  const nx = manifold.normalX;
  const ny = manifold.normalY;
  if (abs(manifold.position2 - manifold.position1) > range && isGroundsOwnNormal(ground, groundIsA)) return NONE;
  const second = manifold.separation2 < manifold.separation1;
  const position = second ? manifold.position2 : manifold.position1;
  const height = (second ? manifold.height2 : manifold.height1) + (groundIsA ? 0 : manifold.separation);
  let nearest = NONE;
  for (let i = 0; i < ground.count; i++) {
    const vertex = ground.vertex(i);
    const distance = abs(vertex.along(ny, -nx) - position) + abs(vertex.along(nx, ny) - height);
    if (distance > range) continue;
    range = distance;
    nearest = i;
  }
  return nearest;
}

/**
 * Looks for a piece that touches a point of the ground and rises above the plane through it, and leaves that piece in
 * `neighbour`.
 */
function findHidingNeighbour(contact: Contact, groundIsA: bool, point: Vertex, normalX: f32, normalY: f32): bool {
  // A chain's segments are made in turn, so one of these two usually is it, however many others are near.
  const ground = groundIsA ? contact.pieceA : contact.pieceB;
  for (let slot = ground - 1; pieces[ground].is(PieceFlag.OneSided) && slot <= ground + 1; slot += 2) {
    const isSibling =
      slot >= 0 &&
      slot < pieces.length &&
      pieces[slot].is(PieceFlag.OneSided) &&
      pieces[slot].shape === pieces[ground].shape;
    if (isSibling && hides(slot, contact, groundIsA, point, normalX, normalY)) return true;
  }
  listNeighbours(contact, groundIsA, point);
  for (let i = 0; i < neighbours.length; i++)
    if (hides(neighbours[i], contact, groundIsA, point, normalX, normalY)) return true;
  return false;
}

function hides(slot: i32, contact: Contact, groundIsA: bool, point: Vertex, normalX: f32, normalY: f32): bool {
  const piece = pieces[slot];
  const ground = groundIsA ? contact.a : contact.b;
  const mover = groundIsA ? contact.pieceB : contact.pieceA;
  const movesWithGround = piece.body === ground.body || !(piece.isDynamic || ground.isDynamic);
  if (piece === ground || !movesWithGround || piece.is(PieceFlag.Sensor) || piece.rounding > 0) return false;
  if (piece.is(PieceFlag.OneWay) && !ground.is(PieceFlag.OneWay) && !bearsOn(mover, slot)) return false;
  placeNeighbour(ground, piece, groundIsA);
  approachPoint(neighbour, point.x, point.y);
  if (approach.distance > SEAM_GAP * contact.margin || !risesAbove(point, normalX, normalY)) return false;
  return piece.shape === ground.shape || mayCollide(pieces[mover], piece);
}

/** Lists what else is near the mover, or where that is a lot, the static and kinematic pieces at a point of static ground. */
function listNeighbours(contact: Contact, groundIsA: bool, point: Vertex): void {
  const ground = groundIsA ? contact.a : contact.b;
  const mover = groundIsA ? contact.pieceB : contact.pieceA;
  neighbours.clear();
  let walked = 0;
  for (let edge = contactGraph.first(pieces[mover].body); edge !== NONE; edge = contactGraph.next(edge)) {
    if (++walked > MOST_WALKED && ground.is(PieceFlag.Static))
      return listObstaclesAt(ground, groundIsA, point, contact.margin);
    // Only its own pieces move with a dynamic body.
    if (ground.isDynamic && contactGraph.across(edge) !== ground.body) continue;
    const other = contacts[linkOf(edge)];
    if (other.pieceA === mover || other.pieceB === mover) neighbours.push(other.pieceA + other.pieceB - mover);
  }
}

function listObstaclesAt(ground: Piece, groundIsA: bool, point: Vertex, margin: f32): void {
  const x = groundIsA ? point.x : pose.cos * (point.x - pose.x) + pose.sin * (point.y - pose.y);
  const y = groundIsA ? point.y : pose.cos * (point.y - pose.y) - pose.sin * (point.x - pose.x);
  findObstacles(
    grown(
      boxAt(<f32>(ground.x + ground.cos * x - ground.sin * y), <f32>(ground.y + ground.sin * x + ground.cos * y)),
      SEAM_GAP * margin,
    ),
  );
  // In the order of their slots, so that the choice does not depend on how the spatial index was built.
  neighbours.clear();
  for (let i = 0; i < foundPieces.length; i++) {
    if (!pieces[foundPieces[i]].is(PieceFlag.Enabled)) continue;
    let place = neighbours.length;
    neighbours.append();
    for (; place > 0 && neighbours[place - 1] > foundPieces[i]; place--) neighbours[place] = neighbours[place - 1];
    neighbours[place] = foundPieces[i];
  }
}

function bearsOn(mover: i32, piece: i32): bool {
  const slot = findContact(mover, piece);
  return slot !== NONE && contacts[slot].isLoaded;
}

/** Whether a neighbour lies on a face, next to one of its corners, as a ramp's tile lies on the square under it. */
function isFaceCovered(contact: Contact, groundIsA: bool, ground: Hull, face: i32, corner: i32): bool {
  const from = ground.vertex(corner);
  const to = ground.vertex(face === corner ? ground.after(corner) : face);
  const share = min<f32>(0.5, (SEAM_DEPTH * contact.size) / (abs(to.x - from.x) + abs(to.y - from.y)));
  const x = from.x + share * (to.x - from.x);
  const y = from.y + share * (to.y - from.y);
  return isCovered(contact, groundIsA, x, y, ground.vertex(face).normalX, ground.vertex(face).normalY);
}

/** Whether the mover would have to go through a neighbour to reach the ground at either point of `manifold`. */
function arePointsCovered(contact: Contact, groundIsA: bool): bool {
  if (contact.force1 + contact.force2 > 0 || (groundIsA ? hullA : hullB).count < 3) return false;
  return (
    isPointCovered(contact, groundIsA, COVER_INSET) &&
    (manifold.pointCount === 1 || isPointCovered(contact, groundIsA, 1 - COVER_INSET))
  );
}

/** For the point of the ground that is a share of the way from the manifold's first to its second. */
function isPointCovered(contact: Contact, groundIsA: bool, share: f32): bool {
  const gap1: f32 = groundIsA ? 0 : manifold.separation1;
  const gap2 = groundIsA || manifold.pointCount === 1 ? gap1 : manifold.separation2;
  const along = manifold.position1 + share * (manifold.position2 - manifold.position1);
  const height = manifold.height1 + gap1 + share * (manifold.height2 + gap2 - manifold.height1 - gap1);
  const nx = manifold.normalX;
  const ny = manifold.normalY;
  const side: f32 = groundIsA ? 1 : -1;
  return isCovered(contact, groundIsA, along * ny + height * nx, height * ny - along * nx, side * nx, side * ny);
}

function isCovered(contact: Contact, groundIsA: bool, x: f32, y: f32, normalX: f32, normalY: f32): bool {
  const lift: f32 = 2 * SEAM_GAP * contact.margin;
  probe.set(x + lift * normalX, y + lift * normalY, 0, 0);
  return findHidingNeighbour(contact, groundIsA, probe, normalX, normalY);
}

/** Brings a piece into A's frame by way of the ground, which the caller may have posed at another time. */
function placeNeighbour(ground: Piece, piece: Piece, groundIsA: bool): void {
  const local = neighbourPose;
  local.set(ground, piece);
  if (!groundIsA) {
    const x = local.x;
    const cos = local.cos;
    local.x = pose.x + pose.cos * x - pose.sin * local.y;
    local.y = pose.y + pose.sin * x + pose.cos * local.y;
    local.cos = pose.cos * cos - pose.sin * local.sin;
    local.sin = pose.sin * cos + pose.cos * local.sin;
  }
  neighbour.view(piece);
  local.applyTo(neighbour);
}

function risesAbove(corner: Vertex, normalX: f32, normalY: f32): bool {
  const top = neighbour.vertex(neighbour.support(normalX, normalY));
  return neighbour.extreme - corner.along(normalX, normalY) > SEAM_SLOPE * (abs(top.x) + abs(top.y));
}

/** Of the two faces at a corner, the one that borders the open space in which the mover's centre lies. */
function exposedFace(ground: Hull, corner: i32, moverX: f32, moverY: f32): i32 {
  const at = ground.vertex(corner);
  const incoming = ground.vertex(ground.before(corner));
  const toMover = turnFrom(incoming, moverX - at.x, moverY - at.y);
  const toNeighbour = turnFrom(incoming, neighbourPose.x - at.x, neighbourPose.y - at.y);
  return toMover < toNeighbour ? ground.before(corner) : corner;
}

/** Rises from 0 to 4 as a direction turns counter-clockwise from pointing back along a face. */
function turnFrom(face: Vertex, x: f32, y: f32): f32 {
  const back = x * face.normalY - y * face.normalX;
  const out = x * face.normalX + y * face.normalY;
  const share = back / (abs(back) + abs(out));
  return out >= 0 ? 1 - share : 3 + share;
}
