import { constraints } from "../../../core/kernels";
import { addMeasureRow, valueOf } from "../../kernels/rows/constraint-rows";
import { Row, Rows } from "../../kernels/rows/row";
import { Term } from "../../kernels/rows/term";

const rows = new Rows();

export function measureRow(slot: i32, part: i32): Row {
  rows.empty();
  return addMeasureRow(rows, slot, part);
}

export function constraintValue(slot: i32, part: i32, isAhead: bool): f64 {
  return valueOf(slot, part, isAhead, rows.frame);
}

export function jacobianAcross(slot: i32): Term {
  rows.frame.measure(constraints[slot]);
  return rows.frame.jacobianAcross(0);
}

export function termCount(row: Row): i32 {
  return row.termCount;
}

export function termAt(row: Row, index: i32): Term {
  return row.term(index);
}

export function responseOf(row: Row): f64 {
  return row.response;
}

export function startSpeedOf(row: Row): f64 {
  return row.startSpeed;
}

export function pushRow(row: Row, impulse: f64): void {
  row.push(impulse);
}
