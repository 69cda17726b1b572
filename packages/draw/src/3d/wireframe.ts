import { pointAt } from "@saddle/collision/3d";
import {
  lengthOf,
  minus,
  normalized,
  plus,
  scaled,
  type BoxGeometry,
  type Geometry,
  type HeightfieldGeometry,
  type HullGeometry,
  type MeshGeometry,
  type Point,
} from "@saddle/core/3d";
import { directionsOf } from "../pen.js";
import { edgesOf, polyhedronOf, trianglesOf } from "./polyhedra.js";
import { AXES, pointOf, ringAbout, sidesOf } from "./pose.js";

/** A multiple of four, so that the circles of a ball meet at corners. */
const CIRCLE_SIDES = 24;

const wireframes = new WeakMap<Geometry, Float64Array>();

/** The lines that draw a shape, in body coordinates: the x, y and z of each end. */
export function wireframeOf(shape: Geometry): Float64Array {
  let wireframe = wireframes.get(shape);
  if (!wireframe) {
    const ends: number[] = [];
    for (const path of pathsOf(shape)) for (let i = 1; i < path.length; i++) ends.push(...path[i - 1], ...path[i]);
    wireframes.set(shape, (wireframe = Float64Array.from(ends)));
  }
  return wireframe;
}

function pathsOf(shape: Geometry): Iterable<Point[]> {
  switch (shape.type) {
    case "box":
    case "hull":
      return polyhedronPaths(shape);
    case "sphere":
      return AXES.map((axis) => ringAbout(pointOf(shape.center), axis, shape.radius, CIRCLE_SIDES));
    case "capsule":
    case "cylinder":
      return rodPaths(pointOf(shape.a), pointOf(shape.b), shape.radius, shape.type === "capsule");
    case "mesh":
    case "heightfield":
      return trianglePaths(shape);
  }
}

function* polyhedronPaths(shape: BoxGeometry | HullGeometry): Iterable<Point[]> {
  const polyhedron = polyhedronOf(shape);
  const { radius = 0 } = shape;
  for (const { from, to, normals } of edgesOf(polyhedron)) {
    const ends = [polyhedron.vertices[from], polyhedron.vertices[to]];
    if (radius > 0) {
      yield ends.map((end) => plus(end, normals[0], radius));
      yield normals.map((normal) => plus(ends[0], normal, radius));
    } else if (from < to) yield ends;
  }
}

function* rodPaths(a: Point, b: Point, radius: number, isCapped: boolean): Iterable<Point[]> {
  const axis = lengthOf(minus(b, a)) > 0 ? normalized(minus(b, a)) : AXES[1];
  const [u, v] = sidesOf(axis);
  for (const side of [u, v, scaled(u, -1), scaled(v, -1)]) yield [plus(a, side, radius), plus(b, side, radius)];
  const halfCircle = directionsOf(CIRCLE_SIDES).slice(0, CIRCLE_SIDES / 2 + 1);
  for (const [end, outwards] of [
    [a, -radius],
    [b, radius],
  ] as const) {
    yield ringAbout(end, axis, radius, CIRCLE_SIDES);
    if (!isCapped) continue;
    for (const side of [u, v])
      yield halfCircle.map(({ x, y }) => plus(plus(end, side, radius * x), axis, outwards * y));
  }
}

/** An edge that two triangles share by its indices is drawn once. */
function* trianglePaths(shape: MeshGeometry | HeightfieldGeometry): Iterable<Point[]> {
  const { vertices, corners } = trianglesOf(shape);
  const drawn = new Set<number>();
  for (let edge = 0; edge < corners.length; edge++) {
    const [from, to] = [corners[edge], corners[edge % 3 === 2 ? edge - 2 : edge + 1]];
    const key = Math.min(from, to) * vertices.length + Math.max(from, to);
    if (drawn.has(key)) continue;
    drawn.add(key);
    yield [pointAt(vertices, from), pointAt(vertices, to)];
  }
}
