// The first stage: Newton's method with each row taken to be clamped or not as it was in the last step. At rest that
// guess is right, and one linear solve is the answer. Full steps keep momentum exact; if they do not settle within a
// few, the result is thrown away, since a truncated solve at this stiffness explodes.
import { List, mixed, world } from "../../../core/kernels";
import { FINEST_TOLERANCE, MAX_NEWTON_ITERATIONS, RESIDUAL_SHARE, RESIDUAL_SPEED } from "../tolerances";
import { Bounds, Law } from "./law";
import { Node } from "./node";
import { Problem } from "./problem";
import { LinearSystem, UNSIGNED } from "./system";

/** Of its bound. A stored impulse this near to it was at it: the difference is the rounding of f32. */
const AT_BOUND: f64 = 1 - 1e-5;

/** With more new contacts, or bodies out of balance, than a few and this share of a moving island, more iterations would be wasted. */
const HOPELESS_SHARE: f64 = 0.05;
const A_FEW: f64 = 8;

export function solveByNewton(problem: Problem, isAtRest: bool): bool {
  const laws = problem.laws;
  const nodes = problem.system.nodes;
  let changes: f64 = 0;
  for (let i = 0; i < laws.length; i++) {
    guessState(laws[i]);
    changes += f64(laws[i].bounds === Bounds.Lower && laws[i].impulse === 0 && !laws[i].isClamped);
  }
  if (isHopeless(changes, nodes.length, isAtRest)) return false;
  for (let iteration = 0; iteration < MAX_NEWTON_ITERATIONS; iteration++) {
    problem.iterationsLeft--;
    takeStep(laws, problem.system);
    const unbalanced = reviseStates(laws, nodes);
    if (unbalanced === 0) return true;
    if (isHopeless(unbalanced, nodes.length, isAtRest)) break;
  }
  return false;
}

function isHopeless(changes: f64, bodyCount: i32, isAtRest: bool): bool {
  return !isAtRest && changes > A_FEW + HOPELESS_SHARE * bodyCount;
}

function guessState(law: Law): void {
  law.guess = law.impulse;
  if (law.bounds === Bounds.Lower) law.isClamped = law.impulse === 0 && law.wanted <= negligible(law);
  else law.isClamped = abs(law.impulse) >= AT_BOUND * law.bound;
}

/** The impulse that a row asks for at a speed too small to matter. Without this slack, rows that barely touch never settle. */
function negligible(law: Law): f64 {
  return law.stiffness * FINEST_TOLERANCE * world.meter;
}

function takeStep(laws: List<Law>, system: LinearSystem): void {
  const signature = system.isLarge ? signatureOf(laws, system.nodes) : UNSIGNED;
  if (!system.hasFactorOf(signature)) {
    system.beginMatrix();
    for (let i = 0; i < laws.length; i++) if (!laws[i].isClamped) laws[i].stiffen(laws[i].stiffness, system);
    system.factor(signature);
  }
  system.beginRightSide();
  for (let i = 0; i < laws.length; i++) {
    const law = laws[i];
    if (!law.isClamped || law.impulse !== 0) law.push(law.isClamped ? law.impulse : law.wanted);
  }
  system.solve();
}

/** A hash of all that the matrix is made from. At rest it stays the same, and so does the factor. */
function signatureOf(laws: List<Law>, nodes: List<Node>): u64 {
  let hash: u64 = nodes.length;
  for (let i = 0; i < nodes.length; i++) hash = nodes[i].mixInertiaInto(hash);
  for (let i = 0; i < laws.length; i++) {
    const law = laws[i];
    if (law.moreTerms > 0) return UNSIGNED;
    if (law.isClamped) continue;
    hash = mixed(hash ^ law.hash, law.stiffness);
  }
  return hash;
}

/** Gives each law its true impulse, and returns how many bodies the difference from the assumed ones unbalances. */
function reviseStates(laws: List<Law>, nodes: List<Node>): i32 {
  for (let i = 0; i < nodes.length; i++) {
    nodes[i].clearTwist();
    nodes[i].load = 0;
  }
  for (let i = 0; i < laws.length; i++) if (laws[i].bounds !== Bounds.Off) reviseState(laws[i]);
  let unbalanced = 0;
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    if (!(node.imbalance <= RESIDUAL_SPEED * world.meter * node.mass + RESIDUAL_SHARE * node.load)) unbalanced++;
  }
  return unbalanced;
}

function reviseState(law: Law): void {
  const wanted = law.wanted;
  const assumed = law.isClamped ? law.impulse : wanted;
  if (law.friction > 0) law.bound = law.coulombBound;
  if (law.isClamped && abs(wanted - assumed) <= negligible(law) && law.clamp(assumed) === assumed) return law.addLoad();
  law.impulse = law.clamp(wanted);
  if (law.impulse !== assumed) law.push(law.impulse - assumed);
  law.addLoad();
  // The band in which friction sticks is too narrow to land in by chance. Rather than jump over it, try it.
  const mayStick = law.isClamped && law.bounds === Bounds.Both && law.bound > 0 && hasCrossedBand(law, assumed, wanted);
  law.isClamped = law.impulse !== wanted && !mayStick;
}

function hasCrossedBand(law: Law, assumed: f64, wanted: f64): bool {
  return assumed === 0 ? (law.mass * abs(wanted)) / law.stiffness < law.bound : assumed * wanted < 0;
}
