// Bounces and blows: what they pass on, and that they make no energy.
import { expect, it } from "vitest";
import { createBody, setSettings } from "../../src/index.js";
import { DT, WEIGHTLESS, box, circle, expectNear, range } from "../cases/support.js";
import { DEFAULT_GRAVITY, capsuleBetween, combinations, fixed, floor, segment, start } from "./support.js";

const { PI, abs, cos, max, min, sin, sqrt } = Math;

// The dimensions are from Box2D's sample Bounce Humans. Gravity swings about, so no limb should go much faster than
// falling can make it.
it.each(combinations({ left: [6, 6.2, 6.3] }))(
  "jointed figures from x = −$left stay whole in an elastic room, and gain no wild speed",
  ({ left }) => {
    const corners = [
      [-10, -10],
      [10, -10],
      [10, 10],
      [-10, 10],
    ];
    const bodies = [
      fixed(
        circle(2, { restitution: 1 }),
        ...corners.map((a, i) => segment(a, corners[(i + 1) % 4], { restitution: 1, friction: 0.1 })),
      ),
    ];
    const joints = [];
    // Each bone: parent, pivot height, the heights of its ends, radius, limits.
    const limbs = (first) => [
      [0, 0.9, 0.65, 0.9, 0.06, [-0.15, 1.2]],
      [first, 0.62, 0.3, 0.6, 0.045, [-1.5, 0]],
      [1, 1.35, 1.1, 1.35, 0.035, [-0.3, 2.5]],
      [first + 2, 1.1, 0.85, 1.1, 0.03, [-0.6, 0.9]],
    ];
    const bones = [
      [-1, 0, 0.93, 0.97, 0.095],
      [0, 1, 1.07, 1.33, 0.09, [-0.8, 0]],
      [1, 1.4, 1.44, 1.51, 0.075, [-0.9, 0.3]],
      ...limbs(3),
      ...limbs(7),
    ];
    for (const figure of range(5)) {
      const [x, base] = [3 * figure - left, bodies.length];
      for (const [parent, pivot, low, high, radius, limits] of bones) {
        if (parent >= 0)
          joints.push({ type: "revolute", bodyA: base + parent, bodyB: bodies.length, anchor: [x, 5 + pivot], limits });
        bodies.push({
          position: [x, 5 + (low + high) / 2],
          shapes: [
            capsuleBetween([0, (low - high) / 2], [0, (high - low) / 2], radius, { group: -1 - figure, friction: 0.2 }),
          ],
        });
      }
    }
    const world = start({ gravity: [0, 10], bodies, joints });
    let [farthest, gap, fastest] = [0, 0, 0];
    world.run(15, (t) => {
      setSettings(world.physics, { gravity: [10 * sin(t / 2), 10 * cos(t)] });
      for (const b of world.dynamicBodies())
        [farthest, fastest] = [max(farthest, abs(b.x), abs(b.y)), max(fastest, b.speed)];
      gap = max(gap, world.widestGap());
    });
    expect(fastest, "top speed of a limb (a fall across the room gives 24 m/s)").toBeLessThanOrEqual(60);
    expect(gap, "widest gap in a joint").toBeLessThanOrEqual(0.7);
    expect(farthest, "farthest from the middle").toBeLessThanOrEqual(10.05);
  },
);

// The dimensions are from Box2D's sample Bounce House.
it.each(combinations({ shape: ["circle", "capsule", "plank"], angle: [0, 0.4], pace: [1, 5] }))(
  "an elastic $shape at $angle rad and pace $pace stays in its room and keeps its energy",
  ({ shape, angle, pace }) => {
    const material = { restitution: 1, friction: 0 };
    const shapes = {
      circle: circle(0.5, material),
      capsule: capsuleBetween([-0.5, 0], [0.5, 0], 0.25, material),
      plank: box(4, 0.2, material),
    };
    const corners = [
      [-10, -10],
      [10, -10],
      [10, 10],
      [-10, 10],
    ];
    const room = fixed(...corners.map((a, i) => segment(a, corners[(i + 1) % 4])));
    const world = start({
      ...WEIGHTLESS,
      bodies: [room, { angle, velocity: [10 * pace, 20 * pace], bullet: true, shapes: [shapes[shape]] }],
    });
    const before = world.energy();
    world.run(30);
    expect(max(abs(world.at(1).x), abs(world.at(1).y)), "distance from the middle").toBeLessThanOrEqual(10);
    expectNear(world.energy() / before, 1, 1e-6);
  },
);

// Being equal, they exchange (1 + e) / 2 of their closing velocity.
it.each(combinations({ way: ["head on", "crossing"], speed: [30, 300], e: [0, 1] }))(
  "bullets that meet $way at $speed m/s with restitution $e do not miss each other",
  ({ way, speed, e }) => {
    const [dx, dy] = way === "head on" ? [-1, 0] : [0, 1];
    const shot = (x, y) => ({
      position: [-7.3 * x, -7.3 * y],
      velocity: [speed * x, speed * y],
      bullet: true,
      shapes: [circle(0.05, { restitution: e, friction: 0 })],
    });
    const world = start({ ...WEIGHTLESS, bodies: [shot(1, 0), shot(dx, dy)] });
    world.run(0.5);
    expectNear(world.at(0).vx, speed * (1 + ((1 + e) / 2) * (dx - 1)), 1e-6 * speed);
    expectNear(world.at(0).vy, (speed * (1 + e) * dy) / 2, 1e-6 * speed);
  },
);

// Friction passes on min(μ (1 + e) v, ω r / 3) of speed.
it.each(combinations({ spin: [5, 40, 300], friction: [0, 0.2, 1], e: [0.5, 1] }))(
  "a spin of $spin rad/s does not change the height of a bounce, at friction $friction and restitution $e",
  ({ spin, friction, e }) => {
    const world = start({
      bodies: [
        floor(400, { friction }),
        { position: [0, 2.25], angularVelocity: -spin, shapes: [circle(0.25, { friction, restitution: e })] },
      ],
    });
    const v = sqrt(2 * DEFAULT_GRAVITY * 2);
    world.run(((1 + e) * v) / DEFAULT_GRAVITY); // To the top of the first bounce.
    expectNear(world.at(1).y - 0.25, 2 * e * e, 0.001);
    expectNear(world.at(1).vx, min(friction * (1 + e) * v, (spin * 0.25) / 3), 1e-6);
  },
);

it.each(combinations({ restitution: [0, 0.01, 0.2, 0.6] }))(
  "the contact under a plank shows the blow of a rock with restitution $restitution",
  ({ restitution }) => {
    const world = start({
      bodies: [
        floor(20),
        { position: [0, 0.3], mass: 1, shapes: [box(0.6, 0.6)] },
        { position: [0, 0.7], mass: 1, shapes: [box(1, 0.2)] },
      ],
    });
    const { Body, Contact } = world.physics.components;
    const [, block, plank] = world.ids;
    world.run(2);
    const rock = createBody(world.physics, {
      position: [0, 2.1],
      mass: 5,
      velocity: [0, -10],
      shapes: [circle(0.3, { restitution })],
    });
    const momentum = () => 5 * Body.vy[rock] + Body.vy[plank];
    let [last, borne, shown] = [momentum(), 0, 0];
    world.run(10 * DT, () => {
      borne = max(borne, momentum() - last + 6 * DEFAULT_GRAVITY * DT);
      last = momentum();
      for (const id of range(Contact.bodyA.length)) {
        const pair = [Contact.bodyA[id], Contact.bodyB[id]];
        if (pair.includes(block) && pair.includes(plank))
          shown = max(shown, Contact.impulse1[id] + Contact.impulse2[id]);
      }
    });
    expectNear(shown, borne, 1e-6 * borne);
  },
);

it.each(combinations({ heldBy: ["hinge", "wall"], mass: [1, 5, 20], speed: [10, 20] }))(
  "a dead ball of $mass kg at $speed m/s does not rebound from a crate held by a $heldBy",
  ({ heldBy, mass, speed }) => {
    const world = start({
      ...WEIGHTLESS,
      bodies: [
        { mass: 1, shapes: [box(1, 1)] },
        { position: [-2.1, 0], velocity: [speed, 0], mass, shapes: [circle(0.25)] },
        ...(heldBy === "wall" ? [fixed(box(1, 5, { center: [1, 0] }))] : []),
      ],
      joints: heldBy === "hinge" ? [{ type: "revolute", bodyB: 0, anchor: [0, 0] }] : [],
    });
    world.run(1);
    expect(abs(world.at(1).vx) / speed, "rebound, as a share of its speed").toBeLessThanOrEqual(0.05);
  },
);

it.each(combinations({ restitution: [0, 0.3, 0.6], density: [40, 400], x: [0, 1, 2] }))(
  "a slack bridge throws no crate above its start: restitution $restitution, density $density, x = $x",
  ({ restitution, density, x }) => {
    const point = (i) => [7 * (i / 16 - 0.5), -0.8 * sin((PI * i) / 16)];
    const link = ([ax, ay], [bx, by]) => ({
      position: [(ax + bx) / 2, (ay + by) / 2],
      shapes: [capsuleBetween([(ax - bx) / 2, (ay - by) / 2], [(bx - ax) / 2, (by - ay) / 2], 0.05, { density: 3 })],
    });
    const world = start({
      bodies: [
        fixed(),
        ...range(16).map((i) => link(point(i), point(i + 1))),
        { position: [x, 3], shapes: [box(0.5, 0.5, { density, restitution })] },
      ],
      joints: range(17).map((i) => ({ type: "revolute", bodyA: i, bodyB: (i + 1) % 17, anchor: point(i) })),
    });
    world.run(3, () => expect(world.at(17).y, "the crate's height").toBeLessThanOrEqual(3.05));
  },
);

// A stack on the ground is as good as the ground, so the ball comes back to e² of its height.
it.each([
  { boxes: 2, mass: 1 },
  { boxes: 5, mass: 20 },
  { boxes: 10, mass: 5 },
])("a ball of $mass kg rebounds from a stack of $boxes boxes as from the ground", ({ boxes, mass }) => {
  const stack = range(boxes).map((i) => ({ position: [0, i + 0.5], shapes: [box(1)] }));
  const ball = { position: [0, boxes + 3.25], mass, shapes: [circle(0.25, { restitution: 0.8 })] };
  const world = start({ bodies: [ball, floor(20), ...stack], settings: { sleep: false } });
  world.run(1);
  let top = 0;
  world.run(1, () => (top = Math.max(top, world.at(0).y)));
  expectNear((top - boxes - 0.25) / 3, 0.64, 5e-4);
});
