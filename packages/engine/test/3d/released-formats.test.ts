// Files stored by a release must open in every later one. Never change a fixture: add one for each new format version.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import * as saddle from "../../src/3d/index.js";
import { foreign } from "../foreign.js";
import { isFinite } from "../random-world.js";
import { closeTo, run } from "./support.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

it("a version 1 scene opens whole", () => {
  const physics = saddle.loadScene(fixture("scene-3d-1.json"));
  expect(saddle.saveScene(physics)).toMatchObject(closeTo(JSON.parse(fixture("scene-3d-1.json").toString())));
  run(physics, 1);
  expect(isFinite(physics)).toBe(true);
});

it.each([
  ["as it is", (bytes) => bytes],
  ["by migration", foreign],
])("a version 1 snapshot opens whole, under its ids, %s", (_, prepare) => {
  const { scene, bodies, joints } = JSON.parse(fixture("snapshot-3d-1.json").toString());
  const physics = saddle.createPhysics();
  saddle.restore(physics, prepare(new Uint8Array(fixture("snapshot-3d-1.bin"))));
  expect(saddle.saveScene(physics)).toMatchObject(closeTo(scene));
  expect([saddle.listBodies(physics), saddle.listJoints(physics)]).toEqual([bodies, joints]);
  expect(saddle.findBody(physics, "ящик")).toBe(bodies[1]);
  expect(saddle.getJointState(physics, saddle.findJoint(physics, "hinge")).position).toBeGreaterThan(2 * Math.PI);
  run(physics, 1);
  expect(isFinite(physics)).toBe(true);
});
