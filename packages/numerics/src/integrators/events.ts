import { unknownName } from "@saddle/core/shared";
import { requireFunction, requireList, requireObject } from "../checks.js";
import { failureAt } from "./system.js";
import type { EventHit, OdeEvent } from "./types.js";

/** The solution over one accepted substep. */
export interface DenseOutput {
  readonly startTime: number;
  readonly duration: number;
  /** Writes the state at `fraction` of the way through. */
  interpolate(fraction: number, out: Float64Array): void;
}

const DIRECTIONS = ["falling", "rising", "either"];
/** Looks at each event in a substep. Its ends alone would miss a gap that closes and opens again. */
const SAMPLES = 8;
/** Fraction of a substep after which an event that starts on its zero has left it by more than rounding. */
const DEPARTURE = 1e-8;

/** Finds the first zero crossing in each substep, by sampling and then bisection. */
export class EventLocator {
  /** Each event's value at the last sample that came before any crossing. */
  private readonly before: Float64Array;
  private readonly after: Float64Array;
  private readonly state: Float64Array;
  /** Those that stopped the last step, and so start the next on their zeros. */
  private lastHit: EventHit | undefined;

  constructor(
    private readonly events: readonly OdeEvent[],
    size: number,
  ) {
    requireList("events", events);
    for (const [index, event] of events.entries()) {
      requireObject(`events[${index}]`, event);
      requireFunction(`events[${index}].value`, event.value);
      if (event.direction !== undefined && !DIRECTIONS.includes(event.direction)) {
        throw unknownName("direction", event.direction, DIRECTIONS, `events[${index}].direction`);
      }
    }
    this.before = new Float64Array(events.length);
    this.after = new Float64Array(events.length);
    this.state = new Float64Array(size);
  }

  /** If an event happens in the substep, writes the state just past the crossing into `out`. */
  find(path: DenseOutput, out: Float64Array): EventHit | undefined {
    this.sampleStart(path);
    this.lastHit = undefined;
    for (let sample = 1; sample <= SAMPLES; sample++) {
      if (!this.crossesBy(path, sample / SAMPLES)) continue;
      this.lastHit = this.bisect(path, (sample - 1) / SAMPLES, sample / SAMPLES);
      out.set(this.state);
      return this.lastHit;
    }
    return undefined;
  }

  reset(): void {
    this.lastHit = undefined;
  }

  /** An event that starts on its zero counts as being on the side that it leaves for, as a ball does after a bounce. */
  private sampleStart(path: DenseOutput): void {
    const { before, after, lastHit } = this;
    this.sample(path, 0, before);
    if (!lastHit && !before.includes(0)) return;
    this.sample(path, DEPARTURE, after);
    for (let index = 0; index < before.length; index++) {
      if (before[index] === 0 || lastHit?.events.includes(index)) before[index] = after[index];
    }
  }

  private sample(path: DenseOutput, fraction: number, values: Float64Array): void {
    const time = path.startTime + fraction * path.duration;
    path.interpolate(fraction, this.state);
    for (let index = 0; index < values.length; index++) {
      values[index] = this.events[index].value(time, this.state);
      if (Number.isNaN(values[index])) throw failureAt(time, `events[${index}].value returned NaN`);
    }
  }

  /** Whether any event has crossed by `fraction`. If none has, the search moves up to there. */
  private crossesBy(path: DenseOutput, fraction: number): boolean {
    this.sample(path, fraction, this.after);
    for (let index = 0; index < this.events.length; index++) if (this.hasCrossed(index)) return true;
    this.before.set(this.after);
    return false;
  }

  private hasCrossed(index: number): boolean {
    const { direction } = this.events[index];
    if (this.before[index] > 0) return this.after[index] <= 0 && direction !== "rising";
    return this.before[index] < 0 && this.after[index] >= 0 && direction !== "falling";
  }

  private bisect(path: DenseOutput, low: number, high: number): EventHit {
    while (high - low > Number.EPSILON) {
      const middle = (low + high) / 2;
      if (this.crossesBy(path, middle)) high = middle;
      else low = middle;
    }
    this.sample(path, high, this.after);
    const events = [...this.events.keys()].filter((index) => this.hasCrossed(index));
    return { time: path.startTime + high * path.duration, events };
  }
}
