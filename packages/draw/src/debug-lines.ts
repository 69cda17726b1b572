import { Phase, checkKeys, invalidValue, stateOf } from "@saddle/core";
import type { Physics, Pose } from "@saddle/engine";
import { STATIC_COLOR, edgeColor } from "./colors.js";
import { LinePen } from "./line-pen.js";
import { isSensor } from "./outline.js";
import { checkOverlays, type OverlayName } from "./overlays.js";
import { wireframeOf } from "./wireframe.js";
import { WorldPicture } from "./world-picture.js";

/** What `debugLines` draws. */
export interface DebugLineOptions {
  /** The size of a screen pixel in the world's units, which sizes symbols. Default: a fiftieth of a metre. */
  pixelSize?: number;
  /** Default ["joints"]. */
  overlays?: readonly OverlayName[];
  /** Whether the shapes are drawn. Default true. */
  shapes?: boolean;
  /** A body's colour as 0xRRGGBB, or undefined for its default. */
  color?: (body: number) => number | undefined;
  /** Writes where to draw a body, for a game with its own smoothing. Default: `getInterpolatedPose`. */
  pose?: (body: number, out: Pose) => void;
}

/** Lines in the world's coordinates, from the bottom layer to the top. Each is two vertices. */
export interface DebugLines {
  /** The x and y of each vertex. */
  readonly vertices: Float32Array;
  /** The red, green, blue and opacity of each vertex, from 0 to 1. A line's two are the same. */
  readonly colors: Float32Array;
}

const OPTION_TYPES = [
  ["shapes", "boolean"],
  ["color", "function"],
  ["pose", "function"],
] as const;
const OPTION_KEYS = ["pixelSize", "overlays", ...OPTION_TYPES.map(([key]) => key)];
const DEFAULT_OVERLAYS: readonly OverlayName[] = ["joints"];
const PIXELS_PER_METER = 50;
const SENSOR_ALPHA = 0.5;
/** A static body's fill is too dark for a line. */
const STATIC_LINE_COLOR = edgeColor(STATIC_COLOR);

const drawings = new WeakMap<Physics, { picture: WorldPicture; pen: LinePen }>();
const pose: Pose = { x: 0, y: 0, angle: 0 };

/**
 * A world's shapes and overlays as coloured lines, for any renderer. The next call for the same world writes over the
 * result, so draw it or copy it first.
 */
export function debugLines(physics: Physics, options: DebugLineOptions = {}): DebugLines {
  const { meter } = stateOf(physics, Phase.InCallback).kernels.world;
  checkOptions(options);
  let drawing = drawings.get(physics);
  if (!drawing) drawings.set(physics, (drawing = { picture: new WorldPicture(physics), pen: new LinePen() }));
  const { picture, pen } = drawing;
  picture.update(options.overlays ?? DEFAULT_OVERLAYS, options);
  pen.begin(options.pixelSize ?? meter / PIXELS_PER_METER);
  if (options.shapes !== false) drawShapes(pen, picture);
  picture.drawOverlays(pen);
  pen.end();
  return pen.lines;
}

function checkOptions(options: DebugLineOptions): void {
  checkKeys(options, OPTION_KEYS, "options");
  const { pixelSize = 1, overlays = DEFAULT_OVERLAYS } = options;
  if (!(Number.isFinite(pixelSize) && pixelSize > 0)) throw invalidValue("pixelSize", "a positive number", pixelSize);
  checkOverlays(overlays);
  for (const [key, type] of OPTION_TYPES) {
    const value = options[key];
    if (value !== undefined && typeof value !== type) throw invalidValue(key, `a ${type}`, value);
  }
}

function drawShapes(pen: LinePen, picture: WorldPicture): void {
  for (const body of picture.shapes.bodies) {
    if (!body) continue;
    picture.readPose(body.id, pose);
    const fill = picture.colorOf(body);
    const color = fill === STATIC_COLOR ? STATIC_LINE_COLOR : fill;
    for (const shape of body.shapes)
      pen.color(color, isSensor(shape) ? SENSOR_ALPHA : 1).place(wireframeOf(shape), pose);
  }
}
