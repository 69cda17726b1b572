// Motors, wheels and gears at work.
import { expect, it } from "vitest";
import { setJoint, setVelocity } from "../../src/index.js";
import { WEIGHTLESS, box, circle, expectNear, range } from "../cases/support.js";
import { capsuleBetween, chain, combinations, fixed, floor, start } from "./support.js";

const { PI, abs, cos, hypot, max, sin, sqrt } = Math;

it.each(combinations({ stop: ["limit", "wall"], maxTorque: [10, 1e3, 1e4, 1e5], speed: [1, 10] }))(
  "a motor of $maxTorque N m at $speed rad/s stalls at a $stop, and does not force its arm past",
  ({ stop, maxTorque, speed }) => {
    const wall = stop === "wall" ? [box(1, 0.4, { center: [-0.55, 0.8] })] : [];
    const world = start({
      ...WEIGHTLESS,
      bodies: [fixed(), { position: [0.5, 0], mass: 1, shapes: [box(1, 0.1)] }, fixed(...wall)],
      joints: [
        {
          type: "revolute",
          bodyA: 0,
          bodyB: 1,
          anchor: [0, 0],
          motor: { speed, maxTorque },
          ...(stop === "limit" && { limits: [0, PI / 2] }),
        },
      ],
    });
    world.run(3);
    let [off, gap] = [0, 0];
    world.run(1, () => ([off, gap] = [max(off, abs(world.at(1).angle - PI / 2)), max(gap, world.widestGap())]));
    expect(off, "angle from the stop").toBeLessThanOrEqual(0.03);
    expect(gap, "the hinge's gap").toBeLessThanOrEqual(0.02);
  },
);

// The dimensions are from Box2D's sample Cart.
it.each(combinations({ drop: [0, 1.75], tilt: [0, 0.1] }))(
  "a tonne on light wheels, dropped $drop m at a tilt of $tilt rad, lands on them and rolls freely",
  ({ drop, tilt }) => {
    const y = 0.25 + drop + tilt;
    const axle = (x) => [x * cos(tilt) + 0.15 * sin(tilt), y + x * sin(tilt) - 0.15 * cos(tilt)];
    const world = start({
      gravity: [0, -22],
      bodies: [
        floor(100),
        { position: [0, y], angle: tilt, shapes: [box(2, 0.5, { center: [0, 0.25], density: 1000 })] },
        ...[-0.9, 0.9].map((x) => ({ position: axle(x), shapes: [circle(0.1, { density: 50 })] })),
      ],
      joints: [-0.9, 0.9].map((x, i) => ({ type: "revolute", bodyA: 1, bodyB: 2 + i, anchor: axle(x) })),
    });
    let gap = 0;
    world.run(3, () => (gap = max(gap, world.widestGap())));
    expectNear(world.at(1).y, 0.25, 0.005);
    expect(gap, "widest gap at an axle (a wheel's radius is 0.1)").toBeLessThanOrEqual(0.1);
    setVelocity(world.physics, world.ids[1], [2, 0]);
    world.run(3);
    expectNear(world.at(1).vx, 2, 0.04);
  },
);

// The dimensions are from Box2D's sample Gear Lift. Two wheels mesh by their 16 teeth, and the second winds a chain of
// 40 links.
it.each(combinations({ speed: [0.3, 0.5] }))(
  "toothed wheels at $speed rad/s wind up a door with no slipped tooth or stretched chain",
  ({ speed }) => {
    const tooth = (reach, angle) =>
      box(0.22, 0.16, { center: [reach * cos(angle), reach * sin(angle)], angle, friction: 0.1 });
    const gear = (position, reach) => ({
      position,
      shapes: [circle(1, { friction: 0.1 }), ...range(16).map((i) => tooth(reach, (i * PI) / 8))],
    });
    const links = range(40).map((i) => ({
      position: [3.21, 0.93 - 0.14 * i],
      shapes: [capsuleBetween([0, -0.07], [0, 0.07], 0.05, { density: 2 })],
    }));
    const hinge = (bodyA, bodyB, anchor, motor) => ({ type: "revolute", bodyA, bodyB, anchor, motor });
    const world = start({
      gravity: [0, -10],
      bodies: [
        fixed(),
        gear([0, 0], 1.06),
        gear([2, 1], 1.09),
        ...links,
        { position: [3.21, -6.1], shapes: [box(0.3, 3)] },
      ],
      joints: [
        hinge(0, 1, [0, 0], { speed: 0, maxTorque: 80 }),
        hinge(0, 2, [2, 1], { speed: 0, maxTorque: 0.5 }),
        ...range(41).map((i) => hinge(2 + i, 3 + i, [3.21, 1 - 0.14 * i], { speed: 0, maxTorque: 0.05 })),
        { type: "prismatic", bodyA: 0, bodyB: 43, anchor: [3.21, -6.1], axis: [0, 1] },
      ],
    });
    world.run(2);
    const [driver, follower] = [world.at(1).angle, world.at(2).angle];
    setJoint(world.physics, world.joints[0], { motor: { speed: -speed } });
    world.run(PI / 2 / speed); // Four teeth.
    expectNear(world.at(1).angle - driver, -PI / 2, 0.05);
    expectNear(world.at(2).angle - follower, PI / 2, 0.05);
    const wound = world.at(2).angle;
    expectNear(world.at(43).y + 6.1, 1.2 * wound, 0.1 * wound);
  },
);

// The right speeds are from 2,400 steps a second, where planck.js agrees.
it.each(combinations({ speed: [20, 40] }))(
  "a flipper at $speed rad/s shoots the ball that lies on it at full speed",
  ({ speed }) => {
    const shots = { 20: 25.6, 40: 44.5 };
    const world = start({
      gravity: [0, -10],
      bodies: [
        { angle: -0.52, shapes: [box(3.5, 0.2)] },
        { position: [1.0169, -0.2365], bullet: true, shapes: [circle(0.2)] },
      ],
      joints: [
        { type: "revolute", bodyB: 0, anchor: [0, 0], limits: [0, 0.607], motor: { speed: -10, maxTorque: 1000 } },
      ],
    });
    world.run(1 / 20);
    setJoint(world.physics, world.joints[0], { motor: { speed } });
    world.run(1 / 6);
    expectNear(hypot(world.at(1).vx, world.at(1).vy), shots[speed], 0.15 * shots[speed]);
  },
);

// The dimensions are from Box2D's sample Pinball.
it.each(combinations({ x: [1, -3, 2.5], beat: [0.4, 0.7] }))(
  "a pinball from x = $x stays on the table, and flippers that beat every $beat s within their stops",
  ({ x, beat }) => {
    const flipper = (at) => ({ position: [at, 0], shapes: [box(3.5, 0.4)] });
    const spinner = (position) => ({ position, shapes: [box(3, 0.25), box(0.25, 3)] });
    const hinge = (bodyB, anchor, maxTorque, limits) => ({
      type: "revolute",
      bodyA: 0,
      bodyB,
      anchor,
      motor: { speed: 0, maxTorque },
      ...(limits && { limits }),
    });
    const [low, high] = [PI / 6, PI / 36];
    const world = start({
      gravity: [0, -10],
      bodies: [
        fixed(
          chain(
            [
              [0, -2],
              [8, 6],
              [8, 20],
              [-8, 20],
              [-8, 6],
            ],
            { loop: true },
          ),
        ),
        flipper(-2),
        flipper(2),
        spinner([-4, 17]),
        spinner([4, 8]),
        fixed(circle(1, { center: [-4, 8], restitution: 1 }), circle(1, { center: [4, 17], restitution: 1 })),
        { position: [x, 15], bullet: true, shapes: [circle(0.2)] },
      ],
      joints: [
        hinge(1, [-2, 0], 1000, [-low, high]),
        hinge(2, [2, 0], 1000, [-high, low]),
        hinge(3, [-4, 17], 0.1),
        hinge(4, [4, 8], 0.1),
      ],
    });
    let [outside, past] = [-1, 0];
    world.run(20, (t) => {
      const speed = Math.floor(t / beat) % 2 ? 20 : -10;
      setJoint(world.physics, world.joints[0], { motor: { speed } });
      setJoint(world.physics, world.joints[1], { motor: { speed: -speed } });
      const ball = world.at(6);
      outside = max(outside, abs(ball.x) - 8, ball.y - 20, (abs(ball.x) - 2 - ball.y) / sqrt(2));
      past = max(past, world.at(1).angle - high, -low - world.at(1).angle);
    });
    expect(outside, "how far the ball's centre gets beyond a wall").toBeLessThanOrEqual(-0.1);
    expect(past, "a flipper's angle past its stop").toBeLessThanOrEqual(0.05);
  },
);
