// Saddle's step beside the peers'.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { drawChart } from "../chart.js";
import { table, times } from "../markdown.js";
import { once, type Case } from "../session.js";
import {
  compare,
  contender,
  everyone,
  fastestRival,
  frontRunners,
  leadOf,
  meanTable,
  STANDARD_CASES,
  type Comparison,
  type Suite,
} from "./comparison.js";

export function systemsTable(comparisons: readonly Comparison[]): string {
  const names = Object.keys(comparisons[0]?.results[0].systems ?? {});
  const rows = comparisons.map(({ label, results: [{ systems = {} }] }) => {
    const total = Object.values(systems).reduce((a, b) => a + b, 0);
    return [label, ...names.map((name) => ((100 * systems[name]) / total).toFixed(0))];
  });
  return table(["% of Saddle's step", ...names], rows);
}

export function buildTable(comparisons: readonly Comparison[], titles: readonly string[]): string {
  const rows = comparisons.map(({ label, results }) => [label, ...results.map(({ build }) => build)]);
  return table(["Building the world, ms", ...titles], rows);
}

export const speed: Suite = {
  title: "Speed",
  rounds: 3,
  async run(session) {
    const contenders = everyone(session);
    const titles = contenders.map(({ title }) => title);
    const cases: Case[] = [...STANDARD_CASES, ["tall-world"], ["mixed-sizes"], ["shuffled-pyramids"], ["churn"]];
    const front = frontRunners(session);
    const repeated = await compare(session, cases, front);
    const rest = contenders.slice(front.length);
    const comparisons = (await compare(once(session), cases, rest)).map(({ label, results }, i) => ({
      label,
      results: [...repeated[i].results, ...results],
    }));
    if (session.chart) {
      const rows = comparisons.map(({ label, results }) => ({
        label,
        times: results.map(({ mean }) => mean),
        isWrong: results.map(({ failures }) => failures.length > 0),
        note: times(leadOf(results)),
      }));
      mkdirSync(dirname(session.chart), { recursive: true });
      writeFileSync(session.chart, drawChart(titles, rows));
    }
    return [
      ...rest.map(({ title }) => `${title} is run once.`),
      ...meanTable(comparisons, contenders),
      table(
        ["99th-percentile step, ms", ...titles, "Fastest peer's mean"],
        comparisons.map(({ label, results }) => [label, ...results.map(({ p99 }) => p99), fastestRival(results).mean]),
      ),
      buildTable(comparisons, titles),
      systemsTable(comparisons),
    ];
  },
};

const VARIATIONS: readonly Case[] = [
  ["large-pyramid", { base: 63 }],
  ["many-pyramids", { count: 20, base: 14 }],
  ["tumbler", { count: 3000 }],
  ["mixed-pile", { count: 2000, seed: 2 }],
  ["mixed-pile", { count: 8000, seed: 3 }],
  ["smash", { count: 2000, speed: 25 }],
  ["joint-grid", { size: 45 }],
  ["ragdolls", { count: 250, seed: 2 }],
];

export const variations: Suite = {
  title: "Other sizes and seeds",
  async run(session) {
    const contenders = frontRunners(session);
    return meanTable(await compare(session, VARIATIONS, contenders), contenders);
  },
};

export const threads: Suite = {
  title: "Against Box2D on two threads",
  async run(session) {
    const contenders = [contender("saddle"), { ...contender("box2d"), title: "Box2D v3, 2 threads", threads: 2 }];
    const cases: Case[] = [["large-pyramid"], ["many-pyramids"], ["tumbler"], ["mixed-pile"], ["joint-grid"]];
    const byWallClock = (await compare(session, cases, contenders)).map(({ label, results }) => ({
      label,
      results: results.map((result) => ({ ...result, mean: result.wall })),
    }));
    return ["By the wall clock; Saddle uses one thread.", ...meanTable(byWallClock, contenders)];
  },
};
