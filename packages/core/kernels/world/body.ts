import { saved, stepShared } from "../storage/lifetime";
import { List, Slots } from "../storage/list";
import { SlotSet } from "../storage/slot-set";
import { bodyColumns } from "./columns";
import { RigidBody } from "./rigid-body";
import { world } from "./world";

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
  /** Has `fixedAxes`. */
  Locked = 1 << 7,
  FromDefinition = (1 << 8) - 1,

  /** Its step is cut into slices, so its boxes must hold all that it can reach in a step. */
  Sliced = 1 << 8,
  /** It is deep in static geometry this step, and must be swept however slowly it moves. */
  Pressed = 1 << 9,
  /** The last step's correction moved it, perhaps into a neighbour. */
  Corrected = 1 << 10,
  /** Its motion stopped being finite in this step. */
  Failed = 1 << 11,
  /** It has been given more inertia than its component says, for the sake of a distant joint. */
  InertiaPadded = 1 << 12,
  /** Since it last moved, it has been put somewhere or made to meet other things, perhaps inside them. */
  Placed = 1 << 13,
  /** It has met a fluid, and has not been found dry since. */
  Immersed = 1 << 14,
  /** Its shapes have been edited, and it is to be refreshed before the next step. */
  Edited = 1 << 15,
}

/** What the step keeps of a body beside its component, which holds its origin and velocity. @shared */
@unmanaged
export class Body extends RigidBody {
  flags: u16 = 0;
  kind: u8 = 0;
  /** Its entity is the game's own. */
  borrowed: bool = false;
  firstPiece: i32 = 0;
  /** The least width of its thinnest piece: the length that its tolerances follow. */
  thickness: f32 = 0;

  /** From the centre of mass to its farthest point. */
  extent: f32 = 0;
  /** How long it has been nearly still, s. */
  stillTime: f32 = 0;
  /** Its speed when that began. */
  stillSpeed: f32 = 0;
  /** The step at which its island is next considered for sleep. */
  nextSleepCheck: i32 = 0;

  linearDamping: f32 = 0;
  angularDamping: f32 = 0;
  drag: f32 = 0;
  firstShape: i32 = 0;
  definition: i32 = 0;
  /** Below this it counts as still. 0 leaves that to its size. */
  sleepSpeed: f32 = 0;
  /** A bit for each axis of the world that it may not move along, and in space then one for each that it may not turn about. */
  fixedAxes: u8 = 0;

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

  /** For a sleeper: whether the game has put it to sleep since the last step, perhaps before it had any contacts. */
  get wasPutToSleep(): bool {
    return this.nextSleepCheck === world.stepCount;
  }

  @inline
  get gravityScale(): f64 {
    return bodyColumns.gravityScale[this.entity];
  }

  /** The length that turns its angles into distances: its extent, or a metre if it has no shapes. */
  @inline
  get turningRadius(): f64 {
    return this.extent > 0 ? this.extent : world.meter;
  }
}

export const bodies: Slots<Body> = saved(new Slots<Body>());

/** The slot of the immovable body that stands for the world itself. It has no entity. @shared */
export const GROUND: i32 = 0;

export const awakeBodySet = saved(new SlotSet());

/** The slots of the bodies that this step moves. */
export const awakeBodies: List<i32> = stepShared(new List<i32>());

/** Bodies that the islands system is to wake, with all that they touch. */
export const bodiesToWake = saved(new List<i32>());

export function requestWake(slot: i32): void {
  if (bodies[slot].isDynamic && !awakeBodySet.has(slot)) bodiesToWake.push(slot);
}

/** Gives a dynamic body its full time before it sleeps. */
export function keepAwake(slot: i32): void {
  if (!bodies[slot].isDynamic) return;
  bodies[slot].stillTime = 0;
  requestWake(slot);
}
