// Shapes from three.js's geometries and objects.
import {
  SaddleError,
  checkKeys,
  invalidValue,
  readVector,
  unknownName,
  type Geometry,
  type Point,
  type Rotation,
  type VectorLike,
} from "@saddle/core/3d";
import {
  Matrix4,
  Vector3,
  type BatchedMesh,
  type BufferGeometry,
  type InstancedMesh,
  type LOD,
  type Mesh,
  type Object3D,
  type SkinnedMesh,
} from "three";
import { checkObject3D, worldMatrixOf, worldPoseOf } from "../frames.js";
import { Cloud } from "./fitting.js";
import { merged, readTriangles, transformed, type Triangles } from "./triangles.js";

const FIT_TYPES = ["mesh", "hull", "box", "sphere", "capsule", "cylinder"] as const;

/** What a geometry becomes: its own triangles, their convex hull, or a primitive that fits them. */
export type FitType = "mesh" | "hull" | "box" | "sphere" | "capsule" | "cylinder";

/** How `shapeFromGeometry` makes a shape. */
export interface GeometryShapeOptions<Type extends FitType = FitType> {
  /** Default "mesh", which is for static and kinematic bodies. */
  type?: Type;
  /** Applied first. Default 1. */
  scale?: number | VectorLike;
  /** From the geometry's coordinates to the body's. */
  matrix?: Matrix4;
}

/** How `shapesFromObject` makes shapes. */
export interface ObjectShapeOptions {
  /** For every mesh, or asked of each: undefined leaves it out. Default "mesh", which is for static and kinematic bodies. */
  type?: FitType | ((mesh: Mesh) => FitType | undefined);
  /** Makes one shape of all the meshes that have one type. Default false. */
  merge?: boolean;
  /** The object whose position and rotation the body will have. Its scale goes into the shapes. Default: the world. */
  relativeTo?: Object3D;
}

/** A shape for what a geometry draws. Spread it to add a material: `{ ...shape, friction: 1 }`. */
export function shapeFromGeometry<Type extends FitType = "mesh">(
  geometry: BufferGeometry,
  options: GeometryShapeOptions<Type> = {},
): Extract<Geometry, { type: Type }> {
  if (!geometry?.isBufferGeometry) throw invalidValue("geometry", "a BufferGeometry of three.js", geometry);
  checkKeys(options, ["type", "scale", "matrix"], "options");
  const { type = "mesh", scale = 1, matrix = new Matrix4() } = options;
  if (matrix?.elements?.length !== 16) throw invalidValue("matrix", "a Matrix4 of three.js", matrix);
  const [x, y, z] = readVector(typeof scale === "number" ? [scale, scale, scale] : scale, "scale");
  const toBody = matrix.clone().scale(new Vector3(x, y, z));
  const path = labelOf("geometry", geometry.name);
  return fit(type, transformed(readTriangles(geometry, path), toBody, path), toBody) as Extract<
    Geometry,
    { type: Type }
  >;
}

/** A shape for each mesh in an object, such as a loaded glTF scene, and for each instance of one, as they are posed now. */
export function shapesFromObject(object: Object3D, options: ObjectShapeOptions = {}): Geometry[] {
  checkObject3D(object, "object");
  checkKeys(options, ["type", "merge", "relativeTo"], "options");
  const { type = "mesh", merge = false, relativeTo } = options;
  if (relativeTo !== undefined) checkObject3D(relativeTo, "relativeTo");
  const toBody = relativeTo ? rigidFrameOf(relativeTo).invert() : new Matrix4();
  const meshes = meshesIn(object);
  if (meshes.length === 0) throw new SaddleError("invalid-value", "it holds no mesh", labelOf("object", object.name));
  const copies = meshes.flatMap((mesh) => {
    const fitType = typeof type === "function" ? type(mesh) : type;
    return fitType ? copiesOf(mesh, toBody).map((copy) => ({ ...copy, type: fitType })) : [];
  });
  if (!merge) return copies.map((copy) => fit(copy.type, copy.triangles, copy.matrix));
  const axes = toBody.clone().multiply(worldMatrixOf(object));
  return [...new Set(copies.map((copy) => copy.type))].map((each) =>
    fit(each, merged(copies.filter((copy) => copy.type === each).map((copy) => copy.triangles)), axes),
  );
}

/** The pose and the shapes of a body that stands where an object does, ready for `createBody` and then `view.bind`. */
export function bodyFromObject(
  object: Object3D,
  options: Omit<ObjectShapeOptions, "relativeTo"> = {},
): { position: Point; rotation: Rotation; shapes: Geometry[] } {
  checkKeys(options, ["type", "merge"], "options");
  const shapes = shapesFromObject(object, { ...options, relativeTo: object });
  const { position, rotation } = worldPoseOf(object);
  return { position: position.toArray(), rotation: rotation.toArray() as Rotation, shapes };
}

const labelOf = (kind: string, name: string): string => (name ? `${kind} ${JSON.stringify(name)}` : kind);

function rigidFrameOf(object: Object3D): Matrix4 {
  const { position, rotation } = worldPoseOf(object);
  return new Matrix4().compose(position, rotation, new Vector3(1, 1, 1));
}

/** Hidden ones too, as those made for collision often are. Of the levels of an LOD, only the finest. */
function meshesIn(object: Object3D): Mesh[] {
  const coarse = (object as LOD).isLOD ? (object as LOD).levels.slice(1).map((level) => level.object) : [];
  const below = object.children.filter((child) => !coarse.includes(child)).flatMap(meshesIn);
  return (object as Mesh).isMesh ? [object as Mesh, ...below] : below;
}

/** Each time that a mesh is drawn, in the body's coordinates. One that is scaled to nothing is not. */
function copiesOf(mesh: Mesh, toBody: Matrix4): { triangles: Triangles; matrix: Matrix4 }[] {
  const path = labelOf("mesh", mesh.name);
  if ((mesh as BatchedMesh).isBatchedMesh)
    throw new SaddleError(
      "unsupported",
      "a BatchedMesh cannot be read; make shapes of the geometries that went into it",
      path,
    );
  const matrix = toBody.clone().multiply(worldMatrixOf(mesh));
  if ((mesh as SkinnedMesh).isSkinnedMesh) {
    // This is what brings a skin's own matrices up to date.
    mesh.updateMatrixWorld(true);
    (mesh as SkinnedMesh).skeleton.bones.forEach(worldMatrixOf);
  }
  const local = readTriangles(mesh.geometry, path, (index, out) => mesh.getVertexPosition(index, out));
  const instanced = mesh as InstancedMesh;
  const matrices = instanced.isInstancedMesh
    ? Array.from({ length: instanced.count }, (_, index) =>
        new Matrix4().fromArray(instanced.instanceMatrix.array, 16 * index).premultiply(matrix),
      )
    : [matrix];
  return matrices
    .filter((each) => each.getMaxScaleOnAxis() !== 0)
    .map((each) => ({ triangles: transformed(local, each, path), matrix: each }));
}

function fit(type: FitType, { vertices, corners }: Triangles, matrix: Matrix4): Geometry {
  if (!FIT_TYPES.includes(type)) throw unknownName("shape type", type, FIT_TYPES, "type");
  if (type === "mesh") return { type, vertices, triangles: corners };
  return type === "hull" ? { type, vertices } : new Cloud(vertices, matrix)[type]();
}
