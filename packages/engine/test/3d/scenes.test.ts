import { describe, expect, it } from "vitest";
import * as saddle from "../../src/3d/index.js";
import { placesIn, withValueAt } from "../every-field.js";
import { foreign } from "../foreign.js";
import { EVERY_FIELD } from "./every-field.js";
import { DT, add, box, closeTo, expectNear, run, spinOf, velocityOf } from "./support.js";

const { createPhysics, listBodies, listJoints, loadScene, restore, saveScene, snapshot, step } = saddle;

/** Those that a joint's local form replaces, or gives as indices. */
const WORLD_KEYS = ["anchor", "anchorA", "anchorB", "axis", "localAxis", "axle", "jointA"];

describe("a scene with every key", () => {
  it("is saved with each of them", () => {
    const joints = EVERY_FIELD.joints.map((joint) =>
      Object.fromEntries(Object.entries(joint).filter(([key]) => !WORLD_KEYS.includes(key))),
    );
    expect(saveScene(loadScene(EVERY_FIELD))).toMatchObject({ ...EVERY_FIELD, joints });
  });

  it("is saved the same again after a trip through text, also in motion", () => {
    const physics = loadScene(EVERY_FIELD);
    for (const seconds of [0, 0.5]) {
      run(physics, seconds);
      const text = JSON.stringify(saveScene(physics));
      expect(JSON.parse(JSON.stringify(saveScene(loadScene(text))))).toEqual(JSON.parse(text));
    }
  });

  it("is copied by what getBody and getJoint give", () => {
    const [physics, copy] = [loadScene(EVERY_FIELD), loadScene({ ...EVERY_FIELD, bodies: [], joints: [] })];
    for (const body of listBodies(physics)) {
      const description = saddle.getBody(physics, body);
      expect(saddle.getBody(copy, saddle.createBody(copy, description))).toMatchObject(description);
    }
    for (const joint of listJoints(physics)) {
      const definition = saddle.getJoint(physics, joint);
      expect(saddle.getJoint(physics, saddle.createJoint(physics, definition))).toEqual(definition);
    }
  });

  it("opens from another build's snapshot, with the loads that were waiting", () => {
    const [physics, other] = [loadScene(EVERY_FIELD), createPhysics()];
    run(physics, 0.25);
    const flier = add(physics, box(1, 2, 3, { rotation: [0.6, 0, 0, 0.8] }), [0, 50, 0], {
      angularVelocity: [1, 2, 3],
    });
    saddle.applyForce(physics, flier, [10, 20, 30], [1, 50, 1]);
    restore(other, foreign(snapshot(physics)));
    expect(saveScene(other)).toEqual(closeTo(saveScene(physics)));
    expect([listBodies(other), listJoints(other)]).toEqual([listBodies(physics), listJoints(physics)]);
    const [motion, expected] = [other, physics].map((world) => {
      step(world, DT);
      return [...velocityOf(world, flier), ...spinOf(world, flier)];
    });
    expectNear(motion, expected, 1e-9);
  });

  it("with any one value spoilt gets a typed error, or loads and steps", () => {
    const spoilt = [NaN, null, "1", -1, 0, [], [0, 0], {}];
    placesIn(EVERY_FIELD).forEach((place, i) => {
      let physics;
      try {
        physics = loadScene(withValueAt(EVERY_FIELD, place, spoilt[i % spoilt.length]));
      } catch (error) {
        return expect(error, place.join(".")).toBeInstanceOf(saddle.SaddleError);
      }
      step(physics, DT);
      expect(saddle.bodyEvents(physics), place.join(".")).toEqual([]);
      saddle.destroyPhysics(physics);
    });
  });
});

it("the settings are those of space, with their defaults", () => {
  expect(saddle.getSettings(createPhysics({ unitsPerMeter: 100 }))).toEqual({
    gravity: [0, -981, 0],
    solver: "auto",
    broadPhase: "auto",
    sleep: true,
    substeps: 4,
    iterations: 1,
    primalBudget: 1,
    unitsPerMeter: 100,
    integrator: "auto",
    wind: [0, 0, 0],
    airDensity: 1.2,
    fixedStep: DT,
  });
});
