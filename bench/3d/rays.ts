// Ray casts on a level: the mesh of a gallery scene, with its bodies where they stand after a step.
import { normalized, type Point, type Scene } from "@saddle/core/3d";
import type { GalleryParameters } from "@saddle/gallery";
import type { SpatialEngineName } from "../engines/engine.js";
import { quantile, timeOf } from "../jobs/clock.js";
import { importSpatialEngine } from "./engines/import-engine.js";
import { SPATIAL_WORKLOADS, type SpatialWorkloadName } from "./workloads.js";

const COUNT = 10_000;
const REPEATS = 15;

/** How far down each kind of ray may point, for each unit that it goes sideways. */
const FANS = { down: [3, 6], sight: [0, 0.3] } as const;

interface Level {
  engine: string;
  workload: string;
  parameters: GalleryParameters;
  isBare?: boolean;
}

export type RayTimes = Record<`${keyof typeof FANS}${"Time" | "Distance"}`, number>;

/** Irrational strides scatter them evenly, with no two neighbours alike. */
function fanOver(scene: Scene, [least, most]: readonly [number, number]): [Point, Point][] {
  const half = -(scene.bodies[0].position as Point)[0];
  return Array.from({ length: COUNT }, (_, i) => {
    const [x, z, bearing, dip] = [2, 3, 5, 7].map((square) => (i * Math.sqrt(square)) % 1);
    const [east, north] = [Math.cos(2 * Math.PI * bearing), Math.sin(2 * Math.PI * bearing)];
    return [[(x - 0.5) * half, half / 5, (z - 0.5) * half], normalized([east, -least - (most - least) * dip, north])];
  });
}

/** Times in ms. The rays' mean length shows that the engines agree. */
export async function levelRays({ engine, workload, parameters, isBare }: Level): Promise<RayTimes> {
  const whole = SPATIAL_WORKLOADS[workload as SpatialWorkloadName](parameters).scene;
  const scene = isBare ? { ...whole, bodies: whole.bodies.slice(0, 1) } : whole;
  const simulation = (await importSpatialEngine(engine as SpatialEngineName))(scene, { sleep: false });
  const reach = -4 * (scene.bodies[0].position as Point)[0];
  simulation.step();
  const [[downTime, downDistance], [sightTime, sightDistance]] = Object.values(FANS).map((dips) => {
    const rays = fanOver(scene, dips);
    let total = 0;
    const castAll = (): void => {
      total = 0;
      for (const [origin, direction] of rays) total += simulation.castRay(origin, direction, reach) ?? 0;
    };
    return [
      quantile(
        Array.from({ length: REPEATS }, () => timeOf(castAll)),
        0.5,
      ),
      total / COUNT,
    ];
  });
  return { downTime, downDistance, sightTime, sightDistance };
}
