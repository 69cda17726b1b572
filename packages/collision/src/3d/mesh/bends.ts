// An edge's bend says how the surface goes on beyond it, and so which normals a contact there can have. Where the edge
// is convex, it is 1 − cos of the angle by which the surface turns away. Of several neighbours, the one that leaves
// the least room in front of the triangle counts, and that is the one with the least bend.
import type { Point } from "@saddle/core/3d";
import { vec3 } from "gl-matrix";
import { firstEquals } from "./first-equals.js";
import { type Surface, nextEdge, read, triangleOf } from "./surface.js";

export const CONCAVE = -1;
export const FLAT = 0;
export const OPEN = 2;

/** One edge of a surface at a time. */
export class EdgeView {
  readonly from: Point = [0, 0, 0];
  /** From its start to its end. */
  readonly span: Point = [0, 0, 0];
  /** A unit vector along it. */
  readonly along: Point = [0, 0, 0];
  /** Of its triangle. */
  readonly normal: Point = [0, 0, 0];
  /** In its triangle's plane, and away from the triangle. */
  readonly outward: Point = [0, 0, 0];
  length: number = 0;
  triangle: number = 0;
  private readonly surface: Surface;
  private readonly otherNormal: Point = [0, 0, 0];

  constructor(surface: Surface) {
    this.surface = surface;
  }

  moveTo(edge: number): void {
    const { vertices, corners, normals } = this.surface;
    this.triangle = triangleOf(edge);
    vec3.subtract(
      this.span,
      read(this.span, vertices, corners[nextEdge(edge)]),
      read(this.from, vertices, corners[edge]),
    );
    this.length = vec3.length(this.span);
    vec3.scale(this.along, this.span, 1 / this.length);
    vec3.cross(this.outward, this.along, read(this.normal, normals, this.triangle));
  }

  /** Its bend, if the surface goes on with this triangle. */
  bendTo(other: number): number {
    const { normals, widths, error } = this.surface;
    read(this.otherNormal, normals, other);
    const cos = vec3.dot(this.otherNormal, this.normal);
    const sin = vec3.dot(this.otherNormal, this.outward);
    if (Math.abs(sin) <= error / widths[this.triangle] + error / widths[other]) return cos > 0 ? FLAT : OPEN;
    return sin < 0 ? CONCAVE : 1 - cos;
  }
}

/** For each edge, by the triangles that run along it the other way between the same two vertices. */
export function bendsByPartners(surface: Surface): Float32Array {
  const { corners } = surface;
  const rings = ringsOf(corners);
  const bends = new Float32Array(corners.length).fill(OPEN);
  const view = new EdgeView(surface);
  for (let edge = 0; edge < corners.length; edge++) {
    view.moveTo(edge);
    for (let other = rings[edge]; other !== edge; other = rings[other]) {
      if (corners[other] !== corners[edge]) bends[edge] = Math.min(bends[edge], view.bendTo(triangleOf(other)));
    }
  }
  return bends;
}

/** For each edge, the next in a ring of those that join the same two vertices. */
function ringsOf(corners: Int32Array): Int32Array {
  const ends = new Int32Array(3 * corners.length);
  for (let edge = 0; edge < corners.length; edge++) {
    ends[3 * edge] = Math.min(corners[edge], corners[nextEdge(edge)]);
    ends[3 * edge + 1] = Math.max(corners[edge], corners[nextEdge(edge)]);
  }
  const rings = firstEquals(ends);
  for (let edge = 0; edge < rings.length; edge++) {
    const first = rings[edge];
    rings[edge] = rings[first];
    rings[first] = edge;
  }
  return rings;
}
