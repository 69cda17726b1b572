// Turns a driver's controls into the motors and servos of a vehicle's joints.
import {
  EARTH_GRAVITY,
  EntityKind,
  Measure,
  ORIGIN,
  Phase,
  type Physics,
  Role,
  type Vector,
  angleOf,
  checkObject,
  cosAndSin,
  dot,
  invalidValue,
  minus,
  plus,
  rotated,
  slotOf,
  turnAbout,
} from "@saddle/core/3d";
import { constraintsOf } from "@saddle/solvers/3d";
import { parse } from "../../formats/schema/parse.js";
import { wakeDisturbed } from "../../world/state.js";
import { rotationOf, velocityOf } from "../body-records.js";
import { listContacts } from "../events.js";
import { getPointVelocity } from "../motion.js";
import { surfaceVelocityOf } from "../shape-records.js";
import { type SpatialState, spatialOf } from "../state.js";
import { SETTING_KEYS, type Vehicle, type VehicleControls, type Wheel, controlsSchema } from "./definitions.js";

/** These are in g. Rolling slows a car by about the first, and no tyre can turn its wheel against the second. */
export const COASTING = 0.02;
const LOCKING = 3;

/** Of its speed over the ground, and m/s: by how much a rim may be driven or braked away from that. */
const MOST_SLIP = 0.05;
const LEAST_SLIP_SPEED = 0.5;

/** Of the throttle, in a corner. */
const LEAST_SPARE = 0.5;

type Pedals = Required<Omit<VehicleControls, "steering">>;

/** Works the wheels as the controls say. Call it before each step, since the steering and the grip follow the speed. */
export function driveVehicle(physics: Physics, vehicle: Vehicle, controls: VehicleControls): void {
  const state = spatialOf(physics, Phase.Open);
  const wheels = attachedWheels(state, vehicle);
  const { throttle = 0, steering = 0, brake = 0, handbrake = false } = parse(controlsSchema, controls, "controls");
  const { meter } = state.kernels.world;
  const ground = groundVelocityOf(physics, wheels);
  const pace = speedAlong(state, vehicle, vehicle.chassis, vehicle.forward, ground);
  const bend = within(steering, -1) * sharpestBend(vehicle, pace);
  // The grip that a corner takes is not there to drive with, and a tyre that is asked for both lets go.
  const spare = Math.max(LEAST_SPARE, 1 - (Math.abs(bend) * pace * pace) / (EARTH_GRAVITY * meter));
  const pedals = { throttle: spare * within(throttle, -1), brake: within(brake, 0), handbrake };
  for (const wheel of wheels) {
    // Every axle points at the centre of the turn, as Ackermann's linkage has it.
    const target = wheel.steers ? 0 - angleOf(1 - bend * wheel.right, bend * wheel.ahead) : 0;
    const heading = rotated(vehicle.forward, turnAbout(vehicle.up, target));
    const rolling = speedAlong(state, vehicle, wheel.body, heading, ground);
    const speed = rimSpeedOf(wheel, vehicle, pedals, rolling, meter) / wheel.radius;
    work(state, wheel, target, speed, forceOf(wheel, vehicle, pedals, meter) * wheel.radius);
  }
  wakeDisturbed(state);
}

/** Controls change in every step, and `setJoint` would cost more than the step, so they go straight into the constraints. */
function work(state: SpatialState, { body, joint }: Wheel, steering: number, speed: number, torque: number): void {
  let isChanged = false;
  for (const record of constraintsOf(state, slotOf(state, joint, EntityKind.Joint))) {
    if (record.measure !== Measure.Angle) continue;
    if (record.role === Role.Spring) {
      isChanged ||= record.low !== steering;
      record.low = record.high = steering;
    } else if (record.role === Role.Drive) {
      isChanged ||= record.speed !== speed || record.maxForce !== torque;
      [record.speed, record.maxForce] = [speed, torque];
    }
  }
  if (isChanged) state.kernels.disturbBody(slotOf(state, body, EntityKind.Body));
}

/** Forwards, over whatever it stands on, m/s. It is negative in reverse. */
export function getVehicleSpeed(physics: Physics, vehicle: Vehicle): number {
  const state = spatialOf(physics);
  const ground = groundVelocityOf(physics, attachedWheels(state, vehicle));
  return speedAlong(state, vehicle, vehicle.chassis, vehicle.forward, ground);
}

function within(value: number, least: number): number {
  return Math.max(least, Math.min(1, value));
}

/** A vehicle that has lost a wheel drives on. */
function attachedWheels(state: SpatialState, vehicle: Vehicle): Wheel[] {
  checkObject(vehicle, "vehicle");
  if (!Array.isArray(vehicle.wheels)) throw invalidValue("vehicle", "what createVehicle gave", vehicle);
  for (const [key, schema] of Object.entries(SETTING_KEYS))
    parse(schema, vehicle[key as keyof Vehicle], `vehicle.${key}`);
  slotOf(state, vehicle.chassis, EntityKind.Body, "vehicle.chassis");
  const { bodyA } = state.joints.component;
  return vehicle.wheels.filter(
    (wheel: Wheel) =>
      state.entities.kindOf(wheel?.joint) === EntityKind.Joint && bodyA[wheel.joint] === vehicle.chassis,
  );
}

/** That of what the first wheel that touches anything stands on, which may be a ferry or a conveyor. */
function groundVelocityOf(physics: Physics, wheels: readonly Wheel[]): Vector {
  for (const { body } of wheels) {
    const touch = listContacts(physics, body).find(({ sensor }) => !sensor);
    if (touch)
      return plus(
        getPointVelocity(physics, touch.bodyB, touch.point),
        surfaceVelocityOf(spatialOf(physics), touch.shapeB),
      );
  }
  return ORIGIN;
}

/** How fast a body goes over the ground, along a direction of the chassis. */
function speedAlong(state: SpatialState, { chassis }: Vehicle, body: number, heading: Vector, ground: Vector): number {
  return dot(minus(velocityOf(state, body), ground), rotated(heading, rotationOf(state, chassis)));
}

/** The curvature of its path at full lock, 1/m. */
function sharpestBend({ wheels, cornering, maxSteering }: Vehicle, speed: number): number {
  const reach = Math.max(0, ...wheels.map(({ steers, ahead }) => (steers ? Math.abs(ahead) : 0)));
  if (reach === 0) return 0;
  const [cos, sin] = cosAndSin(maxSteering);
  const atCrawl = sin / (cos * reach);
  return atCrawl * speed * speed > cornering ? cornering / (speed * speed) : atCrawl;
}

/** The speed that its motor aims at. That stays near the ground's, so that a tyre that has lost its grip still steers. */
function rimSpeedOf(wheel: Wheel, { maxSpeed }: Vehicle, pedals: Pedals, rolling: number, meter: number): number {
  if (pedals.handbrake && !wheel.steers) return 0;
  const slip = MOST_SLIP * Math.abs(rolling) + LEAST_SLIP_SPEED * meter;
  const wanted = pedals.brake > 0 || !wheel.drives ? 0 : Math.sign(pedals.throttle) * maxSpeed;
  return Math.max(rolling - slip, Math.min(rolling + slip, wanted));
}

/** The most that its motor gives at the rim. Each wheel's part follows the load that it comes to bear, so that none slips first. */
function forceOf(wheel: Wheel, { wheels, acceleration, braking }: Vehicle, pedals: Pedals, meter: number): number {
  const gravity = EARTH_GRAVITY * meter;
  const loadOf = ({ share, transfer }: Wheel, slowing: number): number =>
    Math.max(0, share + (transfer * slowing) / gravity);
  const coasting = COASTING * gravity * wheel.share;
  if (pedals.handbrake && !wheel.steers) return LOCKING * gravity * wheel.share;
  if (pedals.brake > 0) return Math.max(coasting, pedals.brake * braking * loadOf(wheel, pedals.brake * braking));
  const gain = pedals.throttle * acceleration;
  const mass = wheels.reduce((sum, { share }) => sum + share, 0);
  const driven = wheels.reduce((sum, each) => sum + (each.drives ? loadOf(each, -gain) : 0), 0);
  return Math.max(coasting, wheel.drives && driven > 0 ? (Math.abs(gain) * mass * loadOf(wheel, -gain)) / driven : 0);
}
