import { expect, it } from "vitest";
import { step } from "../../src/index.js";
import {
  DT,
  G,
  SHAPES,
  WEIGHTLESS,
  add,
  addFloor,
  circle,
  expectNear,
  expectWithinShare,
  run,
  turned,
  underEverySolver,
  velocityOf,
} from "./support.js";

/** The height at which each flight would peak, from its energy, so that no apex is missed between steps. */
function apexes(physics, ball, count, radius) {
  const { Body } = physics.components;
  const found = [];
  for (let i = 0; found.length < count && i < 5000; i++) {
    const wasRising = Body.vy[ball] > 0;
    step(physics, DT);
    if (wasRising && Body.vy[ball] <= 0) found.push(Body.y[ball] - radius + Body.vy[ball] ** 2 / (2 * G));
  }
  expect(found).toHaveLength(count);
  return found;
}

underEverySolver((world) => {
  it.each([
    ["circle", 1, 5],
    ["circle", 0.1, 1.3],
    ["box", 1, 5],
    ["rounded box", 0.5, 2],
  ])("an elastic %s of size %d returns to %d m, 20 times", (name, size, height) => {
    const physics = world();
    addFloor(physics);
    const ball = add(physics, SHAPES[name](size, { restitution: 1 }), [0, height + size / 2]);
    const heights = apexes(physics, ball, 20, size / 2);
    expectWithinShare(heights, height, 1e-6);
    expect(heights.at(-1)).toBeLessThan(heights[0] * 1.001);
  });

  it.each([0.5, 0.8])("with restitution %d each apex is e² of the last, and the ball comes to rest", (restitution) => {
    const physics = world();
    addFloor(physics);
    const ball = add(physics, circle(0.5, { restitution }), [0, 5.5]);
    apexes(physics, ball, 2, 0.5).forEach((apex, i) => expectWithinShare(apex, 5 * restitution ** (2 * i + 2), 1e-6));
    run(physics, 9);
    expect(physics.components.Body.awake[ball]).toBe(0);
  });

  it.each([
    ["circle", 0.2, 0],
    ["circle", 0.02, 2],
    ["box", 0.2, 1],
    ["circle", 20, 4],
  ])("a %s at %d m/s swaps velocities with its equal", (name, speed, angle) => {
    const physics = world(WEIGHTLESS);
    const shape = SHAPES[name](1, { restitution: 1 });
    const first = add(physics, shape, [0, 0], { angle, velocity: turned([speed, 0], angle) });
    const second = add(physics, shape, turned([1 + speed / 7, 0], angle), { angle });
    run(physics, 0.3);
    expectNear(velocityOf(physics, first), 0, speed / 100);
    expectNear(velocityOf(physics, second), turned([speed, 0], angle), speed / 100);
  });

  it.each([
    [0, [0, 0.2]],
    [0.5, [0.1, 0.1]],
  ])("a bounce threshold of %d m/s decides a slow hit", (bounceThreshold, expected) => {
    const physics = world({ bounceThreshold });
    const balls = [0.2, 0].map((vx, i) =>
      add(physics, circle(0.5, { restitution: 1 }), [1.03 * i, 0], { gravityScale: 0, velocity: [vx, 0] }),
    );
    run(physics, 0.4);
    expectNear(
      balls.map((ball) => velocityOf(physics, ball)[0]),
      expected,
      0.002,
    );
  });
});
