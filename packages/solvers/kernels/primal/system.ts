// The linear system of a Newton step on an island, (M + JᵀWJ) Δu = r, and its solution by sparse block Cholesky.
import { List, fixedRecord, unset } from "../../../core/kernels";
import { Block } from "./block";
import { EliminationGraph } from "./elimination-graph";
import { FIXED_PLACE, Node } from "./node";
import { Pattern } from "./pattern";

/** Stands for a matrix whose factor is not to be used again. */
export const UNSIGNED: u64 = 0;

/** Islands of fewer bodies have a matrix of their own, so that they do not evict a large island's. */
const LARGE_ISLAND: i32 = 64;

/** A matrix, and in its place its factor. */
@unmanaged
class Matrix {
  pattern: Pattern = new Pattern();
  blocks: List<Block> = new List<Block>();
  /** Of the matrix that the blocks are the factor of. */
  signature: u64 = UNSIGNED;
}

@unmanaged
export class LinearSystem {
  /** In the order of elimination. */
  nodes: List<Node> = new List<Node>();
  /** Stands for every body that the solver does not move. What is added to it and to its block is never read. */
  fixedNode: Node = fixedRecord<Node>();
  private small: Matrix = new Matrix();
  private large: Matrix = new Matrix();
  private matrix: Matrix = unset<Matrix>();
  private graph: EliminationGraph = new EliminationGraph();

  constructor() {
    this.fixedNode.diagonal = fixedRecord<Block>();
    this.fixedNode.place = FIXED_PLACE;
  }

  get isLarge(): bool {
    return this.matrix === this.large;
  }

  /** Makes the nodes and blocks for a graph, and returns each vertex's index in `nodes`. */
  shape(vertexCount: i32, edges: List<i32>): List<i32> {
    const matrix = (this.matrix = vertexCount < LARGE_ISLAND ? this.small : this.large);
    const pattern = matrix.pattern;
    const nodes = this.nodes;
    if (pattern.update(vertexCount, edges, this.graph)) matrix.signature = UNSIGNED;
    matrix.blocks.setLength(pattern.rows.length);
    nodes.setLength(vertexCount);
    for (let place = 0; place < vertexCount; place++) {
      nodes[place].place = place;
      nodes[place].diagonal = matrix.blocks[pattern.columns[place]];
    }
    return pattern.places;
  }

  /** The block in the row of a node and the column of one that is no later. */
  blockAt(row: Node, column: Node): Block {
    return row.isFixed ? row.diagonal : this.matrix.blocks[this.matrix.pattern.indexOf(row.place, column.place)];
  }

  hasFactorOf(signature: u64): bool {
    return signature !== UNSIGNED && signature === this.matrix.signature;
  }

  /** Sets the matrix to M, for the rows to add to. */
  beginMatrix(): void {
    const blocks = this.matrix.blocks;
    const nodes = this.nodes;
    memory.fill(blocks.data, 0, blocks.length * blocks.stride);
    for (let i = 0; i < nodes.length; i++) nodes[i].writeInertia(nodes[i].diagonal);
  }

  /** Sets the right-hand side to M (ũ − u), for the rows to add to. */
  beginRightSide(): void {
    const nodes = this.nodes;
    for (let i = 0; i < nodes.length; i++) nodes[i].setMomentumGap();
  }

  factor(signature: u64): void {
    const matrix = this.matrix;
    const nodes = this.nodes;
    matrix.signature = signature;
    for (let column = 0; column < nodes.length; column++) eliminate(nodes[column], matrix.pattern, matrix.blocks);
  }

  /** Solves for the step with the factor, and takes it. */
  solve(): void {
    const nodes = this.nodes;
    const columns = this.matrix.pattern.columns;
    const rows = this.matrix.pattern.rows;
    const blocks = this.matrix.blocks;
    for (let column = 0; column < nodes.length; column++) {
      const node = nodes[column];
      node.diagonal.solveLower(node);
      for (let i = columns[column] + 1, end = columns[column + 1]; i < end; i++)
        blocks[i].subtractTimes(node, nodes[rows[i]]);
    }
    for (let column = nodes.length - 1; column >= 0; column--) {
      const node = nodes[column];
      for (let i = columns[column] + 1, end = columns[column + 1]; i < end; i++)
        blocks[i].subtractTransposeTimes(nodes[rows[i]], node);
      node.diagonal.solveUpper(node);
      node.takeStep();
    }
    this.fixedNode.clearTwist();
  }
}

/** Factors a node's column, and takes its product out of the later columns. */
function eliminate(node: Node, pattern: Pattern, blocks: List<Block>): void {
  const pivot = node.diagonal;
  const rows = pattern.rows;
  const first = pattern.columns[node.place] + 1;
  const end = pattern.columns[node.place + 1];
  node.factorPivot(pivot);
  for (let i = first; i < end; i++) blocks[i].divideBy(pivot);
  for (let j = first; j < end; j++) {
    const right = blocks[j];
    let target = pattern.columns[rows[j]];
    for (let i = j; i < end; i++, target++) {
      while (rows[target] !== rows[i]) target++;
      blocks[target].subtractProduct(blocks[i], right);
    }
  }
}
