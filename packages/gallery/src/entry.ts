import { SaddleError, invalidValue, unknownName, type Scene, type Vector } from "@saddle/core";

/** The gallery's sections, in the order in which they are shown. */
export const GALLERY_CATEGORIES = ["showcase", "structures", "impacts", "experiments", "robots", "speed"] as const;
/** A section of the gallery. */
export type GalleryCategory = (typeof GALLERY_CATEGORIES)[number];

/** A number that a scene can be varied by. */
export interface GalleryParameter {
  readonly default: number;
  /** The range, both ends included. */
  readonly min: number;
  readonly max: number;
  /** Takes whole numbers only. */
  readonly integer: boolean;
  /** What it sets, with its unit. */
  readonly description: string;
}

/** The part of the world worth looking at, m. */
export interface GalleryView {
  readonly min: Vector;
  readonly max: Vector;
}

/** Values by parameter name. Those left out take their defaults. */
export type GalleryParameters = Readonly<Record<string, number>>;

/** A scene of the gallery. */
export interface GalleryEntry {
  /** What the command line and links call it. */
  readonly name: string;
  readonly title: string;
  /** One line on what happens in it. */
  readonly description: string;
  readonly category: GalleryCategory;
  readonly parameters: Readonly<Record<string, GalleryParameter>>;
  /** Suits the default parameters. Without it, fit the view to the bodies. */
  readonly view?: GalleryView;
  /** The view that suits other parameters. An entry has it if it has `view`. Throws as `build` does. */
  viewFor?(parameters?: GalleryParameters): GalleryView;
  /** How long it takes to make its point, s. */
  readonly duration?: number;
  /** A new scene, with the same bits in every runtime. Throws on an unknown parameter or a value out of range. */
  build(parameters?: GalleryParameters): Scene;
}

interface EntryDefinition<Name extends string> extends Omit<GalleryEntry, "parameters" | "view" | "viewFor" | "build"> {
  readonly parameters: Readonly<Record<Name, GalleryParameter>>;
  /** Holds all that happens, and not only the start. */
  readonly view?: GalleryView | ((parameters: Readonly<Record<Name, number>>) => GalleryView);
  build(parameters: Readonly<Record<Name, number>>): Scene;
}

type Range = readonly [min: number, max: number];

export function real(value: number, [min, max]: Range, description: string): GalleryParameter {
  return { default: value, min, max, integer: false, description };
}

export function whole(value: number, range: Range, description: string): GalleryParameter {
  return { ...real(value, range, description), integer: true };
}

/** A view that reaches equally far to each side of x = 0. */
export function centered(reach: number, bottom: number, top: number): GalleryView {
  return { min: [-reach, bottom], max: [reach, top] };
}

export const SEED = whole(1, [0, 2 ** 32 - 1], "Seed of the random numbers");

/** Every parameter of an entry: the given ones, checked, and the defaults of the rest. */
export function resolveParameters(
  entry: Pick<GalleryEntry, "name" | "parameters">,
  given: GalleryParameters = {},
): GalleryParameters {
  if (typeof given !== "object" || given === null) throw invalidValue("parameters", "an object", given);
  const names = Object.keys(entry.parameters);
  for (const [name, value] of Object.entries(given)) {
    if (names.length === 0)
      throw new SaddleError("invalid-value", `takes no parameters, but got "${name}"`, entry.name);
    if (!names.includes(name)) throw unknownName("parameter", name, names, entry.name);
    const { min, max, integer } = entry.parameters[name];
    const isNumber = integer ? Number.isInteger(value) : Number.isFinite(value);
    if (!isNumber || value < min || value > max) {
      throw invalidValue(`${entry.name}.${name}`, `a ${integer ? "whole " : ""}number from ${min} to ${max}`, value);
    }
  }
  return Object.fromEntries(names.map((name) => [name, given[name] ?? entry.parameters[name].default]));
}

export function findEntry<Entry extends { readonly name: string }>(entries: readonly Entry[], name: string): Entry {
  const entry = entries.find((candidate) => candidate.name === name);
  if (entry) return entry;
  throw unknownName(
    "gallery scene",
    name,
    entries.map((candidate) => candidate.name),
  );
}

/** Makes an entry whose builder gets every parameter, checked, and whose scenes carry its name and description. */
export function defineEntry<Name extends string>(definition: EntryDefinition<Name>): GalleryEntry {
  const { view, ...rest } = definition;
  const { name, description } = rest;
  const viewOf = typeof view === "object" ? (): GalleryView => view : view;
  const viewFor = viewOf && ((given?: GalleryParameters): GalleryView => viewOf(resolveParameters(definition, given)));
  return {
    ...rest,
    ...(viewFor && { view: viewFor(), viewFor }),
    build: (given) => ({ version: 1, name, description, ...definition.build(resolveParameters(definition, given)) }),
  };
}
