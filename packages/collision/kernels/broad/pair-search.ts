// The default broad phase. A sweep costs the same however few pieces have moved, and a tree is searched only for those.
import { Keys } from "../../../core/kernels";
import { Bands } from "./bands";
import { offerPairs } from "./pairs";
import { findPairsBySorting } from "./sort-and-sweep";
import { activePieces, fatBoxes, findActive, movedPieces } from "./spatial-index";
import { Search } from "./tree";

/** A search of the tree costs about as much as sweeping this many pieces. */
const SEARCH_COST: i32 = 4;

/** Adds the new pairs among the active pieces to `pairs`. */
export function findPairsAdaptively(bands: Bands, search: Search, pairs: Keys): void {
  if (SEARCH_COST * movedPieces.length > activePieces.length) return findPairsBySorting(bands, pairs);
  for (let i = 0; i < movedPieces.length; i++)
    offerPairs(movedPieces[i], findActive(fatBoxes[movedPieces[i]], search), pairs);
}
