// The bookkeeping of a solver written in TypeScript: which bodies and rows a step has, and taking their impulses back.
import {
  Phase,
  RowKind,
  SaddleError,
  checkObject,
  invalidValue,
  stateOf,
  type AnyPhysics,
  type AnyRowRecord,
  type CoreState,
} from "@saddle/core/shared";

/**
 * One scalar constraint. With speed = J v, its force is −stiffness × error − damping × (speed − targetSpeed), within
 * its bounds. A stiffness of Infinity is rigid; a damping of Infinity holds the target speed rigidly.
 */
export interface AnyProblemRow<Entry, Geometry> {
  readonly kind: "normal" | "friction" | "rolling" | "joint";
  /** The joint's entity, or 0 for a contact, a locked axis or a fluid. */
  readonly joint: number;
  readonly jacobian: readonly Entry[];
  /** One for each two entries of `jacobian`, for `evaluateRow`. `readProblem` always gives it; a row without is linear. */
  readonly geometry?: readonly Geometry[];
  /** m or rad. For a normal row or a limit it is the gap, and negative in overlap. */
  readonly error: number;
  /** A normal row's true gap is `error` plus this, which the engine's own solvers remove by displacement and not by force. */
  readonly slack?: number;
  readonly targetSpeed: number;
  readonly stiffness: number;
  readonly damping: number;
  /** A joint's armature, kg or kg m². `damping` and `targetSpeed` already hold it, for a step of the whole `dt`. */
  readonly inertia?: number;
  /** Bounds on the step's impulse. For friction and rolling, those that the normal rows' impulses give as they come in. */
  readonly lower: number;
  readonly upper: number;
  /** For friction and rolling: the impulse is at most this times the sum of the impulses of `normalRows`. */
  readonly friction: number;
  readonly normalRows: readonly number[];
  /** N s. It comes in as the last step's, or as the answer of a solver that has run already. */
  impulse: number;
}

/** How a space shows a body, a row's part of the Jacobian, and where a term of a row acts. */
export interface ProblemReader<Body, Entry, Geometry> {
  readBody(state: CoreState, slot: number): Body;
  /** `coupled` are the indices of a coupling's further terms. `indexOf` gives a body's index from its slot. */
  readJacobian(state: CoreState, row: AnyRowRecord, coupled: number[], indexOf: (slot: number) => number): Entry[];
  readGeometry(state: CoreState, row: number, term: number): Geometry;
}

const KINDS = ["normal", "friction", "rolling", "joint"] as const;

export function movingState(physics: AnyPhysics): CoreState {
  const state = stateOf(physics);
  if (state.phase === Phase.Moving) return state;
  throw new SaddleError(
    "invalid-state",
    'there is a problem to solve only within a step, from "forces" until "integration"',
  );
}

export function listProblem<Body, Entry, Geometry>(
  state: CoreState,
  reader: ProblemReader<Body, Entry, Geometry>,
): { dt: number; bodies: Body[]; rows: AnyProblemRow<Entry, Geometry>[] } {
  const { kernels } = state;
  const bodies: Body[] = [];
  const indices = new Map<number, number>();
  const indexOf = (slot: number): number => {
    if (!indices.has(slot)) indices.set(slot, bodies.push(reader.readBody(state, slot)) - 1);
    return indices.get(slot) as number;
  };
  const readRow = (row: AnyRowRecord, index: number): AnyProblemRow<Entry, Geometry> => {
    const constraint = row.kind === RowKind.Joint ? kernels.constraints.at(row.source) : undefined;
    const others = Array.from({ length: row.count }, (_, i) => row.first + i);
    const coupled = constraint ? others : [];
    return {
      kind: KINDS[row.kind],
      joint: constraint ? kernels.joints.at(constraint.joint).entity : 0,
      jacobian: reader.readJacobian(state, row, coupled, indexOf),
      geometry: Array.from({ length: coupled.length + 1 }, (_, term) => reader.readGeometry(state, index, term)),
      error: row.error,
      slack: kernels.rowSlack(index),
      targetSpeed: row.targetSpeed,
      stiffness: row.stiffness,
      damping: row.damping,
      inertia: constraint?.inertia ?? 0,
      lower: row.lower,
      upper: row.upper,
      friction: row.friction,
      normalRows: constraint ? [] : others,
      impulse: row.impulse,
    };
  };
  kernels.awakeBodies.items.subarray(0, kernels.awakeBodies.length).forEach(indexOf);
  kernels.listAllRows();
  return { dt: kernels.world.dt, bodies, rows: kernels.rows.map(readRow) };
}

/** Stores the impulses of a solver's answer, once all of that has been checked. */
export function storeImpulses<Body>(
  { kernels }: CoreState,
  problem: { bodies: readonly Body[]; rows: readonly { impulse: number }[] },
  checkBody: (body: Body, index: number) => void,
): void {
  checkObject(problem, "problem");
  kernels.listAllRows();
  if (problem.rows?.length !== kernels.rows.length || !(problem.bodies instanceof Array))
    throw invalidValue("problem", "what readProblem gave in this step", problem);
  problem.bodies.forEach(checkBody);
  problem.rows.forEach(
    ({ impulse }, i) => (kernels.rows.at(i).impulse = Number.isFinite(Math.fround(impulse)) ? impulse : 0),
  );
  kernels.storeRows();
}

/** `evaluateProblem`, given a space's `evaluateRow`. */
export function evaluateRows<Problem extends { bodies: readonly unknown[]; rows: readonly object[] }, Twist>(
  problem: Problem,
  displacements: readonly Twist[],
  evaluateRow: (row: Problem["rows"][number], displacements: readonly Twist[]) => object,
): Problem {
  checkObject(problem, "problem");
  if (!Array.isArray(problem.bodies) || !Array.isArray(problem.rows))
    throw invalidValue("problem", "bodies and rows, as readProblem gives them", problem);
  if (displacements?.length !== problem.bodies.length)
    throw invalidValue("displacements", `one for each of the ${problem.bodies.length} bodies`, displacements);
  return { ...problem, rows: problem.rows.map((row) => ({ ...row, ...evaluateRow(row, displacements) })) };
}
