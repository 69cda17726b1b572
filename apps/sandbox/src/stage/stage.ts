// The panes, and the loop that draws them whenever something has changed.
import { effect, signal } from "@preact/signals";
import { createSceneView, createView, type SceneView, type View } from "@saddle/render";
import { colorOf } from "@saddle/render/shared";
import { comparisonStyle } from "../compare/shown.js";
import { inPlane } from "../dimension.js";
import { preview, revision, scene, selection } from "../document/store.js";
import { drawEditorLayer } from "../editor/editor-layer.js";
import { cancelGesture } from "../editor/gesture.js";
import { editsVertices } from "../editor/handles.js";
import { hovered } from "../editor/pointing.js";
import { selectTool } from "../editor/select-tool.js";
import { snapMarks } from "../editor/snapping.js";
import { sketch } from "../editor/tool.js";
import { planeTool, tool } from "../editor/tools.js";
import { drawExhibit } from "../exhibits/showing.js";
import { attempt, notify } from "../notices.js";
import { inspected } from "../run/reading/inspected.js";
import { session, simulation } from "../run/sessions.js";
import { following, mode, overlays, playing, showGrid } from "../state.js";
import { camera, setPaneSize } from "./camera.js";
import { listenForClicks } from "./clicks.js";
import { listenToPointer } from "./pointer.js";
import { Surface } from "./surface.js";

/** Seconds. After a longer gap, such as in a hidden tab, time does not leap. */
const LONGEST_FRAME = 0.25;

interface Pane {
  readonly surface: Surface;
  view?: View;
}

/** The second is made when a comparison first needs it. */
export const panes = signal<readonly Pane[]>([]);
let sceneView: SceneView;
let outdated = true;
let pendingFrame: number | undefined;
/** The time of the last frame, if the session was playing then. */
let lastPlayed: number | undefined;

export function redraw(): void {
  outdated = true;
  requestFrame();
}

async function addPane(index: number): Promise<void> {
  const surface = await Surface.create();
  listenToPointer(surface, index);
  listenForClicks(surface, index);
  const lost = (): void =>
    notify("The browser has stopped WebGL. If the picture does not come back, reload.", "warning");
  surface.element.addEventListener("webglcontextlost", lost, { capture: true });
  surface.element.addEventListener("webglcontextrestored", redraw, { capture: true });
  new ResizeObserver(([{ contentRect }]) => {
    const [width, height] = [Math.round(contentRect.width), Math.round(contentRect.height)];
    if (width === 0 || height === 0) return;
    surface.resize(width, height);
    if (index === 0) setPaneSize({ width, height });
    // Resizing clears the canvas, and waiting for the next frame would show that.
    attempt(draw, "Could not draw");
  }).observe(surface.element);
  panes.value = [...panes.value, { surface }];
}

/** Rejects if the browser cannot draw with WebGL. */
export async function startStage(): Promise<void> {
  await addPane(0);
  sceneView = createSceneView(panes.value[0].surface.world);

  let secondPane: Promise<void> | undefined;
  effect(() => void (mode.value === "compare" && (secondPane ??= addPane(1))));
  effect(() => {
    const worlds = session.value?.worlds ?? [];
    const shown = panes.value.slice(0, worlds.length);
    shown.forEach(
      (pane, index) =>
        (pane.view = createView(worlds[index].physics, pane.surface.world, { ...worlds[index], yUp: false })),
    );
    return () => {
      for (const pane of shown) pane.view = void pane.view?.destroy();
    };
  });
  effect(() => {
    void [mode.value, tool.value, session.value, scene.value];
    cancelGesture();
  });
  effect(() => {
    void [revision.value, preview.value, sketch.value, snapMarks.value, editsVertices.value, tool.value, mode.value];
    void [camera.value, overlays.value, showGrid.value, panes.value, session.value?.time.value];
    void [simulation.value?.frame.value, inspected.value];
    // A demo may follow a drag while it is paused.
    void [playing.value, following.value, comparisonStyle.value, mode.value === "demo" && hovered.value];
    redraw();
  });
}

function requestFrame(): void {
  pendingFrame ??= requestAnimationFrame(frame);
}

/** Frames run only while something moves or has changed, so a sandbox that is left open draws nothing. */
function frame(now: number): void {
  const elapsed = Math.min(LONGEST_FRAME, (now - (lastPlayed ?? now)) / 1000);
  const drew = attempt(() => (session.value?.update(elapsed) || outdated) && draw(), "Could not draw");
  if (!drew) playing.value = false;
  pendingFrame = undefined;
  lastPlayed = playing.value ? now : undefined;
  if (playing.value) requestFrame();
}

/** Draws the present moment at once. WebGL keeps a picture only until the page next gets a turn. */
export function drawNow(): void {
  session.value?.update(0);
  draw();
}

function draw(): void {
  outdated = false;
  const building = mode.value === "build";
  sceneView.container.visible = building;
  for (const [pane, { surface, view }] of panes.value.entries()) {
    if (!surface.element.isConnected) continue;
    surface.aim(!showGrid.value ? "none" : building ? "fine" : "coarse");
    if (building) {
      const shown = inPlane(preview.value ?? scene.value);
      sceneView.draw(shown, colorOf);
      surface.render((context, pixel) =>
        drawEditorLayer(context, pixel, shown, selection.value, planeTool.value === selectTool),
      );
    } else {
      view?.setOverlays(overlays.value);
      view?.update();
      surface.render((context, pixel) => {
        drawExhibit(context, pane);
        session.value?.draw?.(context, pixel, pane);
      });
    }
  }
}
