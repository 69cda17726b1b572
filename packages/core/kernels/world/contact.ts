import { DIMENSIONS } from "../math/vector";
import { Graph } from "../storage/graph";
import { saved } from "../storage/lifetime";
import { Slots, unset } from "../storage/list";
import { SlotSet } from "../storage/slot-set";
import { ContactPoints } from "./contact-points";
import { Material, contactMaterials } from "./material";
import { Piece, pieces } from "./piece";
import { Shape, shapes } from "./shape";

export const enum ContactFlag {
  /** A begin event has been sent, and no end yet. */
  Touching = 1 << 0,
  Sensor = 1 << 1,
  Bouncy = 1 << 2,
  /** Its static friction differs from its dynamic friction. */
  Sticky = 1 << 3,
  /** Its friction is more than Coulomb's: it has a conveyor's speed, slip or rolling resistance. */
  Driven = 1 << 4,
  /** The manifold holds, for small moves from the cached pose. */
  Reusable = 1 << 5,
  /** The cached normal is an axis that separates the pieces. */
  Apart = 1 << 6,
  /** One piece is on its way through the other, which is one-way. */
  Passing = 1 << 7,
  /** Its boxes have parted; it is kept until its end event is sent. */
  Disjoint = 1 << 8,
  /** The pieces overlap. Kept for sensors only. */
  Overlapping = 1 << 9,
  /** It bounced in this step. */
  Bounced = 1 << 10,
  /** It has slack, which the solvers keep up. */
  Slack = 1 << 11,
  /** A body hangs from it, or rocks on it, as a pendulum does. */
  Rocking = 1 << 12,
  /** The narrow phase has not looked at it yet. */
  New = 1 << 13,
  /** Its slack is to be worked out afresh before it is next solved. */
  StaleSlack = 1 << 14,
  /** It is passing, and its pieces really overlap. */
  Entered = 1 << 15,
  /** One of its shapes reports hits. */
  Watched = 1 << 16,
  /** One of its pieces is a fluid, and the other a solid that it can carry. */
  Fluid = 1 << 17,
  /** Its material is as the user's modifier left it. */
  Modified = 1 << 18,
  /** Its piece went with a change of outline. It stands for the shapes' touch until the new pieces have been collided. */
  Superseded = 1 << 19,
  /** Its piece has a new outline, so its next manifold is judged as a first one. */
  Reshaped = 1 << 20,
  /** It is with a triangle of a mesh, which the other piece's box has left. */
  Strayed = 1 << 21,
  /** In space: it is a line, and one of its pieces turns fast, as a wheel does. */
  Wheeling = 1 << 22,
}

/** Two pieces whose fat boxes overlap. The normal points from A to B. */
@unmanaged
export class Contact extends ContactPoints {
  pieceA: i32 = 0;
  pieceB: i32 = 0;
  /** The thickness of the thinner moving piece. */
  size: f32 = 0;
  /** How near the pieces must be to get a manifold. */
  margin: f32 = 0;

  @inline
  is(flags: ContactFlag): bool {
    return (this.flags & flags) !== 0;
  }

  @inline
  mark(flags: ContactFlag): void {
    this.flags |= flags;
  }

  @inline
  unmark(flags: ContactFlag): void {
    this.flags &= ~flags;
  }

  @inline
  get a(): Piece {
    return pieces[this.pieceA];
  }

  @inline
  get b(): Piece {
    return pieces[this.pieceB];
  }

  get shapeA(): Shape {
    return shapes[this.a.shape];
  }

  get shapeB(): Shape {
    return shapes[this.b.shape];
  }

  /** Only for one that is bouncy, sticky or driven. */
  @inline
  get material(): Material {
    return contactMaterials[contacts.indexOf(this)];
  }

  get restitution(): f64 {
    return this.material.restitution;
  }

  get surfaceSpeed(): f32 {
    return this.material.surfaceSpeed;
  }

  /** The speed at which it creeps for each unit of friction force. */
  get slip(): f32 {
    return this.shapeA.traits.slip + this.shapeB.traits.slip;
  }

  /** The greatest torque against rolling, for each unit of normal force. */
  get rollingArm(): f32 {
    const radius = max(rollingRadiusOf(this.a), rollingRadiusOf(this.b));
    return radius * max(this.shapeA.traits.rollingResistance, this.shapeB.traits.rollingResistance);
  }

  get isLoaded(): bool {
    return this.normalForce > 0;
  }

  @inline get hasStrayed(): bool {
    return DIMENSIONS === 3 && this.is(ContactFlag.Strayed);
  }

  get isWet(): bool {
    return this.is(ContactFlag.Fluid) && this.is(ContactFlag.Overlapping);
  }

  /** In space the dual solver's bundles depend on this. */
  @inline
  setTouching(isTouching: bool): void {
    if (isTouching) this.mark(ContactFlag.Touching);
    else this.unmark(ContactFlag.Touching);
    if (DIMENSIONS === 3) contactGraph.revision++;
  }

  /** Changes the slack of a point, and the separation that the solver is shown with it. */
  @inline
  setSlack(point: i32, slack: f32): void {
    this.separations[point] += this.slacks[point] - slack;
    this.slacks[point] = slack;
    if (slack !== 0) this.mark(ContactFlag.Slack);
  }

  /** Forgets its manifold, and what the solvers keep with that. */
  @inline
  clearManifold(): void {
    this.unmark(ContactFlag.Reusable | ContactFlag.Apart | ContactFlag.Slack);
    this.clearSlack();
    this.clearForces();
  }
}

function rollingRadiusOf(piece: Piece): f32 {
  return piece.isDynamic ? piece.rollingRadius(piece.rounding) : 0;
}

export const contacts = saved(new Slots<Contact>());
export const contactGraph = saved(new Graph());

/** Contacts that the narrow phase visits: those with an awake body, and new ones. */
export const awakeContactSet = saved(new SlotSet());

/** Contacts that have a manifold. They join islands, and are solved. */
export const linkedContactSet = saved(new SlotSet());

/** Linked contacts whose overlap is being removed by displacement. */
export const violatedContactSet = saved(new SlotSet());

/** In space: contacts whose last manifold had one point. The dual solver bundles them together. */
export const singleContactSet = saved(DIMENSIONS === 3 ? new SlotSet() : unset<SlotSet>());

/** Makes a contact that is awake, and has no manifold. It returns the slot. */
export function allocateContact(pieceA: i32, pieceB: i32): i32 {
  const slot = contacts.allocate();
  const contact = contacts[slot];
  contact.pieceA = pieceA;
  contact.pieceB = pieceB;
  contact.flags = ContactFlag.New;
  contactGraph.connect(slot, pieces[pieceA].body, pieces[pieceB].body);
  linkedContactSet.makeRoomFor(slot);
  violatedContactSet.makeRoomFor(slot);
  if (DIMENSIONS === 3) singleContactSet.makeRoomFor(slot);
  awakeContactSet.makeRoomFor(slot);
  awakeContactSet.add(slot);
  return slot;
}

export function releaseContact(slot: i32): void {
  contactGraph.disconnect(slot);
  awakeContactSet.delete(slot);
  withdrawContact(slot);
  contacts.release(slot);
}

/** Takes a contact's manifold away from the solver. */
export function unlinkContact(slot: i32): void {
  withdrawContact(slot);
  contacts[slot].clearManifold();
}

/** The half of `unlinkContact` that is outside the contact's own record. @inline */
export function withdrawContact(slot: i32): void {
  linkedContactSet.delete(slot);
  violatedContactSet.delete(slot);
}

/** For a contact that may be deeper than its load explains: has its slack worked out afresh. */
export function invalidateContactSlack(slot: i32): void {
  contacts[slot].mark(ContactFlag.StaleSlack);
  violatedContactSet.add(slot);
}
