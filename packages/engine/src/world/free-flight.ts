// The "forces" system. The kernels give every body its free flight in closed form; where there are force fields, or
// an integrator has been chosen, that is then replaced. A solver takes the flight as a force, and a body that it does
// not push keeps the flight exactly.
import { BodyFlag, BodyKind, Phase, SaddleError } from "@saddle/core/shared";
import { type Integrator, type IntegratorName, createIntegrator } from "@saddle/numerics";
import type { AnyFlight } from "./space.js";
import type { EngineState } from "./state.js";

export function applyForces(state: EngineState, dt: number): void {
  state.kernels.applyFluids();
  if (state.fields.size === 0 && state.settings.integrator === "auto") state.kernels.applyForces();
  else (state.freeFlight ??= new FreeFlight(state, state.space.createFlight(state))).apply(dt);
}

/** What "auto" tries in turn. A force that jumps with the velocity, as dry friction does, can defeat Verlet's implicit kick. */
const AUTO: readonly IntegratorName[] = ["verlet", "heun"];

/** Working memory only: nothing in it outlasts a step, so a snapshot has no need of it. */
class FreeFlight {
  private readonly integrators: Map<IntegratorName, Integrator> = new Map();

  constructor(
    private readonly state: EngineState,
    private readonly flight: AnyFlight,
  ) {}

  apply(dt: number): void {
    const { state } = this;
    const { kernels } = state;
    const { integrator } = state.settings;
    this.wakePushedBodies();
    this.flight.readApplied();
    kernels.applyForces();
    this.flight.readReactions();
    this.flight.fields = [...state.fields.keys()];
    const names = integrator === "auto" ? AUTO : [integrator];
    for (const slot of kernels.awakeBodies.items.subarray(0, kernels.awakeBodies.length)) {
      const { kind, flags } = kernels.bodies.at(slot);
      if (kind !== BodyKind.Dynamic || flags & BodyFlag.Failed) continue;
      const isIntegrated = this.guarded(() => this.integrate(slot, names, dt));
      // Outside the fields, the closed form is better than Verlet.
      if (isIntegrated && (integrator !== "auto" || this.flight.wasPushed)) this.flight.commit(slot, dt);
    }
  }

  private wakePushedBodies(): void {
    const { state, flight } = this;
    const { kernels } = state;
    flight.fields = [...state.fields].flatMap(([field, { wakes }]) => (wakes ? field : []));
    if (flight.fields.length === 0) return;
    for (let slot = 0; slot < kernels.bodies.length; slot++) {
      const { entity, kind, flags } = kernels.bodies.at(slot);
      if (kind !== BodyKind.Dynamic || flags & BodyFlag.Disabled || state.bodies.component.awake[entity]) continue;
      flight.begin(slot);
      if (this.guarded(() => flight.isPushedAtStart())) kernels.disturbBody(slot);
    }
    kernels.updateIslands();
  }

  /** Runs what calls the user's fields. If that throws, the body does without them, and the step throws when it is done. */
  private guarded(run: () => boolean): boolean {
    const { state } = this;
    const { phase } = state;
    state.phase = Phase.InCallback;
    try {
      return run();
    } catch (error) {
      if (state.errors.length === 0) state.errors.push(error);
      return false;
    } finally {
      state.phase = phase;
    }
  }

  private integrate(slot: number, names: readonly IntegratorName[], dt: number): true {
    const { flight, integrators } = this;
    for (const name of names) {
      let integrator = integrators.get(name);
      if (!integrator) integrators.set(name, (integrator = createIntegrator(name, flight)));
      flight.begin(slot);
      integrator.reset();
      try {
        integrator.step(flight.state, 0, dt);
        return true;
      } catch (error) {
        if (flight.isInField || !(error instanceof SaddleError)) throw error;
      }
    }
    throw this.failure(slot);
  }

  private failure(slot: number): SaddleError {
    const { kernels, settings } = this.state;
    const { faultyField } = this.flight;
    const where = `body ${kernels.bodies.at(slot).entity} in the step from t = ${Number(kernels.world.time.toPrecision(10))}`;
    const message =
      faultyField >= 0
        ? `force field ${faultyField} gave a force that is not finite for ${where}`
        : `the integrator "${settings.integrator}" did not converge for ${where}; take a shorter step, or another integrator`;
    return new SaddleError("numerical-failure", message);
  }
}
