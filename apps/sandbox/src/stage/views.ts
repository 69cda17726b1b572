// What is worth looking at in a scene of either dimension. The axis 1 is up, and the others are level.
import { PerDimension, type AnyBody, type AnyScene } from "../dimension.js";
import { add, scaled, subtract } from "../run/vectors.js";
import { planeViewpoint } from "./camera.js";
import type { AnyBounds, Viewpoint } from "./viewpoint.js";

/** How much of a floor is framed beside what stands on it, as a share of the size of that. */
const FLOOR_MARGIN = 0.15;

export const viewpoints = new PerDimension<Viewpoint>(planeViewpoint);

type Bodies = Pick<AnyScene, "dimensions" | "bodies">;

const sizeOf = ({ min, max }: AnyBounds): number[] => subtract(max, min);
const centerOf = ({ min, max }: AnyBounds): number[] => scaled(add(min, max), 0.5);

function around(bounds: AnyBounds, reach: number): AnyBounds {
  const center = centerOf(bounds);
  const half = center.map((_, axis) => (axis === 1 ? reach / 2 : reach));
  return { min: subtract(center, half), max: add(center, half) };
}

function unionOf(all: readonly AnyBounds[]): AnyBounds {
  const extreme = (end: "min" | "max"): number[] =>
    Array.from(all[0][end], (first, axis) => all.reduce((best, each) => Math[end](best, each[end][axis]), first));
  return { min: extreme("min"), max: extreme("max") };
}

/** Of one body or more. */
export function boundsOfAll(scene: Bodies): AnyBounds {
  return unionOf(scene.bodies.map((body) => viewpoints.of(scene).boundsOf(body)));
}

/** The moving bodies and their surroundings, but not all of a floor far wider than they are. */
export function viewOf({ dimensions, bodies }: Bodies): AnyBounds {
  const viewpoint = viewpoints.of({ dimensions });
  if (bodies.length === 0) return viewpoint.emptyView;
  const boundsOf = (some: readonly AnyBody[]): AnyBounds => boundsOfAll({ dimensions, bodies: some });
  const moving = bodies.filter(({ type }) => type !== "static");
  if (moving.length === 0) {
    const scenery = boundsOf(bodies);
    return viewpoint.isFlat(scenery) ? around(scenery, sizeOf(scenery)[0] / 4) : scenery;
  }
  const core = boundsOf(moving);
  const floors = bodies.map((body) => viewpoint.floorOf(body, core));
  const standing = boundsOf(bodies.filter((_, index) => !floors[index]));
  const all = unionOf([standing, ...floors.filter((floor) => floor !== undefined)]);
  if (sizeOf(all).every((extent) => extent === 0)) return around(core, 1);
  const near = around(core, 3 * Math.max(...sizeOf(core)) || 1);
  const margin = FLOOR_MARGIN * Math.max(...sizeOf(standing));
  // A floor counts however far below it is. So does a ceiling in the plane, but in space that is the rim of a terrain.
  const below = (axis: number): number => (axis === 1 ? Infinity : margin);
  const above = (axis: number): number => (dimensions === 3 ? margin : below(axis));
  return {
    min: Array.from(all.min, (low, axis) => Math.max(low, near.min[axis], standing.min[axis] - below(axis))),
    max: Array.from(all.max, (high, axis) => Math.min(high, near.max[axis], standing.max[axis] + above(axis))),
  };
}

/**
 * Likewise once the bodies have moved, in any number of panes. A body that is further from the scene's start than that
 * is across has left the scene, and counts only if every moving body has.
 */
export function viewOfMoment(start: Bodies, moved: readonly AnyBody[]): AnyBounds {
  if (start.bodies.length === 0) return viewOf(start);
  const home = boundsOfAll(start);
  const size = Math.max(...sizeOf(home));
  const placeOf = (body: AnyBody): number[] => centerOf(viewpoints.of(start).boundsOf(body));
  const staying = moved.filter((body) =>
    placeOf(body).every((at, axis) => at >= home.min[axis] - size && at <= home.max[axis] + size),
  );
  if (staying.some(({ type }) => type !== "static")) return viewOf({ ...start, bodies: staying });
  const gone = moved.filter((body) => body.type !== "static" && placeOf(body).every(Number.isFinite));
  return viewOf({ ...start, bodies: gone.length > 0 ? gone : staying });
}
