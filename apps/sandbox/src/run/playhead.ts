import { batch, computed, signal } from "@preact/signals";
import { scene } from "../document/store.js";
import { report } from "../notices.js";
import { mode, playing, showPlots } from "../state.js";
import { setupText, stepSizeOf, type Controls } from "./controls.js";
import { snapshot } from "./engines.js";
import type { Lane } from "./lane.js";
import { Lockstep } from "./lockstep.js";
import { Pace } from "./pace.js";
import { type Order } from "./protocol.js";
import { Timeline, type Frame, type Stretch } from "./timeline.js";

/** Bodies in a scene so small that it is measured while the plots are hidden too. */
const ALWAYS_MEASURED = 200;

/**
 * Moves a simulation through time. Within the recording it replays, from kept frames and by stepping again between
 * them. At its end, or once the user changes something, it records new steps in place of any that followed.
 */
export class Playhead {
  readonly timeline: Timeline;
  readonly frame;
  readonly time = computed((): number => this.frame.value.time);
  readonly pace = new Pace(this.time);
  readonly lockstep: Lockstep;
  /** The recorded step that it is on its way to. */
  readonly sought = signal<number | undefined>(undefined);
  /** For each frame that the user has posed, how to have the recording as it was before. */
  private readonly unposings = new WeakMap<Frame, () => void>();
  private stepsAsked = 0;
  private pumping: Promise<void> | undefined;
  /** Counts jumps in time. A result that was asked for before one is dropped. */
  private epoch = 0;

  constructor(
    private readonly lanes: readonly Lane[],
    private readonly controls: Controls,
  ) {
    const snapshots = lanes.map(({ mirror }) => ({ snapshot: snapshot(mirror) }));
    const first: Frame = { step: 0, time: lanes[0].mirror.time, lanes: snapshots };
    this.timeline = new Timeline(first);
    this.frame = signal(first);
    this.lockstep = new Lockstep(lanes, first);
  }

  /** Comes once in each frame, with the real seconds since the last. */
  tick(elapsed: number): void {
    this.pace.tick(elapsed, this.stepSize());
    void this.pump();
  }

  stepForward(): void {
    this.stepsAsked++;
    void this.pump();
  }

  stepBack(): void {
    if (this.stepsAsked > 1) this.stepsAsked--;
    else void this.scrubTo((this.sought.value ?? this.frame.value.step) + this.stepsAsked - 1);
  }

  /** Pauses, and goes to a recorded step. */
  scrubTo(wanted: number): Promise<void> {
    const step = Math.max(0, Math.min(wanted, this.timeline.last.step));
    const [kept, shown] = [this.timeline.at(step), this.frame.value];
    this.jumpTo(step - kept.step <= Math.abs(step - shown.step) ? kept : shown);
    if (this.frame.value.step !== step) this.sought.value = step;
    return this.pump();
  }

  /** Pauses on a frame, and drops whatever was asked for. */
  jumpTo(frame: Frame): void {
    this.stop();
    batch(() => {
      playing.value = false;
      this.frame.value = frame;
    });
  }

  /** Ends the recording with the frame on show, which the user has made of another by moving bodies. */
  keepPosed(before: Frame): void {
    const frame = { ...this.frame.value };
    const [restore, samples] = [this.timeline.checkpoint(), this.lanes.map((lane) => [...lane.samples])];
    this.unposings.set(frame, () => {
      restore();
      this.lanes.forEach((lane, index) => lane.record(samples[index], 0));
      this.jumpTo(before);
    });
    this.timeline.endWith(frame);
    for (const lane of this.lanes) lane.record([], frame.step);
    this.frame.value = frame;
  }

  /** Whether bodies were moved by hand in the frame on show, and the run has not gone on from it. */
  get isNewlyPosed(): boolean {
    return this.frame.value === this.timeline.last && this.unposings.has(this.frame.value);
  }

  /** Returns whether there was a move to take back. */
  unpose(): boolean {
    const wasPosed = this.isNewlyPosed;
    if (wasPosed) this.unposings.get(this.frame.value)?.();
    return wasPosed;
  }

  /** Whether the moment on show was recorded under other settings or sliders than the end, which the panel shows. */
  get showsOtherControls(): boolean {
    if (!this.replayed()) return false;
    const [now, end] = [this.frame.value.step, this.timeline.last.step - 1].map((step) => {
      const { setup, orders } = this.timeline.stretchAfter(step)?.inputs[0] ?? {};
      return JSON.stringify([setup, orders]);
    });
    return now !== end;
  }

  stop(): void {
    this.epoch++;
    this.stepsAsked = 0;
    this.sought.value = undefined;
    this.pace.halt();
  }

  /** The stretch of the recording that the next step would replay. */
  private replayed(): Stretch | undefined {
    const frame = this.frame.value;
    const isBeingPosed = frame.posed && frame !== this.timeline.at(frame.step);
    const isLive = frame === this.timeline.last || isBeingPosed || this.controls.changed;
    return isLive ? undefined : this.timeline.stretchAfter(frame.step);
  }

  /** Those of the step that led to a frame. */
  private ordersOf({ step }: Frame): readonly Order[] {
    return (step > 0 && this.timeline.stretchAfter(step - 1)?.inputs[0].orders) || [];
  }

  private stepSize(): number {
    return stepSizeOf(this.replayed()?.inputs[0].setup ?? scene.value);
  }

  /** Works for as long as anything is due. */
  private pump(): Promise<void> {
    if (this.isDue()) this.pumping ??= this.work();
    return this.pumping ?? Promise.resolve();
  }

  private isDue(): boolean {
    return this.sought.value !== undefined || this.stepsAsked > 0 || this.pace.dueSteps(this.stepSize()) > 0;
  }

  private async work(): Promise<void> {
    try {
      while (this.isDue()) await this.advance();
    } catch (error) {
      this.jumpTo(this.frame.value);
      report(error, "The simulation stopped");
    }
    this.pumping = undefined;
  }

  private async advance(): Promise<void> {
    const [from, sought, stepSize] = [this.frame.value, this.sought.value, this.stepSize()];
    const [epoch, isAsked] = [this.epoch, this.stepsAsked > 0];
    const due = isAsked ? 1 : this.pace.dueSteps(stepSize);
    const frame = await (sought === undefined ? this.next(due, stepSize) : this.recall(sought));
    if (!frame || epoch !== this.epoch) return;
    batch(() => {
      this.frame.value = frame;
      if (sought !== undefined) this.sought.value = undefined;
      else if (isAsked) this.stepsAsked--;
      else this.pace.spend(stepSize, frame.step - from.step);
    });
  }

  /** A frame that is up to this many steps on. */
  private next(steps: number, stepSize: number): Promise<Frame | undefined> {
    const [{ step }, stretch] = [this.frame.value, this.replayed()];
    const affordable = Math.min(steps, this.lockstep.affordable);
    if (!stretch) return this.record(affordable, stepSize);
    const kept = this.timeline.at(Math.min(step + steps, stretch.until));
    return this.recall(kept.step > step ? kept.step : Math.min(step + affordable, stretch.until));
  }

  /** The frame of a recorded step, worked out again if it was not kept. */
  private async recall(step: number): Promise<Frame | undefined> {
    const { epoch, timeline, lockstep } = this;
    const isWanted = (): boolean => epoch === this.epoch;
    const [kept, shown] = [timeline.at(step), this.frame.value];
    let from: Frame | undefined = shown.step > kept.step && shown.step <= step ? shown : kept;
    while (from && from.step < step && isWanted()) {
      const stretch = timeline.stretchAfter(from.step);
      if (!stretch) break;
      const steps = Math.min(step, stretch.until) - from.step;
      from = await lockstep.run({ from, steps, inputs: stretch.inputs, measure: false, isWanted });
    }
    return from;
  }

  private async record(steps: number, stepSize: number): Promise<Frame | undefined> {
    const [from, epoch, setup] = [this.frame.value, this.epoch, setupText.value];
    if (from !== this.timeline.last || from.posed) this.controls.motors.goBackTo(this.ordersOf(from), from.time);
    const inputs = this.controls.take(from.time, from.time + steps * stepSize);
    const { standing } = this.controls;
    const measure = mode.value === "compare" || showPlots.value || scene.value.bodies.length <= ALWAYS_MEASURED;
    const isWanted = (): boolean => epoch === this.epoch && setup === setupText.value;
    const frame = await this.lockstep.run({ from, steps, inputs, measure, isWanted });
    if (!frame || epoch !== this.epoch) return undefined;
    frame.lanes.forEach(({ samples }, index) => this.lanes[index].record(samples, from.step));
    this.timeline.add(frame, from, inputs);
    this.controls.markRecorded(standing);
    return frame;
  }
}
