import type { Scene } from "@saddle/core";
import { findEntry, type GalleryEntry, type GalleryParameters } from "./entry.js";
import { comparisonScenes } from "./scenes/comparisons.js";
import { impactScenes } from "./scenes/impacts.js";
import { materialScenes } from "./scenes/materials.js";
import { mechanismScenes } from "./scenes/mechanisms.js";
import { speedScenes } from "./scenes/speed.js";
import { structureScenes } from "./scenes/structures.js";

/** Every scene of the gallery, in the order of `GALLERY_CATEGORIES`. */
export const gallery: readonly GalleryEntry[] = [
  ...mechanismScenes,
  ...materialScenes,
  ...structureScenes,
  ...impactScenes,
  ...comparisonScenes,
  ...speedScenes,
];

/** The entry of this name. Throws, with the valid names, if there is none. */
export function getGalleryEntry(name: string): GalleryEntry {
  return findEntry(gallery, name);
}

/** A new copy of a gallery scene, ready for `loadScene`. */
export function buildGalleryScene(name: string, parameters?: GalleryParameters): Scene {
  return getGalleryEntry(name).build(parameters);
}
