// Sets the fields that follow from a definition, a group at a time. One call costs less than a few of TypeScript's
// accessors, above all before those have been optimised, which is when a level is loaded.
import {
  BodyFlag,
  BodyKind,
  PieceFlag,
  bodies,
  bodyColumns,
  digestOfDefinition,
  shapeColumns,
  shapeTraits,
  shapes,
  shareDefinition,
  world,
} from "../../../core/kernels";
import { refreshMargins } from "../world";

/** Sets the flags that follow from a body's definition, and keeps up what counts them. Returns those that it had. */
export function setBodyFlags(slot: i32, flags: i32): i32 {
  const old = bodies[slot].flags & BodyFlag.FromDefinition;
  bodies[slot].flags ^= <u16>(old ^ flags);
  if ((old ^ flags) & BodyFlag.Bullet) {
    world.bullets += flags & BodyFlag.Bullet ? 1 : -1;
    refreshMargins();
  }
  return old;
}

export function setBodyKind(slot: i32, kind: u8, gravityScale: f64): void {
  const body = bodies[slot];
  world.dynamicBodies += i32(kind === <u8>BodyKind.Dynamic) - i32(body.isDynamic);
  body.kind = bodyColumns.type[body.entity] = kind;
  bodyColumns.gravityScale[body.entity] = gravityScale;
}

export function setResistance(slot: i32, linearDamping: f32, angularDamping: f32, drag: f32): void {
  const body = bodies[slot];
  body.linearDamping = linearDamping;
  body.angularDamping = angularDamping;
  body.drag = drag;
}

export function setRestraints(slot: i32, fixedAxes: u8, sleepSpeed: f32): void {
  bodies[slot].fixedAxes = fixedAxes;
  bodies[slot].sleepSpeed = sleepSpeed;
}

/** Takes the offset of a text that has just been stored. The shape loses any traits. */
export function setShapeDefinition(slot: i32, text: i32): void {
  const shape = shapes[slot];
  const body = bodies[shape.body].entity;
  shapeColumns.body[shape.entity] = body;
  shape.traitsIndex = 0;
  shape.definition = shareDefinition(text);
  shape.digest = digestOfDefinition(shape.definition) ^ body;
}

export function setFilter(slot: i32, category: u32, mask: u32, group: i32): void {
  const shape = shapes[slot];
  shape.category = category;
  shape.mask = mask;
  shape.group = group;
}

/** Gives a shape traits of its own, all zero, for TypeScript to fill in. Returns their index. */
export function addTraits(slot: i32): i32 {
  shapeTraits.extendTo(slot + 1);
  shapeTraits.zero(slot + 1);
  return (shapes[slot].traitsIndex = slot + 1);
}

/** Sets the flags that a shape's definition gives its pieces, and keeps up what counts them. */
export function setPieceFlags(slot: i32, flags: i32): void {
  const changed = (shapes[slot].pieceFlags ^ flags) & ~PieceFlag.Partial;
  shapes[slot].pieceFlags ^= <u16>changed;
  if (changed & PieceFlag.Sensor) world.sensorShapes += flags & PieceFlag.Sensor ? 1 : -1;
  if (changed & PieceFlag.Watched) world.watchedShapes += flags & PieceFlag.Watched ? 1 : -1;
  if (changed & PieceFlag.Fluid) world.fluidShapes += flags & PieceFlag.Fluid ? 1 : -1;
  if (changed & PieceFlag.Bouncy) {
    world.bouncyShapes += flags & PieceFlag.Bouncy ? 1 : -1;
    refreshMargins();
  }
}
