import {
  Piece,
  PieceKind,
  Rotation,
  Vec3,
  add,
  addMul,
  allX,
  allY,
  column0,
  column1,
  column2,
  column3,
  combination,
  cross,
  cycled,
  fixedRecord,
  inverseOf,
  lanesAt,
  lower,
  mul,
  plusScaled,
  rotated,
  scaled,
  setLanesAt,
  splat,
  sub,
  upper,
  vec3,
  yAxisOf,
  zeros,
} from "../../../core/kernels";
import { hullOf, quadsFor } from "../3d/hull";

/** Of a coordinate. Covers the rounding of an f64 position to f32, and of the sums that follow it. */
export const BOX_ROUNDING: f32 = 4.8e-7;

/** An axis-aligned box. It is too large to be a value, so whoever works one out has a record to put it in. @shared */
@unmanaged
export class Box {
  minX: f32 = 0;
  minY: f32 = 0;
  minZ: f32 = 0;
  private lowPadding: f32 = 0;
  maxX: f32 = 0;
  maxY: f32 = 0;
  maxZ: f32 = 0;
  private highPadding: f32 = 0;

  @inline get low(): Vec3 {
    return lanesAt(this, offsetof<Box>("minX"));
  }

  @inline get high(): Vec3 {
    return lanesAt(this, offsetof<Box>("maxX"));
  }

  @inline set(low: Vec3, high: Vec3): void {
    setLanesAt(this, offsetof<Box>("minX"), low);
    setLanesAt(this, offsetof<Box>("maxX"), high);
  }

  /** About a centre that has been rounded. */
  @inline setAround(center: Vec3, halfSize: Vec3, room: f32): void {
    const extent = plusScaled(add(halfSize, vec3(room, room, room)), f32x4.abs(center), BOX_ROUNDING);
    this.set(sub(center, extent), add(center, extent));
  }

  /** Just holds a piece, with some room. */
  @inline setAroundPiece(piece: Piece, room: f32): void {
    if (piece.kind === PieceKind.Hull) this.setAroundHull(piece, room);
    else this.setAround(piece.center.lanes, extentOf(piece), piece.rounding + room);
  }

  /** Takes in all that it passes over as it moves. */
  @inline sweep(move: Vec3): void {
    this.set(add(this.low, lower(move, zeros())), add(this.high, upper(move, zeros())));
  }

  private setAroundHull(piece: Piece, room: f32): void {
    const hull = hullOf(piece);
    const inverse = inverseOf(piece.rotation);
    const x = rotated(inverse, vec3(1, 0, 0));
    const y = yAxisOf(inverse);
    const z = cross(x, y);
    let low = zeros();
    let high = zeros();
    for (let i = 0; i < quadsFor(hull.vertexCount); i++) {
      const quad = hull.vertexQuad(i);
      const xs = quad.along(x);
      const ys = quad.along(y);
      const zs = quad.along(z);
      const a = column0(xs, ys, zs, zeros());
      const b = column1(xs, ys, zs, zeros());
      const c = column2(xs, ys, zs, zeros());
      const d = column3(xs, ys, zs, zeros());
      low = lower(low, lower(lower(a, b), lower(c, d)));
      high = upper(high, upper(upper(a, b), upper(c, d)));
    }
    this.setAround(
      plusScaled(piece.center.lanes, add(low, high), 0.5),
      scaled(sub(high, low), 0.5),
      piece.rounding + room,
    );
  }
}

const EMPTY = fixedRecord<Box>();
EMPTY.set(splat(Infinity), splat(-Infinity));

/** Overlaps nothing, and adds nothing to a union. */
export function emptyBox(): Box {
  return EMPTY;
}

/** @inline */
export function isWithin(low: Vec3, high: Vec3, outerLow: Vec3, outerHigh: Vec3): bool {
  return i32x4.bitmask(v128.and(f32x4.le(outerLow, low), f32x4.le(high, outerHigh))) === 15;
}

/** @inline */
export function contains(outer: Box, inner: Box): bool {
  return isWithin(inner.low, inner.high, outer.low, outer.high);
}

/** @inline */
export function overlap(a: Box, b: Box): bool {
  return isWithin(b.high, b.low, a.low, a.high);
}

/** The half size of the box that holds a turned one. @inline */
export function turnedExtent(rotation: Rotation, halfSize: Vec3): Vec3 {
  const x = rotated(rotation, vec3(1, 0, 0));
  const y = yAxisOf(rotation);
  return combination(f32x4.abs(x), f32x4.abs(y), f32x4.abs(cross(x, y)), halfSize);
}

/** The same for the core of any piece but a hull. @inline */
function extentOf(piece: Piece): Vec3 {
  if (piece.kind === PieceKind.Ball) return zeros();
  if (piece.kind >= PieceKind.Box) return turnedExtent(piece.rotation, piece.halfSize);
  const axis = yAxisOf(piece.rotation);
  const squares = mul(axis, axis);
  const rim = f32x4.sqrt(add(cycled(squares), cycled(cycled(squares))));
  return addMul(mul(f32x4.abs(axis), allY(piece.halfSize)), rim, allX(piece.halfSize));
}
