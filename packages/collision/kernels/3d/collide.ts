// Two pieces in, an axis out. Closed forms serve balls and capsules, and SAT two boxes. The rest first try the face of a
// box or a triangle that they may be lying on, and then GJK.
import {
  Piece,
  PieceKind,
  Vec3,
  add,
  axesAbove,
  axisOfLargest,
  clamp,
  combination,
  cross,
  directionOf,
  dot,
  fixedRecord,
  floatIn,
  greater,
  lengthOf,
  lesser,
  mul,
  neg,
  perpendicularTo,
  plusScaled,
  scaled,
  splat,
  sub,
  unitAxis,
  vec3,
  withSignsOf,
  within,
  xOf,
  xyz,
  zeros,
} from "../../../core/kernels";
import { REUSE_RANGE } from "../tolerances";
import { Convex } from "./convex";
import { Gjk } from "./gjk";
import { Manifold } from "./manifold";
import { placeIn, rotationIn } from "./pose";
import { findAxisOfBoxes } from "./sat";
import { weightsNearest } from "./simplex";
import { CLEARANCE, EDGE_OVERLAP, GENTLE_BEND, SAME_FACE, SHALLOW } from "./tolerances";

/** A manifold, with what it is found from: both cores in A's axes, about B's centre. */
@unmanaged
export class Collision extends Manifold {
  /** Of B, in A's frame. */
  place!: v128;
  rotation!: v128;
  /** Where A's core is nearest, if that is known. */
  witness!: v128;
  hasWitness: bool = false;
  /** B's nearest point is over the face that gave the axis. */
  isOverFace: bool = false;
  /** A triangle of a smooth surface may give its face's normal with no search, and a gap that is only a bound. */
  mayAssumeFace: bool = false;
  tolerance: f32 = 0;
  /** If it has no points: how far B must move before it can have one, where that is known. */
  miss: f32 = 0;
  /** What has been added to the gap, since the pieces can come that much nearer along the axis and still have no point. */
  leeway: f32 = 0;
  a: Convex = fixedRecord<Convex>();
  b: Convex = fixedRecord<Convex>();
  closest: Gjk = new Gjk();

  @inline get rounding(): f32 {
    return this.a.rounding + this.b.rounding;
  }

  /** Surfaces that are further apart than this along the present normal cannot come within the margin in the step. */
  @inline get reach(): f32 {
    return this.closest.reachAlong(this.normal) - this.rounding;
  }

  /** Of a mesh as A, it takes one triangle. */
  @inline placeCores(a: Piece, part: i32, b: Piece): void {
    this.place = placeIn(a, b);
    this.rotation = rotationIn(a, b);
    this.a.view(a, part, neg(this.place));
    this.b.viewTurned(b, this.rotation);
  }

  /** Between the surfaces. */
  gapAlong(axis: Vec3): f32 {
    return dot(sub(this.b.support(neg(axis)), this.a.support(axis)), axis) - this.rounding;
  }

  /** Takes the line from a point of A's core to one of B's. Returns false if they are too near to give one. */
  @inline takeNearest(onA: Vec3, onB: Vec3): bool {
    const offset = sub(onB, onA);
    const distance = lengthOf(offset);
    this.setAxis(scaled(offset, 1 / distance), distance - this.rounding);
    this.witness = onA;
    return distance > this.tolerance;
  }
}

/**
 * Finds the normal and the gap of cores that have been placed. `hint` is an earlier normal, or zeros. Pieces that are more
 * than the collision's reach apart may get any axis that shows it. Axes or distances that differ by less than `tolerance` count as equal.
 */
export function findAxis(hint: Vec3, tolerance: f32, out: Collision): void {
  const a = out.a;
  const b = out.b;
  out.tolerance = tolerance;
  out.isOverFace = false;
  out.miss = out.leeway = 0;
  out.hasWitness = a.kind !== PieceKind.Box || b.kind !== PieceKind.Box || out.rounding > 0;
  if (!out.hasWitness) return findAxisOfBoxes(a, b, out.closest.widestReach, tolerance, out);
  if (a.isSegment && b.isSegment) return findAxisOfSegments(a, b, out);
  if (b.kind === PieceKind.Ball && triesClosedForm(a, out)) return;

  const isWarm = v128.any_true(hint);
  let guess = hint;
  if (a.isTriangle) {
    const isSmooth = out.mayAssumeFace && a.isGentle;
    if (triesTriangle(a, b, out) || (isSmooth && triesBesideTriangle(a, b, out))) return;
    if (b.kind === PieceKind.Ball && out.takeNearest(nearestOnTriangle(a), zeros())) return;
    if (isSmooth && triesGentleTriangle(a, b, out)) return;
    if (!isWarm) guess = outermostEdgeNormal(a);
  } else if (isWarm) {
    if (triesLastFace(a, b, hint, 1, out) || triesLastFace(b, a, neg(hint), -1, out)) return;
    if ((a.showsSide(hint) || b.showsSide(hint)) && triesRoundSides(hint, out)) return;
  } else if (a.kind === PieceKind.Box) {
    if (triesFaceOfBox(a, b, out)) return;
    guess = out.normal;
  } else {
    guess = directionOf(neg(a.center), vec3(0, 1, 0));
  }
  findAxisByGjk(guess, isWarm, out);
}

function findAxisByGjk(guess: Vec3, isWarm: bool, out: Collision): void {
  const closest = out.closest;
  closest.find(out.a, out.b, guess, out.tolerance, isWarm);
  out.setAxis(closest.normal, closest.distance - out.rounding);
  out.witness = closest.point;
}

/** Each turn takes the nearest point to the other's last. From the lines' own nearest, two settle it. */
function findAxisOfSegments(a: Convex, b: Convex, out: Collision): void {
  const alongA = a.halfLength;
  const alongB = b.halfLength;
  const normal = cross(alongA, alongB);
  const squared = dot(normal, normal);
  const share: f32 = squared > 0 ? clamp<f32>(dot(cross(neg(a.center), alongB), normal) / squared, -1, 1) : 0;
  const onB = nearestOnSegment(zeros(), alongB, plusScaled(a.center, alongA, share));
  if (out.takeNearest(nearestOnSegment(a.center, alongA, onB), onB)) return;
  const axis = directionOf(normal, perpendicularTo(a.kind === PieceKind.Ball ? b.axes.y : a.axes.y));
  out.setAxis(dot(axis, a.center) > 0 ? neg(axis) : axis, -out.rounding);
}

/** @inline */
function nearestOnSegment(middle: Vec3, half: Vec3, point: Vec3): Vec3 {
  const squared = dot(half, half);
  return squared > 0 ? plusScaled(middle, half, clamp<f32>(dot(sub(point, middle), half) / squared, -1, 1)) : middle;
}

/** For a ball as B, whose centre is outside a box or a cylinder. These three return whether they have the answer. */
function triesClosedForm(a: Convex, out: Collision): bool {
  const local = neg(a.center);
  if (a.kind === PieceKind.Box) return out.takeNearest(add(a.center, within(local, a.halfSize)), zeros());
  if (a.kind !== PieceKind.Cylinder) return false;
  const radial = mul(local, vec3(1, 0, 1));
  const share = min<f32>(1, xOf(a.halfSize) / lengthOf(radial));
  return out.takeNearest(add(a.center, plusScaled(within(local, a.halfLength), radial, share)), zeros());
}

/** For pieces that met along a direction out of one of them: its face there, if the other still lies on that. `side` is 1 for A. */
function triesLastFace(own: Convex, other: Convex, direction: Vec3, side: f32, out: Collision): bool {
  if (own.isSegment) return false;
  const normal = own.faceTowards(direction);
  if (dot(normal, direction) < SAME_FACE) return false;
  const lowest = other.support(neg(normal));
  const height = dot(lowest, normal) - own.faceLevel;
  if (height < -SHALLOW * lesser(own.thickness, other.thickness) || !own.isOverFace(lowest)) return false;
  out.setAxis(scaled(normal, side), height - out.rounding);
  out.witness = side > 0 ? plusScaled(lowest, normal, -height) : lowest;
  return (out.isOverFace = true);
}

/** GJK is slow on a curve. But a cylinder that met with its side is the capsule that holds it, if that is still met square to its axis. */
function triesRoundSides(hint: Vec3, out: Collision): bool {
  const a = out.a;
  const b = out.b;
  const radiusA = a.showsSide(hint) ? a.becomeCapsule() : <f32>0;
  const radiusB = b.showsSide(hint) ? b.becomeCapsule() : <f32>0;
  const loss = out.closest.loss;
  out.closest.loss += radiusA + radiusB;
  if (a.isSegment && b.isSegment) findAxisOfSegments(a, b, out);
  else findAxisByGjk(hint, true, out);
  out.closest.loss = loss;
  if (radiusA > 0) a.becomeCylinder(radiusA);
  if (radiusB > 0) b.becomeCylinder(radiusB);
  out.witness = plusScaled(out.witness, out.normal, radiusA);
  const pastRims = radiusA * abs(dot(out.normal, a.axes.y)) + radiusB * abs(dot(out.normal, b.axes.y));
  return (
    out.gap > out.reach ||
    (pastRims < EDGE_OVERLAP * out.tolerance && out.gap > -SHALLOW * lesser(a.thickness, b.thickness))
  );
}

/** On a smooth surface, a core that is not over a triangle is its neighbours' to bear, however near that brings it. */
function triesBesideTriangle(a: Convex, b: Convex, out: Collision): bool {
  const edge = axisOfLargest(neg(a.sideLevels));
  const axis = a.sides.lane(edge);
  const overhang =
    b.rounding * sqrt<f32>(GENTLE_BEND * 2) + EDGE_OVERLAP * out.tolerance + REUSE_RANGE * out.closest.margin;
  const leeway = out.rounding + out.closest.margin - overhang;
  const gap = dot(b.support(neg(axis)), axis) - floatIn(a.sideLevels, edge) - out.rounding + leeway;
  if (gap + out.rounding <= out.closest.reachAlong(axis)) return false;
  out.setAxis(axis, gap);
  out.leeway = leeway;
  return true;
}

/**
 * After `triesTriangle`. With no sharp edge, the surface has no normal here that is far from the face's, so all that is left to
 * ask is whether B is clear of it. One axis tells that of most: from the triangle's nearest point to B's centre.
 */
function triesGentleTriangle(a: Convex, b: Convex, out: Collision): bool {
  if (out.gap < -SHALLOW * b.thickness) return false;
  const axis = directionOf(neg(nearestOnTriangle(a)), a.faceNormal);
  const gap = out.gapAlong(axis);
  out.hasWitness = false;
  if (gap + out.rounding > out.closest.reachAlong(axis)) out.setAxis(axis, gap);
  return true;
}

function nearestOnTriangle(triangle: Convex): Vec3 {
  const a = triangle.corner(0);
  const b = triangle.corner(1);
  const c = triangle.corner(2);
  return combination(a, b, c, weightsNearest(a, b, c));
}

/** The face that B's centre is farthest in front of. */
function triesFaceOfBox(a: Convex, b: Convex, out: Collision): bool {
  const axis = unitAxis(axisOfLargest(sub(f32x4.abs(a.center), a.halfSize)));
  const normal = xyz(withSignsOf(axis, neg(a.center)));
  takeFace(normal, dot(a.center, normal) + dot(a.halfSize, axis), b, out);
  const beyond = sub(f32x4.abs(sub(out.witness, a.center)), add(a.halfSize, axis));
  const room = sideRoomFor(out);
  const isWithin = i32x4.bitmask(f32x4.le(beyond, vec3(-room, -room, -room))) === 15;
  out.isOverFace = isWithin && out.gap > -0.5 * b.thickness;
  if (out.isOverFace || out.gap > out.reach) return true;
  if (room === 0) return false;
  // GJK improves on an axis only locally, so it is given the better of this face and the nearest side.
  const side = xyz(withSignsOf(unitAxis(axisOfLargest(beyond)), sub(out.witness, a.center)));
  const gap = out.gapAlong(side);
  if (gap > out.gap) out.setAxis(side, gap);
  return false;
}

function triesTriangle(a: Convex, b: Convex, out: Collision): bool {
  takeFace(a.faceNormal, dot(a.faceNormal, a.corner(0)), b, out);
  if (out.gap > out.reach) return true;
  const rooms = v128.and(splat(-sideRoomFor(out)), f32x4.gt(a.bends, zeros()));
  if (axesAbove(a.beyondSides(out.witness), rooms) !== 0) return false;
  // Wholly behind the triangle, it is not in it.
  return (out.isOverFace = dot(a.faceNormal, a.corner(0)) < 0);
}

/** A point under a face must be as far from its edges as it is deep, or the way out is to the side, as at a kerb. @inline */
function sideRoomFor(out: Collision): f32 {
  return greater<f32>(0, -out.gap - out.rounding - CLEARANCE * out.tolerance);
}

/** @inline */
function takeFace(normal: Vec3, level: f32, b: Convex, out: Collision): void {
  const lowest = b.support(neg(normal));
  const height = dot(lowest, normal) - level;
  out.setAxis(normal, height - out.rounding);
  out.witness = plusScaled(lowest, normal, -height);
}

/** Of the edge that B's centre is farthest beyond. */
function outermostEdgeNormal(triangle: Convex): Vec3 {
  const beyond = neg(triangle.sideLevels);
  return axesAbove(beyond, zeros()) === 0 ? triangle.faceNormal : triangle.sides.lane(axisOfLargest(beyond));
}
