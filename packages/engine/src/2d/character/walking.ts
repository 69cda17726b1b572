// Motion on the ground, which in two dimensions is along a line: up slopes, onto steps, and as far as a wall.
import { cross } from "@saddle/core";
import type { Obstacle, Route, Support } from "../../character/model.js";
import { isWalkable } from "../../character/surroundings.js";
import { MAX_SLIDES } from "../../character/tolerances.js";
import { type Vector, dot, minus, plus, scaled } from "../../character/vectors.js";
import { type PlanarSurroundings, sweep } from "./searches.js";
import { findSupport, snapToGround } from "./support.js";
import { surfaceVelocity } from "./surfaces.js";

/** Skins. The least stride that takes a flat foot across its own gap and onto a step. */
const STEP_STRIDE = 2;

export function walk(
  around: PlanarSurroundings,
  route: Route,
  support: Support,
  velocity: Vector,
): Support | undefined {
  const { physics, character, up, side, dt } = around;
  const from = route.position;
  const belt = surfaceVelocity(physics, support.ground.shape, support.ground.point, support.normal);
  const beltSpeed = character.constantSpeed ? cross(belt, support.normal) : dot(belt, side);
  goAcross(around, route, support, (dot(velocity, side) + beltSpeed) * dt);
  // Past a crest, all that was climbed in this move may have to be given back.
  const climbed = Math.max(0, dot(minus(route.position, from), up));
  return snapToGround(around, route.position, character.snapDistance + climbed);
}

/** Goes `distance` towards `around.side`, or the other way if it is negative. It may end above the ground. */
function goAcross(around: PlanarSurroundings, route: Route, start: Support, distance: number): void {
  const sign = Math.sign(distance);
  const forward = scaled(around.side, sign);
  let support = start;
  let left = Math.abs(distance);
  for (let turn = 0; turn < MAX_SLIDES && left > 0; turn++) {
    const direction = scaled([support.normal[1], -support.normal[0]], sign);
    const cost = around.character.constantSpeed ? 1 : dot(direction, forward);
    const [obstacle] = sweep(around, route.position, direction, left / cost);
    route.position = plus(route.position, direction, obstacle?.distance ?? left / cost);
    if (!obstacle) return;
    left -= obstacle.distance * cost;
    if (isWalkable(around, obstacle.normal)) {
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
    left -= dot(minus(above.position, route.position), forward);
    route.position = above.position;
    support = above;
  }
}

function stepOnto(
  around: PlanarSurroundings,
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
  const lean = dot(obstacle.normal, around.up) / -dot(obstacle.normal, forward);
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
function tryStep(around: PlanarSurroundings, support: Support, forward: Vector, stride: number): Support | undefined {
  const { up, character } = around;
  const { skin, stepHeight } = character;
  const rise = sweep(around, support.position, up, stepHeight).at(0)?.distance ?? stepHeight;
  const raised = plus(support.position, up, rise);
  const advance = sweep(around, raised, forward, stride).at(0)?.distance ?? stride;
  if (advance < Math.min(stride, STEP_STRIDE * skin)) return undefined;
  const landing = findSupport(around, plus(raised, forward, advance), rise);
  const height = landing ? dot(minus(landing.ground.point, support.ground.point), up) : Infinity;
  return height <= stepHeight + skin / 2 ? landing : undefined;
}
