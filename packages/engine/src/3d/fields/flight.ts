// One body's free flight through a step in space, as a differential equation. Its centre is followed as in the plane.
// Its turning is left to the kernels, which know the gyroscopic term, and only what the fields add to that is followed here.
import {
  type Point,
  type Quaternion,
  type SpatialCore,
  type Vector,
  composed,
  dot,
  lengthOf,
  minus,
  plus,
  rotationBy,
  scaled,
} from "@saddle/core/3d";
import type { Writable } from "../../world/contact-offers.js";
import type { AnyFlight } from "../../world/space.js";
import { angularVelocityOf, rotationOf, velocityOf } from "../body-records.js";
import type { FieldBody, FieldForce, ForceField } from "./force-field.js";
import { Loads } from "./loads.js";

/** The coordinates are the move of the centre, the added turn, and a clock, which gives the integrators a scale for errors. */
const TURN = 3;
const CLOCK = 6;
const DIMENSION = 7;

/** A body as the step finds it. Its vectors are in the world's axes. */
interface Departure {
  time: number;
  center: Vector;
  rotation: Quaternion;
  spin: Vector;
  inverseMass: number;
  inverseInertia: readonly Vector[];
  /** The accelerations that are constant over the step, with that by the last step's contacts and joints. */
  constant: Vector;
  angular: Vector;
  reaction: Vector;
  linearDamping: number;
  angularDamping: number;
  /** Times the square of its speed through the air, its deceleration. The area that it shows is held for the step. */
  drag: number;
}

export class Flight implements AnyFlight {
  readonly dimension: number = DIMENSION;
  readonly state: Float64Array = new Float64Array(2 * DIMENSION);
  fields: readonly ForceField[] = [];
  wasPushed: boolean = false;
  faultyField: number = -1;
  isInField: boolean = false;

  private readonly body = {} as Writable<FieldBody>;
  private readonly force = {} as FieldForce;
  private readonly applied: Loads = new Loads();
  private readonly reactions: Loads = new Loads();
  private start = {} as Departure;

  constructor(private readonly core: SpatialCore) {}

  readApplied(): void {
    this.applied.readApplied(this.core);
  }

  readReactions(): void {
    this.reactions.readReactions(this.core);
  }

  begin(slot: number): void {
    const { core, body, state } = this;
    const { bodies, motions, world, measureDrag } = core.kernels;
    const { entity, centerX, centerY, centerZ, inverseMass, linearDamping, angularDamping } = bodies.at(slot);
    const { start, end, inverseInertia: inverse } = motions.at(slot);
    body.entity = entity;
    body.mass = core.bodies.component.mass[entity];
    body.gravityScale = core.bodies.component.gravityScale[entity];

    const inverseInertia = [inverse.x, inverse.y, inverse.z];
    const reaction = scaled(this.reactions.vectorAt(6 * slot), inverseMass);
    const gravity = scaled([world.gravityX, world.gravityY, world.gravityZ], body.gravityScale);
    const gain: Point = [end.aboutX - start.aboutX, end.aboutY - start.aboutY, end.aboutZ - start.aboutZ];
    this.start = {
      time: world.time,
      center: [centerX, centerY, centerZ],
      rotation: rotationOf(core, entity),
      spin: angularVelocityOf(core, entity),
      inverseMass,
      inverseInertia,
      constant: plus(plus(gravity, reaction), this.applied.vectorAt(6 * slot), inverseMass),
      angular: plus(times(inverseInertia, this.reactions.vectorAt(6 * slot + TURN)), gain, 1 / world.dt),
      reaction,
      linearDamping,
      angularDamping,
      drag: measureDrag(slot),
    };
    state.fill(0);
    state.set(velocityOf(core, entity), DIMENSION);
    state[DIMENSION + CLOCK] = world.meter;
    this.wasPushed = this.isInField = false;
    this.faultyField = -1;
  }

  /** `elapsed` counts from the start of the step, so that a world's age costs no precision. */
  acceleration(elapsed: number, position: Float64Array, rates: Float64Array, out: Float64Array): void {
    const { start, force, fields } = this;
    const { windX, windY, windZ } = this.core.kernels.world;
    const [velocity, addedSpin] = [vectorIn(rates, 0), vectorIn(rates, TURN)];
    this.show(elapsed, vectorIn(position, 0), vectorIn(position, TURN), velocity, addedSpin);
    const flow = minus(velocity, [windX, windY, windZ]);
    let linear = plus(plus(start.constant, velocity, -start.linearDamping), flow, -start.drag * lengthOf(flow));
    let angular = scaled(addedSpin, -start.angularDamping);
    for (let index = 0; index < fields.length; index++) {
      force.x = force.y = force.z = force.torqueX = force.torqueY = force.torqueZ = 0;
      this.isInField = true;
      fields[index](this.body, force);
      this.isInField = false;
      const push: Point = [force.x, force.y, force.z];
      const torque: Point = [force.torqueX, force.torqueY, force.torqueZ];
      const size = dot(push, push) + dot(torque, torque);
      if (size === 0) continue;
      this.wasPushed = true;
      if (this.faultyField < 0 && !Number.isFinite(size)) this.faultyField = index;
      linear = plus(linear, push, start.inverseMass);
      angular = plus(angular, times(start.inverseInertia, torque));
    }
    for (let axis = 0; axis < 3; axis++) [out[axis], out[TURN + axis]] = [linear[axis], angular[axis]];
  }

  isPushedAtStart(): boolean {
    this.acceleration(0, this.state, this.state.subarray(DIMENSION), new Float64Array(DIMENSION));
    return this.wasPushed;
  }

  commit(slot: number, dt: number): void {
    const { move, end } = this.core.kernels.motions.at(slot);
    const { state, start } = this;
    [move.x, move.y, move.z] = plus(vectorIn(state, 0), start.reaction, -0.5 * dt * dt);
    [end.x, end.y, end.z] = plus(vectorIn(state, DIMENSION), start.reaction, -dt);
    [move.aboutX, move.aboutY, move.aboutZ] = plus([move.aboutX, move.aboutY, move.aboutZ], vectorIn(state, TURN));
    [end.aboutX, end.aboutY, end.aboutZ] = plus(
      [end.aboutX, end.aboutY, end.aboutZ],
      vectorIn(state, DIMENSION + TURN),
    );
  }

  /** Sets what the fields are shown. */
  private show(elapsed: number, move: Vector, addedTurn: Vector, velocity: Vector, addedSpin: Vector): void {
    const { body, start } = this;
    const turn = plus(addedTurn, plus(start.spin, start.angular, elapsed / 2), elapsed);
    body.time = start.time + elapsed;
    [body.x, body.y, body.z] = plus(start.center, move);
    [body.qx, body.qy, body.qz, body.qw] = composed(rotationBy(turn), start.rotation);
    [body.vx, body.vy, body.vz] = velocity;
    [body.wx, body.wy, body.wz] = plus(plus(start.spin, addedSpin), start.angular, elapsed);
  }
}

function vectorIn(values: Float64Array, first: number): Point {
  return [values[first], values[first + 1], values[first + 2]];
}

function times([x, y, z]: readonly Vector[], vector: Vector): Point {
  return [dot(x, vector), dot(y, vector), dot(z, vector)];
}
