import { Embedded, Twist, bodies, cross, lengthOf, mixed, motions, unset, zeros } from "../../../core/kernels";
import { Term } from "../rows/term";
import { Block, asColumn } from "./block";
import { Node } from "./node";

/** A term of a Jacobian, between two nodes of which A is eliminated first. Its rate is atB · B's velocity − atA · A's. */
@unmanaged
export class NodeTerm {
  /** Each is the direction, and then the arm. */
  private atA!: Embedded<Twist>;
  private atB!: Embedded<Twist>;
  a: Node = unset<Node>();
  b: Node = unset<Node>();

  /**
   * Takes a term, scaled, given the nodes of its bodies. Returns the speed that it gets from what the solver does not
   * move: kinematic bodies and locked rotations.
   */
  take(term: Term, nodeA: Node, nodeB: Node, scale: f64): f64 {
    const a = motions[term.bodyA];
    const b = motions[term.bodyB];
    const armA = a.canTurn ? term.armA : zeros();
    const armB = b.canTurn ? term.armB : zeros();
    const inOrder = nodeA.place < nodeB.place;
    this.a = inOrder ? nodeA : nodeB;
    this.b = inOrder ? nodeB : nodeA;
    asColumn(this.atA).setLanes(term.direction, inOrder ? armA : armB);
    asColumn(this.atB).setLanes(term.direction, inOrder ? armB : armA);
    asColumn(this.atA).scale(inOrder ? scale : -scale);
    asColumn(this.atB).scale(inOrder ? scale : -scale);
    let given: f64 = 0;
    if (!a.canTurn) given -= a.end.rateAlong(nodeA.isFixed ? term.direction : zeros(), term.armA);
    if (!b.canTurn) given += b.end.rateAlong(nodeB.isFixed ? term.direction : zeros(), term.armB);
    return scale * given;
  }

  get armSizeA(): f64 {
    return this.atA.angular.length;
  }

  get armSizeB(): f64 {
    return this.atB.angular.length;
  }

  @inline get ownSpeed(): f64 {
    return this.rateOf(this.a.velocity, this.b.velocity);
  }

  /** At its bodies' mean velocities. */
  get meanSpeed(): f64 {
    return meanSpeedOf(this.b, this.atB) - meanSpeedOf(this.a, this.atA);
  }

  /** The change in its speed that the last step of its nodes made. */
  @inline get ownStep(): f64 {
    return this.rateOf(this.a, this.b);
  }

  /** How far that step took their centres past each other, across its direction. */
  get stepAcross(): f64 {
    return lengthOf(cross(this.atA.lanes, this.b.minus(this.a)));
  }

  get hash(): u64 {
    let hash = ((<u64>this.a.place) << 32) | this.b.place;
    for (let i = 0; i < 6; i++) hash = mixed(mixed(hash, asColumn(this.atA).at(i)), asColumn(this.atB).at(i));
    return hash;
  }

  @inline addToRightSide(impulse: f64): void {
    asColumn(this.a).addTimes(asColumn(this.atA), -impulse);
    asColumn(this.b).addTimes(asColumn(this.atB), impulse);
  }

  /** Adds Jᵀ × a weight × J to its nodes' diagonal blocks, and to the block between them. */
  @inline addOuter(weight: f64, between: Block): void {
    this.a.diagonal.addOuter(weight, asColumn(this.atA), asColumn(this.atA));
    if (this.b.isFixed) return;
    this.b.diagonal.addOuter(weight, asColumn(this.atB), asColumn(this.atB));
    between.addOuter(-weight, asColumn(this.atB), asColumn(this.atA));
  }

  /** The same for the motion of their centres across its direction. */
  addOuterAcross(weight: f64, between: Block): void {
    const direction = this.atA;
    for (let i = 0; i < 3; i++) {
      for (let j = 0; j < 3; j++) {
        const entry = weight * (f64(i === j) * direction.squaredLength - direction.part(i) * direction.part(j));
        this.a.diagonal.add(i, j, entry);
        this.b.diagonal.add(i, j, entry);
        between.add(i, j, -entry);
      }
    }
  }

  /** Adds one block of Jᵀ × a weight × another's J: that between an end of each. */
  addProduct(atA: bool, other: NodeTerm, otherAtA: bool, weight: f64, block: Block): void {
    block.addOuter(
      atA === otherAtA ? weight : -weight,
      asColumn(atA ? this.atA : this.atB),
      asColumn(otherAtA ? other.atA : other.atB),
    );
  }

  @inline private rateOf(a: Twist, b: Twist): f64 {
    return asColumn(this.atB).dot(asColumn(b)) - asColumn(this.atA).dot(asColumn(a));
  }
}

function meanSpeedOf(node: Node, jacobian: Twist): f64 {
  return node.isFixed ? 0 : jacobian.rateAlong(bodies[node.body].meanVelocity, bodies[node.body].meanSpin);
}
