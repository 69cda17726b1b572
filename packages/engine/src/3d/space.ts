// Nothing here runs as the module loads, not even a spread, so a bundler drops it all from a program that makes no world.
import { fatBoxOf } from "@saddle/collision/3d";
import {
  BodyColumnsOffsets,
  BodyOffsets,
  ContactColumnsOffsets,
  JOINT_TYPES,
  JointColumnsOffsets,
  JointOffsets,
  type Point,
  ShapeColumnsOffsets,
  ShapeOffsets,
  type SpatialCore,
  StorageRecord,
  WorldOffsets,
  bindKernels,
} from "@saddle/core/3d";
import { spatialConstraints } from "@saddle/solvers/3d";
import type { Binary, Space } from "../world/space.js";
import { BODY_COLUMNS, durableBodies, spatialBodies } from "./body-records.js";
import { durableJoints } from "./durable-joints.js";
import { Flight } from "./fields/flight.js";
import { KERNELS_FINGERPRINT, KERNELS_HEX } from "./kernels.generated.js";
import { planner } from "./planner.js";
import { spatialShapes } from "./shape-records.js";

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

/** The space of 3D worlds. */
export const space: Space = {
  binary,
  planner,
  bodies: spatialBodies,
  shapes: spatialShapes,
  constraints: spatialConstraints,
  jointTypes: JOINT_TYPES,
  columns: BODY_COLUMNS,
  durable: durableBodies,
  durableJoints,
  fatBoxOf,
  searchTree: (state: SpatialCore) => state.kernels.searchOctree(),
  writeEnvironment,
  createFlight: (state: SpatialCore) => new Flight(state),
};

function writeEnvironment({ kernels: { world } }: SpatialCore, gravity: Point, wind: Point): void {
  [world.gravityX, world.gravityY, world.gravityZ] = gravity;
  [world.windX, world.windY, world.windZ] = wind;
}
