import { addScaled, scale, subtract, zeros, type Numbers } from "../algebra/vectors.js";
import { linear, solveRow } from "../model/laws.js";
import { createModel, updateFrictionBound, type Model } from "../model/model.js";
import { ALONE, solvePair } from "../model/pairs.js";
import type { AnyProblem, AnyRow, Twist } from "../model/space.js";
import { toTwists } from "../model/unknowns.js";
import { spaceOf } from "../spaces.js";
import type { Solution } from "./descent.js";
import type { LabSolverOptions } from "./options.js";

/** What a step has done to each body and each row of its problem. */
export interface Outcome {
  readonly velocities: readonly Twist[];
  /** How far each has moved beyond dt × its last velocity. */
  readonly shifts?: readonly Twist[];
  readonly impulses: Numbers;
}

/** A row that is carried from one substep to the next. */
type MovingRow = { -readonly [Key in keyof AnyRow]: AnyRow[Key] };

/**
 * The small steps of Macklin et al. (2019), as Algorithm 2 of Müller et al. (2020) has them for rigid bodies. Contacts are
 * found once. Each substep then solves for the positions, and ends with a pass over the velocities.
 */
export function takeSubsteps(
  problem: AnyProblem,
  options: LabSolverOptions,
  solvePositions: (model: Model) => Solution,
): Outcome {
  const { substeps = 1 } = options;
  const space = spaceOf(problem);
  const h = problem.dt / substeps;
  const rows = firstRows(problem, substeps);
  let velocities = problem.bodies.map(({ velocity }): Twist => [...velocity]);
  let moved = problem.bodies.map(({ velocity }) => zeros(velocity.length));
  let impulses = zeros(rows.length);
  for (let substep = 0; substep < substeps; substep++) {
    const model = substepModel(problem, rows, velocities, options);
    const solution = solvePositions(model);

    velocities = toTwists(model, solution.velocities);
    const moves = velocities.map((velocity) => scale(velocity, h));
    for (const row of rows) Object.assign(row, space.evaluateRow(row, moves));
    moved = moved.map((move, body) => space.compose(move, moves[body]));

    const given = solution.impulses.slice();
    solveVelocities(model, velocities, given);
    impulses = addScaled(impulses, 1, given);
    rows.forEach((row, i) => {
      row.error -= freshOverlap(problem.rows[i]) / substeps;
      row.impulse = given[i];
      row.lower = model.rows[i].lower;
      row.upper = model.rows[i].upper;
    });
  }
  return { velocities, shifts: moved.map((move, body) => addScaled(move, -problem.dt, velocities[body])), impulses };
}

/** The model of a problem's first substep, or of all of it. */
export function firstModel(problem: AnyProblem, options: LabSolverOptions): Model {
  const { substeps = 1 } = options;
  if (substeps === 1) return createModel(problem, options);
  return substepModel(
    problem,
    firstRows(problem, substeps),
    problem.bodies.map(({ velocity }) => velocity),
    options,
  );
}

function firstRows({ rows }: AnyProblem, substeps: number): MovingRow[] {
  return rows.map((row) => ({
    ...row,
    error: row.error + freshOverlap(row) * (1 - 1 / substeps),
    impulse: row.impulse / substeps,
    lower: row.lower / substeps,
    upper: row.upper / substeps,
  }));
}

/**
 * An overlap that no load has caused is shown a share at a time, so that it leaves no faster than in a whole step. This is
 * the limit on the speed of depenetration, of the paper of 2019.
 */
function freshOverlap({ lower, impulse, error }: AnyRow): number {
  return lower === 0 && impulse === 0 ? Math.max(0, -error) : 0;
}

function substepModel(
  whole: AnyProblem,
  rows: readonly AnyRow[],
  velocities: readonly Numbers[],
  options: LabSolverOptions,
): Model {
  const share = 1 / (options.substeps ?? 1);
  const dt = share * whole.dt;
  const { speedAlong } = spaceOf(whole);
  const bodies = whole.bodies.map((body, i) => {
    const gained = subtract(body.freeVelocity, body.velocity);
    return { ...body, velocity: velocities[i], freeVelocity: addScaled(velocities[i], share, gained) };
  });
  // An armature is stated as a damper towards the speed that it began with, so each substep states it anew.
  const restated = rows.map((row, i) => {
    if (!row.inertia) return row;
    const firstSpeed = speedAlong(
      whole.rows[i].jacobian,
      whole.bodies.map(({ velocity }) => velocity),
    );
    const effort = row.damping * row.targetSpeed - (row.inertia / whole.dt) * firstSpeed;
    const damping = row.damping - row.inertia / whole.dt + row.inertia / dt;
    return {
      ...row,
      damping,
      targetSpeed: (effort + (row.inertia / dt) * speedAlong(row.jacobian, velocities)) / damping,
    };
  });
  return createModel({ dt, bodies, rows: restated }, options, share);
}

const INELASTIC = { law: linear, gain: Infinity, lower: 0, upper: Infinity };

/** A contact, a rope or a joint's limit. */
const isStop = ({ kind, stiffness, lower }: AnyRow): boolean =>
  kind === "normal" || (kind === "joint" && stiffness === Infinity && lower === 0);

/**
 * One sweep that halts each stop that has pushed, and brings friction into line. Otherwise an overlap that is
 * removed in one short substep would throw its bodies apart. The engine has dealt with restitution.
 */
function solveVelocities(model: Model, velocities: Twist[], impulses: number[]): void {
  const { speedAlong, mobilityBetween, pushAlong } = model.space;
  const { bodies, rows } = model.problem;
  const excessOf = (i: number): number => speedAlong(rows[i].jacobian, velocities) - rows[i].targetSpeed;
  const mobilityOf = (i: number, j: number): number => mobilityBetween(rows[i].jacobian, rows[j].jacobian, bodies);
  const give = (i: number, wanted: number): void => {
    pushAlong(rows[i].jacobian, bodies, wanted - impulses[i], velocities);
    impulses[i] = wanted;
  };
  rows.forEach((row, i) => {
    if (isStop(row) ? impulses[i] === 0 : row.kind === "joint") return;
    const { partner } = model.rows[i];
    updateFrictionBound(model.rows[i], impulses, 1);
    if (partner === ALONE) {
      const mobility = mobilityOf(i, i);
      give(i, solveRow(isStop(row) ? INELASTIC : model.rows[i], excessOf(i) - mobility * impulses[i], mobility));
    } else if (partner > i) {
      const mobility = [mobilityOf(i, i), mobilityOf(i, partner), mobilityOf(partner, partner)] as const;
      const wanted = solvePair(
        model.rows[i],
        [excessOf(i), excessOf(partner)],
        [impulses[i], impulses[partner]],
        mobility,
      );
      give(i, wanted[0]);
      give(partner, wanted[1]);
    }
  });
}
