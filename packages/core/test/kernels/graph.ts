import { Graph, edgeOf, List, NONE } from "../../kernels";

const graph = new Graph();

export function addBody(body: i32): void {
  graph.addBody(body);
}

export function connect(edge: i32, bodyA: i32, bodyB: i32): void {
  graph.connect(edge, bodyA, bodyB);
}

export function disconnect(edge: i32): void {
  graph.disconnect(edge);
}

export function bodyA(edge: i32): i32 {
  return graph.bodyA(edge);
}

export function bodyB(edge: i32): i32 {
  return graph.bodyB(edge);
}

export function revision(): i32 {
  return graph.revision;
}

/** Each edge at a body, followed by the body at its far end. */
export function listNeighbours(body: i32, out: List<i32>): void {
  out.clear();
  for (let half = graph.first(body); half !== NONE; half = graph.next(half)) {
    out.push(edgeOf(half));
    out.push(graph.across(half));
  }
}
