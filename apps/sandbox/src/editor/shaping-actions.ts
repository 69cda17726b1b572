// What can be done to a selection in 2D alone.
import type { Vector } from "@saddle/core";
import { subtractBody } from "../document/cutting.js";
import { everything, extract, insert } from "../document/edits.js";
import { LEFT_TO_RIGHT, mirror } from "../document/mirror.js";
import { nameBodies } from "../document/references.js";
import { isDynamic, withLoads } from "../document/riders.js";
import { commit, planeScene, selection } from "../document/store.js";
import { unite } from "../document/union.js";
import { areaOfBody, boundsOfBodies, centerOf, type Bounds } from "../geometry.js";
import { least } from "../lists.js";
import { notify } from "../notices.js";
import { editsVertices, vertexSelection } from "./handles.js";
import { commitEdit } from "./results.js";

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

export function toggleVertexEditing(): void {
  if (selection.value.bodies.length === 1) vertexSelection.value = editsVertices.value ? undefined : selection.value;
}
