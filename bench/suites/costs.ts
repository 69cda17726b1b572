// What an engine costs besides its step.
import { downloadSize } from "../bundles.js";
import type { EngineName } from "../engines/engine.js";
import type { JobResult } from "../jobs/jobs.js";
import { count, table, times } from "../markdown.js";
import { inFreshProcess, inRounds, labelOf, measure, once, selected, setupOf, type Case } from "../session.js";
import { everyone, type Field, type Suite } from "./comparison.js";

const THOUSAND_BODIES: Case = ["mixed-pile", { count: 1000 }];

export const queries: Suite = {
  title: "Snapshots and rays",
  async run(session) {
    const all = everyone(session);
    const withSnapshots = all.filter(({ engine }) => engine !== "box2d");
    const rollbacks = await measure(
      session,
      "rollback",
      withSnapshots.map(({ engine }) => setupOf(session, THOUSAND_BODIES, engine)),
    );
    const rays = await measure(
      session,
      "rays",
      all.map(({ engine }) => setupOf(session, THOUSAND_BODIES, engine)),
    );
    return [
      `On ${labelOf(THOUSAND_BODIES)}. Box2D has no snapshots.`,
      table(
        ["Snapshot and restore", "ms", "kB", "Time / Saddle's"],
        rollbacks.map(({ time, bytes }, i) => [
          withSnapshots[i].title,
          time,
          bytes / 1000,
          times(time / rollbacks[0].time),
        ]),
      ),
      table(
        ["10,000 ray casts", "ms", "Mean distance, m", "Time / Saddle's"],
        rays.map(({ time, meanDistance }, i) => [all[i].title, time, meanDistance, times(time / rays[0].time)]),
      ),
    ];
  },
};

export const memory: Suite = {
  title: "Memory",
  async run(session) {
    const pyramids = [32, 100].map((base) => setupOf(session, ["large-pyramid", { base }], "saddle"));
    const held = await measure(once(session), "memory", pyramids);
    const garbage = await measure(once(session), "garbage", pyramids);
    const steps = Math.round(100_000 * Math.min(session.scale, 1));
    const churn = { engine: "saddle", workload: "churn", parameters: { count: 100, rate: 10 }, steps } as const;
    const [{ early, late }] = await measure(once(session), "memory", [churn]);
    return [
      "Saddle's WebAssembly memory and its share of the JavaScript heap.",
      table(
        ["large-pyramid, bodies", "Held, kB a body", "Garbage, bytes a step"],
        held.map(({ bodies, late }, i) => [count(bodies), late / bodies / 1000, garbage[i].bytes]),
      ),
      table(
        ["Churn: 10 of 100 bodies replaced a step", "Held, kB"],
        [
          [`after ${count(Math.round(steps / 10))} steps`, early / 1000],
          [`after ${count(steps)} steps`, late / 1000],
        ],
      ),
    ];
  },
};

/** Each case is run with its `count`, and with ten times that. */
export const scalingOf = (title: string, engine: EngineName, cases: readonly Case[]): Suite => ({
  title,
  async run(session) {
    const rows = [];
    for (const [workload, { count: size } = {}] of selected(session, cases)) {
      const setups = [size, 10 * size].map((each) => setupOf(session, [workload, { count: each }], engine));
      const [small, large] = await measure(session, "steps", setups);
      const held = (await measure(once(session), "memory", setups)).map(({ late }) => late / 1e6);
      const ratios = [
        large.bodies / small.bodies,
        large.mean / small.mean,
        large.build / small.build,
        held[1] / held[0],
      ];
      rows.push(
        ...[small, large].map(({ bodies, mean, build, failures }, i) => [
          workload,
          count(bodies),
          mean,
          build,
          held[i],
          (1000 * held[i]) / bodies,
          failures.join("; ") || "pass",
        ]),
        ["ratio", ...ratios.map(times), "", ""],
      );
    }
    return [table(["Saddle", "Bodies", "Step, ms", "Build, ms", "Memory, MB", "kB a body", "Checks"], rows)];
  },
});

export const scaling = scalingOf("Ten times the bodies", "saddle", [
  ["mixed-pile", { count: 5000 }],
  ["many-pyramids", { count: 182 }],
]);

export const startUpOf = (title: string, field: Field): Suite => ({
  title,
  rounds: 7,
  // As a user's program starts.
  flags: [],
  async run(session) {
    const all = field(session);
    const starts = await inRounds(session.rounds, all, ({ engine }) =>
      inFreshProcess<JobResult<"startUp">>(session, "startUp", { engine }),
    );
    const sizes = await Promise.all(all.map(({ engine }) => downloadSize(engine)));
    const rows = all.map(({ title }, i) => [title, sizes[i] / 1000, starts[i].time]);
    return [table(["Engine", "Minified and gzipped, kB", "Import to first step, ms"], rows)];
  },
});

export const startUp = startUpOf("Download and start-up", everyone);
