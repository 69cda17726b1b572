import { batch } from "@preact/signals";
import * as icons from "lucide";
import { keepMoment } from "../run/keeping.js";
import { reset, simulation } from "../run/sessions.js";
import { solvers } from "../run/solvers.js";
import { stepBack, stepForward, togglePlay } from "../run/transport.js";
import { drawsPictures } from "../stage/stage.js";
import { startVideo } from "../stage/video.js";
import { dialog, playing } from "../state.js";
import { building, simulating, type Command } from "./command.js";

function askForDuration(): void {
  batch(() => {
    playing.value = false;
    dialog.value = "duration";
  });
}

export const RUN = {
  play: { label: "Play or pause", keys: ["Space"], run: togglePlay },
  step: { label: "Step", icon: icons.StepForward, keys: ["."], run: stepForward },
  back: { label: "Step back", icon: icons.StepBack, keys: [","], run: stepBack, enabled: simulating },
  runFor: { label: "Run for a set time…", icon: icons.Timer, keys: [";"], run: askForDuration },
  reset: { label: "Reset", icon: icons.RotateCcw, keys: ["R"], run: reset, enabled: () => !building() },
  keep: { label: "Edit from this moment", icon: icons.PencilRuler, run: () => keepMoment(0), enabled: simulating },
  video: {
    label: "Save a video",
    icon: icons.Clapperboard,
    run: startVideo,
    enabled: () => simulating() && drawsPictures.value,
  },
} satisfies Record<string, Command>;

/** Edit from this moment, for each pane. */
export function keepCommands(): Command[] {
  if (simulation.value?.lanes.length !== 2) return [RUN.keep];
  return solvers.value.map(({ name }, pane) => ({
    ...RUN.keep,
    label: `Edit from pane ${pane + 1} (${name})`,
    run: () => keepMoment(pane),
  }));
}
