import { saved } from "../storage/lifetime";
import { List, Slots } from "../storage/list";
import { Pool } from "../storage/pool";
import { PiecePose } from "./piece-pose";

/** @shared */
export const enum PieceFlag {
  Sensor = 1 << 0,
  /** A chain's segment: solid from its first face only. */
  OneSided = 1 << 1,
  OneWay = 1 << 2,
  /** One of several that make up its shape, or did. */
  Partial = 1 << 3,
  Bouncy = 1 << 4,

  Static = 1 << 5,
  Kinematic = 1 << 6,
  /** Its body has other pieces. */
  Compound = 1 << 7,
  /** Its body is enabled, so it is in the broad phase. */
  Enabled = 1 << 8,
  /** With any of these, it can be flush with other pieces. */
  Seamed = Static | Kinematic | Compound,

  Asleep = 1 << 9,
  /** Its fat box has changed since pairs were last found. */
  Moved = 1 << 10,
  /** Is found through the resting tree, not the list of active pieces. */
  Resting = 1 << 11,
  /** Is in the list of active pieces, though perhaps no longer rightly. */
  Listed = 1 << 12,
  /** These say which lists its slot is still in, and so outlive the piece. */
  Listings = Listed | Moved,

  /** There is more to its material than a friction. */
  RichMaterial = 1 << 13,
  /** Its shape reports hits. */
  Watched = 1 << 14,
  Fluid = 1 << 15,
}

/**
 * What collides: a convex core of one, two or more vertices, grown by a rounding. A circle or a box is one piece, and
 * a concave polygon or a chain is several. The core is stored in f32 about the piece's own centre, which is in f64,
 * so that precision does not depend on where in the world, or in a large body, a piece is. @shared @readonly
 */
@unmanaged
export class Piece extends PiecePose {
  /** From the body's centre of mass to the core's farthest vertex: how far a radian of turning can move the outline. */
  reach: f32 = 0;
  /** From its centre to the core's farthest vertex. */
  radius: f32 = 0;
  rounding: f32 = 0;
  /** Its least width. */
  thickness: f32 = 0;
  flags: u16 = 0;
  vertexCount: u16 = 0;

  /** Where its vertices are in `outlines`. */
  outline: i32 = 0;
  body: i32 = 0;
  shape: i32 = 0;
  /** The next piece of the body. Those of a shape are together, in the order of the shapes. */
  next: i32 = 0;

  @inline
  is(flags: PieceFlag): bool {
    return (this.flags & flags) !== 0;
  }

  @inline
  mark(flags: PieceFlag): void {
    this.flags |= <u16>flags;
  }

  @inline
  unmark(flags: PieceFlag): void {
    this.flags &= ~(<u16>flags);
  }

  /** Whether another piece of its body is just the same. Equal outlines are stored once. */
  coincidesWith(other: Piece): bool {
    return this.outline === other.outline && this.rounding === other.rounding && this.isPlacedAs(other);
  }

  @inline
  get isDynamic(): bool {
    return !this.is(PieceFlag.Static | PieceFlag.Kinematic);
  }
}

export const pieces: Slots<Piece> = saved(new Slots<Piece>());
export const outlines = saved(new Pool());
export const outlineBytes: List<u8> = outlines.bytes;
