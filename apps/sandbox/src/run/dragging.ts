// Dragging a body of a simulation: the hand pulls it while the scene plays, and puts it elsewhere while it is paused.
import type { AnyVector } from "../dimension.js";
import { playing } from "../state.js";
import type { Controls } from "./controls.js";
import { getWorldPoint, snapshot } from "./engines.js";
import type { Grip } from "./hand.js";
import type { Lane } from "./lane.js";
import type { Playhead } from "./playhead.js";
import { startPosing, type Posing } from "./posing.js";
import type { Frame } from "./timeline.js";

/** Milliseconds after which a press that has not moved takes hold. A shorter one is a click, which disturbs nothing. */
const CLICK_TIME = 300;

interface Dragged {
  readonly controls: Controls;
  readonly playhead: Playhead;
  shownLanes(): readonly Lane[];
}

export interface Drag {
  /** Not for a shaky click, since a drag ends the recording here. */
  moveTo(target: AnyVector): void;
  release(): undefined;
  cancel(): void;
}

export function dragBody(simulation: Dragged, held: Grip, pane: number): Drag {
  const { controls, playhead } = simulation;
  const pressed = simulation.shownLanes()[pane];
  const [body, { anchor }] = [pressed.bodies.indexOf(held.body), held];
  const start = getWorldPoint(pressed.mirror, held.body, anchor);
  let dragged = false;
  let posing: { before: Frame; latest?: Frame; lanes: readonly Posing[] } | undefined;

  function pull(target: AnyVector): void {
    controls.grab = { body, anchor, target };
  }

  function place(target: AnyVector): void {
    const lanes = simulation.shownLanes();
    const before = playhead.frame.value;
    if (posing?.latest !== before) {
      posing = { before, lanes: lanes.map((lane) => startPosing(lane.mirror, lane.bodies[body], anchor)) };
    }
    for (const each of posing.lanes) each(target);
    const snapshots = lanes.map(({ mirror }, index) => ({ ...before.lanes[index], snapshot: snapshot(mirror) }));
    posing.latest = { ...before, lanes: snapshots, posed: true };
    playhead.jumpTo(posing.latest);
    simulation.shownLanes();
  }

  /** If the run has not gone on from the posed frame already, that is kept or taken back. */
  function end(keep: boolean): undefined {
    clearTimeout(holding);
    controls.grab = undefined;
    if (posing?.latest !== playhead.frame.value || playing.value) return;
    if (keep) playhead.keepPosed(posing.before);
    else playhead.jumpTo(posing.before);
  }

  const holding = setTimeout(() => !dragged && playing.value && pull(start), CLICK_TIME);
  return {
    moveTo(target) {
      dragged = true;
      pull(target);
      if (!playing.value) place(target);
    },
    release: () => end(true),
    cancel: () => end(false),
  };
}
