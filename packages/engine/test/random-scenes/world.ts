// Makes a random scene, runs it in its own unit of length, and reads it back in metres.
// A `space` holds what depends on the dimension: the entry, the families of scenes, and the arithmetic of turning.
import { query } from "bitecs";
import { GRAVITY, randomSource } from "./parts.js";

const alongY = ({ axes }, y) => axes.map((axis) => (axis === "y" ? y : 0));

/**
 * A family and a seed fix the scene, the step, sleep, and the unit of length.
 *
 * A family's scene is in metres, starts without overlap, and has a static body 0. Beside its bodies and joints, it tells
 * the laws what to hold it to:
 * - `bounds`: the half width, the height and any half depth of a room that nothing may leave.
 * - `driven`: something does work on it, so its energy may rise.
 * - `stirred`: it is still being forced about at the end, so bodies may overlap then.
 * - `isolated`: nothing outside acts on it, so it keeps its momenta.
 * - `settles`: everything must come to rest.
 * - `faultIn`: says what is wrong with the last states, if anything.
 */
export function generate(space, family, seed) {
  const random = randomSource(`${family} ${seed}`);
  const settings = {
    dt: 1 / random.pick(30, 60, 60, 60, 120, 240),
    sleep: random.pick(true, false),
    units: random.pick(1, 1, 32, 100),
  };
  const scene = space.families[family](random);
  return { space, gravity: alongY(space, -GRAVITY), joints: [], seconds: 6, ...settings, ...scene };
}

const LENGTH_KEYS = [
  ...["gravity", "position", "velocity", "anchor", "anchorA", "anchorB", "length", "surfaceSpeed"],
  ...["width", "height", "depth", "radius", "center", "a", "b", "vertices", "heights", "cellSize"],
];

/** The power of length in each key's unit. */
const POWERS = { maxTorque: 2, maxForce: 1, ...Object.fromEntries(LENGTH_KEYS.map((key) => [key, 1])) };
const POWERS_BY_TYPE = { prismatic: { speed: 1, limits: 1 }, wheel: { limits: 1 } };

function rescaled(value, units, powers, power = 0) {
  if (typeof value === "number") return value * units ** power;
  if (Array.isArray(value)) return value.map((each) => rescaled(each, units, powers, power));
  if (typeof value !== "object") return value;
  powers = { ...powers, ...POWERS_BY_TYPE[value.type] };
  if (value.shapes) value = { ...value, shapes: value.shapes.map((shape) => ({ density: 1, ...shape })) };
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, rescaled(each, units, powers, powers[key])]),
  );
}

export const sceneOf = ({ space, gravity, bodies, joints, units, sleep }, solver = "auto") => ({
  ...space.heading,
  ...rescaled({ gravity, bodies, joints }, units, { ...POWERS, density: -space.axes.length }),
  settings: { solver, sleep, unitsPerMeter: units },
});

export function open({ saddle, axes, attitudeOf, spinOf }, scene, units) {
  const physics = saddle.loadScene(scene);
  const ids = saddle.listBodies(physics);
  function stateOf(id) {
    const { Body } = physics.components;
    return {
      position: axes.map((axis) => Body[axis][id] / units),
      velocity: axes.map((axis) => Body[`v${axis}`][id] / units),
      attitude: attitudeOf(Body, id),
      spin: spinOf(Body, id),
      solver: Body.solver[id],
      awake: Body.awake[id],
    };
  }
  return { physics, ids, states: () => ids.map(stateOf) };
}

// The built-in solvers take deep overlap out of a contact's separation, to remove it by displacement.
const IDLE_SOLVER = { name: "solver", run: () => undefined };

/** The masses of the bodies, and their deepest overlap in the given states, from a world that is only looked at. */
export function inspect({ space, bodies, joints }, states) {
  const { destroyPhysics, getCenterOfMass, getLocalPoint, replaceSystem, step } = space.saddle;
  const placed = bodies.map(({ type, shapes }, i) => ({
    ...(type && { type }),
    shapes,
    position: states[i].position,
    ...states[i].attitude,
  }));
  const { physics, ids } = open(space, { ...space.heading, gravity: alongY(space, 0), bodies: placed }, 1);
  replaceSystem(physics, "solver", IDLE_SOLVER);
  const areJoined = (a, b) => joints.some(({ bodyA, bodyB }) => ids[bodyA] === a && ids[bodyB] === b);
  const mayOverlap = (a, b) => areJoined(a, b) || areJoined(b, a);
  const masses = ids.map((id, i) => ({
    mass: bodies[i].type ? 0 : physics.components.Body.mass[id],
    inertia: space.inertiaColumns.map((column) => (bodies[i].type ? 0 : physics.components.Body[column][id])),
    center: getLocalPoint(physics, id, getCenterOfMass(physics, id)),
  }));
  // Long enough to find the contacts, and too short to move anything.
  step(physics, 1e-6);
  const { Contact } = physics.components;
  const depths = [...query(physics.ecs, [Contact])]
    .filter((id) => !mayOverlap(Contact.bodyA[id], Contact.bodyB[id]))
    .flatMap((id) =>
      Array.from({ length: Contact.pointCount[id] }, (_, point) => -Contact[`separation${point + 1}`][id]),
    );
  destroyPhysics(physics);
  return { masses, depth: depths.reduce((a, b) => Math.max(a, b), 0) };
}
