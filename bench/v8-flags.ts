// Every V8 flag that the benchmark sets. Each suite prints its own, and docs/performance.md names them all.

export const V8_FLAGS = {
  /** WebAssembly starts in a slow tier, which a large module takes seconds to leave. This skips that tier. */
  optimised: "--no-liftoff",
  /** Lets the suite "memory" collect the garbage before it reads the size of the heap. */
  collectable: "--expose-gc",
} as const;

export type V8Flag = (typeof V8_FLAGS)[keyof typeof V8_FLAGS];

/** For a suite that names none of its own. */
export const NODE_FLAGS: readonly V8Flag[] = [V8_FLAGS.optimised, V8_FLAGS.collectable];
export const BROWSER_FLAGS: readonly V8Flag[] = [V8_FLAGS.optimised];

/** Chromium's switches for these flags, and for the shared memory that Box2D's SIMD build needs even on one thread. */
export const chromiumSwitches = (flags: readonly V8Flag[]): string[] => [
  `--js-flags=${flags.join(" ")}`,
  "--enable-features=SharedArrayBuffer",
];
