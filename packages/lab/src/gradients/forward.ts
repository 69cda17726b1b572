import { SaddleError, cross, plus, unitVector, type Point } from "@saddle/core";
import type { Problem, ProblemBody, ProblemRow } from "@saddle/engine";
import { largest, zeros, type Numbers } from "../algebra/vectors.js";
import { createModel } from "../model/model.js";
import { toTwists } from "../model/unknowns.js";
import { armOf, collide, type Contact } from "./contacts.js";
import { solveCoupled, type Balance, type Equations } from "./coupled.js";
import { isVanishing, readerAt } from "./measures.js";
import { advanced, length, perpendicular, triple, turned } from "./plane.js";
import { linearizePull, pullsOf, type Pull } from "./pulls.js";
import type { Rig, Run } from "./rig.js";
import type { Motion, Triple } from "./types.js";

/**
 * A step, with all that the way back needs. Contact `i` has the rows `2i` (normal) and `2i + 1` (friction), and after
 * those each pull has one.
 */
export interface Step {
  readonly index: number;
  readonly before: Motion;
  readonly after: Motion;
  readonly contacts: readonly Contact[];
  readonly pulls: readonly Pull[];
  readonly balance: Balance;
}

/** m. Contacts are made this early, and earlier by twice what the pair can close in a step, so each starts at no force. */
const MARGIN = 0.02;

/** One converged implicit Euler step, with the contacts as they lie at its start and the joints as they lie at its end. */
export function stepForward(run: Run, before: Motion, last?: Step): Step {
  const { rig, dt } = run;
  const index = last ? last.index + 1 : 0;
  const bodies = before.velocities.map((velocity, body) => problemBody(run, index, body, velocity));
  const pulls = pullsOf(run, index, before);
  const lastImpulses = last?.balance.impulses.slice(2 * last.contacts.length) ?? zeros(pulls.length);
  const freeVelocities = bodies.map(({ freeVelocity }) => freeVelocity);
  let expected = hullSpeeds(rig, freeVelocities);
  for (;;) {
    const contacts = findContacts(run, before.poses, expected);
    const rows = contacts.flatMap((contact, i) => rowsOf(contact, 2 * i, pairFriction(run, contact), before.poses));
    const balance = solveCoupled(equationsOf(run, { dt, bodies, rows }, before, pulls, lastImpulses));
    if (!balance) throw failureOf(index, pulls, before, dt);
    const velocities = toTwists(balance.model, balance.velocities) as Triple[];
    const after = { poses: advanced(before.poses, velocities, dt), velocities };
    // A joint can fling a body at something that was too far off to make a contact. Then the step is taken again.
    const speeds = pulls.length > 0 ? hullSpeeds(rig, velocities) : [];
    const isOutrun = speeds.some((speed, hull) => dt * speed > MARGIN / 2 + 2 * dt * expected[hull]);
    if (!isOutrun) return { index, before, after, contacts, pulls, balance };
    expected = expected.map((speed, hull) => Math.max(speed, speeds[hull]));
  }
}

function failureOf(step: number, pulls: readonly Pull[], { poses, velocities }: Motion, dt: number): SaddleError {
  const failed = `the step at ${Number((step * dt).toPrecision(6))} s did not converge`;
  const read = readerAt(advanced(poses, velocities, -dt));
  const culprit = pulls.find(({ rule, before }) => isVanishing(read(rule.coordinate), before));
  return culprit
    ? new SaddleError("numerical-failure", `${failed}, as a length of this joint runs out`, `joints[${culprit.joint}]`)
    : new SaddleError("numerical-failure", `${failed}; try less stiffness or a shorter step`);
}

/** The rounding error of a joint's measure, as a share of its bodies' coordinates, with room for short levers. */
const MEASURE_ROUNDING = 1e-13;

/** Adds the joints to a problem that has only the contacts. */
function equationsOf(
  run: Run,
  problem: Problem,
  before: Motion,
  pulls: readonly Pull[],
  lastImpulses: Numbers,
): Equations {
  const { dt, contactOptions } = run;
  const frozen = createModel(problem, contactOptions);
  const start = frozen.lastVelocities;
  if (pulls.length === 0) return { start, rounding: 0, linearize: () => ({ model: frozen, readings: [] }) };
  return {
    start,
    rounding: (MEASURE_ROUNDING * largest(before.poses.flat().map(Math.abs))) / dt,
    linearize(values) {
      const velocities = toTwists(frozen, values) as Triple[];
      const read = readerAt(advanced(before.poses, velocities, dt));
      const readings = pulls.map(({ rule }) => read(rule.coordinate));
      const rows = pulls.map((pull, i) => linearizePull(pull, readings[i], velocities, lastImpulses[i], dt));
      return { model: createModel({ ...problem, rows: [...problem.rows, ...rows] }, contactOptions), readings };
    },
  };
}

export function pairFriction({ inputs }: Run, { a, b }: Contact): number {
  return Math.sqrt(inputs.bodies[a.body].friction[a.shape] * inputs.bodies[b.body].friction[b.shape]);
}

function problemBody({ rig, inputs, dt }: Run, step: number, body: number, velocity: Triple): ProblemBody {
  const { type, gyration, gravity } = rig.bodies[body];
  const inverseMass = type === "dynamic" ? 1 / inputs.bodies[body].mass : 0;
  const inverseInertia = inverseMass / gyration;
  const { x, y, torque } = inputs.bodies[body].forces[step];
  const acceleration = [gravity[0] + x * inverseMass, gravity[1] + y * inverseMass, torque * inverseInertia];
  const freeVelocity = type === "dynamic" ? triple((axis) => velocity[axis] + dt * acceleration[axis]) : velocity;
  const nextVelocity = freeVelocity;
  return { entity: body, inverseMass, inverseInertia, velocity, freeVelocity, nextVelocity, shift: [0, 0, 0] };
}

/** The most that any point of each hull moves at, m/s. */
function hullSpeeds({ hulls }: Rig, velocities: readonly Readonly<Triple>[]): number[] {
  return hulls.map(({ body, vertices }) => {
    const [vx, vy, spin] = velocities[body];
    return length([vx, vy]) + Math.abs(spin) * largest(vertices.map(length));
  });
}

function findContacts({ rig, dt }: Run, poses: readonly Triple[], speeds: Numbers): Contact[] {
  const turns = poses.map((pose) => unitVector(pose[2]));
  const placed = rig.hulls.map((hull) => {
    const [x, y] = poses[hull.body];
    const vertices = hull.vertices.map((vertex) => plus([x, y], turned(vertex, turns[hull.body])));
    return { ...hull, vertices, normals: hull.normals.map((normal) => turned(normal, turns[hull.body])) };
  });
  return rig.pairs.flatMap(([a, b]) => collide(placed[a], placed[b], MARGIN + 2 * dt * (speeds[a] + speeds[b])));
}

function rowsOf(contact: Contact, first: number, friction: number, poses: readonly Triple[]): ProblemRow[] {
  const { a, b, normal, point, gap } = contact;
  const along = (direction: Point): ProblemRow["jacobian"] => [
    { body: a.body, x: -direction[0], y: -direction[1], angle: -cross(armOf(poses[a.body], point), direction) },
    { body: b.body, x: direction[0], y: direction[1], angle: cross(armOf(poses[b.body], point), direction) },
  ];
  const row = (kind: "normal" | "friction", direction: Point): ProblemRow => {
    const pushes = kind === "normal";
    return {
      kind,
      joint: 0,
      jacobian: along(direction),
      error: pushes ? gap : 0,
      targetSpeed: 0,
      stiffness: pushes ? Infinity : 0,
      damping: pushes ? 0 : Infinity,
      lower: 0,
      upper: pushes ? Infinity : 0,
      friction: pushes ? 0 : friction,
      normalRows: pushes ? [] : [first],
      impulse: 0,
    };
  };
  return [row("normal", normal), row("friction", perpendicular(normal))];
}
