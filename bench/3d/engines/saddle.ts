import * as saddle from "saddle-physics/3d";
import { worldOf } from "../../engines/saddle-world.js";
import type { Engine } from "./engine.js";

const { castRay } = saddle;

export const loadIntoSaddle: Engine = (scene, { sleep, solver }) => {
  const physics = saddle.loadScene(scene, { sleep, ...(solver && { solver }) });
  const ids = saddle.listBodies(physics);
  return {
    ...worldOf(saddle, physics),
    castRay: (origin, direction, maxDistance) => castRay(physics, { origin, direction, maxDistance })?.distance,
    state(index) {
      const { x, y, z, qx, qy, qz, qw, vx, vy, vz, wx, wy, wz } = physics.components.Body;
      const id = ids[index];
      return {
        position: [x[id], y[id], z[id]],
        rotation: [qx[id], qy[id], qz[id], qw[id]],
        velocity: [vx[id], vy[id], vz[id]],
        angularVelocity: [wx[id], wy[id], wz[id]],
      };
    },
  };
};
