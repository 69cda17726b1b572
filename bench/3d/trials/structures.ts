// Rigid structures that statics lets stand for ever.
import { dot, rotated, scaled, type JointDefinition, type Point } from "@saddle/core/3d";
import { MILLIMETRES_PER_METRE, climb, worst } from "../../accuracy/figures.js";
import { TOPPLED, simulate } from "../../accuracy/simulate.js";
import { within } from "../../accuracy/trial.js";
import type { BodyState } from "../engines/engine.js";
import { Y, distance, heading, yaw } from "../geometry.js";
import { SEED, body, box, cube, ground, hook, sceneOf, seededRandom, times, type Load, type Trial } from "./parts.js";
import { twinOf } from "./planar.js";

/** Whether unit cubes, each a little off centre and turned about the vertical, neither tilt nor move by half a cube. */
function carelessColumnStands(load: Load, height: number): boolean {
  const random = seededRandom(SEED);
  const column = times(height, (i) =>
    body([random(-0.01, 0.01), i + 0.5, random(-0.01, 0.01)], cube(1), { rotation: yaw(random(-5, 5)) }),
  );
  const isInPlace = ({ position, rotation }: BodyState, level: number): boolean =>
    distance(position, [0, level + 0.5, 0]) < 0.5 && dot(Y, rotated(Y, rotation)) > Math.cos(TOPPLED);
  return simulate(load, sceneOf([...column, ground(100)]), (run) =>
    run.holds(20, () => column.every((_, level) => isInPlace(run.state(level), level))),
  );
}

/** Of the tip of eight blocks of 1 m, welded end to end, during the tenth second. */
function droop(load: Load): number {
  const [blocks, degrees] = [8, 30];
  const outBy = (metres: number): Point => scaled(heading(degrees), metres);
  const beam = times(blocks, (i) =>
    body(outBy(i + 0.5), box([1, 0.4, 0.4], { group: -1 }), { rotation: yaw(degrees) }),
  );
  const welds = times(blocks, (i): JointDefinition => ({ type: "weld", bodyA: i, bodyB: i + 1, anchor: outBy(i) }));
  return simulate(load, sceneOf([hook(outBy(0)), ...beam], welds), (run) => {
    run.advance(9);
    return MILLIMETRES_PER_METRE * worst(run.record(1, () => -run.state(blocks).position[1]));
  });
}

export const tallStack = twinOf("tall-stack", {
  title: "Tallest column that stands 20 s, cubes, each up to 1 cm and 5° off",
  measure: (load) => climb([5, 10, 15, 20, 25, 30, 40, 50, 75, 100], (height) => carelessColumnStands(load, height)),
});

export const cantilever: Trial = {
  name: "cantilever",
  title: "Droop of a beam of eight welded blocks, mm",
  answer: 0,
  source: "A weld does not bend.",
  target: within(1),
  measure: droop,
};
