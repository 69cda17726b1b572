import type { Animated, Track } from "@saddle/core/shared";

type Blend = (from: readonly number[], to: readonly number[], fraction: number) => number[];

const linear: Blend = (from, to, fraction) => from.map((value, i) => value + fraction * (to[i] - value));

/** A track's values at a time, without the time itself. */
export function sampleTrack(track: Track<readonly number[]>, time: number, blend: Blend = linear): number[] {
  const { keyframes, loop } = track;
  const last = keyframes[keyframes.length - 1];
  const at = loop && last[0] > 0 ? time % last[0] : time;
  if (at >= last[0]) return last.slice(1);
  if (at <= keyframes[0][0]) return keyframes[0].slice(1);
  let [before, after] = [0, keyframes.length - 1];
  while (after - before > 1) {
    const middle = (before + after) >> 1;
    if (keyframes[middle][0] <= at) before = middle;
    else after = middle;
  }
  const [from, to] = [keyframes[before], keyframes[after]];
  return blend(from.slice(1), to.slice(1), (at - from[0]) / (to[0] - from[0]));
}

export function valueAt(value: Animated, time: number): number {
  return typeof value === "number" ? value : sampleTrack(value, time)[0];
}
