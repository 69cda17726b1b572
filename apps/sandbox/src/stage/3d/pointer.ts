// The pointer over a running scene: it holds a body, or else leaves the drag to the camera.
import { effect } from "@preact/signals";
import { Vector3 } from "three";
import { beginGesture, cancelGesture, continueGesture, currentGesture } from "../../editor/gesture.js";
import type { Gesture } from "../../editor/tool.js";
import { attempt } from "../../notices.js";
import { dragBody, type Drag } from "../../run/dragging.js";
import { pickBody, type Spot } from "../../run/reading/picking.js";
import { simulation } from "../../run/sessions.js";
import type { SceneWorld } from "../../run/world.js";
import { isNear, listenForClicks, reachOf } from "../clicks.js";
import { spaceViewpoint } from "./camera.js";
import type { CameraControls } from "./controls.js";
import { pointAtDepth, rayAt, spotAlong } from "./sight.js";

interface Hold {
  readonly press: PointerEvent;
  readonly drag: Drag;
  /** Stands for it, so that whatever cancels a gesture lets go. */
  readonly gesture: Gesture;
  /** The hand keeps this far in front of the camera. */
  readonly depth: number;
  hasStrayed: boolean;
}

export function listenToPointer(element: HTMLElement, controls: CameraControls, pane: number): void {
  const spotAt = (event: PointerEvent, world: SceneWorld): Spot =>
    spotAlong(rayAt(element, event).ray, reachOf(event), world);
  let hold: Hold | undefined;

  function holdOf({ pointerId }: PointerEvent): Hold | undefined {
    return hold?.press.pointerId === pointerId && hold.gesture === currentGesture() ? hold : undefined;
  }

  function press(event: PointerEvent): void {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const running = simulation.value;
    if (!running) return;
    // A second finger starts a pinch.
    if (!event.isPrimary) return void cancelGesture();
    if (event.button !== 0 || event.altKey || event.shiftKey) return;
    const lane = running.shownLanes()[pane];
    const spot = spotAt(event, lane);
    const held = pickBody(lane.mirror, spot);
    if (!held) return;
    const drag = dragBody(running, held, pane);
    const gesture = { move(): void {}, release: drag.release, cancel: drag.cancel };
    hold = {
      press: event,
      drag,
      gesture,
      depth: spaceViewpoint.orbit.depthOf(new Vector3(...spot.point)),
      hasStrayed: false,
    };
    beginGesture(gesture);
    controls.orbits = false;
  }

  function move(event: PointerEvent): void {
    const held = holdOf(event);
    if (!held || !(held.hasStrayed ||= !isNear(event, held.press))) return;
    held.drag.moveTo(pointAtDepth(rayAt(element, event).ray, held.depth).toArray());
  }

  function release(event: PointerEvent): void {
    const held = holdOf(event);
    if (held) continueGesture(held.drag.release);
  }

  const guarded = (listener: (event: PointerEvent) => void) => (event: PointerEvent) =>
    attempt(() => listener(event)) || cancelGesture();
  // In the capture phase, to decide who has the drag before the camera hears of it.
  element.addEventListener("pointerdown", guarded(press), { capture: true });
  element.addEventListener("pointermove", guarded(move));
  element.addEventListener("pointerup", guarded(release));
  element.addEventListener("pointercancel", (event) => holdOf(event) && cancelGesture());
  listenForClicks(element, pane, spotAt);
  effect(() => void (element.style.cursor = simulation.value ? "grab" : ""));
}
