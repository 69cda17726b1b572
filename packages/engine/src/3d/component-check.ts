import { type BodyRecord, type Physics, type Point, lengthOf, minus, rotated } from "@saddle/core/3d";
import { checkBodies, isNear } from "../world/component-check.js";
import { rotationOf } from "./body-records.js";
import { type SpatialState, spatialOf } from "./state.js";

/**
 * Throws if the game has written to `Body` where that has no effect, or a wrong one, and names the function to use. A step
 * overwrites the evidence, so call it just before one. It visits every body, and is meant for development.
 */
export function checkComponents(physics: Physics): void {
  const state = spatialOf(physics);
  checkBodies(state, state.kernels.bodies, (body) => strayPoseOf(state, body));
}

function strayPoseOf(state: SpatialState, body: BodyRecord): string | undefined {
  const Body = state.bodies.component;
  const { entity, centerX, centerY, centerZ } = body;
  const turned = (["qx", "qy", "qz", "qw"] as const).find((column) => Body[column][entity] !== body[column]);
  if (turned) return turned;
  const localCenter: Point = [body.localCenterX, body.localCenterY, body.localCenterZ];
  const origin = minus([centerX, centerY, centerZ], rotated(localCenter, rotationOf(state, entity)));
  const size = lengthOf(origin) + lengthOf(localCenter);
  return (["x", "y", "z"] as const).find((column, i) => !isNear(Body[column][entity], origin[i], size));
}
