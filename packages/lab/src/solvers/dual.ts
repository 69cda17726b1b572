import type { SparseMatrix } from "../algebra/sparse.js";
import { addScaled, dot, zeros, type Numbers } from "../algebra/vectors.js";
import { ALONE, boundedAt, excessAt, leads, magnitudeAt } from "../model/pairs.js";
import { RowSolver } from "../model/corrections.js";
import { relinearizeDual } from "../model/linearization.js";
import { excessSpeeds, inertialEnergy, type Model } from "../model/model.js";
import type { Descent, Iterate } from "./descent.js";

/**
 * Ascent on the impulses λ, with u = ũ + M⁻¹ Jᵀ λ, of which XPBD is one form. Each row is
 * solved as if it were alone, all at once (Jacobi) or each after the last (Gauss-Seidel). Every iterate conserves
 * momentum, and only the solution obeys the rows' laws.
 */
export function dualAscent(start: Model, order: "jacobi" | "gauss-seidel"): Descent {
  const { rows } = start;
  let view = dualViewOf(start);

  const allAtOnce = ({ excess, impulses }: Iterate): Numbers => view.solver.correctAll(excess, impulses);

  const inTurn = ({ model: { jacobian, targets }, velocities: first, impulses }: Iterate): Numbers => {
    const { solver, response } = view;
    const velocities = first.slice();
    const changes = zeros(rows.length);
    const excessOf = (i: number): number => jacobian.dotRow(i, velocities) - targets[i];
    rows.forEach(({ partner }, i) => {
      if (partner === ALONE) {
        changes[i] = solver.correct(i, excessOf(i), impulses[i]);
        response.addRowTo(velocities, i, changes[i]);
      } else if (partner > i) {
        solver.correctPair(i, [excessOf(i), excessOf(partner)], impulses, changes);
        response.addRowTo(velocities, i, changes[i]);
        response.addRowTo(velocities, partner, changes[partner]);
      }
    });
    return changes;
  };

  function evaluate(unknowns: Numbers): Iterate {
    const { model, response, freeExcess } = view;
    const impulses = rows.map((row, i) => boundedAt(row, i, unknowns));
    const velocities = model.freeVelocities.slice();
    let stored = 0;
    rows.forEach((row, i) => {
      response.addRowTo(velocities, i, impulses[i]);
      if (leads(row.partner, i)) stored += row.law.complementaryEnergy(row, magnitudeAt(row.partner, i, impulses));
    });
    const energy = inertialEnergy(model, velocities) + stored;
    const work = dot(impulses, freeExcess);
    const excess = excessSpeeds(model, velocities);
    const costScale = energy + Math.abs(work);
    return { model, unknowns: impulses, velocities, impulses, excess, cost: energy + work, costScale };
  }

  return {
    warmStart: start.lastImpulses,
    coldStart: zeros(rows.length),
    stepSize: order === "jacobi" ? 0.5 : 1,

    evaluate,

    relinearize({ velocities, impulses }) {
      view = dualViewOf(relinearizeDual(start, velocities, impulses));
      return evaluate(impulses);
    },

    gradient: ({ excess, impulses }) => rows.map((row, i) => excess[i] - excessAt(row, i, impulses)),

    direction: order === "jacobi" ? allAtOnce : inTurn,

    slopeAlong({ model, excess, impulses }, direction) {
      const rates = model.jacobian.times(view.response.transposeTimes(direction));
      return (step) => {
        const moved = addScaled(impulses, step, direction);
        return rows.reduce(
          (slope, row, i) => slope + direction[i] * (excess[i] + step * rates[i] - excessAt(row, i, moved)),
          0,
        );
      };
    },
  };
}

/** A model, seen from its impulses. */
interface DualView {
  readonly model: Model;
  /** Row i is the change of velocity from a unit of impulse i. */
  readonly response: SparseMatrix;
  readonly solver: RowSolver;
  /** With no impulses. */
  readonly freeExcess: Numbers;
}

function dualViewOf(model: Model): DualView {
  return {
    model,
    response: model.jacobian.map((value, unknown) => value / model.masses[unknown]),
    solver: new RowSolver(model),
    freeExcess: excessSpeeds(model, model.freeVelocities),
  };
}
