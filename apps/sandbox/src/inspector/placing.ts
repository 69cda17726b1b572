// Typing where something is has the same effect as dragging it there.
import type { Scene, Vector } from "@saddle/core";
import { type BoxGeometry, type ChainGeometry } from "@saddle/core";
import { withLoop, withVertices } from "../document/chains.js";
import { replaceBody, replaceJoint } from "../document/edits.js";
import { inWorldForm, movedTo } from "../document/joint-geometry.js";
import type { Selection } from "../document/selection.js";
import { pivotOf, rotation, scaling, transformWithLoads, translation } from "../document/transform.js";
import { poseOf, subtract } from "../geometry.js";
import type { Path } from "./values.js";
import { valueAt, withValues } from "./values.js";

type Preparation = (scene: Scene, path: Path, value: unknown) => Scene;

const alone = (body: string | number): Selection => ({ bodies: [Number(body)], joints: [] });

/** Brings a body to a position or an angle, with its joints and its path. */
export const placing: Preparation = (scene, [, index, key], value) => {
  const body = scene.bodies[Number(index)];
  if (!body.path && !scene.joints?.length) return scene;
  const { x, y, angle } = poseOf(body);
  const transform =
    key === "angle"
      ? rotation(pivotOf(scene, [Number(index)]) ?? [x, y], Number(value ?? 0) - angle)
      : translation(subtract((value ?? [0, 0]) as Vector, [x, y]));
  return transformWithLoads(scene, alone(index), transform);
};

/** Stretches a body that is one upright box or one circle to a size, with its joints. */
export const sizing: Preparation = (scene, path, value) => {
  const [, index, , , key] = path;
  const body = scene.bodies[Number(index)];
  const { center = [0, 0], angle = 0 } = body.shapes?.[0] as Partial<BoxGeometry>;
  const factor = Number(value) / Number(valueAt(scene, path));
  if (!scene.joints?.length || body.shapes?.length !== 1 || angle !== 0 || !(factor > 0)) return scene;
  const stretch: Vector = [key === "height" ? 1 : factor, key === "width" ? 1 : factor];
  const stretched = transformWithLoads(scene, alone(index), scaling(poseOf(body), center, stretch));
  return replaceBody(stretched, Number(index), body);
};

/** What goes with a chain's `vertices` or its `loop`: the number of its materials, and its solid side. */
export const relinking: Preparation = (scene, path, value) => {
  const chain = valueAt(scene, path.slice(0, -1)) as ChainGeometry;
  const changed =
    path.at(-1) === "loop"
      ? withLoop(chain, value === true)
      : Array.isArray(value)
        ? withVertices(chain, value)
        : chain;
  return withValues(scene, [[path.slice(0, -1), changed]]);
};

/** Local anchors would overrule a typed world anchor. */
export const toWorldForm: Preparation = (scene, [, index]) => {
  const joint = scene.joints?.[Number(index)];
  return joint ? replaceJoint(scene, Number(index), inWorldForm(scene, joint)) : scene;
};

/** A joint that is given another body stays where it is. */
export const toOtherBody: Preparation = (scene, [, index, key], body) => {
  const joint = scene.joints?.[Number(index)];
  return joint ? replaceJoint(scene, Number(index), movedTo(scene, joint, { [key]: body })) : scene;
};
