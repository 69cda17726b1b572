// A floor of many parts must act as a floor of one.
import { lengthOf, minus, plus, rotated } from "@saddle/core/3d";
import { describe, expect, it } from "vitest";
import { expectNear } from "../../../../../test/support/near.js";
import {
  block,
  draws,
  exported,
  mirrored,
  patchwork,
  quad,
  soup,
  tile,
  times,
} from "../../../../collision/test/3d/solids.js";
import {
  SOLVER_NAMES,
  applyForce,
  axisAngle,
  createBody,
  createPhysics,
  getBody,
  step,
} from "../../../src/3d/index.js";

const DT = 1 / 60;

const fixed = (shape, position = [0, 0, 0]) => ({ type: "static", position, shapes: [shape] });
const box = (width, height = width, depth = width, more = {}) => ({ type: "box", width, height, depth, ...more });
const cells = (make) => times(14 * 14, (i) => make((i % 14) - 7, Math.floor(i / 14) - 7));

/** With repeated and degenerate triangles, and rounded after a turn. */
function artistsFloor() {
  const clean = patchwork(draws("floor"), -9, -9, 9, 9, 8);
  const junk = clean.slice(0, 200).flatMap(([a, b, c]) => [
    [b, c, a],
    [a, a, b],
    [a, plus(a, minus(c, a), 0.3), c],
  ]);
  return [...clean, ...junk].map((corners) => exported(corners, axisAngle([0, 1, 0], 0.4), [0, 0, 0]));
}

const FLOORS = {
  "a height field": () => [
    fixed({ type: "heightfield", heights: new Float32Array(49 * 49), cellSize: 0.3 }, [-7, 0, -7]),
  ],
  "an artist's mesh": () => [fixed(soup(artistsFloor()))],
  "a mesh with two sides": () => [fixed(soup([...artistsFloor(), ...mirrored(artistsFloor())]))],
  "a mesh of flush blocks": () => [
    fixed(soup(cells((x, z) => block([x + z / 20, -1, z], [x + z / 20 + 1, 0, z + 1])).flat())),
  ],
  "a mesh of overlapping blocks": () => [fixed(soup(cells((x, z) => block([x, -1, z], [x + 1.3, 0, z + 1.2])).flat()))],
  "flush meshes": () => cells((x, z) => fixed(soup(tile(0, 0, 1, 1)), [x, 0, z])),
  "flush boxes": () => cells((x, z) => fixed(box(1), [x, -0.5, z])),
};

/** Each has its centre 0.25 above the floor. */
const BODIES = {
  sphere: { type: "sphere", radius: 0.25 },
  box: box(0.7, 0.5, 0.6),
  "rounded box": box(0.6, 0.4, 0.6, { radius: 0.05 }),
  capsule: { type: "capsule", a: [0, 0, -0.3], b: [0, 0, 0.3], radius: 0.25 },
  wheel: { type: "cylinder", a: [0, 0, -0.3], b: [0, 0, 0.3], radius: 0.25 },
  puck: { type: "cylinder", a: [0, -0.25, 0], b: [0, 0.25, 0], radius: 0.4 },
  hull: {
    type: "hull",
    vertices: times(10, (i) => [
      0.5 * Math.cos(0.2 * Math.PI * i),
      i % 2 ? 0.25 : -0.25,
      0.5 * Math.sin(0.2 * Math.PI * i),
    ]),
  },
};

function worldOf(bodies) {
  const physics = createPhysics();
  return { physics, body: bodies.map((body) => createBody(physics, body)).at(-1) };
}

/** The last body, after each step. */
function follow(bodies, steps) {
  const { physics, body } = worldOf(bodies);
  return times(steps, () => {
    step(physics, DT);
    return getBody(physics, body);
  });
}

describe.each(Object.entries(FLOORS))("on %s", (_, floorOf) => {
  it.each(Object.entries(BODIES))("a %s slides and rolls as on one box", (_, shape) => {
    for (const [heading, friction, speed] of [
      [0, 0, 4],
      [0.6, 0, 1],
      [2, 0.05, 5],
    ]) {
      const rotation = axisAngle([0, 1, 0], heading);
      const [position, velocity] = [rotated([-4, 0.25, 0], rotation), rotated([speed, 0, 0], rotation)];
      const slider = { position, rotation, velocity, shapes: [{ ...shape, friction }] };
      const [rough, smooth] = [floorOf(), [fixed(box(30), [0, -15, 0])]].map((floor) =>
        follow([...floor, slider], 100),
      );
      expectNear(
        rough.map((body) => body.position[1]),
        0.25,
        2e-3,
      );
      expectNear(
        rough.map((body) => body.velocity[1]),
        0,
        0.02,
      );
      // How the load is shared among the parts is not determined, and that turns a sliding body a little.
      const drift = friction > 0 ? 0.02 * speed : 0.01;
      expectNear(
        rough.flatMap((body) => body.velocity),
        smooth.flatMap((body) => body.velocity),
        drift,
      );
    }
  });
});

describe.each([
  ["a box", fixed(box(4, 0.1, 4), [2, 0.05, 0])],
  ["a mesh", fixed(soup(block([0, 0, -2], [4, 0.1, 2])))],
])("a kerb that is %s", (_, kerb) => {
  const post = times(12, (i) => [
    0.3 * Math.cos((Math.PI * (i >> 1)) / 3),
    i % 2 ? 1 : -1,
    0.3 * Math.sin((Math.PI * (i >> 1)) / 3),
  ]);
  it.each([
    box(0.6, 2, 0.6),
    { type: "cylinder", a: [0, -1, 0], b: [0, 1, 0], radius: 0.3 },
    { type: "hull", vertices: post },
  ])("stops a tall $type, and does not lift it", (shape) => {
    for (const [x, speed] of [
      [-0.8, 1],
      [-0.8, 5],
      [-0.299, 0],
    ]) {
      const body = {
        position: [x, 1, 0.5],
        rotation: axisAngle([0, 0, 1], -1e-4),
        velocity: [speed, 0, 0],
        fixedRotation: true,
        shapes: [{ ...shape, friction: 0 }],
      };
      const path = follow([fixed(box(30), [0, -15, 0]), kerb, body], 60).map(({ position }) => position);
      expectNear(
        path.map(([, y]) => y),
        1,
        2e-3,
      );
      expectNear(path.at(-1)[0], -0.3, 5e-3);
    }
  });
});

describe("on a mesh", () => {
  const sheet = (...profile) =>
    soup(
      profile.slice(1).flatMap(([x1, y1], i) => {
        const [x0, y0] = profile[i];
        return quad([x0, y0, -3], [x0, y0, 3], [x1, y1, 3], [x1, y1, -3]);
      }),
    );
  const spike = (x, z) =>
    times(3, (i) => [
      [x, 0, z],
      ...[i, i + 1].map((k) => [
        x + 0.1 * Math.sin((2 * Math.PI * (k % 3)) / 3),
        -1,
        z + 0.1 * Math.cos((2 * Math.PI * (k % 3)) / 3),
      ]),
    ]);

  function expectRest(ground, shape, height, more = {}) {
    const { position, velocity } = follow(
      [fixed(ground), { position: [0, height + 0.005, 0], shapes: [shape], ...more }],
      150,
    ).at(-1);
    expectNear(position, [0, height, 0], 5e-3);
    expect(lengthOf(velocity)).toBeLessThan(0.01);
  }

  it.each(Object.entries(BODIES).slice(1))("a %s rests across two ridges", (_, shape) => {
    const ridges = sheet([-1, -2], [-0.12, 0], [0, -1], [0.12, 0], [1, -2]);
    expectRest(ridges, shape, 0.25, { rotation: axisAngle([0, 1, 0], Math.PI / 2) });
  });

  it.each(["box", "rounded box", "puck", "hull"])("a %s rests on three spikes", (name) => {
    expectRest(soup([...spike(0.2, 0), ...spike(-0.1, 0.2), ...spike(-0.1, -0.2)]), BODIES[name], 0.25);
  });

  it.each([0.05, 1, 4])("bodies rest in a valley with a slope of %d", (slope) => {
    const valley = sheet([-2, 2 * slope], [0, 0], [2, 2 * slope]);
    for (const name of ["sphere", "capsule", "wheel"]) expectRest(valley, BODIES[name], 0.25 * Math.hypot(1, slope));
    expectRest(valley, BODIES.box, 0.25 + 0.35 * slope);
  });

  it("a ball rolls off an edge without sinking into it", () => {
    const ball = { position: [-0.3, 0.25, 0], velocity: [0.5, 0, 0], shapes: [BODIES.sphere] };
    for (const ledge of [sheet([-2, 0], [0, 0]), sheet([-2, 0], [0, 0], [0, -9])]) {
      const path = follow([fixed(ledge), ball], 100).map(({ position }) => position);
      expect(Math.min(...path.map(([x, y]) => Math.hypot(Math.max(x, 0), y)))).toBeGreaterThan(0.245);
      expect(path.at(-1)[1]).toBeLessThan(-0.5);
    }
  });

  it.each(Object.entries(BODIES))(
    "a fast %s does not pass through from the front, and does from behind",
    (_, shape) => {
      const heightAfter = (side) => {
        const body = {
          position: [0.1, 3 * side, 0.2],
          rotation: axisAngle([1, 2, 3], 1),
          velocity: [0, -100 * side, 0],
          shapes: [shape],
        };
        return follow([fixed(soup(artistsFloor())), body], 20).at(-1).position[1];
      };
      expect(heightAfter(1)).toBeGreaterThan(0.2);
      expect(heightAfter(-1)).toBeGreaterThan(25);
    },
  );

  it.each(["box", "puck", "hull"])("a %s rides a kinematic one that rises and turns", (name) => {
    const lift = {
      type: "kinematic",
      velocity: [0.3, 0.5, 0],
      angularVelocity: [0, 0.5, 0],
      shapes: [soup(artistsFloor())],
    };
    const rider = {
      position: [1, 0.25, 0],
      velocity: [0.3, 0.5, -0.5],
      angularVelocity: [0, 0.5, 0],
      shapes: [BODIES[name]],
    };
    expectNear(follow([lift, rider], 120).at(-1).position, [0.6 + Math.cos(1), 1.25, -Math.sin(1)], 0.02);
  });
});

describe.each(SOLVER_NAMES)("under the %s solver", (solver) => {
  it.each([0, 0.2, 2])("no force presses a thin box through a mesh that rises at %d m/s", (speed) => {
    const physics = createPhysics({ solver });
    const velocity = [0, speed, 0];
    const lift = createBody(physics, { type: "kinematic", velocity, shapes: [soup(artistsFloor())] });
    const tile = createBody(physics, {
      position: [0.3, 0.02, 0.4],
      velocity,
      mass: 0.01,
      shapes: [box(0.3, 0.04, 0.3)],
    });
    for (let i = 0; i < 120; i++) {
      applyForce(physics, tile, [0, -2 * i, 0]);
      step(physics, DT);
      expect(getBody(physics, tile).position[1]).toBeGreaterThan(getBody(physics, lift).position[1]);
    }
  });
});
