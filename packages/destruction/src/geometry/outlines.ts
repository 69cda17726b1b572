// Shapes as regions. A curve becomes a polygon of the same area, so that what is cut keeps its mass.
import {
  type Geometry,
  type Point,
  type Vector,
  angleOf,
  cross,
  dot,
  normalOf,
  plus,
  rotated,
  unitVector,
} from "@saddle/core";
import { vec2 } from "gl-matrix";
import type { Tolerances } from "../tolerances.js";
import { unite } from "./clipping.js";
import { type Region, type Ring, areaOf } from "./regions.js";

/** Sides for a whole turn. With fewer a sliced wheel would hop, and more would only cost. */
const MIN_SIDES = 24;
const MAX_SIDES = 128;

/** A shape is all that is within `radius` of its core. A ring of one vertex is a point, and one of two a line. */
export interface Core {
  rings: Region;
  radius: number;
}

export function hasInside({ type }: Geometry): boolean {
  return type !== "segment" && type !== "chain";
}

export function coreOf(shape: Geometry): Core {
  switch (shape.type) {
    case "box": {
      const { center = [0, 0], angle = 0 } = shape;
      const [x, y] = [shape.width / 2, shape.height / 2];
      const corners: Point[] = [
        [-x, -y],
        [x, -y],
        [x, y],
        [-x, y],
      ];
      return { rings: [corners.map((corner) => plus(center, rotated(corner, angle)))], radius: 0 };
    }
    case "circle":
      return { rings: [[shape.center ?? [0, 0]]], radius: shape.radius };
    case "capsule":
      return { rings: [[shape.a, shape.b]], radius: shape.radius };
    case "polygon": {
      const wound = (ring: Ring, i: number): Ring => (areaOf([ring]) > 0 === i > 0 ? ring.toReversed() : ring);
      return { rings: [shape.vertices, ...(shape.holes ?? [])].map(wound), radius: shape.radius ?? 0 };
    }
    case "segment":
      return { rings: [[shape.a, shape.b]], radius: 0 };
    case "chain":
      // There and back, which has no inside.
      return { rings: [[...shape.vertices, ...shape.vertices.toReversed()]], radius: 0 };
  }
}

export function regionOf(shape: Geometry, { sag, step }: Tolerances): Region {
  const { rings, radius } = coreOf(shape);
  if (radius === 0) return rings;
  const wanted = 4 * Math.ceil((Math.PI / 4) * Math.sqrt(radius / (2 * sag)));
  const sides = Math.min(MAX_SIDES, Math.max(MIN_SIDES, wanted));
  const corners = rings.map((ring) =>
    ring.filter((vertex, i) => !vec2.exactEquals(vertex, ring[(i + 1) % ring.length])),
  );
  if (corners[0].length === 0) return [circle(rings[0][0], radius, sides)];

  let isConvex = rings.length === 1;
  const grown = corners.map((ring) =>
    ring.flatMap((corner, i) => {
      const [before, after] = [
        normalOf(ring[(i + ring.length - 1) % ring.length], corner),
        normalOf(corner, ring[(i + 1) % ring.length]),
      ];
      if (cross(before, after) >= 0) return arc(corner, radius, before, after, sides);
      // The loop that this makes is inside the solid, and the union takes it out.
      isConvex = false;
      return [plus(corner, before, radius), corner, plus(corner, after, radius)];
    }),
  );
  return isConvex ? grown : (unite(grown, step)[0] ?? rings);
}

/** It has a side, not a corner, at the bottom. */
function circle(center: Vector, radius: number, sides: number): Ring {
  const angle = (2 * Math.PI) / sides;
  const reach = radius * Math.sqrt(angle / unitVector(angle)[1]);
  return Array.from({ length: sides }, (_, i) => plus(center, unitVector((i + 0.5) * angle), reach));
}

/** Counter-clockwise from one direction to another. Its ends are on the circle, and the other vertices just outside. */
function arc(center: Vector, radius: number, from: Vector, to: Vector, sides: number): Point[] {
  const sweep = Math.abs(angleOf(dot(from, to), cross(from, to)));
  const count = Math.round((sides * sweep) / (2 * Math.PI));
  const ends = [plus(center, from, radius), plus(center, to, radius)];
  if (count === 0) return ends;
  // The triangles from the centre have the sector's area where a x² + 2 b x = sweep.
  const angle = sweep / count;
  const [a, b] = [(count - 1) * unitVector(angle)[1], unitVector(angle / 2)[1]];
  const reach = (radius * sweep) / (b + Math.sqrt(b * b + a * sweep));
  const between = Array.from({ length: count }, (_, i) => plus(center, rotated(from, (i + 0.5) * angle), reach));
  return [ends[0], ...between, ends[1]];
}
