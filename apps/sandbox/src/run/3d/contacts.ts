import { ORIGIN, dot, lengthOf, minus, plus, rotated, scaled } from "@saddle/core/3d";
import { getShape, type Physics, type Vector } from "@saddle/engine/3d";
import type { Touch } from "../engine.js";
import { rotationOf } from "./columns.js";

const POINTS = [1, 2, 3, 4] as const;

export function touchOf({ components: { Contact } }: Physics, id: number, dt: number): Touch {
  // The columns of a point that is not in use repeat the first, with no impulse.
  const points = POINTS.slice(0, Math.max(2, Contact.pointCount[id]));
  const corners = points.map((n): Vector => [Contact[`x${n}`][id], Contact[`y${n}`][id], Contact[`z${n}`][id]]);
  const impulses = points.map((n) => Contact[`impulse${n}`][id]);
  const impulse = impulses.reduce((sum, each) => sum + each);
  const shareOf = (point: number): number => (impulse > 0 ? impulses[point] / impulse : 1 / points.length);
  const normal: Vector = [Contact.normalX[id], Contact.normalY[id], Contact.normalZ[id]];
  const friction: Vector = [Contact.frictionImpulseX[id], Contact.frictionImpulseY[id], Contact.frictionImpulseZ[id]];
  return {
    bodies: [Contact.bodyA[id], Contact.bodyB[id]],
    shapes: [Contact.shapeA[id], Contact.shapeB[id]],
    corners,
    center: corners.reduce((sum, corner, point) => plus(sum, corner, shareOf(point)), ORIGIN),
    normal,
    force: scaled(plus(friction, normal, impulse), 1 / dt),
    normalForce: impulse / dt,
    friction: Contact.frictionImpulse[id] / dt,
    overlap: -Math.min(...points.map((n) => Contact[`separation${n}`][id])),
  };
}

export function slidingSpeedOf(physics: Physics, { bodies, shapes, normal }: Touch, relative: Vector): number {
  const [beltA, beltB] = shapes.map((shape, side) =>
    rotated(getShape(physics, shape).surfaceVelocity ?? ORIGIN, rotationOf(physics, bodies[side])),
  );
  const passing = plus(relative, minus(beltB, beltA));
  return lengthOf(plus(passing, normal, -dot(passing, normal)));
}
