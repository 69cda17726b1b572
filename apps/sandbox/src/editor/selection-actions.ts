import type { BodyDefinition, Vector } from "@saddle/core";
import { subtractBody } from "../document/cutting.js";
import { NOTHING, everything, extract, insert, jointsLostWith, remove, type Part } from "../document/edits.js";
import { freeGroupName, groupOf, withGroup, withWholeGroups } from "../document/groups.js";
import { merge } from "../document/merge.js";
import { LEFT_TO_RIGHT, mirror } from "../document/mirror.js";
import { nameBodies, nameJoints, tiesOf } from "../document/references.js";
import { connectedTo, isDynamic, withLoads } from "../document/riders.js";
import { commit, planeScene, select, selection, upward } from "../document/store.js";
import { transformSelection, transformWithLoads, translation } from "../document/transform.js";
import { unite } from "../document/union.js";
import { areaOfBody, boundsOfBodies, centerOf, type Bounds } from "../geometry.js";
import { least } from "../lists.js";
import { notify } from "../notices.js";
import { camera, gridStep } from "../stage/camera.js";
import { editsVertices, vertexSelection } from "./handles.js";
import { commitEdit } from "./results.js";

export const hasSelection = (): boolean => selection.value.bodies.length + selection.value.joints.length > 0;

export const selectedBodyList = (): BodyDefinition[] =>
  selection.value.bodies.map((body) => planeScene.value.bodies[body]);

/** Changes each selected body by itself. Edits of one `kind` in quick succession are undone together. */
export function changeSelected(change: (body: BodyDefinition) => BodyDefinition, kind?: string): void {
  const chosen = new Set(selection.value.bodies);
  const bodies = planeScene.value.bodies.map((body, index) => (chosen.has(index) ? change(body) : body));
  commit({ ...planeScene.value, bodies }, { kind });
}

export function deleteSelection(verb: "Deleted" | "Cut" = "Deleted"): void {
  if (!hasSelection()) return;
  const [before, chosen] = [planeScene.value, selection.value];
  const lost = jointsLostWith(before, chosen);
  const what = chosen.bodies.length > 0 ? nameBodies(before, chosen.bodies) : nameJoints(before, chosen.joints);
  const remarks = lost.length > 0 ? [`${verb} ${what}. That also removed ${nameJoints(before, lost)}.`] : [];
  commitEdit({ scene: remove(before, chosen), selection: NOTHING, remarks });
}

export function insertAt(part: Part, offset: Vector): void {
  const added = insert(planeScene.value, part);
  commitEdit({ ...added, scene: transformSelection(added.scene, added.selection, translation(offset)) });
}

export function duplicateSelection(): void {
  const offset = 2 * gridStep(camera.value.scale);
  insertAt(extract(planeScene.value, selection.value), [offset, offset]);
}

/** Moves the selection by some squares of the grid, to the right and up. */
export function nudge(x: number, y: number): void {
  if (!hasSelection()) return;
  const step = gridStep(camera.value.scale);
  const moved = transformWithLoads(planeScene.value, selection.value, translation([x * step, upward.value * y * step]));
  commit(moved, { kind: "nudge" });
}

/** The selected bodies with all that is mounted on them, and the box around that. */
function assembly(): { bodies: number[]; bounds: Bounds } {
  const bodies = withLoads(planeScene.value, selection.value.bodies);
  return { bodies, bounds: boundsOfBodies(bodies.map((body) => planeScene.value.bodies[body])) };
}

export function mirrorSelection(flip: Vector): void {
  const { bodies, bounds } = assembly();
  commit(mirror(planeScene.value, { ...selection.value, bodies }, flip, centerOf(bounds)));
}

/** Adds the mirror image on the right, touching the original: the other card of a pair, or the other half of an arch. */
export function addMirrorImage(): void {
  const { bodies, bounds } = assembly();
  const added = insert(planeScene.value, extract(planeScene.value, { bodies, joints: [] }));
  commitEdit({ ...added, scene: mirror(added.scene, added.selection, LEFT_TO_RIGHT, bounds.max) });
}

export const isGrouped = (): boolean => selectedBodyList().some((body) => groupOf(body) !== undefined);

export function groupSelection(): void {
  const grouped = withGroup(planeScene.value, selection.value.bodies, freeGroupName(planeScene.value, "group"));
  commit(grouped, { selection: withWholeGroups(grouped, selection.value) });
}

export const ungroupSelection = (): void => void commit(withGroup(planeScene.value, selection.value.bodies, undefined));
export const mergeSelection = (): void => void commitEdit(merge(planeScene.value, selection.value.bodies));
export const uniteSelection = (): void => void commitEdit(unite(planeScene.value, selection.value.bodies));

/**
 * The smallest of the selected bodies is taken out of the others. One alone is taken out of the dynamic bodies that it
 * overlaps, or if there are none out of the fixed ones, so that an arch can be cut without the ground beneath it.
 */
export function subtractSelection(): void {
  const [before, { bodies }] = [planeScene.value, selection.value];
  const cutter = least(bodies.toReversed(), (body) => areaOfBody(before.bodies[body]) || Infinity) ?? bodies[0];
  const all = everything(before).bodies;
  const made =
    bodies.length > 1
      ? subtractBody(before, cutter, bodies)
      : (subtractBody(
          before,
          cutter,
          all.filter((body) => isDynamic(before.bodies[body])),
        ) ?? subtractBody(before, cutter, all));
  const name = nameBodies(before, [cutter]);
  if (!made) return notify(`Nothing was subtracted: ${name} has to overlap a solid body.`);
  const left =
    made.selection.bodies.length > 0 ? `, which leaves ${nameBodies(made.scene, made.selection.bodies)}` : "";
  commitEdit({ ...made, remarks: [`Subtracted ${name}${left}.`, ...(made.remarks ?? [])] });
}

export function selectConnected(): void {
  const bodies = connectedTo(planeScene.value, selection.value.bodies);
  select({ bodies, joints: tiesOf(planeScene.value, bodies) });
}

export function toggleVertexEditing(): void {
  if (selection.value.bodies.length === 1) vertexSelection.value = editsVertices.value ? undefined : selection.value;
}
