// The scenes on which `saddle compare` sets the solvers against each other. They follow the experiments of Macklin et
// al., "Primal/Dual Descent Methods for Dynamics" (2020), and are small enough for solvers in plain TypeScript.
import type { BodyDefinition, JointDefinition } from "@saddle/core";
import { centered, defineEntry, real, whole } from "../entry.js";
import { body, box, circle, fixed, ground, pyramid } from "../parts/bodies.js";
import { cardHouse, cardParameters, cardView } from "../parts/cards.js";
import { GRAVITY, SIDES, times } from "../parts/geometry.js";
import { LIFT_ACCELERATION, liftAndShake } from "../parts/lift.js";

export const cardStack = defineEntry({
  name: "card-stack",
  title: "Card stack",
  description:
    "A small house of cards, held up by friction alone: it spreads if friction creeps, and falls if contacts give way.",
  category: "experiments",
  parameters: cardParameters(3, 2, 50),
  view: cardView,
  duration: 5,
  build: (parameters) => ({ bodies: cardHouse(parameters) }),
});

const grasp = defineEntry({
  name: "grasp",
  title: "Grasp",
  description: "Two fingers close on a box, lift it and shake it, holding it by friction alone.",
  category: "experiments",
  parameters: {
    grip: real(1.5, [0.1, 100], "The fingers' force over the least that holds the load through the motion"),
    friction: real(0.5, [0.05, 2], "Friction coefficient of the fingers and the load"),
    mass: real(1, [0.01, 1000], "Of each box, kg"),
    boxes: whole(1, [1, 7], "Boxes, squeezed side by side"),
    shake: real(1, [0, 5], "Acceleration while shaking, in g"),
  },
  view: ({ boxes }) => centered(3 + boxes / 2, -0.5, 5),
  duration: 6,
  build({ grip, friction, mass, boxes, shake }) {
    const [gap, fingerWidth] = [0.2, 0.3];
    const load = boxes * mass * (GRAVITY + Math.max(LIFT_ACCELERATION, shake * GRAVITY));
    const motor = { speed: 0.5, maxForce: (grip * load) / (2 * friction) };
    const objects = times(boxes, (i) => {
      const name = i === 0 ? "object" : `object ${i + 1}`;
      return body([i - (boxes - 1) / 2, 0.5], box(1, 1, { friction, density: mass }), { name });
    });
    const fingers = SIDES.map((side) => {
      const shape = box(fingerWidth, 1.8, { friction, density: 2 * mass });
      const name = side < 0 ? "left finger" : "right finger";
      return body([side * (boxes / 2 + gap + fingerWidth / 2), 1], shape, { name });
    });
    const palm = body([0, 2.1], box(boxes + 1.4, 0.4, { density: 2 * mass }), { name: "palm" });
    const slides = SIDES.map((side, i): JointDefinition => {
      const anchor = fingers[i].position;
      const travel = { axis: [-side, 0], limits: [-gap, gap + boxes / 2 - 0.05] } as const;
      return { type: "prismatic", bodyA: "palm", bodyB: boxes + i, anchor, ...travel, motor: { ...motor } };
    });
    const lift = { speed: liftAndShake(shake * GRAVITY) };
    return {
      bodies: [...objects, ...fingers, palm, ground(boxes + 10)],
      joints: [
        ...slides,
        { name: "lift", type: "prismatic", bodyB: "palm", anchor: palm.position, axis: [0, 1], motor: lift },
      ],
    };
  },
});

export const massRatio = defineEntry({
  name: "mass-ratio",
  title: "Mass ratio",
  description: "A heavy box rests on a column of light ones: hard for a dual solver, easy for a primal one.",
  category: "experiments",
  parameters: {
    ratio: real(1000, [1, 1e6], "Mass of the top box over that of each other"),
    boxes: whole(2, [1, 20], "Light boxes, of 1 kg each"),
  },
  view: ({ boxes }) => centered(3, -0.5, boxes + 2),
  duration: 3,
  build: ({ ratio, boxes }) => ({
    bodies: [
      ground(20),
      ...times(boxes, (i) => body([0, i + 0.5], box(1, 1))),
      body([0, boxes + 0.5], box(1, 1, { density: ratio }), { name: "load" }),
    ],
  }),
});

export const stiffnessRatio = defineEntry({
  name: "stiffness-ratio",
  title: "Stiffness ratio",
  description: "Masses hang from soft and stiff springs in turn: hard for primal Jacobi descent, easy for its dual.",
  category: "experiments",
  parameters: {
    ratio: real(1e4, [1, 1e6], "Stiffness of every second spring over that of the others"),
    masses: whole(10, [2, 50], "Masses, of 1 kg each"),
    stiffness: real(1000, [10, 1e6], "Of the soft springs, N/m"),
    damping: real(100, [0, 1e4], "Of every spring, N s/m"),
    swing: real(0, [0, 5], "Sideways speed of the lowest mass, m/s. Only springs that turn slow projective dynamics"),
  },
  view({ ratio, masses, stiffness }) {
    // About half of the springs are soft, and they bear half of the weight on average. The first swing is twice as far.
    const sag = ((masses * (masses + 2) * GRAVITY) / (4 * stiffness)) * (1 + 1 / ratio);
    return centered(4, -masses - Math.max(1.5, 0.5 + 2 * sag), 0.5);
  },
  duration: 3,
  build: ({ ratio, masses, stiffness, damping, swing }) => ({
    bodies: [
      fixed([0, 0], circle(0.1, { group: -1 }), { name: "hook" }),
      ...times(masses, (i) => {
        const motion: BodyDefinition = swing > 0 ? { velocity: [(swing * (i + 1)) / masses, 0] } : {};
        return body([0, -i - 1], box(0.5, 0.5, { density: 4, group: -1 }), motion);
      }),
    ],
    joints: times(masses, (i): JointDefinition => {
      const spring = { stiffness: i % 2 === 1 ? stiffness * ratio : stiffness, damping };
      return { type: "distance", bodyA: i, bodyB: i + 1, anchorA: [0, 0 - i], anchorB: [0, -i - 1], spring };
    }),
  }),
});

const wellConditioned = defineEntry({
  name: "well-conditioned",
  title: "Well-conditioned pile",
  description: "A plain pile of equal boxes, which neither kind of solver finds hard.",
  category: "experiments",
  parameters: { rows: whole(6, [1, 40], "Rows") },
  view: ({ rows }) => centered(Math.max(5, 0.6 * rows), -0.5, rows + 1),
  duration: 3,
  build: ({ rows }) => ({ bodies: [ground(2 * rows + 10), ...pyramid(rows, 1, [0, 0], 1.1)] }),
});

const forceDistribution = defineEntry({
  name: "force-distribution",
  title: "Force distribution",
  description: "A beam lies on more supports than it needs, so the solver decides how they share its weight.",
  category: "experiments",
  parameters: { supports: whole(9, [2, 60], "Supports"), mass: real(10, [0.01, 1e4], "Of the beam, kg") },
  view: ({ supports }) => centered(supports / 2 + 1, -1.5, 2),
  duration: 2,
  build: ({ supports, mass }) => ({
    bodies: [
      body([0, 0.25], box(supports, 0.5, { density: (2 * mass) / supports }), { name: "beam" }),
      ...times(supports, (i) => fixed([i - (supports - 1) / 2, -0.25], circle(0.25), { name: `support ${i + 1}` })),
    ],
  }),
});

export const comparisonScenes = [cardStack, grasp, massRatio, stiffnessRatio, wellConditioned, forceDistribution];
