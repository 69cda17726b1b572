import { loadScene, stateHash, step } from "@saddle/engine";
import { buildGalleryScene } from "@saddle/gallery";
import {
  attachInstruments,
  createLabSolver,
  nextProblem,
  residualByIteration,
  solverByName,
  stiffnessesInUse,
} from "@saddle/lab";
import { describe, expect, test } from "vitest";
import { DT, GRAVITY } from "./problems.js";

const ground = { type: "static", position: [0, -0.5], shapes: [{ type: "box", width: 40, height: 1, friction: 0.5 }] };
const slab = (more) => ({
  position: [0, 0.1],
  mass: 2,
  shapes: [{ type: "box", width: 2, height: 0.2, friction: 0.5 }],
  ...more,
});
const ball = { mass: 3, shapes: [{ type: "circle", radius: 0.1 }] };

function readAfter(steps, scene, solver, options) {
  const physics = loadScene(scene, { solver: solverByName(solver, options), sleep: false });
  const instruments = attachInstruments(physics);
  for (let i = 0; i < steps; i++) step(physics, DT);
  return instruments.read();
}

describe.each(["primal", "dual", "primal-gauss-newton", "dual-gauss-seidel"])("under %s", (solver) => {
  test("a slab at rest shows its weight, and no residual or slip", () => {
    const readings = readAfter(60, { bodies: [ground, slab()] }, solver);
    expect(readings.time).toBeCloseTo(1, 9);
    expect(readings.contactForce).toBeCloseTo(GRAVITY, 1);
    expect(readings.residual).toBeLessThan(1e-4);
    expect(readings.slip).toBeLessThan(1e-4);
    expect(readings.energy).toBeCloseTo(2 * GRAVITY * 0.1, 1);
    expect(readings.solverTime).toBeGreaterThan(0);
  });

  test("a sliding slab shows its speed, momentum and distance", () => {
    const readings = readAfter(30, { bodies: [ground, slab({ velocity: [5, 0] })] }, solver);
    const speed = 5 - 0.5 * GRAVITY * 0.5;
    expect(readings.slipSpeed / speed).toBeCloseTo(1, 1);
    expect(readings.momentum[0] / (2 * speed)).toBeCloseTo(1, 1);
    expect(readings.kineticEnergy / speed ** 2).toBeCloseTo(1, 1);
    expect(readings.slip / ((5 + speed) / 4)).toBeCloseTo(1, 1);
  });

  test("a mass on a spring shows its weight, and the energy in the spring", () => {
    const joints = [
      { type: "distance", bodyB: 0, anchorA: [0, 1], anchorB: [0, 0], spring: { stiffness: 300, damping: 60 } },
    ];
    const readings = readAfter(120, { bodies: [ball], joints }, solver);
    expect(readings.jointForce).toBeCloseTo(3 * GRAVITY, 2);
    expect(readings.energy).toBeCloseTo(-((3 * GRAVITY) ** 2) / 600, 2);
  });

  test("a weld that gives stores energy as that spring does", () => {
    const joints = [{ type: "weld", bodyB: 0, linearSpring: { stiffness: 300, damping: 60 } }];
    const readings = readAfter(120, { bodies: [ball], joints }, solver);
    expect(readings.energy).toBeCloseTo(-((3 * GRAVITY) ** 2) / 600, 2);
    expect(readings.jointError).toBeLessThan(1e-4);
  });

  test("a float and a locked body, whose rows have no joint, come to rest with no residual", () => {
    const sea = {
      type: "static",
      position: [0, -5],
      shapes: [{ type: "box", width: 40, height: 10, fluid: { density: 20 } }],
    };
    const bodies = [sea, slab(), slab({ position: [9, 3], fixedY: true })];
    const readings = readAfter(400, { bodies }, solver);
    expect(readings.energy).toBeCloseTo(2 * GRAVITY * (0.05 + 3), 1);
    expect(readings.residual).toBeLessThan(1e-3);
  });
});

test("soft rows give way by their load over their stiffness", () => {
  const joints = [{ type: "revolute", bodyB: 2, anchor: [0, 5] }];
  const scene = { bodies: [ground, slab(), { ...ball, position: [0, 5] }], joints };
  const readings = readAfter(120, scene, "primal-gauss-newton", { stiffness: 1e4 });
  expect(readings.penetration).toBeCloseTo(GRAVITY / 1e4, 5);
  expect(readings.jointError).toBeCloseTo((3 * GRAVITY) / 1e4, 5);
});

test.each([{}, { stiffness: 1e5 }, { frictionStiffness: 500 }, { exponent: 2.5 }, { exponent: 2.5, stiffness: 1e7 }])(
  "with %o, the stiffnesses in use are those by which a slab on a slope sinks and creeps",
  (options) => {
    const scene = { gravity: [1, -GRAVITY], bodies: [ground, slab()] };
    const { stiffness, frictionStiffness } = stiffnessesInUse(loadScene(scene), DT, options);
    const { contactForce, penetration, slipSpeed } = readAfter(60, scene, "primal-gauss-newton", options);
    expect((stiffness * penetration ** ((options.exponent ?? 2) - 1)) / contactForce).toBeCloseTo(1, 1);
    expect((frictionStiffness * slipSpeed) / 2).toBeCloseTo(1, 1);
  },
);

test("a solver that does nothing leaves the speed of one step's fall as its residual", () => {
  const scene = { bodies: [ground, { ...ball, position: [0, 0.1] }] };
  const physics = loadScene(scene, { solver: { name: "idle", solve() {} } });
  const instruments = attachInstruments(physics);
  step(physics, DT);
  expect(instruments.read().residual).toBeCloseTo(GRAVITY * DT, 4);
});

test("energy is constant in free flight, whatever the gravity scale", () => {
  const scene = { bodies: [{ ...ball, position: [0, 2], velocity: [1, 4], gravityScale: 0.5 }] };
  for (const solver of ["auto", "primal-jacobi"]) {
    expect(readAfter(50, scene, solver).energy).toBeCloseTo(3 * (17 / 2 + GRAVITY), 4);
  }
});

test.each(["auto", "dual-jacobi"])("measuring changes nothing under %s", (solver) => {
  const [plain, measured] = [0, 1].map(() => loadScene(buildGalleryScene("grasp"), { solver: solverByName(solver) }));
  const instruments = attachInstruments(measured);
  for (let i = 0; i < 40; i++) {
    for (const physics of [plain, measured]) step(physics, DT);
    instruments.read();
    if (i % 10 === 0) nextProblem(measured, DT);
  }
  instruments.detach();
  expect(stateHash(measured)).toBe(stateHash(plain));
  expect(measured.systems.map(({ name }) => name)).toEqual(plain.systems.map(({ name }) => name));
});

test.each([
  ["the engine's dual solver", "dual"],
  ["a solver of one's own", (iterations) => createLabSolver("dual-gauss-seidel", { iterations, stiffness: Infinity })],
])("the residual of %s falls with its iterations", (_, solver) => {
  const physics = loadScene(buildGalleryScene("well-conditioned", { rows: 8 }));
  const [few, many] = residualByIteration(physics, DT, solver, [1, 30]);
  expect(many).toBeLessThan(few / 1.5);
  expect(physics.time).toBe(0);
});

test.each(["primal", "dual", "auto", "xpbd"])(
  "under %s, the overlap that bodies were made in is read whole",
  (solver) => {
    const sunk = slab({ position: [0, -0.05] });
    expect(readAfter(1, { bodies: [ground, sunk] }, solver).penetration).toBeCloseTo(0.15, 5);
  },
);

test("a whirling rod leaves no residual, at whatever moment of the step its solver holds it", () => {
  const joints = [{ type: "distance", bodyB: 0, anchorA: [0, 0], anchorB: [1, 0] }];
  const scene = { gravity: [0, 0], bodies: [{ ...ball, position: [1, 0], velocity: [0, 10] }], joints };
  const residualUnder = (solver, options) => readAfter(1, scene, solver, { stiffness: Infinity, ...options }).residual;
  expect(residualUnder("dual-gauss-seidel")).toBeLessThan(1e-6);
  expect(residualUnder("xpbd")).toBeLessThan(1e-6);
  expect(residualUnder("xpbd", { substeps: 20, iterations: 1 })).toBeLessThan(0.01);
  // One that is let go still shows.
  const falling = { ...scene, bodies: [{ ...ball, position: [1, 0], velocity: [1, 10] }] };
  expect(readAfter(1, falling, "xpbd", { stiffness: 1e-3 }).residual).toBeGreaterThan(0.99);
});
