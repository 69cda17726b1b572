// The step's constraints as plain data, for solvers and instruments written in TypeScript.
import {
  EntityKind,
  type Physics,
  type Point,
  type RowRecord,
  type SpatialCore,
  type TermRecord,
  type TwistRecord,
  type Vector,
  invalidValue,
  minus,
  slotOf,
} from "@saddle/core/3d";
import { type AnyProblemRow, listProblem, movingState, storeImpulses } from "../problem.js";

/** Along the world's axes, and about them through the centre of mass. The last three of a displacement are its axis times its angle. */
export type Twist = [x: number, y: number, z: number, angleX: number, angleY: number, angleZ: number];

/** A body as a solver sees it. Its inverses are in 1/kg and 1/(kg m²). */
export interface ProblemBody {
  /** 0 for the world, where a joint is fixed to it. */
  readonly entity: number;
  /** 0 for what cannot be moved. */
  readonly inverseMass: number;
  /** The rows of a matrix, in the world's axes. */
  readonly inverseInertia: readonly [Point, Point, Point];
  /** At the start of the step, m/s and rad/s. */
  readonly velocity: Readonly<Twist>;
  /** At its end, if nothing held the body. The gyroscopic term is in it. */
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
  readonly z: number;
  readonly angleX: number;
  readonly angleY: number;
  readonly angleZ: number;
}

/** Where two successive entries of a row's Jacobian act, on bodies A and B. Its vectors are in the world's axes, m. */
export interface RowGeometry {
  /** From each centre of mass to its anchor. A contact's anchors are beneath the rounding: a sphere's is its centre. */
  readonly leverA: Vector;
  readonly leverB: Vector;
  /** From A's anchor to B's. */
  readonly gap: Vector;
  /**
   * What the row's direction turns with: a face or a slide's axis with its body, and a rod with the gap. With "axes" the
   * levers are a unit vector in each body, and the row measures the angle between them, as those of a hinge do.
   */
  readonly follows: "world" | "bodyA" | "bodyB" | "gap" | "axes";
}

const FOLLOWS: readonly RowGeometry["follows"][] = ["world", "bodyA", "bodyB", "gap", "axes"];

/** One scalar constraint. Friction against twisting is a "rolling" row about the normal. */
export interface ProblemRow extends AnyProblemRow<JacobianEntry, RowGeometry> {
  /**
   * For sliding and for rolling: the index of the row at right angles to it, and otherwise −1. Their bound is on the length
   * of the two impulses together. The first lies along the motion, so a solver that bounds each alone is nearly right.
   */
  readonly pairedRow: number;
}

/** All that a solver must know of a step. */
export interface Problem {
  readonly dt: number;
  /** The awake bodies, and then the others that rows name. */
  readonly bodies: readonly ProblemBody[];
  readonly rows: readonly ProblemRow[];
}

export function readProblem(physics: Physics): Problem {
  const state = movingState(physics) as SpatialCore;
  state.kernels.completeFreeFlights();
  const { dt, bodies, rows } = listProblem(state, { readBody, readJacobian, readGeometry });
  return { dt, bodies, rows: withPairs(rows) };
}

/** A contact's rows end with two of sliding, one of twisting and two of rolling, as far as it has them. */
function withPairs(rows: readonly AnyProblemRow<JacobianEntry, RowGeometry>[]): ProblemRow[] {
  const paired: ProblemRow[] = rows.map((row) => Object.assign(row, { pairedRow: -1 }));
  for (let last = paired.length - 1; last > 0; last--) {
    const [first, second] = [paired[last - 1], paired[last]];
    if (second.normalRows.length === 0 || first.kind !== second.kind) continue;
    Object.assign(first, { pairedRow: last });
    // The engine's solvers are told of the cone by a damper on the second row. Here the pair tells of it.
    Object.assign(second, { pairedRow: --last, damping: first.damping });
  }
  return paired;
}

function twistOf({ x, y, z, aboutX, aboutY, aboutZ }: TwistRecord): Twist {
  return [x, y, z, aboutX, aboutY, aboutZ];
}

function readBody({ kernels }: SpatialCore, slot: number): ProblemBody {
  const { inverseMass, inverseInertia, start, end, push, pushSpin } = kernels.motions.at(slot);
  const { x, y, z, aboutX, aboutY, aboutZ } = end;
  const [first, second, third] = [inverseInertia.x, inverseInertia.y, inverseInertia.z];
  return {
    entity: kernels.bodies.at(slot).entity,
    inverseMass,
    // One triangle serves for both, which rounding has left a little different.
    inverseInertia: [first, [first[1], second[1], second[2]], [first[2], second[2], third[2]]],
    velocity: twistOf(start),
    freeVelocity: [...minus([x, y, z], push), ...minus([aboutX, aboutY, aboutZ], pushSpin)],
    nextVelocity: twistOf(end),
    shift: [0, 0, 0, 0, 0, 0],
  };
}

/** An entry from its parts along and about the axes, both times a sign. */
export function entryOf(body: number, along: Vector, about: Vector, sign: number): JacobianEntry {
  return {
    body,
    x: sign * along[0],
    y: sign * along[1],
    z: sign * along[2],
    angleX: sign * about[0],
    angleY: sign * about[1],
    angleZ: sign * about[2],
  };
}

function readJacobian(
  { kernels }: SpatialCore,
  row: RowRecord,
  coupled: number[],
  indexOf: (slot: number) => number,
): JacobianEntry[] {
  const terms: TermRecord[] = [row, ...coupled.map((index) => kernels.couplingTerms.at(index))];
  const entries: JacobianEntry[] = [];
  for (const { bodyA, bodyB, direction, armA, armB } of terms)
    entries.push(entryOf(indexOf(bodyA), direction, armA, -1), entryOf(indexOf(bodyB), direction, armB, 1));
  return entries;
}

function readGeometry({ kernels }: SpatialCore, row: number, term: number): RowGeometry {
  kernels.measureTerm(row, term);
  const { leverA, leverB, gap, follows } = kernels.termGeometry;
  return { leverA, leverB, gap, follows: FOLLOWS[follows] };
}

export const TWIST = "[x, y, z, angleX, angleY, angleZ]";

/** A solver may diverge, so numbers that are not finite are let through: the step sets those bodies aside. */
function checkAnswer(body: ProblemBody, index: number): void {
  for (const key of ["nextVelocity", "shift"] as const)
    if (body?.[key]?.length !== 6) throw invalidValue(`problem.bodies[${index}].${key}`, TWIST, body?.[key]);
}

export function writeSolution(physics: Physics, problem: Problem): void {
  const state = movingState(physics) as SpatialCore;
  storeImpulses(state, problem, checkAnswer);
  for (const { entity, inverseMass, nextVelocity, shift } of problem.bodies) {
    if (inverseMass === 0) continue;
    const slot = slotOf(state, entity, EntityKind.Body);
    state.kernels.takeVelocity(slot, ...nextVelocity);
    state.kernels.addShift(slot, ...shift);
  }
}
