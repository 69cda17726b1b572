import { add, addMul, mul, splat, sub, subMul, zeros } from "../math/lanes";
import {
  Twist,
  Vec3,
  across,
  allX,
  allY,
  combination,
  cross,
  dot,
  lanesAt,
  leastLane,
  lengthOf,
  scaled,
  setLanesAt,
  sumOfLanes,
  vec3,
  vec3At,
  withW,
} from "../math/vector";
import { Floats, floatsAt } from "../storage/list";
import { Kinematics } from "./kinematics";
import { Piece } from "./piece";
import { PiecePose } from "./piece-pose";
import { world } from "./world";

export const MAX_POINTS: i32 = 4;

/** The separation of a point that is not there, m. No solver can close it. */
export const NO_POINT: f32 = 1e18;

/** A place among a contact's points: its offset from their centre, in the contact's axes. */
export type Spot = v128;

/**
 * A contact's manifold. Its axes are the tangent, the bitangent and the normal, and its points lie about a centre in the
 * plane of the first two. Friction acts once, at that centre. The first 144 bytes are its constraint rows, in the groups of
 * four that the dual solver transposes. Loads are stored as forces, so that they outlast a change of step or of solver.
 */
@unmanaged
export class ContactPoints {
  private normalX: f32 = 0;
  private normalY: f32 = 0;
  private normalZ: f32 = 0;
  friction: f32 = 0;
  private tangentX: f32 = 0;
  private tangentY: f32 = 0;
  private tangentZ: f32 = 0;
  /** The mean distance from the centre at which friction resists twisting. */
  twistArm: f32 = 0;
  /** From each centre of mass to the centre on its own surface, in the contact's axes. */
  private leverAX: f32 = 0;
  private leverAY: f32 = 0;
  private leverAZ: f32 = 0;
  rollingTorqueX: f32 = 0;
  private leverBX: f32 = 0;
  private leverBY: f32 = 0;
  private leverBZ: f32 = 0;
  rollingTorqueY: f32 = 0;
  /** These four have a lane for each point. */
  offsetsX!: v128;
  offsetsY!: v128;
  /** With the slack taken off. Negative in overlap. */
  separationLanes!: v128;
  forceLanes!: v128;
  /** On B, in the contact's axes. */
  frictionForceX: f32 = 0;
  frictionForceY: f32 = 0;
  twistTorque: f32 = 0;
  /** The normal impulse of the whole of the last step. */
  impulse: f32 = 0;

  /** Overlap that no load explains, as a negative separation, which the solver is not shown. If positive, a preload. */
  slackLanes!: v128;

  /** The manifold as it was computed, in A's frame. */
  cachedSeparations!: v128;
  private cachedTangentX: f32 = 0;
  private cachedTangentY: f32 = 0;
  private cachedTangentZ: f32 = 0;
  /** Where A is a mesh: which of its triangles. */
  part: i32 = 0;
  // With `Contact`'s own fields, the rest is one cache line, and all that is read of pieces that stay apart.
  /**
   * B's place in A's frame at that time. The fourth lane has, for pieces that are apart, A's reach along the axis and both roundings;
   * and for ones that graze, how far they are from having a point.
   */
  cachedPlace!: v128;
  cachedRotation!: v128;
  private cachedNormalX: f32 = 0;
  private cachedNormalY: f32 = 0;
  private cachedNormalZ: f32 = 0;
  flags: u32 = 0;

  @inline get normal(): Vec3 {
    return vec3At(this, offsetof<ContactPoints>("normalX"));
  }

  @inline get tangent(): Vec3 {
    return vec3At(this, offsetof<ContactPoints>("tangentX"));
  }

  @inline get bitangent(): Vec3 {
    return cross(this.normal, this.tangent);
  }

  @inline get leverA(): Vec3 {
    return vec3At(this, offsetof<ContactPoints>("leverAX"));
  }

  @inline get leverB(): Vec3 {
    return vec3At(this, offsetof<ContactPoints>("leverBX"));
  }

  @inline get cachedNormal(): Vec3 {
    return vec3At(this, offsetof<ContactPoints>("cachedNormalX"));
  }

  @inline get cachedTangent(): Vec3 {
    return vec3At(this, offsetof<ContactPoints>("cachedTangentX"));
  }

  /** Pieces that are apart stay so until their odometers add up to this. It takes the place of the cached rotation. */
  @inline get apartUntil(): f64 {
    return f64x2.extract_lane(this.cachedRotation, 0);
  }

  @inline keepApartFor(distance: f32, a: PiecePose, b: PiecePose): void {
    this.cachedRotation = f64x2.splat(a.odometer + b.odometer + distance);
  }

  @inline setAxes(normal: Vec3, tangent: Vec3): void {
    setLanesAt(this, offsetof<ContactPoints>("normalX"), withW(normal, this.friction));
    setLanesAt(this, offsetof<ContactPoints>("tangentX"), withW(tangent, this.twistArm));
  }

  @inline setLevers(leverA: Vec3, leverB: Vec3): void {
    setLanesAt(this, offsetof<ContactPoints>("leverAX"), withW(leverA, this.rollingTorqueX));
    setLanesAt(this, offsetof<ContactPoints>("leverBX"), withW(leverB, this.rollingTorqueY));
  }

  @inline cacheNormal(normal: Vec3): void {
    setLanesAt(this, offsetof<ContactPoints>("cachedNormalX"), i32x4.replace_lane(normal, 3, this.flags));
  }

  @inline cacheTangent(tangent: Vec3): void {
    setLanesAt(this, offsetof<ContactPoints>("cachedTangentX"), i32x4.replace_lane(tangent, 3, this.part));
  }

  /** One of its groups of four, counted from the first. */
  @inline group(index: i32): v128 {
    return lanesAt(this, index * sizeof<v128>());
  }

  @inline get separations(): Floats {
    return floatsAt(this, offsetof<ContactPoints>("separationLanes"));
  }

  @inline get forces(): Floats {
    return floatsAt(this, offsetof<ContactPoints>("forceLanes"));
  }

  @inline get slacks(): Floats {
    return floatsAt(this, offsetof<ContactPoints>("slackLanes"));
  }

  @inline get pointCount(): i32 {
    return popcnt(i32x4.bitmask(f32x4.lt(this.separationLanes, splat(0.5 * NO_POINT))));
  }

  /** The least that the solver is shown. */
  @inline get separation(): f32 {
    return leastLane(this.separationLanes);
  }

  /** The least that there really is. */
  @inline get trueSeparation(): f32 {
    return leastLane(add(this.separationLanes, this.slackLanes));
  }

  @inline get leastSlack(): f32 {
    return leastLane(this.slackLanes);
  }

  @inline get normalForce(): f32 {
    return sumOfLanes(this.forceLanes);
  }

  /** Whether its load is on too few points to keep the bodies from tipping. */
  get leansOnCorner(): bool {
    const loaded = popcnt(i32x4.bitmask(f32x4.gt(this.forceLanes, zeros())));
    return loaded === 1 || loaded === 2;
  }

  /** Gravity along the normal. */
  get normalGravity(): f64 {
    return world.gravityVector.along(this.normal);
  }

  /** From the contact's axes. */
  @inline toWorld(v: Vec3): Vec3 {
    return combination(this.tangent, this.bitangent, this.normal, v);
  }

  @inline fromWorld(v: Vec3): Vec3 {
    return vec3(dot(v, this.tangent), dot(v, this.bitangent), dot(v, this.normal));
  }

  @inline spotOf(point: i32): Spot {
    const x = floatsAt(this, offsetof<ContactPoints>("offsetsX"))[point];
    return vec3(x, floatsAt(this, offsetof<ContactPoints>("offsetsY"))[point], 0);
  }

  /** The cross product of a body's lever with the normal, in the world's axes. */
  @inline armAIn(spot: Spot): Vec3 {
    return this.armOf(add(this.leverA, spot));
  }

  @inline armBIn(spot: Spot): Vec3 {
    return this.armOf(add(this.leverB, spot));
  }

  /** The middle of the points that are within `tolerance` of the nearest. */
  nearestSpot(tolerance: f32): Spot {
    return this.meanSpot(v128.and(splat(1), f32x4.le(this.separationLanes, splat(this.separation + tolerance))));
  }

  /** Where its load acts, if it has one. */
  get centerOfPressure(): Spot {
    return this.meanSpot(this.forceLanes);
  }

  /** How far a body's centre of mass is beyond the core of its piece, towards the other. `side` is 1 for A, and −1 for B. */
  @inline hangOf(piece: Piece, side: f32): f32 {
    return piece.isDynamic ? piece.rounding + (side > 0 ? -this.leverAZ : this.leverBZ) : 0;
  }

  /** The sine of the angle between its normal and another's. */
  angleTo(other: ContactPoints): f32 {
    return lengthOf(cross(this.normal, other.normal));
  }

  /** The cosine of that angle. */
  alignmentWith(other: ContactPoints): f32 {
    return dot(this.normal, other.normal);
  }

  /** How fast the centres of its pieces pass each other. */
  passingSpeed(a: PiecePose, b: PiecePose): f32 {
    return lengthOf(across(sub(a.velocity, b.velocity), this.normal));
  }

  /** The velocity of B's surface past A's at the centre, given B's velocity less A's and both spins. */
  slidingOf(velocity: Vec3, spinA: Vec3, spinB: Vec3): Vec3 {
    const turning = sub(cross(spinB, this.toWorld(this.leverB)), cross(spinA, this.toWorld(this.leverA)));
    return across(add(velocity, turning), this.normal);
  }

  /** Of the centres of mass, at the start of two motions. */
  @inline centersClosingSpeed(a: Kinematics, b: Kinematics): f64 {
    return dot(a.start.minus(b.start), this.normal);
  }

  /** Whether A brings more of that than B. */
  isAClosingFaster(a: Kinematics, b: Kinematics): bool {
    return a.start.along(this.normal) + b.start.along(this.normal) > 0;
  }

  /** What a motion gains along the normal over the step. */
  @inline gainOf(motion: Kinematics): f64 {
    return motion.gainAlong(this.normal);
  }

  /** Of any point, at the start of two motions. */
  fastestClosingSpeed(a: Kinematics, b: Kinematics): f64 {
    return -leastLane(this.openingsOf(b.start.minus(a.start), a.start.angular.lanes, b.start.angular.lanes));
  }

  /** How fast each point opens, given B's velocity less A's and both spins. Or how far, given displacements. */
  @inline openingsOf(linear: Vec3, angularA: Vec3, angularB: Vec3): v128 {
    const atCenter =
      dot(linear, this.normal) + dot(angularB, this.armOf(this.leverB)) - dot(angularA, this.armOf(this.leverA));
    const tilt = sub(angularB, angularA);
    const aboutTangent = addMul(splat(atCenter), this.offsetsY, splat(dot(tilt, this.tangent)));
    return subMul(aboutTangent, this.offsetsX, splat(dot(tilt, this.bitangent)));
  }

  startClosingSpeedIn(spot: Spot, a: Kinematics, b: Kinematics): f64 {
    return this.closingIn(spot, a.start, b.start);
  }

  endClosingSpeedIn(spot: Spot, a: Kinematics, b: Kinematics): f64 {
    return this.closingIn(spot, a.end, b.end);
  }

  /** J M⁻¹ Jᵀ along the normal. */
  @inline responseAt(point: i32, a: Kinematics, b: Kinematics): f64 {
    return this.responseIn(this.spotOf(point), a, b);
  }

  responseIn(spot: Spot, a: Kinematics, b: Kinematics): f64 {
    return a.responseAt(this.armAIn(spot)) + b.responseAt(this.armBIn(spot));
  }

  /** Pushes two motions apart at the end of the step. */
  kickIn(spot: Spot, a: Kinematics, b: Kinematics, impulse: f64): void {
    a.addResponse(a.end, this.normal, this.armAIn(spot), -impulse);
    b.addResponse(b.end, this.normal, this.armBIn(spot), impulse);
  }

  /** How far two motions' moves open a point, to first order. */
  openedAt(point: i32, a: Kinematics, b: Kinematics): f32 {
    return <f32>-this.closingIn(this.spotOf(point), a.move, b.move);
  }

  scaleForces(share: f32): void {
    this.forceLanes = scaled(this.forceLanes, share);
    this.frictionForceX *= share;
    this.frictionForceY *= share;
    this.twistTorque *= share;
    this.rollingTorqueX *= share;
    this.rollingTorqueY *= share;
  }

  clearForces(): void {
    this.forceLanes = zeros();
    this.frictionForceX = this.frictionForceY = this.twistTorque = this.impulse = 0;
    this.rollingTorqueX = this.rollingTorqueY = 0;
  }

  clearSlack(): void {
    this.slackLanes = zeros();
  }

  @inline private armOf(lever: Vec3): Vec3 {
    return subMul(mul(this.tangent, allY(lever)), this.bitangent, allX(lever));
  }

  private closingIn(spot: Spot, a: Twist, b: Twist): f64 {
    return a.rateAlong(this.normal, this.armAIn(spot)) - b.rateAlong(this.normal, this.armBIn(spot));
  }

  private meanSpot(weights: v128): Spot {
    const sum = vec3(sumOfLanes(mul(weights, this.offsetsX)), sumOfLanes(mul(weights, this.offsetsY)), 0);
    return scaled(sum, 1 / sumOfLanes(weights));
  }
}
