// States links for the correction: as rows whose bounds are the changes of value that would leave them no slack, and no
// worse than they are. What a row falls short of its bounds by afterwards is its link's new slack.
import { SETTLED_ERROR } from "../../../collision/kernels";
import {
  List,
  Measure,
  PieceFlag,
  Role,
  clamp,
  constraints,
  contacts,
  misplacedConstraintSet,
  misplacedContactSet,
  motions,
} from "../../../core/kernels";
import { sizeOf } from "../give";
import { Row, RowKind, rows } from "../row";
import { addMeasureRow, addPointRow } from "../rows";
import { CORRECTION_STRIDE, SLIGHT_ERROR } from "../tolerances";
import { shortfallOf } from "./projection";
import { reviewContact, reviewHold, setSlack } from "./slack";

/** Ranges that would leave the misplaced holds no slack, or else that keep all as they are. */
export function addHoldRanges(slots: List<i32>, areToClose: bool): void {
  for (let i = 0; i < slots.length; i++) {
    const hold = constraints[slots[i]];
    if (hold.role !== Role.Hold) continue;
    const closes = areToClose && misplacedConstraintSet.has(slots[i]);
    addHoldRange(slots[i], 0, hold.slack, closes);
    if (hold.measure === Measure.Point) addHoldRange(slots[i], 1, hold.slackY, closes);
  }
}

/** The row's `error` is the value that the solver is shown. */
function addHoldRange(slot: i32, part: i32, slack: f64, closes: bool): void {
  const hold = constraints[slot];
  const row = addMeasureRow(slot, part, true);
  const shown = row.error - slack;
  const removed = closes ? slack : 0;
  row.lower = (hold.isEquality ? 0 : min(0, hold.low - shown)) - removed;
  row.upper = (hold.isEquality ? 0 : max(0, hold.high - shown)) - removed;
  row.error = shown;
  row.size = <f32>sizeOf(hold);
}

/** For the contacts that are with static geometry, or for the rest. */
export function addContactRanges(slots: List<i32>, withWalls: bool): void {
  for (let i = 0; i < slots.length; i++) {
    const contact = contacts[slots[i]];
    if ((((contact.a.flags | contact.b.flags) & PieceFlag.Static) !== 0) !== withWalls) continue;
    addPointRange(slots[i], 0, contact.slack1);
    if (contact.hasSecondPoint) addPointRange(slots[i], 1, contact.slack2);
  }
}

/** The row's `error` is the slack that it leaves for later steps. */
function addPointRange(slot: i32, point: i32, slack: f64): void {
  const contact = contacts[slot];
  const row = addPointRow(slot, point);
  const gap = row.error + contact.openedBy(motions[row.bodyA], motions[row.bodyB], <f32>row.armA, <f32>row.armB);
  const stride = CORRECTION_STRIDE * contact.size;
  // It aims to leave half of what it may, so that it need not land exactly.
  const removed = misplacedContactSet.has(slot)
    ? clamp<f64>(-slack - (SETTLED_ERROR / 2) * contact.size, 0, stride)
    : 0;
  row.lower = removed - max(0, gap);
  row.error = slack + removed;
  if (-row.lower > 2 * stride + contact.margin) rows.pop();
}

/** Once the bodies' shifts are final. */
export function storeSlack(): void {
  for (let i = 0, count = rows.length; i < count; i++) {
    if (rows[i].kind === RowKind.Joint) storeHoldSlack(rows[i].source, rows[i].part, rows[i].error);
    else storePointSlack(rows[i]);
  }
}

/** A joint is measured again, so that a long move leaves nothing for the solver to see. */
function storeHoldSlack(slot: i32, part: i32, shown: f64): void {
  const hold = constraints[slot];
  const value = addMeasureRow(slot, part, true).error;
  rows.pop();
  const slack = <f32>(value - (hold.isEquality ? shown : clamp(value, min(hold.low, shown), max(hold.high, shown))));
  if (part === 0) hold.slack = slack;
  else hold.slackY = slack;
  if (part === 1 || hold.measure !== Measure.Point) reviewHold(slot, SLIGHT_ERROR);
}

function storePointSlack(row: Row): void {
  const shortfall = shortfallOf(row);
  if (shortfall === 0 && !misplacedContactSet.has(row.source)) return;
  const contact = contacts[row.source];
  const slack = <f32>(row.error - shortfall);
  setSlack(contact, row.part === 0 ? slack : contact.slack1, row.part === 0 ? contact.slack2 : slack);
  reviewContact(row.source, false);
}
