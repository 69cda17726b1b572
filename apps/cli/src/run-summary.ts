// What `saddle run` reports. The keys of `RunSummary` are its JSON format.
import { formatNumber, formatTable } from "./output/table.js";
import type { BodyState, RunWorld } from "./run-world.js";

export interface RunSummary {
  scene: string;
  solver: string;
  seconds: number;
  steps: number;
  dt: number;
  millisecondsPerStep: number;
  bodies: number;
  awakeBodies: number;
  joints: number;
  contacts: number;
  kineticEnergy: number;
  stateHash: string;
  states: BodyState[];
}

/** A table of more bodies than this would scroll the summary away. */
const MOST_BODIES_SHOWN = 12;

export function summarise(
  world: RunWorld,
  { source, steps, dt, stepTime }: { source: string; steps: number; dt: number; stepTime: number },
): RunSummary {
  return {
    scene: source,
    solver: world.solver,
    seconds: steps * dt,
    steps,
    dt,
    millisecondsPerStep: stepTime / Math.max(steps, 1),
    ...world.totals(),
    states: world.states(),
  };
}

export function formatSummary(summary: RunSummary): string {
  const totals = formatTable([
    ["scene", summary.scene],
    ["solver", summary.solver],
    ["simulated", `${formatNumber(summary.seconds)} s in ${summary.steps} steps`],
    ["step time", `${formatNumber(summary.millisecondsPerStep)} ms`],
    ["bodies", `${summary.bodies} (${summary.awakeBodies} awake)`],
    ["joints", `${summary.joints}`],
    ["contacts", `${summary.contacts}`],
    ["kinetic energy", `${formatNumber(summary.kineticEnergy)} J`],
    ["state hash", summary.stateHash],
  ]);
  const { states } = summary;
  if (states.length === 0 || states.length > MOST_BODIES_SHOWN) return totals;
  return `${totals}\n\n${formatTable([Object.keys(states[0]), ...states.map((state) => Object.values(state))])}`;
}
