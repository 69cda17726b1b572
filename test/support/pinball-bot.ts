import type { Controls, Game } from "../../examples/pinball/game.js";
import { LANE_X, PLUNGER } from "../../examples/pinball/table.js";
import type { Random } from "../../packages/gallery/src/parts/geometry.js";

/** A player who pulls the plunger by chance, and flips at a ball that is over a flipper, or now and then traps it. */
export function createPinballBot(random: Random): (game: Game) => Controls {
  const until = { left: 0, right: 0, plunger: 0 };
  let reach = 0.16;
  return ({ physics, balls }) => {
    const { x, y, vy } = physics.components.Body;
    const { time } = physics;
    for (const ball of balls) {
      const isWaiting = x[ball] > LANE_X - 0.02 && y[ball] < PLUNGER.top + 0.02 && Math.abs(vy[ball]) < 0.01;
      if (isWaiting && time > until.plunger + 0.5) until.plunger = time + random(0.3, 1.2);
      const button = x[ball] < 0 ? "left" : "right";
      if (Math.abs(x[ball]) < 0.085 && y[ball] + vy[ball] / 30 < reach && time > until[button] + 0.1) {
        until[button] = time + (random(0, 1) < 0.1 ? 2 : 0.15);
        reach = random(0.125, 0.165);
      }
    }
    return { left: time < until.left, right: time < until.right, plunger: time < until.plunger };
  };
}
