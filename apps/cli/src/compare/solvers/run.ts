// One solver on one scene, under the instruments.
import type { SolverName } from "@saddle/core";
import {
  bodyEvents,
  destroyPhysics,
  getSettings,
  listBodies,
  loadScene,
  step,
  type Physics,
  type Solver,
} from "@saddle/engine";
import { attachInstruments, solverByName, type AnySolverName, type LabSolverOptions, type Readings } from "@saddle/lab";
import { query } from "bitecs";
import type { Pose } from "../report/picture.js";
import type { Trial } from "./cases.js";

/** In a metre. */
export const MILLIMETRES = 1000;

export interface RunRequest {
  readonly trial: Trial;
  readonly solver: AnySolverName;
  readonly options: LabSolverOptions;
  /** The time at which `markedPoses` are taken, s. */
  readonly mark: number;
}

/** Of a whole run, in SI units. */
export interface Measures {
  /** The farthest that a body ended from where it began. */
  readonly displacement: number;
  /** The greatest of any step. */
  readonly penetration: number;
  readonly jointError: number;
  readonly contactForce: number;
  readonly jointForce: number;
  readonly slip: number;
  readonly energyChange: number;
  /** The mean over the steps: a median would hide the landings of a body that is thrown about. */
  readonly residual: number;
  /** The median, which a busy machine disturbs less. */
  readonly solverMilliseconds: number;
}

/** The readings that a run keeps, with the power of length in the unit of each. */
const LENGTH_POWERS = {
  time: 0,
  residual: 1,
  penetration: 1,
  jointError: 1,
  slip: 1,
  kineticEnergy: 2,
  energy: 2,
  contactForce: 1,
  jointForce: 1,
  solverTime: 0,
};
export type SeriesKey = keyof typeof LENGTH_POWERS;
export const SERIES_KEYS = Object.keys(LENGTH_POWERS) as readonly SeriesKey[];
type Sample = Record<SeriesKey, number>;

/** A world may be in pixels, but a report is always in metres. */
function inMetres(readings: Readings, unitsPerMeter: number): Sample {
  const entries = SERIES_KEYS.map((key) => [key, readings[key] / unitsPerMeter ** LENGTH_POWERS[key]]);
  return Object.fromEntries(entries) as Sample;
}

export interface Run {
  /** The time at which the motion blew up, which ended the run. */
  readonly divergedAt: number | undefined;
  readonly measures: Measures;
  readonly series: Record<SeriesKey, number[]>;
  /** At the end, or just before it diverged. Poses are in the scene's own units. */
  readonly poses: readonly Pose[];
  /** At the request's `mark`, or at the end of a run that is shorter. */
  readonly markedPoses: readonly Pose[];
  /** The least y that each body reached. */
  readonly lowest: readonly number[];
  /** At the end: the normal force between each pair of shapes that touch, from left to right, N. */
  readonly contactForces: readonly number[];
}

/** A series keeps every step up to this many, and evenly spaced ones beyond. */
const MOST_SAMPLES = 600;

/** Sleep would hide what a solver does to a scene at rest. */
export function loadTrial({ scene, substeps }: Trial, solver: SolverName | Solver): Physics {
  return loadScene(scene, { solver, sleep: false, ...(substeps !== undefined && { substeps }) });
}

export function runSolver({ trial, solver, options, mark }: RunRequest, onProgress: (share: number) => void): Run {
  const physics = loadTrial(trial, solverByName(solver, options));
  const { Body, Contact } = physics.components;
  const { unitsPerMeter } = getSettings(physics);
  const bodies = listBodies(physics);
  const readPoses = (): Pose[] => bodies.map((body) => [Body.x[body], Body.y[body], Body.angle[body]]);
  const hasDiverged = watchForDivergence(physics, trial.steps * trial.dt);
  const instruments = attachInstruments(physics);
  const start = readPoses();
  const readings: Sample[] = [];
  let [poses, markedPoses] = [start, start];
  const lowest = start.map(([, y]) => y);
  let divergedAt: number | undefined;
  for (let done = 1; done <= trial.steps; done++) {
    step(physics, trial.dt);
    if (hasDiverged()) {
      divergedAt = physics.time;
      break;
    }
    readings.push(inMetres(instruments.read(), unitsPerMeter));
    poses = readPoses();
    poses.forEach(([, y], body) => (lowest[body] = Math.min(lowest[body], y)));
    if (done <= Math.round(mark / trial.dt)) markedPoses = poses;
    onProgress(done / trial.steps);
  }
  const contactForces = [...query(physics.ecs, [Contact])]
    .sort((a, b) => Contact.x1[a] - Contact.x1[b])
    .map(
      (id) =>
        (Contact.impulse1[id] + (Contact.pointCount[id] > 1 ? Contact.impulse2[id] : 0)) / trial.dt / unitsPerMeter,
    );
  destroyPhysics(physics);

  const stride = Math.ceil(readings.length / MOST_SAMPLES);
  const samples = readings.filter((_, i) => (readings.length - 1 - i) % stride === 0);
  const series = Object.fromEntries(SERIES_KEYS.map((key) => [key, samples.map((sample) => sample[key])]));
  const measures = summarise(readings, start, poses, unitsPerMeter);
  return { divergedAt, measures, series: series as Run["series"], poses, markedPoses, lowest, contactForces };
}

/** A body has blown up at ten times the speed that its start and a fall could give it, and at least this many m/s. */
const LEAST_RUNAWAY_SPEED = 300;

function watchForDivergence(physics: Physics, duration: number): () => boolean {
  const { Body } = physics.components;
  const { gravity, unitsPerMeter } = getSettings(physics);
  const bodies = listBodies(physics);
  const topSpeed = (): number => bodies.reduce((top, id) => Math.max(top, Math.hypot(Body.vx[id], Body.vy[id])), 0);
  const plausible = topSpeed() + Math.hypot(gravity[0], gravity[1]) * duration;
  const limit = Math.max(LEAST_RUNAWAY_SPEED * unitsPerMeter, 10 * plausible);
  return () => bodyEvents(physics).length > 0 || !(topSpeed() <= limit);
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

function summarise(
  readings: readonly Sample[],
  start: readonly Pose[],
  end: readonly Pose[],
  unitsPerMeter: number,
): Measures {
  const all = (key: SeriesKey): number[] => readings.map((reading) => reading[key]);
  const greatest = (values: number[]): number => values.reduce((most, value) => Math.max(most, value), 0);
  const energies = all("energy");
  return {
    displacement: greatest(end.map(([x, y], i) => Math.hypot(x - start[i][0], y - start[i][1]))) / unitsPerMeter,
    penetration: greatest(all("penetration")),
    jointError: greatest(all("jointError")),
    contactForce: greatest(all("contactForce")),
    jointForce: greatest(all("jointForce")),
    slip: greatest(all("slip")),
    energyChange: energies[energies.length - 1] - energies[0],
    residual: all("residual").reduce((sum, value) => sum + value, 0) / readings.length,
    solverMilliseconds: median(all("solverTime")),
  };
}
