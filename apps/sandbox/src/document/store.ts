// The scene being edited, with its selection and its history. Scenes are never changed in place, so undo is a list.
import { batch, computed, signal } from "@preact/signals";
import type { GalleryEntry, GalleryParameters } from "@saddle/gallery";
import type { Demo } from "../demo.js";
import { dimensionsOf, inPlane, inSpace, type AnyScene } from "../dimension.js";
import { dismissError, notify, report } from "../notices.js";
import { mode } from "../state.js";
import { actAlike } from "./annotations.js";
import { NOTHING } from "./edits.js";
import { EMPTY_SCENE, formats } from "./format.js";
import { oriented, showsYDown } from "./orientation.js";
import { withIndexReferences } from "./references.js";
import { explain } from "./refusals.js";
import type { Selection } from "./selection.js";

/** An entry of either dimension's gallery. */
export interface AnyEntry extends Omit<GalleryEntry, "build"> {
  build(parameters?: GalleryParameters): AnyScene;
}

/** The gallery entry that a scene was built from. */
export interface Origin {
  readonly entry: AnyEntry;
  readonly parameters: GalleryParameters;
}

export interface Revision {
  /** The same through every edit of one opened scene. Its autosave goes by it. */
  readonly id: string;
  readonly scene: AnyScene;
  readonly selection: Selection;
  /** Kept until bodies or joints are edited, after which its parameters no longer describe the scene. */
  readonly origin?: Origin;
  /** Whether it holds work that could not be had again from the gallery. */
  readonly worthSaving: boolean;
  /** The opened model that this is the scene of. Until the first edit, it runs in the scene's place. */
  readonly demo?: Demo;
}

const MAX_UNDO = 500;
/** Milliseconds within which changes of one kind, such as a slider's, make one step of undo. */
const MERGE_WINDOW = 800;

const FOLLOWS_GRAVITY =
  "Which way up this scene is shown follows its gravity. To keep another way, make its user data a JSON object.";

export const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

export const revision = signal<Revision>({ id: newId(), scene: EMPTY_SCENE, selection: NOTHING, worthSaving: false });
export const past = signal<readonly Revision[]>([]);
export const future = signal<readonly Revision[]>([]);
export const scene = computed(() => revision.value.scene);
export const dimensions = computed(() => dimensionsOf(scene.value));
/** For the code of one dimension. Each is empty while a scene of the other is open. */
export const planeScene = computed(() => inPlane(scene.value));
export const spaceScene = computed(() => inSpace(scene.value));
export const selection = computed(() => revision.value.selection);
export const origin = computed(() => revision.value.origin);
/** The sign of the y that points up on the screen. */
export const upward = computed(() => (showsYDown(scene.value) && mode.value !== "demo" ? -1 : 1));
/** What a gesture in progress would make of the scene. It is drawn, but neither checked nor saved. */
export const preview = signal<AnyScene | undefined>(undefined);

let lastChange = { kind: "", time: 0 };

/** Throws the engine's own error if it cannot load the scene. */
export function check(candidate: AnyScene): void {
  formats.of(candidate).check(candidate);
}

function record(next: Revision, kind: string = ""): void {
  const merges = kind !== "" && kind === lastChange.kind && Date.now() - lastChange.time < MERGE_WINDOW;
  lastChange = { kind, time: Date.now() };
  batch(() => {
    dismissError();
    if (!merges) past.value = [...past.value.slice(1 - MAX_UNDO), revision.value];
    future.value = [];
    revision.value = next;
  });
}

export interface EditOptions {
  readonly selection?: Selection;
  /** Edits of one kind in quick succession make one step of undo. */
  readonly kind?: string;
  /** Turns the picture over. Otherwise it stays the way up that it is, whatever becomes of gravity. */
  readonly yDown?: boolean;
  /** Says that the edit only builds a gallery scene again, with these parameters. */
  readonly origin?: Origin;
}

/** Makes an edit. Throws the engine's own error, and changes nothing, if it refuses the result. */
export function apply(edited: AnyScene, options: EditOptions = {}): void {
  const current = revision.value;
  if (edited === current.scene && options.yDown === undefined) return;
  if (dimensionsOf(edited) !== dimensions.value)
    throw new Error(`That does not apply to a ${dimensions.value}D scene.`);
  check(edited);
  const sameParts = edited.bodies === current.scene.bodies && actAlike(edited.joints, current.scene.joints);
  const { yDown = showsYDown(edited, showsYDown(current.scene)), origin: rebuilt } = options;
  const next: Revision = {
    id: current.id,
    scene: oriented(edited, yDown),
    selection: options.selection ?? current.selection,
    origin: rebuilt ?? (sameParts ? current.origin : undefined),
    worthSaving: current.worthSaving || !rebuilt,
  };
  record(next, options.kind);
  if (showsYDown(next.scene) !== yDown) notify(FOLLOWS_GRAVITY, "warning");
}

/** Makes an edit, unless the engine refuses the result: then it says why, and returns false. */
export function commit(edited: AnyScene, options?: EditOptions): boolean {
  try {
    apply(edited, options);
    return true;
  } catch (error) {
    report(explain(error, edited));
    return false;
  }
}

export type OpenOptions = Partial<Pick<Revision, "origin" | "demo" | "worthSaving">>;

/** Replaces the scene, as a step that can be undone. Throws, and changes nothing, if it cannot be loaded. */
export function open(opened: AnyScene, options: OpenOptions = {}): void {
  check(opened);
  const { origin, demo, worthSaving = false } = options;
  record({ id: newId(), scene: withIndexReferences(opened), selection: NOTHING, origin, demo, worthSaving });
}

export function select(chosen: Selection): void {
  revision.value = { ...revision.value, selection: chosen };
}

function travel(from: typeof past, to: typeof past): void {
  const target = from.value.at(-1);
  if (!target) return;
  lastChange = { kind: "", time: 0 };
  batch(() => {
    dismissError();
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, revision.value];
    revision.value = target;
  });
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);
