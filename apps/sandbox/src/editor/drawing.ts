// The colours and paths of what the editor draws on its 2D canvas.
import type { BodyDefinition, Vector } from "@saddle/core";
import { traceShape, type Outline, type Pose } from "@saddle/render";
import { poseOf, ringsOf, toWorld } from "../geometry.js";

export const ACCENT = "#6cb2ff";
export const ACCENT_VEIL = "rgb(108 178 255 / 0.12)";
export const PAPER = "#ffffff";
export const INK = "#11151c";
/** Of limits, and of what has snapped. */
export const GUIDE = "#ff8ad8";

export function addPath(context: CanvasPath, points: readonly Vector[], closed: boolean = false): void {
  points.forEach((point, index) =>
    index === 0 ? context.moveTo(point[0], point[1]) : context.lineTo(point[0], point[1]),
  );
  // Not closePath, whose cost in Chromium grows with the length of the whole path.
  if (closed) context.lineTo(points[0][0], points[0][1]);
}

/** Holes run the other way round, so a fill leaves them open. */
export function addOutline(context: CanvasPath, outline: Outline, pose: Pose): void {
  for (const ring of ringsOf(outline)) {
    addPath(
      context,
      ring.map((point) => toWorld(pose, point)),
      outline.closed,
    );
  }
}

export function addBody(context: CanvasPath, body: BodyDefinition): void {
  const pose = poseOf(body);
  for (const shape of body.shapes ?? []) addOutline(context, traceShape(shape), pose);
}

export function addCircle(context: CanvasPath, center: Vector, radius: number): void {
  context.moveTo(center[0] + radius, center[1]);
  context.arc(center[0], center[1], radius, 0, 2 * Math.PI);
}
