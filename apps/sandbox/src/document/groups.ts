// Bodies that are selected, and so moved, as one. The simulation knows nothing of groups.
import { annotationOf } from "@saddle/render/shared";
import type { AnyBody, AnyScene } from "../dimension.js";
import { annotated } from "./annotations.js";
import { claimName, tiesOf } from "./references.js";
import type { Selection } from "./selection.js";

export const groupOf = (body: AnyBody): string | undefined => annotationOf(body, "group");

/** Puts bodies into the group of this name, or into none. */
export function withGroup<Scene extends AnyScene>(
  scene: Scene,
  bodies: readonly number[],
  name: string | undefined,
): Scene {
  const members = new Set(bodies);
  return {
    ...scene,
    bodies: scene.bodies.map((body, index) => (members.has(index) ? annotated(body, "group", name) : body)),
  };
}

export const freeGroupName = (scene: AnyScene, wanted: string): string =>
  claimName(wanted, new Set(scene.bodies.map(groupOf)));

/** Bodies that are about to be added, in groups apart from those that are there. */
export function withFreeGroups(bodies: readonly AnyBody[], others: readonly AnyBody[]): AnyBody[] {
  const taken = new Set(others.map(groupOf));
  const names = new Map([...new Set(bodies.map(groupOf))].map((name) => [name, name && claimName(name, taken)]));
  return bodies.map((body) => annotated(body, "group", names.get(groupOf(body))));
}

/** The selection with the rest of each group that it touches, and the joints that tie those groups to the world. */
export function withWholeGroups(scene: AnyScene, selection: Selection): Selection {
  const names = new Set(selection.bodies.flatMap((body) => groupOf(scene.bodies[body]) ?? []));
  if (names.size === 0) return selection;
  const members = [...scene.bodies.keys()].filter((body) => names.has(groupOf(scene.bodies[body]) ?? ""));
  return {
    bodies: [...new Set([...selection.bodies, ...members])],
    joints: [...new Set([...selection.joints, ...tiesOf(scene, members)])],
  };
}

/** The name of the group that has these bodies and no others. */
export function groupMadeOf(scene: AnyScene, bodies: readonly number[]): string | undefined {
  const name = bodies.length > 1 ? groupOf(scene.bodies[bodies[0]]) : undefined;
  const members = name === undefined ? [] : scene.bodies.filter((body) => groupOf(body) === name);
  const isWhole = members.length === bodies.length && bodies.every((body) => groupOf(scene.bodies[body]) === name);
  return isWhole ? name : undefined;
}
