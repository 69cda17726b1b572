import type { BodyDefinition } from "@saddle/core";
import { addBody } from "../../editor/drawing.js";
import type { Lane } from "../../run/lane.js";

/** In pixels. */
const LINE_WIDTH = 1.5;

/** The outlines of a scene's moving bodies, for drawing one lane's over the other's pane. */
export class Ghost {
  /** In each body's own coordinates, in the scene's order. What is static is the same in both panes, and has none. */
  private readonly outlines: readonly (Path2D | undefined)[];

  constructor(bodies: readonly BodyDefinition[]) {
    this.outlines = bodies.map((body) => (body.type === "static" ? undefined : outlineOf(body)));
  }

  draw(context: CanvasRenderingContext2D, pixel: number, lane: Lane, color: string): void {
    const world = context.getTransform();
    const pose = { x: 0, y: 0, angle: 0 };
    context.save();
    context.strokeStyle = color;
    context.lineWidth = LINE_WIDTH * pixel;
    context.lineJoin = "round";
    this.outlines.forEach((outline, index) => {
      if (!outline) return;
      lane.readPose(lane.bodies[index], pose);
      context.setTransform(world);
      context.translate(pose.x, pose.y);
      context.rotate(pose.angle);
      context.stroke(outline);
    });
    context.restore();
  }
}

function outlineOf({ shapes = [] }: BodyDefinition): Path2D {
  const path = new Path2D();
  addBody(path, { shapes });
  return path;
}
