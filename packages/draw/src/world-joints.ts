import { Phase, stateOf, type CoreState } from "@saddle/core/shared";
import { coupledEnds, isWorthDrawing, symbolScale } from "./joint-symbols.js";
import { readField } from "./records.js";
import type { Kinds, Space } from "./space.js";

/** What drawing a world's joints needs to know of its bodies. */
export interface DrawnBodies<Pose> {
  readPose(body: number, out: Pose): void;
  spanOf(body: number): number;
}

interface KnownJoint<K extends Kinds> {
  /** The definition as the engine stores it, after its length. Comparing that costs far less than parsing it. */
  stored: Uint8Array;
  definition: K["joint"];
  /** The anchors and the axis on the bodies, and where they were last drawn. */
  local: K["place"];
  place: K["place"];
}

const LENGTH_BYTES = 4;
const PINS: readonly string[] = ["revolute", "ball", "weld"];

/** The symbols of a world's joints. */
export class WorldJoints<K extends Kinds> {
  /** By the engine's slots. */
  private readonly known: (KnownJoint<K> | undefined)[] = [];
  private readonly poses: Record<"world" | "a" | "b", K["pose"]>;

  constructor(
    private readonly space: Space<K>,
    private readonly physics: K["physics"],
    private readonly bodies: DrawnBodies<K["pose"]>,
  ) {
    this.poses = { world: space.createPose(), a: space.createPose(), b: space.createPose() };
  }

  draw(pen: K["pen"]): void {
    const { space } = this;
    const { Joint } = this.physics.components;
    const state = stateOf(this.physics, Phase.InCallback);
    const { joints } = state.kernels;
    for (let slot = 0; slot < joints.length; slot++) {
      const id = readField(joints, slot, space.jointOffsets.entity);
      if (id === 0) continue;
      const span = Math.min(this.bodies.spanOf(Joint.bodyA[id]), this.bodies.spanOf(Joint.bodyB[id]));
      // In perspective, the size of a pixel depends on where the joint is.
      const located = pen.focus && this.locate(state, id);
      if (located) pen.focus?.(located.place.anchorB);
      if (!isWorthDrawing(space.jointTypes[Joint.type[id]], span, pen.pixel)) continue;
      const { definition, place } = located ?? this.locate(state, id);
      space.drawJoint(pen, definition, place, symbolScale(span, pen.pixel));
      if (!space.drawArm || !PINS.includes(definition.type)) continue;
      this.drawArm(pen, place.anchorB, Joint.bodyA[id], this.poses.a);
      this.drawArm(pen, place.anchorB, Joint.bodyB[id], this.poses.b);
    }
  }

  private drawArm(pen: K["pen"], pin: K["point"], id: number, pose: K["pose"]): void {
    if (id !== 0) this.space.drawArm?.(pen, this.physics, pin, { id, pose, span: this.bodies.spanOf(id) });
  }

  /** Places a joint on the bodies as they are drawn, which may be between two steps. */
  private locate(state: CoreState, id: number): KnownJoint<K> {
    const { Joint } = this.physics.components;
    const known = this.read(state, id);
    const { definition, local, place } = known;
    const ends = coupledEnds(definition);
    if (ends) {
      place.anchorA = [...this.locate(state, Number(ends[0])).place.anchorB];
      place.anchorB = [...this.locate(state, Number(ends[1])).place.anchorB];
      return known;
    }
    const { a, b } = this.poses;
    this.space.placeJoint(local, this.poseOf(Joint.bodyA[id], a), this.poseOf(Joint.bodyB[id], b), place);
    return known;
  }

  private read({ kernels, heap }: CoreState, id: number): KnownJoint<K> {
    const slot = kernels.entitySlots.items[id];
    const start = kernels.definitionBytes.data + readField(kernels.joints, slot, this.space.jointOffsets.definition);
    const known = this.known[slot];
    if (known && holdsAt(heap.bytes, start, known.stored)) return known;
    const stored = heap.bytes.slice(start, start + LENGTH_BYTES + heap.view.getInt32(start, true));
    const definition = this.space.getJoint(this.physics, id);
    const local = this.space.localPlaceOf(definition);
    return (this.known[slot] = { stored, definition, local, place: this.space.localPlaceOf(definition) });
  }

  private poseOf(body: number, out: K["pose"]): K["pose"] {
    if (body === 0) return this.poses.world;
    this.bodies.readPose(body, out);
    return out;
  }
}

function holdsAt(bytes: Uint8Array, start: number, part: Uint8Array): boolean {
  for (let at = 0; at < part.length; at++) if (bytes[start + at] !== part[at]) return false;
  return true;
}
