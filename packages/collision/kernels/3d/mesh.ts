import {
  List,
  Piece,
  Vec3,
  add,
  cross,
  inverseOf,
  outlines,
  packLanes,
  rotated,
  scaled,
  splat,
  strideOf,
  sub,
  vec3,
} from "../../../core/kernels";
import { Box, turnedExtent } from "../broad/box";
import { TreeNode } from "../broad/tree-node";
import { quadsFor } from "./hull";

/**
 * An edge's bend is 1 − the cosine of the angle by which the surface turns away beyond it: 0 where it is flat, and 2
 * where it is open. Where it is concave, it is negative.
 */
@unmanaged
export class Triangle {
  /** Counter-clockwise from outside. */
  first: i32 = 0;
  second: i32 = 0;
  third: i32 = 0;
  /** Of the edge that starts at each. */
  firstBend: f32 = 0;
  secondBend: f32 = 0;
  thirdBend: f32 = 0;
}

/**
 * A mesh as it is stored in `outlines`, about its piece's centre. This header is followed by its vertices, the nodes of a
 * `Tree` over its triangles, and the triangles in the order of that tree's leaves.
 */
@unmanaged
export class Mesh {
  /** In bytes, with all that follows. */
  size: i32 = 0;
  vertexCount: i32 = 0;
  triangleCount: i32 = 0;
  nodeCount: i32 = 0;

  @inline vertex(index: i32): Vec3 {
    return v128.load(this.vertexAddress(index));
  }

  setVertex(index: i32, vertex: Vec3): void {
    v128.store(this.vertexAddress(index), vertex);
  }

  @inline node(index: i32): TreeNode {
    return changetype<TreeNode>(this.vertexAddress(this.vertexCount) + index * strideOf<TreeNode>());
  }

  @inline triangle(index: i32): Triangle {
    return changetype<Triangle>(changetype<usize>(this.node(this.nodeCount)) + index * offsetof<Triangle>());
  }

  @inline get root(): i32 {
    return this.nodeCount - 1;
  }

  @inline isLeaf(node: i32): bool {
    return node < quadsFor(this.triangleCount);
  }

  /** Of any length, out of its front. */
  @inline normalOf(index: i32): Vec3 {
    const triangle = this.triangle(index);
    const first = this.vertex(triangle.first);
    return cross(sub(this.vertex(triangle.second), first), sub(this.vertex(triangle.third), first));
  }

  /**
   * Fills `found` with the triangles whose boxes overlap a box, in order. The search goes a level at a time, with the list for
   * its queue, and so has no branch for each child.
   */
  findOverlapping(low: Vec3, high: Vec3, found: List<i32>): void {
    found.clear();
    found.push(this.root);
    let next = 0;
    while (next < found.length && !this.isLeaf(found[next])) this.addChildren(found[next++], low, high, found);
    const nodeCount = found.length;
    while (next < nodeCount) this.addChildren(found[next++], low, high, found);
    for (let i = nodeCount; i < found.length; i++) found[i - nodeCount] = found[i];
    found.length -= nodeCount;
  }

  @inline private addChildren(index: i32, low: Vec3, high: Vec3, found: List<i32>): void {
    const node = this.node(index);
    const lanes = node.overlappingRange(low, high);
    const length = found.length;
    found.resize(length + 4);
    v128.store(found.addressOf(length), packLanes(i32x4.add(i32x4.splat(node.firstChild), i32x4(0, 1, 2, 3)), lanes));
    found.length = length + popcnt(lanes);
  }

  /** Adds those below a node that a box meets as it moves a distance, given the inverses of its direction's parts. */
  findCrossed(index: i32, low: Vec3, high: Vec3, factors: Vec3, distance: f32, found: List<i32>): void {
    const node = this.node(index);
    for (
      let lanes = i32x4.bitmask(f32x4.le(node.entriesOf(low, high, factors), splat(distance)));
      lanes !== 0;
      lanes &= lanes - 1
    ) {
      if (this.isLeaf(index)) found.push(node.firstChild + ctz(lanes));
      else this.findCrossed(node.firstChild + ctz(lanes), low, high, factors, distance, found);
    }
  }

  @inline private vertexAddress(index: i32): usize {
    return changetype<usize>(this) + offsetof<Mesh>() + index * sizeof<v128>();
  }
}

export function meshSize(vertexCount: i32, triangleCount: i32, nodeCount: i32): i32 {
  const records = nodeCount * strideOf<TreeNode>() + triangleCount * offsetof<Triangle>();
  return offsetof<Mesh>() + vertexCount * sizeof<v128>() + records;
}

export function meshOf(piece: Piece): Mesh {
  return changetype<Mesh>(outlines.addressOf(piece.outline));
}

/** Fills `found` with a mesh's triangles that may be within `room` of a box of the world. */
export function listTrianglesIn(piece: Piece, box: Box, room: f32, found: List<i32>): void {
  const middle = scaled(add(box.low, box.high), 0.5);
  const half = add(sub(box.high, middle), vec3(room, room, room));
  const inverse = inverseOf(piece.rotation);
  const center = rotated(inverse, sub(middle, piece.center.lanes));
  const extent = turnedExtent(inverse, half);
  const mesh = meshOf(piece);
  mesh.findOverlapping(sub(center, extent), add(center, extent), found);
}
