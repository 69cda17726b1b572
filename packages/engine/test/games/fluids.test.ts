import { expect, it } from "vitest";
import {
  createJoint,
  createPhysics,
  destroyBody,
  findBody,
  getJointState,
  getStatistics,
  listJoints,
  listShapes,
  loadScene,
  restore,
  saveScene,
  setShape,
  setVelocity,
  snapshot,
  stateHash,
} from "../../src/index.js";
import {
  G,
  WEIGHTLESS,
  add,
  addStatic,
  box,
  capsule,
  circle,
  expectNear,
  expectWithinShare,
  polygon,
  positionOf,
  run,
  underEverySolver,
  velocityOf,
} from "../cases/support.js";

const WATER = 1000;

/** Its surface is y = 0. */
const addSea = (physics, fluid = {}, more = {}) =>
  addStatic(physics, box(200, 100, { center: [0, -50], fluid: { density: WATER, ...fluid } }), [0, 0], more);
const heightOf = (physics, body) => positionOf(physics, body)[1];
const isAwake = (physics, body) => physics.components.Body.awake[body] === 1;

underEverySolver((world) => {
  it.each([0.002, 0.05, 0.25, 0.5, 0.9])(
    "a box of %d times the density sleeps at the depth that Archimedes gives",
    (share) => {
      const physics = world();
      addSea(physics);
      const raft = add(physics, box(2, 0.5, { density: share * WATER }), [0, 1], { angle: 0.3 });
      run(physics, 15);
      expect(isAwake(physics, raft)).toBe(false);
      expectWithinShare(0.25 - heightOf(physics, raft), 0.5 * share, 0.01);
      expectNear(Math.sin(physics.components.Body.angle[raft]), 0, 0.002);
    },
  );

  it("a light raft sinks under its cargo by the cargo's weight of water", () => {
    const physics = world();
    addSea(physics);
    const raft = add(physics, box(4, 0.5, { density: 20 }), [0, 0.25]);
    add(physics, box(1, 0.2), [0, 0.6], { mass: 1000 });
    run(physics, 15);
    expect(isAwake(physics, raft)).toBe(false);
    expectWithinShare(0.25 - heightOf(physics, raft), 1040 / (4 * WATER), 0.01);
  });

  it("a ball floats with the segment under water that its weight asks for, and a capsule half under", () => {
    const physics = world();
    addSea(physics);
    const angle = 2;
    const ball = add(physics, circle(0.5, { density: (WATER * (angle - Math.sin(angle))) / (2 * Math.PI) }), [0, 1]);
    const log = add(physics, capsule(3, 0.5, { density: WATER / 2 }), [5, 1], { angle: 1 });
    run(physics, 15);
    expectWithinShare(0.5 - heightOf(physics, ball), 0.5 * (1 - Math.cos(angle / 2)), 0.01);
    expectNear(heightOf(physics, log), 0, 0.002);
    expect([isAwake(physics, ball), isAwake(physics, log)]).toEqual([false, false]);
  });

  it("a square of half the density floats on a corner, as its metacentre says", () => {
    const physics = world();
    addSea(physics);
    const block = add(physics, box(1, 1, { density: WATER / 2 }), [0, 0], { angle: 0.1 });
    run(physics, 30);
    expectNear(physics.components.Body.angle[block], Math.PI / 4, 0.02);
  });

  it.each([0.01, 3])("a ball of %d times the density reaches its terminal speed", (share) => {
    const physics = world();
    addSea(physics, { damping: 1, drag: 0.5 });
    const ball = add(physics, circle(0.2, { density: share * WATER }), [0, -50]);
    run(physics, 5);
    const area = Math.PI * 0.04;
    const speed = velocityOf(physics, ball)[1];
    expectWithinShare(area * speed + 0.5 * 0.5 * 0.4 * speed * Math.abs(speed), (1 - share) * area * G, 0.01);
  });

  it("a tethered float pulls with its lift", () => {
    const physics = world();
    addSea(physics);
    const float = add(physics, box(1, 1, { density: 10 }), [0, -5]);
    const rope = createJoint(physics, { type: "rope", bodyB: float, anchorA: [0, -8] });
    run(physics, 3);
    expectWithinShare(getJointState(physics, rope).force[1], -990 * G, 0.01);
    expect([listJoints(physics), listJoints(physics, float), getStatistics(physics).joints]).toEqual([
      [rope],
      [rope],
      1,
    ]);
  });

  it("a current carries a float, however slow it is", () => {
    const physics = world();
    addSea(physics, { velocity: [0.005, 0] });
    const raft = add(physics, box(2, 0.5, { density: 500 }));
    run(physics, 10);
    expectWithinShare(velocityOf(physics, raft)[0], 0.005, 0.01);
  });

  it("a sleeper wakes when the water comes, rises, thickens or goes", () => {
    const physics = world();
    addStatic(physics, box(20, 1), [0, -3.5]);
    const raft = add(physics, box(2, 0.5, { density: 500 }), [0, -2.75]);
    const settled = () => (run(physics, 15), expect(isAwake(physics, raft)).toBe(false), heightOf(physics, raft));
    settled();
    const sea = addSea(physics, {}, { type: "kinematic" });
    expectNear(settled(), 0, 0.003);
    setVelocity(physics, sea, [0, 0.5]);
    run(physics, 2);
    setVelocity(physics, sea, [0, 0]);
    expectNear(settled(), 1, 0.003);
    setShape(physics, listShapes(physics, sea)[0], { fluid: { density: 2 * WATER } });
    expectNear(settled(), 1.125, 0.003);
    destroyBody(physics, sea);
    expectNear(settled(), -2.75, 0.003);
  });
});

it("a concave boat floats across a concave pond by its own area, in pixels with y down", () => {
  const physics = createPhysics({ unitsPerMeter: 50, gravity: [0, 490] });
  // prettier-ignore
  const [pond, hull] = [
    [[-500, 0], [500, 0], [500, 400], [0, 200], [-500, 400]],
    [[-100, -20], [-80, -20], [-80, 0], [80, 0], [80, -20], [100, -20], [100, 20], [-100, 20]],
  ];
  addStatic(physics, polygon(pond, { fluid: { density: 2 } }));
  const boat = add(physics, polygon(hull), [0, -100], { mass: 6000 });
  run(physics, 15);
  expect(isAwake(physics, boat)).toBe(false);
  expectWithinShare(20 + heightOf(physics, boat), 15, 0.01);
});

it("drag slows a spinning plank as on each of its strips, and a ball not at all", () => {
  const physics = createPhysics(WEIGHTLESS);
  setShape(physics, listShapes(physics, addSea(physics, { damping: 0 }))[0], { fluid: { drag: 0.01 } });
  const [plank, ball] = [box(4, 0.1), circle(1)].map((shape, i) =>
    add(physics, { ...shape, density: WATER }, [9 * i, -50], { angularVelocity: 5 }),
  );
  run(physics, 1);
  const { angularVelocity, inertia } = physics.components.Body;
  const resistance = (0.5 * WATER * 0.01 * 4 ** 4) / 32;
  expectWithinShare(angularVelocity[plank], 1 / (1 / 5 + resistance / inertia[plank]), 0.05);
  expectWithinShare(angularVelocity[ball], 5, 0.001);
});

it("a fluid carries only what its layers meet, and no sensor", () => {
  const physics = createPhysics();
  addSea(physics);
  const masked = add(physics, box(1, 1, { mask: 2 }), [0, -5]);
  const ghost = add(physics, box(1, 1, { sensor: true }), [5, -5]);
  run(physics, 1);
  for (const body of [masked, ghost]) expectNear(velocityOf(physics, body)[1], -9.81, 1e-9);
});

it("a float goes on alike from a snapshot, and at the same depth from a scene", () => {
  const physics = createPhysics();
  addSea(physics);
  add(physics, box(2, 0.5, { density: 250 }), [0, 1], { angle: 0.5, name: "raft" });
  run(physics, 0.7);
  const [restored, loaded] = [createPhysics(), loadScene(JSON.stringify(saveScene(physics)))];
  restore(restored, snapshot(physics));
  for (const each of [physics, restored, loaded]) run(each, 1);
  expect(stateHash(restored)).toBe(stateHash(physics));
  expectNear(heightOf(loaded, findBody(loaded, "raft")), heightOf(physics, findBody(physics, "raft")), 1e-3);
});
