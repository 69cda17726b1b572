import {
  addComponent,
  addEntity,
  createWorld,
  entityExists,
  getAllEntities,
  hasComponent,
  observe,
  onAdd,
  onRemove,
  query,
  removeComponent,
  removeEntity,
} from "bitecs";
import { describe, expect, it } from "vitest";
import {
  addSystem,
  applyForce,
  contactEvents,
  createBody,
  createJoint,
  createPhysics,
  destroyBody,
  destroyPhysics,
  findBody,
  getBody,
  getSettings,
  getStatistics,
  listBodies,
  listJoints,
  listShapes,
  restore,
  saveScene,
  setBody,
  setPose,
  setSettings,
  setShape,
  snapshot,
  stateHash,
  step,
} from "../src/index.js";
import {
  DT,
  SHAPES,
  SHAPE_NAMES,
  add,
  addFloor,
  box,
  circle,
  eventsOver,
  failureOf,
  positionOf,
  range,
  run,
  typesOf,
  underEverySolver,
} from "./cases/support.js";

/** Tumbles, bounces, breaks a joint and falls asleep. */
function addHeap(physics) {
  addFloor(physics);
  const heap = range(8).map((i) =>
    add(
      physics,
      SHAPES[SHAPE_NAMES[i % 4]](0.6, { restitution: (i % 2) * 0.4, rollingResistance: 0.3 }),
      [(i % 3) * 0.4, 0.5 + 0.7 * i],
      { name: `part ${i}` },
    ),
  );
  createJoint(physics, { type: "rope", bodyA: heap[0], bodyB: heap[1] });
  createJoint(physics, { type: "rope", bodyB: heap[7], anchorA: [0.4, 6], length: 2, breakForce: 10 });
  return heap;
}

const idsOf = (physics) => [listBodies(physics).map((body) => [body, listShapes(physics, body)]), listJoints(physics)];
const trace = (physics, seconds) => run(physics, seconds, () => [stateHash(physics), contactEvents(physics)]);
const members = (physics, ...components) => [...query(physics.ecs, components)].sort((a, b) => a - b);

underEverySolver((world) => {
  it("a replay from any frame has the same states and events, in place or in a fresh world", () => {
    const [physics, fresh] = [world(), createPhysics({ capacity: 1, gravity: [5, 5] })];
    addHeap(physics);
    const frames = run(physics, 4, () => ({
      bytes: snapshot(physics),
      seen: [stateHash(physics), contactEvents(physics)],
    }));
    expect(listJoints(physics)).toHaveLength(1);
    for (let from = 225; from >= 0; from -= 15) {
      for (const target of [physics, fresh]) {
        restore(target, frames[from].bytes);
        expect(trace(target, 14 * DT)).toEqual(frames.slice(from + 1, from + 15).map(({ seen }) => seen));
      }
    }
  });

  it("what was destroyed comes back under its ids, and what was created goes", () => {
    const physics = world();
    const heap = addHeap(physics);
    run(physics, 0.3);
    applyForce(physics, heap[2], [30, 0]);
    const [bytes, ids, scene] = [snapshot(physics), idsOf(physics), saveScene(physics)];
    const future = trace(physics, 0.5);
    destroyBody(physics, heap[0]);
    removeEntity(physics.ecs, heap[3]);
    setShape(physics, listShapes(physics, heap[4])[0], { friction: 0 });
    setSettings(physics, { gravity: [1, 1], solver: "dual" });
    const late = range(300).map((i) => add(physics, circle(0.1), [i, 9], { name: "late" }));
    run(physics, 0.1);

    restore(physics, bytes);
    expect([idsOf(physics), saveScene(physics)]).toEqual([ids, scene]);
    expect([findBody(physics, "part 0"), findBody(physics, "late")]).toEqual([heap[0], undefined]);
    expect(members(physics, physics.components.Body)).toEqual(listBodies(physics));
    expect(failureOf(() => getBody(physics, late[9])).code).toBe("missing-entity");
    expect(trace(physics, 0.5)).toEqual(future);
  });
});

it("a snapshot can be restored long after its ids were given out again, and a later one after it", () => {
  const physics = createPhysics();
  const heap = addHeap(physics);
  const early = { bytes: snapshot(physics), ids: idsOf(physics), future: trace(physics, 0.2) };
  for (const body of heap) destroyBody(physics, body);
  run(physics, 11);
  for (const i of range(9)) createBody(physics, { position: [2 * i, 1], shapes: [box(1), circle(0.6)] });
  const late = { bytes: snapshot(physics), ids: idsOf(physics), future: trace(physics, 0.2) };
  for (const { bytes, ids, future } of [early, late, early]) {
    restore(physics, bytes);
    expect([idsOf(physics), trace(physics, 0.2)]).toEqual([ids, future]);
  }
});

it("an end that was still to be reported is reported after a restore", () => {
  const physics = createPhysics();
  addFloor(physics);
  const crate = add(physics, box(1), [0, 0.5]);
  run(physics, 0.1);
  destroyBody(physics, crate);
  const bytes = snapshot(physics);
  const events = eventsOver(physics, 0.1);
  restore(physics, bytes);
  expect(typesOf(events)).toEqual(["end"]);
  expect(eventsOver(physics, 0.1)).toEqual(events);
});

it("a world's own code stays, and cannot take or restore a snapshot within a step", () => {
  const physics = createPhysics({ solver: { name: "mine", solve: () => undefined } });
  const bytes = snapshot(createPhysics());
  const codes = [];
  addSystem(physics, {
    name: "mine",
    run: () => codes.push(failureOf(() => snapshot(physics)).code, failureOf(() => restore(physics, bytes)).code),
  });
  restore(physics, bytes);
  step(physics, DT);
  expect(codes).toEqual(["invalid-state", "invalid-state"]);
  expect(getSettings(physics).solver).toMatchObject({ name: "mine" });
});

describe("in a bitecs world that is shared with the game", () => {
  const Enemy = {};

  function sharedWorld() {
    const ecs = createWorld();
    const spawn = () => {
      const entity = addEntity(ecs);
      addComponent(ecs, entity, Enemy);
      return entity;
    };
    const bystander = spawn();
    const physics = createPhysics({ ecs });
    const floor = addFloor(physics);
    const enemy = add(physics, box(1), [0, 0.5], { entity: spawn() });
    run(physics, 0.1);
    return { ecs, physics, spawn, bystander, floor, enemy, Body: physics.components.Body };
  }

  it("the game's entities and components are left alone, while their bodies come and go", () => {
    const { physics, spawn, bystander, enemy, Body } = sharedWorld();
    const bytes = snapshot(physics);
    destroyBody(physics, enemy);
    const recruit = add(physics, box(1), [5, 0.5], { entity: spawn() });
    const later = snapshot(physics);
    for (const [saved, embodied] of [
      [bytes, enemy],
      [later, recruit],
      [bytes, enemy],
    ]) {
      restore(physics, saved);
      expect(members(physics, Enemy)).toEqual([bystander, enemy, recruit]);
      expect(members(physics, Enemy, Body)).toEqual([embodied]);
    }
  });

  it("observers hear only of the bodies that a restore adds or takes away, and can read those that it adds", () => {
    const { ecs, physics, enemy, Body } = sharedWorld();
    const bytes = snapshot(physics);
    destroyBody(physics, enemy);
    const ball = add(physics, circle(1), [9, 9]);
    const heard = [];
    observe(ecs, onAdd(Body), (body) => heard.push(["add", body, getBody(physics, body).shapes[0].type]));
    observe(ecs, onRemove(Body), (body) => heard.push(["remove", body]));
    restore(physics, bytes);
    expect(heard).toEqual([
      ["remove", ball],
      ["add", enemy, "box"],
    ]);
  });

  it.each([
    ["onAdd", onAdd],
    ["onRemove", onRemove],
  ])("an exception in an %s observer reaches the caller, and the restore is finished", (_, hook) => {
    const { ecs, physics, enemy, floor, Body } = sharedWorld();
    const [bytes, ids, future] = [snapshot(physics), idsOf(physics), trace(physics, 0.1)];
    for (const body of [enemy, floor]) destroyBody(physics, body);
    for (const x of [3, 6]) add(physics, circle(1), [x, 9]);
    const stop = observe(ecs, hook(Body), () => {
      stop();
      throw new RangeError("mine");
    });
    expect(() => restore(physics, bytes)).toThrow(RangeError);
    expect([idsOf(physics), trace(physics, 0.1)]).toEqual([ids, future]);
    expect(members(physics, Body)).toEqual(expect.arrayContaining([floor, enemy]));
  });

  it.each([
    ["removeEntity", (ecs, entity) => removeEntity(ecs, entity)],
    ["removeComponent", (ecs, entity, Body) => removeComponent(ecs, entity, Body)],
  ])("%s takes a body's shapes, joints and contacts with it, and a restore brings them back", (_, remove) => {
    const { ecs, physics, floor, enemy, Body } = sharedWorld();
    const { Shape, Joint, Contact } = physics.components;
    createJoint(physics, { type: "rope", bodyB: enemy, anchorA: [0, 3] });
    const counts = () => [Body, Shape, Joint, Contact].map((component) => members(physics, component).length);
    const [bytes, ids] = [snapshot(physics), idsOf(physics)];
    remove(ecs, enemy, Body);
    expect(listBodies(physics)).toEqual([floor]);
    expect(typesOf(eventsOver(physics, 0.1))).toEqual(["end"]);
    expect(counts()).toEqual([1, 1, 0, 0]);
    restore(physics, bytes);
    expect([idsOf(physics), counts()]).toEqual([ids, [2, 2, 1, 1]]);
  });

  it.each(["drivers", "narrowPhase", "solver", "events"])(
    "a body can be removed, and its id used again, in a system after %s",
    (after) => {
      const { ecs, physics, spawn, floor, enemy, Body } = sharedWorld();
      let successor;
      const removeOnce = () => {
        if (!successor) removeEntity(ecs, enemy);
        successor ??= spawn();
      };
      addSystem(physics, { name: "reaper", run: removeOnce }, { after });
      expect(typesOf(eventsOver(physics, 0.1))).toEqual(["end"]);
      expect([successor, listBodies(physics), members(physics, Body)]).toEqual([enemy, [floor], [floor]]);
      expect(hasComponent(ecs, successor, Enemy)).toBe(true);
    },
  );

  it("a destroyed body's id is kept from the game, so that a rollback can have it", () => {
    const { physics, spawn, floor } = sharedWorld();
    const [bytes, ids] = [snapshot(physics), idsOf(physics)];
    destroyBody(physics, floor);
    expect(run(physics, 5, spawn)).not.toContain(floor);
    restore(physics, bytes);
    expect(idsOf(physics)).toEqual(ids);
  });

  it.each(["floor", "enemy"])(
    "a restore is refused, and changes nothing, while the game has the removed %s's id",
    (name) => {
      const { ecs, physics, spawn, [name]: body } = sharedWorld();
      const [bytes, ids] = [snapshot(physics), idsOf(physics)];
      removeEntity(ecs, body);
      expect(spawn()).toBe(body);
      const before = [snapshot(physics), getAllEntities(ecs)];
      expect(failureOf(() => restore(physics, bytes))).toMatchObject({
        code: "invalid-state",
        message: expect.stringContaining(`entity ${body}`),
      });
      expect([snapshot(physics), getAllEntities(ecs)]).toEqual(before);
      removeEntity(ecs, body);
      restore(physics, bytes);
      expect(idsOf(physics)).toEqual(ids);
    },
  );

  it("an entity is the game's again after a restore, though one of Saddle's bodies has had its id since", () => {
    const { ecs, physics, enemy } = sharedWorld();
    const bytes = snapshot(physics);
    removeEntity(ecs, enemy);
    expect(add(physics, circle(1))).toBe(enemy);
    restore(physics, bytes);
    addComponent(ecs, enemy, Enemy);
    destroyBody(physics, enemy);
    expect(hasComponent(ecs, enemy, Enemy)).toBe(true);
  });

  it("a joining client makes its own entities first, and the snapshot gives them their bodies", () => {
    const server = sharedWorld();
    const ecs = createWorld();
    const entities = range(server.enemy).map(() => addEntity(ecs));
    for (const entity of entities.slice(1, -1)) removeEntity(ecs, entity);
    addComponent(ecs, server.enemy, Enemy);
    const client = createPhysics({ ecs });
    restore(client, snapshot(server.physics));
    expect(members(client, Enemy, client.components.Body)).toEqual([server.enemy]);
    expect(trace(client, 0.2)).toEqual(trace(server.physics, 0.2));
  });

  it("two physics worlds share it, and one is rolled back or destroyed without the other", () => {
    const { ecs, physics, bystander, enemy } = sharedWorld();
    const bytes = snapshot(physics);
    const other = createPhysics({ ecs });
    const ball = add(other, circle(1), [7, 7]);
    restore(physics, bytes);
    destroyPhysics(physics);
    expect(positionOf(other, ball)).toEqual([7, 7]);
    expect(getAllEntities(ecs).toSorted()).toEqual([bystander, enemy, ball, ...listShapes(other, ball)].toSorted());
    expect(entityExists(ecs, enemy)).toBe(true);
  });
});

it("a body that has just turned static is immovable to a sliced island, as it is after a restore", () => {
  const physics = createPhysics({ sleep: false });
  const slab = add(physics, box(9, 1), [0, -0.5], { gravityScale: 0 });
  addFloor(physics, { center: [50, -0.5], width: 9 });
  for (let row = 0; row < 40; row++)
    for (let x = 50; x < 54; x++) add(physics, box(1), [x + 0.2 * (row % 2), 0.5 + row], { mass: row === 39 ? 5 : 1 });
  run(physics, 1);
  expect(getStatistics(physics).slicedBodies).toBeGreaterThan(0);
  setBody(physics, slab, { type: "static" });
  setPose(physics, slab, [50, -0.5]);
  const twin = createPhysics();
  restore(twin, snapshot(physics));
  for (const each of [physics, twin]) run(each, 0.5);
  expect(stateHash(physics)).toBe(stateHash(twin));
});
