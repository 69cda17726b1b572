import { type Point, type Vector, minus, plus } from "@saddle/core";
import { vec2 } from "gl-matrix";
import type { Ring } from "./outline.js";
import { angleBetween, offsetBoundary } from "./rounding.js";

/** Of a region of unit density, or of a body. */
export interface MassProperties {
  mass: number;
  center: Point;
  /** About the centre. */
  inertia: number;
}

export const NO_MASS: MassProperties = { mass: 0, center: [0, 0], inertia: 0 };

/** The parts together. A part of negative mass is a hole. */
export function combineMasses(parts: readonly MassProperties[]): MassProperties {
  if (parts.length === 1) return parts[0];
  const mass = parts.reduce((sum: number, part) => sum + part.mass, 0);
  if (mass === 0) return NO_MASS;
  const center = parts.reduce((sum: Point, part) => plus(sum, part.center, part.mass / mass), [0, 0]);
  const inertia = parts.reduce(
    (sum: number, part) => sum + part.inertia + part.mass * vec2.squaredDistance(part.center, center),
    0,
  );
  return { mass, center, inertia };
}

export function scaleMass({ mass, center, inertia }: MassProperties, factor: number): MassProperties {
  return { mass: mass * factor, center, inertia: inertia * factor };
}

export function rectangleMass(width: number, height: number, center: Vector): MassProperties {
  const mass = width * height;
  return { mass, center: [center[0], center[1]], inertia: (mass * (width * width + height * height)) / 12 };
}

export function discMass(radius: number, center: Vector): MassProperties {
  const mass = Math.PI * radius * radius;
  return { mass, center: [center[0], center[1]], inertia: (mass * radius * radius) / 2 };
}

/** A rectangle and two half discs, whose centres of mass are 4r / 3π beyond its ends. */
export function capsuleMass(a: Vector, b: Vector, radius: number): MassProperties {
  const length = vec2.distance(a, b);
  const middle = rectangleMass(length, 2 * radius, plus(a, minus(b, a), 0.5));
  const ends = discMass(radius, middle.center);
  const shift = ends.mass * length * (length / 4 + (4 * radius) / (3 * Math.PI));
  return { mass: middle.mass + ends.mass, center: middle.center, inertia: middle.inertia + ends.inertia + shift };
}

/** Of unit mass for each unit of length. */
export function lineMass(a: Vector, b: Vector): MassProperties {
  const mass = vec2.distance(a, b);
  return { mass, center: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], inertia: (mass * mass * mass) / 12 };
}

/** Negative if it winds clockwise. */
function triangleMass(a: Vector, b: Vector, c: Vector): MassProperties {
  const mass = ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2;
  const sides = vec2.squaredDistance(a, b) + vec2.squaredDistance(b, c) + vec2.squaredDistance(c, a);
  return { mass, center: [(a[0] + b[0] + c[0]) / 3, (a[1] + b[1] + c[1]) / 3], inertia: (mass * sides) / 36 };
}

/** Counter-clockwise, of at most half a turn. */
function sectorMass(apex: Vector, from: Vector, to: Vector, radius: number): MassProperties {
  const angle = angleBetween(minus(from, apex), minus(to, apex));
  if (angle === 0) return NO_MASS;
  const mass = (angle * radius * radius) / 2;
  const center = plus(apex, [to[1] - from[1], from[0] - to[0]], 2 / (3 * angle));
  return { mass, center, inertia: mass * ((radius * radius) / 2 - vec2.squaredDistance(center, apex)) };
}

/** A polygon, grown by a radius: a fan from its first corner to its boundary. */
export function polygonMass(rings: readonly Ring[], radius: number): MassProperties {
  const fanOf = (ring: Ring): MassProperties =>
    combineMasses(ring.slice(2).map((corner, i) => triangleMass(ring[0], ring[i + 1], corner)));
  if (radius === 0) return combineMasses(rings.map(fanOf));
  const [[apex]] = rings;
  return combineMasses(
    offsetBoundary(rings, radius).flatMap(({ from, to, center }) =>
      center
        ? [triangleMass(apex, from, center), sectorMass(center, from, to, radius), triangleMass(apex, center, to)]
        : [triangleMass(apex, from, to)],
    ),
  );
}
