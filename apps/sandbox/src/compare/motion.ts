// What the two panes show of a run, in a few lengths.
import type { AnyVector } from "../dimension.js";
import { largest } from "../lists.js";
import type { AnyPhysics } from "../run/engine.js";
import { engineOf, getCenterOfMass, getSettings } from "../run/engines.js";
import { add, distance, dot, normalized } from "../run/vectors.js";
import { distancesApart } from "./difference.js";

/** In metres. */
export interface Motion {
  /** Across the moving bodies, as they started. */
  readonly size: number;
  /** The farthest that a body is from its twin. */
  readonly apart: number;
  /** For each pane, the farthest that a body has come down since the start. */
  readonly drops: readonly number[];
}

/** Call it before the worlds have moved. The function that it returns reads them as they then are. */
export function watchMotion(worlds: readonly AnyPhysics[]): () => Motion {
  const [first, second] = worlds;
  const { gravity, unitsPerMeter } = getSettings(first);
  const down = normalized(gravity);
  const depthOf = (point: AnyVector): number => dot(point, down);
  const bodies = [...distancesApart(first, first).keys()];
  const starts = bodies.map((body) => getCenterOfMass(first, body));
  const size = sizeOf(first, bodies, starts) / unitsPerMeter;
  const dropIn = (world: AnyPhysics): number =>
    largest(bodies.map((body, index) => depthOf(getCenterOfMass(world, body)) - depthOf(starts[index])));
  return () => ({
    size,
    apart: largest([...distancesApart(first, second).values()]) / unitsPerMeter,
    drops: worlds.map((world) => dropIn(world) / unitsPerMeter),
  });
}

/** Twice the reach from the bodies' middle, where each counts as a disc or a ball of its own inertia. */
function sizeOf(physics: AnyPhysics, bodies: readonly number[], centers: readonly AnyVector[]): number {
  const engine = engineOf(physics);
  const middle = centers.reduce((sum, center) => add(sum, center, 1 / centers.length), engine.origin);
  const radii = bodies.map((body) => engine.radiusOf(physics, body)).map((r) => (r < Infinity ? r : 0));
  return 2 * largest(centers.map((center, index) => distance(center, middle) + radii[index]));
}
