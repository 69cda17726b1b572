import {
  closestPoints,
  createBody,
  createPhysics,
  getBody,
  getJointState,
  setPose,
  setVelocity,
  step,
} from "saddle-physics";
import { expect, it } from "vitest";
import { createGame, partsOf, updateGame } from "../examples/pinball/game.js";
import { BALL_RADIUS, LEFT, RIGHT, TOP } from "../examples/pinball/table.js";
import { seededRandom } from "../packages/gallery/src/parts/geometry.js";
import { describeWithBrowser } from "./support/browser.js";
import { openGame } from "./support/game-page.js";
import { createPinballBot } from "./support/pinball-bot.js";

const IDLE = { left: false, right: false, plunger: false };

function play(game, seconds, controls = {}) {
  for (let frame = 0; frame < 60 * seconds; frame++) updateGame(game, { ...IDLE, ...controls }, 1 / 60);
}

function placeBall(game, position, velocity = [0, 0]) {
  const [ball] = game.balls;
  setPose(game.physics, ball, position);
  setVelocity(game.physics, ball, velocity, 0);
  return ball;
}

it.each([1, 2, 3])("game %i is played to its end, with no ball in a wall, stuck or running away", (seed) => {
  const game = createGame();
  const { physics } = game;
  const { x, y, vx, vy } = physics.components.Body;
  const bot = createPinballBot(seededRandom(seed));
  const solids = new Set(
    ["wall", "island", "sling", "bumper"].flatMap((kind) => partsOf(game, kind).map(({ body }) => body)),
  );
  const filter = (_, body) => solids.has(body);
  let [fastest, widest, highest] = [0, 0, 0];
  const nearest = { alone: BALL_RADIUS, multiball: BALL_RADIUS };
  while (game.ballsLeft > 0 && physics.time < 400) {
    updateGame(game, bot(game), 1 / 60);
    for (const ball of game.balls) {
      const center = { shape: { type: "circle", radius: 1e-5 }, position: [x[ball], y[ball]] };
      const mode = game.balls.size > 1 ? "multiball" : "alone";
      for (const { distance } of closestPoints(physics, { ...center, maxDistance: BALL_RADIUS, filter }))
        nearest[mode] = Math.min(nearest[mode], distance);
      fastest = Math.max(fastest, Math.hypot(vx[ball], vy[ball]));
      widest = Math.max(widest, x[ball] - RIGHT, LEFT - x[ball]);
      highest = Math.max(highest, y[ball]);
    }
  }
  expect([game.ballsLeft, game.balls.size, widest]).toEqual([0, 0, 0]);
  expect(game.score).toBeGreaterThan(1000);
  expect(highest).toBeCloseTo(TOP - BALL_RADIUS, 2);
  expect(nearest.alone).toBeGreaterThan(0.7 * BALL_RADIUS);
  // One that another knocks against a wall may go in by a quarter of its diameter.
  expect(nearest.multiball).toBeGreaterThan(0.48 * BALL_RADIUS);
  expect(fastest).toBeLessThan(5);
});

// A known fault of the engine, and the reason for the weaker bound in multiball above: it goes 6 mm in, for a step.
it.fails("a ball that another knocks against a wall stays out of it", () => {
  const physics = createPhysics({ gravity: [0, 0] });
  createBody(physics, {
    type: "static",
    shapes: [
      {
        type: "chain",
        vertices: [
          [-1, 0],
          [1, 0],
        ],
        restitution: 0.3,
      },
    ],
  });
  const ball = { mass: 0.08, bullet: true, shapes: [{ type: "circle", radius: BALL_RADIUS }] };
  const struck = createBody(physics, { ...ball, position: [0, 0.0255] });
  createBody(physics, { ...ball, position: [0, 0.0825], velocity: [0, -2] });
  for (let count = 0; count < 6; count++) {
    step(physics, 1 / 60);
    expect(physics.components.Body.y[struck]).toBeGreaterThan(0.7 * BALL_RADIUS);
  }
});

it("the plunger throws harder the longer it is pulled", () => {
  const speeds = [0.15, 0.4, 1].map((seconds) => {
    const game = createGame();
    play(game, 0.5);
    play(game, seconds, { plunger: true });
    play(game, 0.1);
    return getBody(game.physics, [...game.balls][0]).velocity[1];
  });
  expect(speeds[0]).toBeGreaterThan(0.5);
  expect(Math.min(speeds[1] / speeds[0], speeds[2] / speeds[1])).toBeGreaterThan(1.2);
});

it("the gate turns a ball that comes back away from the shooter lane", () => {
  const game = createGame();
  const ball = placeBall(game, [0.258, 0.84], [0, -3]);
  play(game, 0.2);
  expect(getBody(game.physics, ball).position[0]).toBeLessThan(0.235);
});

it("a raised flipper cradles the ball, which lies still", () => {
  const game = createGame();
  play(game, 0.2, { left: true });
  const ball = placeBall(game, [-0.07, 0.165]);
  play(game, 8, { left: true });
  const { position, velocity } = getBody(game.physics, ball);
  expect(position[1]).toBeGreaterThan(0.14);
  expect(Math.hypot(...velocity)).toBeLessThan(1e-3);
  expect(getJointState(game.physics, game.flippers[0]).position).toBeCloseTo(0.95, 1);
});

it("a slingshot kicks from its face, and not from its back", () => {
  const [face, back] = [
    [
      [0.1, 0.28],
      [0.56, -0.2],
    ],
    [
      [0.175, 0.28],
      [-0.6, 0],
    ],
  ].map(([position, velocity]) => {
    const game = createGame();
    const ball = placeBall(game, position, velocity);
    play(game, position[0] < 0.15 ? 0.1 : 0.03);
    return Math.hypot(...getBody(game.physics, ball).velocity);
  });
  expect([face > 1, back < 0.3]).toEqual([true, true]);
});

it("the sixth target to drop brings a second ball, and then all rise", () => {
  const game = createGame();
  const targets = partsOf(game, "target");
  for (const { body } of targets) {
    const { position, angle } = getBody(game.physics, body);
    const [x, y] = [Math.sin(angle), -Math.cos(angle)];
    placeBall(game, [position[0] + 0.03 * x, position[1] + 0.03 * y], [-x, -y]);
    play(game, 0.05);
    expect(getBody(game.physics, body).enabled).toBe(false);
  }
  expect([game.score, game.balls.size]).toEqual([6 * 500 + 5000, 2]);
  for (let frame = 0; frame < 120 && targets[0].isLit; frame++) play(game, 1 / 60);
  expect(targets.filter(({ body }) => getBody(game.physics, body).enabled)).toHaveLength(6);
});

describeWithBrowser("pinball in a browser", () => {
  it("is played with keys and with a pointer, without pixi.js", async () => {
    const { page, errors, play, colorAt, inputs } = await openGame("pinball", { width: 480, height: 900 });
    expect(inputs.filter((input) => input.includes("pixi"))).toEqual([]);
    const raisedFlippers = async () => [(await colorAt(180, 733)) === 0xffffff, (await colorAt(269, 733)) === 0xffffff];
    expect(await play(0.5)).toBe("●●● 0");
    expect(await raisedFlippers()).toEqual([false, false]);
    await page.keyboard.down("ArrowLeft");
    await play(0.2);
    expect(await raisedFlippers()).toEqual([true, false]);
    await page.keyboard.up("ArrowLeft");
    await page.mouse.move(350, 400);
    await page.mouse.down();
    await play(0.2);
    expect(await raisedFlippers()).toEqual([false, true]);
    await page.mouse.up();

    await page.mouse.move(414, 790);
    await page.mouse.down();
    await play(1);
    await page.mouse.up();
    let score = await play(6);
    expect(score).toMatch(/● [1-9]/);
    for (let pull = 0; pull < 40 && score.includes("●"); pull++) {
      await page.keyboard.down("Space");
      await play(1);
      await page.keyboard.up("Space");
      score = await play(5);
    }
    expect(score).toMatch(/^[1-9]/);
    await page.keyboard.press("Space");
    expect(await play(0.1)).toBe("●●● 0");
    expect(errors).toEqual([]);
  });
});
