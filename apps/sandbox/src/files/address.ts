// The page's address: what it asks to open, and keeping it true to what is open.
import { computed, effect } from "@preact/signals";
import { unknownName } from "@saddle/core";
import { resolveParameters } from "@saddle/gallery";
import { demos } from "../demos/index.js";
import { past, revision } from "../document/store.js";
import { notice, notify, report } from "../notices.js";
import { startDemo } from "../run/sessions.js";
import { dialog, mode } from "../state.js";
import { currentDraft, markAsFiled, type SavedDraft } from "./autosave.js";
import { addressLink } from "./current-link.js";
import { entryNamed } from "./galleries.js";
import { openContents } from "./gathering.js";
import { NEW_IN_SPACE, readLink, writeLink, type Link } from "./link.js";
import { attemptOpening } from "./loading.js";
import { draftOf, openAutosave, showDraft, showEntry, showNew, showScene } from "./opening.js";
import { unpackScene } from "./packing.js";
import { findAutosave, listAutosaves } from "./storage.js";
import { holdTheSame } from "./stored-autosave.js";
import { recall, remember, wasReloaded } from "./tab-memory.js";

const FAILURE = "Could not open the link";

function showPacked(link: Link): void {
  const entry = link.from === undefined ? undefined : entryNamed(link.from);
  const origin = entry && { entry, parameters: resolveParameters(entry, link.parameters) };
  showScene(unpackScene(link.value, "the link"), { origin, worthSaving: true }, link);
  markAsFiled();
}

/** `own` is what the tab held before this page was loaded. */
function showSaved(link: Link, own?: SavedDraft): void {
  const stored = findAutosave(link.value);
  const isOwn = own?.claim.id === link.value;
  const draft = isOwn ? own : stored && draftOf(stored);
  if (!draft)
    throw new Error("it names a scene that this browser does not hold. To share a scene, use File → Copy link.");
  showDraft(draft, link);
  if (isOwn && stored && stored.time !== own.claim.time && !holdTheSame(stored, own.entry)) {
    const text = "This is the scene as this tab had it. Another tab has changed it since.";
    notify(text, "info", {
      label: "Open that version",
      run: () => void openAutosave(findAutosave(stored.id) ?? stored),
    });
  }
}

function showDemo({ value, parameters }: Link): void {
  const names = demos.map(({ name }) => name);
  if (!names.includes(value)) throw unknownName("demo", value, names);
  startDemo(demos[names.indexOf(value)], parameters);
  dialog.value = undefined;
}

function showLink(link: Link, own?: SavedDraft): void {
  switch (link.kind) {
    case "new":
      return showNew(link.value === NEW_IN_SPACE ? 3 : 2, link);
    case "scene":
      return showPacked(link);
    case "saved":
      return showSaved(link, own);
    case "demo":
      return showDemo(link);
    default:
      return showEntry(entryNamed(link.value), {
        ...link,
        mode: link.mode ?? (link.kind === "gallery" ? "run" : "compare"),
      });
  }
}

async function openFragment(fragment: string, own?: SavedDraft): Promise<void> {
  if (fragment.length > 1) await attemptOpening(() => showLink(readLink(fragment), own), FAILURE);
}

/** Only a file that is served beside the sandbox, so that a link cannot make the page fetch from elsewhere. */
async function openServedFile(path: string): Promise<void> {
  const [url, folder] = [new URL(path, location.href), new URL(".", location.href)];
  if (!url.href.startsWith(folder.href)) throw new Error(`${path} is not beside the sandbox`);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${path}: the server answered ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  await attemptOpening(() => openContents([{ name: path, bytes }]), FAILURE);
}

/** Opens what the tab had before a reload, or what the address names, or the latest autosave, or else the gallery. */
export async function followAddress(): Promise<void> {
  const [blank, memory, path] = [revision.value.id, recall(), new URLSearchParams(location.search).get("open")];
  const isBlank = (): boolean => revision.value.id === blank && mode.value !== "demo";
  const asked = memory && wasReloaded() ? memory.fragment : location.hash;
  if (path && !asked) await openServedFile(path).catch((error) => report(error, FAILURE));
  else await openFragment(asked, memory?.draft);
  if (isBlank()) {
    const [refusal, latest] = [notice.value, listAutosaves().at(0)];
    if (!(latest && (await openAutosave(latest)))) dialog.value = "gallery";
    notice.value = refusal ?? notice.value;
  }
  // There is nothing before the first scene for Undo to go back to.
  past.value = [];

  const isWelcome = (): boolean => isBlank() && !currentDraft.value && dialog.value === "gallery";
  const fragment = computed(() => (isWelcome() ? "" : writeLink(addressLink())));
  const showAddress = (): void => history.replaceState(null, "", location.pathname + fragment.value);
  effect(showAddress);
  addEventListener("hashchange", () => void openFragment(location.hash).then(showAddress));
  effect(() => {
    const { claim, entry, problem, filed } = currentDraft.value ?? {};
    if (!claim || entry)
      remember({ fragment: fragment.value, draft: claim && entry && { claim, entry, problem, filed } });
  });
}
