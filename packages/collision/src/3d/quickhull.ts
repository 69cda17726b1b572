// Quickhull (Barber, Dobkin and Huhdanpaa), on Shewchuk's exact test of which side of a plane a point is on. The
// triangles are then always a convex surface, however nearly the points are coplanar or repeated.
import { cross, lengthOf, minus } from "@saddle/core/3d";
import { orient3d } from "robust-predicates";
import { pointAt } from "./points.js";

export interface Facet {
  /** Counter-clockwise from outside. */
  readonly corners: readonly [number, number, number];
  /** Across the edge that starts at each corner. */
  readonly neighbors: Facet[];
  readonly twiceArea: number;
}

interface GrowingFacet extends Facet {
  readonly neighbors: GrowingFacet[];
  /** Points above it that are yet to be added. */
  readonly outside: number[];
  /** The most urgent of those. */
  next: number;
  urgency: number;
  isBuried: boolean;
}

/** How soon a point should be added, given its height over the hull so far. At 0 it is left out. */
export type Urgency = (point: number, height: number) => number;

/** Six times the volume of a tetrahedron, positive if `point` is above the triangle. Its sign is exact. */
export function volumeOver(points: Float64Array, corners: Facet["corners"], point: number): number {
  const a = 3 * corners[0];
  const b = 3 * corners[1];
  const c = 3 * corners[2];
  const d = 3 * point;
  // prettier-ignore
  return -orient3d(
    points[a], points[a + 1], points[a + 2],
    points[b], points[b + 1], points[b + 2],
    points[c], points[c + 1], points[c + 2],
    points[d], points[d + 1], points[d + 2],
  );
}

export class Quickhull {
  private readonly points: Float64Array;
  private readonly urgencyOf: Urgency;
  private facets: GrowingFacet[];

  /** Starts from four of the candidates, which must not be coplanar. */
  constructor(points: Float64Array, candidates: readonly number[], simplex: readonly number[], urgencyOf: Urgency) {
    this.points = points;
    this.urgencyOf = urgencyOf;
    const [a, b, c, apex] = simplex;
    const facets = [this.createFacet(a, b, c), this.createFacet(a, c, b)];
    facets[0].neighbors.push(facets[1], facets[1], facets[1]);
    facets[1].neighbors.push(facets[0], facets[0], facets[0]);
    const [base, top] = volumeOver(points, [a, b, c], apex) > 0 ? facets.reverse() : facets;
    this.facets = [base];
    this.add(apex, top);
    for (const point of candidates) if (!simplex.includes(point)) this.assign(point, this.facets);
  }

  /** Adds points, the most urgent first, until there are none or the hull has `most` corners. */
  grow(most: number): Facet[] {
    // By Euler's formula, there are 2 V − 4 triangles.
    while (this.facets.length < 2 * most - 4) {
      const facet = this.facets.reduce((best, other) => (other.urgency > best.urgency ? other : best));
      if (facet.urgency === 0) break;
      this.add(facet.next, facet);
    }
    return this.facets;
  }

  private createFacet(a: number, b: number, c: number): GrowingFacet {
    const origin = pointAt(this.points, a);
    const twiceArea = lengthOf(cross(minus(pointAt(this.points, b), origin), minus(pointAt(this.points, c), origin)));
    return { corners: [a, b, c], neighbors: [], twiceArea, outside: [], next: a, urgency: 0, isBuried: false };
  }

  /** Replaces the facets that a point is above, of which `first` is one, by a cone from their horizon. */
  private add(apex: number, first: GrowingFacet): void {
    const buried = [first];
    const coneByStart = new Map<number, GrowingFacet>();
    first.isBuried = true;
    for (const { corners, neighbors } of buried) {
      neighbors.forEach((neighbor, i) => {
        if (neighbor.isBuried) return;
        if (volumeOver(this.points, neighbor.corners, apex) > 0) {
          neighbor.isBuried = true;
          buried.push(neighbor);
          return;
        }
        const end = corners[(i + 1) % 3];
        const facet = this.createFacet(corners[i], end, apex);
        facet.neighbors[0] = neighbor;
        neighbor.neighbors[neighbor.corners.indexOf(end)] = facet;
        coneByStart.set(corners[i], facet);
      });
    }
    const cone = [...coneByStart.values()];
    for (const facet of cone) {
      facet.neighbors[1] = coneByStart.get(facet.corners[1]) as GrowingFacet;
      facet.neighbors[1].neighbors[2] = facet;
    }
    for (const { outside } of buried) for (const point of outside) if (point !== apex) this.assign(point, cone);
    this.facets = this.facets.filter((facet) => !facet.isBuried).concat(cone);
  }

  /** Gives a point to the facet that it is highest above, if there is any. */
  private assign(point: number, facets: readonly GrowingFacet[]): void {
    let owner: GrowingFacet | undefined;
    let greatest = 0;
    for (const facet of facets) {
      const height = volumeOver(this.points, facet.corners, point) / facet.twiceArea;
      if (height > greatest) [owner, greatest] = [facet, height];
    }
    if (!owner) return;
    owner.outside.push(point);
    const urgency = this.urgencyOf(point, greatest);
    if (urgency > owner.urgency) [owner.next, owner.urgency] = [point, urgency];
  }
}
