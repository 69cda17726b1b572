// Putting bodies down on what is beneath them, and keeping them there.
import { scaled, type Scene } from "@saddle/core/3d";
import type { Edited } from "../edits.js";
import { groupOf } from "../groups.js";
import { setsOf } from "../../lists.js";
import { nameBodies } from "../references.js";
import { connectedTo, withLoads } from "../riders.js";
import type { Selection } from "../selection.js";
import { UP, boundsOfBodies } from "./geometry.js";
import { fallOf } from "./probing.js";
import { transformSelection, transformWithLoads, translation } from "./transform.js";

const bottomOf = (scene: Scene, bodies: readonly number[]): number =>
  boundsOfBodies(bodies.map((body) => scene.bodies[body])).min[1];

/** Lowers each selected body until it rests, the lowest first. Those that are joined or grouped fall as one. */
export function dropped(scene: Scene, selection: Selection): Edited<Scene> {
  const all = withLoads(scene, selection.bodies);
  const machines = new Map<number, number>();
  for (const body of all)
    if (!machines.has(body)) for (const part of connectedTo(scene, [body])) machines.set(part, body);
  const pieces = setsOf(all, (body) => groupOf(scene.bodies[machines.get(body) ?? body]) ?? machines.get(body));
  const stranded: number[] = [];
  let changed = scene;
  for (const bodies of pieces.sort((a, b) => bottomOf(scene, a) - bottomOf(scene, b))) {
    const fall = fallOf(changed, bodies);
    if (fall === undefined) stranded.push(...bodies);
    else if (fall !== 0) changed = transformSelection(changed, { bodies, joints: [] }, translation(scaled(UP, -fall)));
  }
  const remarks = stranded.length > 0 ? [`There is nothing for ${nameBodies(scene, stranded)} to rest on.`] : [];
  return { scene: changed, selection, remarks };
}

/** After some bodies were resized: if they stood on something, they are moved up or down so that they still do. */
export function keptStanding(before: Scene, after: Scene, bodies: readonly number[]): Scene {
  const rise = bottomOf(before, bodies) - bottomOf(after, bodies);
  if (rise === 0 || !Number.isFinite(rise) || fallOf(before, bodies) !== 0) return after;
  return transformWithLoads(after, { bodies, joints: [] }, translation(scaled(UP, rise)));
}
