import { BODY_TYPES } from "@saddle/core/shared";
import { listBodies } from "@saddle/engine/shared";
import { checkOptions, positive } from "../checks.js";
import { stiffnessesFor, type ContactOptions } from "../model/model.js";
import { solverChecks } from "../solvers/options.js";
import type { Physics2D, Physics3D } from "../spaces.js";

const DYNAMIC = BODY_TYPES.indexOf("dynamic");

/**
 * The k (N/m) and k_f (N s/m) that a lab solver with these options would take in a step of `dt` seconds now. Their
 * defaults follow the heaviest body that is awake.
 */
export function stiffnessesInUse(
  physics: Physics2D | Physics3D,
  dt: number,
  options: ContactOptions = {},
): { stiffness: number; frictionStiffness: number } {
  positive(dt, "dt");
  checkOptions(options, solverChecks);
  const { type, awake, mass } = physics.components.Body;
  const heaviestOf = (bodies: number[]): number => bodies.reduce((most, body) => Math.max(most, mass[body]), 0);
  const dynamic = listBodies(physics).filter((body) => type[body] === DYNAMIC);
  // Where all sleep there is no step to speak of, so the answer is for when they wake.
  return stiffnessesFor(heaviestOf(dynamic.filter((body) => awake[body])) || heaviestOf(dynamic) || 1, dt, options);
}
