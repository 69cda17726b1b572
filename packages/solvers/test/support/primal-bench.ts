import { RowRecord } from "@saddle/core";
import { Bench, DT } from "./bench.js";
import { dot, plus, pushed, scaled, sum } from "./dense.js";
import { type Random, randomVector, times } from "./random.js";

/** As in kernels/primal/law.ts. */
export const Bounds = { None: 0, Lower: 1, Both: 2, Off: 3 };

const ITERATIONS = 1000;

/** All its dynamic bodies are one problem for the primal solver. */
export class PrimalBench extends Bench {
  gather() {
    const { probes } = this;
    probes.beginRound();
    probes.gatherAll();
    probes.setIterationsLeft(ITERATIONS);
    return this;
  }

  state() {
    this.gather().probes.state();
    return this;
  }

  get iterations() {
    return ITERATIONS - this.probes.iterationsLeft();
  }

  law(index: number) {
    const [stiffness, target, preload, bounds, bound, friction, impulse, scale, mass, speed] = this.read(
      "reportLaw",
      index,
    );
    return { stiffness, target, preload, bounds, bound, friction, impulse, scale, mass, speed };
  }

  /** Those of the rows, each with its row's Jacobian, scaled, over the freedoms that move. */
  laws() {
    const masses = this.all("masses");
    return times(this.probes.rowCount(), (index) => {
      const [law, address] = [this.law(index), this.probes.rowAt(index)];
      const { first, count } = new RowRecord(this.probes.heap, address);
      const jacobian = scaled(this.jacobianOf(address), law.scale).filter((_, i) => masses[i] < Infinity);
      return { ...law, jacobian, normals: law.friction > 0 ? times(count, (i) => first + i) : [] };
    });
  }

  /** Leaves out the freedoms that do not move. */
  moving(vector: number[]) {
    const masses = this.all("masses");
    return vector.filter((_, i) => masses[i] < Infinity);
  }

  get masses() {
    return this.moving(this.all("masses"));
  }

  get free() {
    return this.moving(this.all("free"));
  }

  get nodeVelocities() {
    return this.moving(this.bodies.flatMap((_, slot) => this.read("reportVelocity", slot)));
  }

  /** ũ + M⁻¹ Jᵀ γ. */
  velocitiesUnder(laws, impulses: number[]) {
    const { free, masses } = this;
    const jacobians = laws.map((law) => law.jacobian);
    return pushed(scaled(free, 0), jacobians, impulses).map((impulse, i) => free[i] + impulse / masses[i]);
  }
}

/** What a law asks for at some velocities, before its bounds. */
export const wantedBy = (law, velocities: number[]) =>
  law.preload - law.stiffness * (dot(law.jacobian, velocities) - law.target);

/** The nearest impulse that a law allows, given those of the others. */
export function allowedBy(law, impulse: number, impulses: number[]) {
  if (law.bounds === Bounds.None) return impulse;
  if (law.bounds === Bounds.Lower) return Math.max(impulse, 0);
  const bound = law.friction > 0 ? law.friction * sum(law.normals.map((normal) => impulses[normal])) : law.bound;
  return Math.min(Math.max(impulse, -bound), bound);
}

/** How far a rigid row gives under a steady force, in an island of some mass. */
export const restingDepth = (force: number, mass: number) => (2 * DT * DT * force) / (100 * mass);

/** A column of unit boxes on the ground, at the depths of rest. If it is warm, it has the forces too. */
export function createStack(masses: number[], { isWarm = true } = {}) {
  const bench = new PrimalBench(10);
  masses.forEach((mass, i) => {
    const load = 5 * sum(masses.slice(i));
    const [force, separation] = [isWarm ? load : 0, -restingDepth(load, sum(masses))];
    const points = [-0.5, 0.5].map((x) => [x, i]);
    const box = bench.addBody({ mass, pose: [0, i + 0.5, 0] });
    bench.addContact(box - 1, box, { points, separation, friction: 0.5, forces: [force, force, 0] });
  });
  return bench;
}

/** A leaning column of bodies in motion, whose contacts are new. */
export function createJumble(random: Random, count: number, { friction = 0, decades = 1 } = {}) {
  const bench = new PrimalBench(10);
  for (let i = 0; i < count; i++) {
    const [lean, mass] = [random(-0.3, 0.3), 10 ** random(0, decades)];
    const [normal, tangent] = [
      [Math.sin(lean), Math.cos(lean)],
      [Math.cos(lean), -Math.sin(lean)],
    ];
    const points = [random(-0.5, -0.1), random(0.1, 0.5)].map((along) => plus([0, i], tangent, along));
    const body = bench.addBody({ mass, pose: [random(-0.2, 0.2), i + 0.5, 0], velocity: randomVector(random, 3) });
    bench.addContact(body - 1, body, { normal, points, separation: random(-0.001, 0.003), friction });
  }
  return bench;
}
