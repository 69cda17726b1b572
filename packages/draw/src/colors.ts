import type { AnyShape, BodyType } from "@saddle/core/shared";

/** The colours of the overlays, as 0xRRGGBB, for a legend. */
export const OVERLAY_COLORS = {
  contact: 0xff6b81,
  force: 0xffe066,
  forceChain: 0xff7a45,
  bounds: 0xc084fc,
  cell: 0x5eead4,
  center: 0xffffff,
  joint: 0xe8edf5,
  motor: 0x7ee787,
  trail: 0x93c5fd,
  asleep: 0x56637a,
  dual: 0x4f9cf0,
  primal: 0xf59e42,
} as const;

export const INK = 0x11151c;
export const STATIC_COLOR = 0x2c3544;
const KINEMATIC_COLOR = 0x4fae8b;
const FLUID_COLOR = 0x38a8ff;
const TERRAIN_COLOR = 0x6b7a94;
const HEAVY_COLOR = 0xc2413b;
const SHAPE_COLORS: Readonly<Record<string, number>> = {
  box: 0xe6b566,
  circle: 0x5fb0e6,
  sphere: 0x5fb0e6,
  cylinder: 0x5ed4cf,
  hull: 0x9f93ea,
  capsule: 0xe58aa8,
  polygon: 0x9f93ea,
};
const ISLAND_COLORS = [0x5fb0e6, 0xe6b566, 0xe58aa8, 0x6fcf97, 0x9f93ea, 0xf2875c, 0x5ed4cf, 0xc5d86d];
/** The opacity of a sensor, and of the shade on the solid side of a chain. */
export const VEIL_ALPHA = 0.18;
/** Decades of density, above the default of 1, at which a body is wholly red. */
const HEAVY_DECADES = 7;

export const cssColor = (color: number): string => `#${color.toString(16).padStart(6, "0")}`;

export function mixColors(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** What a body's colour becomes beneath an overlay that has to be read through it. */
export const dimmed = (color: number): number => mixColors(color, STATIC_COLOR, 0.65);

/** A dark fill gets a lighter edge, and a light fill a darker one. */
export function edgeColor(fill: number): number {
  const brightest = Math.max(fill >> 16, (fill >> 8) & 0xff, fill & 0xff);
  return brightest < 0x50 ? mixColors(fill, 0xb8c4d9, 0.4) : mixColors(fill, INK, 0.3);
}

/** What decides a body's colour. */
export interface BodyLooks {
  type?: BodyType;
  shapes?: readonly AnyShape[];
}

/**
 * A body's default colour, or undefined for the grey of the scenery, which depends on whether it is lit.
 * It reddens from `lightDecades` of density on.
 */
export function bodyColor(body: BodyLooks, seed: number, lightDecades: number = 0): number | undefined {
  const shape = body.shapes?.[0];
  if (shape?.fluid) return FLUID_COLOR;
  if (body.type === "static" || !shape) return undefined;
  if (body.type === "kinematic") return KINEMATIC_COLOR;
  const decades = Math.max(0, Math.log10(shape.density || 1) - lightDecades);
  const heaviness = Math.min(1, decades / (HEAVY_DECADES - lightDecades));
  return shaded(mixColors(SHAPE_COLORS[shape.type] ?? TERRAIN_COLOR, HEAVY_COLOR, heaviness), seed);
}

/** A little lighter, by an amount that tells neighbours apart. */
export const shaded = (color: number, seed: number): number => mixColors(color, 0xffffff, 0.22 * shadeOf(seed));

/** From 0 to 1, and far apart for seeds that are near. */
export const shadeOf = (seed: number): number => (Math.imul(seed + 1, 0x9e3779b1) >>> 24) / 0xff;

export const islandColor = (seed: number): number =>
  ISLAND_COLORS[(Math.imul(seed, 0x9e3779b1) >>> 16) % ISLAND_COLORS.length];

/** Whether bodies pass into a shape, which is then drawn translucent. */
export function isSensor(shape: AnyShape): boolean {
  return Boolean(shape.sensor || shape.fluid);
}
