import { expect, it } from "vitest";
import {
  applyForce,
  applyTorque,
  createJoint,
  createPhysics,
  destroyBody,
  getBody,
  getStatistics,
  listBodies,
  listJoints,
  listShapes,
  loadScene,
  saveScene,
  setBody,
  setPose,
  setShape,
  step,
  wakeBody,
} from "../../src/index.js";
import {
  DEGREE,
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
  positionOf,
  range,
  run,
  speedOf,
  underEverySolver,
  velocityOf,
} from "../cases/support.js";

const isAwake = (physics, body) => physics.components.Body.awake[body] === 1;

underEverySolver((world) => {
  it("a locked axis does not move by a bit under a pile, and the other axis is free", () => {
    const physics = world();
    const shelf = add(physics, box(4, 0.5), [0.3, 0.7], { fixedY: true, fixedRotation: true, velocity: [1, 5] });
    const crates = range(3).map((i) => add(physics, box(1), [0.3, 1.45 + i], { mass: 5, velocity: [1, 0] }));
    run(physics, 3, () => expect([positionOf(physics, shelf)[1], velocityOf(physics, shelf)[1]]).toEqual([0.7, 0]));
    expectNear(positionOf(physics, shelf)[0], 3.3, 0.01);
    expectNear(positionOf(physics, crates[2])[1], 3.45, 0.02);
    expect([listJoints(physics), saveScene(physics).joints]).toEqual([[], []]);
  });

  it("a ball bounces off a light paddle along its locked axis as off a wall", () => {
    const physics = world(WEIGHTLESS);
    const paddle = add(physics, box(0.2, 2), [2, 0], { fixedX: true, mass: 0.1 });
    const ball = add(physics, circle(0.1, { restitution: 1 }), [0, 0], { mass: 10, velocity: [5, 0] });
    run(physics, 1);
    expectWithinShare(velocityOf(physics, ball)[0], -5, 0.01);
    expect(positionOf(physics, paddle)[0]).toBe(2);
  });

  it("a body that is locked along x slides down no slope, until it is freed; and a lock follows a teleport", () => {
    const physics = world();
    addFloor(physics, { friction: 0 }, 30 * DEGREE);
    const ball = add(physics, circle(0.5), [9, 9], { fixedX: true });
    setPose(physics, ball, [0, 1]);
    run(physics, 2);
    expectNear(distance(positionOf(physics, ball), [0, 0.5 / Math.cos(30 * DEGREE)]), 0, 0.005);
    expect(isAwake(physics, ball)).toBe(false);
    setBody(physics, ball, { fixedX: null });
    run(physics, 1);
    expectWithinShare(speedOf(physics, ball), G / 2, 0.01);
  });

  it("a castle that starts asleep stays as it was built, until it is hit", () => {
    const physics = world();
    addFloor(physics);
    const blocks = range(6).map((i) => add(physics, box(1), [0, 0.5 + i], { asleep: true }));
    const cloud = add(physics, box(1), [9, 9], { asleep: true });
    for (const each of [physics, loadScene(saveScene(physics))]) {
      run(each, 1, () => expect(getStatistics(each).awakeBodies).toBe(0));
      expect(positionOf(each, listBodies(each)[6])).toEqual([0, 5.5]);
    }
    add(physics, circle(0.2), [-2, 0.7], { velocity: [9, 0] });
    run(physics, 0.3);
    expect([...blocks, cloud].map((body) => isAwake(physics, body))).toEqual([...blocks.map(() => true), false]);
    expect(getBody(physics, blocks[0]).asleep).toBeUndefined();
    addStatic(physics, box(1), [9, 8.1]);
    step(physics, DT);
    expect(isAwake(physics, cloud)).toBe(true);
  });

  it("a weld that gives linearly sags by m g / k, and swings with the period of its spring", () => {
    const physics = world();
    const linearSpring = { stiffness: 200, damping: 20 };
    const [damped, free] = [0, 5].map((x) => add(physics, box(1), [x, 0], { mass: 2 }));
    createJoint(physics, { type: "weld", bodyB: damped, anchor: [-1, 0], linearSpring });
    createJoint(physics, { type: "weld", bodyB: free, linearSpring: { stiffness: 2 * Math.PI ** 2 } });
    const heights = run(physics, 2, () => positionOf(physics, free)[1]);
    expectNear(heights.indexOf(Math.min(...heights)) + 1, 60, 1);
    expectWithinShare(positionOf(physics, damped)[1], -0.1, 0.03);
    expectNear(physics.components.Body.angle[damped], 0, 0.003);
  });

  it("a motor joint with springs yields to a force and a torque by their stiffness", () => {
    const physics = world(WEIGHTLESS);
    const body = add(physics, box(1));
    const springs = { spring: { stiffness: 10, damping: 2 }, linearSpring: { stiffness: 100, damping: 20 } };
    createJoint(physics, { type: "motor", bodyB: body, offset: [1, 2], angle: 0.5, ...springs });
    run(physics, 3, () => (applyForce(physics, body, [30, -10]), applyTorque(physics, body, 2)));
    expectNear(distance(positionOf(physics, body), [1.3, 1.9]), 0, 0.002);
    expectNear(physics.components.Body.angle[body], 0.7, 0.002);
  });
});

it("an elastic ball that is locked along x keeps bouncing as high", () => {
  const physics = createPhysics();
  addFloor(physics);
  const ball = add(physics, circle(0.1, { restitution: 1 }), [0, 2], { fixedX: true });
  run(physics, 18);
  expectWithinShare(Math.max(...run(physics, 2, () => positionOf(physics, ball)[1])), 2, 0.01);
});

it.each([
  ["destroyed", destroyBody],
  ["moved", (physics, shelf) => setPose(physics, shelf, [9, 0])],
  ["narrowed", (physics, shelf) => setShape(physics, listShapes(physics, shelf)[0], { width: 0.1, center: [2, 0] })],
])("a tower that starts asleep falls if its shelf is %s before the first step", (_, change) => {
  const physics = createPhysics();
  const shelf = addStatic(physics, box(4, 1));
  const tower = range(3).map((i) => add(physics, box(1), [0, 1 + i], { asleep: true }));
  change(physics, shelf);
  run(physics, 1);
  expect(positionOf(physics, tower[2])[1]).toBeLessThan(0);
});

it("a body that has woken and slept again is copied awake", () => {
  const physics = createPhysics();
  addFloor(physics);
  const crate = add(physics, box(1), [0, 0.5], { asleep: true });
  run(physics, 1);
  expect(getBody(physics, crate).asleep).toBe(true);
  wakeBody(physics, crate);
  run(physics, 2);
  expect([isAwake(physics, crate), getBody(physics, crate).asleep]).toEqual([false, undefined]);
});

it("joined bodies of a scene sleep only if all ask to, and setBody puts them to sleep later", () => {
  const link = (x, asleep) => ({ position: [x, 0], shapes: [circle(0.2)], asleep });
  const joints = [0, 2].map((first) => ({ type: "weld", bodyA: first, bodyB: first + 1 }));
  const physics = loadScene({ bodies: [link(0, true), link(1, true), link(2, true), link(3, false)], joints });
  const awake = () => (run(physics, 0.1), listBodies(physics).map((body) => isAwake(physics, body)));
  expect(awake()).toEqual([false, false, true, true]);
  setBody(physics, listBodies(physics)[3], { asleep: true });
  setBody(physics, listBodies(physics)[0], { name: "woken" });
  expect(awake()).toEqual([true, true, false, false]);
});

it("a body sleeps half a second after it has slowed to its own threshold", () => {
  const physics = createPhysics(WEIGHTLESS);
  const [early, usual] = [0.5, undefined].map((sleepSpeed, y) =>
    add(physics, circle(0.2), [0, y], { velocity: [2, 0], linearDamping: 1, sleepSpeed }),
  );
  const awake = run(physics, 3, () => isAwake(physics, early));
  expectNear(awake.indexOf(false) * DT, Math.log(4) + 0.5, 2 * DT);
  expect(isAwake(physics, usual)).toBe(true);
});
