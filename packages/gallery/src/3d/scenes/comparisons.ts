// The scenes of `saddle compare` in space, which is where Macklin et al. (2020) ran theirs.
import { plus, rotated, turnAbout, type JointDefinition } from "@saddle/core/3d";
import { real, whole, type GalleryEntry as PlanarEntry, type GalleryParameters } from "../../entry.js";
import { CARD_WIDTH } from "../../parts/cards.js";
import { LIFT_ACCELERATION, liftAndShake } from "../../parts/lift.js";
import { cardStack, massRatio, stiffnessRatio } from "../../scenes/comparisons.js";
import { defineEntry, type GalleryEntry } from "../entry.js";
import { along, body, box, cube, cylinder, fixed, ground, sphere } from "../parts/bodies.js";
import { extrude } from "../parts/extrude.js";
import { GRAVITY, Y, lattice, times } from "../parts/geometry.js";

/** A 2D scene with a depth, m. Its masses are the same, so its figures can be set beside those of the plane. */
function extruded(entry: PlanarEntry, depthOf: (parameters: GalleryParameters) => number): GalleryEntry {
  const { name, title, description, category, parameters, duration } = entry;
  return defineEntry({
    name: `${name}-3d`,
    ...{ title, description, category, parameters, duration },
    build: (given) => extrude(entry.build(given), { depth: depthOf(given), balls: true }),
  });
}

const grasp = defineEntry({
  name: "grasp-3d",
  title: "Grasp",
  description: "Three fingers close on a can, lift it and shake it, holding it by friction alone.",
  category: "experiments",
  parameters: {
    grip: real(1.5, [0.1, 100], "The fingers' force over the least that holds the can through the motion"),
    friction: real(0.5, [0.05, 2], "Friction coefficient of the fingers and the can"),
    mass: real(1, [0.01, 1000], "Of the can, kg"),
    fingers: whole(3, [2, 5], "Fingers, evenly spaced"),
    shake: real(1, [0, 5], "Acceleration while shaking, in g"),
  },
  duration: 6,
  build({ grip, friction, mass, fingers: count, shake }) {
    const [radius, gap, thickness] = [0.5, 0.2, 0.2];
    const load = mass * (GRAVITY + Math.max(LIFT_ACCELERATION, shake * GRAVITY));
    const motor = { speed: 0.5, maxForce: (grip * load) / (count * friction) };
    const can = body([0, 0.5, 0], cylinder(...along(Y, 1), radius, { friction }), { name: "can", mass });
    const palm = body([0, 2.1, 0], cylinder(...along(Y, 0.4), 1), { name: "palm", mass: 2 * mass });
    const turns = times(count, (i) => turnAbout(Y, (2 * Math.PI * i) / count));
    const fingers = turns.map((rotation, i) => {
      const position = rotated([radius + gap + thickness / 2, 1, 0], rotation);
      return body(position, box([thickness, 1.8, 0.4], { friction }), { name: `finger ${i + 1}`, rotation, mass });
    });
    const slides = turns.map((rotation, i): JointDefinition => {
      const travel = { axis: rotated([-1, 0, 0], rotation), limits: [-gap, gap + 0.1] } as const;
      const anchor = fingers[i].position;
      return { type: "prismatic", bodyA: "palm", bodyB: `finger ${i + 1}`, anchor, ...travel, motor: { ...motor } };
    });
    // Keyframes change a motor's speed once in a step. With no bound on its force, it would do that in one substep, as a jerk.
    const lift = { speed: liftAndShake(shake * GRAVITY), maxForce: 1.05 * (3 + count) * load };
    return {
      bodies: [can, ...fingers, palm, ground(10)],
      joints: [
        ...slides,
        { name: "lift", type: "prismatic", bodyB: "palm", anchor: palm.position, axis: Y, motor: lift },
      ],
    };
  },
});

const wellConditioned = defineEntry({
  name: "well-conditioned-3d",
  title: "Well-conditioned pile",
  description: "A plain pyramid of equal cubes, which neither kind of solver finds hard.",
  category: "experiments",
  parameters: { rows: whole(3, [1, 20], "Layers") },
  duration: 3,
  build({ rows }) {
    const layers = times(rows, (layer) => {
      const side = rows - layer;
      return lattice(side * side, side, 1.1).map((point) => body(plus(point, Y, layer + 0.5), cube(1, { density: 1 })));
    });
    return { bodies: [ground(2 * rows + 10), ...layers.flat()] };
  },
});

const forceDistribution = defineEntry({
  name: "force-distribution-3d",
  title: "Force distribution",
  description: "A slab lies on more supports than it needs, so the solver decides how they share its weight.",
  category: "experiments",
  parameters: {
    supports: whole(3, [2, 12], "Supports along each side"),
    mass: real(10, [0.01, 1e4], "Of the slab, kg"),
  },
  duration: 2,
  build: ({ supports, mass }) => ({
    bodies: [
      body([0, 0.125, 0], box([supports - 0.8, 0.25, supports - 0.8]), { name: "slab", mass }),
      ...lattice(supports * supports, supports, 1).map((point, i) =>
        fixed(plus(point, Y, -0.25), sphere(0.25), { name: `support ${i + 1}` }),
      ),
    ],
  }),
});

export const comparisonScenes = [
  extruded(cardStack, ({ length }) => CARD_WIDTH * length),
  grasp,
  extruded(massRatio, () => 1),
  extruded(stiffnessRatio, () => 0.5),
  wellConditioned,
  forceDistribution,
];
