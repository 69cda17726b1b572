// Tells 2D from 3D. Nothing that this leads to holds either dimension's kernels: a world brings its own.
import { invalidValue } from "@saddle/core/shared";
import type { Physics as Physics2D, Problem as Problem2D } from "@saddle/engine";
import type { Physics as Physics3D, Problem as Problem3D } from "@saddle/engine/3d";
import { dimensionsOf } from "@saddle/engine/shared";
import * as planar from "@saddle/solvers";
import * as spatial from "@saddle/solvers/3d";
import { plane } from "./2d/space.js";
import { space } from "./3d/space.js";
import type { AnyProblem, Space } from "./model/space.js";

export type { Physics2D, Physics3D, Problem2D, Problem3D };

export function spaceOf(problem: AnyProblem): Space {
  if (!Array.isArray(problem?.bodies) || !Array.isArray(problem.rows))
    throw invalidValue("problem", "bodies and rows, as readProblem gives them", problem);
  const freedoms = problem.bodies[0]?.velocity?.length === 6 ? 6 : 3;
  problem.bodies.forEach(({ velocity }, i) => {
    if (velocity?.length !== freedoms)
      throw invalidValue(`problem.bodies[${i}].velocity`, `${freedoms} numbers`, velocity);
  });
  return freedoms === 6 ? space : plane;
}

export function isSpatial(physics: Physics2D | Physics3D): physics is Physics3D {
  return dimensionsOf(physics) === 3;
}

export function readProblem(physics: Physics2D | Physics3D): Problem2D | Problem3D {
  return isSpatial(physics) ? spatial.readProblem(physics) : planar.readProblem(physics);
}

export function writeSolution(physics: Physics2D | Physics3D, problem: AnyProblem): void {
  if (isSpatial(physics)) spatial.writeSolution(physics, problem as Problem3D);
  else planar.writeSolution(physics, problem as Problem2D);
}
