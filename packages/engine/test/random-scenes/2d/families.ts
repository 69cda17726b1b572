// Random but ordinary scenes in the plane. `generate` says what a family returns.
import { box, circle, range, turned } from "../../cases/support.js";
import { addLinks, body, hinge, plus, rod } from "../parts.js";
import { SOLID, litter, pile, room } from "./parts.js";

const { PI, abs, sin } = Math;

export const FAMILIES = {
  pile: (random) => pile(random, { bounce: random.pick(0, 0.3) }),
  heavy: (random) => pile(random, { ratio: random.pick(1e2, 1e3, 1e4) }),
  bouncy: (random) => pile(random, { bounce: 1, ratio: random.pick(3, 3, 100), speed: 6 }),
  // Nothing here is round, so nothing can roll or rock for ever.
  thin: (random) =>
    pile(
      random,
      { kinds: ["plank", "star", "box", "convex"], bounce: random.pick(0, 0.3) },
      { settles: true, seconds: 12 },
    ),

  // Each box lies wholly on a wider one, so the tower stands whatever the masses. The top one is dropped.
  stack(random) {
    const [count, ratio, drop] = [random.int(3, 12), random.pick(1, 1e2, 1e4), random.pick(0, 0.1, 1)];
    const bodies = [room(random, 4, 12)];
    for (let i = 0, y = 0, width = 2, height; i < count; i++, y += height, width *= random.real(0.9, 0.98)) {
      height = random.real(0.15, 0.6);
      bodies.push(
        body([0, y + height / 2 + (i === count - 1 ? drop : 0)], box(width, height, { density: random.log(1, ratio) })),
      );
    }
    return {
      bodies,
      bounds: [4, 12],
      settles: true,
      faultIn: (now) => now.some((b) => abs(b.position[0]) > 0.1) && "the tower slid or fell",
    };
  },

  space(random) {
    const scene = { gravity: [0, 0], joints: [], isolated: true, seconds: 4 };
    scene.bodies = [
      { type: "static", position: [0, 0], shapes: [] },
      ...litter(random, 16, [-2, -2], 4, {
        kinds: [...SOLID, "star"],
        ratio: random.pick(3, 1e2, 1e4),
        bounce: random.pick(0, 1),
      }),
    ];
    for (const each of scene.bodies.slice(1)) each.velocity = plus(each.velocity, each.position, -2);
    addLinks(
      scene,
      range(random.int(3, 8)).map((i) => [i / 2 - 2, 2.3]),
      undefined,
      { density: 5 },
    );
    return scene;
  },

  // A chain with a ball on its end is let go from the side.
  chain(random) {
    const [scene, count, way] = [
      { bodies: [room(random, 9, 18)], joints: [], bounds: [9, 18] },
      random.int(4, 20),
      turned([0.4, 0], random.real(-1.2, 0.3)),
    ];
    const points = range(count + 1).map((i) => plus([0, 9], way, i));
    const last = addLinks(scene, points, 0, { group: -1 });
    scene.bodies.push(body(points[count], circle(0.3, { density: random.log(0.2, 1500), group: -1 })));
    scene.joints.push(hinge(last, last + 1, points[count]));
    return scene;
  },

  // A slack bridge, on which things are dropped.
  bridge(random) {
    const [scene, count] = [{ bodies: [room(random, 4, 9)], joints: [], bounds: [4, 9] }, random.int(8, 20)];
    const points = range(count + 1).map((i) => [7 * (i / count - 0.5), 4 - 0.8 * sin((PI * i) / count)]);
    scene.joints.push(hinge(addLinks(scene, points, 0, { density: 3 }), 0, points[count]));
    scene.bodies.push(
      ...litter(random, random.int(1, 10), [-2.5, 4.5], 5, {
        ratio: random.pick(3, 100, 1000),
        bounce: random.pick(0, 0.5),
      }),
    );
    return scene;
  },

  // Crank-rocker loops, well clear of their dead points, swinging freely or turned by a bounded motor.
  linkage(random) {
    const scene = { bodies: [room(random, 9, 9)], joints: [], bounds: [9, 9], driven: random.pick(false, true) };
    const [crank, coupler, rocker] = [
      [0, 4 + random.real(0.3, 0.6)],
      [random.real(1.8, 2.2), random.real(5.6, 6)],
      [2, 4],
    ];
    for (const [i, points] of [
      [[0, 4], crank],
      [crank, coupler],
      [coupler, rocker],
    ].entries())
      addLinks(scene, points, i, { density: random.log(1, random.pick(3, 1e2, 1e4)), group: -1 });
    scene.joints.push(hinge(3, 0, rocker));
    if (scene.driven) scene.joints[0].motor = { speed: random.real(-8, 8), maxTorque: random.log(1, 1e4) };
    addLinks(
      scene,
      range(random.int(1, 4)).map((i) => plus(coupler, [0.5, 0], i)),
      2,
      { density: random.log(1, 100), group: -1 },
    );
    return scene;
  },

  ragdoll(random) {
    const [scene, limits] = [
      { bodies: [room(random, 3, 9)], joints: [], bounds: [3, 9] },
      { limits: [-random.real(0.3, 1.2), random.real(0.3, 1.2)] },
    ];
    for (let doll = 0, count = random.int(1, 5); doll < count; doll++) {
      const [angle, first, material] = [random.real(-PI, PI), scene.bodies.length, { density: 100, group: -1 - doll }];
      const at = (...points) =>
        points.map((point) => plus([doll % 2 ? 1.3 : -1.3, 1.3 + 2.2 * (doll >> 1)], turned(point, angle)));
      scene.bodies.push(rod(...at([0, -0.1], [0, 0.45]), 0.14, material));
      addLinks(scene, at([0, 0.55], [0, 0.8]), first, material, limits);
      for (const x of [-1, 1]) {
        addLinks(scene, at([0.1 * x, 0.45], [0.4 * x, 0.4], [0.7 * x, 0.35]), first, material, limits);
        addLinks(scene, at([0.08 * x, -0.1], [0.15 * x, -0.55], [0.2 * x, -0.95]), first, material, limits);
      }
      const velocity = [random.real(-8, 8), random.real(-8, 8)];
      for (const part of scene.bodies.slice(first)) part.velocity = velocity;
    }
    scene.bodies.push(
      ...litter(random, random.int(0, 3), [-1.5, 7.5], 3, { ratio: 2000, bounce: random.pick(0, 0.5) }),
    );
    return scene;
  },

  // A car on sprung hubs drives over bumps and into litter.
  car(random) {
    const [mass, ground] = [
      random.log(20, 2000),
      range(41).map((i) => [i - 20, 0.2 + (i > 6 ? random.real(0, 0.4) : 0)]),
    ];
    const bodies = [room(random, 20, 12), body([-17, 1.2], box(2.4, 0.4, { density: mass, group: -1 }))];
    bodies[0].shapes.push({ type: "chain", vertices: ground, friction: 0.9 });
    const motor = { speed: -random.real(5, 30), maxTorque: mass * random.real(0.3, 1.5) };
    const joints = [-17.9, -16.1].flatMap((x) => {
      const hub =
        bodies.push(
          body([x, 0.7], circle(0.1, { density: mass / 3, group: -1 })),
          body([x, 0.7], circle(0.4, { density: mass / 15, friction: 1, group: -1 })),
        ) - 2;
      return [
        { type: "prismatic", bodyA: 1, bodyB: hub, anchor: [x, 0.7], axis: [0, 1], limits: [-0.2, 0.2] },
        hinge(hub, hub + 1, [x, 0.7], { motor }),
        {
          type: "distance",
          bodyA: 1,
          bodyB: hub,
          anchorA: [x, 1.3],
          anchorB: [x, 0.7],
          spring: { stiffness: 60 * mass, damping: 4 * mass },
        },
      ];
    });
    return {
      bodies: [...bodies, ...litter(random, 8, [-8, 0.8], 4, { ratio: 30 })],
      joints,
      bounds: [20, 12],
      driven: true,
    };
  },

  // A kinematic paddle stirs a pile. It stays further from the walls than any body is wide.
  stirrer(random) {
    const paddle = body([0, 2.4], box(2.4, random.real(0.1, 0.3)), {
      type: "kinematic",
      angularVelocity: random.real(0.5, 4),
    });
    return {
      bodies: [
        room(random, 4, 9),
        paddle,
        ...litter(random, random.int(10, 30), [-3, 3.8], 6, { ratio: random.pick(3, 100) }),
      ],
      bounds: [4, 9],
      driven: true,
      stirred: true,
    };
  },

  // A kinematic wall sweeps a pile along, and ends with room to spare.
  pusher(random) {
    const wall = body([-6, 4], box(random.pick(0.1, 1), 8), {
      type: "kinematic",
      velocity: [random.real(0.5, 1.3), 0],
    });
    const bodies = [
      room(random, 7, 8),
      wall,
      ...litter(random, random.int(6, 24), [-5, 0], 6, {
        ratio: random.pick(3, 1e3),
        kinds: [...SOLID, "plank", "star"],
      }),
    ];
    return {
      bodies,
      bounds: [7, 8],
      driven: true,
      faultIn: (now) =>
        now.slice(2).some((b) => b.position[0] < now[1].position[0]) && "a body passed through the pusher",
    };
  },

  // A ram with a bounded force, of up to 1,000 times the pile's weight, presses it at walking pace.
  press(random) {
    const scene = pile(random, {}, { driven: true });
    const [half, y] = [scene.bounds[0], scene.bounds[1] - 0.6];
    const motor = { speed: -random.real(0.5, 2), maxForce: 4 * scene.bodies.length * random.log(2, 1000) };
    const ram = scene.bodies.push(body([0, y], box(2 * half - 0.02, 0.8, { density: 5 }))) - 1;
    return { ...scene, joints: [{ type: "prismatic", bodyA: 0, bodyB: ram, anchor: [0, y], axis: [0, 1], motor }] };
  },

  // Boxes dropped on a long belt must end up at its speed.
  conveyor(random) {
    const surfaceSpeed = random.real(0.3, 3);
    const bodies = [
      room(random, 40, 6, { surfaceSpeed }, 1),
      ...litter(random, random.int(3, 16), [-30, 0], 4, { kinds: ["box", "star"], ratio: random.pick(3, 1e3) }),
    ];
    const faultIn = (now) =>
      now.slice(1).some((b) => abs(b.velocity[0] - surfaceSpeed) > 0.1) && "a body does not move with the belt";
    return { bodies, bounds: [40, 6], driven: true, faultIn };
  },

  // A one-way shelf spans the room. What starts above it must stay above it.
  oneway(random) {
    const scene = pile(random, { ratio: random.pick(3, 100), bounce: random.pick(0, 0.5), kinds: [...SOLID, "star"] });
    scene.bodies[0] = room(random, scene.bounds[0], (scene.bounds[1] += 2));
    for (const each of scene.bodies.slice(1)) each.position[1] += 2;
    scene.bodies[0].shapes.push(box(2 * scene.bounds[0], random.pick(0.05, 0.3), { center: [0, 1.8], oneWay: true }));
    return {
      ...scene,
      faultIn: (now) => now.slice(1).some((b) => b.position[1] < 1.8) && "a body fell through the shelf",
    };
  },
};
