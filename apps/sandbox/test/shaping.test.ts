import "./support/navigator.js";
import { getCenterOfMass, getJointState, listBodies, listJoints, loadScene, saveScene, step } from "@saddle/engine";
import { buildGalleryScene } from "@saddle/gallery";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { slice, subtractBody } from "../src/document/cutting.js";
import { everything, extract, insert } from "../src/document/edits.js";
import { groupOf, withGroup } from "../src/document/groups.js";
import { merge } from "../src/document/merge.js";
import { LEFT_TO_RIGHT, TOP_TO_BOTTOM, mirror } from "../src/document/mirror.js";
import { bodiesAt } from "../src/document/picking.js";
import { withIndexReferences } from "../src/document/references.js";
import { withLoads } from "../src/document/riders.js";
import {
  pivotOf,
  rotation,
  scaling,
  transformSelection,
  transformWithLoads,
  translation,
} from "../src/document/transform.js";
import { unite } from "../src/document/union.js";
import { snapOffset, snapToBodies } from "../src/editor/snapping.js";
import { WORLD_FRAME, pointsOf } from "../src/geometry.js";
import { CAR, ball, box, close } from "./support/parts.js";

const seeded = { seed: 1, numRuns: 150 };
const only = (...bodies) => ({ bodies, joints: [] });

function run(scene, steps) {
  const physics = loadScene(scene);
  for (let count = 0; count < steps; count++) step(physics, 1 / 60);
  return physics;
}

/** Mass, its first moment, and linear and angular momentum about the origin. */
function totalsOf(scene) {
  const physics = loadScene(scene);
  const { mass, inertia } = physics.components.Body;
  const each = listBodies(physics).map((body, index) => {
    const [[x, y], m] = [getCenterOfMass(physics, body), mass[body]];
    const { velocity: [u, v] = [0, 0], angularVelocity = 0 } = scene.bodies[index];
    return [m, m * x, m * y, m * u, m * v, inertia[body] * angularVelocity + m * (x * v - y * u)];
  });
  return each.reduce((sum, terms) => sum.map((total, index) => total + terms[index]), [0, 0, 0, 0, 0, 0]);
}

// On a coarse grid, corners often fall on each other's corners and edges, as they do with snapping.
const onGrid = (most) => fc.integer({ min: -most, max: most }).map((count) => count / 2);
const point = fc.tuple(onGrid(4), onGrid(4));
const size = fc.integer({ min: 1, max: 8 }).map((count) => count / 2);
const comb = [
  [-2, -1],
  [2, -1],
  [2, 1],
  [1, 1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [-1, 1],
  [-2, 1],
];
const diamond = (r) => [
  [r, 0],
  [0, r],
  [-r, 0],
  [0, -r],
];
const shape = fc.oneof(
  fc.record({ type: fc.constant("box"), width: size, height: size }),
  size.map((r) => ({ type: "polygon", vertices: diamond(r / 2) })),
  fc.constant({ type: "polygon", vertices: comb }),
  size.map((r) => ({ type: "polygon", vertices: diamond(r / 2 + 0.5), holes: [diamond(r / 2)] })),
);
const solid = fc.record({
  position: point,
  angle: fc.constantFrom(0, 0, Math.PI / 2, 0.7),
  shapes: fc.tuple(shape),
});
const probes = Array.from({ length: 150 }, (_, index) => [
  ((index * 0.7548777) % 1) * 7 - 3.5,
  ((index * 0.5698403) % 1) * 7 - 3.5,
]);
const covered = (bodies) => probes.map((probe) => bodiesAt({ bodies }, probe, 0).length > 0);

describe("union and subtraction", () => {
  it("cover just the points that they should, and their areas add up", () => {
    const property = fc.property(fc.array(solid, { minLength: 2, maxLength: 4 }), solid, (parts, cutter) => {
      const whole = unite({ bodies: parts }, [...parts.keys()]).scene;
      expect(covered(whole.bodies)).toEqual(covered(parts));

      const both = { bodies: [...whole.bodies, cutter] };
      const left = subtractBody(both, 1, [0])?.scene ?? whole;
      const cut = covered([cutter]);
      expect(covered(left.bodies)).toEqual(covered(parts).map((inside, index) => inside && !cut[index]));
      expect(totalsOf(left)[0] + totalsOf({ bodies: [cutter] })[0]).toBeCloseTo(
        totalsOf(unite(both, [0, 1]).scene)[0],
        4,
      );
    });
    fc.assert(property, seeded);
  });

  it("leave a ring as one body, and what is cut through as two", () => {
    const ring = subtractBody({ bodies: [ball("disc", [1, 1], 2), ball("hole", [1, 1], 1)] }, 1, [0]).scene;
    expect(ring.bodies).toMatchObject([{ shapes: [{ holes: [expect.any(Array)] }] }]);
    expect(totalsOf(ring)[0] / (3 * Math.PI)).toBeCloseTo(1, 2);
    const halves = subtractBody({ bodies: [box("bar", [0, 0], 6, 1), box("gap", [1, 0], 1, 3)] }, 1, [0]).scene;
    expect(halves.bodies.map(({ name, position }) => [name, position])).toEqual([
      ["bar", [-1.25, 0]],
      ["bar 2", [2.25, 0]],
    ]);
  });

  it("say what they remove", () => {
    const joints = [{ type: "revolute", name: "pin", bodyB: 0 }];
    const { scene, remarks } = subtractBody(
      { bodies: [box("small", [0, 0]), box("large", [0, 0], 3, 3)], joints },
      1,
      [0],
    );
    expect([scene.bodies, remarks]).toEqual([[], ["Nothing is left of “small”.", "That removed the joint “pin”."]]);
  });
});

describe("the knife", () => {
  it("keeps mass, its centre and momentum, and leaves no piece across the cut", () => {
    const motion = { mass: 7, velocity: [1, -2], angularVelocity: 3 };
    const direction = fc.constantFrom([1, 0], [0, 1], [1, 1], [2, -1], [1, 0.01]);
    const property = fc.property(solid, point, direction, (body, [x, y], [u, v]) => {
      const scene = { bodies: [{ ...body, ...motion }] };
      const cut = slice(scene, [x - 20 * u, y - 20 * v], [x + 20 * u, y + 20 * v], 0)?.scene ?? scene;
      expect(totalsOf(cut)).toEqual(close(totalsOf(scene), 3));
      for (const piece of cut.bodies) {
        const sides = pointsOf(piece).map(([px, py]) => (px - x) * v - (py - y) * u);
        expect(Math.min(Math.max(...sides), -Math.min(...sides))).toBeLessThan(1e-4);
      }
    });
    fc.assert(property, seeded);
  });

  it("gives a slider to the piece that it has slid to", () => {
    const slide = {
      type: "prismatic",
      bodyA: 0,
      bodyB: 1,
      localAnchorA: [2, 0],
      localAnchorB: [0, 0],
      localAxis: [1, 0],
    };
    const { scene } = slice(
      { bodies: [box("rail", [0, 0], 6, 0.2), box("trolley", [-2, 0])], joints: [slide] },
      [0, -2],
      [0, 2],
      0,
    );
    expect(scene.bodies[scene.joints[0].bodyA].position).toEqual([-1.5, 0]);
  });

  it("shares a typed mass by area where the shapes have no density", () => {
    const bodies = [{ mass: 8, shapes: [{ type: "box", width: 4, height: 1, density: 0 }] }];
    expect(slice({ bodies }, [1, -2], [1, 2], 0).scene.bodies.map(({ mass }) => mass)).toEqual([6, 2]);
  });

  it("cuts only the tooth that it goes right across, and gives each joint to its piece", () => {
    const joints = [
      [-1.5, 0.8],
      [1.5, 0.8],
    ].map((anchor) => ({ type: "revolute", bodyB: 0, anchor }));
    const { scene } = slice(
      { bodies: [{ shapes: [{ type: "polygon", vertices: comb }] }], joints },
      [3, 0.5],
      [0, 0.5],
      0,
    );
    expect(scene.bodies.map((body) => totalsOf({ bodies: [body] })[0])).toEqual(close([6.5, 0.5]));
    expect(scene.joints.map(({ bodyB }) => bodyB)).toEqual([0, 1]);
  });
});

describe("merging", () => {
  it("leaves the joints and one-way sides of a turned part acting as they did", () => {
    const turned = { position: [2, 0], angle: 1, shapes: [{ type: "circle", radius: 0.5, oneWay: [1, 0] }] };
    const bodies = [
      box("post", [0, 0], 1, 1, { type: "static" }),
      turned,
      box("welded", [4, 0]),
      box("driven", [0, 9]),
    ];
    const joints = [
      { type: "weld", bodyA: 1, bodyB: 2, anchor: [3, 0], referenceAngle: -1 },
      { type: "motor", bodyA: 1, bodyB: 3, velocity: [2, 0] },
    ];
    const merged = merge({ bodies, joints }, [0, 1]).scene;
    const [, welded, driven] = saveScene(run(merged, 30)).bodies;
    const along = [Math.cos(1), Math.sin(1)];
    expect([welded.angle ?? 0, ...driven.velocity]).toEqual(close([0, ...along.map((part) => 2 * part)], 1.5));
    expect(merged.bodies[0].shapes[1].oneWay).toEqual(close(along));
  });

  it("keeps mass, its centre and momentum, whichever of them were typed", () => {
    const optional = { mass: size, inertia: size, centerOfMass: point, velocity: point, angularVelocity: size };
    const part = fc
      .tuple(solid, fc.record(optional, { requiredKeys: [] }))
      .map(([body, more]) => ({ ...body, ...more }));
    const property = fc.property(fc.array(part, { minLength: 2, maxLength: 3 }), (bodies) => {
      expect(totalsOf(merge({ bodies }, [...bodies.keys()]).scene)).toEqual(close(totalsOf({ bodies }), 3));
    });
    fc.assert(property, { ...seeded, numRuns: 50 });
  });
});

describe("a mirror image", () => {
  const machines = withIndexReferences(buildGalleryScene("joints"));
  const underWay = withIndexReferences(saveScene(run(machines, 25)));
  const posesOf = (physics) => {
    const { x, y, angle } = physics.components.Body;
    return listBodies(physics).map((body) => [x[body], y[body], angle[body]]);
  };

  it("has the drives that are switched off reversed too", () => {
    const userData = { sandbox: { motorWhenOn: { speed: 2 }, servoWhenOn: { target: 1 } } };
    const scene = { bodies: [box("arm", [1, 0])], joints: [{ type: "revolute", bodyB: 0, anchor: [0, 0], userData }] };
    expect(mirror(scene, only(0), LEFT_TO_RIGHT, [0, 0]).joints).toEqual([
      { ...scene.joints[0], userData: { sandbox: { motorWhenOn: { speed: -2 }, servoWhenOn: { target: -1 } } } },
    ]);
  });

  it.each([
    ["every joint", machines, LEFT_TO_RIGHT],
    ["every joint, upside down", machines, TOP_TO_BOTTOM],
    ["every joint, in the middle of a run", underWay, LEFT_TO_RIGHT],
    ["a car", withIndexReferences(buildGalleryScene("car-on-bridge")), LEFT_TO_RIGHT],
  ])("of %s runs as the mirror image", (_, scene, [sx, sy]) => {
    const image = { ...mirror(scene, everything(scene), [sx, sy], [0, 0]), gravity: [0, -9.81 * sy] };
    const expected = posesOf(run(scene, 30)).map(([x, y, angle]) => close([sx * x, sy * y, -angle], 1.5));
    expect(posesOf(run(image, 30))).toEqual(expected);
  });
});

describe("what is mounted on a body", () => {
  const pin = (bodyA, bodyB, anchor) => ({ type: "revolute", bodyA, bodyB, anchor });

  it("is what hangs on it alone", () => {
    const links = [0, 1, 2, 3].map((index) => box(`link ${index}`, [index, 0], 1 + index / 100, 0.2));
    const chain = {
      bodies: links,
      joints: [0, 1, 2, 3].map((index) => pin(index ? index - 1 : undefined, index, [index - 0.5, 0])),
    };
    expect(withLoads(chain, [1])).toEqual([1, 2, 3]);
    expect(withLoads({ ...chain, joints: [...chain.joints, pin(undefined, 3, [3.5, 0])] }, [1])).toEqual([1]);
  });

  it.each(["static", "dynamic"])(
    "is the rest of an arm on a %s base, though its bucket is larger than its links",
    (type) => {
      const bodies = [
        box("bucket", [7, 0], 2, 2),
        box("stick", [4.5, 0], 3, 0.1),
        box("boom", [1.5, 0], 3, 0.1),
        box("base", [-2, 0], 4, 2, { type }),
      ];
      const arm = { bodies, joints: [pin(0, 1, [6, 0]), pin(2, 1, [3, 0]), pin(3, 2, [0, 0])] };
      expect([0, 1, 2].map((body) => [withLoads(arm, [body]), pivotOf(arm, [body])])).toEqual([
        [[0], [6, 0]],
        [
          [1, 0],
          [3, 0],
        ],
        [
          [2, 1, 0],
          [0, 0],
        ],
      ]);
    },
  );

  it("keeps its pivot when it is lengthened, and holds a new pose whichever form its hinge has", () => {
    const boom = {
      bodies: [box("boom", [2, 0], 5, 0.5)],
      joints: [{ ...pin(undefined, 0, [0, 0]), servo: { target: 0 } }],
    };
    const longer = transformWithLoads(boom, only(0), scaling(WORLD_FRAME, [4.5, 0], [1.4, 1]));
    expect(longer.joints[0].anchor).toEqual([0, 0]);
    for (const scene of [boom, saveScene(loadScene(boom))]) {
      const posed = transformWithLoads(scene, only(0), rotation([0, 0], 0.5));
      expect(saveScene(run(posed, 30)).bodies[0].angle).toBeCloseTo(0.5, 2);
    }
  });

  it("is a wheel of any outline, even one that is larger than its chassis", () => {
    const vertices = Array.from({ length: 12 }, (_, side) =>
      [Math.cos, Math.sin].map((f) => 2 * f((side * Math.PI) / 6)),
    );
    const bodies = [{ shapes: [{ type: "polygon", vertices }] }, box("chassis", [1, 0], 3, 0.3)];
    expect([0, 1].map((body) => withLoads({ bodies, joints: [pin(0, 1, [0, 0])] }, [body]))).toEqual([[0], [1, 0]]);
  });

  it("follows its mount when that is resized, and keeps its size", () => {
    const { bodies, joints } = transformWithLoads(CAR, only(0), scaling(WORLD_FRAME, [0, 4], [2, 1]));
    expect(bodies.slice(1)).toEqual([ball("rear", [-3, 3.5]), ball("front", [3, 3.5])]);
    expect(joints.map(({ anchor }) => anchor)).toEqual([
      [-3, 3.5],
      [3, 3.5],
    ]);
  });

  it("leaves a slack rope its length when an end is moved, and fits a taut one again", () => {
    const lengthAfter = (length) => {
      const joints = [{ type: "rope", bodyB: 0, anchorA: [0, 2], anchorB: [0, 0], length }];
      return transformSelection({ bodies: [box("load", [0, 0])], joints }, only(0), translation([0, -1])).joints[0]
        .length;
    };
    expect([5, 2.001].map(lengthAfter)).toEqual([5, undefined]);
  });

  it("keeps the room that it had to slide, when it is moved part of the way along", () => {
    const slide = {
      type: "prismatic",
      bodyB: 0,
      localAnchorA: [0, 0],
      localAnchorB: [0, 0],
      localAxis: [0, 1],
      limits: [-3, 0],
    };
    const moved = transformSelection(
      { bodies: [box("block", [0, -2])], joints: [slide] },
      only(0),
      translation([5, 0]),
    );
    const physics = run(moved, 120);
    expect(physics.components.Body.y[listBodies(physics)[0]]).toBeCloseTo(-3, 2);
    expect(getJointState(physics, listJoints(physics)[0]).error).toBeLessThan(1e-3);
  });
});

describe("a copy of a group", () => {
  it("is a group of its own", () => {
    const grouped = withGroup(CAR, [0, 1], "car");
    expect(insert(grouped, extract(grouped, everything(grouped))).scene.bodies.map(groupOf)).toEqual([
      "car",
      "car",
      undefined,
      "car 2",
      "car 2",
      undefined,
    ]);
  });
});

describe("snapping", () => {
  const snapping = { snaps: true, step: 0.5, pixel: 0.02 };
  const floor = box("floor", [0, -0.37], 20, 1);
  const lowest = (body, [, up]) => Math.min(...pointsOf(body).map(([, y]) => y + up));

  it("takes a point to a corner, then an edge, and otherwise nowhere", () => {
    const snap = (point) => snapToBodies({ bodies: [floor, ball("ball", [0, 5], 1)] }, point, snapping);
    expect(
      [
        [9.95, 0.2],
        [3.1, 0.2],
        [0.1, 5],
        [1.1, 5.05],
        [3, 2],
      ].map(snap),
    ).toEqual([[10, 0.13], [3, 0.13], [0, 5], [1, 5], undefined]);
  });

  it("stands a thin card at any lean on the floor, and not in it", () => {
    const property = fc.property(
      fc.double({ min: -1.5, max: 1.5, noNaN: true }),
      fc.integer({ min: -6, max: 6 }),
      (angle, miss) => {
        const card = box("card", [0, 5], 0.02, 2, { angle });
        const { offset } = snapOffset(
          { bodies: [floor, card] },
          [1],
          [0.2, 0.13 - lowest(card, [0, 0]) + 0.02 * miss],
          snapping,
        );
        expect(lowest(card, offset)).toBeCloseTo(0.13, 9);
      },
    );
    fc.assert(property, seeded);
  });

  it("rests a ball in a corner or against another, and lines a box up with the one beneath", () => {
    const moved = (bodies, offset) => snapOffset({ bodies }, [bodies.length - 1], offset, snapping).offset;
    expect(moved([floor, box("wall", [3.21, 2], 1, 4), ball("ball", [0, 0])], [2.3, 0.7])).toEqual(close([2.21, 0.63]));
    expect(Math.hypot(...moved([ball("a", [0, 0], 0.33), ball("b", [0, 0], 0.4)], [0.8, 0.1]))).toBeCloseTo(0.73, 9);
    expect(moved([box("a", [0.17, 0.21]), box("b", [0, 0])], [0.25, 1.3])).toEqual(close([0.17, 1.21]));
  });
});
