// Runs jobs, each in a fresh process, with the contenders taking turns round by round.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import type { SolverName } from "@saddle/core";
import { getGalleryEntry, type GalleryParameters } from "@saddle/gallery";
import { getGalleryEntry as getSpatialEntry } from "@saddle/gallery/3d";
import type { SpatialWorkloadName } from "./3d/workloads.js";
import { isSpatial, type EngineName, type PlanarEngineName, type SpatialEngineName } from "./engines/engine.js";
import type { AccuracyJobName } from "./jobs/accuracy.js";
import { quantile } from "./jobs/clock.js";
import type { JobName, JobResult, Setup } from "./jobs/jobs.js";
import type { V8Flag } from "./v8-flags.js";
import { EVERYDAY_WORKLOADS, type WorkloadName as PlanarWorkloadName } from "./workloads.js";

type WorkloadName = PlanarWorkloadName | SpatialWorkloadName;

export interface Session {
  /** Holds the bundled jobs. */
  readonly folder: string;
  readonly rounds: number;
  /** For each process or browser that the suite starts. */
  readonly flags: readonly V8Flag[];
  /** Multiplies the number of bodies in every scene. */
  readonly scale: number;
  readonly peers: readonly PlanarEngineName[];
  readonly spatialPeers: readonly SpatialEngineName[];
  /** Only these, in the suites that go scene by scene. */
  readonly scenes?: readonly string[];
  /** Where the suite "speed" writes its chart. */
  readonly chart?: string;
  /** Only these, in the suites of accuracy. */
  readonly trials?: readonly string[];
  /** The suites of accuracy run Saddle under these too. */
  readonly solvers?: readonly SolverName[];
}

/** For what is slow, or does not vary from run to run. */
export const once = (session: Session): Session => ({ ...session, rounds: 1 });

/** A scene at one setting. */
export type Case = readonly [workload: WorkloadName, parameters?: GalleryParameters];

const TIMEOUT = 300_000;

/** The parameter that sets each scene's size, and the power of it that the number of bodies follows. */
const SIZES: Partial<Record<WorkloadName, [parameter: string, power: number]>> = {
  "large-pyramid": ["base", 2],
  "joint-grid": ["size", 2],
  "sleepy-world": ["piles", 1],
  "large-pyramid-3d": ["base", 3],
  "joint-grid-3d": ["size", 2],
  "sleepy-world-3d": ["piles", 1],
};
/** The gallery's scenes behind those that are not in it themselves. */
const BUILT_ON: Partial<Record<WorkloadName, string>> = {
  churn: "mixed-pile",
  "box-bin": "mixed-pile",
  "crate-beside-pile": "mixed-pile",
  "shuffled-pyramids": "many-pyramids",
};

export function setupOf(
  { scale }: Session,
  [workload, parameters = {}]: Case,
  engine: EngineName,
  more?: Partial<Setup>,
): Setup {
  if (workload in EVERYDAY_WORKLOADS) return { engine, workload, parameters: { share: Math.min(1, scale) }, ...more };
  const [name, power] = SIZES[workload] ?? ["count", 1];
  const entryOf = isSpatial(engine) ? getSpatialEntry : getGalleryEntry;
  const range = entryOf(BUILT_ON[workload] ?? workload).parameters[name];
  const size = Math.max(range.min, Math.round((parameters[name] ?? range.default) * scale ** (1 / power)));
  return { engine, workload, parameters: { ...parameters, [name]: size }, ...more };
}

export function selected({ scenes }: Session, cases: readonly Case[]): Case[] {
  return cases.filter(([workload]) => scenes?.includes(workload) ?? true);
}

export function labelOf([workload, parameters = {}]: Case): string {
  return [workload, ...Object.entries(parameters).map(([name, value]) => `${name} ${value}`)].join(", ");
}

const leastOfEach = (lists: readonly number[][]): number[] =>
  lists[0].map((_, i) => Math.min(...lists.map((list) => list[i])));

/** The median of each number over the rounds. A check that ever failed stays failed, and a step keeps its least time. */
function medianOf<Result extends object>(rounds: readonly Result[]): Result {
  const fields = Object.keys(rounds[0]).map((key) => {
    const values = rounds.map((result) => result[key as keyof Result]);
    if (values.every((value) => typeof value === "number")) return [key, quantile(values as number[], 0.5)];
    if (key === "durations") return [key, leastOfEach(values as number[][])];
    return [key, values.find((value) => Array.isArray(value) && value.length > 0) ?? values[0]];
  });
  return Object.fromEntries(fields);
}

export async function inRounds<Contender, Result extends object>(
  rounds: number,
  contenders: readonly Contender[],
  run: (contender: Contender) => Result | Promise<Result>,
): Promise<Result[]> {
  const results = contenders.map((): Result[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) results[index].push(await run(contender));
  }
  return results.map(medianOf);
}

export function inFreshProcess<Result>(
  { flags, folder }: Session,
  job: JobName | AccuracyJobName | "craters",
  setup: object,
): Result {
  const command = [...flags, join(folder, "in-node.js"), job, JSON.stringify(setup)];
  const { status, stdout, stderr, error } = spawnSync(process.execPath, command, {
    encoding: "utf8",
    timeout: TIMEOUT,
  });
  if (status !== 0)
    throw new Error(`${job} failed for ${JSON.stringify(setup)}:\n${error?.message ?? stderr.slice(-2000)}`);
  return JSON.parse(stdout.slice(stdout.lastIndexOf("\n")));
}

export function measure<Name extends JobName>(
  session: Session,
  job: Name,
  setups: readonly Setup[],
): Promise<JobResult<Name>[]> {
  return inRounds(session.rounds, setups, (setup) => inFreshProcess<JobResult<Name>>(session, job, setup));
}
