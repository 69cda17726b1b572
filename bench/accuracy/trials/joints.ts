// Joints in series, under unequal masses and unequal stiffnesses.
import { EARTH_GRAVITY } from "@saddle/core";
import { buildGalleryScene } from "@saddle/gallery";
import { hingeGaps } from "../../checks.js";
import { count } from "../../markdown.js";
import { sum, worst } from "../figures.js";
import { times } from "../parts.js";
import { simulate } from "../simulate.js";
import { within, type Load, type Trial } from "../trial.js";

/** Links of 1 kg and 0.5 m, and a ball, swing from the horizontal for 10 s. The stretch is the sum of the pins' gaps. */
function chainStretch(load: Load, ballMass: number): number {
  const links = 30;
  const scene = buildGalleryScene("loaded-chain", { links, mass: ballMass });
  const stretches = simulate(load, scene, (run) => run.record(10, () => sum(hingeGaps(scene, run.states()))));
  return (100 * worst(stretches)) / (links * 0.5);
}

/**
 * Masses of 1 kg hang 1 m apart, from springs that are soft and stiff in turn. Returns the worst error in a mass's
 * height after 20 s, as a percentage of the whole extension.
 */
function extensionError(load: Load, ratio: number): number {
  const [masses, soft] = [10, 1000];
  const scene = buildGalleryScene("stiffness-ratio", { ratio, masses, stiffness: soft, damping: 100 });
  const extensions = times(masses, (i) => ((masses - i) * EARTH_GRAVITY) / (i % 2 === 1 ? soft * ratio : soft));
  return simulate(load, scene, (run) => {
    run.advance(20);
    // The hook is body 0, so body i hangs from i springs.
    const errors = run.states().map(({ position: [, y] }, i) => -y - i - sum(extensions.slice(0, i)));
    return (100 * worst(errors)) / sum(extensions);
  });
}

export const jointTrials: readonly Trial[] = [
  ...["1e2", "1e4"].map((mass): Trial => ({
    name: `chain-${mass}`,
    title: `Stretch of a swinging chain with a ball of ${count(Number(mass))} links' mass, %`,
    answer: 0,
    source: "A pin does not open.",
    target: within(1),
    measure: (load) => chainStretch(load, Number(mass)),
  })),
  ...["1", "1e2", "1e4", "1e6"].map((ratio): Trial => ({
    name: `stiffness-ratio-${ratio}`,
    title: `Error in the extension of ten springs, of stiffness 1 : ${count(Number(ratio))}, %`,
    answer: 0,
    source: "Hooke's law: at rest, a spring is longer by the weight below it over its stiffness.",
    target: within(0.5),
    measure: (load) => extensionError(load, Number(ratio)),
  })),
];
