// Four contacts at once: up to four normal rows each, friction in a round cone, and friction against twisting.
import {
  Contact,
  ContactFlag,
  MAX_POINTS,
  NONE,
  NO_POINT,
  Piece,
  Vec3,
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
  fixedRecord,
  greater,
  lower,
  mul,
  neg,
  plusScaled,
  setLanesAt,
  splat,
  sub,
  subMul,
  unset,
  upper,
  vec3,
  within,
  zeros,
} from "../../../core/kernels";
import { ContactRows, WidePoint } from "./3d/contact-rows";
import { Of } from "./bundle";
import { Colouring } from "./colouring";
import { Substep } from "./substep";
import { Surface } from "./surface";

/** A bundle with any of these has a `Surface`. */
const SURFACED: ContactFlag = ContactFlag.Driven | ContactFlag.Wheeling;

/** Fills the empty lanes. With no bodies to move, it does nothing. */
const BLANK_CONTACT = fixedRecord<Contact>();
BLANK_CONTACT.separationLanes = splat(NO_POINT);

@unmanaged
export class ContactBundle extends ContactRows {
  /** Where its contacts' slots are, in the colouring's lanes. */
  private slots: usize = 0;
  /** Unset unless one of its contacts needs it. */
  private surface: Surface = unset<Surface>();
  /** Their softness. */
  private rate!: v128;
  private loss!: v128;
  /** Each has one point, and nothing that resists twisting. */
  private isSingle: bool = false;
  /** None of its points has yet needed an impulse in this step, so its masses have not been worked out. */
  private isIdle: bool = false;

  /** Takes four contacts from a colouring, and warm starts them. Returns whether it must be given a surface. */
  prepare(colouring: Colouring, first: i32, substep: Substep): bool {
    if (!colouring.isKept) this.connect(contactGraph, colouring.lanes, first);
    this.slots = colouring.lanes.addressOf(first);
    const c0 = this.contact(0);
    const c1 = this.contact(1);
    const c2 = this.contact(2);
    const c3 = this.contact(3);
    const flags = c0.flags | c1.flags | c2.flags | c3.flags;
    this.loadInertias();
    this.load(c0, c1, c2, c3);
    for (let lane = 0; flags & ContactFlag.Rocking && lane < 4; lane++) this.leadLevers(lane, substep.meanStart);
    this.isOnGround = this.a.isInert;
    this.isSingle = this.pointCount === 1 && !(flags & SURFACED);
    const isStiff = f32x4.eq(mul(this.a.inverseMass, this.b.inverseMass), zeros());
    this.rate = v128.bitselect(substep.groundRate, substep.contactRate, isStiff);
    this.loss = v128.bitselect(substep.groundLoss, substep.contactLoss, isStiff);
    this.isIdle = !(flags & (ContactFlag.Touching | SURFACED)) && !this.hasForces;
    if (this.isIdle) this.startIdle();
    else this.start(substep);
    this.surface = unset<Surface>();
    return (flags & SURFACED) !== 0;
  }

  prepareSurface(surface: Surface, substep: Substep): void {
    this.surface = surface;
    surface.prepare(this, this.contact(0), this.contact(1), this.contact(2), this.contact(3), substep);
    this.twistArm = add(this.twistArm, surface.rollingArm);
    this.softenFriction(surface.compliance);
  }

  /** These two are for a bundle with a surface. */
  resistRolling(): void {
    let load = zeros();
    for (let i = 0; i < this.pointCount; i++) load = add(load, this.point(i).impulse);
    this.surface.resistRolling(this, load);
  }

  storeSurface(substep: Substep): void {
    for (let lane = 0; lane < 4 && this.slot(lane) !== NONE; lane++)
      this.surface.store(lane, this.contact(lane), substep);
  }

  /** Pushes out overlap, softly. */
  @inline solve(substep: Substep): void {
    if (this.isIdle && this.staysIdle(substep, substep.inverse)) return;
    if (this.isSingle && this.isOnGround) this.solvePoint(substep, true, false);
    else if (this.isSingle) this.solvePoint(substep, true, true);
    else if (this.isOnGround) this.solveRows(substep, true, false);
    else this.solveRows(substep, true, true);
  }

  /** After the bodies have moved: takes away the speed that pushing out gave them. */
  @inline relax(substep: Substep): void {
    if (this.isOnGround) this.relaxRows(substep, false);
    else this.relaxRows(substep, true);
  }

  store(substep: Substep): void {
    const first = mul(this.point(0).impulse, substep.inverse);
    const second = mul(this.point(1).impulse, substep.inverse);
    const third = mul(this.point(2).impulse, substep.inverse);
    const fourth = mul(this.point(3).impulse, substep.inverse);
    const x = mul(this.frictionX, substep.inverse);
    const y = mul(this.frictionY, substep.inverse);
    const twist = mul(this.twistImpulse, substep.inverse);
    const total = this.totalImpulse;
    this.storeLane(0, column0(first, second, third, fourth), column0(x, y, twist, total));
    this.storeLane(1, column1(first, second, third, fourth), column1(x, y, twist, total));
    this.storeLane(2, column2(first, second, third, fourth), column2(x, y, twist, total));
    this.storeLane(3, column3(first, second, third, fourth), column3(x, y, twist, total));
  }

  @inline private slot(lane: i32): i32 {
    return load<i32>(this.slots + lane * sizeof<i32>());
  }

  @inline private contact(lane: i32): Contact {
    const slot = this.slot(lane);
    return select(BLANK_CONTACT, changetype<Contact>(contacts.addressOf(slot)), slot === NONE);
  }

  @inline private relaxRows(substep: Substep, hasA: bool): void {
    const opened = this.normal.dot(
      this.pastX(Of.Displacement, Of.Turn, this.leverA, this.leverB, hasA),
      this.pastY(Of.Displacement, Of.Turn, this.leverA, this.leverB, hasA),
      this.pastZ(Of.Displacement, Of.Turn, this.leverA, this.leverB, hasA),
    );
    if (this.isSingle) {
      this.point(0).separation = add(this.point(0).startSeparation, opened);
      if (!this.isIdle || !this.staysIdle(substep, substep.closingRate)) this.solvePoint(substep, false, hasA);
      return;
    }
    const tiltX = this.pastAlong(Of.Turn, this.tangent, hasA);
    const tiltY = this.pastAlong(Of.Turn, this.bitangent, hasA);
    for (let i = 0; i < this.pointCount; i++) {
      const point = this.point(i);
      point.separation = add(point.startSeparation, point.share(opened, tiltX, tiltY));
    }
    if (!this.isIdle || !this.staysIdle(substep, substep.closingRate)) this.solveRows(substep, false, hasA);
  }

  /** Whether no gap is closing faster than a rate allows. If one is, the bundle wakes. */
  private staysIdle(substep: Substep, rate: v128): bool {
    if (this.isOnGround ? this.isClear(rate, false) : this.isClear(rate, true)) return true;
    this.wake(substep);
    return false;
  }

  @inline private isClear(rate: v128, hasA: bool): bool {
    const opening = this.normal.dot(
      this.pastX(Of.Velocity, Of.Spin, this.leverA, this.leverB, hasA),
      this.pastY(Of.Velocity, Of.Spin, this.leverA, this.leverB, hasA),
      this.pastZ(Of.Velocity, Of.Spin, this.leverA, this.leverB, hasA),
    );
    if (this.isSingle) return !v128.any_true(this.point(0).closes(opening, rate));
    const tiltX = this.pastAlong(Of.Spin, this.tangent, hasA);
    const tiltY = this.pastAlong(Of.Spin, this.bitangent, hasA);
    let closes = zeros();
    for (let i = 0; i < this.pointCount; i++)
      closes = v128.or(closes, this.point(i).closes(this.point(i).share(opening, tiltX, tiltY), rate));
    return !v128.any_true(closes);
  }

  @inline private startIdle(): void {
    if (!this.isOnGround) this.takeToWorld(this.leverA);
    this.takeToWorld(this.leverB);
    this.totalImpulse = zeros();
  }

  private wake(substep: Substep): void {
    if (!this.isOnGround) this.takeFromWorld(this.leverA);
    this.takeFromWorld(this.leverB);
    this.isIdle = false;
    this.start(substep);
  }

  private start(substep: Substep): void {
    this.computeMasses();
    this.warmStart(substep.carry);
  }

  /** What `solveRows` comes to for one point, which is at the centre. In both, each caller's flags are constants. */
  @inline private solvePoint(substep: Substep, isSoft: bool, hasA: bool): void {
    const vx = this.pastX(Of.Velocity, Of.Spin, this.leverA, this.leverB, hasA);
    const vy = this.pastY(Of.Velocity, Of.Spin, this.leverA, this.leverB, hasA);
    const vz = this.pastZ(Of.Velocity, Of.Spin, this.leverA, this.leverB, hasA);
    const point = this.point(0);
    const z = this.press(point, this.normal.dot(vx, vy, vz), substep, isSoft);
    if (!isSoft) this.totalImpulse = add(this.totalImpulse, point.impulse);
    const oldX = this.frictionX;
    const oldY = this.frictionY;
    this.solveFriction(
      addMul(this.tangent.dot(vx, vy, vz), this.rubbing.x.x, z),
      addMul(this.bitangent.dot(vx, vy, vz), this.rubbing.y.x, z),
      mul(this.friction, point.impulse),
    );
    const x = sub(this.frictionX, oldX);
    const y = sub(this.frictionY, oldY);
    this.pushAt(this.leverA, this.leverB, this.worldX(x, y, z), this.worldY(x, y, z), this.worldZ(x, y, z), hasA);
  }

  /** Solves a point that opens at a speed, and returns the change in its impulse. */
  @inline private press(point: WidePoint, speed: v128, substep: Substep, isSoft: bool): v128 {
    const old = point.impulse;
    const change = upper(
      substep.contactChange(old, point.mass, point.separation, speed, this.rate, this.loss, isSoft),
      neg(old),
    );
    point.impulse = add(old, change);
    return change;
  }

  @inline private solveRows(substep: Substep, isSoft: bool, hasA: bool): void {
    const vx = this.pastX(Of.Velocity, Of.Spin, this.leverA, this.leverB, hasA);
    const vy = this.pastY(Of.Velocity, Of.Spin, this.leverA, this.leverB, hasA);
    const vz = this.pastZ(Of.Velocity, Of.Spin, this.leverA, this.leverB, hasA);
    const slidingX = this.tangent.dot(vx, vy, vz);
    const slidingY = this.bitangent.dot(vx, vy, vz);
    let twisting = this.pastAlong(Of.Spin, this.normal, hasA);
    let opening = this.normal.dot(vx, vy, vz);
    let tiltX = this.pastAlong(Of.Spin, this.tangent, hasA);
    let tiltY = this.pastAlong(Of.Spin, this.bitangent, hasA);

    // The points are solved there and back. In one direction only, a flat hit would set a body spinning.
    const pressing = this.pressing;
    const last = this.pointCount - 1;
    let pressed = zeros();
    let aboutX = zeros();
    let aboutY = zeros();
    for (let i = -last; i <= last; i++) {
      const point = this.point(last - abs(i));
      const change = this.press(point, point.share(opening, tiltX, tiltY), substep, isSoft);
      opening = addMul(opening, change, point.share(pressing.xx, pressing.xy, pressing.zx));
      tiltX = addMul(tiltX, change, point.share(pressing.xy, pressing.yy, pressing.yz));
      tiltY = addMul(tiltY, change, point.share(pressing.zx, pressing.yz, pressing.zz));
      pressed = add(pressed, change);
      aboutX = addMul(aboutX, change, point.y);
      aboutY = subMul(aboutY, change, point.x);
    }
    const load = add(
      add(this.point(0).impulse, this.point(1).impulse),
      add(this.point(2).impulse, this.point(3).impulse),
    );
    if (!isSoft) this.totalImpulse = add(this.totalImpulse, load);

    const oldX = this.frictionX;
    const oldY = this.frictionY;
    let excessX = add(slidingX, this.rubbing.x.dot(pressed, aboutX, aboutY));
    let excessY = add(slidingY, this.rubbing.y.dot(pressed, aboutX, aboutY));
    if (this.surface !== unset<Surface>()) {
      excessX = this.surface.excessX(excessX, oldX);
      excessY = this.surface.excessY(excessY, oldY);
      twisting = sub(twisting, this.surface.idleTwist);
    }
    this.solveFriction(excessX, excessY, mul(this.friction, load));
    const x = sub(this.frictionX, oldX);
    const y = sub(this.frictionY, oldY);

    const oldTwist = this.twistImpulse;
    const left = addMul(
      addMul(add(twisting, this.rubbing.z.dot(pressed, aboutX, aboutY)), this.twistByX, x),
      this.twistByY,
      y,
    );
    this.twistImpulse = within(subMul(oldTwist, this.twistMass, left), mul(this.twistArm, load));
    this.apply(x, y, pressed, aboutX, aboutY, sub(this.twistImpulse, oldTwist), hasA);
  }

  /**
   * The impulse that stops the sliding, if the cone holds it. Cut back to the cone, that one would not act straight against the
   * sliding, so a step with the same mass in every direction is taken instead.
   */
  @inline private solveFriction(slidingX: v128, slidingY: v128, bound: v128): void {
    const stopX = subMul(subMul(this.frictionX, this.massXX, slidingX), this.massXY, slidingY);
    const stopY = subMul(subMul(this.frictionY, this.massXY, slidingX), this.massYY, slidingY);
    const sticks = f32x4.le(addMul(mul(stopX, stopX), stopY, stopY), mul(bound, bound));
    const x = subMul(this.frictionX, this.slidingMass, slidingX);
    const y = subMul(this.frictionY, this.slidingMass, slidingY);
    const share = lower(splat(1), div(bound, f32x4.sqrt(addMul(mul(x, x), y, y))));
    this.frictionX = v128.bitselect(stopX, mul(x, share), sticks);
    this.frictionY = v128.bitselect(stopY, mul(y, share), sticks);
  }

  /** Takes an impulse and a moment at the centre, in the contacts' axes. */
  @inline private apply(x: v128, y: v128, z: v128, aboutX: v128, aboutY: v128, aboutZ: v128, hasA: bool): void {
    this.pushAndTwistAt(
      this.leverA,
      this.leverB,
      this.worldX(x, y, z),
      this.worldY(x, y, z),
      this.worldZ(x, y, z),
      this.worldX(aboutX, aboutY, aboutZ),
      this.worldY(aboutX, aboutY, aboutZ),
      this.worldZ(aboutX, aboutY, aboutZ),
      hasA,
    );
  }

  @inline private storeLane(lane: i32, forces: v128, rest: v128): void {
    if (this.slot(lane) === NONE) return;
    const contact = contacts[this.slot(lane)];
    contact.forceLanes = forces;
    setLanesAt(contact, offsetof<Contact>("frictionForceX"), rest);
  }

  /** Turns the forces that were loaded into impulses, and applies them. */
  @inline private warmStart(carry: v128): void {
    let pressed = zeros();
    let aboutX = zeros();
    let aboutY = zeros();
    for (let i = 0; i < MAX_POINTS; i++) {
      const point = this.point(i);
      const impulse = v128.and(mul(point.impulse, carry), f32x4.lt(point.startSeparation, splat(0.5 * NO_POINT)));
      point.impulse = impulse;
      pressed = add(pressed, impulse);
      aboutX = addMul(aboutX, impulse, point.y);
      aboutY = subMul(aboutY, impulse, point.x);
    }
    this.frictionX = mul(this.frictionX, carry);
    this.frictionY = mul(this.frictionY, carry);
    this.twistImpulse = mul(this.twistImpulse, carry);
    this.totalImpulse = zeros();
    this.apply(this.frictionX, this.frictionY, pressed, aboutX, aboutY, this.twistImpulse, !this.isOnGround);
  }

  /** A pendulum's torque that lags its swing feeds it. So the levers are taken where the substeps find them on average. */
  private leadLevers(lane: i32, time: f32): void {
    const contact = this.contact(lane);
    if (!contact.is(ContactFlag.Rocking)) return;
    this.leverA.setLane(lane, plusScaled(contact.leverA, leverRate(contact, contact.a, 1), time));
    this.leverB.setLane(lane, plusScaled(contact.leverB, leverRate(contact, contact.b, -1), time));
  }
}

/** In the contact's axes. `side` is 1 for A, and −1 for B. */
function leverRate(contact: Contact, piece: Piece, side: f32): Vec3 {
  return cross(contact.fromWorld(piece.spin), vec3(0, 0, -side * greater<f32>(contact.hangOf(piece, side), 0)));
}
