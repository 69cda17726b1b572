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

it("runs one of the lab's solvers, whose contacts yield by load / k", () => {
  const flags = ["--solver", "projective", "--contact-stiffness", "1000", "--iterations", "10", "--seconds", "3"];
  const { solver, states } = summaryOf("force-distribution-3d", ...flags);
  expect(solver).toBe("projective");
  expect(0.125 - states[0].y).toBeCloseTo((10 * 9.81) / (9 * 1000), 3);
});

it("animates a run with one picture at a time, and none for a step that changes nothing", () => {
  const bodies = [{ type: "static", shapes: [{ type: "box", width: 4, height: 1, depth: 4 }] }, { ...brick, name: "<b>", position: [0, 3, 0], velocity: [0, 0, 0], angularVelocity: [0, 0, 0], shapes: [{ type: "box", width: 1, height: 1, depth: 1 }] }]; // prettier-ignore
  saddle(
    "run",
    write("drop.json", JSON.stringify({ dimensions: 3, bodies })),
    "--seconds",
    "2",
    "--animate",
    "drop.svg",
  );
  const image = read("drop.svg");
  const spans = [...image.matchAll(/values="([\w;]+)" keyTimes="([^"]+)"/g)].map(([, values, keyTimes]) => {
    const [shown, shares] = [values.split(";").indexOf("inline"), keyTimes.split(";").map(Number)];
    return [shares[shown], shares[shown + 1] ?? 1];
  });
  expect([0, ...spans.map(([, end]) => end)]).toEqual([...spans.map(([begin]) => begin), 1]);
  // It falls 2 m in 0.64 s, which is 38 steps, and sleeps half a second later.
  expect(spans.length).toBeGreaterThan(35);
  expect(spans.length).toBeLessThan(75);
  expect(image).toContain("<title>&#60;b&#62;</title>");
});

function compared(name, ...flags) {
  const { stdout } = saddle("compare", name, ...flags, "--out", name, "--json", "--threads", "1");
  return { ...JSON.parse(stdout), page: read(join(name, "report.html")) };
}

it("compares solvers on the card stack: it counts the cards that fall, and draws each run", () => {
  const flags = ["--solvers", "primal", "--param", "storeys=1", "--seconds", "1.5", "--seeds", "1"];
  const { cases, page } = compared("card-stack-3d", ...flags, "--sweep", "friction=0.05,0.7");
  expect(cases.map(({ runs: [{ score, perturbed }] }) => [score, perturbed[0].score])).toEqual([[2, 2], [0, 0]]); // prettier-ignore
  const [{ poses, measures, perturbed }] = cases[1].runs;
  expect(poses[1]).toHaveLength(7);
  expect(perturbed[0].measures.displacement).not.toBe(measures.displacement);
  expect(page.match(/<figure><svg/g)).toHaveLength(4);
});

it("finds that a can creeps through three fingers at a third of its weight over k_f", () => {
  const flags = ["--solvers", "primal-gauss-newton", "--iterations", "5", "--no-warm-start", "--seeds", "0"];
  const { cases, finding } = compared("grasp-3d", ...flags, "--friction-stiffness", "1000", "--seconds", "3");
  expect(cases[0].runs.find(({ group }) => group === "converged").score).toBeCloseTo((9.81 / 3) * 2, 0);
  expect(finding.sentences.at(-1)).toContain("load / k_f: 6.54 mm");
});

it("lists the 3D scenes with the others, and their parameters", () => {
  expect(saddle("gallery").stdout).toMatch(/^card-house .*^card-house-3d /ms);
  expect(saddle("gallery", "gyroscope-3d").stdout).toMatch(/^spin +60 /m);
});

it.each([
  ["run arch-3d --animate arch.html --view 0,0,1,1", "--view: expected x0,y0,z0,x1,y1,z1 for a 3D scene"],
  ["run arch --animate arch.html --view 0,0,0,1,1,1", "--view: expected x0,y0,x1,y1 for a 2D scene"],
  ["run arch-3d --solver duel", 'Did you mean "dual"?'],
  ["run arch-3d --contact-stiffness 1e4", "--contact-stiffness: needs one of the lab's solvers"],
  ["run arch-3d --pixels-per-meter 16", "--pixels-per-meter: is for Tiled maps"],
  ["run gyroscope", 'Did you mean "gyroscope-3d"?'],
  ["compare grasp-3 --no-sweep", 'Did you mean "grasp-3d"?'],
])("refuses `saddle %s`", (command, message) => {
  expect(saddle(...command.split(" "))).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(existsSync(join(folder, "arch.html"))).toBe(false);
});
