// The Wheel tool, which makes a body as well as a joint.
import {
  EARTH_GRAVITY,
  lengthOf,
  plus,
  scaled,
  type BodyDefinition,
  type JointDefinition,
  type Scene,
  type Vector,
} from "@saddle/core/3d";
import { UP, across, boundsOfBodies, boundsOfBody, forwards, middleOf, tidyPoint } from "../../document/3d/geometry.js";
import { massPropertiesOf } from "../../document/3d/mass.js";
import { axleOf, isBall } from "../../document/3d/measures.js";
import { fallOf, neighboursOf, type Spot } from "../../document/3d/probing.js";
import { transformWithLoads, translation } from "../../document/3d/transform.js";
import { append } from "../../document/edits.js";
import { isDynamic, withLoads } from "../../document/riders.js";
import { tidy } from "../../geometry.js";
import { SUSPENSION } from "../assemblies.js";
import { roughly, springFor } from "../fitting.js";
import type { Aim } from "./aim.js";
import { depthAxisOf, gripAt } from "./grips.js";
import type { Made } from "./joining.js";
import { sizeFor } from "./placing.js";

/** Of a new wheel, as shares of the size of a new shape. */
const [RADIUS, HALF_WIDTH] = [0.4, 0.125];
/** The least sine of the angle between an axle and the vertical. */
const LEVEL_ENOUGH = 0.7;
/** Among which the weight is shared. */
const WHEELS = 4;

/** Mounts the round body under the pointer on the body beside it, or else adds a new wheel to the side of the body there. */
export function mountWheel(scene: Scene, aim: Aim): Made {
  const spot = aim.spots.at(0);
  const body = spot && scene.bodies[spot.body];
  if (!spot || !body || !isDynamic(body))
    return "Click the side of a dynamic body, or a cylinder that lies beside one.";
  const isRound = isBall(body) || axleOf(body) !== undefined;
  const axle = forwards(isRound ? (axleOf(body) ?? depthAxisOf(aim)) : spot.normal);
  if (lengthOf(across(axle, UP)) < LEVEL_ENOUGH)
    return isRound ? "Turn that wheel onto its rim first." : "Click one of its upright sides.";

  if (!isRound) return addWheel(scene, spot, axle, aim);
  if (scene.joints?.some((joint) => joint.type === "wheel" && joint.bodyB === spot.body))
    return "That wheel is mounted already.";
  const chassis = neighboursOf(scene, spot.body, radiusOf(body)).find((other) => isDynamic(scene.bodies[other]));
  if (chassis === undefined) return "There is no dynamic body beside it to mount it on.";
  return append(scene, [], [wheelJoint(scene, chassis, body, spot.body, axle)]);
}

/** When snapping, it reaches below the chassis by half its radius, so that a car's wheels are all level. */
function addWheel(scene: Scene, spot: Spot, axle: Vector, aim: Aim): Made {
  const [size, chassis] = [sizeFor(aim), scene.bodies[spot.body]];
  const radius = tidy(RADIUS * size);
  const [a, b] = [-1, 1].map((side) => tidyPoint(scaled(axle, side * HALF_WIDTH * size)));
  const position = plus(gripAt(scene, spot, aim).point, spot.normal, HALF_WIDTH * size);
  if (aim.snaps) position[1] = Math.min(position[1], boundsOfBody(chassis).min[1] + radius / 2);
  const wheel: BodyDefinition = {
    position: tidyPoint(position),
    shapes: [{ type: "cylinder", a, b, radius, friction: 1.2 }],
  };
  const made = append(scene, [wheel], [wheelJoint(scene, spot.body, wheel, scene.bodies.length, axle)]);

  // A chassis that lies on the ground is jacked up, or the wheel would start inside that.
  const car = withLoads(scene, [spot.body]);
  const floor = boundsOfBodies(car.map((body) => scene.bodies[body])).min[1] - (fallOf(scene, car) ?? Infinity);
  const depth = tidy(Math.max(0, floor - boundsOfBody(wheel).min[1]));
  if (depth === 0) return made;
  return {
    ...made,
    scene: transformWithLoads(made.scene, { bodies: [spot.body], joints: [] }, translation(scaled(UP, depth))),
  };
}

function radiusOf({ shapes = [] }: BodyDefinition): number {
  return ("radius" in shapes[0] && shapes[0].radius) || 0;
}

function wheelJoint(scene: Scene, bodyA: number, wheel: BodyDefinition, bodyB: number, axle: Vector): JointDefinition {
  const mass = massPropertiesOf(scene.bodies[bodyA]).mass / WHEELS + massPropertiesOf(wheel).mass;
  const gravity = lengthOf(scene.gravity ?? [0, 0, 0]) || EARTH_GRAVITY * (scene.settings?.unitsPerMeter ?? 1);
  return {
    type: "wheel",
    bodyA,
    bodyB,
    anchor: tidyPoint(middleOf(wheel)),
    axis: UP,
    axle,
    spring: springFor(mass, SUSPENSION),
    motor: { speed: 0, maxTorque: roughly((2 * mass * gravity * radiusOf(wheel)) / 3) },
  };
}
