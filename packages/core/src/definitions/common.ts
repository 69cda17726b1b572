/** A point or direction of any dimension. Code that has none only passes it on. */
export type AnyVector = ArrayLike<number>;

/** Anything that JSON can hold. */
export type JsonValue = null | boolean | number | string | readonly JsonValue[] | { readonly [key: string]: JsonValue };

/** What bodies, shapes and joints can be tagged with. Both survive `saveScene` and snapshots. */
export interface Labels {
  name?: string;
  /** The game's own data, stored as a copy in JSON. For a sprite or any other live object, use `setUserObject`. */
  userData?: JsonValue;
}

/** Values over the world's time, joined by straight lines and held before the first and after the last. */
export interface Track<Keyframe extends readonly number[]> {
  /** Each starts with its time in seconds. Times must rise. */
  keyframes: readonly Keyframe[];
  /** Starts again from time 0 after the last keyframe. Default false. */
  loop?: boolean;
}

/** A number that is constant, or keyframed over time. */
export type Animated = number | Track<readonly [time: number, value: number]>;

/** Changes to a definition: a key that is left out stays as it is, and `null` returns it to its default. */
export type Changes<Definition> = Definition extends unknown
  ? { [Key in keyof Definition]?: Partial<Definition[Key]> | Definition[Key] | null }
  : never;
