// What the page and a simulation's worker say to each other. Each request gets one reply.
import type { getStatistics } from "@saddle/engine";
import type { Sample } from "../compare/meter.js";
import type { AnyScene, AnyVector } from "../dimension.js";
import { type SolverChoice } from "./solver-choice.js";

/** What can change while a scene runs. */
export interface Setup extends Pick<AnyScene, "gravity" | "settings"> {
  readonly solver: SolverChoice;
}

/** A body that the user is holding. */
export interface Grab {
  /** Its index in the scene. */
  readonly body: number;
  /** In the body's coordinates. */
  readonly anchor: AnyVector;
  readonly target: AnyVector;
}

/** The aims of a motor joint, by axis. In 2D it turns about only one. */
export const LINEAR_CHANNELS = ["x", "y", "z"] as const;
export const ANGULAR_CHANNELS = ["turnX", "turnY", "turnZ"] as const;

/** What a joint can be told: its motor's speed, its servo's target, a wheel's steering, or an aim of a motor joint. */
export type Channel =
  "motor" | "servo" | "steering" | "turn" | (typeof LINEAR_CHANNELS)[number] | (typeof ANGULAR_CHANNELS)[number];

/** A speed or a target that the user asks for, in place of the scene's own. */
export interface Order {
  /** Its index in the scene. */
  readonly joint: number;
  readonly channel: Channel;
  readonly value: number;
  /** Of a target on the move: how fast it goes, and the time at which it gets to `value`. */
  readonly ramp?: { readonly rate: number; readonly arrival: number };
}

/** All that steps depend on besides the world. The same input from the same snapshot gives the same bits. */
export interface Input {
  readonly setup: Setup;
  readonly grab?: Grab;
  readonly orders?: readonly Order[];
}

export interface StepRequest extends Input {
  /** Starts a new world first. */
  readonly scene?: AnyScene;
  /** Goes back to this snapshot first. */
  readonly rewind?: Uint8Array;
  readonly steps: number;
  /** Whether to take the instruments' readings, which cost more than the step itself. */
  readonly measure: boolean;
}

export interface StepResult {
  readonly snapshot: Uint8Array;
  readonly samples: readonly Sample[];
  /** Milliseconds that the steps took, with their measuring. */
  readonly busyTime: number;
  /** Milliseconds by system, as a mean over the steps. */
  readonly profile: Readonly<Record<string, number>>;
  readonly statistics: ReturnType<typeof getStatistics>;
}

export type StepReply = StepResult | { readonly error: string };
