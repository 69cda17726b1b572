// From a cloud of points to a convex polyhedron. The exact hull of rounded coordinates has corners in the middle of
// what was meant as a face or an edge. So it is built a second time, from its sharpest corners first, without those
// that then stand out by no more than the tolerance.
import { type Point, SaddleError, angleOf, cross, dot, lengthOf, minus, normalized } from "@saddle/core/3d";
import { MIN_SIZE } from "../limits.js";
import { type Extent, pointAt } from "./points.js";
import { type Facet, Quickhull, volumeOver } from "./quickhull.js";

/** What the kernels take. A hull with more keeps those that stand out most. */
const MAX_HULL_CORNERS = 4096;

/** Of the half size. Coordinates that were printed to six digits are coplanar within this. */
const COPLANAR = 1e-5;

export interface Hull {
  vertices: Point[];
  /** Convex polygons, counter-clockwise from outside. */
  faces: number[][];
}

/** Throws, naming `path`, if the points have no volume. */
export function convexHull(points: Float64Array, { halfSize, error }: Extent, path: string): Hull {
  const tolerance = Math.max(COPLANAR * halfSize, error, MIN_SIZE);
  const all = Array.from({ length: points.length / 3 }, (_, i) => i);
  const start = simplexOf(points, all, tolerance, path);
  const exact = new Quickhull(points, all, start, (_, height) => height).grow(MAX_HULL_CORNERS);

  const sharpness = sharpnessOf(points, exact);
  const corners = [...sharpness].sort(([, a], [, b]) => b - a).map(([corner]) => corner);
  const ranks = new Map(corners.map((corner, i) => [corner, corners.length - i]));
  const urgencyOf = (corner: number, height: number): number => (height > tolerance ? (ranks.get(corner) ?? 0) : 0);
  const facets = new Quickhull(points, corners, simplexOf(points, corners, 0, path), urgencyOf).grow(MAX_HULL_CORNERS);

  const faces = mergeCoplanar(points, facets, tolerance);
  const kept = [...new Set(faces.flat())].sort((a, b) => a - b);
  const indices = new Map(kept.map((corner, i) => [corner, i]));
  return {
    vertices: kept.map((corner) => pointAt(points, corner)),
    faces: faces.map((face) => face.map((corner) => indices.get(corner) as number)),
  };
}

/** Four candidates that span a good part of the volume, each the earliest that will do. */
function simplexOf(points: Float64Array, candidates: readonly number[], tolerance: number, path: string): number[] {
  const standingOut = (fault: string, distanceOf: (point: number) => number): number => {
    const distances = candidates.map(distanceOf);
    const greatest = distances.reduce((a, b) => Math.max(a, b));
    if (greatest > tolerance) return candidates[distances.findIndex((distance) => distance >= greatest / 2)];
    throw new SaddleError("invalid-value", `the hull is flat: its points are all ${fault}`, path);
  };
  const [a] = candidates;
  const spokeTo = (point: number): Point => minus(pointAt(points, point), pointAt(points, a));
  const b = standingOut("in one place", (point) => lengthOf(spokeTo(point)));
  const along = normalized(spokeTo(b));
  const c = standingOut("on one line", (point) => lengthOf(cross(along, spokeTo(point))));
  const twiceArea = lengthOf(cross(spokeTo(b), spokeTo(c)));
  return [a, b, c, standingOut("in one plane", (point) => Math.abs(volumeOver(points, [a, b, c], point)) / twiceArea)];
}

/** For each corner, the angle by which its triangles fall short of a whole turn. It is 0 on a face or an edge. */
function sharpnessOf(points: Float64Array, facets: readonly Facet[]): Map<number, number> {
  const sharpness = new Map<number, number>();
  for (const { corners, twiceArea } of facets) {
    const at = corners.map((corner) => pointAt(points, corner));
    corners.forEach((corner, i) => {
      const angle = angleOf(dot(minus(at[(i + 1) % 3], at[i]), minus(at[(i + 2) % 3], at[i])), twiceArea);
      sharpness.set(corner, (sharpness.get(corner) ?? 2 * Math.PI) - angle);
    });
  }
  return sharpness;
}

/** Each face grows from the largest triangle that is left, whose plane is the best known. */
function mergeCoplanar(points: Float64Array, facets: readonly Facet[], tolerance: number): number[][] {
  const free = new Set([...facets].sort((a, b) => b.twiceArea - a.twiceArea));
  const faces: number[][] = [];
  for (const seed of free) faces.push(growFace(points, seed, free, tolerance));
  return faces;
}

/** Takes from `free` the triangles in the plane of `seed` that leave the face convex. */
function growFace(points: Float64Array, seed: Facet, free: Set<Facet>, tolerance: number): number[] {
  const face = [...seed.corners];
  const beyond = [...seed.neighbors];
  const turnAt = (a: number, b: number, c: number): Point =>
    cross(minus(pointAt(points, b), pointAt(points, a)), minus(pointAt(points, c), pointAt(points, b)));
  const normal = turnAt(...seed.corners);
  const fitsAfter = (i: number, apex: number): boolean => {
    if (Math.abs(volumeOver(points, seed.corners, apex)) > tolerance * seed.twiceArea) return false;
    const [before, from, to, after] = [-1, 0, 1, 2].map((step) => face.at((i + step) % face.length) as number);
    const turns = [turnAt(before, from, apex), turnAt(from, apex, to), turnAt(apex, to, after)];
    return turns.every((turn) => dot(turn, normal) > 0) && !face.includes(apex);
  };
  free.delete(seed);
  for (let i = 0; i < face.length;) {
    const { corners, neighbors } = beyond[i];
    const from = corners.indexOf(face[i]);
    const apex = (from + 1) % 3;
    if (free.has(beyond[i]) && fitsAfter(i, corners[apex])) {
      free.delete(beyond[i]);
      face.splice(i + 1, 0, corners[apex]);
      beyond.splice(i, 1, neighbors[from], neighbors[apex]);
    } else i++;
  }
  return face;
}
