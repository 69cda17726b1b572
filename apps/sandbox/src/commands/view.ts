import * as icons from "lucide";
import { scene, selection } from "../document/store.js";
import { DemoSession } from "../run/demo-session.js";
import { bodiesAtMoment } from "../run/moment.js";
import { session, simulation } from "../run/sessions.js";
import { homeView, viewpoint } from "../stage/framing.js";
import { boundsOfAll, viewOfMoment } from "../stage/views.js";
import { following, mode, showGrid, showPlots, snapping } from "../state.js";
import { selectedBodies, simulating, toggle, type Command } from "./command.js";

const ZOOM_STEP = 1.4;

function fitView(): void {
  following.value = false;
  const running = simulation.value;
  if (session.value instanceof DemoSession) viewpoint.value.frame(session.value.run.view);
  else if (running && !running.isAtStart) {
    const moved = running.shownLanes().flatMap((lane) => bodiesAtMoment(scene.value, lane));
    viewpoint.value.frame(viewOfMoment(scene.value, moved), true);
  } else if (selectedBodies() > 0) {
    const bodies = selection.value.bodies.map((index) => scene.value.bodies[index]);
    viewpoint.value.frame(boundsOfAll({ ...scene.value, bodies }));
  } else viewpoint.value.frame(homeView());
}

export const VIEW = {
  fit: { label: "Fit in view", icon: icons.Scan, keys: ["F"], run: fitView },
  zoomIn: { label: "Zoom in", icon: icons.Plus, keys: ["+", "="], run: () => viewpoint.value.zoomBy(ZOOM_STEP) },
  zoomOut: { label: "Zoom out", icon: icons.Minus, keys: ["-"], run: () => viewpoint.value.zoomBy(1 / ZOOM_STEP) },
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
