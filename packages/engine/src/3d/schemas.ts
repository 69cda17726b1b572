// What definitions in space may hold. Keys are listed in an error, and saved, in the order in which they stand here.
import { BROAD_PHASE_NAMES, isNearlyUnit } from "@saddle/core/3d";
import { bodySchemas } from "../formats/schema/body.js";
import { checked } from "../formats/schema/parse.js";
import { sceneSchemas } from "../formats/schema/scene.js";
import { flag, track } from "../formats/schema/values.js";
import type { Schemas } from "../objects/planner.js";
import { inertiaSchema } from "./inertia.js";
import { jointSchema } from "./joint-schemas.js";
import { shapeSchema } from "./shape-schemas.js";
import { quaternion, vector } from "./values.js";

const path = track(
  ["time", "x", "y", "z", "qx", "qy", "qz", "qw"],
  (frame) => isNearlyUnit(frame.slice(4)),
  ", which end in a quaternion of unit length",
);

const body = bodySchemas(
  shapeSchema,
  { position: vector, rotation: quaternion, velocity: vector, angularVelocity: vector },
  { fixedX: flag, fixedY: flag, fixedZ: flag, fixedRotationX: flag, fixedRotationY: flag, fixedRotationZ: flag },
  { inertia: inertiaSchema, centerOfMass: vector, path },
);

const scene = sceneSchemas(vector, body.body, jointSchema, BROAD_PHASE_NAMES, {
  dimensions: checked((value) => value === 3, "3", { const: 3 }),
});

export const schemas: Schemas = { ...body, joint: jointSchema, ...scene };
