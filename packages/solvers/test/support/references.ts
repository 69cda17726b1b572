// Other ways to the impulses that satisfy a bench's laws.
import { dot, eliminate, hessian, largest, plus, pushed, scaled } from "./dense.js";
import { type PrimalBench, allowedBy, wantedBy } from "./primal-bench.js";

/** For one-sided laws: tries every set of them as the ones that push. Returns the velocities. */
export function solveByEnumeration(bench: PrimalBench) {
  const { masses, free } = bench;
  const laws = bench.laws();
  const momentum = masses.map((mass, i) => mass * free[i]);
  for (let set = 0; set < 2 ** laws.length; set++) {
    const active = laws.filter((_, i) => (set >> i) & 1);
    const jacobians = active.map((law) => law.jacobian);
    const matrix = hessian(
      masses,
      jacobians,
      active.map((law) => law.stiffness),
    );
    const velocities = eliminate(
      matrix,
      pushed(
        momentum,
        jacobians,
        active.map((law) => law.stiffness * law.target),
      ),
    );
    if (laws.every((law) => wantedBy(law, velocities) > 0 === active.includes(law))) return velocities;
  }
  throw new Error("No set of laws is the answer.");
}

/** Projected Gauss-Seidel, until it stands still. Returns the velocities. */
export function solveByGaussSeidel(bench: PrimalBench) {
  const { masses } = bench;
  const laws = bench.laws();
  const kicks = laws.map((law) => law.jacobian.map((value, i) => value / masses[i]));
  const impulses = laws.map(() => 0);
  let velocities = bench.free;
  for (let pass = 0; pass < 20_000; pass++) {
    const before = [...impulses];
    laws.forEach((law, i) => {
      const change = (wantedBy(law, velocities) - impulses[i]) / (1 + law.stiffness * dot(law.jacobian, kicks[i]));
      impulses[i] = allowedBy(law, impulses[i] + change, impulses);
      velocities = plus(velocities, scaled(kicks[i], impulses[i] - before[i]));
    });
    if (largest(plus(impulses, before, -1)) < 1e-9) return velocities;
  }
  throw new Error("Gauss-Seidel does not settle.");
}
