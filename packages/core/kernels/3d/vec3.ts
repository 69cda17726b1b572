// Directions, levers and other short vectors: x, y and z in three f32 lanes, with 0 in the fourth. They are values, so
// they need no scratch. `add`, `sub` and `neg` serve for them as they are.
import { add, addMul, firstLane, largestLane, lower, mul, packLanes, splat, sub } from "../math/lanes";

export type Vec3 = v128;

export function vec3(x: f32, y: f32, z: f32): Vec3 {
  return f32x4(x, y, z, 0);
}

export function xOf(v: v128): f32 {
  return f32x4.extract_lane(v, 0);
}

export function yOf(v: v128): f32 {
  return f32x4.extract_lane(v, 1);
}

export function zOf(v: v128): f32 {
  return f32x4.extract_lane(v, 2);
}

export function wOf(v: v128): f32 {
  return f32x4.extract_lane(v, 3);
}

/** These four put one lane in all. */
export function allX(v: v128): v128 {
  return v128.shuffle<f32>(v, v, 0, 0, 0, 0);
}

export function allY(v: v128): v128 {
  return v128.shuffle<f32>(v, v, 1, 1, 1, 1);
}

export function allZ(v: v128): v128 {
  return v128.shuffle<f32>(v, v, 2, 2, 2, 2);
}

export function allW(v: v128): v128 {
  return v128.shuffle<f32>(v, v, 3, 3, 3, 3);
}

/** Without whatever was kept in the fourth lane. */
export function xyz(v: v128): Vec3 {
  return i32x4.replace_lane(v, 3, 0);
}

export function withW(v: Vec3, w: f32): v128 {
  return f32x4.replace_lane(v, 3, w);
}

/** The unit vector along axis 0, 1 or 2. */
export function unitAxis(axis: i32): Vec3 {
  return v128.and(splat(1), i32x4.eq(i32x4(0, 1, 2, 3), i32x4.splat(axis)));
}

export function scaled(v: v128, factor: f32): v128 {
  return mul(v, splat(factor));
}

export function plusScaled(a: v128, b: v128, factor: f32): v128 {
  return addMul(a, b, splat(factor));
}

/** @inline */
export function sumOf(v: Vec3): f32 {
  return firstLane(add(add(v, allY(v)), allZ(v)));
}

/** @inline */
export function sumOfLanes(v: v128): f32 {
  const pairs = add(v, v128.shuffle<f32>(v, v, 2, 3, 0, 1));
  return firstLane(add(pairs, allY(pairs)));
}

/** @inline */
export function dot(a: Vec3, b: Vec3): f32 {
  return sumOf(mul(a, b));
}

/** (y, z, x). */
export function cycled(v: v128): v128 {
  return v128.shuffle<f32>(v, v, 1, 2, 0, 3);
}

/** @inline */
export function cross(a: Vec3, b: Vec3): Vec3 {
  return cycled(sub(mul(a, cycled(b)), mul(cycled(a), b)));
}

/** @inline */
export function lengthOf(v: Vec3): f32 {
  return sqrt(dot(v, v));
}

/** A cheap bound on the length. @inline */
export function sizeBound(v: Vec3): f32 {
  return sumOf(f32x4.abs(v));
}

/** A vector of no length gives `fallback`. @inline */
export function directionOf(v: Vec3, fallback: Vec3): Vec3 {
  const squared = dot(v, v);
  return squared > f32.MIN_NORMAL_VALUE ? f32x4.div(v, splat(sqrt(squared))) : fallback;
}

/** What is left of a vector without its part along a unit vector. @inline */
export function across(v: Vec3, unit: Vec3): Vec3 {
  return plusScaled(v, unit, -dot(v, unit));
}

/** A unit vector at right angles to a unit vector. It does not jump near any axis, where most normals are. @inline */
export function perpendicularTo(unit: Vec3): Vec3 {
  const side = abs(xOf(unit)) < 0.8 ? vec3(0, zOf(unit), -yOf(unit)) : vec3(yOf(unit), -xOf(unit), 0);
  return scaled(side, 1 / lengthOf(side));
}

/** The sizes of one vector's lanes with the signs of another's. */
export function withSignsOf(sizes: v128, signs: v128): v128 {
  return v128.bitselect(signs, sizes, i32x4.splat(i32.MIN_VALUE));
}

/** a x + b y + c z: the product of a matrix, given by its columns, and a vector. @inline */
export function combination(a: v128, b: v128, c: v128, v: Vec3): v128 {
  return addMul(addMul(mul(a, allX(v)), b, allY(v)), c, allZ(v));
}

/** Bits 0, 1 and 2, for those of x, y and z in which the first is the greater. @inline */
export function axesAbove(a: v128, b: v128): i32 {
  return i32x4.bitmask(f32x4.gt(a, b)) & 7;
}

/** The last lane is forced on so that a NaN, which equals nothing, still gives one. @inline */
export function laneOfLargest(scores: v128): i32 {
  return ctz(i32x4.bitmask(f32x4.eq(scores, largestLane(scores))) | 8);
}

/** The same among x, y and z. @inline */
export function axisOfLargest(scores: v128): i32 {
  return min(laneOfLargest(withW(scores, -Infinity)), 2);
}

/** @inline */
export function integerIn(lanes: v128, lane: i32): i32 {
  return i32x4.extract_lane(packLanes(lanes, 1 << lane), 0);
}

/** @inline */
export function floatIn(lanes: v128, lane: i32): f32 {
  return firstLane(packLanes(lanes, 1 << lane));
}

/** @inline */
export function leastLane(lanes: v128): f32 {
  const pairs = lower(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return firstLane(lower(pairs, allY(pairs)));
}
