// The scenes that the benchmark times. They use only what other engines have too, so that all run the same thing.
import { ORIGIN, plus, rotated, turnAbout, type JointDefinition, type Vector } from "@saddle/core/3d";
import { SEED, whole } from "../../entry.js";
import { defineEntry } from "../entry.js";
import { assortedBodies, body, box, cube, fixed, ground, sphere, type PlacedBody } from "../parts/bodies.js";
import { SIDES, Y, anyRotation, cubeSide, lattice, layer, midpoint } from "../parts/geometry.js";
import { seededRandom, squareSide, times } from "../parts/geometry.js";
import { addCart, addDrum, addRagdoll, type Assembly } from "../parts/machines.js";
import { bowl } from "../parts/terrain.js";

const largePyramid = defineEntry({
  name: "large-pyramid-3d",
  title: "Large pyramid",
  description: "One square pyramid of 2,870 cubes settles under its own weight, and stands.",
  category: "speed",
  parameters: { base: whole(20, [1, 65], "Cubes along a side of the lowest layer") },
  build({ base }) {
    const layers = times(base, (level) =>
      layer((base - level) * (base - level), 1.1).map((point) => body(plus(point, Y, level + 0.5), cube(1))),
    );
    return { bodies: [ground(3 * base), ...layers.flat()] };
  },
});

/** A triangle of cubes, one cube thick. */
function wall(base: number, foot: Vector): PlacedBody[] {
  return times(base, (row) =>
    times(base - row, (i) => body(plus(foot, [1.05 * (i - (base - row - 1) / 2), row + 0.5, 0]), cube(1))),
  ).flat();
}

/** Planks in threes, each layer across the one below. */
function plankTower(layers: number, foot: Vector): PlacedBody[] {
  return times(layers, (level) => {
    const rotation = turnAbout(Y, (level * Math.PI) / 2);
    return [-1.1, 0, 1.1].map((z) =>
      body(plus(foot, rotated([0, 0.3 * (level + 0.5), z], rotation)), box([3, 0.3, 0.6]), { rotation }),
    );
  }).flat();
}

const manyPiles = defineEntry({
  name: "many-piles-3d",
  title: "Many piles",
  description: "64 walls of cubes and towers of planks stand, each an island of its own.",
  category: "speed",
  parameters: {
    count: whole(64, [1, 2000], "Piles"),
    base: whole(10, [2, 20], "Cubes in the lowest row of a wall"),
    layers: whole(16, [1, 30], "Layers of a tower"),
  },
  build({ count, base, layers }) {
    const pitch = base + 2;
    const piles = layer(count, pitch).flatMap((foot, i) => (i % 2 === 1 ? plankTower(layers, foot) : wall(base, foot)));
    return { bodies: [ground((squareSide(count) + 2) * pitch), ...piles] };
  },
});

const mixedPile = defineEntry({
  name: "mixed-pile-3d",
  title: "Mixed pile",
  description: "2,000 spheres, capsules, boxes, cylinders and hulls fall into a bin.",
  category: "speed",
  parameters: { count: whole(2000, [1, 100_000], "Bodies"), seed: SEED },
  build({ count, seed }) {
    const [side, pitch] = [cubeSide(1.5 * count), 1.05];
    const [half, height] = [(side * pitch) / 2 + 0.1, 2 * pitch * Math.max(1, count / (side * side))];
    const outside = 2 * half + 4;
    const walls = SIDES.flatMap((sign) => [
      fixed([sign * (half + 1), height / 2, 0], box([2, height, outside])),
      fixed([0, height / 2, sign * (half + 1)], box([outside, height, 2])),
    ]);
    const points = lattice(count, side, pitch).map((point) => plus(point, Y, 0.6));
    return { bodies: [ground(outside), ...walls, ...assortedBodies(points, seededRandom(seed))] };
  },
});

const tumbler = defineEntry({
  name: "tumbler-3d",
  title: "Tumbler",
  description: "A motor turns a drum of 1,000 cubes, which never come to rest.",
  category: "speed",
  parameters: { count: whole(1000, [1, 50_000], "Cubes") },
  build({ count }) {
    const assembly: Assembly = { bodies: [], joints: [] };
    addDrum(assembly, count, ORIGIN);
    return assembly;
  },
});

const jointGrid = defineEntry({
  name: "joint-grid-3d",
  title: "Joint grid",
  description: "A level net of 2,500 jointed balls, held along one edge, swings down.",
  category: "speed",
  parameters: { size: whole(50, [3, 250], "Balls along each side") },
  build({ size }) {
    const bodies = layer(size * size, 1).map((point, i) =>
      (i < size ? fixed : body)(point, sphere(0.4, { group: -1 })),
    );
    const pin = (bodyA: number, bodyB: number): JointDefinition => {
      return { type: "ball", bodyA, bodyB, anchor: midpoint(bodies[bodyA].position, bodies[bodyB].position) };
    };
    const joints = bodies.flatMap((_, i) =>
      i < size ? [] : [...(i % size > 0 ? [pin(i - 1, i)] : []), pin(i - size, i)],
    );
    return { bodies, joints };
  },
});

const ragdolls = defineEntry({
  name: "ragdolls-3d",
  title: "Ragdolls",
  description: "150 ragdolls fall on one another, on a height field.",
  category: "speed",
  parameters: { count: whole(150, [1, 5000], "Ragdolls, of ten bodies each"), seed: SEED },
  build({ count, seed }) {
    const [random, side] = [seededRandom(seed), squareSide(count / 3)];
    const { land, above } = bowl("heightfield", 8 * side - 1, 0.5);
    const assembly: Assembly = { bodies: [land], joints: [] };
    for (const point of lattice(count, side, 1.9))
      addRagdoll(assembly, above(point, 1.2), anyRotation(random), { sockets: false });
    return assembly;
  },
});

const meshPile = defineEntry({
  name: "mesh-pile-3d",
  title: "Mesh pile",
  description: "1,000 shapes fall into a bumpy bowl, which is a mesh of 17,000 triangles.",
  category: "speed",
  parameters: { count: whole(1000, [1, 50_000], "Bodies"), seed: SEED },
  build({ count, seed }) {
    const side = squareSide(count / 2);
    const { land, above } = bowl("mesh", 4 * side, 0.6);
    const points = lattice(count, side, 1.2).map((point) => above(point, 1));
    return { bodies: [land, ...assortedBodies(points, seededRandom(seed))] };
  },
});

const smallGame = defineEntry({
  name: "small-game-3d",
  title: "Small game",
  description: "Six carts drive over a height field, among 170 scattered shapes.",
  category: "speed",
  parameters: { count: whole(170, [1, 400], "Loose bodies"), carts: whole(6, [0, 12], "Carts"), seed: SEED },
  build({ count, carts, seed }) {
    const { land, above } = bowl("heightfield", 63, 1);
    const points = lattice(count, squareSide(count / 3), 1.1).map(([x, y, z]) => above([4 * x, y, 4 * z], 0.8));
    const assembly: Assembly = { bodies: [land, ...assortedBodies(points, seededRandom(seed))], joints: [] };
    for (let i = 0; i < carts; i++) {
      const side = SIDES[i % 2];
      addCart(assembly, above([10 * side, 0, 30 * ((i + 0.5) / carts - 0.5)], 5), 5 * side);
    }
    return assembly;
  },
});

const sleepyWorld = defineEntry({
  name: "sleepy-world-3d",
  title: "Sleepy world",
  description: "10,000 boxes fall asleep in piles of four, while a drum keeps 100 cubes awake.",
  category: "speed",
  parameters: { piles: whole(2500, [1, 25_000], "Piles"), awake: whole(100, [1, 5000], "Cubes in the drum") },
  build({ piles, awake }) {
    const assembly: Assembly = { bodies: [], joints: [] };
    addDrum(assembly, awake, [0, -20, 0]);
    const sleepers = layer(piles, 2).flatMap((foot) =>
      times(4, (tier) => body(plus(foot, Y, 0.4 * (tier + 0.5)), box([0.6, 0.4, 0.6]))),
    );
    return { ...assembly, bodies: [...assembly.bodies, ground(2 * squareSide(piles) + 4), ...sleepers] };
  },
});

export const speedScenes = [
  largePyramid,
  manyPiles,
  mixedPile,
  tumbler,
  jointGrid,
  ragdolls,
  meshPile,
  smallGame,
  sleepyWorld,
];
