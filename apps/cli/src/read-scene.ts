// Turns the FILE or NAME of a command into a scene.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { decodeText, MAX_FILE_SIZE, SaddleError, unknownName } from "@saddle/core";
import { gallery, type GalleryEntry, type GalleryParameters } from "@saddle/gallery";
import { gallery as spatialGallery, type GalleryEntry as SpatialEntry } from "@saddle/gallery/3d";
import type { Command } from "commander";
import { isSpatial, type AnyScene } from "./any-world.js";
import { formatOf, type ImportOptions } from "./formats.js";
import { parameterOption, positiveNumber, refuseIn3d } from "./options.js";
import { fileError, printWarnings } from "./output/messages.js";

export interface SourceOptions extends ImportOptions {
  param?: GalleryParameters;
}

export interface SceneSource {
  scene: AnyScene;
  /** Where it came from: one of the two. */
  file?: string;
  entry?: GalleryEntry | SpatialEntry;
}

export const WHOLE_GALLERY: readonly (GalleryEntry | SpatialEntry)[] = [...gallery, ...spatialGallery];

/** Gives a command the options that `readScene` takes. */
export function addSourceOptions(command: Command): Command {
  const append = (name: string, earlier: string[] = []): string[] => [...earlier, name];
  return command
    .addOption(parameterOption())
    .option("--pixels-per-meter <number>", "the scale of a Tiled map (default: a tile is 1 m high)", positiveNumber)
    .option("--solid-layer <name>", "make everything on this layer of a Tiled map solid; repeatable", append)
    .option("--project <file>", "the .tiled-project that holds the defaults of a map's classes");
}

/** A file's bytes, or an error that says why not. */
export function readInputFile(path: string): Uint8Array {
  try {
    const stats = statSync(path);
    if (stats.isCharacterDevice() || stats.isBlockDevice()) throw new Error("it is a device");
    if (stats.size <= MAX_FILE_SIZE) return readFileSync(path);
  } catch (error) {
    throw fileError(path, "read", error);
  }
  throw new SaddleError("limit-exceeded", `is larger than the limit of ${MAX_FILE_SIZE / 2 ** 20} MiB`, path);
}

/** Reads the files that `file` refers to, by their paths from its folder. */
export function readerBeside(file: string): (relativePath: string) => Uint8Array {
  return (relativePath) => readInputFile(resolve(dirname(file), relativePath));
}

function filesBeside(file: string): string[] {
  try {
    return readdirSync(dirname(file));
  } catch (error) {
    throw fileError(dirname(file), "read", error);
  }
}

function findScene(source: string, options: SourceOptions): SceneSource {
  if (!isFile(source)) {
    const entry = WHOLE_GALLERY.find(({ name }) => name === source);
    if (entry) return { scene: entry.build(options.param), entry };
    const looksLikePath = /[./\\]/.test(source);
    if (!looksLikePath)
      throw unknownName(
        "file or gallery scene",
        source,
        WHOLE_GALLERY.map(({ name }) => name),
      );
  }
  if (options.param) throw new SaddleError("invalid-value", "is a file, and only gallery scenes take --param", source);
  const text = decodeText(readInputFile(source), source);
  const input = { text, fileName: source, readFile: readerBeside(source), listFiles: () => filesBeside(source) };
  const { scene, warnings } = formatOf(input).read(input, options);
  printWarnings(warnings);
  return { scene, file: source };
}

/** The scene in a file of any format that Saddle reads, or else the gallery's scene of that name. Prints warnings. */
export function readScene(source: string, options: SourceOptions): SceneSource {
  const found = findScene(source, options);
  const { pixelsPerMeter, solidLayer, project } = options;
  if (isSpatial(found.scene))
    refuseIn3d("is for Tiled maps", {
      "--pixels-per-meter": pixelsPerMeter,
      "--solid-layer": solidLayer,
      "--project": project,
    });
  return found;
}

function isFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}
