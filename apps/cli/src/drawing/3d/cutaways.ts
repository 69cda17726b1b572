// Chooses the shapes that are drawn by their edges alone, so that what is in them or behind them shows.
import type { Scene, ShapeDefinition, Vector } from "@saddle/core/3d";
import { isSensor } from "@saddle/draw/shared-3d";
import type { AnyPose } from "../../any-world.js";
import { placedAt } from "./camera.js";
import { facetOf, flat, type Spot } from "./occlusion.js";
import { valueAt } from "./polygons.js";
import { meanOf, type Solid } from "./solids.js";

interface Candidate {
  readonly body: number;
  readonly shape: ShapeDefinition;
  readonly solid: Solid;
}

/** A wall that hides this share of the dynamic bodies is cut away. At most this many of them are asked. */
const HIDDEN_SHARE = 0.2;
const MOST_ASKED = 50;
/** A dynamic body with fewer shapes can hold nothing. */
const FEWEST_WALLS = 4;

/** Sensors and fluids; and the walls of scenery or of a container that hide much, in any of the `samples` of poses. */
export function findCutaways<Part extends Candidate>(
  { bodies }: Scene,
  parts: readonly Part[],
  samples: readonly (readonly AnyPose[])[],
  spotOf: (point: Vector) => Spot,
): Set<Part> {
  const isDynamic = (body: number): boolean => (bodies[body].type ?? "dynamic") === "dynamic";
  // A body's origin may be anywhere, such as on the ground, so one of its shapes stands for it.
  const dynamic = [...new Map(parts.map((part) => [part.body, part])).values()].filter(({ body }) => isDynamic(body));
  const asked = dynamic
    .filter((_, i) => i % Math.ceil(dynamic.length / MOST_ASKED) === 0)
    .map(({ body, solid }) => ({ body, center: meanOf(solid.vertices) }));

  function hidesMuch({ body, solid }: Part, poses: readonly AnyPose[]): boolean {
    const spots = solid.vertices.map((vertex) => spotOf(placedAt(poses[body], vertex)));
    const facets = solid.faces.flatMap((corners) => facetOf(corners.map((corner) => spots[corner])) ?? []);
    const hidden = asked.filter((other) => {
      const spot = spotOf(placedAt(poses[other.body], other.center));
      const point = flat(spot);
      const isBehind = facets.some(
        ({ sides, depth }) => valueAt(depth, point) > spot[2] && sides.every((side) => valueAt(side, point) >= 0),
      );
      return other.body !== body && isBehind;
    });
    return hidden.length > HIDDEN_SHARE * asked.length;
  }

  return new Set(
    parts.filter((part) => {
      if (!part.solid.edges) return false;
      const isWall = !isDynamic(part.body) || (bodies[part.body].shapes?.length ?? 0) >= FEWEST_WALLS;
      return isSensor(part.shape) || (isWall && samples.some((poses) => hidesMuch(part, poses)));
    }),
  );
}
