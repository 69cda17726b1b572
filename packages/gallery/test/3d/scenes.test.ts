// Each scene does what its description says, at the engine's default settings.
import { dot, lengthOf, minus, rotated, unrotated } from "@saddle/core/3d";
import { findBody, getJointState, getStatistics, listBodies, listJoints, loadScene, step } from "@saddle/engine/3d";
import { describe, expect, it } from "vitest";
import { buildGalleryScene, getGalleryEntry } from "../../src/3d/index.js";
import { DRUM_SPEED, drumHalfWidth } from "../../src/3d/parts/machines.js";
import { bowlHeight } from "../../src/3d/parts/terrain.js";

function play(name, parameters = {}) {
  const entry = getGalleryEntry(name);
  const scene = entry.build(parameters);
  const physics = loadScene(scene);
  const ids = listBodies(physics);
  const stateOf = (id) => {
    const read = (columns) => columns.split(" ").map((column) => physics.components.Body[column][id]);
    const [position, velocity] = [read("x y z"), read("vx vy vz")];
    const moved = lengthOf(minus(position, scene.bodies[ids.indexOf(id)].position ?? [0, 0, 0]));
    return { position, rotation: read("qx qy qz qw"), spin: read("wx wy wz"), speed: lengthOf(velocity), moved };
  };
  return {
    scene,
    physics,
    body: (reference) => stateOf(ids[reference] ?? findBody(physics, reference)),
    bodies: () => ids.filter((_, index) => scene.bodies[index].type !== "static").map(stateOf),
    until(time = entry.duration, afterStep?) {
      while (physics.time < time - 1e-9) {
        step(physics, 1 / 60);
        afterStep?.();
      }
      return this;
    },
  };
}

const largest = (values) => Math.max(...values);
const furthestMoved = (run) => largest(run.bodies().map(({ moved }) => moved));
const worstJointError = ({ physics }) =>
  largest(listJoints(physics).map((joint) => getJointState(physics, joint).error));

describe("what should stand, stands", () => {
  it.each([
    ["card-house-3d", {}, 10],
    ["arch-3d", {}, 10],
    ["card-stack-3d", {}, 5],
    ["mass-ratio-3d", {}, 3],
    ["well-conditioned-3d", {}, 3],
    ["force-distribution-3d", {}, 2],
    ["large-pyramid-3d", { base: 6 }, 3],
    ["many-piles-3d", { count: 2 }, 3],
  ])("%s", (name, parameters, seconds) => {
    expect(furthestMoved(play(name, parameters).until(seconds))).toBeLessThan(0.1);
  });

  it.each([
    ["card-house-3d", { storeys: 2, friction: 0.1 }],
    ["arch-3d", { thickness: 0.08 }],
  ])("but %s falls with %o", (name, parameters) => {
    expect(furthestMoved(play(name, parameters).until(5))).toBeGreaterThan(1);
  });
});

describe("the grasp", () => {
  it("lifts the can by 1.5 m, and does not let it slip", () => {
    const run = play("grasp-3d").until();
    expect(run.body("can").position[1]).toBeCloseTo(2, 1);
    expect(run.body("palm").position[1] - run.body("can").position[1]).toBeCloseTo(1.6, 2);
  });

  it("loses the can if it grips too weakly", () => {
    expect(play("grasp-3d", { grip: 0.4 }).until().body("can").position[1]).toBeCloseTo(0.5, 1);
  });
});

it("the chain of soft and stiff springs hangs as Hooke's law says", () => {
  // The soft ones bear 10, 8, 6, 4 and 2 kg.
  expect(play("stiffness-ratio-3d").until(10).body(10).position[1]).toBeCloseTo(-10 - (30 * 9.81) / 1000, 2);
});

it("the ragdoll goes down the stairs, and keeps to its limits", () => {
  const run = play("ragdoll-3d");
  const start = run.scene.bodies.map((_, index) => run.body(index));
  const excesses = [];
  run.until(undefined, () => {
    for (const [i, { bodyA, bodyB, axis, swingLimit, limits, twistLimits }] of run.scene.joints.entries()) {
      const [low, high] = limits ?? twistLimits;
      const { position } = getJointState(run.physics, listJoints(run.physics)[i]);
      const [a, b] = [bodyA, bodyB].map((at) => rotated(unrotated(axis, start[at].rotation), run.body(at).rotation));
      const swing = Math.acos(Math.min(1, dot(a, b) / dot(axis, axis)));
      excesses.push(Math.max(low - position, position - high, swing - (swingLimit ?? 0)));
    }
  });
  expect(largest(excesses)).toBeLessThan(0.15);
  expect(worstJointError(run)).toBeLessThan(0.01);
  expect(largest(run.bodies().map(({ position }) => position[1]))).toBeLessThan(1);
});

describe("the gyroscope", () => {
  it("stays level, and circles at its weight's moment over its spin's momentum", () => {
    const run = play("gyroscope-3d");
    const rate = (9.81 * 0.3) / ((0.4 ** 2 / 2) * 60);
    run.until(undefined, () => {
      const angle = rate * run.physics.time;
      const expected = [0.3 * Math.cos(angle), 1.6, -0.3 * Math.sin(angle)];
      expect(lengthOf(minus(run.body("wheel").position, expected))).toBeLessThan(0.03);
    });
  });

  it("falls without its spin", () => {
    expect(play("gyroscope-3d", { spin: 0 }).until(0.4).body("wheel").position[1]).toBeLessThan(1.4);
  });
});

it("the T-handle turns end over end, at even intervals", () => {
  const run = play("t-handle-3d");
  const [flips, heights] = [[], [1]];
  run.until(undefined, () => {
    heights.unshift(rotated([0, 1, 0], run.body("handle").rotation)[1]);
    if (heights[0] * heights[1] < 0) flips.push(run.physics.time);
  });
  const intervals = flips.slice(1).map((time, i) => time - flips[i]);
  expect(Math.min(...heights)).toBeLessThan(-0.99);
  expect(intervals.length).toBeGreaterThan(5);
  expect(largest(intervals) / Math.min(...intervals)).toBeLessThan(1.1);
});

describe("the speed scenes", () => {
  it.each([
    ["large-pyramid-3d", 2870],
    ["mixed-pile-3d", 2000],
    ["tumbler-3d", 1 + 1000],
    ["joint-grid-3d", 2500 - 50],
    ["ragdolls-3d", 150 * 10],
    ["mesh-pile-3d", 1000],
    ["small-game-3d", 170 + 6 * 5],
    ["sleepy-world-3d", 10_000 + 1 + 100],
  ])("%s has the %d moving bodies that it describes", (name, count) => {
    expect(buildGalleryScene(name).bodies.filter(({ type }) => type !== "static")).toHaveLength(count);
  });

  it("the mixed pile has five kinds of shape, which come down inside the bin", () => {
    const run = play("mixed-pile-3d", { count: 80 }).until(3);
    const inside = Math.abs(run.scene.bodies[1].position[0]) - 1;
    expect(new Set(run.scene.bodies.slice(5).map(({ shapes }) => shapes[0].type)).size).toBe(5);
    const isLow = ({ position: [x, y, z] }) => largest([x, -x, z, -z]) < inside && y > 0 && y < 2.5;
    expect(run.bodies().filter((body) => !isLow(body))).toEqual([]);
  });

  it("the tumbler turns, and keeps its cubes inside and on the move", () => {
    const run = play("tumbler-3d", { count: 40 }).until(4);
    const [drum, ...cubes] = run.bodies();
    expect(drum.spin[2]).toBeCloseTo(DRUM_SPEED, 2);
    const reach = largest(cubes.flatMap(({ position }) => unrotated(position, drum.rotation).map(Math.abs)));
    expect(reach).toBeLessThan(drumHalfWidth(40));
    expect(getStatistics(run.physics).awakeBodies).toBe(41);
  });

  it("the joint grid swings down in one piece", () => {
    const run = play("joint-grid-3d", { size: 8 }).until(1.5);
    expect(run.body(63).position[1]).toBeLessThan(-5);
    expect(worstJointError(run)).toBeLessThan(0.05);
  });

  it.each([
    ["ragdolls-3d", { count: 6 }],
    ["mesh-pile-3d", { count: 50 }],
    ["small-game-3d", { count: 20 }],
  ])("all of %s comes down on the land", (name, parameters) => {
    const run = play(name, parameters).until(3);
    const half = -run.scene.bodies[0].position[0];
    const heights = run.bodies().map(({ position: [x, y, z] }) => y - bowlHeight(half, x, z));
    expect(Math.min(...heights)).toBeGreaterThan(0);
    expect(largest(heights)).toBeLessThan(1.5);
  });

  it("the small game's carts drive towards the middle", () => {
    const run = play("small-game-3d", { count: 1, carts: 2 }).until(4);
    for (const chassis of [2, 7]) expect(Math.abs(run.body(chassis).position[0])).toBeLessThan(7);
  });

  it("the sleepy world sleeps, but for its drum", () => {
    expect(getStatistics(play("sleepy-world-3d", { piles: 25, awake: 10 }).until(3).physics).awakeBodies).toBe(11);
  });
});
