// Each scene does what its description says, at the engine's default settings.
import {
  JOINT_TYPES,
  contactEvents,
  findBody,
  getJointState,
  getStatistics,
  listBodies,
  listJoints,
  loadScene,
  step,
} from "@saddle/engine";
import { describe, expect, it } from "vitest";
import { getGalleryEntry } from "../src/index.js";

function play(name, parameters = {}) {
  const entry = getGalleryEntry(name);
  const scene = entry.build(parameters);
  const physics = loadScene(scene);
  const stateOf = (id) => {
    const { x, y, angle, vx, vy, mass } = physics.components.Body;
    return {
      x: x[id],
      y: y[id],
      angle: angle[id],
      vx: vx[id],
      vy: vy[id],
      mass: mass[id],
      speed: Math.hypot(vx[id], vy[id]),
    };
  };
  const ids = listBodies(physics).filter((_, index) => scene.bodies[index].type !== "static");
  return {
    scene,
    physics,
    body: (bodyName) => stateOf(findBody(physics, bodyName)),
    bodies: () => ids.map(stateOf),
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
const worstJointError = (physics) => largest(listJoints(physics).map((joint) => getJointState(physics, joint).error));

describe("what should stand, stands", () => {
  it.each([
    ["card-house", 0.1],
    ["card-stack", 0.1],
    ["life-size-cards", 0.005],
    ["huge-blocks", 1],
    ["tall-stack", 0.3],
    ["arch", 0.1],
    ["mass-ratio", 0.02],
    ["well-conditioned", 0.02],
    ["force-distribution", 0.01],
  ])("%s, within %s m", (name, tolerance) => {
    const run = play(name);
    const start = run.bodies();
    expect(
      largest(
        run
          .until()
          .bodies()
          .map(({ x, y }, i) => Math.hypot(x - start[i].x, y - start[i].y)),
      ),
    ).toBeLessThan(tolerance);
  });

  it.each([
    ["card-house", { friction: 0.45, aspect: 40 }, { friction: 0.1 }],
    ["arch", { thickness: 0.115 }, { thickness: 0.1 }],
  ])("%s stands and falls where its parameters say", (name, standing, falling) => {
    const dropOf = (parameters) => {
      const run = play(name, parameters);
      const top = () => largest(run.bodies().map(({ y }) => y));
      return top() - (run.until() && top());
    };
    expect(dropOf(standing)).toBeLessThan(0.1);
    expect(dropOf(falling)).toBeGreaterThan(2);
  });

  it("heavy-on-light holds the crate", () => expect(play("heavy-on-light").until().body("crate").y).toBeCloseTo(3, 1));

  it("loaded-chain does not stretch", () => {
    const run = play("loaded-chain");
    run.until(4, () => expect(Math.hypot(run.body("ball").x, run.body("ball").y)).toBeLessThan(15.5 * 1.01));
    expect(run.body("ball").x).toBeLessThan(-10);
  });

  it("stiffness-ratio hangs as Hooke's law says", () => {
    const stretch = [10, 8, 6, 4, 2].reduce((sum, load) => sum + (9.81 * (load + (load - 1) / 1e4)) / 1000, 0);
    expect(play("stiffness-ratio").until().bodies().at(-1).y).toBeCloseTo(-10 - stretch, 2);
  });

  it("overlap-heap spreads without speed", () => {
    const bodies = play("overlap-heap").until().bodies();
    expect(largest(bodies.map(({ speed }) => speed))).toBeLessThan(0.01);
    expect(largest(bodies.map(({ x, y }) => Math.hypot(x, y)))).toBeGreaterThan(5);
  });
});

describe("grasp", () => {
  it("lifts the box 1.5 m and holds it through the shaking", () => {
    const { x, y } = play("grasp").until().body("object");
    expect([x, y]).toEqual([expect.closeTo(0, 1), expect.closeTo(2, 2)]);
  });

  it("lifts it but lets it slip while shaking, with too weak a grip", () => {
    const run = play("grasp", { grip: 0.8 });
    expect(run.until(3.4).body("object").y).toBeCloseTo(2, 2);
    expect(run.until().body("object").y).toBeLessThan(1.8);
  });
});

describe("impacts", () => {
  it("cradle sends out the last ball alone, as high as the first began", () => {
    const run = play("cradle");
    const [height] = run.bodies().map(({ y }) => y);
    expect(run.until(2.1).body("ball 5").y).toBeCloseTo(height, 1);
    expect(
      largest(
        run
          .bodies()
          .slice(0, 4)
          .map(({ speed }) => speed),
      ),
    ).toBeLessThan(0.1);
  });

  it("billiards scatters the rack and keeps it on the table", () => {
    const run = play("billiards");
    const start = run.bodies();
    const end = run.until().bodies();
    expect(end.filter(({ x, y }, i) => Math.hypot(x - start[i].x, y - start[i].y) > 0.1).length).toBeGreaterThan(10);
    expect(end.every(({ x, y }) => Math.abs(x) < 1.27 && Math.abs(y) < 0.635)).toBe(true);
  });

  it("gas keeps its energy", () => {
    expect(
      play("gas")
        .until(5)
        .bodies()
        .reduce((sum, { speed }) => sum + speed ** 2, 0) / 2500,
    ).toBeCloseTo(1, 3);
  });

  it("galperin counts 314", () => {
    const run = play("galperin");
    let collisions = 0;
    run.until(
      undefined,
      () => (collisions += [...contactEvents(run.physics)].filter(({ type }) => type === "begin").length),
    );
    expect(collisions).toBe(314);
  });
});

describe("the benchmark's scenes", () => {
  it.each([
    ["large-pyramid", 5050],
    ["many-pyramids", 196 * 55],
    ["tumbler", 2000 + 1],
    ["joint-grid", 4900 - 7],
    ["mixed-pile", 5000],
    ["tall-world", 5000],
    ["ragdolls", 200 * 10],
    ["smash", 5000 + 1],
    ["small-game", 180 + 6 * 3],
    ["sleepy-world", 20_000 + 100 + 1],
  ])("%s has %i moving bodies", (name, count) => {
    const { bodies } = getGalleryEntry(name).build();
    expect(bodies.filter(({ type }) => type !== "static")).toHaveLength(count);
  });

  it("small-game comes mostly to rest", () => {
    const { awakeBodies } = getStatistics(play("small-game").until(15).physics);
    expect(awakeBodies).toBeGreaterThanOrEqual(6 * 3);
    expect(awakeBodies).toBeLessThan(198 / 2);
  });

  it("sleepy-world leaves only its drum awake", () => {
    const { physics } = play("sleepy-world", { piles: 30, awake: 20 }).until(2);
    expect(getStatistics(physics).awakeBodies).toBe(21);
  });
});

describe("a scene's view", () => {
  it.each([
    ["grasp", { grip: 2, boxes: 7 }],
    ["cradle", { balls: 9, angle: 90 }],
    ["loaded-chain", { mass: 10, links: 12 }],
    ["stiffness-ratio", { ratio: 1, masses: 6, stiffness: 50, damping: 10 }],
    ["overlap-heap", { count: 40, spread: 1 }],
    ["one-way-platforms", { floors: 9 }],
    ["heavy-on-light", { mass: 5, drop: 6 }],
    ["conveyors", { parcels: 60 }],
    ["card-stack", { storeys: 2, length: 30 }],
    ["tumbler", { count: 50 }],
  ])("of %s holds all that moves, and is well filled, with %j", (name, parameters) => {
    const { min, max } = getGalleryEntry(name).viewFor(parameters);
    const run = play(name, parameters);
    let reach = 0;
    run.until(3, () => {
      for (const { x, y } of run.bodies()) {
        const shares = [x, y].map((place, axis) => (2 * place - min[axis] - max[axis]) / (max[axis] - min[axis]));
        reach = largest([reach, ...shares.map(Math.abs)]);
      }
    });
    expect(reach).toBeLessThan(1);
    expect(reach).toBeGreaterThan(0.4);
  });

  it("of bullets stays on the boards, wherever the shots start", () => {
    const entry = getGalleryEntry("bullets");
    expect(entry.viewFor({ speed: 5000 })).toEqual(entry.view);
    expect(() => entry.viewFor({ sped: 1 })).toThrow('Did you mean "speed"?');
  });
});

describe("showcase", () => {
  it("car-on-bridge crosses, unless the bridge is weak", () => {
    const run = play("car-on-bridge").until();
    expect(run.body("car").x).toBeGreaterThan(20);
    expect(listJoints(run.physics)).toHaveLength(run.scene.joints.length);
    expect(play("car-on-bridge", { strength: 3000 }).until().body("car").y).toBeLessThan(-3);
  });

  it("joints has every type, and they hold while the machines move", () => {
    const run = play("joints");
    expect(new Set(run.scene.joints.map(({ type }) => type))).toEqual(new Set(JOINT_TYPES));
    run.until(2, () => expect(worstJointError(run.physics)).toBeLessThan(0.03));
    expect(run.body("gear").angle).toBeCloseTo(-run.body("pinion").angle / 2, 2);
    expect(run.body("crank").angle).toBeCloseTo(6, 1);
    expect(run.body("bone 2").angle).toBeGreaterThan(2);
  });

  it("conveyors deliver every parcel to the bin, below the lowest belt", () => {
    expect(
      largest(
        play("conveyors")
          .until()
          .bodies()
          .map(({ y }) => y),
      ),
    ).toBeLessThan(5);
  });

  it("floating planks come to rest as deep as they are dense, the stone sinks, and the cargo stays dry", () => {
    const run = play("floating").until();
    const depths = [1, 2, 3].map((plank) => (4.3 - run.body(`plank ${plank}`).y) / 0.6);
    expect(depths).toEqual([0.2, 0.5, 0.8].map((share) => expect.closeTo(share, 2)));
    expect(run.body("stone").y).toBeCloseTo(0.4, 2);
    for (const { y } of run.bodies().slice(-3)) expect(y).toBeGreaterThan(4.5);
  });

  it("one-way-platforms catch each jumper on its own floor", () => {
    expect(
      play("one-way-platforms")
        .until()
        .bodies()
        .map(({ y }) => y),
    ).toEqual([2.4, 4.4, 6.4, 8.4].map((y) => expect.closeTo(y, 1)));
  });

  it("bullets fell the boards, and none passes the wall", () => {
    const bodies = play("bullets").until().bodies();
    expect(largest(bodies.map(({ x }) => x))).toBeLessThan(10);
    expect(largest(bodies.slice(0, 5).map(({ y }) => y))).toBeLessThan(1.9);
  });

  it("wind lifts the streamer and carries light shapes further", () => {
    const bodies = play("wind").until().bodies();
    const meanX = (kind) =>
      bodies
        .slice(12)
        .filter((_, i) => i % 4 === kind)
        .reduce((sum, { x }) => sum + x / 10, 0);
    expect(bodies[11].x).toBeGreaterThan(-9.5);
    expect(meanX(0)).toBeGreaterThan(meanX(1));
    expect(meanX(1)).toBeGreaterThan(meanX(3) + 3);
  });
});
