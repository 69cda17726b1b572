// The tools' work where it makes bodies as well as joints.
import {
  EARTH_GRAVITY,
  type BodyDefinition,
  type JointDefinition,
  type Point,
  type Scene,
  type Vector,
} from "@saddle/core";
import { append, type Edited } from "../document/edits.js";
import { bodiesAt } from "../document/picking.js";
import { isDynamic } from "../document/riders.js";
import { planeScene, upward } from "../document/store.js";
import { hubOf, isWheelOn } from "../document/wheels.js";
import { distance, heading, lerp, pointsOf, roundTo, subtract, tidy, tidyPoint } from "../geometry.js";
import { largest } from "../lists.js";
import { bodiesUnder, massOf, roughly, springFor } from "./fitting.js";
import type { Pointer } from "./tool.js";

export const SUSPENSION = { frequency: 3, dampingRatio: 0.7 };
/** Pixels. */
const WHEEL_RADIUS = 24;
const PLANK_LENGTH = 44;
const MAX_PLANKS = 200;
/** Denser than what is drawn by default, so that a bridge bears it without swinging wildly. */
const PLANK_DENSITY = 10;
/** As a share of the span. A chain that is dead straight could bear a load only by stretching. */
const BRIDGE_SAG = 0.03;

/** Mounts the round body under the pointer on the body behind it, or else adds a new wheel to the body under it. */
export function mountWheel(start: Pointer): Edited | string {
  const { bodies } = planeScene.value;
  const under = bodiesUnder(start).filter((body) => isDynamic(bodies[body]));
  const existing = under.find((body) => isWheelOn(bodies[body], hubOf(bodies[body])));
  if (planeScene.value.joints?.some((joint) => joint.type === "wheel" && joint.bodyB === existing))
    return "That wheel is mounted already.";
  const anchor = existing === undefined ? start.snapped : hubOf(bodies[existing]);
  const radius =
    existing === undefined
      ? roundTo(WHEEL_RADIUS * start.pixel, start.step / 2)
      : largest(pointsOf(bodies[existing]).map((point) => distance(point, anchor)));
  const bodyA = bodiesAt(planeScene.value, anchor, 2 * radius).find(
    (body) => body !== existing && isDynamic(bodies[body]),
  );
  if (bodyA === undefined) return "Click on a dynamic body, or on a circle beside one.";

  const wheel: BodyDefinition = bodies[existing ?? -1] ?? {
    position: anchor,
    shapes: [{ type: "circle", radius, friction: 1.2 }],
  };
  const mass = massOf([bodies[bodyA], wheel]);
  const { gravity = [0, 0], settings } = planeScene.value;
  const weight = mass * (Math.hypot(...gravity) || EARTH_GRAVITY * (settings?.unitsPerMeter ?? 1));
  const motor = { speed: 0, maxTorque: roughly((weight * radius) / 3) };
  const spring = springFor(mass / 2, SUSPENSION);
  const joint: JointDefinition = {
    type: "wheel",
    bodyA,
    bodyB: existing ?? bodies.length,
    anchor,
    axis: [0, upward.value],
    spring,
    motor,
  };
  const made = append(planeScene.value, existing === undefined ? [wheel] : [], [joint]);
  return { ...made, selection: { bodies: [], joints: made.selection.joints } };
}

/** Planks hinged end to end, and to whatever lies at the two ends, or else to the world. */
export function layBridge(base: Scene, start: Pointer, end: Pointer): Edited | undefined {
  const [from, to] = [start.snapped, end.snapped];
  const span = distance(from, to);
  if (span === 0) return undefined;
  const count = Math.min(MAX_PLANKS, Math.max(2, Math.round(span / (PLANK_LENGTH * start.pixel))));
  const sag = upward.value * BRIDGE_SAG * Math.abs(to[0] - from[0]);
  const at = (hinge: number): Point => {
    const share = hinge / count;
    return tidyPoint(subtract(lerp(from, to, share), [0, 4 * sag * share * (1 - share)]));
  };
  const planks = Array.from({ length: count }, (_, index): BodyDefinition => {
    const [a, b] = [at(index), at(index + 1)];
    const size = { width: tidy(distance(a, b)), height: roughly(span / count / 5) };
    return {
      position: tidyPoint(lerp(a, b, 0.5)),
      angle: tidy(heading(a, b)),
      shapes: [{ type: "box", ...size, density: PLANK_DENSITY }],
    };
  });

  const first = base.bodies.length;
  const hinge = (bodyA: number | undefined, bodyB: number, anchor: Vector): JointDefinition => ({
    type: "revolute",
    ...(bodyA !== undefined && { bodyA }),
    bodyB,
    anchor,
  });
  const [left, right] = [from, to].map((point) => bodiesAt(base, point, start.reach).at(0));
  const inner = planks.slice(1).map((_, index) => hinge(first + index, first + index + 1, at(index + 1)));
  return append(base, planks, [hinge(left, first, from), ...inner, hinge(right, first + count - 1, to)]);
}
