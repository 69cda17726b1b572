// The rule for what is solid.
import type { Layer, MapObject, Part, Tile, TiledProperties } from "../format/model.js";
import type { TiledItem } from "../options.js";
import type { Context } from "./context.js";
import { readPhysical, type Physical } from "./physics-properties.js";
import { hasShapes } from "./tiles.js";

/** A cell's tile, an object, or a tile object, on its layer. */
export interface Item {
  readonly layer: Layer;
  readonly tile?: Tile;
  readonly object?: MapObject;
}

const COLLISION_WORD = /\b(collisions?|colliders?|solids?|physics)\b/;
const NEGATION = /\b(no|non|not)\b/;

function isNamedForCollision({ name, class: className }: Part): boolean {
  const words = `${name} ${className}`
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[_\d]/g, " ");
  return COLLISION_WORD.test(words) && !NEGATION.test(words);
}

/** From the most general to the most particular. */
function partsOf({ layer, tile, object }: Item): Part[] {
  return [...layer.groups, layer, tile?.tileset, tile, tile?.shapeGroup, object].filter((part) => part !== undefined);
}

export function mergedProperties(parts: readonly (Part | undefined)[]): TiledProperties {
  return Object.fromEntries(parts.flatMap((part) => Object.entries(part?.properties ?? {})));
}

function describe(item: Item): TiledItem {
  const { layer, tile, object } = item;
  return {
    layer: { name: layer.name, class: layer.class, visible: layer.visible },
    tile: tile && { id: tile.id, tileset: tile.tileset.name, class: tile.class, hasShapes: hasShapes(tile) },
    object: object && { id: object.id, name: object.name, class: object.class || (tile?.class ?? "") },
    properties: mergedProperties(partsOf(item)),
  };
}

function isSolidByDefault({ layer, tile, object }: Item, { solid, body, shape }: Physical, context: Context): boolean {
  if (solid !== undefined) return solid || shape.sensor === true || shape.oneWay === true;
  const layers = [...layer.groups, layer];
  if (layers.some(({ name }) => context.options.solidLayers?.includes(name))) return true;
  if (body.type !== undefined || shape.sensor || shape.oneWay) return true;
  const own = readPhysical(
    [tile, tile?.shapeGroup, object].filter((part) => part !== undefined),
    context,
  );
  if (own.hasClass || Object.values({ ...own.body, ...own.shape }).some((value) => value !== false)) return true;
  // A layer that scrolls at its own speed is scenery: it is not drawn where its shapes would be.
  return layers.some(isNamedForCollision) || (tile !== undefined && hasShapes(tile) && !layer.hasParallax);
}

/** The item's physics if it is solid, and otherwise undefined. */
export function physicsIfSolid(item: Item, context: Context): Physical | undefined {
  const physical = readPhysical(partsOf(item), context);
  const isSolid = context.options.solid?.(describe(item)) ?? isSolidByDefault(item, physical, context);
  return isSolid ? physical : undefined;
}
