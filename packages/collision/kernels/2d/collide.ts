// Two pieces in, a manifold out. SAT with clipping serves the common small polygons; GJK finds the distance between
// rounded corners and between polygons of many vertices; EPA takes over from it where their cores overlap.
import { Piece, clamp, dot, splat, sub } from "../../../core/kernels";
import { ClosestPoints, Gjk, findClosestPoints } from "./gjk";
import { Hull, quadsFor } from "./hull";
import { Manifold } from "./manifold";
import { Pose, poseX, poseY } from "./pose";
import { findSeparatingFace } from "./sat";
import { MAX_SAT_VERTICES } from "./tolerances";

/** A manifold, with what it was found from, all in A's frame. */
@unmanaged
export class Collision extends Manifold {
  /** Of B. */
  pose!: v128;
  hullA: Hull = new Hull();
  /** It is set only where the manifold has points, and B is no circle. */
  hullB: Hull = new Hull();
  closest: Gjk = new Gjk();

  /** Puts both cores in A's frame. */
  @inline
  placeHulls(a: Piece, b: Piece): void {
    this.hullA.view(a);
    this.hullB.view(b);
    this.hullB.place(this.pose);
  }
}

/**
 * For B at `pose`, and a pair that `isInOrder`. Pieces that are more than `reach` apart may get only an axis and a gap. Axes or distances that differ
 * by less than `tolerance` count as equal.
 */
export function collide(a: Piece, b: Piece, pose: Pose, reach: f32, tolerance: f32, out: Collision): void {
  if (!ASC_NO_ASSERT) assert(a.vertexCount > 1 || b.vertexCount === 1, "A circle must be the second piece.");
  out.pose = pose;
  if (b.vertexCount === 1) return collideWithCircle(a, poseX(pose), poseY(pose), b.rounding, out);
  if (boundingCirclesAreApart(a, b, poseX(pose), poseY(pose), reach, out)) return;
  if (max(a.vertexCount, b.vertexCount) > <u16>MAX_SAT_VERTICES) return collideLargeHulls(a, b, reach, tolerance, out);
  out.placeHulls(a, b);
  collideSmallHulls(out.hullA, out.hullB, reach, tolerance, out);
}

function boundingCirclesAreApart(a: Piece, b: Piece, x: f32, y: f32, reach: f32, out: Manifold): bool {
  const radii = a.radius + a.rounding + b.radius + b.rounding;
  const squared = x * x + y * y;
  if (squared <= (radii + reach) * (radii + reach)) return false;
  const distance = sqrt(squared);
  out.setAxis(x / distance, y / distance, distance - radii);
  return true;
}

function collideWithCircle(a: Piece, x: f32, y: f32, radius: f32, out: Collision): void {
  const hull = out.hullA;
  const closest = out.closest;
  hull.view(a);
  findClosestToPoint(hull, x, y, closest);
  out.setAxis(closest.normalX, closest.normalY, closest.distance - a.rounding - radius);
  out.setPoint(closest.x, closest.y, a.rounding);
}

/** Much cheaper than GJK. */
export function findClosestToPoint(hull: Hull, x: f32, y: f32, out: ClosestPoints): void {
  let nearestX = hull.vertex(0).x;
  let nearestY = hull.vertex(0).y;
  if (hull.count > 1) {
    const index = faceNearestTo(hull, x, y);
    const face = hull.vertex(index);
    const end = hull.vertex(hull.after(index));
    const along = y * face.normalX - x * face.normalY;
    const from = face.along(-face.normalY, face.normalX);
    const to = end.along(-face.normalY, face.normalX);
    const height = hull.extreme;
    if (clamp(along, from, to) === along || (height <= 0 && hull.count > 2)) {
      return out.set(height, face.normalX, face.normalY, x - height * face.normalX, y - height * face.normalY);
    }
    nearestX = along < from ? face.x : end.x;
    nearestY = along < from ? face.y : end.y;
  }
  const dx = x - nearestX;
  const dy = y - nearestY;
  const distance = sqrt(dx * dx + dy * dy);
  if (distance > 0) out.set(distance, dx / distance, dy / distance, nearestX, nearestY);
  else out.set(0, 0, 1, nearestX, nearestY);
}

/** It leaves the point's height over that face in the hull's `extreme`. */
function faceNearestTo(hull: Hull, x: f32, y: f32): i32 {
  let best = 0;
  for (let i = 0; i < quadsFor(hull.count); i++) {
    const faces = hull.quad(i);
    best = hull.keepLargest(i, dot(faces.normalX, faces.normalY, sub(splat(x), faces.x), sub(splat(y), faces.y)), best);
  }
  return best;
}

function collideSmallHulls(a: Hull, b: Hull, reach: f32, tolerance: f32, out: Collision): void {
  const rounding = a.rounding + b.rounding;
  const faceA = findSeparatingFace(a, b);
  const gapA = a.extreme - rounding;
  if (gapA > reach) return out.setAxis(a.vertex(faceA).normalX, a.vertex(faceA).normalY, gapA);
  const faceB = findSeparatingFace(b, a);
  const gapB = b.extreme - rounding;
  if (gapB > reach) return out.setAxis(-b.vertex(faceB).normalX, -b.vertex(faceB).normalY, gapB);

  if (gapB > gapA + tolerance) {
    out.gap = gapB;
    out.clipToFaceOfB(a, b, faceB);
  } else {
    out.gap = gapA;
    out.clipToFaceOfA(a, faceA, b);
  }
  // The faces' axes are all that sharp polygons have. Rounded ones can also meet corner to corner, and so can two
  // segments in line; then clipping has cut off the nearest point.
  if (rounding === 0 && a.count + b.count > 4) return dropIfCornersGraze(a, b, tolerance, out);
  const coresOverlap = out.gap < -rounding - tolerance;
  if (out.pointCount > 0 && out.separation <= out.gap + tolerance && !coresOverlap) return;
  findClosestPoints(a, a.support(out.normalX, out.normalY), b, b.support(-out.normalX, -out.normalY), out.closest);
  if (coresOverlap) clipAlong(out.closest, a, b, tolerance, out);
  else keepFacesIfAsNear(out.closest, a, b, tolerance, out);
}

/** Polygons that meet only corner to corner, as diagonal neighbours in a grid do, have no normal to push along. */
function dropIfCornersGraze(a: Hull, b: Hull, tolerance: f32, out: Manifold): void {
  if (a.count > 2 && b.count > 2 && out.position2 - out.position1 < tolerance) out.pointCount = 0;
}

function collideLargeHulls(pieceA: Piece, pieceB: Piece, reach: f32, tolerance: f32, out: Collision): void {
  const a = out.hullA;
  const b = out.hullB;
  a.viewBounds(pieceA);
  b.viewBounds(pieceB);
  b.place(out.pose);
  const face = a.vertex(findSeparatingFace(a, b));
  const boxGap = a.extreme - a.rounding - b.rounding;
  if (boxGap > reach) return out.setAxis(face.normalX, face.normalY, boxGap);

  out.placeHulls(pieceA, pieceB);
  const x = poseX(out.pose);
  const y = poseY(out.pose);
  findClosestPoints(a, a.support(x, y), b, b.support(-x, -y), out.closest);
  clipAlong(out.closest, a, b, tolerance, out);
}

/** Clips to whichever hull has a face most nearly square to the line between the closest points. */
function clipAlong(closest: ClosestPoints, a: Hull, b: Hull, tolerance: f32, out: Manifold): void {
  const faceA = a.faceTowards(closest.normalX, closest.normalY);
  const faceB = b.faceTowards(-closest.normalX, -closest.normalY);
  if (a.extreme >= b.extreme) out.clipToFaceOfA(a, faceA, b);
  else out.clipToFaceOfB(a, b, faceB);
  out.gap = closest.distance - a.rounding - b.rounding;
  keepFacesIfAsNear(closest, a, b, tolerance, out);
}

/** Two clipped points hold a body steadier than one, so they stay unless the closest points are nearer. */
function keepFacesIfAsNear(closest: ClosestPoints, a: Hull, b: Hull, tolerance: f32, out: Manifold): void {
  const gap = closest.distance - a.rounding - b.rounding;
  if (out.pointCount > 0 && abs(out.separation - gap) <= tolerance && gap <= out.gap + tolerance) return;
  out.setAxis(closest.normalX, closest.normalY, gap);
  out.setPoint(closest.x, closest.y, a.rounding);
}
