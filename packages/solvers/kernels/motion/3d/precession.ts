// The gyroscopic term. Euler's equations are followed in the body's principal axes by the implicit midpoint rule, which
// keeps the energy and the size of the angular momentum. Their coefficients are never above 1, however thin the body is, so
// plain iteration solves it.
import {
  Body,
  Motion,
  Vec3,
  add,
  addMul,
  clamp,
  composed,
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

/** Gives a motion the body's inertia in the world's axes. */
export function takeInertia(body: Body, motion: Motion): void {
  const inverses = body.inverseMoments;
  motion.mostInverseInertia = body.mostInverseInertia;
  if (isIsotropic(inverses)) motion.inverseInertia.setDiagonal(inverses);
  else motion.inverseInertia.setPrincipal(inverses, composed(body.rotation, body.principalAxes));
}

/** @inline */
export function isIsotropic(moments: Vec3): bool {
  return i32x4.all_true(f32x4.eq(moments, cycled(moments)));
}

/**
 * Adds what its own turning does to a motion's end spin. That depends on the spin throughout the step, so it is told what the
 * body's links are expected to add: without that, a gyroscope would be turned as if it were not on its pivot.
 */
export function precess(body: Body, motion: Motion, expectedPush: Vec3): void {
  const inverses = body.inverseMoments;
  motion.precession = motion.wobble = zeros();
  if (isIsotropic(inverses)) return;
  const dt = <f32>world.dt;
  const parts = <i32>ceil(<f32>motion.startTurnRate * (dt / MOST_TURN));
  if (parts === 0 || parts > MOST_PARTS) return;

  const axes = composed(body.rotation, body.principalAxes);
  const moments = inverseOrZero(inverses);
  const half = dt / <f32>(parts + parts);
  const coupling = scaled(mul(sub(cycled(moments), cycled(cycled(moments))), inverses), half);
  const start = unrotated(axes, motion.start.angular.lanes);
  const push = unrotated(axes, add(expectedPush, motion.end.angular.minus(motion.start.angular)));
  let spin = start;
  let middle = start;
  let rotation = noRotation();
  for (let part = 0; part < parts; part++) {
    const halfPush = scaled(unrotated(rotation, push), half / dt);
    const pushed = add(spin, plusScaled(halfPush, cross(halfPush, spin), half));
    middle = pushed;
    for (let i = 0; i < ITERATIONS; i++) middle = addMul(pushed, coupling, cycled(mul(middle, cycled(middle))));
    spin = sub(add(middle, middle), spin);
    rotation = composed(rotation, rotationBy(scaled(middle, 2 * half)));
  }
  const end = rotated(rotation, spin);
  const mean = scaled(add(start, end), 0.5);
  const rate = parts === 1 ? middle : scaled(turnNear(rotation, scaled(mean, dt)), 1 / dt);
  motion.precession = rotated(axes, sub(sub(end, start), push));
  motion.wobble = rotated(axes, sub(rate, mean));
  motion.end.angular.addLanes(motion.precession);
}

/** After a step. A blow is over at once, so only a push that has lasted two steps is expected of the next. */
export function notePush(body: Body, push: Vec3): void {
  const squared = dot(push, push);
  body.steadyPush = squared > 0 ? scaled(push, clamp<f32>(dot(push, body.lastPush) / squared, 0, 1)) : zeros();
  body.lastPush = push;
}
