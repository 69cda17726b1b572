// Tension resists turning, of a body on its pins and of a rod: the geometric stiffness, without which a loaded chain
// explodes. It is added as inertia about the mean velocity, so a steady swing is not slowed. A rod's acts on the sway
// of one end past the other. On the ends' own velocities it would make a taut rope as heavy as its tension.
import {
  Constraint,
  DIMENSIONS,
  List,
  Measure,
  NONE,
  Role,
  bodies,
  constraints,
  motions,
  world,
} from "../../../core/kernels";
import { Rows } from "../rows/row";
import { connectTerm } from "./assembly";
import { tensionAt } from "./joints";
import { Bounds, Law } from "./law";
import { Node } from "./node";
import { Problem } from "./problem";

/** Of the difference, each step: how fast the mean velocity follows the velocity. */
const MEAN_FOLLOWING: f64 = 0.2;

/** A pin, a rod or one side of a pulley. */
@unmanaged
export class Tie {
  /** The row that has its tension. */
  row: i32 = 0;
  /** For a rod, the index of the first law of its sway. Else NONE. */
  sway: i32 = 0;
  /** The length of a rod. 0 for a pin. */
  rod: f64 = 0;
  /** Turns the impulse of a coupling's row into its tension. */
  factor: f64 = 0;
  bodyA: i32 = 0;
  bodyB: i32 = 0;
  leverA: f64 = 0;
  leverB: f64 = 0;

  @inline
  tensionIn(rows: Rows, laws: List<Law>): f64 {
    return rows[this.row].isCoupling ? abs(laws[this.row].impulse * this.factor) : tensionAt(this.row, rows, laws);
  }

  get pairMass(): f64 {
    return 1 / (motions[this.bodyA].inverseMass + motions[this.bodyB].inverseMass);
  }
}

/** Once the rows have their laws. It adds the laws of each rod's sway. */
export function listTies(problem: Problem, ties: List<Tie>): void {
  const rows = problem.rows;
  ties.clear();
  for (let i = 0; rows.isJointAt(i); i++) {
    const hold = constraints[rows[i].source];
    if (hold.role !== Role.Hold) continue;
    if (hold.measure === Measure.Point && rows[i].part === 0) addTie(i, hold, problem, ties);
    for (let slot = rows[i].source; slot !== NONE; slot = constraints[slot].nextTerm) {
      if (constraints[slot].measure === Measure.Distance) addTie(i, constraints[slot], problem, ties);
    }
  }
}

function addTie(row: i32, constraint: Constraint, problem: Problem, ties: List<Tie>): void {
  if (motions[constraint.bodyA].inverseMass + motions[constraint.bodyB].inverseMass === 0) return;
  const laws = problem.laws;
  const frame = problem.rows.frame;
  const tie = ties.append();
  frame.measure(constraint);
  tie.row = row;
  tie.factor = laws[row].scale * constraint.coefficient;
  tie.bodyA = constraint.bodyA;
  tie.bodyB = constraint.bodyB;
  tie.leverA = frame.leverA;
  tie.leverB = frame.leverB;
  tie.rod = constraint.measure === Measure.Distance ? frame.gap : 0;
  tie.sway = tie.rod > 0 ? laws.length : NONE;
  for (let direction = 0; tie.rod > 0 && direction < DIMENSIONS - 1; direction++) {
    laws.extendTo(laws.length);
    const law = laws[laws.length - 1];
    connectTerm(frame.jacobianAcross(direction), law, 1, problem);
    law.target = law.meanSpeed;
    law.mass = tie.pairMass;
  }
}

/** Sets the inertias for the tensions in the laws. Returns whether any has more than doubled. */
export function stiffenForTension(problem: Problem, ties: List<Tie>): bool {
  const nodes = problem.system.nodes;
  const rows = problem.rows;
  const laws = problem.laws;
  let hasDoubled = false;
  for (let i = 0; i < nodes.length; i++) nodes[i].tensionInertia = nodes[i].tieCount = 0;
  for (let i = 0; i < ties.length; i++) {
    if (ties[i].tensionIn(rows, laws) === 0) continue;
    problem.nodeOf(ties[i].bodyA).tieCount++;
    problem.nodeOf(ties[i].bodyB).tieCount++;
  }
  for (let i = 0; i < ties.length; i++) {
    const tie = ties[i];
    const tension = tie.tensionIn(rows, laws);
    addTurningInertia(problem.nodeOf(tie.bodyA), tie.leverA, tie, tension);
    addTurningInertia(problem.nodeOf(tie.bodyB), tie.leverB, tie, tension);
    for (let direction = 0; tie.sway !== NONE && direction < DIMENSIONS - 1; direction++)
      if (stiffenSway(laws[tie.sway + direction], (world.dt * tension) / tie.rod)) hasDoubled = true;
  }
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    const body = bodies[node.body];
    if (body.canTurn && node.takeInertiaWith(node.tensionInertia, body, motions[node.body])) hasDoubled = true;
  }
  return hasDoubled;
}

/** @inline */
function addTurningInertia(node: Node, lever: f64, tie: Tie, tension: f64): void {
  if (node.isFixed) return;
  // A body on one pin swings with all its mass at the lever, which is inertia enough unless the tension is extreme.
  // On a rod it can turn about its centre, with no inertia but its own.
  const own = tie.rod > 0 ? 1 / motions[node.body].mostInverseInertia : lever * lever * tie.pairMass;
  node.tensionInertia += max(0, world.dt * tension * lever - (node.tieCount === 1 ? own : 0));
}

/** The ends' own masses are enough for a slight tension. Returns whether the whole has more than doubled. */
function stiffenSway(law: Law, inertia: f64): bool {
  const before = law.stiffness + law.mass;
  law.stiffness = max(0, inertia - law.mass / 2);
  law.bounds = <u8>(law.stiffness > 0 ? Bounds.None : Bounds.Off);
  law.bound = law.stiffness > 0 ? Infinity : 0;
  law.impulse = 0;
  return law.stiffness + law.mass > 2 * before;
}

export function updateMeanVelocities(nodes: List<Node>): void {
  for (let i = 0; i < nodes.length; i++) nodes[i].pullMeanOf(bodies[nodes[i].body], MEAN_FOLLOWING);
}
