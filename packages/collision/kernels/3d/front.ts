// The side of a piece that a blast meets, as patches.
import {
  List,
  Piece,
  Vec3,
  Vector,
  across,
  add,
  addMul,
  axesAbove,
  axisOfLargest,
  combination,
  cross,
  directionOf,
  dot,
  mul,
  neg,
  perpendicularTo,
  rotated,
  scaled,
  splat,
  sub,
  subMul,
  unitAxis,
  unrotated,
  upper,
  vec3,
  within,
  xOf,
  yOf,
  zeros,
} from "../../../core/kernels";
import { Ray } from "../broad/ray";
import { Span } from "../narrow/span";
import { reachAlong } from "./convex";
import { areaOfPiece } from "./silhouette";

/** Along each side of the rectangle that holds what it shows. */
const PATCHES: i32 = 8;

/** A point of a surface, and the area about it as that is seen along a ray. @shared @readonly */
@unmanaged
export class Patch extends Vector {
  area: f64 = 0;
}

/** Finds where a grid of lines along a ray meets a piece, as far to the side of the ray as that is long. It uses the ray up. */
export function sampleFront(piece: Piece, ray: Ray, span: Span, patches: List<Patch>): void {
  const forward = ray.direction.lanes;
  const range = <f32>ray.length;
  // The grid lies along the piece, which fits a thin one closely.
  const longest = rotated(piece.rotation, unitAxis(axisOfLargest(projectedSizes(piece, forward))));
  const east = directionOf(across(longest, forward), perpendicularTo(forward));
  const north = cross(forward, east);
  const offset = piece.center.minus(ray.origin);
  const middle = vec3(dot(offset, east), dot(offset, north), 0);
  const low = sub(middle, vec3(boundAlong(piece, neg(east)), boundAlong(piece, neg(north)), 0));
  const high = add(middle, vec3(boundAlong(piece, east), boundAlong(piece, north), 0));
  const corner = within(low, splat(range));
  const cell = scaled(sub(within(high, splat(range)), corner), 1 / <f32>PATCHES);

  patches.clear();
  let last = zeros();
  for (let i = 0; i < PATCHES * PATCHES; i++) {
    const place = addMul(corner, cell, vec3(<f32>(i % PATCHES) + 0.5, <f32>(i / PATCHES) + 0.5, 0));
    ray.origin.addLanes(combination(east, north, zeros(), sub(place, last)));
    last = place;
    if (!span.measure(ray, piece)) continue;
    const patch = patches.append();
    patch.setSum(ray.origin, ray.direction, span.enter);
    patch.area = xOf(cell) * yOf(cell);
  }
  if (piece.isMesh || axesAbove(upper(high, neg(low)), splat(range)) !== 0) return;
  // All of it is in the grid, so the patches can share its true area. A sliver may have slipped between the lines.
  if (patches.length === 0) patches.append().copy(piece.center);
  const area = areaOfPiece(piece, unrotated(piece.rotation, forward)) / <f32>patches.length;
  for (let i = 0; i < patches.length; i++) patches[i].area = area;
}

/** How long each of its own axes looks along a direction, squared. */
function projectedSizes(piece: Piece, direction: Vec3): Vec3 {
  const local = unrotated(piece.rotation, direction);
  const sizes = add(piece.halfSize, splat(piece.rounding));
  return mul(mul(sizes, sizes), subMul(splat(1), local, local));
}

function boundAlong(piece: Piece, direction: Vec3): f32 {
  return reachAlong(piece, direction) + piece.rounding;
}
