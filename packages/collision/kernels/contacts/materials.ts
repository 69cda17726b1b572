// What a contact is made of: the mix of its two pieces' materials.
import {
  CombineRule,
  Contact,
  ContactFlag,
  Material,
  PieceFlag,
  contactMaterials,
  contacts,
  copyRecord,
  pieceMaterials,
  pieces,
  shapes,
  world,
} from "../../../core/kernels";
import { STICKING_SPEED } from "../tolerances";
import { slidingSpeedOf } from "./sliding";

const MATERIAL_FLAGS: ContactFlag = ContactFlag.Bouncy | ContactFlag.Sticky | ContactFlag.Driven | ContactFlag.Modified;

/** Gives a solid contact the material of its pieces. */
export function mixMaterials(slot: i32): void {
  const contact = contacts[slot];
  contact.unmark(MATERIAL_FLAGS);
  if (((contact.a.flags | contact.b.flags) & PieceFlag.RichMaterial) === 0) {
    contact.friction = sqrt(contact.shapeA.friction * contact.shapeB.friction);
    return;
  }
  mix(contact.pieceA, contact.pieceB, materialFor(slot));
  adoptMaterial(contact);
}

/** A contact's material, for the caller to fill in and then adopt. */
export function materialFor(slot: i32): Material {
  if (slot >= contactMaterials.length) contactMaterials.extendTo(slot);
  return contactMaterials[slot];
}

export function adoptMaterial(contact: Contact): void {
  const material = contact.material;
  contact.friction = material.friction;
  contact.unmark(MATERIAL_FLAGS);
  if (material.restitution > 0) contact.mark(ContactFlag.Bouncy);
  if (material.staticFriction > material.friction) contact.mark(ContactFlag.Sticky);
  if (material.surfaceSpeed !== 0 || contact.rollingArm + contact.slip > 0) contact.mark(ContactFlag.Driven);
}

/** For a sticky contact that has a manifold. */
export function chooseFriction(contact: Contact): void {
  const sticks = slidingSpeedOf(contact) < STICKING_SPEED * world.meter;
  contact.friction = sticks ? contact.material.staticFriction : contact.material.friction;
}

/** Takes the slots of two pieces. */
export function mix(first: i32, second: i32, out: Material): void {
  const a = shapes[pieces[first].shape].traits;
  const b = shapes[pieces[second].shape].traits;
  const frictionRule = max(a.frictionRule, b.frictionRule);
  const restitutionRule = max(a.restitutionRule, b.restitutionRule);
  readMaterial(first, out);
  const restitution = out.restitution;
  const friction = out.friction;
  const staticFriction = out.staticFriction;
  const surfaceSpeed = out.surfaceSpeed;
  readMaterial(second, out);
  out.restitution = combined(restitution, out.restitution, restitutionRule, CombineRule.Max);
  out.friction = combined(friction, out.friction, frictionRule, CombineRule.GeometricMean);
  out.staticFriction = combined(staticFriction, out.staticFriction, frictionRule, CombineRule.GeometricMean);
  out.surfaceSpeed += surfaceSpeed;
}

function readMaterial(piece: i32, out: Material): void {
  const shape = shapes[pieces[piece].shape];
  const traits = shape.traits;
  if (traits.hasPieceMaterials) return copyRecord(out, pieceMaterials[piece]);
  out.restitution = shape.restitution;
  out.friction = shape.friction;
  out.staticFriction = max(out.friction, traits.staticFriction);
  out.surfaceSpeed = traits.surfaceSpeed;
}

function combined<T extends number>(a: T, b: T, stated: CombineRule, usual: CombineRule): T {
  const rule = stated === CombineRule.Unstated ? usual : stated;
  if (rule === CombineRule.GeometricMean) return sqrt<T>(<T>(a * b));
  if (rule === CombineRule.Average) return <T>((a + b) / 2);
  if (rule === CombineRule.Multiply) return <T>(a * b);
  return rule === CombineRule.Min ? min<T>(a, b) : max<T>(a, b);
}
