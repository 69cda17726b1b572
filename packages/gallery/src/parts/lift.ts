import type { Motor } from "@saddle/core";
import { times } from "./geometry.js";

/** The most that a palm accelerates before it shakes, m/s². */
export const LIFT_ACCELERATION = 2;

/** A palm's upward speed: it waits a second, rises 1.5 m, and shakes for two seconds at this acceleration. */
export function liftAndShake(acceleration: number): Motor["speed"] {
  const quarter = 0.1;
  const wave = [0, 1, 0, -1];
  const shaking = times(21, (i) => [3.5 + i * quarter, wave[i % 4] * acceleration * quarter] as const);
  return { keyframes: [[1, 0], [1.5, 1], [2.5, 1], [3, 0], ...shaking] };
}
