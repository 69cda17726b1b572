// Chooses the order in which an island's bodies are eliminated, by minimum degree, and finds which blocks of the
// Cholesky factor that order fills. The result depends on the graph alone, so it can be reused while the graph stays
// the same without becoming part of the world's state.
import { List } from "../../../core/kernels";
import { EliminationGraph } from "./elimination-graph";

@unmanaged
export class Pattern {
  /** By vertex: its place in the order. */
  places: List<i32> = new List<i32>();
  /** By place: where its column starts in `rows`, and after the last, where that ends. */
  columns: List<i32> = new List<i32>();
  /** The rows of each column's blocks, rising from the diagonal. */
  rows: List<i32> = new List<i32>();
  private edges: List<i32> = new List<i32>();

  /** Takes a graph as pairs of vertices, in which an edge may be repeated. Returns whether it is a new one. */
  update(vertexCount: i32, edges: List<i32>, graph: EliminationGraph): bool {
    if (this.edges.equals(edges) && vertexCount === this.places.length) return false;
    this.edges.copyFrom(edges);

    graph.build(vertexCount, edges);
    this.places.setLength(vertexCount);
    this.columns.clear();
    this.rows.clear();
    for (let place = 0; place < vertexCount; place++) {
      const vertex = graph.takeLeastDegree();
      this.places[vertex] = place;
      this.columns.push(this.rows.length);
      graph.eliminate(vertex, place + 1, this.rows);
    }
    this.columns.push(this.rows.length);
    for (let place = 0; place < vertexCount; place++) this.sortColumn(place);
    return true;
  }

  /** The index of a block at or below the diagonal. */
  indexOf(row: i32, column: i32): i32 {
    let index = this.columns[column];
    while (this.rows[index] !== row) index++;
    return index;
  }

  /** Turns a column's vertices into places, in order. */
  private sortColumn(column: i32): void {
    const rows = this.rows;
    const first = this.columns[column];
    for (let i = first; i < this.columns[column + 1]; i++) {
      const place = this.places[rows[i]];
      let j = i;
      for (; j > first && rows[j - 1] > place; j--) rows[j] = rows[j - 1];
      rows[j] = place;
    }
  }
}
