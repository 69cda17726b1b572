// The grasp can go wrong in two ways that have different causes: the load slides, and the hand does not rise.
import { EARTH_GRAVITY } from "@saddle/core";
import { destroyPhysics, listBodies } from "@saddle/engine/shared";
import { loadAnyScene, type AnyScene } from "../../any-world.js";
import { formatFigure } from "../report/report.js";
import { MILLIMETRES, bodyNamed, type Converged, type Score } from "./scores.js";

/** s. Until then the fingers close, and the hand can sag without the load. */
const LIFT_BEGINS = 1;

const bodiesLike = ({ bodies }: AnyScene, pattern: RegExp): number[] =>
  bodies.flatMap(({ name = "" }, i) => (pattern.test(name) ? i : []));

/** Boxes in the plane, and a can in space. */
const objectsOf = (scene: AnyScene): number[] => bodiesLike(scene, /^(object|can)/);
const fingersOf = (scene: AnyScene): number[] => bodiesLike(scene, /finger/);

export const objectSlid: Score = {
  key: "objectSlid",
  name: "object slid",
  unit: "mm",
  meaning: "the farthest that any object gets along the fingers from where they held it as the lift began",
  // As in the accuracy trial of a grasp.
  resolution: 0.25,
  // Half its height.
  failure: 500,
  from: LIFT_BEGINS,
  isWorst: true,
  of({ marked, poses, scene }) {
    const riseOf = (body: number): number => poses[body][1] - marked[body][1];
    const finger = riseOf(fingersOf(scene)[0]);
    return MILLIMETRES * Math.max(...objectsOf(scene).map((object) => Math.abs(finger - riseOf(object))));
  },
};

/** The integral of the lift motor's speed, m. */
function commandedRise({ joints = [] }: AnyScene, time: number): number {
  const lift = joints.find(({ name }) => name === "lift");
  const speed = lift?.type === "prismatic" ? lift.motor?.speed : undefined;
  const keyframes = typeof speed === "object" ? speed.keyframes : [];
  return keyframes.slice(1).reduce((rise, [end, last], i) => {
    const [begin, first] = keyframes[i];
    const span = Math.max(0, Math.min(time, end) - begin);
    return rise + span * (first + ((last - first) * span) / (2 * (end - begin)));
  }, 0);
}

export const handShortfall: Score = {
  key: "handShortfall",
  name: "hand off course",
  unit: "mm",
  meaning: "how far the palm's rise since the lift began ends from what its motor was told",
  resolution: 1,
  from: LIFT_BEGINS,
  of({ marked, poses, scene, time }) {
    const palm = bodyNamed(scene, "palm");
    return MILLIMETRES * Math.abs(commandedRise(scene, time) - (poses[palm][1] - marked[palm][1]));
  },
};

/** Sets what the converged run shows beside what a soft motor and relaxed friction predict. */
export function explainGrasp({ scene, seconds, h, stiffness, frictionStiffness, scores }: Converged): string {
  const physics = loadAnyScene(scene);
  const weights = listBodies(physics).map((body) => EARTH_GRAVITY * physics.components.Body.mass[body]);
  destroyPhysics(physics);
  const load = objectsOf(scene).reduce((sum, object) => sum + weights[object], 0);
  const carrying = Math.max(0, seconds - LIFT_BEGINS);
  const sag = (weights.reduce((sum, weight) => sum + weight) / (stiffness * h)) * carrying;
  const creep = (load / fingersOf(scene).length / frictionStiffness) * carrying;
  const mm = (metres: number): string => `${formatFigure(MILLIMETRES * metres)} mm`;
  return (
    `the hand ends ${formatFigure(scores[handShortfall.key])} mm off course. The cause is its soft motor, which ` +
    `gives way at load / (k h): ${mm(sag)} under the whole load. The object slides ` +
    `${formatFigure(scores[objectSlid.key])} mm in the fingers, where relaxed friction creeps at load / k_f: ${mm(creep)}.`
  );
}
