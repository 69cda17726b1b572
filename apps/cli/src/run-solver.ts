// The options of `saddle run` that choose its solver and set it up.
import { SaddleError } from "@saddle/core";
import { solverByName, type AnySolverName } from "@saddle/lab";
import type { Command } from "commander";
import { loadAnyScene, type AnyScene, type AnyWorld } from "./any-world.js";
import { parseStiffness, wholeNumber } from "./options.js";

export interface SolverOptions {
  solver?: AnySolverName;
  iterations?: number;
  substeps?: number;
  contactStiffness?: number;
  relinearize?: boolean;
  sleep: boolean;
}

export function addSolverOptions(command: Command): Command {
  return command
    .option("--solver <name>", "auto, dual, primal, or one of the lab's, such as xpbd (default: the scene's)")
    .option("--substeps <count>", "in each step, of the dual solver or one of the lab's", wholeNumber(1))
    .option("--iterations <count>", "in each substep, likewise", wholeNumber(1))
    .option(
      "--contact-stiffness <N/m>",
      "of a lab solver's contacts and joints; a dual one takes Infinity",
      parseStiffness,
    )
    .option("--relinearize", "have a lab solver evaluate its rows again as it goes, as xpbd does")
    .option("--no-sleep", "keep every body awake");
}

export function loadWithSolver(scene: AnyScene, options: SolverOptions): AnyWorld {
  const { iterations, substeps, relinearize, contactStiffness: stiffness } = options;
  const sleep = options.sleep ? undefined : false;
  const solver =
    options.solver === undefined
      ? undefined
      : solverByName(options.solver, { substeps, iterations, stiffness, relinearize });
  if (typeof solver === "object") return loadAnyScene(scene, { solver, sleep });
  if (stiffness !== undefined || relinearize) {
    throw new SaddleError(
      "invalid-value",
      "needs one of the lab's solvers, such as --solver xpbd",
      relinearize ? "--relinearize" : "--contact-stiffness",
    );
  }
  return loadAnyScene(scene, { solver, sleep, iterations, substeps });
}
