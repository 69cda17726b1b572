// Ghost collisions. A body that slides over flush pieces sinks a little, and would catch on the corner of the next.
// That corner is not really exposed: a neighbour continues the surface. So when a manifold lies wholly on a corner,
// and a neighbour that touches the corner rises above the manifold's plane, the normal is one that the union of the
// two does not have, and the piece's own exposed face is used instead.
import { Contact, NONE, Piece, PieceFlag, greater, zeros } from "../../../core/kernels";
import { SEAM_DEPTH, SEAM_GAP } from "../tolerances";
import { Collision } from "./collide";
import { Hull, Vertex } from "./hull";
import { Manifold } from "./manifold";
import { Seam, findHidingNeighbour } from "./neighbours";
import { Pose, poseX, poseY } from "./pose";
import { SEAM_SLOPE } from "./tolerances";

/** Of the way between a manifold's points. Cover is looked for this far in from each, clear of a neighbour's thin tip. */
const COVER_INSET: f32 = 0.1;

/** Mends the collision of a contact whose pieces are posed as `a` and `b`. Returns whether it did. */
export function smoothSeam(collision: Collision, contact: Contact, a: Piece, b: Piece, seam: Seam): bool {
  seam.contact = contact;
  seam.pose = collision.pose;
  seam.groundIsA = true;
  if (a.is(PieceFlag.Seamed) && a.rounding === 0 && b.isDynamic && smoothCorner(collision, b, seam)) return true;
  seam.groundIsA = false;
  return b.is(PieceFlag.Seamed) && b.rounding === 0 && a.isDynamic && smoothCorner(collision, a, seam);
}

function smoothCorner(collision: Collision, mover: Piece, seam: Seam): bool {
  const groundIsA = seam.groundIsA;
  const ground = groundIsA ? collision.hullA : collision.hullB;
  const mostDepth = SEAM_DEPTH * seam.contact.size;
  const index = cornerUnder(collision, ground, groundIsA, mostDepth);
  if (index === NONE) return arePointsCovered(collision, ground, seam) && drop(collision);
  const corner = ground.vertex(index);
  const outX = seam.side * collision.normalX;
  const outY = seam.side * collision.normalY;
  if (!findHidingNeighbour(seam, corner.x, corner.y, outX, outY)) return false;

  const face = exposedFace(ground, index, groundIsA ? collision.pose : zeros(), seam.neighbourPose);
  if (ground.count > 2 && isFaceCovered(ground, face, index, seam)) return drop(collision);
  const normalX = ground.vertex(face).normalX;
  const normalY = ground.vertex(face).normalY;
  if (normalX * outX + normalY * outY > 1 - SEAM_SLOPE * SEAM_SLOPE) return false;
  // In a hollow the face's plane runs on under the neighbour, so the mover can be given notice of it.
  const isHollow = seam.risesAbove(corner.x, corner.y, normalX, normalY);
  const extension = isHollow ? greater<f32>(collision.gap, 0) + seam.contact.margin : 0;

  if (groundIsA) {
    collision.hullB.view(mover);
    collision.hullB.place(collision.pose);
    collision.clipToFaceOfA(ground, face, collision.hullB, extension);
  } else {
    collision.clipToFaceOfB(collision.hullA, ground, face, extension);
  }
  // Over a ridge the mover may hang on behind the face's plane. It then rests on the ridge, and the face is a ghost.
  const clearance = heightAbove(ground.vertex(face), groundIsA ? collision.hullB : collision.hullA);
  if (clearance < min<f32>(collision.gap, 0) - mostDepth) collision.pointCount = 0;
  return true;
}

/** Of a hull's lowest point, above the plane of a face. */
function heightAbove(face: Vertex, hull: Hull): f32 {
  hull.support(-face.normalX, -face.normalY);
  return -hull.extreme - hull.rounding - face.along(face.normalX, face.normalY);
}

function drop(manifold: Manifold): bool {
  manifold.pointCount = 0;
  return true;
}

function hasGroundsOwnNormal(manifold: Manifold, ground: Hull, groundIsA: bool): bool {
  const face = ground.vertex(groundIsA ? manifold.faces >> 16 : manifold.faces & 0xffff);
  return abs(face.normalX * manifold.normalY - face.normalY * manifold.normalX) < SEAM_SLOPE;
}

/** The vertex of the ground that a manifold's nearer point is within `range` of, unless the manifold lies along a face of it. */
function cornerUnder(manifold: Manifold, ground: Hull, groundIsA: bool, range: f32): i32 {
  const nx = manifold.normalX;
  const ny = manifold.normalY;
  const isWide = abs(manifold.position2 - manifold.position1) > range;
  if (isWide && hasGroundsOwnNormal(manifold, ground, groundIsA)) return NONE;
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

/** Whether a neighbour lies on a face, next to one of its corners, as a ramp's tile lies on the square under it. */
function isFaceCovered(ground: Hull, face: i32, corner: i32, seam: Seam): bool {
  const from = ground.vertex(corner);
  const to = ground.vertex(face === corner ? ground.after(corner) : face);
  const share = min<f32>(0.5, (SEAM_DEPTH * seam.contact.size) / (abs(to.x - from.x) + abs(to.y - from.y)));
  const x = from.x + share * (to.x - from.x);
  const y = from.y + share * (to.y - from.y);
  return isCovered(seam, x, y, ground.vertex(face).normalX, ground.vertex(face).normalY);
}

/** Whether the mover would have to go through a neighbour to reach the ground at either point of a manifold. */
function arePointsCovered(manifold: Manifold, ground: Hull, seam: Seam): bool {
  if (seam.contact.isLoaded || ground.count < 3) return false;
  return (
    isPointCovered(manifold, COVER_INSET, seam) &&
    (manifold.pointCount === 1 || isPointCovered(manifold, 1 - COVER_INSET, seam))
  );
}

/** For the point of the ground that is a share of the way from the manifold's first to its second. */
function isPointCovered(manifold: Manifold, share: f32, seam: Seam): bool {
  const gap1: f32 = seam.groundIsA ? 0 : manifold.separation1;
  const gap2 = seam.groundIsA || manifold.pointCount === 1 ? gap1 : manifold.separation2;
  const along = manifold.position1 + share * (manifold.position2 - manifold.position1);
  const height = manifold.height1 + gap1 + share * (manifold.height2 + gap2 - manifold.height1 - gap1);
  const nx = manifold.normalX;
  const ny = manifold.normalY;
  return isCovered(seam, along * ny + height * nx, height * ny - along * nx, seam.side * nx, seam.side * ny);
}

function isCovered(seam: Seam, x: f32, y: f32, normalX: f32, normalY: f32): bool {
  const lift: f32 = 2 * SEAM_GAP * seam.contact.margin;
  return findHidingNeighbour(seam, x + lift * normalX, y + lift * normalY, normalX, normalY);
}

/** Of the two faces at a corner, the one that borders the open space in which the mover's centre lies. */
function exposedFace(ground: Hull, corner: i32, mover: Pose, neighbour: Pose): i32 {
  const at = ground.vertex(corner);
  const incoming = ground.vertex(ground.before(corner));
  const toMover = turnFrom(incoming, poseX(mover) - at.x, poseY(mover) - at.y);
  const toNeighbour = turnFrom(incoming, poseX(neighbour) - at.x, poseY(neighbour) - at.y);
  return toMover < toNeighbour ? ground.before(corner) : corner;
}

/** Rises from 0 to 4 as a direction turns counter-clockwise from pointing back along a face. @inline */
function turnFrom(face: Vertex, x: f32, y: f32): f32 {
  const back = x * face.normalY - y * face.normalX;
  const out = x * face.normalX + y * face.normalY;
  const share = back / (abs(back) + abs(out));
  return out >= 0 ? 1 - share : 3 + share;
}
