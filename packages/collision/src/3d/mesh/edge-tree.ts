import { EdgeView } from "./bends.js";
import type { Surface } from "./surface.js";

const EDGES_IN_LEAF = 8;

/** A box is its three least coordinates, and then its three greatest. */
const BOX = 6;
const EMPTY_BOX = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];

/** A tree of boxes round some edges of a surface. Its nodes are in the order of a walk, each before its children. */
export class EdgeTree {
  private readonly surface: Surface;
  private readonly edges: Int32Array;
  private readonly edgeBoxes: Float32Array;
  private readonly nodeBoxes: Float32Array;
  /** For each node, its first edge, and the node after all those within it. */
  private readonly starts: number[] = [];
  private readonly skips: number[] = [];
  private readonly sought: Float32Array = new Float32Array(BOX);

  /**
   * It reorders `edges`. Their boxes are grown by `margin`, which must be well above the rounding of f32. They stop
   * short of the edges' ends, where many triangles meet that do not lie along them.
   */
  constructor(surface: Surface, edges: Int32Array, margin: number) {
    this.surface = surface;
    this.edges = edges;
    this.edgeBoxes = new Float32Array(BOX * edges.length);
    const view = new EdgeView(surface);
    edges.forEach((edge, i) => {
      view.moveTo(edge);
      const trim = Math.min(2 * margin, view.length / 2);
      for (let axis = 0; axis < 3; axis++) {
        const from = view.from[axis] + trim * view.along[axis];
        const to = view.from[axis] + (view.length - trim) * view.along[axis];
        this.edgeBoxes[BOX * i + axis] = Math.min(from, to) - margin;
        this.edgeBoxes[BOX * i + 3 + axis] = Math.max(from, to) + margin;
      }
    });
    this.build(0, edges.length);
    this.starts.push(edges.length);
    this.nodeBoxes = this.fit();
  }

  /** Visits the edges whose boxes overlap a triangle's. */
  search(triangle: number, visit: (edge: number, triangle: number) => void): void {
    const { sought, starts, skips } = this;
    const { vertices, corners } = this.surface;
    for (let axis = 0; axis < 3; axis++) {
      const a = vertices[3 * corners[3 * triangle] + axis];
      const b = vertices[3 * corners[3 * triangle + 1] + axis];
      const c = vertices[3 * corners[3 * triangle + 2] + axis];
      sought[axis] = Math.min(a, b, c);
      sought[3 + axis] = Math.max(a, b, c);
    }
    for (let node = 0; node < skips.length;) {
      if (!overlaps(this.nodeBoxes, node, sought)) {
        node = skips[node];
        continue;
      }
      // A branch starts where its first child does, so only a leaf has any edges here.
      for (let i = starts[node]; i < starts[node + 1]; i++) {
        if (overlaps(this.edgeBoxes, i, sought)) visit(this.edges[i], triangle);
      }
      node++;
    }
  }

  private build(start: number, end: number): void {
    const node = this.starts.push(start) - 1;
    this.skips.push(0);
    if (end - start > EDGES_IN_LEAF) {
      const middle = this.partition(start, end);
      this.build(start, middle);
      this.build(middle, end);
    }
    this.skips[node] = this.skips.length;
  }

  /** The box of each node. */
  private fit(): Float32Array {
    const { starts, skips } = this;
    const boxes = new Float32Array(BOX * skips.length);
    for (let node = skips.length - 1; node >= 0; node--) {
      boxes.set(EMPTY_BOX, BOX * node);
      for (let i = starts[node]; i < starts[node + 1]; i++) enclose(boxes, node, this.edgeBoxes, i);
      for (let child = node + 1; child < skips[node]; child = skips[child]) enclose(boxes, node, boxes, child);
    }
    return boxes;
  }

  /** Divides the edges about their mean, along the axis on which they vary most. Returns where the second part starts. */
  private partition(start: number, end: number): number {
    const { edges, edgeBoxes } = this;
    const placeOf = (i: number, axis: number): number => edgeBoxes[BOX * i + axis] + edgeBoxes[BOX * i + 3 + axis];
    // A sample will do, as this only affects speed.
    const stride = Math.ceil(Math.sqrt(end - start) / 2);
    const [best] = [0, 1, 2]
      .map((axis) => {
        let [count, sum, squares] = [0, 0, 0];
        for (let i = start; i < end; i += stride, count++) {
          sum += placeOf(i, axis);
          squares += placeOf(i, axis) * placeOf(i, axis);
        }
        return { axis, mean: sum / count, variation: squares - (sum * sum) / count };
      })
      .sort((a, b) => b.variation - a.variation);

    let middle = start;
    for (let i = start; i < end; i++) {
      if (placeOf(i, best.axis) >= best.mean) continue;
      swap(edges, i, middle);
      for (let k = 0; k < BOX; k++) swap(edgeBoxes, BOX * i + k, BOX * middle + k);
      middle++;
    }
    return middle > start && middle < end ? middle : (start + end) >> 1;
  }
}

function swap(items: Int32Array | Float32Array, i: number, j: number): void {
  const item = items[i];
  items[i] = items[j];
  items[j] = item;
}

function enclose(boxes: Float32Array, index: number, parts: Float32Array, part: number): void {
  for (let low = 0, high = 3; low < 3; low++, high++) {
    boxes[BOX * index + low] = Math.min(boxes[BOX * index + low], parts[BOX * part + low]);
    boxes[BOX * index + high] = Math.max(boxes[BOX * index + high], parts[BOX * part + high]);
  }
}

function overlaps(boxes: Float32Array, index: number, box: Float32Array): boolean {
  for (let axis = 0; axis < 3; axis++) {
    if (boxes[BOX * index + axis] > box[3 + axis] || boxes[BOX * index + 3 + axis] < box[axis]) return false;
  }
  return true;
}
