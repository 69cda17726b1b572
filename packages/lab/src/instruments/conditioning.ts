import { scaledConditionNumber } from "../algebra/eigenvalues.js";
import { checkOptions } from "../checks.js";
import { hessianAt } from "../model/hessian.js";
import { createModel, mobilitiesOf, type ContactOptions, type Model } from "../model/model.js";
import { distanceBetween } from "../model/residual.js";
import type { Iterate } from "../solvers/descent.js";
import { iterate } from "../solvers/iterate.js";
import { finiteContactChecks } from "../solvers/options.js";
import { gaussNewton } from "../solvers/preconditioners.js";
import { primalDescent } from "../solvers/primal.js";
import type { Problem2D, Problem3D } from "../spaces.js";

/**
 * The condition numbers of a step's two Hessians, after scaling each to a unit diagonal. The iterations that a Jacobi
 * solver needs grow in proportion.
 */
export interface Conditioning {
  /** Of M + h² Jᵀ K J. */
  readonly primal: number;
  /** Of h² J M⁻¹ Jᵀ + K⁻¹. */
  readonly dual: number;
}

/** Gauss-Newton needs about one iteration for each change in the set of contacts that push or stick. */
const MAX_ITERATIONS = 300;
/** m/s. An iteration that moves the velocities less than this has only rounding left to correct. */
const SETTLED = 1e-13;

/** The solution of a model with its friction bounds as they are. */
export function solveExactly(model: Model): Iterate {
  const iterates = iterate(model, primalDescent(model, gaussNewton(model)), { frictionBounds: "fixed" });
  let last = iterates.next().value;
  for (let count = 1; ; count++) {
    const next = iterates.next().value;
    if (count === MAX_ITERATIONS || distanceBetween(model, last.velocities, next.velocities) <= SETTLED) return next;
    last = next;
  }
}

/** The conditioning of a problem at its solution, where open contacts do not count, nor friction along its sliding. */
export function conditionNumbers(problem: Problem2D | Problem3D, options: ContactOptions = {}): Conditioning {
  checkOptions(options, finiteContactChecks);
  const model = createModel(problem, options);
  const { excess, impulses } = solveExactly(model);
  const hessian = hessianAt(model, excess, impulses);
  const { factor, weights } = hessian;
  const mobilities = mobilitiesOf({ ...model, jacobian: factor });
  const acting = [...weights.keys()].filter((row) => weights[row] > 0 && mobilities[row] > 0);
  return {
    primal: scaledConditionNumber(hessian),
    dual: scaledConditionNumber({
      diagonal: acting.map((row) => 1 / weights[row]),
      factor: factor.transposeOf(acting),
      weights: model.masses.map((mass) => 1 / mass),
    }),
  };
}
