import { cross, type Vector } from "@saddle/core";
import { evaluateRow, type JacobianEntry, type ProblemBody, type ProblemRow } from "@saddle/solvers";
import { addScaled } from "../algebra/vectors.js";
import type { Space } from "../model/space.js";

type Jacobian = readonly JacobianEntry[];

/** The arithmetic of 2D problems. */
export const plane: Space = {
  freedomsOf: ({ inverseMass, inverseInertia }: ProblemBody) => ({
    inverses: [inverseMass, inverseMass, inverseInertia],
  }),

  addEntry(matrix, { x, y, angle }: JacobianEntry, columns) {
    if (columns[0] >= 0) matrix.add(columns[0], x);
    if (columns[1] >= 0) matrix.add(columns[1], y);
    if (columns[2] >= 0) matrix.add(columns[2], angle);
  },

  speedAlong(jacobian: Jacobian, velocities) {
    let speed = 0;
    for (const { body, x, y, angle } of jacobian) {
      speed += x * velocities[body][0] + y * velocities[body][1] + angle * velocities[body][2];
    }
    return speed;
  },

  mobilityBetween(first: Jacobian, second: Jacobian, bodies: readonly ProblemBody[]) {
    let mobility = 0;
    for (const a of first) {
      const { inverseMass, inverseInertia } = bodies[a.body];
      for (const b of second) {
        if (a.body === b.body) mobility += inverseMass * (a.x * b.x + a.y * b.y) + inverseInertia * a.angle * b.angle;
      }
    }
    return mobility;
  },

  pushAlong(jacobian: Jacobian, bodies: readonly ProblemBody[], amount, twists) {
    for (const { body, x, y, angle } of jacobian) {
      const { inverseMass, inverseInertia } = bodies[body];
      twists[body][0] += inverseMass * x * amount;
      twists[body][1] += inverseMass * y * amount;
      twists[body][2] += inverseInertia * angle * amount;
    }
  },

  compose: (first, second) => addScaled(first, 1, second),

  across({ jacobian, geometry = [] }: ProblemRow, term) {
    const entryOf = ({ body, x, y }: JacobianEntry, lever: Vector): JacobianEntry => ({
      body,
      x: -y,
      y: x,
      angle: cross(lever, [-y, x]),
    });
    const { leverA, leverB } = geometry[term];
    return [[entryOf(jacobian[2 * term], leverA), entryOf(jacobian[2 * term + 1], leverB)]];
  },

  evaluateRow,
};
