// Distance by Gilbert, Johnson and Keerthi, and penetration by the expanding polytope algorithm. Both search the
// Minkowski difference B − A of two cores: its nearest point to the origin, from outside or from inside.
import { List, copyRecord, fixedRecord, length } from "../../../core/kernels";
import { Hull } from "./hull";
import { SUPPORT_GAIN } from "./tolerances";

/** Neither needs nearly as many; the cap only bounds the time on degenerate input. */
const MAX_ITERATIONS: i32 = 64;

/** A point of the difference, with the point of A that it came from. */
@unmanaged
class Difference {
  x: f64 = 0;
  y: f64 = 0;
  onAX: f64 = 0;
  onAY: f64 = 0;

  setSupport(a: Hull, b: Hull, directionX: f64, directionY: f64): void {
    this.setVertices(a, a.support(<f32>-directionX, <f32>-directionY), b, b.support(<f32>directionX, <f32>directionY));
  }

  @inline
  setVertices(a: Hull, indexA: i32, b: Hull, indexB: i32): void {
    this.onAX = a.vertex(indexA).x;
    this.onAY = a.vertex(indexA).y;
    this.x = <f64>b.vertex(indexB).x - this.onAX;
    this.y = <f64>b.vertex(indexB).y - this.onAY;
  }

  /** Becomes the point between two others that is nearest to the origin. Returns its squared distance. */
  setNearest(from: Difference, to: Difference): f64 {
    const edgeX = to.x - from.x;
    const edgeY = to.y - from.y;
    const along = -(from.x * edgeX + from.y * edgeY);
    const share = along <= 0 ? 0 : min(1, along / (edgeX * edgeX + edgeY * edgeY));
    this.x = from.x + share * edgeX;
    this.y = from.y + share * edgeY;
    this.onAX = from.onAX + share * (to.onAX - from.onAX);
    this.onAY = from.onAY + share * (to.onAY - from.onAY);
    return this.x * this.x + this.y * this.y;
  }

  @inline
  cross(other: Difference): f64 {
    return this.x * other.y - this.y * other.x;
  }
}

/** Where two cores are nearest, or least deep. */
@unmanaged
export class ClosestPoints {
  /** Negative in overlap. */
  distance: f32 = 0;
  /** From A to B. */
  normalX: f32 = 0;
  normalY: f32 = 0;
  /** On A's core. */
  x: f32 = 0;
  y: f32 = 0;

  set(distance: f64, normalX: f64, normalY: f64, x: f64, y: f64): void {
    this.distance = <f32>distance;
    this.normalX = <f32>normalX;
    this.normalY = <f32>normalY;
    this.x = <f32>x;
    this.y = <f32>y;
  }
}

/** The scratch of both searches, and their answer. */
@unmanaged
export class Gjk extends ClosestPoints {
  /** The ends of the simplex. */
  first: Difference = fixedRecord<Difference>();
  second: Difference = fixedRecord<Difference>();
  newest: Difference = fixedRecord<Difference>();
  nearest: Difference = fixedRecord<Difference>();
  rival: Difference = fixedRecord<Difference>();
  /** Counter-clockwise. */
  polytope: List<Difference> = new List<Difference>();
}

/** Starts the search from a vertex of each core. */
export function findClosestPoints(a: Hull, indexA: i32, b: Hull, indexB: i32, out: Gjk): void {
  if (!findDistance(a, indexA, b, indexB, out)) findPenetration(a, b, out);
}

/** GJK. Returns false if the cores touch or overlap. */
function findDistance(a: Hull, indexA: i32, b: Hull, indexB: i32, out: Gjk): bool {
  const first = out.first;
  const second = out.second;
  const newest = out.newest;
  const nearest = out.nearest;
  const rival = out.rival;
  first.setVertices(a, indexA, b, indexB);
  copyRecord(second, first);
  copyRecord(nearest, first);
  let squared = first.x * first.x + first.y * first.y;
  const touching = SUPPORT_GAIN * SUPPORT_GAIN * squared;
  for (let i = 0; i < MAX_ITERATIONS; i++) {
    if (squared <= touching) return false;
    newest.setSupport(a, b, -nearest.x, -nearest.y);
    if (squared - (newest.x * nearest.x + newest.y * nearest.y) <= SUPPORT_GAIN * squared) break;
    const winding = first.cross(second);
    if (winding !== 0 && winding * second.cross(newest) >= 0 && winding * newest.cross(first) >= 0) return false;
    const withFirst = nearest.setNearest(first, newest);
    const withSecond = rival.setNearest(second, newest);
    if (withSecond < withFirst) copyRecord(nearest, rival);
    copyRecord(withSecond < withFirst ? first : second, newest);
    const before = squared;
    squared = min(withFirst, withSecond);
    if (squared >= before) break;
  }
  const distance = sqrt(squared);
  out.set(distance, nearest.x / distance, nearest.y / distance, nearest.onAX, nearest.onAY);
  return true;
}

function depthOfEdge(from: Difference, to: Difference): f64 {
  const edge = length(to.x - from.x, to.y - from.y);
  return edge > 0 ? from.cross(to) / edge : Infinity;
}

function shallowestEdge(polytope: List<Difference>): i32 {
  let best = 0;
  let least = Infinity;
  for (let i = 0; i < polytope.length; i++) {
    const depth = depthOfEdge(polytope[i], polytope[(i + 1) % polytope.length]);
    if (depth < least) {
      least = depth;
      best = i;
    }
  }
  return best;
}

/** EPA: pushes out the edge nearest to the origin until it lies on the boundary. It need not enclose the origin at first. */
function findPenetration(a: Hull, b: Hull, out: Gjk): void {
  const polytope = out.polytope;
  const newest = out.newest;
  const nearest = out.nearest;
  polytope.clear();
  // Any direction serves that is unlikely to be square to a degenerate difference.
  polytope.append().setSupport(a, b, 0.8, 0.6);
  polytope.append().setSupport(a, b, -0.8, -0.6);
  const tolerance = SUPPORT_GAIN * length(polytope[0].x - polytope[1].x, polytope[0].y - polytope[1].y);
  out.set(0, 0.8, 0.6, polytope[0].onAX, polytope[0].onAY);
  for (let i = 0; i < MAX_ITERATIONS && tolerance > 0; i++) {
    const edge = shallowestEdge(polytope);
    const from = polytope[edge];
    const to = polytope[(edge + 1) % polytope.length];
    const size = length(to.x - from.x, to.y - from.y);
    const outX = (to.y - from.y) / size;
    const outY = (from.x - to.x) / size;
    newest.setSupport(a, b, outX, outY);
    const depth = newest.x * outX + newest.y * outY;
    nearest.setNearest(from, to);
    out.set(-depth, -outX, -outY, nearest.onAX, nearest.onAY);
    if (depth - depthOfEdge(from, to) <= tolerance) return;
    polytope.append();
    for (let j = polytope.length - 1; j > edge + 1; j--) polytope[j] = polytope[j - 1];
    polytope[edge + 1] = newest;
  }
}
