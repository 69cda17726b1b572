import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { beforeAll, expect, it } from "vitest";
import { useCli } from "./support.js";

const { saddle, write, folder } = useCli();
const rowsOf = (text) =>
  Papa.parse(text.trim(), { header: true, dynamicTyping: true }).data as Record<string, number>[];

beforeAll(() => {
  write("models/floor.xml", '<mujoco><worldbody><geom type="plane" size="1 1 1" condim="1"/></worldbody></mujoco>');
  write(
    "models/puck.xml",
    `<mujoco model="puck"><include file="floor.xml"/>
      <worldbody><body name="puck" pos="0 0 0.3">
        <joint name="x" type="slide" axis="1 0 0"/><joint name="z" type="slide"/><geom size="0.1" mass="2" condim="1"/>
      </body></worldbody>
      <actuator><motor name="push" joint="x" gear="4" ctrlrange="-1 1"/></actuator></mujoco>`,
  );
  write(
    "ball.xml",
    '<mujoco><worldbody><body><freejoint name="root"/><geom size="1" mass="1"/></body></worldbody></mujoco>',
  );
});

it("describes a model", () => {
  const { stdout } = saddle("robot", "models/puck.xml");
  expect(stdout).toMatch(/motion +in the xz plane\ndegrees of freedom +2\nmass +2 kg/);
  expect(stdout).toMatch(/0 +push +joint x +4 +-1 to 1/);
});

it("simulates a planar model with contacts, and plays its own output again", () => {
  write("push.csv", "\uFEFFTime;push\r\n0;0,5\r\n0,5;-3\r\n0,75;\r\n");
  const { stdout } = saddle("robot", "models/puck.xml", "--controls", "push.csv", "--out", "run.csv", "--json");
  const csv = readFileSync(join(folder, "run.csv"), "utf8");
  const rows = rowsOf(csv);
  expect(Object.keys(rows[0])).toEqual(["time", "qpos:x", "qpos:z", "qvel:x", "qvel:z", "ctrl:push"]);
  expect(rows).toHaveLength(501);
  expect(rows[250]["qvel:x"]).toBeCloseTo(0.5, 4);
  expect(rows[500]["qvel:x"]).toBeCloseTo(-0.5, 4);
  expect(JSON.parse(stdout).run.qpos[1]).toBeCloseTo(-0.2, 3);
  expect(saddle("robot", "models/puck.xml", "--controls", "run.csv").stdout).toBe(csv);
});

it("takes controls as NumPy saves them, for an actuator that goes by its joint's name", () => {
  write(
    "slider.xml",
    `<mujoco><worldbody><body><joint name="rail" type="slide" axis="1 0 0"/><geom size="1" mass="1"/></body></worldbody>
      <actuator><motor joint="rail"/></actuator></mujoco>`,
  );
  write("saved.csv", "# first try; slow\n# time,rail\n0.0e+00,2.0e+00\n");
  expect(JSON.parse(saddle("robot", "slider.xml", "--controls", "saved.csv", "--json").stdout).run.qvel[0]).toBeCloseTo(
    2,
  );
});

it.each([
  "0.000000000000000000e+00 1.000000000000000000e+00\n5.0e-01 -2.0e+00\n",
  "# time push\n  0.0   1\n  0.5  -2\n# the end\n",
  "# time is in seconds\n# push, time\n1 0\n-2 0.5\n",
  "# time in seconds\ntime push\n0 1\n0.5 -2\n",
  "# time;push\n0,0;1\n0,5;-2\n",
  "0,1\n0.5,-2\n",
])("reads the controls %j as it does a CSV file", (text) => {
  const run = (controls) => saddle("robot", "models/puck.xml", "--controls", write("controls.txt", controls), "--json");
  expect(run(text)).toMatchObject({ status: 0, stdout: run("time,push\n0,1\n0.5,-2").stdout });
});

it("simulates a spatial model without contacts, and does not convert it", () => {
  const { stdout, stderr } = saddle("robot", "ball.xml", "--applied", "2,0,0,0,0,0", "--every", "1000");
  expect(stderr).toMatch(/^warning: the model is spatial/);
  expect(rowsOf(stdout)[1]).toMatchObject({
    time: 1,
    "qvel:root.x": expect.closeTo(2),
    "qvel:root.z": expect.closeTo(-9.81),
  });
  expect(saddle("convert", "ball.xml")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('joint "root" is a free joint'),
  });
});

it("converts a planar model into a scene that runs", () => {
  expect(saddle("convert", "models/puck.xml", "--out", "puck.json").stderr).toMatch(/cannot hold actuators' controls/);
  const { states } = JSON.parse(saddle("run", "puck.json", "--seconds", "1", "--json").stdout);
  expect(states).toMatchObject([{ name: "puck", y: expect.closeTo(0.1, 3) }]);
});

it.each([
  ["time,psh\n0,1", /bad.csv, line 1: unknown column "psh"/],
  ["time,push\n0,1\n\n1,fast", /bad.csv, line 4, push: expected a number, but got "fast"/],
  ["0 1 2\n1 1 2", /line 1: has 3 cells. Without a header .* needs 2: time, ctrl:push/],
  ["# push t\n1 0", /line 1: unknown column "t"/],
  ["time,push\n0,1\n#REF!,2", /line 3, time: expected a number, but got "#REF!"/],
  ["time,push\n1,1\n0,1", /line 3, time: expected a time after 1/],
])("refuses the controls %j, and writes nothing", (text, message) => {
  const result = saddle("robot", "models/puck.xml", "--controls", write("bad.csv", text), "--out", "none.csv");
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect(existsSync(join(folder, "none.csv"))).toBe(false);
});

it("gives the file, line and element of a fault in a model", () => {
  write("lost.xml", '<mujoco>\n<include file="gone.xml"/></mujoco>');
  expect(saddle("robot", "lost.xml")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: lost.xml, line 2, <include>/),
  });
});
