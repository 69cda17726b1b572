// Makes bodies of the groups of fragments that one body has become.
import { type Point, type Vector, minus, plus } from "@saddle/core";
import {
  type Physics,
  createBody,
  getBody,
  getCenterOfMass,
  getLocalPoint,
  setBody,
  setVelocity,
} from "@saddle/engine";
import { areaOf, distanceTo, least, sum } from "../geometry/regions.js";
import { handOverJoints } from "./joints.js";
import { type Mass, type MassKeys, combine, shareMass } from "./mass.js";
import { type Fragment, type Source, definitionOf, isDynamic, isSolid, writeFragments } from "./shapes.js";

/** What has become of a body. */
export interface Parts {
  /** Largest first, which is the body itself. The others are new, and have its origin and angle. */
  bodies: number[];
  /** A joint that goes with a new body is made again. This has its new id, by its old one. */
  joints: Map<number, number>;
}

/** How a dynamic body moved before it was changed. */
export interface Motion extends Mass {
  /** In the world, where `center` is in body coordinates. */
  pivot: Point;
  velocity: Point;
  spin: number;
}

export function motionOf(physics: Physics, body: number): Motion {
  const { mass, inertia, vx, vy, angularVelocity } = physics.components.Body;
  const pivot = getCenterOfMass(physics, body);
  return {
    mass: mass[body],
    inertia: inertia[body],
    center: getLocalPoint(physics, body, pivot),
    pivot,
    velocity: [vx[body], vy[body]],
    spin: angularVelocity[body],
  };
}

/** Moves a part as that much of the whole moved. */
export function carryOn(physics: Physics, part: number, { pivot, velocity, spin }: Motion): void {
  const [x, y] = minus(getCenterOfMass(physics, part), pivot);
  setVelocity(physics, part, plus(velocity, [-y, x], spin), spin);
}

export function setMass(physics: Physics, body: number, keys: MassKeys | undefined): void {
  if (keys && Object.keys(keys).length > 0) setBody(physics, body, keys);
}

/** `before` is the body's shapes if some of it is lost. Without it, the parts keep all of its mass and momentum. */
export function rebuild(
  physics: Physics,
  body: number,
  sources: readonly Source[],
  groups: readonly Fragment[][],
  before?: readonly Fragment[],
): Parts {
  const solidsOf = (group: readonly Fragment[]): Fragment[] => group.filter(({ source }) => isSolid(source));
  const sizeOf = (group: readonly Fragment[]): number => sum(solidsOf(group), ({ region }) => areaOf(region));
  const parts = groups.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const definition = { ...getBody(physics, body), asleep: undefined };
  const motion = isDynamic(physics, body) ? motionOf(physics, body) : undefined;
  const masses = motion ? shareMass(motion, definition, parts, before) : [];

  const bodies = parts.map((part, i) =>
    i === 0 ? body : createBody(physics, { ...definition, ...masses[i], shapes: part.map(definitionOf) }),
  );
  writeFragments(physics, body, sources, parts[0]);
  setMass(physics, body, masses[0]);

  if (motion) {
    // The parts' inertia differs from the body's if that was given or had curves, and the spin makes up for it.
    const { inertia } = combine(bodies.map((part) => motionOf(physics, part)));
    if (!before && inertia > 0) motion.spin *= motion.inertia / inertia;
    for (const part of bodies) carryOn(physics, part, motion);
  }

  const ownerOf = (anchor: Vector): number => {
    const gapTo = (part: Fragment[]): number =>
      solidsOf(part).reduce((gap, { region }) => Math.min(gap, distanceTo(region, anchor)), Infinity);
    return bodies[parts.indexOf(least(parts, gapTo))];
  };
  return { bodies, joints: bodies.length > 1 ? handOverJoints(physics, body, ownerOf) : new Map() };
}
