import type { ShownWorld } from "../run/session.js";

export const BACKGROUND = 0x11151c;
const MAX_RESOLUTION = 2;

export const resolutionOfScreen = (): number => Math.min(devicePixelRatio, MAX_RESOLUTION);

/** One picture of the stage, which also takes the pointer. */
export interface Pane {
  /** Holds its canvases, the lowest first. */
  readonly element: HTMLElement;
  resize(width: number, height: number): void;
  /** Outside Build it shows this world, until the returned function is called. */
  show(world: ShownWorld): () => void;
  draw(): void;
}

/** Rejects if the browser cannot draw with WebGL. */
export type PaneMaker = (index: number) => Promise<Pane>;
