import {
  Not,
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
import {
  BODY_TYPES,
  JOINT_TYPES,
  SHAPE_TYPES,
  addSystem,
  applyForce,
  createJoint,
  createPhysics,
  destroyBody,
  destroyPhysics,
  getProfile,
  getStatistics,
  listBodies,
  listJoints,
  listShapes,
  removeSystem,
  replaceSystem,
  setProfiling,
  stateHash,
  step,
} from "saddle-physics";
import { describe, expect, it } from "vitest";
import { DT, G, add, addFloor, box, circle, expectNear, failureOf, positionOf, range, run } from "./cases/support.js";
import { everyPair, gaussSeidel } from "./plain-parts.js";

const world = (options = {}) => createPhysics({ gravity: [0, -G], ...options });
const having = ({ ecs }, ...terms) => [...query(ecs, terms)].sort((a, b) => a - b);
const rowOf = (component, entity) =>
  Object.fromEntries(Object.keys(component).map((name) => [name, component[name][entity]]));

function addStack(physics, height) {
  addFloor(physics);
  return range(height).map((i) => add(physics, box(1), [0.02 * (i % 2), 0.5 + 1.01 * i]));
}

describe("components", () => {
  it("hold bodies, shapes and joints, for as long as those last", () => {
    const physics = world();
    const { Body, Shape, Joint } = physics.components;
    const floor = addFloor(physics);
    const ball = add(physics, circle(1, { density: 2, friction: 0.25 }), [3, 4], { angle: 7, velocity: [1, 2] });
    const joint = createJoint(physics, { type: "rope", bodyA: floor, bodyB: ball });
    const [slab, shape] = [floor, ball].flatMap((body) => listShapes(physics, body));
    expect([Body, Shape, Joint].map((each) => having(physics, each))).toEqual([[floor, ball], [slab, shape], [joint]]);
    expect(rowOf(Body, ball)).toMatchObject({ x: 3, y: 4, angle: 7, vx: 1, vy: 2, mass: 2 * Math.PI, awake: 1 });
    expect(rowOf(Shape, shape)).toMatchObject({ body: ball, density: 2, friction: 0.25, sensor: 0 });
    expect(rowOf(Joint, joint)).toMatchObject({ bodyA: floor, bodyB: ball });
    expect([BODY_TYPES[Body.type[floor]], SHAPE_TYPES[Shape.type[shape]], JOINT_TYPES[Joint.type[joint]]]).toEqual([
      "static",
      "circle",
      "rope",
    ]);
    destroyBody(physics, ball);
    expect([Body, Shape, Joint].map((each) => having(physics, each))).toEqual([[floor], [slab], []]);
  });

  it("hold the contacts that touch, each with the weight that it bears", () => {
    const physics = world({ sleep: false });
    const boxes = addStack(physics, 3);
    run(physics, 1.5);
    const { Contact } = physics.components;
    const contacts = having(physics, Contact)
      .map((entity) => rowOf(Contact, entity))
      .sort((a, b) => a.y1 - b.y1);
    expectNear(
      contacts.map(({ y1 }) => y1),
      [0, 1, 2],
      0.01,
    );
    expectNear(
      contacts.map(({ impulse1, impulse2 }) => (impulse1 + impulse2) / DT),
      [3 * G, 2 * G, G],
      1e-4,
    );
    for (const { bodyA, bodyB, shapeA, normalY, pointCount } of contacts) {
      expectNear(normalY, Math.sign(positionOf(physics, bodyB)[1] - positionOf(physics, bodyA)[1]), 1e-3);
      expect([pointCount, listShapes(physics, bodyA)]).toEqual([2, [shapeA]]);
    }
    destroyBody(physics, boxes[2]);
    step(physics, DT);
    expect(having(physics, Contact)).toHaveLength(2);
  });

  it("last, with their values, when the world outgrows its capacity", () => {
    const physics = world({ capacity: 1 });
    const { Body } = physics.components;
    const bodies = range(3000).map((i) => add(physics, circle(0.1), [i, 0]));
    step(physics, DT);
    expect(physics.components.Body).toBe(Body);
    expect(bodies.map((body) => Body.x[body])).toEqual(range(3000));
  });
});

describe("the schedule", () => {
  const namesOf = ({ systems }) => systems.map(({ name }) => name).join(" ");
  const BUILT_IN = "drivers broadPhase narrowPhase islands forces impacts solver sweeps integration sleep events";

  it("runs what it lists, in that order, and times it", () => {
    const physics = world();
    expect(namesOf(physics)).toBe(BUILT_IN);
    const ran = [];
    const noting = (name, then?) => ({ name, run: (...args) => void (ran.push(name), then?.(...args)) });
    for (const { name, run: builtIn } of physics.systems) replaceSystem(physics, name, noting(name, builtIn));
    addSystem(physics, noting("last"));
    addSystem(physics, noting("first"), { before: "drivers" });
    addSystem(physics, noting("middle"), { after: "solver" });
    setProfiling(physics, true);
    step(physics, DT);
    const expected = `first ${BUILT_IN.replace("solver", "solver middle")} last`;
    expect([ran, Object.keys(getProfile(physics))].map((names) => names.join(" "))).toEqual([expected, expected]);
    expect([namesOf(physics), namesOf(world())]).toEqual([expected, BUILT_IN]);
  });

  it("lets a system of the game's push bodies, until it is removed", () => {
    const physics = world();
    const [Floats, { Body }] = [{}, physics.components];
    const [balloon, stone] = [0, 5].map((x) => add(physics, box(1), [x, 0]));
    addComponent(physics.ecs, balloon, Floats);
    const lift = () => having(physics, Body, Floats).forEach((body) => applyForce(physics, body, [0, 2 * G]));
    addSystem(physics, { name: "lift", run: lift }, { before: "forces" });
    run(physics, 1);
    expectNear([Body.vy[balloon], Body.vy[stone]], [G, -G], 1e-4);
    removeSystem(physics, "lift");
    run(physics, 1);
    expectNear(Body.vy[balloon], 0, 1e-4);
  });
});

describe("is no facade:", () => {
  it("a plain broad phase and a plain solver hold a stack up", () => {
    const physics = world({ broadPhase: everyPair, solver: gaussSeidel, sleep: false });
    const boxes = addStack(physics, 6);
    run(physics, 3);
    boxes.forEach((body, i) => expectNear(positionOf(physics, body), [0.02 * (i % 2), 0.5 + i], 0.01));
    expect(boxes.map((body) => physics.components.Body.solver[body])).toEqual(boxes.map(() => 0));
  });

  it.each([
    ["broad phase", { broadPhase: { name: "blind", findPairs() {} } }],
    ["solver", { solver: { name: "idle", solve() {} } }],
  ])("with a %s that does nothing, a stack falls", (_, options) => {
    const physics = world(options);
    const [, upper] = addStack(physics, 2);
    run(physics, 1);
    expect(positionOf(physics, upper)[1]).toBeLessThan(0.9);
  });
});

it.each(["their own", "one"])("worlds in %s bitecs world do not affect each other", (sharing) => {
  const ecs = sharing === "one" ? createWorld() : undefined;
  const [alone, first, second] = [world(), world({ ecs }), world({ ecs, gravity: [3, -1] })];
  const [reference, boxes] = [alone, first, second].map((physics) => addStack(physics, 4));
  run(alone, 1, () => [first, second].forEach((physics) => step(physics, DT)));
  destroyPhysics(second);
  run(alone, 0.2, () => step(first, DT));
  expect(boxes.map((body) => positionOf(first, body))).toEqual(reference.map((body) => positionOf(alone, body)));
  expect(stateHash(first)).toBe(stateHash(alone));
  expect(having(first, first.components.Body)).toEqual(listBodies(first));
});

describe("in a game's own bitecs world", () => {
  function game() {
    const [ecs, Player] = [createWorld(), {}];
    const scenery = range(2000).map(() => addEntity(ecs));
    const physics = world({ ecs });
    const floor = addFloor(physics);
    const player = addEntity(ecs);
    addComponent(ecs, player, Player);
    add(physics, box(1), [0, 0.5], { entity: player });
    const hat = add(physics, box(1), [0, 1.5]);
    createJoint(physics, { type: "weld", bodyA: player, bodyB: hat, collideConnected: true });
    return { ecs, Player, scenery, physics, floor, player, hat, ...physics.components };
  }

  it("an entity of the game's is a body, and stays when that is destroyed", () => {
    const { ecs, Player, physics, floor, player, hat, Body } = game();
    expect([having(physics, Body, Player), having(physics, Body, Not(Player))]).toEqual([[player], [floor, hat]]);
    destroyBody(physics, player);
    expect([hasComponent(ecs, player, Player), hasComponent(ecs, player, Body)]).toEqual([true, false]);
    expect(add(physics, circle(1), [5, 1], { entity: player })).toBe(player);
  });

  it.each([
    ["its entity", ({ ecs, player }) => removeEntity(ecs, player)],
    ["its component", ({ ecs, player, Body }) => removeComponent(ecs, player, Body)],
  ])("a body goes with %s, even in the middle of a step", (_, remove) => {
    for (const isInStep of [false, true]) {
      const all = game();
      const { physics, floor, hat, player, Shape } = all;
      run(physics, 1);
      if (isInStep) addSystem(physics, { name: "reap", run: () => remove(all) }, { after: "narrowPhase" });
      else remove(all);
      step(physics, DT);
      if (isInStep) removeSystem(physics, "reap");
      expect([listBodies(physics), listJoints(physics), having(physics, Shape).length]).toEqual([[floor, hat], [], 2]);
      expect(failureOf(() => applyForce(physics, player, [1, 0])).code).toBe("missing-entity");
      run(physics, 1);
      expectNear(positionOf(physics, hat), [0, 0.5], 0.005);
    }
  });

  it("the game's observers see whole bodies come and go", () => {
    const { ecs, physics, Body } = game();
    const seen = [];
    observe(ecs, onAdd(Body), (body) => void seen.push(Body.x[body], listShapes(physics, body).length));
    observe(ecs, onRemove(Body), (body) => void seen.push(body));
    const ball = add(physics, circle(1), [7, 1]);
    destroyBody(physics, ball);
    expect(seen).toEqual([7, 1, ball]);
  });

  it("removing every entity, contacts too, clears the level for the next", () => {
    const { ecs, physics, Contact } = game();
    run(physics, 0.2);
    expect(having(physics, Contact)).not.toEqual([]);
    for (const entity of getAllEntities(ecs)) removeEntity(ecs, entity);
    expect(getStatistics(physics)).toMatchObject({ bodies: 0, shapes: 0, joints: 0 });
    const boxes = addStack(physics, 3);
    const scenery = range(3000).map(() => addEntity(ecs));
    run(physics, 1);
    boxes.forEach((body, i) => expectNear(positionOf(physics, body)[1], 0.5 + i, 0.01));
    expect([...boxes, ...scenery].every((entity) => entityExists(ecs, entity))).toBe(true);
    expect(having(physics, Contact).filter((entity) => !scenery.includes(entity))).toHaveLength(3);
  });

  it("destroying the physics leaves the game's entities, and only those", () => {
    const { ecs, scenery, physics, player, hat } = game();
    run(physics, 0.2);
    destroyBody(physics, hat);
    destroyPhysics(physics);
    expect(new Set(getAllEntities(ecs))).toEqual(new Set([...scenery, player]));
  });
});
