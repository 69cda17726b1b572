/** What examining a contact has found, for whoever must act on it outside the contact's own record. */
export const enum Change {
  None = 0,
  /** Its flags, or a sleeper in it, may call for more. An examination adds it to each change below but `Disjoint` and `Deferred`. */
  FollowUp = 1 << 0,
  /** It has a manifold, and had none. */
  Began = 1 << 1,
  /** It had one, and has none. */
  Ended = 1 << 2,
  /** Its manifold lies on other faces than before. */
  NewFaces = 1 << 3,
  /** It is deeper than `DEEP_OVERLAP`. */
  Deep = 1 << 4,
  /** A dynamic piece is deeper than `PRESSED_DEPTH` in one that cannot be pushed. */
  Pressed = 1 << 5,
  /** It began deeper than its pieces' speeds explain. */
  BeganInOverlap = 1 << 6,
  /** The same, by more than `DEEP_OVERLAP`. */
  BeganDeep = 1 << 7,
  /** Its boxes have parted. */
  Disjoint = 1 << 8,
  /** It depends on other contacts, and is to be collided in its turn. */
  Deferred = 1 << 9,
  /** It has come to have one point, or ceased to. */
  Regrouped = 1 << 10,
}

@unmanaged
export class ContactChange {
  slot: i32 = 0;
  change: Change = Change.None;
}
