import { principalAxes } from "@saddle/collision/3d";
import { cross, dot, lengthOf, normalized, rotated, scaled, type Vector } from "@saddle/core/3d";
import { evaluateRow, type JacobianEntry, type ProblemBody, type ProblemRow } from "@saddle/solvers/3d";
import type { Numbers } from "../algebra/vectors.js";
import type { Freedoms, Space } from "../model/space.js";
import { AXES, composeTurns } from "./turns.js";

type Jacobian = readonly JacobianEntry[];

/**
 * Of the two moments beside it. The engine's tensors are in single precision, so a lesser product of inertia is
 * rounding, which would give a cube other axes in each step.
 */
const LEAST_PRODUCT = 1e-6;
/** Of the largest inverse moment. A lesser one is what rounding leaves of an axis about which a body cannot turn. */
const LEAST_INVERSE = 1e-12;

/** A body spins about its principal axes. */
function freedomsOf({ inverseMass, inverseInertia: inverse }: ProblemBody): Freedoms {
  const product = (i: number, j: number): number =>
    Math.abs(inverse[i][j]) > LEAST_PRODUCT * Math.sqrt(inverse[i][i] * inverse[j][j]) ? inverse[i][j] : 0;
  const diagonal = [inverse[0][0], inverse[1][1], inverse[2][2]] as const;
  const { moments, rotation } = principalAxes([...diagonal, product(0, 1), product(0, 2), product(1, 2)]);
  const least = LEAST_INVERSE * Math.max(...moments);
  return {
    inverses: [inverseMass, inverseMass, inverseMass, ...moments.map((moment) => (moment > least ? moment : 0))],
    axes: AXES.map((axis) => rotated(axis, rotation)),
  };
}

/** The angular part of an entry, along a vector. */
function armAlong({ angleX, angleY, angleZ }: JacobianEntry, vector: Numbers): number {
  return angleX * vector[0] + angleY * vector[1] + angleZ * vector[2];
}

function entryAt(body: number, direction: Vector, lever: Vector): JacobianEntry {
  const [angleX, angleY, angleZ] = cross(lever, direction);
  return { body, x: direction[0], y: direction[1], z: direction[2], angleX, angleY, angleZ };
}

/** The arithmetic of 3D problems. */
export const space: Space = {
  freedomsOf,

  addEntry(matrix, entry: JacobianEntry, columns, axes = AXES) {
    if (columns[0] >= 0) matrix.add(columns[0], entry.x);
    if (columns[1] >= 0) matrix.add(columns[1], entry.y);
    if (columns[2] >= 0) matrix.add(columns[2], entry.z);
    for (let i = 0; i < 3; i++) if (columns[3 + i] >= 0) matrix.add(columns[3 + i], armAlong(entry, axes[i]));
  },

  speedAlong(jacobian: Jacobian, velocities) {
    let speed = 0;
    for (const { body, x, y, z, angleX, angleY, angleZ } of jacobian) {
      const u = velocities[body];
      speed += x * u[0] + y * u[1] + z * u[2] + angleX * u[3] + angleY * u[4] + angleZ * u[5];
    }
    return speed;
  },

  mobilityBetween(first: Jacobian, second: Jacobian, bodies: readonly ProblemBody[]) {
    let mobility = 0;
    for (const a of first) {
      const { inverseMass, inverseInertia: inverse } = bodies[a.body];
      for (const b of second) {
        if (a.body !== b.body) continue;
        mobility += inverseMass * (a.x * b.x + a.y * b.y + a.z * b.z);
        mobility += a.angleX * armAlong(b, inverse[0]) + a.angleY * armAlong(b, inverse[1]);
        mobility += a.angleZ * armAlong(b, inverse[2]);
      }
    }
    return mobility;
  },

  pushAlong(jacobian: Jacobian, bodies: readonly ProblemBody[], amount, twists) {
    for (const entry of jacobian) {
      const { inverseMass, inverseInertia } = bodies[entry.body];
      const twist = twists[entry.body];
      twist[0] += inverseMass * entry.x * amount;
      twist[1] += inverseMass * entry.y * amount;
      twist[2] += inverseMass * entry.z * amount;
      for (let i = 0; i < 3; i++) twist[3 + i] += armAlong(entry, inverseInertia[i]) * amount;
    }
  },

  compose: (a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2], ...composeTurns([a[3], a[4], a[5]], [b[3], b[4], b[5]])],

  across({ jacobian, geometry = [] }: ProblemRow, term) {
    const [a, b] = jacobian.slice(2 * term);
    const along: Vector = [b.x, b.y, b.z];
    const farthest = AXES.reduce((best, axis) =>
      Math.abs(dot(axis, along)) < Math.abs(dot(best, along)) ? axis : best,
    );
    const sideways = normalized(cross(along, farthest));
    return [scaled(sideways, lengthOf(along)), cross(along, sideways)].map((direction) => [
      entryAt(a.body, scaled(direction, -1), geometry[term].leverA),
      entryAt(b.body, direction, geometry[term].leverB),
    ]);
  },

  evaluateRow,
};
