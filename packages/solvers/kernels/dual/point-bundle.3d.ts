// Four pins at once. A pin's three rows are solved as one block; one after the other, a loaded chain stretches far more.
import {
  Embedded,
  NONE,
  Wide,
  WideSymmetric,
  add,
  addMul,
  constraints,
  div,
  inverseOrZero,
  lower,
  mul,
  scaled,
  splat,
  sub,
  subMul,
  world,
  xOf,
  yOf,
  zOf,
  zeros,
} from "../../../core/kernels";
import { Frame } from "../rows/frame";
import { JointBundle } from "./3d/joint-bundle";
import { Of, Side } from "./bundle";
import { Colouring } from "./colouring";
import { Staging } from "./staging";
import { Substep } from "./substep";

/** The square of the turn of its bodies, times its condition number, up to which a factor is kept. It is then within a fifth of the true one. */
const MOST_STALENESS: f32 = 0.05;

@unmanaged
export class PointBundle extends JointBundle {
  /** J M⁻¹ Jᵀ, which is then factored. */
  protected response!: Embedded<WideSymmetric>;
  protected impulse!: Embedded<Wide>;
  protected total!: Embedded<Wide>;
  /** Scratch for a solve: what the impulse would have to lose to stop the anchors. */
  protected excess!: Embedded<Wide>;
  /** A bound on the ratio of the response's eigenvalues. */
  private conditioning!: v128;
  /** Of the gap: how far along it, from A's anchor, the impulse acts. */
  private meeting!: v128;
  protected strength!: v128;
  protected canGiveWay: bool = false;

  prepare(colouring: Colouring, first: i32, substep: Substep, staging: Staging): void {
    const impulse = this.impulse;
    if (!colouring.isKept) this.take(colouring.lanes, first);
    if (!colouring.isKept) this.loadStrengths();
    this.loadPins(substep, staging.frame);
    this.joinLevers();
    this.factor();
    this.pushAt(this.leverA, this.leverB, impulse.x, impulse.y, impulse.z);
  }

  @inline solve(substep: Substep): void {
    this.paySpins();
    this.solveRows(substep, true);
  }

  @inline relax(substep: Substep): void {
    const impulse = this.impulse;
    if (this.isIsotropic) this.followLevers();
    else this.followLeversAndInertias();
    this.solveRows(substep, false);
    this.total.add(impulse.x, impulse.y, impulse.z);
  }

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Its twin in the plane needs it.
  store(substep: Substep, staging: Staging): void {
    for (let lane = 0; lane < 4; lane++) {
      if (this.slot(lane) === NONE) continue;
      const force = mul(this.impulse.lane(lane), substep.inverse);
      const mean = scaled(this.total.lane(lane), <f32>(1 / world.dt));
      const pin = constraints[this.slot(lane)];
      pin.carry(0, xOf(force), xOf(mean));
      pin.carry(1, yOf(force), yOf(mean));
      pin.carry(2, zOf(force), zOf(mean));
    }
  }

  @inline protected get linearResponse(): v128 {
    return add(this.a.inverseMass, this.b.inverseMass);
  }

  /** A thin body turns the slightest error in the factor into a spin, so that is made anew. */
  @inline private followLeversAndInertias(): void {
    this.owe(zeros(), zeros(), zeros());
    this.loadInertias();
    this.moveAnchors();
    this.joinLevers();
    this.factor();
    this.owe(zeros(), zeros(), zeros());
  }

  /** For bodies whose inertia is the same about any axis. What is owed holds the old levers for a moment. */
  @inline private followLevers(): void {
    this.owedA.copy(this.leverA);
    this.owedB.copy(this.leverB);
    this.moveAnchors();
    this.joinLevers();
    oweForMove(this.a.inverseInertia.xx, this.leverA, this.impulse, this.owedA);
    oweForMove(this.b.inverseInertia.xx, this.leverB, this.impulse, this.owedB);
    const turned = add(this.a.squaredTurn, this.b.squaredTurn);
    if (v128.any_true(f32x4.gt(mul(turned, this.conditioning), splat(MOST_STALENESS)))) this.factor();
  }

  protected loadPins(substep: Substep, frame: Frame): void {
    for (let lane = 0; lane < 4; lane++) {
      this.loadLane(lane, frame, this.constraint(lane).slackVector);
      this.impulse.setLane(lane, mul(this.constraint(lane).forceVector, substep.carry));
    }
    this.start();
    this.total.clear();
    this.meeting = mul(this.a.inverseMass, inverseOrZero(this.linearResponse));
  }

  /** How fast the anchors part. Before a move, that is their mean over it, with the speed that would close their gap. */
  @inline protected readSpeed(substep: Substep, isSoft: bool, out: Wide): void {
    const a = this.leverA;
    const b = this.leverB;
    if (isSoft) {
      out.setScaled(this.gap, substep.jointRate);
      addArc(this.a, a, mul(substep.length, splat(-0.5)), out);
      addArc(this.b, b, mul(substep.length, splat(0.5)), out);
    }
    const x = this.pastX(Of.Velocity, Of.Spin, a, b);
    const y = this.pastY(Of.Velocity, Of.Spin, a, b);
    const z = this.pastZ(Of.Velocity, Of.Spin, a, b);
    if (isSoft) out.add(x, y, z);
    else out.set(x, y, z);
  }

  /** Called before the bundle follows its bodies, and after, it leaves the change in the spins that its impulse and a moment give. */
  @inline protected owe(aboutX: v128, aboutY: v128, aboutZ: v128): void {
    oweSpin(this.a.inverseInertia, this.leverA, this.impulse, aboutX, aboutY, aboutZ, this.owedA);
    oweSpin(this.b.inverseInertia, this.leverB, this.impulse, aboutX, aboutY, aboutZ, this.owedB);
  }

  /** Makes both levers end at one point. An impulse across the gap would have a moment, which runs a fast hinge down or up. */
  @inline protected joinLevers(): void {
    const gap = this.gap;
    const beyond = sub(this.meeting, splat(1));
    this.leverA.add(mul(gap.x, this.meeting), mul(gap.y, this.meeting), mul(gap.z, this.meeting));
    this.leverB.add(mul(gap.x, beyond), mul(gap.y, beyond), mul(gap.z, beyond));
  }

  @inline protected respond(): void {
    const linear = this.linearResponse;
    this.response.set(linear, linear, linear, zeros(), zeros(), zeros());
    addTurning(this.a.inverseInertia, this.leverA, this.response);
    addTurning(this.b.inverseInertia, this.leverB, this.response);
  }

  private factor(): void {
    this.respond();
    this.conditioning = mul(this.response.trace, inverseOrZero(this.linearResponse));
    this.response.factor(this.linearResponse);
  }

  @inline private solveRows(substep: Substep, isSoft: bool): void {
    const excess = this.excess;
    const scale = isSoft ? substep.jointScale : substep.one;
    this.readSpeed(substep, isSoft, excess);
    this.response.solve(excess.x, excess.y, excess.z, excess);
    shed(
      this.impulse,
      excess,
      this.canGiveWay ? lower(scale, shareBorne(this.impulse, excess, this.strength, substep)) : scale,
    );
    this.pushAt(this.leverA, this.leverB, excess.x, excess.y, excess.z);
  }

  protected loadStrengths(): void {
    this.strength = f32x4(
      strengthOf(this.slot(0)),
      strengthOf(this.slot(1)),
      strengthOf(this.slot(2)),
      strengthOf(this.slot(3)),
    );
    this.canGiveWay = v128.any_true(f32x4.lt(this.strength, splat(f32.MAX_VALUE)));
  }
}

function strengthOf(slot: i32): f32 {
  return slot === NONE ? f32.POSITIVE_INFINITY : constraints[slot].strength;
}

/** How much of an impulse, less its excess, a strength bears over a substep. @inline */
export function shareBorne(impulse: Wide, excess: Wide, strength: v128, substep: Substep): v128 {
  const x = sub(impulse.x, excess.x);
  const y = sub(impulse.y, excess.y);
  const z = sub(impulse.z, excess.z);
  return div(mul(strength, substep.length), f32x4.sqrt(addMul(addMul(mul(x, x), y, y), z, z)));
}

/** Takes the excess off an impulse, and keeps a scale of the rest. Leaves the change in `excess`. @inline */
export function shed(impulse: Wide, excess: Wide, scale: v128): void {
  excess.set(
    sub(mul(sub(impulse.x, excess.x), scale), impulse.x),
    sub(mul(sub(impulse.y, excess.y), scale), impulse.y),
    sub(mul(sub(impulse.z, excess.z), scale), impulse.z),
  );
  impulse.add(excess.x, excess.y, excess.z);
}

/**
 * Adds the speed that a lever's end gains in a time, as it goes round. Left to open a gap instead, the arc of a body that spins
 * about its lever would feed its swing.
 * @inline
 */
function addArc(side: Side, lever: Wide, time: v128, out: Wide): void {
  const spinX = side.freeSpinX;
  const spinY = side.freeSpinY;
  const spinZ = side.freeSpinZ;
  const x = mul(lever.crossX(spinY, spinZ), time);
  const y = mul(lever.crossY(spinZ, spinX), time);
  const z = mul(lever.crossZ(spinX, spinY), time);
  out.add(subMul(mul(y, spinZ), z, spinY), subMul(mul(z, spinX), x, spinZ), subMul(mul(x, spinY), y, spinX));
}

/** Makes `owed` the spin that an impulse and a moment give, less what it was. @inline */
function oweSpin(
  inverse: WideSymmetric,
  lever: Wide,
  impulse: Wide,
  aboutX: v128,
  aboutY: v128,
  aboutZ: v128,
  owed: Wide,
): void {
  const x = add(aboutX, lever.crossX(impulse.y, impulse.z));
  const y = add(aboutY, lever.crossY(impulse.z, impulse.x));
  const z = add(aboutZ, lever.crossZ(impulse.x, impulse.y));
  owed.set(
    sub(inverse.timesX(x, y, z), owed.x),
    sub(inverse.timesY(x, y, z), owed.y),
    sub(inverse.timesZ(x, y, z), owed.z),
  );
}

/** Turns an old lever into the spin that an impulse gains by its move to a new one. @inline */
function oweForMove(inverseInertia: v128, lever: Wide, impulse: Wide, owed: Wide): void {
  owed.setChangeTo(lever, inverseInertia);
  owed.setCross(owed, impulse);
}

/** Adds how a body's turning lets the end of a lever respond. `yByX` is less its spin about y from an impulse along x. @inline */
function addTurning(inverse: WideSymmetric, lever: Wide, k: WideSymmetric): void {
  const xByX = lever.crossX(inverse.xy, inverse.zx);
  const yByX = lever.crossX(inverse.yy, inverse.yz);
  const zByX = lever.crossX(inverse.yz, inverse.zz);
  const xByY = lever.crossY(inverse.zx, inverse.xx);
  const yByY = lever.crossY(inverse.yz, inverse.xy);
  const zByY = lever.crossY(inverse.zz, inverse.zx);
  k.set(
    add(k.xx, lever.crossX(yByX, zByX)),
    add(k.yy, lever.crossY(zByY, xByY)),
    add(k.zz, lever.crossZ(lever.crossZ(inverse.xx, inverse.xy), lever.crossZ(inverse.xy, inverse.yy))),
    add(k.xy, lever.crossY(zByX, xByX)),
    add(k.yz, lever.crossZ(xByY, yByY)),
    add(k.zx, lever.crossZ(xByX, yByX)),
  );
}
