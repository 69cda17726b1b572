// A body as a blast sees it: in parallel strips, each of which ends where it first meets the body. The cores are in the
// blast's frame, in which it is at the origin and faces along +x.
import { type Point, type Vector, normalOf, plus } from "@saddle/core";
import type { Core } from "../geometry/outlines.js";
import { forEachEdge } from "../geometry/regions.js";

/** Across each unbroken stretch of a body's width. A shadow's edge is placed to within half of one. */
const STRIPS = 32;

export interface Strip {
  /** Where it meets the body: behind the blast, if the body reaches round it. */
  point: Point;
  width: number;
}

/** The stretches of y that the cores cover, as far as `reach` to either side. */
function spansOf(cores: readonly Core[], reach: number): Point[] {
  const extents = cores.map(({ rings: [outline], radius }): Point => [
    Math.max(-reach, outline.reduce((low, vertex) => Math.min(low, vertex[1]), Infinity) - radius),
    Math.min(reach, outline.reduce((high, vertex) => Math.max(high, vertex[1]), -Infinity) + radius),
  ]);
  const spans: Point[] = [];
  for (const extent of extents.sort((a, b) => a[0] - b[0])) {
    const last = spans.at(-1);
    if (last && extent[0] <= last[1]) last[1] = Math.max(last[1], extent[1]);
    else if (extent[0] < extent[1]) spans.push(extent);
  }
  return spans;
}

function stripsOver(cores: readonly Core[], [low, high]: Point): Strip[] {
  const width = (high - low) / STRIPS;
  const ahead = new Array<number>(STRIPS).fill(Infinity);
  const behind = new Array<number>(STRIPS).fill(-Infinity);
  const yOf = (strip: number): number => low + (strip + 0.5) * width;
  const meet = (bottom: number, top: number, xAt: (y: number) => number): void => {
    for (let i = Math.max(0, Math.ceil((bottom - low) / width - 0.5)); i < STRIPS && yOf(i) <= top; i++) {
      const x = xAt(yOf(i));
      if (x >= 0) ahead[i] = Math.min(ahead[i], x);
      else if (x < 0) behind[i] = Math.max(behind[i], x);
    }
  };
  const meetLine = (a: Vector, b: Vector): void => {
    if (a[1] !== b[1])
      meet(Math.min(a[1], b[1]), Math.max(a[1], b[1]), (y) => a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]));
  };
  for (const { rings, radius } of cores) {
    forEachEdge(rings, (from, to) => {
      const normal = normalOf(from, to);
      meetLine(plus(from, normal, radius), plus(to, normal, radius));
      for (const side of radius > 0 ? [-1, 1] : []) {
        const halfChord = (y: number): number => Math.sqrt(radius * radius - (y - from[1]) * (y - from[1]));
        meet(from[1] - radius, from[1] + radius, (y) => from[0] + side * halfChord(y));
      }
    });
  }
  return [ahead, behind].flatMap((depths) =>
    depths.flatMap((x, i): Strip[] => (Number.isFinite(x) ? [{ point: [x, yOf(i)], width }] : [])),
  );
}

export function stripsOf(cores: readonly Core[], reach: number): Strip[] {
  return spansOf(cores, reach).flatMap((span) => stripsOver(cores, span));
}
