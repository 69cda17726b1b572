import { Lifetime, List, NONE } from "./list";

/** One end of a link, chained to the other ends at the same body. */
@unmanaged
class Edge {
  body: i32 = 0;
  next: i32 = 0;
  previous: i32 = 0;
}

/** Which bodies are linked by which contacts, or by which constraints. Link `n` has the edges `2n` (A) and `2n + 1` (B). */
@unmanaged
export class Graph {
  edges: List<Edge> = new List<Edge>(Lifetime.Saved);
  private firstEdges: List<i32> = new List<i32>(Lifetime.Saved);

  /** Goes up whenever a link's number may have come to mean other bodies, or another strength. It is no part of the world's state. */
  revision: i32 = 0;

  addBody(body: i32): void {
    this.firstEdges.extendTo(body);
    this.firstEdges[body] = NONE;
  }

  connect(link: i32, bodyA: i32, bodyB: i32): void {
    this.edges.extendTo(2 * link + 1);
    this.attach(2 * link, bodyA);
    this.attach(2 * link + 1, bodyB);
  }

  disconnect(link: i32): void {
    this.revision++;
    this.detach(2 * link);
    this.detach(2 * link + 1);
  }

  @inline
  bodyA(link: i32): i32 {
    return this.edges[2 * link].body;
  }

  @inline
  bodyB(link: i32): i32 {
    return this.edges[2 * link + 1].body;
  }

  @inline
  first(body: i32): i32 {
    return this.firstEdges[body];
  }

  @inline
  next(edge: i32): i32 {
    return this.edges[edge].next;
  }

  /** The body at the far end of an edge. */
  @inline
  across(edge: i32): i32 {
    return this.edges[edge ^ 1].body;
  }

  private attach(index: i32, body: i32): void {
    const edge = this.edges[index];
    edge.body = body;
    edge.previous = NONE;
    edge.next = this.firstEdges[body];
    if (edge.next !== NONE) this.edges[edge.next].previous = index;
    this.firstEdges[body] = index;
  }

  private detach(index: i32): void {
    const edge = this.edges[index];
    if (edge.next !== NONE) this.edges[edge.next].previous = edge.previous;
    if (edge.previous !== NONE) this.edges[edge.previous].next = edge.next;
    else this.firstEdges[edge.body] = edge.next;
  }
}

export function linkOf(edge: i32): i32 {
  return edge >> 1;
}
