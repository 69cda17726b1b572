import { describe, expect, it } from "vitest";
import { describeWithSamples } from "../../../test/support/samples.js";
import { loadRobot, setRobotState } from "../src/index.js";
import { SOLVERS, failure, loadSample, readReferences, run, worldError } from "./support.js";

const CONSTRAINTS_OFF = { contact: false, limit: false, equality: false, frictionLoss: false };

describeWithSamples("published models in the world", () => {
  const references = readReferences();
  const named = (...models) => models.map((model) => [model, references.find((each) => each.model === model)]);

  it.each([
    ["gymnasium/ant.xml", 'joint "root" is a free joint'],
    ["drake/FurutaPendulum.urdf", 'joint "elbow" turns about'],
    ["bullet/kuka_iiwa.urdf", 'joint "lbr_iiwa_joint_2" turns about'],
  ])("%s is refused", (model, reason) => {
    expect(failure(() => loadRobot(loadSample(model))).message).toContain(reason);
  });

  describe.each(SOLVERS)("under the %s solver", (solver) => {
    it.each(
      named("gymnasium/hopper.xml", "gymnasium/half_cheetah.xml", "dm_control/cheetah.xml", "dm_control/walker.xml"),
    )("the tilted drop of %s comes to rest within 2 cm of MuJoCo's height", (model, { drops: { tilted } }) => {
      const planar = loadRobot(loadSample(model), { solver });
      setRobotState(planar, tilted.start);
      // MuJoCo's height is at 3 s. A raised leg may still be toppling then, so rest is looked for later, at that height too.
      for (const seconds of [3, 3]) {
        run(planar, seconds);
        const height = planar.physics.components.Body.y[planar.bodies[1]];
        expect(Math.abs(height - tilted.height.torso.at(-1))).toBeLessThan(0.02);
      }
      expect(Math.max(...planar.qvel.map(Math.abs))).toBeLessThan(0.05 + tilted.finalSpeed);
    });
  });

  describe.each(["dual", "primal"])("under the %s solver", (solver) => {
    it.each(references.filter(({ plane }) => plane).map((reference) => [reference.model, reference]))(
      "%s follows generalised coordinates while nothing holds it",
      (model, { trajectory }) => {
        const read = loadSample(model);
        const robot = { ...read, flags: { ...read.flags, ...CONSTRAINTS_OFF } };
        // Some Euler models have damping that is too stiff for Runge-Kutta.
        const options = { solver, seconds: 0.1, dt: 2.5e-4, integrator: robot.integrator };
        expect(worldError(robot, trajectory.start, options)).toBeLessThan(0.01);
      },
    );
  });
});
