// The packed tarball, as someone outside the checkout meets it. `npm test` builds dist/ first.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { beforeAll, describe, expect, it } from "vitest";
import { inCheckout, manifest, useProject } from "./support/project.js";

const { folder, installed, write, link, node, typeErrors } = useProject();
beforeAll(() => link("@types/three"));
const read = (path) => readFileSync(inCheckout(path), "utf8");

const EXAMPLE = read("examples/first-steps.ts");
const EXAMPLE_OUTPUT = `${EXAMPLE.split("// ").at(-1)}`;
const PAGES = ["README.md", "CONTRIBUTING.md", ...readdirSync(inCheckout("docs")).map((name) => `docs/${name}`)].filter(
  (path) => path.endsWith(".md"),
);
const ENTRIES = Object.keys(manifest.exports)
  .filter((path) => !path.endsWith(".json"))
  .map((path) => manifest.name + path.slice(1));

const SAMPLES = PAGES.flatMap((page) =>
  [...read(page).matchAll(/^ *```(\w*)\n([^]*?)^ *```/gm)].map(({ 1: language, 2: code, index, input }) => {
    const line = input.slice(0, index).split("\n").length + 1;
    return { page, line, language, code, place: `${page}:${line}` };
  }),
);
const samplesIn = (...languages) => SAMPLES.filter(({ language }) => languages.includes(language));

function bundle(contents, external: string[] = []) {
  const options = { bundle: true, minify: true, format: "esm", write: false, external } as const;
  return buildSync({ stdin: { contents, resolveDir: folder }, ...options }).outputFiles[0].text;
}

describe("the README's first example", () => {
  it("is examples/first-steps.ts", () => expect(samplesIn("ts")[0].code).toBe(EXAMPLE));

  it("prints what its comment says, as plain JavaScript", () => {
    expect(node(write("first-steps.js", EXAMPLE))).toBe(EXAMPLE_OUTPUT);
  });

  it("does so when bundled for a browser, with no settings", () => {
    expect(node(write("bundled.js", bundle(EXAMPLE)))).toBe(EXAMPLE_OUTPUT);
  });
});

describe("the entries", () => {
  it("import in Node, and throw one SaddleError", () => {
    const script = `
      globalThis.navigator ??= { userAgent: "" }; // pixi.js needs one.
      for (const entry of ${JSON.stringify(ENTRIES)}) await import(entry);
      const { SaddleError } = await import("saddle-physics");
      const { readTiledMap } = await import("saddle-physics/tiled");
      try { readTiledMap("<map") } catch (error) { console.log(error instanceof SaddleError) }`;
    expect(node(write("entries.js", script))).toBe("true\n");
  });

  it("are each offered in the same forms", () => {
    for (const [path, target] of Object.entries(manifest.exports).filter(([name]) => !name.endsWith(".json"))) {
      const file = `./dist/${path.slice(2) || "index"}`;
      const types = { require: `${file}.d.cts`, default: `${file}.d.ts` };
      const esm = `${file}.js`;
      // The first condition that fits is taken, so their order counts.
      const forms = { types, "module-sync": esm, module: esm, require: `${file}.cjs`, default: esm };
      expect(JSON.stringify(target)).toBe(JSON.stringify(forms));
    }
  });

  it.runIf(process.features.require_module)("are one copy to Node's require and import", () => {
    const script = `
      globalThis.navigator ??= { userAgent: "" };
      (async () => {
        for (const entry of ${JSON.stringify(ENTRIES)}) {
          const [required, imported] = [require(entry), await import(entry)];
          console.log(Object.keys(imported).every((name) => imported[name] === required[name]));
        }
      })();`;
    expect(node("--no-warnings", write("both.cjs", script))).toBe("true\n".repeat(ENTRIES.length));
  });

  it.runIf(process.features.require_module)("load three.js from their CommonJS files only once it is used", () => {
    const script = `
      const { geometryOfShape } = require(${JSON.stringify(join(installed, "dist/three.cjs"))});
      console.log(require.resolve("three") in require.cache);
      console.log(geometryOfShape({ type: "sphere", radius: 1 }) instanceof require("three").BufferGeometry);`;
    expect(node("--no-warnings", write("three.cjs", script))).toBe("false\ntrue\n");
  });

  it("are one copy to a bundler's require and import", () => {
    const script = `
      import { SaddleError } from "saddle-physics";
      console.log(SaddleError === require("saddle-physics").SaddleError);`;
    expect(node(write("both.js", bundle(script)))).toBe("true\n");
  });

  it("work with the bitecs that a game requires, whether or not Node can require an ES module", () => {
    const script = `
      const { createWorld, query, removeEntity } = require("bitecs");
      const { createBody, createPhysics, listBodies } = require("saddle-physics");
      const physics = createPhysics({ ecs: createWorld() });
      const [first] = [1, 2, 3].map((mass) => createBody(physics, { mass }));
      removeEntity(physics.ecs, first);
      console.log(query(physics.ecs, [physics.components.Body]).length, listBodies(physics).length);`;
    for (const flags of process.features.require_module ? [[], ["--no-experimental-require-module"]] : [[]])
      expect(node("--no-warnings", ...flags, write("game.cjs", script))).toBe("2 2\n");
  });

  it("share components with the game's own bitecs", () => {
    const script = `
      import { addComponent, createWorld, query } from "bitecs";
      import { createBody, createPhysics } from "saddle-physics";
      const [ecs, Player] = [createWorld(), {}];
      const physics = createPhysics({ ecs });
      const [, player] = [1, 2, 3].map((mass) => createBody(physics, { mass }));
      addComponent(ecs, player, Player);
      const { Body } = physics.components;
      console.log([...query(ecs, [Body, Player])].map((id) => Body.mass[id]).join());`;
    expect(node(write("game.js", script))).toBe("2\n");
  });

  it("cost a game only what it imports", () => {
    // At the level that the benchmark uses for every engine.
    expect(gzipSync(bundle('export * from "saddle-physics"'), { level: 9 }).length).toBeLessThan(170_000);
    for (const name of ["numerics", "tiled"]) {
      expect(bundle(`export * from "saddle-physics/${name}"`)).not.toContain("WebAssembly");
    }
  });

  it("of each dimension hold nothing of the other, and that of 3D is within its size", () => {
    const [planar, spatial] = ["", "/3d"].map((entry) => bundle(`export * from "saddle-physics${entry}"`));
    expect(gzipSync(spatial, { level: 9 }).length).toBeLessThan(300_000);
    const marksIn = (code) =>
      ["Quadtree", "polygon", "startSpin()", "Octree", "heightfield", "inertiaXX"].filter((mark) =>
        code.includes(mark),
      );
    expect(marksIn(planar)).toEqual(["Quadtree", "polygon", "startSpin()"]);
    expect(marksIn(spatial)).toEqual(["Octree", "heightfield", "inertiaXX"]);
    // Every WebAssembly binary starts with these bytes.
    for (const code of [planar, spatial]) expect(code.match(/0061736d01000000/g)).toHaveLength(1);
  });

  it("for drawing hold the engine of their own dimension only", () => {
    for (const name of ["draw", "render", "draw-3d", "three"]) {
      const code = bundle(`export * from "saddle-physics/${name}"`, ["pixi.js", "three"]);
      const isSpatial = name === "draw-3d" || name === "three";
      expect(code.includes("heightfield"), name).toBe(isSpatial);
      expect(code.includes(isSpatial ? "Quadtree" : "Octree"), name).toBe(false);
    }
  });

  it("leave the lab with only the kernels of the world that it is used on", () => {
    const lab = "createLabSolver, attachInstruments, nextProblem, residualByIteration, conditionNumbers, percolate";
    for (const entry of ["", "/3d"]) {
      const code = bundle(`export * from "saddle-physics${entry}"; export { ${lab} } from "saddle-physics/lab";`);
      expect(code.match(/0061736d01000000/g)).toHaveLength(1);
    }
  });

  it.each(["js", "cjs"])("of both dimensions run side by side, with one SaddleError, from a .%s file", (extension) => {
    const load = extension === "js" ? "await import" : "require";
    const script = `
      const [planar, spatial] = [${load}("saddle-physics"), ${load}("saddle-physics/3d")];
      for (const { createBody, createPhysics, step } of [planar, spatial]) {
        const physics = createPhysics();
        const body = createBody(physics, { mass: 1 });
        step(physics, 1);
        console.log(physics.components.Body.vy[body].toFixed(2));
      }
      try { spatial.loadScene({ bodies: [] }) } catch (error) { console.log(error instanceof planar.SaddleError) }`;
    expect(node("--no-warnings", write(`dimensions.${extension}`, script))).toBe("-9.81\n-9.81\ntrue\n");
  });

  it("have sound declarations, which need no browser but for the renderers", () => {
    const imports = ENTRIES.filter((entry) => !/\/(render|three)$/.test(entry)).map((entry) => `import "${entry}";`);
    const options = { module: "preserve", moduleResolution: "bundler", lib: ["es2022"], types: [] };
    expect(typeErrors([write("declarations.ts", imports.join("\n"))], options)).toBe("");
  });

  it.each(["node16", "node10"])("have declarations for CommonJS, under the resolution %s", (moduleResolution) => {
    const imports = ENTRIES.filter((entry) => !/\/(render|three)$/.test(entry)).map(
      (entry, i) => `export * as entry${i} from "${entry}";`,
    );
    const module = moduleResolution === "node10" ? "commonjs" : moduleResolution;
    const options = { module, moduleResolution, ignoreDeprecations: "6.0", lib: ["es2022"], types: [] };
    expect(typeErrors([write("required.cts", imports.join("\n"))], options)).toBe("");
  });
});

describe("without pixi.js and three.js", () => {
  const bare = useProject(["pixi.js", "three"]);

  it("every entry but the renderers imports, and a world is drawn as lines", () => {
    const script = `
      for (const entry of ${JSON.stringify(ENTRIES)}) await import(entry).catch(({ code }) => console.log(entry, code));
      const { createBody, createPhysics } = await import("saddle-physics");
      const { debugLines, traceShape } = await import("saddle-physics/draw");
      const [physics, box] = [createPhysics(), { type: "box", width: 2, height: 4 }];
      createBody(physics, { position: [10, 0], shapes: [box] });
      console.log(traceShape(box).points.join(" "), "|", debugLines(physics).vertices.slice(0, 4).join());`;
    expect(bare.node(bare.write("lines.js", script))).toBe(
      "saddle-physics/render ERR_MODULE_NOT_FOUND\nsaddle-physics/three ERR_MODULE_NOT_FOUND\n-1,-2 1,-2 1,2 -1,2 | 9,-2,11,-2\n",
    );
  });
});

describe("the package", () => {
  it("has the command, which runs a scene", () => {
    const summary = node(join(installed, manifest.bin.saddle), "run", "card-house", "--seconds", "0.5", "--json");
    expect(JSON.parse(summary)).toMatchObject({ scene: "card-house", steps: 30 });
  });

  it("has the sandbox, the schema, and the licences of what is bundled in", () => {
    const shipped = (path) => readFileSync(join(installed, path), "utf8");
    expect(shipped(manifest.bin.saddle)).toMatch(/^#!\/usr\/bin\/env node\n/);
    expect(shipped("dist/sandbox/index.html")).toContain("main.js");
    expect(JSON.parse(shipped(manifest.exports["./scene.schema.json"])).properties).toHaveProperty("bodies");
    expect(JSON.parse(shipped(manifest.exports["./scene-3d.schema.json"])).required).toContain("dimensions");
    expect(shipped("dist/library-licenses.txt")).toMatch(/^earcut [^]*^valibot /m);
    expect(shipped("dist/sandbox/licenses.txt")).toMatch(/^bitecs .*MPL-2.0/m);
  });

  it("is locked to exact versions, from no particular registry", () => {
    const versions = Object.values({ ...manifest.dependencies, ...manifest.devDependencies });
    expect(versions.filter((version) => !/^(npm:[\w.]+@)?\d+\.\d+\.\d+$/.test(version))).toEqual([]);
    expect(read("pnpm-lock.yaml")).not.toMatch(/tarball:/);
  });
});

describe("the manual", () => {
  it("has samples that type-check, each as a module of its own", () => {
    // Blank lines put each error on the line that it has in its page.
    const files = samplesIn("ts").map(({ page, code, line }) =>
      write(`${page}.${line}.ts`, "\n".repeat(line - 1) + code),
    );
    const options = { module: "nodenext", lib: ["es2023", "dom", "dom.iterable"], types: ["node"], skipLibCheck: true };
    expect(files.length).toBeGreaterThan(PAGES.length);
    expect(typeErrors(files, options)).toBe("");
  });

  it("has scenes that load and step", () => {
    const scenes = samplesIn("json").map(({ code }) => code);
    const script = `
      for (const text of ${JSON.stringify(scenes)}) {
        const { bodies, dimensions } = JSON.parse(text);
        const { loadScene, step } = await import(dimensions === 3 ? "saddle-physics/3d" : "saddle-physics");
        if (bodies) step(loadScene(text), 1 / 60);
      }`;
    expect(scenes).not.toEqual([]);
    expect(node(write("scenes.js", script))).toBe("");
  });

  it("has commands whose options exist", () => {
    const lines = samplesIn("sh").flatMap(({ code }) => [...code.matchAll(/^(?:npx )?saddle (\w+)([^#\n]*)/gm)]);
    for (const command of new Set(lines.map(([, name]) => name))) {
      const help = node(join(installed, manifest.bin.saddle), command, "--help");
      const options = lines.flatMap(([, name, rest]) => (name === command && rest.match(/--[\w-]+/g)) || []);
      expect(help).toContain(`Usage: saddle ${command}`);
      expect(options.filter((option) => !help.includes(`${option} `))).toEqual([]);
    }
  });

  it("has no code in a language that goes unchecked", () => {
    const known = samplesIn("ts", "json", "sh", "text", "csv", "xml");
    expect(SAMPLES.filter((sample) => !known.includes(sample)).map(({ place }) => place)).toEqual([]);
  });

  it("names every function and constant of the main entry on its API page", () => {
    const script = 'console.log(Object.keys(await import("saddle-physics")).join(" "))';
    const names = node(write("names.js", script)).trim().split(" ");
    expect(names.filter((name) => !new RegExp(`\`${name}\\b`).test(read("docs/api.md")))).toEqual([]);
  });

  it("links only to files and headings that exist", () => {
    const anchorsOf = (page) =>
      [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
    const broken = PAGES.flatMap((page) =>
      [
        ...read(page)
          .replace(/```[^]*?```/g, "")
          .matchAll(/\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)/g),
      ].flatMap(([link, file, anchor]) => {
        const target = file ? join(page, "..", file) : page;
        return existsSync(inCheckout(target)) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : page + link;
      }),
    );
    expect(broken).toEqual([]);
  });
});
