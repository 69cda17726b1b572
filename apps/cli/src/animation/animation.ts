// What `saddle run --animate` writes.
import { invalidValue } from "@saddle/core";
import type { GalleryView } from "@saddle/gallery";
import { InvalidArgumentError } from "commander";
import { extname } from "node:path";
import { isSpatial, type AnyScene } from "../any-world.js";
import { projectorFor } from "../drawing/3d/figures.js";
import { Bounds } from "../drawing/bounds.js";
import { Paper, Sheet } from "../drawing/sheet.js";
import { finiteNumber } from "../options.js";
import { printWarnings } from "../output/messages.js";
import { formatNumber } from "../output/table.js";
import { drawFlipBook } from "./flip-book.js";
import { drawAnimation } from "./image.js";
import { drawPlayerPage, type Caption } from "./page.js";
import type { Recording } from "./recording.js";

/** Of the image's longer side, in pixels. */
const SIZE = 960;
/** An animation is said to be coarse beyond this many pixels of error, or seconds between frames that skip steps. */
const VISIBLE_ERROR = 1;
const VISIBLE_INTERVAL = 1 / 20;

const extensionOf = (path: string): string => extname(path).toLowerCase();

export function animationPath(text: string): string {
  if ([".html", ".htm", ".svg"].includes(extensionOf(text))) return text;
  throw new InvalidArgumentError(
    "Expected a name that ends in .html, for a page with controls, or .svg, for an image.",
  );
}

/** Two opposite corners, of two or of three numbers each. */
export type Corners = readonly [readonly number[], readonly number[]];

export function parseView(text: string): Corners {
  const parts = text.split(",");
  const numbers = parts.length === 4 || parts.length === 6 ? parts.map(finiteNumber) : [];
  const [first, second] = [numbers.slice(0, numbers.length / 2), numbers.slice(numbers.length / 2)];
  if (first.filter((along, axis) => along !== second[axis]).length >= 2) return [first, second];
  throw new InvalidArgumentError(
    "Expected two opposite corners of a rectangle, such as -5,0,5,6, or in 3D of a box, such as -5,0,-5,5,6,5.",
  );
}

export function viewBetween(scene: AnyScene, [first, second]: Corners): GalleryView {
  if (first.length !== (isSpatial(scene) ? 3 : 2)) {
    const expected = isSpatial(scene) ? "x0,y0,z0,x1,y1,z1 for a 3D scene" : "x0,y0,x1,y1 for a 2D scene";
    throw invalidValue("--view", expected, [...first, ...second].join());
  }
  if (!isSpatial(scene)) return Bounds.of({ min: [first[0], first[1]], max: [second[0], second[1]] });
  const [xs, ys, zs] = first.map((along, axis) => [along, second[axis]]);
  const project = projectorFor(scene);
  return new Bounds().add(xs.flatMap((x) => ys.flatMap((y) => zs.map((z) => project([x, y, z])))));
}

export interface Animation extends Caption {
  readonly scene: AnyScene;
  readonly recording: Recording;
  readonly view: GalleryView;
}

/** The text of a page or an image, by the ending of `path`. Prints a warning if the motion had to be made coarse. */
export async function formatAnimation(
  path: string,
  { scene, recording, view, ...caption }: Animation,
): Promise<string> {
  const { svg, tolerance, stride } = await (isSpatial(scene)
    ? drawFlipBook(scene, new Paper(view, SIZE), recording, caption.title)
    : drawAnimation(new Sheet(scene, view, SIZE), recording, caption.title));
  const interval = stride * recording.stride * recording.dt;
  const losses = [
    stride * recording.stride > 1 &&
      interval > VISIBLE_INTERVAL &&
      `has a frame only every ${formatNumber(interval)} s`,
    tolerance > VISIBLE_ERROR && `places bodies only to within ${formatNumber(tolerance)} pixels`,
  ].filter(Boolean);
  const notes = losses.length > 0 ? [`To limit its size, the animation ${losses.join(", and ")}.`] : [];
  printWarnings(notes.map((note) => `${note} Fewer --seconds would show more.`));
  if (extensionOf(path) === ".svg") return `${svg.text}\n`;
  return `${drawPlayerPage(svg, recording, { ...caption, warnings: [...caption.warnings, ...notes] }).text}\n`;
}
