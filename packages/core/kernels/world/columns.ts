// The bitecs components' columns, indexed by entity id. Everything else in the kernels is indexed by slot.
import { saved, stepShared } from "../storage/lifetime";
import { List } from "../storage/list";
import { ManifoldColumns, PoseColumns } from "./vector-columns";

/** @shared */
@unmanaged
export class BodyColumns extends PoseColumns {
  mass: List<f64> = new List<f64>();
  gravityScale: List<f64> = new List<f64>();
  type: List<u8> = new List<u8>();
  awake: List<u8> = new List<u8>();
  solver: List<u8> = new List<u8>();
}

/** @shared */
@unmanaged
export class ShapeColumns {
  body: List<i32> = new List<i32>();
  type: List<u8> = new List<u8>();
  sensor: List<u8> = new List<u8>();
  density: List<f64> = new List<f64>();
  friction: List<f64> = new List<f64>();
  restitution: List<f64> = new List<f64>();
}

/** @shared */
@unmanaged
export class JointColumns {
  type: List<u8> = new List<u8>();
  bodyA: List<i32> = new List<i32>();
  bodyB: List<i32> = new List<i32>();
}

/** Written from the contacts after a step, and only if the user reads them. @shared */
@unmanaged
export class ContactColumns extends ManifoldColumns {
  bodyA: List<i32> = new List<i32>();
  bodyB: List<i32> = new List<i32>();
  shapeA: List<i32> = new List<i32>();
  shapeB: List<i32> = new List<i32>();
  pointCount: List<u8> = new List<u8>();
}

export const bodyColumns: BodyColumns = saved(new BodyColumns());
export const shapeColumns: ShapeColumns = saved(new ShapeColumns());
export const jointColumns: JointColumns = saved(new JointColumns());
export const contactColumns: ContactColumns = stepShared(new ContactColumns());

/** By entity id: the slot of the body, shape or joint that it is. */
export const entitySlots: List<i32> = saved(new List<i32>());

export function setSlot(entity: i32, slot: i32): void {
  entitySlots.extendTo(entity);
  entitySlots[entity] = slot;
}
