import { SaddleError } from "@saddle/core/shared";
import { requireFinite, requireInteger, requireNumbers, requireObject, requirePositive } from "../checks.js";
import { createIntegrator, type IntegratorName } from "./integrator.js";
import { stateSize } from "./system.js";
import type { EventHit, IntegratorOptions, OdeSystem } from "./types.js";
import { createVectors } from "./vectors.js";

/** Where a run starts, how far it goes and in what steps. Times are in the system's unit. */
export interface RunOptions extends IntegratorOptions {
  /** The state at the start, which is left as it is. */
  readonly initial: ArrayLike<number>;
  /** How long to run for. */
  readonly duration: number;
  /** The step. The last one is cut short if `duration` is not a multiple of it. */
  readonly dt: number;
  /** Default 0. */
  readonly startTime?: number;
  /** Keep one state in this many steps, and the last. Default 1. */
  readonly recordEvery?: number;
}

/** A recorded run, in columns that are ready to plot. */
export interface Trajectory {
  /** The time of each sample, from the start to the end of the run. */
  readonly times: Float64Array;
  /** `components[i][sample]` is component `i` of the state. */
  readonly components: readonly Float64Array[];
  /** The state at the end. */
  readonly final: Float64Array;
  /** The event that ended the run early, if one did. */
  readonly hit: EventHit | undefined;
}

/** Numbers in one trajectory: 512 MiB. */
const MAX_RECORDED = 1 << 26;
/** A last step shorter than this fraction of `dt` is rounding in `duration / dt`, and joins the step before. */
const SLIVER = 1e-6;

/** The steps of a run, and which of them are recorded. */
export class Schedule {
  readonly steps: number;
  readonly samples: number;
  private readonly startTime: number;
  private readonly recordEvery: number;

  constructor(
    private readonly run: RunOptions,
    size: number,
  ) {
    requireObject("options", run);
    this.startTime = run.startTime ?? 0;
    this.recordEvery = run.recordEvery ?? 1;
    requireNumbers("initial", run.initial, size);
    requirePositive("duration", run.duration);
    requirePositive("dt", run.dt);
    requireFinite("startTime", this.startTime);
    requireInteger("recordEvery", this.recordEvery, 1);
    this.steps = Math.max(1, Math.ceil(run.duration / run.dt - SLIVER));
    this.samples = Math.ceil(this.steps / this.recordEvery) + 1;
    if (this.samples * (size + 1) > MAX_RECORDED) {
      const message = `${this.samples} samples would pass the limit of ${MAX_RECORDED} recorded numbers`;
      throw new SaddleError("limit-exceeded", `${message}; raise dt or recordEvery`);
    }
  }

  /** The time once `count` steps are done. */
  timeAfter(count: number): number {
    return this.startTime + (count === this.steps ? this.run.duration : count * this.run.dt);
  }

  /** The length of the step that follows `count` steps. */
  dtAfter(count: number): number {
    return count === this.steps - 1 ? this.run.duration - count * this.run.dt : this.run.dt;
  }

  recordsAfter(count: number): boolean {
    return count % this.recordEvery === 0 || count === this.steps;
  }
}

/** Runs a system for a given time, or to its first event, and records the states. */
export function integrate(name: IntegratorName, system: OdeSystem, options: RunOptions): Trajectory {
  const schedule = new Schedule(options, stateSize(system));
  const integrator = createIntegrator(name, system, options);
  const state = Float64Array.from(options.initial);
  const times = new Float64Array(schedule.samples);
  const components = createVectors(state.length, schedule.samples);
  let samples = 0;
  let hit: EventHit | undefined;
  for (let count = 0; ; count++) {
    if (hit || schedule.recordsAfter(count)) {
      times[samples] = hit ? hit.time : schedule.timeAfter(count);
      for (let i = 0; i < state.length; i++) components[i][samples] = state[i];
      samples++;
    }
    if (hit || count === schedule.steps) break;
    hit = integrator.step(state, schedule.timeAfter(count), schedule.dtAfter(count));
  }
  const recorded = (column: Float64Array): Float64Array => column.subarray(0, samples);
  return { times: recorded(times), components: components.map(recorded), final: state, hit };
}
