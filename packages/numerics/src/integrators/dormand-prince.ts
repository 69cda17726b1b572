import { invalidValue } from "@saddle/core/shared";
import { EventLocator, type DenseOutput } from "./events.js";
import { DORMAND_PRINCE, RungeKutta } from "./runge-kutta.js";
import { failureAt, requireFiniteRate } from "./system.js";
import type { EventHit, IntegratorOptions, Stepper, VectorField } from "./types.js";
import { allFinite, combine, copy } from "./vectors.js";

/** The fifth-order weights less the fourth-order ones. The last is for the rate at the end of the substep. */
const ERROR_WEIGHTS = [71 / 57600, 0, -71 / 16695, 71 / 1920, -17253 / 339200, 22 / 525, -1 / 40];
/** The quartic term of Shampine's interpolant, as in Hairer, Nørsett and Wanner, "Solving ODEs I", section II.6. */
const QUARTIC_WEIGHTS = [
  -12715105075 / 11282082432,
  0,
  87487479700 / 32700410799,
  -10690763975 / 1880347072,
  701980252875 / 199316789632,
  -1453857185 / 822651844,
  69997945 / 29380423,
];

const DEFAULT_RELATIVE_TOLERANCE = 1e-9;
const DEFAULT_ABSOLUTE_TOLERANCE = 1e-12;
/** The next substep aims a little short, and changes by a bounded factor, so that few are rejected. */
const SAFETY = 0.9;
const LEAST_FACTOR = 0.2;
const GREATEST_FACTOR = 5;
/** Below this fraction of the time, a substep's stages can no longer be told apart. */
const SHORTEST_SUBSTEP = 16 * Number.EPSILON;
/** In one step: a second or so of work, after which a stiff or chattering system is reported rather than waited for. */
const MAX_SUBSTEPS = 1_000_000;

/** Dormand-Prince 5(4). It covers each step in as many substeps as the tolerance asks for. */
export class DormandPrince implements Stepper, DenseOutput {
  startTime = NaN;
  duration = NaN;
  private readonly stages: RungeKutta;
  /** The stages' rates, then `endRate`, which is also the next substep's first. */
  private readonly rates: readonly Float64Array[];
  private readonly endRate: Float64Array;
  private readonly start: Float64Array;
  private readonly end: Float64Array;
  private readonly locator: EventLocator | undefined;
  private readonly relativeTolerance: number;
  private readonly absoluteTolerance: number;
  private readonly maxStep: number;
  /** The length that the last error estimate suggests for the next substep. */
  private proposal = Infinity;
  /** The last attempt's error over what is allowed, and the rate that made it infinite, if one did. */
  private error = NaN;
  private badRate: Float64Array | undefined;

  constructor(
    private readonly field: VectorField,
    options: IntegratorOptions,
  ) {
    this.relativeTolerance = positiveOption(options, "relativeTolerance", DEFAULT_RELATIVE_TOLERANCE);
    this.absoluteTolerance = positiveOption(options, "absoluteTolerance", DEFAULT_ABSOLUTE_TOLERANCE);
    this.maxStep = positiveOption(options, "maxStep", Infinity);
    this.locator = options.events && new EventLocator(options.events, field.size);
    this.stages = new RungeKutta(field, DORMAND_PRINCE);
    this.endRate = new Float64Array(field.size);
    this.rates = [...this.stages.rates, this.endRate];
    this.start = new Float64Array(field.size);
    this.end = new Float64Array(field.size);
  }

  advance(state: Float64Array, time: number, dt: number): EventHit | undefined {
    const span = Math.abs(dt);
    copy(this.start, state);
    this.field.evaluate(time, state, this.rates[0]);
    requireFiniteRate(this.rates[0], time);
    for (let covered = 0, substeps = 0; substeps < MAX_SUBSTEPS; substeps++) {
      const remaining = span - covered;
      const length = Math.min(this.proposal, this.maxStep, remaining);
      this.startTime = time + Math.sign(dt) * covered;
      this.duration = Math.sign(dt) * length;
      if (!this.attempt()) continue;
      const hit = this.locator?.find(this, state);
      if (hit) return hit;
      covered += length;
      if (length === remaining || covered >= span) {
        copy(state, this.end);
        return undefined;
      }
      copy(this.start, this.end);
      copy(this.rates[0], this.endRate);
    }
    const advice = "the system may be stiff or discontinuous: take shorter steps, or use backward-euler";
    throw failureAt(this.startTime, `the step was still unfinished after ${MAX_SUBSTEPS} substeps`, advice);
  }

  reset(): void {
    this.proposal = Infinity;
    this.locator?.reset();
  }

  /** The cubic through both ends and their rates, plus a quartic bulge. */
  interpolate(fraction: number, out: Float64Array): void {
    const { start, end, rates, endRate, duration } = this;
    if (fraction === 1) return copy(out, end);
    const rest = 1 - fraction;
    for (let i = 0; i < out.length; i++) {
      const change = end[i] - start[i];
      const quadratic = duration * rates[0][i] - change;
      const cubic = change - duration * endRate[i] - quadratic;
      let quartic = 0;
      for (let j = 0; j < rates.length; j++) quartic += duration * QUARTIC_WEIGHTS[j] * rates[j][i];
      out[i] = start[i] + fraction * (change + rest * (quadratic + fraction * (cubic + rest * quartic)));
    }
  }

  /** Tries one substep, proposes the next one's length, and says whether this one stands. */
  private attempt(): boolean {
    const length = Math.abs(this.duration);
    this.badRate = this.evaluateSubstep();
    // A long substep can stray outside the right-hand side's domain, so a non-finite rate first only shortens it.
    if (this.badRate) this.error = Infinity;
    else this.estimateError();

    // error^(−3/16) stands for the textbook's error^(−1/5): square roots give the same bits in every runtime.
    const eighthRoot = Math.sqrt(Math.sqrt(Math.sqrt(this.error)));
    const ideal = (SAFETY * length) / (eighthRoot * Math.sqrt(eighthRoot));
    if (this.error <= 1) {
      // A substep that was cut short by the end of the step is no reason to shorten the next.
      this.proposal = Math.min(ideal, Math.max(GREATEST_FACTOR * length, this.proposal));
      return true;
    }
    this.proposal = Math.max(ideal || 0, LEAST_FACTOR * length);
    if (this.proposal > SHORTEST_SUBSTEP * Math.abs(this.startTime)) return false;
    if (this.badRate) requireFiniteRate(this.badRate, this.startTime);
    throw failureAt(this.startTime, "the adaptive step shrank to nothing", "the solution may be singular there");
  }

  /** Fills `rates` and `end`. Returns the first rate that is not finite, if there is one. */
  private evaluateSubstep(): Float64Array | undefined {
    const { start, end, rates, endRate, startTime, duration } = this;
    const failed = this.stages.evaluateStages(1, start, startTime, duration);
    if (failed !== undefined) return rates[failed];
    combine(end, start, duration, DORMAND_PRINCE.weights, rates);
    this.field.evaluate(startTime + duration, end, endRate);
    return allFinite(endRate) ? undefined : endRate;
  }

  /** By the worst component, not the mean, so that quiet components do not hide a busy one's error. */
  private estimateError(): void {
    const { start, end, rates } = this;
    let worst = 0;
    for (let i = 0; i < start.length; i++) {
      let rate = 0;
      for (let j = 0; j < rates.length; j++) rate += ERROR_WEIGHTS[j] * rates[j][i];
      const allowed = this.absoluteTolerance + this.relativeTolerance * Math.max(Math.abs(start[i]), Math.abs(end[i]));
      worst = Math.max(worst, Math.abs(this.duration * rate) / allowed);
    }
    this.error = worst;
  }
}

function positiveOption(
  options: IntegratorOptions,
  key: Exclude<keyof IntegratorOptions, "events">,
  fallback: number,
): number {
  const value = options[key] ?? fallback;
  if (typeof value !== "number" || !(value > 0)) throw invalidValue(key, "a number above 0", value);
  return value;
}
