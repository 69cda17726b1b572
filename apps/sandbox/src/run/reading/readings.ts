// The figures of a body, a joint or a contact, in SI units and degrees whatever the scene's own unit of length.
import { BODY_TYPES } from "@saddle/engine";
import type { AnyJoint, AnyVector } from "../../dimension.js";
import { DEGREES_PER_RADIAN } from "../../format.js";
import type { AnyPhysics } from "../engine.js";
import { engineOf, getBody, getCenterOfMass, getJoint, getJointState, getSettings } from "../engines.js";
import { intactJoints } from "../hand.js";
import { add, dot, scaled } from "../vectors.js";
import { isDynamic, type SceneWorld } from "../world.js";
import { slipOf, touchesBetween } from "./contacts.js";
import { effortOf, forcesOnBody, isAngularIn, weightOf, type Force } from "./forces.js";
import type { Subject } from "./subject.js";

/** For each unit, the power of length in it. */
const LENGTH_POWERS = { kg: 0, "°": 0, "rad/s": 0, m: 1, mm: 1, "m/s": 1, N: 1, "N m": 2, J: 2, W: 2, "": 0 };
const FACTORS: Partial<Record<Unit, number>> = { "°": DEGREES_PER_RADIAN, mm: 1000 };
/** m or rad. A joint that is this near to a limit may be resting on it. */
const AT_LIMIT = 0.005;

export type Unit = keyof typeof LENGTH_POWERS;

export interface Reading {
  readonly label: string;
  readonly value: number | AnyVector | string;
  readonly unit?: Unit;
  /** Of a force that is drawn on the stage. */
  readonly source?: Force["source"];
}

const SOURCES = { weight: "Weight", contacts: "From contacts", joints: "From joints", hand: "From the hand" };

function readBody(physics: AnyPhysics, body: number): Reading[] {
  const { Body } = physics.components;
  const engine = engineOf(physics);
  const { position, velocity, angularVelocity: spin } = engine.motionOf(physics, body);
  const turn = engine.turnOf(physics, body);
  const type = BODY_TYPES[Body.type[body]];
  const activity = type !== "dynamic" ? type : Body.awake[body] ? "awake" : "asleep";
  const readings: Reading[] = [
    { label: "State", value: getBody(physics, body).enabled === false ? "disabled" : activity },
    { label: "Position", value: position, unit: "m" },
    { label: typeof turn === "number" ? "Angle" : "Axis × angle", value: turn, unit: "°" },
  ];
  if (type !== "static") {
    readings.push({ label: "Velocity", value: velocity, unit: "m/s" }, { label: "Spin", value: spin, unit: "rad/s" });
  }
  if (isDynamic(physics, body)) {
    const kinetic = (Body.mass[body] * dot(velocity, velocity)) / 2 + engine.spinEnergyOf(physics, body);
    readings.push(
      { label: "Mass", value: Body.mass[body], unit: "kg" },
      { label: "Kinetic energy", value: kinetic, unit: "J" },
      {
        label: "Potential energy",
        value: -dot(weightOf(physics, body), getCenterOfMass(physics, body)),
        unit: "J",
      },
    );
  }
  const forces = forcesOnBody(physics, body);
  for (const [source, label] of Object.entries(SOURCES) as [Force["source"], string][]) {
    const some = forces.filter((force) => force.source === source);
    const value = some.reduce((sum: AnyVector, { force }) => add(sum, force), engine.origin);
    if (some.length > 0 || source === "contacts") readings.push({ label, value, unit: "N", source });
  }
  return readings;
}

function coordinateName({ type }: AnyJoint, angular: boolean): string {
  if (type === "ball") return "Twist";
  return angular ? "Angle" : type === "prismatic" || type === "wheel" ? "Travel" : "Length";
}

/** The engine reports one sum for all that acts along a coordinate, so the label names all that is in it. */
function readDrive(physics: AnyPhysics, id: number, joint: AnyJoint): Reading[] {
  const [{ position, speed }, engine] = [getJointState(physics, id), engineOf(physics)];
  if (joint.type === "wheel") {
    const [spin, torque] = [engine.wheelSpinOf(physics, id), engine.twistingOf(physics, id, id)];
    const motor: Reading[] = [
      { label: "Motor effort", value: torque, unit: "N m" },
      { label: "Power", value: torque * spin, unit: "W" },
    ];
    return [{ label: "Spin", value: spin, unit: "rad/s" }, ...(joint.motor ? motor : [])];
  }
  const [angular, effort] = [isAngularIn(physics, id), effortOf(physics, id)];
  const unit = angular ? "N m" : "N";
  const drives = ["motor", "servo", "spring", "friction"].filter((key) => key in joint);
  if (!drives.includes("motor") && !drives.includes("servo")) {
    const isLine = ["rope", "pulley", "distance", "tendon"].includes(joint.type);
    return isLine ? [{ label: "Tension", value: -effort, unit }] : [];
  }
  const slop = AT_LIMIT * (angular ? 1 : getSettings(physics).unitsPerMeter);
  const [low, high] = ("limits" in joint ? joint.limits : undefined) ?? [-Infinity, Infinity];
  const isStopped = position < low + slop || position > high - slop;
  const label = drives.length > 1 ? drives.join(" + ") : `${drives[0]} effort`;
  return [
    { label: label[0].toUpperCase() + label.slice(1), value: isStopped ? "at a limit" : effort, unit },
    { label: "Power", value: effort * speed, unit: "W" },
  ];
}

function readJoint(physics: AnyPhysics, id: number): Reading[] {
  if (!intactJoints(physics).has(id)) return [{ label: "State", value: "broken" }];
  const joint = getJoint(physics, id);
  const state = getJointState(physics, id);
  const { position, speed, force, torque, error } = state;
  const angular = isAngularIn(physics, id);
  return [
    { label: "State", value: "intact" },
    { label: coordinateName(joint, angular), value: position, unit: angular ? "°" : "m" },
    { label: "Speed", value: speed, unit: angular ? "rad/s" : "m/s" },
    ...("swing" in state ? [{ label: "Swing", value: state.swing ?? 0, unit: "°" } as const] : []),
    ...("steering" in state ? [{ label: "Steering", value: state.steering ?? 0, unit: "°" } as const] : []),
    { label: "Force on B", value: force, unit: "N", source: "joints" },
    { label: "Torque on B", value: torque, unit: "N m" },
    ...readDrive(physics, id, joint),
    { label: "Pulled apart", value: error, unit: "mm" },
  ];
}

function readContact(physics: AnyPhysics, first: number, second: number): Reading[] {
  const touches = touchesBetween(physics, first, second);
  if (touches.length === 0) return [{ label: "State", value: "apart" }];
  const slips = touches.map((touch) => slipOf(physics, touch));
  const normal = touches.reduce((sum, { normalForce }) => sum + normalForce, 0);
  const friction = Math.abs(touches.reduce((sum, touch) => sum + touch.friction, 0));
  return [
    { label: "State", value: normal === 0 ? "unloaded" : slips.some(({ slides }) => slides) ? "sliding" : "sticking" },
    { label: "Normal force", value: normal, unit: "N" },
    { label: "Friction force", value: friction, unit: "N" },
    { label: "Friction ÷ normal", value: normal > 0 ? friction / normal : 0, unit: "" },
    { label: "Sliding speed", value: Math.max(...slips.map(({ speed }) => speed)), unit: "m/s" },
    { label: "Overlap", value: Math.max(...touches.map(({ overlap }) => overlap)), unit: "mm" },
  ];
}

function readInOwnUnits({ mirror, bodies, joints }: SceneWorld, subject: Subject): Reading[] {
  if (subject.kind === "contact") return readContact(mirror, bodies[subject.bodies[0]], bodies[subject.bodies[1]]);
  return subject.kind === "body" ? readBody(mirror, bodies[subject.index]) : readJoint(mirror, joints[subject.index]);
}

/** Forces are means over the last step, so there are none before the first. */
export function readingsOf(world: SceneWorld, subject: Subject): Reading[] {
  const { unitsPerMeter } = getSettings(world.mirror);
  return readInOwnUnits(world, subject).map((reading) => {
    const { value, unit = "" } = reading;
    if (typeof value === "string") return reading;
    const factor = (FACTORS[unit] ?? 1) / unitsPerMeter ** LENGTH_POWERS[unit];
    return { ...reading, value: typeof value === "number" ? factor * value : scaled(value, factor) };
  });
}
