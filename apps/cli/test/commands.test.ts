import { once } from "node:events";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import Papa from "papaparse";
import { describe, expect, it, onTestFinished } from "vitest";
import { useCli } from "./support.js";

const { folder, saddle, start, write } = useCli();
const read = (name) => readFileSync(join(folder, name), "utf8");

const NAME = '=SUM(1), "球"\nline';
const ball = { name: NAME, velocity: [-2, 0], shapes: [{ type: "circle", radius: 0.5 }] };
const FALL = JSON.stringify({ bodies: [{ type: "static" }, ball] });
const MAP = `<?xml version="1.0"?><!-- <robot> -->
<map tilewidth="8" tileheight="8"><tileset firstgid="1" source="../set.tsj"/>
<layer name="Walls" width="2" height="1"><data encoding="csv">1,1</data></layer></map>`;

function writeMap() {
  write("set.tsj", '{ "tilewidth": 8, "tileheight": 8 }');
  return write("maps/level.tmx", MAP);
}

it("opens a world by its patterns, with the classes of a project", () => {
  writeMap();
  write("maps/room-2-1.tmx", MAP.replace('name="Walls"', 'class="Rock"'));
  write(
    "maps/all.world",
    JSON.stringify({ patterns: [{ regexp: "room-(\\d)-(\\d)", multiplierX: 16, multiplierY: 8 }] }),
  );
  write(
    "game.tiled-project",
    JSON.stringify({ propertyTypes: [{ name: "Rock", members: [{ name: "solid", value: true }] }] }),
  );
  const { stdout, stderr } = saddle("convert", "maps/all.world", "--project", "game.tiled-project");
  expect(stderr).toBe("");
  expect(JSON.parse(stdout).bodies).toMatchObject([{ position: [4, -1], userData: { map: "room-2-1.tmx" } }]);
});

describe("saddle run", () => {
  it("reports free fall, in JSON and in CSV that keeps a name as text", () => {
    const { stdout } = saddle(
      "run",
      write("fall.json", FALL),
      "--seconds",
      "1",
      "--json",
      "--out",
      "fall.csv",
      "--every",
      "25",
    );
    const summary = JSON.parse(stdout);
    expect(summary).toMatchObject({
      steps: 60,
      bodies: 2,
      states: [{ body: 1, name: NAME, y: expect.closeTo(-9.81 / 2, 4) }],
    });
    expect(summary.kineticEnergy).toBeCloseTo((Math.PI / 8) * (2 ** 2 + 9.81 ** 2), 3);
    const rows = Papa.parse(read("fall.csv"), { header: true, skipEmptyLines: true }).data;
    expect(rows.map(({ time }) => Math.round(60 * time))).toEqual([0, 25, 50, 60]);
    expect(rows[3]).toMatchObject({ name: `'${NAME}`, vx: "-2", y: String(summary.states[0].y) });
  });

  it("goes on from a saved state", () => {
    saddle("run", write("fall.json", FALL), "--seconds", "1", "--save", "later.json");
    expect(JSON.parse(saddle("run", "later.json", "--seconds", "1", "--json").stdout).states[0].y).toBeCloseTo(
      -2 * 9.81,
      4,
    );
  });

  it("runs a gallery scene with parameters and a solver", () => {
    const { stdout } = saddle("run", "tall-stack", "--param", "height=3", "--solver", "dual", "--seconds", "0.5");
    expect(stdout).toMatch(/solver +dual\n[^]*bodies +4 /);
  });

  it("shows progress, and when interrupted leaves the older output as it was", async () => {
    const child = start("run", "tumbler", "--param", "count=20", "--seconds", "1e6", "--out", write("old.csv", "old"));
    expect(String((await once(child.stderr, "data"))[0])).toMatch(/^tumbler: \d+%/);
    child.kill("SIGINT");
    expect((await once(child, "exit"))[0]).toBe(130);
    expect(read("old.csv")).toBe("old");
    expect(readdirSync(folder).filter((name) => name.endsWith(".partial"))).toEqual([]);
  });
});

describe("saddle convert", () => {
  it("reads a map with the files beside it", () => {
    const { stdout } = saddle("convert", writeMap(), "--solid-layer", "Walls", "--pixels-per-meter", "4");
    expect(JSON.parse(stdout).bodies[0].shapes[0].vertices.sort()).toEqual([
      [0, -2],
      [0, 0],
      [4, -2],
      [4, 0],
    ]);
  });

  it("tells a JSON map from a scene, and keeps warnings out of the result", () => {
    const { stdout, stderr } = saddle(
      "convert",
      write("map.json", '\uFEFF{ "tilewidth": 8, "tileheight": 8, "layers": [], }'),
    );
    expect(JSON.parse(stdout).bodies).toEqual([]);
    expect(stderr).toMatch(/^warning: map.json: nothing is solid/);
  });
});

describe("mistakes", () => {
  it.each([
    [["run", "card-hose"], /Did you mean "card-house"\? Valid: /],
    [["run", "card-house", "--param", "stories=3"], /unknown parameter "stories".*Valid: storeys/],
    [["run", "gas", "--seconds", "-1"], /--seconds.*not negative/],
    [["run", "gone.json"], /gone.json: cannot be read: no such file/],
    [["run", "bad.json"], /bodies\[1\]\.shapes\[0\]\.radius.*-1/],
    [["run", "gas", "--out", "nowhere/paths.csv"], /nowhere\/paths.csv: cannot be written/],
    [["convert", "fall.json", "--out", "./fall.json"], /is the input file/],
    [["run", "gas", "--out", "both", "--save", "./both"], /is given to both --out and --save/],
    [["convert", "picture.svg"], /<svg>, is not that of a Tiled map/],
  ])("%j is one message and a failure", (args, message) => {
    write("fall.json", FALL);
    write("bad.json", FALL.replace("0.5", "-1"));
    write("picture.svg", "<svg/>");
    const { status, stdout, stderr } = saddle(...args);
    expect({ status, stdout, stderr }).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
    expect(stderr).not.toMatch(/\n +at /);
  });
});

describe("saddle sandbox", () => {
  it("serves its folder and the opened scene, and nothing else", async () => {
    write("bin/sandbox/index.html", "the sandbox");
    symlinkSync(join(folder, write("private.txt", "private")), join(folder, "bin/sandbox/link.txt"));
    const child = start("sandbox", writeMap(), "--solid-layer", "Walls", "--port", "0");
    onTestFinished(() => void child.kill());
    const address = new URL(/http\S+/.exec(String((await once(child.stdout, "data"))[0]))![0]);
    expect([address.hostname, address.search]).toEqual(["127.0.0.1", "?open=opened-scene.json"]);

    async function request(path, headers = {}) {
      const [response] = await once(get({ host: address.hostname, port: address.port, path, headers }), "response");
      return response.statusCode === 200 ? text(response) : response.resume().statusCode;
    }
    expect(await request(`/${address.search}`)).toBe("the sandbox");
    expect(JSON.parse(await request("/opened-scene.json")).bodies[0].name).toBe("Walls");
    for (const path of ["/../../private.txt", "/%2e%2e/cli.js", "/..%2f..%2fprivate.txt", "/link.txt", "/%00", "/%"]) {
      expect(await request(path)).toBe(404);
    }
    expect(await request("/", { host: "elsewhere.example" })).toBe(403);
    expect(saddle("sandbox", "--port", address.port).stderr).toMatch(/it is in use/);
  });

  it("serves a 3D scene", async () => {
    write("bin/sandbox/index.html", "the sandbox");
    const child = start("sandbox", "gyroscope-3d", "--port", "0");
    onTestFinished(() => void child.kill());
    const address = /http\S+/.exec(String((await once(child.stdout, "data"))[0]))![0];
    const [response] = await once(get(new URL("opened-scene.json", address)), "response");
    expect(JSON.parse(await text(response))).toMatchObject({ dimensions: 3, joints: [{ type: "ball" }] });
  });
});
