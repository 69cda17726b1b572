import type { ShapeProperties, Vector } from "@saddle/core/3d";
import { type Schema, checked, list, object } from "../../formats/schema/parse.js";
import { between, finite, flag, nonNegative, positive, size } from "../../formats/schema/values.js";
import { material } from "../shape-schemas.js";
import { direction, vector } from "../values.js";

/** One wheel of a vehicle. */
export interface WheelDefinition {
  /** Of its hub when the vehicle stands on level ground, in the chassis's coordinates, m. */
  position: Vector;
  /** m. */
  radius: number;
  /** m. Default: two thirds of the radius. */
  width?: number;
  /** kg. Default: the wheels together have an eighth of the chassis's mass. */
  mass?: number;
  /** Default false. The handbrake acts on those that do not steer. */
  steers?: boolean;
  /** Default: true if no wheel says that it does, and otherwise false. */
  drives?: boolean;
}

/** How a vehicle answers its controls. The accelerations are those of the whole vehicle on level ground, if its tyres hold. */
export interface VehicleSettings {
  /** At full throttle, m/s². Default: 6, times the share of its weight that is on driven wheels. */
  acceleration: number;
  /** At full brake, m/s². Default 8. */
  braking: number;
  /** At speed, it steers no further than gives this much sideways, m/s². Default 7. */
  cornering: number;
  /** m/s. Default: 100 radii of its smallest wheel in a second. */
  maxSpeed: number;
  /** At a crawl, rad. Default 0.6. */
  maxSteering: number;
}

/** A vehicle, as `createVehicle` takes it. */
export interface VehicleDefinition extends Partial<VehicleSettings> {
  /** A dynamic body. The springs are set for the mass that it has now. */
  chassis: number;
  wheels: readonly WheelDefinition[];
  /** In the chassis's coordinates. Default [0, 0, −1] and [0, 1, 0]. */
  forward?: Vector;
  up?: Vector;
  /** At which the chassis bounces on its springs, Hz. Default: such that on Earth they sag by a quarter of a wheel's radius. */
  frequency?: number;
  /** Of that bounce. Default 0.5. */
  dampingRatio?: number;
  /** How far a wheel can rise or drop from where it stands, m. Default: half its radius. */
  travel?: number;
  /** The wheels' material and layers. Their friction is 1.7 by default, which on default ground gives 1. */
  tyres?: ShapeProperties;
}

/** A wheel that has been made: a cylinder along the chassis's own sideways axis, on a `wheel` joint. */
export interface Wheel {
  readonly body: number;
  readonly joint: number;
  readonly radius: number;
  readonly steers: boolean;
  readonly drives: boolean;
  /** From the point that the vehicle turns about to its hub, forwards and to the right, m. */
  readonly ahead: number;
  readonly right: number;
  /** Its part of the vehicle's mass at rest, kg, and what that gains for each g of braking. */
  readonly share: number;
  readonly transfer: number;
}

/**
 * A chassis, its wheels, and the settings that it is driven by. It holds no state, so it stays valid across `restore`, and a
 * copy with other settings, `{ ...vehicle, acceleration: 9 }`, drives the same bodies.
 */
export interface Vehicle extends Readonly<VehicleSettings> {
  readonly chassis: number;
  readonly wheels: readonly Wheel[];
  /** Unit vectors at right angles, in the chassis's coordinates. */
  readonly forward: Vector;
  readonly up: Vector;
}

/** What the driver does. Each is 0 or false by default, and is held to its range. */
export interface VehicleControls {
  /** From −1, backwards, to 1. */
  throttle?: number;
  /** From −1, to the left, to 1. */
  steering?: number;
  /** From 0 to 1. It overrules the throttle. */
  brake?: number;
  /** Locks the wheels that do not steer. */
  handbrake?: boolean;
}

/** rad. An inner wheel steers further than this, and would come to stand across its way. */
const MOST_STEERING = 1;

const MOST_WHEELS = 64;

export const SETTING_KEYS = {
  acceleration: nonNegative,
  braking: nonNegative,
  cornering: nonNegative,
  maxSpeed: size,
  maxSteering: between(0, MOST_STEERING),
};

/** It is checked where it is used. */
const later = checked(() => true, "", {});

const wheel = object({ position: vector, radius: size }, { width: size, mass: positive, steers: flag, drives: flag });

export const vehicleSchema: Schema<VehicleDefinition> = object(
  { chassis: later, wheels: list(wheel, 1, MOST_WHEELS) },
  {
    ...SETTING_KEYS,
    forward: direction,
    up: direction,
    frequency: size,
    dampingRatio: between(0, 100),
    travel: size,
    tyres: object({}, material),
  },
);

export const controlsSchema: Schema<VehicleControls> = object(
  {},
  { throttle: finite, steering: finite, brake: finite, handbrake: flag },
);
