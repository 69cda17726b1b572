// The physical trials, on Saddle and the peers, and Saddle's known shortfalls.
import { SOLVER_NAMES } from "@saddle/core";
import { report, rounded, type Result } from "../accuracy/report.js";
import { SHORTFALLS } from "../accuracy/shortfalls.js";
import { failure, type Outcome, type Subjects } from "../accuracy/trial.js";
import { SUBJECTS } from "../accuracy/trials/index.js";
import type { TrialSetup } from "../jobs/accuracy.js";
import { table } from "../markdown.js";
import { inFreshProcess, type Session } from "../session.js";
import { everyone, withSolver, type Field, type Suite } from "./comparison.js";

/** A crash or a hang is an outcome too, and spoils no other. */
function outcomeOf(session: Session, setup: TrialSetup): Outcome {
  try {
    return inFreshProcess(session, "trial", setup);
  } catch (error) {
    return failure(error);
  }
}

export const accuracyOf = (title: string, subjects: Subjects, field: Field): Suite => ({
  title,
  isExact: true,
  flags: [],
  async run(session) {
    const [saddle, ...peers] = field(session);
    const contenders = [
      saddle,
      ...(session.solvers ?? []).map((solver) => withSolver(solver, saddle.engine)),
      ...peers,
    ];
    const trials = Object.values(subjects)
      .flat()
      .filter(({ name }) => session.trials?.includes(name) ?? true);
    const results = trials.map((trial): Result => ({
      trial,
      outcomes: contenders.map(({ engine, solver }) => outcomeOf(session, { engine, solver, trial: trial.name })),
    }));
    const titles = contenders.map(({ title }) => title);
    const blocks = [
      "Default settings, with sleep off. ✗ marks a target that is not met.",
      ...report(subjects, results, titles),
    ];

    const missed = results.filter(({ outcomes }) => outcomes[0].verdict !== "met").map(({ trial }) => trial.name);
    if (missed.length === 0) return blocks;
    process.exitCode = 1;
    return [...blocks, `Failed: at its default settings Saddle misses ${missed.join(", ")}.`];
  },
});

export const accuracy = accuracyOf("Accuracy", SUBJECTS, everyone);

export const shortfalls: Suite = {
  title: "Where Saddle falls short",
  isExact: true,
  flags: [],
  async run(session) {
    const columns = SOLVER_NAMES.map((solver) => inFreshProcess<number[]>(session, "shortfalls", { solver }));
    const rows = SHORTFALLS.map(({ title, answer }, i) => [
      title,
      ...[answer, ...columns.map((column) => column[i])].map(rounded),
    ]);
    return [table(["Figure", "Right answer", ...SOLVER_NAMES], rows)];
  },
};
