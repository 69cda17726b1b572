// Makes a scene or a demo of one file, and of the files that it refers to.
import type { Demo, FileType, OpenedFile } from "../demo.js";
import type { AnyScene } from "../dimension.js";
import { messageOf } from "../format.js";
import { baseName, filesAt, stepsOf } from "./paths.js";

/** A file that can be opened. */
export interface Candidate {
  readonly type: FileType;
  readonly file: OpenedFile;
}

export interface Reading {
  readonly opened: AnyScene | Demo;
  readonly warnings: readonly string[];
  /** The file, and then each that it needed. */
  readonly used: readonly OpenedFile[];
}

/** A refusal that more files would mend. */
export class MissingFiles extends Error {
  constructor(
    message: string,
    /** Without their folders. Empty if it is the map itself that is missing. */
    readonly names: readonly string[] = [],
  ) {
    super(message);
  }
}

export function readCandidate({ type, file }: Candidate, files: readonly OpenedFile[]): Reading {
  const warnings: string[] = [];
  /** The path by which each file was asked for. */
  const used = new Map<OpenedFile, string>();
  /** Readers wrap what `readFile` throws, and may try another path first, so this is about the last call. */
  let missing: string[] = [];

  function readFile(path: string): Uint8Array {
    const found = filesAt(path, file, files);
    const absent = (each: string): boolean => filesAt(each, file, files).length === 0;
    missing =
      found.length > 0 ? [] : [...new Set([path, ...(type.includes?.(file) ?? []).filter(absent)].map(baseName))];
    if (found.length === 0) throw new Error(`open ${missing.join(", ")} together with the ${type.noun}`);
    const advice = `so open the folder that holds the ${type.noun} and all its files`;
    if (found.length > 1) throw new Error(`it could be ${found.map(({ name }) => name).join(" or ")}, ${advice}`);
    const earlier = used.get(found[0]) ?? path;
    if (placeOf(earlier) !== placeOf(path))
      throw new Error(`${found[0].name} could be this or ${JSON.stringify(earlier)}, ${advice}`);
    used.set(found[0], path);
    return found[0].bytes;
  }
  const placeOf = (path: string): string => stepsOf(`${file.name}/../${path}`).join("/").toLowerCase();

  try {
    const opened = type.open(file, {
      readFile,
      fileNames: files.map(({ name }) => name),
      warn: (more) => warnings.push(...more),
    });
    return { opened, warnings, used: [file, ...used.keys()] };
  } catch (error) {
    throw missing.length > 0 ? new MissingFiles(messageOf(error), missing) : error;
  }
}
