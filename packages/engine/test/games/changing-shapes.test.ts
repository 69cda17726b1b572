import { describe, expect, it } from "vitest";
import {
  castRay,
  contactEvents,
  createBody,
  createJoint,
  createPhysics,
  createShape,
  destroyPhysics,
  destroyShape,
  getBody,
  getCenterOfMass,
  hitEvents,
  listJoints,
  listShapes,
  setJoint,
  setShape,
  step,
} from "../../src/index.js";
import {
  DT,
  WEIGHTLESS,
  add,
  addFloor,
  addStatic,
  box,
  capsule,
  circle,
  distance,
  eventsOver,
  expectNear,
  expectWithinShare,
  polygon,
  positionOf,
  range,
  ring,
  run,
  speedOf,
  turned,
  typesOf,
  underEverySolver,
} from "../cases/support.js";
import { SOLID_TYPES, diceOf, randomGeometry } from "../random-world.js";

const shapeOf = (physics, body) => listShapes(physics, body)[0];
const star = (radius) => polygon(ring(12, radius).map((vertex, i) => vertex.map((x) => (i % 2 ? 0.8 * x : x))));
const massOf = (physics, body) => [
  physics.components.Body.mass[body],
  physics.components.Body.inertia[body],
  ...getCenterOfMass(physics, body),
];

underEverySolver((world) => {
  it.each([
    ["a circle", (radius) => circle(radius)],
    ["a concave star", star],
    [
      "each type in turn",
      (radius, i) => [circle(radius), polygon(ring(32, radius)), capsule(2 * radius + 0.01, 2 * radius)][i % 3],
    ],
  ])("a shockwave that grows over 10 bodies as %s begins 10 touches, and ends them as it shrinks", (_, outline) => {
    const physics = world(WEIGHTLESS);
    for (const i of range(10)) add(physics, circle(0.2), turned([1.5 + 0.4 * i, 0], i));
    const wave = shapeOf(physics, addStatic(physics, circle(0.1, { sensor: true })));
    const resize = (radiusAt) =>
      run(physics, 1, (i) => (setShape(physics, wave, outline(radiusAt(i), i)), contactEvents(physics))).flat();
    expect(typesOf(resize((i) => 0.2 + 0.12 * i))).toEqual(Array(10).fill("begin"));
    expect(typesOf(resize((i) => 7.3 - 0.12 * i))).toEqual(Array(10).fill("end"));
  });

  it("a ball that grows in every step stays on the floor with one touch, lifts its load, and throws nothing", () => {
    const physics = world();
    addFloor(physics);
    const ball = add(physics, circle(0.5), [0, 0.5], { fixedX: true });
    const lid = add(physics, box(1, 0.2), [0, 1.1], { fixedX: true, fixedRotation: true });
    run(physics, 0.5);
    const events = run(physics, 2, (i) => {
      setShape(physics, shapeOf(physics, ball), { radius: 0.5 + (0.5 * (i + 1)) / 120 });
      expect(speedOf(physics, lid)).toBeLessThan(1);
      return contactEvents(physics);
    });
    expect([...events.flat(), ...eventsOver(physics, 1)]).toEqual([]);
    // The last of the overlap goes at less than the sleep speed.
    expectWithinShare(positionOf(physics, lid)[1], 2.1, 0.01);
    expectWithinShare(physics.components.Body.mass[ball], Math.PI, 1e-12);
  });

  it("ground that is cut into other pieces keeps its touches, and drops what has lost its support", () => {
    const physics = world();
    const ground = addStatic(physics, box(20, 2, { center: [0, -1], hitThreshold: 0.1 }));
    const [kept, dropped] = [-5, 5].map((x) => add(physics, box(1), [x, 0.5]));
    run(physics, 2);
    // prettier-ignore
    const vertices = [[-10, -2], [10, -2], [10, 0], [6, 0], [6, -1], [4, -1], [4, 0], [-10, 0]];
    for (const stretch of [1, 1.01])
      setShape(physics, shapeOf(physics, ground), polygon(vertices.map(([x, y]) => [x * stretch, y])));
    const events = run(physics, 2, () => [...contactEvents(physics), ...hitEvents(physics)]).flat();
    expect(events.filter(({ bodyB }) => bodyB === kept)).toEqual([]);
    expect(typesOf(events).filter(Boolean)).toEqual(["end", "begin"]);
    expectNear(positionOf(physics, dropped)[1], -0.5, 0.01);
    expectNear(positionOf(physics, kept)[1], 0.5, 0.01);
  });
});

it("a dent in a chain wakes only what lies on the links that changed", () => {
  const physics = createPhysics();
  const vertices = range(41).map((i) => [i - 20, 0]);
  const ground = shapeOf(physics, addStatic(physics, { type: "chain", vertices }));
  const crates = range(13).map((i) => add(physics, box(0.5), [3 * i - 18, 0.25]));
  run(physics, 2);
  setShape(physics, ground, { vertices: vertices.map(([x, y]) => [x, Math.abs(x) < 2 ? -1 : y]) });
  run(physics, 0.2);
  expect(crates.filter((crate) => physics.components.Body.awake[crate])).toEqual([crates[6]]);
});

it.each([{}, { mass: 7 }, { fixedRotation: true }])(
  "after any edits a body of many shapes, %j, is as one made with those shapes",
  (properties) => {
    const dice = diceOf(1);
    const physics = createPhysics(WEIGHTLESS);
    const part = () => ({ ...randomGeometry(dice, SOLID_TYPES), density: dice.pick([0, 1, 1, 1, 1e5]) });
    const body = createBody(physics, { ...properties, shapes: range(40).map(part) });
    for (const turn of range(300)) {
      const shapes = listShapes(physics, body);
      if (turn % 3 === 0 && turn < 200) createShape(physics, body, part());
      else if (turn % 3 === 1) destroyShape(physics, dice.pick(shapes));
      else setShape(physics, dice.pick(shapes), part());
      const fresh = createPhysics();
      const twin = createBody(fresh, getBody(physics, body));
      massOf(fresh, twin).forEach((value, i) => expectNear(massOf(physics, body)[i], value, 1e-8 * Math.max(1, value)));
      const ray = { origin: turned([5, 0], turn), direction: turned([-1, 0], turn) };
      expectNear(castRay(physics, ray).distance, castRay(fresh, ray).distance, 1e-5);
      destroyPhysics(fresh);
      if (turn % 10 === 0) step(physics, DT);
    }
  },
);

describe("a joint", () => {
  it("takes new anchors in place, in the world's coordinates or its bodies'", () => {
    const physics = createPhysics();
    const bar = add(physics, box(2, 0.1), [0, 0], { angularDamping: 3 });
    const joint = createJoint(physics, { type: "revolute", bodyB: bar });
    setJoint(physics, joint, { anchor: { x: 1, y: 0 } });
    run(physics, 15);
    expectNear(distance(positionOf(physics, bar), [1, -1]), 0, 0.01);
    setJoint(physics, joint, { localAnchorB: [0.5, 0] });
    run(physics, 5);
    expectNear(distance(positionOf(physics, bar), [1, -0.5]), 0, 0.01);
    expect(listJoints(physics)).toEqual([joint]);
  });

  it("takes a new axis, and a gear on it follows", () => {
    const physics = createPhysics(WEIGHTLESS);
    const [rack, wheel] = [add(physics, box(1)), add(physics, circle(1), [0, 9])];
    const slide = createJoint(physics, { type: "prismatic", bodyB: rack, axis: [1, 0] });
    const hinge = createJoint(physics, { type: "revolute", bodyB: wheel, motor: { speed: 1 } });
    createJoint(physics, { type: "gear", jointA: slide, jointB: hinge, ratio: -1 });
    setJoint(physics, slide, { axis: [0, 1] });
    run(physics, 1);
    expectNear(distance(positionOf(physics, rack), [0, 1]), 0, 0.03);
  });

  it("lets its bodies collide, and stops them, in place", () => {
    const physics = createPhysics(WEIGHTLESS);
    const [bodyA, bodyB] = [0, 0.999].map((x) => add(physics, box(1), [x, 0]));
    const joint = createJoint(physics, { type: "rope", bodyA, bodyB, length: 2 });
    const after = (collideConnected) => (
      setJoint(physics, joint, { collideConnected }),
      typesOf(eventsOver(physics, 0.05))
    );
    expect([after(false), after(true), after(false)]).toEqual([[], ["begin"], ["end"]]);
  });
});
