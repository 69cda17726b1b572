// What only conveyors, slip and rolling resistance need, for the few bundles of contacts that have any.
import {
  Contact,
  ContactFlag,
  add,
  addMul,
  column0,
  column1,
  column2,
  column3,
  firstLane,
  floatsAt,
  inverseOrZero,
  mul,
  neg,
  sub,
  subMul,
  within,
  zeros,
} from "../../../core/kernels";
import { Bundle } from "./bundle";
import { Substep } from "./substep";

@unmanaged
export class Surface {
  private speed!: v128;
  /** The speed at which a unit of impulse lets it slip. */
  compliance!: v128;
  private rollingArm!: v128;
  private rollingMass!: v128;
  private rollingImpulse!: v128;

  /** Takes the materials of a bundle's contacts, and warm starts the rolling resistance. */
  prepare(bundle: Bundle, c0: Contact, c1: Contact, c2: Contact, c3: Contact, substep: Substep): void {
    const a = materialOf(c0);
    const b = materialOf(c1);
    const c = materialOf(c2);
    const d = materialOf(c3);
    this.speed = column0(a, b, c, d);
    this.compliance = mul(column1(a, b, c, d), substep.inverse);
    this.rollingArm = column2(a, b, c, d);
    this.rollingImpulse = mul(column3(a, b, c, d), substep.carry);
    this.rollingMass = inverseOrZero(add(bundle.a.inverseInertia, bundle.b.inverseInertia));
    twist(bundle, this.rollingImpulse);
  }

  /** The part of a sliding speed that friction acts against. */
  @inline
  excess(sliding: v128, impulse: v128): v128 {
    return addMul(sub(sliding, this.speed), this.compliance, impulse);
  }

  resistRolling(bundle: Bundle, normalImpulse: v128): void {
    const wanted = subMul(this.rollingImpulse, this.rollingMass, sub(bundle.b.spin, bundle.a.spin));
    const impulse = within(wanted, mul(this.rollingArm, normalImpulse));
    twist(bundle, sub(impulse, this.rollingImpulse));
    this.rollingImpulse = impulse;
  }

  rollingTorque(lane: i32, substep: Substep): f32 {
    return floatsAt(this, offsetof<Surface>("rollingImpulse"))[lane] * firstLane(substep.inverse);
  }
}

function materialOf(contact: Contact): v128 {
  if (!contact.is(ContactFlag.Driven)) return zeros();
  return f32x4(contact.surfaceSpeed, contact.slip, contact.rollingArm, contact.rollingTorque);
}

function twist(bundle: Bundle, impulse: v128): void {
  bundle.a.twist(neg(impulse));
  bundle.b.twist(impulse);
}
