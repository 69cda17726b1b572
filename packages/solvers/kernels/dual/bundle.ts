import {
  GROUND,
  Graph,
  List,
  NONE,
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
import { Mass, Mover, masses, movers } from "./bodies";

/** One side of four constraints: their bodies, gathered into lanes and scattered back by transposing. */
@unmanaged
export class Side {
  private first: Mover = unset<Mover>();
  private second: Mover = unset<Mover>();
  private third: Mover = unset<Mover>();
  private fourth: Mover = unset<Mover>();
  inverseMass!: v128;
  inverseInertia!: v128;

  @inline
  set(first: i32, second: i32, third: i32, fourth: i32): void {
    this.first = movers[first];
    this.second = movers[second];
    this.third = movers[third];
    this.fourth = movers[fourth];
    const a = massesOf(first);
    const b = massesOf(second);
    const c = massesOf(third);
    const d = massesOf(fourth);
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

function massesOf(slot: i32): v128 {
  return v128.load(changetype<usize>(masses[slot]), offsetof<Mass>("inverseMass"));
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
    this.a.set(endOf(graph, s0, 0), endOf(graph, s1, 0), endOf(graph, s2, 0), endOf(graph, s3, 0));
    this.b.set(endOf(graph, s0, 1), endOf(graph, s1, 1), endOf(graph, s2, 1), endOf(graph, s3, 1));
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

function endOf(graph: Graph, link: i32, end: i32): i32 {
  return link === NONE ? GROUND : graph.edges[2 * link + end].body;
}

/** Four rows of four numbers, written a row at a time and read a column at a time. */
@unmanaged
export class Square {
  private row0!: v128;
  private row1!: v128;
  private row2!: v128;
  private row3!: v128;

  @inline
  setRow(lane: i32, a: f64, b: f64, c: f64, d: f64): void {
    this.setLanes(lane, f32x4(<f32>a, <f32>b, <f32>c, <f32>d));
  }

  @inline
  setLanes(row: i32, lanes: v128): void {
    v128.store(changetype<usize>(this) + row * sizeof<v128>(), lanes);
  }

  @inline
  setRows(a: v128, b: v128, c: v128, d: v128): void {
    this.row0 = a;
    this.row1 = b;
    this.row2 = c;
    this.row3 = d;
  }

  @inline
  setColumns(a: v128, b: v128, c: v128, d: v128): void {
    this.setRows(column0(a, b, c, d), column1(a, b, c, d), column2(a, b, c, d), column3(a, b, c, d));
  }

  @inline
  get first(): v128 {
    return column0(this.row0, this.row1, this.row2, this.row3);
  }

  @inline
  get second(): v128 {
    return column1(this.row0, this.row1, this.row2, this.row3);
  }

  @inline
  get third(): v128 {
    return column2(this.row0, this.row1, this.row2, this.row3);
  }

  @inline
  get fourth(): v128 {
    return column3(this.row0, this.row1, this.row2, this.row3);
  }

  @inline
  at(row: i32, column: i32): f32 {
    return load<f32>(changetype<usize>(this) + row * sizeof<v128>() + column * sizeof<f32>());
  }
}
