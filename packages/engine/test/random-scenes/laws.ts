// Laws that need no other engine to compare with. Their bounds are loose on purpose: a player would see a breach.
import { GRAVITY, distance, dot, lengthOf, plus, scaled } from "./parts.js";
import { inspect, open, sceneOf } from "./world.js";

const { abs, max, min } = Math;

/** s. The laws are checked this often, whatever the step. */
const FRAME = 1 / 30;
/** Of the first energy. How far it may rise above the least that it has been. */
const ENERGY_RISE = 0.05;
/** Of the first sum of m |v|, and for angular momentum of that times a metre. */
const [MOMENTUM_DRIFT, SPIN_DRIFT] = [0.01, 0.05];
/** m. A centre this far outside the room has passed the wall, since no body is wider. */
const ESCAPE_MARGIN = 0.5;
/** m. The thickness of a whole link. */
const HINGE_GAP = 0.1;
/** m. An overlap, or a difference between two runs, that shows on a screen. */
const VISIBLE = 0.05;
/** m. The smallest body's radius, by which a spin counts as a speed. */
const SPIN_ARM = 0.15;
/** m/s. Below these a scene has settled, is at rest, and is so still that it must sleep. */
const [SETTLED, RESTING, STILL] = [0.05, 0.02, 1e-3];
/** m/s. A little over what a fall gives in a frame. */
const POP = 1.2 * GRAVITY * FRAME;
/** The frames that are played again from a snapshot. */
const REPLAY = { from: 20, to: 28 };

/** The joints that hold two points together. */
const PINS = ["revolute", "ball", "weld"];

const pointOf = (space, state, local) => plus(state.position, space.turn(state, local));
const localTo = (space, state, point) => space.turnBack(state, plus(point, state.position, -1));
const fastest = (states) => max(...states.map(({ velocity, spin }) => lengthOf(velocity) + SPIN_ARM * lengthOf(spin)));

function totalsOf({ space, gravity }, states, masses) {
  const shares = states.map((state, i) => {
    const { mass, inertia, center } = masses[i];
    const place = pointOf(space, state, center);
    const [momentum, ownMomentum] = [scaled(state.velocity, mass), space.spinMomentum(state, inertia)];
    return {
      energy: (dot(momentum, state.velocity) + dot(ownMomentum, state.spin)) / 2 - mass * dot(gravity, place),
      momentum,
      angularMomentum: plus(space.cross(place, momentum), ownMomentum),
      motion: lengthOf(momentum),
    };
  });
  return shares.reduce((a, b) => ({
    energy: a.energy + b.energy,
    momentum: plus(a.momentum, b.momentum),
    angularMomentum: plus(a.angularMomentum, b.angularMomentum),
    motion: a.motion + b.motion,
  }));
}

/** Each is given the run after every frame, and says what it sees wrong, if anything. */
const THROUGHOUT = {
  finite: ({ totals }) => !Number.isFinite(totals.energy) && "a state is not finite",
  energy: ({ trial, totals, first, leastEnergy }) =>
    !trial.driven &&
    totals.energy - leastEnergy > ENERGY_RISE * first.energy &&
    `rose by ${(totals.energy - leastEnergy).toPrecision(3)} J, of an initial ${first.energy.toPrecision(3)}`,
  escape({ trial: { bounds }, now, masses }) {
    const isOutside = ({ position }) =>
      position[1] < -ESCAPE_MARGIN || position.some((part, axis) => abs(part) - bounds[axis] > ESCAPE_MARGIN);
    const index = bounds ? now.findIndex((state, i) => masses[i].mass > 0 && isOutside(state)) : -1;
    return index >= 0 && `body ${index} left the room`;
  },
  joint({ trial: { space, joints }, start, now }) {
    const gaps = joints
      .filter(({ type }) => PINS.includes(type))
      .map(({ bodyA, bodyB, anchor }) =>
        distance(...[bodyA, bodyB].map((i) => pointOf(space, now[i], localTo(space, start[i], anchor)))),
      );
    return max(...gaps) > HINGE_GAP && `a joint is ${max(...gaps).toFixed(2)} m open`;
  },
  pop: ({ before, now, restingFor }) =>
    restingFor > 0.25 &&
    fastest(now) > POP &&
    now.some(({ solver }, i) => solver !== before[i].solver) &&
    `from rest to ${fastest(now).toFixed(2)} m/s as the solver changed`,
  momentum: ({ trial, totals, first }) =>
    trial.isolated && distance(totals.momentum, first.momentum) > MOMENTUM_DRIFT * first.motion && "momentum changed",
  spin: ({ trial, totals, first }) =>
    trial.isolated &&
    distance(totals.angularMomentum, first.angularMomentum) > SPIN_DRIFT * first.motion &&
    "angular momentum changed",
};

/** The same, after the last frame. The last two step the world further. */
const AT_THE_END = {
  overlap({ trial, now }) {
    const { depth } = inspect(trial, now);
    return !trial.stirred && depth > VISIBLE && `two bodies end ${depth.toFixed(2)} m deep in each other`;
  },
  rest: ({ trial, now }) => trial.settles && fastest(now) > SETTLED && `still moving at ${fastest(now).toFixed(2)} m/s`,
  sleep: ({ trial, now, masses, restingFor }) =>
    trial.sleep &&
    !trial.driven &&
    restingFor > 4 &&
    fastest(now) < STILL &&
    now.some(({ awake }, i) => masses[i].mass > 0 && awake) &&
    "still for 4 s, but awake",
  outcome: ({ trial, now }) => trial.faultIn?.(now),
  // A scene at rest must stay so when reloaded. One in motion is chaotic, and is followed for a step only.
  // A driven one is excused, as a pile that a press has wedged has more than one right future.
  reload({ trial, world, restingFor }) {
    const { saveScene, destroyPhysics } = trial.space.saddle;
    const copy = open(trial.space, JSON.stringify(saveScene(world.physics)), trial.units);
    for (const { physics } of [world, copy]) advance(trial, physics, restingFor > 1 ? 0.5 : trial.dt);
    const copied = copy.states();
    const apart = max(...world.states().map(({ position }, i) => distance(position, copied[i].position)));
    destroyPhysics(copy.physics);
    return !trial.driven && apart > VISIBLE && `the reloaded scene is ${apart.toFixed(2)} m off`;
  },
  replay({ trial, world: { physics }, bytes, hash }) {
    const { restore, stateHash } = trial.space.saddle;
    restore(physics, bytes);
    advance(trial, physics, (REPLAY.to - REPLAY.from) * FRAME);
    return stateHash(physics) !== hash && "the hash differs after restore";
  },
};

function advance({ space, dt }, physics, seconds) {
  for (let i = 0; i < Math.round(seconds / dt); i++) space.saddle.step(physics, dt);
}

/** Runs what `generate` made. Returns the laws that it broke, each with what was first seen. */
export function brokenLaws(trial, solver?) {
  const { snapshot, stateHash, destroyPhysics } = trial.space.saddle;
  const world = open(trial.space, sceneOf(trial, solver), trial.units);
  const start = world.states();
  const { masses } = inspect(trial, start);
  const first = totalsOf(trial, start, masses);
  const run = { trial, world, start, masses, first, now: start, leastEnergy: first.energy, restingFor: 0 };
  const broken = {};
  function apply(laws, seconds) {
    for (const [name, law] of Object.entries(laws)) {
      const seen = law(run);
      if (seen) broken[name] ??= `${seen} at ${seconds.toFixed(2)} s`;
    }
  }
  // What follows either of these would only repeat it.
  const isLost = () => broken.finite || broken.escape;

  for (let frame = 1; frame <= Math.round(trial.seconds / FRAME) && !isLost(); frame++) {
    advance(trial, world.physics, FRAME);
    [run.before, run.now] = [run.now, world.states()];
    run.totals = totalsOf(trial, run.now, masses);
    run.leastEnergy = min(run.leastEnergy, run.totals.energy);
    apply(THROUGHOUT, frame * FRAME);
    run.restingFor = fastest(run.now) < RESTING ? run.restingFor + FRAME : 0;
    if (frame === REPLAY.from) run.bytes = snapshot(world.physics);
    if (frame === REPLAY.to) run.hash = stateHash(world.physics);
  }
  if (!isLost()) apply(AT_THE_END, trial.seconds);
  destroyPhysics(world.physics);
  return broken;
}
