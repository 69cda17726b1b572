import { commandGroups } from "./commands/groups.js";
import { paste, selectionAsText } from "./editor/clipboard.js";
import { hovered } from "./editor/pointing.js";
import { deleteSelection, nudge } from "./editor/selection-actions.js";
import { attempt } from "./notices.js";
import { ARROWS, listenForReleasedKeys, steerWith } from "./run/steering.js";
import { dialog, mode } from "./state.js";
import { finishTyping } from "./typing.js";

function chordOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = key === " " ? "Space" : key.length === 1 ? key.toUpperCase() : key;
  // Shift is part of typing "?" or "+", so it counts only beside Mod.
  return ctrlKey || metaKey ? `Mod+${shiftKey ? "Shift+" : ""}${name}` : name;
}

const TEXT_BOXES = "textarea, input:not([type=range], [type=checkbox], [type=color])";
/** These work from a text box too, once it has given up its text. */
const ALWAYS = ["Mod+S", "Mod+O"];

/** Whether the focused control has its own use for a key. */
function isForControl({ target }: KeyboardEvent, chord: string): boolean {
  if (!(target instanceof Element) || ALWAYS.includes(chord)) return false;
  if (target.matches(TEXT_BOXES) || target.closest(".menu:popover-open")) return true;
  if (target.matches("select")) return !chord.startsWith("Mod+");
  if (chord in ARROWS) return target.matches(mode.value === "build" ? "input, .side-panel *" : "input[type=range]");
  return (chord === "Space" || chord === "Enter") && target.matches("button, summary, input");
}

function onKeyDown(event: KeyboardEvent): void {
  const chord = chordOf(event);
  // With AltGr, or Option on a Mac, some keyboards type [ and ].
  if (dialog.value || (event.altKey && /^\w+$/.test(event.key)) || isForControl(event, chord)) return;
  if (mode.value !== "build" && steerWith(chord)) return event.preventDefault();
  const arrow = ARROWS[chord];
  const commands = Object.values(commandGroups())
    .flat()
    .filter(({ keys }) => keys?.includes(chord));
  if (!arrow && commands.length === 0) return;
  event.preventDefault();
  if (!finishTyping() || (event.repeat && chord === "Space")) return;
  const command = commands.find(({ enabled }) => enabled?.() ?? true);
  if (arrow) nudge(...arrow);
  else if (command) attempt(command.run);
}

/** By the focus, and not by the event's target: that is still the text box whose text was selected last. */
function isForText({ type }: ClipboardEvent): boolean {
  const focused = document.activeElement;
  if (focused instanceof HTMLInputElement && focused.matches(TEXT_BOXES))
    return type !== "copy" || focused.selectionStart !== focused.selectionEnd;
  return type !== "paste" && getSelection()?.isCollapsed === false;
}

function onClipboard(event: ClipboardEvent): void {
  if (dialog.value || mode.value !== "build" || isForText(event) || !event.clipboardData) return;
  if (event.type === "paste") {
    event.preventDefault();
    return paste(event.clipboardData.getData("text/plain"), hovered.value);
  }
  const text = selectionAsText();
  if (text === undefined) return;
  event.preventDefault();
  event.clipboardData.setData("text/plain", text);
  if (event.type === "cut") deleteSelection("Cut");
}

export function listenToKeyboard(): void {
  addEventListener("keydown", onKeyDown);
  listenForReleasedKeys();
  for (const type of ["copy", "cut", "paste"] as const) document.addEventListener(type, onClipboard);
  releaseClickedControls();
}

/** A control that was clicked gives the keys back, so that Space plays and the arrows drive. */
function releaseClickedControls(): void {
  let pointed: EventTarget | null = null;
  addEventListener("pointerdown", ({ target }) => (pointed = target));
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && target.contains(pointed as Node | null)) target.blur();
    pointed = null;
  });
  addEventListener("click", ({ detail }) => {
    // Not the click's target: a menu that closes hands the focus to its button.
    if (detail > 0) document.activeElement?.closest<HTMLElement>("button, summary, [type=range]")?.blur();
  });
}
