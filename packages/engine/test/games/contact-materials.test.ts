import { describe, expect, it } from "vitest";
import {
  createCharacter,
  createPhysics,
  destroyBody,
  getBody,
  getShape,
  moveCharacter,
  setContactModifier,
  stateHash,
  step,
} from "../../src/index.js";
import {
  DT,
  G,
  SHAPES,
  SHAPE_NAMES,
  WEIGHTLESS,
  add,
  addFloor,
  addStatic,
  box,
  circle,
  distance,
  eventsOver,
  expectNear,
  expectWithinShare,
  positionOf,
  range,
  ring,
  run,
  speedOf,
  turned,
  underEverySolver,
  velocityOf,
} from "../cases/support.js";

const ROOM = ring(4, 5).map((vertex) => turned(vertex, Math.PI / 4));

/** The friction that slows a box from 6 m/s. */
function frictionOf(physics, material = {}, x = 0) {
  const crate = add(physics, box(1, 0.2, material), [x, 0.1], { velocity: [6, 0] });
  run(physics, 0.1);
  const [before] = velocityOf(physics, crate);
  run(physics, 0.2);
  return (before - velocityOf(physics, crate)[0]) / (0.2 * G);
}

/** The share of its speed that a ball gets back from the floor. */
function restitutionOf(physics, material = {}, x = 0, speed = 5) {
  const ball = add(physics, circle(0.1, material), [x, 0.33], { velocity: [0, -speed], gravityScale: 0 });
  run(physics, 0.2);
  return velocityOf(physics, ball)[1] / speed;
}

underEverySolver((world) => {
  it.each([
    [undefined, undefined, 0.4, 0.8],
    ["geometric-mean", undefined, 0.4, 0.4],
    [undefined, "average", 0.5, 0.5],
    ["min", "average", 0.2, 0.2],
    ["min", "multiply", 0.16, 0.16],
    ["max", "multiply", 0.8, 0.8],
  ])(
    "the rules %s and %s make 0.2 and 0.8 a friction of %d and a restitution of %d",
    (first, second, friction, restitution) => {
      const physics = world();
      addFloor(physics, { friction: 0.2, frictionCombine: first, restitution: 0.2, restitutionCombine: first });
      expectWithinShare(frictionOf(physics, { friction: 0.8, frictionCombine: second }, 9), friction, 0.02);
      expectWithinShare(restitutionOf(physics, { restitution: 0.8, restitutionCombine: second }), restitution, 1e-3);
    },
  );

  it("sand that takes the least restitution stops a fast rubber ball", () => {
    const physics = world();
    addFloor(physics, { restitutionCombine: "min" });
    expectNear(restitutionOf(physics, { restitution: 0.9 }, 0, 80), 0, 0.005);
  });

  it("a bumper multiplies the speed, and a ball between two stays between them at a bounded speed", () => {
    const physics = world();
    addFloor(physics, { restitution: 1.6 });
    expectWithinShare(restitutionOf(physics), 1.6, 1e-3);

    const arena = world(WEIGHTLESS);
    addStatic(arena, { type: "chain", vertices: ROOM, loop: true, restitution: 2, friction: 0 });
    const ball = add(arena, circle(0.1), [0, 0], { velocity: [3, 1] });
    run(arena, 20, () => expect(Math.max(...positionOf(arena, ball).map(Math.abs))).toBeLessThan(3.6));
    for (const speed of velocityOf(arena, ball)) expectWithinShare(Math.abs(speed), 100, 0.01);
  });

  it("each link of a chain has its own material, whatever repeats among its vertices", () => {
    const physics = world();
    const vertices = [-10, 0, 0, 10, 20, 30].map((x) => [x, 0]);
    const materials = [{ friction: 0.1 }, { friction: 9 }, null, { restitution: 0.5 }, { surfaceSpeed: -1 }];
    addStatic(physics, { type: "chain", vertices, materials, friction: 0.4, frictionCombine: "min" });
    expectWithinShare(frictionOf(physics, {}, -9), 0.1, 0.02);
    expectWithinShare(frictionOf(physics, {}, 1), 0.4, 0.02);
    expectWithinShare(restitutionOf(physics, {}, 15), 0.5, 1e-3);
    expectNear(restitutionOf(physics, {}, 8), 0, 0.01);
    const parcel = add(physics, box(0.5), [25, 0.25]);
    const hero = createCharacter(physics, { shape: box(0.5), position: [28, 0.26] });
    run(physics, 1, () => moveCharacter(physics, hero, [0, -1], DT));
    expectNear(velocityOf(physics, parcel)[0], -1, 0.01);
    expectNear(velocityOf(physics, hero.body)[0], -1, 0.01);
  });

  describe.each([ROOM, ROOM.toReversed()].map((vertices) => [vertices]))("a loop, however it is wound", (vertices) => {
    it.each([
      ["inside", false, true],
      ["outside", true, false],
      ["both", true, true],
    ])("that is solid %s holds things in: %s, and out: %s", (solid, holdsIn, holdsOut) => {
      const physics = world();
      addStatic(physics, { type: "chain", vertices, loop: true, solid });
      const [within, above] = [0, 5].map((y) => add(physics, box(0.5), [y / 5, y], { velocity: [0, -40] }));
      run(physics, 1);
      expect([positionOf(physics, within)[1] > -4, positionOf(physics, above)[1] > 3]).toEqual([holdsIn, holdsOut]);
    });
  });

  it("a box slides along a chain that is solid on both sides as on a slab", () => {
    const physics = world();
    addStatic(physics, { type: "chain", vertices: range(60).map((i) => [10 - 0.25 * i, 0]), solid: "both" });
    expectWithinShare(frictionOf(physics), 0.6, 0.02);
  });

  describe("a contact modifier", () => {
    it("sets friction and restitution by the place, and all is as before once it is gone", () => {
      const physics = world();
      addFloor(physics);
      const parcel = add(physics, box(1), [-50, 0.5]);
      setContactModifier(physics, (contact) => {
        const [x, y] = contact.point;
        expectNear(y, 0, 0.01);
        expectNear(distance(contact.normal, [0, 1]), 0, 1e-3);
        if (x < -30) contact.surfaceSpeed = 2;
        else if (x < 0) contact.friction = 0.1;
        else contact.restitution = x / 10;
      });
      expectWithinShare(frictionOf(physics, {}, -25), 0.1, 0.02);
      expectWithinShare(restitutionOf(physics, {}, 5), 0.5, 1e-3);
      expectWithinShare(restitutionOf(physics, {}, 15, 50), 1.5, 1e-3);
      expectNear(velocityOf(physics, parcel)[0], 2, 0.01);
      setContactModifier(physics, undefined);
      run(physics, 1);
      expectNear(speedOf(physics, parcel), 0, 0.01);
    });

    it.each([3, 300])("makes a door in a wall, for a ball or a bullet at %d m/s", (speed) => {
      for (const restitution of [0, 0.5]) {
        const physics = world(WEIGHTLESS);
        addStatic(physics, box(0.2, 20, { restitution }), [2, 0]);
        const [through, stopped] = [3, -3].map((y) => add(physics, circle(0.1), [0, y], { velocity: [speed, 0] }));
        setContactModifier(physics, (contact) => void (contact.enabled = contact.point[1] < 0));
        const events = eventsOver(physics, 1);
        expectNear(positionOf(physics, through)[0], speed, 1e-6);
        expect(positionOf(physics, stopped)[0]).toBeLessThan(1.81);
        expect(new Set(events.map(({ bodyB }) => bodyB))).toEqual(new Set([stopped]));
      }
    });
  });
});

it("a modifier can read what the game has said of the bodies and shapes", () => {
  const physics = createPhysics();
  addFloor(physics);
  const ghost = add(physics, box(1), [0, 0.5], { userData: { isGhost: true } });
  setContactModifier(physics, (contact) => {
    contact.enabled =
      !getBody(physics, contact.bodyB).userData.isGhost || getShape(physics, contact.shapeA).type !== "box";
  });
  run(physics, 1);
  expect(positionOf(physics, ghost)[1]).toBeLessThan(-4);
});

it("a modifier that changes nothing changes no bit", () => {
  const hashes = [undefined, () => {}].map((modifier) => {
    const physics = createPhysics();
    addFloor(physics, { staticFriction: 0.9 });
    for (const i of range(20))
      add(physics, SHAPES[SHAPE_NAMES[i % 4]](0.5, { restitution: i % 3 ? 0 : 0.6 }), [0.1 * (i % 3), 1 + i]);
    setContactModifier(physics, modifier);
    run(physics, 3);
    return stateHash(physics);
  });
  expect(hashes[1]).toBe(hashes[0]);
});

it.each([
  ["on purpose", () => expect.fail("on purpose")],
  ["contact.friction: expected a finite number", (contact) => (contact.friction = NaN)],
  ["contact.restitution: expected a finite number", (contact) => (contact.restitution = -1)],
  ["contact.surfaceSpeed: expected a finite number", (contact) => (contact.surfaceSpeed = Infinity)],
  ["contact.enabled: expected true or false", (contact) => (contact.enabled = undefined)],
  ["may not call the engine", (contact, physics) => destroyBody(physics, contact.bodyB)],
])("a modifier's mistake is thrown after a sound step: %s", (message, mistake) => {
  const physics = createPhysics();
  addFloor(physics);
  const crate = add(physics, box(1), [0, 0.5]);
  setContactModifier(physics, (contact) => mistake(contact, physics));
  for (let i = 0; i < 20; i++) expect(() => step(physics, DT)).toThrow(message);
  setContactModifier(physics, undefined);
  run(physics, 1);
  expectNear(distance(positionOf(physics, crate), [0, 0.5]), 0, 0.005);
});
