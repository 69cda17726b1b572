import { unknownName } from "@saddle/core";
import { ACCELERATIONS, FRICTION_LAWS } from "@saddle/lab";
import { Option, type Command } from "commander";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, parse } from "node:path";
import { parseStiffness, positiveNumber, wholeNumber } from "../options.js";
import { printable } from "../output/messages.js";
import { WHOLE_GALLERY, addSourceOptions, readScene } from "../read-scene.js";
import { planIntegrators } from "./numerics/integrators.js";
import { planPercolation } from "./numerics/percolation.js";
import { nameList, parseSweep, type CompareOptions } from "./options.js";
import { withPool } from "./pool.js";
import { PAGE_NAME, formatReport, openReport, slug, writeFigures } from "./report/output.js";
import { compareSolvers } from "./solvers/compare.js";
import { ENTRANT_NAMES } from "./solvers/entrants.js";
import { EXPERIMENT_NAMES } from "./solvers/experiments.js";
import { DEFAULT_COPIES, DEFAULT_SOLVERS, planComparison } from "./solvers/plan.js";
import type { Comparison } from "./tasks.js";

const numericalExperiments = new Map([
  ["integrators", planIntegrators],
  ["percolation", planPercolation],
]);
const experimentNames = [...EXPERIMENT_NAMES, ...numericalExperiments.keys()];

const HELP = `
Experiments: ${experimentNames.join(", ")}
The engine's solvers: primal, dual, auto
The lab's solvers: ${ENTRANT_NAMES.join(", ")}
  Each takes an acceleration, as in dual-jacobi+nesterov: ${ACCELERATIONS.slice(1).join(", ")}

Examples:
  saddle compare card-stack --param storeys=5
  saddle compare grasp-3d --param fingers=4
  saddle compare grasp --sweep friction-stiffness=1e2..1e5:4
  saddle compare mass-ratio --solvers projective,xpbd --contact-stiffness Infinity
  saddle compare my-scene.json --solvers primal-jacobi+chebyshev,dual-gauss-seidel,auto`;

export function addCompareCommand(program: Command): void {
  const command = program
    .command("compare")
    .description("run several solvers on one scene, and write a report")
    .argument("<name|file>", "an experiment, a gallery scene, or anything that convert reads")
    .option("--solvers <names>", `separated by commas (default: ${DEFAULT_SOLVERS.join(", ")})`, nameList)
    .option("--sweep <name=values>", "repeat for a,b,c or low..high:count of a parameter or an option", parseSweep)
    .option("--no-sweep", "leave out the experiment's own sweep")
    .option("--seconds <number>", "time to simulate (default: the gallery's, or 5)", positiveNumber)
    .option("--dt <seconds>", "length of a step (default: the scene's fixedStep, or 1/60)", positiveNumber)
    .option("--substeps <count>", "of the engine's dual solver, and of xpbd and projective", wholeNumber(1))
    .option(
      "--seeds <count>",
      `perturbed copies of every run (default: up to ${DEFAULT_COPIES}, where they tell most)`,
      wholeNumber(0, 1000),
    )
    .option("--seed <number>", "of the perturbations (default: 1)", wholeNumber(0, 2 ** 32 - 1))
    .optionsGroup("Options of the lab's solvers:")
    .option("--iterations <count>", "in each step or substep (default: 100, or 30 for grasp-3d)", wholeNumber(1))
    .option(
      "--contact-stiffness <N/m>",
      "of contacts, joints and motors; Infinity makes the dual solvers' hard (default: 10 × heaviest mass / dt²)",
      parseStiffness,
    )
    .option(
      "--friction-stiffness <Ns/m>",
      "k_f, or Infinity likewise (default: the contact stiffness × dt)",
      parseStiffness,
    )
    .addOption(new Option("--friction-law <name>", "(default: relaxed)").choices(FRICTION_LAWS))
    .option("--exponent <p>", "of the contact energy: 2 is linear, 2.5 Hertzian", positiveNumber)
    .option("--step-size <alpha>", "of the plain iteration", positiveNumber)
    .option("--relinearize", "have every solver evaluate its rows again as it goes, as xpbd and projective do")
    .option("--no-safeguard", "take steps that raise the cost too")
    .option("--no-warm-start", "run cold starts alone, and not warm ones beside them")
    .option("--no-reference", "leave out the runs that solve the same rows to convergence")
    .optionsGroup("Options:")
    .option("--out <folder>", "for the page, JSON and CSV (default: compare-NAME)")
    .option("--svg", "also write each plot and picture as a file")
    .option("--json", "print the results as JSON in place of the tables")
    .option("--threads <count>", "worker threads (default: one for each core)", wholeNumber(1, 256))
    .addHelpText("after", HELP);
  addSourceOptions(command).action(compare);
}

function plan(source: string, options: CompareOptions): { comparison: Comparison; file?: string } {
  const planNumerical = numericalExperiments.get(source);
  if (planNumerical) return { comparison: planNumerical(options) };
  const names = [...new Set([...experimentNames, ...WHOLE_GALLERY.map(({ name }) => name)])];
  if (!names.includes(source) && !/[./\\]/.test(source) && !existsSync(source)) {
    throw unknownName("experiment, gallery scene or file", source, names);
  }
  const found = readScene(source, options);
  const planned = planComparison(found, options);
  return { comparison: (perform) => compareSolvers(planned, perform), file: found.file };
}

async function compare(source: string, options: CompareOptions): Promise<void> {
  const { comparison, file } = plan(source, options);
  const folder = options.out ?? `compare-${slug(parse(source).name)}`;
  const write = openReport(folder, file);
  const report = await withPool(source, options.threads ?? availableParallelism(), comparison);
  write(report);
  if (options.svg) writeFigures(folder, report);
  if (options.json) console.log(JSON.stringify(report.results));
  else console.log(`${formatReport(report)}\n\nReport: ${printable(join(folder, PAGE_NAME))}`);
}
