import type { AnyBody } from "../dimension.js";
import { NOTHING, extract, insert, jointsLostWith, remove, type Part } from "../document/edits.js";
import { freeGroupName, groupOf, withGroup, withWholeGroups } from "../document/groups.js";
import { nameBodies, nameJoints, tiesOf } from "../document/references.js";
import { connectedTo } from "../document/riders.js";
import { commit, scene, select, selection } from "../document/store.js";
import { arrangers, type Arranger, type Coordinates } from "./arranger.js";
import { commitEdit } from "./results.js";

const arranger = (): Arranger => arrangers.of(scene.value);

export const hasSelection = (): boolean => selection.value.bodies.length + selection.value.joints.length > 0;

export const selectedBodyList = (): AnyBody[] => selection.value.bodies.map((body) => scene.value.bodies[body]);

/** Changes each selected body by itself. Edits of one `kind` in quick succession are undone together. */
export function changeSelected(change: (body: AnyBody) => AnyBody, kind?: string): void {
  const chosen = new Set(selection.value.bodies);
  const bodies = scene.value.bodies.map((body, index) => (chosen.has(index) ? change(body) : body));
  commit({ ...scene.value, bodies }, { kind });
}

export function deleteSelection(verb: "Deleted" | "Cut" = "Deleted"): void {
  if (!hasSelection()) return;
  const [before, chosen] = [scene.value, selection.value];
  const lost = jointsLostWith(before, chosen);
  const what = chosen.bodies.length > 0 ? nameBodies(before, chosen.bodies) : nameJoints(before, chosen.joints);
  const remarks = lost.length > 0 ? [`${verb} ${what}. That also removed ${nameJoints(before, lost)}.`] : [];
  commitEdit({ scene: remove(before, chosen), selection: NOTHING, remarks });
}

export function insertAt(part: Part, offset: Coordinates): void {
  const added = insert(scene.value, part);
  commitEdit({ ...added, scene: arranger().moved(added.scene, added.selection, offset) });
}

export function duplicateSelection(): void {
  const part = extract(scene.value, selection.value);
  insertAt(part, arranger().offsetOfCopy(part.bodies));
}

/** Moves the selection by some squares of the grid, as the arrow keys point. */
export function nudge(x: number, y: number): void {
  if (!hasSelection()) return;
  commit(arranger().moved(scene.value, selection.value, arranger().offsetOfNudge(x, y)), { kind: "nudge" });
}

export const isGrouped = (): boolean => selectedBodyList().some((body) => groupOf(body) !== undefined);

export function groupSelection(): void {
  const grouped = withGroup(scene.value, selection.value.bodies, freeGroupName(scene.value, "group"));
  commit(grouped, { selection: withWholeGroups(grouped, selection.value) });
}

export const ungroupSelection = (): void => void commit(withGroup(scene.value, selection.value.bodies, undefined));
export const mergeSelection = (): void => void commitEdit(arranger().merged(scene.value, selection.value.bodies));

export function selectConnected(): void {
  const bodies = connectedTo(scene.value, selection.value.bodies);
  select({ bodies, joints: tiesOf(scene.value, bodies) });
}
