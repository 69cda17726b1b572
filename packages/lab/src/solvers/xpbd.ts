import { clamp, zeros } from "../algebra/vectors.js";
import { solveRow } from "../model/laws.js";
import { displacementsOf, updateFrictionBound, type Model, type Row } from "../model/model.js";
import { ALONE, lengthOf, solvePair } from "../model/pairs.js";
import { toUnknowns } from "../model/unknowns.js";
import type { Solution } from "./descent.js";
import type { LabSolverOptions } from "./options.js";

/** Of its bound. A pair that slides reaches that only to the tolerance of its solve. */
const AT_BOUND = 1 - 1e-9;

/**
 * Extended position-based dynamics: Algorithm 1 of Macklin, Müller and Chentanez (2016), on the rigid bodies of Müller et
 * al. (2020). It yields its start and the result of each sweep, without end. Positions are kept as x − xⁿ, and each
 * multiplier as the impulse λ / h.
 */
export function* xpbd(model: Model, options: LabSolverOptions): Generator<Solution, never> {
  const { dt: h, bodies, rows: constraints } = model.problem;
  const { space } = model;
  const { warmStart, stepSize = 1, frictionBounds, substeps = 1, iterations } = options;
  const isSmallStep = substeps > 1 && iterations === 1;

  // Predict the positions: x ← xⁿ + h vⁿ + h² M⁻¹ f. The multipliers start at 0.
  const x = displacementsOf(model, model.freeVelocities);
  const impulses = warmStart ? model.lastImpulses.slice() : zeros(constraints.length);
  if (warmStart) {
    const predicted = constraints.map((constraint) => space.evaluateRow(constraint, x));
    predicted.forEach(({ jacobian }, j) => space.pushAlong(jacobian, bodies, h * impulses[j], x));
  }

  const violationOf = (j: number, error: number): number => (error - constraints[j].error) / h - model.rows[j].target;

  function solveConstraint(row: Row, j: number): void {
    // C and ∇C, at the positions that the last constraint has left.
    const { error, jacobian } = space.evaluateRow(constraints[j], x);
    const violation = violationOf(j, error);
    const inverseMass = space.mobilityBetween(jacobian, jacobian, bodies);

    // Δλ ← (−C − α̃ λ) / (∇C M⁻¹ ∇Cᵀ + α̃). A contact only pushes, and friction is at most μ λₙ.
    const wanted = solveRow(row, violation - inverseMass * impulses[j], inverseMass);
    const change = clamp(impulses[j] + stepSize * (wanted - impulses[j]), row.lower, row.upper) - impulses[j];

    // A small step's friction is static only. Where it cannot hold, the pass over the velocities slows the sliding.
    if (isSmallStep && row.friction > 0 && Math.abs(wanted) >= row.upper) return;

    // λ ← λ + Δλ, and x ← x + M⁻¹ ∇Cᵀ Δλ.
    impulses[j] += change;
    space.pushAlong(jacobian, bodies, h * change, x);
  }

  /** The same for a pair of rows, where C and λ are vectors, and the bound is on the length of λ. */
  function solveTogether(row: Row, j: number, k: number): void {
    const { error: errorA, jacobian: a } = space.evaluateRow(constraints[j], x);
    const { error: errorB, jacobian: b } = space.evaluateRow(constraints[k], x);
    const inverseMass = [
      space.mobilityBetween(a, a, bodies),
      space.mobilityBetween(a, b, bodies),
      space.mobilityBetween(b, b, bodies),
    ] as const;
    const wanted = solvePair(
      row,
      [violationOf(j, errorA), violationOf(k, errorB)],
      [impulses[j], impulses[k]],
      inverseMass,
    );
    if (isSmallStep && row.friction > 0 && lengthOf(wanted[0], wanted[1]) >= AT_BOUND * row.upper) return;

    const nextA = impulses[j] + stepSize * (wanted[0] - impulses[j]);
    const nextB = impulses[k] + stepSize * (wanted[1] - impulses[k]);
    const length = lengthOf(nextA, nextB);
    const kept = length > row.upper ? row.upper / length : 1;
    space.pushAlong(a, bodies, h * (kept * nextA - impulses[j]), x);
    space.pushAlong(b, bodies, h * (kept * nextB - impulses[k]), x);
    impulses[j] = kept * nextA;
    impulses[k] = kept * nextB;
  }

  for (;;) {
    // The velocities follow from the positions: v ← (x − xⁿ) / h.
    yield { velocities: toUnknowns(model, x).map((move) => move / h), impulses: impulses.slice() };

    model.rows.forEach((row, j) => {
      if (frictionBounds !== "fixed") updateFrictionBound(row, impulses, 1);
      if (row.partner === ALONE) solveConstraint(row, j);
      else if (row.partner > j) solveTogether(row, j, row.partner);
    });
  }
}
