import { gallery, getGalleryEntry } from "@saddle/gallery";
import { PerDimension, type Dimensions } from "../dimension.js";
import type { AnyEntry } from "../document/store.js";

interface Gallery {
  readonly gallery: readonly AnyEntry[];
  getGalleryEntry(name: string): AnyEntry;
}

export const galleries = new PerDimension<Gallery>({ gallery, getGalleryEntry });

const SPACE_SUFFIX = "-3d";

/** Throws, with the valid names, if there is none. */
export const entryNamed = (name: string): AnyEntry =>
  galleries.in(name.endsWith(SPACE_SUFFIX) ? 3 : 2).getGalleryEntry(name);

/** The two comparisons that are always one click away. */
export function featuredIn(dimensions: Dimensions): AnyEntry[] {
  const names = ["card-stack", "grasp"].map((name) => (dimensions === 3 ? name + SPACE_SUFFIX : name));
  return names.flatMap((name) => galleries.in(dimensions).gallery.filter((entry) => entry.name === name));
}
