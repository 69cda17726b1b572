import {
  Contact,
  ContactFlag,
  List,
  Matrix3,
  NO_POINT,
  Piece,
  Vec3,
  across,
  add,
  addMul,
  allW,
  allX,
  allY,
  column0,
  column1,
  column2,
  column3,
  combination,
  cross,
  dot,
  greater,
  laneOfLargest,
  leastLane,
  lengthOf,
  lesser,
  lower,
  mul,
  neg,
  plusScaled,
  rotated,
  scaled,
  sizeBound,
  splat,
  sub,
  subMul,
  sumOfLanes,
  unitAxis,
  unrotated,
  upper,
  vec3,
  wOf,
  withW,
  xOf,
  xyz,
  yOf,
  zeros,
} from "../../../core/kernels";
import { Clipper } from "../3d/clipping";
import { findAxis } from "../3d/collide";
import { outlineTurnRate } from "../3d/convex";
import { Seam } from "../3d/seams";
import { FACING, FRICTION_FADE, OPEN_POINT_PENALTY, TWIST_SHARE, WHEELING_RATE } from "../3d/tolerances";
import { ContactOffer } from "../contacts/modifier";
import { markWheeling } from "../contacts/sliding";
import { margins } from "../margins";
import { FACE_BIAS, LOOK_AHEAD_SLIDE, LOOK_AHEAD_STEPS } from "../tolerances";

/** The scratch for colliding two pieces, and the manifold that it last found. A thread needs one of its own. */
@unmanaged
export class Collider extends Clipper {
  /** How B's present velocity would move it past A over a step: in the world's axes, and in A's with its turning left out. */
  private worldDrift!: v128;
  private straight!: v128;
  private turning: f32 = 0;
  /** The share of the step that the manifold has been taken ahead by. */
  ahead: f32 = 0;
  offer: ContactOffer = new ContactOffer();
  /** Scratch for `listDoubtful`. */
  doubtful: List<i32> = new List<i32>();
  private seam: Seam = new Seam();

  /** A bound on how far any point of B moves past A in a step. */
  @inline get travel(): f32 {
    return sizeBound(this.worldDrift) + this.turning;
  }

  /** The least that the gap can come to within the step. */
  @inline get leastGap(): f32 {
    return this.gap - greater<f32>(0, this.turning - dot(this.normal, this.closest.drift));
  }

  /** The most by which a gap along an axis of the world closes. */
  @inline closingInWorld(axis: Vec3): f32 {
    return greater<f32>(0, this.turning - dot(axis, this.worldDrift));
  }

  @inline measureTravel(a: Piece, b: Piece): void {
    // A ball's outline does not change as it turns.
    const spinA = a.vertexCount > 1 ? a.spin : zeros();
    this.worldDrift = scaled(sub(sub(b.velocity, a.velocity), cross(spinA, b.center.minus(a.center))), margins.dt);
    this.turning = lesser<f32>(outlineTurnRate(b, sub(b.spin, spinA)) * margins.dt, 1) * b.radius;
  }

  /** These two find only the axis. `completeManifold` finds the points. */
  collideAtAnyGap(a: Piece, b: Piece, tolerance: f32): void {
    this.placeCores(a, a.part, b);
    this.closest.wantAnyGap();
    this.mayAssumeFace = false;
    findAxis(zeros(), tolerance, this);
  }

  /** Measures the travel too. */
  @inline collideForStep(contact: Contact, a: Piece, b: Piece): void {
    this.measureTravel(a, b);
    this.placeCores(a, contact.part, b);
    this.ahead = 0;
    this.mayAssumeFace = !contact.is(ContactFlag.Sensor);
    this.closest.want(unrotated(a.rotation, this.worldDrift), this.turning + this.rounding, margins.linking(contact));
    findAxis(contact.cachedNormal, FACE_BIAS * contact.margin, this);
  }

  @inline completeManifold(): void {
    this.findPoints();
  }

  /**
   * A speculative contact is a plane, and a body that would have missed an edge can still hit the edge's plane. So a
   * pair that is about to close is collided again where it will be then.
   */
  @inline lookAhead(contact: Contact, a: Piece, b: Piece): void {
    if (this.gap <= 0) return;
    const straight = scaled(unrotated(a.rotation, sub(b.velocity, a.velocity)), margins.dt);
    for (let i = 0; i < LOOK_AHEAD_STEPS; i++) {
      const closing = -dot(this.normal, straight);
      if (this.gap <= 0 || this.gap >= closing * (1 - this.ahead)) break;
      const share = this.gap / closing;
      if (share * lengthOf(across(straight, this.normal)) < LOOK_AHEAD_SLIDE * contact.size) break;
      this.ahead += share;
      this.place = plusScaled(this.place, straight, share);
      this.a.view(a, contact.part, neg(this.place));
      findAxis(this.normal, this.tolerance, this);
    }
    this.straight = straight;
  }

  /** Gives a contact that was stored ahead the separations that it has now. */
  takeBackLookAhead(contact: Contact): void {
    contact.separationLanes = sub(contact.separationLanes, splat(this.ahead * dot(this.normal, this.straight)));
  }

  /** Returns whether it changed the manifold. */
  smoothSeam(contact: Contact, a: Piece, b: Piece): bool {
    return this.seam.smooth(this, contact, a, b);
  }

  /** Returns whether a body has tipped onto other faces. Its forces are carried over as the manifold is stored. */
  @inline carryForcesOver(contact: Contact): bool {
    return dot(this.normal, contact.cachedNormal) < FACING;
  }

  /** Writes the manifold into a contact, as constraint rows about the middle of the points that touch. */
  storeManifold(contact: Contact, a: Piece, b: Piece): void {
    const fade = splat(1 / (FRICTION_FADE * contact.margin));
    const nearness = upper(subMul(splat(1), sub(this.separations, splat(this.separation)), fade), zeros());
    const weights = scaled(nearness, 1 / sumOfLanes(nearness));
    const center = weightedSums(this.xs, this.ys, this.heights, this.separations, weights);
    const offsetsX = sub(this.xs, allX(center));
    const offsetsY = sub(this.ys, allY(center));

    const normal = this.worldNormal(a);
    const tangent = rotated(a.rotation, this.tangent);
    const frame = this.frame;
    frame.setRows(tangent, cross(normal, tangent), normal);
    const toB = add(a.lever, rotated(a.rotation, this.place));
    const leverB = add(frame.times(b.lever), add(xyz(center), vec3(0, 0, wOf(center))));
    carryLoads(contact, frame, add(offsetsX, allX(leverB)), add(offsetsY, allY(leverB)), this.separations);

    const distances = f32x4.sqrt(addMul(mul(offsetsX, offsetsX), offsetsY, offsetsY));
    contact.twistArm = TWIST_SHARE * sumOfLanes(mul(weights, distances));
    contact.unmark(ContactFlag.Wheeling);
    if (this.pointCount === 2 && a.turnRate + b.turnRate > WHEELING_RATE) markWheeling(contact, a, b);
    contact.setAxes(normal, tangent);
    contact.setLevers(add(frame.times(toB), xyz(center)), leverB);
    contact.offsetsX = offsetsX;
    contact.offsetsY = offsetsY;
    contact.separationLanes = contact.cachedSeparations = this.separations;
    contact.cacheTangent(this.tangent);
  }

  /** Puts its offer where the pieces are nearest or, if that is not known, at B's centre. */
  placeOffer(a: Piece): ContactOffer {
    const point = this.hasWitness ? plusScaled(this.witness, this.normal, a.rounding) : zeros();
    this.offer.placeIn(a, add(point, this.place), this.normal);
    return this.offer;
  }

  /** Notes what the manifold was computed for, so that it can be reused. */
  @inline cachePose(contact: Contact): void {
    contact.cachedPlace = withW(this.place, this.miss);
    contact.cachedRotation = this.rotation;
    contact.cacheNormal(this.normal);
  }

  /** Notes an axis that separates the pieces. */
  @inline cacheAxis(contact: Contact): void {
    contact.cachedPlace = withW(
      this.place,
      dot(add(this.a.support(this.normal), this.place), this.normal) + this.rounding - this.leeway,
    );
    contact.keepApartFor(0, contact.a, contact.b);
    contact.cacheNormal(this.normal);
  }
}

/** Of four sets of lanes, in a lane each. @inline */
function weightedSums(a: v128, b: v128, c: v128, d: v128, weights: v128): v128 {
  const first = combination(column0(a, b, c, d), column1(a, b, c, d), column2(a, b, c, d), weights);
  return addMul(first, column3(a, b, c, d), allW(weights));
}

/**
 * Gives the force of each old point to the new point that is nearest, unless a deeper one is about as near, and each new point
 * the slack of the nearest old one. The new points are given about B's centre of mass, in the axes that `frame` leads to.
 */
function carryLoads(contact: Contact, frame: Matrix3, xs: v128, ys: v128, separations: v128): void {
  if (!contact.isLoaded && !contact.is(ContactFlag.Slack)) return;
  const tangent = frame.times(contact.tangent);
  const bitangent = frame.times(contact.bitangent);
  const absent = v128.and(f32x4.eq(separations, splat(NO_POINT)), splat(f32.MAX_VALUE));
  const lift = scaled(sub(separations, splat(leastLane(separations))), OPEN_POINT_PENALTY);
  let forces = zeros();
  let slacks = zeros();
  let nearest = splat(f32.MAX_VALUE);
  for (let point = 0, count = contact.pointCount; point < count; point++) {
    const old = combination(tangent, bitangent, zeros(), add(contact.leverB, contact.spotOf(point)));
    const dx = sub(xs, allX(old));
    const dy = sub(ys, allY(old));
    const distances = upper(addMul(mul(dx, dx), dy, dy), absent);
    forces = plusScaled(forces, unitAxis(laneOfLargest(subMul(neg(distances), lift, lift))), contact.forces[point]);
    slacks = v128.bitselect(splat(contact.slacks[point]), slacks, f32x4.lt(distances, nearest));
    nearest = lower(nearest, distances);
  }
  const friction = plusScaled(scaled(tangent, contact.frictionForceX), bitangent, contact.frictionForceY);
  const rolling = plusScaled(scaled(tangent, contact.rollingTorqueX), bitangent, contact.rollingTorqueY);
  contact.forceLanes = forces;
  contact.slackLanes = slacks;
  contact.frictionForceX = xOf(friction);
  contact.frictionForceY = yOf(friction);
  contact.rollingTorqueX = xOf(rolling);
  contact.rollingTorqueY = yOf(rolling);
}
