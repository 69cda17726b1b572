import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SOLVER_NAMES, setSolver } from "saddle-physics";
import { expect, it, onTestFinished, vi } from "vitest";
import { createGame } from "../examples/platformer/game.js";
import { expectCentralDifferences } from "../packages/lab/test/differences.js";
import { collectErrors, colorsOf, describeWithBrowser, launchBrowser, serveFolder } from "./support/browser.js";
import { playThrough } from "./support/platformer-bot.js";
import { buildPlatformer, openPlatformer } from "./support/platformer-page.js";
import { inCheckout } from "./support/project.js";

async function outputOf(load) {
  const log = vi.spyOn(console, "log").mockImplementation(() => undefined);
  onTestFinished(() => log.mockRestore());
  await load();
  return log.mock.calls.map(([line]) => line);
}

it("the examples import only the public interface, bitecs, their renderers and their own files", () => {
  const files = readdirSync(inCheckout("examples"), { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const imports = files.flatMap((file) => [
    ...readFileSync(inCheckout(`examples/${file}`), "utf8").matchAll(/from "(.+)"/g),
  ]);
  expect(imports.length).toBeGreaterThan(files.length);
  for (const [, name] of imports)
    expect(name).toMatch(
      /^(saddle-physics(\/\w+)?|bitecs|pixi\.js|phaser|three|react|react-dom\/client|@react-three\/fiber|\.(\.\/outdoors)?\/[\w-]+\.js)$/,
    );
});

it("the truck crosses the hills upright, and stops past the finish with its crate", async () => {
  const lines = await outputOf(() => import("../examples/car.js"));
  const reports = lines.slice(0, -1).map((line) => line.match(/-?[\d.]+/g).map(Number));
  for (const [, , , tilt] of reports) expect(Math.abs(tilt)).toBeLessThan(35);
  const [time, x, speed] = reports.at(-1);
  expect([time < 35, x > 150 && x < 157, Math.abs(speed)]).toEqual([true, true, 0]);
  expect(lines.at(-1)).toContain("The crate arrived.");
});

const numbersIn = (line) => line.match(/-?\d[\d.]*/g).map(Number);

it("descent from no torque swings the acrobot up, by gradients that match central differences to 1e-4", async () => {
  const lines = await outputOf(() => import("../examples/acrobot.js"));
  const { rollout, loss, torques } = await import("../examples/acrobot.js");
  expect(lines[0]).toContain("3.142 rad from upright");
  const inputsWith = (efforts) => {
    const [shoulder, elbow] = rollout.createJointInputs();
    return { bodies: rollout.createInputs(), joints: [shoulder, { ...elbow, efforts }] };
  };
  const [upper, lower] = rollout.run(inputsWith(torques)).at(-1);
  expect([upper.y, lower.y]).toEqual([expect.closeTo(0.5, 2), expect.closeTo(2, 2)]);
  for (const link of [upper, lower]) expect(Math.abs(link.angularVelocity)).toBeLessThan(0.1);

  const paths = [0, 20, 50, 80, 110, 140, 160, 179].map((step) => ["joints", 1, "efforts", step]);
  for (const share of [0, 0.5, 1]) {
    expectCentralDifferences(rollout, { inputs: inputsWith(torques.map((torque) => share * torque)), loss, paths });
  }
});

it("a crate's mass and friction are recovered to 2% from a film of the engine's own motion", async () => {
  const lines = await outputOf(() => import("../examples/friction-and-mass.js"));
  const ratios = lines
    .slice(1)
    .map(numbersIn)
    .map(([found, truth]) => found / truth);
  expect(ratios).toHaveLength(2);
  for (const ratio of ratios) expect(Math.abs(ratio - 1)).toBeLessThan(0.02);
});

it("descent teaches the hopper to leave the ground and travel, without falling", async () => {
  const reports = (await outputOf(() => import("../examples/hopper.js"))).map(numbersIn);
  const [[, firstTravel, , firstFlight], [, travel, height, flight]] = [reports[0], reports.at(-1)];
  expect([Math.abs(firstTravel), firstFlight]).toEqual([0, 0]);
  expect([travel > 1, height > 0.6, flight > 0.1]).toEqual([true, true, true]);
});

it("both clients roll back, and end in the server's state", async () => {
  const [server, ...clients] = await outputOf(() => import("../examples/rollback/main.js"));
  const [, hash] = server.match(/([0-9a-f]{16}) after 300 ticks/);
  expect(clients).toEqual([0, 1].map(() => expect.stringMatching(`${hash} after [1-9]\\d+ rollbacks`)));
});

it.each(SOLVER_NAMES)("the platformer can be won under %s, with every coin and one fall into the sea", (solver) => {
  const game = createGame();
  setSolver(game.physics, solver);
  const frames = playThrough(game);
  expect(game).toMatchObject({ isWon: true, coins: 17, totalCoins: 17 });
  expect(frames.filter(({ x }, i) => x < frames[i - 1]?.x - 3)).toHaveLength(1);
});

describeWithBrowser("the platformer in a browser", () => {
  it("is won by the same keys as in Node, frame for frame, and shows the hero at the flag", async () => {
    const folder = mkdtempSync(join(tmpdir(), "saddle-platformer-"));
    await buildPlatformer(folder);
    const [browser, server] = [await launchBrowser(), await serveFolder(folder)];
    onTestFinished(async () => {
      await browser.close();
      server.close();
      rmSync(folder, { recursive: true });
    });
    const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
    const errors = collectErrors(page);
    const play = await openPlatformer(page, server.url);
    for (const { controls, coins } of playThrough(createGame()))
      expect(await play(controls)).toContain(`${coins} of 17`);
    expect(await play({}, true)).toBe("You made it! 17 of 17 coins");

    const [hero, flag, grass] = [0xff6b4a, 0xef476f, 0x6cc551];
    expect([...(await colorsOf(page))]).toEqual(expect.arrayContaining([hero, flag, grass]));
    expect(errors).toEqual([]);
  });
});
