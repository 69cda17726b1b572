// Saddle's solvers and broad phases beside one another.
import { BROAD_PHASE_NAMES } from "@saddle/core";
import type { StepTimes } from "../jobs/jobs.js";
import type { Case } from "../session.js";
import { compare, contender, meanTable, STANDARD_CASES, withSolver, type Contender, type Suite } from "./comparison.js";

const firstOverSecond = ([first, second]: readonly StepTimes[]): number => first.mean / second.mean;

export const primal: Suite = {
  title: "The primal solver",
  rounds: 3,
  async run(session) {
    const contenders = [withSolver("primal"), contender("box2d")];
    const cases: Case[] = [
      ["large-pyramid", { base: 50 }],
      ["box-bin", { count: 300 }],
    ];
    return meanTable(await compare(session, cases, contenders), contenders, ["Primal / Box2D", firstOverSecond]);
  },
};

export const auto: Suite = {
  title: "The auto solver",
  async run(session) {
    const contenders = [withSolver("auto"), withSolver("dual")];
    const comparisons = await compare(session, [...STANDARD_CASES, ["crate-beside-pile"]], contenders);
    return meanTable(comparisons, contenders, ["Auto / dual", firstOverSecond]);
  },
};

export const broadPhases: Suite = {
  title: "Broad phases",
  async run(session) {
    const contenders = BROAD_PHASE_NAMES.map((broadPhase): Contender => ({
      title: broadPhase,
      engine: "saddle",
      broadPhase,
    }));
    const cases: Case[] = [["tumbler"], ["mixed-pile"], ["smash"], ["tall-world"], ["mixed-sizes"], ["sleepy-world"]];
    const comparisons = await compare(session, cases, contenders);
    return meanTable(comparisons, contenders, [
      "Quadtree / sweep",
      ([, sweep, quadtree]) => quadtree.mean / sweep.mean,
    ]);
  },
};
