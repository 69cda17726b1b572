// What a row's impulse lacks by its own law, if all other rows keep theirs: a step of the dual solvers.
import { zeros, type Numbers } from "../algebra/vectors.js";
import { solveRow } from "./laws.js";
import { mobilitiesOf, type Model } from "./model.js";
import { ALONE, solvePair, type Pair } from "./pairs.js";

/** Solves the rows of a model one at a time, and a pair's together. */
export class RowSolver {
  readonly mobilities: Numbers;
  /** Between each row and its partner. */
  private readonly couplings: Numbers;
  private readonly rows: Model["rows"];

  constructor(model: Model) {
    const { rows, jacobian, masses } = model;
    this.rows = rows;
    this.mobilities = mobilitiesOf(model);
    this.couplings = rows.map(({ partner }, i) => (partner > i ? jacobian.productOfRows(i, partner, masses) : 0));
  }

  /** The change in the impulse of a row that is alone. */
  correct(i: number, excess: number, impulse: number): number {
    return solveRow(this.rows[i], excess - this.mobilities[i] * impulse, this.mobilities[i]) - impulse;
  }

  /** Writes the changes in the impulses of the pair that row `i` leads. */
  correctPair(i: number, excess: Pair, impulses: Numbers, changes: number[]): void {
    const { partner } = this.rows[i];
    const mobility = [this.mobilities[i], this.couplings[i], this.mobilities[partner]] as const;
    const wanted = solvePair(this.rows[i], excess, [impulses[i], impulses[partner]], mobility);
    changes[i] = wanted[0] - impulses[i];
    changes[partner] = wanted[1] - impulses[partner];
  }

  /** The change in every impulse, each as if it were the only one. */
  correctAll(excess: Numbers, impulses: Numbers): number[] {
    const changes = zeros(impulses.length);
    this.rows.forEach(({ partner }, i) => {
      if (partner === ALONE) changes[i] = this.correct(i, excess[i], impulses[i]);
      else if (partner > i) this.correctPair(i, [excess[i], excess[partner]], impulses, changes);
    });
    return changes;
  }
}
