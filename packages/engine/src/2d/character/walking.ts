// Motion on the ground, which in two dimensions is along a line: up slopes, onto steps, and as far as a wall.
import { type Point, type Vector, minus, plus } from "@saddle/core";
import { vec2 } from "gl-matrix";
import type { Route } from "./sliding.js";
import { type Support, findSupport } from "./support.js";
import type { Obstacle, Surroundings } from "./surroundings.js";
import { MAX_SLIDES } from "./tolerances.js";

/** Skins. The least stride that takes a flat foot across its own gap and onto a step. */
const STEP_STRIDE = 2;

/** Goes `distance` towards `around.side`, or the other way if it is negative. It may end above the ground. */
export function walk(around: Surroundings, route: Route, start: Support, distance: number): void {
  const sign = Math.sign(distance);
  const forward: Point = [sign * around.side[0], sign * around.side[1]];
  let support = start;
  let left = Math.abs(distance);
  for (let turn = 0; turn < MAX_SLIDES && left > 0; turn++) {
    const direction: Point = [sign * support.normal[1], -sign * support.normal[0]];
    const cost = around.character.constantSpeed ? 1 : vec2.dot(direction, forward);
    const [obstacle] = around.sweep(route.position, direction, left / cost);
    route.position = plus(route.position, direction, obstacle?.distance ?? left / cost);
    if (!obstacle) return;
    left -= obstacle.distance * cost;
    if (around.isWalkable(obstacle.normal)) {
      support = { ground: obstacle, position: route.position, normal: obstacle.normal, isSteep: false };
      continue;
    }
    const above = stepOnto(
      around,
      findSupport(around, route.position) ?? { ...support, position: route.position },
      obstacle,
      forward,
      left,
    );
    if (!above) return void route.obstacles.push(obstacle);
    left -= vec2.dot(minus(above.position, route.position), forward);
    route.position = above.position;
    support = above;
  }
}

function stepOnto(
  around: Surroundings,
  support: Support,
  obstacle: Obstacle,
  forward: Vector,
  left: number,
): Support | undefined {
  const { skin, stepHeight } = around.character;
  if (stepHeight === 0) return undefined;
  const least = STEP_STRIDE * skin;
  const stride = support.isSteep ? left : Math.max(left, least);
  // A step whose face leans back has its top further off.
  const lean = vec2.dot(obstacle.normal, around.up) / -vec2.dot(obstacle.normal, forward);
  const longStride = least + stepHeight * lean;
  const near = tryStep(around, support, forward, stride);
  if (near || longStride <= stride || lean <= 0) return near;
  const far = tryStep(around, support, forward, longStride);
  // A stride beyond the move's own is seen as a jerk, so the shortest that will do is taken.
  for (let longer = stride + least; far && longer < longStride; longer += longer - stride) {
    const nearer = tryStep(around, support, forward, longer);
    if (nearer) return nearer;
  }
  return far;
}

/** Up, forward and down again. */
function tryStep(around: Surroundings, support: Support, forward: Vector, stride: number): Support | undefined {
  const { up, character } = around;
  const { skin, stepHeight } = character;
  const rise = around.sweep(support.position, up, stepHeight).at(0)?.distance ?? stepHeight;
  const raised = plus(support.position, up, rise);
  const advance = around.sweep(raised, forward, stride).at(0)?.distance ?? stride;
  if (advance < Math.min(stride, STEP_STRIDE * skin)) return undefined;
  const landing = findSupport(around, plus(raised, forward, advance), rise);
  const height = landing ? vec2.dot(minus(landing.ground.point, support.ground.point), up) : Infinity;
  return height <= stepHeight + skin / 2 ? landing : undefined;
}
