// A shape as stretched copies of a few geometries, so that shapes of every size are drawn together.
import type { Geometry, VectorLike } from "@saddle/core/3d";
import { pointOf, rotationOf } from "@saddle/draw/shared-3d";
import {
  BoxGeometry,
  BufferAttribute,
  CylinderGeometry,
  Matrix4,
  Quaternion,
  SphereGeometry,
  Vector3,
  BufferGeometry,
} from "three";
import { CIRCLE_SEGMENTS, geometryOfShape, rodBetween } from "./geometry.js";

/** A geometry that parts are copies of. */
export interface Mold {
  /** Those of one family are one draw call. */
  readonly family: string;
  /** Equal for molds that are alike, in a family that has many. */
  readonly key?: unknown;
  build(): BufferGeometry;
}

export interface Part {
  readonly mold: Mold;
  /** From the mold's coordinates to the body's. */
  readonly matrix: Matrix4;
}

/** The brightness of the darker quarters of a round shape, which show that it turns. */
const SHADE = 0.72;

const BOX: Mold = { family: "boxes", build: () => new BoxGeometry() };
const SPHERE: Mold = {
  family: "spheres",
  build: () => quartered(new SphereGeometry(1, CIRCLE_SEGMENTS, CIRCLE_SEGMENTS / 2)),
};
const CYLINDER: Mold = { family: "cylinders", build: () => quartered(new CylinderGeometry(1, 1, 1, CIRCLE_SEGMENTS)) };
const TUBE: Mold = { family: "capsule sides", build: () => new CylinderGeometry(1, 1, 1, CIRCLE_SEGMENTS, 1, true) };
const DOME: Mold = {
  family: "capsule ends",
  build: () => new SphereGeometry(1, CIRCLE_SEGMENTS, CIRCLE_SEGMENTS / 4, 0, 2 * Math.PI, 0, Math.PI / 2),
};

export function partsOf(shape: Geometry): Part[] {
  switch (shape.type) {
    case "box": {
      const { width, height, depth, radius } = shape;
      const matrix = frameAt(shape.center).multiply(
        new Matrix4().makeRotationFromQuaternion(new Quaternion(...rotationOf(shape.rotation))),
      );
      if (radius) return [{ mold: convexMold({ type: "box", width, height, depth, radius }), matrix }];
      return [{ mold: BOX, matrix: matrix.scale(new Vector3(width, height, depth)) }];
    }
    case "sphere":
      return [{ mold: SPHERE, matrix: frameAt(shape.center).scale(new Vector3().setScalar(shape.radius)) }];
    case "cylinder": {
      const { frame, length } = rodBetween(shape.a, shape.b);
      return [{ mold: CYLINDER, matrix: frame.scale(new Vector3(shape.radius, length, shape.radius)) }];
    }
    case "capsule": {
      const { radius } = shape;
      const { frame, length } = rodBetween(shape.a, shape.b);
      // The lower end is half a turn about z from the upper. An instance cannot be a mirror image.
      const ends = [1, -1].map((side) => {
        const end = new Matrix4()
          .makeScale(side * radius, side * radius, radius)
          .setPosition(0, (side * length) / 2, 0);
        return { mold: DOME, matrix: end.premultiply(frame) };
      });
      return length > 0 ? [...ends, { mold: TUBE, matrix: frame.scale(new Vector3(radius, length, radius)) }] : ends;
    }
    case "hull":
      return [
        { mold: convexMold({ type: "hull", vertices: shape.vertices, radius: shape.radius }), matrix: new Matrix4() },
      ];
    default:
      return [{ mold: { family: "surfaces", key: shape, build: () => geometryOfShape(shape) }, matrix: new Matrix4() }];
  }
}

const frameAt = (center: VectorLike | undefined): Matrix4 => new Matrix4().setPosition(...pointOf(center));

function convexMold(shape: Geometry): Mold {
  return { family: "hulls", key: JSON.stringify(shape), build: () => geometryOfShape(shape) };
}

/** With every other quarter about the y axis shaded. Its vertices are there twice, once in each shade. */
function quartered(plain: BufferGeometry): BufferGeometry {
  const [position, normal] = ["position", "normal"].map((name) => plain.getAttribute(name));
  const twice = ({ array }: typeof position): BufferAttribute =>
    new BufferAttribute(new Float32Array([...array, ...array]), 3);
  const indices = Array.from(plain.index?.array ?? []);
  for (let first = 0; first < indices.length; first += 3) {
    const corners = indices.slice(first, first + 3);
    const [x, z] = [0, 2].map((axis) => corners.reduce((sum, corner) => sum + position.getComponent(corner, axis), 0));
    if (x * z < 0) for (let corner = first; corner < first + 3; corner++) indices[corner] += position.count;
  }
  const colors = new Float32Array(6 * position.count).fill(1).fill(SHADE, 3 * position.count);
  return new BufferGeometry()
    .setAttribute("position", twice(position))
    .setAttribute("normal", twice(normal))
    .setAttribute("color", new BufferAttribute(colors, 3))
    .setIndex(indices);
}
