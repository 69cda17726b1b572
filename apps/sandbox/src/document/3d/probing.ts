// Questions about where a scene's bodies are, which the engine's queries answer.
import {
  dot,
  plus,
  scaled,
  type BodyDefinition,
  type Geometry,
  type Physics,
  type Scene,
  type Vector,
} from "@saddle/core/3d";
import {
  addScene,
  castRayAll,
  castShapeAll,
  closestPoints,
  createPhysics,
  destroyPhysics,
  listShapes,
  setPose,
  type ShapeQuery,
} from "@saddle/engine/3d";
import { roundTo } from "../../geometry.js";
import { least } from "../../lists.js";
import { UP, boundsOfBodies, byAxis, poseOf, sizeOf } from "./geometry.js";

export interface Ray {
  readonly origin: Vector;
  /** Of unit length. */
  readonly direction: Vector;
}

/** A place on a shape. `body` and `shape` are indices in the scene. */
export interface Spot {
  readonly body: number;
  readonly shape: number;
  readonly point: Vector;
  readonly normal: Vector;
  readonly distance: number;
}

/** A surface that faces up by less than this, as a cosine, is a wall: what touches it slides down past it. */
const LEAST_SLOPE = 0.05;
/** As a share of a body's size. A gap or an overlap of less is rounding, which the engine does in f32. */
const TOUCHING = 1e-4;
/** The heights, as multiples of its own, from which a body that is sunk in another is let down. */
const LIFTS = [0, 0.5, 1, 2, 4, 8];

/** As a share of its length, how exactly a ray finds a surface. */
const RAY_PRECISION = 1e-5;

/** To the power of ten below its error, so that a floor at 0 is found at 0. */
const rounded = (value: number, error: number): number =>
  error > 0 ? roundTo(value, 10 ** Math.floor(Math.log10(error))) : value;

interface Survey {
  readonly bodies: Scene["bodies"];
  readonly physics: Physics;
  /** From a body's entity. */
  readonly indices: ReadonlyMap<number, number>;
}

/** The pointer asks about one scene many times, so the last is kept. If bodies have only moved, it follows them. */
let latest: Survey | undefined;

function surveyOf({ bodies, settings }: Scene): Survey {
  if (latest?.bodies === bodies) return latest;
  if (
    latest?.bodies.length === bodies.length &&
    latest.bodies.every(({ shapes }, index) => shapes === bodies[index].shapes)
  ) {
    for (const [entity, index] of latest.indices) {
      if (bodies[index] === latest.bodies[index]) continue;
      const { position, rotation } = poseOf(bodies[index]);
      setPose(latest.physics, entity, position, rotation);
    }
    return (latest = { ...latest, bodies });
  }
  if (latest) destroyPhysics(latest.physics);
  latest = undefined;
  const physics = createPhysics({ unitsPerMeter: settings?.unitsPerMeter });
  const still = bodies.map(({ position, rotation, shapes }): BodyDefinition => ({
    type: "static",
    position,
    rotation,
    // On a layer, or no query would find it.
    shapes: shapes?.map((shape) => ({ ...shape, category: 1 })),
  }));
  const entities = addScene(physics, { dimensions: 3, bodies: still }).bodies;
  return (latest = { bodies, physics, indices: new Map(entities.map((entity, index) => [entity, index])) });
}

/** Where a ray enters each shape, nearest first. */
export function spotsAlong(scene: Scene, { origin, direction }: Ray): Spot[] {
  const { physics, indices } = surveyOf(scene);
  return castRayAll(physics, { origin, direction, sensors: true }).map((hit) => ({
    ...hit,
    point: byAxis((axis) => rounded(hit.point[axis], RAY_PRECISION * hit.distance)),
    body: indices.get(hit.body) ?? -1,
    shape: listShapes(physics, hit.body).indexOf(hit.shape),
  }));
}

const isConvex = (shape: Geometry): shape is ShapeQuery["shape"] =>
  shape.type !== "mesh" && shape.type !== "heightfield";

/** A query for each convex shape of some bodies, raised by `lift`, that passes over those bodies. */
function probesOf(scene: Scene, bodies: readonly number[], lift: number = 0): ShapeQuery[] {
  const [{ indices }, own] = [surveyOf(scene), new Set(bodies)];
  const filter = (_: number, body: number): boolean => !own.has(indices.get(body) ?? -1);
  return bodies.flatMap((index) => {
    const { position, rotation } = poseOf(scene.bodies[index]);
    const shapes: readonly Geometry[] = scene.bodies[index].shapes ?? [];
    return shapes.filter(isConvex).map((shape) => ({ shape, position: plus(position, UP, lift), rotation, filter }));
  });
}

/** The other bodies within `reach` of one, nearest first. */
export function neighboursOf(scene: Scene, body: number, reach: number): number[] {
  const { physics, indices } = surveyOf(scene);
  return probesOf(scene, [body])
    .flatMap((probe) => closestPoints(physics, { ...probe, maxDistance: reach }))
    .sort((a, b) => a.distance - b.distance)
    .map((near) => indices.get(near.body) ?? -1);
}

/**
 * How far some bodies would have to fall, as one, to rest on another. It is negative if they are sunk in it, and undefined
 * if there is nothing beneath.
 */
export function fallOf(scene: Scene, bodies: readonly number[]): number | undefined {
  const { physics } = surveyOf(scene);
  const size = sizeOf(boundsOfBodies(bodies.map((body) => scene.bodies[body])));
  const slop = TOUCHING * Math.max(...size);
  const isFree = (lift: number): boolean =>
    probesOf(scene, bodies, lift).every((probe) =>
      closestPoints(physics, { ...probe, maxDistance: 0 }).every(({ distance }) => distance > -slop),
    );
  const free = LIFTS.map((share) => share * size[1]).find(isFree);
  if (free === undefined) return undefined;
  // From a little higher, so that what it rests on already is met like anything else.
  const lift = free + 2 * slop;
  const hits = probesOf(scene, bodies, lift)
    .flatMap((probe) => castShapeAll(physics, { ...probe, direction: scaled(UP, -1) }))
    .filter(({ normal, distance }) => distance > 0 && dot(normal, UP) > LEAST_SLOPE);
  const first = least(hits, ({ distance }) => distance);
  if (!first) return undefined;
  return rounded(first.distance - lift, slop);
}
