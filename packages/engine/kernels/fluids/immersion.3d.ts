import {
  Body,
  Constraint,
  Piece,
  Rotation,
  Vec3,
  Vector,
  add,
  addMul,
  bodies,
  composed,
  constraints,
  cross,
  directionOf,
  dot,
  floatIn,
  mul,
  rotated,
  scaled,
  shapes,
  sizeBound,
  sub,
  subMul,
  unrotated,
  upper,
  world,
  zeros,
} from "../../../core/kernels";
import { measureTravel, measureTurn } from "../objects/harness-rows";
import { Polyhedron } from "./3d/polyhedron";
import { WetPart } from "./3d/wet-part";
import { LEAST_STIFFNESS, PADDLE_SHAPE, preload } from "./springs";

/** Three ways to move, and three to turn. */
export const FREEDOMS: i32 = 6;

/** Of the cube of a body's extent. A smaller wet volume would lose its centre to rounding. */
const LEAST_VOLUME: f64 = 1e-9;

/** Of the square of its extent. The square of a smaller radius of gyration is rounding. */
const LEAST_GYRATION: f32 = 1e-6;

/** The fluid that one body displaces. Its sums are over the wet parts of the body's pieces, about its centre of mass. */
@unmanaged
export class Immersion {
  /** Whether a fluid drives the body, as a conveyor would. */
  hasCurrent: bool = false;
  private mass: f64 = 0;
  private volume: f64 = 0;
  /** The first and second moments of that mass, along the body's principal axes. */
  private moment: Vector = new Vector();
  private spread: Vector = new Vector();
  /** These three are of the fluids, each weighted by the mass of it that is displaced. */
  private flow: Vector = new Vector();
  private damping: f64 = 0;
  private drag: f64 = 0;
  /** The damping that quadratic drag comes to at the present speed. */
  private sweeping: f64 = 0;
  /** How the displaced mass grows with the depth. It only keeps the step stable, so it may be rough. */
  private heave: f64 = 0;
  private part: WetPart = new WetPart();

  isDry(body: Body): bool {
    return !(this.volume > LEAST_VOLUME * body.extent * body.extent * body.extent);
  }

  begin(): void {
    this.mass = this.volume = this.damping = this.drag = this.sweeping = this.heave = 0;
    this.moment.clear();
    this.spread.clear();
    this.flow.clear();
    this.hasCurrent = false;
  }

  add(solid: Piece, vessel: Piece): void {
    const body = bodies[solid.body];
    const fluid = shapes[vessel.shape].traits;
    const flow = add(fluid.current, vessel.velocity);
    if (!vessel.isDynamic && sizeBound(flow) > 0) this.hasCurrent = true;
    this.part.measure(solid, vessel);
    const wet = this.part.solid;
    const density = fluid.fluidDensity * this.part.weight;
    const volume = this.addMoments(wet, solid.lever, composed(body.rotation, body.principalAxes), density);
    const mass = density * volume;
    this.volume += volume * this.part.weight;
    this.mass += mass;
    this.flow.addLanes(flow, mass);
    this.damping += mass * fluid.fluidDamping;
    this.drag += mass * fluid.fluidDrag;
    this.sweeping += 0.5 * fluid.fluidDensity * fluid.fluidDrag * wet.areaAcross(sub(body.velocity, flow));
    if (this.part.isCut) this.heave += density * wet.areaAcross(downward());
  }

  /** Fills in a chain of `FREEDOMS` springs, which act at the centre of buoyancy. */
  writeSprings(first: Constraint, body: Body): void {
    const mass = this.mass;
    const axes = composed(body.rotation, body.principalAxes);
    const center = scaled(this.moment.lanes, <f32>(1 / mass));
    const damping = this.damping + this.sweeping;
    let spring = first;
    for (let axis = 0; axis < 3; axis++, spring = constraints[spring.next]) {
      const gravity = body.gravityScale * world.gravityVector.part(axis);
      const force = (damping * this.flow.part(axis)) / mass - mass * gravity;
      measureTravel(spring, body, axis, rotated(axes, center));
      preload(spring, force, this.heave * abs(gravity) + LEAST_STIFFNESS * mass, damping);
    }

    // The mean squares of the wet parts along each axis, about their centre.
    const squares = upper(subMul(scaled(this.spread.lanes, <f32>(1 / mass)), center, center), zeros());
    const spin = unrotated(axes, body.spin);
    const weight = abs(body.gravityScale) * world.gravity;
    // Lift from below the centre of mass goes round with the body within a step, and unchecked it would spin a log up.
    const depth = abs(dot(rotated(axes, center), downward()));
    for (let axis = 0; axis < 3; axis++) {
      const one = floatIn(squares, (axis + 1) % 3);
      const other = floatIn(squares, (axis + 2) % 3);
      const gyration = max(one + other, LEAST_GYRATION * body.extent * body.extent);
      // What is round about the axis has nothing that sticks out to sweep the fluid as it turns.
      const oblong = one - other;
      const breadth = sqrt(12 * floatIn(squares, axis));
      const paddle = (0.5 * this.drag * PADDLE_SHAPE * oblong * oblong * breadth) / this.volume;
      const stiffness = (this.heave * gyration + mass * depth) * weight + LEAST_STIFFNESS * mass * gyration;
      measureTurn(spring, body, axis, body.principalAxes);
      preload(spring, 0, stiffness, damping * gyration + paddle * abs(floatIn(spin, axis)));
      if (axis < 2) spring = constraints[spring.next];
    }
  }

  /** Sums over tetrahedra from one corner to each face, and returns their volume. */
  private addMoments(wet: Polyhedron, lever: Vec3, axes: Rotation, density: f64): f64 {
    const corners = wet.corners;
    let total: f64 = 0;
    for (let face = 1; face < wet.ends.length; face++) {
      const start = wet.startOf(face);
      const apex = unrotated(axes, add(lever, corners[0]));
      const a = unrotated(axes, add(lever, corners[start]));
      let b = unrotated(axes, add(lever, corners[start + 1]));
      for (let i = start + 2; i < wet.ends[face]; i++) {
        const c = unrotated(axes, add(lever, corners[i]));
        const volume: f64 = dot(sub(a, apex), cross(sub(b, a), sub(c, a))) / 6;
        const sum = add(add(apex, a), add(b, c));
        const squares = addMul(addMul(addMul(addMul(mul(sum, sum), apex, apex), a, a), b, b), c, c);
        this.moment.addLanes(sum, (density * volume) / 4);
        this.spread.addLanes(squares, (density * volume) / 20);
        total += volume;
        b = c;
      }
    }
    return total;
  }
}

function downward(): Vec3 {
  return directionOf(world.gravityVector.lanes, zeros());
}
