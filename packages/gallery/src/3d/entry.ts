import type { Scene } from "@saddle/core/3d";
import {
  resolveParameters,
  type GalleryEntry as PlanarEntry,
  type GalleryParameter,
  type GalleryParameters,
} from "../entry.js";

/** A 3D scene of the gallery. Its name ends in "-3d", so that no 2D scene has it. */
export interface GalleryEntry extends Omit<PlanarEntry, "view" | "viewFor" | "build"> {
  /** A new scene, with the same bits in every runtime. Throws on an unknown parameter or a value out of range. */
  build(parameters?: GalleryParameters): Scene;
}

interface EntryDefinition<Name extends string> extends Omit<GalleryEntry, "parameters" | "build"> {
  readonly name: `${string}-3d`;
  readonly parameters: Readonly<Record<Name, GalleryParameter>>;
  build(parameters: Readonly<Record<Name, number>>): Omit<Scene, "dimensions">;
}

/** Makes an entry whose builder gets every parameter, checked, and whose scenes carry its name and description. */
export function defineEntry<Name extends string>(definition: EntryDefinition<Name>): GalleryEntry {
  const { name, description } = definition;
  const heading = { version: 1, dimensions: 3, name, description } as const;
  return {
    ...definition,
    build: (given) => ({ ...heading, ...definition.build(resolveParameters(definition, given)) }),
  };
}
