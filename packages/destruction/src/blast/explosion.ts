import {
  type Input,
  MAX_COORDINATE,
  type Point,
  type Vector,
  checkKeys,
  cross,
  dot,
  invalidValue,
  minus,
  plus,
  readPosition,
  unknownName,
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
import { vec2 } from "gl-matrix";
import { isDynamic } from "../bodies/shapes.js";
import { checkMask } from "../checks.js";
import { coreOf } from "../geometry/outlines.js";
import { tolerancesOf } from "../tolerances.js";
import { type Sight, sightFrom } from "./shielding.js";
import { stripsOf } from "./silhouette.js";

/** A blast, as `explode` takes it. */
export interface Explosion {
  /** m. */
  position: Vector;
  /** How far it reaches, m. */
  radius: number;
  /** At full strength, for each metre of the width that a body shows to it: N s / m. A negative one pulls. */
  impulse: number;
  /** Its strength at a share s of the radius: 1 − s, the square of that, or 1. Default "linear". */
  falloff?: "linear" | "quadratic" | "none";
  /** The layers that it hits, as 32 bits. Default: all. */
  mask?: number;
  /** The layers that shield what is behind them. Default: all. 0 lets it through everything. */
  shieldMask?: number;
  /** A body that is not hit and does not shield, such as the bomb. */
  exclude?: number;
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

const KEYS = ["position", "radius", "impulse", "falloff", "mask", "shieldMask", "exclude"];

const FALLOFFS = {
  linear: (share: number): number => 1 - share,
  quadratic: (share: number): number => (1 - share) * (1 - share),
  none: (): number => 1,
};

/** Of the radius. A blast that is deeper in the ground than this is smothered. */
const DEEPEST = 0.5;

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
  checkKeys(explosion, KEYS, "explosion");
  const { radius, impulse, falloff = "linear", mask, shieldMask = ~0, exclude } = explosion;
  const center = readPosition(explosion.position, "position");
  if (!(Number.isFinite(radius) && radius > 0)) throw invalidValue("radius", "a finite number above 0", radius);
  if (!Number.isFinite(impulse)) throw invalidValue("impulse", "a finite number", impulse);
  if (!Object.hasOwn(FALLOFFS, falloff)) throw unknownName("choice", falloff, Object.keys(FALLOFFS), "falloff");
  checkMask(shieldMask, "shieldMask");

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
    strengthAt: (distance) => impulse * FALLOFFS[falloff](distance / radius),
    sees: sightFrom(physics, center, { mask: shieldMask, exclude }, skin, DEEPEST * radius),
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
