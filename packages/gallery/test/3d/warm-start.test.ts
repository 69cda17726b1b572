import { expect, it } from "vitest";
import { addSystem, loadScene, readProblem, step } from "saddle-physics/3d";
import { createLabSolver } from "saddle-physics/lab";
import { buildGalleryScene } from "../../src/3d/index.js";

it("a card's load stays on the points that touch, as its manifold is made anew", () => {
  const physics = loadScene(buildGalleryScene("card-stack-3d"), {
    sleep: false,
    solver: createLabSolver("primal-gauss-newton", { tolerance: 1e-9 }),
  });
  let [whole, astray] = [0, 0];
  function look() {
    for (const { kind, impulse, error } of readProblem(physics).rows) {
      if (kind !== "normal" || physics.stepCount < 30) continue;
      whole += impulse;
      if (error > 1e-4) astray += impulse;
    }
  }
  addSystem(physics, { name: "look", run: look }, { before: "solver" });
  for (let i = 0; i < 120; i++) step(physics, 1 / 60);
  expect([whole > 0, astray]).toEqual([true, 0]);
});
