import { signal } from "@preact/signals";
import type { Point } from "@saddle/core";
import type { DemoRun, Plot } from "../demo.js";
import type { Gesture, Pointer } from "../editor/tool.js";
import { attempt } from "../notices.js";
import { playing } from "../state.js";
import { hold } from "./hand.js";
import { Pace } from "./pace.js";
import { pickBody } from "./reading/picking.js";
import type { Session } from "./session.js";
import { steering } from "./steering.js";

export const DEMO_STEP = 1 / 60;
/** Milliseconds of a frame that a demo may step for. A slower one runs in slow motion. */
const FRAME_BUDGET = 10;

/** A gesture that reports where the pointer is, and then that it has let go. */
function follow(start: Pointer, onMove: (point: Point) => void, onEnd?: () => void): Gesture {
  onMove(start.point);
  return { move: ({ point }) => onMove(point), release: () => void onEnd?.(), cancel: onEnd };
}

export class DemoSession implements Session {
  readonly worlds: Session["worlds"];
  readonly plots: readonly Plot[];
  readonly time = signal(0);
  readonly pace = new Pace(this.time);

  constructor(readonly run: DemoRun) {
    this.worlds = run.physics ? [{ physics: run.physics }] : [];
    this.plots = run.plots ?? [];
  }

  update(elapsed: number): boolean {
    const deadline = performance.now() + FRAME_BUDGET;
    this.pace.tick(elapsed, DEMO_STEP);
    while (this.pace.dueSteps(DEMO_STEP) > 0 && performance.now() < deadline) {
      this.stepOnce();
      this.pace.spend(DEMO_STEP);
    }
    return playing.value;
  }

  stepOnce(): void {
    if (attempt(() => this.run.step(DEMO_STEP, steering.value), "The demo stopped")) this.time.value += DEMO_STEP;
    else playing.value = false;
  }

  press(pointer: Pointer): Gesture | undefined {
    const onMove = this.run.press?.(pointer.point);
    if (onMove) return follow(pointer, onMove);
    const { physics } = this.run;
    const held = physics && playing.value ? pickBody(physics, pointer) : undefined;
    return (
      physics &&
      held &&
      follow(
        pointer,
        (target) => hold(physics, { ...held, target }),
        () => hold(physics),
      )
    );
  }

  draw(context: CanvasRenderingContext2D, pixel: number): void {
    this.run.draw?.(context, pixel);
  }

  dispose(): void {
    this.pace.halt();
  }
}
