import { type Point, type Quaternion, type Vector, lengthOf, minus, normalized, plus } from "@saddle/core/3d";
import { type Tensor, accumulate, diagonal, inertiaOf, outer, tensorOf } from "./tensor.js";

/** Of a solid of unit density, or of a body. */
export interface MassProperties {
  mass: number;
  center: Point;
  /** About the centre, in body axes. */
  inertia: Tensor;
}

export const NO_MASS: MassProperties = { mass: 0, center: [0, 0, 0], inertia: [0, 0, 0, 0, 0, 0] };

/** The parts together. A part of negative mass is a hole. */
export function combineMasses(parts: readonly MassProperties[]): MassProperties {
  if (parts.length === 1) return parts[0];
  const mass = parts.reduce((sum: number, part) => sum + part.mass, 0);
  if (mass === 0) return NO_MASS;
  const center = parts.reduce((sum: Point, part) => plus(sum, part.center, part.mass / mass), [0, 0, 0]);
  const inertia = diagonal(0);
  for (const part of parts) {
    accumulate(inertia, part.inertia);
    accumulate(inertia, inertiaOf(outer(minus(part.center, center))), part.mass);
  }
  return { mass, center, inertia };
}

export function scaleMass({ mass, center, inertia }: MassProperties, factor: number): MassProperties {
  return { mass: mass * factor, center, inertia: accumulate(diagonal(0), inertia, factor) };
}

export function sphereMass(radius: number, center: Vector): MassProperties {
  const mass = (4 / 3) * Math.PI * radius * radius * radius;
  return { mass, center: [center[0], center[1], center[2]], inertia: diagonal(0.4 * mass * radius * radius) };
}

/** A box, grown by a radius: its core, a slab on each face, a quarter rod on each edge and an eighth ball on each corner. */
export function boxMass(halves: Vector, radius: number, center: Vector, rotation: Quaternion): MassProperties {
  const disc = Math.PI * radius * radius;
  const ball = (4 / 3) * disc * radius;
  /** The volume and ∫ x² dV, from the slices across an axis: rounded rectangles, which shrink beyond the core. */
  const integrate = (axis: number): [volume: number, second: number] => {
    const [h, u, v] = [halves[axis], halves[(axis + 1) % 3], halves[(axis + 2) % 3]];
    const face = 4 * u * v;
    const rim = 2 * (u + v) * disc;
    const middle = 2 * h * (face + 4 * (u + v) * radius + disc);
    const ends = 2 * face * radius + rim + ball;
    const endsFirst = radius * (face * radius + (4 * rim) / (3 * Math.PI) + (3 / 8) * ball);
    const endsSecond = radius * radius * ((2 / 3) * face * radius + rim / 4 + ball / 5);
    return [middle + ends, h * h * (middle / 3 + ends) + 2 * h * endsFirst + endsSecond];
  };
  const [[mass, xx], [, yy], [, zz]] = [integrate(0), integrate(1), integrate(2)];
  return { mass, center: [center[0], center[1], center[2]], inertia: tensorOf([yy + zz, xx + zz, xx + yy], rotation) };
}

/** Of a solid of revolution, midway between two points of its axis. */
function turnedMass(a: Vector, b: Vector, mass: number, along: number, across: number): MassProperties {
  const axis = minus(b, a);
  const inertia = accumulate(diagonal(across), outer(normalized(axis)), along - across);
  return { mass, center: plus(a, axis, 0.5), inertia };
}

export function cylinderMass(a: Vector, b: Vector, radius: number): MassProperties {
  const length = lengthOf(minus(b, a));
  const mass = Math.PI * radius * radius * length;
  const along = (mass * radius * radius) / 2;
  return turnedMass(a, b, mass, along, along / 2 + (mass * length * length) / 12);
}

/** A cylinder and two half balls, whose centres of mass are 3r / 8 beyond its ends. */
export function capsuleMass(a: Vector, b: Vector, radius: number): MassProperties {
  const length = lengthOf(minus(b, a));
  const { mass, inertia } = sphereMass(radius, a);
  const shift = mass * length * (length / 4 + (3 * radius) / 8);
  const middle = cylinderMass(a, b, radius);
  const ends = turnedMass(a, b, mass, inertia[0], inertia[0] + shift);
  return { mass: middle.mass + mass, center: middle.center, inertia: accumulate(ends.inertia, middle.inertia) };
}
