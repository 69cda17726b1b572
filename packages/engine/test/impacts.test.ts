// Bounces, against the closed forms of impact mechanics.
import { expect, it } from "vitest";
import { contactEvents, createJoint, getStatistics, step } from "../src/index.js";
import {
  DT,
  G,
  WEIGHTLESS,
  add,
  addFloor,
  addStatic,
  box,
  circle,
  expectNear,
  expectWithinShare,
  positionOf,
  range,
  run,
  underEverySolver,
  velocityOf,
} from "./cases/support.js";

const ELASTIC = { restitution: 1, friction: 0 };

underEverySolver((world) => {
  it.each([
    [1, 3],
    [1e2, 31],
    [1e4, 314],
    [1e6, 3141],
  ])("Galperin's blocks at a mass ratio of %d collide %d times", (mass, count) => {
    const physics = world(WEIGHTLESS);
    addStatic(physics, box(1, 4, ELASTIC), [-0.5, 0]);
    add(physics, box(1, 1, ELASTIC), [2, 0], { mass: 1, fixedRotation: true });
    add(physics, box(1, 1, ELASTIC), [5, 0], { mass, fixedRotation: true, velocity: [-2, 0] });
    const begins = run(physics, 20, () => contactEvents(physics).filter(({ type }) => type === "begin").length);
    expect(begins.reduce((sum, more) => sum + more)).toBe(count);
  });

  it.each([1, 2, 3])("%d balls sent into a touching row send as many out", (sent) => {
    const physics = world(WEIGHTLESS);
    const balls = range(6).map((i) =>
      add(physics, circle(0.5, ELASTIC), [i < sent ? i - 1 : i, 0], { velocity: [i < sent ? 3 : 0, 0] }),
    );
    run(physics, 1);
    expectNear(
      balls.map((ball) => velocityOf(physics, ball)[0]),
      range(6).map((i) => (i >= 6 - sent ? 3 : 0)),
      1e-4,
    );
  });

  it("a cradle on strings lifts its last ball as high as the first began", () => {
    const physics = world();
    const balls = range(5).map((i) => {
      const position = i === 0 ? [-2 * Math.sin(0.6), -2 * Math.cos(0.6)] : [0.501 * i, -2];
      const ball = add(physics, circle(0.25, ELASTIC), position);
      createJoint(physics, { type: "distance", bodyB: ball, anchorA: [0.501 * i, 0], anchorB: position });
      return ball;
    });
    const highest = Math.max(...run(physics, 1.8, () => positionOf(physics, balls[4])[1]));
    expectWithinShare(highest + 2, 2 - 2 * Math.cos(0.6), 0.004);
  });

  it("a ball bounces off a resting crate as off the floor", () => {
    const physics = world();
    addFloor(physics);
    add(physics, box(1), [0, 0.5]);
    run(physics, 0.2);
    const ball = add(physics, circle(0.25, { restitution: 0.8 }), [0, 4.25]);
    run(physics, Math.sqrt(6 / G) + 0.1);
    expectWithinShare(Math.max(...run(physics, 0.8, () => positionOf(physics, ball)[1])) - 1.25, 3 * 0.8 ** 2, 3e-4);
  });

  it.each([1, 0.5])(
    "an off-centre hit with restitution %d gives a rod its closed-form speed and spin",
    (restitution) => {
      const physics = world(WEIGHTLESS);
      const rod = add(physics, box(0.2, 4, { friction: 0 }), [0, 0], { mass: 3, inertia: 4 });
      const ball = add(physics, circle(0.1, { restitution }), [-1, 1.5], { mass: 0.5, velocity: [7, 0] });
      run(physics, 0.15);
      const impulse = ((1 + restitution) * 7) / (1 / 0.5 + 1 / 3 + 1.5 ** 2 / 4);
      const found = [
        velocityOf(physics, ball)[0],
        velocityOf(physics, rod)[0],
        physics.components.Body.angularVelocity[rod],
      ];
      expectNear(found, [7 - impulse / 0.5, impulse / 3, (-1.5 * impulse) / 4], 1e-4);
    },
  );

  it("an inelastic collapse ends, with its momentum and without most of its energy", () => {
    const physics = world(WEIGHTLESS);
    const balls = range(30).map((i) =>
      add(physics, circle(0.5, { restitution: 0.05, friction: 0 }), [1.001 * i, 0], { velocity: [i < 15 ? 3 : -1, 0] }),
    );
    run(physics, 2);
    const speeds = balls.map((ball) => velocityOf(physics, ball)[0]);
    expectNear(speeds.reduce((sum, speed) => sum + speed) / 30, 1, 1e-4);
    expect(speeds.reduce((sum, speed) => sum + (speed - 1) ** 2, 0) / 30).toBeLessThan(0.1 * 2 ** 2);
  });

  it("past its cap on impacts, a step says so and stays finite", () => {
    const physics = world(WEIGHTLESS);
    addStatic(physics, box(1, 4, ELASTIC), [-0.5, 0]);
    const light = add(physics, box(1, 1, ELASTIC), [0.6, 0], { mass: 1, fixedRotation: true });
    add(physics, box(1, 1, ELASTIC), [1.7, 0], { mass: 1e10, fixedRotation: true, velocity: [-2, 0] });
    let wasCapped = false;
    for (let i = 0; i < 10; i++) {
      step(physics, DT);
      wasCapped ||= getStatistics(physics).impactsCapped;
    }
    expect(wasCapped).toBe(true);
    expect(positionOf(physics, light)[0]).toBeGreaterThan(0);
  });
});
