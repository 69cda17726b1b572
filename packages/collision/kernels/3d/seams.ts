// Ghost collisions between flush boxes and hulls. A body that slides over them sinks a little, and would catch on the edge
// of the next. That edge is not really exposed: a neighbour continues the surface. So where a neighbour hides the edge or
// the face that a manifold lies on, the best of the piece's exposed faces is used instead.
import {
  Contact,
  List,
  Piece,
  PieceFlag,
  PieceKind,
  Vec3,
  across,
  add,
  cross,
  dot,
  fixedRecord,
  lengthOf,
  neg,
  pieces,
  plusScaled,
  rotated,
  scaled,
  sizeBound,
  splat,
  sub,
  wOf,
  xyz,
  zeros,
} from "../../../core/kernels";
import { Box } from "../broad/box";
import { Neighbourhood } from "../narrow/neighbourhood";
import { SEAM_DEPTH, SEAM_GAP } from "../tolerances";
import { Clipper } from "./clipping";
import { Convex } from "./convex";
import { faceCountOf, heightOver, heightOverPlane, isPolytope, planeOf } from "./hull";
import { Manifold } from "./manifold";
import { listTrianglesIn } from "./mesh";
import { placeIn, rotationIn } from "./pose";
import { FACING, SEAM_SLOPE, SHARP_BEND } from "./tolerances";

/** A contact, seen as a mover on ground that may have seams. Its geometry is in the ground's own frame. */
@unmanaged
export class Seam extends Neighbourhood {
  private neighbour: Convex = fixedRecord<Convex>();
  private box: Box = fixedRecord<Box>();
  private triangles: List<i32> = new List<i32>();

  /** Mends the collision of a contact whose pieces are posed as `a` and `b`. Returns whether it did. */
  smooth(collision: Clipper, contact: Contact, a: Piece, b: Piece): bool {
    this.contact = contact;
    this.groundIsA = true;
    if (a.isMesh) return this.smoothTriangle(collision);
    if (a.is(PieceFlag.Seamed) && isPolytope(a) && b.isDynamic && this.smoothEdge(collision, a)) return true;
    this.groundIsA = false;
    return b.is(PieceFlag.Seamed) && isPolytope(b) && a.isDynamic && this.smoothEdge(collision, b);
  }

  /**
   * Bends do not show a wall that is buried between two blocks of one mesh, or an open edge that another mesh continues.
   * In both cases a triangle lies over the way out from the contact, and the mover is on top of that one.
   */
  private smoothTriangle(collision: Clipper): bool {
    const contact = this.contact;
    const triangle = collision.a;
    const isOnFace = lengthOf(cross(triangle.faceNormal, collision.normal)) < SEAM_SLOPE;
    if (!v128.any_true(f32x4.gt(triangle.bends, splat(SHARP_BEND)))) return false;
    if (isOnFace && contact.isLoaded && dot(contact.cachedNormal, collision.normal) > FACING) return false;

    this.listObstaclesAt(sub(collision.witness, triangle.center), SEAM_DEPTH * contact.size);
    for (let i = 0; i < this.candidates.length; i++) {
      const slot = this.candidates[i];
      const isGround = slot === this.ground || (this.isPartOfGround(slot) && this.stopsMover(slot));
      if (pieces[slot].isMesh && isGround && this.smoothBy(pieces[slot], collision, isOnFace)) return true;
    }
    return false;
  }

  private smoothBy(mesh: Piece, collision: Clipper, isOnFace: bool): bool {
    const ground = pieces[this.ground];
    const triangle = collision.a;
    const cover = this.neighbour;
    listTrianglesIn(mesh, this.box, 0, this.triangles);
    for (let i = 0; i < this.triangles.length; i++) {
      cover.viewPart(mesh, this.triangles[i], rotationIn(ground, mesh), add(triangle.center, placeIn(ground, mesh)));
      if (!this.coversWayOut(cover, collision)) continue;
      const up = cover.faceNormal;
      const rise = dot(sub(triangle.support(up), cover.corner(0)), up);
      if (rise <= SEAM_GAP * this.contact.margin && dot(triangle.faceNormal, up) < 1 - SHARP_BEND)
        collision.pointCount = 0;
      else if (isOnFace) continue;
      else collision.findPointsAlong(triangle.faceNormal);
      return true;
    }
    return false;
  }

  /** Whether the contact's normal leads under a triangle that the mover is on top of. */
  private coversWayOut(cover: Convex, collision: Clipper): bool {
    const range = SEAM_DEPTH * this.contact.size;
    const gap = SEAM_GAP * this.contact.margin;
    const up = cover.faceNormal;
    const level = dot(cover.corner(0), up);
    const height = dot(collision.witness, up) - level;
    const outward = across(collision.normal, up);
    if (height > gap || height < -range || lengthOf(outward) < SEAM_SLOPE) return false;
    const probe = plusScaled(collision.witness, outward, (2 * gap) / lengthOf(outward));
    return (
      cover.isUnder(probe, collision.tolerance) &&
      dot(collision.b.support(neg(up)), up) - collision.b.rounding > level - range
    );
  }

  private smoothEdge(collision: Clipper, posed: Piece): bool {
    const contact = this.contact;
    const core = this.groundIsA ? collision.a : collision.b;
    const outward = scaled(collision.normal, this.side);
    const isOnFace = lengthOf(cross(core.faceTowards(outward), outward)) < SEAM_SLOPE;
    if (isOnFace && contact.isLoaded && dot(contact.cachedNormal, collision.normal) > FACING) return false;

    const range = SEAM_DEPTH * contact.size;
    const normal = core.inverse.times(outward);
    const point = core.inverse.times(sub(this.placeOf(collision, isOnFace), core.center));
    if (isOnFace && countFacesNear(posed, point, range) < 2) return false;
    if (!this.listNearMover()) this.listObstaclesAt(point, range);
    if (!(isOnFace ? this.isCovered(point, normal) : this.isEdgeHidden(point, normal))) return false;

    // Over a ridge the mover may hang on behind a face's plane. It then rests on the ridge, and the face is a ghost.
    let best = zeros();
    let widest = min<f32>(collision.gap, 0) - range;
    for (let face = 0; face < faceCountOf(posed); face++) {
      const plane = planeOf(posed, face);
      if (heightOverPlane(plane, point) < -range) continue;
      const axis = scaled(core.axes.times(plane), this.side);
      const gap = collision.gapAlong(axis);
      if (gap <= widest || this.isCovered(insetOn(plane, point, range), xyz(plane))) continue;
      widest = gap;
      best = axis;
    }
    if (v128.any_true(best)) collision.findPointsAlong(best);
    else collision.pointCount = 0;
    return true;
  }

  /** On the ground: the middle of a manifold that lies on a face, and else its nearest point. */
  private placeOf(manifold: Manifold, isOnFace: bool): Vec3 {
    if (!isOnFace) return manifold.placeOf(manifold.nearestPoint, this.groundIsA);
    let sum = zeros();
    for (let point = 0; point < manifold.pointCount; point++) sum = add(sum, manifold.placeOf(point, this.groundIsA));
    return scaled(sum, 1 / <f32>manifold.pointCount);
  }

  private listObstaclesAt(point: Vec3, range: f32): void {
    const ground = pieces[this.ground];
    this.box.setAround(add(ground.center.lanes, rotated(ground.rotation, point)), zeros(), 2 * range);
    this.listObstaclesIn(this.box);
  }

  /** Whether a neighbour lies on the ground at a point. */
  private isCovered(point: Vec3, normal: Vec3): bool {
    const probe = plusScaled(point, normal, 2 * SEAM_GAP * this.contact.margin);
    for (let i = 0; i < this.candidates.length; i++) if (this.touches(this.candidates[i], probe)) return true;
    return false;
  }

  /** Whether a neighbour touches a point, and rises above the plane through it. */
  private isEdgeHidden(point: Vec3, normal: Vec3): bool {
    const ground = pieces[this.ground];
    for (let i = 0; i < this.candidates.length; i++) {
      if (!this.touches(this.candidates[i], point)) continue;
      const piece = pieces[this.candidates[i]];
      this.neighbour.viewTurned(piece, rotationIn(ground, piece));
      const rise = sub(add(this.neighbour.support(normal), placeIn(ground, piece)), point);
      if (dot(rise, normal) > SEAM_SLOPE * sizeBound(rise)) return true;
    }
    return false;
  }

  private touches(slot: i32, point: Vec3): bool {
    const piece = pieces[slot];
    const ground = pieces[this.ground];
    if (!this.isPartOfGround(slot) || !isPolytope(piece)) return false;
    const local = add(placeIn(piece, ground), rotated(rotationIn(piece, ground), point));
    return heightOver(piece, local) <= SEAM_GAP * this.contact.margin && this.stopsMover(slot);
  }
}

function countFacesNear(piece: Piece, point: Vec3, range: f32): i32 {
  if (piece.kind === PieceKind.Box)
    return popcnt(i32x4.bitmask(f32x4.gt(add(f32x4.abs(point), splat(range)), piece.halfSize)) & 7);
  let count = 0;
  for (let face = 0; face < faceCountOf(piece); face++)
    count += i32(heightOverPlane(planeOf(piece, face), point) > -range);
  return count;
}

/** A point of a face that is up to `range` in from one at its rim, towards the piece's centre. */
function insetOn(plane: v128, point: Vec3, range: f32): Vec3 {
  const normal = xyz(plane);
  const aside = across(point, normal);
  return plusScaled(scaled(normal, wOf(plane)), aside, max<f32>(0.5, 1 - range / lengthOf(aside)));
}
