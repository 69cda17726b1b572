import { EARTH_GRAVITY, SaddleError, unknownName, type BodyDefinition, type Point, type Scene } from "@saddle/core";
import { parseScene } from "@saddle/engine";
import type { Level, Part, TiledProperties } from "../format/model.js";
import type { TiledOptions } from "../options.js";
import { warn, type Report } from "../report.js";
import type { Context } from "./context.js";
import { apply, scaling, tidyPoint } from "./figures.js";
import { gridOf } from "./grids.js";
import { addObject, type TiledObject } from "./objects.js";
import { readMapNumber } from "./physics-properties.js";
import { bodiesOfTileLayer, type SourcedBody } from "./tile-layers.js";

const DEFAULT_SNAP = 1 / 32;
const MIN_PIXELS_PER_METER = 1e-3;

/** One of the maps of a world. */
export interface TiledWorldMap {
  /** From the world's folder. */
  fileName: string;
  /** Of its origin, in the scene's coordinates. */
  position: Point;
  properties: TiledProperties;
  /** The indices of its bodies in the scene. */
  bodies: number[];
}

export function buildScene(
  level: Level,
  options: TiledOptions<unknown>,
  report: Report,
): { scene: Scene; objects: TiledObject[]; maps?: TiledWorldMap[]; pixelsPerMeter: number } {
  const { map: first } = level.maps[0];
  const whole = level.world ?? first;
  checkLayerNames(level, options.solidLayers ?? [], whole.place);
  const pixelsPerMeter =
    options.pixelsPerMeter ?? sharedNumber(level, "pixelsPerMeter", report, MIN_PIXELS_PER_METER) ?? first.cellSize[1];
  const inPixels = options.units === "pixels";
  const toWorld = inPixels ? scaling(1, 1) : scaling(1 / pixelsPerMeter, -1 / pixelsPerMeter);
  const shared = { options, report, toWorld, snap: options.snap ?? DEFAULT_SNAP };

  const bodies: SourcedBody[] = [];
  const objects: TiledObject[] = [];
  const maps: TiledWorldMap[] = [];
  for (const { map, placement } of level.maps) {
    const context: Context = {
      ...shared,
      map,
      grid: gridOf(map),
      source: placement ? { map: placement.fileName } : {},
    };
    const start = bodies.length;
    for (const layer of map.layers) {
      if (layer.chunks.length > 0) for (const body of bodiesOfTileLayer(layer, context)) bodies.push(body);
      for (const object of layer.objects) objects.push(addObject(object, layer, bodies, context));
    }
    if (!placement) continue;
    maps.push({
      fileName: placement.fileName,
      position: tidyPoint(apply(toWorld, placement.position)),
      properties: map.properties,
      bodies: bodies.slice(start).map((_, index) => start + index),
    });
  }
  if (bodies.length === 0) {
    warn(report, whole.place, 'nothing is solid. Give tiles collision shapes, or a layer the property "solid"');
  }

  // Diamonds and hexagons are the ground, seen from above.
  const gravity =
    sharedNumber(level, "gravity", report) ?? (first.layout.orientation === "orthogonal" ? EARTH_GRAVITY : 0);
  const scene: Scene = {
    version: 1,
    gravity: [0, inPixels ? gravity * pixelsPerMeter : 0 - gravity],
    ...(inPixels && { settings: { unitsPerMeter: pixelsPerMeter } }),
    bodies: withUniqueNames(bodies),
  };
  checkScene(scene, bodies, whole);
  return { scene, objects, ...(level.world && { maps }), pixelsPerMeter };
}

/** A property that a scene has only once: the world's, or else that of the first map that has it. */
function sharedNumber({ world, maps }: Level, name: string, report: Report, min?: number): number | undefined {
  let shared: number | undefined;
  for (const part of [...(world ? [world] : []), ...maps.map(({ map }) => map)]) {
    const own = readMapNumber(part, name, report, min);
    shared ??= own;
    if (own !== undefined && own !== shared)
      warn(report, part.place, `its ${name} is ${own}, but the whole world has ${shared}`);
  }
  return shared;
}

/** What the engine would refuse, such as a dynamic body without mass, is reported at its place in the map. */
function checkScene(scene: Scene, bodies: readonly SourcedBody[], whole: Part): void {
  try {
    parseScene(scene);
  } catch (error) {
    if (!(error instanceof SaddleError)) throw error;
    const [prefix = "", index] = /^bodies\[(\d+)\]\.(?:shapes\[\d+\]\.)?/.exec(error.message) ?? [];
    throw new SaddleError(error.code, error.message.slice(prefix.length), (bodies[Number(index)] ?? whole).place);
  }
}

function checkLayerNames({ maps }: Level, names: readonly string[], place: string): void {
  const layers = maps.flatMap(({ map }) => map.layers);
  const known = new Set(layers.flatMap((layer) => [...layer.groups, layer].map(({ name }) => name)));
  const unknown = names.find((name) => !known.has(name));
  if (unknown !== undefined) throw unknownName("layer", unknown, [...known], place);
}

/** Tiled lets names repeat, as every copy of a template does. The second "crate" becomes "crate 2". */
function withUniqueNames(bodies: readonly SourcedBody[]): BodyDefinition[] {
  const taken = new Set(bodies.map(({ body }) => body.name));
  const counts = new Map<string, number>();
  return bodies.map(({ body: { name, ...body } }) => {
    if (!name) return body;
    let count = (counts.get(name) ?? 0) + 1;
    while (count > 1 && taken.has(`${name} ${count}`)) count++;
    counts.set(name, count);
    return { name: count > 1 ? `${name} ${count}` : name, ...body };
  });
}
