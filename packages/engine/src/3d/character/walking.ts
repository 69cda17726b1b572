// Motion on the ground. It is settled on the level, where walls turn it, and only then lifted onto the ground. So neither
// a slope nor a stair turns it aside, and no slide along a steep face gains height.
import type { Obstacle, Route, Support } from "../../character/model.js";
import { isWalkable } from "../../character/surroundings.js";
import { type Vector, alongSurface, dot, lengthOf, minus, normalized, plus, scaled } from "../../character/vectors.js";
import { wallNormal } from "../../character/velocity.js";
import { deflected, goStraight } from "./going.js";
import { stepLimit } from "./ledges.js";
import { type SpatialSurroundings, sweep } from "./searches.js";
import { findSupport, snapToGround, supportOn } from "./support.js";
import { surfaceVelocity } from "./surfaces.js";
import { MAX_TURNS } from "./tolerances.js";

/** Of the step height. The longest stride onto a step, so that a run takes stairs one at a time. */
const MAX_STRIDE = 0.5;

/** Skins. The least stride over the top of an upright face: on its way down from less, the character would only graze it. */
const MIN_STRIDE = 0.1;

/** A face is upright if its normal rises by less than this sine. */
const UPRIGHT = 0.1;

/** Skins. A ledge that is narrower, with a wall behind it, is no step. */
const MIN_TREAD = 2;

/** A cosine: 25°. A wall that faces within this of a riser's way is behind it, and any other is beside it. */
const BEHIND = 0.9;

/** Of a stride past a face. One that keeps less when the character comes down has slid back off it. */
const KEPT = 0.25;

/** A walk under way. */
interface Progress {
  readonly route: Route;
  support: Support;
  /** The level displacement that is still wanted. */
  wanted: Vector;
  /** The level normals of what has stood in its way. */
  readonly walls: Vector[];
}

export function walk(
  around: SpatialSurroundings,
  route: Route,
  support: Support,
  velocity: Vector,
): Support | undefined {
  const { physics, character, up, dt } = around;
  const from = route.position;
  const belt = surfaceVelocity(physics, support.ground.shape, support.ground.point, support.normal);
  const levelBelt = alongSurface(belt, up);
  const carried = character.constantSpeed ? scaled(normalized(levelBelt), lengthOf(belt)) : levelBelt;
  const wanted = scaled(plus(alongSurface(velocity, up), carried), dt);
  goAlong(around, { route, support, wanted, walls: [] }, character.stepHeight > 0);
  // Past a crest, all that was climbed in this move may have to be given back.
  const climbed = Math.max(0, dot(minus(route.position, from), up));
  const landing = snapToGround(around, route.position, character.snapDistance + climbed, wanted);
  // Where a steep face would send it back by more than it came, it stays, or it would go to and fro.
  const isSentBack = landing && dot(minus(landing.position, from), wanted) < 0;
  return (isSentBack && findSupport(around, from)) || landing;
}

/** Goes a level displacement over the ground, but onto no step. It may end above the ground. */
export function goAcross(around: SpatialSurroundings, route: Route, support: Support, wanted: Vector): void {
  goAlong(around, { route, support, wanted, walls: [] }, false);
}

function goAlong(around: SpatialSurroundings, progress: Progress, mayStep: boolean): void {
  const { route, walls } = progress;
  for (let turn = 0; turn < MAX_TURNS; turn++) {
    const stop = goStraight(around, route, lifted(around, deflected(progress.wanted, walls), progress.support.normal));
    if (!stop) return;
    const { obstacle } = stop;
    progress.wanted = scaled(progress.wanted, stop.shareLeft);
    if (isWalkable(around, obstacle.normal)) {
      progress.support = supportOn(obstacle, route.position);
    } else if (!(mayStep && stepsOver(around, progress, obstacle))) {
      route.obstacles.push(obstacle);
      walls.push(wallNormal(around, obstacle.normal, progress.support.normal));
    }
  }
}

/** The way along the ground that is over or under a level one. */
function lifted({ up, character }: SpatialSurroundings, level: Vector, normal: Vector): Vector {
  const way = plus(level, up, -dot(level, normal) / dot(up, normal));
  return character.constantSpeed ? scaled(normalized(way), lengthOf(level)) : way;
}

/** Tries one stride up, forward and down again, and returns whether it was taken. */
function stepsOver(around: SpatialSurroundings, progress: Progress, obstacle: Obstacle): boolean {
  const { up, character } = around;
  const { skin, stepHeight } = character;
  const from = progress.route.position;
  const inward = scaled(wallNormal(around, obstacle.normal, progress.support.normal), -1);
  const heading = deflected(progress.wanted, progress.walls);
  if (dot(heading, inward) <= 0) return false;
  const raised = plus(from, up, sweep(around, from, up, stepHeight)?.distance ?? stepHeight);
  const behind = sweep(around, raised, inward, MIN_TREAD * skin);
  if (behind && -dot(behind.normal, inward) > BEHIND) return false;

  const share = Math.min(1, (MAX_STRIDE * stepHeight) / lengthOf(heading));
  const shortfall = dot(obstacle.normal, up) < UPRIGHT ? MIN_STRIDE * skin - share * dot(heading, inward) : 0;
  const wanted = plus(scaled(progress.wanted, share), inward, Math.max(0, shortfall));
  const strideBeside = (walls: Vector[]): Progress | undefined => {
    const route: Route = { position: raised, obstacles: [] };
    const stride: Progress = { route, support: { ...progress.support, normal: up }, wanted, walls };
    goAlong(around, stride, false);
    const advance = dot(minus(route.position, from), inward);
    if (advance <= 0) return undefined;
    const support = findSupport(around, route.position, dot(minus(route.position, from), up) + character.snapDistance);
    const gained = support && minus(support.position, from);
    return gained && dot(gained, inward) > KEPT * advance && dot(gained, wanted) > 0
      ? { ...stride, support }
      : undefined;
  };

  let stride = strideBeside([...progress.walls]);
  if (!stride) return false;
  const { point: underfoot } = (findSupport(around, from) ?? progress.support).ground;
  const isTooHigh = ({ support }: Progress): boolean =>
    dot(minus(support.ground.point, underfoot), up) > stepLimit(around);
  // What it came down on may be a taller thing beside the step.
  if (isTooHigh(stride))
    stride = strideBeside([...progress.walls, wallNormal(around, stride.support.ground.normal, up)]);
  if (!stride || isTooHigh(stride)) return false;
  progress.route.position = stride.support.position;
  progress.route.obstacles.push(...stride.route.obstacles);
  progress.support = stride.support;
  progress.wanted = scaled(progress.wanted, 1 - share);
  return true;
}
