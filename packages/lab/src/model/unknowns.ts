// A model's unknowns: those velocities of a problem's bodies that an impulse can change.
import { zeros, type Numbers } from "../algebra/vectors.js";
import type { AnyBody, AnyProblem, Freedoms, Space, Twist } from "./space.js";

export interface Unknowns {
  /** For each body of the problem, the unknown of each of its freedoms, or −1. */
  readonly unknowns: readonly Numbers[];
  /** For each body, the axes that its spins are about. */
  readonly axes: readonly Freedoms["axes"][];
  /** M: a mass or an inertia for each unknown. */
  readonly masses: Numbers;
}

export function findUnknowns(space: Space, bodies: readonly AnyBody[]): Unknowns {
  const freedoms = bodies.map(space.freedomsOf);
  const masses: number[] = [];
  const unknowns = freedoms.map(({ inverses }) =>
    inverses.map((inverse) => (inverse === 0 ? -1 : masses.push(1 / inverse) - 1)),
  );
  return { unknowns, axes: freedoms.map(({ axes }) => axes), masses };
}

/** How much of one of a body's freedoms a twist has. */
function partOf(twist: Numbers, freedom: number, axes: Freedoms["axes"]): number {
  const firstSpin = twist.length - (axes?.length ?? 0);
  if (!axes || freedom < firstSpin) return twist[freedom];
  let part = 0;
  for (let i = 0; i < axes.length; i++) part += axes[freedom - firstSpin][i] * twist[firstSpin + i];
  return part;
}

function twistOf(parts: number[], axes: Freedoms["axes"]): Twist {
  if (!axes) return parts;
  const firstSpin = parts.length - axes.length;
  return parts.map((part, i) =>
    i < firstSpin ? part : axes.reduce((sum, axis, k) => sum + axis[i - firstSpin] * parts[firstSpin + k], 0),
  );
}

/** The unknowns' values, from a velocity for each body of the problem. */
export function toUnknowns({ unknowns, axes, masses }: Unknowns, twists: readonly Numbers[]): number[] {
  const values = zeros(masses.length);
  unknowns.forEach((columns, body) => {
    for (let i = 0; i < columns.length; i++)
      if (columns[i] >= 0) values[columns[i]] = partOf(twists[body], i, axes[body]);
  });
  return values;
}

/** The velocity of each body of the problem, from the unknowns' values. */
export function toTwists(
  { problem, unknowns, axes }: Unknowns & { problem: AnyProblem },
  velocities: Numbers,
): Twist[] {
  return unknowns.map((columns, body) => {
    const parts = zeros(columns.length);
    for (let i = 0; i < parts.length; i++) {
      parts[i] = columns[i] < 0 ? partOf(problem.bodies[body].freeVelocity, i, axes[body]) : velocities[columns[i]];
    }
    return twistOf(parts, axes[body]);
  });
}
