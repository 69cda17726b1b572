// The pieces that may hide the ground at a seam. They are looked for as they are needed, so nothing is precomputed, and it
// works across bodies and the parts of a shape.
import {
  Contact,
  Keys,
  List,
  NONE,
  PieceFlag,
  contactGraph,
  contacts,
  edgeOf,
  pieces,
  unset,
} from "../../../core/kernels";
import { Box } from "../broad/box";
import { findObstacles } from "../broad/spatial-index";
import { Search } from "../broad/tree";
import { findContact } from "../contacts/contacts";
import { mayCollide } from "../contacts/filter";

/** A search of the spatial index costs about as much as trying this many of the mover's contacts. */
const MOST_WALKED: i32 = 8;

/** A contact, seen as a mover on ground that may have seams. */
@unmanaged
export class Neighbourhood {
  contact: Contact = unset<Contact>();
  groundIsA: bool = false;
  candidates: List<i32> = new List<i32>();
  private keys: Keys = new Keys();
  private search: Search = new Search();

  get ground(): i32 {
    return this.groundIsA ? this.contact.pieceA : this.contact.pieceB;
  }

  get mover(): i32 {
    return this.groundIsA ? this.contact.pieceB : this.contact.pieceA;
  }

  /** Turns the manifold's normal into one that points out of the ground. */
  get side(): f32 {
    return this.groundIsA ? 1 : -1;
  }

  /** Lists what else is near the mover. Returns false, and gives up, if that is a lot and the ground is static. */
  listNearMover(): bool {
    const ground = pieces[this.ground];
    const mover = this.mover;
    const candidates = this.candidates;
    candidates.clear();
    const mostWalked = ground.is(PieceFlag.Static) ? MOST_WALKED : i32.MAX_VALUE;
    // Only its own pieces move with a dynamic body.
    const onlyBody = ground.isDynamic ? ground.body : NONE;
    let walked = 0;
    for (let half = contactGraph.first(pieces[mover].body); half !== NONE; half = contactGraph.next(half)) {
      if (++walked > mostWalked) return false;
      if (onlyBody !== NONE && contactGraph.across(half) !== onlyBody) continue;
      const other = contacts[edgeOf(half)];
      if (other.pieceA === mover || other.pieceB === mover) candidates.push(other.pieceA + other.pieceB - mover);
    }
    return true;
  }

  /** In the order of their slots, so that the choice does not depend on how the spatial index was built. */
  listObstaclesIn(box: Box): void {
    const found = findObstacles(box, this.search);
    const keys = this.keys;
    keys.clear();
    for (let i = 0; i < found.length; i++) if (pieces[found[i]].is(PieceFlag.Enabled)) keys.push(found[i]);
    keys.sort();
    keys.listItemsInto(this.candidates);
  }

  /** Whether a piece is another solid one, with sharp edges, that moves with the ground. */
  isPartOfGround(slot: i32): bool {
    const piece = pieces[slot];
    const ground = pieces[this.ground];
    const movesWithGround = piece.body === ground.body || !(piece.isDynamic || ground.isDynamic);
    if (piece === ground || !movesWithGround || piece.is(PieceFlag.Sensor) || piece.rounding > 0) return false;
    return !piece.is(PieceFlag.OneWay) || ground.is(PieceFlag.OneWay) || bearsOn(this.mover, slot);
  }

  stopsMover(slot: i32): bool {
    return pieces[slot].shape === pieces[this.ground].shape || mayCollide(pieces[this.mover], pieces[slot]);
  }
}

function bearsOn(mover: i32, piece: i32): bool {
  const slot = findContact(mover, piece);
  return slot !== NONE && contacts[slot].isLoaded;
}
