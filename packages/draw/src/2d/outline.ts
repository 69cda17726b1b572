import {
  SHAPE_TYPES,
  checkObject,
  unknownName,
  type Geometry,
  type Input,
  type Point,
  type Vector,
  type VectorLike,
} from "@saddle/core";
import { vec2 } from "gl-matrix";
import { pointOf } from "./pose.js";

/** A shape as straight lines, in body coordinates. */
export interface Outline {
  /** Counter-clockwise where the outline is solid. */
  points: Point[];
  /** The holes in a polygon, each clockwise. */
  holes: Point[][];
  /** Whether the last point joins the first. */
  closed: boolean;
  /** Whether it has an inside. Segments and chains have none. */
  solid: boolean;
}

/** Radians of a curve that one line stands for. It strays by half a pixel at a radius of 150 pixels. */
const ARC_STEP = Math.PI / 20;

/** The outline that a shape is drawn with, for drawing it some other way, such as on a 2D canvas or as SVG. */
export function traceShape(shape: Input<Geometry>): Outline {
  checkObject(shape, "shape");
  switch (shape.type) {
    case "box": {
      const [x, y] = [shape.width / 2, shape.height / 2];
      const center = pointOf(shape.center);
      const [cos, sin] = [Math.cos(shape.angle ?? 0), Math.sin(shape.angle ?? 0)];
      const corner = (u: number, v: number): Point => [center[0] + cos * u - sin * v, center[1] + sin * u + cos * v];
      return solid([corner(-x, -y), corner(x, -y), corner(x, y), corner(-x, y)]);
    }
    case "circle":
      return solid(arc(pointOf(shape.center), shape.radius, 0, 2 * Math.PI).slice(0, -1));
    case "capsule": {
      const [a, b] = copy([shape.a, shape.b]);
      const side = heading(a, b) + Math.PI / 2;
      return solid([...arc(a, shape.radius, side, Math.PI), ...arc(b, shape.radius, side + Math.PI, Math.PI)]);
    }
    case "polygon": {
      const { radius, holes: rings = [] } = shape;
      const [points, holes] = [wound(shape.vertices, 1), rings.map((ring) => wound(ring, -1))];
      if (!radius) return solid(points, holes);
      return solid(
        grow(points, radius),
        holes.flatMap((hole) => narrow(hole, radius)),
      );
    }
    case "segment":
      return { points: copy([shape.a, shape.b]), holes: [], closed: false, solid: false };
    case "chain":
      return { points: copy(shape.vertices), holes: [], closed: shape.loop ?? false, solid: false };
    default:
      throw unknownName("shape type", (shape satisfies never as Geometry).type, SHAPE_TYPES, "shape.type");
  }
}

/** Which side of its direction of travel a chain is solid on: 1 for the right, -1 for the left. Otherwise 0. */
export function solidSideOf(shape: Geometry): number {
  if (shape.type !== "chain" || shape.solid === "both") return 0;
  if (shape.solid === undefined) return 1;
  // The inside of a counter-clockwise loop is on its left.
  return signedArea(copy(shape.vertices)) > 0 === (shape.solid === "inside") ? -1 : 1;
}

/** Positive for a counter-clockwise polygon. */
export function signedArea(points: readonly Vector[]): number {
  let twice = 0;
  points.forEach((point, index) => {
    const next = points[(index + 1) % points.length];
    twice += point[0] * next[1] - next[0] * point[1];
  });
  return twice / 2;
}

export function perimeter(points: readonly Point[]): number {
  return points.reduce((sum, point, index) => sum + vec2.distance(point, points[(index + 1) % points.length]), 0);
}

const solid = (points: Point[], holes: Point[][] = []): Outline => ({ points, holes, closed: true, solid: true });
const copy = (points: readonly VectorLike[]): Point[] => points.map(pointOf);
const heading = (from: Vector, to: Vector): number => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** A copy whose signed area has this sign. */
function wound(ring: readonly VectorLike[], sign: number): Point[] {
  const points = copy(ring);
  return sign * signedArea(points) < 0 ? points.reverse() : points;
}

function arc(center: Vector, radius: number, start: number, sweep: number): Point[] {
  const lines = Math.max(1, Math.ceil(sweep / ARC_STEP));
  return Array.from({ length: lines + 1 }, (_, index) => {
    const angle = start + (sweep * index) / lines;
    return [center[0] + radius * Math.cos(angle), center[1] + radius * Math.sin(angle)];
  });
}

/** Moves each edge outwards: convex corners become arcs, and the others stay sharp. */
function grow(points: readonly Point[], radius: number): Point[] {
  return points.flatMap((point, index): Point[] => {
    const before = heading(points.at(index - 1) ?? point, point) - Math.PI / 2;
    const after = heading(point, points[(index + 1) % points.length]) - Math.PI / 2;
    const turn = Math.atan2(Math.sin(after - before), Math.cos(after - before));
    if (turn > 0) return arc(point, radius, before, turn);
    return arc(point, radius / Math.cos(turn / 2), before + turn / 2, 0).slice(0, 1);
  });
}

/** What is left of a hole whose edges move inwards. Nothing is, once they have passed each other. */
function narrow(hole: readonly Point[], radius: number): Point[][] {
  const left = grow(hole, radius);
  // A slot turns over. A round hole turns right round, but holds no circle of a radius over twice area / perimeter.
  return signedArea(left) < 0 && radius < (-2 * signedArea(hole)) / perimeter(hole) ? [left] : [];
}
