import { type Aim, releasePoint } from "../../examples/catapult/catapult.js";
import type { Game } from "../../examples/catapult/game.js";
import { GRAVITY } from "../../examples/catapult/level.js";
import type { Random } from "../../packages/gallery/src/parts/geometry.js";

/** The throw whose parabola passes through a point. */
export function aimAt(x: number, y: number, elevation: number): Aim {
  const [fromX, fromY] = releasePoint(elevation);
  const drop = (x - fromX) * Math.tan(elevation) - (y - fromY);
  return { elevation, speed: ((x - fromX) / Math.cos(elevation)) * Math.sqrt(GRAVITY / (2 * drop)) };
}

/** At one of the knights, give or take a metre or two. */
export function aimAtKnight({ physics, knights }: Game, random: Random): Aim {
  const knight = [...knights][Math.floor(random(0, knights.size))];
  const { x, y } = physics.components.Body;
  return aimAt(x[knight] + random(-1.5, 1.5), y[knight], random(0.55, 1.05));
}
