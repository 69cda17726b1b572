import {
  Embedded,
  Graph,
  List,
  Vec3,
  Wide,
  WideSymmetric,
  add,
  addMul,
  column0,
  column1,
  column2,
  column3,
  lanesAt,
  mul,
  recordAfter,
  setLanesAt,
  splat,
  sub,
  subMul,
  unset,
  wideAt,
  zeros,
} from "../../../core/kernels";
import { BodyMass, bodyMasses, bodyStates } from "./bodies";
import { BodyState } from "./body-state";
import { bodyAOf, bodyBOf } from "./lane-bodies";

/** Which vector of a `BodyState`. */
export const enum Of {
  Velocity,
  Spin,
  Displacement,
  Turn,
}

/** One side of four constraints: their bodies, gathered into lanes and scattered back by transposing. */
@unmanaged
export class Side {
  private first: BodyState = unset<BodyState>();
  private second: BodyState = unset<BodyState>();
  private third: BodyState = unset<BodyState>();
  private fourth: BodyState = unset<BodyState>();
  private firstMass: BodyMass = unset<BodyMass>();
  private secondMass: BodyMass = unset<BodyMass>();
  private thirdMass: BodyMass = unset<BodyMass>();
  private fourthMass: BodyMass = unset<BodyMass>();
  inverseMass!: v128;
  inverseInertia!: Embedded<WideSymmetric>;

  @inline set(first: i32, second: i32, third: i32, fourth: i32): void {
    this.first = bodyStates[first];
    this.second = bodyStates[second];
    this.third = bodyStates[third];
    this.fourth = bodyStates[fourth];
    this.firstMass = bodyMasses[first];
    this.secondMass = bodyMasses[second];
    this.thirdMass = bodyMasses[third];
    this.fourthMass = bodyMasses[fourth];
  }

  @inline state(lane: i32): BodyState {
    return load<BodyState>(changetype<usize>(this) + lane * sizeof<usize>());
  }

  /** Once their inertias are loaded: whether its bodies can neither be pushed nor move by themselves. */
  @inline get isInert(): bool {
    if (v128.any_true(this.inverseMass)) return false;
    return this.firstMass.isStill && this.secondMass.isStill && this.thirdMass.isStill && this.fourthMass.isStill;
  }

  /** In each step or substep, as the bodies turn. */
  loadInertia(): void {
    const a = this.firstMass;
    const b = this.secondMass;
    const c = this.thirdMass;
    const d = this.fourthMass;
    const inverse = this.inverseInertia;
    wideAt(inverse, offsetof<WideSymmetric>("xx")).gather(a.diagonal, b.diagonal, c.diagonal, d.diagonal);
    wideAt(inverse, offsetof<WideSymmetric>("xy")).gather(a.products, b.products, c.products, d.products);
    this.inverseMass = column3(a.diagonal, b.diagonal, c.diagonal, d.diagonal);
  }

  /** Gives its bodies the inertias that it has. */
  @inline storeInertia(): void {
    const inverse = this.inverseInertia;
    const mass = this.inverseMass;
    this.firstMass.setInertia(
      column0(inverse.xx, inverse.yy, inverse.zz, mass),
      column0(inverse.xy, inverse.yz, inverse.zx, zeros()),
    );
    this.secondMass.setInertia(
      column1(inverse.xx, inverse.yy, inverse.zz, mass),
      column1(inverse.xy, inverse.yz, inverse.zx, zeros()),
    );
    this.thirdMass.setInertia(
      column2(inverse.xx, inverse.yy, inverse.zz, mass),
      column2(inverse.xy, inverse.yz, inverse.zx, zeros()),
    );
    this.fourthMass.setInertia(
      column3(inverse.xx, inverse.yy, inverse.zz, mass),
      column3(inverse.xy, inverse.yz, inverse.zx, zeros()),
    );
  }

  /** These three are the parts of one vector of its bodies. The optimiser shares the loads and shuffles between them. */
  @inline x(which: Of): v128 {
    return column0(
      read(this.first, which),
      read(this.second, which),
      read(this.third, which),
      read(this.fourth, which),
    );
  }

  @inline y(which: Of): v128 {
    return column1(
      read(this.first, which),
      read(this.second, which),
      read(this.third, which),
      read(this.fourth, which),
    );
  }

  @inline z(which: Of): v128 {
    return column2(
      read(this.first, which),
      read(this.second, which),
      read(this.third, which),
      read(this.fourth, which),
    );
  }

  /** These three are the spins that its bodies bring to the substep. Their present ones hold a warm start that is yet to be corrected. */
  @inline get freeSpinX(): v128 {
    return column0(
      this.firstMass.freeSpin,
      this.secondMass.freeSpin,
      this.thirdMass.freeSpin,
      this.fourthMass.freeSpin,
    );
  }

  @inline get freeSpinY(): v128 {
    return column1(
      this.firstMass.freeSpin,
      this.secondMass.freeSpin,
      this.thirdMass.freeSpin,
      this.fourthMass.freeSpin,
    );
  }

  @inline get freeSpinZ(): v128 {
    return column2(
      this.firstMass.freeSpin,
      this.secondMass.freeSpin,
      this.thirdMass.freeSpin,
      this.fourthMass.freeSpin,
    );
  }

  /** Of its bodies' angles since the start of the step. */
  @inline get squaredTurn(): v128 {
    const x = this.x(Of.Turn);
    const y = this.y(Of.Turn);
    const z = this.z(Of.Turn);
    return addMul(addMul(mul(x, x), y, y), z, z);
  }

  /** The dot product of one vector of its bodies with a direction. */
  @inline along(which: Of, direction: Wide): v128 {
    return direction.dot(this.x(which), this.y(which), this.z(which));
  }

  /** Applies linear impulses. `sign` is −1 for their opposites. */
  @inline push(x: v128, y: v128, z: v128, sign: f32): void {
    this.change(Of.Velocity, mul(this.inverseMass, x), mul(this.inverseMass, y), mul(this.inverseMass, z), sign);
  }

  /** Applies angular ones. */
  @inline twist(x: v128, y: v128, z: v128, sign: f32): void {
    const inverse = this.inverseInertia;
    this.change(Of.Spin, inverse.timesX(x, y, z), inverse.timesY(x, y, z), inverse.timesZ(x, y, z), sign);
  }

  /** Adds to its bodies' spins. */
  @inline spin(x: v128, y: v128, z: v128, sign: f32): void {
    this.change(Of.Spin, x, y, z, sign);
  }

  /** The same for what is not a constraint's doing, and so is not carried over. */
  @inline spinFreely(x: v128, y: v128, z: v128): void {
    this.firstMass.addFreeSpin(this.first, column0(x, y, z, zeros()));
    this.secondMass.addFreeSpin(this.second, column1(x, y, z, zeros()));
    this.thirdMass.addFreeSpin(this.third, column2(x, y, z, zeros()));
    this.fourthMass.addFreeSpin(this.fourth, column3(x, y, z, zeros()));
  }

  /** Turns `count` vectors in a row as its bodies have turned. */
  @inline turn(start: Wide, out: Wide, count: i32 = 1): void {
    const a = this.firstMass.rotation;
    const b = this.secondMass.rotation;
    const c = this.thirdMass.rotation;
    const d = this.fourthMass.rotation;
    const qx = column0(a, b, c, d);
    const qy = column1(a, b, c, d);
    const qz = column2(a, b, c, d);
    const qw = column3(a, b, c, d);
    do {
      const x = mul(start.crossX(qy, qz), splat(-2));
      const y = mul(start.crossY(qz, qx), splat(-2));
      const z = mul(start.crossZ(qx, qy), splat(-2));
      out.set(
        add(start.x, addMul(subMul(mul(qy, z), qz, y), qw, x)),
        add(start.y, addMul(subMul(mul(qz, x), qx, z), qw, y)),
        add(start.z, addMul(subMul(mul(qx, y), qy, x), qw, z)),
      );
      start = recordAfter(start);
      out = recordAfter(out);
    } while (--count > 0);
  }

  /** Lanes may share a body that does not move, to which each adds nothing. */
  @inline private change(which: Of, x: v128, y: v128, z: v128, sign: f32): void {
    addTo(this.first, which, column0(x, y, z, zeros()), sign);
    addTo(this.second, which, column1(x, y, z, zeros()), sign);
    addTo(this.third, which, column2(x, y, z, zeros()), sign);
    addTo(this.fourth, which, column3(x, y, z, zeros()), sign);
  }
}

/** @inline */
function read(state: BodyState, which: Of): Vec3 {
  return lanesAt(state, which * sizeof<v128>());
}

/** @inline */
function addTo(state: BodyState, which: Of, change: Vec3, sign: f32): void {
  setLanesAt(
    state,
    which * sizeof<v128>(),
    sign > 0 ? add(read(state, which), change) : sub(read(state, which), change),
  );
}

/** Four constraints that share no movable body, and so can be solved at once. */
@unmanaged
export class Bundle {
  a!: Embedded<Side>;
  b!: Embedded<Side>;

  /** Takes the four links from `first` on in a colouring's lanes. */
  @inline protected connect(graph: Graph, lanes: List<i32>, first: i32): void {
    const s0 = lanes[first];
    const s1 = lanes[first + 1];
    const s2 = lanes[first + 2];
    const s3 = lanes[first + 3];
    this.a.set(bodyAOf(graph, s0), bodyAOf(graph, s1), bodyAOf(graph, s2), bodyAOf(graph, s3));
    this.b.set(bodyBOf(graph, s0), bodyBOf(graph, s1), bodyBOf(graph, s2), bodyBOf(graph, s3));
  }

  @inline protected loadInertias(): void {
    this.a.loadInertia();
    this.b.loadInertia();
  }

  /** Applies linear impulses to B, and their opposites to A. */
  @inline push(x: v128, y: v128, z: v128): void {
    this.a.push(x, y, z, -1);
    this.b.push(x, y, z, 1);
  }

  /** The same at the ends of two levers. Here and below, A may be left out if it is inert. */
  @inline pushAt(leverA: Wide, leverB: Wide, x: v128, y: v128, z: v128, hasA: bool = true): void {
    if (hasA) {
      this.a.push(x, y, z, -1);
      this.a.twist(leverA.crossX(y, z), leverA.crossY(z, x), leverA.crossZ(x, y), -1);
    }
    this.b.push(x, y, z, 1);
    this.b.twist(leverB.crossX(y, z), leverB.crossY(z, x), leverB.crossZ(x, y), 1);
  }

  /** With an angular impulse besides. */
  @inline pushAndTwistAt(
    leverA: Wide,
    leverB: Wide,
    x: v128,
    y: v128,
    z: v128,
    aboutX: v128,
    aboutY: v128,
    aboutZ: v128,
    hasA: bool = true,
  ): void {
    if (hasA) {
      this.a.push(x, y, z, -1);
      this.a.twist(
        add(aboutX, leverA.crossX(y, z)),
        add(aboutY, leverA.crossY(z, x)),
        add(aboutZ, leverA.crossZ(x, y)),
        -1,
      );
    }
    this.b.push(x, y, z, 1);
    this.b.twist(
      add(aboutX, leverB.crossX(y, z)),
      add(aboutY, leverB.crossY(z, x)),
      add(aboutZ, leverB.crossZ(x, y)),
      1,
    );
  }

  /** These three are the velocity of the end of B's lever past that of A's, or how far it has moved past, to first order. */
  @inline pastX(linear: Of, angular: Of, leverA: Wide, leverB: Wide, hasA: bool = true): v128 {
    const atB = sub(this.betweenX(linear, hasA), leverB.crossX(this.b.y(angular), this.b.z(angular)));
    return hasA ? add(atB, leverA.crossX(this.a.y(angular), this.a.z(angular))) : atB;
  }

  @inline pastY(linear: Of, angular: Of, leverA: Wide, leverB: Wide, hasA: bool = true): v128 {
    const atB = sub(this.betweenY(linear, hasA), leverB.crossY(this.b.z(angular), this.b.x(angular)));
    return hasA ? add(atB, leverA.crossY(this.a.z(angular), this.a.x(angular))) : atB;
  }

  @inline pastZ(linear: Of, angular: Of, leverA: Wide, leverB: Wide, hasA: bool = true): v128 {
    const atB = sub(this.betweenZ(linear, hasA), leverB.crossZ(this.b.x(angular), this.b.y(angular)));
    return hasA ? add(atB, leverA.crossZ(this.a.x(angular), this.a.y(angular))) : atB;
  }

  /** B's vector less A's, along a direction. */
  @inline pastAlong(which: Of, direction: Wide, hasA: bool = true): v128 {
    if (!hasA) return this.b.along(which, direction);
    return direction.dot(
      sub(this.b.x(which), this.a.x(which)),
      sub(this.b.y(which), this.a.y(which)),
      sub(this.b.z(which), this.a.z(which)),
    );
  }

  /** These three are its parts. Subtracting first saves a transpose. */
  @inline betweenX(which: Of, hasA: bool = true): v128 {
    return hasA
      ? column0(this.inLane(0, which), this.inLane(1, which), this.inLane(2, which), this.inLane(3, which))
      : this.b.x(which);
  }

  @inline betweenY(which: Of, hasA: bool = true): v128 {
    return hasA
      ? column1(this.inLane(0, which), this.inLane(1, which), this.inLane(2, which), this.inLane(3, which))
      : this.b.y(which);
  }

  @inline betweenZ(which: Of, hasA: bool = true): v128 {
    return hasA
      ? column2(this.inLane(0, which), this.inLane(1, which), this.inLane(2, which), this.inLane(3, which))
      : this.b.z(which);
  }

  @inline private inLane(lane: i32, which: Of): Vec3 {
    return sub(read(this.b.state(lane), which), read(this.a.state(lane), which));
  }
}
