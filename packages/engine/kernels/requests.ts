// What TypeScript asks of the kernels outside the systems, and the mailboxes through which it does.
import { OutlineInput } from "../../collision/kernels";
import { List, joints, threadPrivate } from "../../core/kernels";
import {
  JointState,
  Row,
  Rows,
  Term,
  TermGeometry,
  addJointEffort,
  listAwakeRows,
  slackOf,
  sleepIslandOf,
  storeImpulses,
  wakeBodies,
} from "../../solvers/kernels";
import { refreshEditedBodies } from "./objects/bodies";
import { addPieceFrom } from "./objects/shapes";
import { workspace } from "./workspace";

/** The core of the next piece, or of a query's shape. */
export const outlineInput = threadPrivate(new OutlineInput());
export const vertexInput: List<f64> = outlineInput;
export const jointState: JointState = threadPrivate(new JointState());

/** For a user's solver or instrument. */
export const userRows = threadPrivate(new Rows());
export const rows: List<Row> = userRows;
export const couplingTerms: List<Term> = userRows.terms;
export const termGeometry: TermGeometry = threadPrivate(new TermGeometry());

export function addPiece(shape: i32, rounding: f64): void {
  addPieceFrom(outlineInput, shape, rounding);
}

export function wakeRequested(): void {
  wakeBodies(workspace.slots);
}

export function sleepBody(slot: i32): void {
  refreshEditedBodies();
  wakeRequested();
  sleepIslandOf(slot, workspace.island);
}

export function measureJoint(slot: i32): void {
  jointState.measure(joints[slot], workspace.frame);
}

export function pushJoint(slot: i32, effort: f64): void {
  addJointEffort(slot, effort, workspace.frame);
}

export function listAllRows(): void {
  listAwakeRows(userRows, workspace.slots);
}

export function measureTerm(row: i32, term: i32): void {
  termGeometry.measure(userRows[row], term, workspace.frame);
}

export function rowSlack(row: i32): f32 {
  return slackOf(userRows[row]);
}

export function storeRows(): void {
  storeImpulses(userRows);
}
