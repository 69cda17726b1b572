// The gyroscopic term. Euler's equations are followed in the body's principal axes by the implicit midpoint rule, which
// keeps the energy and the size of the angular momentum. Their coefficients are never above 1, however thin the body is, so
// plain iteration solves it.
import {
  Body,
  Motion,
  NONE,
  Rotation,
  Vec3,
  add,
  addMul,
  bodies,
  clamp,
  composed,
  constraintGraph,
  cross,
  cycled,
  dot,
  inverseOrZero,
  mul,
  noRotation,
  plusScaled,
  rotated,
  rotationBy,
  scaled,
  sub,
  turnNear,
  unrotated,
  world,
  zeros,
} from "../../../../core/kernels";

/** rad. The step is cut into parts that turn no further, in which three iterations leave an error near that of f32. */
const MOST_TURN: f32 = 0.15;
const ITERATIONS: i32 = 3;

/** A body that would need more, at 1,100 rad/s in a usual step, keeps its axis and so its energy. */
const MOST_PARTS: i32 = 128;

/** A factor on the energy. More is asked only where a blow has all but stopped the spin, and what is left of it is rounding. */
const MOST_REBALANCING: f32 = 2;

/** Gives a motion the body's inertia in the world's axes. */
export function takeInertia(body: Body, motion: Motion): void {
  const inverses = body.inverseMoments;
  motion.mostInverseInertia = body.mostInverseInertia;
  if (isIsotropic(inverses)) return motion.inverseInertia.setDiagonal(inverses);
  motion.inertiaAxes = composed(body.rotation, body.principalAxes);
  motion.inverseInertia.setPrincipal(inverses, motion.inertiaAxes);
}

/** @inline */
function isIsotropic(moments: Vec3): bool {
  return i32x4.all_true(f32x4.eq(moments, cycled(moments)));
}

/** For a motion that has its free flight's velocities. `share` is that of the present step in a whole one. */
export function beginPrecession(body: Body, motion: Motion, share: f32): void {
  const isUneven = !isIsotropic(body.inverseMoments);
  motion.precession = motion.wobble = zeros();
  motion.awaitsPrecession = isUneven && constraintGraph.first(bodies.indexOf(body)) !== NONE;
  if (isUneven && !motion.awaitsPrecession) precess(body, motion, scaled(body.steadyPush, share));
}

/** For a motion that awaits it, and that the dual solver does not take. */
export function completePrecession(body: Body, motion: Motion): void {
  motion.awaitsPrecession = false;
  precess(body, motion, zeros());
  motion.move.angular.addLanes(plusScaled(motion.wobble, motion.precession, 0.5), world.dt);
}

/**
 * Adds what its own turning does to a motion's end spin. That depends on the spin throughout the step, so it is told what the
 * body's contacts are expected to add: without that, a top would be turned as if it were not on its tip.
 */
function precess(body: Body, motion: Motion, expectedPush: Vec3): void {
  const dt = <f32>world.dt;
  const parts = <i32>ceil(<f32>motion.startTurnRate * (dt / MOST_TURN));
  if (parts === 0 || parts > MOST_PARTS) return;

  const axes = motion.inertiaAxes;
  const half = dt / <f32>(parts + parts);
  const moments = inverseOrZero(body.inverseMoments);
  const coupling = scaled(mul(sub(cycled(moments), cycled(cycled(moments))), body.inverseMoments), half);
  const start = unrotated(axes, motion.start.angular.lanes);
  const push = unrotated(axes, add(expectedPush, motion.end.angular.minus(motion.start.angular)));
  let spin = start;
  let middle = start;
  let rotation = noRotation();
  for (let part = 0; part < parts; part++) {
    const halfPush = scaled(part === 0 ? push : unrotated(rotation, push), half / dt);
    const pushed = add(spin, plusScaled(halfPush, cross(halfPush, spin), half));
    middle = pushed;
    for (let i = 0; i < ITERATIONS; i++) middle = addMul(pushed, coupling, cycled(mul(middle, cycled(middle))));
    spin = sub(add(middle, middle), spin);
    const turn = rotationBy(scaled(middle, 2 * half));
    rotation = part === 0 ? turn : composed(rotation, turn);
  }
  const end = rotated(rotation, spin);
  const mean = scaled(add(start, end), 0.5);
  const rate = parts === 1 ? middle : scaled(turnNear(rotation, scaled(mean, dt)), 1 / dt);
  motion.precession = rotated(axes, sub(sub(end, start), push));
  motion.wobble = rotated(axes, sub(rate, mean));
  motion.end.angular.addLanes(motion.precession);
}

/**
 * The gyroscopic term does no work, but it was worked out before the solver, for a spin that the body may not have kept. So the
 * end spin is scaled to the energy that the torques account for, given the rotation that the body ends with.
 */
export function balanceEnergy(body: Body, motion: Motion, endRotation: Rotation): void {
  if (!v128.any_true(motion.precession)) return;
  const moments = inverseOrZero(body.inverseMoments);
  const start = motion.start.angular.lanes;
  const end = motion.end.angular.lanes;
  const before = unrotated(motion.inertiaAxes, start);
  const after = unrotated(composed(endRotation, body.principalAxes), end);
  const push = unrotated(motion.inertiaAxes, sub(sub(end, start), motion.precession));
  const due = dot(moments, addMul(mul(before, before), push, add(before, unrotated(motion.inertiaAxes, end))));
  const held = dot(moments, mul(after, after));
  if (held > 0) motion.end.angular.scale(sqrt(clamp<f32>(due / held, 1 / MOST_REBALANCING, MOST_REBALANCING)));
}

/** After a step. A blow is over at once, so only a push that has lasted two steps is expected of the next. */
export function notePush(body: Body, push: Vec3): void {
  const squared = dot(push, push);
  body.steadyPush = squared > 0 ? scaled(push, clamp<f32>(dot(push, body.lastPush) / squared, 0, 1)) : zeros();
  body.lastPush = push;
}
