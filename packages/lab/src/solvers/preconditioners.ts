import { Cholesky } from "../algebra/cholesky.js";
import { gramDiagonal, gramTimes } from "../algebra/sparse.js";
import { addScaled, dot, largest, subtract, type Numbers } from "../algebra/vectors.js";
import { hessianAt, primalHessian, secantGains } from "../model/hessian.js";
import type { Model } from "../model/model.js";
import type { Descent, Iterate } from "./descent.js";

/** P, a stand-in for the inverse of the primal Hessian M + Jᵀ D J, for the length of one time step. */
export interface Preconditioner {
  readonly stepSize: Descent["stepSize"];
  apply(gradient: Numbers, at: Iterate): Numbers;
}

/** Plain gradient descent: P is one number, the inverse of Gershgorin's bound on the Hessian's eigenvalues. */
export function constant(model: Model): Preconditioner {
  const magnitudes = { ...primalHessian(model, fullGains(model)), factor: model.jacobian.map(Math.abs) };
  const ones = model.masses.map(() => 1);
  const bound = largest(gramTimes(magnitudes, ones));
  return { stepSize: 1, apply: (gradient) => gradient.map((slope) => slope / bound) };
}

/** The paper's choice: the inverse of the Hessian's diagonal. Neighbours move at once, so each goes half way. */
export function jacobi(): Preconditioner {
  return {
    stepSize: 0.5,
    apply(gradient, { model, excess, impulses }) {
      const diagonal = gramDiagonal(primalHessian(model, secantGains(model, excess, impulses)));
      return gradient.map((slope, i) => slope / diagonal[i]);
    },
  };
}

/** How many steps the quasi-Newton method learns from. */
const QUASI_NEWTON_MEMORY = 8;

/** Limited-memory BFGS: the Jacobi preconditioner, corrected by how the gradient changed over the last few steps. */
export function quasiNewton(): Preconditioner {
  const base = jacobi();
  const history: { move: Numbers; change: Numbers; product: number }[] = [];
  let last: { velocities: Numbers; gradient: Numbers } | undefined;
  return {
    stepSize: "search",
    apply(gradient, at) {
      if (last) {
        const move = subtract(at.velocities, last.velocities);
        const change = subtract(gradient, last.gradient);
        const product = dot(move, change);
        // Friction bounds that moved can fake a negative curvature, which would point the next step uphill.
        if (product > 0) history.unshift({ move, change, product });
        history.length = Math.min(history.length, QUASI_NEWTON_MEMORY);
      }
      last = { velocities: at.velocities, gradient };

      let rest = gradient;
      const shares = history.map(({ move, change, product }) => {
        const share = dot(move, rest) / product;
        rest = addScaled(rest, -share, change);
        return share;
      });
      return history.reduceRight(
        (result, { move, change, product }, i) => addScaled(result, shares[i] - dot(change, result) / product, move),
        base.apply(rest, at),
      );
    },
  };
}

/** The whole Hessian of the rows that are acting, factorised anew in each iteration. */
export function gaussNewton(model: Model): Preconditioner {
  const cholesky = new Cholesky(model.jacobian);
  return {
    stepSize: "search",
    apply: (gradient, at) => cholesky.factorize(hessianAt(at.model, at.excess, at.impulses)).solve(gradient),
  };
}

/** The Hessian as if every row were acting, factorised once for the time step. */
export function prefactored(model: Model): Preconditioner {
  const cholesky = new Cholesky(model.jacobian).factorize(primalHessian(model, fullGains(model)));
  return { stepSize: 1, apply: (gradient) => cholesky.solve(gradient) };
}

/** The gain of every row that can push at all. */
function fullGains({ rows }: Model): number[] {
  return rows.map((row) => (row.lower < row.upper || row.friction > 0 ? row.gain : 0));
}
