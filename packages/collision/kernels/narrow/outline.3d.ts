// Turns a list of numbers from TypeScript into a piece's core. Only hulls and meshes have a block in `outlines`.
import {
  Keys,
  List,
  NONE,
  Piece,
  PieceKind,
  Vec3,
  copyRecord,
  directionOf,
  dot,
  leastLane,
  lengthOf,
  lower,
  neg,
  outlines,
  setVec3At,
  sub,
  upper,
  vec3,
  withW,
  zeros,
} from "../../../core/kernels";
import { areaOfFace, hullOf, hullSize, quadsFor } from "../3d/hull";
import { orderBySplitting } from "../3d/median-split";
import { Triangle, meshOf, meshSize } from "../3d/mesh";
import { Box } from "../broad/box";
import { Tree } from "../broad/tree";

/** Of its width. A mesh has no thickness, and is given this much for its tolerances to follow. */
const MESH_THICKNESS: f32 = 0.05;

/** Shared code asks only whether a core has one vertex, two, or more. */
const SOLID_VERTICES: u16 = 8;

/** Where the numbers that depend on the kind begin. */
const DATA: i32 = 8;

/**
 * A `PieceKind`, the centre and the rotation in body coordinates, and then in the piece's own frame:
 *
 *   capsule   half its length
 *   cylinder  half its length, and its radius
 *   box       its three half sizes
 *   hull      how many vertices and faces; the vertices; for each face, how many corners, and their indices
 *   mesh      how many vertices and triangles; the vertices; for each triangle, three indices and three bends
 */
@unmanaged
export class OutlineInput extends List<f64> {
  /** For building a mesh's tree. */
  tree: Tree = new Tree();
  boxes: List<Box> = new List<Box>();
  keys: Keys = new Keys();

  vec3At(index: i32): Vec3 {
    return vec3(<f32>this[index], <f32>this[index + 1], <f32>this[index + 2]);
  }

  vertex(index: i32): Vec3 {
    return this.vec3At(DATA + 2 + 3 * index);
  }

  get vertexCount(): i32 {
    return <i32>this[DATA];
  }

  get faceCount(): i32 {
    return <i32>this[DATA + 1];
  }

  /** Where the faces begin. */
  get firstFace(): i32 {
    return DATA + 2 + 3 * this.vertexCount;
  }
}

export function buildOutline(piece: Piece, input: OutlineInput, rounding: f64): void {
  const kind = (piece.kind = <i32>input[0]);
  piece.local.set(input[1], input[2], input[3]);
  piece.localRotation = withW(input.vec3At(4), <f32>input[7]);
  piece.rounding = <f32>rounding;
  piece.part = piece.outline = NONE;
  piece.vertexCount = kind <= PieceKind.Capsule ? <u16>(kind + 1) : SOLID_VERTICES;
  if (kind >= PieceKind.Hull) {
    measureVertices(piece, input);
    return kind === PieceKind.Hull ? buildHull(piece, input) : buildMesh(piece, input);
  }
  const length: f32 = kind === PieceKind.Ball ? 0 : <f32>input[DATA];
  const radius: f32 = kind === PieceKind.Cylinder ? <f32>input[DATA + 1] : 0;
  piece.halfSize = kind === PieceKind.Box ? input.vec3At(DATA) : vec3(radius, length, radius);
  piece.radius = lengthOf(kind === PieceKind.Box ? piece.halfSize : vec3(radius, length, 0));
  piece.thickness = 2 * (leastLane(withW(piece.halfSize, f32.MAX_VALUE)) + piece.rounding);
}

export function shareOutline(piece: Piece): void {
  if (piece.outline !== NONE) piece.outline = outlines.share(piece.outline, outlineSize(piece));
}

export function releaseOutline(piece: Piece): void {
  if (piece.outline !== NONE) outlines.release(piece.outline, outlineSize(piece));
}

function outlineSize(piece: Piece): i32 {
  return piece.isMesh ? meshOf(piece).size : hullOf(piece).size;
}

/** Zeroed, so that equal outlines have equal bytes. */
function allocateOutline(piece: Piece, size: i32): void {
  piece.outline = outlines.allocate(size);
  memory.fill(outlines.addressOf(piece.outline), 0, size);
}

function measureVertices(piece: Piece, input: OutlineInput): void {
  piece.halfSize = zeros();
  piece.radius = 0;
  for (let i = 0; i < input.vertexCount; i++) {
    piece.halfSize = upper(piece.halfSize, f32x4.abs(input.vertex(i)));
    piece.radius = max(piece.radius, lengthOf(input.vertex(i)));
  }
}

function buildHull(piece: Piece, input: OutlineInput): void {
  const size = hullSize(input.vertexCount, input.faceCount, input.length - input.firstFace - input.faceCount);
  allocateOutline(piece, size);
  const hull = hullOf(piece);
  hull.size = size;
  hull.vertexCount = input.vertexCount;
  hull.faceCount = input.faceCount;
  for (let i = 0; i < 4 * quadsFor(hull.vertexCount); i++)
    hull.vertexQuad(i >> 2).setLane(i & 3, input.vertex(min(i, hull.vertexCount - 1)));

  let width = f32.MAX_VALUE;
  for (let face = 0, next = input.firstFace; face < hull.faceCount; face++) {
    const first = hull.firstCorner(face);
    const count = <i32>input[next++];
    for (let i = 0; i < count; i++) hull.setCorner(first + i, <i32>input[next++]);
    hull.setFirstCorner(face + 1, first + count);
    const normal = directionOf(areaOfFace(hull, face), directionOf(hull.corner(first), vec3(0, 1, 0)));
    for (let lane = face & 3; lane < 4; lane++) hull.normalQuad(face >> 2).setLane(lane, normal);
    width = min(width, dot(sub(hull.corner(first), hull.support(neg(normal))), normal));
  }
  piece.thickness = width + 2 * piece.rounding;
}

function buildMesh(piece: Piece, input: OutlineInput): void {
  const tree = buildTree(input);
  const size = meshSize(input.vertexCount, input.faceCount, tree.nodes.length);
  allocateOutline(piece, size);
  const mesh = meshOf(piece);
  mesh.size = size;
  mesh.vertexCount = input.vertexCount;
  mesh.triangleCount = input.faceCount;
  mesh.nodeCount = tree.nodes.length;
  for (let i = 0; i < mesh.vertexCount; i++) mesh.setVertex(i, input.vertex(i));
  for (let i = 0; i < mesh.nodeCount; i++) copyRecord(mesh.node(i), tree.nodes[i]);
  for (let i = 0; i < mesh.triangleCount; i++) {
    const triangle = mesh.triangle(i);
    const source = input.firstFace + 6 * tree.pieces[i];
    triangle.first = <i32>input[source];
    triangle.second = <i32>input[source + 1];
    triangle.third = <i32>input[source + 2];
    setVec3At(triangle, offsetof<Triangle>("firstBend"), input.vec3At(source + 3));
  }
  piece.thickness = 2 * piece.radius * MESH_THICKNESS;
  tree.nodes.discard();
  tree.pieces.discard();
  input.discard();
}

function buildTree(input: OutlineInput): Tree {
  const tree = input.tree;
  input.boxes.setLength(input.faceCount);
  tree.pieces.setLength(input.faceCount);
  for (let i = 0; i < input.faceCount; i++) {
    const source = input.firstFace + 6 * i;
    const a = input.vertex(<i32>input[source]);
    const b = input.vertex(<i32>input[source + 1]);
    const c = input.vertex(<i32>input[source + 2]);
    input.boxes[i].set(lower(lower(a, b), c), upper(upper(a, b), c));
    tree.pieces[i] = i;
  }
  input.keys.setLength(input.faceCount);
  orderBySplitting(tree.pieces, input.boxes, input.keys, 0, input.faceCount);
  tree.refit(input.boxes);
  input.boxes.discard();
  input.keys.discard();
  return tree;
}
