import {
  Vec3,
  add,
  addMul,
  allX,
  allY,
  allZ,
  axisOfLargest,
  combination,
  cross,
  cycled,
  directionOf,
  div,
  dot,
  floatIn,
  greater,
  mul,
  neg,
  scaled,
  splat,
  sub,
  sumOf,
  unitAxis,
  withSignsOf,
  xyz,
} from "../../../core/kernels";
import { Convex } from "./convex";
import { Manifold } from "./manifold";
import { PARALLEL_EDGES, ROUNDING } from "./tolerances";

/**
 * The separating axis test for two boxes, three of its fifteen axes at a time. A lies along the frame's axes, and B is
 * about its origin. An axis must be better by the tolerance to beat a face of A, and by as much again to beat one of B.
 */
export function findAxisOfBoxes(a: Convex, b: Convex, reach: f32, tolerance: f32, out: Manifold): void {
  const offset = neg(a.center);
  const x = f32x4.abs(b.axes.x);
  const y = f32x4.abs(b.axes.y);
  const z = f32x4.abs(b.axes.z);
  const gapsA = sub(sub(f32x4.abs(offset), a.halfSize), combination(x, y, z, b.halfSize));
  const faceA = axisOfLargest(gapsA);
  out.setAxis(xyz(withSignsOf(unitAxis(faceA), offset)), floatIn(gapsA, faceA));
  if (out.gap > reach) return;

  const inverse = b.inverse;
  const extentsOfA = combination(f32x4.abs(inverse.x), f32x4.abs(inverse.y), f32x4.abs(inverse.z), a.halfSize);
  const gapsB = sub(sub(f32x4.abs(inverse.times(offset)), b.halfSize), extentsOfA);
  const faceB = axisOfLargest(gapsB);
  const noise = ROUNDING * sumOf(a.halfSize);
  if (floatIn(gapsB, faceB) > out.gap + tolerance + noise)
    out.setAxis(towards(b.axes.column(faceB), offset), floatIn(gapsB, faceB));
  if (out.gap > reach) return;

  const bar = out.gap + tolerance;
  tryEdges(b.axes.x, addMul(mul(z, allY(b.halfSize)), y, allZ(b.halfSize)), a, bar, out);
  tryEdges(b.axes.y, addMul(mul(x, allZ(b.halfSize)), z, allX(b.halfSize)), a, bar, out);
  tryEdges(b.axes.z, addMul(mul(y, allX(b.halfSize)), x, allY(b.halfSize)), a, bar, out);
}

/** @inline */
function towards(axis: Vec3, direction: Vec3): Vec3 {
  return dot(axis, direction) < 0 ? neg(axis) : axis;
}

/** For the cross products of each of A's axes with an edge of B, given B's extents along them. @inline */
function tryEdges(edge: Vec3, extentsOfB: Vec3, a: Convex, bar: f32, out: Manifold): void {
  const next = f32x4.abs(cycled(edge));
  const last = cycled(next);
  const extents = add(extentsOfB, addMul(mul(cycled(a.halfSize), last), cycled(cycled(a.halfSize)), next));
  const squares = addMul(mul(next, next), last, last);
  const clear = sub(f32x4.abs(cross(edge, a.center)), scaled(extents, 1 + ROUNDING));
  const gaps = div(clear, f32x4.sqrt(squares));
  const isBetter = v128.and(f32x4.gt(squares, splat(PARALLEL_EDGES)), f32x4.gt(gaps, splat(greater(bar, out.gap))));
  if (!v128.any_true(isBetter)) return;
  const axis = axisOfLargest(v128.bitselect(gaps, splat(-Infinity), isBetter));
  out.setAxis(towards(directionOf(cross(unitAxis(axis), edge), edge), neg(a.center)), floatIn(gaps, axis));
}
