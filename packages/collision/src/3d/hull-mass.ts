// A rounded hull is its core, a slab on each face, a wedge of a rod on each edge, and a sector of a ball on each corner
// (Steiner's decomposition). The moments of all four have closed forms.
import {
  ORIGIN,
  type Point,
  type Vector,
  angleOf,
  cross,
  dot,
  lengthOf,
  minus,
  normalized,
  plus,
  scaled,
} from "@saddle/core/3d";
import type { Hull } from "./hull.js";
import type { MassProperties } from "./mass.js";
import { type Tensor, accumulate, diagonal, inertiaOf, outer } from "./tensor.js";

/** ∫ dV, ∫ r dV and ∫ r rᵀ dV. */
class Moments {
  volume: number = 0;
  first: Point = [0, 0, 0];
  second: Tensor = diagonal(0);

  /** Adds a part whose moments are taken about `origin`. */
  add(origin: Vector, volume: number, first: Vector, second: Tensor): void {
    this.volume += volume;
    this.first = plus(plus(this.first, first), origin, volume);
    accumulate(this.second, second);
    accumulate(this.second, outer(origin, plus(scaled(first, 2), origin, volume)));
  }
}

function angleBetween(a: Vector, b: Vector): number {
  return angleOf(dot(a, b), lengthOf(cross(a, b)));
}

/** At unit density. The hull should be near the origin, or digits are lost. */
export function hullMass(hull: Hull, radius: number): MassProperties {
  const moments = new Moments();
  for (const face of hull.faces) {
    const [a, ...others] = face.map((corner) => hull.vertices[corner]);
    for (let i = 1; i < others.length; i++) addTriangle(moments, a, others[i - 1], others[i], radius);
  }
  if (radius > 0) addEdgesAndCorners(moments, hull, radius);
  const { volume, first, second } = moments;
  const center = scaled(first, 1 / volume);
  return { mass: volume, center, inertia: inertiaOf(accumulate(second, outer(center), -volume)) };
}

/** The tetrahedron between a triangle and the origin, and the slab on the triangle. */
function addTriangle(moments: Moments, a: Vector, b: Vector, c: Vector, radius: number): void {
  const sum = plus(plus(a, b), c);
  const squares = [a, b, c].reduce((total: Tensor, corner) => accumulate(total, outer(corner)), outer(sum));
  const twiceArea = cross(minus(b, a), minus(c, a));
  const cone = dot(a, twiceArea) / 6;
  moments.add(ORIGIN, cone, scaled(sum, cone / 4), accumulate(diagonal(0), squares, cone / 20));
  if (radius === 0) return;

  const slab = (radius * lengthOf(twiceArea)) / 2;
  const rise = scaled(normalized(twiceArea), radius);
  const spread = accumulate(accumulate(diagonal(0), squares, slab / 12), outer(rise), slab / 12);
  moments.add(scaled(rise, 0.5), slab, scaled(sum, slab / 3), spread);
}

function addEdgesAndCorners(moments: Moments, { vertices, faces }: Hull, radius: number): void {
  const edgeKey = (from: number, to: number): number => from * vertices.length + to;
  const normals = faces.map((face) => normalOf(face.map((corner) => vertices[corner])));
  const normalByEdge = new Map<number, Point>();
  faces.forEach((face, f) =>
    face.forEach((from, i) => normalByEdge.set(edgeKey(from, face[(i + 1) % face.length]), normals[f])),
  );
  // A corner's sector fills the solid angle by which its faces fall short of a whole turn.
  const solidAngles = vertices.map(() => 2 * Math.PI);
  faces.forEach((face, f) =>
    face.forEach((from, i) => {
      const [to, next] = [face[(i + 1) % face.length], face[(i + 2) % face.length]];
      solidAngles[to] -= angleBetween(minus(vertices[from], vertices[to]), minus(vertices[next], vertices[to]));
      const angle = angleBetween(normals[f], normalByEdge.get(edgeKey(to, from)) as Point) / 2;
      addHalfEdge(moments, vertices[from], vertices[to], normals[f], angle, radius);
    }),
  );
  vertices.forEach((vertex, i) => {
    const volume = (solidAngles[i] * radius * radius * radius) / 3;
    moments.add(vertex, volume, ORIGIN, diagonal((volume * radius * radius) / 5));
  });
}

function normalOf([first, ...others]: readonly Vector[]): Point {
  const spokes = others.map((corner) => minus(corner, first));
  return normalized(spokes.slice(1).reduce((sum: Point, spoke, i) => plus(sum, cross(spokes[i], spoke)), [0, 0, 0]));
}

/**
 * One face's share of an edge's wedge, which turns through twice `angle`. By the divergence theorem, a sector's moments
 * are sums over its flat sides, and those are the ends of the wedges.
 */
function addHalfEdge(moments: Moments, from: Vector, to: Vector, normal: Vector, angle: number, radius: number): void {
  const edge = minus(to, from);
  const along = normalized(edge);
  const length = dot(edge, along);
  // The moments of the wedge's cross-section, about the edge.
  const area = (angle * radius * radius) / 2;
  const first = scaled(cross(along, normal), (radius * radius * radius) / 3);
  const second = accumulate(diagonal(area), outer(along), -area);
  accumulate(second, outer(normal, first), 1.5 / radius);

  const wedge = accumulate(diagonal(0), second, (length * radius * radius) / 4);
  accumulate(wedge, outer(edge), (area * length) / 12);
  moments.add(plus(from, edge, 0.5), area * length, scaled(first, length), wedge);
  for (const [end, sign] of [[from, -1] as const, [to, 1] as const]) {
    const side = scaled(along, sign * radius * radius);
    moments.add(end, 0, scaled(side, area / 4), accumulate(diagonal(0), outer(side, first), 1 / 5));
  }
}
