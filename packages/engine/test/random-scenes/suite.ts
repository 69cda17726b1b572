// FIRST_SEED and SEEDS widen the search, and FAMILY narrows it. SOLVER holds one solver to the laws in place of the
// default. DUMP names a folder, in which each scene is saved before it is run.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { brokenLaws } from "./laws.js";
import { generate, sceneOf } from "./world.js";

/** Holds the first `seeds` scenes of each of a space's families to the laws. */
export function testFamilies(space, { seeds, knownBreaches = {} }) {
  const { FIRST_SEED = 1, SEEDS = seeds, FAMILY, SOLVER, DUMP } = process.env;
  const chosenSeeds = Array.from({ length: Number(SEEDS) }, (_, i) => Number(FIRST_SEED) + i);

  describe.each(FAMILY?.split(",") ?? Object.keys(space.families))("%s", (family) => {
    it.each(chosenSeeds)("seed %d breaks no law but a known one", (seed) => {
      const trial = generate(space, family, seed);
      if (DUMP) {
        // As the scene's `fixedStep`, the step would change the run.
        const scene = { description: `Run it with --dt ${trial.dt}`, ...sceneOf(trial, SOLVER) };
        writeFileSync(join(DUMP, `${family}-${seed}.json`), JSON.stringify(scene));
      }
      const settings = `1/${1 / trial.dt} s, sleep ${trial.sleep}, ${trial.units} units a metre`;
      expect(brokenLaws(trial, SOLVER), settings).toEqual(knownBreaches[`${family} ${seed}`] ?? {});
    });
  });
}
