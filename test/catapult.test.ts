import {
  castRay,
  getBody,
  getCenterOfMass,
  getStatistics,
  getUserObject,
  listBodies,
  stateHash,
  wakeBody,
} from "saddle-physics";
import { expect, it } from "vitest";
import { releasePoint } from "../examples/catapult/catapult.js";
import { createGame, fire, updateGame } from "../examples/catapult/game.js";
import { GRAVITY, WATER_LEVEL, heightOfLand } from "../examples/catapult/level.js";
import { createPiece } from "../examples/catapult/pieces.js";
import { seededRandom } from "../packages/gallery/src/parts/geometry.js";
import { describeWithBrowser } from "./support/browser.js";
import { aimAt, aimAtKnight } from "./support/catapult-bot.js";
import { openGame } from "./support/game-page.js";

function play(game, seconds, rate = 60) {
  for (let frame = 0; frame < rate * seconds; frame++) updateGame(game, 1 / rate);
}

const bodiesOf = ({ physics }, kind) =>
  listBodies(physics).filter((body) => getUserObject(physics, body)?.kind === kind);

it("the castle starts asleep, and stands when it is woken", () => {
  const game = createGame();
  const { physics } = game;
  play(game, 2);
  expect(getStatistics(physics).awakeBodies).toBe(0);
  const pieces = ["stone", "wood", "roof", "keg", "knight"].flatMap((kind) => bodiesOf(game, kind));
  const places = pieces.map((piece) => getCenterOfMass(physics, piece));
  const bodies = listBodies(physics);
  for (const piece of pieces) wakeBody(physics, piece);
  play(game, 5);
  expect(getStatistics(physics).awakeBodies).toBe(0);
  expect(pieces.map((piece) => getCenterOfMass(physics, piece))).toEqual(
    places.map((place) => place.map((value) => expect.closeTo(value, 1))),
  );
  expect(listBodies(physics)).toEqual(bodies);
  expect(Math.max(...pieces.map((piece) => getUserObject(physics, piece).damage))).toBeLessThan(0.01);
});

it.each([
  [0.4, 26],
  [0.7, 20],
  [1, 16],
])("the arm throws at %f rad and %f m/s, as its spring's energy says, to a twentieth", (elevation, speed) => {
  const game = createGame();
  play(game, 0.5);
  const { shot } = game.catapult;
  fire(game, { elevation, speed });
  play(game, 0.7);
  const { position, velocity } = getBody(game.physics, shot);
  const thrown = Math.sqrt(
    velocity[0] ** 2 + velocity[1] ** 2 + 2 * GRAVITY * (position[1] - releasePoint(elevation)[1]),
  );
  expect(thrown / speed).toBeCloseTo(1, 1);
  expect(Math.acos(velocity[0] / thrown)).toBeCloseTo(elevation, 1);
});

it("in the moat a plank floats with 60% of it under, and a stone sinks", () => {
  const game = createGame();
  const [plank, stone] = ["wood", "stone"].map((kind, index) =>
    createPiece(game.physics, kind, { type: "box", width: 1.6, height: 0.5 }, { position: [25.5 + 2 * index, 0.5] }),
  );
  play(game, 10);
  expect(getBody(game.physics, plank).position[1]).toBeCloseTo(WATER_LEVEL - 0.05, 1.5);
  expect(getBody(game.physics, stone).position[1]).toBeCloseTo(heightOfLand(27.5) + 0.25, 2);
});

it("a bomb leaves a crater where it lands", () => {
  const game = createGame();
  game.ammunition[0] = "bomb";
  play(game, 0.5);
  fire(game, aimAt(18, 1, 1));
  play(game, 4);
  const { point } = castRay(game.physics, { origin: [17.5, 9], direction: [0, -1] });
  expect(heightOfLand(17.5) - point[1]).toBeGreaterThan(2);
});

it.each([1, 2, 3])("siege %i fells most knights and leaves rubble, which comes to rest", (seed) => {
  const game = createGame();
  const random = seededRandom(seed);
  const stones = bodiesOf(game, "stone").length;
  play(game, 1);
  while (!game.outcome) {
    fire(game, aimAtKnight(game, random));
    play(game, 6);
  }
  expect(game.knights.size).toBeLessThan(3);
  expect(game.outcome).toBe(game.knights.size === 0 ? "won" : "lost");
  expect(bodiesOf(game, "stone").length).toBeGreaterThan(stones);
  play(game, 60);
  expect(getStatistics(game.physics).awakeBodies).toBe(0);
});

it("a siege is the same at any frame rate, and is lost when the shots run out", () => {
  const hashes = [20, 120].map((rate) => {
    const game = createGame();
    for (const x of [36, 24, 24, 24, 24, 24, 24]) {
      play(game, 4, rate);
      fire(game, aimAt(x, 1, 0.9));
    }
    play(game, 12, rate);
    expect(game.outcome).toBe("lost");
    return stateHash(game.physics);
  });
  expect(hashes[0]).toBe(hashes[1]);
});

describeWithBrowser("the catapult in a browser", () => {
  it("is played with a pointer and with keys, and starts again", async () => {
    const { page, errors, play, colorAt } = await openGame("catapult", { width: 560, height: 315 });
    const [roof, onTheRoof] = [0xcf4a45, [420, 142]] as const;
    expect(await play(0.5)).toBe("Knights: 5 · Shots: 7");
    expect(await colorAt(...onTheRoof)).toBe(roof);
    await page.mouse.click(260, 100);
    expect(await play(6)).toMatch(/Knights: [1-4] · Shots: 6/);
    expect(await colorAt(...onTheRoof)).not.toBe(roof);

    await page.keyboard.press("r");
    expect(await play(0.5)).toBe("Knights: 5 · Shots: 7");
    expect(await colorAt(...onTheRoof)).toBe(roof);
    await page.keyboard.down("ArrowLeft");
    await play(3);
    await page.keyboard.press("Space");
    expect(await play(5)).toBe("Knights: 5 · Shots: 6");
    expect(errors).toEqual([]);
  });
});
