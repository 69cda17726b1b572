import { Polygon } from "../../../collision/kernels/2d";
import { Body, Constraint, Measure, Piece, bodies, constraints, shapes, world } from "../../../core/kernels";
import { measureTravel } from "../objects/harness-rows";
import { LEAST_STIFFNESS, PADDLE_SHAPE, preload } from "./springs";

/** Two ways to move, and one to turn. */
export const FREEDOMS: i32 = 3;

/** Of the square of a body's extent. A smaller wet area would lose its centre to rounding. */
const LEAST_AREA: f64 = 1e-10;

/** The fluid that one body displaces. Its sums are over the wet parts of the body's pieces, about its centre of mass. */
@unmanaged
export class Immersion {
  /** Whether a fluid drives the body, as a conveyor would. */
  hasCurrent: bool = false;
  private mass: f64 = 0;
  private area: f64 = 0;
  private momentX: f64 = 0;
  private momentY: f64 = 0;
  private inertia: f64 = 0;
  /** These four are of the fluids, each weighted by the mass of it that is displaced. */
  private flowX: f64 = 0;
  private flowY: f64 = 0;
  private damping: f64 = 0;
  private drag: f64 = 0;
  private breaksSurface: bool = false;
  /** The corners of all the wet parts. */
  private corners: Polygon = new Polygon();
  private wet: Polygon = new Polygon();
  private region: Polygon = new Polygon();
  private scratch: Polygon = new Polygon();

  isDry(body: Body): bool {
    return !(this.area > LEAST_AREA * body.extent * body.extent);
  }

  begin(): void {
    this.mass = this.area = this.momentX = this.momentY = this.inertia = 0;
    this.flowX = this.flowY = this.damping = this.drag = 0;
    this.hasCurrent = this.breaksSurface = false;
    this.corners.clear();
  }

  add(solid: Piece, vessel: Piece): void {
    const wet = this.wet;
    const region = this.region;
    wet.trace(solid, bodies[solid.body]);
    region.trace(vessel, bodies[solid.body]);
    for (let i = 0; i < region.length; i++)
      if (wet.cut(region.before(i), region[i], this.scratch)) this.breaksSurface = true;
    const fluid = shapes[vessel.shape].traits;
    const flowX = fluid.currentX + vessel.vx;
    const flowY = fluid.currentY + vessel.vy;
    if (!vessel.isDynamic && (flowX !== 0 || flowY !== 0)) this.hasCurrent = true;
    for (let i = 0; i < wet.length; i++) {
      const a = wet.before(i);
      const b = wet[i];
      const area = (a.x * b.y - a.y * b.x) / 2;
      const mass = fluid.fluidDensity * area;
      this.area += area;
      this.mass += mass;
      this.momentX += (mass * (a.x + b.x)) / 3;
      this.momentY += (mass * (a.y + b.y)) / 3;
      this.inertia += (mass * (a.x * (a.x + b.x) + b.x * b.x + a.y * (a.y + b.y) + b.y * b.y)) / 6;
      this.flowX += mass * flowX;
      this.flowY += mass * flowY;
      this.damping += mass * fluid.fluidDamping;
      this.drag += mass * fluid.fluidDrag;
      this.corners.add(b.x, b.y);
    }
  }

  /** Fills in a chain of `FREEDOMS` springs, which act at the centre of buoyancy. */
  writeSprings(alongX: Constraint, body: Body): void {
    const mass = this.mass;
    const leverX = this.momentX / mass;
    const leverY = this.momentY / mass;
    const flowX = this.flowX / mass;
    const flowY = this.flowY / mass;
    const gravityX = body.gravityScale * world.gravityX;
    const gravityY = body.gravityScale * world.gravityY;
    const swept = this.corners.widthAcross(body.vx - flowX, body.vy - flowY);
    const damping = this.damping + (0.5 * this.drag * swept) / this.area;
    // How the lift grows with the depth, for each unit of gravity. It only keeps the step stable, so it may be rough.
    const waterline =
      this.breaksSurface && world.gravity > 0
        ? this.corners.widthAcross(world.gravityX, world.gravityY) / world.gravity
        : 0;
    const heave = (waterline * mass) / this.area;
    const stiffnessX = heave * abs(gravityX) + LEAST_STIFFNESS * mass;
    const stiffnessY = heave * abs(gravityY) + LEAST_STIFFNESS * mass;
    // A disc has the least radius of gyration for its area, and nothing that sticks out to sweep the fluid as it turns.
    const roundest = this.area / (2 * Math.PI);
    const oblong = max(0, this.inertia / mass - leverX * leverX - leverY * leverY - roundest);
    const gyration = roundest + oblong;
    const paddling = (0.5 * this.drag * PADDLE_SHAPE * oblong * oblong * abs(body.spin)) / this.area;

    const alongY = constraints[alongX.next];
    const turning = constraints[alongY.next];
    measureTravel(alongX, body, 0, leverX, leverY);
    measureTravel(alongY, body, 1, leverX, leverY);
    turning.measure = <u8>Measure.Angle;
    turning.offset = body.angle;
    preload(alongX, damping * flowX - mass * gravityX, stiffnessX, damping);
    preload(alongY, damping * flowY - mass * gravityY, stiffnessY, damping);
    preload(turning, 0, max(stiffnessX, stiffnessY) * gyration, damping * gyration + paddling);
  }
}
