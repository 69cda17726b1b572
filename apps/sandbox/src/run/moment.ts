// The scene as it is at some moment of a run. Only the motion is taken from the world, and all else from the scene, so
// nothing that the hand, the keys or the sliders have done to the world's joints can get into it.
import type { AnyBody, AnyJoint, AnyScene } from "../dimension.js";
import { bodiesOf, renumberJoint } from "../document/references.js";
import { withoutKeys } from "../lists.js";
import { engineOf, getJoint } from "./engines.js";
import { intactJoints } from "./hand.js";
import type { SceneWorld } from "./world.js";

/** These say how a joint was made, which holds only while its bodies are where they were. */
const STARTING_KEYS = ["anchor", "anchorA", "anchorB", "axis", "axle", "localAxis", "turns"];
/** These say the same wherever its bodies are. */
const LOCAL_KEYS = [
  ...["localAnchorA", "localAnchorB", "length", "target"],
  ...["localAxis", "referenceAngle", "localFrameA", "localFrameB", "turns", "camber"],
];

/** Whether a key of a body's motion says no more than its absence would. */
const isNil = (key: string, value: unknown): boolean =>
  [value].flat().every((each, place) => each === (key === "rotation" && place === 3 ? 1 : 0));

function poseText(body: AnyBody): string {
  const pose = Object.entries(body).filter(([key]) => ["position", "angle", "rotation"].includes(key));
  return JSON.stringify(pose.filter(([key, value]) => !isNil(key, value ?? [])).sort());
}

export function bodiesAtMoment({ bodies }: AnyScene, world: SceneWorld): AnyBody[] {
  return bodies.map((body, index) => {
    if (body.type === "static") return body;
    const motion = engineOf(world.mirror).motionOf(world.mirror, world.bodies[index]);
    // Without a pose of its own, a body with a path would take the path's.
    const isDefault = (key: string, value: unknown): boolean => key in motion && !body.path && isNil(key, value);
    return withoutKeys({ ...body, ...motion } as AnyBody, isDefault);
  });
}

/** `broken` has the indices, in the given scene, of the joints that are gone. */
export function sceneAtMoment(start: AnyScene, world: SceneWorld): { scene: AnyScene; broken: number[] } {
  const bodies = bodiesAtMoment(start, world);
  const hasMoved = (body: number): boolean => poseText(bodies[body]) !== poseText(start.bodies[body]);
  const intact = intactJoints(world.mirror);
  const indices = world.joints.map((_, index) => index);
  const kept = indices.filter((index) => intact.has(world.joints[index]));
  const places = new Map(kept.map((index, place) => [index, place]));

  const joints = kept.map((index): AnyJoint => {
    const joint = renumberJoint((start.joints ?? [])[index], Number, (other) => places.get(Number(other)) ?? -1);
    if ("bodyB" in joint && !bodiesOf(joint).some(hasMoved)) return joint;
    const fit = withoutKeys(getJoint(world.mirror, world.joints[index]), (key) => !LOCAL_KEYS.includes(key));
    return { ...withoutKeys(joint, (key) => STARTING_KEYS.includes(key)), ...fit } as AnyJoint;
  });
  const moment = {
    ...start,
    time: world.mirror.time || undefined,
    bodies,
    joints: joints.length > 0 ? joints : undefined,
  };
  return {
    scene: withoutKeys(moment, (_, value) => value === undefined),
    broken: indices.filter((index) => !places.has(index)),
  };
}
