// The rows of four contacts. All of a contact's rows depend on six speeds, those of B past A at its centre in its own axes:
// three that press (along the normal, and tilting about x and y), and three that rub (along x and y, and twisting). So the
// bodies are read once, the rows are solved against a 6×6 response, and the summed impulse is applied once.
import {
  Contact,
  Embedded,
  MAX_POINTS,
  NO_POINT,
  Transpose,
  Wide,
  WideMatrix,
  WideSymmetric,
  add,
  addMul,
  column0,
  column1,
  column2,
  column3,
  div,
  inverseOrZero,
  lower,
  mul,
  neg,
  setLanesAt,
  splat,
  sub,
  subMul,
  upper,
  wideAt,
  zeros,
} from "../../../../core/kernels";
import { Bundle } from "../bundle";

/** One point of each of four contacts. */
@unmanaged
export class WidePoint {
  x!: v128;
  y!: v128;
  startSeparation!: v128;
  separation!: v128;
  /** Of the present substep. */
  impulse!: v128;
  mass!: v128;

  /** Its part of three pressing quantities: one along the normal at the centre, and two about x and y. */
  @inline share(along: v128, aboutX: v128, aboutY: v128): v128 {
    return subMul(addMul(along, aboutX, this.y), aboutY, this.x);
  }

  /** A mask of those that have no gap, or that open at a speed which closes it faster than a rate. */
  @inline closes(opening: v128, rate: v128): v128 {
    return f32x4.le(lower(this.separation, addMul(opening, this.separation, rate)), zeros());
  }
}

/** A bundle of contacts as it stays through a step: the lever arms are fixed, and the separations follow to first order. */
@unmanaged
export class ContactRows extends Bundle {
  // Each of these three groups is transposed from one of `ContactPoints`.
  private normalX!: v128;
  private normalY!: v128;
  private normalZ!: v128;
  protected friction!: v128;
  private tangentX!: v128;
  private tangentY!: v128;
  private tangentZ!: v128;
  /** The greatest torque against twisting, for each unit of normal force. */
  protected twistArm!: v128;
  protected frictionX!: v128;
  protected frictionY!: v128;
  protected twistImpulse!: v128;
  protected totalImpulse!: v128;

  bitangent!: Embedded<Wide>;
  /** In the world's axes. */
  protected leverA!: Embedded<Wide>;
  protected leverB!: Embedded<Wide>;
  /** The response of the pressing speeds to the pressing impulses. */
  pressing!: Embedded<WideSymmetric>;
  /** A column for each rubbing speed: its response to them. */
  protected rubbing!: Embedded<WideMatrix>;
  private firstPoint!: Embedded<WidePoint>;
  private secondPoint!: Embedded<WidePoint>;
  private thirdPoint!: Embedded<WidePoint>;
  private fourthPoint!: Embedded<WidePoint>;

  /** The inverse of the response to friction, as a block and as one mass that is safe in any direction. */
  protected massXX!: v128;
  protected massXY!: v128;
  protected massYY!: v128;
  protected slidingMass!: v128;
  protected twistMass!: v128;
  /** How fast a unit of friction along x and y twists. */
  protected twistByX!: v128;
  protected twistByY!: v128;
  /** The most that any of its contacts has. */
  protected pointCount: i32 = 0;
  /** All its A bodies keep still, and need be neither read nor pushed. */
  protected isOnGround: bool = false;

  @inline get normal(): Wide {
    return wideAt(this, offsetof<ContactRows>("normalX"));
  }

  @inline get tangent(): Wide {
    return wideAt(this, offsetof<ContactRows>("tangentX"));
  }

  @inline protected point(index: i32): WidePoint {
    return changetype<WidePoint>(changetype<usize>(this.firstPoint) + index * offsetof<WidePoint>());
  }

  /** These three take a vector from the contacts' axes to the world's. */
  @inline worldX(x: v128, y: v128, z: v128): v128 {
    return addMul(addMul(mul(this.tangent.x, x), this.bitangent.x, y), this.normal.x, z);
  }

  @inline worldY(x: v128, y: v128, z: v128): v128 {
    return addMul(addMul(mul(this.tangent.y, x), this.bitangent.y, y), this.normal.y, z);
  }

  @inline worldZ(x: v128, y: v128, z: v128): v128 {
    return addMul(addMul(mul(this.tangent.z, x), this.bitangent.z, y), this.normal.z, z);
  }

  @inline protected get hasForces(): bool {
    const pressing = v128.or(
      v128.or(this.point(0).impulse, this.point(1).impulse),
      v128.or(this.point(2).impulse, this.point(3).impulse),
    );
    return v128.any_true(
      f32x4.abs(v128.or(v128.or(pressing, this.twistImpulse), v128.or(this.frictionX, this.frictionY))),
    );
  }

  /** Their impulses are left as forces, and their levers in their own axes. */
  @inline protected load(c0: Contact, c1: Contact, c2: Contact, c3: Contact): void {
    this.transpose(offsetof<ContactRows>("normalX"), c0, c1, c2, c3, 0);
    this.transpose(offsetof<ContactRows>("tangentX"), c0, c1, c2, c3, 1);
    this.transpose(offsetof<ContactRows>("frictionX"), c0, c1, c2, c3, 8);
    this.leverA.gather(c0.group(2), c1.group(2), c2.group(2), c3.group(2));
    this.leverB.gather(c0.group(3), c1.group(3), c2.group(3), c3.group(3));
    this.bitangent.setCross(this.normal, this.tangent);
    this.twistArm = mul(this.twistArm, this.friction);
    this.spread(offsetof<WidePoint>("x"), c0.offsetsX, c1.offsetsX, c2.offsetsX, c3.offsetsX);
    this.spread(offsetof<WidePoint>("y"), c0.offsetsY, c1.offsetsY, c2.offsetsY, c3.offsetsY);
    this.spread(
      offsetof<WidePoint>("startSeparation"),
      c0.separationLanes,
      c1.separationLanes,
      c2.separationLanes,
      c3.separationLanes,
    );
    this.spread(offsetof<WidePoint>("impulse"), c0.forceLanes, c1.forceLanes, c2.forceLanes, c3.forceLanes);
    for (let i = 0; i < MAX_POINTS; i++) this.point(i).separation = this.point(i).startSeparation;
    const nearest = lower(lower(c0.separationLanes, c1.separationLanes), lower(c2.separationLanes, c3.separationLanes));
    this.pointCount = 32 - clz(i32x4.bitmask(f32x4.lt(nearest, splat(0.5 * NO_POINT))) | 1);
  }

  @inline protected takeToWorld(lever: Wide): void {
    lever.set(
      this.worldX(lever.x, lever.y, lever.z),
      this.worldY(lever.x, lever.y, lever.z),
      this.worldZ(lever.x, lever.y, lever.z),
    );
  }

  @inline protected takeFromWorld(lever: Wide): void {
    lever.set(this.tangent.dotWith(lever), this.bitangent.dotWith(lever), this.normal.dotWith(lever));
  }

  /** Works out the responses and masses, and takes the levers to the world's axes. */
  @inline protected computeMasses(): void {
    const linear = add(this.a.inverseMass, this.b.inverseMass);
    const pressing = this.pressing;
    pressing.set(linear, zeros(), zeros(), zeros(), zeros(), zeros());
    for (let i = 0; i < 3; i++) this.rubbing.column(i).clear();
    this.massXX = this.massYY = linear;
    this.massXY = this.twistMass = this.twistByX = this.twistByY = zeros();
    if (!this.isOnGround) this.addTurningOf(this.a.inverseInertia, this.leverA);
    this.addTurningOf(this.b.inverseInertia, this.leverB);

    const xx = this.massXX;
    const xy = this.massXY;
    const yy = this.massYY;
    const perXX = inverseOrZero(xx);
    const share = mul(xy, perXX);
    this.massYY = inverseOrZero(upper(subMul(yy, share, xy), linear));
    this.massXY = neg(mul(share, this.massYY));
    this.massXX = subMul(perXX, share, this.massXY);
    this.slidingMass = inverseOrZero(add(upper(xx, yy), f32x4.abs(xy)));
    this.twistMass = inverseOrZero(this.twistMass);
    for (let i = 0; i < this.pointCount; i++) {
      const point = this.point(i);
      const opening = point.share(pressing.xx, pressing.xy, pressing.zx);
      const tiltX = point.share(pressing.xy, pressing.yy, pressing.yz);
      point.mass = inverseOrZero(point.share(opening, tiltX, point.share(pressing.zx, pressing.yz, pressing.zz)));
    }
  }

  /** Adds a compliance c to the response to friction: (M⁻¹ + c)⁻¹ = (M + c det M) / (1 + c tr M + c² det M). */
  protected softenFriction(compliance: v128): void {
    const added = mul(compliance, subMul(mul(this.massXX, this.massYY), this.massXY, this.massXY));
    const divisor = addMul(splat(1), compliance, add(add(this.massXX, this.massYY), added));
    this.massXX = div(add(this.massXX, added), divisor);
    this.massYY = div(add(this.massYY, added), divisor);
    this.massXY = div(this.massXY, divisor);
    this.slidingMass = div(this.slidingMass, addMul(splat(1), compliance, this.slidingMass));
  }

  /** Adds one side's part to the responses, which the fields of the rubbing masses hold for now. */
  private addTurningOf(inverse: WideSymmetric, lever: Wide): void {
    const t = this.tangent;
    const b = this.bitangent;
    const n = this.normal;
    // The inverse inertia in the contacts' axes.
    const tx = inverse.timesX(t.x, t.y, t.z);
    const ty = inverse.timesY(t.x, t.y, t.z);
    const tz = inverse.timesZ(t.x, t.y, t.z);
    const xx = t.dot(tx, ty, tz);
    const xy = b.dot(tx, ty, tz);
    const zx = n.dot(tx, ty, tz);
    const bx = inverse.timesX(b.x, b.y, b.z);
    const by = inverse.timesY(b.x, b.y, b.z);
    const bz = inverse.timesZ(b.x, b.y, b.z);
    const yy = b.dot(bx, by, bz);
    const yz = n.dot(bx, by, bz);
    const zz = inverse.squareOf(n);

    // The spin about each axis from a unit of impulse along each: `yByX` is about y, from one along x.
    const xByX = neg(lever.crossX(xy, zx));
    const yByX = neg(lever.crossX(yy, yz));
    const zByX = neg(lever.crossX(yz, zz));
    const xByY = neg(lever.crossY(zx, xx));
    const yByY = neg(lever.crossY(yz, xy));
    const zByY = neg(lever.crossY(zz, zx));
    const xByZ = neg(lever.crossZ(xx, xy));
    const yByZ = neg(lever.crossZ(xy, yy));
    const zByZ = neg(lever.crossZ(zx, yz));

    const p = this.pressing;
    p.set(
      sub(p.xx, lever.crossZ(xByZ, yByZ)),
      add(p.yy, xx),
      add(p.zz, yy),
      add(p.xy, xByZ),
      add(p.yz, xy),
      add(p.zx, yByZ),
    );
    this.rubbing.x.add(neg(lever.crossX(yByZ, zByZ)), xByX, yByX);
    this.rubbing.y.add(neg(lever.crossY(zByZ, xByZ)), xByY, yByY);
    this.rubbing.z.add(zByZ, zx, yz);
    this.massXX = sub(this.massXX, lever.crossX(yByX, zByX));
    this.massXY = sub(this.massXY, lever.crossY(zByX, xByX));
    this.massYY = sub(this.massYY, lever.crossY(zByY, xByY));
    this.twistMass = add(this.twistMass, zz);
    this.twistByX = add(this.twistByX, zByX);
    this.twistByY = add(this.twistByY, zByY);
    this.takeToWorld(lever);
  }

  /** Fills four of its fields, from `target` on, with a group of each contact's. */
  @inline private transpose(target: usize, c0: Contact, c1: Contact, c2: Contact, c3: Contact, group: i32): void {
    changetype<Transpose>(changetype<usize>(this) + target).setColumns(
      c0.group(group),
      c1.group(group),
      c2.group(group),
      c3.group(group),
    );
  }

  /** Fills a field of its points, given each contact's lanes. */
  @inline private spread(field: usize, a: v128, b: v128, c: v128, d: v128): void {
    setLanesAt(this.point(0), field, column0(a, b, c, d));
    setLanesAt(this.point(1), field, column1(a, b, c, d));
    setLanesAt(this.point(2), field, column2(a, b, c, d));
    setLanesAt(this.point(3), field, column3(a, b, c, d));
  }
}
