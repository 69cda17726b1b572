import { readFileSync } from "node:fs";
import { afterEach, expect, it, vi } from "vitest";
import { inFreshProcess, type Session } from "../session.js";
import { accuracy } from "../suites/accuracy.js";
import { V8_FLAGS } from "../v8-flags.js";

vi.mock("../session.js");

afterEach(() => {
  process.exitCode = undefined;
});

/** The lines that the suite prints for one trial, unpadded, when the contenders' processes end as given. */
async function linesFor(choices: Partial<Session>, ...endings: object[]): Promise<string[]> {
  vi.mocked(inFreshProcess).mockImplementation(() => {
    const ending = endings.shift();
    if (ending instanceof Error) throw ending;
    return ending;
  });
  const session = {
    folder: "",
    rounds: 1,
    scale: 1,
    flags: [],
    peers: [],
    spatialPeers: [],
    trials: ["cradle"],
    ...choices,
  };
  return (await accuracy.run(session)).join("\n").replace(/ +/g, " ").split("\n");
}

it("shows every contender's outcome, and passes while Saddle at its defaults does", async () => {
  const lines = await linesFor(
    { solvers: ["dual"], peers: ["box2d", "rapier"] },
    { verdict: "met", figure: 100.12 },
    { verdict: "missed", figure: -41.0004 },
    new Error("Out of\nmemory."),
    { verdict: "unsupported", reason: "No circles." },
  );
  expect(lines).toEqual(
    expect.arrayContaining([
      "| Trial | Figure | Right answer | Target | Saddle | Saddle, dual | Box2D v3 | Rapier 0.19 SIMD |",
      expect.stringContaining("| 100 | 99 to 101 | 100.1 | −41 ✗ | failed ✗ | unsupported ✗ |"),
      "- ✗ Box2D v3 on `cradle`: Out of memory.",
      "- ✗ Rapier 0.19 SIMD on `cradle`: No circles.",
      "| Targets, of 1 | met | missed | failed | unsupported |",
      "| Saddle | 1 | 0 | 0 | 0 |",
      "| Saddle, dual | 0 | 1 | 0 | 0 |",
      "| Box2D v3 | 0 | 0 | 1 | 0 |",
      "| Rapier 0.19 SIMD | 0 | 0 | 0 | 1 |",
    ]),
  );
  expect(process.exitCode).toBeUndefined();
});

it.each([{ verdict: "missed", figure: 50 }, new Error("Crashed.")])(
  "fails when Saddle ends with %o",
  async (ending) => {
    expect(await linesFor({}, ending)).toContain("Failed: at its default settings Saddle misses cradle.");
    expect(process.exitCode).toBe(1);
  },
);

it.each(Object.values(V8_FLAGS))("names %s in the manual's method", (flag) => {
  expect(readFileSync(new URL("../../docs/performance.md", import.meta.url), "utf8")).toContain(`\`${flag}\``);
});
