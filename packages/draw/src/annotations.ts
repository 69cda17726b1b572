// What the sandbox notes about a scene's looks, in `userData.sandbox`. Whatever else draws the scene reads it too.
import type { Labels } from "@saddle/core/shared";

export type Table = Readonly<Record<string, unknown>>;

export const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function annotationsOf({ userData }: Labels): Table {
  return isTable(userData) && isTable(userData.sandbox) ? userData.sandbox : {};
}

export function annotationOf(item: Labels, key: string): string | undefined {
  const value = annotationsOf(item)[key];
  return typeof value === "string" ? value : undefined;
}

/** The colour that the user gave a body, as 0xRRGGBB. */
export function paintOf(body: Labels): number | undefined {
  const color = annotationOf(body, "color");
  return color && /^#[\da-f]{6}$/i.test(color) ? parseInt(color.slice(1), 16) : undefined;
}
