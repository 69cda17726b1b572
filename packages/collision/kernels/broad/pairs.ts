// Two pieces have a contact exactly when their fat boxes overlap. So a pair is new when the boxes overlap now and did
// not when pairs were last found, and no table of pairs is needed. New pairs are sorted before they become contacts,
// which makes the motion the same whichever broad phase found them.
import {
  DIMENSIONS,
  Keys,
  List,
  PieceFlag,
  contactGraph,
  contacts,
  itemOf,
  pieces,
  rankOf,
  sortKey,
} from "../../../core/kernels";
import { mayCollide } from "../contacts/filter";
import { pairPieces } from "../contacts/pairing";
import { emptyBox, overlap } from "./box";
import {
  activePieces,
  fatBoxes,
  findPieces,
  findResting,
  hasResting,
  movedPieces,
  pairedBoxes,
  restIdlePieces,
  tidyActivePieces,
} from "./spatial-index";
import { Search } from "./tree";

/** Adds two pieces whose fat boxes overlap to `pairs`, if they are new and may meet. A pair may be offered more than once. @inline */
export function offerPair(a: i32, b: i32, pairs: Keys): void {
  if (overlap(pairedBoxes[a], pairedBoxes[b]) || !mayCollide(pieces[a], pieces[b])) return;
  pairs.push(sortKey(min(a, b), max(a, b)));
}

/** The same for a piece and each of some others. */
export function offerPairs(slot: i32, others: List<i32>, pairs: Keys): void {
  for (let i = 0; i < others.length; i++) if (others[i] !== slot) offerPair(slot, others[i], pairs);
}

/** For a user's broad phase: offers the pair at two indices of the active list, if their boxes do overlap. */
export function offerPairAt(first: i32, second: i32, pairs: Keys): void {
  const a = activePieces[first];
  const b = activePieces[second];
  if (overlap(fatBoxes[a], fatBoxes[b])) offerPair(a, b, pairs);
}

/** Starts a broad phase, and returns whether there is anything for it to do. */
export function beginBroadPhase(pairs: Keys): bool {
  if (movedPieces.length === 0) return false;
  pairs.clear();
  tidyActivePieces();
  return true;
}

/** Ends one that has put the pairs among the active pieces in `pairs`. */
export function finishBroadPhase(pairs: Keys, search: Search): void {
  for (let i = 0; hasResting() && i < movedPieces.length; i++)
    offerPairs(movedPieces[i], findResting(fatBoxes[movedPieces[i]], search), pairs);
  addContacts(pairs, search.found);
  for (let i = 0; i < movedPieces.length; i++) {
    const slot = movedPieces[i];
    notePaired(slot);
    pieces[slot].unmark(PieceFlag.Moved);
  }
  movedPieces.clear();
  restIdlePieces(pairs);
  pairs.discard();
}

/** Makes the contacts of one piece whose box has changed in the middle of a step. `pairs` is scratch. */
export function pairAtOnce(slot: i32, pairs: Keys, search: Search): void {
  pairs.clear();
  offerPairs(slot, findPieces(fatBoxes[slot], search), pairs);
  addContacts(pairs, search.found);
  notePaired(slot);
}

/** A mesh's pairs always count as new, since a piece that moves within its box meets other triangles. @inline */
function notePaired(slot: i32): void {
  pairedBoxes[slot] = pieces[slot].isMesh ? emptyBox() : fatBoxes[slot];
}

function addContacts(pairs: Keys, scratch: List<i32>): void {
  pairs.sort();
  let count = 0;
  for (let i = 0; i < pairs.length; i++) if (i === 0 || pairs[i] !== pairs[i - 1]) pairs[count++] = pairs[i];
  // A new world soon has a few more, for which the whole list would move. In space that takes several steps' time.
  contacts.expectNew(DIMENSIONS === 2 ? count : count + (count >> 3));
  contactGraph.expect(max(0, contacts.count + count - contacts.length));
  for (let i = 0; i < count; i++) pairPieces(rankOf(pairs[i]), itemOf(pairs[i]), scratch);
}
