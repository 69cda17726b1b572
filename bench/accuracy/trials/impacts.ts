// Restitution: single bounces, sequences of impacts, and the energy of many.
import { EARTH_GRAVITY, type BodyDefinition } from "@saddle/core";
import { percentError, speedOf, sum, worst } from "../figures.js";
import { body, box, cell, circle, fixed, ground, SEED, seededRandom, SIDES, times, weightless } from "../parts.js";
import { simulate } from "../simulate.js";
import { within, type Load, type Trial } from "../trial.js";

const ELASTIC = { restitution: 1, friction: 0 };
/** m. There are several, since it matters where in a step the ball lands. */
const DROPS = [2, 3, 4, 5, 6, 8, 10];

function reboundError(load: Load, restitution: number, drop: number): number {
  const radius = 0.5;
  const bodies = [body([0, drop + radius], circle(radius, { restitution })), ground(100, { restitution })];
  const fallTime = Math.sqrt((2 * drop) / EARTH_GRAVITY);
  const riseTime = restitution * fallTime;
  const heights = simulate(load, { bodies }, (run) => {
    run.advance(fallTime + riseTime / 2);
    return run.record(riseTime, () => run.state(0).position[1] - radius);
  });
  return percentError(Math.max(...heights), restitution ** 2 * drop);
}

const bounce = (restitution: number, bound: number): Trial => ({
  name: `bounce-${restitution}`,
  title: `Error in the height of a bounce with restitution ${restitution}, %`,
  answer: 0,
  source: "A ball of restitution e rebounds to e² of its drop.",
  target: within(bound),
  measure: (load) => worst(DROPS.map((drop) => reboundError(load, restitution, drop))),
});

function momentumInLastBall(load: Load): number {
  const [balls, gap, speed] = [5, 0.001, 3];
  const striker = body([-2, 0], circle(0.5, ELASTIC), { velocity: [speed, 0] });
  const row = times(balls - 1, (i) => body([i * (1 + gap), 0], circle(0.5, ELASTIC)));
  return simulate(load, weightless([striker, ...row]), (run) => {
    const timeToLastImpact = (1 + balls * gap) / speed;
    run.advance(timeToLastImpact + 1);
    return (100 * run.state(balls - 1).velocity[0]) / speed;
  });
}

/** A block `ratio` times as heavy as another drives it against a wall on the left. Their velocities when all is over. */
export function solveGalperin(ratio: number, speed: number): { light: number; heavy: number; collisions: number } {
  let [light, heavy, collisions] = [0, -speed, 0];
  for (; light < 0 || light > heavy; collisions++) {
    const centreOfMass = (light + ratio * heavy) / (1 + ratio);
    [light, heavy] = light < 0 ? [-light, heavy] : [2 * centreOfMass - light, 2 * centreOfMass - heavy];
  }
  return { light, heavy, collisions };
}

/** The larger error in the two final velocities, as a percentage of the incoming speed. */
function galperinError(load: Load, ratio: number): number {
  const speed = 2;
  const block = (x: number, density: number, velocity: number): BodyDefinition =>
    body([x, 0], box(1, 1, { ...ELASTIC, density }), { velocity: [velocity, 0], fixedRotation: true });
  const bodies = [block(5.5, 1, 0), block(7.5, ratio, -speed), fixed([-5, 0], box(10, 10, ELASTIC))];
  const { light, heavy } = solveGalperin(ratio, speed);
  return simulate(load, weightless(bodies), (run) => {
    run.advance(20);
    const errors = [light, heavy].map((exact, i) => Math.abs(run.state(i).velocity[0] - exact));
    return (100 * worst(errors)) / speed;
  });
}

const galperin = (ratio: string, bound: number): Trial => ({
  name: `galperin-${ratio}`,
  title: `Error in the speeds of Galperin's blocks after ${solveGalperin(Number(ratio), 1).collisions} collisions, %`,
  answer: 0,
  source: "Momentum and energy settle each impact in turn. Their number spells out π (Galperin, 2003).",
  target: within(bound),
  measure: (load) => galperinError(load, Number(ratio)),
});

function gasEnergyGained(load: Load): number {
  const [side, speed, random] = [10, 5, seededRandom(SEED)];
  const discs = times(side * side, (i) => {
    const [column, row] = cell(i, side);
    const heading = random(0, 2 * Math.PI);
    const velocity = [speed * Math.cos(heading), speed * Math.sin(heading)] as const;
    return body([column - (side - 1) / 2, row - (side - 1) / 2], circle(0.25, ELASTIC), { velocity });
  });
  // As thick as the room is wide, so that this is no trial of tunnelling.
  const offsets = SIDES.map((sign) => -sign * side);
  const walls = [
    ...offsets.map((x) => fixed([x, 0], box(side, 3 * side, ELASTIC))),
    ...offsets.map((y) => fixed([0, y], box(3 * side, side, ELASTIC))),
  ];
  return simulate(load, weightless([...discs, ...walls]), (run) => {
    run.advance(20);
    return percentError(sum(run.states().map((state) => speedOf(state) ** 2)), discs.length * speed ** 2);
  });
}

export const impactTrials: readonly Trial[] = [
  bounce(1, 0.5),
  bounce(0.5, 1),
  {
    name: "cradle",
    title: "Share of a cradle's momentum in its last ball, %",
    answer: 100,
    source: "With any gap between equal balls the impacts come one by one, and each hands on all the momentum.",
    target: [99, 101],
    measure: momentumInLastBall,
  },
  galperin("1", 0.1),
  galperin("1e2", 0.1),
  galperin("1e4", 1),
  {
    name: "gas-energy",
    title: "Energy that a gas of discs gains in 20 s, %",
    answer: 0,
    source: "Smooth elastic discs in a closed room keep their kinetic energy.",
    target: within(1),
    measure: gasEnergyGained,
  },
];
