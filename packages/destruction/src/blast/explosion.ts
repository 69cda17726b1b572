import {
  type Input,
  MAX_COORDINATE,
  type Point,
  type Vector,
  cross,
  dot,
  invalidValue,
  minus,
  plus,
  readPosition,
} from "@saddle/core";
import {
  type ClosestPoints,
  type Physics,
  applyAngularImpulse,
  applyImpulse,
  closestPoints,
  getCenterOfMass,
  getShape,
  getWorldPoint,
} from "@saddle/engine";
import { type AnyExplosion, strengthOf } from "@saddle/engine/shared";
import { vec2 } from "gl-matrix";
import { isDynamic } from "../bodies/shapes.js";
import { coreOf } from "../geometry/outlines.js";
import { tolerancesOf } from "../tolerances.js";
import { type Sight, sightFrom } from "./shielding.js";
import { stripsOf } from "./silhouette.js";

/** A blast, as `explode` takes it. */
export interface Explosion extends AnyExplosion {
  /** m. */
  position: Vector;
  /** At full strength, for each metre of the width that a body shows to it: N s / m. A negative one pulls. */
  impulse: number;
}

/** What a body got from a blast. Only a dynamic one is moved by it. */
export interface ExplosionHit {
  body: number;
  /** N s, and about its centre of mass, N m s. */
  impulse: Point;
  angularImpulse: number;
  /** Its nearest point, and how far that is, m: 0 if the blast is inside it. */
  point: Point;
  distance: number;
  /** The share that was not shielded, of its width within reach: above 0, and at most 1. */
  exposure: number;
}

/** In `touch` tolerances, about a millimetre. It is more than the error in where a query finds a surface. */
const SKIN = 16;

interface Blast {
  center: Vector;
  radius: number;
  skin: number;
  /** N s / m, at a distance. */
  strengthAt(distance: number): number;
  sees: Sight;
}

/** Pushes the bodies within reach away from a point, at once, and returns what each got, nearest first. */
export function explode(physics: Physics, explosion: Input<Explosion>): ExplosionHit[] {
  const strengthAt = strengthOf(explosion);
  const { radius, impulse, mask, shieldMask = ~0, exclude } = explosion;
  const center = readPosition(explosion.position, "position");

  const skin = SKIN * tolerancesOf(physics).touch;
  // A disc stands for the point.
  const found = closestPoints(physics, {
    shape: { type: "circle", radius: skin },
    position: center,
    maxDistance: radius,
    mask,
    exclude,
  });
  const byBody = new Map<number, ClosestPoints[]>();
  for (const each of found) if (!byBody.get(each.body)?.push(each)) byBody.set(each.body, [each]);

  const blast: Blast = {
    center,
    radius,
    skin,
    strengthAt,
    sees: sightFrom(physics, center, { mask: shieldMask, exclude }, skin, radius),
  };
  const hits = [...byBody.values()]
    .map((shapes) => hitOn(physics, shapes, blast))
    .filter(({ exposure }) => exposure > 0);
  const moved = hits.filter(({ body }) => isDynamic(physics, body));
  if (!moved.every((hit) => isBearable(physics, hit)))
    throw invalidValue("impulse", "one that gives finite speeds", impulse);
  for (const hit of moved) {
    if (hit.impulse.some(Boolean)) applyImpulse(physics, hit.body, hit.impulse);
    if (hit.angularImpulse) applyAngularImpulse(physics, hit.body, hit.angularImpulse);
  }
  return hits;
}

/** A body is pushed along the line to its nearest point. `shapes` are those within reach, nearest first. */
function hitOn(
  physics: Physics,
  shapes: readonly ClosestPoints[],
  { center, radius, skin, strengthAt, sees }: Blast,
): ExplosionHit {
  const [{ body, point, normal, distance }] = shapes;
  const forward = minus([0, 0], normal);
  const sideways: Point = [-forward[1], forward[0]];
  // A blast inside a body acts as if on its surface.
  const origin = distance < 0 ? plus(point, normal, skin) : center;
  const toBlast = (local: Vector): Point => {
    const offset = minus(getWorldPoint(physics, body, local), origin);
    return [dot(offset, forward), dot(offset, sideways)];
  };
  const cores = shapes
    .map(({ shape }) => coreOf(getShape(physics, shape)))
    .map((core) => ({ ...core, rings: core.rings.map((ring) => ring.map(toBlast)) }));

  const pivot = getCenterOfMass(physics, body);
  let [shown, lit, push, angularImpulse] = [0, 0, 0, 0];
  for (const strip of stripsOf(cores, radius)) {
    const range = vec2.length(strip.point);
    if (range >= radius) continue;
    shown += strip.width;
    const spot = plus(plus(origin, forward, strip.point[0]), sideways, strip.point[1]);
    if (!sees(body, spot)) continue;
    const share = Math.sign(strip.point[0]) * strengthAt(range) * strip.width;
    lit += strip.width;
    push += share;
    angularImpulse += share * cross(minus(spot, pivot), forward);
  }
  return {
    body,
    impulse: plus([0, 0], forward, push),
    angularImpulse,
    point,
    distance: Math.max(0, distance + skin),
    exposure: lit && lit / shown,
  };
}

/** The engine would refuse more, but only after other bodies had been pushed. */
function isBearable(physics: Physics, { body, impulse, angularImpulse }: ExplosionHit): boolean {
  const { mass, inertia } = physics.components.Body;
  const spin = inertia[body] > 0 ? Math.abs(angularImpulse) / inertia[body] : 0;
  return Math.max(vec2.length(impulse) / mass[body], spin) < MAX_COORDINATE / 2;
}
