import type { Animated, Track } from "@saddle/core/shared";

/** A track's values at a time, without the time itself. */
export function sampleTrack(track: Track<readonly number[]>, time: number): number[] {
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
  const fraction = (at - from[0]) / (to[0] - from[0]);
  return from.slice(1).map((value, i) => value + fraction * (to[i + 1] - value));
}

export function valueAt(value: Animated, time: number): number {
  return typeof value === "number" ? value : sampleTrack(value, time)[0];
}
