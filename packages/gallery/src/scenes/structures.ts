// Structures that statics says must stand, and that iterative solvers tend to drop.
import type { JointDefinition } from "@saddle/core";
import { SEED, centered, defineEntry, real, whole } from "../entry.js";
import { ARCH_PARAMETERS, stoneArch } from "../parts/arch.js";
import { body, box, circle, fixed, ground, pyramid } from "../parts/bodies.js";
import { cardHouse, cardParameters, cardView } from "../parts/cards.js";
import { seededRandom, times } from "../parts/geometry.js";

const houseOfCards = defineEntry({
  name: "card-house",
  title: "House of cards",
  description: "Five storeys of thin cards stand by friction alone.",
  category: "structures",
  parameters: cardParameters(5, 2, 100),
  view: cardView,
  duration: 10,
  build: (parameters) => ({ bodies: cardHouse(parameters) }),
});

const lifeSizeCards = defineEntry({
  name: "life-size-cards",
  title: "Life-size cards",
  description: "A house of real playing cards, 9 cm long and 0.3 mm thick, stands without a setting.",
  category: "structures",
  parameters: cardParameters(5, 0.09, 300),
  view: cardView,
  duration: 10,
  build: (parameters) => ({ bodies: cardHouse(parameters) }),
});

const hugeBlocks = defineEntry({
  name: "huge-blocks",
  title: "Huge blocks",
  description: "A pyramid of 100 m blocks stands as still as one of crates.",
  category: "structures",
  parameters: { size: real(100, [0.01, 1000], "Side of a block, m"), rows: whole(10, [1, 50], "Rows") },
  view: ({ size, rows }) => centered(0.7 * rows * size, -size / 2, (rows + 1) * size),
  duration: 10,
  build: ({ size, rows }) => ({
    bodies: [
      fixed([0, -size / 2], box(3 * rows * size, size), { name: "ground" }),
      ...pyramid(rows, size, [0, 0], 1.1 * size),
    ],
  }),
});

const heavyOnLight = defineEntry({
  name: "heavy-on-light",
  title: "Heavy on light",
  description: "Six 1 kg boxes catch a crate of ten tonnes, and hold it.",
  category: "structures",
  parameters: {
    mass: real(1e4, [1, 1e6], "Of the crate, kg"),
    drop: real(0.5, [0, 10], "Height that the crate falls, m"),
  },
  view: ({ drop }) => centered(5, -0.5, 5.5 + drop),
  duration: 5,
  build({ mass, drop }) {
    const boxes = times(6, (i) => body([((i % 3) - 1) * 1.1, Math.floor(i / 3) + 0.5], box(1, 1)));
    const crate = body([0, 3 + drop], box(3, 2, { density: mass / 6 }), { name: "crate" });
    return { bodies: [ground(20), ...boxes, crate] };
  },
});

const loadedChain = defineEntry({
  name: "loaded-chain",
  title: "Loaded chain",
  description: "A ball of a tonne swings on a chain of 1 kg links, which does not stretch.",
  category: "structures",
  parameters: { mass: real(1000, [1, 1e6], "Of the ball, kg"), links: whole(30, [1, 200], "Links, each 0.5 m long") },
  view: ({ links }) => centered(links / 2 + 2, -links / 2 - 2, 2),
  duration: 10,
  build({ mass, links }) {
    const [length, width, radius] = [0.5, 0.1, 0.5];
    const link = { density: 1 / (length * width), group: -1 };
    const ball = circle(radius, { density: mass / (Math.PI * radius * radius), group: -1 });
    return {
      bodies: [
        fixed([0, 0], circle(0.15, { group: -1 }), { name: "hook" }),
        ...times(links, (i) => body([(i + 0.5) * length, 0], box(length, width, link))),
        body([links * length + radius, 0], ball, { name: "ball" }),
      ],
      joints: times(links + 1, (i): JointDefinition => {
        return { type: "revolute", bodyA: i, bodyB: i + 1, anchor: [i * length, 0] };
      }),
    };
  },
});

const tallStack = defineEntry({
  name: "tall-stack",
  title: "Tall stack",
  description: "Fifty boxes, stacked a little carelessly, stay up.",
  category: "structures",
  parameters: {
    height: whole(50, [1, 200], "Boxes"),
    offset: real(0.01, [0, 0.5], "The most that a box is off centre, m"),
    seed: SEED,
  },
  view: ({ height }) => centered(10, -1, height + 2),
  duration: 20,
  build({ height, offset, seed }) {
    const random = seededRandom(seed);
    const column = times(height, (i) => body([random(-offset, offset), i + 0.5], box(1, 1)));
    return { bodies: [ground(2 * height + 10), ...column] };
  },
});

const arch = defineEntry({
  name: "arch",
  title: "Dry-stone arch",
  description: "A semicircular arch without mortar stands, barely thicker than statics demands.",
  category: "structures",
  parameters: ARCH_PARAMETERS,
  view: { min: [-7, -0.5], max: [7, 6.5] },
  duration: 10,
  build: (parameters) => ({ bodies: stoneArch(parameters) }),
});

const overlapHeap = defineEntry({
  name: "overlap-heap",
  title: "Overlap heap",
  description: "A hundred boxes, spawned inside one another, ease apart and gain no speed.",
  category: "structures",
  parameters: {
    count: whole(100, [2, 500], "Boxes"),
    spread: real(4, [0, 50], "Side of the square that they start in, m"),
    seed: SEED,
  },
  view({ count, spread }) {
    const reach = Math.max(0.9 * Math.sqrt(count), spread / 2 + 2);
    return centered(reach, -reach, reach);
  },
  duration: 10,
  build({ count, spread, seed }) {
    const random = seededRandom(seed);
    const coordinate = (): number => random(-spread / 2, spread / 2);
    const bodies = times(count, () => body([coordinate(), coordinate()], box(1, 1), { angle: random(0, Math.PI) }));
    return { gravity: [0, 0], bodies };
  },
});

export const structureScenes = [
  houseOfCards,
  lifeSizeCards,
  hugeBlocks,
  heavyOnLight,
  loadedChain,
  tallStack,
  arch,
  overlapHeap,
];
