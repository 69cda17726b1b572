// Four contacts at once: two normal rows and one friction row each. The lever arms stay fixed over the step and the
// separations follow to first order. All three rows are solved from one reading of the velocities, corrected through
// their couplings, and the summed impulse is applied once; that is Gauss-Seidel with a third of the traffic.
import {
  Contact,
  ContactFlag,
  NONE,
  NO_POINT,
  Transpose,
  add,
  addMul,
  column0,
  column1,
  column2,
  column3,
  contactGraph,
  contacts,
  cross,
  div,
  dot,
  fixedRecord,
  greater,
  inverseOrZero,
  mul,
  neg,
  splat,
  sub,
  subMul,
  unset,
  upper,
  within,
  zeros,
} from "../../../core/kernels";
import { Bundle } from "./bundle";
import { Colouring } from "./colouring";
import { Substep } from "./substep";
import { Surface } from "./surface";

/** Fills the empty lanes. With no bodies to move, it does nothing. */
const BLANK_CONTACT = fixedRecord<Contact>();
BLANK_CONTACT.separation2 = NO_POINT;

/** The four numbers of a contact that start at a field. */
function fourFrom(contact: Contact, field: usize): v128 {
  return v128.load(changetype<usize>(contact) + field);
}

@unmanaged
export class ContactBundle extends Bundle {
  // Four groups of four, each transposed from one of `ContactPoints`. Its flags land in `separation1`, which is then set.
  private normalX!: v128;
  private normalY!: v128;
  private tangentArmA!: v128;
  private tangentArmB!: v128;

  private arm1A!: v128;
  private arm1B!: v128;
  private arm2A!: v128;
  private arm2B!: v128;

  private startSeparation1!: v128;
  private startSeparation2!: v128;
  private friction!: v128;
  private separation1!: v128;

  /** Of the present substep. */
  private impulse1!: v128;
  private impulse2!: v128;
  private tangentImpulse!: v128;
  private totalImpulse!: v128;

  private separation2!: v128;
  private mass1!: v128;
  private mass2!: v128;
  private tangentMass!: v128;
  /** How much an impulse on one row takes from what another needs. */
  private firstOnSecond!: v128;
  private secondOnFirst!: v128;

  private firstOnTangent!: v128;
  private secondOnTangent!: v128;
  /** Their softness. */
  private rate!: v128;
  private loss!: v128;
  /** Where its contacts' slots are, in the colouring's lanes. */
  private slots: usize = 0;
  /** Unset unless one of its contacts is driven. */
  private surface: Surface = unset<Surface>();
  /** Without any, as among discs, there is a row less to solve. */
  private hasSecondPoints: bool = false;

  /** Takes four contacts from a colouring, and warm starts them. Returns whether it must be given a surface. */
  prepare(colouring: Colouring, first: i32, substep: Substep): bool {
    if (!colouring.isKept) this.connect(contactGraph, colouring.lanes, first);
    this.slots = colouring.lanes.addressOf(first);
    const c0 = this.contact(0);
    const c1 = this.contact(1);
    const c2 = this.contact(2);
    const c3 = this.contact(3);
    this.transpose(offsetof<ContactBundle>("normalX"), c0, c1, c2, c3, offsetof<Contact>("normalX"));
    this.transpose(offsetof<ContactBundle>("arm1A"), c0, c1, c2, c3, offsetof<Contact>("arm1A"));
    this.transpose(offsetof<ContactBundle>("startSeparation1"), c0, c1, c2, c3, offsetof<Contact>("separation1"));
    this.transpose(offsetof<ContactBundle>("impulse1"), c0, c1, c2, c3, offsetof<Contact>("force1"));
    const flags = c0.flags | c1.flags | c2.flags | c3.flags;
    if (flags & ContactFlag.Rocking) this.leadArms(substep.meanStart, c0, c1, c2, c3);
    this.separation1 = this.startSeparation1;
    this.separation2 = this.startSeparation2;
    this.hasSecondPoints = v128.any_true(v128.or(f32x4.lt(this.separation2, splat(NO_POINT / 2)), this.impulse2));
    this.computeMasses(substep);
    this.warmStart(substep.carry);
    this.surface = unset<Surface>();
    return (flags & ContactFlag.Driven) !== 0;
  }

  prepareSurface(surface: Surface, substep: Substep): void {
    this.surface = surface;
    surface.prepare(this, this.contact(0), this.contact(1), this.contact(2), this.contact(3), substep);
    const scale = div(splat(1), addMul(splat(1), this.tangentMass, surface.compliance));
    this.tangentMass = mul(this.tangentMass, scale);
    this.firstOnTangent = mul(this.firstOnTangent, scale);
    this.secondOnTangent = mul(this.secondOnTangent, scale);
  }

  /** These two are for a bundle with a surface. */
  resistRolling(): void {
    this.surface.resistRolling(this, this.normalImpulse);
  }

  storeSurface(substep: Substep): void {
    for (let lane = 0; lane < 4 && this.slot(lane) !== NONE; lane++)
      this.contact(lane).rollingTorque = this.surface.rollingTorque(lane, substep);
  }

  /** Pushes out overlap, softly. */
  @inline
  solve(substep: Substep): void {
    if (this.hasSecondPoints) this.solveRows(substep, this.separation1, this.separation2, true, true);
    else this.solveRows(substep, this.separation1, zeros(), true, false);
  }

  /** After the bodies have moved: takes away the speed that pushing out gave them. */
  @inline
  relax(substep: Substep): void {
    const turnA = this.a.turn;
    const turnB = this.b.turn;
    const opened = dot(this.normalX, this.normalY, sub(this.b.dx, this.a.dx), sub(this.b.dy, this.a.dy));
    const first = add(add(this.startSeparation1, opened), cross(this.arm1B, this.arm1A, turnA, turnB));
    if (this.hasSecondPoints) {
      const second = add(add(this.startSeparation2, opened), cross(this.arm2B, this.arm2A, turnA, turnB));
      this.solveRows(substep, first, second, false, true);
      this.separation2 = second;
    } else {
      this.solveRows(substep, first, zeros(), false, false);
    }
    this.separation1 = first;
    this.totalImpulse = add(this.totalImpulse, this.normalImpulse);
  }

  store(substep: Substep): void {
    const force1 = mul(this.impulse1, substep.inverse);
    const force2 = mul(this.impulse2, substep.inverse);
    const friction = mul(this.tangentImpulse, substep.inverse);
    const total = this.totalImpulse;
    this.storeLane(0, column0(force1, force2, friction, total));
    this.storeLane(1, column1(force1, force2, friction, total));
    this.storeLane(2, column2(force1, force2, friction, total));
    this.storeLane(3, column3(force1, force2, friction, total));
  }

  @inline
  private get normalImpulse(): v128 {
    return add(this.impulse1, this.impulse2);
  }

  @inline
  private slot(lane: i32): i32 {
    return load<i32>(this.slots + lane * sizeof<i32>());
  }

  @inline
  private contact(lane: i32): Contact {
    const slot = this.slot(lane);
    return select(BLANK_CONTACT, changetype<Contact>(contacts.addressOf(slot)), slot === NONE);
  }

  /**
   * One long chain of dependent operations, which sets the pace of the whole solver. So each line keeps what depends on
   * the velocities for last, and the processor works out the rest meanwhile. Each caller's flags are constants.
   */
  @inline
  private solveRows(substep: Substep, separation1: v128, separation2: v128, isSoft: bool, hasSecond: bool): void {
    const a = this.a;
    const b = this.b;
    const vxA = a.vx;
    const vyA = a.vy;
    const spinA = a.spin;
    const vxB = b.vx;
    const vyB = b.vy;
    const spinB = b.spin;
    const opening = dot(this.normalX, this.normalY, sub(vxB, vxA), sub(vyB, vyA));
    const passing = cross(sub(vxB, vxA), sub(vyB, vyA), this.normalX, this.normalY);
    let sliding = add(passing, cross(this.tangentArmB, this.tangentArmA, spinA, spinB));
    if (this.surface !== unset<Surface>()) sliding = this.surface.excess(sliding, this.tangentImpulse);

    const old1 = this.impulse1;
    const old2 = this.impulse2;
    const speed1 = add(opening, cross(this.arm1B, this.arm1A, spinA, spinB));
    let change1 = substep.contactChange(old1, this.mass1, separation1, speed1, this.rate, this.loss, isSoft);
    let change2 = zeros();
    if (hasSecond) {
      // The two points are solved as a block. One after the other, a flat hit would set a body spinning.
      const speed2 = add(opening, cross(this.arm2B, this.arm2A, spinA, spinB));
      const alone2 = substep.contactChange(old2, this.mass2, separation2, speed2, this.rate, this.loss, isSoft);
      const firstOnSecond = isSoft
        ? mul(this.firstOnSecond, substep.contactScale(separation2, this.loss))
        : this.firstOnSecond;
      const secondOnFirst = isSoft
        ? mul(this.secondOnFirst, substep.contactScale(separation1, this.loss))
        : this.secondOnFirst;
      const gain = div(
        substep.one,
        upper(subMul(substep.one, firstOnSecond, secondOnFirst), substep.leastIndependence),
      );
      const foreseen2 = upper(cross(gain, mul(gain, firstOnSecond), change1, alone2), neg(old2));
      change1 = upper(subMul(change1, secondOnFirst, foreseen2), neg(old1));
      change2 = upper(subMul(alone2, firstOnSecond, change1), neg(old2));
      this.impulse2 = add(old2, change2);
    } else {
      change1 = upper(change1, neg(old1));
    }
    const impulse1 = (this.impulse1 = add(old1, change1));
    const pressed = hasSecond ? add(change1, change2) : change1;
    const load = hasSecond ? add(impulse1, add(old2, change2)) : impulse1;

    const old = this.tangentImpulse;
    let wanted = subMul(subMul(old, this.tangentMass, sliding), this.firstOnTangent, change1);
    if (hasSecond) wanted = subMul(wanted, this.secondOnTangent, change2);
    const friction = (this.tangentImpulse = within(wanted, mul(this.friction, load)));
    const rubbed = sub(friction, old);

    const x = dot(pressed, rubbed, this.normalX, this.normalY);
    const y = cross(pressed, rubbed, this.normalX, this.normalY);
    a.setVelocities(
      subMul(vxA, a.inverseMass, x),
      subMul(vyA, a.inverseMass, y),
      subMul(spinA, a.inverseInertia, this.momentOnA(change1, change2, rubbed, hasSecond)),
    );
    b.setVelocities(
      addMul(vxB, b.inverseMass, x),
      addMul(vyB, b.inverseMass, y),
      addMul(spinB, b.inverseInertia, this.momentOnB(change1, change2, rubbed, hasSecond)),
    );
  }

  @inline
  private momentOnA(first: v128, second: v128, tangent: v128, hasSecond: bool): v128 {
    const normal = hasSecond ? dot(this.arm1A, this.arm2A, first, second) : mul(this.arm1A, first);
    return addMul(normal, this.tangentArmA, tangent);
  }

  @inline
  private momentOnB(first: v128, second: v128, tangent: v128, hasSecond: bool): v128 {
    const normal = hasSecond ? dot(this.arm1B, this.arm2B, first, second) : mul(this.arm1B, first);
    return addMul(normal, this.tangentArmB, tangent);
  }

  @inline
  private storeLane(lane: i32, loads: v128): void {
    if (this.slot(lane) !== NONE)
      v128.store(changetype<usize>(contacts[this.slot(lane)]), loads, offsetof<Contact>("force1"));
  }

  /** Fills four of its fields, from `target` on, with four of each contact's, from `source` on. */
  @inline
  private transpose(target: usize, c0: Contact, c1: Contact, c2: Contact, c3: Contact, source: usize): void {
    const fields = changetype<Transpose>(changetype<usize>(this) + target);
    fields.setColumns(fourFrom(c0, source), fourFrom(c1, source), fourFrom(c2, source), fourFrom(c3, source));
  }

  /** Turns the forces that were loaded into impulses, and applies them. */
  @inline
  private warmStart(carry: v128): void {
    const first = (this.impulse1 = mul(this.impulse1, carry));
    const second = (this.impulse2 = mul(this.impulse2, carry));
    const tangent = (this.tangentImpulse = mul(this.tangentImpulse, carry));
    const x = dot(add(first, second), tangent, this.normalX, this.normalY);
    const y = cross(add(first, second), tangent, this.normalX, this.normalY);
    this.totalImpulse = zeros();
    this.push(x, y, this.momentOnA(first, second, tangent, true), this.momentOnB(first, second, tangent, true));
  }

  @inline
  private computeMasses(substep: Substep): void {
    const inverseMassA = this.a.inverseMass;
    const inverseMassB = this.b.inverseMass;
    const isOnGround = f32x4.eq(mul(inverseMassA, inverseMassB), zeros());
    this.rate = v128.bitselect(substep.groundRate, substep.contactRate, isOnGround);
    this.loss = v128.bitselect(substep.groundLoss, substep.contactLoss, isOnGround);

    const linear = add(inverseMassA, inverseMassB);
    const tangentA = this.tangentArmA;
    const tangentB = this.tangentArmB;
    const tangentMass = inverseOrZero(this.response(substep.one, mul(tangentA, tangentA), mul(tangentB, tangentB)));
    this.tangentMass = tangentMass;
    // How fast a unit impulse at each point turns each body.
    const turn1A = mul(this.a.inverseInertia, this.arm1A);
    const turn1B = mul(this.b.inverseInertia, this.arm1B);
    const turn2A = mul(this.a.inverseInertia, this.arm2A);
    const turn2B = mul(this.b.inverseInertia, this.arm2B);
    const mass1 = inverseOrZero(add(linear, dot(turn1A, turn1B, this.arm1A, this.arm1B)));
    const mass2 = inverseOrZero(add(linear, dot(turn2A, turn2B, this.arm2A, this.arm2B)));
    const shared = add(linear, dot(turn1A, turn1B, this.arm2A, this.arm2B));
    this.mass1 = mass1;
    this.mass2 = mass2;
    this.firstOnSecond = mul(shared, mass2);
    this.secondOnFirst = mul(shared, mass1);
    this.firstOnTangent = mul(tangentMass, dot(turn1A, turn1B, tangentA, tangentB));
    this.secondOnTangent = mul(tangentMass, dot(turn2A, turn2B, tangentA, tangentB));
  }

  /** A pendulum's torque that lags its swing feeds it. So the arms are taken where the substeps find them on average. */
  private leadArms(time: f32, c0: Contact, c1: Contact, c2: Contact, c3: Contact): void {
    const leadA = mul(f32x4(armRate(c0, 1), armRate(c1, 1), armRate(c2, 1), armRate(c3, 1)), splat(time));
    const leadB = mul(f32x4(armRate(c0, -1), armRate(c1, -1), armRate(c2, -1), armRate(c3, -1)), splat(time));
    this.arm1A = add(this.arm1A, leadA);
    this.arm2A = add(this.arm2A, leadA);
    this.arm1B = add(this.arm1B, leadB);
    this.arm2B = add(this.arm2B, leadB);
  }
}

/** `side` is 1 for A, and −1 for B. @inline */
function armRate(contact: Contact, side: f32): f32 {
  if (!contact.is(ContactFlag.Rocking)) return 0;
  const piece = side > 0 ? contact.a : contact.b;
  return side * greater<f32>(contact.hangOf(piece, side), 0) * piece.spin;
}
