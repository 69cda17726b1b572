// `pnpm bench [suites]`: measures dist/ beside the peers, and prints Markdown.
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { Argument, Command, InvalidArgumentError } from "commander";
import { unknownName } from "@saddle/core";
import { bundleJobs } from "./bundles.js";
import type { EngineName } from "./engines/engine.js";
import type { Session } from "./session.js";
import { browser } from "./suites/browser.js";
import { memory, queries, scaling, startUp } from "./suites/costs.js";
import { everyday } from "./suites/everyday.js";
import { gradients } from "./suites/gradients.js";
import { render } from "./suites/render.js";
import { auto, broadPhases, primal } from "./suites/settings.js";
import { speed, threads, variations } from "./suites/speed.js";
import { WORKLOADS } from "./workloads.js";

const SUITES = {
  speed,
  variations,
  everyday,
  browser,
  threads,
  primal,
  auto,
  "broad-phases": broadPhases,
  queries,
  memory,
  scaling,
  "start-up": startUp,
  render,
  gradients,
};
const PEERS: readonly EngineName[] = ["box2d", "rapier", "rapier-new"];
const CHART = fileURLToPath(new URL("../docs/images/speed.svg", import.meta.url));

type SuiteName = keyof typeof SUITES;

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

async function main(
  names: readonly SuiteName[],
  options: Omit<Session, "folder" | "rounds"> & { rounds?: number },
): Promise<void> {
  // A partial run must not replace the manual's chart.
  const isFull = options.scale === 1 && !options.scenes && options.peers.length === PEERS.length;
  const session = { chart: isFull ? CHART : undefined, ...options, folder: await bundleJobs("node") };
  const method = `Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0]?.model.trim()}`;
  console.log(`${method}${session.scale === 1 ? "" : `, with ${session.scale} times the bodies`}.`);
  console.log("Lead is the time of the fastest peer that passed its checks, over Saddle's. ✗ marks a wrong answer.\n");

  for (const name of names.length > 0 ? names : (Object.keys(SUITES) as SuiteName[])) {
    const start = performance.now();
    const rounds = options.rounds ?? SUITES[name].rounds ?? 1;
    console.log(`## ${SUITES[name].title}\n\n${rounds > 1 ? `The median of ${rounds} runs` : "One run"} of each.\n`);
    try {
      console.log(`${(await SUITES[name].run({ ...session, rounds })).join("\n\n")}\n`);
    } catch (error) {
      console.log(`Failed: ${error instanceof Error ? error.message : error}\n`);
      process.exitCode = 1;
    }
    console.error(`(${name} took ${Math.round((performance.now() - start) / 1000)} s)\n`);
  }
}

const program = new Command("pnpm bench")
  .description("Measures the built package beside Box2D v3 and Rapier, each run in a fresh process.")
  .addArgument(new Argument("[suites...]", "default: all").choices(Object.keys(SUITES)))
  .option(
    "--rounds <number>",
    "runs of each engine on each scene; the median counts (default: 1 to 9, by suite)",
    positive,
  )
  .option("--scale <number>", "multiplies the bodies in every scene; 0.05 makes a quick trial", positive, 1)
  .option("--scenes <a,b>", "only these scenes", listOf("scene", Object.keys(WORKLOADS)))
  .option("--peers <a,b>", "only these peers", listOf("peer", PEERS), [...PEERS])
  .option("--chart <file.svg>", 'where "speed" draws its chart (default: docs/images/speed.svg, in a full run)')
  .addHelpText("after", "\nRobot models are timed beside MuJoCo by: npx tsx bench/robots.ts FILE...")
  .action(main);

await program.parseAsync().catch((error: Error) => program.error(error.message));
