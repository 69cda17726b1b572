// The second derivatives of a model's energy.
import type { GramMatrix } from "../algebra/sparse.js";
import type { Numbers } from "../algebra/vectors.js";
import { ALONE, leads, magnitudeAt } from "./pairs.js";
import type { Model } from "./model.js";

/** M + Jᵀ diag(`weights`) J. */
export function primalHessian(model: Model, weights: Numbers): GramMatrix {
  return { diagonal: model.masses, factor: model.jacobian, weights };
}

/** Of a pair, along its excess. */
export function curvatures({ rows }: Model, excess: Numbers): number[] {
  return rows.map((row, i) => row.law.curvature(row, magnitudeAt(row.partner, i, excess)));
}

/** A sliding contact has no curvature, yet stops the body if it overshoots: its secant μ fₙ/|u| says how soon. */
export function secantGains({ rows }: Model, excess: Numbers, impulses: Numbers): number[] {
  return rows.map((row, i) => {
    const speed = magnitudeAt(row.partner, i, excess);
    const resistance = row.partner === ALONE ? -impulses[i] : magnitudeAt(row.partner, i, impulses);
    return Math.max(row.law.curvature(row, speed), speed === 0 ? 0 : resistance / speed);
  });
}

/** Of the curvature. A secant that is no further above it differs by rounding, and the pair's axes then do not matter. */
const ISOTROPIC = 1e-12;

/**
 * The true Hessian. A pair has its law's curvature along its excess, and the secant across, where its impulse only
 * turns. So its rows are turned to put the first along the excess.
 */
export function hessianAt(model: Model, excess: Numbers, impulses: Numbers): GramMatrix {
  const weights = curvatures(model, excess);
  if (model.rows.every(({ partner }) => partner === ALONE)) return primalHessian(model, weights);
  const secants = secantGains(model, excess, impulses);
  const factor = model.jacobian.map((value) => value);
  model.rows.forEach(({ partner }, i) => {
    if (partner === ALONE || !leads(partner, i) || secants[i] <= weights[i] * (1 + ISOTROPIC)) return;
    const speed = magnitudeAt(partner, i, excess);
    factor.rotateRows(i, partner, excess[i] / speed, excess[partner] / speed);
    weights[partner] = secants[i];
  });
  return { diagonal: model.masses, factor, weights };
}
