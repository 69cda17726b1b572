// Primitives that fit a cloud of points, along the axes of the mesh that they came from.
import type { BoxGeometry, CapsuleGeometry, CylinderGeometry, Point, Rotation, SphereGeometry } from "@saddle/core/3d";
import { Box3, Matrix4, Quaternion, Vector3 } from "three";

/** Of its greatest size. A flat mesh, such as a floor, gets this much thickness. */
const THINNEST = 1e-3;
/** Of a volume. Axes that fit as well as this are alike, and y, which three.js builds its round geometries on, is taken. */
const ALIKE = 1e-6;
const AXES_BY_PREFERENCE = [1, 0, 2];

export class Cloud {
  /** Turns the mesh's axes to the body's. */
  private readonly rotation: Quaternion;
  /** These are in the mesh's axes. */
  private readonly points: Vector3[] = [];
  private readonly middle = new Vector3();
  private readonly size = new Vector3();
  private readonly origin: Vector3;

  /** `vertices` are in the body's coordinates, where `matrix` has put them. */
  constructor(vertices: readonly number[], matrix: Matrix4) {
    this.rotation = axesOf(matrix);
    const toMesh = this.rotation.clone().invert();
    for (let at = 0; at < vertices.length; at += 3)
      this.points.push(new Vector3().fromArray(vertices, at).applyQuaternion(toMesh));
    const bounds = new Box3().setFromPoints(this.points);
    bounds.getCenter(this.middle);
    bounds.getSize(this.size).clampScalar(THINNEST * Math.max(...this.size), Infinity);
    this.origin = new Vector3().setFromMatrixPosition(matrix).applyQuaternion(toMesh);
  }

  box(): BoxGeometry {
    const [width, height, depth] = this.size;
    return {
      type: "box",
      width,
      height,
      depth,
      center: this.onBody(this.middle),
      rotation: this.rotation.toArray() as Rotation,
    };
  }

  sphere(): SphereGeometry {
    const { center, radius } = this.enclose(new Vector3(1, 1, 1));
    return { type: "sphere", radius, center: this.onBody(center) };
  }

  /** About the axis that leaves it the least volume. */
  cylinder(): CylinderGeometry {
    const axis = leastAxis((each) => this.size.getComponent(each) * this.encloseAbout(each).radius ** 2);
    return { type: "cylinder", ...this.rod(axis, 0) };
  }

  /** Along the longest side, and no longer than that, so that a figure's feet stay on the ground. */
  capsule(): CapsuleGeometry {
    return {
      type: "capsule",
      ...this.rod(
        leastAxis((each) => 1 / this.size.getComponent(each)),
        1,
      ),
    };
  }

  /** Its ends are `inset` radii within the bounds. */
  private rod(axis: number, inset: number): { a: Point; b: Point; radius: number } {
    const { center, radius } = this.encloseAbout(axis);
    const reach = Math.max(0, this.size.getComponent(axis) / 2 - inset * radius);
    const [a, b] = [-reach, reach].map((along) =>
      this.onBody(center.clone().setComponent(axis, this.middle.getComponent(axis) + along)),
    );
    return { a, b, radius };
  }

  private encloseAbout(axis: number): { center: Vector3; radius: number } {
    return this.enclose(new Vector3(1, 1, 1).setComponent(axis, 0));
  }

  /** A circle or a ball, in the axes that `mask` has. A round mesh with an odd number of sides is centred on its origin, not its bounds. */
  private enclose(mask: Vector3): { center: Vector3; radius: number } {
    const spoke = new Vector3();
    const [aboutMiddle, aboutOrigin] = [this.middle, this.origin].map((center) => ({
      center,
      radius: this.points.reduce(
        (most, point) => Math.max(most, spoke.subVectors(point, center).multiply(mask).length()),
        0,
      ),
    }));
    return aboutOrigin.radius < aboutMiddle.radius ? aboutOrigin : aboutMiddle;
  }

  private onBody(point: Vector3): Point {
    return point.clone().applyQuaternion(this.rotation).toArray();
  }
}

function leastAxis(costOf: (axis: number) => number): number {
  const costs = AXES_BY_PREFERENCE.map(costOf);
  return AXES_BY_PREFERENCE[costs.findIndex((cost) => cost <= Math.min(...costs) * (1 + ALIKE))] ?? 1;
}

/** A rotation that keeps a matrix's y axis, and its x as nearly as it can, however it is mirrored or sheared. */
function axesOf(matrix: Matrix4): Quaternion {
  const [x, y, z] = [new Vector3(), new Vector3(), new Vector3()];
  matrix.extractBasis(x, y, z);
  if (z.crossVectors(x, y).lengthSq() === 0) return new Quaternion();
  x.crossVectors(y.normalize(), z.normalize());
  return new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(x, y, z));
}
