import { BODY_TYPES, invalidValue } from "@saddle/core/shared";
import { listBodies } from "@saddle/engine/shared";
import { graphClusters, type Graph } from "@saddle/numerics";
import { query } from "bitecs";
import { checkOptions, type Check } from "../checks.js";
import type { Physics2D, Physics3D } from "../spaces.js";

/** Which bodies touch, in the form that `graphClusters` takes. */
export interface ContactGraph extends Graph {
  /** The entity of each node, in the order of `listBodies`. */
  readonly bodies: readonly number[];
  /** Each pair of nodes that touch, once, the lower first. */
  readonly edges: readonly (readonly [number, number])[];
}

/** The bodies whose solid shapes touched in the last step, asleep or not. Joints and sensors make no edge. */
export function contactGraph(physics: Physics2D | Physics3D): ContactGraph {
  const bodies = listBodies(physics);
  const { Contact } = physics.components;
  const nodes = new Map(bodies.map((body, node) => [body, node]));
  const edges = new Map<number, readonly [number, number]>();
  for (const contact of query(physics.ecs, [Contact])) {
    const [a, b] = [nodes.get(Contact.bodyA[contact]), nodes.get(Contact.bodyB[contact])];
    // A body that has been destroyed since the step touches nothing.
    if (a === undefined || b === undefined) continue;
    const [lower, higher] = a < b ? [a, b] : [b, a];
    edges.set(lower * bodies.length + higher, [lower, higher]);
  }
  return { nodeCount: bodies.length, bodies, edges: [...edges.values()] };
}

/** Which bodies are to be joined, and by what. */
export interface PercolationQuestion {
  /** The entities of two bodies, such as walls. */
  readonly from: number;
  readonly to: number;
  /** Asked of every other body. By default the dynamic ones conduct. */
  readonly conducts?: (body: number) => boolean;
}

/** Conducting bodies that touch one another. */
export interface BodyCluster {
  readonly bodies: readonly number[];
  readonly touchesFrom: boolean;
  readonly touchesTo: boolean;
}

/** The answer to a `PercolationQuestion`. */
export interface Percolation {
  /** Whether the two bodies touch, or some cluster touches both. */
  readonly connected: boolean;
  /** The two bodies themselves are in none, and join none to another. */
  readonly clusters: readonly BodyCluster[];
}

const DYNAMIC = BODY_TYPES.indexOf("dynamic");

/** Whether touching bodies of a kind connect two others, and the clusters that they form. */
export function percolate(physics: Physics2D | Physics3D, question: PercolationQuestion): Percolation {
  const { bodies, ...graph } = contactGraph(physics);
  const isBody: Check = (value, path) => {
    if (!bodies.includes(value as number)) throw invalidValue(path, "the entity id of a body of this world", value);
  };
  const isFunction: Check = (value, path) => {
    if (typeof value !== "function") throw invalidValue(path, "a function", value);
  };
  checkOptions(question, { from: isBody, to: isBody, conducts: isFunction });
  const { from, to, conducts = (body: number): boolean => physics.components.Body.type[body] === DYNAMIC } = question;
  isBody(from, "from");
  isBody(to, "to");
  if (from === to) throw invalidValue("to", "another body than `from`", to);

  const occupied = bodies.map((body) => body !== from && body !== to && conducts(body));
  const { labels, sizes } = graphClusters({ ...graph, occupied });
  const neighboursOf = (body: number): number[] =>
    graph.edges.flatMap(([a, b]) => (bodies[a] === body ? b : bodies[b] === body ? a : []));
  const [nearFrom, nearTo] = [from, to].map((body) => new Set(neighboursOf(body).map((node) => labels[node])));
  const clusters = Array.from(sizes, (_, label) => {
    return { bodies: [] as number[], touchesFrom: nearFrom.has(label), touchesTo: nearTo.has(label) };
  });
  labels.forEach((label, node) => clusters[label]?.bodies.push(bodies[node]));
  const touch = neighboursOf(from).some((node) => bodies[node] === to);
  return { connected: touch || clusters.some(({ touchesFrom, touchesTo }) => touchesFrom && touchesTo), clusters };
}
