// `debugLines`, for any dimension.
import { Phase, checkKeys, invalidValue, stateOf } from "@saddle/core/shared";
import { STATIC_COLOR, edgeColor, isSensor } from "./colors.js";
import type { LineList } from "./line-list.js";
import { checkOverlays, type OverlayName } from "./overlay-names.js";
import type { Kinds, Space } from "./space.js";
import { WorldPicture, type Looks } from "./world-picture.js";

export interface DrawingOptions<Pose> extends Looks<Pose> {
  pixelSize?: number;
  overlays?: readonly OverlayName[];
  shapes?: boolean;
}

interface WirePen<Pose> {
  readonly list: LineList;
  begin(pixel: number): void;
  /** Draws a wireframe on a body. */
  place(wireframe: Float64Array, pose: Pose): void;
}

const OPTION_TYPES = [
  ["shapes", "boolean"],
  ["color", "function"],
  ["pose", "function"],
] as const;
const OPTION_KEYS = ["pixelSize", "overlays", ...OPTION_TYPES.map(([key]) => key)];
export const DEFAULT_OVERLAYS: readonly OverlayName[] = ["joints"];
export const PIXELS_PER_METER = 50;
const SENSOR_ALPHA = 0.5;
/** A static body's fill is too dark for a line. */
const STATIC_LINE_COLOR = edgeColor(STATIC_COLOR);

export function checkDrawingOptions<Pose>(options: DrawingOptions<Pose>, moreKeys: readonly string[] = []): void {
  checkKeys(options, [...OPTION_KEYS, ...moreKeys], "options");
  const { pixelSize = 1, overlays = DEFAULT_OVERLAYS } = options;
  if (!(Number.isFinite(pixelSize) && pixelSize > 0)) throw invalidValue("pixelSize", "a positive number", pixelSize);
  checkOverlays(overlays);
  for (const [key, type] of OPTION_TYPES) {
    const value = options[key];
    if (value !== undefined && typeof value !== type) throw invalidValue(key, `a ${type}`, value);
  }
}

export function lineDrawer<K extends Kinds>(
  space: Space<K>,
  Pen: new () => K["pen"] & WirePen<K["pose"]>,
  wireframeOf: (shape: K["shape"]) => Float64Array,
): (physics: K["physics"], options: DrawingOptions<K["pose"]>) => ReturnType<LineList["drawn"]> {
  const drawings = new WeakMap<K["physics"], { picture: WorldPicture<K>; pen: InstanceType<typeof Pen> }>();
  const pose = space.createPose();

  function drawShapes(pen: InstanceType<typeof Pen>, picture: WorldPicture<K>): void {
    for (const body of picture.shapes.bodies) {
      if (!body) continue;
      picture.readPose(body.id, pose);
      const fill = picture.colorOf(body);
      const color = fill === STATIC_COLOR ? STATIC_LINE_COLOR : fill;
      for (const shape of body.shapes) {
        pen.color(color, isSensor(shape) ? SENSOR_ALPHA : 1);
        pen.place(wireframeOf(shape), pose);
      }
    }
  }

  return (physics, options) => {
    const { meter } = stateOf(physics, Phase.InCallback).kernels.world;
    checkDrawingOptions(options);
    let drawing = drawings.get(physics);
    if (!drawing) drawings.set(physics, (drawing = { picture: new WorldPicture(space, physics), pen: new Pen() }));
    const { picture, pen } = drawing;
    picture.update(options.overlays ?? DEFAULT_OVERLAYS, options);
    pen.begin(options.pixelSize ?? meter / PIXELS_PER_METER);
    if (options.shapes !== false) drawShapes(pen, picture);
    picture.drawOverlays(pen);
    return pen.list.drawn();
  };
}
