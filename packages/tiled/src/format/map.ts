import { describeValue, SaddleError, type Point } from "@saddle/core";
import { decodeCells, type CellEncoding } from "./cells.js";
import { asKind, check, children, type Node } from "./document.js";
import type { Loader, Reading } from "./loader.js";
import type { Chunk, Layer, Layout, TiledMap } from "./model.js";
import { chunkSchema, isometricSchema, layerSchema, mapSchema, staggerSchema } from "./schemas.js";

type Inherited = Pick<Layer, "groups" | "offset" | "visible" | "hasParallax">;

export function* readMap(root: Node, loader: Loader, offset: Point = [0, 0]): Reading<TiledMap> {
  const { file } = root.document;
  const map = check(asKind(root, "map"), mapSchema);
  const layout = readLayout(root, map.orientation);
  const tilesets = yield* loader.readTilesets(children(root, "tilesets", map.tilesets));
  const layers: Layer[] = [];

  function* addLayer(node: Node, parent: Inherited): Reading<void> {
    const fields = check(node, layerSchema);
    const place = `${file}, layer ${describeValue(fields.name ?? "")}`;
    const part = loader.readPart(node, { ...fields, type: undefined }, place);
    const inherited: Inherited = {
      groups: parent.groups,
      offset: [parent.offset[0] + fields.offsetx, parent.offset[1] + fields.offsety],
      visible: parent.visible && fields.visible !== false,
      hasParallax: parent.hasParallax || fields.parallaxx !== 1 || fields.parallaxy !== 1,
    };
    if (fields.type === "group") {
      const groups = [...parent.groups, part];
      for (const member of children(node, "layers", fields.layers)) yield* addLayer(member, { ...inherited, groups });
    } else if (fields.type === "objectgroup") {
      const objects = [];
      for (const object of children(node, "objects", fields.objects)) {
        objects.push(yield* loader.readObject(object, tilesets, place));
      }
      layers.push({ ...part, ...inherited, chunks: [], objects });
    } else if (fields.type === "tilelayer") {
      // An empty layer of an infinite map has neither chunks nor data. A finite layer is laid out as one chunk is.
      const isEmpty = map.infinite && !(typeof fields.data === "string" ? fields.data.trim() : fields.data?.length);
      const nodes = fields.chunks || isEmpty ? children(node, "chunks", fields.chunks) : [node];
      layers.push({
        ...part,
        ...inherited,
        chunks: nodes.map((chunk) => readChunk(chunk, fields, place)),
        objects: [],
      });
    }
  }

  const top: Inherited = { groups: [], offset, visible: true, hasParallax: false };
  for (const node of children(root, "layers", map.layers)) yield* addLayer(node, top);
  return { ...loader.readPart(root, map, file), layout, cellSize: [map.tilewidth, map.tileheight], tilesets, layers };
}

function readLayout(root: Node, orientation: string): Layout {
  if (orientation === "orthogonal") return { orientation };
  if (orientation === "isometric") return { orientation, rows: check(root, isometricSchema).height };
  if (orientation !== "staggered" && orientation !== "hexagonal") {
    const cause = `its orientation is ${describeValue(orientation)}, and only orthogonal, isometric, staggered and hexagonal maps can be imported`;
    throw new SaddleError("unsupported", cause, root.document.file);
  }
  const { staggeraxis, staggerindex, hexsidelength } = check(root, staggerSchema);
  return {
    orientation,
    shifts: staggeraxis === "y" ? "rows" : "columns",
    parity: staggerindex === "odd" ? 1 : 0,
    side: orientation === "hexagonal" ? hexsidelength : 0,
  };
}

function readChunk(node: Node, encoding: CellEncoding, layer: string): Chunk {
  const { x, y, width, height, data } = check(node, chunkSchema);
  const place = x === 0 && y === 0 ? layer : `${layer}, chunk at ${x}, ${y}`;
  node.document.report.tally.add("cells", width * height, place);
  return { x, y, width, gids: decodeCells(data, encoding, width * height, place) };
}
