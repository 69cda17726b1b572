// Turns the command's options into the cases to run, and checks all of them before any is run.
import { SOLVER_NAMES, unknownName, type Scene, type SolverName } from "@saddle/core";
import { destroyPhysics, getSettings, loadScene } from "@saddle/engine";
import { solverByName, type AnySolverName, type LabSolverName } from "@saddle/lab";
import type { SceneSource } from "../../read-scene.js";
import { countSteps, flagOf, SETTINGS, type CompareOptions, type Settings, type Sweep } from "../options.js";
import type { Case } from "./cases.js";
import { experiments, type Experiment } from "./experiments.js";

export interface Plan {
  readonly source: SceneSource;
  readonly experiment: Experiment;
  readonly labSolvers: readonly LabSolverName[];
  readonly productionSolvers: readonly SolverName[];
  /** Whether the scene is small enough for direct solves in plain TypeScript. */
  readonly isSmall: boolean;
  readonly withReference: boolean;
  readonly sweep: Sweep | undefined;
  readonly cases: readonly Case[];
}

const DEFAULT_SOLVERS = ["primal-jacobi", "dual-jacobi", "primal", "dual"];
const DEFAULT_SECONDS = 5;
const DEFAULT_ITERATIONS = 100;
/** With more moving bodies, a converged run or a condition number takes minutes. */
export const MOST_BODIES_SOLVED_EXACTLY = 250;

export function planComparison(source: SceneSource, options: CompareOptions): Plan {
  const experiment = experiments.get(source.entry?.name ?? "") ?? {};
  const solvers = (options.solvers ?? experiment.solvers ?? DEFAULT_SOLVERS) as AnySolverName[];
  const sweep = chooseSweep(source, experiment, options);
  const cases = (sweep?.values ?? [undefined]).map((value) => {
    const swept = sweep && value !== undefined ? applySweep(source, options, sweep.name, value) : {};
    return {
      value,
      ...planCase(swept.scene ?? source.scene, source, { ...experiment.settings, ...options, ...swept }),
    };
  });
  for (const name of solvers) for (const { options: shared } of cases) solverByName(name, shared);

  const isProduction = (name: string): name is SolverName => SOLVER_NAMES.includes(name as SolverName);
  const labSolvers = solvers.filter((name): name is LabSolverName => !isProduction(name));
  const isSmall = cases.every(
    ({ trial }) => trial.scene.bodies.filter(({ type }) => type !== "static").length <= MOST_BODIES_SOLVED_EXACTLY,
  );
  const withReference = isSmall && labSolvers.length > 0 && options.reference !== false;
  const productionSolvers = solvers.filter(isProduction);
  return { source, experiment, labSolvers, productionSolvers, isSmall, withReference, sweep, cases };
}

const settingNamed = (name: string): keyof Settings | undefined => SETTINGS.find((key) => flagOf(key) === name);

/** The user's sweep, or else the experiment's, unless the user has fixed what that would vary. */
function chooseSweep({ entry }: SceneSource, { sweep: own }: Experiment, options: CompareOptions): Sweep | undefined {
  const { sweep, param = {} } = options;
  if (sweep === false) return undefined;
  if (sweep) {
    const names = [...Object.keys(entry?.parameters ?? {}), ...SETTINGS.map(flagOf)];
    if (!names.includes(sweep.name)) throw unknownName("parameter", sweep.name, names, "--sweep");
    return sweep;
  }
  if (!own) return undefined;
  const setting = settingNamed(own.name);
  return (setting ? options[setting] : param[own.name]) === undefined ? own : undefined;
}

function applySweep(
  { entry }: SceneSource,
  { param }: CompareOptions,
  name: string,
  value: number,
): Settings & { scene?: Scene } {
  if (entry && Object.hasOwn(entry.parameters, name)) return { scene: entry.build({ ...param, [name]: value }) };
  return { [settingNamed(name) ?? name]: value };
}

function planCase(scene: Scene, { entry }: SceneSource, given: CompareOptions): Omit<Case, "value"> {
  const { substeps, iterations = DEFAULT_ITERATIONS, contactStiffness: stiffness, frictionStiffness } = given;
  const { frictionLaw, exponent, stepSize, safeguard, warmStart } = given;
  const physics = loadScene(scene, substeps === undefined ? {} : { substeps });
  const dt = given.dt ?? getSettings(physics).fixedStep;
  destroyPhysics(physics);
  const steps = countSteps(given.seconds ?? entry?.duration ?? DEFAULT_SECONDS, dt);
  return {
    trial: { scene, dt, steps, substeps },
    options: { iterations, stiffness, frictionStiffness, frictionLaw, exponent, stepSize, safeguard, warmStart },
  };
}
