import { EARTH_GRAVITY, SaddleError, invalidValue } from "@saddle/core/shared";
import type { ForceField } from "@saddle/engine";
import type { Smoothmap } from "@saddle/numerics";
import { checkOptions, finite } from "../checks.js";

/** The settings of a `smoothmapField`. */
export interface SmoothmapFieldOptions {
  /** Pulls into the map, m/s². Each body's `gravityScale` multiplies it. Default 9.81. */
  readonly gravity?: number;
}

/**
 * A landscape seen from above, in which a body has the potential energy mass × gravity × height. The map's rows lie
 * along y and its columns along x; a map of one axis lies along x.
 */
export function smoothmapField(map: Smoothmap, options: SmoothmapFieldOptions = {}): ForceField {
  if (typeof map?.sample !== "function") throw invalidValue("map", "a map from createSmoothmap", map);
  if (map.shape.length > 2) throw invalidValue("map.shape", "one or two axes", map.shape);
  checkOptions(options, { gravity: finite });
  const { gravity = EARTH_GRAVITY } = options;
  const slope = new Float64Array(2);
  return (body, force) => {
    if ("z" in body) throw new SaddleError("unsupported", "is only in 2D, and this is a 3D world", "smoothmapField");
    const weight = body.mass * body.gravityScale * gravity;
    if (map.shape.length === 1) {
      map.sample1(body.x, slope);
      force.x = -weight * slope[0];
    } else {
      map.sample2(body.y, body.x, slope);
      force.x = -weight * slope[1];
      force.y = -weight * slope[0];
    }
  };
}
