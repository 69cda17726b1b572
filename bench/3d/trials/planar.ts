// 2D trials, run as they are on their scenes extruded along z, and held to the same targets.
import { extrude, type Extrusion } from "../../../packages/gallery/src/3d/parts/extrude.js";
import { TRIALS_BY_NAME } from "../../accuracy/trials/index.js";
import type { BodyState as PlanarState } from "../../engines/engine.js";
import type { BodyState } from "../engines/engine.js";
import type { Trial } from "./parts.js";

/** Nothing holds the bodies in the plane. Leaving it counts as sinking, so that it cannot hide. */
function project({ position: [x, y, z], rotation, velocity: [vx, vy], angularVelocity }: BodyState): PlanarState {
  return {
    position: [x, y - Math.abs(z)],
    angle: 2 * Math.atan(rotation[2] / rotation[3]),
    velocity: [vx, vy],
    angularVelocity: angularVelocity[2],
  };
}

export function extruded(extrusion: Extrusion, ...names: string[]): Trial[] {
  return names.map((name) => ({
    ...TRIALS_BY_NAME[name],
    measure: (load) =>
      TRIALS_BY_NAME[name].measure((scene) => {
        const world = load(extrude(scene, extrusion));
        return { ...world, state: (index) => project(world.state(index)) };
      }),
  }));
}

/** A 2D trial's words, answer and target, for the same question asked of a scene that only space has. */
export function twinOf(name: string, own: Pick<Trial, "measure"> & Partial<Trial>): Trial {
  return { ...TRIALS_BY_NAME[name], ...own };
}
