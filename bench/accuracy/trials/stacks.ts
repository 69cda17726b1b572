// Columns of unit boxes.
import type { BodyState } from "../../engines/engine.js";
import { climb, speedOf } from "../figures.js";
import { body, box, ground, SEED, seededRandom, times } from "../parts.js";
import { simulate, stands } from "../simulate.js";
import { atLeast, type Load, type Trial } from "../trial.js";

const STATICS = "A rigid column whose centres of mass stay over its faces stands, whatever its height and its masses.";

/** The most that a box at rest may have sunk and strayed, m, and the speed that it may have, m/s. */
const REST = { sunk: 0.02, strayed: 0.1, speed: 0.01 };

/** Whether a column of these densities, from the bottom up, is at rest all through its tenth second. */
function bears(load: Load, densities: readonly number[]): boolean {
  const column = densities.map((density, i) => body([0, i + 0.5], box(1, 1, { density })));
  function isAtRest(state: BodyState, level: number): boolean {
    const [x, y] = state.position;
    return level + 0.5 - y < REST.sunk && Math.abs(x) < REST.strayed && speedOf(state) < REST.speed;
  }
  return simulate(load, { bodies: [...column, ground(100)] }, (run) => {
    run.advance(9);
    return run.holds(1, () => column.every((_, level) => isAtRest(run.state(level), level)));
  });
}

function carelessColumnStands(load: Load, height: number): boolean {
  const random = seededRandom(SEED);
  const column = times(height, (i) => body([random(-0.01, 0.01), i + 0.5], box(1, 1)));
  return stands(load, { bodies: [ground(100), ...column] }, 20, 0.5);
}

const powers = (base: number, count: number): number[] => times(count, (i) => base ** i);

export const stackTrials: readonly Trial[] = [
  {
    name: "mass-ratio",
    title: "Heaviest box held on two light ones, as a mass ratio",
    answer: 1e6,
    source: STATICS,
    target: atLeast(1e6),
    measure: (load) => climb([1, 10, 1e2, 1e3, 1e4, 1e5, 1e6], (ratio) => bears(load, [1, 1, ratio])),
  },
  {
    name: "mass-ratio-column",
    title: "Column in which each box weighs 8 times the one below, boxes",
    answer: 8,
    source: STATICS,
    target: atLeast(8),
    measure: (load) => climb([1, 2, 3, 4, 5, 6, 7, 8], (height) => bears(load, powers(8, height))),
  },
  {
    name: "tall-stack",
    title: "Tallest column that stands 20 s, boxes, each up to 1 cm off",
    answer: 100,
    source: STATICS,
    target: atLeast(100),
    measure: (load) => climb([5, 10, 15, 20, 25, 30, 40, 50, 75, 100], (height) => carelessColumnStands(load, height)),
  },
];
