// The shadows of moving bodies on the scenery, which tell how high a body is and where it stands.
import { normalized } from "@saddle/core/3d";
import { Bounds } from "../bounds.js";
import { axesFacing, fromAxes, inAxes } from "./camera.js";
import { Layer, facetOf, type Facet, type Spot } from "./occlusion.js";
import { hullOf, intersect, sidesOf, valueAt, type Linear, type Polygon } from "./polygons.js";

/** Towards the light, in the picture's axes: it is overhead, to the left, and a little in front. */
export const LIGHT: Spot = normalized([-0.45, 0.9, 0.42]);
const LIGHT_AXES = axesFacing(LIGHT, [0, 0, 1]);

const lifted = (polygon: Polygon, depth: Linear): Spot[] =>
  polygon.map((corner) => [corner[0], corner[1], valueAt(depth, corner)]);

const fromLight = (spots: readonly Spot[]): Spot[] => spots.map((spot) => inAxes(LIGHT_AXES, spot));

/** Gives a function that finds the shadows of a convex solid, from its vertices, as facets in the picture. */
export function shadowsOn(scenery: readonly Facet[]): (vertices: readonly Spot[]) => Facet[] {
  const lit = scenery.flatMap(({ polygon, depth }) => facetOf(fromLight(lifted(polygon, depth))) ?? []);
  const receivers = new Layer(new Bounds().add(lit.flatMap(({ polygon }) => polygon)));
  for (const facet of lit) receivers.add(facet);
  return (vertices) => {
    if (lit.length === 0) return [];
    const spots = fromLight(vertices);
    const outline = hullOf(spots);
    const sides = sidesOf(outline);
    return receivers.near(new Bounds().add(outline)).flatMap(({ polygon, depth }) => {
      const height = spots.reduce((sum, [x, y, z]) => sum + z - valueAt(depth, [x, y]), 0);
      if (height <= 0) return [];
      return facetOf(lifted(intersect(polygon, sides), depth).map((spot) => fromAxes(LIGHT_AXES, spot))) ?? [];
    });
  };
}
