import { piecesOf } from "@saddle/collision";
import { type Point, type PolygonGeometry, SaddleError, type ShapeDefinition, normalOf } from "@saddle/core";
import { isSensor, perimeter, pointOf, signedArea, solidSideOf, traceShape } from "@saddle/draw/shared";
import earcut, { deviation, flatten } from "earcut";
import { vec2 } from "gl-matrix";

/** Each body has these three colours. */
export const Tone = { fill: 0, edge: 1, veil: 2 } as const;
export const TONE_COUNT = 3;

/** A corner of a triangle. It lies at its point, plus `offset` pixels, so lines keep their width at any zoom. */
export interface Corner {
  point: Point;
  offset: Point;
  tone: number;
  /** The largest size of a pixel, in world units, that the offset follows. It keeps a thin fill from turning over. */
  limit: number;
}

export interface Triangles {
  corners: Corner[];
  indices: number[];
}

/** An outline and its holes, cut into triangles. */
interface Area {
  rings: Point[][];
  indices: number[];
  /** Whether the triangles have the rings' area. Where rings touch or overlap, they may not. */
  isExact: boolean;
}

/** A share of an area: far above rounding error, and far below what can be seen. */
const AREA_TOLERANCE = 1e-6;

/** Half the width of a line, in pixels. */
const HALF_EDGE = 0.5;

/** A band along a path, between two distances to its right, in pixels. */
interface Stroke {
  sides: readonly [number, number];
  tone: number;
}

const EDGE: Stroke = { sides: [HALF_EDGE, -HALF_EDGE], tone: Tone.edge };
const TERRAIN: Stroke = { sides: [1.25, -1.25], tone: Tone.edge };
const SHADOW_WIDTH = 7;

/** The longest that a sharp corner's offset may be, in half widths. */
const MITER_LIMIT = 2.5;

/** The triangles that draw a shape, in body coordinates. */
export function tessellate(shape: ShapeDefinition): Triangles {
  const { points, holes, closed, solid } = traceShape(shape);
  const rings = [points, ...holes];
  const triangles: Triangles = { corners: [], indices: [] };
  if (!solid) {
    // A shadow beside a one-sided chain shows where the ground is.
    const side = solidSideOf(shape);
    if (side) addStroke(triangles, points, closed, { sides: [side * SHADOW_WIDTH, 0], tone: Tone.veil });
    addStroke(triangles, points, closed, TERRAIN);
    return triangles;
  }
  const whole = triangulate(rings);
  const parts = whole.isExact || shape.type !== "polygon" ? undefined : convexPartsOf(shape);
  if (isSensor(shape)) {
    for (const area of parts ?? [whole]) addFill(triangles, area, Tone.veil, 0);
    for (const ring of rings) addStroke(triangles, ring, true, EDGE);
  } else if (parts) {
    // Parts that shrank would show their seams.
    for (const part of parts) addFill(triangles, part, Tone.edge, 2 * HALF_EDGE);
    for (const part of parts) addFill(triangles, part, Tone.fill, 0);
  } else {
    // Two fills, the smaller on top, take under half the triangles of a fill and a stroke.
    addFill(triangles, whole, Tone.edge, HALF_EDGE);
    addFill(triangles, whole, Tone.fill, -HALF_EDGE);
    // A spoke shows that a circle turns.
    if (shape.type === "circle") addStroke(triangles, [pointOf(shape.center), points[0]], false, EDGE);
  }
  return triangles;
}

function triangulate(rings: Point[][]): Area {
  const { vertices, holes } = flatten(rings);
  const indices = earcut(vertices, holes);
  return { rings, indices, isExact: deviation(vertices, holes, 2, indices) < AREA_TOLERANCE };
}

/** The parts that the engine collides with. An editor may show a polygon that the engine refuses, which has none. */
function convexPartsOf(shape: PolygonGeometry): Area[] | undefined {
  try {
    const { cores, rounding: radius } = piecesOf(
      { ...shape, vertices: shape.vertices.map(pointOf), holes: shape.holes?.map((hole) => hole.map(pointOf)) },
      "shape",
    );
    return cores.map((vertices) => triangulate([traceShape({ type: "polygon", vertices, radius }).points]));
  } catch (error) {
    if (error instanceof SaddleError) return undefined;
    throw error;
  }
}

function addFill({ corners, indices }: Triangles, area: Area, tone: number, growth: number): void {
  const total = (measure: (ring: Point[]) => number): number =>
    area.rings.reduce((sum, ring) => sum + measure(ring), 0);
  const limit = growth < 0 ? total(signedArea) / total(perimeter) / -growth : Infinity;
  for (const index of area.indices) indices.push(corners.length + index);
  for (const ring of area.rings) {
    ring.forEach((point, index) => corners.push({ point, offset: miter(ring, index, true, growth), tone, limit }));
  }
}

function addStroke({ corners, indices }: Triangles, points: Point[], closed: boolean, { sides, tone }: Stroke): void {
  const first = corners.length;
  points.forEach((point, index) => {
    for (const side of sides) {
      corners.push({ point, offset: miter(points, index, closed, side), tone, limit: Infinity });
    }
    if (!closed && index === points.length - 1) return;
    const [here, next] = [first + 2 * index, first + 2 * ((index + 1) % points.length)];
    indices.push(here, here + 1, next, next, here + 1, next + 1);
  });
}

/** How far a point moves when both of its edges move to their right by `distance`. */
function miter(points: readonly Point[], index: number, closed: boolean, distance: number): Point {
  const last = points.length - 1;
  const before = normalOf(points[index > 0 ? index - 1 : closed ? last : 0], points[index]);
  const after = normalOf(points[index], points[index < last ? index + 1 : closed ? 0 : last]);
  const offset: Point = [before[0] + after[0], before[1] + after[1]];
  vec2.normalize(offset, offset);
  const cosine = Math.max(vec2.dot(offset, before), vec2.dot(offset, after), 1 / MITER_LIMIT);
  return vec2.scale(offset, offset, distance / cosine) as Point;
}
