import { bodyColumns } from "./columns";
import { Lifetime, List, Slots } from "./list";
import { SlotSet } from "./slot-set";
import { unit } from "./trigonometry";

/** @shared */
export const enum BodyKind {
  Static,
  Kinematic,
  Dynamic,
}

/** @shared */
export const enum BodyFlag {
  Disabled = 1 << 0,
  Bullet = 1 << 1,
  NeverSleeps = 1 << 2,
  /** Has damping or drag. */
  Resisted = 1 << 3,
  PinnedToDual = 1 << 4,
  PinnedToPrimal = 1 << 5,
  /** Has keyframes. */
  Animated = 1 << 6,
  FromDefinition = (1 << 7) - 1,

  /** Its step is cut into slices, so its boxes must hold all that it can reach in a step. */
  Sliced = 1 << 7,
  /** It is deep in static geometry this step, and must be swept however slowly it moves. */
  Pressed = 1 << 8,
  /** The last step's correction moved it, perhaps into a neighbour. */
  Corrected = 1 << 9,
  /** Its motion stopped being finite in this step. */
  Failed = 1 << 10,
  /** It has been given more inertia than its component says, for the sake of a distant joint. */
  Steadied = 1 << 11,
  /** Since it last moved, it has been put somewhere or made to meet other things, perhaps inside them. */
  Placed = 1 << 12,
}

/** What the step keeps of a body beside its component, which holds its pose and velocity. @shared */
@unmanaged
export class Body {
  /** The centre of mass, in the world. */
  centerX: f64 = 0;
  centerY: f64 = 0;
  cos: f64 = 0;
  sin: f64 = 0;
  localCenterX: f64 = 0;
  localCenterY: f64 = 0;
  /** 0 in a free slot, and for the ground. */
  entity: i32 = 0;
  flags: u16 = 0;
  kind: u8 = 0;
  /** Its entity is the game's own. */
  borrowed: bool = false;
  firstPiece: i32 = 0;
  /** The least width of its thinnest piece: the length that its tolerances follow. */
  thickness: f32 = 0;

  inverseMass: f64 = 0;
  inverseInertia: f64 = 0;
  forceX: f64 = 0;
  forceY: f64 = 0;
  torque: f64 = 0;
  /** From the centre of mass to its farthest point. */
  extent: f32 = 0;
  /** How long it has been nearly still, s, and its speed when that began. */
  stillTime: f32 = 0;
  stillSpeed: f32 = 0;
  /** The step at which its island is next considered for sleep. */
  nextSleepCheck: i32 = 0;

  /** A running mean of its velocity, for the primal solver's joints. */
  meanX: f32 = 0;
  meanY: f32 = 0;
  meanSpin: f32 = 0;
  linearDamping: f32 = 0;
  angularDamping: f32 = 0;
  drag: f32 = 0;
  firstShape: i32 = 0;
  definition: i32 = 0;

  @inline
  is(flags: BodyFlag): bool {
    return (this.flags & flags) !== 0;
  }

  @inline
  mark(flags: BodyFlag): void {
    this.flags |= <u16>flags;
  }

  @inline
  unmark(flags: BodyFlag): void {
    this.flags &= ~(<u16>flags);
  }

  @inline
  get isDynamic(): bool {
    return this.kind === BodyKind.Dynamic;
  }

  @inline
  get angle(): f64 {
    return bodyColumns.angle[this.entity];
  }

  @inline
  get vx(): f64 {
    return bodyColumns.vx[this.entity];
  }

  @inline
  get vy(): f64 {
    return bodyColumns.vy[this.entity];
  }

  @inline
  get spin(): f64 {
    return bodyColumns.angularVelocity[this.entity];
  }

  @inline
  get gravityScale(): f64 {
    return bodyColumns.gravityScale[this.entity];
  }

  /** From the centre of mass to a point given in body coordinates, in the world's axes. */
  @inline
  armX(localX: f64, localY: f64): f64 {
    return this.cos * (localX - this.localCenterX) - this.sin * (localY - this.localCenterY);
  }

  @inline
  armY(localX: f64, localY: f64): f64 {
    return this.sin * (localX - this.localCenterX) + this.cos * (localY - this.localCenterY);
  }

  /** The same for x and y at once, in two f64 lanes. */
  @inline
  armTo(local: v128): v128 {
    const offset = f64x2.sub(local, v128.load(changetype<usize>(this), offsetof<Body>("localCenterX")));
    const across = f64x2.mul(v128.shuffle<f64>(offset, offset, 1, 0), f64x2(-1, 1));
    return f64x2.add(f64x2.mul(f64x2.splat(this.cos), offset), f64x2.mul(f64x2.splat(this.sin), across));
  }

  @inline
  get center(): v128 {
    return v128.load(changetype<usize>(this), offsetof<Body>("centerX"));
  }

  @inline
  setAngle(angle: f64): void {
    bodyColumns.angle[this.entity] = angle;
    unit.set(angle);
    this.cos = unit.cos;
    this.sin = unit.sin;
  }

  @inline
  setVelocity(vx: f64, vy: f64, spin: f64): void {
    const entity = this.entity;
    bodyColumns.vx[entity] = vx;
    bodyColumns.vy[entity] = vy;
    bodyColumns.angularVelocity[entity] = spin;
  }
}

export const bodies = new Slots<Body>();

/** The slot of the immovable body that stands for the world itself. It has no entity. @shared */
export const GROUND: i32 = 0;

export const awakeBodySet = new SlotSet();

/** The slots of the bodies that this step moves. */
export const awakeBodies = new List<i32>();

/** Bodies that the islands system is to wake, with all that they touch. */
export const bodiesToWake = new List<i32>(Lifetime.Saved);

export function requestWake(slot: i32): void {
  if (bodies[slot].isDynamic && !awakeBodySet.has(slot)) bodiesToWake.push(slot);
}
