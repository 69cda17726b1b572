import { JOINT_TYPES } from "@saddle/core";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, it } from "vitest";
import { describeSandbox, poll } from "../support/served-sandbox.js";

const MARKUP = '<img src="x" onerror="document.title = 1">';
const BALL = { name: MARKUP, bodies: [{ name: MARKUP, shapes: [{ type: "circle", radius: 1 }] }] };
const TILESET = `<tileset name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1">
  <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile></tileset>`;
const MAP = `<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
  <tileset firstgid="1" source="../sets/tiles.tsx"/>
  <layer name="ground" width="2" height="1"><data encoding="csv">1,1</data></layer></map>`;

describeSandbox("editing", ({ open, openEmpty, pathOf }) => {
  it("draws, selects, reshapes and copies shapes", async () => {
    const app = await openEmpty();
    await app.press("p");
    await app.click([-6, 6], [-3, 6], [-4.5, 8], [-6, 6]);
    await app.press("d");
    await app.drag([0, 6], [2, 6], [2, 8], [0, 8], [0.5, 5.5]);
    await app.press("t");
    await app.drag([8, 1], [6, 2], [4, 1]);
    await app.press("b");
    await app.drag([-6, 2], [-4, 4]);
    await app.press("v");
    await app.drag([-5, 3], [-2, 3]);
    await app.drag([-0.85, 3], [0.15, 3]);
    await app.drag([-1.5, 5], [-5, 3]);
    await app.page.mouse.dblclick(...(await app.toScreen([-4.5, 6.7])));
    await app.drag([-4.5, 8], [-4.5, 9]);
    const { bodies } = await app.save();
    expect(bodies.map(({ shapes }) => shapes[0].type)).toEqual(["box", "polygon", "polygon", "chain", "box"]);
    expect(bodies[1].shapes[0].vertices).toEqual([
      [-1.5, -1],
      [1.5, -1],
      [0, 2],
    ]);
    expect(bodies[3].shapes[0].vertices[0][0], "terrain runs left to right").toBeLessThan(0);
    expect(bodies[4]).toEqual({
      position: [-1.5, 3],
      angle: Math.PI / 2,
      shapes: [{ type: "box", width: 3, height: 2 }],
    });

    await app.drag([-7.5, 10], [3, 5.2]);
    await app.press("Control+c", "Control+v", "Control+d", "Delete");
    expect((await app.save()).bodies.slice(5).map(({ shapes }) => shapes)).toEqual([
      bodies[1].shapes,
      bodies[2].shapes,
    ]);
  });

  it("places every type of joint", async () => {
    const app = await openEmpty();
    await app.press("b");
    await app.click([-6, 4], [-2, 4], [2, 4], [6, 4]);
    await app.press("j");
    await app.click([-6, 4], [-2, 4]);
    await app.press("w");
    await app.click([6.5, 3.5]);
    const gestures = {
      Gear: [
        [-6, 4],
        [-2, 4],
      ],
      Tendon: [
        [-6, 4],
        [-2, 4],
      ],
      Weld: [
        [2, 4],
        [2, 4],
      ],
      Slider: [
        [6, 4],
        [6, 6],
      ],
      Rod: [
        [2, 8],
        [2, 4],
      ],
      Rope: [
        [6, 4],
        [6, 8],
      ],
      Pulley: [
        [2, 4],
        [6, 4],
      ],
      "Motor joint": [
        [-2, 4],
        [-2, 4],
      ],
      "Mouse joint": [
        [2, 4],
        [3, 7],
      ],
    };
    for (const [tool, [from, to]] of Object.entries(gestures)) {
      await app.menu("More joints", tool);
      await app.drag(from, to);
    }
    expect((await app.save()).joints.map(({ type }) => type).sort()).toEqual(["revolute", ...JOINT_TYPES].sort());
  });

  it("names the cause of a bad value, file or link, keeps the scene, and shows names as text", async () => {
    writeFileSync(pathOf("ball.json"), JSON.stringify(BALL));
    const app = await open("?open=ball.json");
    await app.page.getByRole("treeitem", { name: MARKUP }).click();
    await app.type("Radius", "-2");
    expect(await app.takeAlert()).toMatch(/^Radius.*-2/);
    await app.type("Radius", "wide");
    expect(await app.takeAlert()).toMatch(/Radius: expected a number.*"wide"/);
    expect(await app.field("Radius").inputValue(), "it is there to be mended").toBe("wide");
    await app.field("Radius").press("Escape");
    expect(await app.field("Radius").inputValue()).toBe("1");
    await app.drop({ "bad.json": '{ "bodies": [{ "postion": [0, 0] }] }' });
    expect(await app.takeAlert()).toMatch(/bad\.json.*postion/);
    await app.drop({ "level.tmx": MAP });
    expect(await app.takeAlert()).toMatch(/open tiles\.tsx together with the map/);
    await app.page.evaluate(() => (location.hash = "#scene=1.eJzLSM3"));
    expect(await app.takeAlert()).toMatch(/the link is cut short or damaged/);
    expect(await app.save()).toEqual({ version: 1, ...BALL });
    expect(await app.page.locator("img").count()).toBe(0);

    await app.menu("File", "Copy link");
    const link = await app.page.evaluate(() => navigator.clipboard.readText());
    for (const [path, text] of Object.entries({ "maps/level.tmx": MAP, "sets/tiles.tsx": TILESET })) {
      mkdirSync(dirname(pathOf(`game/${path}`)), { recursive: true });
      writeFileSync(pathOf(`game/${path}`), text);
    }
    await app.dropPaths(pathOf("game"));
    await app.page.getByRole("heading", { name: "level" }).waitFor();
    expect((await app.save()).bodies[0].type).toBe("static");
    await app.page.goto(link);
    await app.page.getByRole("heading", { name: MARKUP }).waitFor();
    expect(await app.save()).toEqual({ version: 1, ...BALL });
  });

  it("draws with a finger and zooms with two, at a phone's width", async () => {
    const app = await openEmpty({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });
    const device = await app.page.context().newCDPSession(app.page);
    async function touch(...moments: number[][][]) {
      for (const [index, fingers] of [...moments, []].entries()) {
        const type = index === 0 ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
        await device.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
        });
      }
    }
    await app.button("Box").tap();
    await touch([await app.toScreen([-4, 8])], [await app.toScreen([0, 6])], [await app.toScreen([2, 4])]);
    const before = await app.page.locator(".scale-bar").textContent();
    await touch(
      ...[20, 40, 80, 160].map((spread) => [
        [195 - spread, 300],
        [195 + spread, 300],
      ]),
    );
    await poll(() => app.page.locator(".scale-bar").textContent()).not.toBe(before);
    expect((await app.save()).bodies.slice(1)).toEqual([
      { position: [-1, 6], shapes: [{ type: "box", width: 6, height: 4 }] },
    ]);
    expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  it("opens a format 1 autosave, and draws it again after WebGL is lost and restored", async () => {
    const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
    const app = await open("", {
      script: `localStorage.setItem("saddle.autosave.a", ${JSON.stringify(fixture("autosave-1.json"))})`,
    });
    expect(await app.save()).toEqual(JSON.parse(fixture("scene-1.json")));

    const before = await app.picture();
    const webGl = await app.page.evaluateHandle(() =>
      document.querySelector("canvas")!.getContext("webgl2")!.getExtension("WEBGL_lose_context")!,
    );
    await webGl.evaluate((extension) => extension.loseContext());
    expect(await app.takeAlert()).toMatch(/stopped WebGL/);
    await webGl.evaluate((extension) => extension.restoreContext());
    await poll(async () => before.equals(await app.picture())).toBe(true);
  });

  it("says so when there is no WebGL", async () => {
    const app = await open("", { script: "HTMLCanvasElement.prototype.getContext = () => null" });
    expect(await app.page.locator(".failure").textContent()).toMatch(/needs WebGL/);
  });
});
