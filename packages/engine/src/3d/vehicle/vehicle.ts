// Puts a chassis on wheels. The springs, brakes and steering all follow from its mass and where the wheels are.
import {
  BodyKind,
  EARTH_GRAVITY,
  EntityKind,
  type Input,
  ORIGIN,
  Phase,
  type Physics,
  type Vector,
  cross,
  dot,
  invalidValue,
  lengthOf,
  minus,
  normalized,
  plus,
  rotated,
  scaled,
  slotOf,
} from "@saddle/core/3d";
import { parse } from "../../formats/schema/parse.js";
import { planShape } from "../../objects/body-plan.js";
import { angularVelocityOf, rotationOf } from "../body-records.js";
import { createBody, createJoint } from "../interface/objects.js";
import { getPointVelocity, getWorldPoint } from "../motion.js";
import { planner } from "../planner.js";
import { spatialOf } from "../state.js";
import {
  type Vehicle,
  type VehicleDefinition,
  type Wheel,
  type WheelDefinition,
  vehicleSchema,
} from "./definitions.js";
import { COASTING } from "./driving.js";
import { sharesOf } from "./loads.js";

/** Of the chassis's mass, for all the wheels. It is a car's, with the parts that move with them. */
const UNSPRUNG_SHARE = 1 / 8;
const TYRE_FRICTION = 1.7;

/** In radii: a tyre's width, how far its spring sags on Earth, and how far it can rise or drop. */
const WIDTH = 2 / 3;
const SAG = 1 / 4;
const TRAVEL = 1 / 2;

/** m/s², and rad. A wheel that is driven through a corner at these keeps its grip, with a friction of 1. */
const ACCELERATION = 6;
const BRAKING = 8;
const CORNERING = 7;
const STEERING = 0.6;

/** rad/s. At the usual step a wheel then turns by less than a third of a turn. */
const TOP_SPIN = 100;

/** The sine of the least angle between `forward` and `up`. */
const LEAST_SPREAD = 1e-3;

/** In the chassis's coordinates. */
interface Axes {
  forward: Vector;
  up: Vector;
  right: Vector;
}

/** Gives a chassis wheels on sprung `wheel` joints, which `driveVehicle` then works. If it is moving, they roll with it. */
export function createVehicle(physics: Physics, definition: Input<VehicleDefinition>): Vehicle {
  const state = spatialOf(physics, Phase.Open);
  const given = parse(vehicleSchema, definition, "vehicle");
  const { chassis, wheels } = given;
  const record = state.kernels.bodies.at(slotOf(state, chassis, EntityKind.Body, "vehicle.chassis"));
  if (record.kind !== BodyKind.Dynamic) throw invalidValue("vehicle.chassis", "a dynamic body", chassis);
  const axes = axesOf(given);
  planShape(planner, { type: "sphere", radius: 1, friction: TYRE_FRICTION, ...given.tyres } as never, "vehicle.tyres");

  const center: Vector = [record.localCenterX, record.localCenterY, record.localCenterZ];
  const footings = wheels.map(({ position, radius }) => {
    const offset = minus(position, center);
    return { ahead: dot(offset, axes.forward), right: dot(offset, axes.right), height: radius - dot(offset, axes.up) };
  });
  const resting = sharesOf(footings, 0);
  // Braking at one g tilts the load by half a right angle.
  const braking = sharesOf(footings, meanOf(footings.map(({ height }) => height)));
  const fixed = footings.filter((_, i) => !wheels[i].steers);
  const pivot = meanOf((fixed.length > 0 ? fixed : footings).map(({ ahead }) => ahead));
  const middle = meanOf(footings.map(({ right }) => right));
  const isAllWheelDrive = !wheels.some(({ drives }) => drives);
  const sprung = 1 / record.inverseMass;

  const made = wheels.map((wheel, i): Wheel => {
    const {
      radius,
      steers = false,
      drives = isAllWheelDrive,
      mass = (UNSPRUNG_SHARE * sprung) / wheels.length,
    } = wheel;
    const body = addWheel(physics, given, { ...wheel, mass }, axes);
    const joint = suspend(physics, given, wheel, body, sprung * resting[i], axes);
    const [share, transfer] = [sprung * resting[i] + mass, sprung * (braking[i] - resting[i])];
    const [ahead, right] = [footings[i].ahead - pivot, footings[i].right - middle];
    return { body, joint, radius, steers, drives, ahead, right, share, transfer };
  });
  const { meter } = state.kernels.world;
  const driven = resting.reduce((sum, share, i) => sum + (made[i].drives ? share : 0), 0);
  const { acceleration = ACCELERATION * meter * driven, cornering = CORNERING * meter, maxSteering = STEERING } = given;
  const maxSpeed = given.maxSpeed ?? TOP_SPIN * Math.min(...wheels.map(({ radius }) => radius));
  return {
    chassis,
    wheels: made,
    forward: axes.forward,
    up: axes.up,
    acceleration,
    braking: given.braking ?? BRAKING * meter,
    cornering,
    maxSpeed,
    maxSteering,
  };
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function axesOf({ forward = [0, 0, -1], up = [0, 1, 0] }: VehicleDefinition): Axes {
  const right = cross(normalized(forward), normalized(up));
  if (lengthOf(right) < LEAST_SPREAD) throw invalidValue("vehicle.forward", "a direction across `up`", forward);
  return { forward: normalized(cross(up, right)), up: normalized(up), right: normalized(right) };
}

function addWheel(physics: Physics, { chassis, tyres }: VehicleDefinition, wheel: WheelDefinition, axes: Axes): number {
  const state = spatialOf(physics);
  const { radius, width = WIDTH * radius, mass } = wheel;
  const position = getWorldPoint(physics, chassis, wheel.position);
  const rotation = rotationOf(state, chassis);
  const velocity = getPointVelocity(physics, chassis, position);
  const rolling = dot(velocity, rotated(axes.forward, rotation)) / radius;
  const angularVelocity = plus(angularVelocityOf(state, chassis), rotated(axes.right, rotation), -rolling);
  const [a, b] = [plus(ORIGIN, axes.right, -width / 2), plus(ORIGIN, axes.right, width / 2)];
  const shapes = [{ type: "cylinder", a, b, radius, friction: TYRE_FRICTION, ...tyres } as const];
  const gravityScale = state.bodies.component.gravityScale[chassis];
  return createBody(physics, { position, rotation, velocity, angularVelocity, mass, gravityScale, shapes });
}

/** The spring is preloaded with the weight of the mass that it bears. The axle points left, so that a positive spin goes forwards. */
function suspend(
  physics: Physics,
  { chassis, frequency, dampingRatio = 0.5, travel }: VehicleDefinition,
  { radius, steers }: WheelDefinition,
  body: number,
  borne: number,
  { up, right }: Axes,
): number {
  const state = spatialOf(physics);
  const { gravity, meter } = state.kernels.world;
  const rate = frequency ? 2 * Math.PI * frequency : Math.sqrt((EARTH_GRAVITY * meter) / (SAG * radius));
  const sag = (gravity * state.bodies.component.gravityScale[chassis]) / (rate * rate);
  const reach = travel ?? TRAVEL * radius;
  return createJoint(physics, {
    type: "wheel",
    bodyA: chassis,
    bodyB: body,
    localAxis: up,
    axle: rotated(scaled(right, -1), rotationOf(state, chassis)),
    spring: { stiffness: borne * rate * rate, damping: 2 * dampingRatio * borne * rate, rest: -sag },
    limits: [-reach, reach],
    motor: { maxTorque: COASTING * EARTH_GRAVITY * meter * borne * radius },
    ...(steers && { steering: { servo: { target: 0 } } }),
  });
}
