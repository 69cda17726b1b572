// The kinds of file that become scenes. They are told apart by content, since ".xml" and ".json" say little.
import { resolve } from "node:path";
import { SaddleError, type Scene } from "@saddle/core";
import { parseScene } from "@saddle/engine";
import { parseScene as parseSpatialScene, type Scene as SpatialScene } from "@saddle/engine/3d";
import { readRobot, robotScene } from "@saddle/robots";
import { readTiledMap } from "@saddle/tiled";
import { createScanner } from "jsonc-parser";

export interface ImportOptions {
  pixelsPerMeter?: number;
  solidLayer?: readonly string[];
  project?: string;
}

interface Input {
  text: string;
  fileName: string;
  readFile: (relativePath: string) => Uint8Array;
  /** The names in its folder. */
  listFiles: () => string[];
}

interface Format {
  read(input: Input, options: ImportOptions): { scene: Scene | SpatialScene; warnings: readonly string[] };
}

const sceneFile: Format = {
  read: ({ text, fileName }) => ({ scene: parseScene(text, fileName), warnings: [] }),
};

const spatialSceneFile: Format = {
  read: ({ text, fileName }) => ({ scene: parseSpatialScene(text, fileName), warnings: [] }),
};

const tiledMap: Format = {
  read: ({ text, ...files }, { pixelsPerMeter, solidLayer, project }) =>
    readTiledMap(text, { ...files, pixelsPerMeter, solidLayers: solidLayer, project: project && resolve(project) }),
};

const robotModel: Format = {
  read({ text, fileName, readFile }) {
    const robot = readRobot(text, { fileName, readFile });
    const { scene, warnings } = robotScene(robot);
    return { scene, warnings: [...robot.warnings, ...warnings] };
  },
};

/** By root element. Tiled's reader explains that a tileset or a template is not a map. */
const XML_FORMATS = new Map<string, Format>([
  ["map", tiledMap],
  ["tileset", tiledMap],
  ["template", tiledMap],
  ["mujoco", robotModel],
  ["robot", robotModel],
]);

/** Top-level keys that Tiled's JSON files have, and scenes do not. */
const TILED_KEYS = new Set(["layers", "tilesets", "tilewidth", "tiledversion", "maps", "patterns", "propertyTypes"]);

export function formatOf({ text, fileName }: Input): Format {
  if (!text.trimStart().startsWith("<")) return jsonFormatOf(text);
  const root = /<([^\s<>/?!]+)/.exec(text.replace(/<!--[^]*?(-->|$)/g, ""))?.[1] ?? "";
  const format = XML_FORMATS.get(root);
  if (format) return format;
  const cause = `is XML whose root, <${root.slice(0, 60)}>, is not that of a Tiled map or a robot model`;
  throw new SaddleError("unsupported", cause, fileName);
}

function jsonFormatOf(text: string): Format {
  const keys = [...topLevelKeys(text)];
  const telling = keys.find((key) => key === "bodies" || TILED_KEYS.has(key));
  if (telling && telling !== "bodies") return tiledMap;
  return keys.includes("dimensions") ? spatialSceneFile : sceneFile;
}

/** Tolerates faults in the text, so that the reader of the right format is the one to report them. */
function* topLevelKeys(text: string): Generator<string> {
  const scanner = createScanner(text, true);
  let depth = 0;
  let previous = "";
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const start = text[scanner.getTokenOffset()];
    if (start === "{" || start === "[") depth++;
    if (start === "}" || start === "]") depth--;
    if (start === ":" && depth === 1) yield previous;
    previous = scanner.getTokenValue();
  }
}
