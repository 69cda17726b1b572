// Shows on the stage what is being read, with an arrow for each force.
import type { Point } from "@saddle/core";
import type { AnyVector } from "../../dimension.js";
import { addCircle, addPath } from "../../editor/drawing.js";
import { heading, rotate } from "../../geometry.js";
import { largest } from "../../lists.js";
import { intactJoints } from "../hand.js";
import type { Lane } from "../lane.js";
import { add, distance, lengthOf } from "../vectors.js";
import { isDynamic } from "../world.js";
import { forceOn, touchesBetween } from "./contacts.js";
import { forcesOfJoint, forcesOnBody, type Force } from "./forces.js";
import { pathOf, spansOf } from "./picking.js";
import type { Subject } from "./subject.js";

export const FORCE_COLORS: Record<Force["source"], string> = {
  weight: "#ff9bd2",
  contacts: "#ffe066",
  joints: "#7ee787",
  hand: "#6cb2ff",
};
const MARK_COLOR = "#ffffff";
const HALO_COLOR = "#11151cb0";
/** Pixels. The largest force gets the longest arrow, and the others are to its scale. */
const [LONGEST_ARROW, ARROW_HEAD, RING_RADIUS] = [64, 8, 11];

/** The canvas over a pane, and how the world falls on it. */
export interface Sheet {
  readonly context: CanvasRenderingContext2D;
  /** A screen pixel, in the context's units. */
  readonly pixel: number;
  place(point: AnyVector): Point;
  /** A screen pixel, in the world's units at a point. */
  pixelAt(point: AnyVector): number;
  outline(path: Path2D, lane: Lane, body: number): void;
}

/** Over a dark halo, so that it shows on a body of any colour. */
function stroke({ context, pixel }: Sheet, color: string, path: Path2D): void {
  for (const [style, width] of [
    [HALO_COLOR, 4.5],
    [color, 2],
  ] as const) {
    Object.assign(context, { strokeStyle: style, lineWidth: width * pixel, lineJoin: "round", lineCap: "round" });
    context.stroke(path);
  }
}

function drawArrows(sheet: Sheet, forces: readonly Force[]): void {
  const { pixel, place, pixelAt } = sheet;
  const scale = LONGEST_ARROW / largest(forces.map(({ force }) => lengthOf(force)));
  for (const { source, at, force } of forces) {
    const [tail, tip] = [at, add(at, force, scale * pixelAt(at))].map(place);
    const length = distance(tail, tip) / pixel;
    if (!(length > 2)) continue;
    const barb = (turn: number): AnyVector =>
      add(tip, rotate([-Math.min(ARROW_HEAD, length) * pixel, 0], heading(tail, tip) + turn));
    const arrow = new Path2D();
    addPath(arrow, [tail, tip]);
    addPath(arrow, [barb(-0.45), tip, barb(0.45)]);
    stroke(sheet, FORCE_COLORS[source], arrow);
  }
}

function markJoint(path: Path2D, { mirror }: Lane, joint: number, { pixel, place }: Sheet): Force[] {
  if (!intactJoints(mirror).has(joint)) return [];
  const points = pathOf(mirror, joint).map(place);
  addPath(path, points);
  for (const end of [points[0], points[points.length - 1]]) addCircle(path, end, RING_RADIUS * pixel);
  return forcesOfJoint(mirror, joint).filter(({ body }) => body === mirror.components.Joint.bodyB[joint]);
}

function markContact(
  path: Path2D,
  { mirror, bodies }: Lane,
  pair: readonly number[],
  { pixel, place }: Sheet,
): Force[] {
  const [first, second] = pair.map((index) => bodies[index]);
  const pushed = isDynamic(mirror, second) ? second : first;
  return touchesBetween(mirror, first, second).map((touch) => {
    const corners = touch.corners.map(place);
    for (const span of spansOf(corners)) addPath(path, span);
    for (const corner of corners) addCircle(path, corner, (RING_RADIUS / 2) * pixel);
    return { source: "contacts", at: touch.center, force: forceOn(pushed, touch) };
  });
}

/** Adds the subject's outline to a path, and returns its forces. */
function mark(path: Path2D, lane: Lane, subject: Subject, sheet: Sheet): Force[] {
  if (subject.kind === "contact") return markContact(path, lane, subject.bodies, sheet);
  if (subject.kind === "joint") return markJoint(path, lane, lane.joints[subject.index], sheet);
  sheet.outline(path, lane, lane.bodies[subject.index]);
  return forcesOnBody(lane.mirror, lane.bodies[subject.index]);
}

export function drawMarks(sheet: Sheet, lane: Lane, subject: Subject): void {
  const path = new Path2D();
  const forces = mark(path, lane, subject, sheet);
  sheet.context.save();
  stroke(sheet, MARK_COLOR, path);
  drawArrows(sheet, forces);
  sheet.context.restore();
}
