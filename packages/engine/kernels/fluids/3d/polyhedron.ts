import {
  List,
  Vec3,
  add,
  angleOf,
  cross,
  dot,
  perpendicularTo,
  plusScaled,
  scaled,
  sub,
  wOf,
  withW,
  xyz,
  zeros,
} from "../../../../core/kernels";

/** A convex solid by its faces, whose corners run counter-clockwise from outside. */
@unmanaged
export class Polyhedron {
  corners: List<v128> = new List<v128>();
  /** Where each face's corners end, and those of the next begin. */
  ends: List<i32> = new List<i32>();

  clear(): void {
    this.corners.clear();
    this.ends.clear();
  }

  @inline startOf(face: i32): i32 {
    return face > 0 ? this.ends[face - 1] : 0;
  }

  /** Makes a face of the corners that have been added since the last, unless they are too few. */
  closeFace(): void {
    const start = this.startOf(this.ends.length);
    if (this.corners.length - start > 2) this.ends.push(this.corners.length);
    else this.corners.length = start;
  }

  /** A face's normal times its area. */
  areaOf(face: i32): Vec3 {
    const start = this.startOf(face);
    const origin = this.corners[start];
    let twice = zeros();
    for (let i = start + 2; i < this.ends[face]; i++)
      twice = add(twice, cross(sub(this.corners[i - 1], origin), sub(this.corners[i], origin)));
    return scaled(twice, 0.5);
  }

  get volume(): f32 {
    let sum: f32 = 0;
    for (let face = 0; face < this.ends.length; face++)
      sum += dot(this.areaOf(face), sub(this.corners[this.startOf(face)], this.corners[0]));
    return sum / 3;
  }

  /** Seen along a vector, and times its length. */
  areaAcross(direction: Vec3): f32 {
    let area: f32 = 0;
    for (let face = 0; face < this.ends.length; face++) area += max<f32>(dot(this.areaOf(face), direction), 0);
    return area;
  }

  /** Whether any of it is beyond a level, along a normal. */
  passes(normal: Vec3, level: f32): bool {
    for (let i = 0; i < this.corners.length; i++) if (dot(this.corners[i], normal) > level) return true;
    return false;
  }

  /** Becomes what is left of another without that part. `rim` is scratch. */
  setToCut(whole: Polyhedron, normal: Vec3, level: f32, rim: List<v128>): void {
    this.clear();
    rim.clear();
    for (let face = 0; face < whole.ends.length; face++) {
      let from = whole.corners[whole.ends[face] - 1];
      let fromHeight = dot(from, normal) - level;
      for (let i = whole.startOf(face); i < whole.ends[face]; i++) {
        const to = whole.corners[i];
        const toHeight = dot(to, normal) - level;
        if (fromHeight > 0 !== toHeight > 0) {
          const crossing = plusScaled(from, sub(to, from), fromHeight / (fromHeight - toHeight));
          this.corners.push(crossing);
          // The face beyond this edge crosses it the other way.
          if (toHeight > 0) rim.push(crossing);
        }
        if (toHeight <= 0) this.corners.push(to);
        from = to;
        fromHeight = toHeight;
      }
      this.closeFace();
    }
    this.addCap(rim, normal);
  }

  /** Sorts the corners of a convex face by their bearing from its middle, which the fourth lane holds meanwhile. */
  private addCap(rim: List<v128>, normal: Vec3): void {
    const east = perpendicularTo(normal);
    const north = cross(normal, east);
    let middle = zeros();
    for (let i = 0; i < rim.length; i++) middle = plusScaled(middle, rim[i], 1 / <f32>rim.length);
    for (let i = 0; i < rim.length; i++) {
      const spoke = sub(rim[i], middle);
      const corner = withW(rim[i], angleOf(dot(spoke, east), dot(spoke, north)));
      let place = i;
      for (; place > 0 && wOf(rim[place - 1]) > wOf(corner); place--) rim[place] = rim[place - 1];
      rim[place] = corner;
    }
    for (let i = 0; i < rim.length; i++) this.corners.push(xyz(rim[i]));
    this.closeFace();
  }
}
