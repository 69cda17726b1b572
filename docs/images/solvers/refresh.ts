// Measures the tables and plots of docs/comparison.md again. After a build, run: npx tsx docs/images/solvers/refresh.ts
// Names of tables after that, such as card-stack-3d, limit it to those.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { count, figure, table } from "../../../bench/markdown.js";

interface Sample {
  readonly status: string;
  readonly score?: number;
  readonly deviation?: number;
  readonly measures: Readonly<Record<string, number>>;
}
interface Run extends Sample {
  readonly group: string;
  readonly solver: string;
  readonly perturbed: readonly Sample[];
}
interface Case {
  readonly value?: number;
  readonly runs: readonly Run[];
}

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** Runs `saddle compare`, and keeps the first figure of each of these names. */
function compare(experiment: string, figures: readonly string[], flags: readonly string[] = []): Case[] {
  const folder = mkdtempSync(join(tmpdir(), "saddle-"));
  try {
    const command = [pathOf("../../../dist/cli.js"), "compare", experiment, ...flags, "--svg", "--out", folder];
    execFileSync(process.execPath, command, { stdio: ["ignore", "ignore", "inherit"] });
    const files = readdirSync(folder).sort((a, b) => parseInt(a) - parseInt(b) || 0);
    for (const name of figures) {
      const file = files.find((candidate) => candidate.replace(/^\d+-/, "") === `${name}.svg`);
      if (!file) throw new Error(`The report on ${experiment} has no figure "${name}".`);
      copyFileSync(join(folder, file), pathOf(`${experiment}-${name}.svg`));
    }
    return JSON.parse(readFileSync(join(folder, "results.json"), "utf8")).cases;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const PUBLISHED = ["projective", "xpbd", "xpbd-small-steps", "primal-jacobi", "dual-jacobi", "dual-gauss-seidel"];
const PRODUCTION = ["primal", "dual"];

/** A row's runs are those of its solver in these groups. */
const ROWS = [
  ...PUBLISHED.map((solver) => ({
    label: `\`${solver}\``,
    solver,
    groups: ["equal-iterations-cold", "equal-iterations"],
  })),
  { label: "converged", solver: "primal-gauss-newton", groups: ["converged-relinearized"] },
  ...PRODUCTION.map((solver) => ({ label: `\`${solver}\` (production)`, solver, groups: ["production"] })),
];

/** A row for each solver that `read` has every figure of, and a column for each case. A cell holds "cold / warm". */
function sweepTable(name: string, cases: readonly Case[], read: (run: Run) => string | undefined): string {
  const rows = ROWS.map(({ label, solver, groups }) => {
    const cells = cases.map(({ runs }) => {
      const found = groups.flatMap((group) => runs.filter((run) => run.group === group && run.solver === solver));
      const figures = found.flatMap((run) => (run.status === "finished" ? (read(run) ?? []) : run.status));
      return [...new Set(figures)].join(" / ");
    });
    return [label, ...cells];
  });
  const header = [name, ...cases.map(({ value }) => (value === undefined ? "Spread, %" : count(value)))];
  return table(
    header,
    rows.filter(([, ...cells]) => cells.every(Boolean)),
  );
}

const score = (run: Run): string => figure(run.score ?? NaN);
const percent = (run: Run): string => (run.score ?? NaN).toFixed(0);
const moved = (run: Run): string => figure(1000 * run.measures.displacement);

function fromConverged({ deviation }: Run): string | undefined {
  if (deviation === undefined) return undefined;
  return deviation < 1e-4 ? "< 0.1" : figure(1000 * deviation);
}

function fallenOrMoved(run: Run): string {
  const fallen = [run, ...run.perturbed].flatMap((sample) => sample.score ?? []);
  const ends = new Set([Math.min(...fallen), Math.max(...fallen)]);
  return fallen.some(Boolean) ? `${[...ends].join("–")} fall` : moved(run);
}

/** The median step of each solver, from a cold start where it has one. */
function costTable(cases: readonly Case[]): string {
  const rows = ROWS.filter(({ label }) => label !== "converged").map(({ label, solver, groups }) => {
    const runs = cases.map((one) => one.runs.find((run) => run.solver === solver && run.group === groups[0]));
    return [label, ...runs.map((run) => 1000 * (run?.measures.solverMilliseconds ?? NaN))];
  });
  return table(["Solver", "Card stack, µs", "Pile, µs"], rows);
}

// Naming the solvers has small steps run at every value of a sweep.
const ALL = ["--solvers", [...new Set(["primal-jacobi", ...PUBLISHED, ...PRODUCTION])].join()];
const RATIOS = [...ALL, "--sweep", "ratio=1,1e2,1e4,1e6", "--seeds", "0"];
const CARD_FIGURES = ["primal-jacobi-cold", "primal-jacobi-warm", "xpbd-cold", "error-by-iteration"].map(
  (name) => `${name}-iterations-10`,
);

/** Two tables share each of these, and run it once. */
let cardCases: Case[] | undefined;
let pileCases: Case[] | undefined;
const cards = (): Case[] => (cardCases ??= compare("card-stack", CARD_FIGURES, [...ALL, "--seeds", "4"]));
const pile = (): Case[] => (pileCases ??= compare("well-conditioned", [], [...ALL, "--seeds", "0"]));
const springs = (): Case[] => compare("stiffness-ratio", ["condition-number"], [...RATIOS, "--param", "swing=3"]);
const beam = (): Case[] => compare("force-distribution", ["contact-forces-at-the-end-warm-start"]);

const tables: Record<string, () => string> = {
  "card-stack": () => sweepTable("Iterations", cards(), fallenOrMoved),
  grasp: () => sweepTable("k_f, N s/m", compare("grasp", [], [...ALL, "--seeds", "0"]), score),
  "mass-ratio": () => sweepTable("Mass ratio", compare("mass-ratio", ["condition-number"], RATIOS), score),
  "stiffness-ratio": () => sweepTable("Stiffness ratio", springs(), fromConverged),
  "well-conditioned": () => sweepTable("Iterations", pile(), moved),
  "force-distribution": () => sweepTable("Solver", beam(), percent),
  "card-stack-3d": () => sweepTable("Iterations", compare("card-stack-3d", ["xpbd-cold-iterations-10"]), fallenOrMoved),
  "grasp-3d": () => sweepTable("k_f, N s/m", compare("grasp-3d", []), score),
  cost: () => costTable([cards(), pile()].map((cases) => cases[cases.length - 1])),
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(tables);
const page = pathOf("../../comparison.md");
const marked = /(?<=<!-- ([\w-]+) -->\n\n)(?:\|.*\n)+/g;
writeFileSync(
  page,
  readFileSync(page, "utf8").replace(marked, (old, name: string) =>
    wanted.includes(name) ? `${tables[name]()}\n` : old,
  ),
);
