// What a comparison found, in sentences, worked out from its contests.
import { formatFigure, listed } from "../report/report.js";
import { formatSpread } from "./measures.js";
import type { Group } from "./outcomes.js";
import {
  CONDITIONS,
  fails,
  findReversals,
  isFlattered,
  judge,
  type Condition,
  type Contest,
  type Lead,
  type Reversal,
  type Standing,
  type Verdict,
} from "./ranking.js";
import type { Quantity } from "./scores.js";

/** Every contest of a comparison, by one measure. */
export interface Ranking {
  readonly measure: Quantity;
  readonly contests: readonly Contest[];
}

/** The sweep, and the value that the report leads with. */
export interface Focus {
  readonly name: string | undefined;
  readonly value: number | undefined;
}

export interface Finding {
  /** The key of the measure that ranks. */
  readonly measure: string;
  /** The first is the headline. */
  readonly sentences: readonly string[];
  readonly verdicts: readonly (Omit<Contest, "standings"> & { kind: Verdict["kind"]; best: string[] })[];
  /** Whether two solvers change places between starts, between equal iterations and time, and along the sweep. */
  readonly reverses: Readonly<Record<Condition, boolean>>;
}

const isProduction = ({ group }: Contest): boolean => group === "production";

/** A measure that is 0 throughout, as joint error is without joints, is not worth a word unless it is a task. */
const isTelling = (standings: readonly Standing[], { failure }: Quantity): boolean =>
  failure !== undefined || standings.some(({ values }) => values.some(Boolean));

/** The first measure that decides any of the contests that are picked, or else that tells anything of them. */
function decisive(rankings: readonly Ranking[], pick: (contest: Contest) => boolean): Ranking | undefined {
  const decides = ({ measure, contests }: Ranking): boolean =>
    contests.some((contest) => pick(contest) && ["ranked", "all-fail"].includes(judge(contest, measure).kind));
  const telling = (least: number): Ranking | undefined =>
    rankings.find(({ measure, contests }) =>
      contests.filter(pick).some(({ standings }) => standings.length >= least && isTelling(standings, measure)),
    );
  return rankings.find(decides) ?? telling(2) ?? telling(1);
}

/** `rankings` begin with the most telling measure. */
export function stateFinding(rankings: readonly Ranking[], focus: Focus): Finding {
  const hasLab = !rankings[0].contests.every(isProduction);
  const isMain = (contest: Contest): boolean => isProduction(contest) !== hasLab;
  const isAt = (contest: Contest, group: Group): boolean => contest.value === focus.value && contest.group === group;
  const isShown = (contest: Contest): boolean => isAt(contest, hasLab ? "equal-iterations" : "production");
  const isOfEngines = (contest: Contest): boolean => hasLab && isAt(contest, "production");
  const isMeasured = ({ contests }: Ranking): boolean =>
    contests.some((contest) => isMain(contest) && contest.standings.length > 0);
  const main = decisive(rankings, isMain) ?? rankings.find(isMeasured) ?? rankings[0];
  const engines = decisive(rankings, isOfEngines);
  const { measure } = main;
  const contests = main.contests.filter(isMain);
  const reversals = CONDITIONS.map((condition) => findReversals(contests, condition, measure));
  const where = focus.name ? ` at ${focus.name} = ${focus.value}` : "";
  const atEqualTime = contests.filter((contest) => isAt(contest, "equal-time"));
  const reversing = CONDITIONS.filter((_, i) => reversals[i].length > 0);

  const sentences = [
    describeOverall(measure, contests, reversing),
    describeContests(`By ${measure.name}${where}`, measure, contests.filter(isShown)),
    describeContests("At equal time in place of equal iterations", measure, atEqualTime),
    CONDITIONS.flatMap((condition, i) => describeReversals(measure, condition, reversals[i], focus)),
    describeAbsent(rankings, main, isShown),
    describeFlattery(measure, contests),
    describeOthers(rankings, main, isShown, where),
    engines
      ? describeContests(`By ${engines.measure.name}${where}`, engines.measure, engines.contests.filter(isOfEngines))
      : [],
  ];
  return {
    measure: measure.key,
    sentences: sentences.flat(),
    verdicts: main.contests.map((contest) => {
      const { kind, best } = judge(contest, measure);
      const { value, group, start } = contest;
      return { value, group, start, kind, best: solversOf(best) };
    }),
    reverses: Object.fromEntries(CONDITIONS.map((key) => [key, reversing.includes(key)])) as Finding["reverses"],
  };
}

const solversOf = (standings: readonly Standing[]): string[] => standings.map(({ solver }) => solver);
const namesOf = (standings: readonly Standing[]): string => listed(solversOf(standings));
const among = ({ start }: Contest): string => (start ? `from a ${start} start` : "among the engine's solvers");

/** "12 mm" for one run or for runs that agree, and otherwise "12 to 15 mm". It says if some did not finish. */
function formatRange(standings: readonly Standing[], { unit }: Quantity): string {
  const all = standings.flatMap((standing) => standing.values);
  const values = all.filter(Number.isFinite);
  if (values.length === 0) return "no finished run";
  const ends = new Set([Math.min(...values), Math.max(...values)].map(formatFigure));
  return [[...ends].join(" to "), unit ?? [], values.length < all.length ? "or divergence" : []].flat().join(" ");
}

const CHANGES: Record<Condition, string> = {
  start: "between cold and warm starts",
  group: "between equal iterations and equal time",
  value: "along the sweep",
};

/** Who leads over all starts, budgets and values. A run that was left out, as for unequal time, is no defeat. */
function describeOverall(measure: Quantity, contests: readonly Contest[], reversing: readonly Condition[]): string[] {
  if (contests.length < 2) return [];
  const decided = contests
    .map((contest) => ({ ranked: solversOf(contest.standings), best: solversOf(judge(contest, measure).best) }))
    .filter(({ best }) => best.length > 0);
  if (decided.length === 0) return [`By ${measure.name}, no solver wins in any of ${contests.length} comparisons.`];
  const leaders = [...new Set(decided.flatMap(({ best }) => best))];
  const always = leaders.filter((one) =>
    decided.every(({ ranked, best }) => best.includes(one) || !ranked.includes(one)),
  );
  const isAbsent = decided.some(({ ranked }) => always.some((one) => !ranked.includes(one)));
  const scope = `every comparison that separates the solvers (${decided.length} of ${contests.length})`;
  const alone = leaders.length === always.length ? "best" : "among the best";
  const lead =
    always.length === 0
      ? "no solver is best throughout"
      : `${listed(always)} ${always.length > 1 ? "are" : "is"} ${alone} in ${scope}${isAbsent ? ", where ranked" : ""}`;
  const changes = listed(reversing.map((condition) => CHANGES[condition]));
  const order = changes
    ? `${always.length > 0 ? "Behind that, the" : "The"} ranking reverses ${changes}.`
    : "No two solvers change places.";
  return [`By ${measure.name}, ${lead}. ${order}`];
}

function describeVerdict(contest: Contest, measure: Quantity): string {
  const { standings } = contest;
  const { kind, best } = judge(contest, measure);
  const all = formatRange(standings, measure);
  switch (kind) {
    case "too-few":
      return standings.length > 0 ? `${namesOf(standings)} has no rival (${all})` : "nothing was measured";
    case "all-fail":
      return `none wins, since all fail (${all})`;
    case "converged-fails":
      return "none wins, since the converged run fails too";
    case "all-converged":
      return `none wins, since all do as well as the converged run (${all})`;
    case "level":
      return standings.some((standing) => isFlattered(standing, measure))
        ? `none wins, since none is clearly nearer to its converged run (${all})`
        : `none wins, since none is clear of the others (${all})`;
    case "ranked": {
      const rest = standings.filter((standing) => !best.includes(standing));
      const others = rest.length > 2 ? `the other ${rest.length}` : namesOf(rest);
      const figures = `${formatRange(best, measure)}, against ${formatRange(rest, measure)} for ${others}`;
      return `${namesOf(best)} ${best.length > 1 ? "share the lead" : "is best"} (${figures})`;
    }
  }
}

function describeContests(opening: string, measure: Quantity, contests: readonly Contest[]): string[] {
  if (contests.length === 0) return [];
  const verdicts = contests.map((contest) => describeVerdict(contest, measure));
  if (verdicts.length > 1 && new Set(verdicts).size === 1) return [`${opening}: from either start, ${verdicts[0]}.`];
  return [`${opening}: ${verdicts.map((verdict, i) => `${among(contests[i])}, ${verdict}`).join("; ")}.`];
}

function describeAbsent(rankings: readonly Ranking[], main: Ranking, pick: (contest: Contest) => boolean): string[] {
  const solversIn = ({ contests }: Ranking): string[] =>
    contests.filter(pick).flatMap(({ standings }) => solversOf(standings));
  const absent = new Set(rankings.flatMap(solversIn).filter((solver) => !solversIn(main).includes(solver)));
  return absent.size > 0
    ? [`There is no ${main.measure.name} for ${listed([...absent], "or")}, which other measures rank.`]
    : [];
}

function describeFlattery(measure: Quantity, contests: readonly Contest[]): string[] {
  const standings = contests.flatMap((contest) => contest.standings);
  const names = new Set(standings.filter((standing) => isFlattered(standing, measure)).map(({ solver }) => solver));
  if (names.size === 0) return [];
  return [
    `Some runs of ${listed([...names])} score less than the converged run. That counts as an error of the same size.`,
  ];
}

function describeReversals(
  measure: Quantity,
  condition: Condition,
  reversals: readonly Reversal[],
  focus: Focus,
): string[] {
  if (reversals.length === 0) return [];
  const places: Record<Condition, (contest: Contest) => string> = {
    start: among,
    group: ({ group }) => `at ${group.replace("-", " ")}`,
    value: ({ value }) => `at ${focus.name} = ${value}`,
  };

  // The best example has a spread, a winner that holds, equal iterations, and the case that the report leads with.
  const merit = (reversal: Reversal): number =>
    reversal.reduce((sum, { contest, winner }) => {
      const marks = [
        winner.values.length > 1,
        !fails(winner.values, measure),
        contest.group !== "equal-time",
        contest.value === focus.value,
      ];
      return sum + marks.reduce((total, mark) => 2 * total + Number(mark), 0);
    }, 0);
  const example = reversals.reduce((a, b) => (merit(b) > merit(a) ? b : a));
  const shared = CONDITIONS.filter((key) => key !== condition && example[0].contest[key] !== undefined);
  const setting = shared.map((key) => places[key](example[0].contest));
  const describeLead = ({ contest, winner, loser }: Lead): string =>
    `${winner.solver} beats ${loser.solver} ${places[condition](contest)}, by ${formatSpread(winner.values)} against ` +
    `${formatSpread(loser.values)}${fails(winner.values, measure) ? ", though both fail" : ""}`;
  const pairs = new Set(reversals.map(([{ winner, loser }]) => [winner.solver, loser.solver].sort().join()));
  const change = `${pairs.size > 1 ? `${pairs.size} pairs change` : "One pair changes"} places ${CHANGES[condition]}`;
  const opening = setting.length > 0 ? `${setting.join(" and ")}, ` : "";
  return [`${change}: ${opening}${example.map(describeLead).join("; but ")}.`];
}

/** The leaders by each other measure, among the runs that did not fail by the main one. */
function describeOthers(
  rankings: readonly Ranking[],
  main: Ranking,
  pick: (contest: Contest) => boolean,
  where: string,
): string[] {
  const failed = main.contests
    .filter(pick)
    .map(({ standings }) => solversOf(standings.filter(({ values }) => fails(values, main.measure))));
  const others = rankings.flatMap(({ measure, contests }) => {
    const held = contests.filter(pick).map((contest, i) => {
      return { ...contest, standings: contest.standings.filter(({ solver }) => !failed[i].includes(solver)) };
    });
    if (
      measure === main.measure ||
      !held.some(({ standings }) => standings.length > 1 && isTelling(standings, measure))
    )
      return [];
    const leaders = held.map((contest) => namesOf(judge(contest, measure).best) || "none");
    const byStart = leaders.map((names, i) => `${names} (${held[i].start})`);
    return `by ${measure.name}, ${new Set(leaders).size === 1 ? leaders[0] : byStart.join(", and ")}`;
  });
  return others.length > 0 ? [`The best by other measures${where}: ${others.join("; ")}.`] : [];
}
