// Keeps each piece's pose, velocity and fat box in step with its body.
import {
  Body,
  BodyFlag,
  BodyKind,
  Contact,
  NONE,
  Piece,
  PieceFlag,
  add,
  greater,
  lesser,
  lower,
  mul,
  pieces,
  splat,
  upper,
  world,
  zeros,
} from "../../core/kernels";
import { boxAround, boxAtLanes, contains, grown } from "./box";
import { Hull } from "./hull";
import { fatBoxes, setFatBox } from "./spatial-index";
import { BOX_ROOM, CONTACT_MARGIN, FALL_MARGIN, MAX_LEAD } from "./tolerances";

/** A fat box with this many times its usual room is shrunk, as it is after a fast body stops. */
const MAX_ROOM: f32 = 3;

/** The contact margin's bounds, the length of a step, and the greatest lead, as the world's settings make them. */
@unmanaged
export class Margins {
  least: f32 = 0;
  most: f32 = 0;
  dt: f32 = 0;
  lead: f32 = 0;

  /** Returns whether the fat boxes need to be looked at again. */
  update(): bool {
    const dt = this.dt;
    const least = this.least;
    const lead = this.lead;
    this.dt = <f32>world.dt;
    this.least = FALL_MARGIN * <f32>(world.gravity * world.dt * world.dt);
    this.most = CONTACT_MARGIN * <f32>world.meter;
    // Bounces and bullets need every pair that could meet within the step.
    this.lead = world.bouncyShapes + world.bullets > 0 ? f32.MAX_VALUE : MAX_LEAD;
    return dt !== this.dt || least !== this.least || lead !== this.lead;
  }

  /** How near the pieces of a contact must be, or be about to come, for it to get a manifold. */
  @inline
  linking(contact: Contact): f32 {
    return greater(contact.margin, this.least);
  }
}

export const margins = new Margins();

/** Poses the pieces of a body where it is. */
export function placePieces(body: Body): void {
  for (let slot = body.firstPiece; slot !== NONE; slot = pieces[slot].next) placePiece(slot, body);
}

export function placePiece(slot: i32, body: Body): void {
  const piece = pieces[slot];
  posePiece(piece, body);
  if (piece.is(PieceFlag.Enabled))
    coverPath(slot, piece, margins.dt, body.is(BodyFlag.Sliced) ? f32.MAX_VALUE : margins.lead);
}

/** Leaves its fat box as it is. */
export function posePiece(piece: Piece, body: Body): void {
  const armX = body.armX(piece.localX, piece.localY);
  const armY = body.armY(piece.localX, piece.localY);
  const spin = body.spin;
  piece.x = body.centerX + armX;
  piece.y = body.centerY + armY;
  piece.cos = <f32>body.cos;
  piece.sin = <f32>body.sin;
  // A static piece counts as turning about its own centre, which keeps its arms short however large its body is.
  const moves = body.kind !== BodyKind.Static;
  piece.armX = moves ? <f32>armX : 0;
  piece.armY = moves ? <f32>armY : 0;
  piece.vx = <f32>(body.vx - spin * armY);
  piece.vy = <f32>(body.vy + spin * armX);
  piece.spin = <f32>spin;
}

/** Makes sure that a fat box holds the piece as `posed` is, and where its velocity takes it within `time`, up to `maxLead` thicknesses. */
export function coverPath(slot: i32, posed: Piece, time: f32, maxLead: f32): void {
  const margin = greater(lesser(margins.most, posed.thickness), margins.least);
  const limit = posed.isDynamic ? lesser(maxLead * posed.thickness, f32.MAX_VALUE) : f32.MAX_VALUE;
  const turning = lesser(abs(posed.spin) * time, 1) * posed.radius;
  const lead = lower(upper(boxAtLanes(mul(posed.velocity, splat(time))), splat(-limit)), zeros());
  const ahead = add(boxAround(posed), lead);
  const needed = grown(ahead, margin / 2 + lesser(turning, limit));
  const room: f32 = posed.is(PieceFlag.Static) ? 0 : BOX_ROOM * margin;
  const box = fatBoxes[slot];
  if (contains(box, needed) && contains(grown(needed, MAX_ROOM * room), box)) return;
  setFatBox(slot, grown(needed, room));
}

const hull = new Hull();

/** The width that a body shows to a flow in a direction of unit length. */
export function widthAcross(body: Body, flowX: f64, flowY: f64): f64 {
  const acrossX = body.sin * flowX - body.cos * flowY;
  const acrossY = body.cos * flowX + body.sin * flowY;
  let low = Infinity;
  let high = -Infinity;
  for (let slot = body.firstPiece; slot !== NONE; slot = pieces[slot].next) {
    const piece = pieces[slot];
    if (piece.is(PieceFlag.Sensor)) continue;
    const center = piece.localX * acrossX + piece.localY * acrossY;
    hull.view(piece);
    hull.support(<f32>acrossX, <f32>acrossY);
    high = max(high, center + hull.extreme + piece.rounding);
    hull.support(<f32>-acrossX, <f32>-acrossY);
    low = min(low, center - hull.extreme - piece.rounding);
  }
  return max(0, high - low);
}
