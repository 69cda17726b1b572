import type { ReadonlySignal } from "@preact/signals";
import type { Plot } from "../demo.js";
import type { Gesture, Pointer } from "../editor/tool.js";
import type { AnyPhysics, AnyPose } from "./engine.js";
import type { Pace } from "./pace.js";

/** A world that a pane shows, with where its bodies are drawn and in which colours. */
export interface ShownWorld {
  readonly physics: AnyPhysics;
  pose?(body: number, out: AnyPose): void;
  color?(body: number): number | undefined;
  /** Only 3D needs it. */
  seeThrough?(body: number): boolean;
}

/** Something that runs on the stage: a simulation of the scene, or a demo. */
export interface Session {
  /** For each pane. */
  readonly worlds: readonly ShownWorld[];
  /** Of what is shown, s. */
  readonly time: ReadonlySignal<number>;
  readonly pace: Pace;
  readonly plots: readonly Plot[];
  /** Called before each frame is drawn, with the real seconds since the last. Returns whether the picture changed. */
  update(elapsed: number): boolean;
  stepOnce(): void;
  /** A demo takes the pointer and draws for itself. Returning nothing leaves the drag to pan the view. */
  press?(pointer: Pointer): Gesture | undefined;
  draw?(context: CanvasRenderingContext2D, pixel: number): void;
  dispose(): void;
}
