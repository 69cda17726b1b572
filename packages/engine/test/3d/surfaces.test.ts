import { describe, expect, it } from "vitest";
import { SOLVER_NAMES, applyForce, axisAngle, createPhysics, getShape, listShapes } from "../../src/3d/index.js";
import { setContactModifier, setPose, setShape } from "../../src/3d/index.js";
import {
  DT,
  G,
  add,
  addFloor,
  box,
  expectNear,
  failureOf,
  run,
  sphere,
  spinOf,
  square,
  velocityOf,
} from "./support.js";

describe.each(SOLVER_NAMES)("under %s", (solver) => {
  it("a conveyor speeds a box up at μ g, along its own direction, and keeps it awake", () => {
    const physics = createPhysics({ solver });
    addFloor(physics, { friction: 0.2, surfaceVelocity: [1.2, 5, -1.6] });
    const crate = add(physics, box(1, 1, 1, { friction: 0.2 }), [0, 0.5, 0]);
    run(physics, 0.5);
    expectNear(
      velocityOf(physics, crate),
      [0.6, 0, -0.8].map((part) => part * 0.1 * G),
      0.02,
    );
    run(physics, 3);
    expectNear(velocityOf(physics, crate), [1.2, 0, -1.6], 1e-3);
  });

  it("a belt that is a mesh gives a ball two sevenths of its speed", () => {
    const physics = createPhysics({ solver });
    add(physics, { ...square(20), surfaceVelocity: [0, 0, 3.5] }, [0, 0, 0], { type: "static" });
    const ball = add(physics, sphere(0.5), [3, 0.5, 0]);
    run(physics, 1);
    expectNear([...velocityOf(physics, ball), ...spinOf(physics, ball)], [0, 0, 1, -5, 0, 0], 0.01);
  });

  it("a conveyor's direction turns with its body, and can be changed under a sleeper", () => {
    const physics = createPhysics({ solver });
    const floor = addFloor(physics);
    const crate = add(physics, box(1), [0, 0.5, 0]);
    run(physics, 2);
    setShape(physics, listShapes(physics, floor)[0], { surfaceVelocity: [1, 0, 0] });
    run(physics, 1);
    expectNear(velocityOf(physics, crate), [1, 0, 0], 1e-3);
    setPose(physics, floor, [0, -0.5, 0], axisAngle([0, 1, 0], Math.PI / 2));
    run(physics, 1);
    expectNear(velocityOf(physics, crate), [0, 0, -1], 1e-3);
  });

  it("tracks drive their own body the other way", () => {
    const physics = createPhysics({ solver });
    addFloor(physics);
    const tank = add(physics, box(2, 0.5, 1, { surfaceVelocity: [-2, 0, 0] }), [0, 0.25, 0]);
    run(physics, 1);
    expectNear(velocityOf(physics, tank), [2, 0, 0], 1e-3);
  });

  it("a shape with slip creeps in proportion to a force that friction can bear", () => {
    const physics = createPhysics({ solver });
    addFloor(physics, { slip: 0.01 });
    const block = add(physics, box(1, 0.2, 1, { slip: 0.02 }), [0, 0.1, 0], { mass: 2 });
    run(physics, 1, () => applyForce(physics, block, [3, 0, 4]));
    expectNear(velocityOf(physics, block), [0.09, 0, 0.12], 1e-3);
  });

  it("stiction holds what moves with the belt", () => {
    const physics = createPhysics({ solver });
    const material = { friction: 0.1, staticFriction: 0.5 };
    addFloor(physics, { ...material, surfaceVelocity: [1, 0, 0] });
    const block = add(physics, box(1, 0.2, 1, material), [0, 0.1, 0], { mass: 1, velocity: [1, 0, 0] });
    run(physics, 0.2);
    run(physics, 1, () => applyForce(physics, block, [0, 0, 0.3 * G]));
    expectNear(velocityOf(physics, block), [1, 0, 0], 0.01);
  });
});

describe("a contact modifier", () => {
  it("is shown a conveyor's velocity, and can change it in place or give another", () => {
    for (const change of [(c, v) => (c.surfaceVelocity = v), (c, v) => c.surfaceVelocity.splice(0, 3, ...v)]) {
      const physics = createPhysics();
      const floor = addFloor(physics, { surfaceVelocity: [1, 0, 0] });
      const crate = add(physics, box(1), [0, 0.5, 0]);
      const shown = new Set();
      setContactModifier(physics, (contact) => {
        const sign = contact.bodyA === floor ? 1 : -1;
        shown.add(sign * contact.surfaceVelocity[0]);
        change(contact, [0, 0, 2 * sign]);
      });
      run(physics, 1);
      expect([...shown]).toEqual([1]);
      expectNear(velocityOf(physics, crate), [0, 0, 2], 1e-3);
    }
  });

  it("leaves a conveyor running if it changes nothing, and is refused a bad velocity", () => {
    const physics = createPhysics();
    addFloor(physics, { surfaceVelocity: [1, 0, 0] });
    const crate = add(physics, box(1), [0, 0.5, 0]);
    setContactModifier(physics, () => {});
    run(physics, 1);
    expectNear(velocityOf(physics, crate), [1, 0, 0], 1e-3);
    setContactModifier(physics, (contact) => (contact.surfaceVelocity[1] = NaN));
    expect(failureOf(() => run(physics, DT)).message).toMatch(/contact.surfaceVelocity/);
  });
});

it("a contact gives friction's impulse as a vector", () => {
  const physics = createPhysics();
  const { Contact } = physics.components;
  const floor = addFloor(physics, { friction: 0.5 });
  add(physics, box(1, 0.2, 1, { friction: 0.5 }), [0, 0.1, 0], { mass: 2, velocity: [3, 0, -4] });
  run(physics, 0.3);
  const contact = Contact.pointCount.findIndex(Boolean);
  const sign = Contact.bodyA[contact] === floor ? 1 : -1;
  const impulse = [..."XYZ"].map((axis) => sign * physics.components.Contact[`frictionImpulse${axis}`][contact]);
  expectNear(impulse, [-0.6 * G * DT, 0, 0.8 * G * DT], 1e-3);
  expect(getShape(physics, listShapes(physics, floor)[0])).toMatchObject({ surfaceVelocity: [0, 0, 0], slip: 0 });
});
