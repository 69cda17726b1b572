// The corners and edges of bodies, which points and other bodies snap to. A round shape is a core with a rounding.
import { normalized, type BodyDefinition, type Scene, type ShapeDefinition, type Vector } from "@saddle/core";
import { traceShape } from "@saddle/render";
import {
  boundsOf,
  boundsOfBody,
  distance,
  edgesOf,
  overlaps,
  poseOf,
  ringsOf,
  subtract,
  toWorld,
  type Bounds,
  type Region,
} from "../geometry.js";
import { memoized } from "../memo.js";

export interface Corner {
  readonly body: BodyDefinition;
  readonly point: Vector;
  readonly rounding: number;
  /** The centre of a circle, which has no edges. */
  readonly isCircle: boolean;
}

export interface Edge {
  readonly from: Vector;
  readonly to: Vector;
  /** Outwards. */
  readonly normal: Vector;
  readonly rounding: number;
}

/** In world coordinates. */
export interface Features {
  readonly corners: readonly Corner[];
  readonly edges: readonly Edge[];
}

/** A solid core runs counter-clockwise. A line has no inside, and so an edge on each side. */
function coreOf(shape: ShapeDefinition): Region & { closed: boolean; solid: boolean } {
  if (shape.type === "circle") return { points: [shape.center ?? [0, 0]], holes: [], closed: false, solid: false };
  if (shape.type === "capsule") return { points: [shape.a, shape.b], holes: [], closed: false, solid: false };
  return traceShape(shape.type === "polygon" ? { ...shape, radius: 0 } : shape);
}

const featuresOfBody = memoized((body: BodyDefinition): Features => {
  const features = (body.shapes ?? []).map((shape) => {
    const core = coreOf(shape);
    const rings = ringsOf(core).map((ring) => ring.map((point) => toWorld(poseOf(body), point)));
    const rounding = ("radius" in shape && shape.radius) || 0;
    const sides = rings
      .flatMap((ring) => edgesOf<Vector>(ring, core.closed))
      .filter(([from, to]) => distance(from, to) > 0);
    const edges = [...sides, ...(core.solid ? [] : sides.map(([from, to]) => [to, from]))].map(([from, to]): Edge => {
      const [x, y] = normalized(subtract(to, from));
      return { from, to, normal: [y, -x], rounding };
    });
    return {
      corners: rings.flat().map((point) => ({ body, point, rounding, isCircle: shape.type === "circle" })),
      edges,
    };
  });
  return together(features);
});

const together = (features: readonly Features[]): Features => ({
  corners: features.flatMap(({ corners }) => corners),
  edges: features.flatMap(({ edges }) => edges),
});

export const featuresOf = (bodies: readonly BodyDefinition[]): Features => together(bodies.map(featuresOfBody));

/** Those within `reach` of a region, but for those of some bodies. */
export function featuresNear(scene: Scene, region: Bounds, reach: number, ignored: readonly number[] = []): Features {
  const skipped = new Set(ignored);
  const { corners, edges } = featuresOf(
    scene.bodies.filter((body, index) => !skipped.has(index) && overlaps(boundsOfBody(body), region, reach)),
  );
  const isNear = (rounding: number, ...points: Vector[]): boolean =>
    overlaps(boundsOf(points), region, reach + rounding);
  return {
    corners: corners.filter(({ point, rounding }) => isNear(rounding, point)),
    edges: edges.filter(({ from, to, rounding }) => isNear(rounding, from, to)),
  };
}
