import { describe, expect, it } from "vitest";
import { createJoint, setJoint } from "../../src/index.js";
import {
  SHAPES,
  SHAPE_NAMES,
  WEIGHTLESS,
  add,
  addStatic,
  box,
  circle,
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
} from "./support.js";

/** Each has its near face at x = 10. */
const WALLS = {
  "thin box": box(0.1, 20, { center: [10.05, 0] }),
  segment: { type: "segment", a: [10, -10], b: [10, 10] },
  chain: { type: "chain", vertices: range(21).map((i) => [10, i - 10]) },
};

const RINGS = {
  segments: (physics, corners) =>
    corners.forEach((b, i) => addStatic(physics, { type: "segment", a: corners.at(i - 1), b })),
  "a chain": (physics, corners) => addStatic(physics, { type: "chain", vertices: corners, loop: true }),
};

underEverySolver((world) => {
  describe.each(Object.keys(WALLS))("a %s", (wall) => {
    it.each(SHAPE_NAMES)("stops a small %s on its near face, at any speed and heading", (name) => {
      for (const [speed, angle] of [
        [190, 0],
        [31, 2],
        [5000, 4],
        [1e5, 0.5],
      ]) {
        const physics = world(WEIGHTLESS);
        addStatic(physics, WALLS[wall], [0, 0], { angle });
        const shot = add(physics, SHAPES[name](0.1), [0, 0], { angle, velocity: turned([speed, 0], angle) });
        const reached = run(physics, 0.5, () => turned(positionOf(physics, shot), -angle)[0]);
        expectNear(Math.max(...reached), 9.95, 0.03);
      }
    });

    it("stops a spinning rod", () => {
      const physics = world(WEIGHTLESS);
      addStatic(physics, WALLS[wall]);
      const rod = add(physics, box(1, 0.04), [0, 0], { velocity: [190, 0], angularVelocity: 40 });
      expect(Math.max(...run(physics, 0.15, () => positionOf(physics, rod)[0]))).toBeLessThan(10);
    });
  });

  it("there is no speed cap", () => {
    const physics = world(WEIGHTLESS);
    const shot = add(physics, circle(0.05), [0, 0], { velocity: [1e5, 0], angularVelocity: 500 });
    run(physics, 1);
    expectWithinShare(positionOf(physics, shot)[0], 1e5, 1e-9);
    expectWithinShare(physics.components.Body.angle[shot], 500, 1e-9);
  });

  it("a fast elastic ball stays in a thin box, and keeps its speed", () => {
    const physics = world(WEIGHTLESS);
    RINGS["a chain"](physics, [
      [-2, -2],
      [2, -2],
      [2, 2],
      [-2, 2],
    ]);
    const ball = add(physics, circle(0.05, { restitution: 1, friction: 0 }), [0, 0], { velocity: [150, 83] });
    expectNear(run(physics, 3, () => positionOf(physics, ball)).flat(), 0, 2);
    expectWithinShare(speedOf(physics, ball), Math.hypot(150, 83), 1e-6);
  });

  it.each(["dynamic", "kinematic"])("a bullet hits a thin %s plate", (type) => {
    const physics = world(WEIGHTLESS);
    const plate = add(physics, box(0.05, 2), [10, 0], { type, mass: 9 });
    const bullet = add(physics, circle(0.02), [0, 0], { bullet: true, mass: 1, velocity: [400, 0] });
    run(physics, 0.2);
    expect(positionOf(physics, bullet)[0]).toBeLessThan(positionOf(physics, plate)[0]);
    expectNear(velocityOf(physics, bullet)[0], type === "dynamic" ? 40 : 0, 0.005);
  });

  describe.each(Object.keys(RINGS))("inside a ring of %s", (kind) => {
    it.each(["circle", "box"])("a %s that the pointer drags outside stays in, pressed on the ring", (name) => {
      const physics = world();
      RINGS[kind](physics, ring(24, 3));
      const held = add(physics, SHAPES[name](0.4));
      const pointer = createJoint(physics, { type: "mouse", bodyB: held, anchor: [0, 0] });
      for (const angle of [0, 2, Math.PI / 24, 4.5]) {
        setJoint(physics, pointer, { target: turned([13, 0], angle) });
        const radii = run(physics, 1, () => Math.hypot(...positionOf(physics, held)));
        expect(Math.max(...radii)).toBeLessThan(2.9);
        expect(radii.at(-1)).toBeGreaterThan(2.65);
      }
    });
  });
});
