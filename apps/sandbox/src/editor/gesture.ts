// The gesture in progress: a drag, or an outline that is being drawn click by click.
import { batch, computed, signal } from "@preact/signals";
import { preview } from "../document/store.js";
import { notify } from "../notices.js";
import { setMode } from "../run/sessions.js";
import { snapMarks } from "./snapping.js";
import { sketch, type Gesture, type AnyTool } from "./tool.js";
import { tool } from "./tools.js";

/** Corners. An outline with fewer is quicker to draw again than to ask about. */
const WORTH_KEEPING = 3;

/** Whichever pane began it gives it its own kind of pointer. */
type AnyGesture = Gesture<object>;

const current = signal<{ gesture: AnyGesture; tool: AnyTool } | undefined>(undefined);

/** Read without subscribing, so that an effect can end it. */
export const currentGesture = (): AnyGesture | undefined => current.peek()?.gesture;
export const hasDraft = computed(() => current.value?.gesture.draft !== undefined);

export function beginGesture(gesture: AnyGesture | undefined): void {
  current.value = gesture && { gesture, tool: tool.peek() };
}

function endGesture(): void {
  batch(() => {
    current.value = preview.value = sketch.value = undefined;
    if (snapMarks.peek().length > 0) snapMarks.value = [];
  });
}

/** Lets the gesture act, and ends it unless it wants more. A change that it makes to the scene does not cancel it. */
export function continueGesture(act: (gesture: AnyGesture) => "more" | undefined): void {
  const gesture = currentGesture();
  batch(() => gesture && act(gesture) !== "more" && endGesture());
}

/** Returns whether there was one to cancel. An outline that goes with it can be had back. */
export function cancelGesture(): boolean {
  const cancelled = current.peek();
  endGesture();
  cancelled?.gesture.cancel?.();
  const draft = cancelled?.gesture.draft;
  if (!draft || draft.size() < WORTH_KEEPING) return cancelled !== undefined;

  function resume(): void {
    setMode("build");
    tool.value = cancelled?.tool ?? tool.value;
    current.value = cancelled;
    draft?.show();
  }
  notify("The unfinished outline was put away.", "info", { label: "Bring it back", run: resume });
  return true;
}

export const finishGesture = (): void => continueGesture(({ draft }) => (draft ? draft.finish() : "more"));

/** Takes back the last corner of an outline, or the whole of a drag. Returns whether there was either. */
export function undoGesture(): boolean {
  const draft = currentGesture()?.draft;
  if (!draft) return cancelGesture();
  continueGesture(draft.undo);
  return true;
}
