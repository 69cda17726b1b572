// Dry structures near the limits that statics sets for them.
import type { Scene } from "@saddle/core";
import { buildGalleryScene } from "@saddle/gallery";
import { climb } from "../figures.js";
import { body, box, fixed } from "../parts.js";
import { drift, stands } from "../simulate.js";
import { atLeast, within, type Load, type Trial } from "../trial.js";

const THRUST_LINE =
  "A line of thrust fits in a semicircular arch only if it is thicker than 0.107 of its radius (Milankovitch, 1907).";
const HARMONIC_STACK = "Planks balance on a table's edge when the k-th from the top juts out by 1/2k of its length.";

/** Of 5 m radius. `thickness` is a share of that. */
const arch = (thickness: number): Scene => buildGalleryScene("arch", { stones: 21, thickness, friction: 0.6 });

/** No arch stands at the last two, so an engine that holds one up is wrong too. */
const THICKNESSES = [0.3, 0.2, 0.16, 0.14, 0.13, 0.12, 0.115, 0.11, 0.105, 0.1];

/** Whether eight planks stand for 10 s when each juts out by `percent` of its limit. */
function overhangStands(load: Load, percent: number): boolean {
  const [planks, length, height] = [8, 2, 0.25];
  const bodies = [fixed([-length, -0.5], box(2 * length, 1))];
  let edge = 0;
  for (let level = 0; level < planks; level++) {
    edge += ((percent / 100) * length) / (2 * (planks - level));
    bodies.push(body([edge - length / 2, (level + 0.5) * height], box(length, height)));
  }
  return stands(load, { bodies }, 10, height);
}

export const masonryTrials: readonly Trial[] = [
  {
    name: "arch",
    title: "Thinnest arch that stands 20 s, thickness over radius",
    answer: 0.11,
    source: THRUST_LINE,
    target: [0.11, 0.115],
    measure: (load) => climb(THICKNESSES, (thickness) => stands(load, arch(thickness), 20, 0.5)),
  },
  {
    name: "arch-drift",
    title: "Drift of a safe arch in 18 s, mm",
    answer: 0,
    source: THRUST_LINE,
    target: within(0.1),
    measure: (load) => drift(load, arch(0.16), 18),
  },
  {
    name: "overhang-inside",
    title: "Greatest overhang of eight planks that stands, % of the limit",
    answer: 99.9,
    source: HARMONIC_STACK,
    target: atLeast(98),
    measure: (load) => climb([50, 80, 90, 95, 98, 99, 99.5, 99.9], (percent) => overhangStands(load, percent)),
  },
  {
    // Read it with the one above: an engine that drops every stack is perfect here.
    name: "overhang-outside",
    title: "Least overhang of eight planks that falls, % of the limit",
    answer: 100.1,
    source: HARMONIC_STACK,
    target: [100, 100.5],
    measure: (load) => climb([120, 110, 105, 102, 101, 100.5, 100.1], (percent) => !overhangStands(load, percent)),
  },
];
