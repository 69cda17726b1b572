// The measurements. Each runs in a process, page or worker of its own, on one engine, and returns plain data.
import type { Point } from "@saddle/core";
import type { GalleryParameters } from "@saddle/gallery";
import { importSpatialEngine } from "../3d/engines/import-engine.js";
import { levelRays } from "../3d/rays.js";
import { SPATIAL_WORKLOADS, type SpatialWorkloadName } from "../3d/workloads.js";
import { notFinite, type AnyState } from "../any-checks.js";
import { isSpatial, type EngineName, type LoadOptions, type Simulation, type World } from "../engines/engine.js";
import { importEngine } from "../engines/import-engine.js";
import type { Workload } from "../workload.js";
import { halfWidthOfBin, WORKLOADS, type Workload as PlanarWorkload, type WorkloadName } from "../workloads.js";
import { quantile, stopwatch, timeOf } from "./clock.js";
import { startUp } from "./start-up.js";

export interface Setup extends Omit<LoadOptions, "sleep"> {
  engine: EngineName;
  /** Of the engine's dimension. */
  workload: WorkloadName | SpatialWorkloadName;
  parameters: GalleryParameters;
  /** Overrides the workload's. */
  steps?: number;
  /** Runs the scene once before it is timed. A function's first call compiles it, which would be the worst step. */
  rehearse?: boolean;
  /** For rays on a level: leaves out all but the ground. */
  isBare?: boolean;
}

/** Times in ms. */
export interface StepTimes {
  bodies: number;
  mean: number;
  wall: number;
  p99: number;
  /** Of each timed step. */
  durations: number[];
  build: number;
  /** The checks that failed, each with its figure. */
  failures: string[];
  /** Saddle's mean time in each system, over further steps. */
  systems?: Record<string, number>;
}

const PROFILED_STEPS = 20;
/** Five seconds of a game that rolls back in every frame. */
const ROLLBACKS = 300;
const RAYS = { count: 10_000, repeats: 15 };

type AnyWorld = World<AnyState>;

async function prepareInPlane(setup: Setup): Promise<{ workload: PlanarWorkload; load: () => Simulation }> {
  if (isSpatial(setup.engine)) throw new Error("This job is for engines of the plane.");
  const workload = WORKLOADS[setup.workload as WorkloadName](setup.parameters);
  const engine = await importEngine(setup.engine, setup.threads);
  return { workload, load: () => engine(workload.scene, { ...setup, sleep: workload.sleep ?? false }) };
}

async function prepare(setup: Setup): Promise<{ workload: Workload; load: () => AnyWorld }> {
  if (!isSpatial(setup.engine)) return prepareInPlane(setup);
  const workload = SPATIAL_WORKLOADS[setup.workload as SpatialWorkloadName](setup.parameters);
  const engine = await importSpatialEngine(setup.engine);
  return { workload, load: () => engine(workload.scene, { solver: setup.solver, sleep: workload.sleep ?? false }) };
}

function advance(simulation: AnyWorld, workload: Workload, steps: number): void {
  for (let i = 0; i < steps; i++) {
    workload.beforeStep?.(simulation);
    simulation.step();
  }
}

function failuresOf(simulation: AnyWorld, { scene, checks }: Workload): string[] {
  const states = scene.bodies.map((_, index) => simulation.state(index));
  return [notFinite, ...checks].flatMap(({ label, limit, measure }) => {
    const value = measure(scene, states);
    return value <= limit ? [] : `${label}: ${Number(value.toPrecision(3))}`;
  });
}

function profile(simulation: AnyWorld): Record<string, number> | undefined {
  if (!simulation.profileStep) return undefined;
  const means: Record<string, number> = {};
  for (let i = 0; i < PROFILED_STEPS; i++) {
    for (const [name, time] of Object.entries(simulation.profileStep()))
      means[name] = (means[name] ?? 0) + time / PROFILED_STEPS;
  }
  return means;
}

async function steps(setup: Setup): Promise<StepTimes> {
  const { workload, load } = await prepare(setup);
  const count = setup.steps ?? workload.steps;
  // So that the timed build compiles nothing.
  const rehearsal = load();
  if (setup.rehearse) advance(rehearsal, workload, workload.warmup + count);
  rehearsal.free();
  const building = stopwatch();
  const simulation = load();
  const build = building().busy;

  advance(simulation, workload, workload.warmup);
  const stepping = stopwatch();
  const durations = Array.from({ length: count }, () => timeOf(() => advance(simulation, workload, 1)));
  const { busy, wall } = stepping();
  const failures = failuresOf(simulation, workload);
  const bodies = workload.scene.bodies.length;
  return {
    bodies,
    mean: busy / count,
    wall: wall / count,
    p99: quantile(durations, 0.99),
    durations,
    build,
    failures,
    systems: profile(simulation),
  };
}

function liveHeap(): number {
  if (!globalThis.gc) throw new Error("Memory is measured under node --expose-gc.");
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

/** Bytes that a world holds, on the JavaScript heap and off it: after a tenth of the steps, and after all of them. */
async function memory(setup: Setup): Promise<{ bodies: number; early: number; late: number }> {
  const { workload, load } = await prepare(setup);
  const empty = liveHeap();
  const simulation = load();
  const count = setup.steps ?? workload.steps;
  const [early, late] = [count / 10, count - count / 10].map((share) => {
    advance(simulation, workload, share);
    return liveHeap() - empty + (simulation.memory?.() ?? NaN);
  });
  return { bodies: workload.scene.bodies.length, early, late };
}

/** Bytes allocated in a step. A median of short windows leaves out those in which the collector or the compiler ran. */
async function garbage(setup: Setup): Promise<{ bodies: number; bytes: number }> {
  const { workload, load } = await prepare(setup);
  const simulation = load();
  const [windows, length] = [15, 20];
  advance(simulation, workload, workload.warmup + workload.steps);
  const growth = Array.from({ length: windows }, () => {
    const before = process.memoryUsage().heapUsed;
    advance(simulation, workload, length);
    return process.memoryUsage().heapUsed - before;
  });
  return {
    bodies: workload.scene.bodies.length,
    bytes:
      quantile(
        growth.filter((bytes) => bytes >= 0),
        0.5,
      ) / length,
  };
}

async function rollback(setup: Setup): Promise<{ time: number; bytes: number }> {
  const { workload, load } = await prepare(setup);
  const simulation = load();
  advance(simulation, workload, workload.warmup + workload.steps);
  let bytes = NaN;
  const times = Array.from({ length: ROLLBACKS }, () => {
    simulation.step();
    return timeOf(() => (bytes = simulation.rollBack?.() ?? NaN));
  });
  return { time: quantile(times, 0.5), bytes };
}

/** Rays from above a settled pile, fanned downwards. Their mean length shows that the engines agree. */
async function rays(setup: Setup): Promise<{ time: number; meanDistance: number }> {
  const { workload, load } = await prepareInPlane(setup);
  const simulation = load();
  advance(simulation, workload, workload.warmup + workload.steps);
  const halfWidth = halfWidthOfBin(workload.scene);
  const height = Math.max(...workload.scene.bodies.map(({ position }) => position?.[1] ?? 0)) + 1;
  const casts = Array.from({ length: RAYS.count }, (_, i): [Point, Point] => {
    // Irrational strides scatter them evenly, with no two neighbours alike.
    const [across, tilt] = [Math.SQRT2, Math.sqrt(3)].map((stride) => 2 * ((i * stride) % 1) - 1);
    return [
      [0.95 * halfWidth * across, height],
      [Math.sin(tilt), -Math.cos(tilt)],
    ];
  });
  let total = 0;
  const times = Array.from({ length: RAYS.repeats }, () => {
    simulation.step();
    return timeOf(() => {
      total = 0;
      for (const [origin, direction] of casts) total += simulation.castRay(origin, direction, 4 * height) ?? NaN;
    });
  });
  return { time: quantile(times, 0.5), meanDistance: total / RAYS.count };
}

export const JOBS = { steps, memory, garbage, rollback, rays, levelRays, startUp };

export type JobName = keyof typeof JOBS;
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
