import type { BodyDefinition, ShapeDefinition, Vector } from "@saddle/core";
import { VEIL_ALPHA, isSensor, traceShape } from "@saddle/render/shared";
import { markup, type Markup } from "../compare/report/markup.js";
import { listed, rounded } from "./sheet.js";

/** In pixels: a segment or a chain is as thick as in the sandbox, and a smaller circle has no room for a spoke. */
const TERRAIN_WIDTH = 2.5;
const SMALLEST_SPOKE = 3;

/** A body's shapes about its origin, in pixels. They take their fill and stroke from the group that holds them. */
export function drawShapes({ shapes = [] }: BodyDefinition, pixel: number): Markup {
  return markup`${shapes.map((shape) => drawShape(shape, pixel))}`;
}

function drawShape(shape: ShapeDefinition, pixel: number): Markup {
  const inPixels = (points: readonly Vector[]): Vector[] => points.map(([x, y]) => [x / pixel, y / pixel]);
  const veil = isSensor(shape) && markup` fill-opacity="${VEIL_ALPHA}"`;
  if (shape.type === "circle") {
    const [center, radius] = [listed(inPixels([shape.center ?? [0, 0]])), rounded(shape.radius / pixel)];
    const halves = [-2, 2].map((side) => `a${radius},${radius} 0 0 0 ${side * radius},0`).join("");
    // A spoke shows that it turns.
    return markup`<path d="M${center}${radius < SMALLEST_SPOKE ? "m" : "l"}${radius},0${halves}"${veil}/>`;
  }
  const { points, holes, closed, solid } = traceShape(shape);
  const paint = solid ? veil : markup` fill="none" stroke-width="${TERRAIN_WIDTH}"`;
  const rings = [points, ...holes].map((ring) => markup`M${listed(inPixels(ring))}${closed && "Z"}`);
  return markup`<path d="${rings}"${paint}/>`;
}
