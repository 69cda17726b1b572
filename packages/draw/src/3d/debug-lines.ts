import type { Physics, Pose } from "@saddle/engine/3d";
import { lineDrawer } from "../debug-lines.js";
import type { OverlayName } from "../overlay-names.js";
import { LinePen } from "./line-pen.js";
import { SPACE } from "./space.js";
import { wireframeOf } from "./wireframe.js";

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

/** Lines in the world's coordinates: the shapes, and then the overlays. Each is two vertices. */
export interface DebugLines {
  /** The x, y and z of each vertex. */
  readonly vertices: Float32Array;
  /** The red, green, blue and opacity of each vertex, from 0 to 1. A line's two are the same. */
  readonly colors: Float32Array;
}

const drawLines = /* @__PURE__ */ lineDrawer(SPACE, LinePen, wireframeOf);

/**
 * A world's shapes and overlays as coloured lines, for any renderer. The next call for the same world writes over the
 * result, so draw it or copy it first.
 */
export function debugLines(physics: Physics, options: DebugLineOptions = {}): DebugLines {
  return drawLines(physics, options);
}
