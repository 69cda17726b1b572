import { addMul, mul, neg, splat, sub, subMul, upper, world, zeros } from "../../../core/kernels";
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
 * What is the same for every row in a substep. Softness is XPBD's compliance and damping in velocity form (Erin Catto's
 * soft step): a row aims for a rate × its error as a speed, and keeps a scale of the impulse that would reach it. Both
 * follow from a frequency, whatever the masses.
 */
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
  /** For contacts between bodies that move, and with one that does not. A loss is 1 − the scale. */
  contactRate!: v128;
  contactLoss!: v128;
  groundRate!: v128;
  groundLoss!: v128;
  jointRate!: v128;
  jointScale!: v128;
  seconds: f64 = 0;
  carrySeconds: f64 = 0;
  /** The mean time at which the substeps start. */
  meanStart: f32 = 0;

  /** For the world's present step. */
  update(): void {
    const h = world.dt / world.substeps;
    this.seconds = h;
    this.meanStart = <f32>((world.dt - h) / 2);
    this.length = splat(<f32>h);
    this.inverse = splat(<f32>(1 / h));
    this.carrySeconds = min(h, (MAX_CARRY * world.dtBefore) / world.substeps);
    this.carry = splat(<f32>this.carrySeconds);
    this.pushLimit = splat(<f32>(-MAX_PUSH_SPEED * world.meter));
    this.one = splat(1);
    this.leastIndependence = splat(LEAST_INDEPENDENCE);
    const contact = phaseOf(CONTACT_FREQUENCY);
    const ground = phaseOf(GROUND_STIFFENING * CONTACT_FREQUENCY);
    const joint = phaseOf(JOINT_FREQUENCY);
    this.contactRate = rateOf(contact, CONTACT_DAMPING_RATIO, h);
    this.contactLoss = lossOf(contact, CONTACT_DAMPING_RATIO);
    this.groundRate = rateOf(ground, CONTACT_DAMPING_RATIO, h);
    this.groundLoss = lossOf(ground, CONTACT_DAMPING_RATIO);
    this.jointRate = rateOf(joint, JOINT_DAMPING_RATIO, h);
    this.jointScale = keptOf(joint, JOINT_DAMPING_RATIO);
  }

  begin(index: i32): void {
    this.closingRate = splat(<f32>((index === world.substeps - 1 ? LAST_GAP_FACTOR : 1) / this.seconds));
  }

  /**
   * What the impulse of a contact's point would change by if the others' stayed as they are. A gap may close within the substep. Overlap
   * opens at the soft rate, up to a limit, or is left as it is.
   */
  @inline
  contactChange(impulse: v128, mass: v128, separation: v128, speed: v128, rate: v128, loss: v128, isSoft: bool): v128 {
    if (!isSoft) return mul(neg(mass), addMul(speed, upper(separation, zeros()), this.closingRate));
    const bias = upper(upper(mul(separation, rate), this.pushLimit), mul(separation, this.inverse));
    const scale = this.contactScale(separation, loss);
    return subMul(sub(mul(subMul(impulse, mass, bias), scale), impulse), mul(mass, scale), speed);
  }

  /** The share of its impulse that a soft point keeps: all of it while there is a gap. */
  @inline
  contactScale(separation: v128, loss: v128): v128 {
    return sub(this.one, v128.and(loss, f32x4.le(separation, zeros())));
  }
}

/** The radians through which a soft row swings in a substep. */
function phaseOf(cyclesPerSubstep: f64): f64 {
  return 2 * Math.PI * cyclesPerSubstep * (world.dt / max(world.dt, world.steadyDt));
}

function rateOf(phase: f64, dampingRatio: f64, h: f64): v128 {
  return splat(<f32>(phase / h / (2 * dampingRatio + phase)));
}

function keptOf(phase: f64, dampingRatio: f64): v128 {
  const stiffness = phase * (2 * dampingRatio + phase);
  return splat(<f32>(stiffness / (1 + stiffness)));
}

function lossOf(phase: f64, dampingRatio: f64): v128 {
  return splat(<f32>(1 / (1 + phase * (2 * dampingRatio + phase))));
}

/** How deep a contact sinks for each unit of the acceleration that its force gives it, s². */
export function contactCompliance(isOnGround: bool): f64 {
  return complianceAt(isOnGround ? GROUND_STIFFENING * CONTACT_FREQUENCY : CONTACT_FREQUENCY);
}

export function jointCompliance(): f64 {
  return complianceAt(JOINT_FREQUENCY);
}

function complianceAt(cyclesPerSubstep: f64): f64 {
  const inverseOmega = max(world.dt, world.steadyDt) / (2 * Math.PI * cyclesPerSubstep * world.substeps);
  return inverseOmega * inverseOmega;
}
