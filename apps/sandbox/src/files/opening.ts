// Every way of replacing the scene. Each either succeeds or leaves things as they were, with a message.
import { batch } from "@preact/signals";
import { resolveParameters, type GalleryEntry } from "@saddle/gallery";
import type { AnyScene } from "../dimension.js";
import { NOTHING } from "../document/edits.js";
import { EMPTY_SCENE } from "../document/format.js";
import { oriented } from "../document/orientation.js";
import { buildEntry, rebuilt } from "../document/rebuilding.js";
import { apply, newId, open, origin, planeScene, type OpenOptions } from "../document/store.js";
import { selectTool } from "../editor/select-tool.js";
import { tool } from "../editor/tools.js";
import { attempt, dismissError, notify } from "../notices.js";
import { openedDemo, setMode, startDemo } from "../run/sessions.js";
import { applySetup, openingSetup } from "../run/setup.js";
import { DEFAULT_VIEW, frameView, viewOf } from "../stage/camera.js";
import { followSmallCar } from "../stage/following.js";
import { dialog, following, speed, type Mode } from "../state.js";
import { finishTyping } from "../typing.js";
import { resumeDraft, type SavedDraft } from "./autosave.js";
import { candidateOf } from "./file-types.js";
import type { Link } from "./link.js";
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
    frameView(opened === EMPTY_SCENE ? DEFAULT_VIEW : currentView());
    openedDemo.value = dialog.value = undefined;
    setMode(mode);
    tool.value = selectTool;
    if (mode !== "build" && !options.demo) followSmallCar();
  });
}

/** The gallery's own framing of the scene, where that applies. */
export function currentView(): ReturnType<typeof viewOf> {
  return origin.value?.entry.viewFor?.(origin.value.parameters) ?? viewOf(planeScene.value);
}

export const newScene = (showing?: Showing): void => showScene(EMPTY_SCENE, {}, showing);

/** Throws on a bad parameter. */
export function showEntry(entry: GalleryEntry, showing: Showing): void {
  const parameters = resolveParameters(entry, showing.parameters);
  showScene(buildEntry(entry, parameters), { origin: { entry, parameters } }, showing);
}

export function openEntry(entry: GalleryEntry, mode: Mode): void {
  attempt(() => showEntry(entry, { mode }), `Could not open ${entry.title}`);
}

export const openComparison = (entry: GalleryEntry): void => openEntry(entry, "compare");

/** Builds the gallery's scene again with another value, and keeps all else that the user has changed. */
export function setParameter(name: string, value: number): void {
  const before = origin.value;
  if (!before) return;
  attempt(() => {
    const parameters = { ...before.parameters, [name]: value };
    apply(rebuilt(planeScene.value, before, parameters), { origin: { ...before, parameters }, selection: NOTHING });
    frameView(currentView());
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

export const openAutosave = (autosave: Autosave): boolean =>
  attempt(() => showDraft(draftOf(autosave)), "Could not open the scene");
