// What only rolling resistance needs, for the few bundles of contacts that have any.
import {
  Contact,
  ContactFlag,
  Vec3,
  add,
  addMul,
  column0,
  column1,
  column2,
  div,
  floatIn,
  inverseOrZero,
  lower,
  mul,
  splat,
  sub,
  subMul,
  upper,
  vec3,
  zeros,
} from "../../../core/kernels";
import { ContactRows } from "./3d/contact-rows";
import { Of } from "./bundle";
import { Substep } from "./substep";

@unmanaged
export class Surface {
  rollingArm!: v128;
  /** One that is safe about any axis. */
  private mass!: v128;
  /** About the tangent and the bitangent. */
  private impulseX!: v128;
  private impulseY!: v128;

  /** Takes the materials of a bundle's contacts, and warm starts the rolling resistance. */
  prepare(bundle: ContactRows, c0: Contact, c1: Contact, c2: Contact, c3: Contact, substep: Substep): void {
    const a = materialOf(c0);
    const b = materialOf(c1);
    const c = materialOf(c2);
    const d = materialOf(c3);
    const response = bundle.pressing;
    this.rollingArm = column0(a, b, c, d);
    this.impulseX = mul(column1(a, b, c, d), substep.carry);
    this.impulseY = mul(column2(a, b, c, d), substep.carry);
    this.mass = inverseOrZero(add(upper(response.yy, response.zz), f32x4.abs(response.yz)));
    tilt(bundle, this.impulseX, this.impulseY);
  }

  resistRolling(bundle: ContactRows, normalImpulse: v128): void {
    const x = subMul(this.impulseX, this.mass, bundle.pastAlong(Of.Spin, bundle.tangent));
    const y = subMul(this.impulseY, this.mass, bundle.pastAlong(Of.Spin, bundle.bitangent));
    const share = lower(splat(1), div(mul(this.rollingArm, normalImpulse), f32x4.sqrt(addMul(mul(x, x), y, y))));
    tilt(bundle, sub(mul(x, share), this.impulseX), sub(mul(y, share), this.impulseY));
    this.impulseX = mul(x, share);
    this.impulseY = mul(y, share);
  }

  store(lane: i32, contact: Contact, substep: Substep): void {
    contact.rollingTorqueX = floatIn(mul(this.impulseX, substep.inverse), lane);
    contact.rollingTorqueY = floatIn(mul(this.impulseY, substep.inverse), lane);
  }
}

function materialOf(contact: Contact): Vec3 {
  return contact.is(ContactFlag.Driven)
    ? vec3(contact.rollingArm, contact.rollingTorqueX, contact.rollingTorqueY)
    : zeros();
}

function tilt(bundle: ContactRows, aboutX: v128, aboutY: v128): void {
  const x = bundle.worldX(aboutX, aboutY, zeros());
  const y = bundle.worldY(aboutX, aboutY, zeros());
  const z = bundle.worldZ(aboutX, aboutY, zeros());
  bundle.a.twist(x, y, z, -1);
  bundle.b.twist(x, y, z, 1);
}
