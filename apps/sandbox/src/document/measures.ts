// What the edits that serve both dimensions need to know of a body or a joint.
import type { JointDefinition, Scene } from "@saddle/core";
import { getJoint, listJoints } from "@saddle/engine";
import { locateJoint } from "@saddle/render";
import { colorOf } from "@saddle/render/shared";
import { PerDimension, type AnyBody, type AnyJoint, type AnyScene, type AnyVector } from "../dimension.js";
import { areaOfBody } from "../geometry.js";
import { askEngine, massPropertiesOf } from "./mass.js";
import { isWheelOn } from "./wheels.js";

export interface Measures {
  /** As it is drawn, 0xRRGGBB. */
  colorOf(body: AnyBody, index: number): number;
  /** Its area or its volume. */
  bulkOf(body: AnyBody): number;
  /** Those that it has if it is dynamic, whatever its type. */
  massPropertiesOf(body: AnyBody): { mass: number; inertia: unknown; centerOfMass: AnyVector };
  /** In the world, whichever form it is written in. */
  locateJoint(scene: AnyScene, joint: AnyJoint): { anchorA: AnyVector; anchorB: AnyVector; axis?: AnyVector };
  /** Whether a body could roll on one of its pins. */
  rollsOn(scene: AnyScene, body: number, pin: AnyJoint): boolean;
  /** A scene's first joint in local form, with all that the engine fills in. Undefined if that refuses it. */
  firstJointAsBuilt(scene: AnyScene): AnyJoint | undefined;
}

export const measures = new PerDimension<Measures>({
  colorOf,
  bulkOf: areaOfBody,
  massPropertiesOf,
  locateJoint,
  rollsOn: (scene: Scene, body: number, pin: JointDefinition) =>
    isWheelOn(scene.bodies[body], locateJoint(scene, pin).anchorB),
  firstJointAsBuilt: (scene: Scene) => askEngine(scene, (physics) => getJoint(physics, listJoints(physics)[0])),
});
