// From an axis to a manifold's points: the faces of the two cores that look at each other along it are clipped, the one
// that is more nearly square to it against the other.
import {
  Matrix3,
  NO_POINT,
  PieceKind,
  Vec3,
  add,
  addMul,
  allW,
  allX,
  allY,
  axesAbove,
  column0,
  column1,
  cross,
  dot,
  firstLane,
  fixedRecord,
  floatIn,
  greater,
  largestLane,
  lesser,
  lower,
  mul,
  neg,
  perpendicularTo,
  plusScaled,
  scaled,
  splat,
  sub,
  upper,
  wOf,
  xOf,
  xyz,
  yOf,
  zOf,
  zeros,
} from "../../../core/kernels";
import { Collision } from "./collide";
import { planar } from "./manifold";
import { facesAway, isOnExposedEdge } from "./mesh-edges";
import { Polygon } from "./polygon";
import { CUT_ROOM, EDGE_ON, EDGE_OVERLAP, FACING, GENTLE_BEND, PARALLEL, ROUNDING, SHALLOW } from "./tolerances";

/** A collision, with the scratch for finding its points. */
@unmanaged
export class Clipper extends Collision {
  /** Its rows are the tangent, the bitangent and the normal. */
  protected frame: Matrix3 = fixedRecord<Matrix3>();
  private mostSeparation: f32 = 0;
  private faceA: Polygon = new Polygon();
  private faceB: Polygon = new Polygon();
  private spare: Polygon = new Polygon();

  /** For an axis that has been found. It keeps the points that are within reach of touching, or as near as any. */
  findPoints(): void {
    if (this.a.isTriangle) {
      if (facesAway(this.a)) return;
      const range = EDGE_OVERLAP * this.tolerance;
      const isReal = this.isOverFace || (this.hasWitness && isOnExposedEdge(this.a, this.witness, this.normal, range));
      if (!isReal) return this.findPointsAlong(this.a.faceNormal);
    }
    if (this.b.kind === PieceKind.Ball) {
      this.tangent = perpendicularTo(this.normal);
      return this.setPoints(1, f32x4(0, 0, -this.b.rounding - this.gap, this.gap), zeros(), zeros(), zeros());
    }
    const normal = this.normal;
    const gap = this.gap;
    if (!this.chooseFaces()) return this.clipFaces();
    this.hasWitness = false;
    this.clipFaces();
    this.hasWitness = true;
    if (this.pointCount > 0 && this.separation <= this.gap + 2 * this.tolerance) return;
    // They do not touch on that face. The witness needs its own normal, or a rolling body would seem to close on it.
    this.setAxis(normal, gap);
    this.a.faceTowards(normal);
    this.b.faceTowards(neg(normal));
    this.clipFaces();
  }

  /** The same along a face's normal, in place of one that is a ghost's. */
  findPointsAlong(normal: Vec3): void {
    this.normal = normal;
    this.hasWitness = false;
    this.a.faceTowards(normal);
    this.b.faceTowards(neg(normal));
    this.clipFaces();
  }

  /**
   * GJK's normal is only near that of a face which lies flat. The face's own is exact, and so is taken if it is as good.
   * Returns whether it was.
   */
  private chooseFaces(): bool {
    const normalA = this.a.faceTowards(this.normal);
    const normalB = neg(this.b.faceTowards(neg(this.normal)));
    if (!this.hasWitness || this.isOverFace || (this.a.isSegment && this.b.isSegment)) return false;
    if (this.adopts(normalA)) this.b.faceTowards(neg(normalA));
    else if (this.adopts(normalB)) this.a.faceTowards(normalB);
    else return false;
    return true;
  }

  private adopts(normal: Vec3): bool {
    if (dot(normal, this.normal) < FACING) return false;
    const gap = this.gapAlong(normal);
    if (gap < this.gap - this.tolerance) return false;
    this.setAxis(normal, gap);
    return true;
  }

  private clipFaces(): void {
    const faceA = this.faceA;
    const faceB = this.faceB;
    const candidates = this.candidates;
    this.tangent = perpendicularTo(this.normal);
    this.frame.setRows(this.tangent, cross(this.normal, this.tangent), this.normal);
    this.b.traceFace(neg(this.normal), this.tolerance, this.frame, faceB);
    this.pointCount = 0;
    this.mostSeparation = greater(this.reach, this.gap + this.tolerance);
    candidates.clear();
    if (this.a.isTriangle && i32x4.all_true(f32x4.eq(this.normal, this.a.faceNormal))) return this.clipOverTriangle();

    this.a.traceFace(this.normal, this.tolerance, this.frame, faceA);
    const isFlat = min(faceA.facing, faceB.facing) > FACING && this.rounding === 0 && !this.a.isTriangle;
    if (max(faceA.facing, faceB.facing) > EDGE_ON) {
      const isAgainstA = faceA.facing + ROUNDING >= faceB.facing;
      const overlap = isAgainstA ? this.clip(faceB, faceA) : this.clip(faceA, faceB);
      // Faces that meet only edge to edge, as diagonal neighbours in a grid do, have no normal to push along.
      // A cap's octagon may miss what its rim overlaps.
      const hasCap = this.a.kind === PieceKind.Cylinder || this.b.kind === PieceKind.Cylinder;
      if (isFlat && !hasCap && overlap.isThinnerThan(this.tolerance)) return;
      for (let i = 0; i < overlap.length; i++) {
        const point = overlap[i];
        const height = (isAgainstA ? faceA : faceB).heightAt(point);
        this.addCandidate(point, isAgainstA ? height : zOf(point), isAgainstA ? zOf(point) : height);
      }
    } else if (faceA.length === 2 && faceB.length === 2) {
      this.clipSegments(faceA[0], faceA[1], faceB[0], faceB[1]);
    }
    this.finish();
  }

  /** Returns one of its polygons, which holds the part of `subject` that is over `reference`. */
  @inline private clip(subject: Polygon, reference: Polygon): Polygon {
    let spare = this.spare;
    // Most edges have all of a small subject in front of them, which one test shows.
    const isSmall = subject.length <= 4;
    const last = subject.length - 1;
    const xs = column0(subject[0], subject[min(1, last)], subject[min(2, last)], subject[last]);
    const ys = column1(subject[0], subject[min(1, last)], subject[min(2, last)], subject[last]);
    for (let edge = 0; edge < reference.length && subject.length > 0; edge++) {
      const side = reference.sideAt(edge, CUT_ROOM * this.tolerance);
      const behind = i32x4.bitmask(f32x4.lt(addMul(mul(xs, allX(side)), ys, allY(side)), allW(side)));
      if (isSmall && behind === 0) continue;
      if (isSmall && behind === 15) spare.clear();
      else spare.setToCut(subject, side);
      const cut = spare;
      spare = subject;
      subject = cut;
    }
    return subject;
  }

  /**
   * B's face is cut only at convex edges. Where the surface goes on past one, the face's own corners bear all the load, and points
   * on the edge would only add rows.
   */
  private clipOverTriangle(): void {
    const triangle = this.a;
    const xs = triangle.sides.along(this.tangent);
    const ys = triangle.sides.along(cross(this.normal, this.tangent));
    const levels = add(triangle.sideLevels, this.roomsBeyondEdges);
    let face = this.faceB;
    let nearest = splat(f32.MAX_VALUE);
    let farthest = neg(nearest);
    for (let i = 0; i < face.length; i++) {
      const beyond = beyondEdges(face[i], xs, ys, levels);
      nearest = lower(nearest, beyond);
      farthest = upper(farthest, beyond);
    }
    const miss = firstLane(largestLane(xyz(nearest)));
    if (miss > 0) return this.noteMiss(miss);

    const crossed = axesAbove(farthest, zeros());
    const convex = axesAbove(triangle.bends, zeros());
    let spare = this.spare;
    for (let edges = crossed & convex; edges !== 0 && face.length > 0; edges &= edges - 1) {
      const edge = ctz(edges);
      spare.setToCut(face, neg(f32x4(floatIn(xs, edge), floatIn(ys, edge), 0, floatIn(levels, edge))));
      const cut = spare;
      spare = face;
      face = cut;
    }
    const height = dot(triangle.corner(0), this.normal);
    for (let i = 0; i < face.length; i++) {
      const isOver = (axesAbove(beyondEdges(face[i], xs, ys, levels), zeros()) & ~convex) === 0;
      if (isOver) this.addCandidate(face[i], height, zOf(face[i]));
    }
    this.finish();
  }

  /** A sharp edge may be hit from the side, and a ball meets even a gentle one. Beyond the margin, another face may be the lowest. */
  private noteMiss(miss: f32): void {
    this.finish();
    if (this.a.isGentle && this.b.kind !== PieceKind.Ball) this.miss = lesser(miss, this.closest.margin);
  }

  /**
   * How far a triangle's plane serves beyond each edge. In a hollow it runs on under the neighbour, so the mover can be given notice of
   * it. Over a gentle ridge, the lowest point of something round is beyond both faces, so each runs on to where they are equally far.
   */
  @inline private get roomsBeyondEdges(): v128 {
    const bends = this.a.bends;
    const radius =
      this.b.kind === PieceKind.Cylinder
        ? xOf(this.b.halfSize)
        : this.b.kind === PieceKind.Ball
          ? <f32>0
          : this.b.rounding;
    const mitres = v128.and(scaled(f32x4.sqrt(scaled(bends, 0.5)), radius), f32x4.le(bends, splat(GENTLE_BEND)));
    const hollow = splat(lesser(this.mostSeparation, this.b.thickness));
    const inner = v128.bitselect(hollow, splat(EDGE_OVERLAP * this.tolerance), f32x4.lt(bends, zeros()));
    return v128.bitselect(add(mitres, splat(CUT_ROOM * this.tolerance)), inner, f32x4.gt(bends, zeros()));
  }

  /** Two that lie along each other touch at both ends of their overlap. */
  private clipSegments(fromA: Vec3, toA: Vec3, fromB: Vec3, toB: Vec3): void {
    const edgeA = sub(toA, fromA);
    const edgeB = sub(toB, fromB);
    const line = planar(edgeA);
    const along = dot(line, edgeB);
    if (!(abs(zOf(cross(line, edgeB))) < PARALLEL * abs(along))) return;
    const first = dot(sub(fromB, fromA), line);
    const from = max<f32>(0, min(first, first + along));
    const to = min(dot(line, line), max(first, first + along));
    for (let end = 0; end < 2 && from < to; end++) {
      const position = end === 0 ? from : to;
      const point = plusScaled(fromA, edgeA, position / dot(line, line));
      this.addCandidate(point, zOf(point), zOf(fromB) + (zOf(edgeB) * (position - first)) / along);
    }
  }

  /**
   * Takes the heights of the two cores over a place. A point far deeper than the pieces overlap is of a face whose plane the
   * other piece passes behind, as one does that hangs over a ridge.
   */
  @inline private addCandidate(point: Vec3, heightA: f32, heightB: f32): void {
    const separation = heightB - heightA - this.rounding;
    const isReal = separation >= lesser<f32>(this.gap, 0) - SHALLOW * this.b.thickness;
    const candidate = f32x4(xOf(point), yOf(point), heightA + this.a.rounding, separation);
    this.candidates.pushIf(isReal && separation <= this.mostSeparation, candidate);
  }

  /** Clipping may have cut off the nearest point, or have been given faces that it is not on. */
  private finish(): void {
    const candidates = this.candidates;
    let least = NO_POINT;
    for (let i = 0; i < candidates.length; i++) least = lesser(least, wOf(candidates[i]));
    if (this.hasWitness && least > this.gap + 2 * this.tolerance) {
      const witness = this.frame.times(this.witness);
      candidates.push(f32x4(xOf(witness), yOf(witness), zOf(witness) + this.a.rounding, (least = this.gap)));
    }
    if (candidates.length > 0) this.choosePoints(least, this.tolerance);
  }
}

/** How far a point of a manifold is beyond each of three lines. @inline */
function beyondEdges(point: Vec3, xs: v128, ys: v128, levels: v128): v128 {
  return sub(addMul(mul(xs, allX(point)), ys, allY(point)), levels);
}
