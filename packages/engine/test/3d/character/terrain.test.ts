import { vec3 } from "gl-matrix";
import { describe, expect, it } from "vitest";
import { axisAngle, getCharacterGround } from "../../../src/3d/index.js";
import { DT, G, box, expectNear, range } from "../support.js";
import {
  DEGREE,
  FIGURE_NAMES,
  SKIN,
  STILL,
  TERRAINS,
  alwaysGrounded,
  heading,
  highest,
  level,
  ramp,
  sheet,
  stage,
  stairs,
  times,
  wander,
} from "./support.js";

const ledge = (height) => [[-20, 0], ...stairs(1, height, 0), [20, height]];

function on(terrain, points) {
  const world = stage();
  world.add(TERRAINS[terrain](points, 20));
  return world;
}

/** Between them, flat feet and round ones meet each kind of ground. */
const COURSES = [
  ["capsule", "mesh"],
  ["capsule", "blocks"],
  ["box", "fine mesh"],
  ["box", "blocks"],
  ["cylinder", "mesh"],
  ["sphere", "fine mesh"],
  ["hull", "mesh"],
];

describe.each(COURSES)("a %s on %s", (figure, terrain) => {
  it("crosses 45° at full level speed, and stands still on it", () => {
    const player = on(terrain, ramp(45)).spawn(figure, [-1, 0, 0]);
    const climb = player.go(heading(4, 40), 1);
    expectNear(level(climb.at(-1).feet), [heading(4, 40)[0] - 1, heading(4, 40)[1]], 1e-3);
    expect(climb.at(-1).y).toBeGreaterThan(climb.at(-1).feet[0]);
    const rest = player.go(STILL, 0.3);
    expect(wander([climb.at(-1), ...rest])).toBeLessThan(1e-4);
    expect(alwaysGrounded([...climb, ...rest, ...player.go(heading(8, 200), 0.7)])).toBe(true);
  });

  it.each([48, 80])("slides along the foot of %d°, cannot jump its way up, and slides back", (degrees) => {
    const player = on(terrain, ramp(degrees)).spawn(figure, [-0.6, 0, -8]);
    const [, along] = heading(4, 50);
    const walk = player.go(heading(4, 50), 0.7);
    expect(highest(walk)).toBeLessThan(1e-3);
    expectNear([...walk.at(-1).velocity, walk.at(-1).feet[2]], [0, 0, along, 0.7 * along - 8], 1e-3);
    player.jump(1);
    const flight = player.go(heading(4, 50), 1.5);
    expect(highest(flight)).toBeLessThan(1.01);
    expect(flight.filter(({ y }) => y > 0.02).some(({ ground }) => ground)).toBe(false);
    expectNear(flight.at(-1).y, 0, 1e-3);
  });

  it.each([0.02, 4, 15])("at %d m/s mounts 0.2 and 0.3, but not 0.4", (speed) => {
    for (const height of [0.2, 0.3, 0.4]) {
      const player = on(terrain, ledge(height)).spawn(figure, [-0.52, 0, 0], { stepHeight: 0.3 });
      if (speed < 1) for (let i = 0; i < 30 && player.go([4, 0], DT)[0].y < 1e-3; i++);
      const moves = [...player.go(heading(speed, 20), 0.2), ...player.go([2, 0], 0.3)];
      expectNear(moves.at(-1).y, height > 0.3 ? 0 : height, 1e-3);
      expect(alwaysGrounded(moves)).toBe(true);
    }
  });

  it("keeps to the ground over a crest and down stairs, and falls off a cliff", () => {
    const points = [[-20, 0], [0, 0], [2, 1.5], [4, 0], ...stairs(5, -0.2, 0.4, [5, 0]), [8, -1], [8, -4], [40, -4]];
    const moves = on(terrain, points).spawn(figure, [-1, 0, 0]).go([6, 2], 2.5);
    expect(alwaysGrounded(moves.filter(({ feet }) => feet[0] < 8))).toBe(true);
    expect(moves.filter(({ ground }) => !ground).length).toBeGreaterThan(35);
    expectNear(moves.at(-1).feet, [14, -4, 5], 0.05);
  });
});

describe.each(FIGURE_NAMES)("a %s", (figure) => {
  it("with constantSpeed goes at 4 m/s along 40°, whichever way", () => {
    const player = on("mesh", ramp(40)).spawn(figure, [-1, 0, 0], { constantSpeed: true });
    player.go([4, 0], 1);
    for (const degrees of [0, 50, 90, 200]) {
      const [{ went }] = player.go(heading(4, degrees), DT);
      expectNear(vec3.length(went), 4 * DT, 1e-4);
      expectNear(times(level(went), 1 / Math.hypot(...level(went))), heading(1, degrees), 1e-4);
    }
  });

  it.each([
    ["wall", [box(9, 9, 1, { center: [0, 0, 1.1] })]],
    [
      "leaning wall",
      [
        sheet([
          [
            [-4, -1, 0.4],
            [4, -1, 0.4],
          ],
          [
            [-4, 4, 1.4],
            [4, 4, 1.4],
          ],
        ]),
      ],
    ],
    ["stepped kerb", range(6).map((i) => box(0.3, 1, 4, { center: [0.3 * i + 0.15, 0.2 * i + 0.04, 2.6] }))],
  ])("climbs stairs while it presses into a %s beside them", (_, shapes) => {
    const { add, spawn } = on("mesh", [[-5, 0], ...stairs(6, 0.2, 0.3), [9, 1.2]]);
    add([...shapes, box(4, 1, 1, { center: [-2, 0.04, 1.1] })]);
    const moves = spawn(figure, [-1.5, 0, 0]).go([2, 1.5], 1.65);
    expect(alwaysGrounded(moves)).toBe(true);
    expect(moves.at(-1).feet[0]).toBeGreaterThan(1.2);
  });

  it("climbs stairs that it overhangs, and steps over a log, a rail and a rounded kerb", () => {
    const { add, spawn } = stage();
    add([
      box(30, 1, 30, { center: [0, -0.5, 0] }),
      ...range(3).map((i) => box(3 - 0.6 * i, 0.4, 2, { center: [2.5, 0.2 * i, 1] })),
      { type: "cylinder", a: [5.5, 0.1, -2], b: [5.5, 0.1, 2], radius: 0.1 },
      box(0.02, 0.4, 4, { center: [7, 0, 0] }),
      box(1, 0.3, 4, { center: [9, 0, 0], radius: 0.05 }),
    ]);
    const moves = spawn(figure, [0, 0, 0.05]).go([3, 0], 3.5);
    expect(alwaysGrounded(moves)).toBe(true);
    expectNear([highest(moves), ...moves.at(-1).feet], [0.6, 10.5, 0, 0.05], 0.01);
  });

  it("climbs a spiral stair while it presses into the wall round it", () => {
    const { add, spawn } = stage();
    const tread = (i) => {
      const [x, z] = heading(1.1, 17 * i);
      return box(2.2, 0.2, 0.75, { center: [x, 0.18 * i + 0.08, z], rotation: axisAngle([0, -1, 0], 17 * i * DEGREE) });
    };
    const ring = (y) =>
      range(33)
        .map((i) => heading(2, 11.25 * (i % 32)))
        .map(([x, z]) => [x, y, z]);
    add([box(9, 1, 9, { center: [0, -0.5, 0] }), ...range(16).map(tread), sheet([ring(9), ring(-1)])]);
    const player = spawn(figure, [0.8, 0, -1]);
    for (let i = 0; i < 90; i++) {
      const [x, , z] = player.feet();
      const [{ ground, went }] = player.go(heading(4, Math.atan2(z, x) / DEGREE + 70), DT);
      expect(ground).toBeDefined();
      expect(Math.hypot(...level(went))).toBeGreaterThan(3.2 * DT);
    }
    expect(player.feet()[1]).toBeGreaterThan(1.4);
  });

  it("meets no seam in a tiled floor, wall or ceiling", () => {
    const { add, spawn } = stage();
    for (const x of range(12))
      for (const [y, z] of [
        [-0.5, 0],
        [-0.5, -1],
        [1.53, 0],
        [0.5, 1.1],
        [1.5, 1.1],
        [2.5, 1.1],
      ])
        add(box(1), [x - 2, y, z]);
    const player = spawn(figure, [0, 0, 0], { yaw: 0.4 });
    player.go([0, 4], 0.2);
    for (const { went, hits } of player.go([3.7, 2], 2)) {
      expectNear(went, [3.7 * DT, 0, 0], 2e-4);
      expectNear(
        hits.flatMap(({ normal }) => normal),
        [0, 0, -1],
        1e-5,
      );
    }
    const faller = stage();
    for (const y of range(12)) for (const z of [-0.5, 0.5]) faller.add(box(1), [1.1, -y, z]);
    for (const [i, { y }] of faller.spawn(figure, [0, 0, 0]).go([4, 0.1], 1.3).entries())
      expectNear(y, -(G * DT * DT * (i + 1) * (i + 2)) / 2, 1e-3);
  });

  it("does not step where there is no headroom, nor onto a strip along a wall", () => {
    const { add, spawn } = on("mesh", ledge(0.2));
    add([box(4, 1, 4, { center: [1.9, 1.6, 0] }), box(1, 4, 4, { center: [0.51, 2, 8] })]);
    const player = spawn(figure, [-2, 0, 0]);
    expect(player.go([4, 0], 1).at(-1).feet[0]).toBeLessThan(0.3);
    expect(player.clearance()).toBeGreaterThan(0.9 * SKIN);
    expect(highest(spawn(figure, [-1, 0, 8]).go([4, 0], 0.5))).toBeLessThan(0.15);
  });

  it("loses its rise at a ceiling, and keeps its run", () => {
    const { add, spawn } = on("mesh", ledge(0.01));
    const ceiling = add(box(40, 1, 40), [0, 2, 0]);
    const player = spawn(figure, [-9, 0, 0]);
    player.jump(3);
    const bump = player.go([4, 1], 0.3).find(({ hits }) => hits.length > 0);
    expect(bump.hits).toMatchObject([{ body: ceiling }]);
    expectNear([...bump.velocity, bump.y], [4, 0, 1, 0.5 - 2 * SKIN], 1e-4);
  });

  it.each(["mesh", "fine mesh", "blocks"])(
    "climbs out of a floor of %s, and passes through nothing at 1000 m/s",
    (terrain) => {
      const player = on(terrain, [
        [-2, 0],
        [0, 0],
        [0.2, 0],
        [1, 0],
        [5, 0],
        [5, 9],
        [6, 9],
      ]).spawn(figure, [0.1, -0.2, 0.1]);
      expectNear(player.go(STILL, DT)[0].feet, [0.1, 0, 0.1], 1e-3);
      expectNear(player.go([1000, 100], 0.1).at(-1).feet, [4.6, 0, 10.1], 0.12);
      player.jump(1e4);
      player.go(STILL, 3 * DT);
      player.rise = -1000;
      expectNear(player.go(STILL, 5 * DT).at(-1).y, 0, 1e-3);
    },
  );
});

it.each(["mesh", "blocks"])("a flat foot keeps its gap on the edge of a bank of %s that is 200 m long", (terrain) => {
  const { add, spawn } = stage({ rotation: [0.1, 0.7, 0.5, 0.5] });
  add(
    TERRAINS[terrain](
      [
        [-2, -1],
        [0, 0],
        [0.2, 0],
        [2, -1],
      ],
      100,
    ),
  );
  // The hull's sole is a cone that rises by 1 in 3, and its tip is beyond the edge.
  const player = spawn("hull", [0.3, 0, 0]);
  player.go(STILL, 0.3);
  for (const { y } of player.go([0, 7], 1)) expectNear(y, SKIN * (Math.sqrt(10) / 3 - 1) - 0.1 / 3, 2e-4);
});

it("it falls down a steep bank, and is not snapped to its foot", () => {
  const player = on("mesh", [
    [-9, 0],
    [0, 0],
    [0.28, -0.35],
    [9, -0.35],
  ]).spawn("capsule", [-0.2, 0, 0], { snapDistance: 0.5 });
  const moves = player.go([0.5, 0], 1.5);
  expect(Math.max(...moves.map(({ went }) => went[0]))).toBeLessThan(0.04);
  expectNear(moves.at(-1).y, -0.35, 1e-3);
});

it("a mesh is passed through from behind", () => {
  const { add, spawn } = on("mesh", ledge(0.01));
  add(TERRAINS.mesh(ledge(0.01), 9), [0, 1.5, 0]);
  const player = spawn("capsule", [-5, 0, 0]);
  player.jump(2);
  const moves = player.go(STILL, 1.5);
  expectNear(moves.at(-1).y, 1.5, 1e-3);
});

it("without gravity it slides along walls at any angle, and has ground only if it is given an up", () => {
  const rotation = [0.1, 0.7, 0.5, 0.5];
  const { physics, add, spawn } = stage({ gravity: 0, rotation });
  add(box(9, 1, 9), [0, -0.5, 0]);
  const player = spawn("sphere", [0, 0, 0]);
  const { velocity, went, ground } = player.move([3, -4, 1]);
  expectNear([...velocity, ...went], [3, 0, 1, 3 * DT, 0, DT], 1e-4);
  expect(ground).toBeUndefined();
  const up = vec3.transformQuat([], [0, 2, 0], rotation);
  expectNear(getCharacterGround(physics, { ...player.character, up }).normal, times(up, 0.5), 1e-5);
});

it("it walks round a small planet, with an up that follows it", () => {
  const { physics, add, spawn } = stage({ gravity: 0 });
  add({ type: "sphere", radius: 3 });
  const player = spawn("sphere", [0, 3, 0]);
  let angle = 0;
  while (angle < 200 * DEGREE) {
    const up = [Math.sin(angle), Math.cos(angle), 0];
    Object.assign(player.character, { up });
    const { position, ground } = player.move([6 * up[1], -6 * up[0], 0]);
    expect(ground).toBeDefined();
    expectNear(vec3.length(position), 3.5 + SKIN, 1e-3);
    expect(physics.stepCount).toBeLessThan(130);
    angle = Math.PI - Math.atan2(position[0], -position[1]);
  }
});
