// The step's constraints as plain data, for solvers and instruments written in TypeScript.
import {
  EntityKind,
  invalidValue,
  slotOf,
  type Physics,
  type PlanarCore,
  type RowRecord,
  type TermRecord,
  type Vector,
} from "@saddle/core";
import { type AnyProblemRow, listProblem, movingState, storeImpulses } from "../problem.js";

/** Along x, along y, and about the centre of mass. */
export type Twist = [x: number, y: number, angle: number];

/** A body as a solver sees it. Its inverses are in 1/kg and 1/(kg m²). */
export interface ProblemBody {
  /** 0 for the world, where a joint is fixed to it. */
  readonly entity: number;
  /** 0 for what cannot be moved, or turned. */
  readonly inverseMass: number;
  readonly inverseInertia: number;
  /** At the start of the step, m/s and rad/s. */
  readonly velocity: Readonly<Twist>;
  /** At its end, if nothing held the body. */
  readonly freeVelocity: Readonly<Twist>;
  /** The solver's answer. It comes in as `freeVelocity`, or as the answer of a solver that has run already. */
  nextVelocity: Twist;
  /** Displacement to add to dt × `nextVelocity`, for a solver that corrects positions without adding speed. */
  shift: Twist;
}

/** One body's part of a row of the Jacobian. */
export interface JacobianEntry {
  /** An index into the problem's bodies. A gear or tendon may name a body twice. */
  readonly body: number;
  readonly x: number;
  readonly y: number;
  readonly angle: number;
}

/** Where two successive entries of a row's Jacobian act, on bodies A and B. Its vectors are in the world's axes, m. */
export interface RowGeometry {
  /** From each centre of mass to its anchor. A contact's anchors are beneath the rounding: a circle's is its centre. */
  readonly leverA: Vector;
  readonly leverB: Vector;
  /** From A's anchor to B's. */
  readonly gap: Vector;
  /** What the row's direction turns with: a face or a slide's axis with its body, and a rod with the gap. */
  readonly follows: "world" | "bodyA" | "bodyB" | "gap";
}

const FOLLOWS: readonly RowGeometry["follows"][] = ["world", "bodyA", "bodyB", "gap"];

/** One scalar constraint. */
export type ProblemRow = AnyProblemRow<JacobianEntry, RowGeometry>;

/** All that a solver must know of a step. */
export interface Problem {
  readonly dt: number;
  /** The awake bodies, and then the others that rows name. */
  readonly bodies: readonly ProblemBody[];
  readonly rows: readonly ProblemRow[];
}

/** The contacts and joints of the present step. Call it in a solver, or in a system between "forces" and "integration". */
export function readProblem(physics: Physics): Problem {
  return listProblem(movingState(physics), { readBody, readJacobian, readGeometry });
}

function readBody({ kernels }: PlanarCore, slot: number): ProblemBody {
  const motion = kernels.motions.at(slot);
  return {
    entity: kernels.bodies.at(slot).entity,
    inverseMass: motion.inverseMass,
    inverseInertia: motion.inverseInertia,
    velocity: [motion.startX, motion.startY, motion.startSpin],
    freeVelocity: [motion.endX - motion.pushX, motion.endY - motion.pushY, motion.endSpin - motion.pushSpin],
    nextVelocity: [motion.endX, motion.endY, motion.endSpin],
    shift: [0, 0, 0],
  };
}

function readJacobian(
  { kernels }: PlanarCore,
  row: RowRecord,
  coupled: number[],
  indexOf: (slot: number) => number,
): JacobianEntry[] {
  const terms: TermRecord[] = [row, ...coupled.map((index) => kernels.couplingTerms.at(index))];
  return terms.flatMap((term) => [
    { body: indexOf(term.bodyA), x: -term.directionX, y: -term.directionY, angle: -term.armA },
    { body: indexOf(term.bodyB), x: term.directionX, y: term.directionY, angle: term.armB },
  ]);
}

function readGeometry({ kernels }: PlanarCore, row: number, term: number): RowGeometry {
  kernels.measureTerm(row, term);
  const { leverAX, leverAY, leverBX, leverBY, gapX, gapY, follows } = kernels.termGeometry;
  return { leverA: [leverAX, leverAY], leverB: [leverBX, leverBY], gap: [gapX, gapY], follows: FOLLOWS[follows] };
}

/** A solver may diverge, so numbers that are not finite are let through: the step sets those bodies aside. */
function checkAnswer(body: ProblemBody, index: number): void {
  for (const key of ["nextVelocity", "shift"] as const) {
    if (body?.[key]?.length !== 3) throw invalidValue(`problem.bodies[${index}].${key}`, "[x, y, angle]", body?.[key]);
  }
}

/**
 * Takes a solver's answer: each body's `nextVelocity` and `shift`, and each row's `impulse`. A body whose velocity is
 * left as it came in keeps its motion, which for a free body is exact.
 */
export function writeSolution(physics: Physics, problem: Problem): void {
  const state = movingState(physics) as PlanarCore;
  storeImpulses(state, problem, checkAnswer);
  for (const { entity, inverseMass, nextVelocity, shift } of problem.bodies) {
    if (inverseMass > 0) state.kernels.takeSolution(slotOf(state, entity, EntityKind.Body), ...nextVelocity, ...shift);
  }
}
