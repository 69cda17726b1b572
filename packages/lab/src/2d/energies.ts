import type { BodyComponent } from "@saddle/core";

/** The kinetic energy of a body's turning, J. */
export function spinEnergy({ angularVelocity, inertia }: BodyComponent, body: number): number {
  const spin = angularVelocity[body];
  return spin === 0 ? 0 : (inertia[body] * spin * spin) / 2;
}
