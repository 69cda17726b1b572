import { diceOf } from "../random-world.js";
import { SOLID_TYPES, randomGeometry, randomRotation } from "./random-world.js";
import { range, square } from "./support.js";

/** Every shape, some bouncy and some joined, dropped into a bowl. It is the same in every runtime. */
export function mixedScene() {
  const dice = diceOf(1);
  const heights = range(13).map((z) => range(13).map((x) => ((x - 6) * (x - 6) + (z - 6) * (z - 6)) / 10));
  const positionOf = (i) => [(i % 4) * 1.5 - 2, 3 + (i >> 4) * 1.5, ((i >> 2) % 4) * 1.5 - 2];
  const pair = (i) => ({ bodyA: i + 2, bodyB: i + 3, anchor: positionOf(i) });
  return {
    dimensions: 3,
    bodies: [
      { type: "static", position: [-6, 0, -6], shapes: [{ type: "heightfield", heights, cellSize: 1 }] },
      { type: "static", position: [0, -1, 0], shapes: [square(50)] },
      ...range(32).map((i) => ({
        position: positionOf(i),
        rotation: randomRotation(dice),
        shapes: [{ ...randomGeometry(dice, [SOLID_TYPES[i % 5]]), restitution: i % 3 ? 0 : 0.6 }],
      })),
    ],
    joints: [
      { type: "revolute", ...pair(0), axis: [0, 0, 1], limits: [-1, 1] },
      { type: "ball", ...pair(4), axis: [1, 0, 0], swingLimit: 0.7, twistLimits: [-0.3, 0.3] },
      { type: "weld", ...pair(8) },
      { type: "distance", bodyA: 14, bodyB: 15, spring: { stiffness: 20, damping: 1 } },
    ],
  };
}
