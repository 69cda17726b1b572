import { axisAngle, getVehicleSpeed, getWorldPoint, setPose } from "saddle-physics/3d";
import { OVERLAY_COLORS } from "saddle-physics/draw-3d";
import { expect, it } from "vitest";
import { createGame } from "../examples/explorer/game.js";
import { START } from "../examples/explorer/level.js";
import * as rally from "../examples/rally/game.js";
import { colorsOf, describeWithBrowser } from "./support/browser.js";
import { explore } from "./support/explorer-bot.js";
import { openGame } from "./support/game-page.js";
import { driveLap } from "./support/rally-bot.js";

const WINDOW = { width: 400, height: 240 };

const isRed = (color: number) => color >> 16 > 2 * Math.max((color >> 8) & 0xff, color & 0xff);

it("the explorer finds every gem, leaves the ground only to jump or drop, topples the crates, and is saved from the sea", () => {
  const game = createGame();
  const frames = explore(game);
  expect(frames.at(-1)).toMatchObject({ left: 0, x: START[0], z: START[2] });
  expect(frames.filter(({ isInAir }, i) => isInAir && frames[i - 1]?.isInAir === false)).toHaveLength(3);
  // The stairs do not slow it down.
  const onStairs = frames.filter(({ x, z }) => Math.abs(x) < 1 && Math.abs(z) < 2);
  expect(onStairs.length).toBeLessThanOrEqual(Math.ceil(4 / 6 / 0.05));
  const { y } = game.physics.components.Body;
  expect(Math.max(...game.level.crates.bodies.map((crate) => y[crate]))).toBeLessThan(2.2);
});

it("the rally car laps on the road and upright, flies from the jump, scatters the crates, and is recovered from its roof", () => {
  const game = rally.createGame();
  const { physics, car, track } = game;
  const crates = track.props[1].bodies;
  const placesOf = (bodies) => bodies.map((body) => getWorldPoint(physics, body, [0, 0, 0]));
  const before = placesOf(crates);
  const frames = driveLap(game);
  expect(game.bestLap).toBeLessThan(24);
  expect(frames.filter(({ offRoad, uprightness }) => offRoad > 6 || uprightness < 0.85)).toEqual([]);
  const flight = frames.filter(({ height }) => height > 1.8);
  expect([flight.length > 10, flight.every(({ share }) => share > 0.365 && share < 0.47)]).toEqual([true, true]);
  expect(placesOf(crates).filter(([x], i) => Math.abs(x - before[i][0]) > 3).length).toBeGreaterThan(3);

  const [[x, y, z]] = placesOf([car.chassis]);
  setPose(physics, car.chassis, [x + 5, y + 1, z], axisAngle([0, 0, 1], Math.PI));
  rally.putOnRoad(game);
  for (let frame = 0; frame < 40; frame++) rally.updateGame(game, { forward: 1, right: 0, handbrake: false }, 0.05);
  expect(getVehicleSpeed(physics, car)).toBeGreaterThan(10);
});

describeWithBrowser("in a browser", () => {
  it("the rally car passes its first gates by the same keys as in Node, at the same speeds", async () => {
    const { page, errors, play, press } = await openGame("rally", WINDOW);
    const frames = driveLap(rally.createGame()).slice(0, 150);
    const scores = await press(frames.map(({ keys }) => keys));
    // The bot notes the speed before each frame, and the page shows it after.
    expect(scores.slice(0, -1).map((score) => parseInt(score))).toEqual(
      frames.slice(1).map(({ speed }) => Math.round(3.6 * Math.abs(speed))),
    );
    expect(scores.at(-1)).toContain("Gate 2 of 6");
    await play(0.05);
    expect([...(await colorsOf(page))].some(isRed)).toBe(true);
    expect(errors).toEqual([]);
  });

  it("the explorer finds the gems by the same keys as in Node, frame for frame", async () => {
    const { page, errors, play, press } = await openGame("explorer", WINDOW);
    const frames = explore(createGame());
    const scores = await press(frames.map(({ keys }) => keys));
    expect(scores).toEqual(frames.map(({ left }) => `${left ? "" : "You found them all! "}${7 - left} of 7 gems`));
    await press([{ KeyP: true }, {}]);
    await play(0.05);
    const colors = await colorsOf(page);
    expect([[...colors].some(isRed), colors.has(OVERLAY_COLORS.contact)]).toEqual([true, true]);
    expect(errors).toEqual([]);
  });

  it("React Three Fiber's toys fall into their bowl, and a click on that adds one", async () => {
    const { page, errors, play } = await openGame("fiber", WINDOW);
    // React mounts the scene in its own time. Toys that fell through the bowl would soon be out of the picture.
    const showsToysAfter = async (seconds: number) => {
      await play(seconds);
      return [...(await colorsOf(page))].some(isRed);
    };
    await expect.poll(() => showsToysAfter(1), { timeout: 60_000 }).toBe(true);
    expect(await showsToysAfter(5)).toBe(true);
    await page.mouse.click(WINDOW.width / 2 + 110, WINDOW.height / 2);
    await expect.poll(() => page.textContent("output")).toBe("16 toys");
    expect(errors).toEqual([]);
  });
});
