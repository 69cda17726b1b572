import type { Point } from "@saddle/core";
import { limitError, LIMITS } from "../limits.js";
import { turn } from "./figures.js";

interface Edge {
  readonly left: Point;
  readonly right: Point;
  /** 1 if the outline runs along it to the right, and otherwise -1. */
  readonly direction: number;
}

interface Trapezoid {
  readonly low: Edge;
  readonly high: Edge;
  readonly start: number;
  end: number;
}

function pointAt({ left, right }: Edge, x: number): Point {
  return [x, left[1] + ((right[1] - left[1]) * (x - left[0])) / (right[0] - left[0])];
}

/**
 * All that an outline winds around, as trapezoids with upright sides, some of which may be flat. Between one corner or
 * crossing and the next the edges keep their order, and a trapezoid grows for as long as the same two edges bound it.
 */
export function trapezoidsOf(outline: readonly Point[], place: string): Point[][] {
  const edges = outline.map((a, index): Edge => {
    const b = outline[(index + 1) % outline.length];
    return a[0] < b[0] ? { left: a, right: b, direction: 1 } : { left: b, right: a, direction: -1 };
  });
  const stops = [...new Set([...outline.map(([x]) => x), ...crossingsOf(edges, place)])].sort((a, b) => a - b);
  const latest = new Map<Edge, Trapezoid>();
  const trapezoids: Trapezoid[] = [];
  for (const [index, end] of stops.slice(1).entries()) {
    const start = stops[index];
    const heightOf = (edge: Edge): number => pointAt(edge, (start + end) / 2)[1];
    const across = edges
      .filter(({ left, right }) => left[0] <= start && right[0] >= end)
      .sort((a, b) => heightOf(a) - heightOf(b));
    let [low, winding] = [across[0], 0];
    for (const edge of across) {
      if (winding === 0) low = edge;
      winding += edge.direction;
      if (winding !== 0) continue;
      const before = latest.get(low);
      if (before?.high === edge && before.end === start) before.end = end;
      else latest.set(low, trapezoids[trapezoids.push({ low, high: edge, start, end }) - 1]);
    }
  }
  return trapezoids.map(({ low, high, start, end }) => [
    pointAt(low, start),
    pointAt(low, end),
    pointAt(high, end),
    pointAt(high, start),
  ]);
}

/** The x of each. */
function crossingsOf(edges: readonly Edge[], place: string): number[] {
  const crossings: number[] = [];
  for (const [index, { left: a, right: b }] of edges.entries()) {
    for (const { left: c, right: d } of edges.slice(0, index)) {
      const [before, after] = [turn(c, d, a), turn(c, d, b)];
      if (before * after >= 0 || turn(a, b, c) * turn(a, b, d) >= 0) continue;
      crossings.push(a[0] + ((b[0] - a[0]) * before) / (before - after));
    }
    if (crossings.length > LIMITS.crossings.max) throw limitError("crossings", place);
  }
  return crossings;
}
