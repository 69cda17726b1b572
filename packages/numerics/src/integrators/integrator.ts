import { SaddleError, unknownName } from "@saddle/core/shared";
import { requireFinite, requireNumbers, requireObject } from "../checks.js";
import { DormandPrince } from "./dormand-prince.js";
import { AdamsMoulton, BackwardEuler } from "./implicit.js";
import { FORWARD_EULER, HEUN, RK4, RungeKutta } from "./runge-kutta.js";
import { KickDriftEuler, VERLET, VerletComposition, YOSHIDA_4, YOSHIDA_6, YOSHIDA_8 } from "./splitting.js";
import { asVectorField, failureAt, isSecondOrder, stateSize } from "./system.js";
import type {
  EventHit,
  Integrator,
  IntegratorOptions,
  OdeSystem,
  SecondOrderSystem,
  Stepper,
  VectorField,
} from "./types.js";
import { allFinite, copy } from "./vectors.js";

type Method = { order: number; symplectic?: true } & (
  | { onField(field: VectorField, options: IntegratorOptions): Stepper }
  | { onSecondOrder(system: SecondOrderSystem): Stepper }
);

/** The name of an integrator. Every one steps a second-order system. */
export type IntegratorName =
  | "forward-euler"
  | "backward-euler"
  | "symplectic-euler"
  | "averaged-euler"
  | "heun"
  | "rk4"
  | "adams-moulton"
  | "verlet"
  | "yoshida4"
  | "yoshida6"
  | "yoshida8"
  | "dormand-prince";

const methods: Record<IntegratorName, Method> = {
  "forward-euler": { order: 1, onField: (field) => new RungeKutta(field, FORWARD_EULER) },
  "backward-euler": { order: 1, onField: (field) => new BackwardEuler(field) },
  "symplectic-euler": { order: 1, symplectic: true, onSecondOrder: (system) => new KickDriftEuler(system, 1) },
  "averaged-euler": { order: 1, onSecondOrder: (system) => new KickDriftEuler(system, 1 / 2) },
  heun: { order: 2, onField: (field) => new RungeKutta(field, HEUN) },
  rk4: { order: 4, onField: (field) => new RungeKutta(field, RK4) },
  "adams-moulton": { order: 5, onField: (field) => new AdamsMoulton(field) },
  verlet: { order: 2, symplectic: true, onSecondOrder: (system) => new VerletComposition(system, VERLET) },
  yoshida4: { order: 4, symplectic: true, onSecondOrder: (system) => new VerletComposition(system, YOSHIDA_4) },
  yoshida6: { order: 6, symplectic: true, onSecondOrder: (system) => new VerletComposition(system, YOSHIDA_6) },
  yoshida8: { order: 8, symplectic: true, onSecondOrder: (system) => new VerletComposition(system, YOSHIDA_8) },
  "dormand-prince": { order: 5, onField: (field, options) => new DormandPrince(field, options) },
};

/** Every integrator's name, for menus and tables. */
export const ODE_INTEGRATOR_NAMES: readonly IntegratorName[] = Object.freeze(Object.keys(methods) as IntegratorName[]);

/** What theory says of an integrator. */
export interface IntegratorInfo {
  /** The error over a fixed time falls as the step to this power. */
  readonly order: number;
  /** Its energy error stays bounded under conservative forces that do not depend on the velocity. */
  readonly symplectic: boolean;
  /** It cannot step a first-order system. */
  readonly needsSecondOrder: boolean;
}

/** The order and kind of an integrator. An unknown name throws, with a suggestion. */
export function integratorInfo(name: IntegratorName): IntegratorInfo {
  const method = findMethod(name);
  return { order: method.order, symplectic: method.symplectic ?? false, needsSecondOrder: "onSecondOrder" in method };
}

/** Binds a method to a system and sets aside its working memory. Its steps give the same bits in every runtime. */
export function createIntegrator(name: IntegratorName, system: OdeSystem, options: IntegratorOptions = {}): Integrator {
  const size = stateSize(system);
  return new CheckedIntegrator(createStepper(name, system, options), size);
}

function findMethod(name: IntegratorName): Method {
  if (!ODE_INTEGRATOR_NAMES.includes(name)) throw unknownName("integrator", name, ODE_INTEGRATOR_NAMES);
  return methods[name];
}

function createStepper(name: IntegratorName, system: OdeSystem, options: IntegratorOptions): Stepper {
  const method = findMethod(name);
  requireObject("options", options);
  if (options.events && name !== "dormand-prince") {
    throw new SaddleError("unsupported", `"${name}" cannot stop at events; use "dormand-prince"`, "events");
  }
  if ("onField" in method) return method.onField(asVectorField(system), options);
  if (isSecondOrder(system)) return method.onSecondOrder(system);
  throw new SaddleError("unsupported", `"${name}" needs a second-order system, one with an \`acceleration\``, "system");
}

/** Checks what goes in and what comes out, and steps a copy, so that a failure loses nothing. */
class CheckedIntegrator implements Integrator {
  private readonly working: Float64Array;

  constructor(
    private readonly stepper: Stepper,
    size: number,
  ) {
    this.working = new Float64Array(size);
  }

  step(state: Float64Array | number[], time: number, dt: number): EventHit | undefined {
    const { working } = this;
    requireFinite("time", time);
    requireFinite("dt", dt);
    requireNumbers("state", state, working.length);
    if (dt === 0) return undefined;
    copy(working, state);
    try {
      const hit = this.stepper.advance(working, time, dt);
      if (!allFinite(working)) throw failureAt(time + dt, "the state overflowed", "the step may be too long");
      for (let i = 0; i < working.length; i++) state[i] = working[i];
      return hit;
    } catch (error) {
      this.reset();
      throw error;
    }
  }

  reset(): void {
    this.stepper.reset?.();
  }
}
