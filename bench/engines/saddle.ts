import * as saddle from "saddle-physics";
import type { LoadOptions, Simulation } from "./engine.js";
import { worldOf } from "./saddle-world.js";

const { castRay, createBody, destroyBody, listBodies, loadScene } = saddle;

export function loadIntoSaddle(scene: saddle.Scene, { sleep, solver, broadPhase }: LoadOptions): Simulation {
  const physics = loadScene(scene, { sleep, ...(solver && { solver }), ...(broadPhase && { broadPhase }) });
  const ids = listBodies(physics);
  return {
    ...worldOf(saddle, physics),
    state(index) {
      const { x, y, angle, vx, vy, angularVelocity } = physics.components.Body;
      const id = ids[index];
      return {
        position: [x[id], y[id]],
        angle: angle[id],
        velocity: [vx[id], vy[id]],
        angularVelocity: angularVelocity[id],
      };
    },
    replace(index, body) {
      destroyBody(physics, ids[index]);
      ids[index] = createBody(physics, body);
    },
    castRay: (origin, direction, maxDistance) => castRay(physics, { origin, direction, maxDistance })?.distance,
  };
}
