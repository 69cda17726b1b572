import {
  EventPlace,
  NONE,
  Piece,
  PieceKind,
  Vec3,
  Vector,
  add,
  cross,
  directionOf,
  dot,
  fixedRecord,
  floatIn,
  laneOfLargest,
  leastLane,
  mul,
  neg,
  plusScaled,
  sizeBound,
  splat,
  sub,
  unitAxis,
  unrotated,
  vec3,
  withSignsOf,
  xOf,
  xyz,
  yOf,
  zeros,
} from "../../../core/kernels";
import { Convex } from "../3d/convex";
import { Gjk } from "../3d/gjk";
import { faceCountOf, heightOverPlane, planeOf } from "../3d/hull";
import { Mesh, meshOf } from "../3d/mesh";
import { ROUNDING } from "../3d/tolerances";
import { Ray, slabFactorsOf } from "../broad/ray";

/** Of a triangle's area. Its edges are widened by this much, so that no ray slips between two. */
const EDGE_SLOP: f32 = 1e-5;

/** A rounded box or hull is approached in at most this many Newton steps, each on the distance to its core. */
const MAX_APPROACHES: i32 = 24;

/** The lowest bits of a distance, which say whose it is while distances are ranked. */
const LANE_BITS: i32 = 3;

/** Where a whole line, behind the ray's origin too, enters and leaves a piece. Normals are in the piece's frame. */
@unmanaged
export class Span {
  enterNormal!: v128;
  exitNormal!: v128;
  /** The line in the piece's frame, from a point near the piece, which keeps f32 precise however far off the ray starts. */
  private origin!: v128;
  private direction!: v128;
  enter: f64 = 0;
  exit: f64 = 0;
  /** How far along the ray that point is. */
  private lead: f64 = 0;
  private offset: Vector = new Vector();
  private core: Convex = fixedRecord<Convex>();
  private probe: Convex = fixedRecord<Convex>();
  private closest: Gjk = new Gjk();

  /** Returns whether the line meets the piece. Of a mesh, it finds only the first front face that the ray itself meets. */
  measure(ray: Ray, piece: Piece): bool {
    const offset = this.offset;
    offset.setSum(ray.origin, piece.center, -1);
    const toMiddle = -offset.dot(ray.direction);
    const lead = (this.lead = piece.isMesh ? max(0, toMiddle - piece.radius) : toMiddle);
    offset.add(ray.direction, lead);
    this.origin = unrotated(piece.rotation, offset.lanes);
    this.direction = unrotated(piece.rotation, ray.direction.lanes);
    if (piece.isMesh) {
      this.enter = min<f64>(ray.length - lead, f32.MAX_VALUE);
      this.exit = -Infinity;
      this.crossNode(meshOf(piece), meshOf(piece).root, slabFactorsOf(this.direction), ROUNDING * piece.radius);
    } else if (offset.length > (piece.radius + piece.rounding) * (1 + ROUNDING)) {
      return false;
    } else {
      this.crossConvex(piece);
    }
    this.enter += lead;
    this.exit += lead;
    return this.enter <= this.exit;
  }

  /** Where the line enters the piece that it was measured on. */
  placeEntry(place: EventPlace, piece: Piece): void {
    place.placeIn(piece, this.pointAt(this.enter - this.lead), this.enterNormal);
  }

  private pointAt(distance: f64): Vec3 {
    return plusScaled(this.origin, this.direction, <f32>distance);
  }

  private crossConvex(piece: Piece): void {
    const halfLength = yOf(piece.halfSize);
    this.enter = -Infinity;
    this.exit = Infinity;
    if (piece.kind >= PieceKind.Box) {
      if (piece.kind === PieceKind.Box) this.keepInBox(xyz(add(piece.halfSize, splat(piece.rounding))));
      else this.keepInHull(piece);
      if (piece.rounding > 0 && this.enter <= this.exit) this.crossRounding(piece);
      return;
    }
    this.keepWithin(piece.rounding + xOf(piece.halfSize), vec3(1, 0, 1), zeros());
    if (piece.kind === PieceKind.Cylinder) {
      this.keepBehind(f32x4(0, 1, 0, halfLength), 0);
      this.keepBehind(f32x4(0, -1, 0, halfLength), 0);
    } else if (this.enter <= this.exit) {
      // Where it is in the endless tube beyond an end of the core, it has that end's ball to cross instead.
      const enterHeight = this.heightAt(this.enter);
      const exitHeight = this.heightAt(this.exit);
      if (abs(enterHeight) >= halfLength) this.crossEnd(copysign(halfLength, enterHeight), piece.rounding, true);
      if (abs(exitHeight) >= halfLength) this.crossEnd(copysign(halfLength, exitHeight), piece.rounding, false);
    }
  }

  private heightAt(distance: f64): f32 {
    return yOf(this.origin) + yOf(this.direction) * <f32>distance;
  }

  /** Takes only the entry, or only the exit, from a ball on the axis. */
  private crossEnd(height: f32, radius: f32, isEntry: bool): void {
    const other = isEntry ? this.exit : this.enter;
    const otherNormal = isEntry ? this.exitNormal : this.enterNormal;
    this.keepWithin(radius, vec3(1, 1, 1), vec3(0, height, 0));
    if (this.enter > this.exit) return;
    if (isEntry) this.setExit(other, otherNormal);
    else this.setEnter(other, otherNormal);
  }

  /** Becomes the span within a radius of a centre, counting only the axes that a mask of ones names. */
  private keepWithin(radius: f32, axes: Vec3, center: Vec3): void {
    const origin = mul(sub(this.origin, center), axes);
    const direction = mul(this.direction, axes);
    const squared = dot(direction, direction);
    const middle: f32 = squared > 0 ? -dot(origin, direction) / squared : 0;
    const aside = plusScaled(origin, direction, middle);
    const room = radius * radius - dot(aside, aside);
    if (room < 0) return this.miss();
    const half = squared > 0 ? sqrt(room / squared) : f32.MAX_VALUE;
    this.setEnter(middle - half, directionOf(plusScaled(aside, direction, -half), axes));
    this.setExit(middle + half, directionOf(plusScaled(aside, direction, half), axes));
  }

  /** The slab test, on three axes at once. */
  private keepInBox(half: Vec3): void {
    const factors = slabFactorsOf(this.direction);
    const toFar = withSignsOf(half, this.direction);
    const entries = mul(sub(neg(toFar), this.origin), factors);
    const exits = mul(sub(toFar, this.origin), factors);
    // A line that runs along a pair of faces is between them throughout, or never.
    const isAlong = f32x4.eq(this.direction, zeros());
    if (v128.any_true(v128.and(isAlong, f32x4.gt(f32x4.abs(this.origin), half)))) return this.miss();
    const first = laneOfLargest(v128.bitselect(splat(-Infinity), entries, isAlong));
    const last = laneOfLargest(v128.bitselect(splat(-Infinity), neg(exits), isAlong));
    this.setEnter(floatIn(entries, first), xyz(mul(unitAxis(first), withSignsOf(splat(1), neg(this.direction)))));
    this.setExit(floatIn(exits, last), xyz(mul(unitAxis(last), withSignsOf(splat(1), this.direction))));
  }

  private keepInHull(piece: Piece): void {
    for (let face = 0; face < faceCountOf(piece) && this.enter <= this.exit; face++)
      this.keepBehind(planeOf(piece, face), piece.rounding);
  }

  private keepBehind(plane: v128, rounding: f32): void {
    const rate = dot(plane, this.direction);
    const height = heightOverPlane(plane, this.origin) - rounding;
    if (rate === 0 && height > 0) this.miss();
    if (rate < 0 && -height / rate > this.enter) this.setEnter(-height / rate, xyz(plane));
    if (rate > 0 && -height / rate < this.exit) this.setExit(-height / rate, xyz(plane));
  }

  /** From the span of the faces' planes, which holds the true one. */
  private crossRounding(piece: Piece): void {
    this.core.view(piece, NONE, zeros());
    this.enter = this.approach(this.enter, 1, piece);
    this.enterNormal = this.closest.normal;
    this.exit = this.approach(this.exit, -1, piece);
    this.exitNormal = this.closest.normal;
  }

  /** Moves along the line, one way or the other, until it touches. If it never does, it ends up infinitely far that way. */
  private approach(distance: f64, way: f32, piece: Piece): f64 {
    const closest = this.closest;
    const tolerance = ROUNDING * (piece.radius + piece.rounding);
    for (let i = 0; i < MAX_APPROACHES; i++) {
      this.probe.center = this.pointAt(distance);
      closest.find(this.core, this.probe, directionOf(this.probe.center, this.direction), tolerance);
      const gap = closest.distance - piece.rounding;
      const closing = -way * dot(closest.normal, this.direction);
      if (gap <= tolerance) break;
      if (closing <= 0) return way * Infinity;
      distance += (way * gap) / closing;
    }
    return distance;
  }

  /** Nearer children go first, so that a hit spares the others. `room` covers the rounding of the mesh's coordinates. */
  private crossNode(mesh: Mesh, index: i32, factors: Vec3, room: f32): void {
    const node = mesh.node(index);
    const grown = vec3(room, room, room);
    let ranks = ranked(node.entriesOf(sub(this.origin, grown), add(this.origin, grown), factors));
    while (true) {
      const least = leastRank(ranks);
      const rank = i32x4.extract_lane(least, 0);
      if (reinterpret<f32>(rank & ~LANE_BITS) > this.enter) return;
      const lane = rank & LANE_BITS;
      ranks = v128.bitselect(splat(Infinity), ranks, i32x4.eq(ranks, least));
      if (mesh.isLeaf(index)) this.crossTriangle(mesh, node.firstChild + lane, room);
      else this.crossNode(mesh, node.firstChild + lane, factors, room);
    }
  }

  private crossTriangle(mesh: Mesh, part: i32, room: f32): void {
    const triangle = mesh.triangle(part);
    const normal = mesh.normalOf(part);
    const rate = dot(normal, this.direction);
    const first = mesh.vertex(triangle.first);
    const distance = dot(normal, sub(first, this.origin)) / rate;
    if (!(rate < 0 && distance >= -room && distance <= this.enter)) return;
    const point = this.pointAt(distance);
    const a = sub(first, point);
    const b = sub(mesh.vertex(triangle.second), point);
    const c = sub(mesh.vertex(triangle.third), point);
    const areas = vec3(dot(cross(a, b), normal), dot(cross(b, c), normal), dot(cross(c, a), normal));
    const slop =
      EDGE_SLOP * dot(normal, normal) + room * sizeBound(normal) * (sizeBound(sub(b, a)) + sizeBound(sub(c, a)));
    if (leastLane(areas) < -slop) return;
    this.setEnter(max<f32>(distance, 0), directionOf(normal, normal));
    this.setExit(this.enter, neg(this.enterNormal));
  }

  private setEnter(distance: f64, normal: Vec3): void {
    this.enter = distance;
    this.enterNormal = normal;
  }

  private setExit(distance: f64, normal: Vec3): void {
    this.exit = distance;
    this.exitNormal = normal;
  }

  private miss(): void {
    this.enter = Infinity;
    this.exit = -Infinity;
  }
}

/** Distances that are not negative are in the order of their bits. With its lane in each, one search finds the least and its lane. @inline */
function ranked(distances: v128): v128 {
  return v128.or(v128.and(distances, i32x4.splat(i32.MAX_VALUE - LANE_BITS)), i32x4(0, 1, 2, 3));
}

/** In every lane. @inline */
function leastRank(ranks: v128): v128 {
  const pairs = i32x4.min_s(ranks, v128.shuffle<i32>(ranks, ranks, 2, 3, 0, 1));
  return i32x4.min_s(pairs, v128.shuffle<i32>(pairs, pairs, 1, 0, 3, 2));
}
