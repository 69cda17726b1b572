import "./support/navigator.js";
import { getJointState, getWorldPoint, setJoint, step } from "@saddle/engine";
import { buildGalleryScene } from "@saddle/gallery";
import { describe, expect, it } from "vitest";
import { withIndexReferences } from "../src/document/references.js";
import { hold } from "../src/run/hand.js";
import { bodiesAtMoment, sceneAtMoment } from "../src/run/moment.js";
import { keysOf, withKeys } from "../src/run/motors/keys.js";
import { motorsOf } from "../src/run/motors/motors.js";
import { chassisOf } from "../src/run/motors/vehicles.js";
import { startPosing } from "../src/run/posing.js";
import { viewOfMoment } from "../src/stage/views.js";
import { RED, box, crane, disc, floor, hingedCar, worldAfter } from "./support/machines.js";

const column = ({ mirror, bodies }, name: string) => bodies.map((body) => mirror.components.Body[name][body]);
const near = (value: number, digits = 2) => expect.closeTo(value, digits);
const everyJoint = withIndexReferences(buildGalleryScene("joints"));

describe("the scene at a moment", () => {
  it("keeps what was typed and what was left to its default, and nothing of the hand or the keys", () => {
    const scene = {
      bodies: [floor, { name: "arm", userData: RED, position: [0, 3], shapes: box(2, 0.2, { density: 3 }) }],
      joints: [{ name: "pin", userData: [1], type: "revolute", bodyB: 1, anchor: [-1, 3], motor: { speed: 1 } }],
    };
    const world = worldAfter(scene, 10);
    setJoint(world.mirror, world.joints[0], { motor: { speed: -12 } });
    hold(world.mirror, { body: world.bodies[1], anchor: [0, 0], target: [0, 0] });
    const { bodies, joints } = sceneAtMoment(scene, world).scene;
    const motion = Object.fromEntries(
      ["position", "angle", "velocity", "angularVelocity"].map((key) => [key, expect.anything()]),
    );
    expect(bodies).toEqual([floor, { ...scene.bodies[1], ...motion }]);
    const fit = { localAnchorA: [-1, 3], localAnchorB: [-1, 0], referenceAngle: 0 };
    expect(joints).toEqual([{ ...scene.joints[0], anchor: undefined, ...fit }]);
  });

  it("has every kind of joint where it was", () => {
    const world = worldAfter(everyJoint, 45);
    const { scene, broken } = sceneAtMoment(everyJoint, world);
    const states = ({ mirror }, joints) =>
      joints.flatMap((joint) => {
        const { position, speed, anchorA, anchorB } = getJointState(mirror, joint);
        return [position, speed, ...anchorA, ...anchorB];
      });
    const loaded = worldAfter(scene, 0);
    const intact = world.joints.filter((_, index) => !broken.includes(index));
    expect(states(loaded, loaded.joints)).toEqual(states(world, intact).map((value) => near(value, 6)));
  });

  it("leaves out a broken joint, and renumbers the gears on the others", () => {
    const bodies = [0, 3, 6].map((x) => ({ position: [x, 0], shapes: disc(1) }));
    const hinges = bodies.map(({ position }, bodyB) => ({ type: "revolute", bodyB, anchor: position }));
    const scene = {
      bodies,
      joints: [{ ...hinges[0], breakForce: 1 }, ...hinges.slice(1), { type: "gear", jointA: 1, jointB: 2 }],
    };
    const moment = sceneAtMoment(scene, worldAfter(scene, 5));
    expect(moment.broken).toEqual([0]);
    expect(moment.scene.joints[2]).toMatchObject({ jointA: 0, jointB: 1 });
  });

  it("is framed without what has left it, unless everything has", () => {
    const ledge = { ...floor, shapes: box(10, 1) };
    const [resting, falling] = [0, 8].map((x) => ({ position: [x, 0.5], shapes: box(1, 1) }));
    const view = (bodies) => viewOfMoment({ bodies }, bodiesAtMoment({ bodies }, worldAfter({ bodies }, 600)));
    expect(view([ledge, resting, falling]).min[1]).toBeGreaterThan(-2);
    expect(view([ledge, falling]).max[1]).toBeLessThan(-400);
  });
});

describe("moving a body while paused", () => {
  it("carries a whole car by its wheel, and leaves the floor", () => {
    const world = worldAfter(hingedCar("BB"), 0);
    startPosing(world.mirror, world.bodies[0], [0, 0])([4, 3.5]);
    expect(column(world, "x")).toEqual([4, 6, 5, 0]);
    expect(column(world, "y")).toEqual([3.5, 3.5, 3.7, -0.5]);
  });

  it.each([1, 100])("swings a pendulum round its pivot, however far it is pulled, at %d units a metre", (meter) => {
    const bodies = [{ position: [0, -2 * meter], mass: 500, shapes: disc(0.2 * meter) }];
    const joints = [{ type: "revolute", bodyB: 0, anchor: [0, 0], breakForce: 1e9 }];
    const world = worldAfter({ bodies, joints, settings: { unitsPerMeter: meter } }, 0);
    const pose = startPosing(world.mirror, world.bodies[0], [0, 0]);
    for (const x of [5, 30, 30]) pose([x * meter, 0]);
    expect([...column(world, "x"), ...column(world, "y")].map((value) => value / meter)).toEqual([near(2), near(0, 1)]);
  });

  it("takes a crane's hook to where it is put, through its motors", () => {
    const world = worldAfter(crane, 0);
    const pose = startPosing(world.mirror, world.bodies[1], [0, 0]);
    for (let count = 0; count < 3; count++) pose([3, 7]);
    expect(getWorldPoint(world.mirror, world.bodies[1], [0, 0])).toEqual([near(3, 1), near(7, 1)]);
  });

  it("leaves every kind of joint closed", () => {
    const scene = { ...everyJoint, gravity: [0, 0] };
    everyJoint.bodies.forEach(({ type, position = [0, 0] }, index) => {
      if (type !== undefined && type !== "dynamic") return;
      const world = worldAfter(scene, 0);
      startPosing(world.mirror, world.bodies[index], [0, 0])([position[0] + 1, position[1] + 0.7]);
      const errors = world.joints.map((joint) => getJointState(world.mirror, joint).error);
      expect(Math.max(...errors), `body ${index}`).toBeLessThan(0.005);
    });
  });

  it.each([6, -6])("lets a bridge that was pulled %d m up go on without a kick", (rise) => {
    const scene = withIndexReferences(buildGalleryScene("car-on-bridge"));
    const world = worldAfter(scene, 30);
    const planks = scene.joints.filter(({ breakForce, bodyB }) => breakForce && bodyB !== 0).map(({ bodyB }) => bodyB);
    const pose = startPosing(world.mirror, world.bodies[planks[10]], [0, 0]);
    for (const share of [0.2, 0.5, 1, 1]) pose([0, share * rise]);
    expect(Math.sign(column(world, "y")[planks[10]])).toBe(Math.sign(rise));
    for (let count = 0; count < 6; count++) step(world.mirror, 1 / 60);
    const speeds = planks.map((plank) => Math.hypot(column(world, "vx")[plank], column(world, "vy")[plank]));
    // Free fall gives 1 m/s, and a link of a chain that is pulled straight can go faster than its neighbours.
    expect(Math.max(...speeds)).toBeLessThan(2);
    expect(sceneAtMoment(scene, world).broken).toEqual([]);
  });

  it("does not throw a body that is put inside another", () => {
    const bodies = [floor, ...[0, 3].map((x) => ({ position: [x, 0.5], shapes: box(1, 1) }))];
    const world = worldAfter({ bodies }, 5);
    startPosing(world.mirror, world.bodies[2], [0, 0])([0.3, 0.4]);
    for (let count = 0; count < 60; count++) {
      step(world.mirror, 1 / 60);
      expect(Math.max(...[...column(world, "vx"), ...column(world, "vy")].map(Math.abs))).toBeLessThan(2);
    }
  });
});

describe("motors", () => {
  /** The world after a second with every motor going forwards. */
  function driven(scene, upward: number) {
    const joints = motorsOf(scene, upward).map(({ definition, forwards }) => ({
      ...definition,
      motor: { ...definition.motor, speed: 5 * forwards },
    }));
    return worldAfter({ ...scene, joints }, 60);
  }

  it.each(["AA", "AB", "BA", "BB"])("rolls a car whose wheels are bodies %s to the right, either way up", (sides) => {
    for (const [up, upward] of [
      [1, 1],
      [-1, -1],
      [-1, 1],
    ]) {
      expect(column(driven(hingedCar(sides, up), upward), "x")[2]).toBeGreaterThan(1);
    }
    expect(chassisOf(hingedCar(sides))).toBe(2);
  });

  it("turns a body clockwise on a hinge to the world or to a static body, and takes it for no car", () => {
    const bodies = [{ shapes: box(2, 0.2) }, { type: "static", shapes: disc(0.5) }];
    for (const ends of [{ bodyB: 0 }, { bodyA: 1, bodyB: 0 }, { bodyA: 0, bodyB: 1 }]) {
      const scene = { bodies, joints: [{ type: "revolute", ...ends, anchor: [0, 0], motor: {} }] };
      expect(column(driven(scene, 1), "angularVelocity")[0]).toEqual(near(-5));
      expect(chassisOf(scene)).toBeUndefined();
    }
  });

  it("gives a servo that is stopped at one end only a slider of everyday length", () => {
    const rangeWith = (limits) => motorsOf({ ...crane, joints: [{ ...crane.joints[3], limits }] }, 1)[0].range;
    expect(rangeWith([-0.5, 1e9])).toEqual([-0.5, Math.PI]);
    expect(rangeWith([-1e9, -4])).toEqual([-4 - Math.PI, -4]);
  });

  it("has the arrows drive motors and not servos, until other keys are chosen", () => {
    const motors = motorsOf(crane, 1);
    const [across, up] = [
      ["ArrowLeft", "ArrowRight"],
      ["ArrowDown", "ArrowUp"],
    ];
    expect(motors.map(keysOf)).toEqual([across, up, up, undefined]);
    const chosen = [undefined, ["D", "A"], up, ["Q", "E"]];
    const joints = motors.map((motor, index) => withKeys(motor, chosen[index]));
    expect(motorsOf({ ...crane, joints }, 1).map(keysOf)).toEqual(chosen);
    expect(joints[2]).toBe(crane.joints[2]);
  });
});
