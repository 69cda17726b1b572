// A hundred unit boxes that are made inside one another, weightless and at rest.
import type { Scene } from "@saddle/core";
import { buildGalleryScene } from "@saddle/gallery";
import type { BodyState } from "../../engines/engine.js";
import { toLocal } from "../../geometry.js";
import { speedOf, sum, worst } from "../figures.js";
import { SEED } from "../parts.js";
import { simulate } from "../simulate.js";
import { exactly, within, type Load, type Trial } from "../trial.js";

const SECONDS = 10;
/** m. Engines let bodies in contact overlap by a few millimetres, so less than this counts as apart. */
const TOUCHING = 0.02;

const heap = (): Scene => buildGalleryScene("overlap-heap", { count: 100, spread: 4, seed: SEED });

/** How deeply two unit boxes overlap, by separating axes. It is negative when they are apart. */
function depth(a: BodyState, b: BodyState): number {
  const turn = a.angle - b.angle;
  const reach = (1 + Math.abs(Math.cos(turn)) + Math.abs(Math.sin(turn))) / 2;
  const offsets = [...toLocal(a, b.position), ...toLocal(b, a.position)];
  return reach - Math.max(...offsets.map(Math.abs));
}

const topSpeed = (load: Load): number =>
  simulate(load, heap(), (run) => worst(run.record(SECONDS, () => worst(run.states().map(speedOf)))));

function pairsLeft(load: Load): number {
  return simulate(load, heap(), (run) => {
    run.advance(SECONDS);
    const states = run.states();
    // Negated, so that a NaN counts as an overlap.
    return sum(states.map((a, i) => states.slice(0, i).filter((b) => !(depth(a, b) < TOUCHING)).length));
  });
}

export const overlapTrials: readonly Trial[] = [
  {
    name: "overlap-recovery-speed",
    title: "Top speed of 100 boxes made inside one another, m/s",
    answer: 0,
    source: "Overlap stores no energy.",
    target: within(3),
    measure: topSpeed,
  },
  {
    name: "overlap-recovery-left",
    title: "Pairs of 100 such boxes that still overlap after 10 s",
    answer: 0,
    source: "Rigid bodies do not share space.",
    target: exactly(0),
    measure: pairsLeft,
  },
];
