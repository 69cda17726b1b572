import { List, NONE } from "../../../core/kernels";

@unmanaged
class GraphVertex {
  /** Its neighbours that are not yet eliminated, in `neighbours`. */
  start: i32 = 0;
  degree: i32 = 0;
  room: i32 = 0;
  mark: i32 = 0;
}

/** A vertex in the stack for a degree. It is stale if the vertex has since changed degree or gone. */
@unmanaged
class DegreeEntry {
  vertex: i32 = 0;
  below: i32 = 0;
}

/** A graph from which vertices are taken by minimum degree. */
@unmanaged
export class EliminationGraph {
  private vertices: List<GraphVertex> = new List<GraphVertex>();
  private neighbours: List<i32> = new List<i32>();
  private entries: List<DegreeEntry> = new List<DegreeEntry>();
  private topByDegree: List<i32> = new List<i32>();
  private leastDegree: i32 = 0;

  /** Removes a vertex and joins all its neighbours to each other. Adds it, and then them, to `column`. `mark` is new each time. */
  eliminate(index: i32, mark: i32, column: List<i32>): void {
    const vertex = this.vertices[index];
    const degree = vertex.degree;
    column.push(index);
    vertex.mark = mark;
    vertex.degree = NONE;
    for (let i = 0; i < degree; i++) {
      column.push(this.neighbours[vertex.start + i]);
      this.vertices[this.neighbours[vertex.start + i]].mark = mark;
    }
    for (let i = 0; i < degree; i++) this.joinToClique(this.neighbours[vertex.start + i], vertex.start, degree, mark);
  }

  build(vertexCount: i32, edges: List<i32>): void {
    this.vertices.reset(vertexCount);
    for (let i = 0; i < edges.length; i++) this.vertices[edges[i]].room += 2;
    let total = 0;
    for (let i = 0; i < vertexCount; i++) {
      this.vertices[i].start = total;
      total += this.vertices[i].room;
    }
    this.neighbours.setLength(total);
    for (let i = 0; i < edges.length; i++) this.addNeighbour(this.vertices[edges[i]], edges[i ^ 1]);
    this.entries.clear();
    this.topByDegree.setLength(vertexCount);
    memory.fill(this.topByDegree.data, <u8>NONE, vertexCount * sizeof<i32>());
    this.leastDegree = 0;
    for (let i = 0; i < vertexCount; i++) this.offer(i);
  }

  private addNeighbour(vertex: GraphVertex, other: i32): void {
    for (let i = 0; i < vertex.degree; i++) if (this.neighbours[vertex.start + i] === other) return;
    this.neighbours[vertex.start + vertex.degree++] = other;
  }

  private offer(index: i32): void {
    const degree = this.vertices[index].degree;
    const entry = this.entries.append();
    entry.vertex = index;
    entry.below = this.topByDegree[degree];
    this.topByDegree[degree] = this.entries.length - 1;
    this.leastDegree = min(this.leastDegree, degree);
  }

  takeLeastDegree(): i32 {
    while (true) {
      while (this.topByDegree[this.leastDegree] === NONE) this.leastDegree++;
      const entry = this.entries[this.topByDegree[this.leastDegree]];
      this.topByDegree[this.leastDegree] = entry.below;
      if (this.vertices[entry.vertex].degree === this.leastDegree) return entry.vertex;
    }
  }

  /** Replaces a vertex's marked neighbours with the whole clique but itself. */
  private joinToClique(index: i32, clique: i32, cliqueSize: i32, mark: i32): void {
    const vertex = this.vertices[index];
    const old = vertex.start;
    if (vertex.degree + cliqueSize > vertex.room) {
      vertex.start = this.neighbours.length;
      vertex.room = 2 * (vertex.degree + cliqueSize);
      this.neighbours.setLength(vertex.start + vertex.room);
    }
    let end = vertex.start;
    for (let i = 0; i < vertex.degree; i++) {
      const other = this.neighbours[old + i];
      this.neighbours[end] = other;
      end += i32(this.vertices[other].mark !== mark);
    }
    for (let i = 0; i < cliqueSize; i++) {
      const other = this.neighbours[clique + i];
      this.neighbours[end] = other;
      end += i32(other !== index);
    }
    vertex.degree = end - vertex.start;
    this.offer(index);
  }
}
