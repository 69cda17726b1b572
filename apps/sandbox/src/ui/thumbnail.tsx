// Pictures for the gallery, drawn from the scenes themselves as they scroll into view.
import { saveScene, type Scene } from "@saddle/engine";
import { resolveParameters } from "@saddle/gallery";
import { OVERLAY_COLORS, traceShape } from "@saddle/render";
import { colorOf, cssColor, isYDown } from "@saddle/render/shared";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Demo } from "../demo.js";
import { NotLoaded, PerDimension, type AnyScene } from "../dimension.js";
import { pathOfJoint } from "../document/picking.js";
import { addOutline, addPath } from "../editor/drawing.js";
import { poseOf, type Bounds } from "../geometry.js";
import { DEMO_STEP } from "../run/demo-session.js";
import { cameraFor, lookThrough } from "../stage/camera.js";
import type { AnyBounds } from "../stage/viewpoint.js";
import { viewOf } from "../stage/views.js";

/** Fills a thumbnail's canvas. */
export type Picture = (context: CanvasRenderingContext2D) => void;

const SIZE = { width: 256, height: 160 };
const RESOLUTION = 2;
const STATIC_FILL = "#364154";
const STATIC_EDGE = "#6b7a94";
const EDGE = "rgb(17 21 28 / 0.45)";

/** `draw` gets a context in world coordinates. */
function planePicture(
  view: Bounds,
  yDown: boolean,
  draw: (context: CanvasRenderingContext2D, pixel: number) => void,
): Picture {
  return (context) => {
    const camera = cameraFor(view, SIZE);
    lookThrough(context, camera, RESOLUTION, yDown ? -1 : 1);
    draw(context, 1 / camera.scale);
  };
}

export const painters = new PerDimension<{ pictureOf(scene: AnyScene, view: AnyBounds): Picture }>({
  pictureOf: (scene: Scene, view) =>
    planePicture(view, isYDown(scene), (context, pixel) => drawScene(context, pixel, scene)),
});

export const scenePicture = (scene: AnyScene, view: AnyBounds = viewOf(scene)): Picture =>
  painters.of(scene).pictureOf(scene, view);

export function demoPicture(demo: Demo): Picture {
  const run = demo.start(resolveParameters({ name: demo.name, parameters: demo.parameters ?? {} }));
  for (let time = 0; time < (demo.thumbnailTime ?? 0); time += DEMO_STEP) run.step(DEMO_STEP, { x: 0, y: 0 });
  return planePicture(run.view, false, (context, pixel) => {
    if (run.physics) drawScene(context, pixel, saveScene(run.physics));
    // Half the size, so that what was meant for a whole pane does not crowd a thumbnail.
    run.draw?.(context, pixel / 2);
  });
}

/** As the last two digits of a colour. */
const FLUID_OPACITY = "50";

function drawScene(context: CanvasRenderingContext2D, pixel: number, scene: Scene): void {
  scene.bodies.forEach((body, index) => {
    const [pose, isStatic] = [poseOf(body), body.type === "static"];
    const color = cssColor(colorOf(body, index));
    for (const shape of body.shapes ?? []) {
      const outline = traceShape(shape);
      const { solid } = outline;
      const width =
        shape.type === "box"
          ? Math.min(shape.width, shape.height)
          : "radius" in shape
            ? 2 * (shape.radius || Infinity)
            : Infinity;
      context.beginPath();
      addOutline(context, outline, pose);
      context.fillStyle = shape.fluid ? color + FLUID_OPACITY : isStatic ? STATIC_FILL : color;
      context.strokeStyle = isStatic || !solid ? STATIC_EDGE : width < 2 * pixel ? color : EDGE;
      context.lineWidth = (solid ? 0.75 : 1.5) * pixel;
      if (solid && (shape.fluid || !shape.sensor)) context.fill();
      context.stroke();
    }
  });
  context.beginPath();
  for (const joint of scene.joints ?? []) addPath(context, pathOfJoint(scene, joint));
  context.strokeStyle = cssColor(OVERLAY_COLORS.joint);
  context.lineWidth = 0.75 * pixel;
  context.stroke();
}

const pictures = new Map<string, HTMLCanvasElement>();
let queue = Promise.resolve();

/** Stands for a 3D scene of the user's until the 3D part is there, which a thumbnail is no reason to fetch. */
function drawPlaceholder(context: CanvasRenderingContext2D): void {
  const { width, height } = context.canvas;
  const font = `600 ${height / 4}px system-ui, sans-serif`;
  Object.assign(context, { font, textAlign: "center", textBaseline: "middle", fillStyle: STATIC_EDGE });
  context.fillText("3D", width / 2, height / 2);
}

function paint(id: string, makePicture: () => Picture): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: SIZE.width * RESOLUTION,
    height: SIZE.height * RESOLUTION,
  });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  try {
    if (context) makePicture()(context);
  } catch (error) {
    // Any other card stays blank, and opening it says what is wrong.
    if (context && error instanceof NotLoaded) {
      drawPlaceholder(context);
      return canvas;
    }
  }
  pictures.set(id, canvas);
  return canvas;
}

/** `id` names the picture, which is drawn once. */
export function Thumbnail({ id, picture }: { id: string; picture(): Picture }): VNode {
  const holder = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const target = holder.current;
    if (!target) return undefined;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      // One to a task, so that the page answers in between.
      queue = queue
        .then(() => new Promise((resolve) => setTimeout(resolve)))
        .then(() => {
          if (!target.isConnected) return;
          const painted = pictures.get(id) ?? paint(id, picture);
          target.getContext("2d")?.drawImage(painted, 0, 0);
        });
    });
    observer.observe(target);
    return () => observer.disconnect();
  }, [id]);
  return <canvas class="thumbnail" ref={holder} width={SIZE.width * RESOLUTION} height={SIZE.height * RESOLUTION} />;
}
