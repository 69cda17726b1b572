// Random scenes of bodies without joints.
import { range } from "../../cases/support.js";
import { addLinks, body, plus, scaled } from "../parts.js";
import {
  COMPOUND,
  SOLID,
  Y,
  anyDirection,
  anyHeading,
  box,
  cylinder,
  gridMesh,
  hollowMesh,
  litter,
  pile,
  room,
  terrain,
} from "./parts.js";

const { cos, hypot, sin } = Math;

const EVERY_KIND = [...SOLID, ...COMPOUND, "plank"];

export const LOOSE_FAMILIES = {
  pile: (random) => pile(random, { kinds: [...SOLID, ...COMPOUND], bounce: random.pick(0, 0.3) }),
  heavy: (random) => pile(random, { ratio: random.pick(1e2, 1e3, 1e4) }),
  bouncy: (random) => pile(random, { bounce: 1, ratio: random.pick(3, 3, 100), speed: 6 }),
  // Nothing here is round, so nothing can roll or rock for ever.
  thin: (random) =>
    pile(
      random,
      { kinds: ["plank", "jack", "box", "hull"], bounce: random.pick(0, 0.3) },
      { settles: true, seconds: 12 },
    ),
  // Most of the energy is in the spins, which are about no principal axis.
  spinning: (random) => pile(random, { kinds: EVERY_KIND, spin: random.pick(10, 30), bounce: random.pick(0, 0.5) }),
  thrown: (random) => pile(random, { kinds: EVERY_KIND, speed: random.pick(10, 25), bounce: random.pick(0, 0.5) }),

  // Each block is centred on a wider one, so the tower stands whatever the masses. The top one is dropped.
  stack(random) {
    const [count, ratio, drop] = [random.int(3, 12), random.pick(1, 1e2, 1e4), random.pick(0, 0.1, 1)];
    const bounds = [4, 12, 4];
    const bodies = [room(random, bounds)];
    for (let i = 0, y = 0, width = 2, height; i < count; i++, y += height, width *= random.real(0.9, 0.98)) {
      height = random.real(0.15, 0.6);
      const outline = random.pick(box(width, height, width), cylinder(scaled(Y, height / 2), width / 2));
      const position = [0, y + height / 2 + (i === count - 1 ? drop : 0), 0];
      bodies.push(body(position, { ...outline, density: random.log(1, ratio) }, { rotation: anyHeading(random) }));
    }
    const faultIn = (now) => now.some(({ position: [x, , z] }) => hypot(x, z) > 0.1) && "the tower slid or fell";
    return { bodies, bounds, settles: true, faultIn };
  },

  // Weightless bodies fly together, and into a chain.
  space(random) {
    const scene = { gravity: [0, 0, 0], joints: [], isolated: true, seconds: 4 };
    scene.bodies = [
      { type: "static", position: [0, 0, 0], shapes: [] },
      ...litter(random, 27, [-1.5, -1.5, -1.5], [3, 3], {
        kinds: [...SOLID, ...COMPOUND],
        ratio: random.pick(3, 1e2, 1e4),
        bounce: random.pick(0, 1),
        speed: 1,
        spin: random.pick(2, 10),
      }),
    ];
    for (const each of scene.bodies.slice(1)) each.velocity = plus(each.velocity, each.position, -2);
    const points = range(random.int(3, 8)).map((i) => [i / 2 - 2, 1.8, 0]);
    addLinks(scene, points, undefined, { density: 5 }, { type: "ball" });
    return scene;
  },

  // Things fall on rolling or jagged ground, which is at least a metre over the floor.
  hills(random) {
    const [bounds, cellSize] = [[3, 7, 3], random.pick(0.25, 0.5, 1)];
    const [swell, roughness, waves] = [random.real(0, 0.6), random.pick(0, 0.4) * cellSize, random.real(0.5, 2)];
    const heightAt = (x, z) => 1.6 + swell * sin(waves * x) * cos(waves * z) + random.real(0, roughness);
    const options = { kinds: EVERY_KIND, ratio: random.pick(3, 100), bounce: random.pick(0, 0.5) };
    const loose = litter(random, random.int(10, 40), [-2, 2.7, -2], [4, 4], options);
    return {
      bodies: [room(random, bounds), terrain(random, bounds, cellSize, heightAt), ...loose],
      bounds,
      faultIn: (now) => now.slice(2).some(({ position }) => position[1] < 0.9) && "a body fell through the ground",
    };
  },

  // A kinematic paddle stirs a pile. It stays further from the walls than any body is wide.
  stirrer(random) {
    const bounds = [2.5, 9, 2.5];
    const paddle = body([0, 2.4, 0], box(2, random.real(0.1, 0.3), 1.6), {
      type: "kinematic",
      angularVelocity: scaled(anyDirection(random), random.real(0.5, 4)),
    });
    const loose = litter(random, random.int(16, 48), [-2, 3.8, -2], [4, 4], { ratio: random.pick(3, 100) });
    return { bodies: [room(random, bounds), paddle, ...loose], bounds, driven: true, stirred: true };
  },

  // A kinematic mesh, a hollow cube, turns with things in it. What leaves it falls out of bounds.
  drum(random) {
    const angularVelocity = scaled(anyDirection(random), random.real(0.3, 2));
    const drum = body([0, 3, 0], hollowMesh([1.6, 1.6, 1.6], [0, 0, 0], random.pick(1, 4)), {
      type: "kinematic",
      angularVelocity,
    });
    const loose = litter(random, random.int(5, 27), [-1.5, 1.5, -1.5], [3, 3], { kinds: EVERY_KIND });
    const bodies = [{ type: "static", position: [0, 0, 0], shapes: [] }, drum, ...loose];
    return { bodies, bounds: [3, 6, 3], driven: true, stirred: true };
  },

  // A kinematic wall sweeps a pile along, and ends with room to spare.
  pusher(random) {
    const bounds = [7, 6, 1.5];
    const wall = body([-6, 3, 0], box(random.pick(0.1, 1), 6, 3), {
      type: "kinematic",
      velocity: [random.real(0.5, 1.3), 0, 0],
    });
    const options = { ratio: random.pick(3, 1e3), kinds: EVERY_KIND };
    const isBehind = (now) => now.slice(2).some(({ position }) => position[0] < now[1].position[0]);
    return {
      bodies: [room(random, bounds), wall, ...litter(random, random.int(6, 36), [-5, 0, -1.5], [4, 3], options)],
      bounds,
      driven: true,
      faultIn: (now) => isBehind(now) && "a body passed through the pusher",
    };
  },

  // A one-way shelf, or a mesh, spans the room. What starts above it must stay above it.
  oneway(random) {
    const scene = pile(random, { ratio: random.pick(3, 100), bounce: random.pick(0, 0.5), kinds: [...SOLID, "jack"] });
    scene.bounds[1] += 2;
    const [halfWidth, , halfDepth] = scene.bounds;
    const corners = [-halfDepth, halfDepth].map((z) => [-halfWidth, halfWidth].map((x) => [x, 1.8, z]));
    const slab = box(2 * halfWidth, random.pick(0.05, 0.3), 2 * halfDepth, { center: [0, 1.8, 0], oneWay: true });
    scene.bodies[0] = room(random, scene.bounds);
    scene.bodies[0].shapes.push(random.pick(slab, slab, gridMesh(corners)));
    for (const each of scene.bodies.slice(1)) each.position[1] += 2;
    const faultIn = (now) => now.slice(1).some(({ position }) => position[1] < 1.8) && "a body fell through the shelf";
    return { ...scene, faultIn };
  },
};
