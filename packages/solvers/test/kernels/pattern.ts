import { List } from "../../../core/kernels";
import { EliminationGraph } from "../../kernels/primal/elimination-graph";
import { Pattern } from "../../kernels/primal/pattern";
import { given } from "./mailbox";

const pattern = new Pattern();
const graph = new EliminationGraph();

export const patternPlaces: List<i32> = pattern.places;
export const patternColumns: List<i32> = pattern.columns;
export const patternRows: List<i32> = pattern.rows;

/** For the edges that are given. */
export function updatePattern(vertexCount: i32): bool {
  return pattern.update(vertexCount, given, graph);
}
