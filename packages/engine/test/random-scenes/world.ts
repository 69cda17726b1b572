// Runs a random scene in its own unit of length, and reads it back in metres.
import { destroyPhysics, getCenterOfMass, getLocalPoint, listBodies, loadScene, step } from "../../src/index.js";

const LENGTH_KEYS =
  "gravity position velocity width height radius center a b vertices anchor anchorA anchorB surfaceSpeed";

/** The power of length in each key's unit. */
const POWERS = {
  density: -2,
  maxTorque: 2,
  maxForce: 1,
  ...Object.fromEntries(LENGTH_KEYS.split(" ").map((key) => [key, 1])),
};
const SLIDER_POWERS = { ...POWERS, speed: 1, limits: 1 };

function rescaled(value, units, power = 0, powers = POWERS) {
  if (typeof value === "number") return value * units ** power;
  if (Array.isArray(value)) return value.map((each) => rescaled(each, units, power, powers));
  if (typeof value !== "object") return value;
  if (value.type === "prismatic") powers = SLIDER_POWERS;
  if (value.shapes) value = { ...value, shapes: value.shapes.map((shape) => ({ density: 1, ...shape })) };
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, rescaled(each, units, powers[key] ?? 0, powers)]),
  );
}

export const sceneOf = ({ gravity, bodies, joints, units, sleep }, solver = "auto") => ({
  ...rescaled({ gravity, bodies, joints }, units),
  settings: { solver, sleep, unitsPerMeter: units },
});

export function open(scene, units, options?) {
  const physics = loadScene(scene, options);
  const ids = listBodies(physics);
  function stateOf(id) {
    const { Body } = physics.components;
    const [x, y, vx, vy] = [Body.x, Body.y, Body.vx, Body.vy].map((column) => column[id] / units);
    return {
      x,
      y,
      vx,
      vy,
      angle: Body.angle[id],
      spin: Body.angularVelocity[id],
      solver: Body.solver[id],
      awake: Body.awake[id],
    };
  }
  return { physics, ids, states: () => ids.map(stateOf) };
}

// The built-in solvers take deep overlap out of a contact's separation, to remove it by displacement.
const IDLE_SOLVER = { name: "idle", solve: () => undefined };

/** The masses of the bodies, and their deepest overlap in the given states, from a world that is only looked at. */
export function inspect({ bodies, joints }, states) {
  const placed = bodies.map(({ type, shapes }, i) => ({
    ...(type && { type }),
    shapes,
    position: [states[i].x, states[i].y],
    angle: states[i].angle,
  }));
  const { physics, ids } = open({ gravity: [0, 0], bodies: placed }, 1, { solver: IDLE_SOLVER });
  const areJoined = (a, b) => joints.some(({ bodyA, bodyB }) => ids[bodyA] === a && ids[bodyB] === b);
  const mayOverlap = (a, b) => areJoined(a, b) || areJoined(b, a);
  const { Body, Contact } = physics.components;
  const masses = ids.map((id, i) => ({
    mass: bodies[i].type ? 0 : Body.mass[id],
    inertia: bodies[i].type ? 0 : Body.inertia[id],
    center: getLocalPoint(physics, id, getCenterOfMass(physics, id)),
  }));
  // Long enough to find the contacts, and too short to move anything.
  step(physics, 1e-6);
  const depths = Array.from(Contact.pointCount, (count, id) =>
    count === 0 || mayOverlap(Contact.bodyA[id], Contact.bodyB[id])
      ? 0
      : -Math.min(Contact.separation1[id], Contact.separation2[id]),
  );
  destroyPhysics(physics);
  return { masses, depth: depths.reduce((a, b) => Math.max(a, b), 0) };
}
