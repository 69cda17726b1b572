// The choice of solvers that a scene file cannot hold. It belongs to one opened scene, and travels in its link.
import { batch, computed, effect } from "@preact/signals";
import type { LabSolverName } from "@saddle/lab";
import { revision, type AnyEntry } from "../document/store.js";
import { exhibitOf } from "../exhibits/exhibits.js";
import type { SharedOptions, SolverPair } from "./solver-choice.js";
import { chosenPair, labOptions, labSolver } from "./solvers.js";

export interface SolverSetup {
  /** Without it, the pair goes by the size of the scene. */
  readonly compared?: SolverPair;
  readonly labSolver?: LabSolverName;
  readonly labOptions: SharedOptions;
}

export const setup = computed((): SolverSetup => ({
  compared: chosenPair.value,
  labSolver: labSolver.value,
  labOptions: labOptions.value,
}));

/** What the scene on show opens with, where its link does not say. */
export function openingSetup(entry?: Pick<AnyEntry, "name">): SolverSetup {
  return { compared: exhibitOf(entry).compared, labOptions: {} };
}

export function applySetup(next: SolverSetup): void {
  batch(() => {
    chosenPair.value = next.compared;
    labSolver.value = next.labSolver;
    labOptions.value = next.labOptions;
  });
}

/** Undoing the opening of a scene brings back the one before, and with this its setup too. */
export function keepSetupWithScene(): void {
  const setups = new Map<string, SolverSetup>();
  let shown = "";
  effect(() => {
    const { id } = revision.value;
    const earlier = id === shown ? undefined : setups.get(id);
    shown = id;
    if (earlier) applySetup(earlier);
    setups.set(id, setup.value);
  });
}
