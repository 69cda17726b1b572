// The area that a body shows to a flow, for drag.
import {
  Body,
  NONE,
  Piece,
  PieceFlag,
  PieceKind,
  Vec3,
  cross,
  cycled,
  dot,
  mul,
  perpendicularTo,
  pieces,
  plusScaled,
  rotated,
  scaled,
  splat,
  subMul,
  unrotated,
  upper,
  xOf,
  yOf,
  zeros,
} from "../../../core/kernels";
import { reachAlong } from "./convex";
import { areaOfFace, hullOf } from "./hull";

/** The outline of a body of several pieces is taken as a polygon of this many sides. */
const OUTLINE_SIDES: i32 = 16;
/** Of the angle from one side to the next. */
const SIDE_COS: f32 = 0.92387953;
const SIDE_SIN: f32 = 0.38268343;

const PI: f32 = <f32>Math.PI;

/** Seen along a unit direction. Pieces that hide one another count for no more than the convex outline of them all. */
export function shownArea(body: Body, direction: Vec3): f32 {
  let area: f32 = 0;
  let count = 0;
  for (let slot = body.firstPiece; slot !== NONE; slot = pieces[slot].next) {
    const piece = pieces[slot];
    if (piece.is(PieceFlag.Sensor)) continue;
    area += areaOfPiece(piece, unrotated(piece.rotation, direction));
    count++;
  }
  return count > 1 ? min(area, outlineArea(body, direction)) : area;
}

/** By Steiner's formula, from its core's area and perimeter. The direction is in its own axes. */
export function areaOfPiece(piece: Piece, direction: Vec3): f32 {
  const half = piece.halfSize;
  const cosines = f32x4.abs(direction);
  const sines = f32x4.sqrt(upper(subMul(splat(1), direction, direction), zeros()));
  let area: f32 = 0;
  let perimeter: f32 = 4 * dot(half, sines);
  if (piece.kind === PieceKind.Box) {
    area = 4 * dot(cosines, mul(cycled(half), cycled(cycled(half))));
  } else if (piece.kind === PieceKind.Cylinder) {
    area = xOf(half) * (PI * xOf(half) * yOf(cosines) + 4 * yOf(half) * yOf(sines));
  } else if (piece.kind === PieceKind.Hull) {
    const hull = hullOf(piece);
    for (let face = 0; face < hull.faceCount; face++) area += max<f32>(dot(areaOfFace(hull, face), direction), 0);
    // A square's, since a hull does not know which of its edges are on the outline.
    perimeter = 4 * sqrt(area);
  }
  return area + piece.rounding * (perimeter + PI * piece.rounding);
}

/** Each side is as long as its neighbours' distances from the centre of mass leave it. */
function outlineArea(body: Body, direction: Vec3): f32 {
  // Starting from one of the body's own axes gives a box its true outline when it is seen along another.
  const own = perpendicularTo(unrotated(body.rotation, direction));
  let normal = rotated(body.rotation, own);
  let reach = bodyReach(body, normal);
  let sum: f32 = 0;
  for (let side = 0; side < OUTLINE_SIDES; side++) {
    normal = plusScaled(scaled(normal, SIDE_COS), cross(direction, normal), SIDE_SIN);
    const next = bodyReach(body, normal);
    sum += reach * (next - SIDE_COS * reach);
    reach = next;
  }
  return sum / SIDE_SIN;
}

function bodyReach(body: Body, direction: Vec3): f32 {
  let reach = -f32.MAX_VALUE;
  for (let slot = body.firstPiece; slot !== NONE; slot = pieces[slot].next) {
    const piece = pieces[slot];
    if (!piece.is(PieceFlag.Sensor))
      reach = max(reach, dot(piece.lever, direction) + reachAlong(piece, direction) + piece.rounding);
  }
  return reach;
}
