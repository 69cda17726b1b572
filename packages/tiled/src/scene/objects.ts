// Every object is described for the game, and a solid one also becomes a body.
import type { Point } from "@saddle/core";
import type { mat2d } from "gl-matrix";
import type { Layer, MapObject, TiledProperties } from "../format/model.js";
import { warn } from "../report.js";
import type { Context } from "./context.js";
import {
  apply,
  figureOf,
  inTurn,
  linearPart,
  moved,
  outlineOf,
  rotation,
  scaling,
  tidy,
  tidyPoint,
  translation,
} from "./figures.js";
import type { Physical } from "./physics-properties.js";
import { mergedProperties, physicsIfSolid } from "./solidity.js";
import type { SourcedBody } from "./tile-layers.js";
import { piecesOfPicture, shapesOfPieces, type Piece } from "./tiles.js";

/** An object of the map, in the scene's units and coordinates. */
export interface TiledObject {
  /** As Tiled shows it, and as properties of type object refer to it. */
  id: number;
  name: string;
  class: string;
  layer: string;
  /** In a world, the file of its map. Each map counts its own ids. */
  map?: string;
  kind: "rectangle" | "ellipse" | "capsule" | "polygon" | "polyline" | "point" | "text" | "tile";
  /** Its centre; for a point, polygon or polyline, its origin. */
  position: Point;
  /** Radians, from +x towards +y. */
  angle: number;
  width: number;
  height: number;
  /** Of a polygon or polyline, or the outline of any shape that an isometric map slants, in world coordinates. */
  points: Point[];
  /** Its own, over those of its template and its tile. */
  properties: TiledProperties;
  /** If it is solid, the index of its body in the scene. */
  body?: number;
}

/** Where an object lies in its own frame, whose origin is its position in Tiled. */
interface Extent {
  readonly size: Point;
  readonly center: Point;
  /** From the coordinates that its outline is stored in. */
  readonly slant: mat2d;
}

/** Pictures and text stand upright on an isometric map, and all else lies along its axes. */
function extentOf({ kind, size, picture }: MapObject, { map, grid }: Context): Extent {
  const slant = picture || kind === "text" ? scaling(1, 1) : linearPart(grid.projection);
  if (kind === "point" || kind === "polygon" || kind === "polyline") return { size: [0, 0], center: [0, 0], slant };
  if (!picture) return { size, center: apply(slant, [size[0] / 2, size[1] / 2]), slant };
  const { tile } = picture;
  const [width, height] = [size[0] || tile.size[0], size[1] || tile.size[1]];
  const [alignX, alignY] = tile.tileset.alignment ?? [map.layout.orientation === "isometric" ? 0.5 : 0, 1];
  return { size: [width, height], center: [(0.5 - alignX) * width, (0.5 - alignY) * height], slant };
}

function describe(object: MapObject, layer: Layer, { size, center, slant }: Extent, context: Context): TiledObject {
  const { map, grid, source, toWorld } = context;
  const { id, name, kind, picture } = object;
  const frame: mat2d = inTurn(
    rotation(object.rotation),
    translation(...apply(grid.projection, object.position)),
    translation(...layer.offset),
    toWorld,
  );
  const figure = map.layout.orientation === "isometric" && object.points.length === 0 ? figureOf(object) : undefined;
  return {
    id,
    name,
    class: object.class || (picture?.tile.class ?? ""),
    layer: layer.name,
    ...source,
    kind,
    position: tidyPoint(apply(frame, center)),
    angle: (Math.sign(toWorld[3]) * object.rotation * Math.PI) / 180 + 0,
    width: tidy(Math.abs(size[0]) * toWorld[0]),
    height: tidy(Math.abs(size[1]) * toWorld[0]),
    points: (figure ? outlineOf(figure) : object.points).map((point) => tidyPoint(apply(frame, apply(slant, point)))),
    properties: mergedProperties([picture?.tile, object]),
  };
}

function piecesOf(
  object: MapObject,
  { size, center, slant }: Extent,
  { shape: material }: Physical,
  context: Context,
): Piece[] {
  if (!object.picture) {
    const figure = figureOf(object);
    return figure ? [{ figure: moved(figure, slant), material }] : [];
  }
  const bottomLeft = translation(center[0] - size[0] / 2, center[1] + size[1] / 2);
  const pieces = piecesOfPicture(object.picture, size, material, context);
  return pieces.map((piece) => ({ ...piece, figure: moved(piece.figure, bottomLeft) }));
}

/** Describes an object, and appends its body, if it has one, to `bodies`. */
export function addObject(object: MapObject, layer: Layer, bodies: SourcedBody[], context: Context): TiledObject {
  const { place, kind } = object;
  context.report.tally.add("vertices", object.points.length, place);
  const extent = extentOf(object, context);
  const description = describe(object, layer, extent, context);
  // These can have no body, so all their properties are the game's.
  if (kind === "point" || kind === "text") return description;
  const physical = physicsIfSolid({ layer, object, tile: object.picture?.tile }, context);
  if (!physical) return description;

  const shapes = shapesOfPieces(piecesOf(object, extent, physical, context), extent.center, place, context);
  if (shapes.length === 0) {
    warn(context.report, place, "is solid but has no area, and gets no body");
    return description;
  }
  const { id, name, position, angle } = description;
  const pose = { position: tidyPoint(position), ...(angle !== 0 && { angle }) };
  const userData = { ...context.source, id, layer: layer.name, class: description.class };
  bodies.push({ place, body: { name, type: "static", ...physical.body, ...pose, shapes, userData } });
  return { ...description, body: bodies.length - 1 };
}
