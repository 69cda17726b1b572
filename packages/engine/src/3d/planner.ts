import { piecesOf } from "@saddle/collision/3d";
import type { Planner } from "../objects/planner.js";
import { massOf, poseOf, totalOf } from "./body-plan.js";
import { localize, worldJointKeys } from "./joint-plan.js";
import { schemas } from "./schemas.js";
import { geometryKeys } from "./shape-schemas.js";

export const planner: Planner = {
  dimensions: 3,
  schemas,
  geometryKeys,
  worldJointKeys,
  piecesOf,
  massOf,
  totalOf,
  poseOf,
  localize,
};
