// The bookkeeping of a solver written in TypeScript: which bodies and rows a step has, and taking their impulses back.
import {
  type AnyPhysics,
  type AnyRowRecord,
  type CoreState,
  Phase,
  RowKind,
  SaddleError,
  checkObject,
  invalidValue,
  stateOf,
} from "@saddle/core/shared";

/** A `ProblemRow` whose Jacobian has entries of any space. */
interface Row<Entry> extends Omit<AnyRowRecord, "kind" | "source" | "first" | "count"> {
  kind: (typeof KINDS)[number];
  joint: number;
  jacobian: Entry[];
  normalRows: number[];
}

/** How a space shows a body, and a row's part of the Jacobian. */
export interface ProblemReader<Body, Entry> {
  readBody(state: CoreState, slot: number): Body;
  /** `coupled` are the indices of a coupling's further terms. `indexOf` gives a body's index from its slot. */
  readJacobian(state: CoreState, row: AnyRowRecord, coupled: number[], indexOf: (slot: number) => number): Entry[];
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

export function listProblem<Body, Entry>(
  state: CoreState,
  reader: ProblemReader<Body, Entry>,
): { dt: number; bodies: Body[]; rows: Row<Entry>[] } {
  const { kernels } = state;
  const bodies: Body[] = [];
  const indices = new Map<number, number>();
  const indexOf = (slot: number): number => {
    if (!indices.has(slot)) indices.set(slot, bodies.push(reader.readBody(state, slot)) - 1);
    return indices.get(slot) as number;
  };
  const readRow = (row: AnyRowRecord): Row<Entry> => {
    const isJoint = row.kind === RowKind.Joint;
    const others = Array.from({ length: row.count }, (_, i) => row.first + i);
    return {
      kind: KINDS[row.kind],
      joint: isJoint ? kernels.joints.at(kernels.constraints.at(row.source).joint).entity : 0,
      jacobian: reader.readJacobian(state, row, isJoint ? others : [], indexOf),
      error: row.error,
      targetSpeed: row.targetSpeed,
      stiffness: row.stiffness,
      damping: row.damping,
      lower: row.lower,
      upper: row.upper,
      friction: row.friction,
      normalRows: isJoint ? [] : others,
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
