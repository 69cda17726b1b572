import {
  type AnyBroadPhase,
  type AnyJoint,
  type AnyPhysics,
  type AnySettings,
  type AnySolver,
  type AnySystem,
  type CoreState,
  type EntityKind,
  type PairFilter,
  Phase,
  SaddleError,
  type SolverName,
  type Track,
  stateOf,
} from "@saddle/core/shared";
import type { NameIndex } from "../objects/name-index.js";
import { checkDimensions } from "./limits.js";
import type { PreviousPoses } from "./previous-poses.js";
import type { AnyField, Space } from "./space.js";

/** A world's settings, with the defaults filled in and the user's own code in place. */
export interface LiveSettings extends Required<
  Omit<AnySettings, "gravity" | "wind" | "solver" | "broadPhase" | "bounceThreshold">
> {
  gravity: number[];
  wind: number[];
  solver: SolverName | AnySolver;
  broadPhase: string | AnyBroadPhase;
  bounceThreshold: number | undefined;
}

/** How a force field is added. */
export interface ForceFieldOptions {
  /** It is asked about sleeping bodies too, and wakes those that it pushes: for a field that changes. Default false. */
  readonly wakes?: boolean;
}

/** What has keyframes, by slot. */
export interface Drivers {
  bodies: { slot: number; path: Track<readonly number[]> }[];
  joints: { slot: number; joint: AnyJoint }[];
}

/** A world beyond its heap: the user's code, and caches that can be made again from the heap. */
export interface EngineState extends CoreState {
  readonly space: Space;
  systems: readonly AnySystem[];
  customSolver: AnySolver | undefined;
  customBroadPhase: AnyBroadPhase | undefined;
  pairFilter: PairFilter | undefined;
  /** Takes the address of the kernels' `ContactOffer`, and returns whether the contact is to act. */
  contactModifier: ((offer: number) => boolean) | undefined;
  readonly fields: Map<AnyField, ForceFieldOptions>;

  settings: LiveSettings;
  /** Each is undefined until it is needed, and again after a change that spoils it. */
  bodyNames: NameIndex | undefined;
  jointNames: NameIndex | undefined;
  drivers: Drivers | undefined;
  freeFlight: { apply(dt: number): void } | undefined;
  readonly previousPoses: PreviousPoses;

  publishesContacts: boolean;
  /** How many of the reported events and overloads are hidden, as those of earlier steps are from `afterStep`. */
  hiddenEvents: number;
  hiddenOverloads: number;
  profile: Record<string, number> | undefined;
  isStepping: boolean;
  isAdvancing: boolean;
  /** What the user's code has thrown in this step. The step is finished first, and then the first is thrown again. */
  readonly errors: unknown[];
  /** What the game took away through bitecs while the kernels were busy with it. */
  readonly removals: { kind: EntityKind; slot: number }[];
}

export function engineOf(physics: AnyPhysics, latest: Phase = Phase.Moving): EngineState {
  return stateOf<EngineState>(physics, latest);
}

/** For a function that has coordinates, and so serves the worlds of one space. */
export function engineIn<State extends EngineState>(dimensions: number, physics: AnyPhysics, latest: Phase): State {
  const state = stateOf<State>(physics, latest);
  checkDimensions(state.space.planner.dimensions, dimensions, "physics");
  return state;
}

/** For what even a system may not do. `action` completes the sentence "a world cannot …". */
export function idleEngineOf(physics: AnyPhysics, action: string): EngineState {
  const state = engineOf(physics);
  if (state.isStepping) throw new SaddleError("invalid-state", `a world cannot ${action} in the middle of a step`);
  return state;
}

/** Wakes at once what a change has disturbed, so that `Body.awake` tells. Within a step, the step does it. */
export function wakeDisturbed(state: EngineState): void {
  if (state.phase === Phase.Open) state.kernels.wakeRequested();
}

/** How far back towards its previous pose a body is drawn, from 0 to 1. */
export function interpolationLag({ kernels, settings }: EngineState): number {
  return Math.min(1, Math.max(0, 1 - kernels.world.timeOwed / settings.fixedStep));
}
