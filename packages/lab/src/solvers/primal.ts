import { addScaled, dot, subtract, zeros, type Numbers } from "../algebra/vectors.js";
import { impulseAt, leads, magnitudeAt } from "../model/pairs.js";
import { linearizeAt } from "../model/linearization.js";
import { excessSpeeds, inertialEnergy, momentumError, type Model } from "../model/model.js";
import type { Descent, Iterate } from "./descent.js";
import type { Preconditioner } from "./preconditioners.js";

/**
 * Descent on the velocities: u ← u − α P ∇g, where g(u) = ½ (u − ũ)ᵀ M (u − ũ) + Σ energy(J u − v̂). Every iterate obeys
 * the rows' laws, and only the solution conserves momentum.
 */
export function primalDescent(model: Model, preconditioner: Preconditioner): Descent {
  return {
    ...primalEnergy(model),
    stepSize: preconditioner.stepSize,
    direction: (at) => preconditioner.apply(gradient(at), at).map((value) => -value),
  };
}

function gradient({ model, velocities, impulses }: Iterate): Numbers {
  return momentumError(model, velocities, impulses);
}

/** g and its slopes, for whatever descends it. Rows that are relinearised are so at every point, which makes g exact. */
export function primalEnergy(start: Model): Omit<Descent, "stepSize" | "direction"> {
  const { rows, masses, freeVelocities } = start;
  /** A point is evaluated again whenever the friction bounds move, and its rows stay where they were. */
  let last: Iterate | undefined;

  function evaluate(velocities: Numbers): Iterate {
    const model = velocities === last?.velocities ? last.model : linearizeAt(start, velocities);
    const excess = excessSpeeds(model, velocities);
    const impulses = zeros(rows.length);
    let cost = inertialEnergy(model, velocities);
    rows.forEach((row, i) => {
      impulses[i] = impulseAt(row, i, excess);
      if (leads(row.partner, i)) cost += row.law.energy(row, magnitudeAt(row.partner, i, excess));
    });
    return (last = { model, unknowns: velocities, velocities, impulses, excess, cost, costScale: cost });
  }

  return {
    warmStart: start.lastVelocities,
    coldStart: freeVelocities,
    evaluate,
    gradient,

    slopeAlong({ velocities, excess }, direction) {
      if (start.relinearizes)
        return (step) => dot(direction, gradient(evaluate(addScaled(velocities, step, direction))));
      const momentum = direction.map((value, i) => masses[i] * value);
      const inertialSlope = dot(momentum, subtract(velocities, freeVelocities));
      const inertialCurvature = dot(momentum, direction);
      const rates = start.jacobian.times(direction);
      return (step) => {
        const moved = addScaled(excess, step, rates);
        return rows.reduce(
          (slope, row, i) => slope - rates[i] * impulseAt(row, i, moved),
          inertialSlope + step * inertialCurvature,
        );
      };
    },
  };
}
