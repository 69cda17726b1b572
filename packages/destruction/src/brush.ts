import { type Geometry, type Input, type Vector, checkCoordinate, plus, readPosition, rotated } from "@saddle/core";
import { type Physics, getLocalPoint } from "@saddle/engine";
import { readSolid } from "./checks.js";
import { regionOf } from "./geometry/outlines.js";
import type { Region } from "./geometry/regions.js";
import type { Tolerances } from "./tolerances.js";

/** An outline to carve or fill, placed in the world as a body would be. */
export interface Brush {
  /** A box, circle, capsule or polygon. */
  shape: Geometry;
  /** m. Default [0, 0]. */
  position?: Vector;
  /** rad. Default 0. */
  angle?: number;
}

export const BRUSH_KEYS = ["shape", "position", "angle"];

/** In a body's coordinates. */
export function readBrush(physics: Physics, body: number, brush: Input<Brush>, tolerances: Tolerances): Region {
  const { shape, position = [0, 0], angle = 0 } = brush;
  const origin = getLocalPoint(physics, body, readPosition(position, "position"));
  checkCoordinate(angle, "angle");
  const turn = angle - physics.components.Body.angle[body];
  const region = regionOf(readSolid(shape, "shape"), tolerances);
  return region.map((ring) => ring.map((vertex) => plus(origin, rotated(vertex, turn))));
}
