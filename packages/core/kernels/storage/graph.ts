import { List, NONE } from "./list";

/** One end of an edge, chained to the other ends at the same body. */
@unmanaged
class HalfEdge {
  body: i32 = 0;
  next: i32 = 0;
  previous: i32 = 0;
}

/**
 * Bodies are its vertices, and contacts or constraints its edges, each known by its slot. Edge `n` has the half-edges
 * `2n`, at its body A, and `2n + 1`.
 */
@unmanaged
export class Graph {
  private halves: List<HalfEdge> = new List<HalfEdge>();
  private firstHalves: List<i32> = new List<i32>();

  /** Goes up whenever an edge's slot may have come to mean other bodies, or another kind of bundle. It is not saved. */
  revision: i32 = 0;

  addBody(body: i32): void {
    this.firstHalves.extendTo(body);
    this.firstHalves[body] = NONE;
  }

  /** Makes room for so many more edges at once. */
  expect(count: i32): void {
    this.halves.expect(2 * count);
  }

  connect(edge: i32, bodyA: i32, bodyB: i32): void {
    this.halves.extendTo(2 * edge + 1);
    this.attach(2 * edge, bodyA);
    this.attach(2 * edge + 1, bodyB);
  }

  disconnect(edge: i32): void {
    this.revision++;
    this.detach(2 * edge);
    this.detach(2 * edge + 1);
  }

  @inline
  bodyA(edge: i32): i32 {
    return this.halves[2 * edge].body;
  }

  @inline
  bodyB(edge: i32): i32 {
    return this.halves[2 * edge + 1].body;
  }

  /** The newest half-edge at a body, or NONE. */
  @inline
  first(body: i32): i32 {
    return this.firstHalves[body];
  }

  @inline
  next(half: i32): i32 {
    return this.halves[half].next;
  }

  /** The body at the other end. */
  @inline
  across(half: i32): i32 {
    return this.halves[half ^ 1].body;
  }

  private attach(index: i32, body: i32): void {
    const half = this.halves[index];
    half.body = body;
    half.previous = NONE;
    half.next = this.firstHalves[body];
    if (half.next !== NONE) this.halves[half.next].previous = index;
    this.firstHalves[body] = index;
  }

  private detach(index: i32): void {
    const half = this.halves[index];
    if (half.next !== NONE) this.halves[half.next].previous = half.previous;
    if (half.previous !== NONE) this.halves[half.previous].next = half.next;
    else this.firstHalves[half.body] = half.next;
  }
}

export function edgeOf(half: i32): i32 {
  return half >> 1;
}

/** A walk that meets an edge at both its ends takes it at this one. */
export function isAtA(half: i32): bool {
  return (half & 1) === 0;
}
