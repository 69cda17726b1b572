import { describe, expect, it } from "vitest";
import { axisAngle, setTargetPose, setVelocity } from "../../../src/3d/index.js";
import { DT, box, expectNear, positionOf, range, square } from "../support.js";
import { SKIN, STILL, alwaysGrounded, heading, highest, level, minus, stage, times } from "./support.js";

const deck = (more = {}) => box(6, 0.4, 6, { center: [0, -0.2, 0], ...more });
const FLOOR = box(40, 1, 40, { center: [0, -0.5, 0] });
const kinematic = (more = {}) => ({ type: "kinematic", ...more });
const ORIGIN = [0, 0, 0];

/** Up at 4 m/s, a sudden stop, down at 4 m/s, then sideways and diagonally. */
const TOUR = [
  [0, 0, 0, 0],
  [0.5, 0, 2, 0],
  [0.6, 0, 2, 0],
  [1.1, 0, 0, 0],
  [1.4, 2, 0, 1],
  [1.7, 0, 2, -1],
];

function poseOnTour(time) {
  const next = Math.max(
    1,
    TOUR.findIndex(([at]) => at >= time - 1e-9),
  );
  const [from, to] = [TOUR[next - 1], TOUR[next]];
  return [1, 2, 3].map((i) => from[i] + ((to[i] - from[i]) * (time - from[0])) / (to[0] - from[0]));
}

describe.each(["box", "capsule"])("a %s", (figure) => {
  it.each([
    ["path", deck()],
    ["target pose", deck({ oneWay: true })],
    ["velocity", square(3)],
  ])("on a lift that is driven by %s keeps its gap and its ground on every step", (drive, shape) => {
    const { physics, add, spawn } = stage();
    const path = { keyframes: TOUR.map((keyframe) => [...keyframe, 0, 0, 0, 1]) };
    const lift = add(shape, ORIGIN, kinematic(drive === "path" ? { path } : {}));
    const player = spawn(figure, [1, 0, 1]);
    for (let i = 0; i < 102; i++) {
      const target = poseOnTour(physics.time + DT);
      if (drive === "target pose") setTargetPose(physics, lift, target);
      if (drive === "velocity") setVelocity(physics, lift, times(minus(target, positionOf(physics, lift)), 1 / DT));
      const [{ feet, ground }] = player.go(STILL, DT);
      expectNear(minus(feet, [1, 0, 1]), positionOf(physics, lift), 2e-4);
      expect(ground.body).toBe(lift);
    }
  });

  it.each(["target pose", "velocity"])("goes round on a turntable that is driven by %s", (drive) => {
    const { physics, add, spawn } = stage();
    const table = add(deck(), ORIGIN, kinematic(drive === "velocity" ? { angularVelocity: [0, -Math.PI, 0] } : {}));
    const turn = () => setTargetPose(physics, table, ORIGIN, axisAngle([0, -1, 0], Math.PI * (physics.time + DT)));
    const moves = spawn(figure, [2, 0, 0]).go(STILL, 2, drive === "velocity" ? {} : { before: turn });
    moves.forEach(({ feet }, i) => expectNear(level(feet), heading(2, 180 * (i + 1) * DT), 1e-3));
    const { point, velocity } = moves.at(-1).ground;
    expectNear(velocity, [-Math.PI * point[2], 0, Math.PI * point[0]], 0.2);
  });

  it("rides a tilting plank, and slips off once it is too steep", () => {
    const { add, spawn } = stage();
    add(deck(), ORIGIN, kinematic({ angularVelocity: [0.3, 0, 0.4] }));
    const player = spawn(figure, [2, 0, 0]);
    expect(alwaysGrounded(player.go(STILL, 1.5, { before: () => expectNear(player.clearance(), SKIN, 0.001) }))).toBe(
      true,
    );
    expect(player.go(STILL, 0.3).at(-1).ground).toBeUndefined();
  });

  it.each([
    ["platform", deck(), kinematic({ velocity: [1.5, 0, 1] })],
    ["conveyor", deck({ surfaceVelocity: [-1, 2, 1.5] }), { rotation: axisAngle([0, 1, 0], Math.PI / 2) }],
  ])("walks relative to a %s, and is told its speed", (_, shape, more) => {
    const { add, spawn } = stage();
    add(shape, ORIGIN, more);
    const { feet, ground, velocity } = spawn(figure, ORIGIN).go([-1, 0], 1).at(-1);
    expectNear([...feet, ...ground.velocity, ...velocity], [0.5, 0, 1, 1.5, 0, 1, -1, 0, 0], 1e-4);
  });

  it.each([false, true])("lands on a lift that rises to meet it (one-way: %s)", (oneWay) => {
    const { physics, add, spawn } = stage();
    const lift = add(deck({ oneWay }), ORIGIN, kinematic({ velocity: [0, 8, 0] }));
    const player = spawn(figure, [0, 3, 0]);
    const before = () => expect(player.feet()[1] - positionOf(physics, lift)[1]).toBeGreaterThan(-1e-4);
    expectNear(player.go(STILL, 1, { before }).at(-1).y, 8, 1e-3);
  });

  it("is wiped off a platform by a wall, pushed by a moving wall, and told when it is crushed", () => {
    const { add, spawn } = stage();
    add(FLOOR, ORIGIN, kinematic({ velocity: [2, 0, 0] }));
    add(box(0.1, 3, 9), [2.05, 1.6, 0]);
    const player = spawn(figure, ORIGIN);
    const before = () => expect(player.clearance()).toBeGreaterThan(SKIN / 2);
    expect(player.go(STILL, 1.5, { before }).some(({ crushed }) => crushed)).toBe(false);
    add(box(1, 3, 9), [-3, 1.6, 0], kinematic({ velocity: [4, 0, 0] }));
    player.go([-5, 0], 0.8, { before });
    const squeeze = player.go(STILL, 0.25);
    expect(squeeze.at(-1).crushed).toBe(true);
    expect(Math.max(...squeeze.map(({ feet }) => feet[0]))).toBeLessThan(1.71);
  });

  it("is squeezed out from behind a closing door, and not crushed", () => {
    const { add, spawn } = stage();
    add([FLOOR, box(20, 3, 1, { center: [0, 1.5, 0.81] })]);
    add(box(20, 3, 1), [0, 1.5, -1.2], kinematic({ rotation: axisAngle([0, 1, 0], 0.25), velocity: [0, 0, 1] }));
    const player = spawn(figure, ORIGIN);
    const moves = player.go(STILL, 1, { before: () => expect(player.clearance()).toBeGreaterThan(0.9 * SKIN) });
    expect(moves.some(({ crushed }) => crushed)).toBe(false);
    expect(moves.at(-1).feet[0]).toBeGreaterThan(2);
  });

  it.each([deck(), square(3)])("lands on a one-way $type only if its feet cleared the top", (shape) => {
    for (const peak of [1.5, 1.9, 1.98, 2.02]) {
      const { add, spawn } = stage();
      add(FLOOR);
      add({ ...shape, oneWay: true }, [0, 2, 0]);
      const player = spawn(figure, ORIGIN);
      player.jump(peak);
      const moves = player.go(STILL, 1.4);
      expectNear([highest(moves), moves.at(-1).y], [peak, peak > 2 ? 2 : 0], SKIN);
    }
  });

  it.each([
    [0, square(3)],
    [2, deck()],
    [-2, deck()],
  ])("drops through a one-way platform that rises at %d m/s, onto the next", (speed, shape) => {
    const { add, spawn } = stage();
    const motion = speed ? kinematic({ velocity: [0, speed, 0] }) : {};
    const [, lower] = [0, -2].map((y) => add({ ...shape, oneWay: true }, [0, y, 0], motion));
    const player = spawn(figure, ORIGIN);
    player.go(STILL, 0.1);
    expect(player.go(STILL, DT, { dropThrough: true })[0].ground).toBeUndefined();
    expect(player.go(STILL, 1.2).at(-1).ground.body).toBe(lower);
  });

  it("walks through the side of one-way tiles, and cannot drop through a floor", () => {
    const { add, spawn } = stage();
    add(FLOOR);
    for (const x of range(4)) add(box(1, 0.3, 1, { oneWay: true }), [x, 0.5, 0]);
    const player = spawn(figure, [-2, 0, 0]);
    const moves = [...player.go([6, 0], 1), ...player.go(STILL, 0.2, { dropThrough: true })];
    expect(alwaysGrounded(moves)).toBe(true);
    expectNear([...player.feet(), highest(moves)], [4, 0, 0, 0], 1e-4);
  });
});
