import type { CombineRule } from "./body.js";
import type { Labels } from "./common.js";

/** The properties of a shape that are the same in the plane and in space. */
export interface ShapeMaterial extends Labels {
  /** Coulomb coefficient while sliding. A pair takes the geometric mean. Default 0.6. */
  friction?: number;
  /** Coulomb coefficient while stuck, at least `friction`. Default: `friction`. */
  staticFriction?: number;
  /** The share of the closing speed that a bounce returns, or above 1 a bumper's gain. A pair takes the larger. Default 0. */
  restitution?: number;
  /** Another rule for a pair's friction. If both shapes state one, the later in `COMBINE_RULES` holds. */
  frictionCombine?: CombineRule;
  /** Likewise for its restitution. */
  restitutionCombine?: CombineRule;
  /** Hits on it of more than this impulse are in `hitEvents`, N s. Default: none are. */
  hitThreshold?: number;
  /** Resists rolling with a torque of this × the radius × the normal force. A pair takes the larger. Default 0. */
  rollingResistance?: number;
  /** Reports overlaps as events and pushes nothing. It still has mass. Default false. */
  sensor?: boolean;
  /** Shapes of one negative group never collide; those of one positive group always do. Default 0. */
  group?: number;
  /** The layers that the shape is on, as 32 bits. Default 1. */
  category?: number;
  /** The layers that it collides with, as 32 bits. Each of a pair must accept the other. Default: all. */
  mask?: number;
}
