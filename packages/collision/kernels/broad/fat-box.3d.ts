import { Piece, PieceFlag, add, lesser, plusScaled, scaled, splat, sub, vec3, within } from "../../../core/kernels";
import { leadLimitOf, margins } from "../margins";
import { BOX_ROOM, MAX_ROOM } from "../tolerances";
import { isWithin } from "./box";
import { fatBoxes, setFatBox } from "./spatial-index";

/**
 * Makes sure that a fat box holds the piece as `posed` is, and where its velocity takes it within `time`, up to `maxLead`
 * thicknesses. Returns whether it had to change the box. That of a mesh that moves always counts as changed, since its
 * triangles move within it.
 * @inline
 */
export function coverPath(slot: i32, posed: Piece, time: f32, maxLead: f32): bool {
  const margin = margins.around(posed);
  const limit = leadLimitOf(posed, maxLead);
  const turning = lesser<f32>(posed.turnRate * time, 1) * posed.radius;
  const box = fatBoxes[slot];
  const oldLow = box.low;
  const oldHigh = box.high;
  box.setAroundPiece(posed, margin / 2 + lesser(turning, limit));
  box.sweep(within(scaled(posed.velocity, time), splat(limit)));

  const room = scaled(vec3(1, 1, 1), posed.is(PieceFlag.Static) ? 0 : BOX_ROOM * margin);
  const isSnug = isWithin(oldLow, oldHigh, plusScaled(box.low, room, -MAX_ROOM), plusScaled(box.high, room, MAX_ROOM));
  if (isSnug && isWithin(box.low, box.high, oldLow, oldHigh) && !posed.isMesh) {
    box.set(oldLow, oldHigh);
    return false;
  }
  box.set(sub(box.low, room), add(box.high, room));
  setFatBox(slot, box);
  return true;
}
