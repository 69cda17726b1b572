// Finding the bodies that a new joint should hold, and sizing it to them.
import { plus, type BodyDefinition, type Point, type ShapeDefinition, type Vector } from "@saddle/core";
import { massPropertiesOf } from "../document/mass.js";
import { bodiesAt, distanceToBody, nearestInBody } from "../document/picking.js";
import { isDynamic } from "../document/riders.js";
import { planeScene } from "../document/store.js";
import { hubOf, isWheelOn } from "../document/wheels.js";
import {
  boundsOfBody,
  contains,
  crossing,
  distance,
  edgesOf,
  nearestOnSegment,
  poseOf,
  rotate,
  tidyPoint,
  toWorld,
} from "../geometry.js";
import { SKIN } from "./snapping.js";
import type { Pointer } from "./tool.js";

export const roughly = (value: number): number => Number(value.toPrecision(2));

const isNearHub = (hub: Vector, { point, reach }: Pointer): boolean => distance(hub, point) < 2 * reach;

/** The bodies under a pointer, the dynamic ones first. A wheel is under it at its hub too, even if that is a hole. */
export function bodiesUnder(pointer: Pointer): number[] {
  const { bodies } = planeScene.value;
  const rings = [...bodies.keys()].filter((index) => {
    const hub =
      contains(boundsOfBody(bodies[index]), pointer.point) && isDynamic(bodies[index]) && hubOf(bodies[index]);
    return hub && isNearHub(hub, pointer) && isWheelOn(bodies[index], hub);
  });
  return [...new Set([...bodiesAt(planeScene.value, pointer.point, pointer.reach), ...rings])].sort(
    (a, b) => Number(isDynamic(bodies[b])) - Number(isDynamic(bodies[a])),
  );
}

/**
 * Where a joint goes on some bodies: at a centre or on a middle line that is near, or where the pointer snaps to, or
 * else at the pointer. It is on all of them if one of those is, and always on the first.
 */
export function anchorOn(indices: readonly number[], pointer: Pointer): Point {
  const { point, snapped, snaps, reach, pixel } = pointer;
  const bodies = indices.map((index) => planeScene.value.bodies[index]);
  if (bodies.length === 0) return snapped;
  const hubs = bodies.map(hubOf);
  const isOn = (place: Vector, body: BodyDefinition): boolean =>
    place === hubs[bodies.indexOf(body)] || distanceToBody(body, place) <= SKIN * pixel;
  const centers = hubs.filter((hub) => isNearHub(hub, pointer));
  // Just on a corner or a point of the grid, the pointer means that.
  const isMeant = (place: Vector): boolean => distance(place, point) < Math.min(reach, 2 * distance(snapped, point));
  const places = [
    ...centers,
    ...(snaps ? placesOnSpines(bodies, point).filter(isMeant) : []),
    snapped,
    ...bodies.map((body) => nearestInBody(body, point)),
  ];
  const place = places.find((each) => bodies.every((body) => isOn(each, body)));
  return tidyPoint(place ?? places.find((each) => isOn(each, bodies[0])) ?? point);
}

/** The line along the middle of a bar, in its body's coordinates. */
function spineOf(shape: ShapeDefinition): Vector[] | undefined {
  if (shape.type === "capsule") return [shape.a, shape.b];
  if (shape.type !== "box" || shape.width === shape.height) return undefined;
  const half = rotate(shape.width > shape.height ? [shape.width / 2, 0] : [0, shape.height / 2], shape.angle ?? 0);
  return [-1, 1].map((side) => plus(shape.center ?? [0, 0], half, side));
}

/** Where the middle lines of two bars cross, and then the place on each that is nearest to a point. */
function placesOnSpines(bodies: readonly BodyDefinition[], point: Vector): Vector[] {
  const spines = bodies.flatMap((body) => {
    const ends = body.shapes?.length === 1 ? spineOf(body.shapes[0]) : undefined;
    return edgesOf<Vector>(ends?.map((end) => toWorld(poseOf(body), end)) ?? [], false);
  });
  const crossed = spines.length === 2 ? crossing(spines[0], spines[1]) : undefined;
  return [...(crossed ? [crossed] : []), ...spines.map(([from, to]) => nearestOnSegment(point, from, to))];
}

export const massOf = (bodies: readonly BodyDefinition[]): number =>
  bodies.filter(isDynamic).reduce((sum, body) => sum + massPropertiesOf(body).mass, 0);

/** The spring on which a mass swings at `frequency` Hz, with this share of critical damping. */
export function springFor(
  mass: number,
  { frequency, dampingRatio }: { frequency: number; dampingRatio: number },
): { stiffness: number; damping: number } {
  const rate = 2 * Math.PI * frequency;
  return { stiffness: roughly(mass * rate * rate), damping: roughly(2 * dampingRatio * mass * rate) };
}
