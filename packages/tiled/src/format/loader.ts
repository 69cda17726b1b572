// Reads a map's project, tilesets, templates and objects, which refer to one another across files. The readers are
// generators that yield the path of each file they need, so that one implementation serves synchronous and asynchronous
// callers.
import { SaddleError, type Point } from "@saddle/core";
import type * as v from "valibot";
import { limitError, LIMITS } from "../limits.js";
import type { Report } from "../report.js";
import { CustomTypes } from "./custom-types.js";
import { asKind, check, child, children, isRecord, readDocument, type Node } from "./document.js";
import { resolveGid } from "./gids.js";
import type { MapObject, Part, Tile, Tileset, TilesetList } from "./model.js";
import { readCustomType, readPart, type Labels } from "./properties.js";
import {
  ALIGNMENTS,
  objectSchema,
  projectSchema,
  templateSchema,
  tileSchema,
  tilesetLinkSchema,
  tilesetSchema,
} from "./schemas.js";

export type FileContent = string | Uint8Array | undefined;

/** A reader that yields paths from the map's folder, and is given each file's content, or thrown its error. */
export type Reading<Result> = Generator<string, Result, FileContent>;

type TilesetFields = v.InferOutput<typeof tilesetSchema>;
type ObjectFields = v.InferOutput<typeof objectSchema>;

const BLANK_OBJECT: MapObject = {
  place: "",
  name: "",
  class: "",
  properties: {},
  stated: {},
  id: 0,
  kind: "rectangle",
  position: [0, 0],
  size: [0, 0],
  rotation: 0,
  points: [],
};

/** The path of `reference`, which the file at `from` holds, with "." and ".." worked out as far as they can be. */
function resolvePath(from: string, reference: string): string {
  const target = reference.replaceAll("\\", "/");
  if (/^(\/|[a-z][a-z\d+.-]*:)/i.test(target)) return target;
  const parts = from.split("/").slice(0, -1);
  for (const part of target.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

export class Loader {
  private readonly tilesets = new Map<string, Tileset>();
  private readonly templates = new Map<string, MapObject>();
  private readonly opened = new Set<string>();
  private readonly root: Node;
  private readonly report: Report;
  private readonly types: CustomTypes;

  /** Paths start from the folder of `root`, which is a map or a world. */
  constructor(root: Node) {
    this.root = root;
    this.report = root.document.report;
    this.types = new CustomTypes(this.report);
  }

  /** Learns the classes and enums of a project, or of a file of types that Tiled exported. */
  *readProject(reference: string, from: Node = this.root): Reading<void> {
    const file = yield* this.openOnce(from, this.pathOf(from, reference), "project");
    const root = Array.isArray(file.value) ? { ...file, value: { propertyTypes: file.value } } : file;
    const { propertyTypes, objectTypesFile } = check(asKind(root, "project"), projectSchema);
    if (objectTypesFile) yield* this.readProject(objectTypesFile, root);
    for (const node of children(root, "propertyTypes", propertyTypes)) this.types.byName.set(...readCustomType(node));
  }

  /** One of a world's maps. */
  *openMap(reference: string): Reading<Node> {
    return yield* this.open(this.root, this.pathOf(this.root, reference), "map");
  }

  readPart(node: Node, labels: Labels, place: string): Part {
    return readPart(node, labels, place, this.types);
  }

  *readTilesets(links: readonly Node[]): Reading<TilesetList> {
    const list = [];
    for (const node of links) {
      const { firstgid: firstGid, source } = check(node, tilesetLinkSchema);
      if (!source) this.report.tally.add("files", 1, node.document.file);
      list.push({ firstGid, tileset: yield* source ? this.externalTileset(node, source) : this.readTileset(node) });
    }
    return list.sort((a, b) => a.firstGid - b.firstGid);
  }

  /** `tilesets` are those that its file's tile ids count in, and `owner` is the place of what holds it. */
  *readObject(node: Node, tilesets: TilesetList, owner: string): Reading<MapObject> {
    const fields = check(node, objectSchema);
    const base = fields.template ? yield* this.template(node, fields.template) : BLANK_OBJECT;
    const place = fields.id === undefined ? owner : `${owner}, object ${fields.id}`;
    this.report.tally.add("objects", 1, place);
    const own = this.readPart(node, fields, place);
    const picture = fields.gid === undefined ? base.picture : resolveGid(fields.gid, tilesets, place);
    const points = (fields.polygon ?? fields.polyline)?.map(({ x, y }): Point => [x, y]) ?? base.points;
    if (points.length > LIMITS.points.max) throw limitError("points", place);
    const className = own.class || base.class;
    const stated = { ...base.stated, ...own.stated };
    // What its tile states goes before the defaults of its class.
    const defaults = Object.entries(this.types.defaultsOf(className, place)).filter(
      ([name]) => !Object.hasOwn(picture?.tile.stated ?? {}, name),
    );
    return {
      place,
      name: fields.name ?? base.name,
      class: className,
      properties: { ...Object.fromEntries(defaults), ...stated },
      stated,
      id: fields.id ?? 0,
      kind: picture ? "tile" : (kindOf(fields) ?? (base.picture ? "rectangle" : base.kind)),
      position: [fields.x ?? 0, fields.y ?? 0],
      size: [fields.width ?? base.size[0], fields.height ?? base.size[1]],
      rotation: fields.rotation ?? base.rotation,
      points,
      picture,
    };
  }

  private *readTileset(node: Node): Reading<Tileset> {
    const fields = check(node, tilesetSchema);
    const { file } = node.document;
    const { grid } = fields;
    const alignment = ALIGNMENTS[fields.objectalignment];
    const tileset: Tileset = {
      ...this.readPart(node, fields, node.path ? `${file}, tileset ${JSON.stringify(fields.name ?? "")}` : file),
      tileSize: [fields.tilewidth, fields.tileheight],
      offset: [fields.tileoffset.x, fields.tileoffset.y],
      alignment: alignment && [...alignment],
      isometricCell:
        grid?.orientation === "isometric" && grid.width * grid.height > 0 ? [grid.width, grid.height] : undefined,
      fitsGrid: fields.tilerendersize === "grid",
      keepsAspect: fields.fillmode === "preserve-aspect-fit",
      tiles: new Map(),
    };
    for (const tileNode of tileNodes(node, fields)) {
      const tile = yield* this.readTile(tileNode, tileset);
      tileset.tiles.set(tile.id, tile);
    }
    return tileset;
  }

  private *readTile(node: Node, tileset: Tileset): Reading<Tile> {
    const fields = check(node, tileSchema);
    const { id, objectgroup } = fields;
    const part = this.readPart(node, fields, `${tileset.place}, tile ${id}`);
    const shapeGroup = objectgroup && this.readPart(child(node, "objectgroup", objectgroup), objectgroup, part.place);
    const shapes = [];
    for (const shape of children(node, "objectgroup.objects", objectgroup?.objects)) {
      shapes.push(yield* this.readObject(shape, [], part.place));
    }
    const size: Point = [
      fields.width || fields.imagewidth || tileset.tileSize[0],
      fields.height || fields.imageheight || tileset.tileSize[1],
    ];
    return { ...part, id, tileset, size, shapes, shapeGroup };
  }

  private *externalTileset(from: Node, reference: string): Reading<Tileset> {
    const path = this.pathOf(from, reference);
    const tileset =
      this.tilesets.get(path) ??
      (yield* this.readTileset(asKind(yield* this.openOnce(from, path, "tileset"), "tileset")));
    this.tilesets.set(path, tileset);
    return tileset;
  }

  private *template(from: Node, reference: string): Reading<MapObject> {
    const path = this.pathOf(from, reference);
    const known = this.templates.get(path);
    if (known) return known;
    const root = asKind(yield* this.openOnce(from, path, "template"), "template");
    const { tileset, object } = check(root, templateSchema);
    const tilesets = yield* this.readTilesets(tileset ? [child(root, "tileset", tileset)] : []);
    const template = yield* this.readObject(child(root, "object", object), tilesets, path);
    this.templates.set(path, template);
    return template;
  }

  private pathOf({ document }: Node, reference: string): string {
    return resolvePath(document === this.root.document ? "" : document.file, reference);
  }

  /** A finished file is found in its cache, so one that is opened again is still being read. */
  private *openOnce(from: Node, path: string, kind: string): Reading<Node> {
    if (this.opened.has(`${kind} ${path}`)) throw unmetNeed(from, path, kind, "which refers back to it");
    this.opened.add(`${kind} ${path}`);
    return yield* this.open(from, path, kind);
  }

  private *open(from: Node, path: string, kind: string): Reading<Node> {
    this.report.tally.add("files", 1, path);
    let content: FileContent;
    try {
      content = yield path;
    } catch (error) {
      throw unmetNeed(
        from,
        path,
        kind,
        `but reading it failed: ${error instanceof Error ? error.message : String(error)}`,
      );
    }
    if (content === undefined || content === null) throw unmetNeed(from, path, kind, "which was not found");
    return readDocument(content, path, this.report);
  }
}

function unmetNeed(from: Node, path: string, kind: string, cause: string): SaddleError {
  return new SaddleError("invalid-value", `needs the ${kind} ${JSON.stringify(path)}, ${cause}`, from.document.file);
}

/** Before Tiled 1.2, JSON held the tiles by their ids, and their properties apart from them. */
function tileNodes(tileset: Node, { tiles, tileproperties }: TilesetFields): Node[] {
  const unclaimed = new Map(Object.entries(tileproperties));
  const nodes = Object.entries(tiles).map(([key, given]) => {
    const tile = isRecord(given) && !Array.isArray(tiles) ? { id: key, ...given } : given;
    const properties = unclaimed.get(String(tile?.id));
    unclaimed.delete(String(tile?.id));
    return child(tileset, `tiles[${key}]`, properties ? { properties, ...tile } : tile);
  });
  return [
    ...nodes,
    ...[...unclaimed].map(([id, properties]) => child(tileset, `tileproperties[${id}]`, { id, properties })),
  ];
}

function kindOf(fields: ObjectFields): MapObject["kind"] | undefined {
  return (["polygon", "polyline", "ellipse", "capsule", "point", "text"] as const).find((kind) => fields[kind]);
}
