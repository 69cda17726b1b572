import { Cholesky } from "../algebra/cholesky.js";
import { addScaled, zeros, type Numbers } from "../algebra/vectors.js";
import { secantGains } from "../model/hessian.js";
import { assembleJacobian, displacementsOf, type Model } from "../model/model.js";
import type { AnyRow, Space } from "../model/space.js";
import type { Descent, Iterate } from "./descent.js";
import { primalEnergy } from "./primal.js";

/**
 * Projective dynamics: Algorithm 1 of Bouaziz, Martin, Liu, Kavan and Pauly (2014), with positions counted as the
 * velocities that reach them. It starts from the free flight s, and repeats a local and a global step. Together they
 * minimise ½ |q − s|²_M + Σ ½ wᵢ |Aᵢ q − pᵢ|², first over the projections p and then over q.
 */
export function projectiveDynamics(model: Model): Descent {
  const { masses, freeVelocities: s } = model;
  const systemFor = prefactorize(model);

  function iteration(at: Iterate): Numbers {
    const { velocities: q, excess, impulses } = at;
    const { weights, cholesky } = systemFor(at);

    // Local step: project each constraint, all independently.
    const projections = weights.map((weight, i) => project(excess[i], impulses[i], weight));

    // Global step: (M + Σ wᵢ Aᵢᵀ Aᵢ) q = M s + Σ wᵢ Aᵢᵀ pᵢ. A turning body's A is not constant, so solve for q's change.
    const inertia = masses.map((mass, k) => mass * (s[k] - q[k]));
    const pulls = at.model.jacobian.transposeTimes(weights.map((weight, i) => weight * (projections[i] - excess[i])));
    return cholesky.solve(addScaled(inertia, 1, pulls));
  }

  return { ...primalEnergy(model), stepSize: 1, direction: iteration };
}

/**
 * Where a spring of this weight would have to end to give a row's impulse. That is 0 for a joint, and for a contact the
 * nearest excess that is no overlap. Friction and motors give way, and get only as near to 0 as their bounds can pull.
 */
function project(excess: number, impulse: number, weight: number): number {
  return weight === 0 ? excess : excess + impulse / weight;
}

/** A row at its bound gets this many times the weight that it needs, which then has room to change as much either way. */
const WEIGHT_HEADROOM = 4;

/**
 * The weights, and M + Σ wᵢ Aᵢᵀ Aᵢ at the predicted poses, factorised. A weight is its row's stiffness, and among joints
 * and springs one factorisation serves the step. A contact gets its weight once it closes, as collisions do in the paper.
 * Friction and motors get less while they slip, or they would drag. Those changes take a new factorisation.
 */
function prefactorize(model: Model): (at: Iterate) => { weights: Numbers; cholesky: Cholesky } {
  const { space, problem, masses, rows } = model;
  const predicted = displacementsOf(model, model.freeVelocities);
  const matrices = problem.rows.map((row) =>
    matrixOf(space, model.relinearizes ? { ...row, ...space.evaluateRow(row, predicted) } : row),
  );
  const factor = assembleJacobian(model, matrices.flat());
  const owners = matrices.flatMap((matrix, i) => matrix.map(() => i));
  const cholesky = new Cholesky(factor);
  const weights = zeros(rows.length);
  let isStale = true;
  return ({ excess, impulses }) => {
    secantGains(model, excess, impulses).forEach((secant, i) => {
      const needed = Math.min(secant, rows[i].gain);
      if (needed === 0 || (needed <= weights[i] && weights[i] <= WEIGHT_HEADROOM ** 2 * needed)) return;
      weights[i] = Math.min(WEIGHT_HEADROOM * needed, rows[i].gain);
      isStale = true;
    });
    if (isStale) cholesky.factorize({ diagonal: masses, factor, weights: owners.map((i) => weights[i]) });
    isStale = false;
    return { weights, cholesky };
  };
}

/**
 * The rows of a constraint's A. That of a rod or a spring is the whole vector between its ends, along and across, which
 * is what keeps the matrix constant for point masses.
 */
function matrixOf(space: Space, row: AnyRow): Pick<AnyRow, "jacobian">[] {
  const across = (row.geometry ?? []).flatMap(({ follows }, term) =>
    row.kind === "joint" && follows === "gap" ? space.across(row, term) : [],
  );
  return [row, ...across.map((jacobian) => ({ jacobian }))];
}
