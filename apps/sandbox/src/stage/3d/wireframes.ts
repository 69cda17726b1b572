// Bodies as lines: the ghost of the other pane, and the outline of the body that is read.
import { wireframeOf } from "@saddle/draw/shared-3d";
import type { BodyDefinition, Geometry, Pose } from "@saddle/engine/3d";
import { Box3, BufferAttribute, BufferGeometry, LineBasicMaterial, LineSegments, Quaternion, Vector3 } from "three";
import { memoized } from "../../memo.js";
import type { Lane } from "../../run/lane.js";

/** A shape of more lines than this, such as a terrain, is drawn as its box. */
const MOST_LINES = 2000;
/** The ghost is drawn nearer to the camera by this share of the way, so that it shows on a body that it lies on. */
const LIFT = 0.002;

const linesOf = memoized((shape: Geometry): Float64Array => {
  const lines = wireframeOf(shape);
  if (lines.length <= 6 * MOST_LINES) return lines;
  const box = new Box3().setFromArray(lines);
  const [width, height, depth] = box.getSize(new Vector3());
  return wireframeOf({ type: "box", width, height, depth, center: box.getCenter(new Vector3()).toArray() });
});

const pose = {} as Pose;
const [end, position, rotation] = [new Vector3(), new Vector3(), new Quaternion()];

/** Visits the two ends of each line of a body, in the world, as a lane shows it. The vector is used again. */
export function visitLines(
  lane: Lane,
  index: number,
  { shapes = [] }: BodyDefinition,
  visit: (end: Vector3) => void,
): void {
  lane.readPose(lane.bodies[index], pose);
  position.set(pose.x, pose.y, pose.z);
  rotation.set(pose.qx, pose.qy, pose.qz, pose.qw);
  for (const shape of shapes) {
    const lines = linesOf(shape);
    for (let at = 0; at < lines.length; at += 3)
      visit(end.fromArray(lines, at).applyQuaternion(rotation).add(position));
  }
}

/** The moving bodies of one lane, for drawing in the other's pane. What is static is the same in both. */
export class Ghost {
  readonly object: LineSegments<BufferGeometry, LineBasicMaterial>;
  private readonly ends: BufferAttribute;

  constructor(
    private readonly lane: Lane,
    private readonly bodies: readonly BodyDefinition[],
    color: string,
  ) {
    const shapes = bodies.flatMap(({ type, shapes = [] }) => (type === "static" ? [] : shapes));
    this.ends = new BufferAttribute(new Float32Array(shapes.reduce((sum, shape) => sum + linesOf(shape).length, 0)), 3);
    const geometry = new BufferGeometry().setAttribute("position", this.ends);
    this.object = new LineSegments(geometry, new LineBasicMaterial({ color }));
    this.object.frustumCulled = false;
  }

  update(eye: Vector3): void {
    const { lane, bodies, ends, object } = this;
    let count = 0;
    const write = ({ x, y, z }: Vector3): void => void ends.setXYZ(count++, x, y, z);
    bodies.forEach((body, index) => body.type === "static" || visitLines(lane, index, body, write));
    ends.needsUpdate = true;
    object.position.copy(eye).multiplyScalar(LIFT);
    object.scale.setScalar(1 - LIFT);
  }

  destroy(): void {
    this.object.removeFromParent();
    this.object.geometry.dispose();
    this.object.material.dispose();
  }
}
