// States links for the correction: as rows whose bounds are the changes of value that would leave them no slack, and no
// worse than they are. What a row falls short of its bounds by afterwards is its link's new slack. The projection keeps
// each row's step size in its `stiffness`.
import {
  List,
  PieceFlag,
  Role,
  clamp,
  constraints,
  contacts,
  motions,
  violatedConstraintSet,
  violatedContactSet,
} from "../../../core/kernels";
import { addMeasureRow, valueOf } from "../rows/constraint-rows";
import { addPointRow } from "../rows/contact-rows";
import { sizeOf } from "../rows/deflection";
import { Frame } from "../rows/frame";
import { Row, RowKind, Rows } from "../rows/row";
import { CORRECTION_STRIDE, SETTLED_ERROR, SLIGHT_ERROR } from "../tolerances";
import { shortfallOf } from "./projection";
import { Shift } from "./shift";
import { reviewContact, reviewHold } from "./slack";

/** Ranges that would leave the violated holds no slack, or else that keep all as they are. */
export function addHoldRanges(rows: Rows, slots: List<i32>, areToClose: bool): void {
  for (let i = 0; i < slots.length; i++) {
    const hold = constraints[slots[i]];
    if (hold.role !== Role.Hold) continue;
    const closes = areToClose && violatedConstraintSet.has(slots[i]);
    for (let part = 0; part < hold.partCount; part++) addHoldRange(rows, slots[i], part, closes);
  }
}

/** The row's `error` is the value that the solver is shown. */
function addHoldRange(rows: Rows, slot: i32, part: i32, closes: bool): void {
  const hold = constraints[slot];
  const slack: f64 = hold.slacks[part];
  const row = addMeasureRow(rows, slot, part, true);
  const shown = row.error - slack;
  const removed = closes ? slack : 0;
  row.lower = (hold.isEquality ? 0 : min(0, hold.low - shown)) - removed;
  row.upper = (hold.isEquality ? 0 : max(0, hold.high - shown)) - removed;
  row.error = shown;
  row.size = <f32>sizeOf(hold);
}

/** For the contacts that are with static geometry, or for the rest. */
export function addContactRanges(rows: Rows, slots: List<i32>, withWalls: bool): void {
  for (let i = 0; i < slots.length; i++) {
    const contact = contacts[slots[i]];
    if ((((contact.a.flags | contact.b.flags) & PieceFlag.Static) !== 0) !== withWalls) continue;
    for (let point = 0; point < contact.pointCount; point++) addPointRange(rows, slots[i], point);
  }
}

/** The row's `error` is the slack that it leaves for later steps. */
function addPointRange(rows: Rows, slot: i32, point: i32): void {
  const contact = contacts[slot];
  const slack: f64 = contact.slacks[point];
  const row = addPointRow(rows, slot, point);
  const gap = row.error + contact.openedAt(point, motions[row.bodyA], motions[row.bodyB]);
  const stride = CORRECTION_STRIDE * contact.size;
  // It aims to leave half of what it may, so that it need not land exactly.
  const removed = violatedContactSet.has(slot) ? clamp<f64>(-slack - (SETTLED_ERROR / 2) * contact.size, 0, stride) : 0;
  row.lower = removed - max(0, gap);
  row.error = slack + removed;
  if (-row.lower > 2 * stride + contact.margin) rows.pop();
}

/** Once the bodies' shifts are final. */
export function storeSlack(rows: Rows, shifts: List<Shift>): void {
  for (let i = 0; i < rows.length; i++) {
    if (rows[i].kind === RowKind.Joint) storeHoldSlack(rows[i].source, rows[i].part, rows[i].error, rows.frame);
    else storePointSlack(rows[i], shortfallOf(rows[i], shifts));
  }
}

/** A joint is measured again, so that a long move leaves nothing for the solver to see. */
function storeHoldSlack(slot: i32, part: i32, shown: f64, frame: Frame): void {
  const hold = constraints[slot];
  const value = valueOf(slot, part, true, frame);
  const kept = hold.isEquality ? shown : clamp(value, min(hold.low, shown), max(hold.high, shown));
  hold.slacks[part] = <f32>(value - kept);
  if (part === hold.partCount - 1) reviewHold(slot, SLIGHT_ERROR);
}

function storePointSlack(row: Row, shortfall: f64): void {
  if (shortfall === 0 && !violatedContactSet.has(row.source)) return;
  contacts[row.source].setSlack(row.part, <f32>(row.error - shortfall));
  reviewContact(row.source, false);
}
