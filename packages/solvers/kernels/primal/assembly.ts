// Gives a problem's rows the shape of a linear system: a node for each body that moves, and terms between the nodes.
import { List, bodies, isAtA, motions, unset, world } from "../../../core/kernels";
import { Row, RowKind } from "../rows/row";
import { Term } from "../rows/term";
import { Block } from "./block";
import { Law } from "./law";
import { NodeTerm } from "./node-term";
import { Problem } from "./problem";

/** For the bodies that are moved by the rows from `firstRow` on. */
export function shapeNodes(members: List<i32>, firstRow: i32, problem: Problem): void {
  const rows = problem.rows;
  const indices = problem.indices;
  const edges = problem.edges;
  indices.setLength(bodies.length);
  for (let i = 0; i < members.length; i++) indices[members[i]] = i;
  edges.clear();
  for (let i = firstRow; i < rows.length; i++) {
    const row = rows[i];
    if (i > firstRow && areOfOneContact(row, rows[i - 1])) continue;
    if (!row.isCoupling) addEdge(row.bodyA, row.bodyB, indices, edges);
    for (let end = 1; row.isCoupling && end < 2 * row.termCount; end++) {
      for (let other = 0; other < end; other++) addEdge(endOf(row, other), endOf(row, end), indices, edges);
    }
  }
  const places = problem.system.shape(members.length, edges);
  for (let i = 0; i < members.length; i++) {
    const node = problem.system.nodes[(indices[members[i]] = places[i])];
    node.body = members[i];
    node.turningRadius = bodies[members[i]].turningRadius;
  }
}

function addEdge(first: i32, second: i32, indices: List<i32>, edges: List<i32>): void {
  if (first === second || motions[first].inverseMass === 0 || motions[second].inverseMass === 0) return;
  const count = edges.length;
  if (count > 0 && edges[count - 2] === indices[first] && edges[count - 1] === indices[second]) return;
  edges.push(indices[first]);
  edges.push(indices[second]);
}

function endOf(row: Row, end: i32): i32 {
  return isAtA(end) ? row.term(end >> 1).bodyA : row.term(end >> 1).bodyB;
}

function areOfOneContact(first: Row, second: Row): bool {
  return first.kind !== RowKind.Joint && second.kind !== RowKind.Joint && first.source === second.source;
}

/** Gives a law its row's Jacobian, scaled. Returns the speed that it gets from what is not moved. */
export function connectLaw(row: Row, law: Law, problem: Problem): f64 {
  const scale = (law.scale = rowScaleOf(row, problem));
  let given = connectTerm(row, law, scale, problem);
  law.terms = problem.terms;
  law.firstTerm = problem.terms.length;
  law.moreTerms = <u16>(row.termCount - 1);
  for (let i = 1; i < row.termCount; i++) given += connectTerm(row.term(i), problem.terms.append(), scale, problem);
  law.block = unset<Block>();
  return given;
}

export function connectTerm(term: Term, target: NodeTerm, scale: f64, problem: Problem): f64 {
  return target.take(term, problem.nodeOf(term.bodyA), problem.nodeOf(term.bodyB), scale);
}

/** A length that gives an angular row the units of the others, and a coupling the size of its first term. */
export function rowScaleOf(row: Row, problem: Problem): f64 {
  if (row.kind === RowKind.Normal || row.kind === RowKind.Friction) return 1;
  const linear = row.directionSize;
  if (linear > 0 || row.armSizeB === 0) return row.isCoupling && linear > 0 ? 1 / linear : 1;
  const lever = max(problem.nodeOf(row.bodyA).turningRadius, problem.nodeOf(row.bodyB).turningRadius);
  return (lever > 0 ? lever : world.meter) / row.armSizeB;
}
