// The kinds of file that the sandbox opens, and which of several files it should.
import { textOf, type FileType, type OpenedFile } from "../demo.js";
import { demoFileTypes } from "../demos/index.js";
import { listOf } from "../format.js";
import { baseName, endAlike, stepsOf } from "./paths.js";
import { MissingFiles, type Candidate } from "./reading.js";
import { parseAnyScene } from "./scene-text.js";
import { tiledMaps, tiledWorlds } from "./tiled.js";

const sceneFiles: FileType = {
  title: "scenes",
  noun: "scene",
  extensions: [".json", ".jsonc"],
  // By its text, since a folder holds other JSON, and a scene may be saved under any name.
  accepts(file) {
    const text = textOf(file);
    return /"bodies"\s*:/.test(text) && (/\.jsonc?$/i.test(file.name) || text.trimStart().startsWith("{"));
  },
  open: ({ name, bytes }) => parseAnyScene(bytes, name),
};

/** Of a folder that holds several kinds, the first is opened. Any CSV file passes for a grid, so demos come last. */
const FILE_TYPES = [tiledWorlds, tiledMaps, sceneFiles, ...demoFileTypes];

export const EXTENSIONS = FILE_TYPES.flatMap(({ extensions, partExtensions = [] }) => [
  ...extensions,
  ...partExtensions,
]);

const kinds = FILE_TYPES.map(({ title, extensions }) => `${title} (${extensions.join(", ")})`);
export const KINDS_OF_FILE = `The sandbox opens ${listOf(kinds)}.`;

/** For files that are one step from a kind that can be opened. */
const ADVICE = new Map([
  [".xacro", "Expand it to a URDF first: xacro robot.xacro > robot.urdf."],
  [".sdf", "Use the robot's URDF or MJCF, if it has one."],
  [".zip", "Unpack it, and open the folder."],
  [".xlsx", "Save the sheet as CSV first."],
]);

const extensionOf = (name: string): string => /\.[^.]+$/.exec(baseName(name))?.[0].toLowerCase() ?? "";

/** Of a file in a folder. The rest, such as pictures and meshes, are passed over. */
export const isWorthReading = (name: string): boolean => [...EXTENSIONS, ".xacro"].includes(extensionOf(name));

export const isPart = (name: string): boolean =>
  FILE_TYPES.some(({ partExtensions }) => partExtensions?.includes(extensionOf(name)));

/** The files that can be opened and that no other includes, the likeliest first. */
export function candidatesAmong(files: readonly OpenedFile[]): Candidate[] {
  return FILE_TYPES.flatMap((type) => {
    const accepted = files.filter((file) => type.accepts(file));
    const includes = accepted.flatMap((by) => type.includes?.(by).map((path) => ({ by, path: stepsOf(path) })) ?? []);
    const whole = accepted.filter(
      (file) => !includes.some(({ by, path }) => by !== file && endAlike(path, stepsOf(file.name))),
    );
    // Files that include one another in a circle are left to their reader, which says so.
    return (whole.length > 0 ? whole : accepted)
      .toSorted((a, b) => stepsOf(a.name).length - stepsOf(b.name).length)
      .map((file) => ({ type, file }));
  });
}

/** For files among which there is no candidate: one that was meant as a scene, so that its reader says what is wrong. */
export function lastResort(files: readonly OpenedFile[]): Candidate {
  const withExtension = (extensions: Iterable<string> = []): OpenedFile | undefined =>
    files.find(({ name }) => [...extensions].includes(extensionOf(name)));
  for (const { partExtensions, noun } of FILE_TYPES) {
    const part = withExtension(partExtensions);
    if (part) throw new MissingFiles(`${part.name} is part of a ${noun}; open it together with the ${noun}`);
  }
  const advised = withExtension(ADVICE.keys());
  const scene = withExtension(sceneFiles.extensions);
  if (scene && !advised) return { type: sceneFiles, file: scene };

  const { name } = advised ?? files[0];
  const extension = extensionOf(name);
  const isPlain = extension === "" || EXTENSIONS.includes(extension);
  const problem = isPlain ? "is no scene, map or model." : `is of a kind that cannot be opened (${extension}).`;
  throw new Error(`${name} ${problem} ${ADVICE.get(extension) ?? ""}`.trim() + `\n${KINDS_OF_FILE}`);
}

/** Reads stored files again. The first is the one that was opened. */
export const candidateOf = (files: readonly OpenedFile[]): Candidate =>
  candidatesAmong(files.slice(0, 1)).at(0) ?? lastResort(files);
