import { solverByName } from "@saddle/lab";
import { Meter, type Sample } from "../compare/meter.js";
import type { AnyScene } from "../dimension.js";
import type { AnyPhysics } from "./engine.js";
import {
  engines,
  getProfile,
  getSettings,
  getStatistics,
  listBodies,
  restore,
  setProfiling,
  setSolver,
  snapshot,
  step,
} from "./engines.js";
import { hold } from "./hand.js";
import { Drives } from "./motors/drives.js";
import type { Setup, StepRequest, StepResult } from "./protocol.js";
import { applySettings } from "./settings.js";

/** The worker's side of a simulation: one world, stepped on request. */
export class Runner {
  private readonly physics: AnyPhysics;
  private readonly bodies: readonly number[];
  private readonly drives: Drives;
  private readonly meter: Meter;
  private appliedSetup = "";

  constructor(scene: AnyScene) {
    this.physics = engines.of(scene).loadScene(scene);
    this.bodies = listBodies(this.physics);
    this.drives = new Drives(this.physics);
    this.meter = new Meter(this.physics);
    setProfiling(this.physics, true);
  }

  run(request: StepRequest): StepResult {
    const { rewind, setup, steps, grab, orders = [] } = request;
    const { physics } = this;
    if (rewind) {
      restore(physics, rewind);
      this.drives.forget();
      this.appliedSetup = "";
    }
    this.configure(setup);
    this.meter.prepare(request);
    hold(physics, grab && { ...grab, body: this.bodies[grab.body] });

    const samples: Sample[] = [];
    const profile: Record<string, number> = {};
    const started = performance.now();
    const { fixedStep } = getSettings(physics);
    while (samples.length < steps) {
      this.drives.obey(orders, physics.time + fixedStep);
      step(physics, fixedStep);
      const times = Object.entries(getProfile(physics)).filter(([system]) => !system.startsWith("instruments"));
      for (const [system, time] of times) profile[system] = (profile[system] ?? 0) + time / steps;
      samples.push(this.meter.read(times.reduce((sum, [, time]) => sum + time, 0)));
    }
    const busyTime = performance.now() - started;
    return { snapshot: snapshot(physics), samples, busyTime, profile, statistics: getStatistics(physics) };
  }

  private configure(setup: Setup): void {
    const text = JSON.stringify(setup);
    if (text === this.appliedSetup) return;
    applySettings(this.physics, setup);
    setSolver(this.physics, solverByName(setup.solver.name, setup.solver.options));
    this.appliedSetup = text;
  }
}
