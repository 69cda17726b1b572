import { solveDense } from "@saddle/core";
import { addScaled, largest, subtract, zeros, type Numbers } from "../algebra/vectors.js";
import { curvatures } from "../model/hessian.js";
import {
  excessSpeeds,
  momentumError,
  updateFrictionBounds,
  withCoulombBounds,
  type Model,
  type Row,
} from "../model/model.js";
import { solveModel } from "../solvers/methods.js";
import { forEachCurvature, type Reading } from "./measures.js";

/** A step's rows about some velocities. The last rows are the joints', and have a reading each. */
interface Linearization {
  readonly model: Model;
  readonly readings: readonly Reading[];
}

const firstJointRow = ({ model, readings }: Linearization): number => model.rows.length - readings.length;

/** A step to solve. Its joints are measured where the velocities take the bodies, so their rows change with those. */
export interface Equations {
  readonly start: Numbers;
  /** m/s. How far rounding in the joints' measures can move the solution. */
  readonly rounding: number;
  linearize(velocities: Numbers): Linearization;
}

/** Velocities, with the impulses that they cause when friction is bounded by those same normal impulses. */
export interface Balance extends Linearization {
  readonly velocities: Numbers;
  readonly impulses: Numbers;
  readonly curvatures: Numbers;
  /** ∂impulse/∂bound of each friction row: ±1 while it slides and 0 while it sticks, or between for a smooth law. */
  readonly boundSlopes: Numbers;
}

function balanceAt(equations: Equations, velocities: Numbers): Balance {
  const { model, readings } = equations.linearize(velocities);
  const excess = excessSpeeds(model, velocities);
  const impulsesNow = (): number[] => model.rows.map((row, i) => row.law.impulse(row, excess[i]));
  updateFrictionBounds(model, impulsesNow(), 1);
  const impulses = impulsesNow();
  const slopes = curvatures(model, excess);
  // A friction law has the form b f(x / b), so its two slopes are tied by Euler's theorem.
  const boundSlope = (row: Row, i: number): number =>
    row.normalRows.length > 0 && row.upper > 0 ? (impulses[i] + excess[i] * slopes[i]) / row.upper : 0;
  return { model, readings, velocities, impulses, curvatures: slopes, boundSlopes: model.rows.map(boundSlope) };
}

/**
 * The derivative of the momentum error by the velocities. It is the Hessian M + Jᵀ D J plus a term that is not
 * symmetric, for pressing harder makes a sliding contact rub harder. Gradients that leave it out are wrong by tens of
 * per cent. Joints add their geometric stiffness −h γ ∇²c, with the impulses `tensions`: as a taut rod turns, so does
 * its pull.
 */
export function balanceMatrix(at: Balance, tensions: Numbers, form: "plain" | "transposed"): number[][] {
  const { model, readings } = at;
  const { dt } = model.problem;
  const { starts, columns, values } = model.jacobian;
  const matrix = model.masses.map(() => zeros(model.masses.length));
  model.masses.forEach((mass, i) => (matrix[i][i] = mass));
  const addProduct = (weight: number, left: number, right: number): void => {
    if (weight === 0) return;
    const [down, across] = form === "plain" ? [left, right] : [right, left];
    for (let entry = starts[down]; entry < starts[down + 1]; entry++) {
      model.jacobian.addRowTo(matrix[columns[entry]], across, weight * values[entry]);
    }
  };
  model.rows.forEach(({ friction, normalRows }, i) => {
    addProduct(at.curvatures[i], i, i);
    for (const normal of normalRows) addProduct(at.boundSlopes[i] * friction * at.curvatures[normal], i, normal);
  });
  readings.forEach((reading, i) =>
    forEachCurvature(reading, -dt * tensions[firstJointRow(at) + i], (body, axis, other, otherAxis, value) => {
      const [down, across] = [model.unknowns[body][axis], model.unknowns[other][otherAxis]];
      if (down >= 0 && across >= 0) matrix[down][across] += value;
    }),
  );
  return matrix;
}

/** Newton's method has converged when it moves no velocity by more than this share of the largest, or of 1 m/s. */
const CONVERGED = 1e-11;
/** From a good start it takes two to five iterations; more means that it is cycling between sets of contacts. */
const NEWTON_ITERATIONS = 10;
/** rad. Joints' rows hold only for a small turn, and a longer move could end on a solution that is whole turns away. */
const LARGEST_TURN = 0.5;

/** The share of a change in the velocities over which a linearisation can be trusted. */
function trustedShare({ model, readings }: Linearization, change: Numbers): number {
  if (readings.length === 0) return 1;
  const turns = model.unknowns.map(([, , spin]) => (spin < 0 ? 0 : model.problem.dt * Math.abs(change[spin])));
  return Math.min(1, LARGEST_TURN / largest(turns));
}

/**
 * Short of the solution a stiff joint seems to pull enormously, so the geometric stiffness takes the impulses that the
 * last iteration expected, as in Tournier et al., "Stable Constrained Dynamics" (2015).
 */
function newton(equations: Equations, start: Numbers, firstTensions?: Numbers): Balance | undefined {
  let at = balanceAt(equations, start);
  let tensions = firstTensions ?? at.model.lastImpulses;
  for (let count = 0; count < NEWTON_ITERATIONS; count++) {
    const { model, velocities, impulses, curvatures } = at;
    const change = solveDense(balanceMatrix(at, tensions, "plain"), momentumError(model, velocities, impulses));
    tensions = impulses.map((impulse, row) => impulse + curvatures[row] * model.jacobian.dotRow(row, change));
    at = balanceAt(equations, addScaled(velocities, -trustedShare(at, change), change));
    const tolerance = CONVERGED * Math.max(1, largest(at.velocities.map(Math.abs))) + equations.rounding;
    if (largest(change.map(Math.abs)) <= tolerance) return at;
  }
  return undefined;
}

const MAX_ROUNDS = 300;
/** Friction bounds move this share of the way to μ fₙ in a round, and less as the rounds go by and they still swing. */
const relaxationIn = (round: number): number => 0.1 + 0.9 / (1 + round / 4);
const CONVEX_SOLVE = { frictionBounds: "fixed", iterations: 100, tolerance: 1e-9 } as const;

/**
 * Solves a step with Coulomb's law exactly, which no energy describes. Newton's method does that from near enough;
 * until it does, convex solves with fixed friction bounds and linear joints bring the start nearer. Undefined if it
 * never does.
 */
export function solveCoupled(equations: Equations): Balance | undefined {
  let velocities = equations.start;
  let impulses: Numbers | undefined;
  let contactRows: readonly Row[] | undefined;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const balance = newton(equations, velocities, impulses);
    if (balance) return balance;
    const near = equations.linearize(velocities);
    const { model } = near;
    // The contacts keep their bounds from round to round, while the joints are measured afresh.
    contactRows ??= withCoulombBounds(model, model.lastImpulses).rows.slice(0, firstJointRow(near));
    const rows = [...contactRows, ...model.rows.slice(contactRows.length)];
    const convex = { ...model, rows, lastVelocities: velocities };
    const { solution } = solveModel(convex, { name: "primal-gauss-newton", options: CONVEX_SOLVE });
    updateFrictionBounds(convex, solution.impulses, relaxationIn(round));
    const change = subtract(solution.velocities, velocities);
    velocities = addScaled(solution.velocities, trustedShare(near, change) - 1, change);
    impulses = solution.impulses;
  }
  return undefined;
}
