import {
  SHAPE_TYPES,
  checkObject,
  unknownName,
  type Geometry,
  type HeightfieldGeometry,
  type Input,
  type MeshGeometry,
  type VectorLike,
} from "@saddle/core/3d";
import { pointOf, polyhedronOf, trianglesOf } from "@saddle/draw/shared-3d";
import {
  BufferAttribute,
  BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  Matrix4,
  Quaternion,
  SphereGeometry,
  Vector3,
} from "three";
import { polyhedronGeometry } from "./polyhedron-geometry.js";

/** Of a whole circle, and a multiple of four. It strays from the circle by under 1% of the radius. */
export const CIRCLE_SEGMENTS = 24;

/** A new indexed geometry with normals that looks like a shape, in its body's frame. It is yours to dispose of. */
export function geometryOfShape(shape: Input<Geometry>): BufferGeometry {
  checkObject(shape, "shape");
  const geometry = shape as Geometry;
  switch (geometry.type) {
    case "box":
    case "hull":
      return polyhedronGeometry(polyhedronOf(geometry), geometry.radius ?? 0);
    case "sphere":
      return new SphereGeometry(geometry.radius, CIRCLE_SEGMENTS, CIRCLE_SEGMENTS / 2).translate(
        ...pointOf(geometry.center),
      );
    case "capsule": {
      const { frame, length } = rodBetween(geometry.a, geometry.b);
      return new CapsuleGeometry(geometry.radius, length, CIRCLE_SEGMENTS / 4, CIRCLE_SEGMENTS).applyMatrix4(frame);
    }
    case "cylinder": {
      const { frame, length } = rodBetween(geometry.a, geometry.b);
      return new CylinderGeometry(geometry.radius, geometry.radius, length, CIRCLE_SEGMENTS).applyMatrix4(frame);
    }
    case "mesh":
    case "heightfield":
      return surfaceGeometry(geometry);
    default:
      throw unknownName("shape type", (geometry satisfies never as Geometry).type, SHAPE_TYPES, "shape.type");
  }
}

/** A frame halfway between two points, whose y runs from the first to the second. */
export function rodBetween(a: VectorLike, b: VectorLike): { frame: Matrix4; length: number } {
  const [from, to] = [a, b].map((end) => new Vector3(...pointOf(end)));
  const length = from.distanceTo(to);
  const rotation = new Quaternion();
  if (length > 0) rotation.setFromUnitVectors(new Vector3(0, 1, 0), to.clone().sub(from).divideScalar(length));
  return { frame: new Matrix4().makeRotationFromQuaternion(rotation).setPosition(from.lerp(to, 0.5)), length };
}

/** Terrain is shaded smoothly. A mesh may have sharp edges anywhere, so each of its triangles is flat. */
function surfaceGeometry(shape: MeshGeometry | HeightfieldGeometry): BufferGeometry {
  const { vertices, corners } = trianglesOf(shape);
  const welded = new BufferGeometry()
    .setAttribute("position", new BufferAttribute(new Float32Array(vertices), 3))
    .setIndex(new BufferAttribute(corners, 1));
  const geometry =
    shape.type === "mesh"
      ? welded.toNonIndexed().setIndex(
          new BufferAttribute(
            corners.map((_, corner) => corner),
            1,
          ),
        )
      : welded;
  geometry.computeVertexNormals();
  return geometry;
}
