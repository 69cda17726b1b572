import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { itemsOf } from "../../../test/support/kernels.js";
import { createProbes } from "./probes.js";

const BODIES = 6;

function createGraph() {
  const probes = createProbes();
  for (let body = 0; body < BODIES; body++) probes.addBody(body);
  return probes;
}

describe("the graph", () => {
  it("has the edges of an adjacency list, the newest first", () => {
    // An edge that is named again is disconnected, which frees its number for other bodies.
    const ends = fc.uniqueArray(fc.nat(BODIES - 1), { minLength: 2, maxLength: 2 });
    const property = fc.property(fc.array(fc.tuple(fc.nat(30), ends), { maxLength: 80, size: "max" }), (script) => {
      const probes = createGraph();
      const edges = new Map();
      let adjacency = Array.from({ length: BODIES }, () => []);
      for (const [edge, [a, b]] of script) {
        if (edges.delete(edge)) {
          probes.disconnect(edge);
          adjacency = adjacency.map((neighbours) => neighbours.filter(([other]) => other !== edge));
        } else {
          probes.connect(edge, a, b);
          edges.set(edge, [a, b]);
          adjacency[a].unshift([edge, b]);
          adjacency[b].unshift([edge, a]);
        }
      }
      adjacency.forEach((neighbours, body) => {
        probes.listNeighbours(body, probes.numbers);
        expect(itemsOf(probes, probes.numbers)).toEqual(neighbours.flat());
      });
      for (const [edge, bodies] of edges) expect([probes.bodyA(edge), probes.bodyB(edge)]).toEqual(bodies);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it("has a new revision by the time that an edge's number means other bodies", () => {
    const probes = createGraph();
    probes.connect(0, 1, 2);
    const revision = probes.revision();
    probes.disconnect(0);
    probes.connect(0, 3, 4);
    expect(probes.revision()).toBeGreaterThan(revision);
  });
});
