// Small, fast, spinning bodies against thin obstacles.
import type { BodyDefinition, ShapeDefinition } from "@saddle/core";
import { body, box, circle, fixed, SEED, seededRandom, times, weightless } from "../parts.js";
import { simulate } from "../simulate.js";
import { exactly, type Load, type Trial } from "../trial.js";

const SOLID = "Rigid bodies do not pass through one another.";

const SHOTS = 500;
const SHOT_SHAPES: readonly ShapeDefinition[] = [
  circle(0.05, { density: 100 }),
  box(0.1, 0.1, { density: 100 }),
  { type: "capsule", a: [-0.05, 0], b: [0.05, 0], radius: 0.025, density: 100 },
];
/** m/s. */
const TOP_SPEED = 1000;
/** Of the lane that each shot has to itself, and of the obstacle in it, m. */
const [LANE_WIDTH, HEIGHT, THICKNESS] = [3, 2, 0.02];

// An obstacle is frictionless and cannot turn, so that no shot is deflected round its edge.
type Obstacle = (y: number) => BodyDefinition;
const wall: Obstacle = (y) => fixed([0, y], box(THICKNESS, HEIGHT, { friction: 0 }));
/** Of 10 kg. */
const plate: Obstacle = (y) =>
  body([0, y], box(THICKNESS, HEIGHT, { friction: 0, density: 10 / (HEIGHT * THICKNESS) }), { fixedRotation: true });

/** Counts the shots that, after a second, are anywhere but on the near side of their obstacle. */
function shotsThrough(load: Load, obstacle: Obstacle, { bullet }: { bullet: boolean }): number {
  const random = seededRandom(SEED);
  const shots = times(SHOTS, (i) =>
    body([random(-10, -2), (i - SHOTS / 2) * LANE_WIDTH], SHOT_SHAPES[i % SHOT_SHAPES.length], {
      angle: random(-Math.PI, Math.PI),
      velocity: [random(50, TOP_SPEED), 0],
      angularVelocity: random(-40, 40),
      bullet,
    }),
  );
  const obstacles = shots.map(({ position: [, y] }) => obstacle(y));
  return simulate(load, weightless([...shots, ...obstacles]), (run) => {
    run.advance(1);
    const stopped = shots.filter((_, i) => run.state(i).position[0] < run.state(SHOTS + i).position[0]);
    return SHOTS - stopped.length;
  });
}

function distanceInASecond(load: Load): number {
  return simulate(load, weightless([body([0, 0], SHOT_SHAPES[0], { velocity: [TOP_SPEED, 0] })]), (run) => {
    run.advance(1);
    return run.state(0).position[0];
  });
}

export const tunnellingTrials: readonly Trial[] = [
  {
    name: "tunnelling-wall",
    title: "Of 500 shots at up to 1,000 m/s, those that pass a 2 cm wall",
    answer: 0,
    source: SOLID,
    target: exactly(0),
    measure: (load) => shotsThrough(load, wall, { bullet: false }),
  },
  {
    name: "tunnelling-wall-bullet",
    title: "Of 500 shots marked as bullets, those that pass a 2 cm wall",
    answer: 0,
    source: SOLID,
    target: exactly(0),
    measure: (load) => shotsThrough(load, wall, { bullet: true }),
  },
  {
    name: "tunnelling-plate",
    title: "Of 500 shots marked as bullets, those that pass a loose plate",
    answer: 0,
    source: SOLID,
    target: exactly(0),
    measure: (load) => shotsThrough(load, plate, { bullet: true }),
  },
  {
    // A cap on speed makes the trials above easier, so this one looks for it.
    name: "free-flight",
    title: "Speed that a body at 1,000 m/s keeps, m/s",
    answer: TOP_SPEED,
    source: "Newton's first law.",
    target: [999.9, 1000.1],
    measure: distanceInASecond,
  },
];
