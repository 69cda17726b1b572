// A box slides over the seams of a level floor.
import type { BodyDefinition } from "@saddle/core";
import { percentError, worst } from "../figures.js";
import { body, box, fixed, times } from "../parts.js";
import { simulate } from "../simulate.js";
import { within, type Load, type Trial } from "../trial.js";

const LEVEL = "A level floor without friction only pushes upwards, however it is divided.";

const SMOOTH = { friction: 0 };
/** The length of the slide, and of the floor before and after it, m. */
const [SLIDE, MARGIN] = [40, 5];
const LENGTH = SLIDE + 2 * MARGIN;
/** m/s. */
const SPEEDS = [1, 2, 5, 10, 20];

const TILES = times(LENGTH, (i) => fixed([i + 0.5, -0.5], box(1, 1, SMOOTH)));
const CHAIN = [fixed([0, 0], { type: "chain", vertices: times(LENGTH + 1, (i) => [i, 0]), ...SMOOTH })];

function speedLost(load: Load, floor: readonly BodyDefinition[], speed: number): number {
  const slider = body([MARGIN + 0.3, 0.5], box(1, 1, SMOOTH), { velocity: [speed, 0] });
  return simulate(load, { bodies: [slider, ...floor] }, (run) => {
    run.advance(SLIDE / speed);
    return -percentError(run.state(0).velocity[0], speed);
  });
}

export const seamTrials: readonly Trial[] = [
  {
    name: "ghost-bumps-tiles",
    title: "Speed that a frictionless box loses over 40 tiles, %",
    answer: 0,
    source: LEVEL,
    target: within(0.1),
    measure: (load) => worst(SPEEDS.map((speed) => speedLost(load, TILES, speed))),
  },
  {
    name: "ghost-bumps-chain",
    title: "Speed that a frictionless box loses over 40 links of a chain, %",
    answer: 0,
    source: LEVEL,
    target: within(0.1),
    measure: (load) => worst(SPEEDS.map((speed) => speedLost(load, CHAIN, speed))),
  },
];
