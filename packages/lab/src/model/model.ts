import { SparseMatrix } from "../algebra/sparse.js";
import { largest, scale, zeros, type Numbers } from "../algebra/vectors.js";
import { spaceOf } from "../spaces.js";
import { frictionLaws, linear, penalty, type FrictionLaw, type Law } from "./laws.js";
import { leads, partnerOf, type LawfulRow } from "./pairs.js";
import type { AnyProblem, AnyRow, Space, Twist } from "./space.js";
import { findUnknowns, toTwists, toUnknowns, type Unknowns } from "./unknowns.js";

/** What stands in for rigid contact and dry friction. */
export interface ContactOptions {
  /**
   * k of contacts and of joints' rigid parts, N/m; for contacts with another exponent, N/m^(p−1). The dual solvers also
   * take `Infinity`. Default: 10 × the heaviest mass / dt².
   */
  readonly stiffness?: number;
  /** p of the contact energy (k/p) depthᵖ: 2 is linear, 2.5 Hertzian. Default 2. */
  readonly exponent?: number;
  /** k_f, N s/m: under a load F, a contact that should stick creeps at F / k_f. Default: `stiffness` × dt. */
  readonly frictionStiffness?: number;
  /** Default "relaxed". */
  readonly frictionLaw?: FrictionLaw;
}

export interface ModelOptions extends ContactOptions {
  readonly relinearize?: boolean;
}

export interface Row extends LawfulRow {
  /** v̂, the speed at which the row pushes nothing. */
  readonly target: number;
  lower: number;
  upper: number;
  /** On friction rows the bounds tend to ± this × the sum of the impulses of `normalRows`. */
  readonly friction: number;
  readonly normalRows: Numbers;
}

/**
 * One implicit Euler step, as the paper states it: minimise ½ (u − ũ)ᵀ M (u − ũ) + Σ energy(J u − v̂). Its unknowns are
 * those velocities of the problem's bodies that an impulse can change.
 */
export interface Model extends Unknowns {
  readonly space: Space;
  readonly problem: AnyProblem;
  /** Whether its rows hold at the poses that the step arrives at, or are frozen as it began. */
  readonly relinearizes: boolean;
  /** Of all the bodies that can move, kg. */
  readonly totalMass: number;
  readonly lastVelocities: Numbers;
  /** ũ. */
  readonly freeVelocities: Numbers;
  readonly jacobian: SparseMatrix;
  readonly rows: readonly Row[];
  /** Each row's v̂, less the part of its speed that J u leaves out: that of immovable bodies, and of its curve. */
  readonly targets: Numbers;
  readonly lastImpulses: Numbers;
}

/** The default gain of a rigid row, in heaviest masses: as stiff as 100 first-order iterations can manage. */
const DEFAULT_GAIN = 10;
/** m. Contact with any exponent and the default stiffness pushes equally hard at this depth. */
const REFERENCE_DEPTH = 1e-3;

/** The `stiffness` and `frictionStiffness` that a step takes: those of the options, or else their defaults. */
export function stiffnessesFor(
  heaviest: number,
  dt: number,
  options: ContactOptions,
): { stiffness: number; frictionStiffness: number } {
  const { exponent = 2, stiffness = stiffnessForGain(DEFAULT_GAIN * heaviest, dt, exponent) } = options;
  return {
    stiffness,
    frictionStiffness: options.frictionStiffness ?? stiffness * dt * REFERENCE_DEPTH ** (exponent - 2),
  };
}

/** The `stiffness` option at which contacts have this gain. */
export function stiffnessForGain(gain: number, dt: number, exponent: number = 2): number {
  return gain / (dt * dt * REFERENCE_DEPTH ** (exponent - 2));
}

/** For a substep, `share` is its share of the whole step, which the default stiffnesses follow. */
export function createModel(problem: AnyProblem, options: ModelOptions, share: number = 1): Model {
  const space = spaceOf(problem);
  const { dt, bodies } = problem;
  const { unknowns, axes, masses } = findUnknowns(space, bodies);
  const layout = { space, problem, unknowns, axes, masses };
  const bodyMasses = bodies.map(({ inverseMass }) => (inverseMass > 0 ? 1 / inverseMass : 0));
  const soften = softener(dt, share, largest(bodyMasses) || largest(masses) || 1, options);
  const rows = problem.rows.map((row, i) => {
    const partner = partnerOf(problem.rows, i);
    const own = soften(row, partner);
    // A pair has the law and the bound of its first row.
    return leads(partner, i) ? own : { ...soften(problem.rows[partner], partner), target: own.target };
  });
  return {
    space,
    problem,
    unknowns,
    axes,
    masses,
    relinearizes: options.relinearize ?? false,
    totalMass: bodyMasses.reduce((sum, mass) => sum + mass, 0),
    lastVelocities: toUnknowns(
      layout,
      bodies.map((body) => body.velocity),
    ),
    freeVelocities: toUnknowns(
      layout,
      bodies.map((body) => body.freeVelocity),
    ),
    jacobian: assembleJacobian(layout, problem.rows),
    rows,
    targets: targetsOf(layout, rows, problem.rows),
    lastImpulses: problem.rows.map((row) => row.impulse),
  };
}

/** The motion that no impulse can change adds to the speeds along `jacobians`, and so is taken off the rows' targets. */
function targetsOf(
  layout: Unknowns & Pick<Model, "space" | "problem">,
  rows: readonly Row[],
  jacobians: readonly Pick<AnyRow, "jacobian">[],
): number[] {
  const imposed = toTwists(layout, zeros(layout.masses.length));
  return rows.map((row, i) => row.target - layout.space.speedAlong(jacobians[i].jacobian, imposed));
}

/** The same model with its rows along other Jacobians. */
export function turnedTo(model: Model, jacobians: readonly Pick<AnyRow, "jacobian">[]): Model {
  return { ...model, jacobian: assembleJacobian(model, jacobians), targets: targetsOf(model, model.rows, jacobians) };
}

/** The rows' Jacobian by the unknowns. */
export function assembleJacobian(
  { space, unknowns, axes, masses }: Unknowns & Pick<Model, "space">,
  rows: readonly Pick<AnyRow, "jacobian">[],
): SparseMatrix {
  const matrix = new SparseMatrix(masses.length);
  for (const { jacobian } of rows) {
    for (const entry of jacobian) space.addEntry(matrix, entry, unknowns[entry.body], axes[entry.body]);
    matrix.endRow();
  }
  return matrix;
}

type Softener = (row: AnyRow, partner: number) => Row;

/** Gives each row its law, and a finite gain where the engine states it as rigid. */
function softener(dt: number, share: number, heaviest: number, options: ContactOptions): Softener {
  const { stiffness, exponent = 2, frictionStiffness, frictionLaw = "relaxed" } = options;
  const rigidGain = stiffness === undefined ? DEFAULT_GAIN * heaviest * share * share : dt * dt * stiffness;
  const contactGain = stiffness === undefined ? rigidGain : rigidGain * REFERENCE_DEPTH ** (exponent - 2);
  const frictionGain = frictionStiffness === undefined ? contactGain / share : dt * frictionStiffness;
  const contact = contactGain === Infinity ? linear : penalty(exponent, REFERENCE_DEPTH / dt);
  const dryFriction = frictionGain === Infinity ? linear : frictionLaws[frictionLaw];

  return (row, partner) => {
    const { kind, error, targetSpeed, lower, upper, friction, normalRows } = row;
    const make = (law: Law, gain: number, target: number): Row => ({
      law,
      gain,
      target,
      lower,
      upper,
      friction,
      normalRows,
      partner,
    });
    if (kind === "friction" || kind === "rolling") return make(dryFriction, frictionGain, targetSpeed);
    if (row.stiffness === Infinity) {
      const closing = targetSpeed - error / dt;
      return kind === "normal" ? make(contact, contactGain, closing) : make(linear, rigidGain, closing);
    }
    if (row.damping === Infinity) return make(linear, rigidGain / share, targetSpeed);
    const resistance = dt * row.stiffness + row.damping;
    if (resistance === 0) return { ...make(linear, 1, 0), lower: 0, upper: 0 };
    return make(linear, dt * resistance, (row.damping * targetSpeed - row.stiffness * error) / resistance);
  };
}

/** How far `velocities` take each body of the problem in the step. */
export function displacementsOf(model: Model, velocities: Numbers): Twist[] {
  return toTwists(model, velocities).map((twist) => scale(twist, model.problem.dt));
}

/** Jᵢ M⁻¹ Jᵢᵀ: the speed that each row gains from a unit of its own impulse. */
export function mobilitiesOf({ jacobian, masses, rows }: Model): number[] {
  return rows.map((_, i) => jacobian.productOfRows(i, i, masses));
}

/** J u − v̂, for each row. */
export function excessSpeeds({ jacobian, targets }: Model, velocities: Numbers): number[] {
  return targets.map((target, i) => jacobian.dotRow(i, velocities) - target);
}

/** M (u − ũ) − Jᵀ γ: the momentum that the impulses do not account for, and the gradient of the primal energy. */
export function momentumError(model: Model, velocities: Numbers, impulses: Numbers): number[] {
  const { masses, freeVelocities, jacobian } = model;
  const error = jacobian.transposeTimes(impulses);
  for (let i = 0; i < error.length; i++) error[i] = masses[i] * (velocities[i] - freeVelocities[i]) - error[i];
  return error;
}

/** ½ (u − ũ)ᵀ M (u − ũ). */
export function inertialEnergy({ masses, freeVelocities }: Model, velocities: Numbers): number {
  let sum = 0;
  for (let i = 0; i < masses.length; i++) sum += masses[i] * (velocities[i] - freeVelocities[i]) ** 2;
  return sum / 2;
}

/** The sum of the normal impulses that a friction row rests on. */
export function normalLoad({ normalRows }: Pick<Row, "normalRows">, impulses: Numbers): number {
  let load = 0;
  for (const normal of normalRows) load += impulses[normal];
  return load;
}

/** Moves a friction row's bounds this share of the way to Coulomb's law for `impulses`, and says whether they moved. */
export function updateFrictionBound(row: Row, impulses: Numbers, share: number): boolean {
  if (row.normalRows.length === 0) return false;
  const before = row.upper;
  row.upper = (1 - share) * before + share * row.friction * normalLoad(row, impulses);
  row.lower = -row.upper;
  return row.upper !== before;
}

export function updateFrictionBounds({ rows }: Model, impulses: Numbers, share: number): boolean {
  let moved = false;
  for (const row of rows) moved = updateFrictionBound(row, impulses, share) || moved;
  return moved;
}

/** A copy whose friction bounds are those of Coulomb's law for `impulses`. */
export function withCoulombBounds(model: Model, impulses: Numbers): Model {
  const copy = { ...model, rows: model.rows.map((row) => ({ ...row })) };
  updateFrictionBounds(copy, impulses, 1);
  return copy;
}
