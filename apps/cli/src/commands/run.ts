import { SaddleError, invalidValue } from "@saddle/core";
import type { Command } from "commander";
import { basename, resolve } from "node:path";
import { setImmediate as yieldToSignals } from "node:timers/promises";
import { animationPath, formatAnimation, parseView, viewBetween, type Corners } from "../animation/animation.js";
import { Recording } from "../animation/recording.js";
import { viewOfRun } from "../animation/view.js";
import type { AnyWorld } from "../any-world.js";
import { nonNegativeNumber, positiveNumber, wholeNumber } from "../options.js";
import { formatCsv } from "../output/csv.js";
import { checkNotInput, openOutputFile, type OutputFile } from "../output/files.js";
import { printWarnings } from "../output/messages.js";
import { startProgress } from "../output/progress.js";
import { formatScene } from "../output/scene-text.js";
import { addSourceOptions, readScene, type SceneSource, type SourceOptions } from "../read-scene.js";
import { addSolverOptions, loadWithSolver, type SolverOptions } from "../run-solver.js";
import { formatSummary, summarise } from "../run-summary.js";
import { runWorldOf, type RunWorld } from "../run-world.js";

interface RunOptions extends SourceOptions, SolverOptions {
  seconds?: number;
  dt?: number;
  out?: string;
  every: number;
  save?: string;
  animate?: string;
  view?: Corners;
  json?: boolean;
}

/** For a scene that suggests no duration, s. */
const DEFAULT_SECONDS = 10;
const MAX_STEPS = 1e9;

/** Time is a sum of steps. Rounded to this many digits, thirty sixtieths are 0.5 and not 0.49999999999999994. */
const TIME_DIGITS = 12;
/** How long Ctrl+C may go unheard, ms. */
const YIELD_INTERVAL = 50;
const OUTPUTS = ["out", "save", "animate"] as const;

export function addRunCommand(program: Command): void {
  const command = program
    .command("run")
    .description("simulate a 2D or 3D scene and print a summary")
    .argument("<file|name>", "anything that convert reads, or a gallery scene");
  addSolverOptions(command)
    .option("--seconds <number>", `time to simulate (default: the gallery's, or ${DEFAULT_SECONDS})`, nonNegativeNumber)
    .option("--dt <seconds>", "length of a step (default: the scene's fixedStep, or 1/60)", positiveNumber)
    .option("--out <file.csv>", "write the trajectories of the moving bodies")
    .option("--every <steps>", "steps between the samples in --out", wholeNumber(1), 1)
    .option("--save <file.json>", "write the final state as a scene")
    .option("--animate <file.html|file.svg>", "write an animation that a browser plays", animationPath)
    .option(
      "--view <x0,y0,x1,y1>",
      "the corners of what --animate shows, in 3D each with a z (default: all that happens)",
      parseView,
    )
    .option("--json", "print the summary and the final states as JSON");
  addSourceOptions(command).action(run);
}

interface Animator {
  record(stepsDone: number): void;
  format(path: string, firstLoss: string | undefined): Promise<string>;
}

/** Checks the options, and gives what starts the recording. */
function prepareAnimation(
  source: string,
  { scene, entry }: SceneSource,
  options: RunOptions,
): (physics: AnyWorld, solver: string, steps: number, dt: number) => Animator {
  if (options.view && !options.animate) throw new SaddleError("invalid-value", "needs --animate", "--view");
  const given = options.view && viewBetween(scene, options.view);
  const suggested = entry && "viewFor" in entry ? entry.viewFor?.(options.param) : undefined;
  return (physics, solver, steps, dt) => {
    const recording = new Recording(physics, steps, dt);
    return {
      record: (stepsDone) => recording.record(stepsDone),
      format(path, firstLoss) {
        const view = given ?? viewOfRun(scene, recording, suggested);
        const title = `${entry?.title ?? scene.name ?? basename(source)}, under the ${solver} solver`;
        const warnings = firstLoss ? [`The run diverged: ${firstLoss}.`] : [];
        return formatAnimation(path, { scene, recording, view, title, description: scene.description, warnings });
      },
    };
  };
}

async function run(source: string, options: RunOptions): Promise<void> {
  const found = readScene(source, options);
  const startAnimation = prepareAnimation(source, found, options);
  const physics = loadWithSolver(found.scene, options);
  const world = runWorldOf(physics, found.scene);
  const { every, animate } = options;
  const dt = options.dt ?? world.fixedStep;
  const seconds = options.seconds ?? found.entry?.duration ?? DEFAULT_SECONDS;
  const steps = Math.round(seconds / dt);
  if (steps > MAX_STEPS) throw invalidValue("--seconds", `at most ${MAX_STEPS} steps of ${dt} s`, seconds);

  const [trajectories, finalScene, animation] = openOutputs(options, found.file);
  const animator = animation && startAnimation(physics, world.solver, steps, dt);
  const now = (): number => Number(world.time().toPrecision(TIME_DIGITS));
  const sample = (): void => {
    if (!trajectories) return;
    const time = now();
    trajectories.write(formatCsv(world.states().map((state) => [time, ...world.columns.map((key) => state[key])])));
  };

  trajectories?.write(formatCsv([["time", ...world.columns]]));
  sample();
  let firstLoss: string | undefined;
  const stepTime = await simulate(world, { label: source, steps, dt }, (done) => {
    const lost = world
      .lostBodies()
      .map((index) => `bodies[${index}] became non-finite at ${now()} s and was set aside`);
    printWarnings(lost);
    firstLoss ??= lost[0];
    if (done % every === 0 || done === steps) sample();
    animator?.record(done);
  });
  const summary = summarise(world, { source, steps, dt, stepTime });
  finalScene?.write(formatScene(world.saveScene()));
  if (animate && animator) animation.write(await animator.format(animate, firstLoss));
  for (const output of [trajectories, finalScene, animation]) output?.finish();

  console.log(options.json ? JSON.stringify(summary) : formatSummary(summary));
}

/** The files of `OUTPUTS` that were asked for. None may be another, or the input. */
function openOutputs(options: RunOptions, input: string | undefined): (OutputFile | undefined)[] {
  const targets = OUTPUTS.map((flag) => options[flag] && resolve(options[flag]));
  return OUTPUTS.map((flag, index) => {
    const path = options[flag];
    if (path === undefined) return undefined;
    const first = OUTPUTS[targets.indexOf(targets[index])];
    if (first !== flag) throw new SaddleError("invalid-value", `is given to both --${first} and --${flag}`, path);
    checkNotInput(path, input);
    return openOutputFile(path);
  });
}

/** Takes the steps, with progress, and returns the time spent inside them, ms. */
async function simulate(
  world: RunWorld,
  { label, steps, dt }: { label: string; steps: number; dt: number },
  afterStep: (done: number) => void,
): Promise<number> {
  const progress = startProgress(label);
  let spent = 0;
  let nextYield = 0;
  try {
    for (let done = 1; done <= steps; done++) {
      const start = performance.now();
      world.step(dt);
      spent += performance.now() - start;
      afterStep(done);
      if (start < nextYield) continue;
      nextYield = start + YIELD_INTERVAL;
      progress.update(done / steps);
      await yieldToSignals();
    }
  } finally {
    progress.finish();
  }
  return spent;
}
