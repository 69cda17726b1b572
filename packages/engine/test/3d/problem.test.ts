import fc from "fast-check";
import { mat3, quat, vec3 } from "gl-matrix";
import { describe, expect, it } from "vitest";
import * as plane from "../../src/index.js";
import {
  addSystem,
  axisAngle,
  createJoint,
  createPhysics,
  evaluateProblem,
  evaluateRow,
  loadScene,
  readProblem,
  saveScene,
  step,
  writeSolution,
} from "../../src/3d/index.js";
import { DT, G, WEIGHTLESS, add, addFloor, box, expectNear, failureOf, positionOf, range } from "./support.js";
import { rotationOf, run, sphere, spinOf, velocityOf } from "./support.js";

const partsOf = ({ x, y, z, angleX, angleY, angleZ }) => [x, y, z, angleX, angleY, angleZ];
const rateOf = (jacobian, twistOf) =>
  jacobian.reduce((sum, entry) => sum + partsOf(entry).reduce((s, part, i) => s + part * twistOf(entry.body)[i], 0), 0);

/** Projected Gauss-Seidel on rigid rows, written from the documentation of a problem alone. */
const gaussSeidel = {
  name: "gauss-seidel",
  solve(physics) {
    const problem = readProblem(physics);
    const { bodies, rows, dt } = problem;
    const kickOf = (entry) => {
      const { inverseMass, inverseInertia } = bodies[entry.body];
      const parts = partsOf(entry);
      return [
        ...parts.slice(0, 3).map((p) => p * inverseMass),
        ...inverseInertia.map((r) => vec3.dot(r, parts.slice(3))),
      ];
    };
    const push = (row, impulse) => {
      for (const entry of row.jacobian)
        kickOf(entry).forEach((k, i) => (bodies[entry.body].nextVelocity[i] += k * impulse));
    };
    const responseOf = (row) =>
      rateOf(row.jacobian, (body) => kickOf(row.jacobian.find((entry) => entry.body === body)));
    const excessOf = (row) =>
      rateOf(row.jacobian, (body) => bodies[body].nextVelocity) -
      row.targetSpeed +
      (row.stiffness ? row.error / dt : 0);
    const set = (row, impulse) => {
      push(row, impulse - row.impulse);
      row.impulse = impulse;
    };
    for (const row of rows) push(row, row.impulse);
    for (let pass = 0; pass < 40; pass++) {
      rows.forEach((row, index) => {
        const bound = row.friction * row.normalRows.reduce((sum, i) => sum + rows[i].impulse, 0);
        const [lower, upper] = row.normalRows.length ? [-bound, bound] : [row.lower, row.upper];
        if (row.pairedRow < 0)
          return set(row, Math.max(lower, Math.min(upper, row.impulse - excessOf(row) / responseOf(row))));
        if (row.pairedRow < index) return;
        const pair = [row, rows[row.pairedRow]];
        const response = responseOf(pair[0]) + responseOf(pair[1]);
        const wanted = pair.map((each) => each.impulse - excessOf(each) / response);
        const share = Math.min(1, bound / Math.hypot(...wanted)) || 0;
        pair.forEach((each, i) => set(each, wanted[i] * share));
      });
    }
    writeSolution(physics, problem);
  },
};

function problemOf(physics) {
  let problem;
  addSystem(physics, { name: "look", run: () => (problem = readProblem(physics)) }, { before: "solver" });
  step(physics, DT);
  return problem;
}

describe("a solver of the user's own", () => {
  it("slows a box that slides along a diagonal by μ g", () => {
    const physics = createPhysics({ solver: gaussSeidel });
    addFloor(physics, { friction: 0.3 });
    const block = add(physics, box(1, 0.2, 1, { friction: 0.3 }), [0, 0.1, 0], { velocity: [3, 0, 4] });
    run(physics, 1);
    const speed = 5 - 0.3 * G;
    expectNear(velocityOf(physics, block), [0.6 * speed, 0, 0.8 * speed], 0.01);
  });

  it("brings a sliding ball to five sevenths of its speed", () => {
    const physics = createPhysics({ solver: gaussSeidel });
    addFloor(physics);
    const ball = add(physics, sphere(0.5), [0, 0.5, 0], { velocity: [0, 0, 7] });
    run(physics, 1);
    expectNear([...velocityOf(physics, ball), ...spinOf(physics, ball)], [0, 0, 5, 10, 0, 0], 1e-3);
  });

  it("is given the gyroscopic term of a body with a joint", () => {
    const spinAfter = (solver) => {
      const physics = createPhysics({ ...WEIGHTLESS, solver });
      const body = add(physics, box(1, 2, 3), [0, 0, 0], { angularVelocity: [1, 2, 0.5] });
      if (solver === gaussSeidel) createJoint(physics, { type: "ball", bodyB: body, anchor: [0, 0, 0] });
      run(physics, 1);
      return spinOf(physics, body);
    };
    expectNear(spinAfter(gaussSeidel), spinAfter("auto"), 0.02);
  });

  it("can shift a body, and leaves a free one exact", () => {
    const solve = (physics) => {
      const problem = readProblem(physics);
      problem.bodies[0].shift = [1, 0, 0, 0, 0.5, 0];
      writeSolution(physics, problem);
    };
    const physics = createPhysics({ solver: { name: "shift", solve } });
    const body = add(physics, sphere(1));
    step(physics, DT);
    expectNear(positionOf(physics, body), [1, (-G * DT * DT) / 2, 0], 1e-12);
    expectNear(rotationOf(physics, body), axisAngle([0, 1, 0], 0.5), 1e-9);
  });

  it("is told what is wrong with its answer, its moment or its world", () => {
    const solve = (physics) => {
      const problem = readProblem(physics);
      problem.bodies[0].nextVelocity = [0, 0, 0];
      writeSolution(physics, problem);
    };
    const physics = createPhysics({ solver: { name: "planar", solve } });
    add(physics, sphere(1));
    expect(failureOf(() => step(physics, DT)).message).toMatch(/bodies\[0\].nextVelocity.*angleZ/);
    expect(failureOf(() => readProblem(physics)).message).toMatch(/only within a step/);
    expect(failureOf(() => readProblem(plane.createPhysics())).message).toMatch(/2D/);
  });
});

describe("a problem", () => {
  it("has the inverse inertia in the world's axes", () => {
    const physics = createPhysics();
    const rotation = axisAngle([1, 2, 3], 0.7);
    add(physics, sphere(1), [0, 0, 0], { rotation, inertia: [2, 3, 4] });
    const axes = mat3.fromQuat([], rotation);
    const expected = mat3.multiply(
      [],
      axes,
      mat3.multiply([], [1 / 2, 0, 0, 0, 1 / 3, 0, 0, 0, 1 / 4], mat3.transpose([], axes)),
    );
    expectNear(problemOf(physics).bodies[0].inverseInertia.flat(), expected, 1e-6);
  });

  it("pairs the rows of sliding and of rolling, and not that of twisting", () => {
    const physics = createPhysics();
    addFloor(physics);
    for (const x of [0, 3]) add(physics, sphere(0.5, { rollingResistance: 0.1 }), [x, 0.5, 0], { velocity: [1, 0, 0] });
    run(physics, 2 * DT);
    const { rows } = problemOf(physics);
    expect(rows.map(({ pairedRow }) => pairedRow)).toEqual([-1, 2, 1, -1, 5, 4, -1, 8, 7, -1, 11, 10]);
    expect(rows.slice(1, 6).map(({ damping }) => damping)).toEqual(range(5).map(() => Infinity));
  });
});

describe("evaluateRow", () => {
  const axis = [0.6, 0, 0.8];
  const anchor = [0.5, 0.2, 0.1];
  const JOINTS = {
    ball: { anchor, axis, swingLimit: 0.3 },
    revolute: { anchor, axis },
    prismatic: { anchor, axis },
    weld: { anchor },
    distance: { anchorA: [0, 0.3, 0], anchorB: [1, 0, 0.4] },
    wheel: { anchor, axis, axle: [0, 1, 0], steering: {} },
  };
  const POSES = [
    { position: [0, 0, 0], rotation: axisAngle([1, 1, 0], 0.4) },
    { position: [1, 0.1, 0.2], rotation: axisAngle([0, 1, 1], -0.9) },
  ];
  const moved = ({ position, rotation }, twist) => ({
    position: vec3.add([], position, twist),
    rotation: quat.multiply([], axisAngle(twist.slice(3), Math.hypot(...twist.slice(3))), rotation),
  });
  const twist = (size) =>
    fc
      .array(fc.integer({ min: 1, max: 100 }), { minLength: 6, maxLength: 6 })
      .map((parts) => parts.map((p) => (size * (p - 50.5)) / 50));

  it.each(Object.keys(JOINTS))("gives a %s joint's rows as the engine does at the other pose", (type) => {
    const bodies = POSES.map((pose) => ({ ...pose, shapes: [sphere(0.1)] }));
    const scene = saveScene(
      loadScene({ dimensions: 3, bodies, joints: [{ type, bodyA: 0, bodyB: 1, ...JOINTS[type] }] }),
    );
    const problemAt = (poses) =>
      problemOf(loadScene({ ...scene, bodies: poses.map((pose) => ({ ...pose, shapes: [sphere(0.1)] })) }));
    fc.assert(
      fc.property(twist(0.3), twist(0.02), twist(0.002), (both, apart, start) => {
        // The pair turns far together, and a little against each other.
        const begun = [POSES[0], moved(POSES[1], start)];
        const twists = [both.map((p, i) => (i < 3 ? 0 : p)), both.map((p, i) => (i < 3 ? 0 : p) + apart[i])];
        const { rows } = evaluateProblem(problemAt(begun), twists);
        const actual = problemAt(begun.map((pose, i) => moved(pose, twists[i]))).rows;
        rows.forEach((row, i) => {
          expect(Math.abs(row.error - actual[i].error)).toBeLessThan(5e-4);
          if (Number.isFinite(row.lower)) return;
          expectNear(row.jacobian.flatMap(partsOf), actual[i].jacobian.flatMap(partsOf), 0.01);
        });
      }),
      { numRuns: 10, seed: 1 },
    );
  });

  it("keeps a wheel on the ground as it rolls, and lowers a box's corner as it tips", () => {
    const physics = createPhysics();
    addFloor(physics);
    add(physics, { type: "cylinder", a: [0, 0, -0.2], b: [0, 0, 0.2], radius: 0.5 }, [0, 0.5, 0]);
    add(physics, box(2, 1, 2), [5, 0.5, 0]);
    const { bodies, rows } = problemOf(physics);
    const changesOf = (body, twist) =>
      rows
        .filter((row) => row.kind === "normal" && row.jacobian.some((entry) => entry.body === body))
        .map(
          (row) =>
            evaluateRow(
              row,
              bodies.map((_, i) => (i === body ? twist : [0, 0, 0, 0, 0, 0])),
            ).error - row.error,
        )
        .sort((a, b) => a - b);
    expectNear(changesOf(0, [-0.5, 0, 0, 0, 0, 1]), [0, 0], 1e-5);
    const [swing, rise] = [Math.sin(0.3), 0.5 * (1 - Math.cos(0.3))];
    expectNear(changesOf(1, [0, 0, 0, 0, 0, 0.3]), [rise - swing, rise - swing, rise + swing, rise + swing], 1e-5);
  });
});
