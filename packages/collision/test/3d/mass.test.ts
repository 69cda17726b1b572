import { dot, lengthOf, minus, plus, rotated, scaled } from "@saddle/core/3d";
import { describe, expect, it } from "vitest";
import { expectNear } from "../../../../test/support/near.js";
import { combineMasses, piecesOf, principalAxes, scaleMass, tensorOf } from "../../src/3d/index.js";
import { cornersOf, draws, times } from "./solids.js";

const { PI } = Math;

const massOf = (shape) => piecesOf(shape, "").unitMass;
const figuresOf = ({ mass, center, inertia }) => [mass, ...center, ...inertia];
const weigh = (shape) => figuresOf(massOf(shape));
const box = ([width, height, depth], more = {}) => ({ type: "box", width, height, depth, ...more });

/** The same figures as `weigh`, by counting the points of a lattice within ±2 that a solid holds. */
function weighByCounting(holds, count = 200_000) {
  const parts = [];
  for (let i = 0; i < count; i++) {
    const center = [(i + 0.5) / count, (i * 0.7548776662466927) % 1, (i * 0.5698402909980532) % 1].map(
      (u) => 4 * u - 2,
    );
    if (holds(center)) parts.push({ mass: 64 / count, center, inertia: [0, 0, 0, 0, 0, 0] });
  }
  return figuresOf(combineMasses(parts));
}

const fractionAlong = (point, a, b) => dot(minus(point, a), minus(b, a)) / dot(minus(b, a), minus(b, a));
const distanceAt = (point, a, b, fraction) => lengthOf(minus(point, plus(a, minus(b, a), fraction)));

describe("mass in space", () => {
  it("has the textbook values", () => {
    const ball = (32 / 3) * PI;
    expectNear(
      weigh({ type: "sphere", radius: 2, center: [1, 2, 3] }),
      [ball, 1, 2, 3, ...times(3, () => 1.6 * ball), 0, 0, 0],
      1e-12,
    );
    expectNear(weigh(box([1, 2, 3])), [6, 0, 0, 0, 6.5, 5, 2.5, 0, 0, 0], 1e-12);
    const rod = { type: "cylinder", a: [0, 0, 0], b: [0, 0, 3], radius: 1 };
    expectNear(weigh(rod), [3 * PI, 0, 0, 1.5, 3 * PI, 3 * PI, 1.5 * PI, 0, 0, 0], 1e-12);
    const corner = {
      type: "hull",
      vertices: [
        [0, 0, 0],
        [1, 0, 0],
        [0, 1, 0],
        [0, 0, 1],
      ],
    };
    expectNear(weigh(corner), [1 / 6, 0.25, 0.25, 0.25, 1 / 80, 1 / 80, 1 / 80, 1 / 480, 1 / 480, 1 / 480], 1e-15);
  });

  it("of a slanting capsule and cylinder agrees with counting", () => {
    const [a, b, radius] = [[-1, 0.5, -0.3], [0.8, -0.9, 0.6], 0.7];
    const inCapsule = (point) => distanceAt(point, a, b, Math.min(1, Math.max(0, fractionAlong(point, a, b)))) < radius;
    const inCylinder = (point) => Math.abs(fractionAlong(point, a, b) - 0.5) < 0.5 && inCapsule(point);
    expectNear(weigh({ type: "capsule", a, b, radius }), weighByCounting(inCapsule), 0.02);
    expectNear(weigh({ type: "cylinder", a, b, radius }), weighByCounting(inCylinder), 0.02);
  });

  it("of a rounded tetrahedron agrees with counting", () => {
    const vertices = [
      [0, 0, 0],
      [1, 0, 0],
      [0, 1, 0],
      [0, 0, 1],
    ];
    // The nearest point of x, y, z ≥ 0 and x + y + z ≤ 1 is max(point − shift, 0), for the least shift that fits.
    const holds = (point) => {
      const [p, q, r] = [...point].sort((u, v) => v - u);
      const shift = Math.max(0, p - 1, (p + q - 1) / 2, (p + q + r - 1) / 3);
      return lengthOf(point.map((part) => Math.min(part, shift))) < 0.8;
    };
    expectNear(weigh({ type: "hull", vertices, radius: 0.8 }), weighByCounting(holds), 0.02);
  });

  it("of a box, rounded or not, is that of the hull of its corners", () => {
    const draw = draws("boxes");
    for (let i = 0; i < 50; i++) {
      const sizes = times(3, () => draw.log(0.05, 2));
      const [center, rotation, radius] = [draw.vector(100), draw.rotation(), draw.pick(0, draw.log(0.01, 2))];
      const vertices = cornersOf(scaled(sizes, 0.5)).map((corner) => plus(center, rotated(corner, rotation)));
      expectNear(weigh({ type: "hull", vertices, radius }), weigh(box(sizes, { center, rotation, radius })), 1e-10);
    }
  });

  it("of a speck of a hull with a large rounding is a ball's", () => {
    const draw = draws("speck");
    const vertices = times(30, () => draw.vector());
    const [hull, ball] = [massOf({ type: "hull", vertices, radius: 1e7 }), massOf({ type: "sphere", radius: 1e7 })];
    expectNear(
      [hull.mass / ball.mass, ...hull.inertia.map((part) => part / ball.inertia[0])],
      [1, 1, 1, 1, 0, 0, 0],
      1e-6,
    );
  });

  it("of two halves adds up to the whole, and a hole takes one away", () => {
    const rotation = draws("halves").rotation();
    const [left, right] = [-0.5, 0.5].map((x) =>
      massOf(box([1, 3, 4], { center: rotated([x, 0, 0], rotation), rotation })),
    );
    const whole = massOf(box([2, 3, 4], { rotation }));
    expectNear(figuresOf(combineMasses([left, right])), figuresOf(whole), 1e-12);
    expectNear(figuresOf(combineMasses([whole, scaleMass(right, -1)])), figuresOf(left), 1e-12);
  });
});

describe("principal axes", () => {
  it("of a diagonal tensor are exactly the body's", () => {
    expect(principalAxes([3, 1, 2, 0, 0, 0])).toEqual({ moments: [3, 1, 2], rotation: [0, 0, 0, 1] });
    expect(principalAxes([0, 0, 0, 0, 0, 0])).toEqual({ moments: [0, 0, 0], rotation: [0, 0, 0, 1] });
  });

  it("give back the tensor and its moments, even where those are equal or far apart", () => {
    const draw = draws("axes");
    for (let i = 0; i < 500; i++) {
      const given = times(3, () => draw.pick(1, draw.log(1e-9, 1), 1 + draw.log(1e-15, 1e-3)));
      const tensor = tensorOf(given, draw.rotation());
      const { moments, rotation } = principalAxes(tensor);
      expectNear(tensorOf(moments, rotation), tensor, 1e-13);
      expectNear(
        moments.sort((a, b) => a - b),
        given.sort((a, b) => a - b),
        1e-13,
      );
    }
  });
});
