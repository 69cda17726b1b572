import { JOINT_TYPES } from "@saddle/engine";
import { buildGalleryScene } from "@saddle/gallery";
import { describe, expect, it } from "vitest";
import { drawScene, fitView, startingPoses } from "../src/compare/report/picture.js";

const jointsIn = ({ text }) => text.split("\n").filter((line) => line.startsWith('<g class="joint">'));

const ROD = {
  bodies: [{ position: [1, 0], shapes: [{ type: "circle", radius: 0.5 }] }],
  joints: [{ type: "distance", bodyB: 0, anchorA: [0, 0], anchorB: [1, 0.5] }],
};
const options = { view: { min: [-2, -2], max: [2, 2] }, size: 400, colorOf: () => "red" };

describe("a report's picture", () => {
  it("has a symbol for every type of joint", () => {
    const scene = buildGalleryScene("joints");
    const poses = startingPoses(scene);
    const drawn = jointsIn(drawScene(scene, poses, { ...options, view: fitView(scene, [poses]), size: 1000 }));
    expect(new Set(scene.joints.map(({ type }) => type))).toEqual(new Set(JOINT_TYPES));
    expect(drawn).toEqual(scene.joints.map(() => expect.stringMatching(/<(circle|polygon)/)));
  });

  it("draws a joint at the pose shown", () => {
    // A quarter turn takes the anchor from above the body to its left.
    expect(jointsIn(drawScene(ROD, [[0, -1, Math.PI / 2]], options))[0]).toContain('points="200,200 150,100"');
  });

  it("leaves out a joint that has broken, or whose body is nowhere", () => {
    expect(jointsIn(drawScene(ROD, startingPoses(ROD), { ...options, broken: [0] }))).toEqual([]);
    expect(drawScene(ROD, [[NaN, 0, 0]], options).text).not.toMatch(/NaN|joint/);
  });

  it("leaves a polygon's hole open, and veils a fluid", () => {
    const ring = (size) => [[0, 0], [size, 0], [0, size]].map(([x, y]) => [x - size / 4, y - size / 4]); // prettier-ignore
    const shapes = [{ type: "polygon", vertices: ring(2), holes: [ring(1)], fluid: { density: 1 } }];
    const { text } = drawScene({ bodies: [{ shapes }] }, [[0, 0, 0]], options);
    expect(text).toMatch(/<path d="M[^MZ]+ZM[^MZ]+Z" fill-opacity=/);
  });

  it("has in view the point that a body hangs from", () => {
    expect(fitView(ROD, [[[5, 0, 0]]]).min[0]).toBeLessThan(0);
  });
});
