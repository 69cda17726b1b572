import type { AnyScene } from "../dimension.js";
import type { AnyPhysics } from "./engine.js";
import { setSettings } from "./engines.js";

/** Every setting that can change in a running world, at its default. */
const DEFAULTS = {
  gravity: null,
  broadPhase: null,
  integrator: null,
  sleep: null,
  substeps: null,
  iterations: null,
  primalBudget: null,
  bounceThreshold: null,
  wind: null,
  airDensity: null,
  fixedStep: null,
};

/** Gives a running world a scene's gravity and settings, and the defaults of those that it leaves out. */
export function applySettings(
  physics: AnyPhysics,
  { gravity, settings }: Pick<AnyScene, "gravity" | "settings">,
): void {
  const given = Object.entries({ ...settings, gravity: gravity ?? null }).filter(([key]) => key in DEFAULTS);
  setSettings(physics, { ...DEFAULTS, ...Object.fromEntries(given) });
}
