import { readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { KERNELS_FINGERPRINT } from "../../../../packages/engine/src/3d/kernels.generated.js";
import { keepMoment, linkTo, middleOf, reachStep, reading, redShare, runFor } from "../support/running.js";
import { scrubTo, startPaused } from "../support/running.js";
import { describeSandbox, poll } from "../support/served-sandbox.js";

const RED = { sandbox: { color: "#ff0000" } };
const cube = (width) => [{ type: "box", width, height: 1, depth: width }];
const crateScene = {
  dimensions: 3,
  name: "Crate",
  bodies: [
    { type: "static", position: [0, -0.5, 0], shapes: cube(20) },
    { name: "crate", position: [0, 0.5, 0], mass: 3, shapes: cube(1), userData: RED },
  ],
};

/** Counts the WebGL contexts that the page has made and not given up. */
const COUNT_CONTEXTS = `
  const [contexts, get] = [new Set(), HTMLCanvasElement.prototype.getContext];
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = get.call(this, kind, ...rest);
    if (kind.startsWith("webgl")) contexts.add(context);
    return context;
  };
  window.countContexts = () => [...contexts].filter((context) => !context.isContextLost()).length;`;

const NO_WEBGL = `
  const get = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind === "2d" ? get.call(this, kind, ...rest) : null;
  };`;

const vectorIn = async (app, label) => (await reading(app, label)).map((text) => text.split(",").map(Number));

describeSandbox("3D scenes", ({ open, pathOf }) => {
  it("fetches three.js and the 3D engine only for a 3D scene, and goes back and forth on the same contexts", async () => {
    const app = await open("#new", { script: COUNT_CONTEXTS });
    const fetched = new Set<string>();
    app.page.context().on("request", (request) => fetched.add(new URL(request.url()).pathname));
    const has = (text) =>
      [...fetched].some((path) => path.endsWith(".js") && readFileSync(pathOf(path), "utf8").includes(text));
    const spatialCode = () => [has("THREE.WebGLRenderer"), has(KERNELS_FINGERPRINT)];
    await app.page.reload();
    await app.button("Gallery").click();
    await app.button("Primal against dual: Grasp").click();
    await app.runUntil(0.05);
    await poll(() => app.page.getByText(/^Residual at|leaves no error/).count()).toBe(1);
    expect([...fetched]).toEqual(expect.arrayContaining(["/main.js", "/worker.js", "/convergence-worker.js"]));
    expect(spatialCode()).toEqual([false, false]);
    const planar = await app.page.evaluate<number>("countContexts()");

    await app.menu("File", "New 3D scene");
    await poll(async () => app.page.url()).toMatch(/#new=3d$/);
    expect(spatialCode()).toEqual([true, true]);
    await app.press("3");
    await app.runUntil(0.05);
    await poll(() => app.page.locator(".surface").count()).toBe(2);
    for (const [key, title] of [
      ["Control+z", "Grasp"],
      ["Control+Shift+z", "Untitled"],
      ["Control+z", "Grasp"],
    ]) {
      await app.press(key);
      await poll(() => app.page.locator("h1").textContent()).toBe(title);
      await app.runUntil(0.05);
    }
    expect(await app.page.evaluate("countContexts()")).toBe(planar + 2);
  });

  it("runs a dropped scene, where the hand lifts a crate and the camera orbits, and keeps that moment", async () => {
    const app = await open("#new");
    await app.drop({ "crate.json": JSON.stringify(crateScene) });
    await poll(() => app.page.locator("h1").textContent()).toBe("Crate");
    await startPaused(app);
    await runFor(app, "0.2");
    await reachStep(app, 12);
    const [[x, y], { mouse }] = [await middleOf(app), app.page];
    await mouse.click(x - 20, y - 60);
    await poll(() => vectorIn(app, "From contacts")).toEqual([[0, 29.43, 0].map((part) => expect.closeTo(part, 1))]);

    const share = await redShare(app);
    expect(share).toBeGreaterThan(0.05);
    await mouse.wheel(0, 600);
    await poll(() => redShare(app)).toBeLessThan(0.8 * share);
    // Half the pane's height is half a turn, after which the screen's right is the world's −x.
    await mouse.move(40, y);
    await mouse.down();
    await mouse.move(40 + (await app.page.locator(".surface").boundingBox())!.height / 2, y);
    await mouse.up();
    await app.press("f");
    await mouse.move(x - 20, y - 60);
    await mouse.down();
    await mouse.move(x + 100, y - 160, { steps: 2 });
    await mouse.up();
    await poll(async () => (await vectorIn(app, "Position"))[0][1]).toBeGreaterThan(0.7);

    const kept = await keepMoment(app);
    expect(kept).toMatchObject({ dimensions: 3, time: expect.closeTo(0.2) });
    expect(kept.bodies[1].position[0]).toBeLessThan(-0.2);
    await app.page.reload();
    await app.button("Gallery").waitFor();
    expect(await app.save()).toEqual(kept);
  });

  it("compares two of the lab's solvers from a link, with a ghost, a verdict, a CSV and a video", async () => {
    const app = await open(`${linkTo(crateScene)}&solvers=projective,xpbd`);
    await startPaused(app, "Compare");
    await runFor(app, "0.2");
    await reachStep(app, 12);
    await poll(() => app.page.getByRole("note", { name: "Result" }).textContent()).toMatch(/the panes differ by/);
    await poll(() => app.page.getByText(/^Residual at 0.20 s/).count()).toBe(1);
    const plain = await app.picture(1);
    await app.button("Ghost").click();
    await poll(async () => (await app.picture(1)).equals(plain)).toBe(false);
    await scrubTo(app, 4);
    const rows = await app.measurements();
    expect(rows.map((pane) => [pane.length, pane[0].solver, pane[0].gravity_z_m_per_s2])).toEqual([
      [4, "projective", 0],
      [4, "xpbd", 0],
    ]);
    const video = await app.download(() => app.menu("More ways to run", "Save a video"));
    expect(video.length).toBeGreaterThan(2000);
  });

  it("opens, edits, saves and links to scenes of both dimensions without WebGL", async () => {
    writeFileSync(pathOf("crate.json"), JSON.stringify(crateScene));
    const app = await open("?open=crate.json", { script: NO_WEBGL });
    const flat = { name: "Flat", bodies: [{ name: "crate", shapes: [{ type: "circle", radius: 1 }] }] };
    for (const scene of [crateScene, flat]) {
      if (scene === flat) await app.drop({ "flat.json": JSON.stringify(flat) });
      await poll(() => app.page.locator("h1").textContent()).toBe(scene.name);
      await app.page.getByText("The picture needs WebGL").waitFor();
      await app.pick("crate");
      await app.type("Mass", "7");
      const saved = await app.save();
      expect([saved.dimensions, saved.bodies.at(-1).mass]).toEqual([scene.dimensions, 7]);
      await app.menu("File", "Copy link");
      await poll(() => app.page.evaluate(() => navigator.clipboard.readText())).toContain("#scene=1.");
      const link = await app.page.evaluate(() => navigator.clipboard.readText());
      await app.press("n");
      await app.page.goto(link);
      await poll(() => app.page.locator("h1").textContent()).toBe(scene.name);
      expect(await app.save()).toMatchObject(saved);
      await app.page.evaluate(() => navigator.clipboard.writeText(""));
    }
  });
});
