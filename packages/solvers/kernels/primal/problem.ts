import { List, motions } from "../../../core/kernels";
import { Rows } from "../rows/row";
import { Law } from "./law";
import { Node } from "./node";
import { NodeTerm } from "./node-term";
import { LinearSystem } from "./system";

/** Some rows as the primal solver sees them: a node for each body that moves, and a law for each row. */
@unmanaged
export class Problem {
  rows: Rows = new Rows();
  system: LinearSystem = new LinearSystem();
  /** One for each row, and then those of the rods' sways. */
  laws: List<Law> = new List<Law>();
  /** The further terms of the laws of couplings. */
  terms: List<NodeTerm> = new List<NodeTerm>();
  /** By body slot, for the bodies that move: first an index among those, then that of its node. */
  indices: List<i32> = new List<i32>();
  /** Between those bodies, as pairs of indices. */
  edges: List<i32> = new List<i32>();
  /** Of every rigid row. It must be the same for all: one that follows local masses lets a heavy body crush a light one. */
  rigidStiffness: f64 = 0;
  /** Each linear solve takes one. */
  iterationsLeft: i32 = 0;
  /** Holds that were found further out than is closed by speed, in this step. The correction takes them. */
  strayHolds: List<i32> = new List<i32>();

  @inline
  nodeOf(body: i32): Node {
    return motions[body].inverseMass > 0 ? this.system.nodes[this.indices[body]] : this.system.fixedNode;
  }
}
