import { type BodyRecord, type Physics, minus, rotated, unitVector } from "@saddle/core";
import { checkBodies, isNear } from "../world/component-check.js";
import { type PlanarState, planarOf } from "./state.js";

/**
 * Throws if the game has written to `Body` where that has no effect, or a wrong one, and names the function to use. A step
 * overwrites the evidence, so call it just before one. It visits every body, and is meant for development.
 */
export function checkComponents(physics: Physics): void {
  const state = planarOf(physics);
  checkBodies(state, state.kernels.bodies, (body) => strayPoseOf(state, body));
}

function strayPoseOf(state: PlanarState, body: BodyRecord): string | undefined {
  const Body = state.bodies.component;
  const { entity, centerX, centerY, localCenterX, localCenterY } = body;
  const [cos, sin] = unitVector(Body.angle[entity]);
  if (!isNear(cos, body.cos, 1) || !isNear(sin, body.sin, 1)) return "angle";
  const origin = minus([centerX, centerY], rotated([localCenterX, localCenterY], Body.angle[entity]));
  const size = Math.abs(origin[0]) + Math.abs(origin[1]) + Math.abs(localCenterX) + Math.abs(localCenterY);
  return (["x", "y"] as const).find((column, i) => !isNear(Body[column][entity], origin[i], size));
}
