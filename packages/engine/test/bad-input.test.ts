// A mistake throws a SaddleError that names the field and the value, and leaves the world as it was.
import { getAllEntities } from "bitecs";
import { describe, expect, it } from "vitest";
import * as saddle from "../src/index.js";
import { DT, add, addFloor, addKinematic, box, circle, failureOf, polygon, run } from "./cases/support.js";
import { EVERY_FIELD, placesIn, withValueAt } from "./every-field.js";

const { SaddleError, addScene, createBody, createJoint, createPhysics, loadScene, stateHash, step } = saddle;

function makeWorld() {
  const physics = createPhysics({ capacity: 8 });
  const floor = addFloor(physics);
  const crate = add(physics, box(1), [0, 0.5], { name: "crate" });
  const bob = add(physics, circle(0.2), [4, 3]);
  const lift = addKinematic(physics, box(1), [-4, 2]);
  const joint = createJoint(physics, { type: "revolute", name: "hinge", bodyB: bob, anchor: [3, 3] });
  const character = saddle.createCharacter(physics, { shape: box(1), position: [9, 0.51] });
  const field = () => {};
  saddle.addForceField(physics, field);
  saddle.addSystem(physics, { name: "mine", run() {} });
  step(physics, DT);
  const [shape] = saddle.listShapes(physics, crate);
  return { physics, floor, crate, bob, lift, joint, character, field, shape };
}

const fingerprint = (physics) =>
  JSON.stringify([stateHash(physics), saddle.saveScene(physics), getAllEntities(physics.ecs), physics.systems]);

// prettier-ignore
const CHAIN = { type: "chain", vertices: [[0, 0], [1, 1], [2, 0]] };

// prettier-ignore
const MISTAKES = [
  ["body.position", "[0, NaN]", ({ physics }) => add(physics, box(1), [0, NaN])],
  ["body.angle", "Infinity", ({ physics }) => add(physics, box(1), [0, 0], { angle: Infinity })],
  ["body.shapes[1].width", "got 0", ({ physics }) => createBody(physics, { shapes: [box(1), box(0)] })],
  ["body.shapes[0].density", "-1", ({ physics }) => add(physics, box(1, 1, { density: -1 }))],
  ["body.shapes[0].vertices", "[2, 2]", ({ physics }) => add(physics, polygon([[0, 0], [2, 2], [2, 0], [0, 1]]))],
  ["body.shapes[0].vertices", "no area", ({ physics }) => add(physics, polygon([[0, 0], [1, 1], [2, 2]]))],
  ["body.shapes[0].b", "[1, 1]", ({ physics }) => add(physics, { type: "segment", a: [1, 1], b: [1, 1] })],
  ["body.shapes[0].type", '"cirle". Did you mean "circle"?', ({ physics }) => add(physics, { type: "cirle" })],
  ["body.shapes[0].raduis", 'Did you mean "radius"?', ({ physics }) => add(physics, { type: "circle", raduis: 1 })],
  ["body.shapes[0].staticFriction", "0.1", ({ physics }) => add(physics, box(1, 1, { staticFriction: 0.1 }))],
  ["body.type", '"fixed"', ({ physics }) => add(physics, box(1), [0, 0], { type: "fixed" })],
  ["body.mass", "has 0", ({ physics }) => createBody(physics, {})],
  ["body.entity", "999", ({ physics }) => add(physics, box(1), [0, 0], { entity: 999 })],
  ["body.entity", "a body already", ({ physics, crate }) => add(physics, box(1), [0, 0], { entity: crate })],
  ["shape.radius", "-1", ({ physics, crate }) => saddle.createShape(physics, crate, circle(-1))],
  ["joint.bodyB", "999", ({ physics }) => createJoint(physics, { type: "weld", bodyB: 999 })],
  ["joint.bodyA", 'Did you mean "crate"?', ({ physics, bob }) => createJoint(physics, { type: "weld", bodyA: "crat", bodyB: bob })],
  ["joint.bodyB", '"crate"', ({ physics, crate }) => createJoint(physics, { type: "weld", bodyA: crate, bodyB: "crate" })],
  ["joint.bodyB", "not a body", ({ physics, shape }) => createJoint(physics, { type: "weld", bodyB: shape })],
  ["joint.axis", "[0, 0]", ({ physics, bob }) => createJoint(physics, { type: "prismatic", bodyB: bob, axis: [0, 0] })],
  ["joint.length", "got 0", ({ physics, bob }) => createJoint(physics, { type: "distance", bodyB: bob, anchorA: [4, 3], length: 0 })],
  ["limits", "[1, -1]", ({ physics, joint }) => saddle.setJoint(physics, joint, { friction: 1, limits: [1, -1] })],
  ["motor.maxForce", '"maxForce"', ({ physics, joint }) => saddle.setJoint(physics, joint, { motor: { maxForce: 1 } })],
  ["bodyB", "cannot be changed", ({ physics, joint, crate }) => saddle.setJoint(physics, joint, { bodyB: crate })],
  ["width", "got 0", ({ physics, shape }) => saddle.setShape(physics, shape, { width: 0 })],
  ["radius", "undefined", ({ physics, shape }) => saddle.setShape(physics, shape, { type: "circle" })],
  ["vertices", "no area", ({ physics, shape }) => saddle.setShape(physics, shape, polygon([[0, 0], [1, 1], [2, 2]]))],
  ["anchor", "[0, NaN]", ({ physics, joint }) => saddle.setJoint(physics, joint, { anchor: [0, NaN] })],
  ["position", "[0, NaN]", ({ physics, crate }) => saddle.setPose(physics, crate, { x: 0, y: NaN })],
  ["shape.solid", '"inside"', ({ physics, floor }) => saddle.createShape(physics, floor, { ...CHAIN, solid: "inside" })],
  ["shape.materials", "each of the 2 links, but got 3", ({ physics, floor }) => saddle.createShape(physics, floor, { ...CHAIN, materials: [{}, {}, {}] })],
  ["shape.type", "to hold a fluid", ({ physics, floor }) => saddle.createShape(physics, floor, { ...CHAIN, fluid: { density: 1 } })],
  ["fluid.density", "got 0", ({ physics, shape }) => saddle.setShape(physics, shape, { fluid: { density: 0 } })],
  ["frictionCombine", 'Did you mean "min"?', ({ physics, shape }) => saddle.setShape(physics, shape, { frictionCombine: "Min" })],
  ["userData", "setUserObject", ({ physics, crate }) => saddle.setBody(physics, crate, { userData: new Map() })],
  ["bulet", 'Did you mean "bullet"?', ({ physics, crate }) => saddle.setBody(physics, crate, { bulet: true })],
  ["solver", '"pimal". Did you mean "primal"?', ({ physics }) => saddle.setSolver(physics, "pimal")],
  ["solver", "undefined", ({ physics }) => saddle.setSolver(physics, undefined)],
  ["broadPhase", "null", ({ physics }) => saddle.setBroadPhase(physics, null)],
  ["substeps", "1.5", ({ physics }) => saddle.setSettings(physics, { gravity: [0, 0], substeps: 1.5 })],
  ["dt", "-0.01", ({ physics }) => step(physics, -0.01)],
  ["after", 'Did you mean "solver"?', ({ physics }) => saddle.addSystem(physics, { name: "a", run() {} }, { after: "solve" })],
  ["joints[0].bodyB", "no body 1", ({ physics }) => addScene(physics, { bodies: [{ mass: 1 }], joints: [{ type: "weld", bodyB: 1 }] })],
  ["bodies[1].shapes[0].radius", "null", ({ physics }) => addScene(physics, { bodies: [{ mass: 1 }, { shapes: [circle(null)] }] })],
  ["gravty", 'Did you mean "gravity"?', () => createPhysics({ gravty: [0, 0] })],
  ["ecs", "an object", () => createPhysics({ ecs: {} })],
];

it("names the field and the value of each mistake, and then moves as a world that met none", () => {
  const [world, twin] = [makeWorld(), makeWorld()];
  for (const [path, quote, mistake] of MISTAKES) {
    const error = failureOf(() => mistake(world));
    expect.soft(error.path, error.message).toBe(path);
    expect.soft(error.message).toContain(`${path}: `);
    expect.soft(error.message).toContain(quote);
    for (const { physics } of [world, twin]) step(physics, DT);
    expect(fingerprint(world.physics), error.message).toBe(fingerprint(twin.physics));
  }
});

const FILTER = { mask: 1, sensors: true, filter: () => true };
const RAY = { origin: [0, 5], direction: [0, -1], maxDistance: 9, inside: "hit", ...FILTER };
const PROBE = { shape: circle(1), position: [0, 2], angle: 1 };
const SYSTEM = { name: "other", run() {} };

/** A sound call of each function that takes a world: its arguments after that. */
// prettier-ignore
const callsOn = ({ physics, floor, crate, bob, lift, joint, character, field, shape }) => ({
  addForceField: [() => {}, { wakes: true }], addScene: [{ bodies: [{ mass: 1 }] }], addSystem: [SYSTEM, { after: "solver" }],
  advance: [DT, { beforeStep() {}, afterStep() {}, maxSteps: 2 }], applyAngularImpulse: [crate, 1], applyForce: [crate, [1, 0], [0, 1]],
  applyImpulse: [crate, [1, 0], [0, 1]], applyJointForce: [joint, 1], applyTorque: [crate, 1], bodyEvents: [],
  castRay: [{ ...RAY, exclude: floor }], castRayAll: [RAY], castRayAny: [RAY], castShape: [{ ...PROBE, direction: [0, -1], maxDistance: 9 }],
  castShapeAll: [{ ...PROBE, direction: [0, -1] }], closestPoints: [{ ...PROBE, maxDistance: 9 }], contactEvents: [],
  createBody: [{ position: [0, 9], shapes: [box(1)] }], createShape: [crate, circle(1)],
  createCharacter: [{ shape: box(1), position: [20, 1], up: [0, 1], maxSlope: 1, stepHeight: 0.1, snapDistance: 0.1, skin: 0.01, constantSpeed: true, mass: 1, pushForce: 1 }],
  createJoint: [{ type: "weld", bodyA: crate, bodyB: bob }], destroyBody: [crate], destroyJoint: [joint], destroyPhysics: [],
  destroyShape: [shape], findBody: ["crate"], findJoint: ["hinge"], getBody: [crate], getCenterOfMass: [crate],
  getCharacterGround: [character], getDebugBounds: [], getDebugCells: [], getInterpolatedPose: [crate, {}], getIslands: [],
  getJoint: [joint], getJointState: [joint], getLocalPoint: [crate, [0, 1]], getPointVelocity: [crate, [0, 1]], getProfile: [],
  getSettings: [], getShape: [shape], getStatistics: [], getWorldPoint: [crate, [0, 1]], jointEvents: [], listBodies: [],
  listJoints: [bob], listShapes: [crate], moveCharacter: [character, [1, 0], DT, { dropThrough: true }],
  overlapBox: [{ min: [0, 0], max: [1, 1] }], overlapPoint: [{ point: [0, 0] }], overlapShape: [PROBE], removeForceField: [field],
  removeSystem: ["mine"], replaceSystem: ["mine", SYSTEM], restore: [saddle.snapshot(physics), { ids: new Map() }], saveScene: [],
  setBody: [crate, { type: "dynamic", mass: 2 }], setBroadPhase: ["sweep"], setJoint: [joint, { motor: { speed: 1 } }],
  setPairFilter: [() => true], setPose: [crate, [0, 1], 1], setProfiling: [true], setSettings: [{ gravity: [0, -1], sleep: false }],
  setShape: [shape, { friction: 1 }], setSolver: ["dual"], setTargetPose: [lift, [-4, 3], 1], setVelocity: [crate, [1, 0], 1],
  snapshot: [], stateHash: [], step: [DT], wakeBody: [crate], bodyActivity: [], checkComponents: [], hitEvents: [],
  listContacts: [crate], setContactModifier: [() => {}], getUserObject: [crate],
});

const WITHOUT_WORLD = {
  createPhysics: [{ gravity: [0, -1], capacity: 1, solver: "dual" }],
  loadScene: [{ bodies: [] }, { capacity: 1 }],
  parseScene: ['{ "bodies": [] }', "level.json"],
  pointGravity: [{ strength: 1, center: [0, 0], radius: 1 }],
};

/** No argument, and no field but user data, takes these. */
const NEVER_VALID = [NaN, Symbol("symbol"), 1n];
/** Some take these, and then the call may pass. */
const ODD = [undefined, null, -1, Infinity, 1e300, "text", {}, [], () => {}];

function attempt(action) {
  try {
    action();
    return undefined;
  } catch (error) {
    return error instanceof SaddleError ? error : `throws ${error}`;
  }
}

describe("every function", () => {
  const names = Object.keys(callsOn(makeWorld()));

  it("is listed here", () => {
    // In arithmetic NaN gives NaN, so that a solver that diverges shows as that. The lab's tests give these two junk.
    const evaluations = ["evaluateRow", "evaluateProblem"];
    // The first two are arithmetic too. The last two work only inside a step.
    const others = ["angleOf", "unitVector", ...evaluations, "SaddleError", "readProblem", "writeSolution"];
    // It takes any object.
    others.push("setUserObject");
    const functions = Object.keys(saddle).filter((name) => typeof saddle[name] === "function");
    expect([...names, ...Object.keys(WITHOUT_WORLD), ...others].sort()).toEqual(functions.sort());
  });

  it("refuses what is not a world, or is one no longer", () => {
    const world = makeWorld();
    const calls = { ...callsOn(world), readProblem: [], writeSolution: [{}], setUserObject: [1, {}] };
    saddle.destroyPhysics(world.physics);
    for (const [name, rest] of Object.entries(calls)) {
      for (const wrong of [undefined, null, 3, "world", {}]) {
        expect
          .soft(
            attempt(() => saddle[name](wrong, ...rest)),
            name,
          )
          .toMatchObject({ path: "physics" });
      }
      if (name === "destroyPhysics") continue;
      expect
        .soft(
          attempt(() => saddle[name](world.physics, ...rest)),
          name,
        )
        .toMatchObject({ code: "invalid-state" });
    }
  });

  it.each([...names, ...Object.keys(WITHOUT_WORLD)])("%s refuses junk in any argument or field", (name) => {
    let world = makeWorld();
    const sound = WITHOUT_WORLD[name] ?? callsOn(world)[name];
    const call = (args) => saddle[name](...(name in WITHOUT_WORLD ? [] : [world.physics]), ...args);
    const before = fingerprint(world.physics);
    const faults = [];
    for (const place of placesIn(sound)) {
      for (const junk of [...NEVER_VALID, ...ODD]) {
        const outcome = attempt(() => call(withValueAt(WITHOUT_WORLD[name] ?? callsOn(world)[name], place, junk)));
        const note = (fault) => faults.push(`${place.join(".")} = ${String(junk)}: ${fault}`);
        if (typeof outcome === "string") note(outcome);
        if (!outcome && NEVER_VALID.includes(junk)) note("is accepted");
        if (outcome && fingerprint(world.physics) !== before) note("changes the world");
        if (outcome instanceof SaddleError) continue;
        step(world.physics, DT);
        if (!Number.isFinite(world.physics.components.Body.y[world.floor])) note("spoils the world");
        world = makeWorld();
      }
    }
    expect(faults).toEqual([]);
    expect(attempt(() => call(WITHOUT_WORLD[name] ?? callsOn(world)[name]))).toBeUndefined();
  });
});

it("names the place of a number that is not finite, and of an unknown key, anywhere in a scene", () => {
  const pathOf = (place) =>
    place
      .map((key) => (/^\d+$/.test(key) ? `[${key}]` : `.${key}`))
      .join("")
      .slice(1);
  for (const place of placesIn(EVERY_FIELD)) {
    const error = failureOf(() => saddle.parseScene(withValueAt(EVERY_FIELD, place, NaN)));
    // A vector, a keyframe or user data is at fault as a whole.
    expect(pathOf(place).slice(error.path.length), error.message).toMatch(/^(\[\d\])?$|^\.(tag|list)/);
    expect(pathOf(place).startsWith(error.path), error.message).toBe(true);
    if (place.includes("userData")) continue;
    expect(error.message).toContain("NaN");
    if (/^\d+$/.test(place.at(-1))) continue;
    const stray = [...place.slice(0, -1), `${place.at(-1)}_`];
    const { path, message } = failureOf(() => saddle.parseScene(withValueAt(EVERY_FIELD, stray, 1)));
    expect([path, message]).toEqual([pathOf(stray), expect.stringContaining(`Did you mean "${place.at(-1)}"?`)]);
  }
});

describe("inside a step", () => {
  function failureAfter(system, action) {
    const world = makeWorld();
    saddle.addSystem(world.physics, { name: "wrong", run: () => action(world) }, { after: system });
    const error = failureOf(() => step(world.physics, DT));
    saddle.removeSystem(world.physics, "wrong");
    run(world.physics, 0.2);
    expect(world.physics.components.Body.y[world.crate]).toBeCloseTo(0.5, 2);
    return error;
  }

  it.each([
    "createBody",
    "destroyBody",
    "setPose",
    "setVelocity",
    "step",
    "advance",
    "snapshot",
    "restore",
    "destroyPhysics",
  ])("%s is refused", (name) => {
    const rest = callsOn(makeWorld())[name];
    expect(failureAfter("forces", ({ physics }) => saddle[name](physics, ...rest)).code).toBe("invalid-state");
  });

  it.each([
    ["problem", () => undefined],
    ["problem", (problem) => ({ ...problem, rows: [] })],
    ["problem", (problem) => ({ ...problem, bodies: undefined })],
    ["problem.bodies[0].nextVelocity", (problem) => withValueAt(problem, ["bodies", "0", "nextVelocity"], [1, 2])],
    ["problem.bodies[0].shift", (problem) => withValueAt(problem, ["bodies", "0", "shift"], undefined)],
  ])("a solution with a wrong %s is refused", (path, spoil) => {
    const write = ({ physics }) => saddle.writeSolution(physics, spoil(saddle.readProblem(physics)));
    expect(failureAfter("solver", write).path).toBe(path);
  });
});

it("takes Infinity for a distance, and then finds each shape once", () => {
  const { physics } = makeWorld();
  expect(saddle.closestPoints(physics, { ...PROBE, maxDistance: Infinity })).toHaveLength(5);
});

it("makes no world from a bad scene, and adds nothing to the game's", () => {
  const { ecs } = createPhysics();
  failureOf(() => loadScene({ ...EVERY_FIELD, joints: [{ type: "weld", bodyB: "nobody" }] }, { ecs }));
  expect(getAllEntities(ecs)).toEqual([]);
});
