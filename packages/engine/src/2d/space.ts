// Nothing here runs as the module loads, not even a spread, so a bundler drops it all from a program that makes no world.
import { fatBoxOf } from "@saddle/collision";
import {
  BodyColumnsOffsets,
  BodyOffsets,
  ContactColumnsOffsets,
  JOINT_TYPES,
  JointColumnsOffsets,
  JointOffsets,
  type PlanarCore,
  type Point,
  ShapeColumnsOffsets,
  ShapeOffsets,
  StorageRecord,
  WorldOffsets,
  bindKernels,
} from "@saddle/core";
import { planarConstraints } from "@saddle/solvers";
import type { Binary, Space } from "../world/space.js";
import { durableBodies, planarBodies } from "./body-records.js";
import { Flight } from "./fields/flight.js";
import { KERNELS_FINGERPRINT, KERNELS_HEX } from "./kernels.generated.js";
import { planner } from "./planner.js";
import { planarShapes } from "./shape-records.js";

const binary: Binary = {
  fingerprint: KERNELS_FINGERPRINT,
  hex: KERNELS_HEX,
  headerClass: StorageRecord,
  bindKernels,
  offsets: () => ({
    world: WorldOffsets,
    bodies: BodyOffsets,
    shapes: ShapeOffsets,
    joints: JointOffsets,
    bodyColumns: BodyColumnsOffsets,
    shapeColumns: ShapeColumnsOffsets,
    jointColumns: JointColumnsOffsets,
    contactColumns: ContactColumnsOffsets,
  }),
};

/** The space of 2D worlds. */
export const plane: Space = {
  binary,
  planner,
  bodies: planarBodies,
  shapes: planarShapes,
  constraints: planarConstraints,
  jointTypes: JOINT_TYPES,
  columns: { pose: ["x", "y", "angle"], velocity: ["vx", "vy", "angularVelocity"], inertia: ["inertia"] },
  durable: durableBodies,
  fatBoxOf,
  searchTree: (state: PlanarCore) => state.kernels.searchQuadtree(),
  writeEnvironment,
  createFlight: (state: PlanarCore) => new Flight(state),
};

function writeEnvironment({ kernels: { world } }: PlanarCore, gravity: Point, wind: Point): void {
  [world.gravityX, world.gravityY] = gravity;
  [world.windX, world.windY] = wind;
}
