import type { Point, Scene, Vector } from "@saddle/core";
import type { GalleryView } from "@saddle/gallery";
import { isYDown } from "@saddle/render/shared";
import { markup, type Markup } from "../compare/report/markup.js";

/** Of a body's origin, in the scene's units and radians. */
export type Pose = readonly [x: number, y: number, angle: number];

/** What has flown farther off the sheet than this many pixels is drawn there, within what a browser can place. */
const FARTHEST = 1e6;

export const rounded = (value: number, decimals: number = 2): number => Number(value.toFixed(decimals));

export const listed = (points: readonly Vector[]): string =>
  points.map(([x, y]) => `${rounded(x)},${rounded(y)}`).join(" ");

/** An SVG image of part of a plane. What is drawn on it is in pixels, along the plane's own axes. */
export class Paper {
  /** In the scene's units. */
  readonly pixel: number;
  readonly width: number;
  readonly height: number;

  /** `size` is that of its longer side, in pixels. */
  constructor(
    private readonly view: GalleryView,
    readonly size: number,
    private readonly isYDown: boolean = false,
  ) {
    this.pixel = Math.max(view.max[0] - view.min[0], view.max[1] - view.min[1]) / size;
    [this.width, this.height] = this.toPixels(view.max).map((side) => Math.max(1, Math.round(side)));
  }

  toPixels(point: Vector | Pose): Point {
    const { min } = this.view;
    return [(point[0] - min[0]) / this.pixel, (point[1] - min[1]) / this.pixel];
  }

  /** The image, which stands alone. */
  frame(content: readonly Markup[], background: string, title?: string): Markup {
    const { width, height } = this;
    const flip = !this.isYDown && markup` transform="matrix(1 0 0 -1 0 ${height})"`;
    return markup`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
${title !== undefined && markup`<title>${title}</title>\n`}<rect width="${width}" height="${height}" fill="${background}"/>
<g${flip} stroke-linejoin="round" stroke-linecap="round">
${content.map((part) => markup`${part}\n`)}</g>
</svg>`;
  }
}

/** The paper for a 2D scene, which is the same way up as in the sandbox. */
export class Sheet extends Paper {
  constructor(
    readonly scene: Scene,
    view: GalleryView,
    size: number,
  ) {
    super(view, size, isYDown(scene));
  }

  /** A point of the world, on the sheet. */
  place(point: Vector | Pose): Point {
    const [x, y] = this.toPixels(point);
    return [Math.max(-FARTHEST, Math.min(x, FARTHEST)), Math.max(-FARTHEST, Math.min(y, FARTHEST))];
  }

  placePose(pose: Pose): Pose {
    return [...this.place(pose), pose[2]];
  }

  /** Whether a figure at a pose on the sheet, which extends `reach` pixels, could be in view. */
  isNear([x, y]: Pose, reach: number): boolean {
    return Math.max(Math.abs(x - this.size / 2), Math.abs(y - this.size / 2)) <= this.size / 2 + reach;
  }
}

/** The attribute that puts a figure at a place on the sheet, at an angle. */
export function transformTo([x, y, angle]: Pose): Markup {
  const turn = rounded(inDegrees(angle) % 360, 3);
  return markup`transform="translate(${listed([[x, y]])})${turn !== 0 && ` rotate(${turn})`}"`;
}

export const inDegrees = (radians: number): number => (radians * 180) / Math.PI;
