// Edits of a scene's structure. Each returns a new scene, which shares what it leaves alone with the old one.
import type { BodyDefinition, JointDefinition, Scene, ShapeDefinition, Vector } from "@saddle/core";
import { poseOf, toLocal, toWorld } from "../geometry.js";
import { bodiesOf, coupledJointsOf, renumberJoint } from "./references.js";
import type { Selection } from "./selection.js";
import { inWorldForm, mapShape } from "./transform.js";

export const NOTHING: Selection = { bodies: [], joints: [] };

/** A scene after an edit, and what the edit made. */
export interface Edited {
  readonly scene: Scene;
  readonly selection: Selection;
}

/** Bodies and joints that refer only to each other. */
export type Part = Pick<Scene, "bodies" | "joints">;

const indicesOf = (items: readonly unknown[] = [], offset: number = 0): number[] =>
  items.map((_, index) => offset + index);

export const everything = (scene: Scene): Selection => ({
  bodies: indicesOf(scene.bodies),
  joints: indicesOf(scene.joints),
});

/** Adds bodies, and joints that may refer to any body of the result. */
export function append(
  scene: Scene,
  bodies: readonly BodyDefinition[],
  joints: readonly JointDefinition[] = [],
): Edited {
  return {
    scene: {
      ...scene,
      bodies: [...scene.bodies, ...bodies],
      ...(joints.length > 0 && { joints: [...(scene.joints ?? []), ...joints] }),
    },
    selection: { bodies: indicesOf(bodies, scene.bodies.length), joints: indicesOf(joints, scene.joints?.length) },
  };
}

function replaceBody(scene: Scene, index: number, body: BodyDefinition): Scene {
  return { ...scene, bodies: scene.bodies.with(index, body) };
}

export function replaceJoint(scene: Scene, index: number, joint: JointDefinition): Scene {
  return { ...scene, joints: scene.joints?.with(index, joint) };
}

export function replaceShapes(scene: Scene, index: number, shapes: readonly ShapeDefinition[]): Scene {
  return replaceBody(scene, index, { ...scene.bodies[index], shapes });
}

/** These bodies, and those of these joints that need nothing else. */
function keep(scene: Scene, bodies: readonly number[], joints: readonly number[]): Part {
  const all = scene.joints ?? [];
  const bodyPlaces = new Map(bodies.map((body, place) => [body, place]));
  const held = new Set(joints.filter((joint) => bodiesOf(all[joint]).every((body) => bodyPlaces.has(body))));
  for (const joint of held) if (!coupledJointsOf(all[joint]).every((other) => held.has(other))) held.delete(joint);
  const jointPlaces = new Map([...held].map((joint, place) => [joint, place]));
  const placeIn = (places: Map<number, number>) => (reference: number | string) => places.get(Number(reference)) ?? -1;
  return {
    bodies: bodies.map((body) => scene.bodies[body]),
    joints: [...held].map((joint) => renumberJoint(all[joint], placeIn(bodyPlaces), placeIn(jointPlaces))),
  };
}

/** Removes the selection, and every joint that depends on it. */
export function remove(scene: Scene, selection: Selection): Scene {
  const all = everything(scene);
  const [bodies, joints] = [new Set(selection.bodies), new Set(selection.joints)];
  return {
    ...scene,
    ...keep(
      scene,
      all.bodies.filter((body) => !bodies.has(body)),
      all.joints.filter((joint) => !joints.has(joint)),
    ),
  };
}

/** The selected bodies, with the joints among them and to the world. */
export function extract(scene: Scene, selection: Selection): Part {
  return keep(
    scene,
    selection.bodies.toSorted((a, b) => a - b),
    everything(scene).joints,
  );
}

/** Adds a part. Names that the scene already has get a number. */
export function insert(scene: Scene, { bodies, joints = [] }: Part): Edited {
  const shiftBy = (offset: number) => (reference: number | string) => offset + Number(reference);
  const shifted = joints.map((joint) =>
    renumberJoint(joint, shiftBy(scene.bodies.length), shiftBy(scene.joints?.length ?? 0)),
  );
  return append(scene, withFreeNames(bodies, scene.bodies), withFreeNames(shifted, scene.joints ?? []));
}

function withFreeNames<Item extends { name?: string }>(items: readonly Item[], others: readonly Item[]): Item[] {
  const taken = new Set(others.map(({ name }) => name));
  return items.map((item) => {
    if (item.name === undefined) return item;
    let { name } = item;
    for (let count = 2; taken.has(name); count++) name = `${item.name.replace(/ \d+$/, "")} ${count}`;
    taken.add(name);
    return { ...item, name };
  });
}

/** Moves the shapes and joints of several bodies onto the first of them. Joints among them go. */
export function merge(scene: Scene, bodies: readonly number[]): Edited {
  const [target, ...others] = bodies.toSorted((a, b) => a - b);
  const frame = poseOf(scene.bodies[target]);
  const adopted = others.flatMap((index) => {
    const pose = poseOf(scene.bodies[index]);
    const change = { point: (point: Vector) => toLocal(frame, toWorld(pose, point)), turn: pose.angle - frame.angle };
    return (scene.bodies[index].shapes ?? []).map((shape) => mapShape(shape, change));
  });
  const merged = new Set(bodies);
  const joints = (scene.joints ?? []).map((joint) =>
    bodiesOf(joint).some((body) => merged.has(body))
      ? renumberJoint(inWorldForm(scene, joint), (body) => (merged.has(Number(body)) ? target : Number(body)), Number)
      : joint,
  );
  const inner = indicesOf(joints).filter(
    (joint) => bodiesOf(joints[joint]).filter((body) => body === target).length === 2,
  );
  const joined = replaceShapes({ ...scene, joints }, target, [...(scene.bodies[target].shapes ?? []), ...adopted]);
  return { scene: remove(joined, { bodies: others, joints: inner }), selection: { bodies: [target], joints: [] } };
}
