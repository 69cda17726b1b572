// Starts and ends sessions as the mode and the scene change.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { resolveParameters, type GalleryParameters } from "@saddle/gallery";
import type { Demo } from "../demo.js";
import { revision, scene } from "../document/store.js";
import { attempt, notify } from "../notices.js";
import { planeViewpoint } from "../stage/camera.js";
import { returnToStart } from "../stage/following.js";
import { frameScene } from "../stage/framing.js";
import { mode, playing, type Mode } from "../state.js";
import { DemoSession } from "./demo-session.js";
import type { Session } from "./session.js";
import { simulatedJoints } from "./simulated-joints.js";
import { Simulation } from "./simulation.js";
import { chosenPair, comparedSolvers, solvers } from "./solvers.js";

interface OpenedDemo {
  readonly demo: Demo;
  readonly parameters: GalleryParameters;
}

export const session = signal<Session | undefined>(undefined);
export const simulation = computed(() => (session.value instanceof Simulation ? session.value : undefined));
export const openedDemo = signal<OpenedDemo | undefined>(undefined);

const resets = signal(0);
const bodies = computed(() => scene.value.bodies);
/** Run takes most settings on the fly. A comparison starts again, so that each plot and export is of one setup. */
const fixedSetup = computed(() => {
  const { gravity, settings, time } = scene.value;
  return JSON.stringify(
    mode.value === "compare" ? [gravity, settings, time, solvers.value] : [settings?.unitsPerMeter, time],
  );
});

function startDemoSession({ demo, parameters }: OpenedDemo): Session {
  const run = demo.start(parameters);
  planeViewpoint.frame(run.view);
  return new DemoSession(run);
}

/** Keeps `session` in line with the mode and the scene. */
export function manageSessions(): void {
  effect(() => {
    const [shown, demo] = [mode.value, openedDemo.value];
    void [resets.value, bodies.value, simulatedJoints.value, fixedSetup.value];
    untracked(() => {
      const ended = session.value;
      session.value = undefined;
      attempt(() => {
        if (shown === "demo" && demo) session.value = startDemoSession(demo);
        else if (shown !== "build") session.value = new Simulation(scene.value, solvers.value.length);
      }, "Could not start");
      // Later, once the panes have let go of its worlds.
      queueMicrotask(() => ended?.dispose());
    });
  });
}

/** Whether the demo on show is the opened model that the editor's scene stands for. */
export const runsModel = computed(
  () => mode.value === "demo" && revision.value.demo !== undefined && openedDemo.value?.demo === revision.value.demo,
);

export function setMode(next: Mode): void {
  const model = revision.value.demo;
  if (next === "run" && model) return runsModel.value ? setMode("demo") : startDemo(model);
  batch(() => {
    if (next === "build" && simulation.value) returnToStart();
    if (next !== "demo" && mode.value === "demo" && openedDemo.value) leaveDemo(openedDemo.value);
    // A parameter that makes the scene larger must not change the solvers that are being compared.
    if (next === "compare") chosenPair.value = comparedSolvers.value;
    mode.value = next;
    playing.value = next !== "build";
  });
}

/** Turns to the editor's scene. If the user opened the demo from a file, says what has become of it. */
function leaveDemo({ demo, parameters }: OpenedDemo): void {
  frameScene();
  if (!demo.source) return;
  const lines = demo.asScene
    ? [
        "This is the model as a scene. An edit makes a copy of it, which runs without the sliders.",
        ...demo.asScene.warnings,
      ]
    : [`${demo.title} has no bodies to edit, so this is the scene from before. The gallery has it under Your scenes.`];
  notify(lines.join("\n"), "info", { label: "Go back to it", run: () => startDemo(demo, parameters) });
}

export function startDemo(demo: Demo, given?: GalleryParameters): void {
  batch(() => {
    openedDemo.value = {
      demo,
      parameters: resolveParameters({ name: demo.name, parameters: demo.parameters ?? {} }, given),
    };
    setMode("demo");
  });
}

/** Back to the scene as it was edited, paused. */
export function reset(): void {
  batch(() => {
    playing.value = false;
    resets.value++;
  });
}
