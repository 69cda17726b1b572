import {
  minus,
  normalized,
  rotated,
  type BodyDefinition,
  type JointDefinition,
  type Scene,
  type Vector,
} from "@saddle/core/3d";
import { paintOf } from "@saddle/draw/shared";
import { defaultColor, locateJoint } from "@saddle/draw/shared-3d";
import { getJoint, listJoints } from "@saddle/engine/3d";
import { tidy } from "../../geometry.js";
import type { Measures } from "../measures.js";
import { across, isAlong, middleOf, ownBoundsOf, poseOf, sizeOf } from "./geometry.js";
import { askEngine, massPropertiesOf } from "./mass.js";

/** The axle of a body that is one cylinder, in the world. */
export function axleOf(body: BodyDefinition): Vector | undefined {
  const [shape, other] = body.shapes ?? [];
  if (other || shape?.type !== "cylinder") return undefined;
  return rotated(normalized(minus(shape.b, shape.a)), poseOf(body).rotation);
}

export const isBall = ({ shapes = [] }: BodyDefinition): boolean => shapes.length === 1 && shapes[0].type === "sphere";

function rollsOn(scene: Scene, index: number, pin: JointDefinition): boolean {
  const [body, { anchorB, axis }] = [scene.bodies[index], locateJoint(scene, pin)];
  const axle = isBall(body) ? axis : axleOf(body);
  if (!axis || !axle || !isAlong(axis, axle)) return false;
  return across(minus(anchorB, middleOf(body)), axle).every((part) => tidy(part) === 0);
}

export const SPACE_MEASURES: Measures = {
  colorOf: (body: BodyDefinition, index: number) => paintOf(body) ?? defaultColor(body, index),
  bulkOf: (body: BodyDefinition) => sizeOf(ownBoundsOf(body)).reduce((volume, side) => volume * side),
  massPropertiesOf,
  locateJoint,
  rollsOn,
  firstJointAsBuilt: (scene: Scene) => askEngine(scene, (physics) => getJoint(physics, listJoints(physics)[0])),
};
