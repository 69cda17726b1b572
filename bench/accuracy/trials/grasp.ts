// Two fingers hold a row of boxes up by friction alone.
import { EARTH_GRAVITY, type JointDefinition, type Scene } from "@saddle/core";
import { MILLIMETRES_PER_METRE, percentError, worst } from "../figures.js";
import { body, box, hook, SIDES, times } from "../parts.js";
import { simulate } from "../simulate.js";
import { within, type Load, type Trial } from "../trial.js";

const HOLDS = "Coulomb's law: two fingers hold a weight W when each presses with more than W / 2μ.";

/** The boxes, of 1 kg each, are the first bodies. The fingers press with `grip` times the least force that holds. */
function grasp(boxes: number, grip: number): Scene {
  const friction = 0.5;
  const motor = { speed: 1, maxForce: (grip * boxes * EARTH_GRAVITY) / (2 * friction) };
  const row = times(boxes, (i) => body([i - (boxes - 1) / 2, 0], box(1, 1, { friction })));
  const fingers = SIDES.map((side) => body([side * (boxes / 2 + 0.25), 0], box(0.5, 4, { friction })));
  const slides = SIDES.map((side, i): JointDefinition => {
    const anchor = fingers[i].position;
    return { type: "prismatic", bodyA: boxes + 2, bodyB: boxes + i, anchor, axis: [-side, 0], motor };
  });
  return { bodies: [...row, ...fingers, hook([0, 5])], joints: slides };
}

function slip(load: Load, boxes: number): number {
  return simulate(load, grasp(boxes, 1.2), (run) => {
    run.advance(10);
    return MILLIMETRES_PER_METRE * worst(times(boxes, (i) => -run.state(i).position[1]));
  });
}

function fallError(load: Load): number {
  const [grip, seconds] = [0.8, 0.5];
  return simulate(load, grasp(1, grip), (run) => {
    run.advance(0.25);
    const before = run.state(0).velocity[1];
    run.advance(seconds);
    return percentError((before - run.state(0).velocity[1]) / seconds, (1 - grip) * EARTH_GRAVITY);
  });
}

export const graspTrials: readonly Trial[] = [
  {
    name: "grasp-one",
    title: "Slip in 10 s of a box gripped 1.2 times as hard as it needs, mm",
    answer: 0,
    source: HOLDS,
    target: within(0.25),
    measure: (load) => slip(load, 1),
  },
  {
    name: "grasp-three",
    title: "Slip in 10 s of three boxes in a row, gripped likewise, mm",
    answer: 0,
    source: HOLDS,
    target: within(1),
    measure: (load) => slip(load, 3),
  },
  {
    name: "grasp-drop",
    title: "Error in the fall of a box gripped 0.8 times as hard as it needs, %",
    answer: 0,
    source: "Sliding friction carries 0.8 of the weight, so the box falls at 0.2 g.",
    target: within(0.5),
    measure: fallError,
  },
];
