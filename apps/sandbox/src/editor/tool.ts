import { signal } from "@preact/signals";
import type { Point, Vector } from "@saddle/core";
import type { IconNode } from "lucide";
import type { Edited } from "../document/edits.js";
import { preview } from "../document/store.js";
import { distance } from "../geometry.js";
import { commitOrSay } from "./results.js";

/** Where the mouse or a finger is. */
export interface Pointer {
  /** In world coordinates. */
  readonly point: Point;
  /** When snapping, the corner or edge of a body that is near, or else the nearest point of the grid. */
  readonly snapped: Point;
  /** Whether that is on a body. */
  readonly isOnBody: boolean;
  /** The grid's spacing when snapping, and otherwise about a pixel. */
  readonly step: number;
  readonly snaps: boolean;
  /** A screen pixel, in world units. */
  readonly pixel: number;
  /** How near counts as on something, in world units. A finger gets more room than a mouse. */
  readonly reach: number;
  readonly shift: boolean;
  /** Ctrl or ⌘ is held, to take a body without its group or what is mounted on it. */
  readonly alone: boolean;
  readonly doubleClick: boolean;
}

/** What a tool is doing, from a press onwards. It ends at a release, unless that returns "more". */
export interface Gesture<At = Pointer> {
  move(pointer: At): void;
  release(pointer: At): "more" | undefined;
  /** A further press, after "more". */
  press?(pointer: At): void;
  readonly draft?: OutlineDraft;
  /** Escape was pressed, or a second finger came down. */
  cancel?(): void;
}

/** What a gesture has collected over several clicks. It outlasts a pinch or a pan. */
export interface OutlineDraft {
  /** The count of its corners. */
  size(): number;
  show(): void;
  finish(): "more" | undefined;
  /** Takes back the last click. */
  undo(): "more" | undefined;
}

/** A tool of either dimension, as the panels show it. */
export interface AnyTool {
  readonly label: string;
  readonly icon: IconNode;
  readonly key?: string;
  /** How to use it, in a line. */
  readonly hint: string;
}

export interface Tool extends AnyTool {
  /** Returning nothing leaves the drag to pan the view. */
  start(pointer: Pointer): Gesture | undefined;
}

/** A line that the gesture in progress shows. */
export const sketch = signal<{ points: readonly Vector[]; closed?: boolean; corners?: boolean } | undefined>(undefined);

/** The step where there is no grid: a power of ten, of a pixel or less. */
export const finestStep = (pixel: number): number => 10 ** Math.floor(Math.log10(pixel));

export const hasMoved = (from: Pointer, to: Pointer): boolean => distance(from.point, to.point) > from.reach * 0.6;

/** A drag that shows what it would make, and makes it on release. `make` also gets a plain click, as not `dragged`. */
export function dragToMake(start: Pointer, make: (end: Pointer, dragged: boolean) => Edited | undefined): Gesture {
  let dragged = false;
  return {
    move(end) {
      dragged ||= hasMoved(start, end);
      if (dragged) preview.value = make(end, true)?.scene;
    },
    release(end) {
      commitOrSay(make(end, dragged));
    },
  };
}

/** As `dragToMake`, but the second click of a double click does not put a twin on top of what the first made. */
export function dragToAdd(start: Pointer, make: Parameters<typeof dragToMake>[1]): Gesture {
  return dragToMake(start, (end, dragged) => (start.doubleClick && !dragged ? undefined : make(end, dragged)));
}
