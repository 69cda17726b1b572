import { getBody, type Physics, type Point } from "@saddle/engine";
import { createSceneView, createView, traceShape, type View } from "@saddle/render";
import { colorOf } from "@saddle/render/shared";
import { showGhost } from "../../compare/shown.js";
import { SERIES_COLORS } from "../../demo.js";
import { inPlane } from "../../dimension.js";
import { preview, scene, selection } from "../../document/store.js";
import { addOutline } from "../../editor/drawing.js";
import { drawEditorLayer } from "../../editor/editor-layer.js";
import { selectTool } from "../../editor/select-tool.js";
import { planeTool } from "../../editor/tools.js";
import { drawExhibit } from "../../exhibits/showing.js";
import { memoized } from "../../memo.js";
import type { Lane } from "../../run/lane.js";
import { inspected } from "../../run/reading/inspected.js";
import { drawMarks, type Sheet } from "../../run/reading/marks.js";
import { session, simulation } from "../../run/sessions.js";
import type { Simulation } from "../../run/simulation.js";
import { mode, overlays, showGrid } from "../../state.js";
import { camera } from "../camera.js";
import { listenForClicks, reachOf } from "../clicks.js";
import type { Pane } from "../pane.js";
import { Ghost } from "./ghost.js";
import { listenToPointer } from "./pointer.js";
import { Surface } from "./surface.js";

const ghostOf = memoized(({ start }: Simulation) => new Ghost(inPlane(start).bodies));

function outline(path: Path2D, lane: Lane, body: number): void {
  const pose = { x: 0, y: 0, angle: 0 };
  lane.readPose(body, pose);
  for (const shape of getBody(lane.mirror as Physics, body).shapes) addOutline(path, traceShape(shape), pose);
}

/** In world coordinates. */
function drawOverRun(context: CanvasRenderingContext2D, pixel: number, pane: number): void {
  const sheet: Sheet = { context, pixel, place: (point) => point as Point, pixelAt: () => pixel, outline };
  drawExhibit(sheet, pane);
  session.value?.draw?.(context, pixel);
  const running = simulation.value;
  if (!running) return;
  const { lanes } = running;
  if (lanes.length === 2 && showGhost.value)
    ghostOf(running).draw(context, pixel, lanes[1 - pane], SERIES_COLORS[1 - pane]);
  if (inspected.value) drawMarks(sheet, lanes[pane], inspected.value);
}

export async function createPlanePane(index: number): Promise<Pane> {
  const surface = await Surface.create();
  const sceneView = createSceneView(surface.world);
  let view: View | undefined;
  listenToPointer(surface, index);
  listenForClicks(surface.element, index, (event) => {
    const pixel = 1 / camera.value.scale;
    return { point: surface.toWorld(event), reach: reachOf(event) * pixel, pixel };
  });

  return {
    element: surface.element,
    resize: (width, height) => surface.resize(width, height),
    show({ physics, pose, color }) {
      view = createView(physics as Physics, surface.world, { pose, color, yUp: false });
      return () => (view = void view?.destroy());
    },
    draw() {
      const building = mode.value === "build";
      sceneView.container.visible = building;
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
        surface.render((context, pixel) => drawOverRun(context, pixel, index));
      }
    },
  };
}
