// Takes the user's files, from one drop or dialog or from several, until one of them can be opened.
import { signal } from "@preact/signals";
import { MAX_FILE_SIZE, SaddleError } from "@saddle/core";
import type { OpenedFile } from "../demo.js";
import { NotLoaded } from "../dimension.js";
import { newId, revision } from "../document/store.js";
import { messageOf } from "../format.js";
import { notify, report } from "../notices.js";
import { dialog } from "../state.js";
import { markAsFiled } from "./autosave.js";
import { chosenFiles, droppedFiles, type NamedFile } from "./dropping.js";
import { EXTENSIONS, candidatesAmong, isPart, lastResort } from "./file-types.js";
import { attemptOpening } from "./loading.js";
import { showReading } from "./opening.js";
import { baseName } from "./paths.js";
import { MissingFiles, readCandidate, type Candidate } from "./reading.js";

interface Failure {
  readonly error: unknown;
  /** Of the file that was tried. */
  readonly name?: string;
}

interface Offer {
  readonly id: string;
  /** The scene that was on show once the files had been dealt with. */
  readonly sceneId: string;
  readonly candidates: readonly Candidate[];
  readonly files: readonly OpenedFile[];
}

/** The latest files, if several of them can be opened. The gallery lists those until another scene is opened. */
export const offered = signal<Offer | undefined>(undefined);

/** Files that could not be opened for want of others. `main` is the name of the map or model, if it has come. */
let waiting: { files: readonly OpenedFile[]; needs: readonly string[]; main?: string } | undefined;

export const CANNOT_OPEN = "Could not open the file";
const ADD_FILES = { label: "Add files…", run: () => chooseFiles(true) };
const CHOOSE_ANOTHER = { label: "Choose another", run: () => (dialog.value = "gallery") };

const sameName = (a: string, b: string): boolean => baseName(a).toLowerCase() === baseName(b).toLowerCase();

/** Whether new files go with those that wait, or are something else to open. */
function completes(given: readonly OpenedFile[]): boolean {
  const { main, needs = [] } = waiting ?? {};
  const isNeeded = ({ name }: OpenedFile): boolean => needs.some((need) => sameName(need, name));
  return !main || given.some(isNeeded) || given.every(({ name }) => isPart(name));
}

/**
 * Opens the likeliest of the files. The others are what it may refer to. `notes` are shown with the outcome.
 * It throws only for want of the 3D part.
 */
export function openContents(given: readonly OpenedFile[], adding: boolean = false, notes: string[] = []): void {
  const earlier = adding || completes(given) ? waiting : undefined;
  const files = [...given, ...(earlier?.files ?? []).filter((old) => !given.some(({ name }) => name === old.name))];
  const candidates = candidatesAmong(files);
  offered.value = candidates.length > 1 ? { id: newId(), sceneId: revision.value.id, candidates, files } : undefined;
  // A drop that brings a map of its own means that one.
  const resumed = candidates.find(
    ({ file }) => earlier?.main && sameName(file.name, earlier.main) && (adding || given.includes(file)),
  );
  try {
    const first = resumed ?? candidates.at(0) ?? lastResort(files);
    const alternatives = resumed ? [] : candidates.slice(1).filter(({ type }) => type === first.type);
    openFirst([first, ...alternatives], files, notes);
  } catch (error) {
    if (error instanceof NotLoaded) throw error;
    refuse({ error }, files, notes);
  }
}

/** Opens the first of `choices` that is sound. One that only lacks files is not passed over. */
export function openFirst(choices: readonly Candidate[], files: readonly OpenedFile[], notes: string[] = []): void {
  let first: Failure | undefined;
  for (const choice of choices) {
    try {
      const reading = readCandidate(choice, files);
      showReading(reading);
      markAsFiled();
      waiting = undefined;
      offered.value &&= { ...offered.value, sceneId: revision.value.id };
      return announce(choice, [...(first ? [describe(first)] : []), ...notes, ...reading.warnings]);
    } catch (error) {
      if (error instanceof NotLoaded) throw error;
      const failure = { error, name: choice.file.name };
      if (error instanceof MissingFiles) return refuse(failure, files, notes);
      first ??= failure;
    }
  }
  if (first) refuse(first, files, notes);
}

function announce({ file }: Candidate, warnings: readonly string[]): void {
  const count = offered.value?.candidates.length;
  const lines = count ? [`Opened ${file.name}, one of ${count} to choose from.`, ...warnings] : warnings;
  if (lines.length > 0)
    notify(lines.join("\n"), warnings.length > 0 ? "warning" : "info", offered.value && CHOOSE_ANOTHER);
}

function refuse(failure: Failure, files: readonly OpenedFile[], notes: readonly string[]): void {
  const { error, name } = failure;
  if (error instanceof MissingFiles) waiting = { files, needs: error.names, main: name };
  const action = error instanceof MissingFiles ? ADD_FILES : offered.value && CHOOSE_ANOTHER;
  notify([describe(failure), ...notes].join("\n"), "error", action);
}

function describe({ error, name }: Failure): string {
  const message = messageOf(error);
  return `Could not open ${!name || message.includes(name) ? "the file" : name}: ${message}`;
}

async function read({ name, file }: NamedFile): Promise<OpenedFile> {
  if (file.size > MAX_FILE_SIZE)
    throw new SaddleError("limit-exceeded", `is larger than ${MAX_FILE_SIZE / 2 ** 20} MiB`, name);
  return { name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/** A file that cannot be read does not stop the others. */
async function openFiles(list: () => readonly NamedFile[] | Promise<NamedFile[]>, adding?: boolean): Promise<void> {
  try {
    const results = await Promise.allSettled((await list()).map(read));
    const files = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
    const problems = results.flatMap((result) => (result.status === "rejected" ? [messageOf(result.reason)] : []));
    if (files.length > 0) await attemptOpening(() => openContents(files, adding, problems.slice(0, 1)), CANNOT_OPEN);
    else if (problems.length > 0) throw new Error(problems[0]);
  } catch (error) {
    report(error, "Could not read the files");
  }
}

export const openDropped = (transfer: DataTransfer): void => void openFiles(() => droppedFiles(transfer));

function ask(properties: { multiple?: boolean; accept?: string; webkitdirectory?: boolean }, adding?: boolean): void {
  const input = Object.assign(document.createElement("input"), { type: "file", ...properties });
  input.addEventListener("change", () => void openFiles(() => chosenFiles([...(input.files ?? [])]), adding));
  input.click();
}

export const chooseFiles = (adding?: boolean): void => ask({ multiple: true, accept: EXTENSIONS.join() }, adding);
export const chooseFolder = (): void => ask({ webkitdirectory: true });
