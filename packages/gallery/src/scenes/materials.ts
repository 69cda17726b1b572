import type { JointDefinition } from "@saddle/core";
import { SEED, centered, defineEntry, real, whole } from "../entry.js";
import { assortedShape, bin, body, box, circle, fixed, ground, type PlacedBody } from "../parts/bodies.js";
import { GRAVITY, cell, seededRandom, times } from "../parts/geometry.js";

const conveyors = defineEntry({
  name: "conveyors",
  title: "Conveyors",
  description: "Three belts pass parcels back and forth, down into a bin.",
  category: "showcase",
  parameters: { speed: real(2, [0, 4], "Of the belts, m/s"), parcels: whole(24, [1, 200], "Parcels"), seed: SEED },
  view: ({ parcels }) => centered(10, -1, Math.max(13, 11 + 0.9 * Math.ceil(parcels / 12))),
  duration: 25,
  build({ speed, parcels, seed }) {
    const random = seededRandom(seed);
    const belts = times(3, (i) => {
      const direction = i % 2 === 0 ? 1 : -1;
      const rubber = { friction: 0.9, surfaceSpeed: direction * speed };
      return fixed([-2.5 * direction, 10 - 2.5 * i], {
        type: "capsule",
        a: [-6, 0],
        b: [6, 0],
        radius: 0.3,
        ...rubber,
      });
    });
    const load = times(parcels, (i) => {
      const [column, row] = cell(i, 12);
      return body([-8 + 0.9 * column, 10.8 + 0.9 * row], box(random(0.5, 0.8), random(0.3, 0.6)));
    });
    return { bodies: [...bin(18, 12, 0.5), ...belts, ...load] };
  },
});

const oneWayPlatforms = defineEntry({
  name: "one-way-platforms",
  title: "One-way platforms",
  description: "Boxes thrown up pass through the platforms from below, and each lands on the highest that it clears.",
  category: "showcase",
  parameters: { floors: whole(4, [1, 12], "Platforms") },
  view: ({ floors }) => centered(floors + 3, -0.5, 2 * floors + 3),
  duration: 4,
  build({ floors }) {
    const storey = 2;
    const platforms = times(floors, (i) =>
      fixed([0, (i + 1) * storey - 0.1], box(2 * floors + 2, 0.2, { oneWay: true })),
    );
    const jumpers = times(floors, (i) => {
      const speed = Math.sqrt(2 * GRAVITY * (i + 1.4) * storey);
      return body([2 * i - floors + 1, 0.4], box(0.8, 0.8), { name: `jumper ${i + 1}`, velocity: [0, speed] });
    });
    return { bodies: [ground(2 * floors + 6), ...platforms, ...jumpers] };
  },
});

const bullets = defineEntry({
  name: "bullets",
  title: "Bullets",
  description: "Shots at 300 m/s knock down thin boards one after another, and a wall 2 cm thick stops them all.",
  category: "showcase",
  parameters: { speed: real(300, [50, 5000], "Of the shots, m/s"), shots: whole(5, [1, 12], "Shots") },
  view: { min: [-8, -0.5], max: [12, 7] },
  duration: 6,
  build({ speed, shots }) {
    const boards = times(5, (i) => body([2 * i - 3, 2], box(0.1, 4, { density: 20 })));
    const fired = times(shots, (i): PlacedBody => {
      // They start far off and fly level, so that one arrives every 0.6 s.
      const flight = { name: `shot ${i + 1}`, bullet: true, gravityScale: 0, velocity: [speed, 0] } as const;
      return body([-4 - speed * 0.6 * (i + 1), 3.5 - (3 * i) / shots], circle(0.08, { density: 4 }), flight);
    });
    // The roof keeps ricochets from going over the wall.
    const screens = [fixed([10, 3], box(0.02, 6), { name: "wall" }), fixed([2, 6], box(16.02, 0.02), { name: "roof" })];
    return { bodies: [ground(24), ...screens, ...boards, ...fired] };
  },
});

const wind = defineEntry({
  name: "wind",
  title: "Wind",
  description: "A streamer flies from its pole, and the wind sorts falling shapes: the lighter, the further.",
  category: "showcase",
  parameters: {
    speed: real(8, [-30, 30], "Of the wind, m/s"),
    count: whole(40, [0, 400], "Falling shapes"),
    seed: SEED,
  },
  view: ({ count }) => centered(14, -1, Math.max(15, 10 + 0.7 * Math.ceil(count / 8))),
  duration: 8,
  build({ speed, count, seed }) {
    const random = seededRandom(seed);
    const [links, length] = [12, 0.4];
    const pole = fixed([-12, 3], box(0.15, 6, { group: -1 }), { name: "pole" });
    const streamer = times(links, (i) =>
      body([-12 + (i + 0.5) * length, 6], box(length, 0.06, { density: 8, group: -1 }), { drag: 1 }),
    );
    const debris = times(count, (i) => {
      const [column, row] = cell(i, 8);
      const shape = { ...assortedShape(i + row, 0.3, random), density: [4, 15, 60, 240][i % 4] };
      return body([-9 + 0.7 * column, 10 + 0.7 * row], shape, { drag: 1, angle: random(0, Math.PI) });
    });
    const joints = times(links, (i): JointDefinition => {
      return { type: "revolute", bodyA: i, bodyB: i + 1, anchor: [-12 + i * length, 6] };
    });
    return { settings: { wind: [speed, 0] }, bodies: [pole, ...streamer, ...debris, ...bin(27, 14, 0.5)], joints };
  },
});

const floating = defineEntry({
  name: "floating",
  title: "Floating",
  description: "Planks float as deep as they are dense, a stone sinks, and a boat with a steel keel carries its cargo.",
  category: "showcase",
  parameters: { density: real(1, [0.1, 4], "Of the water, kg/m²") },
  view: centered(9, -1, 8),
  duration: 12,
  build({ density }) {
    const water = fixed([0, 2], box(16, 4, { fluid: { density } }), { name: "water" });
    const planks = [0.2, 0.5, 0.8].map((share, i) =>
      body([2.6 * i - 6.4, 6], box(2, 0.6, { density: share }), { name: `plank ${i + 1}`, angle: 0.3 }),
    );
    const stone = body([1, 6.5], circle(0.4, { density: 2.6 }), { name: "stone" });
    const vertices = [
      [-2.4, 0.6],
      [-1.8, -0.6],
      [1.8, -0.6],
      [2.4, 0.6],
    ] as const;
    const keel = box(3, 0.05, { center: [0, -0.575], density: 7.8 });
    const boat: PlacedBody = {
      name: "boat",
      position: [4.8, 4.6],
      shapes: [{ type: "polygon", vertices, density: 0.05 }, keel],
    };
    const cargo = times(3, (i) => body([4 + 0.8 * i, 5.6], box(0.6, 0.6)));
    return { bodies: [...bin(16, 5, 0.5), ...planks, stone, boat, ...cargo, water] };
  },
});

export const materialScenes = [conveyors, oneWayPlatforms, bullets, wind, floating];
