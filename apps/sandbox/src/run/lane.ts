import { continuing } from "../compare/measurements.js";
import type { Sample } from "../compare/meter.js";
import type { AnyScene } from "../dimension.js";
import type { AnyPhysics, AnyPose, Blender } from "./engine.js";
import { destroyPhysics, engineOf, engines, listBodies, listJoints, restore } from "./engines.js";
import type { StepReply, StepRequest, StepResult } from "./protocol.js";

/** Starting a worker takes a while, so those that are not in the middle of a step are used again. */
const idleWorkers: Worker[] = [];

const takeWorker = (): Worker =>
  idleWorkers.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });

/** One solver's run of a scene: a worker that steps it, and a mirror of its world on the page for drawing. */
export class Lane {
  readonly mirror: AnyPhysics;
  /** In the scene's order. */
  readonly bodies: readonly number[];
  /** Likewise. Some may have broken since. */
  readonly joints: readonly number[];
  /** One for each step so far. */
  readonly samples: Sample[] = [];
  /** How far the picture is from the poses before the last `show` (0) to the mirror's (1). */
  blend = 1;
  private worker = takeWorker();
  private readonly startTime: number;
  private before: Blender;
  private unsent: AnyScene | undefined;
  /** Ends the wait for the reply that the worker owes. */
  private abandon: (() => void) | undefined;

  constructor(private readonly scene: AnyScene) {
    this.mirror = engines.of(scene).loadScene(scene);
    this.before = engines.of(scene).rememberPoses(this.mirror);
    this.bodies = listBodies(this.mirror);
    this.joints = listJoints(this.mirror);
    this.startTime = this.mirror.time;
    this.unsent = scene;
  }

  /** Gives nothing if it is interrupted. */
  step(request: StepRequest): Promise<StepResult | undefined> {
    this.worker.postMessage({ ...request, scene: this.unsent });
    this.unsent = undefined;
    return new Promise((resolve, reject) => {
      this.abandon = () => resolve(undefined);
      this.worker.onerror = (event) => reject(new Error(event.message || "its worker could not be loaded"));
      this.worker.onmessage = ({ data }: MessageEvent<StepReply>) => {
        this.abandon = undefined;
        if ("error" in data) reject(new Error(data.error));
        else resolve(data);
      };
    });
  }

  /** Ends a step that is under way, which takes a new worker. The next request has to say where to go on from. */
  interrupt(): void {
    if (!this.abandon) return;
    this.stopWorker();
    this.worker = takeWorker();
    this.unsent = this.scene;
  }

  /** Keeps the samples that follow a step, in place of any that followed it before. */
  record(samples: readonly Sample[], step: number): void {
    this.samples.length = step;
    for (const sample of samples) this.samples.push(continuing(sample, this.samples.at(-1), this.startTime));
  }

  show(snapshot: Uint8Array): void {
    this.before = engineOf(this.mirror).rememberPoses(this.mirror);
    restore(this.mirror, snapshot);
  }

  readonly readPose = (body: number, out: AnyPose): void => this.before.blend(body, this.blend, out);

  dispose(): void {
    if (this.abandon) this.stopWorker();
    else idleWorkers.push(this.worker);
    destroyPhysics(this.mirror);
  }

  private stopWorker(): void {
    this.worker.terminate();
    this.abandon?.();
    this.abandon = undefined;
  }
}
