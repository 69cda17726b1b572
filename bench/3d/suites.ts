// The 3D entry beside Rapier, Jolt and Havok.
import type { EngineName } from "../engines/engine.js";
import { table, times } from "../markdown.js";
import { measure, setupOf, type Case } from "../session.js";
import { accuracyOf } from "../suites/accuracy.js";
import { compare, contender, meanTable, worstStepTable, type Field, type Suite } from "../suites/comparison.js";
import { scalingOf, startUpOf } from "../suites/costs.js";
import { buildTable, systemsTable } from "../suites/speed.js";
import { render } from "./render.js";
import { SPATIAL_SUBJECTS } from "./trials/index.js";
import { SPATIAL_WORKLOADS, type SpatialWorkloadName } from "./workloads.js";

/** Jolt has SIMD only in its threaded build. That is timed, without workers; the trials use its default build. */
function withJolt(...builds: EngineName[]): Field {
  return ({ spatialPeers }) =>
    (["saddle-3d", ...spatialPeers] as const).flatMap((name) => (name === "jolt" ? builds : name)).map(contender);
}

const speedOf = (title: string, cases: readonly Case[]): Suite => ({
  title,
  rounds: 3,
  async run(session) {
    const contenders = withJolt("jolt-simd")(session).map((who) => ({ ...who, rehearse: true }));
    const titles = contenders.map((who) => who.title);
    const comparisons = await compare(session, cases, contenders);
    return [
      ...meanTable(comparisons, contenders),
      ...worstStepTable(comparisons, contenders),
      buildTable(comparisons, titles),
      systemsTable(comparisons),
    ];
  },
});

const LEVELS = [
  { title: "17,000 triangles", count: 1000, isBare: true },
  { title: "170,000 triangles", count: 10_000, isBare: true },
  { title: "17,000 triangles and 1,000 shapes", count: 1000, isBare: false },
];

const rays: Suite = {
  title: "10,000 ray casts on a mesh level",
  rounds: 3,
  async run(session) {
    const all = withJolt("jolt-simd")(session);
    const tables: string[] = [];
    for (const { title, count, isBare } of LEVELS) {
      const setups = all.map(({ engine }) => setupOf(session, ["mesh-pile-3d", { count }], engine, { isBare }));
      const results = await measure(session, "levelRays", setups);
      const rows = results.map(({ downTime, downDistance, sightTime, sightDistance }, i) => [
        all[i].title,
        ...[downTime, times(downTime / results[0].downTime), downDistance],
        ...[sightTime, times(sightTime / results[0].sightTime), sightDistance],
      ]);
      const columns = ["Down", "Level"].flatMap((kind) => [`${kind}, ms`, "/ Saddle's", "Mean length, m"]);
      tables.push(table([title, ...columns], rows));
    }
    return tables;
  },
};

const SCENES = Object.keys(SPATIAL_WORKLOADS) as SpatialWorkloadName[];
const FULL_SIZE = SCENES.map((name): Case => [name]);
/** The balls of the joint grid touch nothing. */
const BOUNCY = SCENES.filter((name) => name !== "joint-grid-3d").map((name): Case => [name, { restitution: 0.3 }]);
const SMALL: readonly Case[] = [
  ["large-pyramid-3d", { base: 8 }],
  ["many-piles-3d", { count: 4 }],
  ["mixed-pile-3d", { count: 200 }],
  ["tumbler-3d", { count: 200 }],
  ["joint-grid-3d", { size: 14 }],
  ["ragdolls-3d", { count: 20 }],
  ["mesh-pile-3d", { count: 200 }],
  ["small-game-3d"],
  ["sleepy-world-3d", { piles: 45, awake: 20 }],
];

export const SPATIAL_SUITES = {
  "accuracy-3d": accuracyOf("Accuracy in 3D", SPATIAL_SUBJECTS, withJolt("jolt")),
  "speed-3d": speedOf("Speed in 3D", FULL_SIZE),
  "restitution-3d": speedOf("Speed in 3D, with restitution", BOUNCY),
  "small-3d": speedOf("Worlds of 200 bodies in 3D", SMALL),
  "scaling-3d": scalingOf("Ten times the bodies in 3D", "saddle-3d", [
    ["many-piles-3d", { count: 40 }],
    ["mesh-pile-3d", { count: 1000 }],
    ["mixed-pile-3d", { count: 2000 }],
  ]),
  "rays-3d": rays,
  "render-3d": render,
  "start-up-3d": startUpOf("Download and start-up in 3D", withJolt("jolt", "jolt-simd")),
};
