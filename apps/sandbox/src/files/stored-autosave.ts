// An autosave as local storage holds it. Every later release must read each version of this.
import { SaddleError } from "@saddle/engine";
import { resolveParameters, type GalleryParameters } from "@saddle/gallery";
import type { OpenedFile } from "../demo.js";
import type { AnyScene } from "../dimension.js";
import type { Origin } from "../document/store.js";
import { entryNamed } from "./galleries.js";
import { packBytes, packScene, unpackBytes, unpackScene } from "./packing.js";
import { baseName } from "./paths.js";

const VERSION = 1;

/** What an autosave keeps. */
export type Work = { readonly scene: AnyScene; readonly origin?: Origin } | { readonly files: readonly OpenedFile[] };

export interface StoredAutosave {
  readonly version: number;
  /** When it was saved, in milliseconds since 1970. */
  readonly time: number;
  readonly name: string;
  /** Packed as in a link. Empty where there are `files`. */
  readonly scene: string;
  /** The gallery entry whose sliders the scene has. */
  readonly origin?: { readonly entry: string; readonly parameters: GalleryParameters };
  /** Of a file that opens as a demo: it, and then those that it needs. Their bytes are packed as a scene's are. */
  readonly files?: readonly { readonly name: string; readonly bytes: string }[];
}

const DAMAGED: StoredAutosave = { version: VERSION, time: 0, name: "Damaged", scene: "" };

export const nameOf = (work: Work): string =>
  "files" in work ? baseName(work.files[0].name) : work.scene.name || "Untitled";

export function toStored(work: Work, time: number): StoredAutosave {
  const heading = { version: VERSION, time, name: nameOf(work) };
  if ("files" in work)
    return { ...heading, scene: "", files: work.files.map(({ name, bytes }) => ({ name, bytes: packBytes(bytes) })) };
  const origin = work.origin && { entry: work.origin.entry.name, parameters: work.origin.parameters };
  return { ...heading, scene: packScene(work.scene), origin };
}

export const holdTheSame = (a: StoredAutosave, b: StoredAutosave): boolean =>
  a.scene === b.scene && JSON.stringify([a.origin, a.files]) === JSON.stringify([b.origin, b.files]);

/** Never throws: a damaged entry is still listed, so that opening it says what is wrong and the user can delete it. */
export function parseStored(text: string): StoredAutosave {
  try {
    const { version, time, name, scene, origin, files } = JSON.parse(text) as StoredAutosave;
    if (!Number.isInteger(version)) return DAMAGED;
    return { version, time: Number(time) || 0, name: String(name), scene: String(scene), origin, files };
  } catch {
    return DAMAGED;
  }
}

export function readAutosave({ version, scene, origin, files }: StoredAutosave): Work {
  if (version !== VERSION) {
    const problem = `the autosave is in format ${version}, and this sandbox reads format ${VERSION}`;
    throw new SaddleError("unsupported", problem);
  }
  if (!Array.isArray(files) || files.length === 0)
    return { scene: unpackScene(scene, "the autosave"), origin: origin && readOrigin(origin) };
  return { files: files.map(({ name, bytes }) => ({ name: String(name), bytes: unpackBytes(bytes, "the autosave") })) };
}

/** The scene is whole without it, so one that the gallery no longer has only loses its sliders. */
function readOrigin({ entry: name, parameters }: NonNullable<StoredAutosave["origin"]>): Origin | undefined {
  try {
    const entry = entryNamed(name);
    return { entry, parameters: resolveParameters(entry, parameters) };
  } catch {
    return undefined;
  }
}
