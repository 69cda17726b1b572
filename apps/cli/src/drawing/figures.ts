// Where a scene of either dimension lies in its picture.
import type { BodyDefinition, Scene, Vector } from "@saddle/core";
import { locateJoint, toWorld, traceShape } from "@saddle/render/shared";
import { vec2 } from "gl-matrix";
import { isSpatial, type AnyPose, type AnyScene } from "../any-world.js";
import * as spatial from "./3d/figures.js";
import { Bounds, type Figure, type Figures } from "./bounds.js";

export function startingPoses(scene: AnyScene): AnyPose[] {
  if (isSpatial(scene)) return spatial.startingPoses(scene);
  return scene.bodies.map(({ position = [0, 0], angle = 0 }) => [position[0], position[1], angle]);
}

/** The points of a 2D body's outlines, in its own coordinates. */
export const outlineOf = ({ shapes = [] }: BodyDefinition): Vector[] =>
  shapes.flatMap((shape) => traceShape(shape).points);

function figureOf(body: BodyDefinition): Figure | undefined {
  const outline = outlineOf(body);
  if (outline.length === 0) return undefined;
  const { min, max } = new Bounds().add(outline);
  const center: Vector = [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2];
  return {
    radius: vec2.distance(min, max) / 2,
    centerAt: ([x, y, angle]) => toWorld({ x, y, angle }, center),
    outlineAt: ([x, y, angle]) => outline.map((point) => toWorld({ x, y, angle }, point)),
  };
}

function anchorsOf(scene: Scene): Vector[] {
  return (scene.joints ?? []).flatMap((joint) => {
    const { anchorA, anchorB } = locateJoint(scene, joint);
    return joint.type === "pulley" ? [anchorA, anchorB, joint.groundAnchorA, joint.groundAnchorB] : [anchorA, anchorB];
  });
}

export function figuresOf(scene: AnyScene): Figures {
  return isSpatial(scene)
    ? spatial.spatialFigures(scene)
    : { bodies: scene.bodies.map(figureOf), anchors: anchorsOf(scene) };
}
