// The camera of the plane.
import { signal } from "@preact/signals";
import type { BodyDefinition, Vector } from "@saddle/core";
import { boundsOfBody, centerOf, subtract, type Bounds } from "../geometry.js";
import { Viewpoint, type Size } from "./viewpoint.js";

export interface Camera {
  /** The world point in the middle of a pane. */
  readonly x: number;
  readonly y: number;
  /** Pixels for a unit of the world. */
  readonly scale: number;
}

export const MIN_SCALE = 1e-3;
export const MAX_SCALE = 1e6;
/** The share of a pane that a framed view fills. */
const FILL = 0.86;
/** Pixels between the grid's finest lines, at least. */
const GRID_SPACING = 11;

export const camera = signal<Camera>({ x: 0, y: 4, scale: 50 });

/** The camera that fits some bounds into a picture of this size. */
export function cameraFor(bounds: Bounds, size: Size): Camera {
  const [[x, y], [width, height]] = [centerOf(bounds), subtract(bounds.max, bounds.min)];
  return { x, y, scale: clampScale(FILL * Math.min(size.width / width, size.height / height)) };
}

const clampScale = (scale: number): number => Math.min(MAX_SCALE, Math.max(MIN_SCALE, scale));

class PlaneViewpoint extends Viewpoint {
  readonly emptyView: Bounds = { min: [-10, -2], max: [10, 10] };
  protected readonly flatAspect = 10;
  readonly boundsOf = boundsOfBody;

  constructor() {
    super();
    this.frame(this.emptyView);
  }

  get scale(): number {
    return camera.value.scale;
  }

  floorOf(body: BodyDefinition): Bounds | undefined {
    return body.type === "static" && this.isFlat(boundsOfBody(body)) ? boundsOfBody(body) : undefined;
  }

  moveTo(moved: Camera): void {
    this.release();
    camera.value = moved;
  }

  zoomBy(factor: number): void {
    this.moveTo({ ...camera.value, scale: clampScale(camera.value.scale * factor) });
  }

  centerOn([x, y]: Vector): void {
    if (x !== camera.value.x || y !== camera.value.y) this.moveTo({ ...camera.value, x, y });
  }

  protected fit(bounds: Bounds): void {
    camera.value = cameraFor(bounds, this.paneSize);
  }
}

export const planeViewpoint = new PlaneViewpoint();

/** The distance between the grid's finest lines, in world units. */
export function gridStep(scale: number): number {
  const least = GRID_SPACING / scale;
  const decade = 10 ** Math.floor(Math.log10(least));
  return decade * ([1, 2.5, 5].find((multiple) => multiple * decade >= least) ?? 10);
}

/** The distance between its bolder lines: the next power of ten. */
export const majorGridStep = (scale: number): number => 10 ** Math.ceil(Math.log10(1.5 * gridStep(scale)));

/** Puts a 2D context into world coordinates. `up` is the sign of the y that points up. */
export function lookThrough(
  context: CanvasRenderingContext2D,
  { x, y, scale }: Camera,
  resolution: number,
  up: number = 1,
): void {
  const [size, { width, height }] = [scale * resolution, context.canvas];
  context.setTransform(size, 0, 0, -up * size, width / 2 - x * size, height / 2 + up * y * size);
}
