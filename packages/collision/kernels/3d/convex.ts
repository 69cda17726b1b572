import {
  Embedded,
  Matrix3,
  Piece,
  PieceKind,
  Rotation,
  Vec3,
  Wide,
  across,
  add,
  allX,
  allY,
  allZ,
  axesAbove,
  axisOfLargest,
  column0,
  column1,
  column2,
  cross,
  cycled,
  directionOf,
  dot,
  floatIn,
  inverseOrZero,
  lanesAt,
  lengthOf,
  mul,
  plusScaled,
  scaled,
  splat,
  sub,
  unitAxis,
  unrotated,
  unset,
  vec3,
  withSignsOf,
  xOf,
  yAxisOf,
  yOf,
  zOf,
  zeros,
} from "../../../core/kernels";
import { Hull, hullOf } from "./hull";
import { Mesh, meshOf } from "./mesh";
import { Polygon } from "./polygon";
import { EDGE_ON, GENTLE_BEND } from "./tolerances";

/** A cap is clipped as an octagon. This is the cosine, and the sine, of an eighth of a turn. */
const EIGHTH: f32 = 0.70710678;
const RIM_POINTS: i32 = 8;

/** A piece's core, or one triangle of a mesh, in the frame that it is collided in. */
@unmanaged
export class Convex {
  axes!: Embedded<Matrix3>;
  inverse!: Embedded<Matrix3>;
  center!: v128;
  halfSize!: v128;
  /** Of a triangle: its corners, and their edges' bends. */
  private first!: v128;
  private second!: v128;
  private third!: v128;
  bends!: v128;
  /** A lane for each edge: the unit vector out of it in the triangle's plane, and how far along that it is. */
  sides!: Embedded<Wide>;
  sideLevels!: v128;
  /** Of the face that `faceTowards` found. For a triangle, always that of its front. */
  faceNormal!: v128;
  private face: i32 = 0;
  kind: PieceKind = PieceKind.Ball;
  rounding: f32 = 0;
  thickness: f32 = 0;
  private isTurned: bool = false;
  private hull: Hull = unset<Hull>();

  @inline get isTriangle(): bool {
    return this.kind === PieceKind.Mesh;
  }

  /** Of a triangle: whether it has no sharp edge. */
  @inline get isGentle(): bool {
    return axesAbove(this.bends, splat(GENTLE_BEND)) === 0;
  }

  /** Whether it is a ball or a capsule. */
  @inline get isSegment(): bool {
    return this.kind <= PieceKind.Capsule;
  }

  /** From a capsule's or a cylinder's centre to one end. */
  @inline get halfLength(): Vec3 {
    return mul(this.axes.y, allY(this.halfSize));
  }

  /** Whether it is a cylinder, and a unit direction is nearly square to its axis. */
  @inline showsSide(direction: Vec3): bool {
    return this.kind === PieceKind.Cylinder && abs(dot(direction, this.axes.y)) < EDGE_ON;
  }

  /** A cylinder, which has no rounding, takes its radius for one. It returns that, for `becomeCylinder` to give back. */
  @inline becomeCapsule(): f32 {
    this.kind = PieceKind.Capsule;
    this.rounding = xOf(this.halfSize);
    this.halfSize = vec3(0, yOf(this.halfSize), 0);
    return this.rounding;
  }

  @inline becomeCylinder(radius: f32): void {
    this.kind = PieceKind.Cylinder;
    this.rounding = 0;
    this.halfSize = vec3(radius, yOf(this.halfSize), radius);
  }

  /** Looks at a piece in its own axes, with its centre at a place. */
  @inline view(piece: Piece, part: i32, center: Vec3): void {
    this.axes.setDiagonal(splat(1));
    this.inverse.setDiagonal(splat(1));
    this.isTurned = false;
    this.take(piece, part, center);
  }

  /** Looks at a piece turned about the origin. */
  @inline viewTurned(piece: Piece, rotation: Rotation): void {
    this.axes.setRotation(rotation);
    this.inverse.setRows(this.axes.x, this.axes.y, this.axes.z);
    this.isTurned = true;
    this.take(piece, piece.part, zeros());
  }

  /** Looks at a triangle of a mesh, turned and with the mesh's centre at a place. */
  viewPart(mesh: Piece, part: i32, rotation: Rotation, center: Vec3): void {
    this.axes.setRotation(rotation);
    this.isTurned = true;
    this.take(mesh, part, center);
  }

  /** How far a point is beyond each of a triangle's edges, seen along its normal. */
  @inline beyondSides(point: Vec3): Vec3 {
    return sub(this.sides.along(point), this.sideLevels);
  }

  /** Whether a triangle, grown by `room`, is under a point or over it. */
  isUnder(point: Vec3, room: f32): bool {
    return axesAbove(this.beyondSides(point), splat(room)) === 0;
  }

  /** Of a triangle. The index may be 3, for the first again. */
  @inline corner(index: i32): Vec3 {
    return lanesAt(this, offsetof<Convex>("first") + select(0, index, index === 3) * sizeof<v128>());
  }

  /** The point that is farthest in a direction. */
  support(direction: Vec3): Vec3 {
    if (this.kind === PieceKind.Ball) return this.center;
    if (this.kind === PieceKind.Mesh) return this.farthestCorner(direction);
    const local = this.toOwnAxes(direction);
    if (this.kind === PieceKind.Hull) return this.toFrame(this.hull.support(local));
    if (this.kind !== PieceKind.Cylinder) return this.toFrame(withSignsOf(this.halfSize, local));
    const radial = directionOf(mul(local, vec3(1, 0, 1)), zeros());
    return this.toFrame(mul(add(radial, withSignsOf(vec3(0, 1, 0), local)), this.halfSize));
  }

  /** Finds the face, or the line along a round side, that is most nearly square to a unit direction. Returns its normal. */
  faceTowards(direction: Vec3): Vec3 {
    if (this.kind === PieceKind.Mesh) return this.faceNormal;
    const local = this.toOwnAxes(direction);
    let normal = local;
    if (this.kind === PieceKind.Hull) {
      normal = this.hull.normal((this.face = this.hull.faceTowards(local)));
    } else if (this.kind === PieceKind.Box) {
      normal = withSignsOf(unitAxis((this.face = axisOfLargest(f32x4.abs(local)))), local);
    } else if (this.kind !== PieceKind.Ball) {
      this.face = i32(this.kind === PieceKind.Cylinder && abs(yOf(local)) > EIGHTH);
      normal = this.face ? withSignsOf(vec3(0, 1, 0), local) : directionOf(mul(local, vec3(1, 0, 1)), vec3(1, 0, 0));
    }
    return (this.faceNormal = this.fromOwnAxes(normal));
  }

  /** How far along its normal that face is, if it is flat. */
  @inline get faceLevel(): f32 {
    const level = dot(this.center, this.faceNormal);
    return level + (this.kind === PieceKind.Hull ? this.hull.levelOf(this.face) : floatIn(this.halfSize, this.face));
  }

  /** Whether that face is flat, and a point is over it. */
  isOverFace(point: Vec3): bool {
    const local = this.toOwnAxes(sub(point, this.center));
    if (this.kind === PieceKind.Hull) return this.hull.isOverFace(this.face, local);
    if (this.kind === PieceKind.Box)
      return (i32x4.bitmask(f32x4.le(f32x4.abs(local), this.halfSize)) | (1 << this.face)) === 15;
    return (
      this.kind === PieceKind.Cylinder && this.face === 1 && lengthOf(mul(local, vec3(1, 0, 1))) <= xOf(this.halfSize)
    );
  }

  /** Gives a polygon that face, in a manifold's axes. A cap also gets its farthest point in the direction, if that stands out. */
  traceFace(direction: Vec3, tolerance: f32, frame: Matrix3, out: Polygon): void {
    out.clear();
    out.normal = frame.times(this.faceNormal);
    if (this.kind === PieceKind.Box) {
      this.traceBoxFace(frame, out);
    } else if (this.kind === PieceKind.Hull) {
      for (let i = this.hull.firstCorner(this.face), end = this.hull.firstCorner(this.face + 1); i < end; i++)
        out.push(frame.times(this.toFrame(this.hull.corner(i))));
    } else if (this.kind === PieceKind.Mesh) {
      for (let i = 0; i < 3; i++) out.push(frame.times(this.corner(i)));
    } else if (this.kind === PieceKind.Ball) {
      out.push(frame.times(this.center));
    } else if (this.face) {
      this.traceCap(direction, tolerance, frame, out);
    } else {
      const middle = plusScaled(this.center, this.faceNormal, xOf(this.halfSize));
      out.push(frame.times(sub(middle, this.halfLength)));
      out.push(frame.times(add(middle, this.halfLength)));
    }
  }

  /** From its own frame. */
  @inline private toFrame(local: Vec3): Vec3 {
    return add(this.center, this.fromOwnAxes(local));
  }

  @inline private fromOwnAxes(v: Vec3): Vec3 {
    return this.isTurned ? this.axes.times(v) : v;
  }

  @inline private toOwnAxes(v: Vec3): Vec3 {
    return this.isTurned ? this.inverse.times(v) : v;
  }

  @inline private take(piece: Piece, part: i32, center: Vec3): void {
    this.center = center;
    this.halfSize = piece.halfSize;
    this.kind = piece.kind;
    this.rounding = piece.rounding;
    this.thickness = piece.thickness;
    this.hull = hullOf(piece);
    if (piece.isMesh) this.takeTriangle(meshOf(piece), part);
  }

  private takeTriangle(mesh: Mesh, part: i32): void {
    const triangle = mesh.triangle(part);
    this.first = this.toFrame(mesh.vertex(triangle.first));
    this.second = this.toFrame(mesh.vertex(triangle.second));
    this.third = this.toFrame(mesh.vertex(triangle.third));
    this.bends = vec3(triangle.firstBend, triangle.secondBend, triangle.thirdBend);
    this.faceNormal = this.fromOwnAxes(directionOf(mesh.normalOf(part), vec3(0, 1, 0)));
    this.thickness = f32.MAX_VALUE;
    this.findSides();
  }

  @inline private findSides(): void {
    const normal = this.faceNormal;
    const xs = column0(this.first, this.second, this.third, this.first);
    const ys = column1(this.first, this.second, this.third, this.first);
    const zs = column2(this.first, this.second, this.third, this.first);
    const sides = this.sides;
    sides.set(sub(cycled(xs), xs), sub(cycled(ys), ys), sub(cycled(zs), zs));
    const perLength = inverseOrZero(f32x4.sqrt(sides.dotWith(sides)));
    sides.set(
      sides.crossX(allY(normal), allZ(normal)),
      sides.crossY(allZ(normal), allX(normal)),
      sides.crossZ(allX(normal), allY(normal)),
    );
    sides.setScaled(sides, perLength);
    this.sideLevels = sides.dot(xs, ys, zs);
  }

  @inline private farthestCorner(direction: Vec3): Vec3 {
    const reaches = vec3(dot(this.first, direction), dot(this.second, direction), dot(this.third, direction));
    return this.corner(axisOfLargest(reaches));
  }

  @inline private traceBoxFace(frame: Matrix3, out: Polygon): void {
    const next = (this.face + 1) % 3;
    const last = (this.face + 2) % 3;
    const side = dot(this.faceNormal, this.axes.column(this.face));
    const middle = frame.times(plusScaled(this.center, this.faceNormal, floatIn(this.halfSize, this.face)));
    const along = frame.times(scaled(this.axes.column(next), copysign(floatIn(this.halfSize, next), side)));
    const up = frame.times(scaled(this.axes.column(last), floatIn(this.halfSize, last)));
    out.resize(4);
    out[0] = add(middle, add(along, up));
    out[1] = sub(middle, sub(along, up));
    out[2] = sub(middle, add(along, up));
    out[3] = add(middle, sub(along, up));
  }

  /** The octagon turns with the cylinder, so that one that stands has points that keep still. */
  private traceCap(direction: Vec3, tolerance: f32, frame: Matrix3, out: Polygon): void {
    const radius = xOf(this.halfSize);
    const middle = frame.times(plusScaled(this.center, this.faceNormal, yOf(this.halfSize)));
    const tilt = across(direction, this.faceNormal);
    const first = radius * 2 * lengthOf(tilt) > tolerance ? directionOf(tilt, this.axes.x) : this.axes.x;
    let spoke = frame.times(scaled(first, radius));
    for (let i = 0; i < RIM_POINTS; i++) {
      out.push(add(middle, spoke));
      spoke = scaled(add(spoke, cross(out.normal, spoke)), EIGHTH);
    }
  }
}

/** How far a convex piece's core reaches from its centre, along a unit direction of the world. @inline */
export function reachAlong(piece: Piece, direction: Vec3): f32 {
  if (piece.kind === PieceKind.Ball) return 0;
  if (piece.kind === PieceKind.Capsule) return abs(dot(yAxisOf(piece.rotation), direction)) * yOf(piece.halfSize);
  const local = unrotated(piece.rotation, direction);
  if (piece.kind === PieceKind.Hull) return hullOf(piece).reachAlong(local);
  if (piece.kind !== PieceKind.Cylinder) return dot(f32x4.abs(local), piece.halfSize);
  return (
    abs(yOf(local)) * yOf(piece.halfSize) +
    sqrt(xOf(local) * xOf(local) + zOf(local) * zOf(local)) * xOf(piece.halfSize)
  );
}

/** The rate at which a spin turns a piece's outline: a round one does not change as it turns about its axis. @inline */
export function outlineTurnRate(piece: Piece, spin: Vec3): f32 {
  if (piece.kind > PieceKind.Cylinder) return lengthOf(spin);
  return piece.kind === PieceKind.Ball ? 0 : lengthOf(cross(spin, yAxisOf(piece.rotation)));
}
