import { expect, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import { sampleTrack } from "../src/tracks.js";

/** At uneven times from 1 to 100, on the parabola t² and the line −t. */
const keyframes = Array.from({ length: 10 }, (_, i) => (i + 1) ** 2).map((time) => [time, time * time, -time]);

it("a track runs along the chords between its keyframes", () => {
  for (let time = 1; time < 100; time += 0.37) {
    const [from, to] = [0, 1].map((next) => (Math.floor(Math.sqrt(time)) + next) ** 2);
    expectNear(sampleTrack({ keyframes }, time), [(from + to) * time - from * to, -time], 1e-11);
  }
});

it("it holds its first and last values beyond its ends", () => {
  expect([0, 1e9].flatMap((time) => sampleTrack({ keyframes }, time))).toEqual([1, -1, 10_000, -100]);
});

it("a loop starts again from time 0", () => {
  for (const time of [0, 0.5, 42.25])
    expect(sampleTrack({ keyframes, loop: true }, 300 + time)).toEqual(sampleTrack({ keyframes }, time));
  expect(sampleTrack({ keyframes: [[0, 7]], loop: true }, 5)).toEqual([7]);
});
