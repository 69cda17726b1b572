import type { BodyDefinition, Point, Scene } from "@saddle/core/3d";
import {
  PIXELS_PER_METER,
  defaultColor,
  drawJoint,
  isWorthDrawing,
  locateJoint,
  poseOf,
  spanOfJoint,
  symbolScale,
} from "@saddle/draw/shared-3d";
import { Matrix3, Mesh, type Group, type Object3D, type Raycaster } from "three";
import { BodyMeshes } from "./drawing/body-meshes.js";
import { OverlayPen } from "./drawing/overlay-pen.js";
import { addGroup, worldMatrixOf } from "./frames.js";

/** Where a ray meets a scene. */
export interface SceneHit {
  /** Indices into the scene's bodies, and into that body's shapes. */
  body: number;
  shape: number;
  /** In the scene's coordinates. */
  point: Point;
  normal: Point;
}

/** Draws scenes as they are written, without a world: for editors and previews. */
export interface SceneView {
  /** In the scene's coordinates. */
  readonly object: Group;
  /** Shows a scene. Shapes are recognised by identity: replace one that changes, and keep the others. */
  draw(
    scene: Scene,
    color?: (body: BodyDefinition, index: number) => number,
    seeThrough?: (body: BodyDefinition, index: number) => boolean,
  ): void;
  /** The nearest shape that a ray meets in the scene that was last drawn, of the bodies that `accepts` lets it. */
  pick(raycaster: Raycaster, accepts?: (body: number) => boolean): SceneHit | undefined;
  /** Frees what the view holds on the GPU. May be called again. */
  destroy(): void;
}

/** Adds an empty scene view to a three.js object. */
export function createSceneView(parent: Object3D): SceneView {
  const object = addGroup(parent);
  const meshes = new BodyMeshes(object);
  const pen = new OverlayPen(object, 1 / PIXELS_PER_METER, false);
  let isDestroyed = false;

  return {
    object,
    draw(scene, color = defaultColor, seeThrough): void {
      if (isDestroyed) return;
      meshes.truncate(scene.bodies.length);
      scene.bodies.forEach((body, index) => {
        meshes.setShapes(index, body.shapes, seeThrough?.(body, index));
        meshes.place(index, poseOf(body));
        meshes.paint(index, color(body, index));
      });
      meshes.upload();
      drawJoints(pen, scene);
    },
    pick: (raycaster, accepts) => pick(meshes, object, raycaster, accepts),
    destroy(): void {
      isDestroyed = true;
      meshes.destroy();
      pen.destroy();
      object.removeFromParent();
    },
  };
}

function drawJoints(pen: OverlayPen, scene: Scene): void {
  pen.begin();
  for (const joint of scene.joints ?? []) {
    const span = spanOfJoint(scene, joint);
    const place = locateJoint(scene, joint);
    pen.focus(place.anchorB);
    if (isWorthDrawing(joint.type, span, pen.pixel)) drawJoint(pen, joint, place, symbolScale(span, pen.pixel));
  }
  pen.end();
}

function pick(
  meshes: BodyMeshes,
  frame: Object3D,
  raycaster: Raycaster,
  accepts?: (body: number) => boolean,
): SceneHit | undefined {
  const toWorld = worldMatrixOf(frame);
  const probe = new Mesh();
  probe.layers = raycaster.layers;
  let nearest: SceneHit | undefined;
  let distance = Infinity;
  meshes.forEachPiece(({ instance, shape }, body, shapes) => {
    if (accepts && !accepts(body)) return;
    probe.geometry = instance.geometry;
    probe.matrixWorld.multiplyMatrices(toWorld, instance.matrix);
    const [hit] = raycaster.intersectObject(probe, false);
    if (!hit?.normal || hit.distance >= distance) return;
    distance = hit.distance;
    const normal = hit.normal.applyNormalMatrix(new Matrix3().getNormalMatrix(instance.matrix));
    nearest = {
      body,
      shape: shapes.indexOf(shape),
      point: frame.worldToLocal(hit.point).toArray(),
      normal: normal.toArray(),
    };
  });
  return nearest;
}
