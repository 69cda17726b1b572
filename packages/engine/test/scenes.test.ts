import fc from "fast-check";
import { describe, expect, it } from "vitest";
import schema from "../scene.schema.json" with { type: "json" };
import {
  SOLVER_NAMES,
  SaddleError,
  addScene,
  createPhysics,
  destroyBody,
  findBody,
  findJoint,
  getJointState,
  getSettings,
  listBodies,
  listJoints,
  loadScene,
  parseScene,
  saveScene,
  setBody,
  setJoint,
  setSettings,
  setShape,
  listShapes,
  stateHash,
  step,
} from "../src/index.js";
import { DT, box, circle, expectNear, failureOf, positionOf, run } from "./cases/support.js";
import { EVERY_FIELD, placesIn, withValueAt } from "./every-field.js";

const throughText = (physics) => loadScene(JSON.stringify(saveScene(physics)));
const coordinatesOf = (physics) => listJoints(physics).map((joint) => getJointState(physics, joint).position);
const posesOf = (physics) =>
  listBodies(physics).flatMap((body) => [...positionOf(physics, body), physics.components.Body.angle[body]]);

describe("saving", () => {
  const saved = saveScene(loadScene(EVERY_FIELD));

  it("is tested on every key of the format", () => {
    const used = new Set([EVERY_FIELD, saved].flatMap((scene) => placesIn(scene).map((place) => place.at(-1))));
    const keys = placesIn(schema).flatMap((place) => (place.at(-2) === "properties" ? place.at(-1) : []));
    // A vector is saved as a pair. games/habits.test.ts gives each as { x, y }.
    expect(keys.filter((key) => !used.has(key) && !["$schema", "x", "y"].includes(key))).toEqual([]);
  });

  it("keeps all that was said, with joints in their local form", () => {
    const { joints, ...rest } = EVERY_FIELD;
    expect(saved).toMatchObject(rest);
    const local = joints.map((joint) =>
      Object.fromEntries(Object.entries(joint).filter(([key]) => !/^(anchor[AB]?|axis)$/.test(key))),
    );
    expect(saved.joints).toMatchObject(withValueAt(local, ["0", "jointA"], 1));
  });

  it("gives a scene that loads into the same world, and saves as itself", () => {
    const [first, second] = [loadScene(EVERY_FIELD), loadScene(JSON.stringify(saved))];
    expect(saveScene(second)).toEqual(saved);
    for (const physics of [first, second]) run(physics, 1);
    expect(posesOf(second)).toEqual(posesOf(first));
    expect(saveScene(throughText(first))).toEqual(saveScene(first));
  });

  it("keeps later changes, and counts bodies anew after a removal", () => {
    const physics = loadScene(EVERY_FIELD);
    const crate = findBody(physics, "ящик");
    destroyBody(physics, listBodies(physics)[2]);
    setBody(physics, crate, { name: "crate", mass: null });
    setShape(physics, listShapes(physics, crate)[0], { friction: 0.1 });
    setJoint(physics, findJoint(physics, "hinge"), { limits: [-1, 1] });
    setSettings(physics, { gravity: [0, -1], substeps: null });
    const copy = throughText(physics);
    const { bodies, joints } = saveScene(copy);
    expect(bodies[1]).toMatchObject({ name: "crate", shapes: [{ friction: 0.1 }, {}, {}] });
    expect(bodies[1]).not.toHaveProperty("mass");
    expect(joints[1]).toMatchObject({ bodyB: 3, limits: [-1, 1] });
    expect(getSettings(copy)).toMatchObject({ gravity: [0, -1], substeps: 4 });
  });

  it("shares nothing with the caller", () => {
    const scene = structuredClone(EVERY_FIELD);
    const physics = loadScene(scene);
    for (const each of [scene, saveScene(physics)]) each.gravity[0] = each.bodies[1].userData.list[0] = 99;
    expect(saveScene(physics)).toEqual(saved);
  });
});

describe.each(SOLVER_NAMES)("under the %s solver", (solver) => {
  const bar = (x) => ({ position: [x, 0], shapes: [box(1, 0.1)] });

  it("a jointed scene saved in mid-swing carries on, with the same limits and rest lengths", () => {
    const physics = loadScene({
      settings: { solver },
      bodies: [bar(0.5), bar(1.5), bar(5), bar(8)],
      joints: [
        { type: "revolute", bodyB: 0, anchor: [0, 0], limits: [-1.2, 0.5] },
        { type: "revolute", bodyA: 0, bodyB: 1, anchor: [1, 0], spring: { stiffness: 2, damping: 0.1 } },
        { type: "distance", bodyB: 2, anchorA: [5, 2], spring: { stiffness: 2, damping: 0.4 } },
        { type: "prismatic", bodyB: 3, anchor: [8, 0], axis: [1, -1], limits: [0, 2] },
      ],
    });
    run(physics, 0.3);
    const copy = throughText(physics);
    expectNear(coordinatesOf(copy), coordinatesOf(physics), 1e-6);
    expect(Math.min(...coordinatesOf(copy).map(Math.abs))).toBeGreaterThan(0.01);
    run(physics, 1.5, () => {
      step(copy, DT);
      expectNear(posesOf(copy), posesOf(physics), 0.005);
    });
    run(copy, 6);
    // The arm lies on its limit, the spring hangs at 2 m + m g / k, and the slider is at its end.
    const [arm, , spring, slider] = coordinatesOf(copy);
    expectNear([arm, spring, slider], [-1.2, 2 + (0.1 * 9.81) / 2, 2], 0.005);
  });

  it("keyframes drive a motor, a servo and a path, also across a save", () => {
    const track = (loop, ...keyframes) => ({ keyframes, loop });
    let physics = loadScene({
      gravity: [0, 0],
      settings: { solver },
      bodies: [bar(0), bar(3), { type: "kinematic", path: track(true, [0, 9, 0, 0], [1, 9, 2, 1], [2, 9, 0, 0]) }],
      joints: [
        { type: "revolute", bodyB: 0, motor: { speed: track(false, [0, 0], [1, 4], [2, 0]) } },
        { type: "prismatic", bodyB: 1, axis: [0, 1], servo: { target: track(false, [0.5, 0], [1.5, 3]) } },
      ],
    });
    run(physics, 1);
    expectNear(coordinatesOf(physics)[0], 2, 0.04);
    physics = throughText(physics);
    run(physics, 1.5);
    // The motor has turned by the area under its speed, and the path is a quarter into its second round.
    expectNear(posesOf(physics), [0, 0, 4, 3, 3, 0, 9, 1, 0.5], 0.005);
  });
});

describe("loading", () => {
  it("lets options override the file", () => {
    const settings = getSettings(loadScene(EVERY_FIELD, { gravity: [0, 0], solver: "primal", sleep: undefined }));
    expect(settings).toMatchObject({ gravity: [0, 0], solver: "primal", sleep: false, substeps: 5 });
  });

  it("adds a scene twice, each copy jointed to its own bodies", () => {
    const physics = createPhysics();
    const [, { bodies, joints }] = [0, 1].map(() => addScene(physics, EVERY_FIELD));
    expect(physics.components.Joint.bodyB[joints[1]]).toBe(bodies[4]);
    expect(listBodies(physics)).toHaveLength(2 * EVERY_FIELD.bodies.length);
  });

  it("joins an added body where its path has it at the world's time", () => {
    const physics = createPhysics();
    run(physics, 1);
    const lift = {
      type: "kinematic",
      path: {
        keyframes: [
          [0, 0, 0, 0],
          [2, 8, 0, 0],
        ],
      },
    };
    const weld = { type: "weld", bodyA: 0, bodyB: 1 };
    const { joints } = addScene(physics, { bodies: [lift, { mass: 1, position: [4, 1] }], joints: [weld] });
    const { anchorA, anchorB } = getJointState(physics, joints[0]);
    expectNear(anchorA, anchorB, 1e-6);
  });
});

describe("files as people save them", () => {
  const clean = JSON.stringify(EVERY_FIELD, null, 2);
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

  it.each([
    ["UTF-8 bytes", Buffer.from(clean)],
    ["a byte-order mark", Buffer.from(`\uFEFF${clean}`)],
    ["a byte-order mark in text", `\uFEFF${clean}`],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["UTF-16", utf16(clean)],
    ["big-endian UTF-16", utf16(clean).swap16()],
    ["an ArrayBuffer, as fetch gives", new TextEncoder().encode(clean).buffer],
    ["comments", `// A level\n${clean.replaceAll("{\n", "{ /* a, b */ // c\n")}`],
    ["trailing commas", clean.replace(/\n\s*[\]}]/g, ",$&")],
  ])("%s give the clean file's scene", (_, source) => expect(parseScene(source)).toEqual(EVERY_FIELD));

  it.each([
    ['{\r\n  "bodies": [\r\n    {} {}\r\n  ]\r\n}', 'comma expected, found "{" at line 3, column 8'],
    ['{ "bodies": [', "line 1, column 14"],
    ["{ bodies: [] }", "line 1, column 3"],
    ["", "is empty"],
    ["[]", "expected an object, but got []"],
    ['{ "bodies": [{ "mass": 1e999 }] }', "bodies[0].mass: "],
    ['{ "bodys": [] }', 'Did you mean "bodies"?'],
    ['{ "bodies": [{ "Position": [0, 0] }] }', 'Did you mean "position"?'],
    ['{ "bodies": [{ "type": "STATIC" }] }', 'Did you mean "static"?'],
    ['{ "bodies": [{ "shapes": [{ "type": "box", "widht": 1, "height": 1 }] }] }', 'Did you mean "width"?'],
    ['{ "bodies": [{ "shapes": [{ "tpye": "box" }] }] }', "bodies[0].shapes[0].t"],
    ['{ "version": 2, "things": [] }', "update saddle-physics"],
    [Buffer.from('{ "name": "caf\xe9", "bodies": [] }', "latin1"), "save it as UTF-8"],
    [Buffer.from('{ "bodies": [] }', "utf16le"), "UTF-16"],
  ])("mistake %# is refused with its cause and place", (source, cause) => {
    const { message } = failureOf(() => parseScene(source, "level.json"));
    expect(message).toMatch(/^level\.json: (?!level)/);
    expect(message).toContain(cause);
  });

  it("refuses what is past a limit", () => {
    const nested = `${"[".repeat(1e5)}${"]".repeat(1e5)}`;
    const messageOf = (source) => failureOf(() => parseScene(source)).message;
    for (const end of ["", ","])
      expect(messageOf(`{ "bodies": [], "userData": ${nested}${end} }`)).toContain("64 levels");
    expect(messageOf(new Uint8Array(2 ** 28 + 1))).toContain("256 MiB");
    expect(messageOf({ bodies: new Array(500_001) })).toContain("at most 500000");
    expect(messageOf({ bodies: [{ shapes: [{ type: "polygon", vertices: new Array(10_001) }] }] })).toContain("10000");
  });
});

describe("a damaged scene", () => {
  function loadsAndStepsOrIsRefused(source) {
    let physics;
    try {
      physics = loadScene(source, { capacity: 16 });
    } catch (error) {
      return void expect(error).toBeInstanceOf(SaddleError);
    }
    run(physics, 3 * DT);
    expect(posesOf(physics).every(Number.isFinite)).toBe(true);
    expect(stateHash(throughText(physics))).toBeTypeOf("string");
  }

  it("with odd values loads, steps and saves, or gets a typed error", () => {
    const number = fc.constantFrom(0, -0, 1, -1, 2, 5, 1e-9, 1e-30, 1e-300, 1000, -1e9, 1e30);
    const value = fc.oneof({ weight: 6, arbitrary: number }, fc.jsonValue({ maxDepth: 2 }), fc.constant(undefined));
    const edit = fc.tuple(fc.constantFrom(...placesIn(EVERY_FIELD)), value);
    const property = fc.property(edit, fc.constantFrom(...SOLVER_NAMES), ([place, replacement], solver) => {
      loadsAndStepsOrIsRefused(
        withValueAt(withValueAt(EVERY_FIELD, ["settings", "solver"], solver), place, replacement),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 400, endOnFailure: true });
  });

  it("with bytes cut or changed does so too", () => {
    const bytes = Buffer.from(
      JSON.stringify({ bodies: [{ name: "球", shapes: [circle(1), box(2)] }], joints: [{ type: "weld", bodyB: 0 }] }),
    );
    const property = fc.property(fc.nat(bytes.length), fc.nat(8), fc.uint8Array({ maxLength: 2 }), (at, cut, put) => {
      loadsAndStepsOrIsRefused(Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
