// Turns the command's options into the cases to run, and checks all of them before any is run.
import { SOLVER_NAMES, unknownName, type SolverName } from "@saddle/core";
import { destroyPhysics, getSettings } from "@saddle/engine/shared";
import { solverByName } from "@saddle/lab";
import { isSpatial, loadAnyScene, type AnyScene } from "../../any-world.js";
import type { SceneSource } from "../../read-scene.js";
import { SETTINGS, countSteps, flagOf, type CompareOptions, type Settings, type Sweep } from "../options.js";
import type { Case, Setup, Start } from "./cases.js";
import { ENTRANT_NAMES, SMALL_STEPS, methodOf, optionsFor, solverOf, type Entrant } from "./entrants.js";
import { experimentNamed, type Experiment } from "./experiments.js";

export interface Plan {
  readonly source: SceneSource;
  readonly experiment: Experiment;
  readonly labSolvers: readonly Entrant[];
  readonly productionSolvers: readonly SolverName[];
  /** Whether the scene is small enough for direct solves in plain TypeScript. */
  readonly isSmall: boolean;
  readonly withReference: boolean;
  readonly starts: readonly Start[];
  /** The solver whose time the others get at equal time. */
  readonly pacer: Entrant | undefined;
  readonly seed: number;
  /** Whether a run whose first perturbed copy ends as it did is spared the others. */
  readonly sparesCopies: boolean;
  readonly sweep: Sweep | undefined;
  readonly cases: readonly Case[];
}

// prettier-ignore
export const DEFAULT_SOLVERS = [
  "projective", "xpbd", SMALL_STEPS, "primal-jacobi", "dual-jacobi", "dual-gauss-seidel", "primal", "dual",
];
/** The cheapest of them to iterate: another's time would have the rest run for minutes. */
const DEFAULT_PACER = "primal-jacobi";
export const DEFAULT_COPIES = 4;
const DEFAULT_SECONDS = 5;
const DEFAULT_ITERATIONS = 100;
/** With more moving bodies, a converged run or a condition number takes minutes. */
export const MOST_BODIES_SOLVED_EXACTLY = 250;
/** Small steps and perturbed copies cost several times as much as all else. Above this they wait to be asked for. */
const MOST_BODIES_IN_DEPTH = 50;

export function planComparison(source: SceneSource, options: CompareOptions): Plan {
  const experiment = experimentNamed(source.entry?.name);
  const sweep = chooseSweep(source, experiment, options);
  const solvers = options.solvers ?? DEFAULT_SOLVERS;
  const labSolvers = solvers.filter((name) => !isProduction(name));
  const cases = (sweep?.values ?? [undefined]).map((value): Case => {
    const swept = sweep && value !== undefined ? applySweep(source, options, sweep.name, value) : {};
    const setup = planCase(swept.scene ?? source.scene, source, { ...experiment.settings, ...options, ...swept });
    for (const name of solvers) checkSolver(name, setup);
    const isPassedOver = sweep === experiment.sweep && value !== undefined && value !== experiment.featured;
    const isInDepth = !isPassedOver && countMoving(setup) <= MOST_BODIES_IN_DEPTH;
    return {
      ...setup,
      value,
      solvers: labSolvers.filter((name) => isInDepth || options.solvers || name !== SMALL_STEPS),
      copies: options.seeds ?? (isInDepth ? (experiment.copies ?? DEFAULT_COPIES) : 0),
      // Finding the counts takes several runs of each solver, and a step in space costs several of those in the plane.
      isTimed: !isPassedOver || !isSpatial(source.scene) || options.solvers !== undefined,
    };
  });
  const isSmall = cases.every((one) => countMoving(one) <= MOST_BODIES_SOLVED_EXACTLY);
  return {
    source,
    experiment,
    labSolvers,
    productionSolvers: solvers.filter(isProduction),
    isSmall,
    withReference: isSmall && options.reference !== false,
    starts: options.warmStart === false ? ["cold"] : ["cold", "warm"],
    pacer: options.solvers ? labSolvers[0] : DEFAULT_PACER,
    seed: options.seed ?? 1,
    sparesCopies: options.seeds === undefined,
    sweep,
    cases,
  };
}

const countMoving = ({ trial }: Setup): number => trial.scene.bodies.filter(({ type }) => type !== "static").length;

const isProduction = (name: string): name is SolverName => SOLVER_NAMES.includes(name as SolverName);

function checkSolver(name: string, one: Setup): void {
  // The options as given: small steps would take a bad count of iterations for a bad count of substeps.
  solverByName("dual", one.options);
  if (isProduction(name)) return;
  if (!ENTRANT_NAMES.some((known) => known === methodOf(name))) {
    throw unknownName("solver", name, [...SOLVER_NAMES, ...ENTRANT_NAMES]);
  }
  solverByName(solverOf(name), optionsFor(name, one, "cold", one.options.iterations));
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
): Settings & { scene?: AnyScene } {
  if (entry && Object.hasOwn(entry.parameters, name)) return { scene: entry.build({ ...param, [name]: value }) };
  return { [settingNamed(name) ?? name]: value };
}

function planCase(scene: AnyScene, { entry }: SceneSource, given: CompareOptions): Setup {
  const { substeps, iterations = DEFAULT_ITERATIONS, contactStiffness: stiffness, frictionStiffness } = given;
  const { frictionLaw, exponent, stepSize, safeguard, warmStart, relinearize } = given;
  const physics = loadAnyScene(scene, substeps === undefined ? {} : { substeps });
  const dt = given.dt ?? getSettings(physics).fixedStep;
  destroyPhysics(physics);
  const steps = countSteps(given.seconds ?? entry?.duration ?? DEFAULT_SECONDS, dt);
  return {
    trial: { scene, name: entry?.name, dt, steps, substeps },
    options: {
      iterations,
      stiffness,
      frictionStiffness,
      frictionLaw,
      exponent,
      stepSize,
      safeguard,
      warmStart,
      relinearize,
    },
  };
}

/** " at ratio = 100", or nothing without a sweep. */
export const atValue = ({ sweep }: Plan, { value }: Case): string => (sweep ? ` at ${sweep.name} = ${value}` : "");
