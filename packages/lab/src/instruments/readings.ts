import { scale, type Numbers } from "../algebra/vectors.js";
import { createModel, normalLoad, turnedTo, updateFrictionBounds } from "../model/model.js";
import { leads, magnitudeAt, partnerOf } from "../model/pairs.js";
import { residualOf } from "../model/residual.js";
import type { AnyProblem } from "../model/space.js";
import { toUnknowns } from "../model/unknowns.js";
import { spaceOf } from "../spaces.js";

/** What the rows of a solved problem show. */
export interface RowReadings {
  residual: number;
  penetration: number;
  slipSpeed: number;
  contactForce: number;
}

export function readRows(problem: AnyProblem): RowReadings {
  const { dt, rows } = problem;
  const impulses = rows.map((row) => row.impulse);
  const velocities = problem.bodies.map((body) => body.nextVelocity);
  const readings = {
    residual: rigidResidual(problem, velocities, impulses),
    penetration: 0,
    slipSpeed: 0,
    contactForce: 0,
  };
  let totalLoad = 0;
  const { speedAlong } = spaceOf(problem);
  const slips = rows.map((row) =>
    row.kind === "friction" ? speedAlong(row.jacobian, velocities) - row.targetSpeed : 0,
  );
  rows.forEach((row, i) => {
    const partner = partnerOf(rows, i);
    if (row.kind === "normal") {
      readings.penetration = Math.max(readings.penetration, -(row.error + (row.slack ?? 0)));
      readings.contactForce = Math.max(readings.contactForce, row.impulse / dt);
    } else if (row.kind === "friction" && leads(partner, i)) {
      const load = normalLoad(row, impulses);
      readings.slipSpeed += load * Math.abs(magnitudeAt(partner, i, slips));
      totalLoad += load;
    }
  });
  readings.slipSpeed = totalLoad > 0 ? readings.slipSpeed / totalLoad : 0;
  return readings;
}

/**
 * The residual against rigid rows and Coulomb friction, which is the one problem that every solver stands in for.
 * Solvers differ in how fast they remove an overlap or close a joint, so none is asked to: that error is measured apart.
 * They also differ in the moment of the step at which they hold a row that turns, so any moment will do.
 */
function rigidResidual(problem: AnyProblem, velocities: readonly Numbers[], impulses: Numbers): number {
  const rows = problem.rows.map((row) => {
    const isGap = (row.lower === 0 && row.error > 0) || (row.upper === 0 && row.error < 0);
    return row.stiffness === Infinity && !isGap ? { ...row, error: 0 } : row;
  });
  const moves = velocities.map((velocity) => scale(velocity, problem.dt));
  const atStart = createModel({ ...problem, rows }, { stiffness: Infinity });
  updateFrictionBounds(atStart, impulses, 1);
  const atEnd = turnedTo(
    atStart,
    rows.map((row) => atStart.space.evaluateRow(row, moves)),
  );
  return residualOf(atStart, toUnknowns(atStart, velocities), impulses, atEnd);
}
