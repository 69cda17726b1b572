// The linear system of a Newton step on an island, (M + JᵀWJ) Δu = r, and its solution by sparse block Cholesky.
import { List, fixedRecord, unset } from "../../../core/kernels";
import { Block, Triple } from "./block";
import { Pattern } from "./pattern";

/** A body of the island. As a triple it is the right-hand side, and after `solveSystem` the step. */
@unmanaged
export class Node extends Triple {
  vx: f64 = 0;
  vy: f64 = 0;
  omega: f64 = 0;
  /** The velocity that it would end with if nothing held it. */
  freeX: f64 = 0;
  freeY: f64 = 0;
  freeSpin: f64 = 0;
  mass: f64 = 0;
  inertia: f64 = 0;
  /** The sum of the sizes of the impulses on it. */
  load: f64 = 0;
  /** Turns an angular quantity into a linear one. */
  lever: f64 = 0;
  diagonal: Block = unset<Block>();
  body: i32 = 0;
  /** Its place in the order of elimination. */
  place: i32 = 0;
  pinCount: i32 = 0;

  /** Sets the right-hand side to the momentum that it lacks. */
  @inline
  setMomentumGap(): void {
    this.set(
      this.mass * (this.freeX - this.vx),
      this.mass * (this.freeY - this.vy),
      this.inertia * (this.freeSpin - this.omega),
    );
  }

  /** The largest part of the right-hand side, as a linear impulse. */
  @inline
  get imbalance(): f64 {
    return max(max(abs(this.x), abs(this.y)), abs(this.spin) / this.lever);
  }
}

/** In the order of elimination. */
export const nodes = new List<Node>();

/** Stands for every body that the solver does not move. What is added to it and to its block is never read. */
export const fixedNode = fixedRecord<Node>();
const unusedBlock = fixedRecord<Block>();
fixedNode.diagonal = unusedBlock;
fixedNode.place = i32.MAX_VALUE;

/** Stands for a matrix whose factor is not to be used again. */
export const UNSIGNED: u64 = 0;

/** A matrix, and in its place its factor. */
@unmanaged
class Matrix {
  pattern: Pattern = new Pattern();
  blocks: List<Block> = new List<Block>();
  /** Of the matrix that the blocks are the factor of. */
  signature: u64 = UNSIGNED;
}

/** Small islands have a matrix of their own, so that they do not evict a large island's. */
const LARGE_ISLAND: i32 = 64;
const smallMatrix = new Matrix();
const largeMatrix = new Matrix();
let matrix = smallMatrix;

export function isLarge(): bool {
  return matrix === largeMatrix;
}

/** Makes the nodes and blocks for a graph, and returns each vertex's index in `nodes`. */
export function shapeSystem(vertexCount: i32, edges: List<i32>): List<i32> {
  matrix = vertexCount < LARGE_ISLAND ? smallMatrix : largeMatrix;
  const pattern = matrix.pattern;
  if (pattern.update(vertexCount, edges)) matrix.signature = UNSIGNED;
  matrix.blocks.setLength(pattern.rows.length);
  nodes.setLength(vertexCount);
  for (let place = 0; place < vertexCount; place++) {
    nodes[place].place = place;
    nodes[place].diagonal = matrix.blocks[pattern.columns[place]];
  }
  return pattern.places;
}

/** The block in the row of a node and the column of one that is no later. */
export function blockAt(row: Node, column: Node): Block {
  return row === fixedNode ? unusedBlock : matrix.blocks[matrix.pattern.indexOf(row.place, column.place)];
}

export function hasFactorOf(signature: u64): bool {
  return signature !== UNSIGNED && signature === matrix.signature;
}

/** Sets the matrix to M, for the rows to add to. */
export function beginMatrix(): void {
  memory.fill(matrix.blocks.data, 0, matrix.blocks.length * matrix.blocks.stride);
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    node.diagonal.m00 = node.diagonal.m11 = node.mass;
    node.diagonal.m22 = node.inertia;
  }
}

/** Sets the right-hand side to M (ũ − u), for the rows to add to. */
export function beginRightSide(): void {
  for (let i = 0; i < nodes.length; i++) nodes[i].setMomentumGap();
}

export function factorMatrix(signature: u64): void {
  matrix.signature = signature;
  for (let column = 0; column < nodes.length; column++) eliminate(column, matrix.pattern, matrix.blocks);
}

/** Solves for the step with the factor, and takes it. */
export function solveSystem(): void {
  const columns = matrix.pattern.columns;
  const rows = matrix.pattern.rows;
  const blocks = matrix.blocks;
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
    node.vx += node.x;
    node.vy += node.y;
    node.omega += node.spin;
  }
  fixedNode.set(0, 0, 0);
}

/** Factors one column, and takes its product out of the later columns. */
function eliminate(column: i32, pattern: Pattern, blocks: List<Block>): void {
  const node = nodes[column];
  const pivot = node.diagonal;
  const rows = pattern.rows;
  const first = pattern.columns[column] + 1;
  const end = pattern.columns[column + 1];
  pivot.factor(node.mass, node.inertia);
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
