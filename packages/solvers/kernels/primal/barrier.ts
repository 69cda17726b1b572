// The second stage, for islands in which many rows change state at once: a primal-dual interior-point iteration on the
// same matrix. Each bound has a distance from the impulse and a multiplier, which is a speed, both kept positive while their product is
// driven to zero. The velocities always take the full step; the rows are floored one by one.
import { List, clamp, greater, lesser, world } from "../../../core/kernels";
import { MAX_BARRIER_ITERATIONS, RESIDUAL_SHARE } from "../tolerances";
import { Bounds, Law } from "./law";
import { Node } from "./node";
import { Problem } from "./problem";
import { LinearSystem, UNSIGNED } from "./system";

/** m/s. The multiplier to start from is the worst violation, within these. */
const LEAST_START: f64 = 0.01;
const MOST_START: f64 = 0.3;
/** Of the bound. A bounded row starts no nearer to it. */
const START_INSIDE: f64 = 0.8;
/** Each iteration aims at this share of the present gap, and lets a distance or multiplier fall to no less than `FLOOR` of itself. */
const CENTERING: f64 = 0.1;
const FLOOR: f64 = 0.1;
/** Of the tolerance squared: the gap is never aimed lower. */
const LEAST_GAP: f64 = 0.3;
/** Friction bounds follow the normal impulses fully at first, then by a fourth root, then not at all. Followed for ever, they oscillate. */
const FOLLOW_FULLY: i32 = 4;
const FOLLOW_DAMPED: i32 = 16;

/** Of its load. No leniency lets a body be further out of balance. */
const MOST_IMBALANCE: f64 = 0.15;

@unmanaged
class Barrier {
  /** From the impulse to each bound, and the multiplier at each. A one-sided row has only the first of each. */
  low: f64 = 0;
  high: f64 = 0;
  lowMultiplier: f64 = 0;
  highMultiplier: f64 = 0;
  /** The mass that sets its share of the gap. */
  mass: f64 = 0;
  /** The product of distance and multiplier that this iteration aims for, and its row of the Newton step. */
  aim: f64 = 0;
  weight: f64 = 0;
  residual: f64 = 0;
}

/** One for each law. */
@unmanaged
export class Barriers extends List<Barrier> {
  /** The sum of distance × multiplier / mass over all bounds, and how many rows have any. */
  gapSum: f64 = 0;
  boundedCount: f64 = 0;
}

/** Starts from the laws' impulses and the nodes' velocities. `tolerance` is a speed, and `leniency` multiplies what is allowed of the worst row and body. */
export function solveByBarrier(problem: Problem, tolerance: f64, leniency: f64, barriers: Barriers): bool {
  const laws = problem.laws;
  const system = problem.system;
  start(laws, barriers);
  for (let iteration = 0; iteration < MAX_BARRIER_ITERATIONS && problem.iterationsLeft > 0; iteration++) {
    const gap = barriers.gapSum / max(barriers.boundedCount, 1);
    if (gap < tolerance * tolerance && measureBalance(laws, system.nodes, tolerance, leniency))
      return finish(laws, barriers);
    problem.iterationsLeft--;
    system.beginMatrix();
    system.beginRightSide();
    const aim = max(CENTERING * gap, LEAST_GAP * tolerance * tolerance);
    for (let i = 0; i < laws.length; i++) if (laws[i].bounds !== Bounds.Off) addRow(laws[i], barriers[i], aim, system);
    system.factor(UNSIGNED);
    system.solve();
    let gapSum: f64 = 0;
    for (let i = 0; i < laws.length; i++)
      if (laws[i].bounds !== Bounds.Off) gapSum += updateRow(laws[i], barriers[i], iteration);
    barriers.gapSum = gapSum;
  }
  return false;
}

function start(laws: List<Law>, barriers: Barriers): void {
  let violation: f64 = 0;
  for (let i = 0; i < laws.length; i++) {
    const law = laws[i];
    if (law.bounds !== Bounds.Lower) continue;
    const excess = law.target - law.speed;
    // A new contact's load is unknown, and may be large.
    violation = max(violation, law.impulse === 0 && excess > -LEAST_START * world.meter ? Infinity : excess);
  }
  const speed = clamp(violation, LEAST_START * world.meter, MOST_START * world.meter);
  barriers.setLength(laws.length);
  barriers.gapSum = barriers.boundedCount = 0;
  for (let i = 0; i < laws.length; i++) {
    const law = laws[i];
    if (law.bounds === Bounds.None || law.bounds === Bounds.Off) continue;
    const barrier = barriers[i];
    barrier.mass = max(law.mass, abs(law.impulse) / world.meter);
    if (law.bounds === Bounds.Lower) startOneSided(law, barrier, speed);
    else startTwoSided(law, barrier, speed, laws, barriers);
    barriers.gapSum += gapOf(barrier);
    barriers.boundedCount++;
  }
}

function startOneSided(law: Law, barrier: Barrier, speed: f64): void {
  const excess = law.speed - law.target;
  const product = barrier.mass * speed * speed;
  law.impulse = max(law.impulse, product / max(excess, speed)) + law.mass * max(0, -excess);
  barrier.low = law.impulse;
  barrier.lowMultiplier = max(product / law.impulse, abs(excess));
  barrier.high = barrier.highMultiplier = 0;
}

function startTwoSided(law: Law, barrier: Barrier, speed: f64, laws: List<Law>, barriers: Barriers): void {
  let product = barrier.mass * speed * speed;
  if (law.friction > 0) {
    const normal = barriers[laws.indexOf(law.firstNormal)];
    law.bound = law.coulombBound;
    barrier.mass = normal.mass;
    product = normal.low * normal.lowMultiplier;
  }
  const excess = law.speed - law.target;
  law.impulse = clamp(law.impulse, -START_INSIDE * law.bound, START_INSIDE * law.bound);
  barrier.low = law.bound + law.impulse;
  barrier.high = law.bound - law.impulse;
  barrier.lowMultiplier = product / (2 * barrier.low) + max(0, excess);
  barrier.highMultiplier = product / (2 * barrier.high) + max(0, -excess);
}

function gapOf(barrier: Barrier): f64 {
  return (barrier.low * barrier.lowMultiplier + barrier.high * barrier.highMultiplier) / barrier.mass;
}

/** By how much the row's speed exceeds what its impulse asks for. At the solution it is the net multiplier. */
function excessSpeed(law: Law): f64 {
  return law.speed - law.target + (law.impulse - law.preload) / law.stiffness;
}

function addRow(law: Law, barrier: Barrier, aim: f64, system: LinearSystem): void {
  let compliance = 1 / law.stiffness;
  let residual = law.target - law.speed - (law.impulse - law.preload) * compliance;
  if (law.bounds !== Bounds.None) {
    const hasTwo = law.bounds === Bounds.Both;
    const perLow = 1 / barrier.low;
    const perHigh = hasTwo ? 1 / barrier.high : 0;
    barrier.aim = barrier.mass * (hasTwo ? aim / 2 : aim);
    compliance += barrier.lowMultiplier * perLow + barrier.highMultiplier * perHigh;
    residual += barrier.aim * (perLow - perHigh);
  }
  const weight = 1 / compliance;
  barrier.weight = weight;
  barrier.residual = residual;
  law.stiffen(weight, system);
  law.push(law.impulse + weight * residual);
}

/** Returns its part of the gap. */
function updateRow(law: Law, barrier: Barrier, iteration: i32): f64 {
  const change = barrier.weight * (barrier.residual - law.speedStep);
  if (law.bounds === Bounds.None) {
    law.impulse += change;
    return 0;
  }
  barrier.lowMultiplier = greater(
    (barrier.aim - barrier.lowMultiplier * change) / barrier.low,
    FLOOR * barrier.lowMultiplier,
  );
  barrier.low = greater(barrier.low + change, FLOOR * barrier.low);
  if (law.bounds === Bounds.Lower) {
    law.impulse = barrier.low;
  } else {
    barrier.highMultiplier = greater(
      (barrier.aim + barrier.highMultiplier * change) / barrier.high,
      FLOOR * barrier.highMultiplier,
    );
    barrier.high = greater(barrier.high - change, FLOOR * barrier.high);
    if (law.friction > 0 && iteration < FOLLOW_DAMPED) followNormals(law, barrier, iteration);
    // Flooring may have widened the box.
    const fit = (2 * law.bound) / (barrier.low + barrier.high);
    barrier.low *= fit;
    barrier.high *= fit;
    law.impulse = (barrier.low - barrier.high) / 2;
  }
  barrier.mass = greater(barrier.mass, abs(law.impulse) / world.meter);
  return gapOf(barrier);
}

function followNormals(law: Law, barrier: Barrier, iteration: i32): void {
  const ratio = law.coulombBound / law.bound;
  const factor = iteration < FOLLOW_FULLY ? ratio : sqrt(sqrt(ratio));
  const shift = lesser(barrier.lowMultiplier, barrier.highMultiplier) * (1 / factor - 1);
  law.bound *= factor;
  barrier.lowMultiplier += shift;
  barrier.highMultiplier += shift;
}

/** Sets the nodes' loads and right-hand sides, and returns whether all is within the tolerance. */
function measureBalance(laws: List<Law>, nodes: List<Node>, tolerance: f64, leniency: f64): bool {
  for (let i = 0; i < nodes.length; i++) {
    nodes[i].setMomentumGap();
    nodes[i].load = 0;
  }
  for (let i = 0; i < laws.length; i++) {
    const law = laws[i];
    if (law.bounds === Bounds.Lower && !(excessSpeed(law) > -leniency * tolerance)) return false;
    if (law.bounds === Bounds.None && !(abs(excessSpeed(law)) < tolerance)) return false;
    law.push(law.impulse);
    law.addLoad();
  }
  const share = min(leniency * RESIDUAL_SHARE, MOST_IMBALANCE);
  for (let i = 0; i < nodes.length; i++) {
    if (!(nodes[i].imbalance < share * (nodes[i].mass * world.meter + nodes[i].load))) return false;
  }
  return true;
}

/** Puts the rows that are all but at a bound on it, which is how the next step's Newton will know them. */
function finish(laws: List<Law>, barriers: Barriers): bool {
  for (let i = 0; i < laws.length; i++) {
    const law = laws[i];
    const barrier = barriers[i];
    if (law.bounds === Bounds.None || law.bounds === Bounds.Off) continue;
    const isAtLow = barrier.low < barrier.lowMultiplier * barrier.mass;
    if (law.bounds === Bounds.Lower) {
      if (isAtLow) law.impulse = 0;
      continue;
    }
    if (law.friction > 0) law.bound = law.coulombBound;
    const isAtHigh = barrier.high < barrier.highMultiplier * barrier.mass;
    law.impulse = isAtLow === isAtHigh ? law.clamp(law.impulse) : isAtLow ? -law.bound : law.bound;
  }
  return true;
}
