import { GROUND, ball, box, dice, loaded, sceneOf } from "../support/space.js";
import { createVehicle, getJointState, getWorldPoint, restore, saveScene } from "@saddle/engine/3d";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { toCsv } from "../../src/compare/csv.js";
import { growCurves } from "../../src/compare/curves.js";
import { distancesApart } from "../../src/compare/difference.js";
import { SPACE_ENGINE } from "../../src/run/3d/engine.js";
import { engines } from "../../src/run/engines.js";
import { sceneAtMoment } from "../../src/run/moment.js";
import { SPACE_MACHINERY } from "../../src/run/motors/3d/machinery.js";
import { keysOf } from "../../src/run/motors/keys.js";
import { motorsOf } from "../../src/run/motors/motors.js";
import { chassisOf, machinery } from "../../src/run/motors/vehicles.js";
import { startPosing } from "../../src/run/posing.js";
import { readingsOf } from "../../src/run/reading/readings.js";
import { Runner } from "../../src/run/runner.js";
import { choiceOf } from "../../src/run/solver-choice.js";

engines.provide(SPACE_ENGINE);
machinery.provide(SPACE_MACHINERY);

const G = 9.81;
const near = (value, digits = 2) =>
  Array.isArray(value) ? value.map((part) => expect.closeTo(part, digits)) : expect.closeTo(value, digits);

const setupOf = (scene, solver = "auto") => ({ ...scene, solver: choiceOf(solver, {}) });

/** As the page does it: stepped by a runner, and read from a snapshot in a mirror. */
function run(scene, steps, input = {}, solver = "auto") {
  const result = new Runner(scene).run({ setup: setupOf(scene, solver), steps, measure: false, ...input });
  const { physics: mirror, bodies, joints } = loaded(scene);
  restore(mirror, result.snapshot);
  const world = { mirror, bodies, joints };
  const read = (subject) => Object.fromEntries(readingsOf(world, subject).map(({ label, value }) => [label, value]));
  return {
    ...result,
    world,
    body: (index) => read({ kind: "body", index }),
    joint: (index) => read({ kind: "joint", index }),
    contact: (...bodies) => read({ kind: "contact", bodies }),
  };
}

describe("readings in 3D", () => {
  const crate = box([0, 0.5, 0], [1, 1, 1], { mass: 3 });

  it.each(["dual", "primal"])("balances a slanted weight by support and friction under %s", (solver) => {
    const read = run(sceneOf([GROUND, crate], [], { gravity: [1, -9, -2] }), 20, {}, solver);
    expect(read.body(1)).toMatchObject({ Weight: near([3, -27, -6]), "From contacts": near([-3, 27, 6], 1) });
    expect(read.contact(0, 1)).toMatchObject({ State: "sticking", "Friction force": near(Math.hypot(3, 6), 1) });
  });

  it("counts a conveyor's speed as sliding until the crate has caught up", () => {
    const belt = { ...GROUND, shapes: [{ ...GROUND.shapes[0], surfaceVelocity: [0, 0, 2] }] };
    const early = run(sceneOf([belt, crate]), 5);
    const speed = 2 - early.body(1).Velocity[2];
    expect(early.contact(0, 1)).toMatchObject({ State: "sliding", "Sliding speed": near(speed) });
    expect(run(sceneOf([belt, crate]), 60).contact(0, 1).State).toBe("sticking");
  });

  it("has the energy of a brick that spins askew, and the axis of its turn", () => {
    const spinning = { mass: 12, rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2], angularVelocity: [1, 2, 3] };
    const read = run(sceneOf([box([0, 0, 0], [1, 2, 3], spinning)]), 0).body(0);
    // Its own z now lies along x, and its own x along −z.
    const energy = ((1 + 4) * 1 + (1 + 9) * 4 + (4 + 9) * 9) / 2;
    expect(read).toMatchObject({ "Kinetic energy": near(energy), "Axis × angle": near([0, 90, 0]) });
  });

  it("has a motor bear the moment about its own axis only", () => {
    const hinge = { type: "revolute", bodyB: 0, anchor: [0, 0, 0], axis: [1, 0, 0], motor: { speed: 0 } };
    const read = run(sceneOf([ball([0.5, 0, 2], 0.2, { mass: 3 })], [hinge]), 20);
    expect(read.joint(0)).toMatchObject({ "Motor effort": near(-3 * G * 2, 0), "Force on B": near([0, 3 * G, 0], 1) });
  });
});

describe("motors in 3D", () => {
  it.each([[[0, 0, -1]], [[0, 0, 1]], [[-1, 0, 0]]])(
    "drives a car that faces %j ahead with ↑, and to its right with →",
    (forward) => {
      const right = [-forward[2], 0, forward[0]];
      const { physics, bodies } = loaded(sceneOf([GROUND, box([0, 0.6, 0], [2, 0.3, 2], { mass: 500 })]));
      const corner = (ahead, side) => forward.map((part, axis) => ahead * part + side * right[axis] - 0.2 * (axis % 2));
      const wheels = [1, -1].flatMap((ahead) =>
        [1.2, -1.2].map((side) => ({ position: corner(ahead, side), radius: 0.4, steers: ahead > 0 })),
      );
      createVehicle(physics, { chassis: bodies[1], wheels, forward });
      const saved = saveScene(physics);
      const joints = saved.joints.map((joint) => ({ ...joint, motor: { speed: 0, maxTorque: 200 } }));
      // Every wheel of the engine's vehicles has steering, so only the usual front is known without this.
      if (forward[2] !== -1) for (const rear of joints.slice(2)) delete rear.steering;
      const scene = { ...saved, joints };
      expect(chassisOf(scene)).toBe(1);

      const motors = motorsOf(scene, 1);
      const pressed = (key, size) =>
        motors
          .filter((motor) => keysOf(motor)?.[1] === key)
          .map(({ joint, channel, forwards }) => ({ joint, channel, value: size * forwards }));
      const { Position } = run(scene, 90, { orders: [...pressed("ArrowUp", 8), ...pressed("ArrowRight", 0.3)] }).body(
        1,
      );
      const along = (direction) => direction[0] * Position[0] + direction[2] * Position[2];
      expect(along(forward)).toBeGreaterThan(1.5);
      expect(along(right)).toBeGreaterThan(0.3);
      expect(motors.filter((motor) => keysOf(motor)?.[1] === "ArrowRight")).toHaveLength(2);
    },
  );

  it("sets one axis of a motor joint, and leaves it the others", () => {
    const joint = { type: "motor", bodyB: 0, anchor: [0, 0, 0], velocity: [1, 0, 0], maxForce: 1e4, maxTorque: 1e4 };
    const scene = sceneOf([ball([0, 0, 0])], [joint]);
    expect(motorsOf(scene, 1).map(({ channel }) => channel)).toEqual(["turnX", "turnY", "turnZ", "x", "y", "z"]);
    const orders = [
      { joint: 0, channel: "z", value: 2 },
      { joint: 0, channel: "turnY", value: 3 },
    ];
    expect(run(scene, 5, { orders }).body(0)).toMatchObject({ Velocity: near([1, 0, 2]), Spin: near([0, 3, 0]) });
  });
});

describe("moments in 3D", () => {
  const arm = sceneOf(
    [box([1, 0, 0], [2, 0.2, 0.2]), box([2, 0, 1], [0.2, 0.2, 2])],
    [
      { type: "revolute", bodyB: 0, anchor: [0, 0, 0], axis: [0, 1, 0], motor: { speed: 9, maxTorque: 1e4 } },
      { type: "ball", bodyA: 0, bodyB: 1, anchor: [2, 0, 0], axis: [0, 0, 1], swingLimit: 1 },
    ],
  );

  it("keeps a moment with its joints as they are, whole turns included", () => {
    const { world } = run(arm, 60);
    const kept = loaded(sceneAtMoment(arm, world).scene);
    for (const [index, joint] of world.joints.entries()) {
      const { position, anchorB, swing = 0 } = getJointState(world.mirror, joint);
      const state = getJointState(kept.physics, kept.joints[index]);
      expect({ swing: 0, ...state }).toMatchObject({
        position: near(position),
        anchorB: near(anchorB),
        swing: near(swing),
      });
    }
    expect(getJointState(kept.physics, kept.joints[0]).position).toBeGreaterThan(2 * Math.PI);
  });

  it("poses a linkage as far as its joints allow", () => {
    const { physics, bodies, joints } = loaded(arm);
    const pull = startPosing(physics, bodies[0], [1, 0, 0]);
    for (let move = 0; move < 4; move++) pull([0, 0.5, -3]);
    expect(getWorldPoint(physics, bodies[0], [1, 0, 0])).toEqual(near([0, 0, -2], 1));
    for (const joint of joints) expect(getJointState(physics, joint).error).toBeLessThan(0.002);
  });

  it("takes the same steps again from a snapshot, with the hand in them", () => {
    const runner = new Runner(arm);
    const request = {
      setup: setupOf(arm),
      steps: 10,
      measure: false,
      grab: { body: 1, anchor: [0, 0, 1], target: [0, 2, 0] },
    };
    const [first, second] = [runner.run(request), runner.run(request)];
    const again = new Runner(arm).run({ ...request, rewind: first.snapshot });
    const [one, other] = [second, again].map(({ snapshot }) => {
      const { physics } = loaded(arm);
      restore(physics, snapshot);
      return saveScene(physics);
    });
    expect(other).toEqual(one);
  });
});

describe("comparing in 3D", () => {
  it.each([1, 2, 3])("measures how far apart a brick's points are, with seed %i", (seed) => {
    const { vector, rotation } = dice(seed);
    const [size, turned] = [[1, 2, 3], rotation()];
    const brick = () => ({
      position: vector(),
      rotation: rotation(),
      shapes: [{ ...box([], size).shapes[0], rotation: turned }],
    });
    const [first, second] = [0, 1].map(() => loaded(sceneOf([brick()])));
    // Gauss's rule of two points along each side is exact for a squared distance.
    const frame = loaded(sceneOf([box([0, 0, 0], size, { rotation: turned })]));
    const squares = Array.from({ length: 8 }, (_, bits) => {
      const inBrick = size.map((side, axis) => ((bits >> axis) & 1 ? side : -side) / Math.sqrt(12));
      const local = getWorldPoint(frame.physics, frame.bodies[0], inBrick);
      const [a, b] = [first, second].map(({ physics, bodies }) => getWorldPoint(physics, bodies[0], local));
      return a.reduce((sum, part, axis) => sum + (part - b[axis]) ** 2, 0);
    });
    const expected = Math.sqrt(squares.reduce((sum, square) => sum + square) / 8);
    expect([...distancesApart(first.physics, second.physics).values()]).toEqual([near(expected, 4)]);
  });

  const stack = sceneOf([GROUND, box([0, 0.5, 0]), box([0, 1.5, 0], [1, 1, 1], { mass: 20 })], [], {
    gravity: [0, -9, 1],
  });

  it("measures a lab solver's steps, and exports them with gravity's three parts", () => {
    const { samples } = run(stack, 2, { measure: true }, "xpbd");
    const [row] = Papa.parse(toCsv("stack", {}, [samples]), { header: true, dynamicTyping: true }).data;
    expect(row).toMatchObject({ solver: "xpbd", gravity_z_m_per_s2: 1, energy_J: near(9 * (0.5 + 20 * 1.5), 0) });
  });

  it("has a residual that falls with the iterations", () => {
    const { snapshot } = run(stack, 1);
    const panes = [{ snapshot, solver: choiceOf("dual-jacobi", { iterations: 10, warmStart: false }) }];
    const [residuals] = [...growCurves({ ...stack, panes, budget: Infinity })].at(-1).residuals;
    expect(residuals.at(-1)).toBeLessThan(residuals[0] / 2);
  });
});
