import { scene } from "../document/store.js";
import { notify, type Notice } from "../notices.js";
import { openedDemo } from "../run/sessions.js";
import { mode } from "../state.js";
import { withClipboard } from "../system-clipboard.js";
import { markAsFiled, type Draft } from "./autosave.js";
import { portableLink } from "./current-link.js";
import { download } from "./download.js";
import { writeLink } from "./link.js";
import { sceneToCode, sceneToJson } from "./scene-text.js";

/** Characters in the longest address that each opens: Chromium's kMaxURLChars, and Firefox's network.standard-url.max-length. */
const LONGEST_LINK = { chromium: 2 ** 21, firefox: 2 ** 20 };

function copy(text: string, message: string, kind?: Notice["kind"]): void {
  void withClipboard((clipboard) => clipboard.writeText(text).then(() => notify(message, kind)));
}

/** Saves the scene on show, or that of a draft. */
export function saveFile(draft?: Draft): void {
  const saved = draft && "scene" in draft.work ? draft.work.scene : scene.value;
  download("json", "application/json", sceneToJson(saved), saved.name ?? "");
  markAsFiled(draft);
}

/** A link can hold a scene or name a demo, but not hold the user's other files. */
export const hasLink = (): boolean => mode.value !== "demo" || !openedDemo.value?.demo.source;

export function copyLink(): void {
  const link = portableLink();
  const address = location.origin + location.pathname + writeLink(link);
  const length = `${address.length.toLocaleString("en")} characters`;
  if (address.length > LONGEST_LINK.chromium) {
    const problem = `This scene is too large for a link: at ${length}, neither Chrome nor Firefox would open it.`;
    notify(problem, "error", { label: "Save to a file", run: () => saveFile() });
  } else if (address.length > LONGEST_LINK.firefox) {
    copy(address, `Copied a link of ${length}. Chrome opens it, but Firefox does not, so a file is safer.`, "warning");
  } else {
    copy(address, link.kind === "scene" ? "Copied a link that holds the whole scene." : "Copied a link.");
  }
}

export const copyCode = (): void => copy(sceneToCode(scene.value), "Copied the scene as a program.");
