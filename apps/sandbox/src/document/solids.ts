// A body's shapes as outlines to be cut or joined, and such outlines as shapes again.
import type { BodyDefinition, ShapeDefinition, ShapeProperties, Vector } from "@saddle/core";
import { traceShape } from "@saddle/render";
import { poseOf, tidyPoint, toWorld, type Region } from "../geometry.js";
import { GEOMETRY_FIELDS } from "../inspector/fields.js";
import { withoutKeys } from "../lists.js";

/** A shape that has an inside. The outline stands for its curves by short lines. */
export interface Solid {
  readonly shape: ShapeDefinition;
  readonly outline: Region;
}

export function solidsOf(shapes: readonly ShapeDefinition[] = []): Solid[] {
  return shapes.flatMap((shape) => {
    const outline = traceShape(shape);
    return outline.solid ? [{ shape, outline }] : [];
  });
}

export const outlinesOf = (solids: readonly Solid[]): Region[] => solids.map(({ outline }) => outline);

export const mapRegion = ({ points, holes }: Region, map: (point: Vector) => Vector): Region => ({
  points: points.map(map),
  holes: holes.map((hole) => hole.map(map)),
});

export function worldOutlinesOf(body: BodyDefinition): Region[] {
  return solidsOf(body.shapes).map(({ outline }) => mapRegion(outline, (point) => toWorld(poseOf(body), point)));
}

/** All of a shape but its geometry. */
export function propertiesOf(shape: ShapeDefinition): ShapeProperties {
  return withoutKeys(shape, (key) => key === "type" || key in GEOMETRY_FIELDS[shape.type]);
}

/** A polygon with the properties of a shape. */
export function polygonLike(shape: ShapeDefinition, outline: Region): ShapeDefinition {
  const { points: vertices, holes } = mapRegion(outline, tidyPoint);
  return { type: "polygon", vertices, ...(holes.length > 0 && { holes }), ...propertiesOf(shape) };
}
