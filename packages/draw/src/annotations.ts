// What the sandbox notes about a scene's looks, in `userData.sandbox`. Whatever else draws the scene reads it too.
import type { BodyDefinition, Labels, Scene } from "@saddle/core";
import { defaultColor } from "./colors.js";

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
export function paintOf(body: BodyDefinition): number | undefined {
  const color = annotationOf(body, "color");
  return color && /^#[\da-f]{6}$/i.test(color) ? parseInt(color.slice(1), 16) : undefined;
}

export const colorOf = (body: BodyDefinition, index: number): number => paintOf(body) ?? defaultColor(body, index);

export const fallsToPlusY = ({ gravity }: Scene): boolean => (gravity?.[1] ?? 0) > 0;

/** Gravity points down the screen, unless the scene says otherwise. `otherwise` is the answer for one that does not. */
export function isYDown(scene: Scene, otherwise: boolean = fallsToPlusY(scene)): boolean {
  const recorded = annotationOf(scene, "yAxis");
  return recorded === "down" || recorded === "up" ? recorded === "down" : otherwise;
}
