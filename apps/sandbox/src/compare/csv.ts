import type { GalleryParameters } from "@saddle/gallery";
import Papa from "papaparse";
import { origin, scene } from "../document/store.js";
import { download } from "../files/download.js";
import { withoutKeys } from "../lists.js";
import { notify } from "../notices.js";
import { simulation } from "../run/sessions.js";
import type { Quantity } from "./measurements.js";
import type { Sample } from "./meter.js";
import type { StepSetup } from "./setup.js";

const COLUMNS: Record<string, Quantity> = {
  time_s: "time",
  residual_m_per_s: "residual",
  penetration_m: "penetration",
  slip_m: "slip",
  joint_error_m: "jointError",
  energy_J: "energy",
  kinetic_energy_J: "kineticEnergy",
  contact_force_N: "contactForce",
  joint_force_N: "jointForce",
  solver_time_ms: "solverTime",
  step_time_ms: "stepTime",
};

const SETUP_COLUMNS: Record<string, keyof StepSetup> = {
  step_s: "step",
  substeps: "substeps",
  iterations: "iterations",
  primal_budget: "primalBudget",
  stiffness_N_per_m: "stiffness",
  friction_stiffness_N_s_per_m: "frictionStiffness",
  acceleration: "acceleration",
  friction_law: "frictionLaw",
  gravity_x_m_per_s2: "gravityX",
  gravity_y_m_per_s2: "gravityY",
  gravity_z_m_per_s2: "gravityZ",
  integrator: "integrator",
  sleep: "sleep",
  warm_start: "warmStart",
  relinearize: "relinearize",
};

/** A row for each step of each pane. Text that a spreadsheet would take for a formula is escaped. */
export function toCsv(sceneName: string, parameters: GalleryParameters, panes: readonly (readonly Sample[])[]): string {
  const isSpatial = panes.some((samples) => samples.at(0)?.setup.gravityZ !== undefined);
  const setupColumns = withoutKeys(SETUP_COLUMNS, (_, key) => key === "gravityZ" && !isSpatial);
  const fields = [
    ...["scene", "pane", "solver", ...Object.keys(COLUMNS), "converged", ...Object.keys(setupColumns)],
    ...Object.keys(parameters).map((name) => `parameter_${name}`),
  ];
  const data = panes.flatMap((samples, pane) =>
    samples.map((sample) => [
      sceneName,
      pane + 1,
      sample.setup.solver,
      ...Object.values(COLUMNS).map((quantity) => sample[quantity]),
      sample.converged,
      ...Object.values(setupColumns).map((key) => sample.setup[key]),
      ...Object.values(parameters),
    ]),
  );
  return Papa.unparse({ fields, data }, { escapeFormulae: /^\s*[=+\-@]|^[\t\r]/ });
}

/** Up to the moment on show, as the plots are. */
export function exportCsv(): void {
  const running = simulation.value;
  if (!running?.frame.value.step) return notify("Run the scene first: there is nothing to export up to this moment.");
  const panes = running.lanes.map(({ samples }) => samples.slice(0, running.frame.value.step));
  download("csv", "text/csv", toCsv(scene.value.name ?? "", origin.value?.parameters ?? {}, panes));
}
