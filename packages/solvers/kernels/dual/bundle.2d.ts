import {
  Graph,
  List,
  add,
  addMul,
  column0,
  column1,
  column2,
  column3,
  highPairs,
  lowPairs,
  mul,
  neg,
  unset,
  zeros,
} from "../../../core/kernels";
import { bodyMasses, bodyStates } from "./bodies";
import { BodyState } from "./body-state";
import { bodyAOf, bodyBOf } from "./lane-bodies";

/** One side of four constraints: their bodies, gathered into lanes and scattered back by transposing. */
@unmanaged
export class Side {
  private first: BodyState = unset<BodyState>();
  private second: BodyState = unset<BodyState>();
  private third: BodyState = unset<BodyState>();
  private fourth: BodyState = unset<BodyState>();
  inverseMass!: v128;
  inverseInertia!: v128;

  @inline
  set(first: i32, second: i32, third: i32, fourth: i32): void {
    this.first = bodyStates[first];
    this.second = bodyStates[second];
    this.third = bodyStates[third];
    this.fourth = bodyStates[fourth];
    const a = bodyMasses[first].inverses;
    const b = bodyMasses[second].inverses;
    const c = bodyMasses[third].inverses;
    const d = bodyMasses[fourth].inverses;
    this.inverseMass = column0(a, b, c, d);
    this.inverseInertia = column1(a, b, c, d);
  }

  @inline
  get vx(): v128 {
    return column0(this.first.velocity, this.second.velocity, this.third.velocity, this.fourth.velocity);
  }

  @inline
  get vy(): v128 {
    return column1(this.first.velocity, this.second.velocity, this.third.velocity, this.fourth.velocity);
  }

  @inline
  get spin(): v128 {
    return column2(this.first.velocity, this.second.velocity, this.third.velocity, this.fourth.velocity);
  }

  @inline
  get dx(): v128 {
    return column0(
      this.first.displacement,
      this.second.displacement,
      this.third.displacement,
      this.fourth.displacement,
    );
  }

  @inline
  get dy(): v128 {
    return column1(
      this.first.displacement,
      this.second.displacement,
      this.third.displacement,
      this.fourth.displacement,
    );
  }

  @inline
  get turn(): v128 {
    return column2(
      this.first.displacement,
      this.second.displacement,
      this.third.displacement,
      this.fourth.displacement,
    );
  }

  @inline
  setVelocities(vx: v128, vy: v128, spin: v128): void {
    const first = column0(vx, vy, spin, zeros());
    const second = column1(vx, vy, spin, zeros());
    const third = column2(vx, vy, spin, zeros());
    const fourth = column3(vx, vy, spin, zeros());
    this.first.velocity = first;
    this.second.velocity = second;
    this.third.velocity = third;
    this.fourth.velocity = fourth;
  }

  /** Applies angular impulses alone. */
  @inline
  twist(torque: v128): void {
    const change = mul(this.inverseInertia, torque);
    const low = lowPairs(change, zeros());
    const high = highPairs(change, zeros());
    const first = add(this.first.velocity, v128.shuffle<f64>(zeros(), low, 0, 2));
    const second = add(this.second.velocity, v128.shuffle<f64>(zeros(), low, 1, 3));
    const third = add(this.third.velocity, v128.shuffle<f64>(zeros(), high, 0, 2));
    const fourth = add(this.fourth.velocity, v128.shuffle<f64>(zeros(), high, 1, 3));
    this.first.velocity = first;
    this.second.velocity = second;
    this.third.velocity = third;
    this.fourth.velocity = fourth;
  }

  /** Applies linear and angular impulses. */
  @inline
  push(x: v128, y: v128, torque: v128): void {
    const m = this.inverseMass;
    this.setVelocities(addMul(this.vx, m, x), addMul(this.vy, m, y), addMul(this.spin, this.inverseInertia, torque));
  }
}

/** Four constraints that share no movable body, and so can be solved at once. */
@unmanaged
export class Bundle {
  // Room for the sides: AssemblyScript cannot nest one record in another.
  private bodiesA!: v128;
  private inverseMassA!: v128;
  private inverseInertiaA!: v128;
  private bodiesB!: v128;
  private inverseMassB!: v128;
  private inverseInertiaB!: v128;

  /** Takes the four links from `first` on in a colouring's lanes. */
  @inline
  protected connect(graph: Graph, lanes: List<i32>, first: i32): void {
    const s0 = lanes[first];
    const s1 = lanes[first + 1];
    const s2 = lanes[first + 2];
    const s3 = lanes[first + 3];
    this.a.set(bodyAOf(graph, s0), bodyAOf(graph, s1), bodyAOf(graph, s2), bodyAOf(graph, s3));
    this.b.set(bodyBOf(graph, s0), bodyBOf(graph, s1), bodyBOf(graph, s2), bodyBOf(graph, s3));
  }

  /** J M⁻¹ Jᵀ between two rows, given the dot product of their directions and the products of their arms. */
  @inline
  response(aligned: v128, armsA: v128, armsB: v128): v128 {
    const linear = mul(add(this.a.inverseMass, this.b.inverseMass), aligned);
    return addMul(addMul(linear, this.a.inverseInertia, armsA), this.b.inverseInertia, armsB);
  }

  /** Applies an impulse to B and its opposite to A, given its moment about each. */
  @inline
  push(x: v128, y: v128, momentA: v128, momentB: v128): void {
    this.a.push(neg(x), neg(y), neg(momentA));
    this.b.push(x, y, momentB);
  }

  @inline
  get a(): Side {
    return changetype<Side>(this);
  }

  @inline
  get b(): Side {
    return changetype<Side>(changetype<usize>(this) + offsetof<Side>());
  }
}
