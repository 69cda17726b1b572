// The lab's solvers in 3D, against closed forms, the engine's solvers and the same scenes in the plane.
import { dot, lengthOf, minus, plus, rotated, scaled, unrotated } from "@saddle/core/3d";
import * as planar from "@saddle/engine";
import { addForceField, axisAngle, getJointState, listBodies, listJoints, loadScene, step } from "@saddle/engine/3d";
import * as planarGallery from "@saddle/gallery";
import { buildGalleryScene } from "@saddle/gallery/3d";
import { LAB_SOLVER_NAMES, attachInstruments, createRollout, smoothmapField, solverByName } from "@saddle/lab";
import { conditionNumbers, nextProblem, percolate, residualByIteration, stiffnessesInUse } from "@saddle/lab";
import { createSmoothmap } from "@saddle/numerics";
import { describe, expect, test } from "vitest";
import { DT, GRAVITY } from "./problems.js";

const box = (width, height, depth, more = {}) => ({ type: "box", width, height, depth, ...more });
const floor = (friction) => ({ type: "static", position: [0, -0.5, 0], shapes: [box(100, 1, 100, { friction })] });

function play(scene, solver, options, steps, afterStep?) {
  const physics = loadScene({ dimensions: 3, ...scene }, { solver: solverByName(solver, options), sleep: false });
  const read = (columns, index = 0) =>
    columns.split(" ").map((column) => physics.components.Body[column][listBodies(physics)[index]]);
  for (let i = 0; i < steps; i++) {
    step(physics, DT);
    afterStep?.(read, physics);
  }
  return { physics, read };
}

const expectNear = (found, wanted, within) => expect(lengthOf(minus(found, wanted))).toBeLessThan(within);

const SOLVERS = [
  ["primal-jacobi", { iterations: 300 }],
  ["primal-gauss-newton", { iterations: 20 }],
  ["dual-jacobi", {}],
  ["dual-gauss-seidel", { iterations: 30 }],
  ["projective", { iterations: 30 }],
  ["xpbd", { iterations: 30 }],
  ["xpbd", { iterations: 1, substeps: 30 }],
];

describe.each(SOLVERS)("%s with %j", (solver, options) => {
  test("slows a box by μg along its line, whichever way that runs", () => {
    for (const [x, z] of [
      [1, 0],
      [0.6, 0.8],
      [-Math.SQRT1_2, Math.SQRT1_2],
    ]) {
      // prettier-ignore
      const slider = { position: [0, 0.1, 0], velocity: [4 * x, 0, 4 * z], shapes: [box(1, 0.2, 1, { friction: 0.5 })] };
      const { read } = play({ bodies: [slider, floor(0.5)] }, solver, options, 30);
      expectNear(read("vx vy vz"), scaled([x, 0, z], 4 - 0.5 * GRAVITY * 0.5), 0.02);
    }
  });

  test("curves a box that slides across a slope as Coulomb's law does", () => {
    // Where μ is the slope's tangent, the speed and its part down the slope keep their sum.
    const slider = { position: [0, 0.1, 0], velocity: [0, 0, 2], shapes: [box(1, 0.2, 1, { friction: 0.5 })] };
    const { read } = play({ gravity: [4, -8, 0], bodies: [slider, floor(0.5)] }, solver, options, 40);
    const [vx, vz] = read("vx vz");
    expect(vx).toBeGreaterThan(0.9);
    expect(Math.hypot(vx, vz) + vx).toBeCloseTo(2, 1);
  });

  test("brings a sliding ball to roll at 5/7 of its speed", () => {
    const ball = { position: [0, 0.5, 0], velocity: [1.8, 0, -2.4], shapes: [{ type: "sphere", radius: 0.5 }] };
    const { read } = play({ bodies: [ball, floor(0.6)] }, solver, options, 30);
    expectNear(read("vx vy vz"), scaled(ball.velocity, 5 / 7), 0.02);
    expectNear(read("wx wy wz"), scaled([-2.4, 0, -1.8], 5 / 7 / 0.5), 0.04);
  });

  test("holds a box on a slope up to tan θ = μ, along a diagonal too", () => {
    const speedAt = (tangent) => {
      const gravity = [10 * tangent * Math.SQRT1_2, -10, 10 * tangent * Math.SQRT1_2];
      const bodies = [{ position: [0, 0.1, 0], shapes: [box(1, 0.2, 1, { friction: 0.5 })] }, floor(0.5)];
      const { read } = play({ gravity, bodies }, solver, { ...options, frictionStiffness: 500 }, 60);
      return Math.hypot(...read("vx vz"));
    };
    expect(speedAt(0.48)).toBeLessThan(0.01);
    expect(speedAt(0.55)).toBeCloseTo(0.5, 1);
  });
});

describe("a conical pendulum", () => {
  const [radius, drop] = [0.6, 0.8];
  const rate = Math.sqrt(GRAVITY / drop);
  const bob = { position: [radius, -drop, 0], velocity: [0, 0, rate * radius], mass: 1, shapes: [{ type: "sphere", radius: 0.05 }] }; // prettier-ignore
  const rod = { type: "distance", bodyB: 0, anchorA: [0, 0, 0], anchorB: bob.position };

  test.each(["xpbd", "projective", "primal-gauss-newton", "dual-gauss-seidel"])(
    "circles at √(g/h) under %s",
    (name) => {
      const options = { substeps: 10, iterations: 3, stiffness: 1e6 };
      const { read, physics } = play({ bodies: [bob], joints: [rod] }, name, options, 60);
      expectNear(read("x y z"), [radius * Math.cos(rate), -drop, radius * Math.sin(rate)], 0.02);
      expect(lengthOf(getJointState(physics, listJoints(physics)[0]).force)).toBeCloseTo(GRAVITY / drop, 0);
    },
  );
});

describe("bodies that tumble", () => {
  const rotation = axisAngle([1, 2, 3], 1);
  const brick = (position, more) => ({ position, rotation, mass: 1, inertia: [0.1, 0.2, 0.25], ...more });

  function angularMomentum(read, index) {
    const [turn, [x, y, z], [vx, vy, vz]] = ["qx qy qz qw", "x y z", "vx vy vz"].map((names) => read(names, index));
    const own = unrotated(read("wx wy wz", index), turn).map((spin, axis) => spin * [0.1, 0.2, 0.25][axis]);
    return plus(rotated(own, turn), [y * vz - z * vy, z * vx - x * vz, x * vy - y * vx]);
  }

  test.each(LAB_SOLVER_NAMES)("share a spin by their whole tensors under %s", (name) => {
    // Welded at one centre, they take the spin that their summed tensors give their momentum.
    const bodies = [
      brick([0, 0, 0], { angularVelocity: [0.03, -0.01, 0.02] }),
      brick([0, 0, 0], { rotation: [0, 0, 0, 1] }),
    ];
    const scene = { gravity: [0, 0, 0], bodies, joints: [{ type: "weld", bodyA: 0, bodyB: 1, anchor: [0, 0, 0] }] };
    const total = ({ read }) => plus(angularMomentum(read, 0), angularMomentum(read, 1));
    const [before, after] = [0, 5].map((steps) => play(scene, name, { iterations: 4000, tolerance: 1e-9 }, steps));
    expectNear(total(after), total(before), 1e-3 * lengthOf(total(before)));
    expectNear(after.read("wx wy wz", 0), after.read("wx wy wz", 1), 1e-4);
  });

  test.each([
    ["dual-gauss-seidel", { iterations: 5 }],
    ["xpbd", { iterations: 1, substeps: 10 }],
  ])("keep their momentum in a socket under %s with %j", (name, options) => {
    const bodies = [brick([-0.5, 0, 0], { angularVelocity: [2, 0.5, 1] }), brick([0.5, 0, 0], { velocity: [0, 0, 1] })];
    const scene = { gravity: [0, 0, 0], bodies, joints: [{ type: "ball", bodyA: 0, bodyB: 1, anchor: [0, 0, 0] }] };
    const total = ({ read }) => plus(angularMomentum(read, 0), angularMomentum(read, 1));
    const [before, after] = [0, 120].map((steps) => play(scene, name, options, steps));
    expectNear(total(after), total(before), 0.03 * lengthOf(total(before)));
    expectNear(plus(after.read("vx vy vz", 0), after.read("vx vy vz", 1)), [0, 0, 1], 1e-5);
  });
});

test.each(["primal-gauss-newton", "dual-gauss-seidel", "xpbd"])("%s bounds a motor's force in the round", (name) => {
  const motor = { type: "motor", bodyB: 0, velocity: [10, 20, 20], maxForce: 3 };
  const { read } = play({ gravity: [0, 0, 0], bodies: [{ mass: 1 }], joints: [motor] }, name, { iterations: 10 }, 60);
  expectNear(read("vx vy vz"), [1, 2, 2], 1e-3);
});

test("a top on a socket moves as under the engine's primal solver", () => {
  const scene = buildGalleryScene("gyroscope-3d", { spin: 20 });
  const wheel = scene.bodies.findIndex(({ name }) => name === "wheel");
  const [engine, lab] = [["primal"], ["xpbd", { substeps: 20, iterations: 1 }]].map(([name, options = {}]) =>
    play(scene, name, options, 45).read("x y z", wheel),
  );
  expect(lengthOf(minus(engine, scene.bodies[wheel].position))).toBeGreaterThan(0.3);
  expectNear(lab, engine, 0.03);
});

describe("a planar scene and its extrusion", () => {
  function endsOf(name, parameters, solver, options, steps) {
    const flat = planar.loadScene(planarGallery.buildGalleryScene(name, parameters), {
      solver: solverByName(solver, options),
      sleep: false,
    });
    for (let i = 0; i < steps; i++) planar.step(flat, DT);
    const { x, y } = flat.components.Body;
    const { read, physics } = play(buildGalleryScene(`${name}-3d`, parameters), solver, options, steps);
    const gaps = planar.listBodies(flat).map((body, i) => lengthOf(minus(read("x y z", i), [x[body], y[body], 0])));
    return { flat, deep: physics, gap: Math.max(...gaps) };
  }

  test.each(LAB_SOLVER_NAMES)("swing alike under %s, though cut short", (name) => {
    const { gap } = endsOf("stiffness-ratio", { masses: 4, swing: 3, ratio: 100 }, name, { iterations: 8 }, 30);
    expect(gap).toBeLessThan(1e-4);
  });

  test("have the same condition numbers and stiffnesses", () => {
    const { flat, deep } = endsOf("stiffness-ratio", { masses: 4, swing: 3 }, "xpbd", {}, 10);
    const [wanted, found] = [flat, deep].map((physics) => conditionNumbers(nextProblem(physics, DT)));
    expect(found.primal / wanted.primal).toBeCloseTo(1, 3);
    expect(found.dual / wanted.dual).toBeCloseTo(1, 3);
    expect(stiffnessesInUse(deep, DT).stiffness / stiffnessesInUse(flat, DT).stiffness).toBeCloseTo(1, 5);
  });

  test("let a tent of cards spread alike, as friction creeps", () => {
    const options = { iterations: 30, tolerance: 1e-8, frictionStiffness: 200 };
    const { gap, flat } = endsOf("card-stack", { storeys: 1 }, "primal-gauss-newton", options, 60);
    const moved =
      flat.components.Body.x[planar.listBodies(flat)[1]] -
      buildGalleryScene("card-stack-3d", { storeys: 1 }).bodies[1].position[0];
    expect(Math.abs(moved)).toBeGreaterThan(0.02);
    expect(gap).toBeLessThan(0.03 * Math.abs(moved));
  });
});

describe("the instruments", () => {
  const readingsOf = (scene, solver, steps) => {
    const physics = loadScene({ dimensions: 3, ...scene }, { solver: solverByName(solver), sleep: false });
    const instruments = attachInstruments(physics);
    for (let i = 0; i < steps; i++) step(physics, DT);
    return instruments.read();
  };

  test.each(["primal", "dual", "dual-gauss-seidel"])("read a box that slides along a diagonal under %s", (solver) => {
    const slider = { position: [0, 0.1, 0], velocity: [3, 0, 4], mass: 2, shapes: [box(1, 0.2, 1, { friction: 0.2 })] };
    const { slipSpeed, slip, momentum, residual, kineticEnergy } = readingsOf(
      { bodies: [slider, floor(0.2)] },
      solver,
      60,
    );
    const speed = 5 - 0.2 * GRAVITY;
    expect(slipSpeed).toBeCloseTo(speed, 1);
    expect(slip).toBeCloseTo((5 + speed) / 2, 1);
    expectNear(momentum, scaled([0.6, 0, 0.8], 2 * speed), 0.02);
    expect(kineticEnergy / speed ** 2).toBeCloseTo(1, 2);
    expect(residual).toBeLessThan(2e-3);
  });

  test.each(["ball", "weld"])("count the spin, and what the spring of a %s joint stores", (type) => {
    const inertia = [[0.3, 0.05, 0], [0.05, 0.2, -0.02], [0, -0.02, 0.25]]; // prettier-ignore
    const [spin, rotation] = [[1, -2, 0.5], axisAngle([1, 1, 0], 0.7)]; // prettier-ignore
    const own = unrotated(spin, rotation);
    const energy =
      dot(
        own,
        inertia.map((line) => dot(line, own)),
      ) / 2;
    const scene = {
      bodies: [{ mass: 1, inertia, rotation, angularVelocity: spin }],
      joints: [{ type, bodyB: 0, anchor: [0, 0, 0], spring: { stiffness: 2 } }],
    };
    expect(readingsOf(scene, "dual", 0).kineticEnergy).toBeCloseTo(energy, 5);
    const later = readingsOf(scene, "dual", 30);
    expect(later.kineticEnergy).toBeLessThan(0.2 * energy);
    expect(later.energy / energy).toBeCloseTo(1, 1);
  });

  test("study the next step of a world, and leave it as it is", () => {
    const { physics, read } = play(buildGalleryScene("mass-ratio-3d", { ratio: 10 }), "primal", {}, 5);
    const before = read("x y z vy", 3);
    const cold = (iterations) =>
      solverByName("dual-gauss-seidel", { iterations, warmStart: false, stiffness: Infinity });
    const [few, many] = residualByIteration(physics, DT, cold, [1, 1000]);
    expect(many).toBeLessThan(few / 50);
    expect(nextProblem(physics, DT).bodies[0].velocity).toHaveLength(6);
    expect(read("x y z vy", 3)).toEqual(before);

    const [ground, lowest, , load] = listBodies(physics);
    expect(percolate(physics, { from: ground, to: load }).connected).toBe(true);
    expect(percolate(physics, { from: ground, to: load, conducts: (body) => body !== lowest }).connected).toBe(false);
  });
});

test("gradients and landscapes refuse 3D", () => {
  const physics = loadScene(buildGalleryScene("mass-ratio-3d"));
  addForceField(physics, smoothmapField(createSmoothmap([0, 1, 2, 3])));
  expect(() => step(physics, DT)).toThrow("smoothmapField: is only in 2D");
  expect(() => createRollout(buildGalleryScene("mass-ratio-3d"), { steps: 1 })).toThrow(/gradients are only in 2D/);
});
