// What the everyday situations share. Each is a scene at default settings, whose right outcome is known.
import { getCenterOfMass, getJointState, listBodies, listJoints, loadScene } from "../../src/index.js";
import { DT, box, distance, range, run } from "../cases/support.js";

/** m/s². A scene's gravity unless it gives its own. */
export const DEFAULT_GRAVITY = 9.81;

export const capsuleBetween = (a, b, radius, more = {}) => ({ type: "capsule", a, b, radius, ...more });
export const segment = (a, b, more = {}) => ({ type: "segment", a, b, ...more });
export const chain = (vertices, more = {}) => ({ type: "chain", vertices, ...more });
export const fixed = (...shapes) => ({ type: "static", shapes });

/** A slab whose top is the line y = 0. */
export const floor = (width, more = {}) => fixed(box(width, 2, { center: [0, -1], ...more }));

/** Every way to take one value from each list. */
export const combinations = (lists) =>
  Object.entries(lists).reduce(
    (found, [key, values]) => found.flatMap((partial) => values.map((value) => ({ ...partial, [key]: value }))),
    [{}],
  );

/** Loads a scene, whose bodies are then named by their index in it. */
export function start(scene) {
  const physics = loadScene(scene);
  const [ids, joints] = [listBodies(physics), listJoints(physics)];
  const dynamic = range(ids.length).filter((i) => (scene.bodies[i].type ?? "dynamic") === "dynamic");
  const gravity = -(scene.gravity?.[1] ?? -DEFAULT_GRAVITY);

  function at(index) {
    const [{ Body }, id] = [physics.components, ids[index]];
    const [vx, vy] = [Body.vx[id], Body.vy[id]];
    return {
      x: Body.x[id],
      y: Body.y[id],
      angle: Body.angle[id],
      vx,
      vy,
      spin: Body.angularVelocity[id],
      speed: Math.hypot(vx, vy),
    };
  }

  function energyOf(index) {
    const [{ Body }, id, { speed, spin }] = [physics.components, ids[index], at(index)];
    return (
      Body.mass[id] * (speed ** 2 / 2 + gravity * getCenterOfMass(physics, id)[1]) + (Body.inertia[id] * spin ** 2) / 2
    );
  }

  function gapOf(joint) {
    const { anchorA, anchorB } = getJointState(physics, joint);
    return distance(anchorA, anchorB);
  }

  return {
    physics,
    ids,
    joints,
    at,
    dynamicBodies: () => dynamic.map(at),
    energy: () => dynamic.reduce((sum, index) => sum + energyOf(index), 0),
    widestGap: () => Math.max(...joints.map(gapOf)),
    /** `after` is given the time at the end of each step. */
    run: (seconds, after?) => run(physics, seconds, (i) => after?.((i + 1) * DT)),
  };
}
