// The seam between the lab's model and a dimension. A space is only ever handed its own bodies and rows, so its functions
// may declare them with its own, narrower types.
import type { ProblemRow } from "@saddle/engine";
import type { SparseMatrix } from "../algebra/sparse.js";
import type { Numbers } from "../algebra/vectors.js";

/** A velocity or a displacement: along each axis, and then about each. */
export type Twist = number[];

export type Jacobian = readonly { readonly body: number }[];

export interface AnyBody {
  readonly inverseMass: number;
  readonly velocity: Numbers;
  readonly freeVelocity: Numbers;
  nextVelocity: Twist;
  shift: Twist;
}

export interface AnyRow extends Omit<ProblemRow, "jacobian" | "geometry"> {
  readonly jacobian: Jacobian;
  readonly geometry?: readonly { readonly follows: string }[];
  readonly pairedRow?: number;
}

export interface AnyProblem {
  readonly dt: number;
  readonly bodies: readonly AnyBody[];
  readonly rows: readonly AnyRow[];
}

/** The ways in which a body can move, chosen so that its mass matrix is diagonal. */
export interface Freedoms {
  /** The inverse of the mass or the inertia of each, or 0 for one that no impulse changes. */
  readonly inverses: Numbers;
  /** The last ones are spins about these axes. Without them, about the world's. */
  readonly axes?: readonly Numbers[];
}

export interface Space {
  freedomsOf(body: AnyBody): Freedoms;
  /** Adds an entry to the row that is being built. `columns` has the unknown of each of its body's freedoms, or −1. */
  addEntry(matrix: SparseMatrix, entry: Jacobian[number], columns: Numbers, axes: Freedoms["axes"]): void;
  /** J u, for a velocity of each body. */
  speedAlong(jacobian: Jacobian, velocities: readonly Numbers[]): number;
  /** A M⁻¹ Bᵀ. Of a row and itself, that is its generalised inverse mass. A gear or a tendon may name a body twice. */
  mobilityBetween(a: Jacobian, b: Jacobian, bodies: readonly AnyBody[]): number;
  /** Adds M⁻¹ Jᵀ × `amount` to a velocity or a displacement of each body. */
  pushAlong(jacobian: Jacobian, bodies: readonly AnyBody[], amount: number, twists: Twist[]): void;
  /** One displacement, and then another. */
  compose(first: Numbers, second: Numbers): Twist;
  /** The Jacobians of the directions at right angles to one term of a row, at the same anchors. */
  across(row: AnyRow, term: number): Jacobian[];
  evaluateRow(row: AnyRow, displacements: readonly Numbers[]): Pick<AnyRow, "error" | "jacobian" | "geometry">;
}
