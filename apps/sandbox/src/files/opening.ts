// Every way of replacing the scene. Each either succeeds or leaves things as they were, with a message.
import { batch } from "@preact/signals";
import { resolveParameters } from "@saddle/gallery";
import type { AnyScene, Dimensions } from "../dimension.js";
import { NOTHING } from "../document/edits.js";
import { formats } from "../document/format.js";
import { oriented } from "../document/orientation.js";
import { buildEntry, rebuilt } from "../document/rebuilding.js";
import { apply, newId, open, origin, scene, type AnyEntry, type OpenOptions } from "../document/store.js";
import { selectTool } from "../editor/select-tool.js";
import { tool } from "../editor/tools.js";
import { attempt, dismissError, notify } from "../notices.js";
import { openedDemo, setMode, startDemo } from "../run/sessions.js";
import { applySetup, openingSetup } from "../run/setup.js";
import { followSmallCar } from "../stage/following.js";
import { homeView } from "../stage/framing.js";
import { viewpoints } from "../stage/views.js";
import { dialog, following, speed, type Mode } from "../state.js";
import { finishTyping } from "../typing.js";
import { resumeDraft, type SavedDraft } from "./autosave.js";
import { candidateOf } from "./file-types.js";
import type { Link } from "./link.js";
import { attemptOpening } from "./loading.js";
import { readCandidate, type Reading } from "./reading.js";
import type { Autosave } from "./storage.js";
import { readAutosave } from "./stored-autosave.js";

/** How to show what is opened. By default a scene is shown in Build, with its usual solvers. */
export type Showing = Pick<Link, "mode" | "setup" | "parameters">;

/** Throws if the scene cannot be loaded. */
export function showScene(opened: AnyScene, options: OpenOptions, { mode = "build", setup }: Showing = {}): void {
  finishTyping();
  batch(() => {
    open(opened, options);
    applySetup({ ...openingSetup(options.origin?.entry), ...setup });
    following.value = false;
    speed.value = 1;
    const viewpoint = viewpoints.of(opened);
    viewpoint.open(opened === formats.of(opened).empty ? viewpoint.emptyView : homeView());
    openedDemo.value = dialog.value = undefined;
    setMode(mode);
    tool.value = selectTool;
    if (mode !== "build" && !options.demo) followSmallCar();
  });
}

export const showNew = (dimensions: Dimensions, showing?: Showing): void =>
  showScene(formats.in(dimensions).empty, {}, showing);

export const newScene = (dimensions: Dimensions): void =>
  void attemptOpening(() => showNew(dimensions), "Could not start a scene");

/** Throws on a bad parameter. */
export function showEntry(entry: AnyEntry, showing: Showing): void {
  const parameters = resolveParameters(entry, showing.parameters);
  showScene(buildEntry(entry, parameters), { origin: { entry, parameters } }, showing);
}

export function openEntry(entry: AnyEntry, mode: Mode): void {
  void attemptOpening(() => showEntry(entry, { mode }), `Could not open ${entry.title}`);
}

export const openComparison = (entry: AnyEntry): void => openEntry(entry, "compare");

/** Builds the gallery's scene again with another value, and keeps all else that the user has changed. */
export function setParameter(name: string, value: number): void {
  const before = origin.value;
  if (!before) return;
  attempt(() => {
    const parameters = { ...before.parameters, [name]: value };
    apply(rebuilt(scene.value, before, parameters), { origin: { ...before, parameters }, selection: NOTHING });
    viewpoints.of(scene.value).frame(homeView());
  });
}

/** Shows what was read from the user's files. Throws if it cannot. */
export function showReading({ opened, used }: Reading, showing: Showing = {}): void {
  if ("bodies" in opened) return showScene(opened, { worthSaving: true }, showing);
  const demo = { ...opened, source: { id: newId(), files: used } };
  if (demo.asScene)
    return showScene(oriented(demo.asScene.scene, false), { demo }, { ...showing, mode: showing.mode ?? "run" });
  finishTyping();
  startDemo(demo, showing.parameters);
  dismissError();
  dialog.value = undefined;
}

/** Carries on with an autosave, or with what this tab held before it was reloaded. Throws if it cannot. */
export function showDraft(draft: SavedDraft, showing?: Showing): void {
  const work = readAutosave(draft.entry);
  batch(() => {
    if ("files" in work) {
      const reading = readCandidate(candidateOf(work.files), work.files);
      showReading(reading, showing);
      if (reading.warnings.length > 0) notify(reading.warnings.join("\n"), "warning");
    } else showScene(work.scene, { origin: work.origin, worthSaving: true }, showing);
    resumeDraft(draft);
  });
}

export const draftOf = ({ id, ...entry }: Autosave): SavedDraft => ({ claim: { id, time: entry.time }, entry });

export const openAutosave = (autosave: Autosave): Promise<boolean> =>
  attemptOpening(() => showDraft(draftOf(autosave)), "Could not open the scene");
