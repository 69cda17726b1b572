import type { Point } from "@saddle/core";
import { Vector3 } from "three";
import { spaceScene } from "../../document/store.js";
import { addPath } from "../../editor/drawing.js";
import type { Sheet } from "../../run/reading/marks.js";
import type { Size } from "../viewpoint.js";
import { spaceViewpoint } from "./camera.js";
import { visitLines } from "./wireframes.js";

/** The canvas over a 3D pane, with a context that is in the pane's pixels. */
export function sheetOf(context: CanvasRenderingContext2D, { width, height }: Size): Sheet {
  const { orbit } = spaceViewpoint;

  /** What is behind the camera has no place, and a canvas draws nothing to such a point. */
  function place(point: Vector3): Point {
    if (orbit.depthOf(point) <= 0) return [NaN, NaN];
    const { x, y } = point.clone().project(orbit.camera);
    return [((1 + x) * width) / 2, ((1 - y) * height) / 2];
  }

  /** The part of a line that is in front of the camera. */
  function clipped(ends: readonly Vector3[]): Vector3[] {
    const gaps = ends.map((end) => orbit.depthOf(end) - orbit.camera.near);
    if (gaps.every((gap) => gap < 0)) return [];
    return ends.map((end, at) =>
      gaps[at] < 0 ? end.clone().lerp(ends[1 - at], gaps[at] / (gaps[at] - gaps[1 - at])) : end,
    );
  }

  return {
    context,
    pixel: 1,
    place: (point) => place(new Vector3(...point)),
    pixelAt: (point) => spaceViewpoint.pixelAt(new Vector3(...point)),
    outline(path, lane, body) {
      const [index, ends]: [number, Vector3[]] = [lane.bodies.indexOf(body), []];
      visitLines(lane, index, spaceScene.value.bodies[index], (end) => ends.push(end.clone()));
      for (let at = 0; at < ends.length; at += 2) addPath(path, clipped(ends.slice(at, at + 2)).map(place));
    },
  };
}
