// `pnpm bench [suites]`: measures dist/ beside the peers, and prints Markdown.
import { SOLVER_NAMES, unknownName } from "@saddle/core";
import { Argument, Command, InvalidArgumentError } from "commander";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { SPATIAL_SUITES } from "./3d/suites.js";
import { SPATIAL_TRIALS_BY_NAME } from "./3d/trials/index.js";
import { SPATIAL_WORKLOADS } from "./3d/workloads.js";
import { TRIALS_BY_NAME } from "./accuracy/trials/index.js";
import { bundleJobs } from "./bundles.js";
import { isSpatial, type EngineName } from "./engines/engine.js";
import type { Session } from "./session.js";
import { accuracy, shortfalls } from "./suites/accuracy.js";
import { browser } from "./suites/browser.js";
import type { Suite } from "./suites/comparison.js";
import { memory, queries, scaling, startUp } from "./suites/costs.js";
import { destruction } from "./suites/destruction.js";
import { everyday } from "./suites/everyday.js";
import { gradients } from "./suites/gradients.js";
import { published } from "./suites/published.js";
import { render } from "./suites/render.js";
import { auto, broadPhases, primal } from "./suites/settings.js";
import { speed, threads, variations } from "./suites/speed.js";
import { NODE_FLAGS } from "./v8-flags.js";
import { WORKLOADS } from "./workloads.js";

const SUITES = {
  accuracy,
  shortfalls,
  speed,
  variations,
  everyday,
  browser,
  threads,
  primal,
  auto,
  "broad-phases": broadPhases,
  queries,
  destruction,
  memory,
  scaling,
  "start-up": startUp,
  render,
  gradients,
  published,
  ...SPATIAL_SUITES,
};
const PEERS: readonly EngineName[] = ["box2d", "rapier", "rapier-new", "rapier-3d", "jolt", "havok"];
const SCENES = Object.keys({ ...WORKLOADS, ...SPATIAL_WORKLOADS });
const TRIALS = Object.keys({ ...TRIALS_BY_NAME, ...SPATIAL_TRIALS_BY_NAME });
const CHART = fileURLToPath(new URL("../docs/images/speed.svg", import.meta.url));

type SuiteName = keyof typeof SUITES;
type Options = Omit<Session, "folder" | "rounds" | "flags" | "peers" | "spatialPeers"> & {
  rounds?: number;
  peers: readonly EngineName[];
};

function positive(text: string): number {
  if (!(Number(text) > 0 && Number(text) < Infinity)) throw new InvalidArgumentError("Expected a number above 0.");
  return Number(text);
}

function listOf(kind: string, choices: readonly string[]): (text: string) => string[] {
  return (text) => {
    const unknown = text.split(",").find((name) => !choices.includes(name));
    if (unknown !== undefined) throw new InvalidArgumentError(unknownName(kind, unknown, choices).message);
    return text.split(",");
  };
}

/** An option that no chosen suite reads would seem to have worked. */
function rejectUnusedOptions(
  suites: readonly Suite[],
  { trials, solvers, scenes, rounds, chart, scale }: Options,
): void {
  if ((trials || solvers) && !suites.includes(accuracy) && !suites.includes(SPATIAL_SUITES["accuracy-3d"]))
    throw new Error('error: --trials and --solvers are for the suites "accuracy" and "accuracy-3d".');
  if ((scenes || rounds || chart || scale !== 1) && suites.every(({ isExact }) => isExact))
    throw new Error(
      'error: --scenes, --rounds, --scale and --chart are for timed suites. --trials narrows "accuracy".',
    );
}

function rejectMissingPeers(names: readonly SuiteName[], { peers }: Options): void {
  const alone = names.find((name) => !peers.some((peer) => isSpatial(peer) === name in SPATIAL_SUITES));
  if (alone) throw new Error(`error: --peers names no engine of the dimension of the suite "${alone}".`);
}

function describeMethod({ isExact }: Suite, { rounds, flags }: Session): string {
  const runs = rounds > 1 && !isExact ? `The median of ${rounds} runs` : "One run";
  return `${runs} of each. V8 flags: ${flags.map((flag) => `\`${flag}\``).join(", ") || "none"}.`;
}

async function main(chosen: readonly SuiteName[], options: Options): Promise<void> {
  const names = chosen.length > 0 ? chosen : (Object.keys(SUITES) as SuiteName[]);
  const suites = names.map((name) => SUITES[name]);
  rejectUnusedOptions(suites, options);
  rejectMissingPeers(names, options);
  // A partial run must not replace the manual's chart.
  const isFull = options.scale === 1 && !options.scenes && options.peers.length === PEERS.length;
  const [peers, spatialPeers] = [options.peers.filter((peer) => !isSpatial(peer)), options.peers.filter(isSpatial)];
  const common = {
    chart: isFull ? CHART : undefined,
    ...options,
    peers,
    spatialPeers,
    folder: await bundleJobs("node"),
  };
  const method = `Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0]?.model.trim()}`;
  console.log(`${method}${options.scale === 1 ? "" : `, with ${options.scale} times the bodies in timed scenes`}.`);
  if (!suites.every(({ isExact }) => isExact))
    console.log("Lead is the time of the fastest peer that passed its checks, over Saddle's. ✗ marks a wrong answer.");
  console.log();

  for (const name of names) {
    const start = performance.now();
    const suite = SUITES[name];
    const session = { ...common, rounds: options.rounds ?? suite.rounds ?? 1, flags: suite.flags ?? NODE_FLAGS };
    console.log(`## ${suite.title}\n\n${describeMethod(suite, session)}\n`);
    try {
      console.log(`${(await suite.run(session)).join("\n\n")}\n`);
    } catch (error) {
      console.log(`Failed: ${error instanceof Error ? error.message : error}\n`);
      process.exitCode = 1;
    }
    console.error(`(${name} took ${Math.round((performance.now() - start) / 1000)} s)\n`);
  }
}

const program = new Command("pnpm bench")
  .description(
    "Measures the built package beside Box2D v3 and Rapier, and in 3D beside Rapier, Jolt and Havok, each run in a fresh process.",
  )
  .addArgument(new Argument("[suites...]", "default: all").choices(Object.keys(SUITES)))
  .option(
    "--rounds <number>",
    "runs of each engine on each scene; the median counts (default: 1 to 9, by suite)",
    positive,
  )
  .option("--scale <number>", "multiplies the bodies in every scene; 0.05 makes a quick trial", positive, 1)
  .option("--scenes <a,b>", "only these scenes", listOf("scene", SCENES))
  .option("--peers <a,b>", "only these peers", listOf("peer", PEERS), [...PEERS])
  .option("--trials <a,b>", "only these trials, in the suites of accuracy", listOf("trial", TRIALS))
  .option(
    "--solvers <a,b>",
    `the suites of accuracy run Saddle under these too: ${SOLVER_NAMES.join(", ")}`,
    listOf("solver", SOLVER_NAMES),
  )
  .option("--chart <file.svg>", 'where "speed" draws its chart (default: docs/images/speed.svg, in a full run)')
  .addHelpText("after", "\nRobot models are timed beside MuJoCo by: npx tsx bench/robots.ts FILE...")
  .action(main);

await program.parseAsync().catch((error: Error) => program.error(error.message));
