// Motion as SVG's own animation elements, which a browser plays without a script.
import type { Vector } from "@saddle/core";
import { Markup, markup } from "../compare/report/markup.js";
import { inDegrees, rounded, type Pose } from "../drawing/sheet.js";
import { keyFrames } from "./key-frames.js";

/** How long the last frame stays before the animation starts again, s. */
export const HOLD = 0.5;
/** In degrees. A body that has diverged can pass what a browser reads as a number, which would void its whole track. */
const MOST_TURNING = 1e9;

type Track = readonly (readonly number[])[];

/** Writes tracks, which have a value for each of `times`, with no more frames and digits than `tolerance` pixels need. */
export class Timeline {
  /** Characters of motion so far. */
  written = 0;
  private readonly period: number;
  private readonly timing: Markup;
  private readonly timeDecimals: number;

  constructor(
    private readonly times: readonly number[],
    readonly tolerance: number,
  ) {
    this.period = times[times.length - 1] + HOLD;
    this.timing = markup`dur="${rounded(this.period, 9)}s" repeatCount="indefinite"`;
    // A hundredth of a frame.
    this.timeDecimals = decimalsFor((times[1] ?? HOLD) / this.period / 100);
  }

  /** What moves a group through poses on the sheet. `reach` is how far its figure extends from its origin, in pixels. */
  move(poses: readonly Pose[], reach: number): Markup {
    const places = poses.map(([x, y]) => [x, y]);
    const angles = poses.map(([, , angle]) => [Math.max(-MOST_TURNING, Math.min(inDegrees(angle), MOST_TURNING))]);
    const turnTolerance = inDegrees(this.tolerance / Math.max(reach, this.tolerance));
    if (isStill(places, this.tolerance) && isStill(angles, turnTolerance)) return markup``;
    const transform = (type: Markup, keys: Markup): Markup =>
      markup`<animateTransform attributeName="transform" ${type} ${keys}/>`;
    // The first replaces the group's whole transform, so the second is needed for a steady angle too.
    const shift = transform(markup`type="translate"`, this.keysOf(places, this.tolerance));
    if (angles.every(([angle]) => angle === 0)) return shift;
    return markup`${shift}${transform(markup`type="rotate" additive="sum"`, this.keysOf(angles, turnTolerance))}`;
  }

  /** What moves the points of a polyline. A browser blends only lists of one length, so short ones repeat their end. */
  bend(lines: readonly (readonly Vector[])[]): Markup | undefined {
    const length = lines.reduce((most, points) => Math.max(most, points.length), 0);
    const track = lines.map((points) => [...points, ...Array(length - points.length).fill(points.at(-1))].flat());
    if (isStill(track, this.tolerance)) return undefined;
    return markup`<animate attributeName="points" ${this.keysOf(track, this.tolerance)}/>`;
  }

  /** What hides a group from a time on. */
  vanishAt(time: number): Markup {
    return markup`<animate attributeName="visibility" values="visible;hidden" keyTimes="0;${time / this.period}" calcMode="discrete" ${this.timing}/>`;
  }

  /** What shows a group only from one time until another, or to the end. */
  showBetween(from: number, until: number = this.period): Markup {
    const keys = [...(from > 0 ? [0] : []), from, ...(until < this.period ? [until] : [])];
    const values = keys.map((time) => (time === from ? "inline" : "none")).join(";");
    const shares = keys.map((time) => rounded(time / this.period, this.timeDecimals)).join(";");
    return markup`<animate attributeName="display" values="${values}" keyTimes="${shares}" calcMode="discrete" ${this.timing}/>`;
  }

  private keysOf(track: Track, tolerance: number): Markup {
    const keys = keyFrames(this.times, track, tolerance);
    const decimals = decimalsFor(tolerance);
    const values = keys.map((frame) => track[frame].map((value) => rounded(value, decimals)).join(" "));
    const shares = keys.map((frame) => rounded(this.times[frame] / this.period, this.timeDecimals));
    const lists = `values="${values.join(";")};${values.at(-1)}" keyTimes="${shares.join(";")};1"`;
    this.written += lists.length;
    return markup`${new Markup(lists)} ${this.timing}`;
  }
}

const decimalsFor = (tolerance: number): number => Math.max(0, Math.ceil(-Math.log10(tolerance)));

function isStill(track: Track, tolerance: number): boolean {
  return track.every((values) => values.every((value, axis) => Math.abs(value - track[0][axis]) <= tolerance));
}
