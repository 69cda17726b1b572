// A 3D scene as the camera sees it, for choosing what to show.
import type { Vector } from "@saddle/core";
import { NO_ROTATION, ORIGIN, lengthOf, minus, unitQuaternion } from "@saddle/core/3d";
import type { Scene, Vector as SpatialVector } from "@saddle/core/3d";
import { locateJoint } from "@saddle/draw/shared-3d";
import type { AnyPose } from "../../any-world.js";
import type { Figure, Figures } from "../bounds.js";
import { cameraFor, inAxes, placedAt } from "./camera.js";
import { meanOf, solidOf } from "./solids.js";

export function startingPoses({ bodies }: Scene): AnyPose[] {
  return bodies.map(({ position = ORIGIN, rotation = NO_ROTATION }) => [...position, ...unitQuaternion(rotation)]);
}

/** Where points of the world are in the plane of the picture, in the scene's units. */
export function projectorFor(scene: Scene): (point: SpatialVector) => Vector {
  const camera = cameraFor(scene);
  return (point) => {
    const [x, y] = inAxes(camera, point);
    return [x, y];
  };
}

export function spatialFigures(scene: Scene): Figures {
  const project = projectorFor(scene);
  const bodies = scene.bodies.map(({ shapes = [] }): Figure | undefined => {
    const points = shapes.flatMap((shape) => solidOf(shape, Infinity).vertices);
    if (points.length === 0) return undefined;
    const center = meanOf(points);
    return {
      radius: points.reduce((most, point) => Math.max(most, lengthOf(minus(point, center))), 0),
      centerAt: (pose) => project(placedAt(pose, center)),
      outlineAt: (pose) => points.map((point) => project(placedAt(pose, point))),
    };
  });
  const anchors = (scene.joints ?? []).flatMap((joint) => {
    const { anchorA, anchorB } = locateJoint(scene, joint);
    return joint.type === "pulley" ? [anchorA, anchorB, joint.groundAnchorA, joint.groundAnchorB] : [anchorA, anchorB];
  });
  return { bodies, anchors: anchors.map(project) };
}
