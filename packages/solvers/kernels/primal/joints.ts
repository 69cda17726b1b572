// What a linear model of a joint misses over a whole step. Its anchors move on arcs, so the target is corrected for
// the curvature, without which a pendulum runs down. And it may be asked for more than it can bear.
import {
  Constraint,
  Measure,
  NONE,
  Role,
  constraints,
  fixedRecord,
  length,
  motions,
  world,
} from "../../../core/kernels";
import { Term, frame } from "../frame";
import { RowKind, rows } from "../row";
import { nodeOf } from "./assembly";
import { Bounds, laws } from "./law";
import { fixedNode } from "./system";

const term = fixedRecord<Term>();

/** Joint rows come first. */
export function isJointRow(index: i32): bool {
  return index < rows.length && rows[index].kind === RowKind.Joint;
}

export function hasJoints(): bool {
  return isJointRow(0);
}

export function isCurved(constraint: Constraint): bool {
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
export function tensionAt(index: i32): f64 {
  const constraint = constraints[rows[index].source];
  if (!isCurved(constraint) || constraint.measure === Measure.Axis) return 0;
  if (constraint.measure === Measure.Distance) return abs(laws[index].impulse);
  return rows[index].part === 0 ? length(laws[index].impulse, laws[index + 1].impulse) : 0;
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
