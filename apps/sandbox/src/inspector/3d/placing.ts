// Typing where something is has the same effect as dragging it there.
import {
  NO_ROTATION,
  ORIGIN,
  composed,
  inverseOf,
  minus,
  type BoxGeometry,
  type Quaternion,
  type Scene,
  type Vector,
} from "@saddle/core/3d";
import { byAxis, isTurned, poseOf, toWorld } from "../../document/3d/geometry.js";
import { inWorldForm, movedTo, withWorldAxes, type PlacedJoint } from "../../document/3d/joint-geometry.js";
import { keptStanding } from "../../document/3d/resting.js";
import { pivotOf, rotation, scaling, transformWithLoads, translation } from "../../document/3d/transform.js";
import { replaceJoint, replaceShapes } from "../../document/edits.js";
import type { Selection } from "../../document/selection.js";
import { valueAt, type Path } from "../values.js";

type Preparation = (scene: Scene, path: Path, value: unknown) => Scene;

const alone = (body: string | number): Selection => ({ bodies: [Number(body)], joints: [] });

/** Brings a body to a position or a rotation, with its joints and its path. */
export const placing: Preparation = (scene, [, index, key], value) => {
  const pose = poseOf(scene.bodies[Number(index)]);
  const transform =
    key === "rotation"
      ? rotation(
          pivotOf(scene, [Number(index)]) ?? pose.position,
          composed((value ?? NO_ROTATION) as Quaternion, inverseOf(pose.rotation)),
        )
      : translation(minus((value ?? ORIGIN) as Vector, pose.position));
  return transformWithLoads(scene, alone(index), transform);
};

/** Stretches a body that is one upright box or one sphere to a size, with its joints. One that stands stays standing. */
export const sizing: Preparation = (scene, path, value) => {
  const [, index, , , key] = path;
  const body = scene.bodies[Number(index)];
  const { center = ORIGIN, rotation: own = NO_ROTATION } = body.shapes?.[0] as Partial<BoxGeometry>;
  const factor = Number(value) / Number(valueAt(scene, path));
  if (body.shapes?.length !== 1 || isTurned(own) || !(factor > 0)) return scene;
  const stretch = byAxis((axis) => (key === "radius" || key === ["width", "height", "depth"][axis] ? factor : 1));
  const frame = { ...poseOf(body), position: toWorld(poseOf(body), center) };
  const stretched = keptStanding(scene, transformWithLoads(scene, alone(index), scaling(frame, stretch)), [
    Number(index),
  ]);
  return replaceShapes(stretched, Number(index), body.shapes);
};

const changingJoint =
  (change: (scene: Scene, joint: PlacedJoint, key: string | number, value: unknown) => PlacedJoint): Preparation =>
  (scene, [, index, key], value) => {
    const joint = scene.joints?.[Number(index)];
    return joint ? replaceJoint(scene, Number(index), change(scene, joint, key, value)) : scene;
  };

/** Local anchors would overrule a typed world anchor, and local frames a typed axis. */
export const toWorldForm = changingJoint(inWorldForm);
export const toWorldAxes = changingJoint(withWorldAxes);

/** A joint that is given another body stays where it is. */
export const toOtherBody = changingJoint((scene, joint, key, body) => movedTo(scene, joint, { [key]: body }));
