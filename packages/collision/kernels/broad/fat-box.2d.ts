import { Piece, PieceFlag, add, lesser, lower, mul, splat, upper, zeros } from "../../../core/kernels";
import { leadLimitOf, margins } from "../margins";
import { BOX_ROOM, MAX_ROOM } from "../tolerances";
import { boxAround, boxAtLanes, contains, grown } from "./box";
import { fatBoxes, setFatBox } from "./spatial-index";

/**
 * Makes sure that a fat box holds the piece as `posed` is, and where its velocity takes it within `time`, up to `maxLead`
 * thicknesses. Returns whether it had to change the box.
 * @inline
 */
export function coverPath(slot: i32, posed: Piece, time: f32, maxLead: f32): bool {
  const margin = margins.around(posed);
  const limit = leadLimitOf(posed, maxLead);
  const turning = lesser(abs(posed.spin) * time, 1) * posed.radius;
  const lead = lower(upper(boxAtLanes(mul(posed.velocity, splat(time))), splat(-limit)), zeros());
  const ahead = add(boxAround(posed), lead);
  const needed = grown(ahead, margin / 2 + lesser(turning, limit));
  const room: f32 = posed.is(PieceFlag.Static) ? 0 : BOX_ROOM * margin;
  const box = fatBoxes[slot];
  if (contains(box, needed) && contains(grown(needed, MAX_ROOM * room), box)) return false;
  setFatBox(slot, grown(needed, room));
  return true;
}
