// Bodies, contacts and constraints, written straight into the kernels' tables.
import {
  BodyKind,
  BodyRecord,
  ConstraintRecord,
  Measure,
  MotionRecord,
  Role,
  TermRecord,
  WorldRecord,
} from "@saddle/core";
import { itemsOf, loadProbes } from "../../../../test/support/kernels.js";
import { cross, plus } from "./dense.js";
import { type Random, randomVector, times } from "./random.js";

/** A new instance of kernels/index.ts. */
export const createProbes = await loadProbes(new URL("../kernels/index.ts", import.meta.url));

export const DT = 1 / 60;

/** Vectors over the bodies' freedoms have x, y and the angle of each in turn, the ground's first. */
export class Bench {
  readonly probes = createProbes();
  readonly bodies = [];
  readonly gravity: number;

  constructor(gravity = 0) {
    this.gravity = gravity;
    const world = new WorldRecord(this.probes.heap, this.probes.worldAt());
    Object.assign(world, { dt: DT, meter: 1, gravity, gravityY: -gravity });
    this.addBody({ kind: BodyKind.Static });
  }

  /** Calls a probe, and returns what it reports. */
  read(probe: string, ...parameters): number[] {
    this.probes.clearMailbox();
    this.probes[probe](...parameters);
    return this.reported();
  }

  reported(): number[] {
    return itemsOf(this.probes, this.probes.reported, Float64Array);
  }

  give(numbers: number[]) {
    this.probes.clearMailbox();
    for (const number of numbers) this.probes.give(number);
  }

  body(slot: number) {
    return new BodyRecord(this.probes.heap, this.probes.bodyAt(slot));
  }

  motion(slot: number) {
    return new MotionRecord(this.probes.heap, this.probes.motionAt(slot));
  }

  constraint(slot: number) {
    return new ConstraintRecord(this.probes.heap, this.probes.constraintAt(slot));
  }

  addBody({
    kind = BodyKind.Dynamic,
    mass = 1,
    inertia = mass / 6,
    pose = [0, 0, 0],
    velocity = [0, 0, 0],
    extent = 1,
    restitution = 0,
  } = {}): number {
    const isDynamic = kind === BodyKind.Dynamic;
    const slot = this.probes.addBody(kind !== BodyKind.Static, restitution);
    const masses = isDynamic ? [mass, mass, inertia] : [Infinity, Infinity, Infinity];
    const inverses = { inverseMass: 1 / masses[0], inverseInertia: 1 / masses[2] };
    const free = plus(velocity, [0, isDynamic ? -this.gravity * DT : 0, 0]);
    const [[startX, startY, startSpin], [endX, endY, endSpin]] = [velocity, free];
    Object.assign(this.body(slot), inverses, { kind, extent, thickness: 1 });
    Object.assign(this.motion(slot), inverses, { startX, startY, startSpin, endX, endY, endSpin, extent });
    this.probes.placeBody(slot, ...pose);
    this.bodies.push({ isDynamic, masses, pose, velocity, free });
    return slot;
  }

  /** The points are in the world, on one tangent. `forces` are those of the last step, with friction's third. */
  addContact(
    a: number,
    b: number,
    { normal = [0, 1], points = [[0, 0]], separation = 0, friction = 0, forces = [0, 0, 0], isLinked = true } = {},
  ): number {
    const slot = this.probes.addContact(a, b, ...normal, isLinked);
    const arms = (point, direction) => [a, b].map((body) => cross(plus(point, this.bodies[body].pose, -1), direction));
    points.forEach((point, i) => this.probes.setPoint(slot, i, ...arms(point, normal), separation, forces[i]));
    this.probes.setFriction(slot, friction, ...arms(points[0], [normal[1], -normal[0]]), forces[2]);
    return slot;
  }

  /** A joint of one constraint, by default a pin, or a coupling of several. Returns the first slot. */
  addJoint(...terms): number {
    const slots = terms.map(({ a, b, isLinked = true, ...fields }, i) => {
      const slot = this.probes.addConstraint(a, b, i === 0, isLinked);
      const kind = { measure: Measure.Point, role: i === 0 ? Role.Hold : Role.Term, coupled: terms.length > 1 };
      Object.assign(this.constraint(slot), kind, { coefficient: 1, strength: Infinity, maxForce: Infinity }, fields);
      return slot;
    });
    return slots[0];
  }

  get dynamicSlots() {
    return [...this.bodies.keys()].filter((slot) => this.bodies[slot].isDynamic);
  }

  /** One of the bodies' `masses`, `pose`, `velocity` and `free` velocity, as they were made. */
  all(field: string): number[] {
    return this.bodies.flatMap((body) => body[field]);
  }

  velocities(when: "start" | "end") {
    return this.bodies.flatMap((_, slot) => ["X", "Y", "Spin"].map((part) => this.motion(slot)[when + part]));
  }

  /** Of the row at an address, over all freedoms. */
  jacobianOf(row: number) {
    const jacobian = times(3 * this.bodies.length, () => 0);
    for (const term of this.termsOf(row)) {
      [term.directionX, term.directionY, term.armA].forEach((value, i) => (jacobian[3 * term.bodyA + i] -= value));
      [term.directionX, term.directionY, term.armB].forEach((value, i) => (jacobian[3 * term.bodyB + i] += value));
    }
    return jacobian;
  }

  termsOf(row: number) {
    return times(this.probes.termCount(row), (i) => new TermRecord(this.probes.heap, this.probes.termAt(row, i)));
  }
}

/** Masses are spread evenly over so many powers of ten. */
export function randomBody(random: Random, decades = 1) {
  const mass = 10 ** random(0, decades);
  const [pose, velocity] = [randomVector(random, 3, 2), randomVector(random, 3)];
  return { mass, inertia: mass * random(0.1, 1), pose, velocity, extent: Math.fround(random(0.5, 2)) };
}

export function randomTerm(random: Random, [a, b]: number[], measure: Measure) {
  const [anchorAX, anchorAY, anchorBX, anchorBY, offset] = randomVector(random, 5);
  const heading = random(-Math.PI, Math.PI);
  const axis = { axisX: Math.cos(heading), axisY: Math.sin(heading) };
  const coefficient = measure === Measure.Point ? 1 : random(0.5, 2) * Math.sign(random(-1, 1));
  return { a, b, measure, anchorAX, anchorAY, anchorBX, anchorBY, ...axis, coefficient, offset };
}

export const SCALAR_MEASURES = [Measure.Axis, Measure.Distance, Measure.Angle];
