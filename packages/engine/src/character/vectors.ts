// The arithmetic that is the same for vectors of any length.

export type Vector = readonly number[];

export function plus(a: Vector, b: Vector, scale: number = 1): number[] {
  return a.map((part, axis) => part + b[axis] * scale);
}

export function minus(a: Vector, b: Vector): number[] {
  return plus(a, b, -1);
}

/** It gives no −0. */
export function scaled(vector: Vector, scale: number): number[] {
  return vector.map((part) => 0 + part * scale);
}

export function dot(a: Vector, b: Vector): number {
  return a.reduce((sum, part, axis) => sum + part * b[axis], 0);
}

export function lengthOf(vector: Vector): number {
  return Math.sqrt(dot(vector, vector));
}

/** Zero stays zero. */
export function normalized(vector: Vector): number[] {
  return scaled(vector, 1 / (lengthOf(vector) || 1));
}

/** The part of a vector that lies along a surface. */
export function alongSurface(vector: Vector, normal: Vector): number[] {
  return plus(vector, normal, -dot(vector, normal));
}
