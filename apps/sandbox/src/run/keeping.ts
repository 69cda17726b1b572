import { NOTHING } from "../document/edits.js";
import { nameJoints } from "../document/references.js";
import { scene } from "../document/store.js";
import { commitEdit } from "../editor/results.js";
import { sceneAtMoment } from "./moment.js";
import { setMode, simulation } from "./sessions.js";
import { solvers } from "./solvers.js";

/** Makes the moment that a pane is showing the scene's new start. */
export function keepMoment(pane: number): void {
  const lanes = simulation.value?.shownLanes();
  if (!lanes) return;
  const { scene: moment, broken } = sceneAtMoment(scene.value, lanes[pane]);
  const remarks = [
    ...(lanes.length > 1 ? [`This is the moment of pane ${pane + 1}, under ${solvers.value[pane].name}.`] : []),
    ...(broken.length > 0 ? [`What had broken is left out: ${nameJoints(scene.value, broken)}.`] : []),
  ];
  if (commitEdit({ scene: moment, selection: NOTHING, remarks })) setMode("build");
}
