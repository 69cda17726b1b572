import type { Numbers } from "../algebra/vectors.js";
import { assembleJacobian, displacementsOf, type Model } from "./model.js";

/**
 * The model whose straight rows touch the true ones at the poses that `velocities` lead to, if it relinearises. A true
 * row's speed is the change of its error over the step, so a rod that swings keeps its length and not its tangent.
 */
export function linearizeAt(model: Model, velocities: Numbers): Model {
  if (!model.relinearizes) return model;
  const { space, problem, rows } = model;
  const displacements = displacementsOf(model, velocities);
  const arrived = problem.rows.map((row) => space.evaluateRow(row, displacements));
  const jacobian = assembleJacobian(model, arrived);
  const targets = rows.map(({ target }, i) => {
    const speed = (arrived[i].error - problem.rows[i].error) / problem.dt;
    return target + (jacobian.dotRow(i, velocities) - speed);
  });
  return { ...model, jacobian, targets };
}

/**
 * `linearizeAt`, for a dual solver. Each of its impulses acted along the rows as they then lay, and is not turned with
 * them afterwards. So ũ takes up the difference, which is XPBD's assumption that momentum always balances.
 */
export function relinearizeDual(model: Model, velocities: Numbers, impulses: Numbers): Model {
  if (!model.relinearizes) return model;
  const here = linearizeAt(model, velocities);
  const momentum = here.jacobian.transposeTimes(impulses);
  return { ...here, freeVelocities: velocities.map((velocity, i) => velocity - momentum[i] / model.masses[i]) };
}
