// The dual solver's bodies: f32 copies, by slot, that are all zeros for whatever it does not move.
import { List, SolverKind, add, addMul, bodies, motions, sub, world, zeros } from "../../../core/kernels";
import { Part } from "./parts";
import { substep } from "./softness";

/** What the constraints read and write. Each vector is (x, y, angle, 0). */
@unmanaged
export class Mover {
  velocity!: v128;
  /** Since the start of the step. Differences this small lose nothing in f32. */
  displacement!: v128;
}

@unmanaged
export class Mass {
  /** What forces add to the velocity in a substep. */
  gain!: v128;
  /** The velocity that this substep would have had without constraints. */
  free!: v128;
  /** What constraints have added to the velocity in earlier substeps. */
  pushed!: v128;
  inverseMass: f32 = 0;
  inverseInertia: f32 = 0;
  /** The colours that its constraints have taken. */
  colours: u32 = 0;
  /** All ones if the solver moves it, so that it takes colours. */
  movable: u32 = 0;
}

export const movers = new List<Mover>();
export const masses = new List<Mass>();

/** The bodies that are solved together. */
@unmanaged
export class Roster {
  slots: List<i32> = new List<i32>();
  /** Goes up when they, their masses or their addresses change. */
  revision: i32 = 0;
  private moverCount: i32 = 0;

  /** Copies the bodies in, with the first substep's forces applied. */
  load(slots: List<i32>): void {
    movers.extendTo(bodies.length - 1);
    masses.extendTo(bodies.length - 1);
    if (this.moverCount !== movers.length || !this.slots.equals(slots)) {
      this.release();
      this.slots.copyFrom(slots);
      this.moverCount = movers.length;
    }
    const share = 1.0 / world.substeps;
    for (let i = 0; i < slots.length; i++) if (loadBody(slots[i], share)) this.revision++;
  }

  /** Leaves its bodies with no mass, so that another roster's links to them do nothing. */
  release(): void {
    for (let i = 0; i < this.slots.length; i++) masses.zero(this.slots[i]);
    this.slots.clear();
    this.revision++;
  }
}

/** Returns whether its masses have changed. */
function loadBody(slot: i32, share: f64): bool {
  const motion = motions[slot];
  const mass = masses[slot];
  const gain = vectorOf(
    share * (motion.endX - motion.startX),
    share * (motion.endY - motion.startY),
    share * (motion.endSpin - motion.startSpin),
  );
  mass.gain = gain;
  mass.free = movers[slot].velocity = add(vectorOf(motion.startX, motion.startY, motion.startSpin), gain);
  if (mass.inverseMass === <f32>motion.inverseMass && mass.inverseInertia === <f32>motion.inverseInertia) return false;
  mass.inverseMass = <f32>motion.inverseMass;
  mass.inverseInertia = <f32>motion.inverseInertia;
  mass.movable = motion.inverseMass > 0 ? ~0 : 0;
  return true;
}

function vectorOf(x: f64, y: f64, angle: f64): v128 {
  return f32x4(<f32>x, <f32>y, <f32>angle, 0);
}

/**
 * Starts a substep after the first. The constraints' whole effect on a body in the last substep is the difference
 * from its free velocity; applying that again warm starts them all without a pass over them.
 */
export function advanceVelocities(slots: List<i32>, part: Part): void {
  for (let i = part.firstBody, end = part.endBody; i < end; i++) {
    const mover = movers[slots[i]];
    const mass = masses[slots[i]];
    const velocity = mover.velocity;
    const carried = sub(velocity, mass.free);
    const free = add(velocity, mass.gain);
    mass.pushed = add(mass.pushed, carried);
    mass.free = free;
    mover.velocity = add(free, carried);
  }
}

export function advancePositions(slots: List<i32>, part: Part): void {
  const h = substep.length;
  for (let i = part.firstBody, end = part.endBody; i < end; i++) {
    const mover = movers[slots[i]];
    mover.displacement = addMul(mover.displacement, mover.velocity, h);
  }
}

/** Adds what the constraints did to each body's motion. One that they left alone keeps its exact free flight. Returns whether all is finite. */
export function storeBodies(slots: List<i32>, part: Part): bool {
  let spoilt = zeros();
  for (let i = part.firstBody, end = part.endBody; i < end; i++) {
    const slot = slots[i];
    const mover = movers[slot];
    const mass = masses[slot];
    const motion = motions[slot];
    const pushed = add(mass.pushed, sub(mover.velocity, mass.free));
    motion.solver = <u8>SolverKind.Dual;
    // A body at rest can be pulled into place, and be left with no speed to show for it.
    const trace = v128.any_true(mass.free) ? pushed : v128.or(pushed, mover.displacement);
    if (v128.any_true(f32x4.ne(trace, zeros())) && mass.movable !== 0) {
      motion.endX += motion.pushX = f32x4.extract_lane(pushed, 0);
      motion.endY += motion.pushY = f32x4.extract_lane(pushed, 1);
      motion.endSpin += motion.pushSpin = f32x4.extract_lane(pushed, 2);
      motion.moveX = f32x4.extract_lane(mover.displacement, 0);
      motion.moveY = f32x4.extract_lane(mover.displacement, 1);
      motion.turn = f32x4.extract_lane(mover.displacement, 2);
    }
    spoilt = add(spoilt, sub(pushed, pushed));
    mover.velocity = mover.displacement = mass.pushed = zeros();
  }
  return !v128.any_true(spoilt);
}
