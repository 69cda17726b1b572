import { removeEntity } from "bitecs";
import { describe, expect, it } from "vitest";
import {
  advance,
  applyForce,
  contactEvents,
  createJoint,
  destroyBody,
  destroyShape,
  listBodies,
  listShapes,
  setBody,
  setPairFilter,
  setPose,
  setShape,
  setVelocity,
  step,
  wakeBody,
} from "../../src/index.js";
import {
  DT,
  SHAPES,
  SHAPE_NAMES,
  WEIGHTLESS,
  add,
  addFloor,
  addStatic,
  box,
  circle,
  eventsOver,
  expectNear,
  expectWithinShare,
  range,
  run,
  typesOf,
  underEverySolver,
  velocityOf,
} from "./support.js";

const shapeOf = (physics, body) => listShapes(physics, body)[0];
const partiesOf = ({ bodyA, bodyB }) => new Set([bodyA, bodyB]);

const PARTINGS = {
  destroyed: (physics, body) => destroyBody(physics, body),
  "removed through bitecs": (physics, body) => removeEntity(physics.ecs, body),
  teleported: (physics, body) => setPose(physics, body, [0, 50], 0),
  thrown: (physics, body) => setVelocity(physics, body, [0, 20]),
  disabled: (physics, body) => setBody(physics, body, { enabled: false }),
  refiltered: (physics, body) => setShape(physics, shapeOf(physics, body), { mask: 0 }),
  "refused by a pair filter": (physics) => setPairFilter(physics, () => false),
  "made static": (physics, body) => setBody(physics, body, { type: "static" }),
  "made kinematic": (physics, body) => setBody(physics, body, { type: "kinematic" }),
  "jointed to the floor": (physics, body, floor) =>
    createJoint(physics, { type: "weld", bodyA: floor, bodyB: body, anchor: [0, 0] }),
  "left without a floor": (physics, _, floor) => destroyBody(physics, floor),
  "left without the floor's shape": (physics, _, floor) => destroyShape(physics, shapeOf(physics, floor)),
};

underEverySolver((world) => {
  it.each([20, 200, 5000])("a sensor bullet that crosses a wall at %d m/s begins once and ends once", (speed) => {
    for (const shape of [circle(0.1, { sensor: true }), box(0.2, 0.1, { sensor: true })]) {
      const physics = world();
      addStatic(physics, box(1, 10), [1.5, 4]);
      add(physics, shape, [7.39814, 4], { gravityScale: 0, bullet: true, velocity: [-speed, 0] });
      expect(eventsOver(physics, 1)).toMatchObject([
        { type: "begin", sensor: true },
        { type: "end", sensor: true },
      ]);
    }
  });

  describe.each([4, 300])("at %d m/s", (speed) => {
    it.each([
      ["kinematic", "static"],
      ["kinematic", "kinematic"],
      ["kinematic", "dynamic"],
      ["dynamic", "static"],
      ["dynamic", "kinematic"],
      ["dynamic", "dynamic"],
    ])("a %s body that crosses a thin %s trigger begins once and ends once", (type, triggerType) => {
      const physics = world(WEIGHTLESS);
      const trigger = add(physics, box(0.02, 4, { sensor: true }), [0, 0], { type: triggerType });
      run(physics, 1);
      const crosser = add(physics, box(0.3), [-2.1, 0], { type, velocity: [speed, 0] });
      const events = eventsOver(physics, 1);
      expect(typesOf(events)).toEqual(["begin", "end"]);
      for (const event of events) expect(partiesOf(event)).toEqual(new Set([trigger, crosser]));
      expect(velocityOf(physics, crosser)).toEqual([speed, 0]);
    });
  });

  it.each([{ angularVelocity: 2 }, { velocity: [0, 1] }, { velocity: [-100, 0] }])(
    "a body that crosses a trigger with %j begins once and ends once",
    (motion) => {
      const physics = world(WEIGHTLESS);
      add(physics, box(0.02, 4, { sensor: true }), [0, 0], { type: "kinematic", ...motion });
      add(physics, box(0.3), [-2.6, 0], { velocity: [300, 0] });
      expect(typesOf(eventsOver(physics, 1))).toEqual(["begin", "end"]);
    },
  );

  describe.each([
    ["awake", 0.2],
    ["asleep", 2],
  ])("a box that rests %s", (_, seconds) => {
    it.each(Object.keys(PARTINGS))("and is %s ends its touch once", (how) => {
      const physics = world();
      const floor = addFloor(physics);
      const crate = add(physics, box(1), [0, 0.5]);
      const shapes = new Set([shapeOf(physics, floor), shapeOf(physics, crate)]);
      expect(typesOf(eventsOver(physics, seconds))).toEqual(["begin"]);
      PARTINGS[how](physics, crate, floor);
      const events = eventsOver(physics, 0.5);
      expect(typesOf(events)).toEqual(["end"]);
      expect(partiesOf(events[0])).toEqual(new Set([floor, crate]));
      expect(new Set([events[0].shapeA, events[0].shapeB])).toEqual(shapes);
    });
  });

  it("sleeping and waking cause no events, on a floor or in a sensor", () => {
    const physics = world();
    addFloor(physics);
    addStatic(physics, box(3, 3, { sensor: true }));
    const crate = add(physics, box(1), [0, 0.5]);
    expect(typesOf(eventsOver(physics, 2))).toEqual(["begin", "begin"]);
    wakeBody(physics, crate);
    expect(eventsOver(physics, 2)).toEqual([]);
  });

  it("a slide along a chain is one touch", () => {
    const physics = world();
    addStatic(physics, { type: "chain", vertices: range(30).map((x) => [x, 0]), friction: 0 });
    add(physics, circle(0.3), [1, 0.3], { velocity: [8, 0] });
    expect(typesOf(eventsOver(physics, 3))).toEqual(["begin"]);
  });

  it.each([0, 0.5, 1])("a hit with restitution %d reports its point, normal, speed and impulse", (restitution) => {
    const physics = world(WEIGHTLESS);
    const floor = addFloor(physics);
    add(physics, circle(0.5, { restitution }), [3, 1.53], { mass: 2, velocity: [0, -6] });
    const events = eventsOver(physics, 0.5);
    expect(typesOf(events)).toEqual(restitution ? ["begin", "end"] : ["begin"]);
    const [{ bodyA, point, normal, speed, impulse }] = events;
    expectNear(point, [3, 0], 0.01);
    expectNear(normal, [0, bodyA === floor ? 1 : -1], 1e-5);
    expectWithinShare(speed, 6, 1e-6);
    expectWithinShare(impulse, 12 * (1 + restitution), 1e-6);
  });

  it("balls can be destroyed while their pocket's events are read", () => {
    const physics = world();
    const pocket = addStatic(physics, box(10, 1, { sensor: true }));
    const balls = range(5).map((x) => add(physics, circle(0.2), [x - 2, 2]));
    const pocketed = [];
    const events = run(physics, 1, () =>
      [...contactEvents(physics)].map(({ type, bodyA, bodyB }) => {
        const ball = bodyA === pocket ? bodyB : bodyA;
        if (type === "begin") destroyBody(physics, ball);
        if (type === "begin") pocketed.push(ball);
        return type;
      }),
    ).flat();
    expect(pocketed.toSorted()).toEqual(balls.toSorted());
    expect(events).toEqual([...Array(5).fill("begin"), ...Array(5).fill("end")]);
    expect(listBodies(physics)).toEqual([pocket]);
  });

  it("a force applied on a begin event acts in the next step, and only then", () => {
    const physics = world(WEIGHTLESS);
    addStatic(physics, box(1, 1, { sensor: true }), [2, 0]);
    const body = add(physics, box(1), [0, 0], { velocity: [4, 0] });
    for (let i = 0; i < 60 && [...contactEvents(physics)].length === 0; i++) step(physics, DT);
    applyForce(physics, body, [0, 60]);
    expectNear(
      run(physics, 3 * DT, () => velocityOf(physics, body)[1]),
      1,
      1e-6,
    );
  });

  it("advance reports the events of all its steps, and none when it takes none", () => {
    const physics = world(WEIGHTLESS);
    addStatic(physics, box(0.1, 1, { sensor: true }), [0.5, 0]);
    add(physics, box(0.1), [0, 0], { velocity: [20, 0] });
    expect(advance(physics, 4.1 * DT).steps).toBe(4);
    expect(typesOf([...contactEvents(physics)])).toEqual(["begin", "end"]);
    expect(advance(physics, 0.1 * DT).steps).toBe(0);
    expect([...contactEvents(physics)]).toEqual([]);
  });

  it("begins and ends alternate for every pair in a tumbling heap, and all end with it", () => {
    const physics = world();
    addFloor(physics);
    addStatic(physics, box(3, 1, { sensor: true }), [0, 1]);
    const heap = range(16).map((i) =>
      add(physics, SHAPES[SHAPE_NAMES[i % 4]](0.6, { restitution: (i % 3) * 0.4 }), [(i % 3) * 0.4, 1 + i * 0.7]),
    );
    const events = eventsOver(physics, 2.5);
    for (const body of heap) destroyBody(physics, body);
    events.push(...eventsOver(physics, DT));
    const touching = new Set();
    for (const { type, shapeA, shapeB } of events) {
      const pair = [shapeA, shapeB].toSorted().join();
      expect(touching.delete(pair)).toBe(type === "end");
      if (type === "begin") touching.add(pair);
    }
    expect(events.length).toBeGreaterThan(60);
    expect(touching.size).toBe(0);
  });
});
