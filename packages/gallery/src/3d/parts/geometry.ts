import { plus, scaled, unitQuaternion, type Point, type Rotation, type Vector } from "@saddle/core/3d";
import { times, type Random } from "../../parts/geometry.js";

export { GRAVITY, SIDES, radians, seededRandom, times, type Random } from "../../parts/geometry.js";

export const X: Vector = [1, 0, 0];
export const Y: Vector = [0, 1, 0];
export const Z: Vector = [0, 0, 1];

export const midpoint = (a: Vector, b: Vector): Point => scaled(plus(a, b), 0.5);

export function anyRotation(random: Random): Rotation {
  return unitQuaternion([random(-1, 1), random(-1, 1), random(-1, 1), random(-1, 1)]);
}

/** The side of the smallest square that has this many cells. */
export const squareSide = (count: number): number => Math.ceil(Math.sqrt(count));

/** Likewise of a cube. The platform's cube root may round either way at a whole number. */
export function cubeSide(count: number): number {
  let side = 1;
  while (side * side * side < count) side++;
  return side;
}

/** Points `pitch` apart in layers of `side` by `side`, which are centred on the y axis and rise from y = 0. */
export function lattice(count: number, side: number, pitch: number): Point[] {
  const middle = (side - 1) / 2;
  return times(count, (i) => {
    const row = Math.floor(i / side);
    return scaled([(i % side) - middle, Math.floor(row / side), (row % side) - middle], pitch);
  });
}

/** A lattice of one layer. */
export const layer = (count: number, pitch: number): Point[] => lattice(count, squareSide(count), pitch);
