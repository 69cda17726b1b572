import {
  Motion,
  Vec3,
  add,
  addMul,
  composed,
  mul,
  noRotation,
  rotationBy,
  scaled,
  sub,
  turnNear,
  vec3,
  wOf,
  xOf,
  yOf,
  zOf,
  zeros,
} from "../../../core/kernels";

/** Even at the end of a long lever, a body this many times as heavy as another yields a tenth as much. */
const HUB_RATIO: f32 = 100;

/** What the constraints read and write. It is one cache line. */
@unmanaged
export class BodyState {
  velocity!: v128;
  spin!: v128;
  /** Since the start of the step. Differences this small lose nothing in f32. */
  displacement!: v128;
  /** The sum of its substeps' turns, which is all that rows with a fixed Jacobian need. */
  turn!: v128;
}

/** What only the passes over bodies need, and the preparing of bundles. */
@unmanaged
export class BodyInertia {
  /** What forces add to the velocity in a substep. */
  private gain!: v128;
  private spinGain!: v128;
  /** The velocity that this substep would have had without constraints. */
  private free!: v128;
  freeSpin!: v128;
  /** What constraints have added to the velocity in earlier substeps. */
  private pushed!: v128;
  private pushedSpin!: v128;
  /** The same turns one after another, exactly. All zeros turn nothing too. */
  rotation!: v128;
  /** The inverse inertia: (xx, yy, zz, the inverse mass), and (xy, yz, zx). */
  diagonal!: v128;
  products!: v128;

  @inline get isStill(): bool {
    return !v128.any_true(v128.or(v128.or(this.free, this.freeSpin), v128.or(this.gain, this.spinGain)));
  }

  /**
   * Whether it is so much the heavier that a link between the two need not wait for its others. Lanes add to a body's velocity, so
   * they may share it, and only fail to see one another's small part. Else a drum or a ship would need a bundle for each contact.
   */
  @inline outweighs(other: BodyInertia): bool {
    return wOf(this.diagonal) * HUB_RATIO < wOf(other.diagonal);
  }

  /** `share` is that of a substep in the step. */
  @inline loadVelocity(state: BodyState, motion: Motion, share: f64): void {
    this.gain = scaled(motion.end.minus(motion.start), <f32>share);
    this.spinGain = scaled(motion.end.angular.minus(motion.start.angular), <f32>share);
    this.rotation = noRotation();
    this.free = state.velocity = add(motion.start.lanes, this.gain);
    this.freeSpin = state.spin = add(motion.start.angular.lanes, this.spinGain);
  }

  /** Returns whether its mass has changed. Its inertia turns with it, so bundles read that in every step. */
  @inline loadInertia(motion: Motion): bool {
    const inverse = motion.inverseInertia;
    const before = wOf(this.diagonal);
    this.diagonal = f32x4(xOf(inverse.x), yOf(inverse.y), zOf(inverse.z), <f32>motion.inverseMass);
    this.products = vec3(yOf(inverse.x), zOf(inverse.y), xOf(inverse.z));
    return before !== <f32>motion.inverseMass;
  }

  /**
   * The constraints' whole effect on a body in the last substep is the difference from its free velocity; applying that
   * again warm starts them all without a pass over them.
   */
  @inline advanceVelocity(state: BodyState): void {
    const carried = sub(state.velocity, this.free);
    const carriedSpin = sub(state.spin, this.freeSpin);
    this.pushed = add(this.pushed, carried);
    this.pushedSpin = add(this.pushedSpin, carriedSpin);
    state.velocity = add((this.free = add(state.velocity, this.gain)), carried);
    state.spin = add((this.freeSpin = add(state.spin, this.spinGain)), carriedSpin);
  }

  @inline advancePosition(state: BodyState, time: v128): void {
    const slight = mul(state.spin, time);
    state.displacement = addMul(state.displacement, state.velocity, time);
    state.turn = add(state.turn, slight);
    this.rotation = composed(rotationBy(slight), this.rotation);
  }

  @inline setInertia(diagonal: v128, products: v128): void {
    this.diagonal = diagonal;
    this.products = products;
  }

  @inline addFreeSpin(state: BodyState, gain: Vec3): void {
    state.spin = add(state.spin, gain);
    this.freeSpin = add(this.freeSpin, gain);
  }

  /** Leaves the state at zero, and returns the size of what the constraints added. A body that they left alone keeps its exact free flight. */
  @inline store(state: BodyState, motion: Motion, isMovable: bool): v128 {
    const pushed = add(this.pushed, sub(state.velocity, this.free));
    const pushedSpin = add(this.pushedSpin, sub(state.spin, this.freeSpin));
    const size = add(f32x4.abs(pushed), f32x4.abs(pushedSpin));
    // A body at rest can be pulled into place, and be left with no speed to show for it.
    const trace = v128.any_true(v128.or(this.free, this.freeSpin))
      ? size
      : v128.or(size, v128.or(state.displacement, state.turn));
    if (v128.any_true(f32x4.ne(trace, zeros())) && isMovable) {
      motion.end.addTwistLanes((motion.push = pushed), (motion.pushSpin = pushedSpin));
      motion.move.setLanes(state.displacement);
      motion.move.angular.setLanes(turnNear(this.rotation, state.turn));
    }
    state.velocity = state.spin = state.displacement = state.turn = zeros();
    this.pushed = this.pushedSpin = this.rotation = zeros();
    return size;
  }
}
