// A planar MJCF or URDF model that the user opens, with a slider for each actuator.
import { getWorldPoint, type Scene } from "@saddle/engine";
import { loadRobot, massMatrix, readRobot, robotScene, type PlanarRobot, type Robot } from "@saddle/robots";
import { textOf, type Control, type Demo, type DemoRun, type FileType } from "../../demo.js";
import { baseName } from "../../files/paths.js";
import { boundsOfBodies, subtract, type Bounds } from "../../geometry.js";
import { camera, planeViewpoint } from "../../stage/camera.js";
import { Recent, clamp, pace } from "./support.js";

/** m/s² or rad/s². The slider of a joint without an actuator can speed it up by this much: about twice gravity. */
const FULL_ACCELERATION = 20;
/** More lines than there are colours could not be told apart. */
const MOST_LINES = 8;
/** s. A model with a shorter step would hold the page up for seconds at a time. */
const SHORTEST_STEP = 1e-4;

/** Of the view's width and height: how far a model may stray before it is followed. One with no floor falls for ever. */
const FOLLOW_ROOM = [0.25, 0.35];

export const robotModels: FileType = {
  title: "MJCF and URDF robots",
  noun: "model",
  extensions: [".xml", ".mjcf", ".urdf"],
  accepts: (file) =>
    /\.(urdf|mjcf)$/i.test(file.name) || (/\.xml$/i.test(file.name) && /<(mujoco|robot)[\s>/]/.test(textOf(file))),
  includes: (file) =>
    [...textOf(file).matchAll(/<!--.*?-->|<include\s+file\s*=\s*["']([^"']*)/gs)].flatMap(([, path]) => path ?? []),
  open({ name, bytes }, { readFile, warn }) {
    const read = readRobot(bytes, { fileName: name, readFile });
    const robot = { ...read, timestep: Math.max(read.timestep, SHORTEST_STEP) };
    const slowed = robot.timestep === read.timestep ? [] : [`the sandbox steps it by ${SHORTEST_STEP} s`];
    warn([...robot.warnings, ...loadRobot(robot).warnings, ...slowed]);
    return demoOf(robot, baseName(name));
  },
};

function demoOf(robot: Robot, fileName: string): Demo {
  const sliders = robot.actuators.length > 0 ? "an actuator's control" : "the force or torque on a joint";
  const { scene, warnings: lacks } = robotScene(robot);
  // Without the advice for programmers that follows.
  const warnings = lacks.map((lack) => `${lack[0].toUpperCase()}${lack.slice(1).replace(/; loadRobot.*/, "")}.`);
  return {
    name: "model",
    title: fileName,
    description: `Each slider sets ${sliders}. Its bodies can be dragged.`,
    category: "robots",
    asScene: { scene: { ...scene, name: fileName.replace(/\.\w+$/, "") }, warnings },
    start: () => startModel(robot, viewOf(scene)),
  };
}

function startModel(robot: Robot, view: Bounds): DemoRun {
  const planar = loadRobot(robot);
  const advance = pace(planar);
  const names = robot.joints.map(({ name }, i) => name || `joint ${i}`);
  const positions = new Recent("Positions (m, rad)", names.slice(0, MOST_LINES));
  // The first hinge rides on every slide of a base, and stays still under a pendulum.
  const leader = planar.bodies[(robot.joints.find(({ type }) => type === "hinge") ?? robot.joints.at(0))?.body ?? 0];
  const room = subtract(view.max, view.min).map((side, axis) => side * FOLLOW_ROOM[axis]);
  let follows = true;
  const followed = getWorldPoint(planar.physics, leader, [0, 0]);

  return {
    view,
    physics: planar.physics,
    plots: names.length > 0 ? [positions.plot] : [],
    controls: [
      ...(robot.actuators.length > 0 ? actuatorSliders(planar) : jointSliders(planar, names)),
      {
        type: "button",
        label: "Set all to zero",
        press: () => [planar.ctrl, planar.applied].forEach((u) => u.fill(0)),
      },
      { type: "toggle", label: "Follow", get: () => follows, set: (value) => (follows = value) },
    ],
    step(dt) {
      advance(dt);
      positions.add(planar.physics.time, planar.qpos.slice(0, MOST_LINES));
      const leads = subtract(getWorldPoint(planar.physics, leader, [0, 0]), followed);
      const [x, y] = leads.map((lead, axis) => (follows ? lead - clamp(lead, room[axis]) : 0));
      followed[0] += x;
      followed[1] += y;
      if (x !== 0 || y !== 0) planeViewpoint.moveTo({ ...camera.value, x: camera.value.x + x, y: camera.value.y + y });
    },
    readouts: () =>
      Object.fromEntries(planar.qpos.map((position, i) => [names[i], position.toFixed(3).replace(/^-(?=[0.]+$)/, "")])),
  };
}

function slider(label: string, values: Float64Array, index: number, [min, max]: readonly [number, number]): Control {
  return { type: "slider", label, min, max, get: () => values[index], set: (value) => (values[index] = value) };
}

function actuatorSliders({ robot, ctrl }: PlanarRobot): Control[] {
  return robot.actuators.map(({ name, target, controlRange, bias }, i) => {
    const driven = target && robot[`${target.type}s`][target.index];
    // A position servo's control is where its joint should be.
    const travel = bias[1] < 0 && driven && "limit" in driven ? driven.limit?.range : undefined;
    return slider(name || driven?.name || `actuator ${i}`, ctrl, i, controlRange ?? travel ?? [-1, 1]);
  });
}

function jointSliders({ robot, applied }: PlanarRobot, names: readonly string[]): Control[] {
  const matrix = massMatrix(robot, robot.qpos0);
  return names.map((name, i) => {
    const most = Number((FULL_ACCELERATION * matrix[i * (names.length + 1)]).toPrecision(1)) || 1;
    return slider(name, applied, i, [-most, most]);
  });
}

/** The moving bodies, with room to swing about the first of them. */
function viewOf({ bodies }: Scene): Bounds {
  const { min, max } = boundsOfBodies(bodies.length > 1 ? bodies.slice(1) : bodies);
  const [x, y] = bodies[1]?.position ?? [0, 0];
  const [width, height] = subtract(max, min);
  const reach = 1.1 * Math.max(width, height) || 1;
  return {
    min: [Math.min(min[0], x - reach), Math.min(min[1], y - reach)],
    max: [Math.max(max[0], x + reach), Math.max(max[1], y + reach)],
  };
}
