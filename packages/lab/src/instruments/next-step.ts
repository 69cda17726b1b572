import type { SolverName } from "@saddle/core/shared";
import type { Solver as Solver2D } from "@saddle/engine";
import type { Solver as Solver3D } from "@saddle/engine/3d";
import { copyPhysics, destroyPhysics, setSettings, setSolver, step } from "@saddle/engine/shared";
import { countUpTo } from "../checks.js";
import { readProblem, type Physics2D, type Physics3D, type Problem2D, type Problem3D } from "../spaces.js";
import { attachInstruments } from "./instruments.js";

function withCopy<World extends Physics2D | Physics3D, Result>(physics: World, use: (copy: World) => Result): Result {
  const copy = copyPhysics(physics);
  try {
    return use(copy);
  } finally {
    destroyPhysics(copy);
  }
}

/** The problem that the world's next step would put to its solver. It comes from a copy, without the game's systems. */
export function nextProblem(physics: Physics2D, dt: number): Problem2D;
export function nextProblem(physics: Physics3D, dt: number): Problem3D;
export function nextProblem(physics: Physics2D | Physics3D, dt: number): Problem2D | Problem3D;
export function nextProblem(physics: Physics2D | Physics3D, dt: number): Problem2D | Problem3D {
  return withCopy(physics, (copy) => {
    let problem: Problem2D | Problem3D = { dt, bodies: [], rows: [] };
    setSolver(copy, { name: "reader", solve: () => void (problem = readProblem(copy)) });
    step(copy, dt);
    return problem;
  });
}

/**
 * The instruments' `residual` of the world's next step for each count of iterations, m/s, measured on copies. It takes
 * any solver: a function that makes one for a count, or one of the engine's, whose `iterations` setting is then varied.
 * The engine's primal solver always runs to convergence, so its curve is flat.
 */
export function residualByIteration(
  physics: Physics2D,
  dt: number,
  solver: SolverName | ((iterations: number) => Solver2D),
  counts: readonly number[],
): number[];
export function residualByIteration(
  physics: Physics2D | Physics3D,
  dt: number,
  solver: SolverName | ((iterations: number) => Solver2D | Solver3D),
  counts: readonly number[],
): number[];
export function residualByIteration(
  physics: Physics2D | Physics3D,
  dt: number,
  solver: SolverName | ((iterations: number) => Solver2D | Solver3D),
  counts: readonly number[],
): number[] {
  counts.forEach((count, i) => countUpTo(Number.MAX_SAFE_INTEGER)(count, `counts[${i}]`));
  return counts.map((iterations) =>
    withCopy(physics, (copy) => {
      if (typeof solver === "function") setSolver(copy, solver(iterations));
      else setSettings(copy, { solver, iterations });
      const instruments = attachInstruments(copy);
      step(copy, dt);
      return instruments.read().residual;
    }),
  );
}
