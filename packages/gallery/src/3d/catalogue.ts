import type { Scene } from "@saddle/core/3d";
import { findEntry, type GalleryParameters } from "../entry.js";
import type { GalleryEntry } from "./entry.js";
import { comparisonScenes } from "./scenes/comparisons.js";
import { showcaseScenes } from "./scenes/showcase.js";
import { speedScenes } from "./scenes/speed.js";
import { structureScenes } from "./scenes/structures.js";

/** Every 3D scene of the gallery, in the order of `GALLERY_CATEGORIES`. */
export const gallery: readonly GalleryEntry[] = [
  ...showcaseScenes,
  ...structureScenes,
  ...comparisonScenes,
  ...speedScenes,
];

/** The entry of this name. Throws, with the valid names, if there is none. */
export function getGalleryEntry(name: string): GalleryEntry {
  return findEntry(gallery, name);
}

/** A new copy of a gallery scene, ready for the `loadScene` of `saddle-physics/3d`. */
export function buildGalleryScene(name: string, parameters?: GalleryParameters): Scene {
  return getGalleryEntry(name).build(parameters);
}
