// What a crater costs, with the step after it.
import { ENGINE_TITLES } from "../engines/engine.js";
import type { CraterSetup, CraterTimes } from "../jobs/craters.js";
import { count, table, times } from "../markdown.js";
import { inFreshProcess, inRounds } from "../session.js";
import type { Suite } from "./comparison.js";

const CRATERS = 300;
/** m, as Saddle's cells are. */
const TILE = 2;

export const destruction: Suite = {
  title: "Craters",
  rounds: 3,
  async run(session) {
    const craters = Math.ceil(CRATERS * Math.min(1, session.scale));
    const setups: CraterSetup[] = [
      { engine: "saddle", craters },
      ...session.peers.slice(0, 2).flatMap((engine) => [
        { engine, craters },
        { engine, craters, tile: TILE },
      ]),
    ];
    const results = await inRounds(session.rounds, setups, (setup) =>
      inFreshProcess<CraterTimes>(session, "craters", setup),
    );
    const means = results.map(({ durations }) => durations.reduce((sum, time) => sum + time) / craters);
    const rows = setups.map(({ engine, tile }, i) => [
      ENGINE_TITLES[engine] + (engine === "saddle" ? "" : tile ? ", a body for each tile" : ", one body"),
      means[i],
      Math.max(...results[i].durations),
      times(means[i] / means[0]),
      results[i].area,
    ]);
    return [
      `${craters} craters in a level of ${count(results[0].vertices)} vertices. Each keeps its least time over the runs.`,
      table(["Crater and step", "Mean, ms", "Worst, ms", "Mean / Saddle's", "Area taken, m²"], rows),
    ];
  },
};
