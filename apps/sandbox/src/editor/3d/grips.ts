// The places that a joint's two clicks stand for.
import { dot, minus, normalized, plus, rotated, type Scene, type Vector } from "@saddle/core/3d";
import {
  AXES,
  UP,
  across,
  byAxis,
  distance,
  forwards,
  isAlong,
  middleOf,
  tidyPoint,
  toLocal,
  toWorld,
} from "../../document/3d/geometry.js";
import type { Spot } from "../../document/3d/probing.js";
import { isDynamic } from "../../document/riders.js";
import { tidy } from "../../geometry.js";
import { least } from "../../lists.js";
import { onPlane, snapped, type Aim } from "./aim.js";
import { faceAt } from "./faces.js";

export interface Grip {
  /** Undefined in the air. */
  readonly body?: number;
  readonly point: Vector;
  /** What a hinge there would turn about: along an edge, and otherwise square to the surface. */
  readonly axis: Vector;
}

/** When snapping, it is drawn to the middles and edges of a face, and to the core of what is round. */
export function gripAt(scene: Scene, spot: Spot, aim: Aim): Grip {
  const { body } = spot;
  const face = aim.snaps ? faceAt(scene, spot) : undefined;
  if (!face) return { body, point: tidyPoint(spot.point), axis: forwards(spot.normal) };
  const { frame, axis, half, flat } = face;
  const pointed = toLocal(frame, spot.point);
  const local = byAxis((each) => {
    if (each === axis) return Math.sign(pointed[each]) * flat[each];
    const place = snapped(pointed[each], [0, -flat[each], flat[each]], aim);
    return Math.min(flat[each], Math.max(-flat[each], place));
  });
  const isBox = scene.bodies[body].shapes?.[spot.shape].type === "box";
  const edges = [0, 1, 2].filter((each) => isBox && each !== axis && tidy(Math.abs(local[each]) - flat[each]) === 0);
  const free = [0, 1, 2].filter((each) => each !== axis && !edges.includes(each));
  // At a corner, the longer of its edges.
  const along = edges.length === 0 ? axis : (free[0] ?? least(edges, (each) => -half[each]));
  return { body, point: tidyPoint(toWorld(frame, local)), axis: forwards(rotated(AXES[along], frame.rotation)) };
}

/** The level direction in which the camera looks, or when snapping the nearest of the world's axes. */
export function depthAxisOf({ ray, snaps }: Aim): Vector {
  const ahead = normalized(across(ray.direction, UP));
  return snaps ? AXES[Math.abs(ahead[0]) > Math.abs(ahead[2]) ? 0 : 2] : forwards(ahead);
}

/**
 * The far end of a joint that starts at `from`: a body, or else the air in the upright plane through `from`. A floor
 * fills most of the picture, so where it lies behind that plane it does not count.
 */
export function farGrip(scene: Scene, from: Vector, aim: Aim): Grip | undefined {
  const [axis, spot] = [depthAxisOf(aim), aim.spots.at(0)];
  const air = onPlane(aim.ray, from, axis);
  const isFloor = ({ body, normal, point }: Spot): boolean =>
    !isDynamic(scene.bodies[body]) && dot(normal, UP) > 0 && point[1] <= from[1];
  if (spot && !(air && isFloor(spot) && distance(air, aim.ray.origin) < spot.distance)) return gripAt(scene, spot, aim);
  if (!air) return undefined;
  const offset = minus(air, from);
  const rows = scene.bodies.filter(isDynamic).map((body) => minus(middleOf(body), from));
  const rounded = byAxis((each) =>
    snapped(offset[each], [0, ...(each === 1 ? [] : rows.map((row) => row[each]))], aim),
  );
  return { point: tidyPoint(plus(from, across(rounded, axis))), axis };
}

/** The cosine within which a direction snaps to one of the world's axes: about 10°. */
const NEARLY_ALONG = 0.985;

/** The axis on which a body at `bob` swings through the point beneath a grip. */
export function swingAxis(bob: Vector, pivot: Grip, aim: Aim): Vector {
  const [x, , z] = minus(bob, pivot.point);
  if (Math.hypot(x, z) < aim.step) return isAlong(pivot.axis, UP) ? depthAxisOf(aim) : pivot.axis;
  const axis = forwards([z, 0, -x]);
  return AXES.find((each) => aim.snaps && dot(each, axis) > NEARLY_ALONG) ?? axis;
}
