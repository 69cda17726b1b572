// The rows of a whole problem. Those of its joints come first.
import {
  List,
  Role,
  awakeConstraintSet,
  awakeContactSet,
  constraints,
  linkedConstraintSet,
  linkedContactSet,
} from "../../../core/kernels";
import { Group } from "../islands/island";
import { addConstraintRows, storeConstraintRows } from "./constraint-rows";
import { addContactRows, storeContactRows } from "./contact-rows";
import { Rows } from "./row";

export function listRowsOf(island: Group, rows: Rows): void {
  rows.empty();
  for (let i = 0; i < island.constraints.length; i++) addConstraintRows(rows, island.constraints[i]);
  for (let i = 0; i < island.contacts.length; i++) addContactRows(rows, island.contacts[i]);
}

/** For a user's solver or instrument: all that is to be solved in this step. `slots` is scratch. */
export function listAwakeRows(rows: Rows, slots: List<i32>): void {
  rows.empty();
  linkedConstraintSet.listCommonInto(awakeConstraintSet, slots);
  for (let i = 0; i < slots.length; i++)
    if (constraints[slots[i]].role !== Role.Term) addConstraintRows(rows, slots[i]);
  linkedContactSet.listCommonInto(awakeContactSet, slots);
  for (let i = 0; i < slots.length; i++) addContactRows(rows, slots[i]);
}

/** Stores the rows' impulses with their contacts and constraints, for the next step and for whoever asks. */
export function storeImpulses(rows: Rows): void {
  for (let i = 0; i < rows.length;) i = rows.isJointAt(i) ? storeConstraintRows(rows, i) : storeContactRows(rows, i);
}
