import { measureIntegrator } from "./numerics/integrator-trials.js";
import { measureClusters, measureGrains, measureGrids } from "./numerics/percolation-trials.js";
import type { Report } from "./report/report.js";
import { probeScene } from "./solvers/probe.js";
import { runSolver } from "./solvers/run.js";

/** The work that a comparison can hand to a thread. Each takes and returns plain data. */
export const tasks = { runSolver, probeScene, measureIntegrator, measureGrids, measureClusters, measureGrains };

export type TaskName = keyof typeof tasks;
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type TaskResult<Name extends TaskName> = ReturnType<(typeof tasks)[Name]>;

/** Does a task somewhere. */
export type Perform = <Name extends TaskName>(name: Name, input: TaskInput<Name>) => Promise<TaskResult<Name>>;

export interface TaskRequest {
  readonly name: TaskName;
  readonly input: unknown;
}

/** What a thread sends back: how much of its task is done, from 0 to 1, and at last the result. */
export type TaskMessage = { readonly share: number } | { readonly result: unknown };

/** A comparison whose input has been checked. */
export type Comparison = (perform: Perform) => Promise<Report>;
