// The options of `saddle run` that choose its solver and set it up.
import { SOLVER_NAMES, SaddleError, unknownName, type Scene } from "@saddle/core";
import { loadScene, type Physics } from "@saddle/engine";
import * as spatial from "@saddle/engine/3d";
import { LAB_SOLVER_NAMES, solverByName, type AnySolverName } from "@saddle/lab";
import type { Command } from "commander";
import { parseStiffness, refuseIn3d, wholeNumber } from "./options.js";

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

export function loadWithSolver(scene: Scene, options: SolverOptions): Physics {
  const { iterations, substeps, relinearize, contactStiffness: stiffness } = options;
  const sleep = options.sleep ? undefined : false;
  const solver =
    options.solver === undefined
      ? undefined
      : solverByName(options.solver, { substeps, iterations, stiffness, relinearize });
  if (typeof solver === "object") return loadScene(scene, { solver, sleep });
  if (stiffness !== undefined || relinearize) {
    throw new SaddleError(
      "invalid-value",
      "needs one of the lab's solvers, such as --solver xpbd",
      relinearize ? "--relinearize" : "--contact-stiffness",
    );
  }
  return loadScene(scene, { solver, sleep, iterations, substeps });
}

export function loadSpatialWithSolver(scene: spatial.Scene, options: SolverOptions): spatial.Physics {
  const { iterations, substeps, relinearize, contactStiffness } = options;
  refuseIn3d("is for the lab's solvers, which are 2D", {
    "--relinearize": relinearize,
    "--contact-stiffness": contactStiffness,
  });
  const labSolver = LAB_SOLVER_NAMES.find((name) => name === options.solver);
  refuseIn3d(`${labSolver} is one of the lab's solvers, which are 2D`, { "--solver": labSolver });
  const solver = SOLVER_NAMES.find((name) => name === options.solver);
  if (options.solver !== undefined && !solver) throw unknownName("solver", options.solver, SOLVER_NAMES);
  return spatial.loadScene(scene, { solver, sleep: options.sleep ? undefined : false, iterations, substeps });
}
