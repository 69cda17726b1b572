// The expanding polytope algorithm: pushes out the face nearest to the origin until it lies on the boundary of the
// Minkowski difference B − A. It need not enclose the origin at first.
import {
  List,
  Vec3,
  copyRecord,
  cross,
  directionOf,
  dot,
  neg,
  perpendicularTo,
  sizeBound,
  sub,
  wOf,
  withW,
  xyz,
  zeros,
} from "../../../core/kernels";
import { Convex } from "./convex";
import { heightOverPlane } from "./hull";
import { ROUNDING } from "./tolerances";

/** A curved core never runs out of vertices. By then the axis is near enough for GJK to finish. */
const MAX_EXPANSIONS: i32 = 48;

@unmanaged
class Facet {
  /** Its outward normal, and how far out it is. */
  plane!: v128;
  /** Counter-clockwise from outside. */
  a: i32 = 0;
  b: i32 = 0;
  c: i32 = 0;
  private padding: i32 = 0;
}

@unmanaged
export class Polytope {
  private vertices: List<v128> = new List<v128>();
  private facets: List<Facet> = new List<Facet>();
  /** The edges round the facets that a new vertex hides, each as two indices in one number. */
  private horizon: List<i32> = new List<i32>();

  /** The direction, from A to B, in which two cores overlap least. */
  findAxis(a: Convex, b: Convex, guess: Vec3, tolerance: f32): Vec3 {
    let axis = this.begin(a, b, guess, tolerance);
    let least = f32.MAX_VALUE;
    for (let i = 0; i < MAX_EXPANSIONS && this.facets.length > 0; i++) {
      const plane = this.nearestFacet.plane;
      const vertex = supportOfDifference(a, b, xyz(plane));
      const depth = dot(vertex, plane);
      if (depth < least) axis = neg(xyz(plane));
      least = min(least, depth);
      if (!(least - wOf(plane) > tolerance)) break;
      this.expandTo(vertex);
    }
    return axis;
  }

  /** Makes a tetrahedron. Where the difference is flat it makes none, and what it returns is the answer. */
  private begin(a: Convex, b: Convex, guess: Vec3, tolerance: f32): Vec3 {
    const vertices = this.vertices;
    vertices.clear();
    this.facets.clear();
    vertices.push(supportOfDifference(a, b, neg(guess)));
    if (!this.addFarthest(a, b, guess, tolerance)) return guess;
    const edge = directionOf(sub(vertices[1], vertices[0]), guess);
    if (!this.addFarthest(a, b, perpendicularTo(edge), tolerance)) return perpendicularTo(edge);
    const normal = directionOf(cross(edge, sub(vertices[2], vertices[0])), guess);
    if (!this.addFarthest(a, b, normal, tolerance)) return dot(normal, guess) < 0 ? neg(normal) : normal;
    const isAbove = dot(normal, sub(vertices[3], vertices[0])) > 0;
    const second = isAbove ? 2 : 1;
    const third = 3 - second;
    this.addFacet(0, second, third);
    this.addFacet(second, 0, 3);
    this.addFacet(third, second, 3);
    this.addFacet(0, third, 3);
    return guess;
  }

  /** Adds the vertex that is farthest from the first, either way along a direction. Returns whether that is any distance. */
  private addFarthest(a: Convex, b: Convex, direction: Vec3, tolerance: f32): bool {
    const ahead = supportOfDifference(a, b, direction);
    const behind = supportOfDifference(a, b, neg(direction));
    const level = dot(this.vertices[0], direction);
    const above = dot(ahead, direction) - level;
    const below = level - dot(behind, direction);
    this.vertices.push(above >= below ? ahead : behind);
    return max(above, below) > tolerance;
  }

  private get nearestFacet(): Facet {
    let nearest = this.facets[0];
    for (let i = 1; i < this.facets.length; i++)
      if (wOf(this.facets[i].plane) < wOf(nearest.plane)) nearest = this.facets[i];
    return nearest;
  }

  private expandTo(vertex: Vec3): void {
    const facets = this.facets;
    const horizon = this.horizon;
    const noise = ROUNDING * sizeBound(vertex);
    horizon.clear();
    for (let i = facets.length - 1; i >= 0; i--) {
      const facet = facets[i];
      if (heightOverPlane(facet.plane, vertex) <= noise) continue;
      this.toggleEdge(facet.a, facet.b);
      this.toggleEdge(facet.b, facet.c);
      this.toggleEdge(facet.c, facet.a);
      copyRecord(facet, facets.pop());
    }
    this.vertices.push(vertex);
    for (let i = 0; i < horizon.length; i++)
      this.addFacet(horizon[i] >> 16, horizon[i] & 0xffff, this.vertices.length - 1);
  }

  /** An edge between two hidden facets comes once each way, and cancels. */
  private toggleEdge(from: i32, to: i32): void {
    const horizon = this.horizon;
    let index = 0;
    while (index < horizon.length && horizon[index] !== ((to << 16) | from)) index++;
    if (index === horizon.length) return horizon.push((from << 16) | to);
    horizon[index] = horizon[horizon.length - 1];
    horizon.length--;
  }

  /** One without an area is never the nearest. */
  private addFacet(a: i32, b: i32, c: i32): void {
    const first = this.vertices[a];
    const normal = directionOf(cross(sub(this.vertices[b], first), sub(this.vertices[c], first)), zeros());
    const facet = this.facets.append();
    facet.plane = withW(normal, v128.any_true(normal) ? dot(normal, first) : f32.MAX_VALUE);
    facet.a = a;
    facet.b = b;
    facet.c = c;
  }
}

function supportOfDifference(a: Convex, b: Convex, direction: Vec3): Vec3 {
  return sub(b.support(direction), a.support(neg(direction)));
}
