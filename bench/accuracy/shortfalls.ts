// Scenes that Saddle is known to get wrong. They have no targets: they give the manual's figures of how wrong.
import { EARTH_GRAVITY, type BodyDefinition, type JointDefinition, type Point, type Scene } from "@saddle/core";
import { buildGalleryScene } from "@saddle/gallery";
import { hingeGaps } from "../checks.js";
import { ORIGIN, rotate } from "../geometry.js";
import { speedOf, worst } from "./figures.js";
import { body, box, cell, circle, fixed, ground, hook, times, weightless } from "./parts.js";
import { simulate } from "./simulate.js";
import type { Load, Measurement } from "./trial.js";

function spinKept(load: Load): number {
  const spin = 20;
  const rod = body([0.5, 0], box(1, 0.1), { velocity: [0, spin / 2], angularVelocity: spin });
  const hinge = { type: "revolute", bodyA: 1, bodyB: 0, anchor: ORIGIN } as const;
  return simulate(load, { ...weightless([rod, hook(ORIGIN)]), joints: [hinge] }, (run) => {
    run.advance(10);
    return (100 * run.state(0).angularVelocity) / spin;
  });
}

/** In cm, over 3 s, when the bodies that `isThrown` picks start at `velocity`. */
function widestHinge(load: Load, scene: Scene, velocity: Point, isThrown: (body: BodyDefinition) => boolean): number {
  const thrown = { ...scene, bodies: scene.bodies.map((each) => (isThrown(each) ? { ...each, velocity } : each)) };
  return 100 * simulate(load, thrown, (run) => worst(run.record(3, () => worst(hingeGaps(thrown, run.states())))));
}

/** Beads half a metre apart, each tied by rods to those on its left and above it, hang by the top corners. */
function netSag(load: Load): number {
  const [columns, rows] = [20, 6];
  const beads = times(columns * rows, (i) => {
    const [column, row] = cell(i, columns);
    const isHung = i === 0 || i === columns - 1;
    return (isHung ? fixed : body)([0.5 * column, -0.5 * row], circle(0.1));
  });
  const rod = (bodyA: number, bodyB: number): JointDefinition => {
    return { type: "distance", bodyA, bodyB, anchorA: beads[bodyA].position, anchorB: beads[bodyB].position };
  };
  const across = beads.flatMap((_, i) => (i % columns > 0 ? rod(i - 1, i) : []));
  const down = beads.flatMap((_, i) => (i >= columns ? rod(i - columns, i) : []));
  return simulate(load, { bodies: beads, joints: [...across, ...down] }, (run) =>
    worst(run.record(2, () => -run.state(columns / 2).position[1])),
  );
}

const LOOP_LINKS = 512;
/** rad, at each corner of the loop. */
const LOOP_TURN = (2 * Math.PI) / LOOP_LINKS;

/** After the time that a lap would take at full speed. */
function speedKeptInLoop(load: Load): number {
  const [speed, radius] = [60, 0.25];
  const vertices = times(LOOP_LINKS, (i) => rotate([0, -1], (i - 0.5) * LOOP_TURN));
  const ball = body([0, radius - Math.cos(LOOP_TURN / 2)], circle(radius), { velocity: [speed, 0] });
  const loop = fixed(ORIGIN, { type: "chain", vertices, loop: true, friction: 0 });
  return simulate(load, weightless([ball, loop]), (run) => {
    run.advance((2 * Math.PI * (1 - radius)) / speed);
    return (100 * speedOf(run.state(0))) / speed;
  });
}

/** A ball of restitution 0.8 falls on a column of ten boxes of 1 kg, which should be as firm as the ground. */
function reboundFromStack(load: Load, { mass, drop }: { mass: number; drop: number }): number {
  const [boxes, radius, restitution] = [10, 0.25, 0.8];
  const ball = body([0, boxes + radius + drop], circle(radius, { restitution }), { mass });
  const column = times(boxes, (i) => body([0, i + 0.5], box(1, 1)));
  const fallTime = Math.sqrt((2 * drop) / EARTH_GRAVITY);
  return simulate(load, { bodies: [ball, ground(20), ...column] }, (run) => {
    run.advance(1.1 * fallTime);
    const heights = run.record(fallTime, () => run.state(0).position[1] - boxes - radius);
    return (100 * Math.max(...heights)) / drop;
  });
}

export const SHORTFALLS: readonly Measurement[] = [
  { title: "Spin that a hinged rod at 20 rad/s keeps for 10 s, %", answer: 100, measure: spinKept },
  {
    title: "Widest hinge in ten ragdolls thrown down at 25 m/s, cm",
    answer: 0,
    measure: (load) =>
      widestHinge(load, buildGalleryScene("ragdolls", { count: 10 }), [0, -25], ({ type }) => type !== "static"),
  },
  {
    title: "Widest hinge in 50 links of 1 kg, whipped by 100 kg at 100 m/s, cm",
    answer: 0,
    measure: (load) =>
      widestHinge(
        load,
        buildGalleryScene("loaded-chain", { links: 50, mass: 100 }),
        [0, 100],
        ({ name }) => name === "ball",
      ),
  },
  { title: "Sag of a taut net of 20 by 6 beads, 9.5 m wide, m", answer: 0, measure: netSag },
  {
    title: "Speed that a ball at 60 m/s keeps round a loop of 1 m radius, %",
    // Each corner takes the velocity across the next link.
    answer: 100 * Math.cos(LOOP_TURN) ** LOOP_LINKS,
    measure: speedKeptInLoop,
  },
  {
    title: "Rebound of a 1 kg ball from ten 1 kg boxes, % of its 0.5 m drop",
    answer: 64,
    measure: (load) => reboundFromStack(load, { mass: 1, drop: 0.5 }),
  },
  {
    title: "Rebound of a 1,000 kg ball from ten 1 kg boxes, % of its 3 m drop",
    answer: 64,
    measure: (load) => reboundFromStack(load, { mass: 1000, drop: 3 }),
  },
];
