import { signal } from "@preact/signals";
import type { Scene } from "@saddle/core";
import { locateJoint } from "@saddle/render";
import { MousePointer2 } from "lucide";
import { NOTHING } from "../document/edits.js";
import { withWholeGroups } from "../document/groups.js";
import { bodiesAt, isOnPin, jointsAt, selectionIn } from "../document/picking.js";
import { mountOf, withLoads } from "../document/riders.js";
import { combine, includes, toggled, type Selection } from "../document/selection.js";
import { commit, planeScene, select, selection } from "../document/store.js";
import { translation } from "../document/transform.js";
import { boundsOf, cornersOf, distance, subtract } from "../geometry.js";
import { least } from "../lists.js";
import { transformed } from "./frame-handles.js";
import type { Handle } from "./handle.js";
import { editsVertices, handlesOf, vertexSelection } from "./handles.js";
import { snapMarks, snapOffset, snapToRail } from "./snapping.js";
import { dragToMake, hasMoved, sketch, type Gesture, type Pointer, type Tool } from "./tool.js";

/** Stands in for Shift where there is no keyboard. */
export const addsToSelection = signal(false);

/** Everything under the pointer, each as a selection of its own: joints' pins, then groups and bodies, then joints' lines. */
export function itemsAt({ point, reach, alone }: Pointer): Selection[] {
  const joints = jointsAt(planeScene.value, point, reach);
  const pins = joints.filter((joint) =>
    isOnPin(planeScene.value, (planeScene.value.joints ?? [])[joint], point, reach),
  );
  const itemOf = (joint: number): Selection => ({ bodies: [], joints: [joint] });
  return [
    ...pins.map(itemOf),
    ...bodiesAt(planeScene.value, point, reach).flatMap((body) => {
      const single = { bodies: [body], joints: [] };
      const group = alone ? single : withWholeGroups(planeScene.value, single);
      return group.bodies.length > 1 ? [group, single] : [single];
    }),
    ...joints.filter((joint) => !pins.includes(joint)).map(itemOf),
  ];
}

const isOnFrame = ({ kind }: Handle): boolean => kind === "resize" || kind === "turn";

/** A handle of the frame yields to the selected bodies where they are nearer, or a thin one could not be moved. */
export function handleAt({ point, reach, pixel }: Pointer): Handle | undefined {
  const gap = (handle: Handle): number => distance(handle.position, point);
  const nearest = least(handlesOf(planeScene.value, selection.value, pixel), gap);
  if (!nearest || gap(nearest) > reach) return undefined;
  const yields =
    isOnFrame(nearest) &&
    bodiesAt(planeScene.value, point, gap(nearest)).some((body) => selection.value.bodies.includes(body));
  return yields ? undefined : nearest;
}

/** For a menu: the top item under the pointer, unless the selection is there. */
export function selectForMenu(pointer: Pointer): void {
  const items = itemsAt(pointer);
  if (!items.some((item) => includes(selection.value, item))) select(items.at(0) ?? NOTHING);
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
      const inside = hasMoved(start, end) ? selectionIn(planeScene.value, boundsOf([start.point, end.point])) : NOTHING;
      select(combine(before, end.alone ? inside : withWholeGroups(planeScene.value, inside)));
    },
  };
}

function moveSelection(start: Pointer, items: Selection[]): Gesture {
  const held = items.findIndex((item) => includes(selection.value, item));
  const isOneItem = held >= 0 && includes(items[held], selection.value);
  // Only the top item, or one reached by clicking through, keeps the selection; a selected backdrop does not.
  const keeps = start.alone
    ? held === 0 && isOneItem
    : held === 0 || (held > 0 && (!isOneItem || selection.value === clickedThrough));
  if (start.shift) select(toggled(selection.value, items[0]));
  else if (!keeps) select(items[0]);

  const click = (): void => {
    if (start.shift) return;
    if (start.doubleClick && selection.value.bodies.length === 1) vertexSelection.value = selection.value;
    else if (keeps && !editsVertices.value) select((clickedThrough = items[isOneItem ? (held + 1) % items.length : 0]));
  };
  const moving = withLoads(planeScene.value, selection.value.bodies);
  const mount = mountOf(planeScene.value, selection.value.bodies);
  const rail = mount?.type === "prismatic" ? locateJoint(planeScene.value, mount).axis : undefined;
  const move = (end: Pointer): Scene => {
    const bodies = end.alone ? selection.value.bodies : moving;
    const dragged = subtract(end.point, start.point);
    const slid = rail && snapToRail(dragged, rail, end);
    const { offset, marks } = slid ? { offset: slid, marks: [] } : snapOffset(planeScene.value, bodies, dragged, end);
    snapMarks.value = marks;
    return transformed(planeScene.value, selection.value, translation(offset), end);
  };
  return dragToChange(start, move, click);
}

/** A handle of the frame has no use for a click, so that goes to a body which lies beneath. */
function clickHandle(handle: Handle, pointer: Pointer): void {
  if (pointer.doubleClick && handle.remove) commit(handle.remove());
  const item = isOnFrame(handle) ? itemsAt(pointer).find((each) => !includes(selection.value, each)) : undefined;
  if (item) select(pointer.shift ? combine(selection.value, item) : item);
}

/** The selection made by clicking again on what was selected, which picks the next item beneath. */
let clickedThrough: Selection | undefined;

export const selectTool: Tool = {
  label: "Select",
  icon: MousePointer2,
  key: "V",
  hint: "Click or drag a region to select. Right-click or hold for more.",
  start(start) {
    const handle = handleAt(start);
    if (handle) return dragToChange(start, handle.drag, () => clickHandle(handle, start));
    const items = itemsAt(start);
    return items.length > 0 ? moveSelection(start, items) : selectRegion(start);
  },
};
