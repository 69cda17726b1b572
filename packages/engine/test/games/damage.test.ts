import { describe, expect, it } from "vitest";
import {
  advance,
  applyForce,
  applyImpulse,
  bodyActivity,
  contactEvents,
  createBody,
  createJoint,
  createPhysics,
  destroyBody,
  hitEvents,
  jointEvents,
  listBodies,
  listContacts,
  listJoints,
  listShapes,
  step,
  wakeBody,
} from "../../src/index.js";
import {
  DT,
  G,
  WEIGHTLESS,
  add,
  addFloor,
  addStatic,
  box,
  circle,
  distance,
  expectNear,
  expectWithinShare,
  range,
  run,
  typesOf,
  underEverySolver,
  velocityOf,
} from "../cases/support.js";

const hitsOver = (physics, seconds) => run(physics, seconds, () => hitEvents(physics)).flat();
const sum = (values) => values.reduce((total, value) => total + value, 0);

underEverySolver((world, solver) => {
  it.each([0, 0.5, 1])(
    "a ball that hits a wall with restitution %d is one hit of (1 + e) m v, wherever in a step",
    (restitution) => {
      for (const share of range(10)) {
        const physics = world(WEIGHTLESS);
        const wall = addStatic(physics, box(1, 9, { hitThreshold: 15 }), [2, 0]);
        const ball = add(physics, circle(0.25, { restitution }), [share * DT, 0], { mass: 2, velocity: [10, 0] });
        const hits = hitsOver(physics, 1);
        expect(hits).toMatchObject([{ bodyA: wall, bodyB: ball }]);
        expectWithinShare(hits[0].impulse, (1 + restitution) * 20, 0.03);
        expectNear(hits[0].speed, 10, 1e-3);
        expectNear(distance(hits[0].point, [1.5, 0]) + distance(hits[0].normal, [-1, 0]), 0, 1e-3);
      }
    },
  );

  it("a hit below the threshold is not reported, and the lower of two thresholds holds", () => {
    const count = (first, second) => {
      const physics = world(WEIGHTLESS);
      addStatic(physics, box(1, 9, { hitThreshold: first }), [2, 0]);
      add(physics, circle(0.25, { hitThreshold: second }), [0, 0], { mass: 2, velocity: [10, 0] });
      return hitsOver(physics, 1).length;
    };
    expect([count(21, undefined), count(21, 19), count(undefined, 19), count(undefined, undefined)]).toEqual([
      0, 1, 1, 0,
    ]);
  });

  it("a blow is seen between bodies that touch already, and their weight is not", () => {
    const physics = world({ sleep: false });
    const floor = addFloor(physics, { hitThreshold: 1 });
    const crate = add(physics, box(1), [0, 0.5], { mass: 30 });
    run(physics, 1);
    expect(listContacts(physics, crate)[0].impulse).toBeGreaterThan(4);
    expect(hitsOver(physics, 1)).toEqual([]);
    applyImpulse(physics, crate, [0, -50]);
    const hits = hitsOver(physics, 1);
    expect(hits[0]).toMatchObject({ bodyA: floor, bodyB: crate });
    expectWithinShare(hits[0].impulse, 50, 0.1);
  });

  it("a flat landing on many links of a chain is one hit, and rolling on is none", () => {
    const physics = world();
    const vertices = range(400).map((i) => [0.2 * i - 10, 0]);
    addStatic(physics, { type: "chain", vertices, hitThreshold: 0.5 });
    add(physics, box(2, 0.5), [-5, 0.3], { mass: 1, velocity: [0, -3] });
    const landing = hitsOver(physics, 0.5);
    expect(landing).toHaveLength(1);
    expectWithinShare(landing[0].impulse, 3.2, 0.1);
    add(physics, circle(0.5), [0, 0.5], { mass: 30, velocity: [4, 0], angularVelocity: -8 });
    run(physics, 0.5);
    expect(hitsOver(physics, 2)).toEqual([]);
  });

  it.each(["shapes", "bodies"])(
    "on tiles that are %s, a landing is one hit wherever it is, and rolling is none",
    (kind) => {
      const physics = world();
      const tiles = range(60).map((i) => box(1, 1, { center: [i - 20, -0.5] }));
      for (const shapes of kind === "shapes" ? [tiles] : tiles.map((tile) => [tile]))
        createBody(physics, { type: "static", shapes });
      for (const x of [-18, -15.5, -12.3])
        add(physics, box(1.2, 0.5, { hitThreshold: 7 }), [x, 0.35], { mass: 1, velocity: [0, -10] });
      const landings = hitsOver(physics, 0.5);
      expect(landings).toHaveLength(3);
      for (const { impulse } of landings) expectWithinShare(impulse, 10.2, 0.1);
      add(physics, circle(0.5, { hitThreshold: 5 }), [0, 0.5], { mass: 100, velocity: [4, 0], angularVelocity: -8 });
      expect(hitsOver(physics, 4)).toEqual([]);
    },
  );

  it("a blow on a light box against a wall is seen whole on both its sides, wherever in a step it comes", () => {
    for (const share of range(5)) {
      const physics = world(WEIGHTLESS);
      const wall = addStatic(physics, box(1, 9), [3, 0]);
      add(physics, box(1, 1, { hitThreshold: 150 }), [2, 0], { mass: 4 });
      const ball = add(physics, circle(0.5), [(share * 10 * DT) / 5, 0], { mass: 20, velocity: [10, 0] });
      const hits = hitsOver(physics, 0.5);
      for (const isOnWall of [true, false]) {
        const side = hits.filter(({ bodyA }) => (bodyA === wall) === isOnWall);
        expect(side).toHaveLength(1);
        // The dual solver's soft contacts throw the ball back, in a step that may be too weak to report.
        expectWithinShare(side[0].impulse, 20 * (10 - velocityOf(physics, ball)[0]), solver === "dual" ? 0.45 : 0.25);
      }
    }
  });

  it("a tower's weight, at twice the threshold, is no hit as it is built, as it wakes, or as the step changes", () => {
    for (const asleep of [false, true]) {
      const physics = world();
      addFloor(physics);
      const tower = range(4).map((i) =>
        add(physics, box(1, 1, { hitThreshold: 700 }), [0, 0.5 + i], { mass: 2000, asleep }),
      );
      const hits = hitsOver(physics, 0.1);
      wakeBody(physics, tower[3]);
      for (const i of range(25)) {
        step(physics, i > 10 && i % 3 === 0 ? DT / 2 : DT);
        hits.push(...hitEvents(physics));
      }
      expect(hits).toEqual([]);
    }
  });

  it("an overloaded joint says so and holds, until it is loaded enough to break", () => {
    const physics = world({ sleep: false });
    const bob = add(physics, circle(0.1), [0, -1], { mass: 2 });
    const joint = createJoint(physics, {
      type: "distance",
      bodyB: bob,
      anchorA: [0, 0],
      overloadForce: 30,
      breakForce: 100,
    });
    const under = (force) =>
      run(physics, 0.5, () => (applyForce(physics, bob, [0, -force]), jointEvents(physics))).flat();
    expect(under(0)).toEqual([]);
    const overload = under(20).at(-1);
    expect(overload).toMatchObject({ type: "overload", joint, bodyA: 0, bodyB: bob });
    expectWithinShare(overload.force, 40, 0.01);
    expect(listJoints(physics)).toEqual([joint]);
    expect(under(200).at(-1).type).toBe("break");
    expect(listJoints(physics)).toEqual([]);
  });
});

describe("over an advance", () => {
  function avalanche() {
    const physics = createPhysics();
    addFloor(physics);
    for (const i of range(30))
      add(physics, box(0.5, 0.5, { hitThreshold: 0.2, restitution: i % 3 ? 0 : 0.5 }), [0.1 * (i % 4), 1 + 0.7 * i]);
    return physics;
  }

  it("the hits are those of its steps, and afterStep sees each once", () => {
    const [stepped, advanced] = [avalanche(), avalanche()];
    const expected = hitsOver(stepped, 4);
    const [during, after] = [[], []];
    while (advanced.stepCount < stepped.stepCount) {
      advance(advanced, 4 * DT, { afterStep: () => during.push(...hitEvents(advanced)) });
      after.push(...hitEvents(advanced));
    }
    expect(expected.length).toBeGreaterThan(50);
    expect(during).toEqual(expected);
    expect(after).toEqual(expected);
  });

  it("afterStep may change the world, and one that throws hides no event", () => {
    const physics = avalanche();
    const afterStep = () => {
      for (const { bodyB } of hitEvents(physics)) if (listBodies(physics).includes(bodyB)) destroyBody(physics, bodyB);
    };
    for (let frame = 0; frame < 60; frame++) advance(physics, 4 * DT, { afterStep });
    expect(listBodies(physics).length).toBeLessThan(5);

    const other = createPhysics();
    addFloor(other);
    add(other, box(1), [0, 0.5]);
    const failing = () => other.stepCount === 2 && expect.fail("on purpose");
    expect(() => advance(other, 3 * DT, { afterStep: failing })).toThrow("on purpose");
    expect(typesOf(contactEvents(other))).toEqual(["begin"]);
  });
});

it("lists what a body touches from its own side, asleep too, with impulses that bear its weight", () => {
  const physics = createPhysics({ gravity: [0, -G] });
  const floor = addFloor(physics);
  const crate = add(physics, box(1), [0, 0.5], { mass: 3 });
  const lid = add(physics, box(2, 0.2), [0, 1.1], { mass: 1 });
  const zone = addStatic(physics, circle(0.1, { sensor: true }), [0, 0.5]);
  run(physics, 2);
  expect(physics.components.Body.awake[crate]).toBe(0);
  const touches = listContacts(physics, crate);
  expect(touches.map(({ bodyB }) => bodyB).sort()).toEqual([floor, lid, zone].sort());
  for (const touch of touches)
    expect(touch).toMatchObject({ bodyA: crate, shapeA: listShapes(physics, crate)[0], sensor: touch.bodyB === zone });
  expectWithinShare(sum(touches.map(({ normal, impulse }) => -normal[1] * impulse)), 3 * G * DT, 0.01);
  expectNear(distance(touches.find(({ bodyB }) => bodyB === lid).point, [0, 1]), 0, 0.01);
});

it("the bodies that moved, slept and woke are those that the component shows to have", () => {
  const physics = createPhysics();
  addFloor(physics);
  const crates = range(70).map((i) => add(physics, box(0.5), [i - 35, 0.25 + 0.05 * i]));
  const { Body } = physics.components;
  const awake = new Set();
  const totals = { slept: 0, woke: 0 };
  for (let frame = 0; frame < 100; frame++) {
    if (frame % 9 === 8) applyImpulse(physics, crates[(7 * frame) % 69], [0, 0.5]);
    if (frame === 5 && awake.delete(crates.at(-1))) destroyBody(physics, crates.pop());
    const before = crates.map((crate) => Body.y[crate]);
    advance(physics, 3 * DT);
    const { moved, slept, woke } = bodyActivity(physics);
    for (const body of woke) awake.add(body);
    expect(moved).toEqual(crates.filter((crate) => awake.has(crate)));
    for (const body of slept) awake.delete(body);
    expect(crates.filter((crate) => awake.has(crate))).toEqual(crates.filter((crate) => Body.awake[crate]));
    expect(moved).toEqual(expect.arrayContaining(crates.filter((crate, i) => Body.y[crate] !== before[i])));
    totals.slept += slept.length;
    totals.woke += woke.length;
  }
  expect(Math.min(totals.slept, totals.woke)).toBeGreaterThan(70);
});
