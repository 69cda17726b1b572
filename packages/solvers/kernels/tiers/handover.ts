// A change of tier. Each bears the same load at a different depth, and the difference is hidden from the new one as
// slack, which then fades: the bodies settle over a second, and do not jump. Sag that is too deep for that is left to
// the correction. A moving island is not held up in this way, since its forces are those of a moment; and the dual solver
// could not take back what the primal one has put on light bodies, so it starts without them.
import {
  BodyFlag,
  Constraint,
  MAX_POINTS,
  Measure,
  Role,
  bodies,
  constraints,
  contacts,
  fadingConstraintSet,
  motions,
  violatedConstraintSet,
  world,
} from "../../../core/kernels";
import { hideErrorsOf } from "../correction/slack";
import { Group } from "../islands/island";
import { centerResponseOf, depthOf, pointDepthOf, sizeOf, stretchOf } from "../rows/deflection";
import { Frame } from "../rows/frame";
import { MOST_CARRIED_STRAIN, MOST_PRELOAD, RESTING_SPEED } from "../tolerances";
import { Tier, assignments, slicesOf } from "./assignment";

/** Only the bodies that change tier are gathered into `changing`, with their links: a pile that they have landed on is left as it is. */
export function handOver(island: Group, tier: Tier, changing: Group, frame: Frame): void {
  if (!gatherChanging(island, tier, changing)) return;
  // The share of their forces that the new tier can take back within one of its substeps, if they are those of a hit.
  let safeShare: f32 = 1;
  for (let i = 0; i < changing.bodies.length; i++) {
    const old = assignments[changing.bodies[i]];
    if (old.isStifferThan(tier))
      safeShare = old.isPrimal ? 0 : min<f32>(safeShare, <f32>1 / <f32>slicesOf(old.halvings - tier.halvings));
    assign(changing.bodies[i], tier);
  }
  hideErrorsOf(changing, frame);
  if (safeShare === 1) return;
  if (isAtRest(island)) preload(changing, frame);
  else changing.scaleForces(safeShare);
}

/** Returns whether any body changes tier. */
function gatherChanging(island: Group, tier: Tier, changing: Group): bool {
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

export function isAtRest(island: Group): bool {
  for (let i = 0; i < island.bodies.length; i++) {
    const motion = motions[island.bodies[i]];
    if (motion.startSpeed + motion.startTurnRate * motion.extent > RESTING_SPEED * world.meter) return false;
  }
  return true;
}

function assign(slot: i32, tier: Tier): void {
  const assignment = assignments[slot];
  const body = bodies[slot];
  if (!assignment.isPrimal) {
    assignment.primalCompliance = 0;
    body.resetMeanVelocity();
  }
  assignment.set(tier.isPrimal, tier.halvings);
  if (tier.halvings > 0) body.mark(BodyFlag.Sliced);
  else body.unmark(BodyFlag.Sliced);
}

function preload(island: Group, frame: Frame): void {
  island.scaleForces(<f32>(MOST_CARRIED_STRAIN / max(greatestStrainOf(island, frame), MOST_CARRIED_STRAIN)));
  for (let i = 0; i < island.contacts.length; i++) preloadContact(island.contacts[i]);
  for (let i = 0; i < island.constraints.length; i++) preloadHold(island.constraints[i], frame);
}

function greatestStrainOf(island: Group, frame: Frame): f64 {
  let strain: f64 = 0;
  for (let i = 0; i < island.contacts.length; i++) {
    const contact = contacts[island.contacts[i]];
    strain = max(strain, depthOf(contact, contact.normalForce, centerResponseOf(contact)) / contact.size);
  }
  for (let i = 0; i < island.constraints.length; i++) {
    const slot = island.constraints[i];
    if (constraints[slot].role === Role.Hold) strain = max(strain, stretchOf(slot, frame) / sizeOf(constraints[slot]));
  }
  return strain;
}

function preloadContact(slot: i32): void {
  const contact = contacts[slot];
  for (let point = 0; point < MAX_POINTS; point++) {
    if (contact.forces[point] <= 0) continue;
    const slack = contact.slacks[point];
    const wanted = contact.separations[point] + slack + pointDepthOf(contact, point);
    contact.setSlack(point, max(min(wanted, <f32>MOST_PRELOAD * contact.size), slack));
  }
}

function preloadHold(slot: i32, frame: Frame): void {
  const hold = constraints[slot];
  if (!hold.isEquality || hold.coupled || !hold.isLoaded || violatedConstraintSet.has(slot)) return;
  const most = MOST_PRELOAD * (hold.measure === Measure.Angle ? 1 : min(reachOf(hold), world.meter));
  const compliance = min(stretchOf(slot, frame), most) / hold.forceSize;
  frame.measure(hold);
  for (let part = 0; part < hold.partCount; part++)
    hold.slacks[part] = <f32>(frame.value(part) - hold.low + compliance * hold.forces[part]);
  fadingConstraintSet.add(slot);
}

function reachOf(hold: Constraint): f64 {
  return bodies[hold.bodyA].extent + bodies[hold.bodyB].extent;
}
