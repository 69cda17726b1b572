// The entry of a fresh process: takes a job's name and its setup as JSON, and prints the result as its last line.
import type { AccuracyJobName } from "./accuracy.js";
import type { JobName } from "./jobs.js";

/** Imports no more than the job needs. The gallery brings in the engine, whose start would then not be its first. */
async function importJob(name: JobName | AccuracyJobName | "craters"): Promise<(setup: never) => Promise<object>> {
  if (name === "startUp") return (await import("./start-up.js")).startUp;
  if (name === "craters") return (await import("./craters.js")).craters;
  if (name === "trial" || name === "shortfalls") return (await import("./accuracy.js")).ACCURACY_JOBS[name];
  return (await import("./jobs.js")).JOBS[name];
}

const [name, setup] = process.argv.slice(2);
const job = await importJob(name as JobName | AccuracyJobName | "craters");
const result = await job(JSON.parse(setup) as never);
// An engine's worker threads may linger.
process.stdout.write(`\n${JSON.stringify(result)}`, () => process.exit());
