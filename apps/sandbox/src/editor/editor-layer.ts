// What the editor draws over the scene: the selection, its handles, and the gesture in progress.
import type { BodyDefinition, Scene, Vector } from "@saddle/core";
import { traceShape } from "@saddle/render";
import type { Selection } from "../document/selection.js";
import { pathOfJoint } from "../document/picking.js";
import { cornersOf, poseOf, toWorld } from "../geometry.js";
import { editsVertices, frameOf, handlesOf, padded, type Handle } from "./handles.js";
import { sketch } from "./tool.js";

const ACCENT = "#6cb2ff";
const ACCENT_VEIL = "rgb(108 178 255 / 0.12)";
const PAPER = "#ffffff";
const INK = "#11151c";

/** `context` is in world coordinates, and `pixel` is a screen pixel in those. */
export function drawEditorLayer(
  context: CanvasRenderingContext2D,
  pixel: number,
  scene: Scene,
  chosen: Selection,
  withHandles: boolean,
): void {
  context.lineJoin = context.lineCap = "round";
  context.strokeStyle = context.fillStyle = ACCENT;
  context.lineWidth = 1.5 * pixel;
  context.beginPath();
  for (const body of scene.bodies) if (!body.shapes?.length) addCircle(context, body.position ?? [0, 0], 4 * pixel);
  for (const index of chosen.bodies) addBody(context, scene.bodies[index]);
  for (const joint of chosen.joints.flatMap((index) => scene.joints?.[index] ?? [])) {
    const path = pathOfJoint(scene, joint);
    addPath(context, path);
    if (chosen.bodies.length === 0) for (const point of path) addCircle(context, point, 9 * pixel);
  }
  context.stroke();

  context.lineWidth = pixel;
  if (withHandles && chosen.bodies.length > 0 && !editsVertices.value) {
    const { pose, bounds } = frameOf(scene, chosen.bodies);
    context.beginPath();
    addPath(
      context,
      cornersOf(padded(bounds, pixel)).map((corner) => toWorld(pose, corner)),
      true,
    );
    context.stroke();
  }
  if (withHandles) for (const handle of handlesOf(scene, chosen, pixel)) drawHandle(context, handle, pixel);
  drawSketch(context, pixel);
}

function drawSketch(context: CanvasRenderingContext2D, pixel: number): void {
  if (!sketch.value) return;
  const { points, closed, corners } = sketch.value;
  context.beginPath();
  addPath(context, points, closed);
  context.lineWidth = 1.5 * pixel;
  context.fillStyle = ACCENT_VEIL;
  if (closed) context.fill();
  context.stroke();
  if (corners) for (const position of points) drawHandle(context, { kind: "vertex", position }, pixel);
}

function drawHandle(
  context: CanvasRenderingContext2D,
  handle: Pick<Handle, "kind" | "position" | "stem">,
  pixel: number,
): void {
  const { kind, position, stem } = handle;
  context.beginPath();
  if (stem) addPath(context, [stem, position]);
  context.stroke();
  context.beginPath();
  if (kind === "resize") context.rect(position[0] - 3.5 * pixel, position[1] - 3.5 * pixel, 7 * pixel, 7 * pixel);
  else addCircle(context, position, (kind === "new vertex" ? 3 : 4.5) * pixel);
  context.fillStyle = kind === "new vertex" ? INK : PAPER;
  context.fill();
  context.stroke();
}

export function addPath(context: CanvasPath, points: readonly Vector[], closed: boolean = false): void {
  points.forEach((point, index) =>
    index === 0 ? context.moveTo(point[0], point[1]) : context.lineTo(point[0], point[1]),
  );
  // Not closePath, whose cost in Chromium grows with the length of the whole path.
  if (closed) context.lineTo(points[0][0], points[0][1]);
}

export function addBody(context: CanvasPath, body: BodyDefinition): void {
  const pose = poseOf(body);
  for (const { points, closed } of (body.shapes ?? []).map(traceShape)) {
    addPath(
      context,
      points.map((point) => toWorld(pose, point)),
      closed,
    );
  }
}

function addCircle(context: CanvasPath, center: Vector, radius: number): void {
  context.moveTo(center[0] + radius, center[1]);
  context.arc(center[0], center[1], radius, 0, 2 * Math.PI);
}
