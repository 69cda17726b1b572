// Shares a body's mass among its parts, where that is not simply what their shapes weigh.
import { type BodyProperties, type Point, cross, dot, minus, plus } from "@saddle/core";
import { vec2 } from "gl-matrix";
import { type Region, areaOf, forEachEdge, sum } from "../geometry/regions.js";
import type { Fragment } from "./shapes.js";

export interface Mass {
  mass: number;
  center: Point;
  /** About the centre. */
  inertia: number;
}

export type MassKeys = Pick<BodyProperties, "mass" | "inertia" | "centerOfMass">;

/** Of the mean density. A part whose shapes weigh nothing has this much, since a dynamic body needs some mass. */
const LIGHTEST = 1e-3;

/** Of a body's mass, or its size. Parts that add up to within this need no keys of their own. */
const ROUNDING = 1e-12;

function massOf(region: Region, density: number): Mass {
  const [[apex]] = region;
  let [area, moment, polar]: [number, Point, number] = [0, [0, 0], 0];
  forEachEdge(region, (from, to) => {
    const [a, b] = [minus(from, apex), minus(to, apex)];
    const triangle = cross(a, b) / 2;
    area += triangle;
    moment = plus(moment, plus(a, b), triangle / 3);
    polar += (triangle * (dot(a, a) + dot(a, b) + dot(b, b))) / 6;
  });
  if (!(area > 0)) return { mass: 0, center: [0, 0], inertia: 0 };
  return {
    mass: density * area,
    center: plus(apex, moment, 1 / area),
    inertia: density * (polar - dot(moment, moment) / area),
  };
}

export function combine(parts: readonly Mass[]): Mass {
  const mass = sum(parts, (part) => part.mass);
  const center = parts.reduce((total: Point, part) => plus(total, part.center, part.mass / mass), [0, 0]);
  const inertia = sum(parts, (part) => part.inertia + part.mass * vec2.squaredDistance(part.center, center));
  return { mass, center, inertia };
}

/**
 * The keys that each part needs, to be its share of a body that has the mass `actual` and was `given` some of that.
 * `before` is the body's shapes, or `undefined` if nothing is lost or gained, and the parts must add up to it.
 */
export function shareMass(
  actual: Mass,
  given: MassKeys,
  parts: readonly (readonly Fragment[])[],
  before?: readonly Fragment[],
): MassKeys[] {
  const weigh = (fragments: readonly Fragment[], floor: number): Mass =>
    combine(fragments.map(({ region, source }) => massOf(region, Math.max(floor, source.definition.density))));
  const all = before ?? parts.flat();
  const isWeightless = parts.some((part) => weigh(part, 0).mass === 0);
  const floor = isWeightless ? (LIGHTEST * actual.mass) / sum(all, ({ region }) => areaOf(region)) : 0;
  const own = parts.map((part) => weigh(part, floor));
  const natural = weigh(all, floor);

  const scale = actual.mass / natural.mass;
  const offset = minus(actual.center, natural.center);
  // An offset centre goes mostly with the large parts, so that a chip does not turn about a point outside itself.
  const lost = natural.mass - sum(own, ({ mass }) => mass);
  const squares = sum(own, ({ mass }) => mass * mass) + lost * lost;
  const shares = own.map(({ mass, center }) => ({
    mass: scale * mass,
    center: plus(center, offset, (mass * natural.mass) / squares),
    inertia: 0,
  }));
  // Parts that have moved apart have some inertia just by that, so they can have more than the body, but need not have less.
  const rest = before ? 0 : (actual.inertia - combine(shares).inertia) / sum(own, ({ inertia }) => inertia);
  const spread = Math.max(actual.inertia / natural.inertia, rest);

  const isOff =
    !before &&
    Math.max(Math.abs(scale - 1), vec2.length(offset) / Math.sqrt(natural.inertia / natural.mass)) > ROUNDING;
  const hasCenter = given.centerOfMass !== undefined || isOff;
  return shares.map(({ mass, center }, i) => ({
    ...((given.mass !== undefined || isWeightless || isOff) && { mass }),
    ...(hasCenter && { centerOfMass: center }),
    ...((given.inertia !== undefined || (hasCenter && actual.inertia > 0)) && {
      inertia: spread * own[i].inertia || given.inertia,
    }),
  }));
}
