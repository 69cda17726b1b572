// Shaded faces and lines as SVG, in pixels.
import type { Vector } from "@saddle/core";
import { dot } from "@saddle/core/3d";
import { cssColor, mixColors } from "@saddle/render/shared";
import { markup, type Markup } from "../../compare/report/markup.js";
import { rounded } from "../sheet.js";
import type { Segment, Spot } from "./occlusion.js";
import type { Polygon } from "./polygons.js";
import { LIGHT } from "./shadows.js";

/** A face that is turned right away from the light takes this share of this colour, and one that faces it none. */
const SHADE = 0x141a2a;
const DEEPEST_SHADE = 0.75;

export function shaded(color: number, normal: Spot): string {
  return cssColor(mixColors(color, SHADE, (DEEPEST_SHADE * (1 - dot(normal, LIGHT))) / 2));
}

const pathThrough = (points: readonly Vector[]): string =>
  `M${points.map(([x, y]) => `${rounded(x, 1)},${rounded(y, 1)}`).join(" ")}`;

/** The `d` of a path. */
export const areaPath = (polygons: readonly Polygon[]): string =>
  polygons.map((polygon) => `${pathThrough(polygon)}Z`).join("");

export function drawSegments(segments: readonly Segment[], paint?: Markup): Markup | false {
  return segments.length > 0 && markup`<path d="${segments.map(pathThrough)}"${paint}/>`;
}
