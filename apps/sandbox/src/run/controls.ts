import { computed } from "@preact/signals";
import { scene } from "../document/store.js";
import { mode } from "../state.js";
import type { Lane } from "./lane.js";
import { MotorControls } from "./motors/motor-controls.js";
import type { Grab, Input, Setup } from "./protocol.js";
import { solvers } from "./solvers.js";

const DEFAULT_STEP = 1 / 60;

export const stepSizeOf = ({ settings }: Pick<Setup, "settings">): number => settings?.fixedStep ?? DEFAULT_STEP;

/** For each lane. */
const setups = computed((): Setup[] => {
  const { gravity } = scene.value;
  // No solver works on what is asleep, so there would be nothing to compare.
  const settings = { sleep: mode.value !== "compare", ...scene.value.settings };
  return solvers.value.map((solver) => ({ gravity, settings, solver }));
});

/** Changes whenever a solver or a setting does. */
export const setupText = computed(() => JSON.stringify(setups.value));

/** All that the user does to a simulation: its settings and solvers, the hand, and the motors' keys and sliders. */
export class Controls {
  grab: Grab | undefined;
  readonly motors: MotorControls;
  /** How the controls stood when the last step was recorded. */
  private recorded = "";

  constructor(lane: Lane) {
    this.motors = new MotorControls(lane);
  }

  /** Whether the user asks for something else than what was recorded. */
  get changed(): boolean {
    return this.grab !== undefined || this.motors.isSteered || this.standing !== this.recorded;
  }

  /** The input of each lane for new steps, which go from one time to another. */
  take(start: number, end: number): Input[] {
    const orders = this.motors.take(start, end);
    return setups.value.map((setup) => ({ setup, grab: this.grab, orders }));
  }

  /** What stays as it is set when the user lets go. */
  get standing(): string {
    return setupText.value + JSON.stringify([...this.motors.settings.value]);
  }

  markRecorded(standing: string): void {
    this.recorded = standing;
  }
}
