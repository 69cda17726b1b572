// Contacts that are skipped, reused or left to an impact must still be met in time.
import { plus, rotated, scaled } from "@saddle/core/3d";
import { describe, expect, it } from "vitest";
import { block, draws, mirrored, soup, times } from "../../../../collision/test/3d/solids.js";
import {
  axisAngle,
  createBody,
  createPhysics,
  getBody,
  getLocalPoint,
  listContacts,
  setPose,
  step,
} from "../../../src/3d/index.js";

const DT = 1 / 60;
const ROD = { type: "capsule", a: [0, -0.3, 0], b: [0, 0.3, 0], radius: 0.1 };
const hollowCube = () => soup(mirrored(block([-1.5, -1.5, -1.5], [1.5, 1.5, 1.5])));

describe("pieces whose boxes have long overlapped", () => {
  /** A ball that floats 0.4 m off a long, slanting plank. */
  function floating(motion = {}) {
    const physics = createPhysics({ gravity: [0, 0, 0], sleep: false });
    const shapes = [{ type: "box", width: 8, height: 0.2, depth: 1, rotation: axisAngle([0, 0, 1], Math.PI / 4) }];
    const plank = createBody(physics, { type: "kinematic", shapes, ...motion });
    const ball = createBody(physics, { position: [1.5, 2.5, 0], shapes: [{ type: "sphere", radius: 0.2 }] });
    function height() {
      const [x, y] = getLocalPoint(physics, plank, getBody(physics, ball).position);
      return (y - x) / Math.SQRT2 - 0.3;
    }
    return { physics, ball, height };
  }

  it("meet when one creeps up by turning", () => {
    const { physics, height } = floating({ angularVelocity: [0, 0, 0.02] });
    const heights = times(900, () => (step(physics, DT), height()));
    expect(Math.min(...heights)).toBeCloseTo(0, 2);
  });

  it("meet when one is put against the other", () => {
    const { physics, ball } = floating();
    times(30, () => step(physics, DT));
    setPose(physics, ball, [1.5, 1.92, 0]);
    step(physics, DT);
    expect(listContacts(physics, ball)).toHaveLength(1);
  });
});

it.each([1, 2, 3, 4])("a rod that tumbles and bounces in a mesh stays out of its walls, seed %d", (seed) => {
  const [draw, physics] = [draws(`rod ${seed}`), createPhysics()];
  createBody(physics, { type: "static", shapes: [hollowCube()] });
  const motion = { rotation: draw.rotation(), velocity: draw.vector(6), angularVelocity: draw.vector(15) };
  const rod = createBody(physics, { ...motion, shapes: [{ ...ROD, restitution: 1 }] });
  for (let i = 0; i < 600; i++) {
    step(physics, DT);
    const { position, rotation } = getBody(physics, rod);
    const ends = [ROD.a, ROD.b].flatMap((end) => plus(position, rotated(end, rotation)));
    expect(Math.max(...ends.map(Math.abs)) + ROD.radius).toBeLessThan(1.53);
  }
});

it.each(["auto", "dual", "primal"])("a thin plank stays in a mesh that turns, under the %s solver", (solver) => {
  const [draw, physics] = [draws("drum"), createPhysics({ solver })];
  const angularVelocity = scaled(draw.direction(), 1.5);
  const drum = createBody(physics, { type: "kinematic", angularVelocity, shapes: [hollowCube()] });
  const plank = createBody(physics, { shapes: [{ type: "box", width: 0.7, height: 0.03, depth: 0.2 }] });
  for (let i = 0; i < 600; i++) {
    step(physics, 1 / 30);
    const place = getLocalPoint(physics, drum, getBody(physics, plank).position);
    expect(Math.max(...place.map(Math.abs))).toBeLessThan(1.5);
  }
});
