import {
  List,
  Vec3,
  cross,
  dot,
  plusScaled,
  scaled,
  sizeBound,
  sub,
  upper,
  vec3,
  withW,
  xOf,
  yOf,
  zOf,
  zeros,
} from "../../../core/kernels";
import { heightOverPlane } from "./hull";

/** A face, a segment or a point, in a manifold's axes: x and y are across its normal, and z is along it. */
@unmanaged
export class Polygon extends List<v128> {
  /** Out of the piece. Corners run counter-clockwise about it. */
  normal!: v128;

  /** How nearly it is square to the manifold's normal, as a cosine. 0 unless it has an area. */
  @inline get facing(): f32 {
    return this.length > 2 ? abs(zOf(this.normal)) : 0;
  }

  /** The z of its plane at a point's x and y. */
  @inline heightAt(point: Vec3): f32 {
    return zOf(point) - dot(sub(point, this[0]), this.normal) / zOf(this.normal);
  }

  /** The plane along z through the edge that starts at a corner, moved out by `room`. Its front is the polygon's side. */
  @inline sideAt(index: i32, room: f32): v128 {
    const from = this[index];
    const edge = sub(this[select(0, index + 1, index + 1 === this.length)], from);
    const inward = scaled(vec3(-yOf(edge), xOf(edge), 0), copysign<f32>(1, zOf(this.normal)));
    return withW(inward, dot(inward, from) - room * sizeBound(inward));
  }

  /** Sutherland and Hodgman's clipping: becomes the part of another that is in front of a plane. */
  @inline setToCut(whole: Polygon, plane: v128): void {
    const count = whole.length;
    let kept = 0;
    let from = whole[count - 1];
    let fromHeight = heightOverPlane(plane, from);
    this.resize(2 * count);
    for (let i = 0; i < count; i++) {
      const to = whole[i];
      const toHeight = heightOverPlane(plane, to);
      // A segment has one edge, and not two.
      if (fromHeight < 0 !== toHeight < 0 && (i > 0 || count > 2))
        this[kept++] = plusScaled(from, sub(to, from), fromHeight / (fromHeight - toHeight));
      this[kept] = to;
      kept += i32(toHeight >= 0);
      from = to;
      fromHeight = toHeight;
    }
    this.length = kept;
  }

  /** Whether it is less wide than a length, seen along z. */
  isThinnerThan(width: f32): bool {
    let twiceArea: f32 = 0;
    let extent = zeros();
    for (let i = 1; i < this.length; i++) {
      const spoke = sub(this[i], this[0]);
      twiceArea += zOf(cross(sub(this[i - 1], this[0]), spoke));
      extent = upper(extent, f32x4.abs(spoke));
    }
    return abs(twiceArea) <= 2 * width * max(xOf(extent), yOf(extent));
  }
}
