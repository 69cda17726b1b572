// Motion off the ground, and motion that is not the character's own: as far as a surface, and then along it.
import type { Route, Support } from "../../character/model.js";
import { isWalkable, mayShove } from "../../character/surroundings.js";
import { MAX_BACK_OFF, MAX_SLIDES, NEGLIGIBLE } from "../../character/tolerances.js";
import { type Vector, alongSurface, dot, lengthOf, minus, plus, scaled } from "../../character/vectors.js";
import { blockingNormal } from "../../character/velocity.js";
import { type Stop, deflected, goStraight } from "./going.js";
import { type SpatialSurroundings, overlapsAt } from "./searches.js";
import { findSupport, supportOn } from "./support.js";
import { MAX_TURNS } from "./tolerances.js";
import { goAcross } from "./walking.js";

interface Slide {
  /** The whole motion, as the surfaces met so far turn it. */
  aim(normals: readonly Vector[]): Vector;
  /** A body to pass through. */
  except?: number;
  /** It ends at the first ground that could be walked on, which is returned. */
  lands?: boolean;
}

function follow(around: SpatialSurroundings, route: Route, { aim, except, lands }: Slide): Stop | undefined {
  const normals: Vector[] = [];
  let shareLeft = 1;
  for (let turn = 0; turn < MAX_TURNS; turn++) {
    const stop = goStraight(around, route, scaled(aim(normals), shareLeft), except);
    if (!stop) break;
    const { obstacle } = stop;
    shareLeft *= stop.shareLeft;
    route.obstacles.push(obstacle);
    if (lands && isWalkable(around, obstacle.normal)) return { obstacle, shareLeft };
    normals.push(obstacle.normal);
  }
  return undefined;
}

export function slide(around: SpatialSurroundings, route: Route, displacement: Vector, except?: number): void {
  follow(around, route, { aim: (normals) => deflected(displacement, normals), except });
}

/** Slides through the air. A fall does not turn into a slide on walkable ground, nor a run into a climb on steep ground. */
export function fly(around: SpatialSurroundings, route: Route, displacement: Vector): Support | undefined {
  const run = alongSurface(displacement, around.up);
  const aim = (normals: readonly Vector[]): Vector => {
    if (!normals.some((normal) => dot(normal, around.up) > 0)) return deflected(displacement, normals);
    const walls = normals.map((normal) => blockingNormal(around, normal));
    return deflected(plus(deflected(run, walls), minus(displacement, run)), normals);
  };
  const landing = follow(around, route, { aim, lands: true });
  if (landing) goAcross(around, route, supportOn(landing.obstacle, route.position), scaled(run, landing.shareLeft));
  return findSupport(around, route.position);
}

/** One surface at a time and the deepest first, so that a buried seam is never asked for the way out. */
export function depenetrate(around: SpatialSurroundings, route: Route): boolean {
  const { up, character } = around;
  for (let turn = 0; ; turn++) {
    const deepest = overlapsAt(around, route.position).find((overlap) => mayShove(around, overlap));
    if (!deepest) return false;
    const { normal, distance } = deepest;
    if (turn === MAX_SLIDES) return distance < -NEGLIGIBLE * character.skin;
    const way = isWalkable(around, normal) ? up : normal;
    const push = scaled(way, (character.skin - distance) / dot(way, normal));
    const detour: Route = { position: route.position, obstacles: [] };
    follow(around, detour, { aim: (normals) => squeezed(push, normals) });
    route.position = detour.position;
    if (distance < 0) route.obstacles.push(deepest);
  }
}

/** The way along some surfaces that gets as far as a push does, as a pip is squeezed out of a wedge. */
function squeezed(push: Vector, normals: readonly Vector[]): Vector {
  const way = deflected(push, normals);
  const stretch = Math.min(lengthOf(push) / lengthOf(way), MAX_BACK_OFF);
  return scaled(way, stretch * stretch);
}
