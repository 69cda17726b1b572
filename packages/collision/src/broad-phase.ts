import { type AnyBroadPhase, type CoreState, Phase, invalidValue } from "@saddle/core/shared";

/** What the broad phase needs of a space. */
export interface CollisionSpace {
  /** As a broad phase of the user's own is given it. */
  fatBoxOf(state: CoreState, piece: number): object;
  /** Finds pairs by the built-in broad phase that is neither "auto" nor "sweep". */
  searchTree(state: CoreState): void;
}

/** The broad phase system. It has nothing to do while every shape stays inside its fat box. */
export function findPairs(state: CoreState, space: CollisionSpace, broadPhase: string | AnyBroadPhase): void {
  const { kernels } = state;
  if (!kernels.beginPairs()) return;
  if (typeof broadPhase !== "string") callCustom(state, space, broadPhase);
  else if (broadPhase === "sweep") kernels.sortAndSweep();
  else if (broadPhase === "auto") kernels.searchAdaptively();
  else space.searchTree(state);
  kernels.finishPairs();
}

function callCustom(state: CoreState, space: CollisionSpace, broadPhase: AnyBroadPhase): void {
  const { activePieces, offerActivePair } = state.kernels;
  const boxes = Array.from(activePieces.items.subarray(0, activePieces.length), (piece) =>
    space.fatBoxOf(state, piece),
  );
  const { phase } = state;
  let isOpen = true;
  const report = (first: number, second: number): void => {
    if (!isOpen || !boxes[first] || !boxes[second]) {
      throw invalidValue("report", `two indices below ${boxes.length}, before findPairs returns`, [first, second]);
    }
    offerActivePair(first, second);
  };
  state.phase = Phase.InCallback;
  try {
    broadPhase.findPairs(boxes, report);
  } finally {
    isOpen = false;
    state.phase = phase;
  }
}
