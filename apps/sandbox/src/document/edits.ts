// Edits of a scene's structure. Each returns a new scene, which shares what it leaves alone with the old one.
import type { AnyBody, AnyJoint, AnyScene, AnyShape } from "../dimension.js";
import { withFreeGroups } from "./groups.js";
import { bodiesOf, claimName, coupledJointsOf, renumberJoint } from "./references.js";
import type { Selection } from "./selection.js";

export const NOTHING: Selection = { bodies: [], joints: [] };

/** A scene after an edit, and what the edit made. */
export interface Edited<Scene extends AnyScene = AnyScene> {
  readonly scene: Scene;
  readonly selection: Selection;
  /** Sentences on what else it did, which the user may not expect. */
  readonly remarks?: readonly string[];
}

/** Bodies and joints that refer only to each other. */
export type Part<Scene extends AnyScene = AnyScene> = Pick<Scene, "bodies" | "joints">;

const indicesOf = (items: readonly unknown[] = [], offset: number = 0): number[] =>
  items.map((_, index) => offset + index);

export const everything = (scene: AnyScene): Selection => ({
  bodies: indicesOf(scene.bodies),
  joints: indicesOf(scene.joints),
});

/** Adds bodies, and joints that may refer to any body of the result. */
export function append<Scene extends AnyScene>(
  scene: Scene,
  bodies: readonly AnyBody[],
  joints: readonly AnyJoint[] = [],
): Edited<Scene> {
  return {
    scene: {
      ...scene,
      bodies: [...scene.bodies, ...bodies],
      ...(joints.length > 0 && { joints: [...(scene.joints ?? []), ...joints] }),
    },
    selection: { bodies: indicesOf(bodies, scene.bodies.length), joints: indicesOf(joints, scene.joints?.length) },
  };
}

export function replaceBody<Scene extends AnyScene>(scene: Scene, index: number, body: AnyBody): Scene {
  return { ...scene, bodies: scene.bodies.with(index, body) };
}

export function replaceJoint<Scene extends AnyScene>(scene: Scene, index: number, joint: AnyJoint): Scene {
  return { ...scene, joints: scene.joints?.with(index, joint) };
}

export function replaceShapes<Scene extends AnyScene>(scene: Scene, index: number, shapes: readonly AnyShape[]): Scene {
  return replaceBody(scene, index, { ...scene.bodies[index], shapes } as AnyBody);
}

/** Those of some joints that need nothing but these bodies and each other. */
function jointsHeldBy(
  { joints: all = [] }: AnyScene,
  bodies: readonly number[],
  joints: readonly number[],
): Set<number> {
  const present = new Set(bodies);
  const held = new Set(joints.filter((joint) => bodiesOf(all[joint]).every((body) => present.has(body))));
  for (const joint of held) if (!coupledJointsOf(all[joint]).every((other) => held.has(other))) held.delete(joint);
  return held;
}

/** These bodies, and those of these joints that need nothing else. */
function keep<Scene extends AnyScene>(scene: Scene, { bodies, joints }: Selection): Part<Scene> {
  const all = scene.joints ?? [];
  const held = jointsHeldBy(scene, bodies, joints);
  const bodyPlaces = new Map(bodies.map((body, place) => [body, place]));
  const jointPlaces = new Map([...held].map((joint, place) => [joint, place]));
  const placeIn = (places: Map<number, number>) => (reference: number | string) => places.get(Number(reference)) ?? -1;
  return {
    bodies: bodies.map((body) => scene.bodies[body]),
    joints: [...held].map((joint) => renumberJoint(all[joint], placeIn(bodyPlaces), placeIn(jointPlaces))),
  };
}

function allBut(scene: AnyScene, selection: Selection): Selection {
  const all = everything(scene);
  const [bodies, joints] = [new Set(selection.bodies), new Set(selection.joints)];
  return {
    bodies: all.bodies.filter((body) => !bodies.has(body)),
    joints: all.joints.filter((joint) => !joints.has(joint)),
  };
}

/** Removes the selection, and every joint that depends on it. */
export const remove = <Scene extends AnyScene>(scene: Scene, selection: Selection): Scene => ({
  ...scene,
  ...keep(scene, allBut(scene, selection)),
});

/** The joints that are not selected, but cannot stay if the selection is removed. */
export function jointsLostWith(scene: AnyScene, selection: Selection): number[] {
  const { bodies, joints } = allBut(scene, selection);
  const held = jointsHeldBy(scene, bodies, joints);
  return joints.filter((joint) => !held.has(joint));
}

/** Where bodies that stay are in the list, once some others are removed. */
export function placesAfter(removed: readonly number[], bodies: readonly number[]): number[] {
  return bodies.map((body) => body - removed.filter((other) => other < body).length);
}

/** The selected bodies, with the joints among them and to the world. */
export function extract<Scene extends AnyScene>(scene: Scene, selection: Selection): Part<Scene> {
  return keep(scene, { ...everything(scene), bodies: selection.bodies.toSorted((a, b) => a - b) });
}

/** Adds a part. Names that the scene already has, of groups too, get a number. */
export function insert<Scene extends AnyScene>(scene: Scene, { bodies, joints = [] }: Part): Edited<Scene> {
  const shiftBy = (offset: number) => (reference: number | string) => offset + Number(reference);
  const shifted = joints.map((joint) =>
    renumberJoint(joint, shiftBy(scene.bodies.length), shiftBy(scene.joints?.length ?? 0)),
  );
  return append(
    scene,
    withFreeGroups(withFreeNames(bodies, scene.bodies), scene.bodies),
    withFreeNames(shifted, scene.joints ?? []),
  );
}

export function withFreeNames<Item extends { name?: string }>(items: readonly Item[], others: readonly Item[]): Item[] {
  const taken = new Set(others.map(({ name }) => name));
  return items.map((item) => {
    return item.name === undefined ? item : { ...item, name: claimName(item.name, taken) };
  });
}
