// Problems in space that are built by hand, with whole inertia tensors and rows that share round bounds.
import { ACCELERATIONS, FRICTION_LAWS, conditionNumbers, solveProblem, traceConvergence } from "@saddle/lab";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DT, frictionRow, normalRow } from "./problems.js";

const entry = (body, [x, y, z, angleX = 0, angleY = 0, angleZ = 0]) => ({ body, x, y, z, angleX, angleY, angleZ });
const partsOf = ({ x, y, z, angleX, angleY, angleZ }) => [x, y, z, angleX, angleY, angleZ];
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const AXES = [0, 1, 2];

/** Its inverse inertia is I + F Fᵀ. */
function body(mass, velocity, factor = AXES.map(() => [0, 0, 0])) {
  const inverseInertia = AXES.map((i) => AXES.map((j) => dot(factor[i], factor[j]) + (i === j ? 1 : 0)));
  const motion = { velocity, freeVelocity: velocity, nextVelocity: [...velocity], shift: velocity.map(() => 0) };
  return { entity: 0, inverseMass: 1 / mass, inverseInertia, ...motion };
}

const between = (low, high) => fc.integer({ min: 0, max: 1000 }).map((i) => low + ((high - low) * i) / 1000);
const several = (count, one) => fc.array(one, { minLength: count, maxLength: count });
const twist = several(6, between(-1, 1));

const problems = fc
  .record({
    bodies: several(3, fc.tuple(between(0.5, 5), twist, several(3, several(3, between(-1, 1))))),
    links: fc.array(
      fc.record({
        pair: fc.shuffledSubarray([0, 1, 2], { minLength: 2, maxLength: 2 }),
        directions: several(3, several(2, twist)),
        bound: between(0.01, 1),
      }),
      { minLength: 1, maxLength: 3 },
    ),
  })
  .map(({ bodies, links }) => {
    const rows = links.flatMap(({ pair, directions, bound }, link) => {
      const jacobians = directions.map((both) => both.map((direction, i) => entry(pair[i], direction)));
      const first = 3 * link;
      return jacobians.map((jacobian, i) =>
        i === 0
          ? normalRow(jacobian)
          : { ...frictionRow(jacobian, 0.5, [first], bound), targetSpeed: i / 4, pairedRow: first + 3 - i },
      );
    });
    return { dt: DT, bodies: bodies.map((given) => body(...given)), rows };
  });

const CONVERGED = { stiffness: 3e4, frictionBounds: "fixed", iterations: 20_000, tolerance: 1e-9 };

function solved(given, name, options = {}) {
  const problem = structuredClone(given);
  expect(solveProblem(problem, name, { ...CONVERGED, ...options }).residual).toBeLessThan(1e-8);
  return problem;
}

test("a solution balances momentum, and each round bound dissipates all that it can", () => {
  const check = (given) => {
    const { bodies, rows } = solved(given, "primal-gauss-newton");
    bodies.forEach(({ inverseMass, inverseInertia, velocity, nextVelocity }, index) => {
      const pushes = rows.flatMap(({ jacobian, impulse }) =>
        jacobian.filter((one) => one.body === index).map((one) => partsOf(one).map((part) => part * impulse)),
      );
      const total = velocity.map((_, i) => pushes.reduce((sum, push) => sum + push[i], 0));
      const gained = [
        ...AXES.map((i) => inverseMass * total[i]),
        ...inverseInertia.map((line) => dot(line, total.slice(3))),
      ];
      gained.forEach((change, i) => expect(nextVelocity[i] - velocity[i]).toBeCloseTo(change, 6));
    });
    for (let first = 0; first < rows.length; first += 3) {
      const pair = rows.slice(first + 1, first + 3);
      const slips = pair.map(({ jacobian, targetSpeed }) =>
        jacobian.reduce((sum, one) => sum + dot(partsOf(one), bodies[one.body].nextVelocity), -targetSpeed),
      );
      const gain = Math.min(CONVERGED.stiffness * DT * DT, pair[0].upper / Math.hypot(...slips));
      pair.forEach(({ impulse }, i) => expect(impulse).toBeCloseTo(-gain * slips[i], 6));
    }
  };
  fc.assert(fc.property(problems, check), { seed: 1, numRuns: 40 });
});

const NAMES = [
  ...["primal-jacobi", "primal-quasi-newton", "primal-prefactored", "dual-jacobi", "dual-gauss-seidel"],
  ...["projective", "xpbd"],
  ...ACCELERATIONS.slice(1).map((acceleration) => `dual-jacobi+${acceleration}`),
];

test.each(NAMES)("%s reaches that solution, under each friction law", (name) => {
  const check = (problem, frictionLaw) => {
    const options = { frictionLaw, frictionStiffness: 100 };
    const [wanted, found] = ["primal-gauss-newton", name].map((solver) => solved(problem, solver, options).bodies);
    wanted.forEach(({ nextVelocity }, i) =>
      expect(found[i].nextVelocity).toEqual(nextVelocity.map((v) => expect.closeTo(v, 5))),
    );
  };
  fc.assert(fc.property(problems, fc.constantFrom(...FRICTION_LAWS), check), { seed: 2, numRuns: 6 });
});

test("Newton's method has the true Hessian of a cone, and so converges quadratically", () => {
  const check = (problem) => {
    const { residuals } = traceConvergence(problem, "primal-gauss-newton", { iterations: 30 });
    expect(residuals[residuals.findIndex((residual) => residual < 1e-4) + 3]).toBeLessThan(1e-11);
  };
  fc.assert(fc.property(problems, check), { seed: 3, endOnFailure: true, numRuns: 20 });
});

/** A point of 1 kg that slides on the ground, which presses it with an impulse of 1 N s. */
function slider(pairs = [2, 1]) {
  const sliding = [[1, 0, 0], [0, 0, 1]].map((direction, i) => ({ ...frictionRow([entry(0, direction)], 1, [0], 1), pairedRow: pairs[i] })); // prettier-ignore
  return { dt: DT, bodies: [body(1, [3, -1, 3, 0, 0, 0])], rows: [normalRow([entry(0, [0, 1, 0])]), ...sliding] };
}

test("a sliding contact stiffens only the direction across its sliding, by its bound over its speed", () => {
  expect(conditionNumbers(slider()).primal).toBeCloseTo(1 + 1 / (3 * Math.SQRT2 - 1), 6);
});

test.each([[[2, -1]], [[2, 7]], [[2, 2]]])("rows that are paired as %j are refused", (pairs) => {
  expect(() => solveProblem(slider(pairs), "xpbd")).toThrow(/problem.rows\[1\].pairedRow/);
});
