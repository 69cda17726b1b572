import { SaddleError, unknownName } from "@saddle/core/shared";
import { checkOptions } from "../checks.js";
import { linearizeAt, relinearizeDual } from "../model/linearization.js";
import { withCoulombBounds, type Model } from "../model/model.js";
import { residualOf } from "../model/residual.js";
import type { Acceleration } from "./accelerations.js";
import type { Descent, Solution } from "./descent.js";
import { dualAscent } from "./dual.js";
import { iterate } from "./iterate.js";
import { DEFAULT_ITERATIONS, finiteContactChecks, solverChecks, type LabSolverOptions } from "./options.js";
import { constant, gaussNewton, jacobi, prefactored, quasiNewton } from "./preconditioners.js";
import { primalDescent } from "./primal.js";
import { projectiveDynamics } from "./projective.js";
import { xpbd } from "./xpbd.js";

/**
 * The lab's solvers. "primal-jacobi" and "dual-jacobi" are the pair that the paper compares, and "projective" and "xpbd"
 * are the methods that those two stand for, as they were published.
 */
export const LAB_SOLVER_NAMES = [
  "primal-constant",
  "primal-jacobi",
  "primal-quasi-newton",
  "primal-gauss-newton",
  "primal-prefactored",
  "dual-jacobi",
  "dual-gauss-seidel",
  "projective",
  "xpbd",
] as const;

type MethodName = (typeof LAB_SOLVER_NAMES)[number];

/** One of the paper's solvers, alone or with an acceleration, as in "primal-jacobi+nesterov". */
export type LabSolverName = MethodName | `${MethodName}+${Acceleration}`;

const descents: Record<MethodName, (model: Model) => Descent> = {
  "primal-constant": (model) => primalDescent(model, constant(model)),
  "primal-jacobi": (model) => primalDescent(model, jacobi()),
  "primal-quasi-newton": (model) => primalDescent(model, quasiNewton()),
  "primal-gauss-newton": (model) => primalDescent(model, gaussNewton(model)),
  "primal-prefactored": (model) => primalDescent(model, prefactored(model)),
  "dual-jacobi": (model) => dualAscent(model, "jacobi"),
  "dual-gauss-seidel": (model) => dualAscent(model, "gauss-seidel"),
  projective: projectiveDynamics,
  // An acceleration needs rows that keep still for a sweep. XPBD on those is Gauss-Seidel.
  xpbd: (model) => dualAscent(model, "gauss-seidel"),
};

function isDual(name: MethodName): boolean {
  return name === "xpbd" || name.startsWith("dual");
}

/** The options that make "projective" and "xpbd" what their papers describe. */
const AS_PUBLISHED = { relinearize: true, warmStart: false };

/** A solver's name and options, checked. */
export interface Method {
  readonly name: MethodName;
  readonly options: LabSolverOptions;
}

/** `otherNames` are those that the caller also takes, for the message about an unknown one. */
export function findMethod(fullName: string, given: LabSolverOptions, otherNames: readonly string[] = []): Method {
  const [first, ...suffixes] = String(fullName).split("+");
  const name = LAB_SOLVER_NAMES.find((known) => known === first);
  if (!name) throw unknownName("solver", fullName, [...otherNames, ...LAB_SOLVER_NAMES]);
  checkOptions(given, isDual(name) ? solverChecks : { ...solverChecks, ...finiteContactChecks });
  const defaults = name === "projective" || name === "xpbd" ? AS_PUBLISHED : { relinearize: false, warmStart: true };
  const { relinearize = defaults.relinearize, warmStart = defaults.warmStart } = given;
  const options = { ...given, relinearize, warmStart };
  if (suffixes.length === 0) return { name, options };
  if (suffixes.length > 1) throw new SaddleError("invalid-value", "a solver takes one acceleration at most", fullName);
  solverChecks.acceleration(suffixes[0], fullName);
  return { name, options: { ...options, acceleration: suffixes[0] as Acceleration } };
}

function iteratesOf(model: Model, { name, options }: Method): Generator<Solution, never> {
  const { acceleration = "none" } = options;
  if (name === "xpbd" && model.relinearizes && acceleration === "none") return xpbd(model, options);
  const predicted = linearizeAt(model, model.freeVelocities);
  return iterate(predicted, descents[name](predicted), options);
}

/** How far a method is from where it is heading. Coupled friction bounds lag behind the normal impulses, which counts too. */
export function residualAt(model: Model, { velocities, impulses }: Solution, { name, options }: Method): number {
  const here = isDual(name) ? relinearizeDual(model, velocities, impulses) : linearizeAt(model, velocities);
  return residualOf(
    options.frictionBounds === "fixed" ? here : withCoulombBounds(here, impulses),
    velocities,
    impulses,
  );
}

/** Iterates until the method's count or tolerance is reached. `observe` sees the start and each iterate. */
export function solveModel(
  model: Model,
  method: Method,
  observe?: (at: Solution) => void,
): { solution: Solution; iterations: number } {
  const { iterations: limit = DEFAULT_ITERATIONS, tolerance = 0 } = method.options;
  const iterates = iteratesOf(model, method);
  for (let iterations = 0; ; iterations++) {
    const solution = iterates.next().value;
    observe?.(solution);
    const isDone = iterations === limit || (tolerance > 0 && residualAt(model, solution, method) <= tolerance);
    if (isDone) return { solution, iterations };
  }
}
