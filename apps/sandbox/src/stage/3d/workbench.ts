import { signal } from "@preact/signals";
import type { SceneView } from "@saddle/three";
import type { Group, PerspectiveCamera, Raycaster, Vector3 } from "three";

/** The 3D pane, as the editor works in it. In Build the pane itself takes the pointer only to move the camera. */
export interface Workbench {
  /** Holds the canvas. Its listeners of the capture phase hear of a press before the camera does. */
  readonly element: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly camera: PerspectiveCamera;
  /** What the camera orbits. */
  readonly target: Vector3;
  /** In the world's coordinates, and shown only in Build. */
  readonly layer: Group;
  /** The document, as it was last drawn. */
  readonly preview: SceneView;
  /** Called before each picture in Build. */
  readonly beforeDraw: Set<() => void>;
  /** Whether the left button and one finger move the camera. It is true again once the pointer has gone up. */
  orbits: boolean;
  rayAt(event: MouseEvent): Raycaster;
  /** A screen pixel, in the world's units at a point. */
  pixelAt(point: Vector3): number;
}

/** Set once, with the first 3D pane, and so never without WebGL. */
export const workbench = signal<Workbench | undefined>(undefined);
