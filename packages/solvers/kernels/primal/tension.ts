// Tension resists turning, of a body on its pins and of a rod: the geometric stiffness, without which a loaded chain
// explodes. It is added as inertia about the mean velocity, so a steady swing is not slowed. A rod's acts on the sway
// of one end past the other. On the ends' own velocities it would make a taut rope as heavy as its tension.
import {
  Constraint,
  List,
  Measure,
  NONE,
  Role,
  bodies,
  constraints,
  fixedRecord,
  length,
  motions,
  world,
} from "../../../core/kernels";
import { Term, frame } from "../frame";
import { rows } from "../row";
import { buildLink, nodeOf } from "./assembly";
import { isJointRow, tensionAt } from "./joints";
import { Bounds, Law, laws } from "./law";
import { resetInertia } from "./problem";
import { Node, fixedNode, nodes } from "./system";

/** Of the difference, each step: how fast the mean velocity follows the velocity. */
const MEAN_FOLLOWING: f64 = 0.2;

/** A pin, a rod or one side of a pulley. */
@unmanaged
class Tie {
  /** The row that has its tension, and what that is multiplied by. */
  row: i32 = 0;
  /** For a rod: its length, and the index of the law of its sway. Else 0 and NONE. */
  sway: i32 = 0;
  rod: f64 = 0;
  factor: f64 = 0;
  bodyA: i32 = 0;
  bodyB: i32 = 0;
  leverA: f64 = 0;
  leverB: f64 = 0;

  get tension(): f64 {
    return rows[this.row].isCoupling ? abs(laws[this.row].impulse * this.factor) : tensionAt(this.row);
  }

  get pairMass(): f64 {
    return 1 / (motions[this.bodyA].inverseMass + motions[this.bodyB].inverseMass);
  }
}

const ties = new List<Tie>();
const term = fixedRecord<Term>();

/** Once the rows have their laws. It adds a law for each rod. */
export function listTies(): void {
  ties.clear();
  for (let i = 0; isJointRow(i); i++) {
    const hold = constraints[rows[i].source];
    if (hold.role !== Role.Hold) continue;
    if (hold.measure === Measure.Point && rows[i].part === 0) addTie(i, hold);
    for (let slot = rows[i].source; slot !== NONE; slot = constraints[slot].nextTerm) {
      if (constraints[slot].measure === Measure.Distance) addTie(i, constraints[slot]);
    }
  }
}

function addTie(row: i32, constraint: Constraint): void {
  if (motions[constraint.bodyA].inverseMass + motions[constraint.bodyB].inverseMass === 0) return;
  const tie = ties.append();
  frame.measure(constraint);
  tie.row = row;
  tie.factor = laws[row].scale * constraint.coefficient;
  tie.bodyA = constraint.bodyA;
  tie.bodyB = constraint.bodyB;
  tie.leverA = length(frame.leverAX, frame.leverAY);
  tie.leverB = length(frame.leverBX, frame.leverBY);
  tie.rod = constraint.measure === Measure.Distance ? length(frame.gapX, frame.gapY) : 0;
  tie.sway = tie.rod > 0 ? laws.length : NONE;
  if (tie.rod === 0) return;
  term.bodyA = tie.bodyA;
  term.bodyB = tie.bodyB;
  frame.setDirection(term, -frame.gapY / tie.rod, frame.gapX / tie.rod);
  laws.extendTo(tie.sway);
  buildSway(term, laws[tie.sway], tie.pairMass);
}

function buildSway(across: Term, law: Law, pairMass: f64): void {
  buildLink(across, law, 1);
  law.target = meanSpeedOf(law.b, law, law.armB) - meanSpeedOf(law.a, law, law.armA);
  law.mass = pairMass;
}

function meanSpeedOf(node: Node, law: Law, arm: f64): f64 {
  if (node === fixedNode) return 0;
  const body = bodies[node.body];
  return law.directionX * body.meanX + law.directionY * body.meanY + arm * body.meanSpin;
}

/** Sets the inertias for the tensions in the laws. Returns whether any has more than doubled. */
export function stiffenForTension(): bool {
  let hasDoubled = false;
  for (let i = 0; i < nodes.length; i++) {
    nodes[i].spin = 0;
    nodes[i].pinCount = 0;
  }
  for (let i = 0; i < ties.length; i++) {
    if (ties[i].tension === 0) continue;
    nodeOf(ties[i].bodyA).pinCount++;
    nodeOf(ties[i].bodyB).pinCount++;
  }
  for (let i = 0; i < ties.length; i++) {
    const tie = ties[i];
    const tension = tie.tension;
    addTurningInertia(nodeOf(tie.bodyA), tie.leverA, tie, tension);
    addTurningInertia(nodeOf(tie.bodyB), tie.leverB, tie, tension);
    if (tie.sway !== NONE && stiffenSway(laws[tie.sway], (world.dt * tension) / tie.rod)) hasDoubled = true;
  }
  for (let i = 0; i < nodes.length; i++) if (stiffenTurning(nodes[i])) hasDoubled = true;
  return hasDoubled;
}

/** Adds it up in the node's `spin`. */
function addTurningInertia(node: Node, lever: f64, tie: Tie, tension: f64): void {
  if (node === fixedNode) return;
  // A body on one pin swings with all its mass at the lever, which is inertia enough unless the tension is extreme.
  // On a rod it can turn about its centre, with no inertia but its own.
  const own = tie.rod > 0 ? 1 / motions[node.body].inverseInertia : lever * lever * tie.pairMass;
  node.spin += max(0, world.dt * tension * lever - (node.pinCount === 1 ? own : 0));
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

function stiffenTurning(node: Node): bool {
  const body = bodies[node.body];
  const before = node.inertia;
  if (body.inverseInertia === 0) return false;
  resetInertia(node);
  node.inertia += node.spin;
  node.freeSpin += (node.spin / node.inertia) * (body.meanSpin - node.freeSpin);
  return node.inertia > 2 * before;
}

export function updateMeanVelocities(): void {
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    const body = bodies[node.body];
    body.meanX += <f32>(MEAN_FOLLOWING * (node.vx - body.meanX));
    body.meanY += <f32>(MEAN_FOLLOWING * (node.vy - body.meanY));
    body.meanSpin += <f32>(MEAN_FOLLOWING * (node.omega - body.meanSpin));
  }
}
