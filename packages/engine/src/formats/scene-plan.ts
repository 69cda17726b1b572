// Checks a scene and works it out. Nothing here touches a world.
import {
  type AnyJoint,
  type AnyScene,
  type Labels,
  type Reference,
  SaddleError,
  describeValue,
} from "@saddle/core/shared";
import { planBody } from "../objects/body-plan.js";
import { type JointScope, planJoint } from "../objects/joint-plan.js";
import { NameIndex } from "../objects/name-index.js";
import type { BodyPlan, Planner } from "../objects/planner.js";
import { checkDimensions } from "../world/limits.js";
import { parseJson } from "./scene-text.js";
import { parse } from "./schema/parse.js";
import { SCENE_VERSION } from "./schema/scene.js";

export type AnySceneSource = AnyScene | string | Uint8Array | ArrayBuffer;

/** Each function throws if its part of the scene is unsound. */
export interface ScenePlan {
  scene: AnyScene;
  bodyAt(index: number): BodyPlan;
  /** In their local form, with indices for references. */
  joints(): AnyJoint[];
}

/**
 * Checks a scene against its schema, and leaves the rest until it is asked for. `time` is that of the world that the
 * scene will join, where there is one already.
 */
export function planScene(
  planner: Planner,
  given: AnySceneSource,
  fileName: string = "scene",
  time?: number,
): ScenePlan {
  const source = given instanceof ArrayBuffer ? new Uint8Array(given) : given;
  const isText = typeof source === "string" || ArrayBuffer.isView(source);
  const value = isText ? parseJson(source, fileName) : source;
  const { version, dimensions = 2, bodies } = (value ?? {}) as Record<string, unknown>;
  if (bodies && (dimensions === 2 || dimensions === 3))
    checkDimensions(dimensions, planner.dimensions, "dimensions", '; a scene is 2D unless it says "dimensions": 3');
  if (typeof version === "number" && version > SCENE_VERSION) {
    const message = `the scene has format version ${version}, and this release reads up to ${SCENE_VERSION}; update saddle-physics`;
    throw new SaddleError("unsupported", message, "version");
  }
  const scene = parse(
    planner.schemas.scene,
    value,
    typeof value === "object" && value && !Array.isArray(value) ? "" : fileName,
  );
  const scope = scopeOf(planner, scene, time ?? scene.time ?? 0);
  return {
    scene,
    bodyAt: (i) => planBody(planner, scene.bodies[i], `bodies[${i}]`),
    joints: () => (scene.joints ?? []).map((joint, i) => planJoint(planner, joint, scope, `joints[${i}]`)),
  };
}

/** The plan, worked out in full, so that no error can come halfway through changing a world. */
export function completed(plan: ScenePlan): ScenePlan {
  const bodies = plan.scene.bodies.map((_, i) => plan.bodyAt(i));
  const joints = plan.joints();
  return { scene: plan.scene, bodyAt: (i) => bodies[i], joints: () => joints };
}

function finderFor(items: readonly Labels[], kind: string): (reference: Reference, path: string) => number {
  let names: NameIndex | undefined;
  return (reference, path) => {
    if (typeof reference === "number") {
      if (reference < items.length) return reference;
      const message = `there is no ${kind} ${describeValue(reference)}: the scene has ${items.length}, counted from 0`;
      throw new SaddleError("missing-entity", message, path);
    }
    if (!names) {
      names = new NameIndex();
      for (const [i, { name }] of items.entries()) names.set(i, name);
    }
    return names.only(reference, kind, path);
  };
}

function scopeOf(planner: Planner, { bodies, joints = [] }: AnyScene, time: number): JointScope {
  return {
    findBody: finderFor(bodies, "body"),
    findJoint: finderFor(joints, "joint"),
    poseOf: (index) => planner.poseOf(bodies[index], time),
    typeOf: (index) => joints[index].type,
  };
}
