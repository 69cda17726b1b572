// Solves one step again and again, with more iterations each time.
import { createLabSolver, nextProblem, residualByIteration, solveProblem } from "@saddle/lab";
import type { AnyScene } from "../dimension.js";
import type { AnyPhysics } from "../run/engine.js";
import { destroyPhysics, engines, getSettings, restore } from "../run/engines.js";
import { applySettings } from "../run/settings.js";
import type { SolverChoice } from "../run/solver-choice.js";
import { isProduction } from "../run/solver-choice.js";
import { LAB_DEFAULTS } from "./setup.js";

export interface CurveRequest extends Pick<AnyScene, "dimensions" | "gravity" | "settings"> {
  /** Each pane's world before the step, and its solver. */
  readonly panes: readonly { readonly snapshot: Uint8Array; readonly solver: SolverChoice }[];
  /** Milliseconds to spend, at most. The first count is taken however long it needs. */
  readonly budget: number;
}

export interface Curves {
  /** Of iterations, rising. */
  readonly counts: number[];
  /** For each pane and count, m/s. Null is a count that its solver does not take. */
  readonly residuals: (number | null)[][];
  /** The count that each pane's solver runs with. */
  readonly inUse: number[];
  /** "cut short" is by the budget. */
  readonly state: "growing" | "whole" | "cut short";
}

/** The curves go on to this many times the iterations in use, to show what more would bring, and at least to the second. */
const REACH = 10;
const LEAST_REACH = 100;
/** The most that the engine's `iterations` setting takes. */
const MOST_ENGINE_ITERATIONS = 1000;

/** 1, 2, 5, 10 and so on, with those in use. */
function countsFor(inUse: readonly number[]): number[] {
  const last = Math.max(LEAST_REACH, REACH * Math.max(...inUse));
  const decades = Array.from({ length: Math.floor(Math.log10(last)) + 1 }, (_, power) => 10 ** power);
  const round = decades.flatMap((decade) => [decade, 2 * decade, 5 * decade]).filter((count) => count <= last);
  return [...new Set([...round, ...inUse])].sort((a, b) => a - b);
}

/** A snapshot has the settings of the step before it, and in Run they may have been changed since. */
function worldOf(snapshot: Uint8Array, request: CurveRequest): AnyPhysics {
  const physics = engines.of(request).createPhysics({ unitsPerMeter: request.settings?.unitsPerMeter });
  restore(physics, snapshot);
  applySettings(physics, request);
  return physics;
}

/**
 * The lab's solvers share their soft rows, and are measured against those, so that a curve falls for as long as its solver
 * converges. The engine's have other rows. Beside one of them, all are measured against rigid contact, as in the plot by time.
 */
function residualFunction(
  physics: AnyPhysics,
  { name, options }: SolverChoice,
  rigid: boolean,
): (count: number) => number | null {
  const { fixedStep, unitsPerMeter } = getSettings(physics);
  const against = (solver: Parameters<typeof residualByIteration>[2], count: number): number =>
    residualByIteration(physics, fixedStep, solver, [count])[0] / unitsPerMeter;
  if (name === "primal") {
    const converged = against(name, 1);
    return () => converged;
  }
  if (isProduction(name)) return (count) => (count > MOST_ENGINE_ITERATIONS ? null : against(name, count));
  if (rigid) return (count) => against((iterations) => createLabSolver(name, { ...options, iterations }), count);
  const problem = nextProblem(physics, fixedStep);
  return (iterations) =>
    solveProblem(structuredClone(problem), name, { ...options, iterations }).residual / unitsPerMeter;
}

/** Yields the curves after each count, so that the caller can show them as they grow, or give up. */
export function* growCurves(request: CurveRequest): Generator<Curves, void> {
  const deadline = performance.now() + request.budget;
  const solvers = request.panes.map(({ solver }) => solver);
  const worlds = request.panes.map(({ snapshot }) => worldOf(snapshot, request));
  try {
    const rigid = solvers.some(({ name }) => isProduction(name));
    const functions = solvers.map((solver, pane) => residualFunction(worlds[pane], solver, rigid));
    const inUse = solvers.map(({ name, options }, pane) =>
      isProduction(name) ? getSettings(worlds[pane]).iterations : (options.iterations ?? LAB_DEFAULTS.iterations),
    );
    const counts = countsFor(inUse);
    let residuals = solvers.map((): (number | null)[] => []);
    for (const [index, count] of counts.entries()) {
      const started = performance.now();
      residuals = residuals.map((line, pane) => [...line, functions[pane](count)]);
      const now = performance.now();
      const nextEnds = now + ((now - started) * counts[index + 1]) / count;
      const state = index === counts.length - 1 ? "whole" : nextEnds > deadline ? "cut short" : "growing";
      yield { counts: counts.slice(0, index + 1), residuals, inUse, state };
      if (state !== "growing") return;
    }
  } finally {
    for (const world of worlds) destroyPhysics(world);
  }
}
