import "./support/navigator.js";
import { loadScene, restore, snapshot } from "@saddle/engine";
import { describe, expect, it } from "vitest";
import { subjectsAt } from "../src/run/reading/picking.js";
import { readingsOf } from "../src/run/reading/readings.js";
import { box, disc, floor, worldAfter } from "./support/machines.js";

const G = 9.81;

/** As the page does it: from a snapshot in a mirror. */
function reader(scene, steps = 20) {
  const world = worldAfter(scene, steps);
  const mirror = loadScene(scene);
  restore(mirror, snapshot(world.mirror));
  const read = (subject) =>
    Object.fromEntries(readingsOf({ ...world, mirror }, subject).map(({ label, value }) => [label, value]));
  return {
    body: (index: number) => read({ kind: "body", index }),
    joint: (index: number) => read({ kind: "joint", index }),
    contact: (...bodies: number[]) => read({ kind: "contact", bodies }),
  };
}

const near = (value: number, digits = 1) => expect.closeTo(value, digits);
const crate = { position: [0, 0.5], mass: 3, shapes: box(1, 1) };

describe("readings", () => {
  it.each(["dual", "primal"])("has the floor bear a crate's weight under %s, awake or asleep", (solver) => {
    for (const [steps, State] of [
      [20, "awake"],
      [200, "asleep"],
    ] as const) {
      const read = reader({ bodies: [floor, crate], settings: { solver } }, steps);
      expect(read.body(1)).toMatchObject({ State, Mass: 3, "From contacts": [near(0), near(3 * G)] });
      expect(read.body(0)["From contacts"]).toEqual([near(0), near(-3 * G)]);
      expect(read.contact(0, 1)).toMatchObject({ State: "sticking", "Normal force": near(3 * G) });
    }
  });

  it("is in SI units in a scene that is in pixels", () => {
    const bodies = [
      { type: "static", position: [0, -50], shapes: box(2000, 100) },
      { position: [0, 50], mass: 3, velocity: [400, 0], shapes: box(100, 100) },
      { position: [500, 500], mass: 2, shapes: box(100, 10) },
    ];
    const joints = [{ type: "revolute", bodyB: 2, anchor: [450, 500], motor: {} }];
    const read = reader({ bodies, joints, gravity: [0, -981], settings: { unitsPerMeter: 100 } }, 15);
    const speed = 4 - 0.6 * G * 0.25;
    expect(read.body(1)).toMatchObject({
      Velocity: [near(speed), near(0)],
      Weight: [0, near(-3 * G)],
      "Kinetic energy": near(1.5 * speed ** 2, 0),
      "Potential energy": near(3 * G * 0.5),
    });
    expect(read.contact(0, 1)).toMatchObject({ State: "sliding", "Friction force": near(0.6 * 3 * G) });
    expect(read.joint(0)["Motor effort"]).toEqual(near(2 * G * 0.5));
  });

  it("splits the weight on a slope, and tells rolling and riding a conveyor from sliding", () => {
    const gravity = [G * Math.sin(0.3), -G * Math.cos(0.3)];
    const ball = { position: [5, 0.5], mass: 3, shapes: disc(0.5) };
    const read = reader({ bodies: [floor, crate, ball], gravity }, 120);
    expect(read.contact(0, 1)).toMatchObject({ State: "sticking", "Friction ÷ normal": near(Math.tan(0.3), 2) });
    expect(read.body(1)["From contacts"]).toEqual(gravity.map((part) => near(-3 * part)));
    expect(read.contact(0, 2)).toMatchObject({ State: "sticking", "Friction force": near(gravity[0]) });
    expect(read.contact(1, 2)).toEqual({ State: "apart" });

    const belt = { ...floor, shapes: box(200, 1, { surfaceSpeed: 2 }) };
    expect(reader({ bodies: [belt, crate] }, 6).contact(0, 1)["Sliding speed"]).toEqual(near(2 - 0.06 * G));
    expect(reader({ bodies: [belt, crate] }, 60).contact(0, 1)).toMatchObject({ "Sliding speed": near(0) });
  });

  it("tells sliding by a link's own material, and by a combine rule", () => {
    const vertices = [-9, -2, 9].map((x) => [x, 0]);
    const shapes = [
      { type: "chain", vertices, materials: [null, { friction: 0.1, surfaceSpeed: 2 }], frictionCombine: "min" },
    ];
    const contact = reader({ bodies: [{ type: "static", shapes }, crate] }, 30).contact(0, 1);
    expect(contact).toMatchObject({ State: "sliding", "Sliding speed": near(2 - 0.05 * G) });
  });

  it("takes a click on a sunken body for the body, and then for the pool", () => {
    const pool = { type: "static", shapes: box(40, 20, { fluid: { density: 1 } }) };
    const spot = { point: [0.3, 0.7], reach: 0.05, pixel: 0.01 };
    expect(subjectsAt(worldAfter({ bodies: [pool, floor, crate] }, 5), spot).map(({ index }) => index)).toEqual([2, 0]);
  });

  it("gives the tension in a rope, and its pull on both ends", () => {
    const bodies = [crate, { position: [0, -2], mass: 2, shapes: disc(0.2) }];
    const joints = [
      { type: "rope", bodyB: 0, anchorA: [0, 3] },
      { type: "rope", bodyA: 0, bodyB: 1 },
    ];
    const read = reader({ bodies, joints });
    expect([0, 1].map((joint) => read.joint(joint).Tension)).toEqual([near(5 * G), near(2 * G)]);
    expect(read.body(0)["From joints"]).toEqual([near(0), near(3 * G)]);
  });

  it("balances each weight on a tackle, and on geared slides", () => {
    const bodies = [1, 2].map((mass) => ({ position: [3 * mass, 0], mass, shapes: disc(0.2) }));
    const pulley = { type: "pulley", bodyA: 0, bodyB: 1, groundAnchorA: [3, 4], groundAnchorB: [6, 4], ratio: 2 };
    const slides = [0, 1].map((bodyB) => ({ type: "prismatic", bodyB, anchor: bodies[bodyB].position, axis: [0, 1] }));
    const tendon = { type: "tendon", length: 0, terms: [2, 4].map((coefficient, joint) => ({ joint, coefficient })) };
    for (const joints of [
      [pulley],
      [...slides, { type: "gear", jointA: 0, jointB: 1, ratio: 2 }],
      [...slides, tendon],
    ]) {
      const read = reader({ bodies, joints });
      expect([0, 1].map((body) => read.body(body)["From joints"][1])).toEqual([near(G), near(2 * G)]);
    }
    expect(reader({ bodies, joints: [pulley] }).joint(0).Tension).toEqual(near(G));
  });

  it("gives a motor's effort and power, an angle in degrees, and a broken joint as such", () => {
    const lift = { type: "prismatic", bodyB: 0, anchor: [0, 0.5], axis: [0, 1], motor: { speed: 2 } };
    expect(reader({ bodies: [crate], joints: [lift] }).joint(0)).toMatchObject({
      Speed: near(2),
      "Motor effort": near(3 * G),
      Power: near(6 * G),
    });
    const stopped = reader({ bodies: [crate], joints: [{ ...lift, limits: [0, 0.1] }] });
    expect(stopped.joint(0)["Motor effort"]).toBe("at a limit");
    const hinge = { type: "revolute", bodyB: 0, anchor: [0, 0.5], motor: { speed: Math.PI } };
    expect(reader({ bodies: [crate], joints: [hinge] }, 30).joint(0).Angle).toEqual(near(90, 0));
    expect(reader({ bodies: [crate], joints: [{ ...hinge, breakForce: 1 }] }).joint(0)).toEqual({ State: "broken" });
  });

  it("takes a click for the contact, the joint or the body that it is on", () => {
    const joints = [{ type: "rope", bodyB: 1, anchorA: [0, 4], anchorB: [0, 1], length: 5 }];
    const world = worldAfter({ bodies: [floor, crate], joints }, 5);
    const at = (...point: number[]) => subjectsAt(world, { point, reach: 0.1, pixel: 0.02 })[0];
    expect(at(0.2, 0.6)).toEqual({ kind: "body", index: 1 });
    expect(at(0.2, 0.03)).toEqual({ kind: "contact", bodies: [0, 1] });
    expect(at(0.05, 3)).toEqual({ kind: "joint", index: 0 });
    expect(at(5, -0.05)).toEqual({ kind: "body", index: 0 });
    expect(at(5, 5)).toBeUndefined();
  });
});
