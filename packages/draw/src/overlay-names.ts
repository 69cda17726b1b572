import { invalidValue, unknownName } from "@saddle/core/shared";

/** What a view can show besides the bodies. */
export const OVERLAY_NAMES = [
  "joints",
  "contacts",
  "forces",
  "forceChains",
  "bounds",
  "cells",
  "centers",
  "trails",
  "sleep",
  "islands",
  "solvers",
] as const;

/** One of `OVERLAY_NAMES`. */
export type OverlayName = (typeof OVERLAY_NAMES)[number];

export function checkOverlays(names: readonly OverlayName[]): void {
  if (typeof names !== "object" || names === null || !(Symbol.iterator in names))
    throw invalidValue("overlays", "a list of names", names);
  for (const name of names) if (!OVERLAY_NAMES.includes(name)) throw unknownName("overlay", name, OVERLAY_NAMES);
}
