// A world puts maps side by side: those that it lists, and those in its folder whose names match a pattern.
import { describeValue, invalidValue, SaddleError, type Point } from "@saddle/core";
import { MAX_COORDINATE } from "../limits.js";
import { warn } from "../report.js";
import { check, children, placeOf, type Node } from "./document.js";
import type { Loader, Reading } from "./loader.js";
import { readMap } from "./map.js";
import type { Level, Placement } from "./model.js";
import { worldMapSchema, worldPatternSchema, worldSchema } from "./schemas.js";

/** A pattern also matches a map's backups and pictures, which are passed over. */
const MAP_EXTENSION = /\.(tm[xj]|json|xml)$/i;

export function* readWorld(root: Node, loader: Loader, listFiles?: () => readonly string[]): Reading<Level> {
  const { file } = root.document;
  const fields = check(root, worldSchema);
  const placements = children(root, "maps", fields.maps).map((node): Placement => {
    const { fileName, x, y } = check(node, worldMapSchema);
    return { fileName, position: [x, y] };
  });
  const patterns = children(root, "patterns", fields.patterns);
  const names = patterns.length > 0 ? mapsInFolder(listFiles, file) : [];
  const placed = new Set(placements.map(({ fileName }) => fileName));
  for (const placement of patterns.flatMap((pattern) => matchesOf(pattern, names))) {
    if (!placed.has(placement.fileName)) placements.push(placement);
    placed.add(placement.fileName);
  }
  if (placements.length === 0) {
    const cause = patterns.length > 0 ? "no map in its folder matches its patterns" : "is a world without maps";
    throw new SaddleError("invalid-value", cause, file);
  }

  const maps = [];
  for (const placement of placements) {
    maps.push({
      placement,
      map: yield* readMap(yield* loader.openMap(placement.fileName), loader, placement.position),
    });
  }
  return { world: loader.readPart(root, fields, file), maps };
}

/** Sorted, so that the scene does not depend on the order in which a disk lists them. */
function mapsInFolder(listFiles: (() => readonly string[]) | undefined, file: string): string[] {
  if (!listFiles)
    throw new SaddleError("invalid-value", "finds its maps by patterns, so it needs the option listFiles", file);
  const names: unknown = listFiles();
  if (!Array.isArray(names) || !names.every((name) => typeof name === "string")) {
    throw invalidValue("listFiles", "it to return a list of names", names);
  }
  return names.filter((name) => MAP_EXTENSION.test(name)).sort();
}

function matchesOf(node: Node, names: readonly string[]): Placement[] {
  const { regexp, multiplierX, multiplierY, offsetX, offsetY } = check(node, worldPatternSchema);
  const place = placeOf(node, "regexp");
  const pattern = compile(regexp, place);
  const placements = names.flatMap((fileName) => {
    const match = pattern.exec(fileName);
    if (!match) return [];
    const [column, row] = [match[1], match[2]].map((digits = "") => {
      if (/^[-+]?\d*$/.test(digits) && !Number.isNaN(Number(digits))) return Number(digits);
      throw invalidValue(place, `it to find whole numbers in ${describeValue(fileName)}`, digits);
    });
    const position: Point = [column * multiplierX + offsetX, row * multiplierY + offsetY];
    if (position.every((part) => Math.abs(part) <= MAX_COORDINATE)) return { fileName, position };
    throw new SaddleError(
      "limit-exceeded",
      `puts ${describeValue(fileName)} beyond the limit of ${MAX_COORDINATE} pixels`,
      place,
    );
  });
  if (placements.length === 0) warn(node.document.report, place, "matches no map in the world's folder");
  return placements;
}

function compile(source: string, place: string): RegExp {
  let pattern: RegExp;
  try {
    pattern = new RegExp(source);
  } catch {
    throw invalidValue(place, "a regular expression", source);
  }
  // With an empty alternative it matches anything, and the match has an item for each group.
  if (new RegExp(`|${source}`).exec("")?.length === 3) return pattern;
  throw invalidValue(place, "a regular expression with two groups, for x and y", source);
}
