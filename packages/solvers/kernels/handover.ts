// A change of tier. Each bears the same load at a different depth, and the difference is hidden from the new one as
// slack, which then fades: the bodies settle over a second, and do not jump. Sag that is too deep for that is left to
// the correction. A moving island is not held up in this way, since its forces are those of a moment; and the dual solver
// could not take back what the primal one has put on light bodies, so it starts without them.
import { LEAST_SLACK, SLACK_FADE } from "../../collision/kernels";
import {
  BodyFlag,
  Constraint,
  List,
  Measure,
  Role,
  awakeConstraintSet,
  bodies,
  constraints,
  contacts,
  fadingConstraintSet,
  length,
  misplacedConstraintSet,
  motions,
  world,
} from "../../core/kernels";
import { Tier, assignments, slicesOf } from "./assignment";
import { hideErrorsOf, setSlack } from "./correction/slack";
import { frame } from "./frame";
import { depthOf, sizeOf, stretchOf } from "./give";
import { Island } from "./island";
import { MOST_CARRIED_STRAIN, MOST_PRELOAD, RESTING_SPEED } from "./tolerances";

const slots = new List<i32>();

/** The bodies of an island that change tier, and their links. A pile that they have just landed on is left as it is. */
const changing = new Island();

export function handOver(island: Island, tier: Tier): void {
  if (!gatherChanging(island, tier)) return;
  // The share of their forces that the new tier can take back within one of its substeps, if they are those of a hit.
  let safeShare: f32 = 1;
  for (let i = 0; i < changing.bodies.length; i++) {
    const old = assignments[changing.bodies[i]];
    if (old.isStifferThan(tier))
      safeShare = old.isPrimal ? 0 : min<f32>(safeShare, <f32>1 / <f32>slicesOf(old.halvings - tier.halvings));
    assign(changing.bodies[i], tier);
  }
  hideErrorsOf(changing);
  if (safeShare === 1) return;
  if (isAtRest(island)) preload(changing);
  else scaleForces(changing, safeShare);
}

/** Returns whether there is any. */
function gatherChanging(island: Island, tier: Tier): bool {
  changing.clear();
  for (let i = 0; i < island.bodies.length; i++)
    changing.bodies.pushIf(isChanging(island.bodies[i], tier), island.bodies[i]);
  if (changing.bodies.length === 0) return false;
  for (let i = 0; i < island.contacts.length; i++) {
    const contact = contacts[island.contacts[i]];
    changing.contacts.pushIf(isChanging(contact.a.body, tier) || isChanging(contact.b.body, tier), island.contacts[i]);
  }
  for (let i = 0; i < island.constraints.length; i++) {
    const constraint = constraints[island.constraints[i]];
    changing.constraints.pushIf(
      isChanging(constraint.bodyA, tier) || isChanging(constraint.bodyB, tier),
      island.constraints[i],
    );
  }
  return true;
}

function isChanging(body: i32, tier: Tier): bool {
  return bodies[body].isDynamic && !assignments[body].equals(tier);
}

export function isAtRest(island: Island): bool {
  for (let i = 0; i < island.bodies.length; i++) {
    const motion = motions[island.bodies[i]];
    if (length(motion.startX, motion.startY) + abs(motion.startSpin) * motion.extent > RESTING_SPEED * world.meter)
      return false;
  }
  return true;
}

function assign(slot: i32, tier: Tier): void {
  const assignment = assignments[slot];
  const body = bodies[slot];
  if (!assignment.isPrimal) {
    assignment.primalGive = 0;
    body.meanX = <f32>body.vx;
    body.meanY = <f32>body.vy;
    body.meanSpin = <f32>body.spin;
  }
  assignment.set(tier.isPrimal, tier.halvings);
  if (tier.halvings > 0) body.mark(BodyFlag.Sliced);
  else body.unmark(BodyFlag.Sliced);
}

export function scaleForces(island: Island, share: f32): void {
  for (let i = 0; i < island.contacts.length; i++) contacts[island.contacts[i]].scaleForces(share);
  for (let i = 0; i < island.constraints.length; i++) {
    constraints[island.constraints[i]].force *= share;
    constraints[island.constraints[i]].forceY *= share;
  }
}

function preload(island: Island): void {
  scaleForces(island, <f32>(MOST_CARRIED_STRAIN / max(greatestStrainOf(island), MOST_CARRIED_STRAIN)));
  for (let i = 0; i < island.contacts.length; i++) preloadContact(island.contacts[i]);
  for (let i = 0; i < island.constraints.length; i++) preloadHold(island.constraints[i]);
}

function greatestStrainOf(island: Island): f64 {
  let strain: f64 = 0;
  for (let i = 0; i < island.contacts.length; i++) {
    const contact = contacts[island.contacts[i]];
    strain = max(strain, depthOf(contact, contact.force1 + contact.force2, 0, 0) / contact.size);
  }
  for (let i = 0; i < island.constraints.length; i++) {
    const slot = island.constraints[i];
    if (constraints[slot].role === Role.Hold) strain = max(strain, stretchOf(slot) / sizeOf(constraints[slot]));
  }
  return strain;
}

function preloadContact(slot: i32): void {
  const contact = contacts[slot];
  if (!contact.isLoaded) return;
  const depth1 = depthOf(contact, contact.force1, contact.arm1A, contact.arm1B);
  const depth2 = depthOf(contact, contact.force2, contact.arm2A, contact.arm2B);
  const most = <f32>MOST_PRELOAD * contact.size;
  const slack1 = contact.force1 > 0 ? min(contact.separation1 + contact.slack1 + depth1, most) : contact.slack1;
  const slack2 = contact.force2 > 0 ? min(contact.separation2 + contact.slack2 + depth2, most) : contact.slack2;
  setSlack(contact, max(slack1, contact.slack1), max(slack2, contact.slack2));
}

function preloadHold(slot: i32): void {
  const hold = constraints[slot];
  const force = length(hold.force, hold.forceY);
  if (!hold.isEquality || hold.coupled || force === 0 || misplacedConstraintSet.has(slot)) return;
  const stretch = stretchOf(slot);
  const most = MOST_PRELOAD * (hold.measure === Measure.Angle ? 1 : min(reachOf(hold), world.meter));
  const give = min(stretch, most) / force;
  frame.measure(hold);
  hold.slack = <f32>(frame.value(hold, 0) - hold.low + give * hold.force);
  hold.slackY = hold.measure === Measure.Point ? <f32>(frame.value(hold, 1) + give * hold.forceY) : 0;
  fadingConstraintSet.add(slot);
}

function reachOf(hold: Constraint): f64 {
  return bodies[hold.bodyA].extent + bodies[hold.bodyB].extent;
}

/** A contact's slack fades in the narrow phase. */
export function fadeJointSlack(): void {
  fadingConstraintSet.listCommonInto(awakeConstraintSet, slots);
  for (let i = 0; i < slots.length; i++) {
    const hold = constraints[slots[i]];
    const isGone = abs(hold.slack) + abs(hold.slackY) < LEAST_SLACK * sizeOf(hold);
    hold.slack *= isGone ? 0 : SLACK_FADE;
    hold.slackY *= isGone ? 0 : SLACK_FADE;
    if (isGone) fadingConstraintSet.delete(slots[i]);
  }
}
