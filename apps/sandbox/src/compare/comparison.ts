import { signal } from "@preact/signals";
import { scene } from "../document/store.js";
import type { Lane } from "../run/lane.js";
import { differenceOf, type Difference } from "./difference.js";
import { watchMotion, type Motion } from "./motion.js";
import { differenceShown } from "./shown.js";
import { verdictOn, type Verdict } from "./verdict.js";

/** What one pane shows of the other. With a single lane it shows nothing. */
export class Comparison {
  readonly difference = signal<Difference | undefined>(undefined);
  private readonly readMotion: (() => Motion) | undefined;
  private summed: { step: number; verdict: Verdict } | undefined;

  constructor(private readonly lanes: readonly Lane[]) {
    this.readMotion = lanes.length === 2 ? watchMotion(lanes.map(({ mirror }) => mirror)) : undefined;
  }

  /** On the run up to the step that the panes show. */
  verdictAt(step: number): Verdict | undefined {
    if (this.readMotion && this.summed?.step !== step) {
      const runs = this.lanes.map(({ samples }) => samples.slice(0, step));
      this.summed = { step, verdict: verdictOn(runs, this.readMotion()) };
    }
    return this.summed?.verdict;
  }

  /** Returns whether the picture changed. */
  update(moved: boolean): boolean {
    if (moved) this.summed = undefined;
    const [first, second] = this.lanes.map(({ mirror }) => mirror);
    const wanted = this.lanes.length === 2 && differenceShown.value;
    if (!moved && wanted === (this.difference.value !== undefined)) return false;
    this.difference.value = wanted ? differenceOf(first, second, scene.value.settings?.unitsPerMeter ?? 1) : undefined;
    return true;
  }

  colorOf(body: number): number | undefined {
    return this.difference.peek()?.colorOf(body);
  }
}
