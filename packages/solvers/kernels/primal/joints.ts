// What a linear model of a joint misses over a whole step. Its anchors move on arcs, so the target is corrected for
// the curvature; and its tension resists sideways motion, so that is added as inertia about the body's mean velocity.
// Without the first a pendulum runs down; without the second a loaded chain explodes.
import {
  Constraint,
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
import { RowKind, rows } from "../row";
import { Bounds, laws } from "./law";
import { nodeOf, resetInertia } from "./problem";
import { Node, fixedNode, nodes } from "./system";

/** Of the difference, each step: how fast the mean velocity follows the velocity. */
const MEAN_FOLLOWING: f64 = 0.2;

const term = fixedRecord<Term>();

/** Joint rows come first. */
function isJointRow(index: i32): bool {
  return index < rows.length && rows[index].kind === RowKind.Joint;
}

export function hasJoints(): bool {
  return isJointRow(0);
}

function isCurved(constraint: Constraint): bool {
  return constraint.role === Role.Hold && constraint.measure !== Measure.Angle && !constraint.coupled;
}

function velocityX(body: i32): f64 {
  return nodeOf(body) === fixedNode ? motions[body].endX : nodeOf(body).vx;
}

function velocityY(body: i32): f64 {
  return nodeOf(body) === fixedNode ? motions[body].endY : nodeOf(body).vy;
}

function spinOf(body: i32): f64 {
  return nodeOf(body) === fixedNode ? motions[body].endSpin : nodeOf(body).omega;
}

function speedOf(constraint: Constraint): f64 {
  frame.differentiate(constraint, 0, term);
  const vx = velocityX(term.bodyB) - velocityX(term.bodyA);
  const vy = velocityY(term.bodyB) - velocityY(term.bodyA);
  return term.directionX * vx + term.directionY * vy + term.armB * spinOf(term.bodyB) - term.armA * spinOf(term.bodyA);
}

/** A slide's rate changes as its bodies turn, even at the same velocities. Its rotor has yet to follow that change. */
export function carryRotors(): void {
  const dt = world.dt;
  for (let i = 0; isJointRow(i); i++) {
    const rotor = constraints[rows[i].source];
    if (rotor.inertia === 0) continue;
    for (let slot = rows[i].source; slot !== NONE; slot = constraints[slot].nextTerm) {
      const part = constraints[slot];
      if (part.measure === Measure.Angle) continue;
      frame.measure(part);
      const before = speedOf(part);
      const dx = dt * (velocityX(part.bodyB) - velocityX(part.bodyA));
      const dy = dt * (velocityY(part.bodyB) - velocityY(part.bodyA));
      frame.advance(dx, dy, dt * spinOf(part.bodyA), dt * spinOf(part.bodyB));
      rotor.lead += <f32>(before - speedOf(part));
    }
  }
}

/** Corrects the targets for the nodes' present velocities, and returns the largest change in any. */
export function correctForCurvature(): f64 {
  const dt = world.dt;
  let largest: f64 = 0;
  for (let i = 0; isJointRow(i); i++) {
    const row = rows[i];
    const constraint = constraints[row.source];
    if (!isCurved(constraint)) continue;
    const isPoint = constraint.measure === Measure.Point;
    const part: i32 = isPoint ? row.part : 0;
    const vx = velocityX(row.bodyB) - velocityX(row.bodyA);
    const vy = velocityY(row.bodyB) - velocityY(row.bodyA);
    frame.measure(constraint);
    const before = frame.value(constraint, part);
    frame.advance(dt * vx, dt * vy, dt * spinOf(row.bodyA), dt * spinOf(row.bodyB));
    const meanSpeed = ((frame.value(constraint, part) - before) / dt) * (isPoint || row.part === 0 ? 1 : -1);
    const curvature =
      meanSpeed -
      (row.directionX * vx + row.directionY * vy + row.armB * spinOf(row.bodyB) - row.armA * spinOf(row.bodyA));
    const law = laws[i];
    const isActive = law.bounds === Bounds.None || law.impulse > 0;
    if (isActive) largest = max(largest, abs(curvature - law.curvature));
    law.target -= curvature - law.curvature;
    law.curvature = curvature;
  }
  return largest;
}

/** The impulse through the pin or rod whose first row this is, or 0 for any other row. */
function tensionAt(index: i32): f64 {
  const constraint = constraints[rows[index].source];
  if (!isCurved(constraint) || constraint.measure === Measure.Axis) return 0;
  if (constraint.measure === Measure.Distance) return abs(laws[index].impulse);
  return rows[index].part === 0 ? length(laws[index].impulse, laws[index + 1].impulse) : 0;
}

/** Sets each node's inertia for the tensions in the laws. Returns whether any has more than doubled. */
export function stiffenForTension(): bool {
  for (let i = 0; i < nodes.length; i++) {
    nodes[i].set(0, 0, 0);
    nodes[i].pinCount = 0;
  }
  for (let i = 0; isJointRow(i); i++) {
    if (tensionAt(i) === 0) continue;
    nodeOf(rows[i].bodyA).pinCount++;
    nodeOf(rows[i].bodyB).pinCount++;
  }
  for (let i = 0; isJointRow(i); i++) if (tensionAt(i) > 0) addTension(constraints[rows[i].source], tensionAt(i));
  for (let i = 0; isJointRow(i); i++) if (rows[i].isCoupling) addPulleyTension(i);
  let hasDoubled = false;
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    const mass = node.mass;
    const inertia = node.inertia;
    applyStiffening(node);
    if (node.mass > 2 * mass || node.inertia > 2 * inertia) hasDoubled = true;
  }
  return hasDoubled;
}

function addPulleyTension(index: i32): void {
  const impulse = laws[index].impulse * laws[index].scale;
  if (impulse === 0 || constraints[rows[index].source].role !== Role.Hold) return;
  for (let slot = rows[index].source; slot !== NONE; slot = constraints[slot].nextTerm) {
    const side = constraints[slot];
    if (side.measure === Measure.Distance) addTension(side, abs(impulse * side.coefficient));
  }
}

/** Adds up the extra mass in each node's `x`, and the extra inertia in its `spin`. */
function addTension(constraint: Constraint, tension: f64): void {
  frame.measure(constraint);
  const pairMass = 1 / (motions[constraint.bodyA].inverseMass + motions[constraint.bodyB].inverseMass);
  const rod = constraint.measure === Measure.Distance ? length(frame.gapX, frame.gapY) : 0;
  addTensionTo(nodeOf(constraint.bodyA), length(frame.leverAX, frame.leverAY), rod, tension, pairMass);
  addTensionTo(nodeOf(constraint.bodyB), length(frame.leverBX, frame.leverBY), rod, tension, pairMass);
}

function addTensionTo(node: Node, lever: f64, rod: f64, tension: f64, pairMass: f64): void {
  // A body on one pin swings with all its mass at the lever, which is inertia enough unless the tension is extreme.
  // On a rod it can turn about its centre, with no inertia but its own.
  let swing = node.pinCount === 1 ? lever * lever * pairMass : 0;
  if (rod > 0 && node !== fixedNode) swing = node.pinCount > 1 ? 0 : 1 / motions[node.body].inverseInertia;
  node.spin += max(0, world.dt * tension * lever - swing);
  if (rod > 0) node.x += max(0, (2 * world.dt * tension) / rod - pairMass);
}

function applyStiffening(node: Node): void {
  const body = bodies[node.body];
  resetInertia(node);
  node.mass += node.x;
  node.freeX += (node.x / node.mass) * (body.meanX - node.freeX);
  node.freeY += (node.x / node.mass) * (body.meanY - node.freeY);
  if (body.inverseInertia === 0) return;
  node.inertia += node.spin;
  node.freeSpin += (node.spin / node.inertia) * (body.meanSpin - node.freeSpin);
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

/** Makes the hold that is most over its strength, and any as much over, push with that strength alone. Returns whether there was one. */
export function giveWay(): bool {
  let worst: f64 = 1;
  for (let i = 0; isJointRow(i); i++) worst = max(worst, overloadAt(i));
  for (let i = 0; worst > 1 && isJointRow(i); i++) {
    const overload = overloadAt(i);
    if (overload <= max(1, worst / 2)) continue;
    const isPoint = constraints[rows[i].source].measure === Measure.Point;
    for (let j = i; j <= i + i32(isPoint); j++) laws[j].holdImpulse(laws[j].impulse / overload);
  }
  return worst > 1;
}

/** Of the hold whose first row this is, or of a limit: its impulse as a share of the most that it can bear. */
function overloadAt(index: i32): f64 {
  const hold = constraints[rows[index].source];
  if (hold.role !== Role.Hold || hold.strength === Infinity || laws[index].preload !== 0) return 0;
  if (hold.measure !== Measure.Point)
    return (abs(laws[index].impulse) * laws[index].scale) / (hold.strength * world.dt);
  return tensionAt(index) / (hold.strength * world.dt);
}
