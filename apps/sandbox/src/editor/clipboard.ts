// The clipboard holds the text of a scene, so that it works between windows and with a text editor.
import { SaddleError } from "@saddle/core";
import { dimensionsOf, type AnyScene } from "../dimension.js";
import { extract } from "../document/edits.js";
import { formats } from "../document/format.js";
import { withIndexReferences } from "../document/references.js";
import { dimensions, scene, selection } from "../document/store.js";
import { attempt } from "../notices.js";
import { withClipboard } from "../system-clipboard.js";
import { arrangers, type Coordinates } from "./arranger.js";
import { deleteSelection, insertAt } from "./selection-actions.js";

/** The selected bodies as the text of a scene file, or nothing if none is selected. */
export function selectionAsText(): string | undefined {
  return selection.value.bodies.length > 0
    ? JSON.stringify({ version: 1, dimensions: scene.value.dimensions, ...extract(scene.value, selection.value) })
    : undefined;
}

/** Of text that holds a scene. Whatever is wrong with other text is for the engine to say. */
function dimensionsIn(text: string): number | undefined {
  try {
    const data = JSON.parse(text) as AnyScene;
    return Array.isArray(data.bodies) ? dimensionsOf(data) : undefined;
  } catch {
    return undefined;
  }
}

function readClipboard(text: string): AnyScene {
  const [held, open] = [dimensionsIn(text) ?? dimensions.value, dimensions.value];
  if (held !== open)
    throw new SaddleError(
      "unsupported",
      `the clipboard holds ${held}D bodies, and this scene is ${open}D. Paste them into a ${held}D scene.`,
    );
  return formats.in(open).parse(text, "the clipboard");
}

/** Adds the bodies and joints of any scene's text at a point, or else in the middle of the view. */
export function paste(text: string, at?: Coordinates): void {
  attempt(() => {
    const part = withIndexReferences(readClipboard(text));
    if (part.bodies.length === 0) return;
    insertAt(part, arrangers.of(part).offsetOfPaste(part.bodies, at));
  }, "Could not paste");
}

// For menus. The keys have the browser's clipboard events, which need no permission.

export const copySelection = (): void =>
  void withClipboard((clipboard) => clipboard.writeText(selectionAsText() ?? ""));

export const cutSelection = (): void =>
  void withClipboard((clipboard) => clipboard.writeText(selectionAsText() ?? "").then(() => deleteSelection("Cut")));

export const pasteAt = (at?: Coordinates): void =>
  void withClipboard(async (clipboard) => paste(await clipboard.readText(), at));
