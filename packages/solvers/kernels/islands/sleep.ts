import {
  Body,
  BodyFlag,
  ContactFlag,
  Motion,
  Role,
  awakeBodies,
  awakeBodySet,
  bodies,
  constraints,
  contacts,
  joints,
  lesser,
  motions,
  world,
} from "../../../core/kernels";
import { SLEEP_DELAY, SLEEP_FULL_SIZE, SLEEP_NOISE, SLEEP_SPEED, SLEEP_SPEED_UP } from "../tolerances";
import { Group, Island } from "./island";
import { putToSleep } from "./waking";

export function sleepStillIslands(island: Island): void {
  if (!world.sleeps) return;
  let someAreDue = false;
  for (let i = 0; i < awakeBodies.length; i++) {
    const slot = awakeBodies[i];
    const body = bodies[slot];
    if (body.isDynamic) timeStillness(body, motions[slot]);
    else if (speedOf(body, motions[slot]) === 0 && !body.is(BodyFlag.Animated)) putToSleep(slot);
    if (isDue(body)) someAreDue = true;
  }
  if (!someAreDue) return;
  island.beginRound();
  for (let i = 0; i < awakeBodies.length; i++) {
    const slot = awakeBodies[i];
    if (awakeBodySet.has(slot) && isDue(bodies[slot]) && !island.hasGathered(slot)) considerIsland(slot, island);
  }
}

/** Of the body's farthest point, by how far it really went: a soft contact can creep with no velocity to show. @inline */
function speedOf(body: Body, motion: Motion): f32 {
  const lever = body.extent > 0 ? body.extent : <f32>world.meter;
  return <f32>(motion.displacementBound(lever) / world.dt);
}

function sleepSpeedOf(body: Body): f32 {
  const meter = <f32>world.meter;
  return SLEEP_SPEED * (body.extent > 0 ? lesser(meter, (2 * body.extent) / SLEEP_FULL_SIZE) : meter);
}

/** A body's own `sleepSpeed` is taken at its word. Any other may not be speeding up. */
function stillnessLimitOf(body: Body): f32 {
  if (body.sleepSpeed > 0) return body.sleepSpeed;
  const limit = sleepSpeedOf(body);
  return lesser(limit, SLEEP_SPEED_UP * body.stillSpeed + SLEEP_NOISE * limit);
}

function timeStillness(body: Body, motion: Motion): void {
  const speed = speedOf(body, motion);
  if (speed < stillnessLimitOf(body) && !body.is(BodyFlag.NeverSleeps)) {
    body.stillTime += <f32>world.dt;
  } else {
    body.stillTime = 0;
    body.stillSpeed = speed;
  }
}

function isDue(body: Body): bool {
  return body.stillTime >= SLEEP_DELAY && world.stepCount >= body.nextSleepCheck && body.isDynamic;
}

function considerIsland(seed: i32, island: Island): void {
  island.gather(seed);
  let stillTime: f32 = island.isCarried || isDriven(island) ? 0 : SLEEP_DELAY;
  for (let i = 0; i < island.bodies.length; i++) {
    const slot = island.bodies[i];
    const body = bodies[slot];
    // With nothing to rest on, there is nothing to stop it: any motion at all is real.
    const drifts =
      !island.isAnchored &&
      body.sleepSpeed === 0 &&
      speedOf(body, motions[slot]) > SLEEP_NOISE * SLEEP_NOISE * sleepSpeedOf(body);
    stillTime = drifts ? 0 : min(stillTime, body.stillTime);
  }
  if (stillTime >= SLEEP_DELAY) return stopIsland(island);
  const nextCheck = world.stepCount + <i32>ceil((SLEEP_DELAY - stillTime) / world.dt);
  for (let i = 0; i < island.bodies.length; i++) bodies[island.bodies[i]].nextSleepCheck = nextCheck;
}

function stopIsland(island: Group): void {
  for (let i = 0; i < island.bodies.length; i++) {
    const body = bodies[island.bodies[i]];
    body.nextSleepCheck = world.stepCount;
    body.stop();
    putToSleep(island.bodies[i]);
  }
}

/** Between steps: stops a body and all that is linked to it, unless one of them may not sleep. */
export function sleepIslandOf(slot: i32, island: Island): void {
  if (!world.sleeps || !bodies[slot].isDynamic || !awakeBodySet.has(slot)) return;
  island.beginRound();
  island.gather(slot);
  for (let i = 0; i < island.bodies.length; i++) if (bodies[island.bodies[i]].is(BodyFlag.NeverSleeps)) return;
  stopIsland(island);
  world.hasNewSleepers = true;
}

/** Whether a motor, keyframes or a conveyor push the island, however slowly. */
function isDriven(island: Group): bool {
  for (let i = 0; i < island.constraints.length; i++) {
    const constraint = constraints[island.constraints[i]];
    if (joints[constraint.joint].animated || (constraint.role === Role.Drive && constraint.speed !== 0)) return true;
  }
  for (let i = 0; i < island.contacts.length; i++) {
    const contact = contacts[island.contacts[i]];
    if (contact.is(ContactFlag.Driven) && contact.surfaceSpeed !== 0) return true;
  }
  return false;
}
