import { GROUND, ball, box, dice, loaded, sceneOf } from "../support/space.js";
import { gallery, getGalleryEntry } from "@saddle/gallery/3d";
import { Ray, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { SPACE_FORMAT } from "../../src/document/3d/format.js";
import { formats } from "../../src/document/format.js";
import { buildEntry } from "../../src/document/rebuilding.js";
import { open } from "../../src/document/store.js";
import { galleries } from "../../src/files/galleries.js";
import { RESERVED_KEYS, readLink, writeLink } from "../../src/files/link.js";
import { packScene, unpackScene } from "../../src/files/packing.js";
import { parseAnyScene, sceneToCode } from "../../src/files/scene-text.js";
import { readAutosave, toStored } from "../../src/files/stored-autosave.js";
import { SPACE_ENGINE } from "../../src/run/3d/engine.js";
import { engines } from "../../src/run/engines.js";
import { pickBody, subjectsAt } from "../../src/run/reading/picking.js";
import { Orbit, spaceViewpoint } from "../../src/stage/3d/camera.js";
import { groundLevelOf } from "../../src/stage/3d/looks.js";
import { spotAlong } from "../../src/stage/3d/sight.js";
import { seenThrough } from "../../src/stage/glass.js";
import { viewOf, viewpoints } from "../../src/stage/views.js";

formats.provide(SPACE_FORMAT);
galleries.provide({ gallery, getGalleryEntry });
engines.provide(SPACE_ENGINE);
viewpoints.provide(spaceViewpoint);

describe("the orbit", () => {
  it.each([1e-2, 1, 1e4])("fits a box of size %d tightly, and within the depths that it draws", (size) => {
    const { between, vector } = dice(1);
    for (let trial = 0; trial < 20; trial++) {
      const min = vector(5 * size);
      const max = min.map((low) => low + between(0.01, 1) * size);
      const orbit = new Orbit();
      orbit.camera.position.set(...vector());
      orbit.update();
      orbit.fit({ min, max }, { width: between(300, 1500), height: 600 });
      const corners = Array.from({ length: 8 }, (_, bits) =>
        new Vector3(...min.map((low, axis) => ((bits >> axis) & 1 ? low : max[axis]))).project(orbit.camera),
      );
      expect(Math.max(...corners.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]))).toBeCloseTo(1, 5);
      expect(Math.max(...corners.map(({ z }) => Math.abs(z)))).toBeLessThan(1);
    }
  });

  it("frames what stands on a floor, and lays the grid on that floor", () => {
    const scene = sceneOf([{ ...GROUND, position: [0, 6.5, 0] }, box([3, 8, -4], [2, 2, 2])]);
    const { min, max } = viewOf(scene);
    expect([min[0], max[0], min[2], max[2]]).toEqual([1.7, 4.3, -5.3, -2.7].map((at) => expect.closeTo(at)));
    expect(groundLevelOf(scene)).toBe(7);
  });

  it("frames a small thing on a thick block without the block", () => {
    const { min, max } = viewOf(sceneOf([box([0, -1, 0], [1, 2, 1], { type: "static" }), ball([0, 0.01, 0], 0.01)]));
    expect([min[1], max[1]]).toEqual([0, expect.closeTo(0.02, 5)]);
  });
});

describe("the pointer in a run", () => {
  function lookAt(scene, point) {
    open(scene);
    spaceViewpoint.open({ min: [-3, 0, -3], max: [3, 3, 3] });
    const { physics: mirror, bodies, joints } = loaded(scene);
    const { position } = spaceViewpoint.orbit.camera;
    const ray = new Ray(position, new Vector3(...point).sub(position).normalize());
    const spot = spotAlong(ray, 7, { mirror, bodies, joints });
    return {
      held: bodies.indexOf(pickBody(mirror, spot)?.body),
      subjects: subjectsAt({ mirror, bodies, joints }, spot),
    };
  }
  const wall = box([0, 1, 2], [8, 8, 0.2], { type: "static" });

  it("holds a body through glass, but not through a wall", () => {
    expect(lookAt(sceneOf([wall, ball([0, 1, 0])]), [0, 1, 0]).held).toBe(-1);
    expect(lookAt(sceneOf([seenThrough(wall), ball([0, 1, 0])]), [0, 1, 0]).held).toBe(1);
  });

  it("holds a wire that it only passes near", () => {
    expect(lookAt(sceneOf([GROUND, box([0, 1, 0], [0.002, 2, 0.002])]), [0.03, 1, 0]).held).toBe(1);
  });

  it("finds a rope in the air and a pin inside its body, but neither behind a wall", () => {
    const joints = [
      { type: "rope", bodyB: 0, anchorA: [0, 3, 0], anchorB: [0, 1.5, 0] },
      { type: "ball", bodyB: 0, anchor: [0, 1, 0] },
    ];
    const jointsAt = (point, ...more) =>
      lookAt(sceneOf([ball([0, 1, 0]), ...more], joints), point).subjects.filter(({ kind }) => kind === "joint");
    expect(jointsAt([0, 2.5, 0])).toEqual([{ kind: "joint", index: 0 }]);
    expect(jointsAt([0, 1, 0])).toEqual([{ kind: "joint", index: 1 }]);
    expect([...jointsAt([0, 2.5, 0], wall), ...jointsAt([0, 1, 0], wall)]).toEqual([]);
  });
});

describe("3D files", () => {
  it("keeps a scene and its sliders in an autosave", () => {
    const origin = { entry: getGalleryEntry("gyroscope-3d"), parameters: { spin: 20, arm: 0.5 } };
    const scene = buildEntry(origin.entry, origin.parameters);
    expect(readAutosave(toStored({ scene, origin }, 1))).toEqual({ scene: JSON.parse(JSON.stringify(scene)), origin });
  });

  it("names what is wrong with a 3D scene in 3D's terms, and takes no user data for the dimension", () => {
    const flat = { bodies: [{ type: "static", position: [0, 1] }] };
    expect(() => unpackScene(packScene({ ...flat, dimensions: 3 }), "the link")).toThrow(/bodies\[0\]\.position.*z/);
    const noted = { ...flat, userData: { dimensions: 3 } };
    expect(unpackScene(packScene(noted), "the link")).toEqual(noted);
  });

  it("reads a scene that was edited by hand and saved as UTF-16", () => {
    const text = '\ufeff// Mine\r\n{ "bodies": [{ "type": "static", "position": [0, 1, 2] },], "dimensions": 3.0 }';
    expect(parseAnyScene(Buffer.from(text, "utf16le"), "mine.json")).toMatchObject({ dimensions: 3, bodies: [{}] });
  });

  it("links to a new scene of either dimension, and to any parameter of the gallery", () => {
    for (const value of ["", "3d"])
      expect(readLink(writeLink({ kind: "new", value, mode: "run" }))).toMatchObject({ kind: "new", value });
    const names = gallery.flatMap(({ parameters }) => Object.keys(parameters));
    expect(names.filter((name) => RESERVED_KEYS.includes(name))).toEqual([]);
  });

  it("copies a program that runs on the 3D entry", async () => {
    const [, names, entry, program] = /^import (\{.*?\}) from "(.*?)";(.*)$/s.exec(
      sceneToCode(sceneOf([{ ...ball([0, 0, 0]), velocity: [0, 0, 1] }], [], { gravity: [0, 0, 0] })),
    );
    const lines = [];
    new Function(names, "console", program)(await import(entry), { log: (...line) => lines.push(line) });
    expect(lines).toEqual([[0, 0, expect.closeTo(5), 0, 0, 0, 1]]);
  });
});
