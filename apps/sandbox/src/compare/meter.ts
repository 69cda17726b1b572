// Measures a world's steps, in its worker.
import { type Statistics } from "@saddle/engine";
import { attachInstruments, stiffnessesInUse, type Instruments, type LabSolver, type Readings } from "@saddle/lab";
import type { AnyPhysics, AnySettings } from "../run/engine.js";
import { addSystem, getSettings, getStatistics, removeSystem } from "../run/engines.js";
import { type SolverChoice } from "../run/solver-choice.js";
import { LAB_DEFAULTS, isConverged, switchesOf, type StepSetup } from "./setup.js";

/** One step, measured. Its readings are in SI units, even of a world in pixels. */
export interface Sample extends Partial<Omit<Readings, "momentum">> {
  readonly time: number;
  /** ms. */
  readonly stepTime: number;
  readonly setup: StepSetup;
  /** Bounces. */
  readonly impacts: number;
  /** Left out for the engine's dual solver, which does a fixed amount of work and has no test of it. */
  readonly converged?: boolean;
}

/** The runner leaves systems whose names begin like this out of the step's time. */
const WATCHER = "instruments:stiffnesses";

export class Meter {
  private instruments: Instruments<unknown> | undefined;
  private watching = false;
  private settings!: AnySettings;
  private setup!: StepSetup;

  constructor(private readonly physics: AnyPhysics) {}

  /** Comes before each batch of steps, once the world has its setup. */
  prepare({ measure, setup }: { measure: boolean; setup: { solver: SolverChoice } }): void {
    this.settings = getSettings(this.physics);
    this.setup = describe(this.settings, setup.solver);
    this.watchStiffnesses(setup.solver);
    if (measure) {
      this.instruments ??= attachInstruments(this.physics);
    } else {
      this.instruments?.detach();
      this.instruments = undefined;
    }
  }

  /** Of the step that has just been taken. */
  read(stepTime: number): Sample {
    const readings = this.instruments && inSiUnits(this.instruments.read(), this.settings.unitsPerMeter);
    const statistics = getStatistics(this.physics);
    const [{ time }, { impacts }] = [this.physics, statistics];
    return { ...readings, time, stepTime, impacts, setup: this.setup, converged: this.hasConverged(statistics) };
  }

  /** A lab solver's default stiffnesses follow the bodies that are awake as it starts. */
  private watchStiffnesses({ options }: SolverChoice): void {
    if (this.watching) removeSystem(this.physics, WATCHER);
    this.watching = typeof this.settings.solver !== "string";
    const run = (physics: AnyPhysics, dt: number): void => {
      this.setup = { ...this.setup, ...stiffnessesInUse(physics, dt, options) };
    };
    if (this.watching) addSystem(this.physics, { name: WATCHER, run }, { after: "forces" });
  }

  private hasConverged({ primalIslands, primalFallbacks }: Statistics): boolean | undefined {
    const { solver, unitsPerMeter } = this.settings;
    if (typeof solver !== "string") return isConverged((solver as LabSolver).lastSolve.residual / unitsPerMeter);
    return primalIslands + primalFallbacks > 0 || solver === "primal" ? primalFallbacks === 0 : undefined;
  }
}

function describe(settings: AnySettings, { name, options }: SolverChoice): StepSetup {
  const { solver, fixedStep, integrator, sleep, substeps, iterations, primalBudget, unitsPerMeter } = settings;
  const [gravityX, gravityY, gravityZ] = settings.gravity.map((part) => part / unitsPerMeter);
  const common = { solver: name, step: fixedStep, gravityX, gravityY, gravityZ, integrator, sleep };
  if (typeof solver !== "string") return { ...common, ...LAB_DEFAULTS, ...switchesOf(name), ...options };
  if (solver === "primal") return common;
  return { ...common, substeps, iterations, ...(solver === "auto" && { primalBudget }) };
}

function inSiUnits(readings: Readings<unknown>, meter: number): Omit<Readings, "momentum" | "time"> {
  return {
    residual: readings.residual / meter,
    penetration: readings.penetration / meter,
    jointError: readings.jointError / meter,
    slipSpeed: readings.slipSpeed / meter,
    slip: readings.slip / meter,
    kineticEnergy: readings.kineticEnergy / meter ** 2,
    energy: readings.energy / meter ** 2,
    contactForce: readings.contactForce / meter,
    jointForce: readings.jointForce / meter,
    solverTime: readings.solverTime,
  };
}
