import { findRoot } from "../algebra/roots.js";
import { clamp } from "../algebra/vectors.js";

/** What a law needs to know of a row. */
export interface Strength {
  /** D, the impulse for each unit of excess speed: h²k + hc for a stiffness k and a damping c. kg. */
  readonly gain: number;
  /** Bounds on the impulse, N s. */
  readonly lower: number;
  readonly upper: number;
}

/**
 * How a row's impulse follows from its excess speed x = J u − v̂: a convex potential, seen from both sides. The primal
 * solvers use the first three functions and the dual ones the last two, so both solve the very same problem.
 */
export interface Law {
  energy(row: Strength, excess: number): number;
  /** −∂energy/∂x. */
  impulse(row: Strength, excess: number): number;
  /** ∂²energy/∂x². */
  curvature(row: Strength, excess: number): number;
  /** The convex conjugate of the energy. */
  complementaryEnergy(row: Strength, impulse: number): number;
  /** The inverse of `impulse`. */
  excessAt(row: Strength, impulse: number): number;
}

/** A spring and damper with bounds. On a friction row it is the paper's relaxed friction, −min(k_f, μ fₙ/|u|) u. */
export const linear: Law = {
  energy(row, excess) {
    const impulse = linear.impulse(row, excess);
    return -impulse * excess - linear.complementaryEnergy(row, impulse);
  },
  impulse: ({ gain, lower, upper }, excess) => clamp(-gain * excess, lower, upper),
  curvature: ({ gain, lower, upper }, excess) =>
    lower < upper && lower <= -gain * excess && -gain * excess <= upper ? gain : 0,
  complementaryEnergy: ({ gain }, impulse) => (impulse * impulse) / (2 * gain),
  excessAt: ({ gain }, impulse) => -impulse / gain,
};

/** Contact with the energy (k/p) depthᵖ. It pushes as hard as the linear law where the excess is −`referenceSpeed`. */
export function penalty(exponent: number, referenceSpeed: number): Law {
  if (exponent === 2) return linear;
  const depth = (excess: number): number => Math.max(0, -excess / referenceSpeed);
  const law: Law = {
    energy: (row, excess) => (-law.impulse(row, excess) * excess) / exponent,
    impulse: ({ gain }, excess) => gain * referenceSpeed * depth(excess) ** (exponent - 1),
    curvature: ({ gain }, excess) => gain * (exponent - 1) * depth(excess) ** (exponent - 2),
    complementaryEnergy: (row, impulse) => -impulse * law.excessAt(row, impulse) * (1 - 1 / exponent),
    excessAt: ({ gain }, impulse) =>
      -referenceSpeed * (Math.max(0, impulse) / (gain * referenceSpeed)) ** (1 / (exponent - 1)),
  };
  return law;
}

/** An odd curve with slope 1 at the origin that levels off at 1, with what a law needs of it. */
interface Saturation {
  value(x: number): number;
  slope(x: number): number;
  integral(x: number): number;
  inverse(y: number): number;
  integralOfInverse(y: number): number;
}

/** The curves reach 1 only at infinite speed, so their inverses stop this short of it. */
const NEARLY_ONE = 1 - 1e-14;

/** Friction that starts like the relaxed law and bends smoothly towards the Coulomb bound. */
function smoothFriction(curve: Saturation): Law {
  const share = (impulse: number, bound: number): number => clamp(impulse / bound, -NEARLY_ONE, NEARLY_ONE);
  return {
    energy: ({ gain, upper }, excess) =>
      upper > 0 ? ((upper * upper) / gain) * curve.integral((gain * excess) / upper) : 0,
    impulse: ({ gain, upper }, excess) => (upper > 0 ? -upper * curve.value((gain * excess) / upper) : 0),
    curvature: ({ gain, upper }, excess) => (upper > 0 ? gain * curve.slope((gain * excess) / upper) : 0),
    complementaryEnergy: ({ gain, upper }, impulse) =>
      upper > 0 ? ((upper * upper) / gain) * curve.integralOfInverse(share(impulse, upper)) : 0,
    excessAt: ({ gain, upper }, impulse) => (upper > 0 ? (-upper / gain) * curve.inverse(share(impulse, upper)) : 0),
  };
}

const pseudoHuber = smoothFriction({
  value: (x) => x / Math.sqrt(1 + x * x),
  slope: (x) => 1 / ((1 + x * x) * Math.sqrt(1 + x * x)),
  // √(1 + x²) − 1 and 1 − √(1 − y²), in forms that keep their digits near 0.
  integral: (x) => (x * x) / (Math.sqrt(1 + x * x) + 1),
  inverse: (y) => y / Math.sqrt(1 - y * y),
  integralOfInverse: (y) => (y * y) / (1 + Math.sqrt(1 - y * y)),
});

const tanh = smoothFriction({
  value: Math.tanh,
  slope: (x) => 1 - Math.tanh(x) ** 2,
  // ln cosh x, in a form that cannot overflow.
  integral: (x) => Math.abs(x) + Math.log1p(Math.expm1(-2 * Math.abs(x)) / 2),
  inverse: Math.atanh,
  integralOfInverse: (y) => y * Math.atanh(y) + Math.log1p(-y * y) / 2,
});

/** The friction laws, from the sharpest turn between sticking and sliding to the gentlest. */
export const FRICTION_LAWS = ["relaxed", "tanh", "pseudo-huber"] as const;
/** The name of a friction law. All start with the slope k_f and level off at the Coulomb bound. */
export type FrictionLaw = (typeof FRICTION_LAWS)[number];

export const frictionLaws: Record<FrictionLaw, Law> = { relaxed: linear, tanh, "pseudo-huber": pseudoHuber };

/** A row alone is solved to this share of its excess speed: a few digits above rounding. */
export const ROW_TOLERANCE = 1e-13;

/**
 * The impulse that satisfies one row while all others keep theirs. `freeExcess` is its excess without an impulse of its
 * own, and each unit of impulse adds `mobility`, J M⁻¹ Jᵀ. For the linear law this is the XPBD update.
 */
export function solveRow(row: Strength & { readonly law: Law }, freeExcess: number, mobility: number): number {
  const { law, gain, lower, upper } = row;
  if (mobility === 0) return 0;
  if (law === linear) return clamp(-freeExcess / (mobility + 1 / gain), lower, upper);
  const mismatch = (excess: number): number => excess - freeExcess - mobility * law.impulse(row, excess);
  const tolerance = ROW_TOLERANCE * Math.abs(freeExcess);
  return law.impulse(row, findRoot(mismatch, Math.min(0, freeExcess), Math.max(0, freeExcess), tolerance));
}
