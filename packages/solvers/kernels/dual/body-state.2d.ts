import { Motion, add, addMul, sub, zeros } from "../../../core/kernels";

/** What the constraints read and write. Each vector is (x, y, angle, 0). */
@unmanaged
export class BodyState {
  velocity!: v128;
  /** Since the start of the step. Differences this small lose nothing in f32. */
  displacement!: v128;
}

/** What only the passes over bodies need, and the preparing of bundles. */
@unmanaged
export class BodyInertia {
  /** What forces add to the velocity in a substep. */
  private gain!: v128;
  /** The velocity that this substep would have had without constraints. */
  private free!: v128;
  /** What constraints have added to the velocity in earlier substeps. */
  private pushed!: v128;
  private inverseMass: f32 = 0;
  private inverseInertia: f32 = 0;

  /** The inverse mass and inertia, in the first two lanes. */
  @inline
  get inverses(): v128 {
    return v128.load(changetype<usize>(this), offsetof<BodyInertia>("inverseMass"));
  }

  /** In the plane, lanes overwrite a body's velocity, so they can never share it. */
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Its twin in space needs it.
  @inline outweighs(other: BodyInertia): bool {
    return false;
  }

  /** `share` is that of a substep in the step. */
  @inline
  loadVelocity(state: BodyState, motion: Motion, share: f64): void {
    const gain = lanesOf(
      share * (motion.endX - motion.startX),
      share * (motion.endY - motion.startY),
      share * (motion.endSpin - motion.startSpin),
    );
    this.gain = gain;
    this.free = state.velocity = add(lanesOf(motion.startX, motion.startY, motion.startSpin), gain);
  }

  /** Returns whether it has changed. */
  @inline
  loadInertia(motion: Motion): bool {
    if (this.inverseMass === <f32>motion.inverseMass && this.inverseInertia === <f32>motion.inverseInertia)
      return false;
    this.inverseMass = <f32>motion.inverseMass;
    this.inverseInertia = <f32>motion.inverseInertia;
    return true;
  }

  /**
   * The constraints' whole effect on a body in the last substep is the difference from its free velocity; applying that
   * again warm starts them all without a pass over them.
   */
  @inline
  advanceVelocity(state: BodyState): void {
    const velocity = state.velocity;
    const carried = sub(velocity, this.free);
    const free = add(velocity, this.gain);
    this.pushed = add(this.pushed, carried);
    this.free = free;
    state.velocity = add(free, carried);
  }

  @inline advancePosition(state: BodyState, time: v128): void {
    state.displacement = addMul(state.displacement, state.velocity, time);
  }

  /** Leaves the state at zero, and returns what the constraints added. A body that they left alone keeps its exact free flight. */
  @inline
  store(state: BodyState, motion: Motion, isMovable: bool): v128 {
    const pushed = add(this.pushed, sub(state.velocity, this.free));
    // A body at rest can be pulled into place, and be left with no speed to show for it.
    const trace = v128.any_true(this.free) ? pushed : v128.or(pushed, state.displacement);
    if (v128.any_true(f32x4.ne(trace, zeros())) && isMovable) {
      motion.endX += motion.pushX = f32x4.extract_lane(pushed, 0);
      motion.endY += motion.pushY = f32x4.extract_lane(pushed, 1);
      motion.endSpin += motion.pushSpin = f32x4.extract_lane(pushed, 2);
      motion.moveX = f32x4.extract_lane(state.displacement, 0);
      motion.moveY = f32x4.extract_lane(state.displacement, 1);
      motion.turn = f32x4.extract_lane(state.displacement, 2);
    }
    state.velocity = state.displacement = this.pushed = zeros();
    return pushed;
  }
}

function lanesOf(x: f64, y: f64, angle: f64): v128 {
  return f32x4(<f32>x, <f32>y, <f32>angle, 0);
}
