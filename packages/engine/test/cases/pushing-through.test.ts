// Tunnelling that takes more than one body: something is driven at a wall, or the wall comes to it.
import { describe, expect, it } from "vitest";
import { applyForce, createBody, createJoint, setJoint, setTargetPose } from "../../src/index.js";
import {
  SHAPES,
  WEIGHTLESS,
  add,
  addKinematic,
  addStatic,
  box,
  capsule,
  circle,
  expectNear,
  positionOf,
  range,
  run,
  speedOf,
  turned,
  underEverySolver,
  velocityOf,
} from "./support.js";

/** Each has its top on the x axis. */
const FLOORS = {
  "thin box": box(40, 0.05, { center: [0, -0.025] }),
  segment: { type: "segment", a: [-20, 0], b: [20, 0] },
  chain: { type: "chain", vertices: range(41).map((i) => [i - 20, 0]) },
};

const lowestOver = (physics, seconds, bodies) =>
  Math.min(...run(physics, seconds, () => bodies.map((body) => positionOf(physics, body)[1])).flat());

underEverySolver((world, solver) => {
  describe.each(Object.keys(FLOORS))("a %s holds", (floor) => {
    it.each([
      [1000, 0],
      [100, 20],
      [1, 150],
    ])("a pebble under a block %d times as heavy that comes at %d m/s", (mass, speed) => {
      for (const name of ["box", "circle"]) {
        const physics = world();
        addStatic(physics, FLOORS[floor]);
        const pebble = add(physics, SHAPES[name](0.2), [0.3, 0.1], { mass: 1 });
        const block = add(physics, box(1), [0.3, 2], { mass, velocity: [0, -speed] });
        expect(lowestOver(physics, 1.2, [pebble, block]), name).toBeGreaterThan(-0.05);
      }
    });

    it("a ball that is pressed on it by 10,000 times its weight", () => {
      const physics = world();
      addStatic(physics, FLOORS[floor]);
      const ball = add(physics, circle(0.1), [0.3, 0.1], { mass: 1 });
      expect(
        Math.min(...run(physics, 0.5, () => (applyForce(physics, ball, [0, -1e5]), positionOf(physics, ball)[1]))),
      ).toBeGreaterThan(0);
    });

    it("every link of a chain that is flung at it", () => {
      const physics = world();
      addStatic(physics, FLOORS[floor]);
      const at = (i) => [0.2 * i, 2 + 0.3 * i];
      const links = range(6).map((i) => add(physics, capsule(0.36, 0.1), at(i), { angle: 1, velocity: [5, -120] }));
      links
        .slice(1)
        .forEach((bodyB, i) => createJoint(physics, { type: "revolute", bodyA: links[i], bodyB, anchor: at(i + 0.5) }));
      expect(lowestOver(physics, 0.5, links)).toBeGreaterThan(-0.02);
    });

    it("a fast body of several shapes", () => {
      const physics = world();
      addStatic(physics, FLOORS[floor]);
      const shapes = [box(1, 0.05), circle(0.1, { center: [0.5, 0] }), circle(0.1, { center: [-0.5, 0] })];
      const dumbbell = createBody(physics, {
        position: [0, 3],
        angle: 1,
        velocity: [3, -250],
        angularVelocity: 30,
        shapes,
      });
      expect(lowestOver(physics, 0.15, [dumbbell])).toBeGreaterThan(0);
    });
  });

  it.each([30, 300])("a thin kinematic paddle at %d m/s sweeps up a ball, awake or asleep", (speed) => {
    for (const wait of [0, 1]) {
      const physics = world(WEIGHTLESS);
      const ball = add(physics, circle(0.05), [3.1, 0]);
      run(physics, wait);
      const paddle = addKinematic(physics, box(0.05, 2), [0, 0], { velocity: [speed, 0] });
      run(physics, 0.5);
      expect(positionOf(physics, ball)[0]).toBeGreaterThan(positionOf(physics, paddle)[0]);
      expectNear(velocityOf(physics, ball), [speed, 0], 1e-5 * speed);
    }
  });

  it.each([6, 30])("a piston at %d m/s that stops 1 cm short of a crate does not move it", (speed) => {
    const physics = world(WEIGHTLESS);
    const crate = add(physics, box(1));
    setTargetPose(physics, addKinematic(physics, box(1), [-1.01 - speed / 60, 0]), [-1.01, 0]);
    run(physics, 0.1);
    expect(speedOf(physics, crate)).toBe(0);
  });

  // The primal solver alone takes only part of a hit by what turns 40° in a step: 15 m/s of the kinematic one's 32.
  it.each(solver === "primal" ? ["dynamic"] : ["kinematic", "dynamic"])(
    "a %s flipper at 40 rad/s throws a pinball",
    (type) => {
      const physics = world();
      const flipper = add(physics, { type: "capsule", a: [0, 0], b: [1, 0], radius: 0.03 }, [0, 0], {
        type,
        angle: -0.5,
        mass: 5,
        angularVelocity: type === "kinematic" ? 40 : 0,
      });
      if (type === "dynamic")
        createJoint(physics, {
          type: "revolute",
          bodyB: flipper,
          anchor: [0, 0],
          limits: [0, 1],
          motor: { speed: 40, maxTorque: 1e5 },
        });
      const ball = add(physics, circle(0.04), turned([0.8, 0], -0.1), { bullet: true, mass: 0.1 });
      run(physics, 0.05);
      expect(velocityOf(physics, ball)[1]).toBeGreaterThan(20);
      expect(speedOf(physics, ball)).toBeLessThan(45);
    },
  );

  it.each([0, 1])("two bullets with restitution %d meet head on", (restitution) => {
    const physics = world(WEIGHTLESS);
    const shots = [-1, 1].map((side) =>
      add(physics, circle(0.02, { restitution }), [5.3 * side, 0], { bullet: true, velocity: [-400 * side, 0] }),
    );
    run(physics, 0.1);
    expectNear(
      shots.map((shot) => velocityOf(physics, shot)[0]),
      [-400 * restitution, 400 * restitution],
      1e-4,
    );
  });

  it("a heavy crate that the pointer drags does not push a ball through a wall", () => {
    const physics = world();
    addStatic(physics, FLOORS.chain);
    const ball = add(physics, circle(0.15), [0, 0.15]);
    const crate = add(physics, box(1), [0, 1.5], { fixedRotation: true, mass: 20 });
    setJoint(physics, createJoint(physics, { type: "mouse", bodyB: crate, anchor: [0, 1.5] }), { target: [0, -10] });
    expect(lowestOver(physics, 1, [ball, crate])).toBeGreaterThan(-0.05);
  });
});
