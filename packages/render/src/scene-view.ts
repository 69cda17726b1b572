import type { BodyDefinition, Scene } from "@saddle/core";
import {
  defaultColor,
  drawJoint,
  isWorthDrawing,
  locateJoint,
  poseOf,
  spanOfJoint,
  symbolScale,
} from "@saddle/draw/shared";
import { Container } from "pixi.js";
import { BodyMesh } from "./body-mesh.js";
import { MeshPen } from "./mesh-pen.js";
import { pixelSize } from "./pixel-size.js";

/** Draws scenes as they are written, without a world: for editors and previews. */
export interface SceneView {
  /** In world units. Scale and move it, or its parent, to frame the scene. */
  readonly container: Container;
  /** Shows a scene. Shapes are recognised by identity: replace one that changes, and keep the others. */
  draw(scene: Scene, color?: (body: BodyDefinition, index: number) => number): void;
  /** May be called again, or after the application has been destroyed. */
  destroy(): void;
}

/** Adds an empty scene view to a pixi container. */
export function createSceneView(parent: Container): SceneView {
  const container = parent.addChild(new Container());
  const mesh = new BodyMesh(container);
  const pen = new MeshPen(container);
  // However it goes: by `destroy`, or with its parent or its application.
  container.once("destroyed", () => {
    mesh.destroy();
    pen.destroy();
  });

  function draw(scene: Scene, color: (body: BodyDefinition, index: number) => number = defaultColor): void {
    if (container.destroyed) return;
    const pixel = pixelSize(container);
    mesh.setBodies(scene.bodies.map((body) => body.shapes));
    scene.bodies.forEach((body, index) => {
      mesh.place(index, poseOf(body), pixel);
      mesh.paint(index, color(body, index));
    });
    mesh.upload();

    pen.begin(pixel);
    for (const joint of scene.joints ?? []) {
      const span = spanOfJoint(scene, joint);
      if (isWorthDrawing(joint.type, span, pixel))
        drawJoint(pen, joint, locateJoint(scene, joint), symbolScale(span, pixel));
    }
    pen.end();
  }

  return { container, draw, destroy: () => container.destroy() };
}
