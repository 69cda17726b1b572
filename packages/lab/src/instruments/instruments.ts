import type { Point as Point2D } from "@saddle/engine";
import type { Point as Point3D } from "@saddle/engine/3d";
import { addSystem, removeSystem } from "@saddle/engine/shared";
import { readProblem, type Physics2D, type Physics3D } from "../spaces.js";
import { readBodies, readJoints } from "./energies.js";
import { readRows, type RowReadings } from "./readings.js";

/** One step of a world, measured in the same way whichever solver made it. */
export interface Readings<Momentum = Point2D> {
  /** The world's time, s. */
  readonly time: number;
  /** How far the step is from rigid contact and Coulomb friction: a mass-weighted root mean square speed, m/s. */
  readonly residual: number;
  /** The deepest overlap as the step began, m. */
  readonly penetration: number;
  /** How far the rigid parts of the worst joint are open, m. */
  readonly jointError: number;
  /** The speed at which contacts slide, averaged by their normal forces, m/s. */
  readonly slipSpeed: number;
  /** That speed summed over time, since the instruments were attached, m. */
  readonly slip: number;
  /** Of the bodies, and of the joints' armatures, J. */
  readonly kineticEnergy: number;
  /** Kinetic, gravitational (0 at the origin) and in joints' springs, J. Motors, servos, mouse joints and fluids store none. */
  readonly energy: number;
  /** Of all dynamic bodies, kg m/s. */
  readonly momentum: Momentum;
  /** The largest normal force at one contact point, N. */
  readonly contactForce: number;
  /** The largest reaction of a joint, N. */
  readonly jointForce: number;
  /** The wall-clock time that the solver took, without the instruments' own, ms. */
  readonly solverTime: number;
}

/** Instruments that are attached to a world. */
export interface Instruments<Momentum = Point2D> {
  /** The readings of the latest step. Before the first, those that need a step are 0. */
  read(): Readings<Momentum>;
  /** Takes the instruments off the world. */
  detach(): void;
}

const BEFORE = "instruments:start";
const AFTER = "instruments";

/** Measures every step of a world from now on, without changing its motion. A world takes one set at a time. */
export function attachInstruments(physics: Physics2D): Instruments;
export function attachInstruments(physics: Physics3D): Instruments<Point3D>;
export function attachInstruments(physics: Physics2D | Physics3D): Instruments<Point2D | Point3D>;
export function attachInstruments(physics: Physics2D | Physics3D): Instruments<number[]> {
  let rows: RowReadings = { residual: 0, penetration: 0, slipSpeed: 0, contactForce: 0 };
  let [started, solverTime, slip] = [0, 0, 0];
  const measure = (_: unknown, dt: number): void => {
    solverTime = performance.now() - started;
    rows = readRows(readProblem(physics));
    slip += rows.slipSpeed * dt;
  };
  addSystem(physics, { name: BEFORE, run: () => void (started = performance.now()) }, { before: "solver" });
  addSystem(physics, { name: AFTER, run: measure }, { after: "solver" });
  return {
    read() {
      const [bodies, joints] = [readBodies(physics), readJoints(physics)];
      const kineticEnergy = bodies.kineticEnergy + joints.kineticEnergy;
      const energy = kineticEnergy + bodies.potentialEnergy + joints.potentialEnergy;
      const [{ time }, { momentum }, { jointError, jointForce }] = [physics, bodies, joints];
      return { time, ...rows, jointError, jointForce, slip, kineticEnergy, energy, momentum, solverTime };
    },
    detach() {
      removeSystem(physics, BEFORE);
      removeSystem(physics, AFTER);
    },
  };
}
