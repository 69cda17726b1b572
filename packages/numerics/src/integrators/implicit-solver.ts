// Every implicit method here comes down to x = base + gain · f(t, x). Substitution solves that in a few evaluations
// when the step resolves the motion. On a stiff system it stalls, and a damped Newton iteration takes over.
// A result depends on its arguments alone: all that earlier solves decide is whether a stalled one is an error.
import { solveInPlace } from "@saddle/core/shared";
import { failureAt, requireFiniteRate } from "./system.js";
import type { VectorField } from "./types.js";
import { copy } from "./vectors.js";

/** Relative change at which an iteration has converged: a few roundings, so that it never limits a method's order. */
const CONVERGED = 4 * Number.EPSILON;
/** Newton's last correction, relative. The error left after applying it is far smaller still. */
const NEWTON_CONVERGED = 1e-12;
/** Relative residual that is put down to rounding in the right-hand side, once it stops shrinking. */
const ROUNDING_NOISE = 1e-13;
/** Substitution goes on while each pass shrinks the residual to this fraction; slower than that, Newton is cheaper. */
const LEAST_CONTRACTION = 0.5;
/** Relative nudge of a forward difference: √ε balances its truncation against rounding. */
const NUDGE = Math.sqrt(Number.EPSILON);
/** A component is nudged as if it were at least this fraction of the largest, so that the nudge survives rounding. */
const LEAST_NUDGE_SCALE = 1e-3;
/** Far from the root of a cubic, Newton gains only a third a pass: this covers stiffness up to about 1e40. */
const MAX_NEWTON_ITERATIONS = 100;
const MAX_HALVINGS = 30;
/** Newton's matrix is dense: at this size it takes 32 MiB, and seconds to solve. */
const MAX_NEWTON_SIZE = 2048;

export class ImplicitSolver {
  /** The constant term of the equation, to be filled before `solve`. */
  readonly base: Float64Array;
  /** A first guess before `solve`, and the solution after it. */
  readonly solution: Float64Array;
  /**
   * The largest size that the unknowns are known to have in this motion. As a body comes to rest under forces that
   * cancel, their rounding stays while its speed vanishes, so only against this does it show as rounding.
   */
  typicalScale = 0;
  private readonly rate: Float64Array;
  private readonly residual: Float64Array;
  private readonly previous: Float64Array;
  private readonly correction: Float64Array;
  /** Made when first needed, as a large system that is not stiff has no use for it. */
  private jacobian: Float64Array | undefined;
  private time = NaN;
  private gain = NaN;
  /** The largest component of `residual`, and of the vectors that it is a difference of. */
  private error = NaN;
  private scale = NaN;

  constructor(private readonly field: VectorField) {
    this.base = new Float64Array(field.size);
    this.solution = new Float64Array(field.size);
    this.rate = new Float64Array(field.size);
    this.residual = new Float64Array(field.size);
    this.previous = new Float64Array(field.size);
    this.correction = new Float64Array(field.size);
  }

  solve(time: number, gain: number): void {
    this.time = time;
    this.gain = gain;
    this.updateResidual();
    requireFiniteRate(this.rate, time);
    this.typicalScale = Math.max(this.typicalScale, this.scale);
    if (this.substitute()) return;
    const isTooLarge = this.field.size > MAX_NEWTON_SIZE;
    if ((!isTooLarge && this.newton()) || this.error <= ROUNDING_NOISE * this.typicalScale) return;
    const limit = isTooLarge ? `, as Newton's method is limited to ${MAX_NEWTON_SIZE} unknowns` : "";
    throw failureAt(time, "the implicit step did not converge", `take a shorter step${limit}`);
  }

  reset(): void {
    this.typicalScale = 0;
  }

  private updateResidual(): void {
    const { base, solution, rate, residual, gain } = this;
    this.field.evaluate(this.time, solution, rate);
    let error = 0;
    let scale = 0;
    for (let i = 0; i < base.length; i++) {
      residual[i] = base[i] + gain * rate[i] - solution[i];
      error = Math.max(error, Math.abs(residual[i]));
      scale = Math.max(scale, Math.abs(base[i]), Math.abs(solution[i]));
    }
    this.error = error;
    this.scale = scale;
  }

  /** On failure, leaves the last iterate that was an improvement. */
  private substitute(): boolean {
    const { base, solution, rate, previous, gain } = this;
    for (;;) {
      const { error, scale } = this;
      copy(previous, solution);
      for (let i = 0; i < base.length; i++) solution[i] = base[i] + gain * rate[i];
      if (error <= CONVERGED * scale) return true;
      this.updateResidual();
      if (this.error < LEAST_CONTRACTION * error) continue;
      copy(solution, previous);
      if (error <= ROUNDING_NOISE * scale) return true;
      this.updateResidual();
      return false;
    }
  }

  private newton(): boolean {
    const { solution, correction } = this;
    for (let iteration = 0; iteration < MAX_NEWTON_ITERATIONS; iteration++) {
      copy(correction, this.residual);
      solveInPlace(this.differentiate(), correction);
      let largest = 0;
      for (let i = 0; i < correction.length; i++) largest = Math.max(largest, Math.abs(correction[i]));
      if (largest <= NEWTON_CONVERGED * this.scale) {
        for (let i = 0; i < solution.length; i++) solution[i] += correction[i];
        return true;
      }
      if (!Number.isFinite(largest) || !this.searchLine()) return false;
    }
    return false;
  }

  /** I − gain · ∂f/∂x by forward differences. */
  private differentiate(): Float64Array {
    const { solution, rate, previous: nudgedRate, gain } = this;
    const size = solution.length;
    const jacobian = (this.jacobian ??= new Float64Array(size * size));
    const leastScale = LEAST_NUDGE_SCALE * (this.scale || this.error);
    for (let column = 0; column < size; column++) {
      const value = solution[column];
      solution[column] += NUDGE * Math.max(Math.abs(value), leastScale);
      const nudge = solution[column] - value;
      this.field.evaluate(this.time, solution, nudgedRate);
      solution[column] = value;
      for (let row = 0; row < size; row++) {
        jacobian[row * size + column] = (row === column ? 1 : 0) - (gain * (nudgedRate[row] - rate[row])) / nudge;
      }
    }
    return jacobian;
  }

  /** Takes as much of the correction as lowers the residual. */
  private searchLine(): boolean {
    const { solution, previous, correction, error } = this;
    copy(previous, solution);
    for (let halvings = 0, share = 1; halvings < MAX_HALVINGS; halvings++, share /= 2) {
      for (let i = 0; i < solution.length; i++) solution[i] = previous[i] + share * correction[i];
      this.updateResidual();
      if (this.error < error) return true;
    }
    return false;
  }
}
