// Scenes that games have. A game drops a frame on its worst step, so that is reported beside the mean.
import type { Case } from "../session.js";
import { EVERYDAY_WORKLOADS, type WorkloadName } from "../workloads.js";
import { compare, everyone, meanTable, worstStepTable, type Suite } from "./comparison.js";

export const everyday: Suite = {
  title: "Everyday scenes",
  rounds: 3,
  async run(session) {
    const cases = Object.keys(EVERYDAY_WORKLOADS).map((name): Case => [name as WorkloadName]);
    const contenders = everyone(session).map((who) => ({ ...who, rehearse: true }));
    const comparisons = await compare(session, cases, contenders);
    return [
      ...(session.scale > 1 ? ["These scenes are at their usual sizes, which fill their rooms."] : []),
      ...meanTable(comparisons, contenders),
      ...worstStepTable(comparisons, contenders),
    ];
  },
};
