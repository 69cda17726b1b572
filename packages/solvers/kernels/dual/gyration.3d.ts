import { GROUND, List, bodies, constraintGraph, motions } from "../../../core/kernels";
import { Marks } from "../islands/island";
import { GyrationBundle } from "./3d/gyration-bundle";
import { bodyMasses } from "./bodies";
import { Substep } from "./substep";

/** The dual solver's passes over the bodies that have a joint, and an inertia that differs between their axes. */
@unmanaged
export class Gyration {
  private gyrating: List<i32> = new List<i32>();
  private listed: Marks = new Marks();
  private bundles: List<GyrationBundle> = new List<GyrationBundle>();

  protected beginGyration(links: List<i32>, substep: Substep): void {
    const slots = this.gyrating;
    slots.clear();
    this.listed.clear(bodies.length);
    for (let i = 0; i < links.length; i++) {
      this.list(constraintGraph.bodyA(links[i]));
      this.list(constraintGraph.bodyB(links[i]));
    }
    while (slots.length % 4 !== 0) slots.push(GROUND);
    this.bundles.setLength(slots.length >> 2);
    for (let i = 0; i < this.bundles.length; i++) this.bundles[i].prepare(v128.load(slots.addressOf(4 * i)), substep);
  }

  /** Before a substep's solve. */
  protected anticipateGyration(): void {
    for (let i = 0; i < this.bundles.length; i++) this.bundles[i].anticipate();
  }

  /** After its move. */
  protected followGyration(): void {
    for (let i = 0; i < this.bundles.length; i++) this.bundles[i].follow();
  }

  protected finishGyration(): void {
    for (let i = 0; i < this.bundles.length; i++) this.bundles[i].finish();
  }

  @inline private list(slot: i32): void {
    if (this.listed.has(slot)) return;
    this.listed.add(slot);
    this.gyrating.pushIf(bodyMasses[slot].movable !== 0 && motions[slot].awaitsPrecession, slot);
  }
}
