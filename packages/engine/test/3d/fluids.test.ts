import fc from "fast-check";
import { vec3 } from "gl-matrix";
import { describe, expect, it } from "vitest";
import { SOLVER_NAMES, axisAngle, createBody, createPhysics, getWorldPoint } from "../../src/3d/index.js";
import { overlapPoint, restore, snapshot, stateHash, step } from "../../src/3d/index.js";
import {
  DT,
  G,
  TETRAHEDRON,
  WEIGHTLESS,
  add,
  addFloor,
  box,
  expectNear,
  failureOf,
  positionOf,
  range,
} from "./support.js";
import { rotationOf, run, sphere, spinOf, square, velocityOf } from "./support.js";

/** Its surface is at y = 0. */
const addSea = (physics, fluid = {}) =>
  add(physics, box(200, 100, 200, { fluid: { density: 1000, ...fluid } }), [0, -50, 0], { type: "static" });
const rod = (type, radius, half, more) => ({ type, a: [-half, 0, 0], b: [half, 0, 0], radius, ...more });
const isAwake = (physics, body) => physics.components.Body.awake[body] === 1;

describe.each(SOLVER_NAMES)("under %s", (solver) => {
  it.each([1, 250, 900])("a raft of density %d floats at its draught, and sleeps", (density) => {
    const physics = createPhysics({ solver });
    addSea(physics);
    const raft = add(physics, box(4, 1, 3, { density }), [0, 1, 0], { rotation: axisAngle([1, 0, 1], 0.2) });
    run(physics, 15);
    expect(positionOf(physics, raft)[1]).toBeCloseTo(0.5 - density / 1000, 2);
    expect(vec3.transformQuat([], [0, 1, 0], rotationOf(physics, raft))[1]).toBeCloseTo(1, 4);
    expect(isAwake(physics, raft)).toBe(false);
  });

  it("a load sinks a raft by its own weight of water", () => {
    const physics = createPhysics({ solver });
    addSea(physics);
    const raft = add(physics, box(4, 1, 4, { density: 100 }), [0, 0.4, 0]);
    add(physics, box(1, 0.5, 1), [0, 1.15, 0], { mass: 3200 });
    run(physics, 15);
    expect(positionOf(physics, raft)[1]).toBeCloseTo(0.2, 2);
  });

  it("a current carries a float", () => {
    const physics = createPhysics({ solver });
    addSea(physics, { velocity: [1, 0, -2] });
    const ball = add(physics, sphere(0.5, { density: 500 }));
    run(physics, 8);
    expectNear(velocityOf(physics, ball), [1, 0, -2], 0.01);
  });
});

describe("a fluid", () => {
  it.each([0.1, 0.3, 0.5, 0.8])("floats a ball and a log with %d of their height under", (share) => {
    const physics = createPhysics();
    addSea(physics);
    const angle = 2 * Math.acos(1 - 2 * share);
    const ball = add(physics, sphere(0.5, { density: 1000 * share ** 2 * (3 - 2 * share) }));
    const log = add(
      physics,
      rod("cylinder", 0.5, 2, { density: (1000 * (angle - Math.sin(angle))) / (2 * Math.PI) }),
      [0, 0, 5],
      {
        rotation: axisAngle([1, 0, 0], 0.1),
      },
    );
    run(physics, 15);
    for (const body of [ball, log]) expect(Math.abs(positionOf(physics, body)[1] - 0.5 + share)).toBeLessThan(0.005);
    expectNear(rotationOf(physics, log), axisAngle([1, 0, 0], 0.1), 1e-3);
  });

  it.each([0, 1, 2, 3, 4, 5])("stills a light twig that is dropped in at an angle (%d)", (seed) => {
    const physics = createPhysics();
    addSea(physics);
    const twig = add(
      physics,
      rod(seed % 2 ? "capsule" : "cylinder", 0.015, 0.03, { density: 100 + 40 * seed }),
      [0, 0.2, 0],
      { rotation: axisAngle([1, seed, 3 - seed], 1 + seed) },
    );
    run(physics, 15);
    expect(isAwake(physics, twig)).toBe(false);
  });

  it("lays a plank flat that was put in on end, and rights a keeled boat", () => {
    const physics = createPhysics();
    addSea(physics);
    const plank = add(physics, box(0.2, 3, 1, { density: 500 }), [0, 0, 0], { rotation: axisAngle([1, 0, 2], 0.1) });
    const shapes = [rod("capsule", 0.5, 1, { density: 200 }), sphere(0.2, { center: [0, -1.5, 0], density: 11_000 })];
    const boat = createBody(physics, { position: [10, 0, 0], rotation: axisAngle([1, 0, 0], 2.5), shapes });
    run(physics, 20);
    expect(Math.abs(vec3.transformQuat([], [1, 0, 0], rotationOf(physics, plank))[1])).toBeCloseTo(1, 3);
    expect(vec3.transformQuat([], [0, 1, 0], rotationOf(physics, boat))[1]).toBeCloseTo(1, 3);
  });

  it("lets a stone sink at its terminal speed, and come to rest on a bed that is flush with the water", () => {
    const physics = createPhysics();
    addSea(physics, { damping: 0, drag: 0.5 });
    add(physics, box(200, 1, 200), [0, -100.5, 0], { type: "static" });
    const stone = add(physics, sphere(0.2, { density: 2500 }), [0, -1, 0]);
    run(physics, 6);
    expect(-velocityOf(physics, stone)[1] / Math.sqrt((8 * 0.2 * G * 1.5) / (3 * 0.5))).toBeCloseTo(1, 1);
    run(physics, 30);
    expect([positionOf(physics, stone)[1], isAwake(physics, stone)]).toEqual([expect.closeTo(-99.8, 2), false]);
  });

  const SHAPES = [
    box(1.6, 0.8, 1.2),
    box(1, 0.4, 0.8, { radius: 0.1 }),
    sphere(0.7),
    rod("capsule", 0.4, 0.5),
    rod("cylinder", 0.5, 0.6),
    { type: "hull", vertices: TETRAHEDRON.map((corner) => corner.map((part) => 2 * part - 0.5)) },
  ];
  const part = fc.integer({ min: -100, max: 100 }).map((n) => n / 100 + 0.001);
  const turn = fc.tuple(part, part, part).map((axis) => axisAngle(axis, 3 * vec3.length(axis)));

  it("lifts any shape in any vessel by the volume that they share, at its centre, as a grid of points finds them", () => {
    const shape = fc.constantFrom(...SHAPES);
    fc.assert(
      fc.property(shape, shape, turn, turn, fc.tuple(part, part, part), (solid, vessel, rotation, tilt, offset) => {
        const physics = createPhysics({ solver: "primal" });
        const fluid = { density: 1, damping: 0, drag: 0 };
        add(physics, { ...vessel, fluid }, vec3.scale([], offset, 0.4), { type: "static", rotation: tilt });
        const body = add(physics, solid, [0, 0, 0], {
          rotation,
          mass: 100,
          inertia: [100, 100, 100],
          centerOfMass: [0, 0, 0],
        });
        const cell = 0.1;
        const line = range(26).map((i) => cell * (i - 12.5));
        const wet = line
          .flatMap((x) => line.flatMap((y) => line.map((z) => [x, y, z])))
          .filter((point) => vec3.length(point) < 1.7 && overlapPoint(physics, { point, sensors: true }).length === 2);
        const moment = (axis) => wet.reduce((sum, point) => sum + point[axis] * cell ** 3, 0);
        step(physics, DT);
        const perLift = 100 / (G * DT);
        const [aboutX, , aboutZ] = spinOf(physics, body);
        const found = [(velocityOf(physics, body)[1] + G * DT) * perLift, aboutZ * perLift, -aboutX * perLift];
        expectNear(found, [wet.length * cell ** 3, moment(0), moment(2)], 0.05);
      }),
      { numRuns: 12, seed: 3 },
    );
  });

  it("floats a box alike far from the origin, and replays from a snapshot", () => {
    const physics = createPhysics();
    add(physics, box(2e4, 2e3, 2e4, { fluid: { density: 2 } }), [1e5, -1e3, 0], { type: "static" });
    const crate = add(physics, box(1, 0.4, 1), [1.05e5, 1, 0], { angularVelocity: [1, 2, 0] });
    run(physics, 1);
    const saved = snapshot(physics);
    run(physics, 10);
    const hash = stateHash(physics);
    expect([getWorldPoint(physics, crate, [0, 0, 0])[1], isAwake(physics, crate)]).toEqual([
      expect.closeTo(0, 2),
      false,
    ]);
    restore(physics, saved);
    run(physics, 10);
    expect(stateHash(physics)).toBe(hash);
  });

  it("cannot fill a mesh", () => {
    const shapes = [{ ...square(1), fluid: { density: 1 } }];
    expect(failureOf(() => createBody(createPhysics(), { type: "static", shapes })).message).toMatch(
      /inside, to hold a fluid/,
    );
  });
});

describe("drag", () => {
  const tilted = axisAngle([0, 0, 1], Math.PI / 6);
  const [cos, sin] = [Math.cos(Math.PI / 6), 0.5];
  const corners = range(8).map((i) => [i & 1 ? 1 : -1, i & 2 ? 0.25 : -0.25, i & 4 ? 0.5 : -0.5]);
  it.each([
    ["ball", [sphere(0.5)], Math.PI / 4],
    ["box", [box(2, 0.5, 1)], 2 * cos + 0.5 * sin],
    ["hull", [{ type: "hull", vertices: corners }], 2 * cos + 0.5 * sin],
    ["rounded box", [box(2, 0.5, 1, { radius: 0.1 })], (2 * cos + 0.5 * sin) * 1.2 + 0.2 + Math.PI / 100],
    ["capsule", [rod("capsule", 0.5, 1)], 2 * cos + Math.PI / 4],
    ["cylinder", [rod("cylinder", 0.5, 1)], 2 * cos + (sin * Math.PI) / 4],
    ["dumbbell", [sphere(0.5, { center: [-2, 0, 0] }), sphere(0.5, { center: [2, 0, 0] })], Math.PI / 2],
    ["ball behind another", [sphere(0.5), sphere(0.4, { center: [sin, cos, 0] })], Math.PI / 4],
  ])("gives a falling %s the terminal speed of the area that it shows", (_, shapes, area) => {
    for (const integrator of ["auto", "rk4"]) {
      const physics = createPhysics({ integrator, wind: [0, 1, 0] });
      const body = createBody(physics, { shapes, rotation: tilted, mass: 1, drag: 0.8 });
      run(physics, 5);
      const speed = 1 - velocityOf(physics, body)[1];
      expect(Math.abs((2 * G) / (1.2 * 0.8 * speed ** 2 * area) - 1)).toBeLessThan(0.015);
    }
  });

  it("slows a coasting ball by the closed form, and wind rolls one along", () => {
    const physics = createPhysics(WEIGHTLESS);
    const ball = add(physics, sphere(0.5), [0, 0, 0], { mass: 1, drag: 1, velocity: [6, 0, 8] });
    run(physics, 1);
    const kept = 1 / (1 + 0.6 * (Math.PI / 4) * 10);
    expectNear(velocityOf(physics, ball), [6 * kept, 0, 8 * kept], 1e-5);

    const field = createPhysics({ wind: [0, 0, 5] });
    addFloor(field);
    const weed = add(field, sphere(0.5), [0, 0.5, -40], { mass: 0.1, drag: 1 });
    run(field, 10);
    expect(velocityOf(field, weed)[2]).toBeCloseTo(5 - 5 / (1 + (0.6 * (Math.PI / 4) * 5 * 10) / 0.14), 2);
  });
});
