import {
  addComponent,
  addEntity,
  createRelation,
  createWorld,
  entityExists,
  getAllEntities,
  getRelationTargets,
  hasComponent,
  observe,
  onRemove,
  query,
  removeEntity,
  resetWorld,
  withAutoRemoveSubject,
  withOnTargetRemoved,
} from "bitecs";
import { describe, expect, it } from "vitest";
import {
  Point,
  addForceField,
  applyForce,
  applyImpulse,
  castRayAll,
  castShape,
  checkComponents,
  closestPoints,
  contactEvents,
  createBody,
  createCharacter,
  createJoint,
  createPhysics,
  createShape,
  destroyBody,
  getBody,
  getLocalPoint,
  getPointVelocity,
  getShape,
  getStatistics,
  getUserObject,
  getWorldPoint,
  listBodies,
  listShapes,
  loadScene,
  moveCharacter,
  overlapBox,
  overlapPoint,
  pointGravity,
  restore,
  saveScene,
  setJoint,
  setPose,
  setSettings,
  setTargetPose,
  setUserObject,
  setVelocity,
  snapshot,
  stateHash,
  step,
} from "../../src/index.js";
import {
  DT,
  SHAPES,
  SHAPE_NAMES,
  add,
  addFloor,
  addKinematic,
  box,
  circle,
  failureOf,
  range,
  run,
} from "../cases/support.js";
import { EVERY_FIELD } from "../every-field.js";
import { CHANGES, diceOf } from "../random-world.js";

/** As pixi.js and Phaser have them. */
class Point {
  #pair;
  constructor(pair) {
    this.#pair = pair;
  }
  get x() {
    return this.#pair[0];
  }
  get y() {
    return this.#pair[1];
  }
}

describe("{ x, y }", () => {
  it("is taken for every vector of a scene", () => {
    const isVector = (key, value) =>
      Array.isArray(value) && value.length === 2 && typeof value[0] === "number" && key !== "limits";
    const text = JSON.stringify(EVERY_FIELD, (key, value) => {
      if (key === "keyframes") return value.map((frame) => frame.map(String));
      return isVector(key, value) ? { x: value[0], y: value[1] } : value;
    }).replace(/"(-?[\d.]+)"/g, "$1");
    expect(text.match(/"x":/g).length).toBeGreaterThan(40);
    expect(saveScene(loadScene(text))).toEqual(saveScene(loadScene(EVERY_FIELD)));
  });

  it("is taken by every function, with the same result", () => {
    const [pairs, points] = [(x, y) => [x, y], (x, y) => new Point([x, y])].map((at) => {
      const physics = createPhysics({ gravity: at(0, -3) });
      const body = add(physics, circle(1, { center: at(0.1, 0) }), at(1, 2));
      const lift = addKinematic(physics, box(9, 1));
      const hero = createCharacter(physics, { shape: box(1), position: at(-3, 1.1), up: at(0, 1) });
      const joint = createJoint(physics, { type: "mouse", bodyB: body, anchor: at(1, 2) });
      addForceField(physics, pointGravity({ strength: 1, center: at(5, 5) }));
      setSettings(physics, { wind: at(1, 0) });
      setPose(physics, body, at(1, 3));
      setVelocity(physics, body, at(1, 0));
      setJoint(physics, joint, { target: at(2, 3) });
      setTargetPose(physics, lift, at(0, 0.01));
      applyForce(physics, body, at(1, 2), at(0, 3));
      applyImpulse(physics, body, at(1, 2), at(0, 3));
      const move = moveCharacter(physics, hero, at(1, -1), DT);
      step(physics, DT);
      const probe = { shape: { type: "capsule", a: at(0, 0), b: at(1, 0), radius: 1 }, position: at(0, 4) };
      return [
        move,
        stateHash(physics),
        [getWorldPoint, getLocalPoint, getPointVelocity].map((ask) => ask(physics, body, at(1, 2))),
        castRayAll(physics, { origin: at(1, 9), direction: at(0, -1) }),
        castShape(physics, { ...probe, direction: at(0, -1) }),
        overlapPoint(physics, { point: at(1, 3) }),
        overlapBox(physics, { min: at(0, 0), max: at(3, 3) }),
        closestPoints(physics, { ...probe, maxDistance: 9 }),
      ];
    });
    expect(points).toEqual(pairs);
  });
});

it("the defaults that getBody fills in are those that hold, and a scene leaves them out", () => {
  const [plain, filled] = [createPhysics(), createPhysics()];
  const bodies = SHAPE_NAMES.map((name, i) => add(plain, SHAPES[name](1), [0.1 * i, 1 + i]));
  for (const body of [...bodies, addFloor(plain)]) createBody(filled, getBody(plain, body));
  expect(getBody(plain, bodies[0])).toMatchObject({
    type: "dynamic",
    gravityScale: 1,
    shapes: [{ friction: 0.6, center: [0, 0], mask: 2 ** 32 - 1 }],
  });
  expect(saveScene(plain).bodies[0].shapes).toEqual([box(1)]);
  for (const physics of [plain, filled]) run(physics, 2);
  expect(stateHash(filled)).toBe(stateHash(plain));
  createShape(plain, bodies[0], { ...getShape(plain, listShapes(plain, bodies[0])[0]), friction: 2 });
});

it.each([false, true])(
  "a live object is kept as it is, through a destruction and a rollback, until its id goes (bitecs in use: %s)",
  (isShared) => {
    const physics = createPhysics(isShared ? { ecs: createWorld() } : {});
    const body = add(physics, box(1));
    const sprite = new Point([0, 0]);
    setUserObject(physics, body, sprite);
    const saved = snapshot(physics);
    destroyBody(physics, body);
    expect(getUserObject(physics, body)).toBe(sprite);
    expect(failureOf(() => setUserObject(physics, body, sprite)).code).toBe("missing-entity");
    restore(physics, saved);
    run(physics, 11);
    expect(getUserObject(physics, body)).toBe(sprite);
    destroyBody(physics, body);
    run(physics, 11);
    expect(getUserObject(physics, body)).toBeUndefined();
    const other = add(physics, box(1));
    setUserObject(physics, other, sprite);
    removeEntity(physics.ecs, other);
    expect(getUserObject(physics, other)).toBeUndefined();
  },
);

it("what getShape gives, less the outline that was given, is a material for any other shape", () => {
  const physics = createPhysics();
  const body = add(physics, box(1, 1, { friction: 0.2 }));
  const { type, width, height, ...material } = getShape(physics, listShapes(physics, body)[0]);
  expect([type, width, height]).toEqual(["box", 1, 1]);
  expect(getShape(physics, createShape(physics, body, circle(1, material))).friction).toBe(0.2);
});

describe("checkComponents", () => {
  it("finds nothing in a world that was changed through functions", () => {
    const physics = loadScene(EVERY_FIELD);
    const dice = diceOf(3);
    for (let turn = 0; turn < 400; turn++) {
      dice.pick(Object.values(CHANGES))[1](physics, dice);
      expect(() => checkComponents(physics)).not.toThrow();
      step(physics, DT);
    }
  });

  it.each([
    ["x", "setPose"],
    ["y", "setPose"],
    ["angle", "setPose"],
    ["mass", "setBody"],
    ["type", "setBody"],
    ["vx", "setVelocity"],
  ])("names a write to Body.%s of a sleeper, and %s", (column, remedy) => {
    const physics = createPhysics();
    const body = add(physics, box(1, 1, { center: [1, 0] }), [3, 4], { angle: 1, asleep: true });
    physics.components.Body[column][body] += column === "type" ? -1 : 1e-6;
    expect(failureOf(() => checkComponents(physics))).toMatchObject({
      path: `Body.${column}[${body}]`,
      message: expect.stringContaining(remedy),
    });
  });
});

describe("a late joiner whose own entities have the snapshot's ids", () => {
  function join() {
    const server = loadScene(EVERY_FIELD);
    run(server, 0.5);
    const ecs = createWorld();
    const Menu = {};
    const own = range(30).map(() => addEntity(ecs));
    for (const entity of own) addComponent(ecs, entity, Menu);
    return { server, client: createPhysics({ ecs }), own, Menu, ids: new Map() };
  }

  it("is told of the option, and with it has the same world under other ids", () => {
    const { server, client, own, Menu, ids } = join();
    expect(failureOf(() => restore(client, snapshot(server))).message).toContain('"ids"');
    restore(client, snapshot(server), { ids });
    expect([...query(client.ecs, [Menu])]).toEqual(own);
    expect(listBodies(client)).toEqual(listBodies(server).map((body) => ids.get(body)));
    expect([...query(client.ecs, [client.components.Body])].sort()).toEqual(listBodies(client).sort());
    expect(saveScene(client)).toEqual(saveScene(server));
    const eventsOf = (physics, toId) =>
      run(physics, 2, () => contactEvents(physics).map(({ shapeA, bodyB }) => [toId(shapeA), toId(bodyB)]));
    expect(eventsOf(client, Number)).toEqual(eventsOf(server, (id) => ids.get(id)));
    expect(stateHash(client)).toBe(stateHash(server));
  });

  it("keeps its ids and its components from snapshot to snapshot", () => {
    const { server, client, Menu, ids } = join();
    restore(client, snapshot(server), { ids });
    const before = listBodies(client);
    addComponent(client.ecs, before[1], Menu);
    const removals = [];
    observe(client.ecs, onRemove(client.components.Shape), (shape) => removals.push(shape));
    const gone = listBodies(server).at(-1);
    const goneShape = listShapes(server, gone)[0];
    destroyBody(server, gone);
    const newcomer = add(server, box(1));
    restore(client, snapshot(server), { ids });
    expect(listBodies(client)).toEqual([...before.slice(0, -1), ids.get(newcomer)]);
    expect(hasComponent(client.ecs, before[1], Menu)).toBe(true);
    expect(removals).toEqual([ids.get(goneShape)]);
  });
});

describe("bitecs", () => {
  it("relations fare under destroyBody as under removeEntity", () => {
    const outcomes = [(physics, body) => removeEntity(physics.ecs, body), destroyBody].map((remove) => {
      const physics = createPhysics();
      const { ecs } = physics;
      const told = [];
      const ChildOf = createRelation(withAutoRemoveSubject);
      const Aims = createRelation(withOnTargetRemoved((_, subject, target) => told.push([subject, target])));
      const [ship, turret] = [0, 5].map((x) => add(physics, box(1), [x, 0]));
      const [flame, spark, gunner, decal] = range(4).map(() => addEntity(ecs));
      addComponent(ecs, turret, ChildOf(ship));
      addComponent(ecs, flame, ChildOf(ship));
      addComponent(ecs, spark, ChildOf(flame));
      addComponent(ecs, decal, ChildOf(listShapes(physics, ship)[0]));
      addComponent(ecs, gunner, Aims(ship));
      remove(physics, ship);
      return [
        [flame, spark, decal, gunner].map((entity) => entityExists(ecs, entity)),
        listBodies(physics),
        told,
        getRelationTargets(ecs, gunner, Aims),
      ];
    });
    expect(outcomes[0][0]).toEqual([false, false, false, true]);
    expect(outcomes[1]).toEqual(outcomes[0]);
  });

  it("the ids of a destroyed parent and its child are still held back, for a rollback", () => {
    const physics = createPhysics();
    const [parent, child] = [0, 5].map((x) => add(physics, box(1), [x, 0]));
    addComponent(physics.ecs, child, createRelation(withAutoRemoveSubject)(parent));
    setUserObject(physics, child, "sprite");
    const saved = snapshot(physics);
    destroyBody(physics, parent);
    expect([listBodies(physics), getUserObject(physics, child)]).toEqual([[], "sprite"]);
    for (let i = 0; i < 5; i++) addEntity(physics.ecs);
    restore(physics, saved);
    expect(listBodies(physics)).toEqual([parent, child]);
  });

  it("the child of a body that a restore takes away goes with its id, and is not adopted", () => {
    const physics = createPhysics();
    const saved = snapshot(physics);
    const child = addEntity(physics.ecs);
    addComponent(physics.ecs, child, createRelation(withAutoRemoveSubject)(add(physics, box(1))));
    restore(physics, saved);
    expect(entityExists(physics.ecs, child)).toBe(true);
    run(physics, 11);
    expect(entityExists(physics.ecs, child)).toBe(false);
  });

  it("resetWorld empties the physics world, spares the game's new entities, and can be built on", () => {
    const physics = loadScene(EVERY_FIELD, { ecs: createWorld() });
    const { ecs } = physics;
    const { Body, Contact } = physics.components;
    addFloor(physics);
    add(physics, box(1), [50, 0.5], { entity: addEntity(ecs) });
    destroyBody(physics, add(physics, box(1)));
    run(physics, 0.5);
    expect(query(ecs, [Contact]).length).toBeGreaterThan(0);
    resetWorld(ecs);
    const own = range(60).map(() => addEntity(ecs));
    run(physics, 11);
    expect(getStatistics(physics)).toMatchObject({ bodies: 0, shapes: 0, joints: 0, pairs: 0 });
    expect(getAllEntities(ecs)).toEqual(own);
    const body = add(physics, box(1), [0, 0], { entity: own[0] });
    expect([...query(ecs, [Body])]).toEqual([body]);
    removeEntity(ecs, body);
    expect(listBodies(physics)).toEqual([]);
  });
});
