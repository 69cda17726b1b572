import { piecesOf } from "@saddle/collision";
import type { Planner } from "../objects/planner.js";
import { massOf, poseOf, totalOf } from "./body-plan.js";
import { localize } from "./joint-plan.js";
import { schemas } from "./schemas.js";

export const planner: Planner = {
  dimensions: 2,
  schemas,
  geometryKeys: [
    "type",
    "width",
    "height",
    "center",
    "angle",
    "radius",
    "a",
    "b",
    "vertices",
    "holes",
    "loop",
    "solid",
  ],
  worldJointKeys: new Map([
    ["anchor", ["localAnchorA", "localAnchorB"]],
    ["anchorA", ["localAnchorA"]],
    ["anchorB", ["localAnchorB"]],
    ["axis", ["localAxis"]],
  ]),
  piecesOf,
  massOf,
  totalOf,
  poseOf,
  localize,
};
