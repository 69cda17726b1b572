// The tools that add to a 3D scene. Each says what a click would make, so that the same answer is the preview.
import {
  lengthOf,
  minus,
  normalized,
  type BodyDefinition,
  type Geometry,
  type JointDefinition,
  type Scene,
  type Vector,
} from "@saddle/core/3d";
import * as icons from "lucide";
import { UP, isTurned, middleOf, tidyPoint } from "../../document/3d/geometry.js";
import { massPropertiesOf } from "../../document/3d/mass.js";
import { stretchedShape } from "../../document/3d/shapes.js";
import { SOLIDS } from "../../document/3d/solids.js";
import { append } from "../../document/edits.js";
import { madeOf } from "../../document/materials.js";
import { springFor } from "../fitting.js";
import { MOTOR_SPEED, SPRING } from "../joint-tools.js";
import { drawnMaterial, drawsStatic } from "../shape-tools.js";
import type { AnyTool } from "../tool.js";
import type { Aim } from "./aim.js";
import { addPin, addSlider, addSpan, type Made, type Pin, type Span } from "./joining.js";
import { poseFor, sizeFor } from "./placing.js";
import { mountWheel } from "./wheels.js";

export interface SpaceTool extends AnyTool {
  /** Of a tool that takes two clicks: what to do after the first. */
  readonly secondHint?: string;
  /** For a tool of one click, `last` is `first`. */
  make(scene: Scene, first: Aim, last: Aim): Made;
}

function shapeTool(label: string, icon: icons.IconNode, key: string, solid: Geometry): SpaceTool {
  function make(scene: Scene, aim: Aim): Made {
    const size = sizeFor(aim);
    const shape = stretchedShape(solid, [size, size, size]);
    const pose = poseFor(scene, shape, aim);
    if (!pose) return "Click the ground, or a body.";
    const body: BodyDefinition = {
      ...(drawsStatic.value && { type: "static" }),
      position: pose.position,
      ...(isTurned(pose.rotation) && { rotation: pose.rotation }),
      shapes: [shape],
    };
    return append(scene, [madeOf(body, drawnMaterial.value)]);
  }
  return { label, icon, key, hint: "Click the ground to place one, or the top of a body to stack it.", make };
}

export const SOLID_TOOLS: readonly SpaceTool[] = [
  shapeTool("Box", icons.Box, "B", SOLIDS.box),
  shapeTool("Sphere", icons.Circle, "C", SOLIDS.sphere),
  shapeTool("Capsule", icons.Pill, "U", SOLIDS.capsule),
  shapeTool("Cylinder", icons.Cylinder, "L", SOLIDS.cylinder),
  shapeTool("Wedge", icons.TriangleRight, "P", SOLIDS.wedge),
];

type Use = Pick<SpaceTool, "hint" | "secondHint" | "make">;

const pinning = (verb: string, make: (pin: Pin, axis: Vector, scene: Scene) => JointDefinition): Use => ({
  hint: `Click the body that should ${verb}, and then what holds it.`,
  secondHint: "Now click a point in the air or another body to hang it from, or click it again to pin it there.",
  make: (scene, first, last) => addPin(scene, first, last, (pin, axis) => make(pin, axis, scene)),
});

const spanning = (make: (span: Span, scene: Scene) => JointDefinition): Use => ({
  hint: "Click a body, and then another or a point in the air.",
  secondHint: "Now click the other end: a body, or a point in the air.",
  make: (scene, first, last) => addSpan(scene, first, last, (span) => make(span, scene)),
});

/** From a pin to the middle of its body, which is what a ball joint's limits are about. */
function limbOf({ bodies }: Scene, { bodyB, anchor }: Pin): Vector {
  const limb = tidyPoint(minus(middleOf(bodies[bodyB]), anchor));
  return lengthOf(limb) > 0 ? tidyPoint(normalized(limb)) : UP;
}

/** The joints that have a button of their own. */
export const MAIN_JOINT_TOOLS: readonly SpaceTool[] = [
  {
    label: "Hinge",
    icon: icons.CircleDot,
    key: "J",
    ...pinning("swing", (pin, axis) => ({ type: "revolute", ...pin, axis })),
  },
  {
    label: "Ball joint",
    icon: icons.Joystick,
    key: "K",
    ...pinning("swing every way", (pin, _, scene) => ({ type: "ball", ...pin, axis: limbOf(scene, pin) })),
  },
  { label: "Rope", icon: icons.Cable, ...spanning((span) => ({ type: "rope", ...span })) },
  {
    label: "Spring",
    icon: icons.Activity,
    key: "S",
    ...spanning((span, { bodies }) => ({
      type: "distance",
      ...span,
      spring: springFor(massPropertiesOf(bodies[span.bodyB]).mass, SPRING),
    })),
  },
  {
    label: "Wheel",
    icon: icons.LifeBuoy,
    hint: "Click a body's side to give it a sprung wheel with a motor, or a cylinder to mount it.",
    make: mountWheel,
  },
];

export const MORE_JOINT_TOOLS: readonly SpaceTool[] = [
  {
    label: "Motor",
    icon: icons.RotateCw,
    ...pinning("be turned", (pin, axis) => ({ type: "revolute", ...pin, axis, motor: { speed: MOTOR_SPEED } })),
  },
  { label: "Weld", icon: icons.Pin, ...pinning("be held", (pin) => ({ type: "weld", ...pin })) },
  {
    label: "Slider",
    icon: icons.MoveHorizontal,
    hint: "Click the body that should slide, and then the way that it goes.",
    secondHint: "Now click in the direction of the slide. A click on a dynamic body makes that the rail.",
    make: addSlider,
  },
  { label: "Rod", icon: icons.Minus, ...spanning((span) => ({ type: "distance", ...span })) },
];

export const SPACE_TOOLS = [...SOLID_TOOLS, ...MAIN_JOINT_TOOLS, ...MORE_JOINT_TOOLS];
