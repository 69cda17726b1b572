// Seeded properties of the broad phase, the narrow phase and the response to a collision.
import { query } from "bitecs";
import { describe, expect, it } from "vitest";
import * as saddle from "../src/index.js";
import { DT, WEIGHTLESS, add, addStatic, box, expectNear, polygon, range, turned } from "./cases/support.js";
import { SOLID_TYPES, diceOf, randomGeometry } from "./random-world.js";

const dot = ([ax, ay], [bx, by]) => ax * bx + ay * by;

/** Points at uneven angles on an ellipse, which are always convex. */
function randomConvex(dice, count) {
  const [width, height] = [dice.between(0.5, 1), dice.between(0.5, 1)];
  return range(count)
    .map((i) => turned([1, 0], (2 * Math.PI * (i + dice.between(-0.3, 0.3))) / count))
    .map(([x, y]) => [width * x, height * y]);
}

/** The separating axis test in f64, over every face of both polygons. In overlap it is minus the depth. */
function separationOf(first, second) {
  const inFrontOf = (faces, other) =>
    faces.map(([x, y], i) => {
      const [nextX, nextY] = faces[(i + 1) % faces.length];
      const normal = [nextY - y, x - nextX].map((part) => part / Math.hypot(nextX - x, nextY - y));
      return Math.min(...other.map((point) => dot(normal, point))) - dot(normal, [x, y]);
    });
  return Math.max(...inFrontOf(first, second), ...inFrontOf(second, first));
}

describe("the depth of two overlapping polygons", () => {
  // Contacts take SAT up to eight vertices, and GJK with EPA above. Queries always take GJK with EPA.
  it.each([
    [3, 8, 0],
    [3, 8, 0.1],
    [9, 20, 0],
    [9, 20, 0.1],
  ])("of %d to %d vertices, rounded by %d, is the same by SAT and by GJK with EPA", (fewest, most, radius) => {
    const physics = saddle.createPhysics({ ...WEIGHTLESS, solver: "dual" });
    const { Contact } = physics.components;
    let compared = 0;
    for (const dice of range(150).map(diceOf)) {
      const [fixed, loose] = range(2).map(() => randomConvex(dice, fewest + dice.below(most - fewest + 1)));
      const [position, angle] = [dice.point(1.2), dice.between(-3, 3)];
      const placed = loose.map((vertex) => turned(vertex, angle).map((part, i) => part + position[i]));
      const depth = separationOf(fixed, placed);
      if (depth > -0.01) continue;
      const ground = addStatic(physics, polygon(fixed, { radius }));
      const shape = polygon(loose, { radius });
      const [{ distance }] = saddle.closestPoints(physics, { shape, position, angle, maxDistance: 1 });
      expectNear(distance, depth - 2 * radius, 1e-5);

      // The solver is not shown the depth of what was spawned inside something, so a user's solver reads it.
      const body = add(physics, shape, position, { angle });
      let deepest = 0;
      const solve = () => (deepest = Math.min(...saddle.readProblem(physics).rows.map((row) => row.error)));
      saddle.setSolver(physics, { name: "reader", solve });
      saddle.step(physics, DT);
      expect(query(physics.ecs, [Contact])).toHaveLength(1);
      // Clipping may cut off the deepest vertex, but never finds a deeper one.
      expect(deepest).toBeGreaterThan(distance - 1e-3);
      compared += Number(Math.abs(deepest - distance) < 1e-3);
      for (const entity of [ground, body]) saddle.destroyBody(physics, entity);
    }
    expect(compared).toBeGreaterThan(60);
  });
});

const overlap = (a, b) => a.minX <= b.maxX && b.minX <= a.maxX && a.minY <= b.maxY && b.minY <= a.maxY;
const BRUTE_FORCE = {
  name: "brute force",
  findPairs: (boxes, report) =>
    boxes.forEach((a, i) => boxes.forEach((b, j) => j < i && overlap(a, b) && report(i, j))),
};

describe("every broad phase", () => {
  it.each(range(6))("finds the pairs that brute force does, in random world %d", (seed) => {
    const dice = diceOf(seed);
    const [width, height] = dice.pick([
      [12, 12],
      [70, 2],
      [2, 70],
    ]);
    const movingShare = dice.pick([0.1, 1]);
    const bodies = range(200).map((i) => ({
      type: i % 3 ? "dynamic" : "static",
      position: [dice.between(-width, width), dice.between(-height, height)],
      velocity: dice.point(i % 3 && dice.chance(movingShare) ? 8 : 0),
      shapes: [i % 50 ? randomGeometry(dice, SOLID_TYPES) : box(dice.between(0.02, 20), dice.between(0.02, 2))],
    }));
    const histories = [BRUTE_FORCE, ...saddle.BROAD_PHASE_NAMES].map((broadPhase) => {
      const physics = saddle.loadScene({ ...WEIGHTLESS, bodies }, { broadPhase });
      return range(60).map(() => {
        saddle.step(physics, DT);
        return [saddle.getStatistics(physics).pairs, saddle.stateHash(physics)];
      });
    });
    expect(histories[0][0][0]).toBeGreaterThan(20);
    for (const history of histories) expect(history).toEqual(histories[0]);
  });
});

function totalsOf(physics) {
  const { mass, inertia, vx, vy, angularVelocity } = physics.components.Body;
  const totals = { x: 0, y: 0, angular: 0, energy: 0 };
  for (const body of saddle.listBodies(physics)) {
    const [x, y] = saddle.getCenterOfMass(physics, body);
    totals.x += mass[body] * vx[body];
    totals.y += mass[body] * vy[body];
    totals.angular += inertia[body] * angularVelocity[body] + mass[body] * (x * vy[body] - y * vx[body]);
    totals.energy += (mass[body] * (vx[body] ** 2 + vy[body] ** 2) + inertia[body] * angularVelocity[body] ** 2) / 2;
  }
  return totals;
}

describe.each(saddle.SOLVER_NAMES)("under the %s solver", (solver) => {
  // The momenta are about 10. A bounce is worked out in f64 at its time of impact. What does not bounce is left to the
  // solver, which may round to f32, and holds lever arms fixed over a step in which a body goes up to 0.1 m.
  const BOUNCED = { linear: 1e-13, worstAngular: 0.012, medianAngular: 1e-6 };
  const STOPPED = { linear: 4e-5, worstAngular: 0.65, medianAngular: 0.07 };

  it.each([0, 0.5, 1])("any collision with restitution %d keeps momentum, and makes no energy", (restitution) => {
    const bounds = restitution > 0 ? BOUNCED : STOPPED;
    const angularErrors = [];
    let hits = 0;
    for (const dice of range(40).map(diceOf)) {
      const bodies = range(2 + dice.below(3)).map((i) => ({
        position: turned([2, dice.between(-0.2, 0.2)], 1.5 * i),
        velocity: turned([-dice.between(3, 6), 0], 1.5 * i),
        angularVelocity: dice.between(-3, 3),
        mass: dice.between(0.5, 5),
        shapes: [{ ...randomGeometry(dice, SOLID_TYPES), restitution, friction: dice.pick([0, 0.6]) }],
      }));
      const physics = saddle.loadScene({ ...WEIGHTLESS, bodies }, { solver, capacity: 4 });
      const before = totalsOf(physics);
      for (let i = 0; i < 60; i++) {
        saddle.step(physics, DT);
        hits += saddle.contactEvents(physics).length;
      }
      const after = totalsOf(physics);
      expectNear([after.x, after.y], [before.x, before.y], bounds.linear);
      angularErrors.push(Math.abs(after.angular - before.angular));
      expect(after.energy).toBeLessThan((1 + 1e-9) * before.energy);
      saddle.destroyPhysics(physics);
    }
    expect(hits).toBeGreaterThan(60);
    expect(Math.max(...angularErrors)).toBeLessThan(bounds.worstAngular);
    expect(angularErrors.toSorted((a, b) => a - b)[20]).toBeLessThan(bounds.medianAngular);
  });
});
