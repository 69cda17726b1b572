import type { Scene } from "@saddle/core";
import { readTiledMap } from "@saddle/tiled";
import { textOf, type FileType, type OpenedFile, type Opening } from "../demo.js";
import { oriented } from "../document/orientation.js";
import { baseName } from "./paths.js";

/** Tiled also saves maps as plain .json, which a scene file never resembles in these two keys, and as plain .xml. */
function isMap(file: OpenedFile): boolean {
  if (!/\.(json|xml)$/i.test(file.name)) return /\.tm[xj]$/i.test(file.name);
  const text = textOf(file);
  if (/\.xml$/i.test(file.name)) return /<map\s[^<>]*\btilewidth\s*=/.test(text);
  return /"layers"\s*:/.test(text) && /"tilewidth"\s*:/.test(text) && !/"bodies"\s*:/.test(text);
}

const folderOf = (path: string): string => path.slice(0, -baseName(path).length);

/** The project in the nearest folder above the map, or else the only one. */
function projectOf(map: string, fileNames: readonly string[]): string | undefined {
  const projects = fileNames.filter((name) => /\.tiled-project$/i.test(name));
  const above = projects.filter((name) => map.startsWith(folderOf(name)));
  const nearest = above.sort((a, b) => folderOf(b).length - folderOf(a).length).at(0);
  return nearest ?? (projects.length === 1 ? projects[0] : undefined);
}

function open({ name, bytes }: OpenedFile, { readFile, fileNames, warn }: Opening): Scene {
  const project = projectOf(name, fileNames);
  const { scene, warnings } = readTiledMap(bytes, {
    fileName: name,
    readFile,
    listFiles: () => fileNames.filter((other) => folderOf(other) === folderOf(name)).map(baseName),
    project: project && `/${project}`,
  });
  warn(warnings);
  // It is read into metres with y up, also where the map's gravity is upward.
  return oriented({ name: baseName(name).replace(/\.\w+$/, ""), ...scene }, false);
}

export const tiledMaps: FileType = {
  title: "Tiled maps",
  noun: "map",
  extensions: [".tmx", ".tmj"],
  partExtensions: [".tsx", ".tsj", ".tx", ".tj", ".tiled-project"],
  accepts: isMap,
  open,
};

export const tiledWorlds: FileType = {
  title: "Tiled worlds",
  noun: "world",
  extensions: [".world"],
  // Gazebo's worlds, which are XML, have the same extension.
  accepts: (file) => /\.world$/i.test(file.name) && /"(maps|patterns)"\s*:/.test(textOf(file)),
  includes: (file) => [...textOf(file).matchAll(/"fileName"\s*:\s*"([^"\\]+)"/g)].map(([, path]) => path),
  open,
};
