import * as icons from "lucide";
import { planeScene, selection } from "../document/store.js";
import { currentView } from "../files/opening.js";
import { boundsOfBodies } from "../geometry.js";
import { DemoSession } from "../run/demo-session.js";
import { bodiesAtMoment } from "../run/moment.js";
import { session, simulation } from "../run/sessions.js";
import { frameMoment, frameView, viewOfMoment, zoomBy } from "../stage/camera.js";
import { following, mode, showGrid, showPlots, snapping } from "../state.js";
import { selectedBodies, simulating, toggle, type Command } from "./command.js";

const ZOOM_STEP = 1.4;

function fitView(): void {
  following.value = false;
  const running = simulation.value;
  if (session.value instanceof DemoSession) frameView(session.value.run.view);
  else if (running && !running.isAtStart) {
    const moved = running.shownLanes().flatMap((lane) => bodiesAtMoment(planeScene.value, lane));
    frameMoment(viewOfMoment(planeScene.value, moved));
  } else if (selectedBodies() > 0) {
    frameView(boundsOfBodies(selection.value.bodies.map((index) => planeScene.value.bodies[index])));
  } else frameView(currentView());
}

export const VIEW = {
  fit: { label: "Fit in view", icon: icons.Scan, keys: ["F"], run: fitView },
  zoomIn: { label: "Zoom in", icon: icons.Plus, keys: ["+", "="], run: () => zoomBy(ZOOM_STEP) },
  zoomOut: { label: "Zoom out", icon: icons.Minus, keys: ["-"], run: () => zoomBy(1 / ZOOM_STEP) },
  grid: { label: "Grid", icon: icons.Grid3x3, keys: ["G"], ...toggle(showGrid) },
  snap: { label: "Snap to bodies and the grid", icon: icons.Magnet, keys: ["M"], ...toggle(snapping) },
  follow: {
    label: "Follow the car, or the selected body",
    icon: icons.Video,
    keys: ["Y"],
    ...toggle(following),
    enabled: simulating,
  },
  plots: {
    label: "Plots",
    icon: icons.ChartLine,
    keys: ["I"],
    ...toggle(showPlots),
    enabled: () => mode.value === "run",
  },
} satisfies Record<string, Command>;
