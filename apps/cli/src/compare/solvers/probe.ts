// What can be learnt from single steps of a scene: conditioning, convergence, and the cost of an iteration.
import { destroyPhysics, getSettings, step, type Problem } from "@saddle/engine";
import {
  conditionNumbers,
  nextProblem,
  solveProblem,
  traceConvergence,
  type Conditioning,
  type Convergence,
  type LabSolverName,
} from "@saddle/lab";
import type { Case } from "./cases.js";
import { loadTrial } from "./run.js";

export interface ProbeRequest extends Omit<Case, "value"> {
  readonly solvers: readonly LabSolverName[];
  /** Which step to study, as a share of the run. */
  readonly at: number;
  /** Whether to solve that step exactly, which conditioning and convergence need. */
  readonly exactly: boolean;
}

export interface Probe {
  /** For each solver, the iterations that take as long as the first solver's. */
  readonly equalTimeIterations: readonly number[];
  readonly study?: {
    /** s. */
    readonly time: number;
    readonly conditioning: Conditioning;
    /** For each solver, from a cold start. */
    readonly convergence: readonly Convergence[];
  };
}

/** How many steps, spread over the run, are timed. */
const TIMED_STEPS = 3;
const TRACED_ITERATIONS = 1000;

/** The steps come from a run of the engine's own solver, which takes no side among the paper's. */
export function probeScene(request: ProbeRequest, onProgress: (share: number) => void): Probe {
  const { trial, options, solvers, exactly } = request;
  const stepAt = (share: number): number => Math.floor(share * trial.steps);
  const timedSteps = Array.from({ length: TIMED_STEPS }, (_, i) => stepAt((i + 0.5) / TIMED_STEPS));
  const physics = loadTrial(trial, exactly ? "primal" : "auto");
  const { unitsPerMeter } = getSettings(physics);
  const inMetres = (speed: number): number => speed / unitsPerMeter;
  const timed: Problem[] = [];
  let study: Probe["study"];
  for (let done = 0; done < trial.steps; done++) {
    if (timedSteps.includes(done)) timed.push(nextProblem(physics, trial.dt));
    if (exactly && done === stepAt(request.at)) {
      const problem = nextProblem(physics, trial.dt);
      const { stiffness, exponent, frictionStiffness, frictionLaw } = options;
      const cold = { ...options, warmStart: false, iterations: TRACED_ITERATIONS };
      study = {
        time: physics.time,
        conditioning: conditionNumbers(problem, { stiffness, exponent, frictionStiffness, frictionLaw }),
        convergence: solvers.map((name) => {
          const { residuals, errors } = traceConvergence(problem, name, cold);
          return { residuals: residuals.map(inMetres), errors: errors.map(inMetres) };
        }),
      };
    }
    step(physics, trial.dt);
    onProgress(done / trial.steps / 2);
  }
  destroyPhysics(physics);
  return { equalTimeIterations: matchTimes(timed, request), study };
}

/** A solve costs a set-up and so much an iteration. Two short ones show both, and a busy machine seldom interrupts them. */
const [FEW, MORE] = [2, 12];
/**
 * The least of many timings is taken: the others were disturbed, or came before the compiler had warmed up. They are
 * repeated this often, and for at least this long, ms.
 */
const LEAST_TIMINGS = 12;
const LEAST_TIMING_TIME = 400;
/** A cheap solver gets at most this many times the first one's iterations. */
const MOST_GROWTH = 1000;

function matchTimes(problems: readonly Problem[], { solvers, options }: ProbeRequest): number[] {
  if (solvers.length < 2 || problems.every(({ rows }) => rows.length === 0))
    return solvers.map(() => options.iterations);
  const solves = solvers.flatMap((name) =>
    [FEW, MORE].flatMap((iterations) => problems.map((problem) => ({ name, iterations, problem, best: Infinity }))),
  );
  const deadline = performance.now() + LEAST_TIMING_TIME;
  for (let timings = 0; timings < LEAST_TIMINGS || performance.now() < deadline; timings++) {
    for (const solve of solves) {
      const copy = structuredClone(solve.problem);
      const start = performance.now();
      solveProblem(copy, solve.name, { ...options, iterations: solve.iterations });
      solve.best = Math.min(solve.best, performance.now() - start);
    }
  }
  const costs = solvers.map((name) => {
    const [few, more] = [FEW, MORE].map((count) =>
      solves.reduce((sum, solve) => (solve.name === name && solve.iterations === count ? sum + solve.best : sum), 0),
    );
    return { few, each: Math.max(more - few, more / MOST_GROWTH) / (MORE - FEW) };
  });
  const allowed = costs[0].few + (options.iterations - FEW) * costs[0].each;
  return costs.map(({ few, each }) =>
    Math.max(1, Math.min(MOST_GROWTH * options.iterations, FEW + Math.round((allowed - few) / each))),
  );
}
