import { jointEvents, listBodies, listJoints } from "@saddle/engine/shared";
import { poseOf, type AnyPose, type AnyWorld } from "../any-world.js";

/** Bounds on memory and on the time that drawing takes. A pose is that of one body or joint in one frame. */
const MOST_POSES = 3e6;
const MOST_FRAMES = 2e4;

/** The poses of a run's bodies: at each step, or at evenly spaced ones if that would be too many. */
export class Recording {
  /** Of each frame, since the first, s. */
  readonly times: number[] = [];
  /** The same for each joint that has broken, by its index. */
  readonly breaks = new Map<number, number>();
  /** The world's time at the first frame, s. */
  readonly start: number;
  /** Steps from one frame to the next. */
  readonly stride: number;
  private readonly bodies: readonly number[];
  private readonly joints: readonly number[];
  /** Numbers in a pose. */
  private readonly width: number;
  private readonly numbers: Float64Array;

  constructor(
    private readonly physics: AnyWorld,
    readonly steps: number,
    readonly dt: number,
  ) {
    this.start = physics.time;
    this.bodies = listBodies(physics);
    this.joints = listJoints(physics);
    const room = Math.min(MOST_FRAMES, MOST_POSES / (this.bodies.length + this.joints.length));
    this.stride = Math.max(1, Math.ceil(steps / room));
    this.width = poseOf(physics, 0).length;
    this.numbers = new Float64Array(this.width * this.bodies.length * (Math.ceil(steps / this.stride) + 1));
    this.record(0);
  }

  /** Call it after each step, with the number done. */
  record(done: number): void {
    if (jointEvents(this.physics).some(({ type }) => type === "break")) this.noteBreaks(done * this.dt);
    if (done % this.stride !== 0 && done !== this.steps) return;
    const first = this.times.length * this.bodies.length;
    this.bodies.forEach((id, body) => this.numbers.set(poseOf(this.physics, id), this.width * (first + body)));
    this.times.push(done * this.dt);
  }

  poseAt(frame: number, body: number): AnyPose {
    const at = this.width * (frame * this.bodies.length + body);
    const pose: number[] = [];
    for (let i = 0; i < this.width; i++) pose.push(this.numbers[at + i]);
    return pose;
  }

  /** Each body's pose in a frame. */
  posesAt(frame: number): AnyPose[] {
    return this.bodies.map((_, body) => this.poseAt(frame, body));
  }

  /** A body's pose in each frame. */
  pathOf(body: number): AnyPose[] {
    return this.times.map((_, frame) => this.poseAt(frame, body));
  }

  /** A gear or tendon goes with a joint that it couples, and has no event of its own. */
  private noteBreaks(time: number): void {
    const left = new Set(listJoints(this.physics));
    this.joints.forEach((id, joint) => {
      if (!left.has(id) && !this.breaks.has(joint)) this.breaks.set(joint, time);
    });
  }
}
