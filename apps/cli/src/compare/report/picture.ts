import type { Scene } from "@saddle/core";
import type { GalleryView } from "@saddle/gallery";
import { INK, mixColors } from "@saddle/render/shared";
import type { AnyPose, AnyScene } from "../../any-world.js";
import { drawShapes } from "../../drawing/bodies.js";
import { Bounds } from "../../drawing/bounds.js";
import { figuresOf } from "../../drawing/figures.js";
import { drawDots, drawLine, markerOf, type Mark } from "../../drawing/joints.js";
import { Sheet, transformTo, type Pose } from "../../drawing/sheet.js";
import { markup, type Markup } from "./markup.js";

export { startingPoses } from "../../drawing/figures.js";
export type { Pose };

const STATIC_COLOR = "#9a9a9a";
const FILL_OPACITY = 0.4;
/** The sandbox's lines are pale, for a dark ground. On paper they take this share of ink. */
export const LINE_INK = 0.6;

/** A view of the joints, and of the bodies that can move in all of these poses. */
export function fitView(scene: AnyScene, poses: readonly (readonly AnyPose[])[]): GalleryView {
  const { bodies, anchors } = figuresOf(scene);
  const bounds = new Bounds().add(anchors);
  bodies.forEach((figure, index) => {
    if (figure && scene.bodies[index].type !== "static")
      for (const all of poses) bounds.add(figure.outlineAt(all[index]));
  });
  return bounds.toView(1 / 8);
}

/** Draws one scene in one view, with its moving bodies in a colour, as "#rrggbb". */
export type Drawer = (
  poses: readonly AnyPose[],
  options: { color: string; earlier?: readonly AnyPose[]; broken?: readonly number[] },
) => Markup;

export function flatDrawer(scene: Scene, view: GalleryView, size: number): Drawer {
  return (poses, { color, earlier, broken }) =>
    drawScene(scene, poses as Pose[], { view, size, earlier: earlier as Pose[], broken, colorOf: () => color });
}

export interface PictureOptions {
  readonly view: GalleryView;
  /** Of each body that is not static, by its index. */
  readonly colorOf: (body: number) => string;
  /** Drawn faintly behind. */
  readonly earlier?: readonly Pose[];
  /** The indices of the joints that have broken, and are left out. */
  readonly broken?: readonly number[];
  /** Of its longer side, in pixels. Default 260. */
  readonly size?: number;
}

/** The bodies and joints of a scene in these poses, as an SVG image that stands alone. */
export function drawScene(scene: Scene, poses: readonly Pose[], options: PictureOptions): Markup {
  const { view, colorOf, earlier = [], broken = [], size = 260 } = options;
  const sheet = new Sheet(scene, view, size);
  const isStatic = (body: number): boolean => scene.bodies[body].type === "static";
  const drawBody = (body: number, pose: Pose, color: string): Markup | false =>
    pose.every(Number.isFinite) &&
    markup`<g ${transformTo(sheet.placePose(pose))} fill="${color}" stroke="${color}">${drawShapes(scene.bodies[body], sheet.pixel)}</g>`;
  const ghosts = earlier.map((pose, i) => !isStatic(i) && drawBody(i, pose, STATIC_COLOR));
  const bodies = poses.map((pose, i) => drawBody(i, pose, isStatic(i) ? STATIC_COLOR : colorOf(i)));
  const marks = (scene.joints ?? [])
    .filter((_, index) => !broken.includes(index))
    .map((joint) => markerOf(sheet, joint)((body) => poses[body]))
    .filter((all) => all.every(hasPlace));
  const layers = [
    markup`<g fill-opacity="${FILL_OPACITY}" opacity="0.25">${ghosts}</g>`,
    markup`<g fill-opacity="${FILL_OPACITY}">${bodies}</g>`,
    ...marks.map((all) => markup`<g class="joint">${all.map(drawMark)}</g>`),
  ];
  return sheet.frame(layers, "#fff");
}

const hasPlace = (mark: Mark): boolean => ("dots" in mark ? mark.pose : mark.points.flat()).every(Number.isFinite);

function drawMark(mark: Mark): Markup {
  if ("dots" in mark) return markup`<g ${transformTo(mark.pose)}>${drawDots(mark)}</g>`;
  return drawLine({ ...mark, color: mixColors(mark.color, INK, LINE_INK) });
}
