import {
  BodyKind,
  EntityKind,
  type Input,
  MAX_COORDINATE,
  ORIGIN,
  Phase,
  type Physics,
  type Point,
  type Vector,
  bodyOf,
  cross,
  invalidValue,
  lengthOf,
  minus,
  plus,
  readPosition,
  scaled,
  slotOf,
} from "@saddle/core/3d";
import { type AnyExplosion, eyeOf, strengthOf } from "../world/blast.js";
import { applyAngularImpulse, applyImpulse, getCenterOfMass, spinFor } from "./motion.js";
import { setDirection, setOrigin } from "./queries/aim.js";
import { castRayAll, castRayAny } from "./queries/rays.js";
import { type ClosestPoints, closestPoints, overlapPoint } from "./queries/shapes.js";
import { type SpatialState, spatialOf } from "./state.js";

/** A blast, as `explode` takes it. */
export interface Explosion extends AnyExplosion {
  /** m. */
  position: Vector;
  /** At full strength, for each square metre that a body shows to it: N s / m². A negative one pulls. */
  impulse: number;
}

/** What a body got from a blast. Only a dynamic one is moved by it. */
export interface ExplosionHit {
  body: number;
  /** N s, and about its centre of mass, N m s. */
  impulse: Point;
  angularImpulse: Point;
  /** Its nearest point, and how far that is, m: 0 if the blast is inside it. */
  point: Point;
  distance: number;
  /** The share that was not shielded, of the area that it shows within reach: above 0, and at most 1. */
  exposure: number;
}

/** m. It is more than the error in where a query finds a surface. */
const SKIN = 1e-3;

// prettier-ignore
const WAYS_OUT: readonly Vector[] = [[0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1], [1, 0, 0], [-1, 0, 0]];

interface Blast {
  physics: Physics;
  state: SpatialState;
  center: Vector;
  radius: number;
  skin: number;
  /** N s / m², at a distance. */
  strengthAt(distance: number): number;
  /** Where it looks from, and what hides things from that: layers, less the bodies that it is in. */
  eye: Vector;
  shieldMask: number;
  clear: ReadonlySet<number | undefined>;
}

/** Pushes the bodies within reach away from a point, at once, and returns what each got, nearest first. */
export function explode(physics: Physics, explosion: Input<Explosion>): ExplosionHit[] {
  const state = spatialOf(physics, Phase.Colliding);
  const strengthAt = strengthOf(explosion);
  const { radius, mask, shieldMask = ~0, exclude } = explosion;
  const center = readPosition(explosion.position, "position");
  const skin = SKIN * state.kernels.world.meter;
  // A ball stands for the point.
  const ball = { shape: { type: "sphere", radius: skin }, position: center } as const;
  const byBody = new Map<number, ClosestPoints[]>();
  for (const each of closestPoints(physics, { ...ball, maxDistance: radius, mask, exclude }))
    if (!byBody.get(each.body)?.push(each)) byBody.set(each.body, [each]);

  const isDynamic = (body: number): boolean => bodyOf(state, body).kind === BodyKind.Dynamic;
  const around = (point: Vector, distance: number): Vector[] => WAYS_OUT.map((way) => plus(point, way, distance));
  const holdersOf = (point: Vector): number[] =>
    overlapPoint(physics, { point, mask: shieldMask, exclude }).map(({ body }) => body);
  const eye = eyeOf({ around, holdersOf, isDynamic }, center, skin, radius);
  if (!eye) return [];

  const clear = new Set([exclude, ...holdersOf(eye)]);
  const blast: Blast = { physics, state, center, radius, skin, strengthAt, eye, shieldMask, clear };
  const hits = [...byBody.values()].map((shapes) => hitOn(shapes, blast)).filter(({ exposure }) => exposure > 0);
  const moved = hits.filter(({ body }) => isDynamic(body));
  if (!moved.every((hit) => isBearable(state, hit)))
    throw invalidValue("impulse", "one that gives finite speeds", explosion.impulse);
  for (const { body, impulse, angularImpulse } of moved) {
    if (impulse.some(Boolean)) applyImpulse(physics, body, impulse);
    if (angularImpulse.some(Boolean)) applyAngularImpulse(physics, body, angularImpulse);
  }
  return hits;
}

/** `shapes` are those of one body that are within reach, nearest first. Each is pushed along the line to its own nearest point. */
function hitOn(shapes: readonly ClosestPoints[], blast: Blast): ExplosionHit {
  const { physics, state, center, radius, skin } = blast;
  const [{ body, point, distance }] = shapes;
  const pivot = getCenterOfMass(physics, body);
  const hit = { body, impulse: [0, 0, 0] as Point, angularImpulse: [0, 0, 0] as Point, point };
  let [shown, lit] = [0, 0];
  for (const near of shapes) {
    const forward = minus(ORIGIN, near.normal);
    // A blast inside a shape acts as if on its surface.
    const origin = near.distance < 0 ? plus(near.point, near.normal, skin) : center;
    for (const { spot, area } of patchesOf(state, near.shape, origin, forward, radius)) {
      const range = lengthOf(minus(spot, origin));
      if (range >= radius || (shapes.length > 1 && isBehindItsOwn(blast, near, spot))) continue;
      shown += area;
      if (isShielded(blast, body, spot)) continue;
      const push = scaled(forward, blast.strengthAt(range) * area);
      lit += area;
      hit.impulse = plus(hit.impulse, push);
      hit.angularImpulse = plus(hit.angularImpulse, cross(minus(spot, pivot), push));
    }
  }
  return { ...hit, distance: Math.max(0, distance + skin), exposure: lit && lit / shown };
}

function patchesOf(
  state: SpatialState,
  shape: number,
  origin: Vector,
  forward: Vector,
  range: number,
): { spot: Point; area: number }[] {
  setOrigin(state, origin, "position");
  setDirection(state, forward);
  state.kernels.ray.length = range;
  state.kernels.sampleShape(slotOf(state, shape, EntityKind.Shape));
  return state.kernels.patches.map(({ x, y, z, area }) => ({ spot: [x, y, z], area }));
}

function sightLine({ eye, skin }: Blast, spot: Vector): { origin: Vector; direction: Vector; maxDistance: number } {
  const direction = minus(spot, eye);
  return { origin: eye, direction, maxDistance: lengthOf(direction) - skin };
}

function isBehindItsOwn(blast: Blast, near: ClosestPoints, spot: Vector): boolean {
  const line = sightLine(blast, spot);
  if (line.maxDistance <= 0) return false;
  return castRayAll(blast.physics, line).some(({ body, shape }) => body === near.body && shape !== near.shape);
}

function isShielded(blast: Blast, body: number, spot: Vector): boolean {
  const { physics, shieldMask: mask, clear } = blast;
  const ray = { ...sightLine(blast, spot), mask, exclude: body };
  const first = ray.maxDistance > 0 && castRayAny(physics, ray);
  // Finding all is slower, and seldom needed.
  return !!first && (!clear.has(first.body) || castRayAll(physics, ray).some((hit) => !clear.has(hit.body)));
}

/** The engine would refuse more, but only after other bodies had been pushed. */
function isBearable(state: SpatialState, { body, impulse, angularImpulse }: ExplosionHit): boolean {
  const speed = lengthOf(impulse) * bodyOf(state, body).inverseMass;
  return Math.max(speed, lengthOf(spinFor(state, body, angularImpulse))) < MAX_COORDINATE / 2;
}
