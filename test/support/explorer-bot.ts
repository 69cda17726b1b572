import { Vector3 } from "three";
import { updateGame } from "../../examples/explorer/game.js";

/** s. The bot chooses its keys this often. */
export const FRAME = 0.05;

/** Yields the keys for each frame of a tour of the gems, with the camera looking along -z. It ends in the sea. */
function* route(game) {
  const { Body } = game.physics.components;
  const { body } = game.hero;
  const towards = (x, z) => {
    const keyFor = (gap) => (Math.abs(gap) < 0.35 ? 0 : Math.sign(gap));
    return { right: keyFor(x - Body.x[body]), forward: keyFor(Body.z[body] - z) };
  };
  function* runTo(x, z) {
    for (let keys = towards(x, z); keys.right || keys.forward; keys = towards(x, z)) yield keys;
  }
  function* waitFor(isDone) {
    while (!isDone()) yield {};
  }
  function* jumpTo(x, z) {
    do yield { ...towards(x, z), jump: true };
    while (game.airTime > 0);
    yield* runTo(x, z);
  }

  yield* runTo(0, -6.5);
  yield* runTo(14, -6.5);
  yield* waitFor(() => Body.z[game.level.ferry] < -2.99 && game.physics.time % 9 < 0.5);
  yield* runTo(14, -3.2);
  yield* waitFor(() => Body.z[game.level.ferry] > 4.99);
  yield* runTo(14, 8.5);
  yield* runTo(12.4, 8.5);
  yield* jumpTo(9.5, 8.5);
  yield* runTo(9, 8.5);
  yield* jumpTo(5.5, 8.5);
  yield* runTo(-7, 9);
  yield* runTo(-7, 3.5);
  yield* runTo(-16, -2);
  while (Body.x[body] < -10) yield { right: -1 };
}

/** Plays the game, and returns each frame's keys and what came of them. */
export function explore(game) {
  const { x, y, z } = game.physics.components.Body;
  const frames = [];
  for (const { right = 0, forward = 0, jump = false } of route(game)) {
    updateGame(game, { heading: new Vector3(right, 0, -forward).normalize(), jump }, FRAME);
    const [heroX, heroY, heroZ] = [x, y, z].map((column) => column[game.hero.body]);
    const keys = { KeyW: forward > 0, KeyS: forward < 0, KeyD: right > 0, KeyA: right < 0, Space: jump };
    frames.push({ keys, x: heroX, y: heroY, z: heroZ, isInAir: game.airTime > 0, left: game.level.gems.size });
    if (game.physics.time > 60) throw new Error(`The bot is stuck at ${[heroX, heroY, heroZ]}`);
  }
  return frames;
}
