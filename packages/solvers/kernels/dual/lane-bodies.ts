import { GROUND, Graph, NONE } from "../../../core/kernels";

/** These two give an empty lane the ground. */
export function bodyAOf(graph: Graph, edge: i32): i32 {
  return edge === NONE ? GROUND : graph.bodyA(edge);
}

export function bodyBOf(graph: Graph, edge: i32): i32 {
  return edge === NONE ? GROUND : graph.bodyB(edge);
}
