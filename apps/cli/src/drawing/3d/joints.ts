// The 3D view's symbols for joints, as strokes.
import { inverseOf, minus, rotated, type JointDefinition, type Point, type Scene, type Vector } from "@saddle/core/3d";
import {
  Pen,
  bodiesOf,
  drawJoint,
  isWorthDrawing,
  locateJoint,
  spanOfJoint,
  symbolScale,
} from "@saddle/draw/shared-3d";
import type { AnyPose } from "../../any-world.js";
import { placedAt, rotationIn } from "./camera.js";
import { startingPoses } from "./figures.js";

/** In the world. A dot is one whose ends are the same. */
export interface Stroke {
  readonly from: Vector;
  readonly to: Vector;
  readonly color: number;
  /** Pixels. */
  readonly width: number;
}

class StrokePen extends Pen {
  readonly strokes: Stroke[] = [];
  private ink = 0;

  color(color: number): this {
    this.ink = color;
    return this;
  }

  line(from: Point, to: Point, width: number = 1): void {
    this.strokes.push({ from: [...from], to: [...to], color: this.ink, width });
  }

  dot(center: Point, radius: number): void {
    this.line(center, center, 2 * radius);
  }
}

const WORLD: AnyPose = [0, 0, 0, 0, 0, 0, 1];

/** For each joint of a scene, what gives its strokes from the poses of the bodies. */
export function strokersOf(scene: Scene, pixel: number): ((poses: readonly AnyPose[]) => Stroke[])[] {
  const start = startingPoses(scene);
  const strokerOf = (joint: JointDefinition): ((poses: readonly AnyPose[]) => Stroke[]) => {
    const span = spanOfJoint(scene, joint);
    // A gear or a tendon has no place of its own.
    if (!("bodyB" in joint) || !isWorthDrawing(joint.type, span, pixel)) return () => [];
    const { anchorA, anchorB, axis, axle } = locateJoint(scene, joint);
    const [a, b] = bodiesOf(scene, joint);
    return (poses) => {
      const inBody = (body: number, vector: Vector): Point =>
        rotated(vector, inverseOf(rotationIn(start[body] ?? WORLD)));
      const turn = (body: number, vector?: Vector): Point | undefined =>
        vector && rotated(inBody(body, vector), rotationIn(poses[body] ?? WORLD));
      const carry = (body: number, point: Vector): Point =>
        placedAt(poses[body] ?? WORLD, inBody(body, minus(point, placedAt(start[body] ?? WORLD, [0, 0, 0]))));
      const pen = new StrokePen();
      pen.pixel = pixel;
      const place = {
        anchorA: carry(a, anchorA),
        anchorB: carry(b, anchorB),
        axis: turn(a, axis),
        axle: turn(b, axle),
      };
      drawJoint(pen, joint, place, symbolScale(span, pixel));
      return pen.strokes;
    };
  };
  return (scene.joints ?? []).map(strokerOf);
}
