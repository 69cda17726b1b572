/*
 * The way back through one step. The step's velocities u solve R(u, θ) = M (u − ũ) − Jᵀ γ = 0, where θ is everything
 * else. So if a loss has the slope ū by u, and the adjoint a solves (∂R/∂u)ᵀ a = ū, its slope by θ is that of
 *
 *     −a · R = −a · M (u − ũ) + (J a) · γ
 *
 * with a and u held still. That is one linear solve, however many iterations the step took and however large θ is.
 */
import { cross, plus, solveDense, type Point } from "@saddle/core";
import { toUnknowns } from "../model/unknowns.js";
import { armOf, pullBackContact } from "./contacts.js";
import { balanceMatrix } from "./coupled.js";
import { pairFriction, type Step } from "./forward.js";
import { WRENCH_KEYS } from "./inputs.js";
import { forEachCurvature, forEachSlope, type SlopeVisitor } from "./measures.js";
import { perpendicular, scaled, triple } from "./plane.js";
import { pullBackForce } from "./pulls.js";
import type { Run } from "./rig.js";
import type { Motion, RolloutInputs, Triple } from "./types.js";

/** The slopes of a loss by the motion before a step, from those after it. Adds to its slopes by the inputs. */
export function stepBackward(run: Run, step: Step, after: Motion, gradient: RolloutInputs): Motion {
  const { balance } = step;
  const { model } = balance;
  // The new velocities also move the poses.
  const byVelocity = after.velocities.map((slope, body) => triple((i) => slope[i] + run.dt * after.poses[body][i]));
  const rightSide = toUnknowns(model, byVelocity);
  const solution = solveDense(balanceMatrix(balance, balance.impulses, "transposed"), rightSide);
  const adjoint = model.unknowns.map((unknowns) => triple((i) => (unknowns[i] < 0 ? 0 : solution[unknowns[i]])));

  const slopes = { poses: after.poses.map((slope): Triple => [...slope]), velocities: byVelocity };
  const way: WayBack = { run, step, adjoint, slopes, gradient };
  const byImpulse = model.jacobian.times(solution);
  step.contacts.forEach((_, index) => pullBackImpulses(way, index, byImpulse[2 * index], byImpulse[2 * index + 1]));
  pullBackInertia(way);
  step.pulls.forEach((_, index) => pullBackJoint(way, index, byImpulse[2 * step.contacts.length + index]));
  return slopes;
}

interface WayBack {
  readonly run: Run;
  readonly step: Step;
  readonly adjoint: readonly Triple[];
  /** By the motion before the step. */
  readonly slopes: Motion;
  readonly gradient: RolloutInputs;
}

/** The term −a · M (u − u⁻ − h g) + h a · f. Velocities that are imposed, and not solved for, keep the slope they have. */
function pullBackInertia({ run, step, adjoint, slopes, gradient }: WayBack): void {
  step.balance.model.unknowns.forEach((unknowns, body) => {
    const gravity = [...run.rig.bodies[body].gravity, 0];
    unknowns.forEach((unknown, axis) => {
      if (unknown < 0) return;
      const momentum = step.balance.model.masses[unknown] * adjoint[body][axis];
      const gained = step.after.velocities[body][axis] - step.before.velocities[body][axis] - run.dt * gravity[axis];
      slopes.velocities[body][axis] = momentum;
      gradient.bodies[body].mass -= (momentum * gained) / run.inputs.bodies[body].mass;
    });
    const force = gradient.bodies[body].forces[step.index];
    WRENCH_KEYS.forEach((key, axis) => (force[key] += run.dt * adjoint[body][axis]));
  });
}

/** The term (J a) · γ of one contact: back through the friction law, the contact law, and then the geometry. */
function pullBackImpulses(way: WayBack, index: number, byNormalImpulse: number, byFrictionImpulse: number): void {
  const { run, step, slopes, gradient } = way;
  const { impulses, curvatures, boundSlopes } = step.balance;
  const [contact, normalRow, frictionRow] = [step.contacts[index], 2 * index, 2 * index + 1];
  if (impulses[normalRow] === 0) return;

  const friction = pairFriction(run, contact);
  const byBound = byFrictionImpulse * boundSlopes[frictionRow];
  for (const { body, shape } of friction > 0 ? [contact.a, contact.b] : []) {
    const share = friction / (2 * run.inputs.bodies[body].friction[shape]);
    gradient.bodies[body].friction[shape] += byBound * impulses[normalRow] * share;
  }
  const byNormalSpeed = -(byNormalImpulse + byBound * friction) * curvatures[normalRow];
  const bySlidingSpeed = -byFrictionImpulse * curvatures[frictionRow];

  const pushing = pullBackRow(way, normalRow, contact.normal, byNormalSpeed);
  const rubbing = pullBackRow(way, frictionRow, perpendicular(contact.normal), bySlidingSpeed);
  const normal = plus(pushing.direction, scaled(perpendicular(rubbing.direction), -1));
  const point = plus(pushing.point, rubbing.point);
  pullBackContact(contact, { normal, point, gap: byNormalSpeed / run.dt }, step.before.poses, slopes.poses);
}

/**
 * A row's Jacobian appears twice, in γ J a and in its speed J u, so the loss sees it as J w for one blend w of the two.
 * Returns the slopes of J w by the row's direction and point, and adds those by the bodies' own poses and velocities.
 */
function pullBackRow(way: WayBack, row: number, direction: Point, bySpeed: number): { direction: Point; point: Point } {
  const { step, adjoint, slopes } = way;
  const { a, b, point } = step.contacts[row >> 1];
  const sums = { direction: [0, 0] as Point, point: [0, 0] as Point };
  for (const { body } of [a, b]) {
    const sign = body === a.body ? -1 : 1;
    const velocity = step.after.velocities[body];
    const [x, y, spin] = triple((i) => sign * (step.balance.impulses[row] * adjoint[body][i] + bySpeed * velocity[i]));
    const arm = armOf(step.before.poses[body], point);
    const byArm = scaled(perpendicular(direction), -spin);
    sums.direction = plus(sums.direction, plus([x, y], scaled(perpendicular(arm), spin)));
    sums.point = plus(sums.point, byArm);
    slopes.poses[body][0] -= byArm[0];
    slopes.poses[body][1] -= byArm[1];
    [...direction, cross(arm, direction)].forEach((entry, i) => (slopes.velocities[body][i] += sign * bySpeed * entry));
  }
  return sums;
}

/**
 * The term (J a) γ of one pull. J is the slope of its coordinate at the poses q + h u, and γ follows from the values of
 * that coordinate there, at q, and a step earlier.
 */
function pullBackJoint(way: WayBack, index: number, byImpulse: number): void {
  const { run, step, adjoint, slopes, gradient } = way;
  const { model, readings, impulses, curvatures } = step.balance;
  const [pull, reading, row] = [step.pulls[index], readings[index], 2 * step.contacts.length + index];
  const isAtBound = curvatures[row] === 0 && pull.rule.input !== "spring";
  const by = pullBackForce(
    pull,
    reading.value,
    isAtBound ? 0 : run.dt * byImpulse,
    step.index,
    gradient.joints[pull.joint],
    run.dt,
  );

  const addAtEnd: SlopeVisitor = (body, axis, slope) => {
    slopes.poses[body][axis] += slope;
    if (model.unknowns[body][axis] < 0) slopes.velocities[body][axis] += run.dt * slope;
  };
  forEachSlope(reading, by.after, addAtEnd);
  forEachCurvature(reading, impulses[row], (body, axis, other, otherAxis, value) =>
    addAtEnd(body, axis, value * adjoint[other][otherAxis]),
  );
  forEachSlope(pull.before, by.before, (body, axis, slope) => (slopes.poses[body][axis] += slope));
  forEachSlope(pull.earlier, by.earlier, (body, axis, slope) => {
    slopes.poses[body][axis] += slope;
    slopes.velocities[body][axis] -= run.dt * slope;
  });
}
