import { bodies, mixed, motions, unset } from "../../../core/kernels";
import { Term } from "../rows/term";
import { Block } from "./block";
import { Node } from "./node";

/** A term of a Jacobian, between two nodes of which A is eliminated first. */
@unmanaged
export class NodeTerm {
  a: Node = unset<Node>();
  b: Node = unset<Node>();
  private directionX: f64 = 0;
  private directionY: f64 = 0;
  private armA: f64 = 0;
  private armB: f64 = 0;

  /**
   * Takes a term, scaled, given the nodes of its bodies. Returns the speed that it gets from what the solver does not
   * move: kinematic bodies and locked rotations.
   */
  take(term: Term, nodeA: Node, nodeB: Node, scale: f64): f64 {
    const a = motions[term.bodyA];
    const b = motions[term.bodyB];
    const armA = a.canTurn ? term.armA : 0;
    const armB = b.canTurn ? term.armB : 0;
    const inOrder = nodeA.place < nodeB.place;
    const factor = inOrder ? scale : -scale;
    this.a = inOrder ? nodeA : nodeB;
    this.b = inOrder ? nodeB : nodeA;
    this.directionX = factor * term.directionX;
    this.directionY = factor * term.directionY;
    this.armA = factor * (inOrder ? armA : armB);
    this.armB = factor * (inOrder ? armB : armA);
    let given = (term.armB - armB) * b.endSpin - (term.armA - armA) * a.endSpin;
    if (nodeA.isFixed) given -= term.directionX * a.endX + term.directionY * a.endY;
    if (nodeB.isFixed) given += term.directionX * b.endX + term.directionY * b.endY;
    return scale * given;
  }

  get armSizeA(): f64 {
    return abs(this.armA);
  }

  get armSizeB(): f64 {
    return abs(this.armB);
  }

  @inline
  get ownSpeed(): f64 {
    const a = this.a;
    const b = this.b;
    return (
      this.directionX * (b.vx - a.vx) + this.directionY * (b.vy - a.vy) + this.armB * b.omega - this.armA * a.omega
    );
  }

  /** At its bodies' mean velocities. */
  get meanSpeed(): f64 {
    return this.meanSpeedOf(this.b, this.armB) - this.meanSpeedOf(this.a, this.armA);
  }

  /** The change in its speed that the last step of its nodes made. */
  @inline
  get ownStep(): f64 {
    const a = this.a;
    const b = this.b;
    return this.directionX * (b.x - a.x) + this.directionY * (b.y - a.y) + this.armB * b.spin - this.armA * a.spin;
  }

  /** How far that step took their centres past each other, across its direction. */
  get stepAcross(): f64 {
    return abs(this.directionX * (this.b.y - this.a.y) - this.directionY * (this.b.x - this.a.x));
  }

  @inline
  get hash(): u64 {
    const ends = ((<u64>this.a.place) << 32) | this.b.place;
    return mixed(mixed(ends, this.directionX), this.armA) ^ rotl(mixed(mixed(ends, this.directionY), this.armB), 1);
  }

  @inline
  addToRightSide(impulse: f64): void {
    const a = this.a;
    const b = this.b;
    const x = impulse * this.directionX;
    const y = impulse * this.directionY;
    a.set(a.x - x, a.y - y, a.spin - impulse * this.armA);
    b.set(b.x + x, b.y + y, b.spin + impulse * this.armB);
  }

  /** Adds Jᵀ × a weight × J to its nodes' diagonal blocks, and to the block between them. */
  @inline
  addOuter(weight: f64, between: Block): void {
    this.addOuterOf(weight, this.directionX, this.directionY, this.armA, this.armB, between);
  }

  /** The same for the motion of their centres across its direction. */
  addOuterAcross(weight: f64, between: Block): void {
    this.addOuterOf(weight, -this.directionY, this.directionX, 0, 0, between);
  }

  /** Adds one block of Jᵀ × a weight × another's J: that between an end of each. */
  addProduct(atA: bool, other: NodeTerm, otherAtA: bool, weight: f64, block: Block): void {
    const signed = atA === otherAtA ? weight : -weight;
    const arm = atA ? this.armA : this.armB;
    const otherArm = otherAtA ? other.armA : other.armB;
    block.addOuter(
      signed * this.directionX,
      signed * this.directionY,
      signed * arm,
      other.directionX,
      other.directionY,
      otherArm,
    );
  }

  @inline
  private addOuterOf(weight: f64, x: f64, y: f64, armA: f64, armB: f64, between: Block): void {
    this.a.diagonal.addOuter(weight * x, weight * y, weight * armA, x, y, armA);
    this.b.diagonal.addOuter(weight * x, weight * y, weight * armB, x, y, armB);
    between.addOuter(weight * x, weight * y, weight * armB, -x, -y, -armA);
  }

  private meanSpeedOf(node: Node, arm: f64): f64 {
    if (node.isFixed) return 0;
    const body = bodies[node.body];
    return this.directionX * body.meanX + this.directionY * body.meanY + arm * body.meanSpin;
  }
}
