// Rotations as unit quaternions, (x, y, z, w), in four f32 lanes. A turn is a rotation vector: the axis times the angle.
import { add, addMul, mul, splat, sub, subMul, zeros } from "../math/lanes";
import { cosOf, sinOf, unitVector } from "../math/trigonometry";
import {
  Vec3,
  allW,
  allY,
  cross,
  directionOf,
  dot,
  lengthOf,
  plusScaled,
  scaled,
  sumOfLanes,
  vec3,
  wOf,
  withW,
  xyz,
} from "./vec3";

export type Rotation = v128;

export function noRotation(): Rotation {
  return f32x4(0, 0, 0, 1);
}

export function inverseOf(q: Rotation): Rotation {
  return mul(q, f32x4(-1, -1, -1, 1));
}

/** How far a rotation moves the tip of a vector. This is precise however slight that is. @inline */
export function swingOf(q: Rotation, v: Vec3): Vec3 {
  const half = cross(q, v);
  const twice = add(half, half);
  return addMul(cross(q, twice), allW(q), twice);
}

/** @inline */
export function rotated(q: Rotation, v: Vec3): Vec3 {
  return add(v, swingOf(q, v));
}

/** @inline */
export function unrotated(q: Rotation, v: Vec3): Vec3 {
  return rotated(inverseOf(q), v);
}

/** Where it takes the y axis. @inline */
export function yAxisOf(q: Rotation): Vec3 {
  const twice = add(q, q);
  const turning = mul(v128.shuffle<f32>(q, q, 2, 3, 0, 1), vec3(-1, 1, 1));
  return addMul(sub(mul(turning, allW(twice)), vec3(0, 1, 0)), xyz(q), allY(twice));
}

/** First `inner`, and then `outer`. @inline */
export function composed(outer: Rotation, inner: Rotation): Rotation {
  const vector = addMul(addMul(cross(outer, inner), allW(outer), inner), allW(inner), outer);
  return withW(vector, wOf(outer) * wOf(inner) - dot(outer, inner));
}

/** Of the two quaternions for a rotation, the one that goes the short way round. */
export function shortWay(q: Rotation): Rotation {
  return v128.xor(q, v128.and(allW(q), i32x4.splat(i32.MIN_VALUE)));
}

/** Twice the chord between two quaternions: a bound on how far the turn between them moves a point at a unit of distance. @inline */
export function angleBound(a: Rotation, b: Rotation): f32 {
  const chord = sub(a, b);
  return 2 * sqrt(sumOfLanes(mul(chord, chord)));
}

/** Up to a radian it sums Taylor series: of the sine of half the angle over the angle in three lanes, and of the cosine in the fourth. @inline */
export function rotationBy(turn: Vec3): Rotation {
  const squared = dot(turn, turn);
  if (squared > 1) return rotationByAny(turn);
  const square = splat(squared);
  const high = subMul(seriesTerm(3840, 384), square, seriesTerm(645120, 46080));
  return mul(withW(turn, 1), subMul(seriesTerm(2, 1), square, subMul(seriesTerm(48, 8), square, high)));
}

/** @inline */
function seriesTerm(ofSine: f32, ofCosine: f32): v128 {
  return f32x4(1 / ofSine, 1 / ofSine, 1 / ofSine, 1 / ofCosine);
}

function rotationByAny(turn: Vec3): Rotation {
  const angle: f64 = lengthOf(turn);
  const half = unitVector(angle / 2);
  return withW(scaled(turn, <f32>(sinOf(half) / angle)), <f32>cosOf(half));
}

/** The least turn that gives a rotation. */
export function turnOf(rotation: Rotation): Vec3 {
  const q = shortWay(rotation);
  const sine = lengthOf(q);
  return sine > 0 ? scaled(xyz(q), (2 * angleOf(wOf(q), sine)) / sine) : zeros();
}

/** Of the turns that give a rotation, the one that is nearest to a guess. Up to half a radian, it sums the arcsine's series. @inline */
export function turnNear(rotation: Rotation, guess: Vec3): Vec3 {
  if (dot(guess, guess) > 0.25) return anyTurnNear(rotation, guess);
  const square = dot(rotation, rotation);
  return scaled(
    xyz(rotation),
    2 + square * (<f32>(1.0 / 3.0) + square * (<f32>(3.0 / 20.0) + square * <f32>(5.0 / 56.0))),
  );
}

function anyTurnNear(rotation: Rotation, guess: Vec3): Vec3 {
  const least = turnOf(rotation);
  const axis = directionOf(least, directionOf(guess, zeros()));
  const whole = <f32>(2 * Math.PI);
  return plusScaled(least, axis, whole * nearest(dot(sub(guess, least), axis) / whole));
}

/** Of the point (x, y). The compiler's own routine is part of the module, so it gives the same bits everywhere. */
export function angleOf(x: f32, y: f32): f32 {
  return NativeMathf.atan2(y, x);
}
