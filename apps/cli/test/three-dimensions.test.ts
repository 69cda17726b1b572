import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, it } from "vitest";
import { useCli } from "./support.js";

const { folder, saddle, write } = useCli();
const read = (name) => readFileSync(join(folder, name), "utf8");
const summaryOf = (...args) => JSON.parse(saddle("run", ...args, "--json").stdout);

// A brick of 6 kg, turned 45° in its body about z, that spins about its own longest side.
const rotation = [0, 0, Math.sin(Math.PI / 8), Math.cos(Math.PI / 8)];
const brick = {
  name: "brick",
  velocity: [0, 0, 2],
  angularVelocity: [3, 3, 0],
  shapes: [{ type: "box", width: 3, height: 2, depth: 1, rotation }],
};
const FALL = `// The key that tells the dimension may come last.\n${JSON.stringify({ bodies: [{ type: "static" }, brick], dimensions: 3 })}`;

it("reports the flight of a spinning body, and goes on from the scene that it saved", () => {
  const outputs = ["--out", "fall.csv", "--every", "30", "--save", "later.json"];
  const summary = summaryOf(write("fall.json", FALL), "--seconds", "1", ...outputs);
  const state = { body: 1, name: "brick", y: expect.closeTo(-9.81 / 2, 4), z: expect.closeTo(2, 4) };
  expect(summary).toMatchObject({ steps: 60, bodies: 2, states: [{ ...state, wx: expect.closeTo(3, 3) }] });
  const inertia = (6 * (2 ** 2 + 1 ** 2)) / 12;
  expect(summary.kineticEnergy).toBeCloseTo((6 * (2 ** 2 + 9.81 ** 2) + inertia * 18) / 2, 2);

  const { data, meta } = Papa.parse(read("fall.csv").trim(), { header: true, dynamicTyping: true });
  expect(meta.fields.join(" ")).toBe("time body name x y z qx qy qz qw vx vy vz wx wy wz");
  expect(data).toMatchObject([{ time: 0, qw: 1 }, { time: 0.5 }, { time: 1, ...state }]);
  expect(summaryOf("later.json", "--seconds", "1").states[0].y).toBeCloseTo(-2 * 9.81, 3);
});

it("runs a gallery scene as it runs the file that convert makes of it", () => {
  const source = ["arch-3d", "--param", "stones=5"];
  const options = ["--seconds", "0.5", "--solver", "dual", "--substeps", "2", "--iterations", "2", "--no-sleep"];
  const fromGallery = summaryOf(...source, ...options);
  expect(fromGallery).toMatchObject({ solver: "dual", bodies: 6, awakeBodies: 5 });
  saddle("convert", ...source, "--out", "arch.json");
  expect(summaryOf("arch.json", ...options).stateHash).toBe(fromGallery.stateHash);
});

it("lists the 3D scenes with the others, and their parameters", () => {
  expect(saddle("gallery").stdout).toMatch(/^card-house .*^card-house-3d /ms);
  expect(saddle("gallery", "gyroscope-3d").stdout).toMatch(/^spin +60 /m);
});

it.each([
  ["run arch-3d --animate arch.html", "--animate: draws only in 2D, and this is a 3D scene"],
  ["run arch-3d --solver xpbd", "--solver: xpbd is one of the lab's solvers, which are 2D"],
  ["run arch-3d --solver duel", 'Did you mean "dual"?'],
  ["run arch-3d --contact-stiffness 1e4", "--contact-stiffness: is for the lab's solvers"],
  ["run arch-3d --pixels-per-meter 16", "--pixels-per-meter: is for Tiled maps"],
  ["run gyroscope", 'Did you mean "gyroscope-3d"?'],
  ["compare arch-3d", "arch-3d: is a 3D scene, which only `saddle run` and `saddle convert` take"],
])("refuses `saddle %s`", (command, message) => {
  write("fall.json", FALL);
  expect(saddle(...command.split(" "))).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(existsSync(join(folder, "arch.html"))).toBe(false);
});
