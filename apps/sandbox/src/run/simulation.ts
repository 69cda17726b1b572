import type { ReadonlySignal } from "@preact/signals";
import { paintOf } from "@saddle/render/shared";
import { Comparison } from "../compare/comparison.js";
import { plotsOf } from "../compare/measurements.js";
import type { Plot } from "../demo.js";
import type { AnyScene } from "../dimension.js";
import { followedBody } from "../stage/following.js";
import { leaveMoment } from "../stage/framing.js";
import { isSeeThrough } from "../stage/glass.js";
import { viewpoints } from "../stage/views.js";
import { following, playing, speed } from "../state.js";
import { Controls } from "./controls.js";
import type { AnyPose } from "./engine.js";
import { Lane } from "./lane.js";
import type { Pace } from "./pace.js";
import { Playhead } from "./playhead.js";
import type { Session } from "./session.js";
import type { Frame, Timeline } from "./timeline.js";

/** A scene running under one solver, or under two in lockstep: each gets the same steps and the same input. */
export class Simulation implements Session {
  readonly lanes: readonly Lane[];
  readonly worlds: Session["worlds"];
  readonly plots: readonly Plot[];
  readonly comparison: Comparison;
  readonly controls: Controls;
  readonly playhead: Playhead;
  readonly timeline: Timeline;
  readonly frame: ReadonlySignal<Frame>;
  readonly time: ReadonlySignal<number>;
  readonly pace: Pace;
  /** The frame that the mirrors hold. */
  private mirrored: Frame;
  /** The frame that is drawn, since when, and how many milliseconds it should take to blend in. */
  private drawn: { frame: Frame; since: number; duration: number };

  constructor(
    readonly start: AnyScene,
    laneCount: number,
  ) {
    this.lanes = Array.from({ length: laneCount }, () => new Lane(start));
    this.controls = new Controls(this.lanes[0]);
    this.playhead = new Playhead(this.lanes, this.controls);
    ({ timeline: this.timeline, frame: this.frame, time: this.time, pace: this.pace } = this.playhead);
    this.comparison = new Comparison(this.lanes);
    this.worlds = this.lanes.map((lane) => {
      const paints = new Map(lane.bodies.map((body, index) => [body, paintOf(start.bodies[index])]));
      const color = (body: number): number | undefined => this.comparison.colorOf(body) ?? paints.get(body);
      const glass = new Set(lane.bodies.filter((_, index) => isSeeThrough(start.bodies[index])));
      return { physics: lane.mirror, pose: lane.readPose, color, seeThrough: (body) => glass.has(body) };
    });
    this.mirrored = this.timeline.last;
    this.drawn = { frame: this.mirrored, since: 0, duration: 0 };
    this.plots = plotsOf(this.lanes, () => this.frame.peek().step);
  }

  /** Whether everything is where the scene has it. */
  get isAtStart(): boolean {
    return this.frame.value.step === 0 && !this.frame.value.posed;
  }

  /** The lanes, with their mirrors at the present frame, even if that has not been drawn yet. */
  shownLanes(): readonly Lane[] {
    const frame = this.frame.peek();
    if (frame !== this.mirrored) this.lanes.forEach((lane, index) => lane.show(frame.lanes[index].snapshot));
    this.mirrored = frame;
    return this.lanes;
  }

  update(elapsed: number): boolean {
    this.playhead.tick(elapsed);
    this.shownLanes();

    const [frame, now] = [this.frame.value, performance.now()];
    const changed = frame !== this.drawn.frame;
    if (changed) {
      const duration = playing.value ? (1000 * (frame.time - this.drawn.frame.time)) / speed.value : 0;
      this.drawn = { frame, since: now - 1000 * elapsed, duration };
    }
    const recolored = this.comparison.update(changed);
    const { since, duration } = this.drawn;
    const before = this.lanes[0].blend;
    const blend = duration > 0 && playing.value ? Math.min(1, (now - since) / duration) : 1;
    for (const lane of this.lanes) lane.blend = blend;
    // A camera that followed a body as the hand put it elsewhere would take the hand along, without end.
    if (following.value && (playing.value || !this.controls.grab)) this.aimCamera();
    return changed || recolored || blend !== before;
  }

  stepOnce(): void {
    this.playhead.stepForward();
  }

  dispose(): void {
    this.playhead.stop();
    for (const lane of this.lanes) lane.dispose();
    leaveMoment();
  }

  private aimCamera(): void {
    const index = followedBody();
    if (index === undefined) return;
    const pose = {} as AnyPose;
    this.lanes[0].readPose(this.lanes[0].bodies[index], pose);
    viewpoints.of(this.start).centerOn("z" in pose ? [pose.x, pose.y, pose.z] : [pose.x, pose.y]);
  }
}
