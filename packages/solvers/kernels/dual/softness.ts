import { fixedRecord, splat, world } from "../../../core/kernels";
import {
  CONTACT_DAMPING_RATIO,
  CONTACT_FREQUENCY,
  GROUND_STIFFENING,
  JOINT_DAMPING_RATIO,
  JOINT_FREQUENCY,
  LAST_GAP_FACTOR,
  LEAST_INDEPENDENCE,
  MAX_CARRY,
  MAX_PUSH_SPEED,
} from "../tolerances";

/**
 * XPBD's compliance and damping in velocity form (Erin Catto's soft step): a row aims for `rate` × its error as a
 * speed, and keeps `scale` of the impulse that would reach it. Both follow from a frequency, whatever the masses.
 */
@unmanaged
export class Softness {
  rate!: v128;
  scale!: v128;
  /** 1 − scale. */
  give!: v128;

  set(cyclesPerSubstep: f64, dampingRatio: f64, h: f64): void {
    const phase = 2 * Math.PI * cyclesPerSubstep * (world.dt / max(world.dt, world.steadyDt));
    const spread = 2 * dampingRatio + phase;
    this.rate = splat(<f32>(phase / h / spread));
    this.scale = splat(<f32>((phase * spread) / (1 + phase * spread)));
    this.give = splat(<f32>(1 / (1 + phase * spread)));
  }
}

@unmanaged
export class Substep {
  length!: v128;
  inverse!: v128;
  /** Turns the force that the last step ended with into an impulse to start from. */
  carry!: v128;
  /** The lowest bias that overlap may give. */
  pushLimit!: v128;
  /** Turns a gap into the speed at which it may close, once the bodies have moved. */
  closingRate!: v128;
  /** Constants, which are loaded in one instruction and made in three. */
  one!: v128;
  leastIndependence!: v128;
  seconds: f64 = 0;
  carrySeconds: f64 = 0;
  /** The mean time at which the substeps start. */
  meanStart: f32 = 0;
}

export const substep = fixedRecord<Substep>();
export const contactSoftness = fixedRecord<Softness>();
export const groundSoftness = fixedRecord<Softness>();
export const jointSoftness = fixedRecord<Softness>();

export function beginSubstep(index: i32): void {
  substep.closingRate = splat(<f32>((index === world.substeps - 1 ? LAST_GAP_FACTOR : 1) / substep.seconds));
}

export function updateSoftness(): void {
  const h = world.dt / world.substeps;
  substep.seconds = h;
  substep.meanStart = <f32>((world.dt - h) / 2);
  substep.length = splat(<f32>h);
  substep.inverse = splat(<f32>(1 / h));
  substep.carrySeconds = min(h, (MAX_CARRY * world.dtBefore) / world.substeps);
  substep.carry = splat(<f32>substep.carrySeconds);
  substep.pushLimit = splat(<f32>(-MAX_PUSH_SPEED * world.meter));
  substep.one = splat(1);
  substep.leastIndependence = splat(LEAST_INDEPENDENCE);
  contactSoftness.set(CONTACT_FREQUENCY, CONTACT_DAMPING_RATIO, h);
  groundSoftness.set(GROUND_STIFFENING * CONTACT_FREQUENCY, CONTACT_DAMPING_RATIO, h);
  jointSoftness.set(JOINT_FREQUENCY, JOINT_DAMPING_RATIO, h);
}

/** How deep a contact sinks for each unit of the acceleration that its force gives it, s². */
export function contactGive(isOnGround: bool): f64 {
  return giveAt(isOnGround ? GROUND_STIFFENING * CONTACT_FREQUENCY : CONTACT_FREQUENCY);
}

export function jointGive(): f64 {
  return giveAt(JOINT_FREQUENCY);
}

function giveAt(cyclesPerSubstep: f64): f64 {
  const inverseOmega = max(world.dt, world.steadyDt) / (2 * Math.PI * cyclesPerSubstep * world.substeps);
  return inverseOmega * inverseOmega;
}
