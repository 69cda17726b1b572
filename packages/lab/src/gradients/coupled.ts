import { solveDense } from "@saddle/core";
import { addScaled, largest, zeros, type Numbers } from "../algebra/vectors.js";
import {
  curvatures,
  excessSpeeds,
  momentumError,
  updateFrictionBounds,
  withCoulombBounds,
  type Model,
  type Row,
} from "../model/model.js";
import { solveModel } from "../solvers/methods.js";

/** Velocities, with the impulses that they cause when friction is bounded by those same normal impulses. */
export interface Balance {
  readonly velocities: Numbers;
  readonly excess: Numbers;
  readonly impulses: Numbers;
  readonly curvatures: Numbers;
  /** ∂impulse/∂bound of each friction row: ±1 while it slides and 0 while it sticks, or between for a smooth law. */
  readonly boundSlopes: Numbers;
}

function balanceAt(model: Model, velocities: Numbers): Balance {
  const excess = excessSpeeds(model, velocities);
  const impulsesNow = (): number[] => model.rows.map((row, i) => row.law.impulse(row, excess[i]));
  updateFrictionBounds(model, impulsesNow(), 1);
  const impulses = impulsesNow();
  const slopes = curvatures(model, excess);
  // A friction law has the form b f(x / b), so its two slopes are tied by Euler's theorem.
  const boundSlope = (row: Row, i: number): number =>
    row.normalRows.length > 0 && row.upper > 0 ? (impulses[i] + excess[i] * slopes[i]) / row.upper : 0;
  return { velocities, excess, impulses, curvatures: slopes, boundSlopes: model.rows.map(boundSlope) };
}

/**
 * The derivative of the momentum error by the velocities. It is the Hessian M + Jᵀ D J plus a term that is not
 * symmetric, for pressing harder makes a sliding contact rub harder. Gradients that leave it out are wrong by tens of
 * per cent.
 */
export function balanceMatrix(model: Model, at: Balance, form: "plain" | "transposed"): number[][] {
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
  return matrix;
}

/** Newton's method has converged when it moves no velocity by more than this share of the largest, or of 1 m/s. */
const CONVERGED = 1e-11;
/** From a good start it takes two to five iterations; more means that it is cycling between sets of contacts. */
const NEWTON_ITERATIONS = 10;

function newton(model: Model, start: Numbers): Balance | undefined {
  let at = balanceAt(model, start);
  for (let count = 0; count < NEWTON_ITERATIONS; count++) {
    const change = solveDense(balanceMatrix(model, at, "plain"), momentumError(model, at.velocities, at.impulses));
    at = balanceAt(model, addScaled(at.velocities, -1, change));
    if (largest(change.map(Math.abs)) <= CONVERGED * Math.max(1, largest(at.velocities.map(Math.abs)))) return at;
  }
  return undefined;
}

const MAX_ROUNDS = 300;
/** Friction bounds move this share of the way to μ fₙ in a round, and less as the rounds go by and they still swing. */
const relaxationIn = (round: number): number => 0.1 + 0.9 / (1 + round / 4);
const CONVEX_SOLVE = { frictionBounds: "fixed", iterations: 100, tolerance: 1e-9 } as const;

/**
 * Solves a step with Coulomb's law exactly, which no energy describes. Newton's method does that from near enough;
 * until it does, convex solves with fixed friction bounds bring the start nearer. Undefined if it never does.
 */
export function solveCoupled(model: Model): Balance | undefined {
  const convex = { ...withCoulombBounds(model, model.lastImpulses) };
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const balance = newton(model, convex.lastVelocities);
    if (balance) return balance;
    const { solution } = solveModel(convex, { name: "primal-gauss-newton", options: CONVEX_SOLVE });
    updateFrictionBounds(convex, solution.impulses, relaxationIn(round));
    convex.lastVelocities = solution.velocities;
  }
  return undefined;
}
