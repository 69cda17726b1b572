import type { JointDefinition, Point } from "@saddle/core";
import {
  Activity,
  Cable,
  CircleDot,
  Cog,
  Crosshair,
  Gauge,
  LifeBuoy,
  Link,
  Minus,
  MoveHorizontal,
  Pin,
  RotateCw,
  Waypoints,
  Weight,
} from "lucide";
import { append, type Edited } from "../document/edits.js";
import { jointsAt, pathOfJoint } from "../document/picking.js";
import { bodiesOf, coupledJointsOf } from "../document/references.js";
import { isDynamic, riderOf } from "../document/riders.js";
import { planeScene, upward } from "../document/store.js";
import { distance, heading, rotate, roundTo, tidyPoint } from "../geometry.js";
import { layBridge, mountWheel } from "./assemblies.js";
import { anchorOn, bodiesUnder, massOf, roughly, springFor } from "./fitting.js";
import { ANGLE_STEP, snapAngle } from "./handle.js";
import { commitOrSay } from "./results.js";
import { dragToMake, hasMoved, sketch, type Gesture, type Pointer, type Tool } from "./tool.js";

export const SPRING = { frequency: 1.5, dampingRatio: 0.2 };
/** rad/s. */
export const MOTOR_SPEED = 2;
const RIGHT_ANGLE = Math.PI / 2;
/** Pixels. */
const PULLEY_HEIGHT = 120;

/** Adds a joint, unless one of its kind joins the same things at the same place, where it would hide the other. */
function addJoint(joint: JointDefinition, { reach }: Pointer): Edited | string {
  const kindOf = (each: JointDefinition): string =>
    [each.type, "spring" in each && each.type === "distance", bodiesOf(each).sort(), coupledJointsOf(each).sort()].join(
      ";",
    );
  const path = pathOfJoint(planeScene.value, joint);
  const isTwin = (other: JointDefinition): boolean =>
    kindOf(other) === kindOf(joint) &&
    pathOfJoint(planeScene.value, other).every((point) => path.some((each) => distance(each, point) <= reach));
  return planeScene.value.joints?.some(isTwin)
    ? "There is such a joint there already."
    : append(planeScene.value, [], [joint]);
}

/** A drag from one place to another, or a click at each. `make` returns a sentence if it cannot make anything. */
function connect(start: Pointer, needsTwo: boolean, make: (end: Pointer) => Edited | string): Gesture {
  return {
    move: (end) => (sketch.value = { points: [start.point, end.point], corners: true }),
    release(end) {
      const isClick = !hasMoved(start, end);
      if (isClick && start.doubleClick) return undefined;
      if (isClick && needsTwo) return "more";
      commitOrSay(make(end));
      return undefined;
    },
  };
}

/** The bodies that a joint at one point joins, or one body and the world. B, which a motor turns, rides on A. */
function pairAt(pointer: Pointer): { bodyA?: number; bodyB: number; anchor: Point } | undefined {
  const { bodies } = planeScene.value;
  const under = bodiesUnder(pointer).slice(0, 2);
  if (under.length === 0 || !isDynamic(bodies[under[0]])) return undefined;
  const anchor = anchorOn(under, pointer);
  if (under.length === 1) return { bodyB: under[0], anchor };
  const pin: JointDefinition = { type: "revolute", bodyA: under[1], bodyB: under[0], anchor };
  const [bodyB, bodyA] =
    riderOf(append(planeScene.value, [], [pin]).scene, pin) === under[0] ? under : under.toReversed();
  return { bodyA, bodyB, anchor };
}

const NO_BODY = "Start on a dynamic body.";
type Pair = NonNullable<ReturnType<typeof pairAt>>;

function pinTool(make: (pair: Pair, start: Pointer, end: Pointer) => JointDefinition): Tool["start"] {
  return (start) =>
    connect(start, false, (end) => {
      const pair = pairAt(start);
      return pair ? addJoint(make(pair, start, end), start) : NO_BODY;
    });
}

type Span = { bodyA?: number; bodyB: number; anchorA: Point; anchorB: Point };

function spanTool(make: (span: Span, pixel: number) => JointDefinition | string): Tool["start"] {
  return (start) =>
    connect(start, true, (end) => {
      const { bodies } = planeScene.value;
      const ends = [start, end].map((pointer) => {
        const body = bodiesUnder(pointer).at(0);
        return {
          body,
          anchor: anchorOn(body === undefined ? [] : [body], pointer),
          moves: body !== undefined && isDynamic(bodies[body]),
        };
      });
      const [a, b] = ends[1].moves ? ends : ends.toReversed();
      if (b.body === undefined || !b.moves) return "At least one end must be on a dynamic body.";
      if (a.body === b.body) return "The ends must be on different bodies.";
      const joint = make(
        { ...(a.body !== undefined && { bodyA: a.body }), bodyB: b.body, anchorA: a.anchor, anchorB: b.anchor },
        start.pixel,
      );
      return typeof joint === "string" ? joint : addJoint(joint, start);
    });
}

function couplingTool(make: (first: number, second: number) => JointDefinition): Tool["start"] {
  const jointUnder = ({ point, reach }: Pointer): number | undefined =>
    jointsAt(planeScene.value, point, 2 * reach).find((joint) => "bodyB" in (planeScene.value.joints?.[joint] ?? {}));
  return (start) =>
    connect(start, true, (end) => {
      const [first, second] = [jointUnder(start), jointUnder(end)];
      const found = first !== undefined && second !== undefined && first !== second;
      return found ? addJoint(make(first, second), start) : "Drag from one joint to another.";
    });
}

/** The direction of a drag. It snaps to the sides of the two bodies, and otherwise as any angle does. */
function slideAxis({ bodyA, bodyB }: Pair, start: Pointer, end: Pointer): Point {
  const drawn = hasMoved(start, end) ? heading(start.point, end.point) : 0;
  const sides = [bodyA ?? bodyB, bodyB].map((body) => {
    const { angle = 0 } = planeScene.value.bodies[body];
    return angle + Math.round((drawn - angle) / RIGHT_ANGLE) * RIGHT_ANGLE;
  });
  const side = end.snaps ? sides.find((angle) => Math.abs(angle - drawn) <= ANGLE_STEP / 2) : undefined;
  return tidyPoint(rotate([1, 0], side ?? snapAngle(drawn, end)));
}

const PIN_HINT = "Click where two bodies overlap, or on one to join it to the world.";
const SPAN_HINT = "Drag from one body to another, or to a fixed point.";

/** The joints that have a button of their own. */
export const MAIN_JOINT_TOOLS: Tool[] = [
  {
    label: "Hinge",
    icon: CircleDot,
    key: "J",
    hint: PIN_HINT,
    start: pinTool((pair) => ({ type: "revolute", ...pair })),
  },
  {
    label: "Wheel",
    icon: LifeBuoy,
    key: "W",
    hint: "Click a body to give it a sprung wheel with a motor, or a circle to mount it.",
    start: (start) => connect(start, false, () => mountWheel(start)),
  },
  {
    label: "Spring",
    icon: Activity,
    key: "S",
    hint: SPAN_HINT,
    start: spanTool((span) => ({
      type: "distance",
      ...span,
      spring: springFor(massOf([planeScene.value.bodies[span.bodyB]]), SPRING),
    })),
  },
  {
    label: "Bridge",
    icon: Link,
    key: "K",
    hint: "Drag across a gap to lay hinged planks.",
    start: (start) => dragToMake(start, (end) => layBridge(planeScene.value, start, end)),
  },
];

export const MORE_JOINT_TOOLS: Tool[] = [
  {
    label: "Motor",
    icon: RotateCw,
    hint: "Click where two bodies overlap, or on one, for a hinge that turns clockwise.",
    start: pinTool((pair) => ({ type: "revolute", ...pair, motor: { speed: -upward.value * MOTOR_SPEED } })),
  },
  { label: "Weld", icon: Pin, hint: PIN_HINT, start: pinTool((pair) => ({ type: "weld", ...pair })) },
  {
    label: "Slider",
    icon: MoveHorizontal,
    hint: "Drag from a body along the line on which it should slide.",
    start: pinTool((pair, start, end) => ({ type: "prismatic", ...pair, axis: slideAxis(pair, start, end) })),
  },
  { label: "Rod", icon: Minus, hint: SPAN_HINT, start: spanTool((span) => ({ type: "distance", ...span })) },
  { label: "Rope", icon: Cable, hint: SPAN_HINT, start: spanTool((span) => ({ type: "rope", ...span })) },
  {
    label: "Pulley",
    icon: Weight,
    hint: "Drag from one body to another, then move the two pulleys.",
    start: spanTool(({ bodyA, ...span }, pixel) => {
      if (bodyA === undefined) return "A pulley needs a body at each end.";
      const up = upward.value;
      const higher = Math.max(up * span.anchorA[1], up * span.anchorB[1]);
      const top = up * roundTo(higher + PULLEY_HEIGHT * pixel, roughly(pixel));
      return {
        type: "pulley",
        bodyA,
        ...span,
        groundAnchorA: [span.anchorA[0], top],
        groundAnchorB: [span.anchorB[0], top],
      };
    }),
  },
  {
    label: "Motor joint",
    icon: Gauge,
    hint: "Click a body to drive both its place and its angle, with no hinge.",
    start: pinTool((pair) => ({ type: "motor", ...pair, angularVelocity: MOTOR_SPEED })),
  },
  {
    label: "Mouse joint",
    icon: Crosshair,
    hint: "Drag from a body to the point that should pull on it.",
    start: pinTool(({ bodyB, anchor }, _, end) => ({ type: "mouse", bodyB, anchor, target: end.snapped })),
  },
  {
    label: "Gear",
    icon: Cog,
    hint: "Drag from one hinge or slider to another.",
    start: couplingTool((jointA, jointB) => ({ type: "gear", jointA, jointB, ratio: 1 })),
  },
  {
    label: "Tendon",
    icon: Waypoints,
    hint: "Drag from one joint to another to hold the sum of their coordinates.",
    start: couplingTool((...joints) => ({
      type: "tendon",
      terms: joints.map((joint) => ({ joint, coefficient: 1 })),
      length: 0,
    })),
  },
];
