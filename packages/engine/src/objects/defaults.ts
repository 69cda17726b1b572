// The constant defaults that `getBody` and `getShape` fill in, in every space.
import { DEFAULT_DENSITY, DEFAULT_FRICTION } from "./body-plan.js";

/** A definition in which those of some keys that it can have are always there. */
export type WithKeys<Definition, Keys> = Definition extends unknown
  ? Definition & Required<Pick<Definition, Keys & keyof Definition>>
  : never;

export const SHAPE_DEFAULTS = {
  density: DEFAULT_DENSITY,
  friction: DEFAULT_FRICTION,
  restitution: 0,
  rollingResistance: 0,
  oneWay: false,
  sensor: false,
  group: 0,
  category: 1,
  mask: 0xffffffff,
};

export const BODY_DEFAULTS = {
  type: "dynamic",
  enabled: true,
  bullet: false,
  fixedRotation: false,
  fixedX: false,
  fixedY: false,
  canSleep: true,
  gravityScale: 1,
  linearDamping: 0,
  angularDamping: 0,
};
