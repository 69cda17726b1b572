// Turns a pane's pointer events into gestures of the current tool, or of the running session.
import { planeScene } from "../../document/store.js";
import { LONG_PRESS_TIME, contextMenu, hovered } from "../../editor/pointing.js";
import { beginGesture, cancelGesture, continueGesture, currentGesture, hasDraft } from "../../editor/gesture.js";
import { addsToSelection, handleAt, itemsAt, selectForMenu, selectTool } from "../../editor/select-tool.js";
import { onGrid, snapMarks, snapToBodies } from "../../editor/snapping.js";
import { finestStep, type Gesture, type Pointer, type Tool } from "../../editor/tool.js";
import { panTool, planeTool } from "../../editor/tools.js";
import { distance } from "../../geometry.js";
import { attempt } from "../../notices.js";
import { dragBody } from "../../run/dragging.js";
import { pickBody } from "../../run/reading/picking.js";
import { session, simulation } from "../../run/sessions.js";
import { mode, snapping } from "../../state.js";
import { camera, gridStep } from "../camera.js";
import { isNear, reachOf } from "../clicks.js";
import type { Surface } from "./surface.js";

/** Milliseconds. */
const DOUBLE_CLICK_TIME = 400;

/** The id of the pointer that is down in the gesture. */
let owner: number | undefined;
let lastPress: PointerEvent | undefined;
let lastTool: Tool | undefined;
/** Whether that press began the gesture, and whether it has since become a drag or a pinch. */
let isFirstPress = false;
let hasStrayed = false;

function pointerOf(surface: Surface, event: PointerEvent, doubleClick: boolean = false): Pointer {
  const pixel = 1 / camera.value.scale;
  const point = surface.toWorld(event);
  const snaps = snapping.value !== event.altKey;
  const step = snaps ? gridStep(camera.value.scale) : finestStep(pixel);
  const onBody = mode.value === "build" ? snapToBodies(planeScene.value, point, { step, snaps, pixel }) : undefined;
  const [shift, alone] = [
    event.shiftKey || (addsToSelection.value && planeTool.value === selectTool),
    event.ctrlKey || event.metaKey,
  ];
  const snapped = onBody ?? onGrid(point, step);
  const [isOnBody, reach] = [onBody !== undefined, reachOf(event) * pixel];
  return { point, snapped, isOnBody, step, snaps, pixel, reach, shift, alone, doubleClick };
}

function isDoubleClick(event: PointerEvent): boolean {
  if (lastPress?.button !== 0 || lastTool !== planeTool.value) return false;
  return event.timeStamp - lastPress.timeStamp < DOUBLE_CLICK_TIME && isNear(event, lastPress);
}

/** A right click, or a long press with the Select tool. A right drag pans. */
function asksForMenu(release: Event): boolean {
  if (!lastPress || hasStrayed || mode.value !== "build" || hasDraft.value) return false;
  const isLong = lastPress.pointerType !== "mouse" && release.timeStamp - lastPress.timeStamp > LONG_PRESS_TIME;
  return lastPress.button === 2 || (isLong && planeTool.value === selectTool);
}

/** Takes the drag from its pointer. The corners of an outline that were placed before stay. */
function interrupt(): void {
  owner = undefined;
  hasStrayed = true;
  const draft = currentGesture()?.draft;
  if (draft && !isFirstPress) draft.show();
  else cancelGesture();
}

/** Shows where the next click of a drawing tool would snap to a body. */
function markSnap(pointer: Pointer | undefined): void {
  if (pointer?.isOnBody) snapMarks.value = [pointer.snapped];
  else if (snapMarks.value.length > 0) snapMarks.value = [];
}

const isDrawing = (): boolean =>
  mode.value === "build" && planeTool.value !== selectTool && planeTool.value !== panTool;

function cursorAt(pointer: Pointer): string {
  if (mode.value !== "build" || planeTool.value === panTool) return "grab";
  if (planeTool.value !== selectTool) return "crosshair";
  return handleAt(pointer) ? "pointer" : itemsAt(pointer).length > 0 ? "move" : "default";
}

function pressRunning(start: Pointer, pane: number): Gesture | undefined {
  const running = simulation.value;
  if (!running) return session.value?.press?.(start);
  const held = pickBody(running.shownLanes()[pane].mirror, start);
  if (!held) return undefined;
  const { moveTo, ...ends } = dragBody(running, held, pane);
  let dragged = false;
  return { ...ends, move: ({ point }) => (dragged ||= distance(start.point, point) > start.reach) && moveTo(point) };
}

export function listenToPointer(surface: Surface, pane: number): void {
  const { element } = surface;

  function press(event: PointerEvent): void {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    // A second finger starts a pinch.
    if (!event.isPrimary && owner !== undefined) interrupt();
    surface.pans = true;
    if (!event.isPrimary) return;
    const pointer = pointerOf(surface, event, isDoubleClick(event));
    [lastPress, lastTool, hasStrayed, isFirstPress] = [event, planeTool.value, false, !currentGesture()];
    if (event.button !== 0) return;
    if (isFirstPress)
      beginGesture(mode.value === "build" ? planeTool.value.start(pointer) : pressRunning(pointer, pane));
    else currentGesture()?.press?.(pointer);
    if (!currentGesture()) return;
    owner = event.pointerId;
    surface.pans = false;
    if (event.target instanceof Element) event.target.setPointerCapture(owner);
  }

  function move(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const pointer = pointerOf(surface, event);
    hovered.value = pointer.point;
    if (lastPress && !isNear(event, lastPress)) hasStrayed = true;
    if (isDrawing()) markSnap(pointer);
    const gesture = currentGesture();
    if (gesture) gesture.move(pointer);
    else if (event.buttons === 0) element.style.cursor = cursorAt(pointer);
  }

  function release(event: PointerEvent): void {
    const [pointer, isOwner] = [pointerOf(surface, event), event.pointerId === owner];
    if (isOwner) owner = undefined;
    if (event.isPrimary && asksForMenu(event)) {
      cancelGesture();
      selectForMenu(pointer);
      contextMenu.value = { left: event.clientX, top: event.clientY, point: pointer.point };
    } else if (isOwner) {
      continueGesture((gesture) => gesture.release(pointer));
    }
  }

  const guarded = (listener: (event: PointerEvent) => void) => (event: PointerEvent) =>
    attempt(() => listener(event)) || cancelGesture();
  // In the capture phase, to decide who has the drag before the viewport hears of it.
  element.addEventListener("pointerdown", guarded(press), { capture: true });
  element.addEventListener("pointermove", guarded(move));
  element.addEventListener("pointerup", guarded(release));
  // The click that a touch ends in would close the menu that it has just opened.
  element.addEventListener("touchend", (event) => asksForMenu(event) && event.preventDefault());
  element.addEventListener("pointercancel", interrupt);
  // Two clicks with a key between them, such as Undo, are no double click.
  addEventListener("keydown", ({ repeat }) => repeat || (lastTool = undefined));
  element.addEventListener("pointerleave", () => {
    hovered.value = undefined;
    markSnap(undefined);
  });
}
