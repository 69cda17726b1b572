// A recording as an SVG image that plays by itself, in the sandbox's colours.
import type { BodyDefinition, JointDefinition } from "@saddle/core";
import { INK, colorOf, cssColor, edgeColor } from "@saddle/render/shared";
import { setImmediate as yieldToSignals } from "node:timers/promises";
import { markup, type Markup } from "../compare/report/markup.js";
import { drawShapes } from "../drawing/bodies.js";
import { outlineOf } from "../drawing/figures.js";
import { drawDots, drawLine, markerOf, type Line, type Pin } from "../drawing/joints.js";
import { transformTo, type Pose, type Sheet } from "../drawing/sheet.js";
import type { Recording } from "./recording.js";
import { Timeline } from "./timeline.js";

/** In pixels: too little to see, even on a screen that doubles them. */
const FINEST_TOLERANCE = 0.2;
/** Characters of motion. An animation is made coarser until they fit. */
export const MOST_MOTION = 8e6;

export interface AnimatedImage {
  readonly svg: Markup;
  /** How far a body may be from its recorded place, in pixels. */
  readonly tolerance: number;
  /** Recorded frames from one that it shows to the next. */
  readonly stride: number;
}

export async function drawAnimation(sheet: Sheet, recording: Recording, title: string): Promise<AnimatedImage> {
  for (let tolerance = FINEST_TOLERANCE; ; tolerance *= 2) {
    const timeline = new Timeline(recording.times, tolerance);
    // Every moving body has a first and a last frame, however many there are.
    const fits = (): boolean => timeline.written <= MOST_MOTION || tolerance > sheet.size;
    const parts: Markup[] = [];
    for (const part of new Animator(sheet, recording, timeline).parts()) {
      parts.push(part);
      if (!fits()) break;
      await yieldToSignals();
    }
    if (fits()) return { svg: sheet.frame(parts, cssColor(INK), title), tolerance, stride: 1 };
  }
}

class Animator {
  constructor(
    private readonly sheet: Sheet,
    private readonly recording: Recording,
    private readonly timeline: Timeline,
  ) {}

  *parts(): Generator<Markup> {
    const { bodies, joints = [] } = this.sheet.scene;
    for (const [index, body] of bodies.entries()) yield* this.drawBody(body, index);
    for (const [index, joint] of joints.entries()) yield* this.drawJoint(joint, index);
  }

  /** Nothing for a body that is never in view. */
  private *drawBody(body: BodyDefinition, index: number): Generator<Markup> {
    const { sheet } = this;
    const reach = outlineOf(body).reduce((most, point) => Math.max(most, Math.hypot(...point)), 0) / sheet.pixel;
    const poses = this.recording.pathOf(index).map((pose) => sheet.placePose(pose as Pose));
    if (reach === 0 || !poses.some((pose) => sheet.isNear(pose, reach))) return;
    const fill = colorOf(body, index);
    const name = body.name !== undefined && markup`<title>${body.name}</title>`;
    yield markup`<g id="body-${index}" ${transformTo(poses[0])} fill="${cssColor(fill)}" stroke="${cssColor(edgeColor(fill))}">${name}${drawShapes(body, sheet.pixel)}${this.timeline.move(poses, reach)}</g>`;
  }

  private *drawJoint(joint: JointDefinition, index: number): Generator<Markup> {
    const { recording, timeline } = this;
    const marksAt = markerOf(this.sheet, joint);
    const frames = recording.times.map((_, frame) => marksAt((body) => recording.poseAt(frame, body) as Pose));
    if (frames[0].length === 0) return;
    const marks = frames[0].map((mark, i) => {
      if (!("dots" in mark)) return drawLine(mark, timeline.bend(frames.map((all) => (all[i] as Line).points)));
      const poses = unwound(frames.map((all) => (all[i] as Pin).pose));
      return markup`<g ${transformTo(mark.pose)}>${drawDots(mark)}${timeline.move(poses, mark.dots[0].radius)}</g>`;
    });
    const end = recording.breaks.get(index);
    yield markup`<g id="joint-${index}">${marks}${end !== undefined && timeline.vanishAt(end)}</g>`;
  }
}

/** A pin's heading jumps by a turn where it passes π, which would be played as a spin. */
function unwound(poses: readonly Pose[]): Pose[] {
  let last = poses[0][2];
  return poses.map(([x, y, angle]) => {
    last = angle + 2 * Math.PI * Math.round((last - angle) / (2 * Math.PI));
    return [x, y, last];
  });
}
