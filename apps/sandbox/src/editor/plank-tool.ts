// A thin board. The line that is drawn is its underside, so that drawn from one body to another it rests on both.
import type { Vector } from "@saddle/core";
import { Ruler } from "lucide";
import { Regions } from "../document/regions.js";
import { worldOutlinesOf } from "../document/solids.js";
import { planeScene, upward } from "../document/store.js";
import {
  add,
  boundsOf,
  boundsOfBody,
  cornersOf,
  distance,
  heading,
  lerp,
  overlaps,
  rotate,
  tidy,
  tidyPoint,
  toWorld,
} from "../geometry.js";
import { laidOnCorners, type End } from "./resting.js";
import { addShape } from "./shape-tools.js";
import { ATTRACTION, SKIN, snapToBodies } from "./snapping.js";
import { dragToAdd, finestStep, type Pointer, type Tool } from "./tool.js";

/** Pixels. */
const THICKNESS = 5;
/** Pixels by which the foot is tried to each side, where it would stand in another body. */
const FOOT_SHIFTS = [4, -4, 8, -8, 12, -12, 16, -16];

interface Board {
  readonly center: Vector;
  readonly angle: number;
  readonly width: number;
  readonly height: number;
}

/** `side` is 1 for a board above the line, or to the left of an upright one, where y is up. */
function boardOn(ends: readonly End[], side: number, { snaps, pixel }: Pointer): Board {
  const sorted = ends.toSorted((a, b) => a.point[0] - b.point[0] || a.point[1] - b.point[1]);
  const [left, right] = snaps
    ? laidOnCorners(planeScene.value, sorted, side, ATTRACTION * pixel).map(tidyPoint)
    : sorted.map(({ point }) => point);
  const [angle, height] = [heading(left, right), Number((THICKNESS * pixel).toPrecision(1))];
  const center = add(lerp(left, right, 0.5), rotate([0, (side * height) / 2], angle));
  return { center, angle, width: tidy(distance(left, right)), height };
}

function isClear({ center: [x, y], angle, width, height }: Board, pixel: number): boolean {
  const [u, v] = [width, height].map((side) => side / 2 - SKIN * pixel);
  const outline = cornersOf({ min: [-u, -v], max: [u, v] }).map((corner) => toWorld({ x, y, angle }, corner));
  const others = planeScene.value.bodies
    .filter((body) => overlaps(boundsOfBody(body), boundsOf(outline)))
    .flatMap(worldOutlinesOf);
  const board = { points: outline, holes: [] };
  return !new Regions([board, ...others]).overlap(board, others);
}

/** The board as it was drawn. For one that was put against a body, also on the line's other side, and with its foot aside. */
function boardsFor(start: Pointer, end: Pointer): Board[] {
  const [foot, top] = [start, end].sort((a, b) => upward.value * (a.point[1] - b.point[1]));
  const ends = [foot, top].map(({ snapped, isOnBody }) => ({ point: snapped, bears: isOnBody }));
  const sides = ends.some(({ bears }) => bears) ? [upward.value, -upward.value] : [upward.value];
  const otherFeet = (ends[0].bears ? FOOT_SHIFTS : [])
    .map((shift) => add(foot.point, [shift * foot.pixel, 0]))
    .map((aside) => snapToBodies(planeScene.value, aside, { ...foot, step: finestStep(foot.pixel) }))
    .filter((point) => point !== undefined);
  return [
    ...sides.map((side) => boardOn(ends, side, end)),
    ...otherFeet.map((point) => boardOn([{ point, bears: true }, ends[1]], upward.value, end)),
  ];
}

export const plank: Tool = {
  label: "Plank",
  icon: Ruler,
  key: "A",
  hint: "Drag along the underside of a thin board, at any angle.",
  start: (start) =>
    dragToAdd(start, (end) => {
      if (distance(start.snapped, end.snapped) === 0) return undefined;
      const boards = boardsFor(start, end);
      const { center, angle, width, height } = boards.find((board) => isClear(board, end.pixel)) ?? boards[0];
      return addShape(center, { type: "box", width, height }, angle);
    }),
};
