// One body's free flight through a step in the plane, as a differential equation.
//
// A body that is held up does not fall, and must not feel the drag of a fall. So the last step's contact and joint
// forces steer the path along which the fields are sampled, and are then taken out again for the solver to find anew.
import type { PlanarCore } from "@saddle/core";
import type { AnyFlight } from "../../world/space.js";
import type { FieldBody, FieldForce, ForceField } from "./force-field.js";
import { Loads } from "./loads.js";
import { Silhouette } from "./silhouette.js";

/**
 * The coordinates are the change of x, y and angle, and a clock. The clock's rate of 1 gives the integrators a scale
 * by which to tell rounding from error when the body is at rest.
 */
const CLOCK = 3;
const DIMENSION = 4;

export class Flight implements AnyFlight {
  readonly dimension: number = DIMENSION;
  readonly state: Float64Array = new Float64Array(2 * DIMENSION);
  fields: readonly ForceField[] = [];
  wasPushed: boolean = false;
  faultyField: number = -1;
  isInField: boolean = false;

  private readonly body: { -readonly [Key in keyof FieldBody]: number } = {
    entity: 0,
    time: 0,
    x: 0,
    y: 0,
    angle: 0,
    vx: 0,
    vy: 0,
    angularVelocity: 0,
    mass: 0,
    gravityScale: 0,
  };
  private readonly force: FieldForce = { x: 0, y: 0, torque: 0 };
  private readonly applied: Loads = new Loads();
  private readonly reactions: Loads = new Loads();
  private readonly silhouette: Silhouette = new Silhouette();
  /** Each for x, y and angle. `constant` is the acceleration that is constant over the step, `reaction` included. */
  private readonly start: Float64Array = new Float64Array(3);
  private readonly constant: Float64Array = new Float64Array(3);
  private readonly reaction: Float64Array = new Float64Array(3);
  private readonly inverseMasses: Float64Array = new Float64Array(3);
  private readonly damping: Float64Array = new Float64Array(3);
  /** Multiplies the silhouette's swept rate into a rate of decay, 1/m². */
  private drag: number = 0;
  private startTime: number = 0;

  constructor(private readonly core: PlanarCore) {}

  readApplied(): void {
    this.applied.readApplied(this.core);
  }

  readReactions(): void {
    this.reactions.readReactions(this.core);
  }

  begin(slot: number): void {
    const { body, state, start, constant, reaction, inverseMasses, damping } = this;
    const { bodies, world } = this.core.kernels;
    const Body = this.core.bodies.component;
    const record = bodies.at(slot);
    const { entity } = record;
    body.entity = entity;
    body.mass = Body.mass[entity];
    body.gravityScale = Body.gravityScale[entity];
    start[0] = record.centerX;
    start[1] = record.centerY;
    start[2] = Body.angle[entity];
    inverseMasses[0] = inverseMasses[1] = record.inverseMass;
    inverseMasses[2] = record.inverseInertia;
    damping[0] = damping[1] = record.linearDamping;
    damping[2] = record.angularDamping;
    for (let axis = 0; axis < 3; axis++) {
      reaction[axis] = inverseMasses[axis] * this.reactions.values[3 * slot + axis];
      constant[axis] = inverseMasses[axis] * this.applied.values[3 * slot + axis] + reaction[axis];
      state[axis] = 0;
    }
    constant[0] += body.gravityScale * world.gravityX;
    constant[1] += body.gravityScale * world.gravityY;
    state[DIMENSION] = Body.vx[entity];
    state[DIMENSION + 1] = Body.vy[entity];
    state[DIMENSION + 2] = Body.angularVelocity[entity];
    state[CLOCK] = 0;
    state[DIMENSION + CLOCK] = world.meter;
    this.startTime = world.time;
    this.drag = 0.5 * world.airDensity * record.drag * record.inverseMass;
    if (this.drag > 0) this.silhouette.trace(this.core, record);
    this.wasPushed = this.isInField = false;
    this.faultyField = -1;
  }

  /** `elapsed` counts from the start of the step, so that a world's age costs no precision. */
  acceleration(elapsed: number, position: Float64Array, velocity: Float64Array, out: Float64Array): void {
    const { body, force, fields, start, inverseMasses } = this;
    body.time = this.startTime + elapsed;
    body.x = start[0] + position[0];
    body.y = start[1] + position[1];
    body.angle = start[2] + position[2];
    body.vx = velocity[0];
    body.vy = velocity[1];
    body.angularVelocity = velocity[2];
    for (let axis = 0; axis < 3; axis++) out[axis] = this.constant[axis] - this.damping[axis] * velocity[axis];
    if (this.drag > 0) this.addDrag(out);
    for (let index = 0; index < fields.length; index++) {
      force.x = force.y = force.torque = 0;
      this.isInField = true;
      fields[index](body, force);
      this.isInField = false;
      if (force.x === 0 && force.y === 0 && force.torque === 0) continue;
      this.wasPushed = true;
      if (this.faultyField < 0 && !Number.isFinite(force.x + force.y + force.torque)) this.faultyField = index;
      out[0] += inverseMasses[0] * force.x;
      out[1] += inverseMasses[1] * force.y;
      out[2] += inverseMasses[2] * force.torque;
    }
  }

  isPushedAtStart(): boolean {
    const { state } = this;
    this.acceleration(0, state, state.subarray(DIMENSION), new Float64Array(DIMENSION));
    return this.wasPushed;
  }

  private addDrag(out: Float64Array): void {
    const { world } = this.core.kernels;
    const flowX = this.body.vx - world.windX;
    const flowY = this.body.vy - world.windY;
    const decay = this.drag * this.silhouette.sweptAreaRate(this.body.angle, flowX, flowY);
    out[0] -= decay * flowX;
    out[1] -= decay * flowY;
  }

  commit(slot: number, dt: number): void {
    const motion = this.core.kernels.motions.at(slot);
    const { state, reaction } = this;
    motion.moveX = state[0] - 0.5 * dt * dt * reaction[0];
    motion.moveY = state[1] - 0.5 * dt * dt * reaction[1];
    motion.turn = state[2] - 0.5 * dt * dt * reaction[2];
    motion.endX = state[DIMENSION] - dt * reaction[0];
    motion.endY = state[DIMENSION + 1] - dt * reaction[1];
    motion.endSpin = state[DIMENSION + 2] - dt * reaction[2];
  }
}
