// A map with its tilesets and templates resolved, whichever format it came in. Lengths are in pixels, with y down.
import type { JsonValue, Point } from "@saddle/core";

/** Custom properties by name. A class is an object, a list an array, and an object reference its id. */
export type TiledProperties = Readonly<Record<string, JsonValue>>;

/** What every part of a map has. */
export interface Part {
  /** What messages call it. */
  readonly place: string;
  readonly name: string;
  readonly class: string;
  /** With the defaults of its class. */
  readonly properties: TiledProperties;
  /** Without them. */
  readonly stated: TiledProperties;
}

export interface Tile extends Part {
  readonly id: number;
  readonly tileset: Tileset;
  /** Of its picture. */
  readonly size: Point;
  /** Drawn in Tiled's collision editor, from the picture's top left corner. */
  readonly shapes: readonly MapObject[];
  /** The object layer that holds them. */
  readonly shapeGroup?: Part;
}

export interface Tileset extends Part {
  readonly tileSize: Point;
  readonly offset: Point;
  /** The point of a tile object's picture that its position names, as shares of its width and height. */
  readonly alignment?: Point;
  /** The size of the isometric cell, at the foot of a picture, along whose axes collision shapes are drawn. */
  readonly isometricCell?: Point;
  /** In tile layers, pictures are scaled to the map's grid. */
  readonly fitsGrid: boolean;
  readonly keepsAspect: boolean;
  /** Only those that the file says something about. */
  readonly tiles: Map<number, Tile>;
}

export interface FlippedTile {
  readonly tile: Tile;
  readonly horizontal: boolean;
  readonly vertical: boolean;
  /** Swaps x and y, before the other two flips. On a hexagonal map it is a turn of 60° instead, after them. */
  readonly diagonal: boolean;
  /** By 120°, on a hexagonal map. Tiled keeps it, without effect, when a map's orientation changes. */
  readonly turnedAThird: boolean;
}

export interface MapObject extends Part {
  readonly id: number;
  readonly kind: "rectangle" | "ellipse" | "capsule" | "polygon" | "polyline" | "point" | "text" | "tile";
  readonly position: Point;
  readonly size: Point;
  /** Degrees, clockwise around `position`. */
  readonly rotation: number;
  /** Of a polygon or polyline, from `position`. */
  readonly points: readonly Point[];
  readonly picture?: FlippedTile;
}

/** A rectangle of cells, row by row. Its place and width are in cells. */
export interface Chunk {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly gids: Uint32Array;
}

/** A tile or object layer. Its offset, visibility and parallax include those of its groups, and of its map in a world. */
export interface Layer extends Part {
  /** Outermost first. */
  readonly groups: readonly Part[];
  readonly offset: Point;
  readonly visible: boolean;
  readonly hasParallax: boolean;
  readonly chunks: readonly Chunk[];
  readonly objects: readonly MapObject[];
}

export type TilesetList = readonly { readonly firstGid: number; readonly tileset: Tileset }[];

/** Every other row, or column, is shifted by half a cell. Staggered diamonds are hexagons with two sides of no length. */
export interface StaggeredLayout {
  readonly orientation: "staggered" | "hexagonal";
  readonly shifts: "rows" | "columns";
  /** Of the index of those that are shifted. */
  readonly parity: 0 | 1;
  readonly side: number;
}

export type Layout =
  | { readonly orientation: "orthogonal" }
  | { readonly orientation: "isometric"; readonly rows: number }
  | StaggeredLayout;

export interface TiledMap extends Part {
  readonly layout: Layout;
  readonly cellSize: Point;
  readonly tilesets: TilesetList;
  readonly layers: readonly Layer[];
}

/** A map's file, and where a world puts it. */
export interface Placement {
  readonly fileName: string;
  readonly position: Point;
}

/** One map, or a world of them. */
export interface Level {
  readonly world?: Part;
  readonly maps: readonly { readonly map: TiledMap; readonly placement?: Placement }[];
}
