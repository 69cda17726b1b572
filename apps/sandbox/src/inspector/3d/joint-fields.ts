// The fields of 3D joints. Their drives, and what else has no dimension, are those of 2D.
import type { JointDefinition } from "@saddle/core/3d";
import { asBuilt, asPlaced } from "../defaults.js";
import { angle, group, number, range, rare, replacing, triple, without, type Field, type FieldsOf } from "../field.js";
import { JOINT_FIELDS as PLANE, turning } from "../joint-fields.js";
import { angles } from "./angles.js";
import { toOtherBody, toWorldAxes, toWorldForm } from "./placing.js";

const point = (label: string): Field => ({ ...triple(label, "m", "auto"), computed: asPlaced, prepare: toWorldForm });
const direction = (label: string): Field => ({
  ...triple(label, undefined, "auto"),
  computed: asPlaced,
  prepare: toWorldAxes,
});
const inBody = (field: Field): Field => rare({ ...field, computed: asBuilt });
const body = (field: Field): Field => ({ ...field, prepare: toOtherBody });

const ON_B = { bodyB: body(PLANE.weld.bodyB), localAnchorB: inBody(triple("Anchor in B", "m", "auto")) };
const PAIR = { ...ON_B, bodyA: body(PLANE.weld.bodyA), localAnchorA: inBody(triple("Anchor in A", "m", "auto")) };
const SHARED = { ...PAIR, anchor: point("Anchor") };
const SEPARATE = { ...PAIR, anchorA: point("Anchor A"), anchorB: point("Anchor B") };
const FRAMES = { localFrameA: inBody(angles("Frame in A", "auto")), localFrameB: inBody(angles("Frame in B", "auto")) };
const AXIS = { axis: direction("Axis"), localAxis: rare(triple("Axis in A", undefined, "auto")) };
const turns = rare(number("Wound by", "turns", 0));
const spring: Field = { ...turning.spring, fields: without(turning.spring.fields ?? {}, "rest") };

export const JOINT_FIELDS: { readonly [Joint in JointDefinition as Joint["type"]]: FieldsOf<Omit<Joint, "type">> } = {
  revolute: { ...replacing(PLANE.revolute, { referenceAngle: { ...AXIS, ...FRAMES, turns } }), ...SHARED },
  prismatic: { ...replacing(PLANE.prismatic, { referenceAngle: FRAMES }), ...SHARED, ...AXIS },
  ball: {
    ...replacing(PLANE.weld, { referenceAngle: { ...AXIS, ...FRAMES }, linearSpring: {} }),
    ...SHARED,
    spring,
    swingLimit: angle("Swing limit", "free"),
    twistLimits: range("Twist limits", "°"),
    friction: turning.friction,
  },
  weld: { ...replacing(PLANE.weld, { referenceAngle: FRAMES }), ...SHARED, spring },
  wheel: {
    ...replacing(PLANE.wheel, {
      referenceAngle: FRAMES,
      localAxis: { axle: direction("Axle"), localAxis: AXIS.localAxis },
    }),
    ...SHARED,
    axis: direction("Suspension"),
    steering: group("Steering", { servo: { target: 0 } }, turning),
    camber: rare(angle("Camber", "as built")),
    turns,
  },
  motor: {
    ...replacing(PLANE.motor, { referenceAngle: FRAMES, angle: { rotation: angles("Rotation", "none") } }),
    ...SHARED,
    offset: triple("Offset", "m", "none"),
    velocity: triple("Velocity", "m/s"),
    angularVelocity: triple("Spin", "rad/s"),
    spring,
  },
  distance: { ...PLANE.distance, ...SEPARATE },
  rope: { ...PLANE.rope, ...SEPARATE },
  pulley: {
    ...PLANE.pulley,
    ...SEPARATE,
    bodyA: body(PLANE.pulley.bodyA),
    groundAnchorA: triple("Pulley A", "m"),
    groundAnchorB: triple("Pulley B", "m"),
  },
  mouse: {
    ...PLANE.mouse,
    ...ON_B,
    anchor: SHARED.anchor,
    target: { ...triple("Target", "m", "anchor"), computed: asPlaced },
  },
  gear: PLANE.gear,
  tendon: PLANE.tendon,
};
