import { SaddleError } from "@saddle/core";
import type { FlippedTile, Tile, Tileset, TilesetList } from "./model.js";

const FLIPPED_HORIZONTALLY = 0x80000000;
const FLIPPED_VERTICALLY = 0x40000000;
const FLIPPED_DIAGONALLY = 0x20000000;
const TURNED_A_THIRD = 0x10000000;
const ID_BITS = 0x0fffffff;

/** The tile that a global id stands for; undefined for an empty cell. */
export function resolveGid(gid: number, tilesets: TilesetList, place: string): FlippedTile | undefined {
  const id = gid & ID_BITS;
  if (id === 0) return undefined;
  const link = tilesets.findLast(({ firstGid }) => firstGid <= id);
  if (!link) throw new SaddleError("malformed-file", `uses tile ${id}, which is in no tileset`, place);
  return {
    tile: link.tileset.tiles.get(id - link.firstGid) ?? plainTile(link.tileset, id - link.firstGid),
    horizontal: (gid & FLIPPED_HORIZONTALLY) !== 0,
    vertical: (gid & FLIPPED_VERTICALLY) !== 0,
    diagonal: (gid & FLIPPED_DIAGONALLY) !== 0,
    turnedAThird: (gid & TURNED_A_THIRD) !== 0,
  };
}

function plainTile(tileset: Tileset, id: number): Tile {
  const place = `${tileset.place}, tile ${id}`;
  return { place, name: "", class: "", properties: {}, stated: {}, id, tileset, size: tileset.tileSize, shapes: [] };
}
