import { invalidValue } from "@saddle/core/shared";
import { isList, requireInteger, requireList, requireObject } from "../checks.js";
import { DisjointSets, type Clusters } from "./disjoint-sets.js";

/** An undirected graph as plain data, such as bodies and the contacts between them. */
export interface Graph {
  /** Nodes are numbered from 0 to one below this. */
  readonly nodeCount: number;
  /** Pairs of nodes, as `[[a, b], …]` or flat as `[a, b, …]`. Repeats and loops do no harm. */
  readonly edges: ArrayLike<number> | readonly (readonly [number, number])[];
  /** For each node, whether it takes part, as a conducting grain does. By default all do. */
  readonly occupied?: ArrayLike<number | boolean>;
}

/** 128 MiB of working memory, and the sites of a 4096 × 4096 grid. */
export const MAX_NODES = 1 << 24;

/** The groups of occupied nodes that edges join, in time close to linear. */
export function graphClusters(graph: Graph): Clusters {
  requireObject("graph", graph);
  const { nodeCount, edges, occupied } = graph;
  requireInteger("graph.nodeCount", nodeCount, 0, MAX_NODES);
  if (occupied !== undefined) requireList("graph.occupied", occupied, nodeCount);
  const ends = flattenEdges(edges);
  const sets = new DisjointSets(nodeCount);
  for (let i = 0; i < ends.length; i += 2) {
    const a = ends[i];
    const b = ends[i + 1];
    if (!isNode(a, nodeCount) || !isNode(b, nodeCount)) {
      throw invalidValue(`graph.edges[${ends === edges ? i : i / 2}]`, `two nodes from 0 to ${nodeCount - 1}`, [a, b]);
    }
    if (!occupied || (occupied[a] && occupied[b])) sets.join(a, b);
  }
  return sets.toClusters(occupied);
}

/** The clusters, in rising order, that hold both a node of `from` and a node of `to`. Empty if none joins them. */
export function spanningClusters(clusters: Clusters, from: ArrayLike<number>, to: ArrayLike<number>): number[] {
  requireObject("clusters", clusters);
  const { labels } = clusters;
  requireList("clusters.labels", labels);
  const labelsOf = (path: string, nodes: ArrayLike<number>): Set<number> => {
    requireList(path, nodes);
    const labelOf = (node: number, i: number): number => {
      requireInteger(`${path}[${i}]`, node, 0, labels.length - 1);
      return labels[node];
    };
    return new Set(Array.from(nodes, labelOf));
  };
  const starts = labelsOf("from", from);
  return [...labelsOf("to", to)].filter((label) => label >= 0 && starts.has(label)).sort((a, b) => a - b);
}

function isNode(node: number, nodeCount: number): boolean {
  return Number.isInteger(node) && node >= 0 && node < nodeCount;
}

function flattenEdges(edges: Graph["edges"]): ArrayLike<number> {
  requireList("graph.edges", edges);
  if (!isList(edges[0])) return edges as ArrayLike<number>;
  return Array.from(edges as ArrayLike<ArrayLike<number>>).flatMap((edge, i) => {
    requireList(`graph.edges[${i}]`, edge, 2);
    return [edge[0], edge[1]];
  });
}
