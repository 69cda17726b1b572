// Where two runs of one scene have parted, which is often by too little to see.
import type { AnyPhysics } from "../run/engine.js";
import { engineOf, getCenterOfMass, listBodies } from "../run/engines.js";
import { distance } from "../run/vectors.js";

/** From no difference to the largest, as 0xRRGGBB. */
export const DIFFERENCE_COLORS = [0x8fa3bf, 0xffd166, 0xff4d6d] as const;
/** m. The top of the scale is never less, so that rounding noise is not shown as a disagreement. */
const SMALLEST_RANGE = 0.001;

/** How far each dynamic body is from its twin: the root mean square, by mass, of the distances of its points. */
export function distancesApart(first: AnyPhysics, second: AnyPhysics): Map<number, number> {
  const { mass } = first.components.Body;
  const apart = new Map<number, number>();
  for (const body of listBodies(first)) {
    if (!(mass[body] > 0 && mass[body] < Infinity)) continue;
    const shift = distance(getCenterOfMass(first, body), getCenterOfMass(second, body));
    apart.set(body, Math.hypot(shift, engineOf(first).turnedApart(first, second, body)));
  }
  return apart;
}

export interface Difference {
  /** The distance that gets the last colour, m. */
  readonly range: number;
  colorOf(body: number): number | undefined;
}

export function differenceOf(first: AnyPhysics, second: AnyPhysics, unitsPerMeter: number): Difference {
  const apart = distancesApart(first, second);
  const range = [...apart.values()].reduce((most, each) => Math.max(most, each / unitsPerMeter), SMALLEST_RANGE);
  return {
    range,
    colorOf(body) {
      const gap = apart.get(body);
      return gap === undefined ? undefined : colorAt(gap / unitsPerMeter / range);
    },
  };
}

function colorAt(share: number): number {
  const place = share * (DIFFERENCE_COLORS.length - 1);
  const low = Math.min(Math.floor(place), DIFFERENCE_COLORS.length - 2);
  const channel = (shift: number): number => {
    const [from, to] = [low, low + 1].map((stop) => (DIFFERENCE_COLORS[stop] >> shift) & 0xff);
    return Math.round(from + (place - low) * (to - from)) << shift;
  };
  return channel(16) | channel(8) | channel(0);
}
