// Gives `rows` the shape of a linear system: a node for each body that moves, and links between the nodes for each row.
import { List, bodies, motions, unset, world } from "../../../core/kernels";
import { Term } from "../frame";
import { Row, RowKind, rows } from "../row";
import { Block } from "./block";
import { Law, Link, moreLinks } from "./law";
import { Node, fixedNode, nodes, shapeSystem } from "./system";

/** By body slot, for the island's bodies: first its index in the island, then its node's. */
const indices = new List<i32>();
const edges = new List<i32>();

function isMoved(body: i32): bool {
  return motions[body].inverseMass > 0;
}

export function nodeOf(body: i32): Node {
  return isMoved(body) ? nodes[indices[body]] : fixedNode;
}

function addEdge(first: i32, second: i32): void {
  if (first === second || !isMoved(first) || !isMoved(second)) return;
  const count = edges.length;
  if (count > 0 && edges[count - 2] === indices[first] && edges[count - 1] === indices[second]) return;
  edges.push(indices[first]);
  edges.push(indices[second]);
}

function endOf(row: Row, end: i32): i32 {
  return end & 1 ? row.term(end >> 1).bodyB : row.term(end >> 1).bodyA;
}

function areOfOneContact(first: Row, second: Row): bool {
  return first.kind !== RowKind.Joint && second.kind !== RowKind.Joint && first.source === second.source;
}

/** For the bodies that are moved by the rows from `firstRow` on. */
export function shapeNodes(members: List<i32>, firstRow: i32): void {
  indices.setLength(bodies.length);
  for (let i = 0; i < members.length; i++) indices[members[i]] = i;
  edges.clear();
  for (let i = firstRow; i < rows.length; i++) {
    const row = rows[i];
    if (i > firstRow && areOfOneContact(row, rows[i - 1])) continue;
    if (!row.isCoupling) addEdge(row.bodyA, row.bodyB);
    for (let end = 1; row.isCoupling && end < 2 * row.termCount; end++) {
      for (let other = 0; other < end; other++) addEdge(endOf(row, other), endOf(row, end));
    }
  }
  const places = shapeSystem(members.length, edges);
  for (let i = 0; i < members.length; i++) {
    const node = nodes[(indices[members[i]] = places[i])];
    const extent = bodies[members[i]].extent;
    node.body = members[i];
    node.lever = extent > 0 ? extent : world.meter;
  }
}

/** Gives a law its row's Jacobian, scaled. Returns the speed that it gets from what is not moved. */
export function linkLaw(row: Row, law: Law): f64 {
  const scale = (law.scale = scaleOf(row));
  let given = buildLink(row, law, scale);
  law.firstLink = moreLinks.length;
  law.linkCount = row.termCount - 1;
  for (let i = 1; i < row.termCount; i++) given += buildLink(row.term(i), moreLinks.append(), scale);
  law.block = unset<Block>();
  return given;
}

/** Returns the speed that the term gets from what the solver does not move: kinematic bodies and locked rotations. */
export function buildLink(term: Term, link: Link, scale: f64): f64 {
  const a = motions[term.bodyA];
  const b = motions[term.bodyB];
  const nodeA = nodeOf(term.bodyA);
  const nodeB = nodeOf(term.bodyB);
  const armA = a.inverseInertia > 0 ? term.armA : 0;
  const armB = b.inverseInertia > 0 ? term.armB : 0;
  const inOrder = nodeA.place < nodeB.place;
  const factor = inOrder ? scale : -scale;
  link.a = inOrder ? nodeA : nodeB;
  link.b = inOrder ? nodeB : nodeA;
  link.directionX = factor * term.directionX;
  link.directionY = factor * term.directionY;
  link.armA = factor * (inOrder ? armA : armB);
  link.armB = factor * (inOrder ? armB : armA);
  let given = (term.armB - armB) * b.endSpin - (term.armA - armA) * a.endSpin;
  if (nodeA === fixedNode) given -= term.directionX * a.endX + term.directionY * a.endY;
  if (nodeB === fixedNode) given += term.directionX * b.endX + term.directionY * b.endY;
  return scale * given;
}

/** A length that gives an angular row the units of the others, and a coupling the size of its first term. */
export function scaleOf(row: Row): f64 {
  if (row.kind === RowKind.Normal || row.kind === RowKind.Friction) return 1;
  const linear = abs(row.directionX) + abs(row.directionY);
  if (linear > 0 || row.armB === 0) return row.isCoupling && linear > 0 ? 1 / linear : 1;
  const lever = max(nodeOf(row.bodyA).lever, nodeOf(row.bodyB).lever);
  return (lever > 0 ? lever : world.meter) / abs(row.armB);
}
