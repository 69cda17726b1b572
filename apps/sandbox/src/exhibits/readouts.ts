// The figures by which a gallery scene's description can be checked. Those scenes are in metres and kilograms.
import type { Sample } from "../compare/meter.js";
import type { AnyScene, AnyVector } from "../dimension.js";
import { formatNumber } from "../format.js";
import { largest } from "../lists.js";
import type { AnyPhysics } from "../run/engine.js";
import { engineOf, findBody, getJointState, getSettings, getStatistics, listJoints } from "../run/engines.js";
import { touchesOf } from "../run/reading/contacts.js";
import { lengthOf, subtract } from "../run/vectors.js";

/** One pane's run, at the moment on show. */
export interface Moment {
  /** As it started. */
  readonly scene: AnyScene;
  readonly physics: AnyPhysics;
  /** In the scene's order. */
  readonly bodies: readonly number[];
  /** Of each step up to this moment. */
  readonly samples: readonly Sample[];
}

export interface Readout {
  readonly label: string;
  /** NaN where the figure means nothing. */
  read(moment: Moment): number;
  format(value: number): string;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

const count = (value: number): string => value.toLocaleString("en");
const percent = (share: number): string => `${share.toFixed(3)}%`;
const length = (meters: number): string =>
  Math.abs(meters) >= 1 ? `${formatNumber(meters, 3)} m` : `${formatNumber(Number((1000 * meters).toFixed(2)), 3)} mm`;

/** How far a body has gone since the start, along each axis. */
function travel({ scene, physics, bodies }: Moment, index: number): number[] {
  const engine = engineOf(physics);
  return subtract(engine.motionOf(physics, bodies[index]).position, scene.bodies[index].position ?? engine.origin);
}

const velocityOf = (physics: AnyPhysics, body: number): AnyVector => engineOf(physics).motionOf(physics, body).velocity;
const indexOf = ({ scene }: Moment, name: string): number => scene.bodies.findIndex((body) => body.name === name);
const gravityOf = (physics: AnyPhysics): number => -getSettings(physics).gravity[1];

export const farthestMove: Readout = {
  label: "Farthest moved",
  read: (moment) => largest(moment.bodies.map((_, index) => Math.hypot(...travel(moment, index)))),
  format: length,
};

/** Of the body of this name, or else of the scene's last. */
export const descent = (label: string, name?: string): Readout => ({
  label,
  read: (moment) => -travel(moment, name ? indexOf(moment, name) : moment.bodies.length - 1)[1],
  format: length,
});

/** For a column of springs, each of which bears all the bodies after it. */
export const hookesDescent: Readout = {
  label: "Hooke's law",
  read({ scene: { joints = [] }, physics, bodies }) {
    const masses = bodies.map((body) => physics.components.Body.mass[body]);
    const stiffnesses = joints.map((joint) => (joint.type === "distance" && joint.spring?.stiffness) || NaN);
    return sum(stiffnesses.map((stiffness, index) => (gravityOf(physics) * sum(masses.slice(index + 1))) / stiffness));
  },
  format: length,
};

export const slipInHand = (held: string): Readout => ({
  label: "Sunk in the grip",
  read: (moment) => travel(moment, indexOf(moment, "palm"))[1] - travel(moment, indexOf(moment, held))[1],
  format: length,
});

export const chainStretch: Readout = {
  label: "Stretch",
  read: ({ physics }) => sum(listJoints(physics).map((joint) => getJointState(physics, joint).error)),
  format: length,
};

export const deepestOverlap: Readout = {
  label: "Deepest overlap",
  read: ({ physics }) => largest(touchesOf(physics).map(({ overlap }) => overlap)),
  format: length,
};

export const topSpeed: Readout = {
  label: "Fastest body",
  read: ({ physics, bodies }) => largest(bodies.map((body) => lengthOf(velocityOf(physics, body)))),
  format: (speed) => `${speed.toFixed(3)} m/s`,
};

export const energyKept: Readout = {
  label: "Energy kept",
  read({ scene, physics, bodies }) {
    const { mass } = physics.components.Body;
    const now = bodies.map((body) => mass[body] * lengthOf(velocityOf(physics, body)) ** 2);
    const start = bodies.map((body, index) => mass[body] * Math.hypot(...(scene.bodies[index].velocity ?? [0])) ** 2);
    return (100 * sum(now)) / sum(start);
  },
  format: percent,
};

export const collisions: Readout = {
  label: "Collisions",
  read: ({ samples }) => sum(samples.map(({ impacts }) => impacts)),
  format: count,
};

/** Galperin (2003): the collisions unfold into a straight line that crosses wedges of this angle. */
export const galperinsCount: Readout = {
  label: "Theory's total",
  read({ physics, bodies: [small, large] }) {
    const { mass } = physics.components.Body;
    return Math.ceil(Math.PI / Math.atan(Math.sqrt(mass[small] / mass[large]))) - 1;
  },
  format: count,
};

export const shotsPastWall: Readout = {
  label: "Shots past the wall",
  read({ scene, physics, bodies }) {
    const { x } = physics.components.Body;
    const wall = x[findBody(physics, "wall") ?? NaN];
    return bodies.filter((body, index) => scene.bodies[index].bullet && x[body] > wall).length;
  },
  format: count,
};

/** Each static body, and the force that it bears, N. */
export function supportLoads({ scene, physics, bodies }: Moment): Map<number, number> {
  const touches = touchesOf(physics);
  const loadOn = (body: number): number =>
    sum(touches.filter((touch) => touch.bodies.includes(body)).map(({ normalForce }) => normalForce));
  const supports = bodies.filter((_, index) => scene.bodies[index].type === "static");
  return new Map(supports.map((body) => [body, loadOn(body)]));
}

export const supportLoad = (label: string, pick: (...loads: number[]) => number): Readout => ({
  label,
  read: (moment) => pick(...supportLoads(moment).values()),
  format: (newtons) => `${formatNumber(newtons, 3)} N`,
});

export const spinEnergyKept: Readout = {
  label: "Energy kept",
  read: ({ samples }) => (100 * (samples.at(-1)?.kineticEnergy ?? NaN)) / (samples.at(0)?.kineticEnergy ?? NaN),
  format: percent,
};

export const awakeBodies: Readout = {
  label: "Bodies awake",
  read: ({ physics }) => getStatistics(physics).awakeBodies,
  format: count,
};
