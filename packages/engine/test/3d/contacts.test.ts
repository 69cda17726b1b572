// Events, sensors, filters, the modifier and sleep, in space.
import { addComponent, addEntity, createWorld, query, removeEntity } from "bitecs";
import { describe, expect, it } from "vitest";
import * as saddle from "../../src/3d/index.js";
import {
  DT,
  G,
  add,
  addFloor,
  box,
  expectNear,
  positionOf,
  range,
  run,
  sphere,
  square,
  velocityOf,
} from "./support.js";

const { contactEvents, createPhysics, listContacts } = saddle;

describe.each(saddle.SOLVER_NAMES)("under the solver %s", (solver) => {
  it("a landing begins a touch with its speed and place, and leaving ends it", () => {
    const physics = createPhysics({ solver });
    const floor = addFloor(physics);
    const ball = add(physics, sphere(0.5, { hitThreshold: 0.5 }), [1, 1.5, 2], { mass: 2 });
    const steps = run(physics, 1, () => [contactEvents(physics), saddle.hitEvents(physics)]);
    const [begins, hits] = [0, 1].map((kind) => steps.flatMap((events) => events[kind]));
    expect(begins).toMatchObject([{ type: "begin", sensor: false }]);
    expect(hits).toHaveLength(1);
    const [{ bodyA, point, normal, speed }] = begins;
    expectNear([...point, ...normal], [1, 0, 2, 0, bodyA === floor ? 1 : -1, 0], 0.05);
    expectNear([speed, hits[0].impulse / 2], Math.sqrt(2 * G), 0.3);
    saddle.setPose(physics, ball, [0, 9, 0]);
    expect(run(physics, 0.1, () => contactEvents(physics)).flat()).toMatchObject([{ type: "end" }]);
  });

  it("a crate's weight shows in its contact list and in the Contact component", () => {
    const physics = createPhysics({ solver, sleep: false });
    const { Contact } = physics.components;
    const floor = addFloor(physics);
    const crate = add(physics, box(1, 1, 2), [3, 0.5, 4]);
    run(physics, 1);
    for (const [bodyA, bodyB, up] of [
      [crate, floor, -1],
      [floor, crate, 1],
    ]) {
      const touches = listContacts(physics, bodyA);
      expect(touches).toMatchObject([{ bodyA, bodyB }]);
      expectNear([...touches[0].normal, touches[0].impulse], [0, up, 0, 2 * G * DT], 1e-3);
    }
    const [contact] = query(physics.ecs, [Contact]);
    const each = (name) => [1, 2, 3, 4].map((point) => Contact[name + point][contact]).sort((a, b) => a - b);
    expect(Contact.pointCount[contact]).toBe(4);
    expectNear([...each("x"), ...each("y"), ...each("z")], [2.5, 2.5, 3.5, 3.5, 0, 0, 0, 0, 3, 3, 5, 5], 0.01);
    expectNear(
      each("impulse").reduce((sum, impulse) => sum + impulse),
      2 * G * DT,
      1e-3,
    );
  });

  it("a modifier's friction stops a crate where Coulomb's law says", () => {
    const physics = createPhysics({ solver });
    addFloor(physics);
    const crate = add(physics, box(1), [0, 0.5, 0], { velocity: [3, 0, 4] });
    const seen = [];
    saddle.setContactModifier(physics, (contact) => {
      seen.push([contact.point[1], Math.abs(contact.normal[1]), contact.normal[2], contact.friction]);
      contact.friction = 0.25;
    });
    run(physics, 3);
    const distance = 25 / (2 * 0.25 * G);
    expectNear(positionOf(physics, crate), [0.6 * distance, 0.5, 0.8 * distance], 0.06);
    expectNear(seen[0], [0, 1, 0, 0.6], 0.01);
  });

  it("a ball bounces to the square of its restitution", () => {
    const physics = createPhysics({ solver });
    add(physics, square(5), [0, 0, 0], { type: "static" });
    const ball = add(physics, sphere(0.5, { restitution: 0.8 }), [1, 2.5, 0.5]);
    const heights = run(physics, 1.6, () => positionOf(physics, ball)[1] - 0.5);
    expectNear(Math.max(...heights.slice(45)), 2 * 0.64, 0.02);
  });

  it("a stack falls asleep, and wakes when it is pushed", () => {
    const physics = createPhysics({ solver });
    addFloor(physics);
    const crates = range(3).map((i) => add(physics, box(1), [0, 0.5 + i, 0]));
    expect(run(physics, 2, () => saddle.bodyActivity(physics).slept).flat()).toEqual(crates);
    expect(saddle.getIslands(physics).map((island) => island.toSorted())).toEqual([crates]);
    saddle.applyAngularImpulse(physics, crates[2], [0, 0.1, 0]);
    expect(saddle.getStatistics(physics).awakeBodies).toBe(3);
  });
});

it("a sensor reports what passes through it, and slows nothing", () => {
  const physics = createPhysics();
  add(physics, box(2, 1, 2, { sensor: true }), [0, 0, 0], { type: "static" });
  const ball = add(physics, sphere(0.25), [0, 2, 0.5]);
  expect(run(physics, 1, () => contactEvents(physics)).flat()).toMatchObject([
    { type: "begin", sensor: true },
    { type: "end", sensor: true },
  ]);
  expectNear(velocityOf(physics, ball), [0, -G, 0], 1e-9);
});

it.each([
  ["nothing", true, {}, {}, () => {}],
  ["a mask", false, { mask: ~2 }, { category: 2 }, () => {}],
  ["a negative group", false, { group: -1 }, { group: -1 }, () => {}],
  ["a positive group, over a mask", true, { group: 1, mask: 0 }, { group: 1 }, () => {}],
  ["a floor that is solid from above", true, { oneWay: true }, {}, () => {}],
  ["a floor that is solid from below", false, { oneWay: [0, -1, 0] }, {}, () => {}],
  ["a pair filter", false, {}, {}, (physics) => saddle.setPairFilter(physics, () => false)],
  [
    "a modifier",
    false,
    {},
    {},
    (physics) => saddle.setContactModifier(physics, (contact) => (contact.enabled = false)),
  ],
])("with %s between them, that the floor holds a ball is %s", (_, holds, floor, material, prepare) => {
  const physics = createPhysics();
  addFloor(physics, floor);
  const ball = add(physics, sphere(0.5, material), [0, 1, 0]);
  prepare(physics);
  run(physics, 1);
  expectNear(positionOf(physics, ball)[1], holds ? 0.5 : 1 - G / 2, 0.01);
});

it("a sleeping crate follows a change to the floor's shape", () => {
  const physics = createPhysics();
  const [floor] = saddle.listShapes(physics, addFloor(physics));
  const crate = add(physics, box(1), [0, 0.5, 0]);
  run(physics, 2);
  saddle.setShape(physics, floor, square(5));
  run(physics, 2);
  expectNear(positionOf(physics, crate), [0, 0, 0], 0.02);
});

it("bodies live in a game's own bitecs world, beside its components", () => {
  const [ecs, Player] = [createWorld(), {}];
  const physics = createPhysics({ ecs, capacity: 1 });
  const player = addEntity(ecs);
  addComponent(ecs, player, Player);
  saddle.createBody(physics, { entity: player, position: [1, 2, 3], shapes: [sphere(1)] });
  const others = range(300).map((i) => add(physics, box(1), [2 * i, 9, 0]));
  removeEntity(ecs, others[0]);
  const { Body } = physics.components;
  expect([...query(ecs, [Body, Player])].map((body) => Body.z[body])).toEqual([3]);
  expect(saddle.listBodies(physics)).toHaveLength(300);
  saddle.destroyPhysics(physics);
  expect([query(ecs, [Body]).length, query(ecs, [Player]).length]).toEqual([0, 1]);
});

it("a system of the game's own runs in its place in the step", () => {
  const physics = createPhysics();
  const ball = add(physics, sphere(1), [0, 0, 0], { mass: 2 });
  saddle.addSystem(
    physics,
    { name: "lift", run: () => saddle.applyForce(physics, ball, [0, 2 * G, 2]) },
    { before: "forces" },
  );
  run(physics, 1);
  expectNear(positionOf(physics, ball), [0, 0, 0.5], 1e-6);
});
