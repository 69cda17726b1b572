import { List, bodies } from "../../../core/kernels";
import { project } from "../../kernels/correction/projection";
import { Shift } from "../../kernels/correction/shift";
import { addPointRow } from "../../kernels/rows/contact-rows";
import { Rows } from "../../kernels/rows/row";
import { given, report } from "./mailbox";

const rows = new Rows();
const shifts = new List<Shift>();

/** Asks that a contact's first point open by as much as it overlaps. */
export function addOverlapRow(contact: i32): void {
  const row = addPointRow(rows, contact, 0);
  row.lower = -row.error;
}

/** Reports the shift of each. */
export function projectGivenBodies(firstWall: i32): void {
  shifts.reset(bodies.length);
  for (let i = 0; i < given.length; i++) shifts[given[i]].free(bodies[given[i]]);
  project(given, rows, firstWall, shifts);
  for (let i = 0; i < given.length; i++) report(shifts[given[i]].x, shifts[given[i]].y, shifts[given[i]].angle);
}
