// Convex shapes by brute force, sharing nothing with the kernels. A solid is { shape, position, rotation }.
import { cross, dot, lengthOf, minus, normalized, plus, rotated, scaled, unrotated } from "@saddle/core/3d";
import { cornersOf, times, twiceAreaOf } from "./solids.js";

export const CONVEX_KINDS = {
  sphere: (draw) => ({ type: "sphere", radius: draw.log(0.2, 1), center: draw.vector(0.2) }),
  capsule: (draw) => ({ type: "capsule", a: draw.vector(), b: draw.vector(), radius: draw.log(0.1, 0.6) }),
  cylinder: (draw) => ({ type: "cylinder", a: draw.vector(0.8), b: draw.vector(0.8), radius: draw.log(0.1, 1) }),
  box: (draw) => ({ type: "box", width: draw.log(0.2, 2), height: draw.log(0.2, 2), depth: draw.log(0.2, 2) }),
  hull: (draw) => ({ type: "hull", vertices: times(draw.int(5, 12), () => draw.vector()) }),
  "rounded box": (draw) => ({ ...CONVEX_KINDS.box(draw), rotation: draw.rotation(), radius: draw.log(0.02, 0.3) }),
  "rounded hull": (draw) => ({ ...CONVEX_KINDS.hull(draw), radius: draw.log(0.02, 0.3) }),
};

export const KIND_PAIRS = Object.keys(CONVEX_KINDS).flatMap((a, i, all) => all.slice(i).map((b) => [a, b]));

export const anyConvex = (draw) => draw.pick(...Object.values(CONVEX_KINDS))(draw);

/** The points whose hull is the shape without its radius. */
function coreOf(shape) {
  const { type, center = [0, 0, 0], rotation = [0, 0, 0, 1] } = shape;
  if (type === "sphere") return [center];
  if (type !== "box") return shape.vertices ?? [shape.a, shape.b];
  return cornersOf([shape.width / 2, shape.height / 2, shape.depth / 2]).map((p) => plus(center, rotated(p, rotation)));
}

const cores = new WeakMap();
const faces = new WeakMap();
const remembered = (cache, make, shape) => cache.get(shape) ?? cache.set(shape, make(shape)).get(shape);

/** Every triangle of its core's points that has all the others behind it. */
function facesOf(shape) {
  const core = coreOf(shape);
  const triples = core.flatMap((a, i) => core.slice(i + 1).flatMap((b) => core.slice(i + 1).map((c) => [a, b, c])));
  return triples.filter((corners) => {
    const normal = twiceAreaOf(corners);
    return lengthOf(normal) > 1e-9 && core.every((point) => dot(normal, minus(point, corners[0])) < 1e-9);
  });
}

/** How far a solid reaches in a unit direction. */
export function reachOf({ shape, position, rotation }, direction) {
  const local = unrotated(direction, rotation);
  const core = Math.max(...remembered(cores, coreOf, shape).map((point) => dot(point, local)));
  const share = shape.type === "cylinder" ? lengthOf(cross(local, normalized(minus(shape.b, shape.a)))) : 1;
  return dot(position, direction) + core + share * (shape.radius ?? 0);
}

/** Between two solids, along a unit direction from the first to the second. Their signed distance is the widest. */
export const gapAlong = (a, b, direction) => -reachOf(b, scaled(direction, -1)) - reachOf(a, direction);

/** At most their signed distance, and near it: the best of many directions, improved by ever smaller random steps. */
export function widestGap(a, b, draw) {
  let best = { gap: -Infinity, direction: [0, 0, 0] };
  for (let i = 0; i < 900; i++) {
    const direction =
      i < 300 ? draw.direction() : normalized(plus(best.direction, draw.vector(0.3 * 0.985 ** (i - 300))));
    const gap = gapAlong(a, b, direction);
    if (gap > best.gap) best = { gap, direction };
  }
  return best;
}

function distanceToSegment(point, from, to) {
  const span = minus(to, from);
  const fraction = Math.min(1, Math.max(0, dot(minus(point, from), span) / dot(span, span) || 0));
  return lengthOf(minus(point, plus(from, span, fraction)));
}

const isOver = (point, corners) =>
  corners.every((from, i) => dot(twiceAreaOf([from, corners[(i + 1) % 3], point]), twiceAreaOf(corners)) >= 0);

export const heightOver = (point, corners) => dot(normalized(twiceAreaOf(corners)), minus(point, corners[0]));

export function distanceToTriangle(point, corners) {
  if (isOver(point, corners)) return Math.abs(heightOver(point, corners));
  return Math.min(...corners.map((from, i) => distanceToSegment(point, from, corners[(i + 1) % 3])));
}

/** Along a unit direction to a triangle's front, or Infinity. */
export function rayToTriangle(origin, direction, corners) {
  const height = heightOver(origin, corners);
  const distance = height / (height - heightOver(plus(origin, direction), corners));
  return height >= 0 && distance >= 0 && isOver(plus(origin, direction, distance), corners) ? distance : Infinity;
}

/** From a solid's surface to a point. Negative inside. */
export function distanceTo({ shape, position, rotation }, inWorld) {
  const point = unrotated(minus(inWorld, position), rotation);
  const core = remembered(cores, coreOf, shape);
  const { radius = 0 } = shape;
  if (shape.type === "cylinder") {
    const [span, offset] = [minus(shape.b, shape.a), minus(point, scaled(plus(shape.a, shape.b), 0.5))];
    const axis = normalized(span);
    const beyond = [Math.abs(dot(offset, axis)) - lengthOf(span) / 2, lengthOf(cross(offset, axis)) - radius];
    return Math.min(0, Math.max(...beyond)) + Math.hypot(...beyond.map((part) => Math.max(0, part)));
  }
  if (core.length < 3) return distanceToSegment(point, core[0], core.at(-1)) - radius;
  const triangles = remembered(faces, facesOf, shape);
  const height = Math.max(...triangles.map((corners) => heightOver(point, corners)));
  return (height <= 0 ? height : Math.min(...triangles.map((corners) => distanceToTriangle(point, corners)))) - radius;
}

/** Where a convex function is least, between two bounds. */
export function lowestPlace(valueAt, low, high) {
  for (let i = 0; i < 40; i++) {
    const [left, right] = [(2 * low + high) / 3, (low + 2 * high) / 3];
    if (valueAt(left) < valueAt(right)) high = right;
    else low = left;
  }
  return low;
}
