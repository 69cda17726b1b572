// What can be learnt from a single step of a scene: conditioning and convergence.
import { destroyPhysics, step } from "@saddle/engine/shared";
import { conditionNumbers, nextProblem, traceConvergence, type Conditioning, type Convergence } from "@saddle/lab";
import { unitsPerMeterOf, type Setup } from "./cases.js";
import { REFERENCE_SOLVER, optionsFor, problemOf, solverOf, takesSmallSteps, type Entrant } from "./entrants.js";
import { loadTrial } from "./run.js";

export interface ProbeRequest extends Setup {
  readonly solvers: readonly Entrant[];
  /** Which step to study, as a share of the run. */
  readonly at: number;
}

export interface Study {
  /** s. */
  readonly time: number;
  readonly conditioning: Conditioning;
  /** For each solver, from a cold start and in one substep. Empty for small steps, which do not iterate. */
  readonly convergence: readonly (Convergence & { readonly solver: Entrant })[];
}

const TRACED_ITERATIONS = 1000;

/** The step comes from a run of the engine's primal solver, which is none of those that are traced. */
export function probeScene(request: ProbeRequest): Study {
  const { trial, solvers, at } = request;
  const physics = loadTrial(trial, "primal");
  for (let done = 0; done < Math.floor(at * trial.steps); done++) step(physics, trial.dt);
  const [{ time }, problem] = [physics, nextProblem(physics, trial.dt)];
  destroyPhysics(physics);

  const inMetres = (speed: number): number => speed / unitsPerMeterOf(trial.scene);
  const convergence = solvers.map((solver) => {
    if (takesSmallSteps(solver)) return { residuals: [], errors: [], solver };
    const options = { ...optionsFor(solver, request, "cold", TRACED_ITERATIONS), substeps: undefined };
    const { residuals, errors } = traceConvergence(problem, solverOf(solver), options);
    return { residuals: residuals.map(inMetres), errors: errors.map(inMetres), solver };
  });
  const { stiffness, exponent, frictionStiffness, frictionLaw } = problemOf(REFERENCE_SOLVER, request);
  const conditioning = conditionNumbers(problem, { stiffness, exponent, frictionStiffness, frictionLaw });
  return { time, conditioning, convergence };
}
