// A world of either dimension, as `saddle run` steps it and reads it.
import { dot, unrotated } from "@saddle/core/3d";
import * as planar from "@saddle/engine";
import * as spatial from "@saddle/engine/3d";
import { isSpatialWorld, type AnyWorld } from "./any-world.js";

/** Its index in the scene, its name, and then its motion. The keys are part of the JSON and CSV formats. */
export type BodyState = Readonly<Record<string, number | string>>;

export interface RunWorld {
  /** The keys of a `BodyState`. */
  readonly columns: readonly string[];
  readonly solver: string;
  readonly fixedStep: number;
  time(): number;
  step(dt: number): void;
  /** The indices of the bodies that became non-finite in the last step. */
  lostBodies(): number[];
  /** Of the bodies that are not static. */
  states(): BodyState[];
  totals(): Pick<planar.Statistics, "bodies" | "awakeBodies" | "joints" | "contacts"> & {
    kineticEnergy: number;
    stateHash: string;
  };
  saveScene(): object;
}

/** What both entries export. */
interface Entry<Physics> {
  step(physics: Physics, dt: number): void;
  listBodies(physics: Physics): number[];
  bodyEvents(physics: Physics): readonly planar.BodyEvent[];
  getSettings(physics: Physics): { solver: string | { name: string }; fixedStep: number };
  getStatistics(physics: Physics): planar.Statistics;
  stateHash(physics: Physics): string;
  saveScene(physics: Physics): object;
}

interface Dimension<Physics, Column> {
  readonly entry: Entry<Physics>;
  /** Those of `Body` that hold its motion. */
  readonly columns: readonly Column[];
  kineticEnergy(physics: Physics, body: number): number;
}

interface Described {
  readonly bodies: readonly Pick<planar.BodyDefinition, "type" | "name">[];
}

const PLANE = {
  entry: planar,
  columns: ["x", "y", "angle", "vx", "vy", "angularVelocity"],
  kineticEnergy({ components: { Body } }: planar.Physics, id: number): number {
    const { mass, inertia, vx, vy, angularVelocity: spin } = Body;
    return (mass[id] * (vx[id] ** 2 + vy[id] ** 2) + inertia[id] * spin[id] ** 2) / 2;
  },
} as const;

const SPACE = {
  entry: spatial,
  columns: ["x", "y", "z", "qx", "qy", "qz", "qw", "vx", "vy", "vz", "wx", "wy", "wz"],
  kineticEnergy({ components: { Body } }: spatial.Physics, id: number): number {
    const { mass, qx, qy, qz, qw, vx, vy, vz, wx, wy, wz } = Body;
    const velocity = [vx[id], vy[id], vz[id]] as const;
    const [x, y, z] = unrotated([wx[id], wy[id], wz[id]], [qx[id], qy[id], qz[id], qw[id]]);
    const squares = Body.inertiaXX[id] * x * x + Body.inertiaYY[id] * y * y + Body.inertiaZZ[id] * z * z;
    const products = Body.inertiaXY[id] * x * y + Body.inertiaXZ[id] * x * z + Body.inertiaYZ[id] * y * z;
    return (mass[id] * dot(velocity, velocity) + squares) / 2 + products;
  },
} as const;

/** `physics` has just been loaded from `scene`. */
export function runWorldOf(physics: AnyWorld, scene: Described): RunWorld {
  return isSpatialWorld(physics) ? runWorldIn(SPACE, physics, scene) : runWorldIn(PLANE, physics, scene);
}

function runWorldIn<
  Column extends string,
  Physics extends { readonly time: number; readonly components: { readonly Body: Record<Column, planar.Column> } },
>(
  { entry, columns, kineticEnergy }: Dimension<NoInfer<Physics>, Column>,
  physics: Physics,
  scene: Described,
): RunWorld {
  const ids = entry.listBodies(physics);
  const { solver, fixedStep } = entry.getSettings(physics);
  const motionOf = (id: number): BodyState =>
    Object.fromEntries(columns.map((column) => [column, physics.components.Body[column][id]]));
  return {
    columns: ["body", "name", ...columns],
    solver: typeof solver === "string" ? solver : solver.name,
    fixedStep,
    time: () => physics.time,
    step: (dt) => entry.step(physics, dt),
    lostBodies: () => entry.bodyEvents(physics).map(({ body }) => ids.indexOf(body)),
    states: () =>
      scene.bodies.flatMap(({ type, name = "" }, body) =>
        type === "static" ? [] : { body, name, ...motionOf(ids[body]) },
      ),
    totals() {
      const { bodies, awakeBodies, joints, contacts } = entry.getStatistics(physics);
      const energy = entry.listBodies(physics).reduce((sum, id) => sum + kineticEnergy(physics, id), 0);
      return { bodies, awakeBodies, joints, contacts, kineticEnergy: energy, stateHash: entry.stateHash(physics) };
    },
    saveScene: () => entry.saveScene(physics),
  };
}
