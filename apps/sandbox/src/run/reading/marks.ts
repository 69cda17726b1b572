// Shows on the stage what is being read, with an arrow for each force.
import { getBody, type Vector } from "@saddle/engine";
import { traceShape } from "@saddle/render";
import { vec2 } from "gl-matrix";
import { addCircle, addOutline, addPath } from "../../editor/drawing.js";
import { add, rotate } from "../../geometry.js";
import { intactJoints } from "../hand.js";
import type { Lane } from "../lane.js";
import { isDynamic } from "../world.js";
import { forceOn, touchesBetween } from "./contacts.js";
import { forcesOfJoint, forcesOnBody, type Force } from "./forces.js";
import { pathOf } from "./picking.js";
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

type Context = CanvasRenderingContext2D;

/** Over a dark halo, so that it shows on a body of any colour. */
function stroke(context: Context, pixel: number, color: string, path: Path2D): void {
  for (const [style, width] of [
    [HALO_COLOR, 4.5],
    [color, 2],
  ] as const) {
    Object.assign(context, { strokeStyle: style, lineWidth: width * pixel, lineJoin: "round", lineCap: "round" });
    context.stroke(path);
  }
}

function drawArrows(context: Context, pixel: number, forces: readonly Force[]): void {
  const largest = forces.reduce((most, { force }) => Math.max(most, vec2.length(force)), 0);
  for (const { source, at, force } of forces) {
    const length = (LONGEST_ARROW * vec2.length(force)) / largest;
    if (!(length > 2)) continue;
    const heading = Math.atan2(force[1], force[0]);
    const tip = add(at, rotate([length * pixel, 0], heading));
    const barb = (turn: number): Vector => add(tip, rotate([-Math.min(ARROW_HEAD, length) * pixel, 0], heading + turn));
    const arrow = new Path2D();
    addPath(arrow, [at, tip]);
    addPath(arrow, [barb(-0.45), tip, barb(0.45)]);
    stroke(context, pixel, FORCE_COLORS[source], arrow);
  }
}

function markBody(path: Path2D, lane: Lane, body: number): Force[] {
  const pose = { x: 0, y: 0, angle: 0 };
  lane.readPose(body, pose);
  for (const shape of getBody(lane.mirror, body).shapes) addOutline(path, traceShape(shape), pose);
  return forcesOnBody(lane.mirror, body);
}

function markJoint(path: Path2D, { mirror }: Lane, joint: number, pixel: number): Force[] {
  if (!intactJoints(mirror).has(joint)) return [];
  const points = pathOf(mirror, joint);
  addPath(path, points);
  for (const end of [points[0], points[points.length - 1]]) addCircle(path, end, RING_RADIUS * pixel);
  return forcesOfJoint(mirror, joint).filter(({ body }) => body === mirror.components.Joint.bodyB[joint]);
}

function markContact(path: Path2D, { mirror, bodies }: Lane, pair: readonly number[], pixel: number): Force[] {
  const [first, second] = pair.map((index) => bodies[index]);
  const pushed = isDynamic(mirror, second) ? second : first;
  return touchesBetween(mirror, first, second).map((touch) => {
    addPath(path, touch.ends);
    for (const end of touch.ends) addCircle(path, end, (RING_RADIUS / 2) * pixel);
    return { source: "contacts", at: touch.center, force: forceOn(pushed, touch) };
  });
}

/** Adds the subject's outline to a path, and returns its forces. */
function mark(path: Path2D, lane: Lane, subject: Subject, pixel: number): Force[] {
  if (subject.kind === "contact") return markContact(path, lane, subject.bodies, pixel);
  if (subject.kind === "joint") return markJoint(path, lane, lane.joints[subject.index], pixel);
  return markBody(path, lane, lane.bodies[subject.index]);
}

/** In world coordinates. */
export function drawMarks(context: Context, pixel: number, lane: Lane, subject: Subject): void {
  const path = new Path2D();
  const forces = mark(path, lane, subject, pixel);
  context.save();
  stroke(context, pixel, MARK_COLOR, path);
  drawArrows(context, pixel, forces);
  context.restore();
}
