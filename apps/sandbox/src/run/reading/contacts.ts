// A world's contacts, as forces in its own units.
import { getPointVelocity, getSettings, type Physics, type Point } from "@saddle/engine";
import { query } from "bitecs";
import { vec2 } from "gl-matrix";
import { lerp, subtract } from "../../geometry.js";
import { frictionBetween, surfaceAt } from "./surfaces.js";

/** Where two shapes touch. */
export interface Touch {
  readonly bodies: readonly [a: number, b: number];
  readonly shapes: readonly [a: number, b: number];
  /** The ends of the patch, which may be one point. */
  readonly ends: readonly [Point, Point];
  /** Where its force acts. */
  readonly center: Point;
  /** From A to B. */
  readonly normal: Point;
  /** On B: along the normal, and along that turned clockwise. */
  readonly normalForce: number;
  readonly friction: number;
  readonly overlap: number;
}

/** m/s. Below this a contact is creeping as solvers let it, and not sliding. */
const CREEP_SPEED = 0.002;
/** The share of its limit at which friction counts as having reached it. It is a mean over the step. */
const SATURATED = 0.95;

/** Those of one body, or all. Shapes that are only about to touch are left out. */
export function touchesOf(physics: Physics, body?: number): Touch[] {
  const { Contact } = physics.components;
  const { fixedStep } = getSettings(physics);
  return Array.from(query(physics.ecs, [Contact])).flatMap((id): Touch[] => {
    const bodies = [Contact.bodyA[id], Contact.bodyB[id]] as const;
    if (body !== undefined && !bodies.includes(body)) return [];
    const impulse = Contact.impulse1[id] + Contact.impulse2[id];
    const overlap = -Math.min(Contact.separation1[id], Contact.separation2[id]);
    if (impulse <= 0 && overlap < 0) return [];
    const ends: Touch["ends"] = [
      [Contact.x1[id], Contact.y1[id]],
      [Contact.x2[id], Contact.y2[id]],
    ];
    const touch: Touch = {
      bodies,
      shapes: [Contact.shapeA[id], Contact.shapeB[id]],
      ends,
      center: lerp(...ends, impulse > 0 ? Contact.impulse2[id] / impulse : 0.5),
      normal: [Contact.normalX[id], Contact.normalY[id]],
      normalForce: impulse / fixedStep,
      friction: Contact.frictionImpulse[id] / fixedStep,
      overlap: Math.max(0, overlap),
    };
    return [touch];
  });
}

export const touchesBetween = (physics: Physics, first: number, second: number): Touch[] =>
  touchesOf(physics, first).filter(({ bodies }) => bodies.includes(second));

export function forceOn(body: number, { bodies, normal: [x, y], normalForce, friction }: Touch): Point {
  const sign = body === bodies[1] ? 1 : -1;
  return [sign * (normalForce * x + friction * y), sign * (normalForce * y - friction * x)];
}

/** How fast the two surfaces pass each other, conveyors included, and whether friction has given way. */
export function slipOf(physics: Physics, touch: Touch): { speed: number; slides: boolean } {
  const { bodies, center, normal } = touch;
  const [a, b] = touch.shapes.map((shape) => surfaceAt(physics, shape, center));
  const relative = subtract(getPointVelocity(physics, bodies[1], center), getPointVelocity(physics, bodies[0], center));
  const speed = Math.abs(vec2.dot(relative, [normal[1], -normal[0]]) - a.surfaceSpeed - b.surfaceSpeed);
  const limit = touch.normalForce * frictionBetween(a, b);
  const isMoving = speed > CREEP_SPEED * getSettings(physics).unitsPerMeter;
  return { speed, slides: isMoving && Math.abs(touch.friction) >= SATURATED * limit };
}
