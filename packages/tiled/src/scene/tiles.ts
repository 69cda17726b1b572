// Where a tile's collision shapes lie, once it is scaled, flipped and offset as Tiled draws it.
import type { Point, ShapeDefinition, ShapeProperties } from "@saddle/core";
import type { mat2d } from "gl-matrix";
import type { FlippedTile, Tile } from "../format/model.js";
import { warn } from "../report.js";
import type { Context } from "./context.js";
import {
  apply,
  ELLIPSE_SIDES,
  figureOf,
  inTurn,
  linearPart,
  moved,
  polygon,
  rectangle,
  rotation,
  scaling,
  shapesOf,
  translation,
  type Figure,
} from "./figures.js";
import { isometricProjection } from "./grids.js";
import { hasExtent, mended } from "./mending.js";
import { readPhysical } from "./physics-properties.js";
import { snapToBorder, snapToCell } from "./snapping.js";

/** A figure and what it is made of. */
export interface Piece {
  readonly figure: Figure;
  readonly material: ShapeProperties;
}

const SWAP_AXES: mat2d = [0, 1, 1, 0, 0, 0];

/** From a tile's picture to a box of this size whose bottom left corner is the origin. */
function pictureTransform(picture: FlippedTile, [width, height]: Point, { map }: Context): mat2d {
  const { tile, horizontal, vertical } = picture;
  const isHexagonal = map.layout.orientation === "hexagonal";
  const diagonal = picture.diagonal && !isHexagonal;
  const degrees = isHexagonal ? (picture.diagonal ? 60 : 0) + (picture.turnedAThird ? 120 : 0) : 0;
  const { size, tileset } = tile;
  const stretch = [width / size[0], height / size[1]];
  const [scaleX, scaleY] = tileset.keepsAspect ? stretch.fill(Math.min(...stretch)) : stretch;
  // A picture that is turned on its side keeps its bottom left corner.
  const [shownWidth, shownHeight] = diagonal ? [height, width] : [width, height];
  return inTurn(
    translation(-size[0] / 2, -size[1] / 2),
    scaling(scaleX, scaleY),
    diagonal ? SWAP_AXES : scaling(1, 1),
    scaling(horizontal ? -1 : 1, vertical ? -1 : 1),
    rotation(degrees),
    translation(shownWidth / 2 + tileset.offset[0] * scaleX, -shownHeight / 2 + tileset.offset[1] * scaleY),
  );
}

/** Whether the collision editor has anything for it that can be touched, which a marker for a torch cannot. */
export function hasShapes(tile: Tile): boolean {
  return tile.shapes.some((shape) => {
    const figure = figureOf(shape);
    return figure && hasExtent(figure, shape.place);
  });
}

/** A tile's collision shapes on its picture. A shape's own properties override `material`. */
function drawnPieces(tile: Tile, material: ShapeProperties, context: Context): Piece[] {
  const cell = tile.tileset.isometricCell;
  const projection = cell
    ? inTurn(isometricProjection(cell, 1), translation(0, tile.size[1] - cell[1]))
    : scaling(1, 1);
  return tile.shapes.flatMap((shape) => {
    const figure = figureOf(shape);
    if (!figure) return [];
    const own = readPhysical([shape], context);
    if (own.solid === false && !own.shape.sensor) return [];
    if (own.body.type && own.body.type !== "static")
      warn(context.report, shape.place, "bodyType has no effect on a collision shape. Set it on the tile");
    const onTile = moved(
      figure,
      linearPart(projection),
      rotation(shape.rotation),
      translation(...apply(projection, shape.position)),
    );
    return mended(onTile, shape.place, context.report).map((part) => ({
      figure: part,
      material: { ...material, ...own.shape },
    }));
  });
}

function warnOfMarkers(tile: Tile, { report }: Context): void {
  if (tile.shapes.length > 0)
    warn(report, tile.place, "none of its collision shapes has an area, so the whole tile is solid");
}

/** A solid tile in a box of this size whose bottom left corner is the origin: its collision shapes, or else its picture. */
export function piecesOfPicture(
  picture: FlippedTile,
  size: Point,
  material: ShapeProperties,
  context: Context,
): Piece[] {
  const { tile } = picture;
  if (tile.size[0] * tile.size[1] * size[0] * size[1] === 0) return [];
  const transform = pictureTransform(picture, size, context);
  if (!hasShapes(tile)) {
    warnOfMarkers(tile, context);
    return [{ figure: moved(rectangle(tile.size), transform), material }];
  }
  return drawnPieces(tile, material, context).map((piece) => ({
    ...piece,
    figure: moved(snapToBorder(piece.figure, tile.size, context.snap), transform),
  }));
}

/** A solid tile of a layer, from its cell's anchor. Where cells are slanted, the cell is its border, and not the picture. */
export function piecesOfCell(picture: FlippedTile, material: ShapeProperties, context: Context): Piece[] {
  const { tile } = picture;
  const { map, grid, snap } = context;
  const size = tile.tileset.fitsGrid ? map.cellSize : tile.size;
  if (!grid.isSlanted) return piecesOfPicture(picture, size, material, context);
  if (!hasShapes(tile) || tile.size[0] * tile.size[1] === 0) {
    warnOfMarkers(tile, context);
    return [{ figure: polygon(grid.cell), material }];
  }
  const transform = pictureTransform(picture, size, context);
  return drawnPieces(tile, material, context).map((piece) => ({
    ...piece,
    figure: snapToCell(moved(piece.figure, transform), grid.cell, snap * Math.max(...grid.cellSize)),
  }));
}

/** The pieces as shapes of a body whose origin is at `origin`, in the pieces' pixels. */
export function shapesOfPieces(
  pieces: readonly Piece[],
  origin: Point,
  place: string,
  context: Context,
): ShapeDefinition[] {
  return pieces.flatMap(({ figure, material }) => {
    context.report.tally.add("vertices", vertexCount(figure), place);
    const local = moved(figure, translation(-origin[0], -origin[1]), context.toWorld);
    return mended(local, place, context.report)
      .flatMap(shapesOf)
      .map((geometry) => ({ ...geometry, ...material }));
  });
}

export function vertexCount({ kind, points }: Figure): number {
  return kind === "rectangle" ? 4 : points.length || ELLIPSE_SIDES;
}
