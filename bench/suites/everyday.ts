// Scenes that games have. A game drops a frame on its worst step, so that is reported beside the mean.
import type { StepTimes } from "../jobs/jobs.js";
import { table, times } from "../markdown.js";
import type { Case } from "../session.js";
import { EVERYDAY_WORKLOADS, type WorkloadName } from "../workloads.js";
import { compare, everyone, fastestRival, meanTable, type Suite } from "./comparison.js";

const worstStep = ({ durations }: StepTimes): number => Math.max(...durations);

export const everyday: Suite = {
  title: "Everyday scenes",
  rounds: 3,
  async run(session) {
    const cases = Object.keys(EVERYDAY_WORKLOADS).map((name): Case => [name as WorkloadName]);
    const contenders = everyone(session).map((who) => ({ ...who, rehearse: true }));
    const comparisons = await compare(session, cases, contenders);
    const worstSteps = comparisons.map(({ label, results }) => {
      const [own, rival] = [results[0], fastestRival(results)];
      const { title } = contenders[results.indexOf(rival)];
      return [label, worstStep(own), worstStep(rival), title, times(worstStep(rival) / worstStep(own))];
    });
    return [
      ...(session.scale > 1 ? ["These scenes are at their usual sizes, which fill their rooms."] : []),
      ...meanTable(comparisons, contenders),
      "Each step is taken from the run in which it was fastest, so that noise drops out.",
      table(["Worst step, ms", contenders[0].title, "Fastest peer", "Which is", "Lead"], worstSteps),
    ];
  },
};
