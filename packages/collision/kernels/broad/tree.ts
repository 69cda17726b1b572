// A packed Hilbert R-tree (Kamel and Faloutsos) with four children a node. It is built in one go, in linear time:
// pieces are sorted along a Hilbert curve and grouped in fours, then the groups are, and so on up to the root.
import { Floats, Keys, List, NONE, itemOf, packLanes, rankOf, sortKey } from "../../../core/kernels";
import { Box } from "./box";
import { rankAlongCurve } from "./hilbert-curve";
import { Ray } from "./ray";
import { TreeNode } from "./tree-node";

/** The scratch of a search of the trees, and what it found. */
@unmanaged
export class Search {
  found: List<i32> = new List<i32>();
  /** For a box: the nodes that it overlaps. */
  queue: List<i32> = new List<i32>();
  /** For a ray: the nodes still to visit, ranked by the distance at which it enters them, and the leaf that it is in. */
  stack: List<u64> = new List<u64>();
  leafFirst: i32 = 0;
  leafLanes: i32 = 0;
  /** The distances at which the ray enters the children of a node. */
  entries: Floats = changetype<Floats>(heap.alloc(sizeof<v128>()));
}

@unmanaged
export class Tree {
  /** In leaf order. */
  pieces: List<i32> = new List<i32>();
  /** The leaves first and the root last. */
  nodes: List<TreeNode> = new List<TreeNode>();

  @inline
  private get leafCount(): i32 {
    return (this.pieces.length + 3) >> 2;
  }

  /** In levels of nodes. */
  @inline
  private get height(): i32 {
    return max(1, (33 - clz(this.pieces.length - 1)) >> 1);
  }

  /** Builds the tree over whatever is in `pieces`. */
  build(boxes: List<Box>, keys: Keys): void {
    rankAlongCurve(this.pieces, boxes, keys);
    keys.sortByRank();
    keys.listItemsInto(this.pieces);
    this.refit(boxes);
  }

  /** Recomputes every node's boxes, and keeps the grouping. */
  refit(boxes: List<Box>): void {
    const nodes = this.nodes;
    nodes.clear();
    for (let first = 0; first < this.pieces.length; first += 4) this.addNode(first).enclosePieces(this.pieces, boxes);
    for (let start = 0, end = nodes.length; end - start > 1; start = end, end = nodes.length) {
      for (let first = start; first < end; first += 4) {
        for (let child = first; child < min(first + 4, end); child++)
          nodes[child].place = 4 * nodes.length + child - first;
        this.addNode(first).encloseNodes(nodes, end);
      }
    }
  }

  /** Makes room for the new box of the piece at `index` in `pieces`. */
  enlarge(index: i32, box: Box): void {
    for (let place = index; place !== NONE; place = this.nodes[place >> 2].place)
      this.nodes[place >> 2].enlarge(place & 3, box);
  }

  /** Adds the pieces that overlap a box to what a search has found. */
  findOverlapping(box: Box, search: Search): void {
    if (this.nodes.length === 0) return;
    // Level by level, with no branch on the boxes. The leaves that it reaches add their pieces' indices.
    const queue = search.queue;
    queue.resize(this.nodes.length + this.pieces.length + 4);
    queue[0] = this.nodes.length - 1;
    let next = 0;
    let end = 1;
    for (let level = this.height; level > 0; level--) {
      for (const levelEnd = end; next < levelEnd; next++) {
        const node = this.nodes[queue[next]];
        const lanes = node.overlapping(box);
        v128.store(queue.addressOf(end), packLanes(i32x4.add(i32x4.splat(node.firstChild), i32x4(0, 1, 2, 3)), lanes));
        end += popcnt(lanes);
      }
    }
    for (const found = search.found; next < end; next++) found.push(this.pieces[queue[next]]);
  }

  /** Starts a walk over the pieces whose boxes a ray meets, nearer ones first. The ray may be shortened on the way. */
  beginWalk(search: Search): void {
    search.stack.clear();
    search.leafLanes = 0;
    if (this.nodes.length > 0) search.stack.push(sortKey(0, this.nodes.length - 1));
  }

  /** Returns NONE after the last. */
  nextAlong(ray: Ray, search: Search): i32 {
    while (search.leafLanes === 0) {
      if (search.stack.length === 0) return NONE;
      const next = search.stack.pop();
      if (reinterpret<f32>(rankOf(next)) <= ray.searchLength) this.enter(itemOf(next), ray, search);
    }
    const lane = ctz(search.leafLanes);
    search.leafLanes &= search.leafLanes - 1;
    return this.pieces[search.leafFirst + lane];
  }

  private enter(index: i32, ray: Ray, search: Search): void {
    const node = this.nodes[index];
    let lanes = node.crossedBy(ray, search.entries);
    if (index < this.leafCount) {
      search.leafFirst = node.firstChild;
      search.leafLanes = lanes;
      return;
    }
    for (const floor = search.stack.length; lanes !== 0; lanes &= lanes - 1) {
      const distance = reinterpret<u32>(search.entries[ctz(lanes)]);
      pushNearestLast(search.stack, sortKey(distance, node.firstChild + ctz(lanes)), floor);
    }
  }

  @inline
  private addNode(firstChild: i32): TreeNode {
    const node = this.nodes.append();
    node.firstChild = firstChild;
    node.place = NONE;
    return node;
  }
}

function pushNearestLast(stack: List<u64>, key: u64, floor: i32): void {
  stack.push(key);
  let place = stack.length - 1;
  for (; place > floor && stack[place - 1] < key; place--) stack[place] = stack[place - 1];
  stack[place] = key;
}
