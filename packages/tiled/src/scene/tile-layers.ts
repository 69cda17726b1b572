// A tile layer becomes one body. Its solid cells are sorted by material, and those of each are merged.
import {
  SaddleError,
  type BodyDefinition,
  type BodyProperties,
  type Point,
  type ShapeDefinition,
  type ShapeProperties,
} from "@saddle/core";
import { resolveGid } from "../format/gids.js";
import type { Layer, Tile, TiledProperties } from "../format/model.js";
import { MAX_COORDINATE } from "../limits.js";
import type { Context } from "./context.js";
import { apply, isInConvex, moved, outlineOf, signedArea, tidyPoint, translation, type Figure } from "./figures.js";
import { joinRuns, mergeOutlines, type Run } from "./outlines.js";
import { readPhysical } from "./physics-properties.js";
import { mergedProperties, physicsIfSolid } from "./solidity.js";
import { piecesOfCell, shapesOfPieces, vertexCount, type Piece } from "./tiles.js";

/** A body, and what messages call the part of the map that it came from. */
export interface SourcedBody {
  readonly body: BodyDefinition;
  readonly place: string;
}

/** Everything of one material in a layer. Figures are in the layer's pixels. */
interface Region {
  readonly material: ShapeProperties;
  readonly runs: Run[];
  /** The latest run of each row. */
  readonly latest: Map<number, Run>;
  readonly figures: Figure[];
}

/** Puts a tile in a cell. */
type Stamp = (column: number, row: number) => void;

export function bodiesOfTileLayer(layer: Layer, context: Context): SourcedBody[] {
  const { map, grid, source, report, toWorld } = context;
  const [cellWidth, cellHeight] = grid.cellSize;
  const { place } = layer;
  const layerBody = readPhysical([...layer.groups, layer], context).body;
  const regions = new Map<string, Region>();
  const looseTiles: SourcedBody[] = [];

  function regionStamp({ figure, material }: Piece): Stamp {
    const key = JSON.stringify(Object.entries(material).sort());
    const region: Region = regions.get(key) ?? { material, runs: [], latest: new Map(), figures: [] };
    regions.set(key, region);
    if (!fillsCell(figure, grid.cell)) {
      return (column, row) => {
        report.tally.add("vertices", vertexCount(figure), place);
        region.figures.push(moved(figure, translation(...grid.anchor(column, row))));
      };
    }
    const extend: Stamp = (column, row) => {
      const last = region.latest.get(row);
      if (last?.end === column) return void last.end++;
      report.tally.add("vertices", 2, place);
      const run = { row, start: column, end: column + 1 };
      region.runs.push(run);
      region.latest.set(row, run);
    };
    return grid.isTransposed ? (column, row) => extend(row, column) : extend;
  }

  function looseStamp(tile: Tile, pieces: readonly Piece[], body: BodyProperties): Stamp {
    return (column, row) => {
      report.tally.add("objects", 1, place);
      const [left, bottom] = grid.anchor(column, row);
      const center: Point = [left + cellWidth / 2 + layer.offset[0], bottom - cellHeight / 2 + layer.offset[1]];
      const shapes = shapesOfPieces(pieces, [cellWidth / 2, -cellHeight / 2], place, context);
      const userData = { ...source, layer: layer.name, ...dataOf(tile) };
      looseTiles.push({
        place: tile.place,
        body: { ...body, position: tidyPoint(apply(toWorld, center)), shapes, userData },
      });
    };
  }

  function stampsOf(gid: number): Stamp[] {
    const picture = resolveGid(gid, map.tilesets, place);
    const physical = picture && physicsIfSolid({ layer, tile: picture.tile }, context);
    if (!physical) return [];
    const { tile } = picture;
    const pieces = piecesOfCell(picture, physical.shape, context);
    if ((physical.body.type ?? "static") !== (layerBody.type ?? "static"))
      return pieces.length > 0 ? [looseStamp(tile, pieces, physical.body)] : [];
    // A game must be able to tell lava from water, so sensors keep what their tile says.
    const userData = dataOf(tile);
    return pieces.map((piece) =>
      regionStamp(piece.material.sensor ? { ...piece, material: { ...piece.material, userData } } : piece),
    );
  }

  const stampsByGid = new Map<number, Stamp[]>();
  for (const { x, y, width, gids } of layer.chunks) {
    const [right, bottom] = [x + width - 1, y + gids.length / width - 1];
    const corners = [grid.anchor(x, y), grid.anchor(right, y), grid.anchor(x, bottom), grid.anchor(right, bottom)];
    if (corners.flat().some((part) => Math.abs(part) > MAX_COORDINATE))
      throw new SaddleError("limit-exceeded", `reaches beyond the limit of ${MAX_COORDINATE} pixels`, place);
    gids.forEach((gid, index) => {
      if (gid === 0) return;
      let stamps = stampsByGid.get(gid);
      if (!stamps) {
        report.tally.add("tiles", 1, place);
        stampsByGid.set(gid, (stamps = stampsOf(gid)));
      }
      for (const stamp of stamps) stamp(x + (index % width), y + Math.floor(index / width));
    });
  }

  const needsMass = layerBody.type === "dynamic";
  const shapes = [...regions.values()].flatMap((region) =>
    needsMass || region.material.sensor ? filledShapes(region, place, context) : outlineShapes(region, place, context),
  );
  if (shapes.length === 0) return looseTiles;
  const userData = { ...source, layer: layer.name, class: layer.class, properties: layer.properties };
  const position = tidyPoint(apply(toWorld, layer.offset));
  return [
    { place, body: { name: layer.name, type: "static", ...layerBody, position, shapes, userData } },
    ...looseTiles,
  ];
}

function dataOf(tile: Tile): { class: string; properties: TiledProperties } {
  return { class: tile.class, properties: mergedProperties([tile, tile.shapeGroup]) };
}

/** For a figure that is placed from the cell's anchor. */
function fillsCell(figure: Figure, cell: readonly Point[]): boolean {
  if (figure.kind === "polyline") return false;
  if (figure.points === cell) return true;
  const outline = outlineOf(figure).map(tidyPoint);
  return outline.every((point) => isInConvex(cell, point)) && Math.abs(signedArea(outline)) === signedArea(cell);
}

/** Shapes with an inside, which a sensor needs in order to sense, and a dynamic body in order to weigh. */
function filledShapes({ material, runs, figures }: Region, place: string, context: Context): ShapeDefinition[] {
  const cells = context.grid.fill(joinRuns(runs), (vertices) => context.report.tally.add("vertices", vertices, place));
  const pieces = [...cells, ...figures].map((figure) => ({ figure, material }));
  return shapesOfPieces(pieces, [0, 0], place, context);
}

function outlineShapes({ material, runs, figures }: Region, place: string, context: Context): ShapeDefinition[] {
  const { grid, snap, toWorld, report } = context;
  const cells = grid.outlines(joinRuns(runs), (vertices) => report.tally.add("vertices", vertices, place));
  const polygons = figures.filter(({ kind }) => kind !== "polyline").map(outlineOf);
  const ledge = snap * Math.min(...grid.cellSize);
  const outlines = polygons.length > 0 ? mergeOutlines(cells, polygons, ledge, grid.isSlanted) : cells;
  // A chain is solid on its right, so a solid must have negative area: mirroring y sees to that, or else reversing does.
  const isMirrored = toWorld[3] < 0;
  const chains = outlines.map((outline): ShapeDefinition => {
    const vertices = (isMirrored ? outline : outline.toReversed()).map((point) => tidyPoint(apply(toWorld, point)));
    return { type: "chain", loop: true, vertices, ...material };
  });
  const lines = figures.filter(({ kind }) => kind === "polyline").map((figure) => ({ figure, material }));
  return [...chains, ...shapesOfPieces(lines, [0, 0], place, context)];
}
