import { BodyFlag, DIMENSIONS } from "../../../core/kernels";
import { Group } from "../islands/island";
import { Tier, slicesOf } from "../tiers/assignment";
import { MAX_HALVINGS } from "../tolerances";
import { PILE_PREMIUM } from "./constants";

/** An island that may need more than the dual solver's plain step. As a tier, it is what the island has been given. */
@unmanaged
export class Candidate extends Tier {
  wasRefined: bool = false;
  /** It is slow, and nothing is about to hit it or turn it. */
  isResting: bool = false;
  /** How many of its bodies the primal solver had. */
  primalCount: i32 = 0;
  /** The flags that any of its bodies has. */
  flags: u32 = 0;
  /** As `Need` has them, or their running means if those are more. */
  need: f64 = 0;
  deflection: f64 = 0;
  /** All its errors, however slight or brief. */
  error: f64 = 0;
  /** Those of a hit or a fast turn. */
  passingError: f64 = 0;
  /** The halvings after which the dual solver would give too little to see, and after which nothing would turn too far. */
  halvingsForDeflection: i32 = 0;
  halvingsForTurn: i32 = 0;
  /** The fewest with which the primal solver may have it. */
  primalHalvings: i32 = 0;
  /** Of a slice under the dual solver, and of an iteration of the primal one. */
  sliceWork: f64 = 0;
  iterationWork: f64 = 0;
  likelyIterations: f64 = 0;
  /** In space a joint's angles add to the work of a slice, and hardly to the need. */
  linksPerEdge: f64 = 0;
  maxIterations: i32 = 0;
  private isAnchored: bool = false;
  private isCarried: bool = false;
  private firstBody: i32 = 0;
  private endBody: i32 = 0;
  private firstContact: i32 = 0;
  private endContact: i32 = 0;
  private firstConstraint: i32 = 0;
  private endConstraint: i32 = 0;

  get wasPrimal(): bool {
    return this.primalCount > 0;
  }

  get bodyCount(): i32 {
    return this.endBody - this.firstBody;
  }

  /** Whether most of its links are contacts. */
  private get isPile(): bool {
    return this.endContact - this.firstContact > this.endConstraint - this.firstConstraint;
  }

  /** What it earns is multiplied by this. */
  get premium(): f64 {
    if (DIMENSIONS === 2) return 1;
    return this.isResting || this.isPile ? PILE_PREMIUM : this.linksPerEdge;
  }

  get isPinned(): bool {
    return (this.flags & (BodyFlag.PinnedToPrimal | BodyFlag.PinnedToDual)) !== 0;
  }

  get isNeedy(): bool {
    return this.halvingsForDeflection + this.halvingsForTurn > 0;
  }

  get wantedHalvings(): i32 {
    return min(max(this.halvingsForDeflection, this.halvingsForTurn), MAX_HALVINGS);
  }

  /** The measure of cost: the work of a tier, beyond that of the dual solver's plain step. */
  extraWorkOf(isPrimal: bool, halvings: i32): f64 {
    const primalWork = isPrimal ? max(1, this.likelyIterations) * this.iterationWork : 0;
    return (this.sliceWork + primalWork) * slicesOf(halvings) - this.sliceWork;
  }

  /** Keeps an island's members at the end of `members`, which all candidates share. */
  takeMembersOf(island: Group, members: Group): void {
    this.isAnchored = island.isAnchored;
    this.isCarried = island.isCarried;
    this.firstBody = members.bodies.length;
    this.firstContact = members.contacts.length;
    this.firstConstraint = members.constraints.length;
    members.bodies.pushRange(island.bodies, 0, island.bodies.length);
    members.contacts.pushRange(island.contacts, 0, island.contacts.length);
    members.constraints.pushRange(island.constraints, 0, island.constraints.length);
    this.endBody = members.bodies.length;
    this.endContact = members.contacts.length;
    this.endConstraint = members.constraints.length;
  }

  addMembersTo(group: Group, members: Group): void {
    group.bodies.pushRange(members.bodies, this.firstBody, this.endBody);
    group.contacts.pushRange(members.contacts, this.firstContact, this.endContact);
    group.constraints.pushRange(members.constraints, this.firstConstraint, this.endConstraint);
  }

  copyMembersTo(island: Group, members: Group): void {
    island.clear();
    island.isAnchored = this.isAnchored;
    island.isCarried = this.isCarried;
    this.addMembersTo(island, members);
  }
}
