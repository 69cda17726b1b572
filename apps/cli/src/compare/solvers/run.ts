// One solver on one scene, under the instruments.
import type { SolverName } from "@saddle/core";
import { bodyEvents, destroyPhysics, getSettings, listBodies, listJoints, step } from "@saddle/engine/shared";
import { attachInstruments, solverByName } from "@saddle/lab";
import type { AnySolverName, LabSolver, LabSolverOptions, Readings } from "@saddle/lab";
import { query } from "bitecs";
import { distanceBetween, loadAnyScene, poseOf, velocityOf, type AnyPose, type AnyWorld } from "../../any-world.js";
import type { Trial } from "./cases.js";
import { experimentNamed } from "./experiments.js";
import { perturb, type Perturbation } from "./perturbation.js";
import { keepScores } from "./scores.js";

export interface RunRequest {
  readonly trial: Trial;
  readonly solver: AnySolverName;
  readonly options: LabSolverOptions;
  readonly perturbation?: Perturbation;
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
type Reading = Record<SeriesKey, number>;

/** A world may be in pixels, but a report is always in metres. */
function inMetres(readings: Readings<unknown>, unitsPerMeter: number): Reading {
  const entries = SERIES_KEYS.map((key) => [key, readings[key] / unitsPerMeter ** LENGTH_POWERS[key]]);
  return Object.fromEntries(entries) as Reading;
}

export interface Run {
  /** The time at which the motion blew up, which ended the run. */
  readonly divergedAt: number | undefined;
  readonly measures: Measures;
  readonly series: Record<SeriesKey, number[]>;
  /** At the end, or just before it diverged. Poses are in the scene's own units. */
  readonly poses: readonly AnyPose[];
  /** The indices of the scene's joints that have broken by then. */
  readonly brokenJoints: readonly number[];
  /** The experiment's own figures, by their keys. */
  readonly scores: Readonly<Record<string, number>>;
  /** Where the options give a tolerance: the steps that ended above it. */
  readonly unconvergedSteps: number | undefined;
  /** At the end: the normal force between each pair of shapes that touch, from left to right, N. */
  readonly contactForces: readonly number[];
}

/** A series keeps every step up to this many, and evenly spaced ones beyond. */
const MOST_SAMPLES = 600;

/** Sleep would hide what a solver does to a scene at rest. */
export function loadTrial({ scene, substeps }: Trial, solver: SolverName | LabSolver): AnyWorld {
  return loadAnyScene(scene, { solver, sleep: false, ...(substeps !== undefined && { substeps }) });
}

export function runSolver(request: RunRequest, onProgress: (share: number) => void): Run {
  const { trial, options, perturbation } = request;
  warmUp(request);
  const solver = solverByName(request.solver, options);
  const physics = loadTrial(trial, solver);
  if (perturbation) perturb(physics, perturbation);
  const { unitsPerMeter } = getSettings(physics);
  const [bodies, joints] = [listBodies(physics), listJoints(physics)];
  const readPoses = (): AnyPose[] => bodies.map((body) => poseOf(physics, body));
  const hasDiverged = watchForDivergence(physics, trial.steps * trial.dt);
  const instruments = attachInstruments(physics);
  const start = readPoses();
  const scorer = keepScores(experimentNamed(trial.name).scores ?? [], trial, start);
  const readings: Reading[] = [];
  const ownResiduals: number[] = [];
  let poses = start;
  let divergedAt: number | undefined;
  for (let done = 1; done <= trial.steps; done++) {
    step(physics, trial.dt);
    if (hasDiverged()) {
      divergedAt = physics.time;
      break;
    }
    readings.push(inMetres(instruments.read(), unitsPerMeter));
    if (typeof solver === "object") ownResiduals.push(solver.lastSolve.residual);
    poses = readPoses();
    scorer.observe(poses);
    onProgress(done / trial.steps);
  }
  const contactForces = readContactImpulses(physics).map((impulse) => impulse / trial.dt / unitsPerMeter);
  const intact = new Set(listJoints(physics));
  destroyPhysics(physics);

  const { tolerance } = options;
  return {
    divergedAt,
    measures: summarise(readings, start, poses, unitsPerMeter),
    series: seriesOf(readings),
    poses,
    contactForces,
    brokenJoints: joints.flatMap((joint, index) => (intact.has(joint) ? [] : index)),
    scores: scorer.finish(contactForces),
    unconvergedSteps: tolerance && ownResiduals.filter((residual) => residual > tolerance).length,
  };
}

/** ms. The compiler needs about this long to optimise a solver, which until then is several times slower. */
const WARM_UP_TIME = 150;
const warmSolvers = new Set<AnySolverName>();

/** Runs a solver for a while the first time that this thread meets it, so that its times can be compared. */
function warmUp({ trial, solver, options }: RunRequest): void {
  if (warmSolvers.has(solver)) return;
  warmSolvers.add(solver);
  const physics = loadTrial(trial, solverByName(solver, options));
  const hasDiverged = watchForDivergence(physics, trial.steps * trial.dt);
  const deadline = performance.now() + WARM_UP_TIME;
  while (performance.now() < deadline && !hasDiverged()) step(physics, trial.dt);
  destroyPhysics(physics);
}

/** In the scene's units. In 3D, contacts that are this near along x are one row, which is read from back to front. */
const SAME_ROW = 1e-3;

function readContactImpulses({ components: { Contact }, ecs }: AnyWorld): number[] {
  const contacts = [...query(ecs, [Contact])];
  if (!("z1" in Contact)) {
    return contacts
      .sort((a, b) => Contact.x1[a] - Contact.x1[b])
      .map((id) => Contact.impulse1[id] + (Contact.pointCount[id] > 1 ? Contact.impulse2[id] : 0));
  }
  const rowOf = (id: number): number => Math.round(Contact.x1[id] / SAME_ROW);
  return contacts
    .sort((a, b) => rowOf(a) - rowOf(b) || Contact.z1[a] - Contact.z1[b])
    .map((id) => Contact.impulse1[id] + Contact.impulse2[id] + Contact.impulse3[id] + Contact.impulse4[id]);
}

function seriesOf(readings: readonly Reading[]): Run["series"] {
  const stride = Math.ceil(readings.length / MOST_SAMPLES);
  const kept = readings.filter((_, i) => (readings.length - 1 - i) % stride === 0);
  return Object.fromEntries(SERIES_KEYS.map((key) => [key, kept.map((reading) => reading[key])])) as Run["series"];
}

/** A body has blown up at ten times the speed that its start and a fall could give it, and at least this many m/s. */
const LEAST_RUNAWAY_SPEED = 300;

function watchForDivergence(physics: AnyWorld, duration: number): () => boolean {
  const { gravity, unitsPerMeter } = getSettings(physics);
  const bodies = listBodies(physics);
  const topSpeed = (): number => bodies.reduce((top, id) => Math.max(top, Math.hypot(...velocityOf(physics, id))), 0);
  const plausible = topSpeed() + Math.hypot(...gravity) * duration;
  const limit = Math.max(LEAST_RUNAWAY_SPEED * unitsPerMeter, 10 * plausible);
  return () => bodyEvents(physics).length > 0 || !(topSpeed() <= limit);
}

/** The greatest distance between the two places of a body, in the scene's units. */
export function farthestApart(a: readonly AnyPose[], b: readonly AnyPose[]): number {
  return a.reduce((most, pose, i) => Math.max(most, distanceBetween(pose, b[i])), 0);
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

function summarise(
  readings: readonly Reading[],
  start: readonly AnyPose[],
  end: readonly AnyPose[],
  unitsPerMeter: number,
): Measures {
  const all = (key: SeriesKey): number[] => readings.map((reading) => reading[key]);
  const greatest = (values: number[]): number => values.reduce((most, value) => Math.max(most, value), 0);
  const energies = all("energy");
  return {
    displacement: farthestApart(start, end) / unitsPerMeter,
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
