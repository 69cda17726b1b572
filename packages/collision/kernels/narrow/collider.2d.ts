import { Contact, Piece, greater, lesser } from "../../../core/kernels";
import { Collision, collide } from "../2d/collide";
import { Seam } from "../2d/neighbours";
import { Pose, movedPose, poseX, poseY, relativePose } from "../2d/pose";
import { smoothSeam } from "../2d/seams";
import { ContactOffer } from "../contacts/modifier";
import { margins } from "../margins";
import { FACE_BIAS, LOOK_AHEAD_SLIDE, LOOK_AHEAD_STEPS } from "../tolerances";

/** The scratch for colliding two pieces, and the manifold that it last found. A thread needs one of its own. */
@unmanaged
export class Collider extends Collision {
  /** How B's present velocity would move it in A's frame over a step: leaving out A's turning, and with it. */
  private straightX: f32 = 0;
  private straightY: f32 = 0;
  private travelX: f32 = 0;
  private travelY: f32 = 0;
  private turning: f32 = 0;
  /** The share of the step that the manifold has been taken ahead by. */
  ahead: f32 = 0;
  offer: ContactOffer = new ContactOffer();
  private seam: Seam = new Seam();

  /** A bound on how far any point of B moves past A in a step. */
  @inline
  get travel(): f32 {
    return abs(this.travelX) + abs(this.travelY) + this.turning;
  }

  /** The least that the gap can come to within the step. */
  @inline
  get leastGap(): f32 {
    return this.gap - this.closingAlong(this.normalX, this.normalY);
  }

  /** The most by which a gap along a normal closes. */
  @inline
  closingAlong(normalX: f32, normalY: f32): f32 {
    return greater<f32>(0, this.turning - normalX * this.travelX - normalY * this.travelY);
  }

  @inline
  measureTravel(a: Piece, b: Piece, pose: Pose): void {
    const dt = margins.dt;
    const dx = (b.vx - a.vx) * dt;
    const dy = (b.vy - a.vy) * dt;
    this.straightX = a.cos * dx + a.sin * dy;
    this.straightY = a.cos * dy - a.sin * dx;
    // A circle's outline does not change as it turns.
    const turnA = a.vertexCount > 1 ? a.spin * dt : 0;
    this.travelX = this.straightX + turnA * poseY(pose);
    this.travelY = this.straightY - turnA * poseX(pose);
    this.turning = lesser(abs(b.spin - a.spin) * dt, 1) * b.radius;
  }

  collideAtAnyGap(a: Piece, b: Piece, tolerance: f32): void {
    collide(a, b, relativePose(a, b), f32.MAX_VALUE, tolerance, this);
  }

  /** Measures the travel too. Pieces that cannot come within the contact's margin in this step may get no points. */
  @inline
  collideForStep(contact: Contact, a: Piece, b: Piece): void {
    const pose = relativePose(a, b);
    this.measureTravel(a, b, pose);
    this.ahead = 0;
    collide(a, b, pose, margins.linking(contact) + this.travel, FACE_BIAS * contact.margin, this);
  }

  /**
   * A speculative contact is a plane, and a body that would have missed a corner can still hit the corner's plane. So a
   * pair that is about to close is collided again where it will be then.
   */
  @inline
  lookAhead(contact: Contact, a: Piece, b: Piece): void {
    for (let i = 0; i < LOOK_AHEAD_STEPS; i++) {
      const closing = this.straightClosing;
      if (this.gap <= 0 || this.gap >= closing * (1 - this.ahead)) break;
      const share = this.gap / closing;
      const slide = share * abs(this.normalY * this.straightX - this.normalX * this.straightY);
      if (slide < LOOK_AHEAD_SLIDE * contact.size) break;
      this.ahead += share;
      const pose = movedPose(this.pose, share * this.straightX, share * this.straightY);
      collide(a, b, pose, margins.linking(contact) + this.travel, FACE_BIAS * contact.margin, this);
    }
  }

  /** In the plane, the points come with the axis. */
  @inline completeManifold(): void {
    return;
  }

  /** Gives a contact that was stored ahead the separations that it has now. */
  takeBackLookAhead(contact: Contact): void {
    const closed = this.ahead * this.straightClosing;
    contact.separation1 += closed;
    contact.separation2 += closed;
  }

  /** Returns whether it changed the manifold. */
  smoothSeam(contact: Contact, a: Piece, b: Piece): bool {
    return smoothSeam(this, contact, a, b, this.seam);
  }

  /** A body that has tipped onto other faces still bears about the same load. Returns whether it has. */
  @inline
  carryForcesOver(contact: Contact): bool {
    if (this.faces === contact.faces) return false;
    const force = contact.normalForce;
    const second = this.separation2 < this.separation1;
    contact.force1 = second ? 0 : force;
    contact.force2 = second ? force : 0;
    return true;
  }

  /** Writes the manifold into a contact, as constraint rows. Each body's tangent arm reaches to its own surface. */
  @inline
  storeManifold(contact: Contact, a: Piece, b: Piece): void {
    const normalX = this.worldNormalX(a);
    const normalY = this.worldNormalY(a);
    const x = poseX(this.pose);
    const y = poseY(this.pose);
    const alongA = a.leverX * normalY - a.leverY * normalX;
    const alongB = b.leverX * normalY - b.leverY * normalX - (x * this.normalY - y * this.normalX);
    const heightOfB = x * this.normalX + y * this.normalY;
    const height = this.separation2 < this.separation1 ? this.height2 : this.height1;
    contact.normalX = normalX;
    contact.normalY = normalY;
    contact.tangentArmA = -(height + a.leverX * normalX + a.leverY * normalY);
    contact.tangentArmB = -(height + this.separation - heightOfB + b.leverX * normalX + b.leverY * normalY);
    contact.arm1A = this.position1 + alongA;
    contact.arm1B = this.position1 + alongB;
    contact.arm2A = this.position2 + alongA;
    contact.arm2B = this.position2 + alongB;
    contact.separation1 = contact.cachedSeparation1 = this.separation1;
    contact.separation2 = contact.cachedSeparation2 = this.separation2;
    contact.faces = this.faces;
  }

  /** Puts its offer at the manifold's nearer point or, if clipping has left none, at B's centre. */
  placeOffer(a: Piece): ContactOffer {
    const isSecond = this.separation2 < this.separation1;
    const along = isSecond ? this.position2 : this.position1;
    const height = isSecond ? this.height2 : this.height1;
    const nx = this.normalX;
    const ny = this.normalY;
    const x = this.pointCount > 0 ? along * ny + height * nx : poseX(this.pose);
    const y = this.pointCount > 0 ? height * ny - along * nx : poseY(this.pose);
    this.offer.placeIn(a, x, y, nx, ny);
    return this.offer;
  }

  /** Notes what the manifold was computed for, so that it can be reused. */
  @inline
  cachePose(contact: Contact): void {
    contact.cachedPose = this.pose;
    contact.cachedNormalX = this.normalX;
    contact.cachedNormalY = this.normalY;
  }

  /** The same for an axis that separates the pieces. */
  @inline
  cacheAxis(contact: Contact): void {
    this.cachePose(contact);
    contact.cachedSeparation1 = this.gap;
  }

  @inline
  private get straightClosing(): f32 {
    return -(this.normalX * this.straightX + this.normalY * this.straightY);
  }
}
