import { JointOffsets, Phase, stateOf, type CoreState } from "@saddle/core";
import { JOINT_TYPES, getJoint, type JointDefinition, type Physics, type Point } from "@saddle/engine";
import { vec2 } from "gl-matrix";
import { coupledEnds, drawJoint, isWorthDrawing, symbolScale } from "./joint-symbols.js";
import type { Pen } from "./pen.js";
import { WORLD_POSE, pointOf, toWorld, turn, type Pose } from "./pose.js";
import { readField } from "./records.js";

/** What drawing a world's joints needs to know of its bodies. */
export interface DrawnBodies {
  readPose(body: number, out: Pose): void;
  spanOf(body: number): number;
}

type Place = Record<"anchorA" | "anchorB" | "axis", Point>;

interface KnownJoint {
  /** The definition as the engine stores it, after its length. Comparing that costs far less than parsing it. */
  stored: Uint8Array;
  definition: JointDefinition;
  /** The anchors and the axis on the bodies, and where they were last drawn. */
  local: Place;
  place: Place;
}

const LENGTH_BYTES = 4;

/** The symbols of a world's joints. */
export class WorldJoints {
  /** By the engine's slots. */
  private readonly known: (KnownJoint | undefined)[] = [];
  private readonly pose: Pose = { x: 0, y: 0, angle: 0 };

  constructor(
    private readonly physics: Physics,
    private readonly bodies: DrawnBodies,
  ) {}

  draw(pen: Pen): void {
    const { Joint } = this.physics.components;
    const state = stateOf(this.physics, Phase.InCallback);
    const { joints } = state.kernels;
    for (let slot = 0; slot < joints.length; slot++) {
      const id = readField(joints, slot, JointOffsets.entity);
      if (id === 0) continue;
      const span = Math.min(this.bodies.spanOf(Joint.bodyA[id]), this.bodies.spanOf(Joint.bodyB[id]));
      if (!isWorthDrawing(JOINT_TYPES[Joint.type[id]], span, pen.pixel)) continue;
      const { definition, place } = this.locate(state, id);
      drawJoint(pen, definition, place, symbolScale(span, pen.pixel));
    }
  }

  /** Places a joint on the bodies as they are drawn, which may be between two steps. */
  private locate(state: CoreState, id: number): KnownJoint {
    const { Joint } = this.physics.components;
    const known = this.read(state, id);
    const { definition, local, place } = known;
    const ends = coupledEnds(definition);
    if (ends) {
      vec2.copy(place.anchorA, this.locate(state, Number(ends[0])).place.anchorB);
      vec2.copy(place.anchorB, this.locate(state, Number(ends[1])).place.anchorB);
      return known;
    }
    toWorld(this.poseOf(Joint.bodyB[id]), local.anchorB, place.anchorB);
    const poseA = this.poseOf(Joint.bodyA[id]);
    toWorld(poseA, local.anchorA, place.anchorA);
    turn(local.axis, poseA.angle, place.axis);
    return known;
  }

  private read({ kernels, heap }: CoreState, id: number): KnownJoint {
    const slot = kernels.entitySlots.items[id];
    const start = kernels.definitionBytes.data + readField(kernels.joints, slot, JointOffsets.definition);
    const known = this.known[slot];
    if (known && holdsAt(heap.bytes, start, known.stored)) return known;
    const stored = heap.bytes.slice(start, start + LENGTH_BYTES + heap.view.getInt32(start, true));
    const definition = getJoint(this.physics, id);
    const place: Place = { anchorA: [0, 0], anchorB: [0, 0], axis: [1, 0] };
    return (this.known[slot] = { stored, definition, local: localPlaceOf(definition), place });
  }

  /** Good until the next call. */
  private poseOf(body: number): Pose {
    if (body === 0) return WORLD_POSE;
    this.bodies.readPose(body, this.pose);
    return this.pose;
  }
}

function holdsAt(bytes: Uint8Array, start: number, part: Uint8Array): boolean {
  for (let at = 0; at < part.length; at++) if (bytes[start + at] !== part[at]) return false;
  return true;
}

/** A mouse joint's body A is the world, on which its target is the anchor. */
function localPlaceOf(joint: JointDefinition): Place {
  const keys = joint as Partial<Record<"localAnchorA" | "localAnchorB" | "localAxis" | "target", Point>>;
  return {
    anchorA: pointOf(joint.type === "mouse" ? keys.target : keys.localAnchorA),
    anchorB: pointOf(keys.localAnchorB),
    axis: keys.localAxis ?? [1, 0],
  };
}
