// Where a new shape goes: against the surface under the pointer, and square to it.
import {
  NO_ROTATION,
  ORIGIN,
  composed,
  dot,
  minus,
  plus,
  scaled,
  unrotated,
  type Geometry,
  type Quaternion,
  type Scene,
  type Vector,
} from "@saddle/core/3d";
import {
  AXES,
  UP,
  boundsIn,
  byAxis,
  isAlong,
  mainAxisOf,
  middleOf,
  reachOf,
  tidyPoint,
  tidyRotation,
  toLocal,
  toWorld,
  turnBetween,
  type Pose,
} from "../../document/3d/geometry.js";
import type { Spot } from "../../document/3d/probing.js";
import { isDynamic } from "../../document/riders.js";
import { onPlane, snapped, type Aim } from "./aim.js";
import { faceAt, type Face } from "./faces.js";

/** The cosine of the steepest slope that a shape is tilted to lie on. Against a steeper one it stays upright. */
const STEEPEST = 0.5;
/** Pixels. A new shape is a metre high while it would look between these sizes, and otherwise a power of ten near the middle. */
const [SMALLEST, USUAL, LARGEST] = [8, 60, 400];

export function sizeFor({ pixel, meter }: Aim): number {
  const suits = meter >= SMALLEST * pixel && meter <= LARGEST * pixel;
  return suits ? meter : 10 ** Math.round(Math.log10(USUAL * pixel));
}

/** Over nothing, it goes on the plane y = 0. Undefined if the pointer is over the sky. */
export function poseFor(scene: Scene, shape: Geometry, aim: Aim): Pose | undefined {
  const spot = aim.spots.find(({ body, shape }) => !scene.bodies[body].shapes?.[shape].fluid) ?? aim.spots.at(0);
  const face = spot && faceMeant(scene, spot, aim);
  const point = spot?.point ?? onPlane(aim.ray, ORIGIN, UP);
  if (!point) return undefined;
  const { position, rotation } =
    spot && face && (aim.snaps || scene.bodies[spot.body].shapes?.[spot.shape].type === "box")
      ? onFace(scene, shape, spot, face, aim)
      : onSurface(shape, point, spot?.normal ?? UP, aim);
  return { position: tidyPoint(position), rotation: tidyRotation(rotation) };
}

/** The top of a tower is seen nearly edge on, so the upper rim of its sides counts as the top. */
function faceMeant(scene: Scene, spot: Spot, aim: Aim): Face | undefined {
  const [face, top] = [faceAt(scene, spot), faceAt(scene, { ...spot, normal: UP })];
  if (!top || !aim.snaps) return face;
  const depth = top.half[top.axis] - dot(minus(spot.point, top.frame.position), top.normal);
  return depth <= Math.min(aim.reach * aim.pixel, top.half[top.axis] / 2) ? top : face;
}

/** The same axes, renamed so that y is the one that points most nearly up. */
function upright(rotation: Quaternion): Quaternion {
  const up = unrotated(UP, rotation);
  const axis = mainAxisOf(up);
  return composed(rotation, turnBetween(UP, scaled(AXES[axis], Math.sign(up[axis]))));
}

/** When snapping it does not overhang, so on a face no larger than itself it is centred. */
function onFace(scene: Scene, shape: Geometry, spot: Spot, { frame, axis, normal, half, flat }: Face, aim: Aim): Pose {
  const rotation = upright(frame.rotation);
  const own = boundsIn({ rotation, shapes: [shape] }, { ...frame, position: ORIGIN });
  const [pointed, facing, up] = [
    toLocal(frame, spot.point),
    unrotated(normal, frame.rotation),
    unrotated(UP, frame.rotation),
  ];
  const rows = scene.bodies.filter(isDynamic).map((body) => toLocal(frame, middleOf(body)));

  const local = byAxis((each) => {
    if (each === axis) return facing[each] > 0 ? half[each] - own.min[each] : -half[each] - own.max[each];
    const wanted = snapped(
      pointed[each],
      rows.map((row) => row[each]),
      aim,
    );
    if (!aim.snaps) return wanted;
    const [low, high] = [-flat[each] - own.min[each], flat[each] - own.max[each]];
    if (low <= high) return Math.min(high, Math.max(low, wanted));
    // Beside something lower than itself, it stands on the same floor.
    if (!isAlong(AXES[each], up)) return 0;
    return up[each] > 0 ? Math.max(0, -half[each] - own.min[each]) : Math.min(0, half[each] - own.max[each]);
  });
  return { position: toWorld(frame, local), rotation };
}

function onSurface(shape: Geometry, point: Vector, normal: Vector, aim: Aim): Pose {
  const isLevel = isAlong(normal, UP);
  const rotation = !isLevel && dot(normal, UP) > STEEPEST ? turnBetween(UP, normal) : NO_ROTATION;
  const foot = isLevel ? byAxis((axis) => (axis === 1 ? point[axis] : snapped(point[axis], [], aim))) : point;
  return { position: plus(foot, normal, reachOf(shape, unrotated(scaled(normal, -1), rotation))), rotation };
}
