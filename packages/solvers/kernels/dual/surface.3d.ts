// What only conveyors, slip, rolling resistance and fast wheels need, for the few bundles of contacts that have any.
import { conveyanceOf, idleTwistOf } from "../../../collision/kernels/3d";
import {
  Contact,
  ContactFlag,
  add,
  addMul,
  column0,
  column1,
  column2,
  column3,
  div,
  floatIn,
  inverseOrZero,
  lower,
  mul,
  splat,
  sub,
  subMul,
  upper,
  withW,
  zeros,
} from "../../../core/kernels";
import { ContactRows } from "./3d/contact-rows";
import { Of } from "./bundle";
import { Substep } from "./substep";

@unmanaged
export class Surface {
  /** The speed at which a unit of impulse lets it slip. */
  compliance!: v128;
  /** A conveyor's, along the tangent and the bitangent. */
  private speedX!: v128;
  private speedY!: v128;
  /** The spin about the normal that is no twisting. */
  idleTwist!: v128;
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
    this.compliance = mul(column3(a, b, c, d), substep.inverse);
    this.takeSpeeds(speedOf(c0), speedOf(c1), speedOf(c2), speedOf(c3));
    this.mass = inverseOrZero(add(upper(response.yy, response.zz), f32x4.abs(response.yz)));
    tilt(bundle, this.impulseX, this.impulseY);
  }

  /** The parts of a sliding velocity that friction acts against. */
  @inline excessX(sliding: v128, impulse: v128): v128 {
    return addMul(sub(sliding, this.speedX), this.compliance, impulse);
  }

  @inline excessY(sliding: v128, impulse: v128): v128 {
    return addMul(sub(sliding, this.speedY), this.compliance, impulse);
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

  private takeSpeeds(a: v128, b: v128, c: v128, d: v128): void {
    this.speedX = column0(a, b, c, d);
    this.speedY = column1(a, b, c, d);
    this.idleTwist = column3(a, b, c, d);
  }
}

function materialOf(contact: Contact): v128 {
  if (!contact.is(ContactFlag.Driven)) return zeros();
  return f32x4(contact.rollingArm, contact.rollingTorqueX, contact.rollingTorqueY, contact.slip);
}

function speedOf(contact: Contact): v128 {
  return withW(contact.fromWorld(conveyanceOf(contact)), idleTwistOf(contact));
}

function tilt(bundle: ContactRows, aboutX: v128, aboutY: v128): void {
  const x = bundle.worldX(aboutX, aboutY, zeros());
  const y = bundle.worldY(aboutX, aboutY, zeros());
  const z = bundle.worldZ(aboutX, aboutY, zeros());
  bundle.a.twist(x, y, z, -1);
  bundle.b.twist(x, y, z, 1);
}
