// Turns the 3D pane's pointer events in Build into clicks and gestures of the current tool. Other drags are the camera's.
import { Vector3 } from "three";
import { spotsAlong, type Spot } from "../../document/3d/probing.js";
import { dimensions, spaceScene } from "../../document/store.js";
import { attempt } from "../../notices.js";
import type { Workbench } from "../../stage/3d/workbench.js";
import { gridStep } from "../../stage/camera.js";
import { isNear, reachOf } from "../../stage/clicks.js";
import { mode, snapping } from "../../state.js";
import { beginGesture, cancelGesture, continueGesture, currentGesture } from "../gesture.js";
import { LONG_PRESS_TIME, contextMenu, hovered } from "../pointing.js";
import { addsToSelection, selectTool } from "../select-tool.js";
import { finestStep, type Gesture } from "../tool.js";
import { activeTool } from "../tools.js";
import type { Aim } from "./aim.js";
import type { Gizmo } from "./gizmo.js";
import { clickWith, connect, propose } from "./making.js";
import { dragBody, draggableAt, selectAt, selectForMenu, selectRegion } from "./selecting.js";
import { proposal } from "./state.js";
import { SPACE_TOOLS, type SpaceTool } from "./tools.js";

/** Undefined for the Select tool. */
const makingTool = (): SpaceTool | undefined => SPACE_TOOLS.find((each) => each === activeTool.value);

function aimOf(bench: Workbench, event: PointerEvent): Aim {
  const { origin, direction } = bench.rayAt(event).ray;
  const ray = { origin: origin.toArray(), direction: direction.toArray() };
  const [scene, pixel, snaps] = [spaceScene.value, bench.pixelAt(bench.target), snapping.value !== event.altKey];
  const { left, top, width, height } = bench.canvas.getBoundingClientRect();
  let spots: Spot[] | undefined;
  return {
    ray,
    // A drag of a handle never asks.
    get spots() {
      return (spots ??= spotsAlong(scene, ray));
    },
    screen: [event.clientX, event.clientY],
    project(point) {
      const { x, y, z } = new Vector3().fromArray(point).project(bench.camera);
      return z <= 1 ? [left + ((1 + x) * width) / 2, top + ((1 - y) * height) / 2] : undefined;
    },
    pixel,
    reach: reachOf(event),
    step: snaps ? gridStep(1 / pixel) : finestStep(pixel),
    snaps,
    shift: event.shiftKey || (addsToSelection.value && activeTool.value === selectTool),
    alone: event.ctrlKey || event.metaKey,
    meter: scene.settings?.unitsPerMeter ?? 1,
  };
}

export function listenToPointer(bench: Workbench, gizmo: Gizmo, redraw: () => void): void {
  const { element } = bench;
  /** The press that is down. It owns the gesture if it began it, and it strays once it is no longer a click. */
  let down: { event: PointerEvent; ownsGesture: boolean; hasStrayed: boolean } | undefined;
  let lit: string | null = null;

  function gestureFrom(aim: Aim): Gesture<Aim> | undefined {
    const tool = makingTool();
    return tool ? connect(tool, aim) : (gizmo.grab(aim) ?? (aim.shift ? selectRegion(aim) : dragBody(aim)));
  }

  function press(event: PointerEvent): void {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (!event.isPrimary) return interrupt();
    const gesture = event.button === 0 && !currentGesture() ? gestureFrom(aimOf(bench, event)) : undefined;
    down = { event, ownsGesture: gesture !== undefined, hasStrayed: false };
    if (!gesture) return;
    beginGesture(gesture);
    bench.orbits = false;
    bench.canvas.setPointerCapture(event.pointerId);
  }

  /** A second finger starts a pinch. */
  function interrupt(): void {
    if (down?.ownsGesture) cancelGesture();
    down = undefined;
  }

  function move(event: PointerEvent): void {
    if (!event.isPrimary) return;
    if (down && !isNear(event, down.event)) down.hasStrayed = true;
    if (event.buttons !== 0 && !down?.ownsGesture) {
      if (!down || down.hasStrayed) proposal.value = undefined;
      return;
    }
    const [aim, gesture] = [aimOf(bench, event), currentGesture()];
    if (gesture) gesture.move(aim);
    else if (!down) hover(aim);
  }

  function hover(aim: Aim): void {
    const tool = makingTool();
    hovered.value = aim.spots[0] && [...aim.spots[0].point];
    if (tool) propose(tool, aim);
    if (lit !== (lit = gizmo.hover(aim))) redraw();
    bench.canvas.style.cursor = tool ? "crosshair" : lit ? "pointer" : draggableAt(aim) ? "move" : "";
  }

  function release(event: PointerEvent): void {
    if (!down || !event.isPrimary) return;
    const [{ event: start, ownsGesture, hasStrayed }, aim, tool] = [down, aimOf(bench, event), makingTool()];
    down = undefined;
    const isLong = start.pointerType !== "mouse" && !tool && event.timeStamp - start.timeStamp > LONG_PRESS_TIME;
    if (!hasStrayed && (start.button === 2 || isLong)) {
      cancelGesture();
      selectForMenu(aim);
      const point = aim.spots[0] && [...aim.spots[0].point];
      // After the click that a touch ends in, which would close it.
      setTimeout(() => (contextMenu.value = { left: event.clientX, top: event.clientY, point }));
    } else if (ownsGesture || (!hasStrayed && start.button === 0 && currentGesture())) {
      continueGesture((gesture) => gesture.release(aim));
    } else if (!hasStrayed && start.button === 0) {
      if (tool) clickWith(tool, aim);
      else selectAt(aim);
    }
  }

  const inBuild = (listener: (event: PointerEvent) => void) => (event: PointerEvent) => {
    if (mode.value !== "build" || dimensions.value !== 3) down = void (bench.canvas.style.cursor = "");
    else if (!attempt(() => listener(event))) cancelGesture();
  };
  // In the capture phase, to decide who has the drag before the camera hears of it.
  element.addEventListener("pointerdown", inBuild(press), { capture: true });
  element.addEventListener("pointermove", inBuild(move), { capture: true });
  element.addEventListener("pointerup", inBuild(release), { capture: true });
  element.addEventListener("pointercancel", inBuild(interrupt), { capture: true });
  element.addEventListener("pointerleave", () => (hovered.value = proposal.value = undefined));
}
