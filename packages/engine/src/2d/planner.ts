import { piecesOf } from "@saddle/collision";
import type { Planner } from "../objects/planner.js";
import { massOf, poseOf } from "./body-plan.js";
import { localize } from "./joint-plan.js";
import { schemas } from "./schemas.js";

export const planner: Planner = {
  schemas,
  geometryKeys: ["type", "width", "height", "center", "angle", "radius", "a", "b", "vertices", "holes", "loop"],
  // prettier-ignore
  fixedJointKeys: [
    "type", "bodyA", "bodyB", "jointA", "jointB", "terms", "ratio", "anchor", "anchorA", "anchorB", "axis",
    "localAnchorA", "localAnchorB", "localAxis", "referenceAngle", "groundAnchorA", "groundAnchorB",
  ],
  worldJointKeys: new Set(["anchor", "anchorA", "anchorB", "axis"]),
  piecesOf,
  massOf,
  poseOf,
  localize,
};
