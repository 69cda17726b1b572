import type { AnyBody, AnyVector } from "../dimension.js";

/** A rectangle or a box of the world. */
export interface AnyBounds {
  readonly min: AnyVector;
  readonly max: AnyVector;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A dimension's camera, which all its panes share. */
export abstract class Viewpoint {
  /** What a new scene is framed by. */
  abstract readonly emptyView: AnyBounds;
  /** What is this many times as wide as it is high is flat. */
  protected abstract readonly flatAspect: number;
  protected paneSize: Size = { width: 1000, height: 700 };
  /** Until the user moves the camera, it keeps this in view as the panes change size. */
  private framed: { bounds: AnyBounds; isMoment: boolean } | undefined;

  /** Pixels for a unit of the world, at the point that is looked at. Reading it follows every move of the camera. */
  abstract get scale(): number;
  abstract boundsOf(body: AnyBody): AnyBounds;
  abstract zoomBy(factor: number): void;
  abstract centerOn(point: AnyVector): void;
  /** Of scenery that is framed only near the moving bodies: the bounds that count. Nothing for any other body. */
  abstract floorOf(body: AnyBody, moving: AnyBounds): AnyBounds | undefined;
  protected abstract fit(bounds: AnyBounds): void;

  /** Whether it still frames a moment of a run, which may be far from where the scene starts. */
  get framesMoment(): boolean {
    return this.framed?.isMoment ?? false;
  }

  isFlat({ min, max }: AnyBounds): boolean {
    return [...max].some((high, axis) => axis !== 1 && high - min[axis] > this.flatAspect * (max[1] - min[1]));
  }

  frame(bounds: AnyBounds, isMoment: boolean = false): void {
    this.framed = { bounds, isMoment };
    this.fit(bounds);
  }

  /** Frames a scene that has just been opened. */
  open(bounds: AnyBounds): void {
    this.frame(bounds);
  }

  setPaneSize(size: Size): void {
    this.paneSize = size;
    if (this.framed) this.fit(this.framed.bounds);
  }

  /** The user has moved it. */
  protected release(): void {
    this.framed = undefined;
  }
}
