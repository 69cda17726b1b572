import { describe, expect, it } from "vitest";
import { applyForce, listShapes, setPairFilter, setSettings, setShape, setVelocity } from "../../src/index.js";
import {
  DEGREE,
  G,
  SHAPES,
  WEIGHTLESS,
  add,
  addFloor,
  addStatic,
  box,
  circle,
  eventsOver,
  expectNear,
  expectWithinShare,
  positionOf,
  run,
  speedOf,
  turned,
  underEverySolver,
  velocityOf,
} from "./support.js";

function onRamp(world, degrees, shape, material) {
  const angle = -degrees * DEGREE;
  const physics = world();
  addFloor(physics, material, angle);
  const body = add(physics, { ...shape, ...material }, turned([0, 0.25], angle), { angle });
  return {
    physics,
    body,
    downhill: () => turned(velocityOf(physics, body), -angle)[0],
    along: (speed) => turned([speed, 0], angle),
  };
}

const sin = (degrees) => Math.sin(degrees * DEGREE);
const cos = (degrees) => Math.cos(degrees * DEGREE);

underEverySolver((world) => {
  it.each([20, -20, 5, 45])("a disc rolls down %d° at two thirds of g sin θ", (degrees) => {
    const { physics, downhill } = onRamp(world, degrees, circle(0.25), { friction: 0.6 });
    run(physics, 2);
    expectWithinShare(downhill() / 2, (2 / 3) * G * sin(degrees), 0.005);
  });

  it("a disc on too slick a ramp skids", () => {
    const { physics, downhill } = onRamp(world, 40, circle(0.25), { friction: 0.1 });
    run(physics, 1);
    expectWithinShare(downhill(), G * (sin(40) - 0.1 * cos(40)), 0.005);
  });

  it("static friction holds a block that dynamic friction cannot stop", () => {
    const { physics, body, downhill, along } = onRamp(world, 30, box(1, 0.5), { friction: 0.3, staticFriction: 0.7 });
    const start = positionOf(physics, body);
    run(physics, 2);
    expectNear(positionOf(physics, body), start, 0.002);
    setVelocity(physics, body, along(0.5));
    run(physics, 1);
    expectWithinShare(downhill(), 0.5 + G * (sin(30) - 0.3 * cos(30)), 1e-5);
  });

  it.each([
    [6.8, false],
    [7.2, true],
  ])("a pull of %d N against 7 N of static friction breaks loose: %s", (force, moves) => {
    const { physics, body, downhill } = onRamp(world, 0, box(2, 0.5), { friction: 0.3, staticFriction: 0.7 });
    run(physics, 0.3);
    run(physics, 1, () => applyForce(physics, body, [force, 0]));
    expectNear(downhill(), moves ? force - 3 : 0, moves ? 0.3 : 0.002);
  });

  it("a pair's friction is the geometric mean, and can be changed under a sleeper", () => {
    const physics = world();
    const floor = addFloor(physics, { friction: 0.9 });
    const block = add(physics, box(1, 0.5, { friction: 0.1 }), [0, 0.25], { velocity: [3, 0] });
    expectNear(
      run(physics, 2, () => velocityOf(physics, block)[0] - Math.max(0, 3 - 0.3 * G * physics.time)),
      0,
      0.01,
    );
    setShape(physics, listShapes(physics, floor)[0], { friction: 0.4, surfaceSpeed: 5 });
    run(physics, 1);
    expectWithinShare(velocityOf(physics, block)[0], 0.2 * G, 1e-4);
  });

  it.each([0.05, 0.2])("rolling resistance %d slows a disc at two thirds of μg, and stops it", (rollingResistance) => {
    const { physics, body, downhill } = onRamp(world, 0, circle(0.25), { rollingResistance });
    setVelocity(physics, body, [1.5, 0], -6);
    run(physics, 1);
    expectWithinShare(1.5 - downhill(), (2 / 3) * rollingResistance * G, 5e-4);
    run(physics, 4);
    expectNear(downhill(), 0, 1e-3);
  });

  it("rolling resistance holds a disc on a gentle ramp", () => {
    const { physics, body } = onRamp(world, 5, circle(0.25), { rollingResistance: 0.1 });
    const start = positionOf(physics, body);
    run(physics, 2);
    expectNear(positionOf(physics, body), start, 0.003);
  });

  it.each([
    [2, 0],
    [-2, 0],
    [2, 10],
  ])("a conveyor at %d m/s, sloping %d°, brings a block to its speed", (surfaceSpeed, degrees) => {
    const angle = degrees * DEGREE;
    const physics = world();
    addFloor(physics, { surfaceSpeed }, angle);
    const block = add(physics, box(1, 0.5), turned([0, 0.25], angle), { angle });
    run(physics, 0.2);
    expectWithinShare(speedOf(physics, block), 0.2 * G * (0.6 * cos(degrees) - sin(degrees)), 0.002);
    run(physics, 2);
    expectNear(velocityOf(physics, block), turned([surfaceSpeed, 0], angle), 0.005);
  });

  describe.each([
    ["up", 1],
    ["down", -1],
  ])("with y %s, under a one-way ledge,", (_, up) => {
    it.each(["box", "circle", "octagon"])("a %s lands only if its feet cleared the top", (name) => {
      for (const peak of [0.9, 1.3, 1.7, 1.9, 1.97, 2.03, 2.5, 8]) {
        const physics = world({ gravity: [0, -G * up] });
        addStatic(physics, box(10, 1), [0, -0.5 * up]);
        addStatic(physics, box(4, 0.3, { oneWay: true }), [0, 1.85 * up]);
        const jumper = add(physics, SHAPES[name](1), [0, 0.5 * up], { velocity: [0, Math.sqrt(2 * G * peak) * up] });
        const feet = run(physics, peak > 3 ? 3 : 1.7, () => positionOf(physics, jumper)[1] * up - 0.5);
        expectNear(Math.max(...feet), peak, 0.005);
        expectNear(feet.at(-1), peak > 2 ? 2 : 0, 0.01);
      }
    });
  });

  it.each([
    [5, 5],
    [-5, 0],
    [200, 200],
    [-200, 0],
  ])("a one-way gate leaves a ball that comes at %d m/s with %d", (speed, left) => {
    const physics = world(WEIGHTLESS);
    addStatic(physics, box(4, 0.1, { oneWay: [0, 1] }), [0, 0], { angle: -Math.PI / 2 });
    const ball = add(physics, circle(0.1), [-Math.sign(speed), 0], { velocity: [speed, 0] });
    run(physics, 0.5);
    expectNear(velocityOf(physics, ball)[0], left, 0.005);
  });

  it.each([
    [circle(0.5), 1],
    [box(2, 0.25), 2],
  ])("drag gives the closed-form fall of a %o", (shape, width) => {
    const physics = world({ airDensity: 1.5 });
    const body = add(physics, shape, [0, 0], { mass: 3, drag: 0.8 });
    const terminal = Math.sqrt((2 * 3 * G) / (1.5 * 0.8 * width));
    const errors = run(
      physics,
      4,
      () => -velocityOf(physics, body)[1] - terminal * Math.tanh((G * physics.time) / terminal),
    );
    expectNear(errors, 0, 5e-4 * terminal);
    expectNear(errors.at(-1), 0, 0.001 * terminal);
  });

  it("a rising wind wakes a body with drag, and brings it towards its own speed", () => {
    const physics = world(WEIGHTLESS);
    const [leaf, stone] = [1, 0].map((drag) => add(physics, circle(0.5), [0, 5 * drag], { mass: 1, drag }));
    run(physics, 1);
    setSettings(physics, { wind: [4, 0] });
    run(physics, 2);
    expectWithinShare(velocityOf(physics, leaf)[0], 4 - 4 / (1 + 0.6 * 4 * 2), 0.001);
    expect(speedOf(physics, stone)).toBe(0);
  });

  it.each([
    [{ category: 1, mask: 2 }, { category: 2, mask: 1 }, true],
    [{ category: 1, mask: 2 }, { category: 2, mask: 2 }, false],
    [{ category: 2 ** 31 }, { mask: 2 ** 31 }, true],
    [{ category: 2 ** 31 }, { mask: 2 ** 31 - 1 }, false],
    [{ group: -1 }, { group: -1 }, false],
    [{ group: -1 }, { group: -2 }, true],
    [{ group: 3, mask: 0 }, { group: 3 }, true],
    [{ group: 3, mask: 0 }, { group: 4 }, false],
  ])("%o and %o collide: %s", (first, second, collides) => {
    for (const speed of [3, 300]) {
      const physics = world(WEIGHTLESS);
      addFloor(physics, first);
      const ball = add(physics, circle(0.1, second), [0, 1], { velocity: [0, -speed] });
      expect(eventsOver(physics, 1).length > 0).toBe(collides);
      expect(positionOf(physics, ball)[1] > 0).toBe(collides);
    }
  });

  it("a pair filter picks out pairs, fast or slow, until it is taken away", () => {
    const physics = world();
    addFloor(physics);
    const balls = [0, 0, -300].map((vy, x) => add(physics, circle(0.2), [x, 1], { velocity: [0, vy] }));
    const { Shape } = physics.components;
    setPairFilter(physics, (a, b) => Shape.body[a] === balls[0] || Shape.body[b] === balls[0]);
    run(physics, 1);
    setPairFilter(physics, undefined);
    balls.push(add(physics, circle(0.2), [5, 1]));
    run(physics, 1);
    expect(balls.map((ball) => positionOf(physics, ball)[1] > 0)).toEqual([true, false, false, true]);
  });
});
