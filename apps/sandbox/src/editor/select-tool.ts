import type { Scene } from "@saddle/core";
import { MousePointer2 } from "lucide";
import { NOTHING } from "../document/edits.js";
import type { Selection } from "../document/selection.js";
import { bodiesAt, jointsAt, selectionIn } from "../document/picking.js";
import { commit, scene, select, selection } from "../document/store.js";
import { transformSelection, translation } from "../document/transform.js";
import { boundsOf, cornersOf, distance, roundTo, subtract } from "../geometry.js";
import { editsVertices, handlesOf, vertexSelection, type Handle } from "./handles.js";
import { dragToMake, hasMoved, sketch, type Gesture, type Pointer, type Tool } from "./tool.js";

const KINDS = ["bodies", "joints"] as const;

const includes = (whole: Selection, part: Selection): boolean =>
  KINDS.every((kind) => part[kind].every((index) => whole[kind].includes(index)));

const combine = (a: Selection, b: Selection): Selection => ({
  bodies: [...new Set([...a.bodies, ...b.bodies])],
  joints: [...new Set([...a.joints, ...b.joints])],
});

/** The selection with an item added, or taken out if it was in. */
export function toggled(whole: Selection, item: Selection): Selection {
  if (!includes(whole, item)) return combine(whole, item);
  const [bodies, joints] = KINDS.map((kind) => whole[kind].filter((index) => !item[kind].includes(index)));
  return { bodies, joints };
}

/** Everything under the pointer, from the top down, each as a selection of its own. */
export function itemsAt({ point, reach }: Pointer): Selection[] {
  return [
    ...jointsAt(scene.value, point, reach).map((joint) => ({ bodies: [], joints: [joint] })),
    ...bodiesAt(scene.value, point, reach).map((body) => ({ bodies: [body], joints: [] })),
  ];
}

export function handleAt({ point, reach, pixel }: Pointer): Handle | undefined {
  const gap = (handle: Handle): number => distance(handle.position, point);
  return handlesOf(scene.value, selection.value, pixel)
    .filter((handle) => gap(handle) <= reach)
    .sort((a, b) => gap(a) - gap(b))[0];
}

/** A drag that changes the scene and keeps the selection. */
function dragToChange(start: Pointer, change: (end: Pointer) => Scene, click?: () => void): Gesture {
  return dragToMake(start, (end, dragged) =>
    dragged ? { scene: change(end), selection: selection.value } : void click?.(),
  );
}

function selectRegion(start: Pointer): Gesture {
  const before = start.shift ? selection.value : NOTHING;
  return {
    move: (end) => (sketch.value = { points: cornersOf(boundsOf([start.point, end.point])), closed: true }),
    release(end) {
      select(
        hasMoved(start, end) ? combine(before, selectionIn(scene.value, boundsOf([start.point, end.point]))) : before,
      );
    },
  };
}

function moveSelection(start: Pointer, items: Selection[]): Gesture {
  const held = items.findIndex((item) => includes(selection.value, item));
  const alone = selection.value.bodies.length + selection.value.joints.length === 1;
  // Only the top item, or one reached by clicking through, keeps the selection; a selected backdrop does not.
  const keeps = held === 0 || (held > 0 && !alone) || (held > 0 && selection.value === clickedThrough);
  if (start.shift) select(toggled(selection.value, items[0]));
  else if (!keeps) select(items[0]);

  const click = (): void => {
    if (start.shift) return;
    if (start.doubleClick && selection.value.bodies.length === 1) vertexSelection.value = selection.value;
    else if (keeps && !editsVertices.value) select((clickedThrough = items[alone ? (held + 1) % items.length : 0]));
  };
  const move = (end: Pointer): Scene => {
    const [x, y] = subtract(end.point, start.point).map((offset) => roundTo(offset, end.step));
    return transformSelection(scene.value, selection.value, translation([x, y]));
  };
  return dragToChange(start, move, click);
}

/** The selection made by clicking again on what was selected, which picks the next item beneath. */
let clickedThrough: Selection | undefined;

export const selectTool: Tool = {
  label: "Select",
  icon: MousePointer2,
  key: "V",
  hint: "Click or drag a region to select. Double-click a shape to edit its vertices.",
  start(start) {
    const handle = handleAt(start);
    if (handle)
      return dragToChange(start, handle.drag, () => start.doubleClick && handle.remove && commit(handle.remove()));
    const items = itemsAt(start);
    return items.length > 0 ? moveSelection(start, items) : selectRegion(start);
  },
};
