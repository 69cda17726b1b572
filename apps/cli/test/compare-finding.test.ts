import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stateFinding } from "../src/compare/solvers/finding.js";
import { beats, judge } from "../src/compare/solvers/ranking.js";

const sank = { key: "sank", name: "sinking", unit: "mm", meaning: "", resolution: 0.1, failure: 500 };
const overlap = { ...sank, key: "overlap", name: "overlap", failure: undefined };

/** `figures` has a value, or the values of several copies, for each solver. */
function contest(figures, { converged, ...conditions } = {}) {
  const standings = Object.entries(figures).map(([solver, values]) => ({
    solver,
    values: [values].flat(),
    converged: converged === undefined ? undefined : [converged],
  }));
  return { value: undefined, group: "equal-iterations", start: "cold", ...conditions, standings };
}

const NO_SWEEP = { name: undefined, value: undefined };
const find = (contests, focus = NO_SWEEP) => stateFinding([{ measure: sank, contests }], focus);
const headline = (...contests) => find(contests).sentences[0];

describe("a finding", () => {
  it("names the best, with its figure and the others'", () => {
    expect(headline(contest({ a: 20, b: [1, 2] }))).toBe(
      "By sinking: from a cold start, b is best (1 to 2 mm, against 20 mm for a).",
    );
    expect(headline(contest({ a: 1, b: 1.1, c: 9 }))).toContain("a and b share the lead");
  });

  it.each([
    ["within the spread", contest({ a: [2, 1, 9], b: [8, 12] }), /none is clear of the others/],
    ["below the resolution", contest({ a: 0.001, b: 0.05 }), /none is clear/],
    ["on either side of the converged run", contest({ a: 15, b: 24 }, { converged: 21 }), /nearer to its converged/],
    ["where all fail", contest({ a: 600, b: 2000 }), /all fail/],
    ["where all diverge", contest({ a: Infinity, b: Infinity }), /all fail \(no finished run\)/],
    ["where all are converged", contest({ a: 43, b: 44 }, { converged: 43.5 }), /as well as the converged run/],
    ["where the right answer is to fail", contest({ a: 0, b: 900 }, { converged: 900 }), /converged run fails too/],
    ["of one solver", contest({ a: 3 }), /a has no rival \(3 mm\)/],
  ])("claims no winner %s", (_, one, reason) => {
    const { sentences, verdicts } = find([one]);
    expect(sentences[0]).toMatch(reason);
    expect(verdicts[0].best).toEqual([]);
  });

  it("ranks a run that finishes above one that diverges, unless a copy of it diverges too", () => {
    expect(headline(contest({ a: Infinity, b: 80 }))).toContain("b is best");
    expect(headline(contest({ a: Infinity, b: [80, Infinity] }))).toContain("none wins");
  });

  it("does not pass off the figures of those that finished as the range of all", () => {
    expect(headline(contest({ a: 1, b: 80, c: Infinity }))).toContain("against 80 mm or divergence for b and c");
  });

  it("gives no credit for scoring below the converged run", () => {
    const { sentences } = find([contest({ stuck: 0.2, right: 24 }, { converged: 24 })]);
    expect(sentences[0]).toContain("right is best");
    expect(sentences.join()).toContain("Some runs of stuck score less than the converged run");
  });

  it.each([
    ["start", { start: "warm" }, "between cold and warm starts"],
    ["group", { group: "equal-time" }, "between equal iterations and equal time"],
    ["value", { value: 100 }, "along the sweep"],
  ])("says whether the ranking reverses with the %s", (condition, changed, words) => {
    const after = (figures) =>
      find([contest({ a: 1, b: 9 }, { value: 1 }), contest(figures, { value: 1, ...changed })], {
        name: "n",
        value: 1,
      });
    const reversed = after({ a: 30, b: 3 });
    expect(reversed.reverses).toEqual({ start: false, group: false, value: false, [condition]: true });
    expect(reversed.sentences[0]).toBe(`By sinking, no solver is best throughout. The ranking reverses ${words}.`);
    expect(reversed.sentences.join()).toMatch(new RegExp(`places ${words}.*a beats b.*1 against 9; but b beats a`));
    for (const figures of [
      { a: 2, b: 50 },
      { a: [30, 2], b: 3 },
      { a: 2000, b: 600 },
    ]) {
      expect(after(figures).sentences[0]).toContain("No two solvers change places.");
    }
  });

  it("opens with the solver that leads throughout, and says whether it leads alone", () => {
    const warm = (figures) => contest(figures, { start: "warm" });
    expect(headline(contest({ a: 1, b: 9 }), warm({ a: 2, b: 2 }))).toContain(
      "a is best in every comparison that separates the solvers (1 of 2)",
    );
    expect(headline(contest({ a: 1, b: 9, c: 50 }), warm({ a: 1, b: 1, c: 50 }))).toContain("a is among the best");
    expect(headline(contest({ a: 1, b: 9, c: 50 }), warm({ a: 1, b: 50, c: 9 }))).toContain(
      "Behind that, the ranking reverses between cold and warm starts",
    );
    expect(headline(contest({ a: 1, b: 9, c: 1 }), warm({ a: 1, b: 9 }))).toMatch(/a and c are best .* where ranked/);
    expect(headline(contest({ a: 1, b: 1 }), warm({ a: 2, b: 2 }))).toContain("no solver wins in any of 2");
  });

  it("finds no reversal between contests that differ in two ways", () => {
    const { reverses } = find([
      contest({ a: 1, b: 9 }),
      contest({ a: 9, b: 1 }, { start: "warm", group: "equal-time" }),
    ]);
    expect(Object.values(reverses)).toEqual([false, false, false]);
  });

  it("leads with the first measure that decides anything, and lets no failed run win by another", () => {
    const by = (first, second) =>
      stateFinding(
        [
          { measure: sank, contests: [contest(first)] },
          { measure: overlap, contests: [contest(second)] },
        ],
        NO_SWEEP,
      );
    expect(by({ a: 1, b: 1 }, { a: 9, b: 1 }).measure).toBe("overlap");
    expect(by({ a: 900, b: 900 }, { a: 9, b: 1 }).sentences.join()).not.toMatch(/overlap|best/);
    expect(by({ a: 1, b: 1, c: 900 }, { a: 9, b: 3, c: 0 }).sentences.at(-1)).toMatch(/by overlap, b\.$/);
    const untouched = { measure: overlap, contests: [contest({ a: 0, b: 0 })] };
    expect(stateFinding([untouched, { measure: sank, contests: [contest({ a: 9 })] }], NO_SWEEP).measure).toBe("sank");
    expect(by({ a: 1, b: 9 }, { a: 1, b: 1, c: 1 }).sentences.join()).toContain("There is no sinking for c");
  });

  it("leads with the engine's solvers where only they ran", () => {
    const engines = contest({ primal: 1, dual: 60 }, { group: "production", start: undefined });
    expect(find([engines]).sentences).toEqual([expect.stringContaining("among the engine's solvers, primal is best")]);
  });

  it("never names a leader that another beats, nor prints a hole", () => {
    const values = fc.array(fc.constantFrom(0, 0.05, 1, 1.2, 5, 400, 600, Infinity), { minLength: 1, maxLength: 3 });
    const figures = fc.dictionary(fc.constantFrom("a", "b", "c", "d"), values);
    const converged = fc.constantFrom(undefined, 0, 1, 600, Infinity);
    const property = fc.property(figures, figures, converged, (cold, warm, converged) => {
      const contests = [contest(cold, { converged }), contest(warm, { converged, start: "warm" })];
      for (const leader of judge(contests[0], sank).best) {
        expect(contests[0].standings.filter((other) => beats(other, leader, sank))).toEqual([]);
      }
      expect(find(contests).sentences.join()).not.toMatch(/undefined|NaN|Infinity|\(\)|, {2}| for \)/);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
