// Files stored by a release must open in every later one. Never change a fixture: add one for each new format version.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { closeTo } from "../../../test/support/near.js";
import {
  createPhysics,
  findBody,
  findJoint,
  getJoint,
  listBodies,
  listJoints,
  loadScene,
  restore,
  saveScene,
} from "../src/index.js";
import { positionOf, run } from "./cases/support.js";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

function expectToRun(physics) {
  run(physics, 1);
  expect(
    listBodies(physics)
      .flatMap((body) => positionOf(physics, body))
      .every(Number.isFinite),
  ).toBe(true);
}

it("a version 1 scene opens whole", () => {
  const physics = loadScene(fixture("scene-1.json"));
  expect(saveScene(physics)).toMatchObject(closeTo(JSON.parse(fixture("scene-1.json").toString())));
  expectToRun(physics);
});

it("a version 1 snapshot opens whole, under its ids", () => {
  const { scene, bodies, joints } = JSON.parse(fixture("snapshot-1.json").toString());
  const physics = createPhysics();
  restore(physics, fixture("snapshot-1.bin"));
  expect(saveScene(physics)).toMatchObject(closeTo(scene));
  expect([listBodies(physics), listJoints(physics)]).toEqual([bodies, joints]);
  expect(findBody(physics, "ящик")).toBe(bodies[1]);
  expect(getJoint(physics, findJoint(physics, "hinge")).type).toBe("revolute");
  expectToRun(physics);
});
