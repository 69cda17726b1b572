// The three.js views on WebGL, at both ends of the peer range, and the manual's scene as a new project builds it.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { collectErrors, colorsOf, describeWithBrowser, launchBrowser, serveFolder } from "./support/browser.js";
import { OWN_CLOCK } from "./support/platformer-page.js";
import { inCheckout, manifest, useProject } from "./support/project.js";

const ENDS = [
  [manifest.peerDependencies.three.split(".")[1], "three-oldest"],
  [manifest.devDependencies.three.split(".")[1], "three"],
];

describeWithBrowser("three.js in a browser", () => {
  const project = useProject(["pixi.js"]);
  let browser: Browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());

  it.each(ENDS)("draws the views with shadows, and frees them, on r%s", async (revision, name) => {
    const entryPoints = [inCheckout("test/support/three-page.ts")];
    const { outputFiles } = await build({
      entryPoints,
      alias: { three: name },
      bundle: true,
      globalName: "tested",
      write: false,
    });
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    const errors = collectErrors(page);
    await page.addScriptTag({ content: outputFiles[0].text });
    expect(await page.evaluate("tested.REVISION")).toBe(revision);
    expect(await page.evaluate("tested.showWorld()")).toEqual({
      empty: "--- --- ---",
      created: "R-- --- -G-",
      moved: "R-- -G- ---",
      grown: "R-- -G- --b",
      // Boxes, hulls and the sensor, and the overlays' two sets of lines.
      calls: 5,
      jointed: "RGB -G- --b",
      bound: "RG- RG- --b",
      destroyed: "--- RG- --b",
      restored: "RG- RG- --b",
      viewDestroyed: "--- --- ---",
      scene: "--- --- R-B",
      held: { geometries: 0, programs: 0 },
    });
    expect(await page.evaluate("tested.showShadows()")).toBe("--- RGB ---");
    expect(errors).toEqual([]);
  });

  it("runs the manual's scene, bundled by Vite with no settings", async () => {
    const manual = readFileSync(inCheckout("docs/three.md"), "utf8");
    const [html, code] = ["xml", "ts"].map(
      (language) => manual.match(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``))![1],
    );
    project.write("index.html", html);
    project.write("main.ts", code);
    expect(project.node(inCheckout("node_modules/vite/bin/vite.js"), "build")).not.toMatch(
      /exit status|externalized|error/i,
    );

    const assets = join(project.folder, "dist/assets");
    // One WebAssembly binary, in the one script.
    const binariesIn = (file) => readFileSync(join(assets, file), "utf8").match(/0061736d01000000/g)?.length;
    expect(readdirSync(assets).map(binariesIn)).toEqual([1]);

    const [server, page] = [
      await serveFolder(join(project.folder, "dist")),
      await browser.newPage({ viewport: { width: 240, height: 160 } }),
    ];
    onTestFinished(async () => {
      await page.close();
      server.close();
    });
    const errors = collectErrors(page);
    await page.addInitScript(OWN_CLOCK);
    await page.goto(server.url);
    const pictureAfter = async (seconds: number): Promise<Set<number>> => {
      await page.evaluate(`for (let i = 1; i <= ${20 * seconds}; i++) showFrame(50, i === ${20 * seconds})`);
      return colorsOf(page);
    };
    const [falling, landed] = [await pictureAfter(0.1), await pictureAfter(2)];
    expect(Math.min(falling.size, landed.size)).toBeGreaterThan(50);
    expect(landed).not.toEqual(falling);
    expect(errors).toEqual([]);
  });
});
